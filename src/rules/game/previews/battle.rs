//! Previews in battle: what each order would come to, and what a careful player would do.

use crate::rules::game::Game;
use crate::{
    content::{Kind, Trait},
    rules::{
        battle::{
            Danger, Purpose, Tense, Threat, best_ground, check_order, conceivable_orders, dangers, is_losing,
            name_of_plan, plan_for, planned_by, with_orders,
        },
        engine::Lookup,
        figure::{TraitCache, combatants, fighter, has, is_fighting, kind_of, members, side_of, weapons_of},
        model::{
            battle::{ArenaIx, Chooser, Order, Plan, Side, Tactics},
            common::{Refusal, Uid},
        },
        view::{Prospect, prospects},
    },
};

impl Game {
    pub(crate) fn is_retreating(&self) -> bool {
        self.world.battle().is_some_and(|battle| battle.retreating)
    }

    pub(crate) fn is_losing(&self) -> bool {
        is_losing(&self.world)
    }

    /// Every order that a hero could be given, with why not where it cannot.
    pub(crate) fn orders_for(&self, hero: Uid) -> Vec<(Order, Result<(), Refusal>)> {
        let world = &TraitCache::of(&self.world);
        let orders = if is_fighting(world, hero) { conceivable_orders(world, hero) } else { Vec::new() };
        orders.into_iter().map(|order| (order.clone(), check_order(world, &[hero], &order, Tense::Ahead))).collect()
    }

    /// `order` must be about figures and arenas of this battle.
    pub(crate) fn prospect(&self, who: Uid, order: Order) -> Option<Prospect> {
        let plans = is_fighting(&self.world, who).then(|| with_orders(&self.world, [(who, order)]))?;
        let nth = plans.iter().position(|plan| plan.actors.contains(&who))?;
        Some(prospects(&self.world, plans, |_, _| {}).swap_remove(nth))
    }

    /// What that order would achieve. It is much quicker than its prospect.
    pub(crate) fn purpose(&self, who: Uid, order: Order) -> Purpose {
        let purpose = Purpose::of(&self.world, &plan_for(&self.world, &[who], order.clone()));
        let Purpose::Dodges(dodged) = &purpose else { return purpose };
        // A foe that is on its way may yet arrive in time for a parting blow, which only foresight shows.
        let plans = with_orders(&self.world, [(who, order)]);
        let danger = dangers(&self.world, plans.clone()).into_iter().find(|danger| danger.who == who);
        let is_it =
            |threat: &Threat| matches!(*threat, Threat::Plan(nth) if name_of_plan(&self.world, &plans[nth]) == *dodged);
        if danger.is_some_and(|danger| danger.threats.iter().any(is_it)) { Purpose::Wears } else { purpose }
    }

    /// The danger to each of the party, were that order given.
    pub(crate) fn dangers_with(&self, who: Uid, order: Order) -> Vec<Danger> {
        dangers(&self.world, with_orders(&self.world, [(who, order)]))
    }

    /// The orders that a careful player would give. `None` once any has been given in this round.
    pub(crate) fn careful_orders(&self) -> Option<Vec<(Uid, Order)>> {
        let (world, mut orders) = (&self.world, Vec::<(Uid, Order)>::new());
        if world.plans().iter().any(|plan| plan.chosen_by == Chooser::Player) {
            return None;
        }
        for plan in planned_by(world, Tactics::Careful) {
            if members(world).contains(&plan.lead()) && orders.iter().all(|(who, _)| *who != plan.lead()) {
                orders.push((plan.lead(), plan.order));
            }
        }
        Some(orders).filter(|orders| !orders.is_empty())
    }

    /// Someone who would stand better elsewhere, while the foes are surprised.
    pub(crate) fn careful_deployment(&self) -> Option<(Uid, ArenaIx)> {
        let world = &self
            .world
            .battle()
            .filter(|battle| battle.surprised == Some(Side::Foes))
            .map(|_| TraitCache::of(&self.world))?;
        // Each moves once, from where the party came in.
        let mut waiting = world
            .members()
            .all()
            .filter(|who| is_fighting(world, *who) && fighter(world, *who).arena == fighter(world, *who).home);
        waiting.find_map(|who| Some((who, best_ground(world, who).filter(|at| *at != fighter(world, who).arena)?)))
    }

    /// The plain attack of the party's side on the first foe, as a mob if they are minions.
    pub(crate) fn opening_attack(&self) -> Option<Prospect> {
        let world = &self.world;
        let (mut actors, foe): (Vec<_>, _) =
            (combatants(world, Side::Party).collect(), side_of(world, Side::Foes).next()?);
        let lead = *actors.first().filter(|lead| !has(world, **lead, Trait::Harmless))?;
        actors.retain(|who| *who == lead || kind_of(world, lead) == Kind::Minion);
        let main_weapon = weapons_of(world, lead).first()?.range;
        let order = if main_weapon.is_shot() { Order::Shoot(foe, 0) } else { Order::Attack(foe, 0) };
        prospects(world, vec![Plan::new(&actors, order)], |_, _| {}).pop()
    }
}
