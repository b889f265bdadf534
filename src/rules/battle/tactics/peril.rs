//! What it costs a figure to end its move in each arena, by the foes' intents, the hazards and the ground.

use super::worth::Judge;
use crate::{
    content::{Aim, Crowd, Effect, Pace, Stat, Trait},
    rules::{
        battle::{
            blow::blows_of,
            footing::{ground_effects, strikes_first},
            orders::destination,
        },
        engine::Lookup,
        figure::{arena, arena_of, battle, distance, feels, fighter, holds, plans_of, power_of, weapons_of},
        magic::card_of,
        model::{
            battle::{ArenaIx, Order, Plan},
            common::Uid,
            figure::{Origin, Target},
        },
    },
};

/// What a point to hit or of armour class is worth.
const PER_BONUS: i32 = 12;

impl Judge<'_, '_> {
    /// What is gained by being in `to` when the Move step is over, in place of where it stands.
    pub fn relocating(&self, to: ArenaIx) -> i32 {
        let (world, who) = (self.world, self.who());
        let from = fighter(world, who).arena;
        let intents = world.plans().iter().filter(|plan| fighter(world, plan.lead()).side != fighter(world, who).side);
        let dodged = |plan: &Plan| match (would_reach(world, plan, who, from), would_reach(world, plan, who, to)) {
            (Some(here), Some(there)) if here != there => {
                // A rush that is dodged comes again next round.
                let harm = self.harm_to(plan, who) / if plan.rush.is_some() { 2 } else { 1 };
                if here { -harm } else { harm }
            }
            _ => 0,
        };
        self.impatient(intents.map(dodged).sum()) + self.standing_in(who, to) - self.standing_in(who, from)
    }

    /// What the ground and the hazards of an arena would do for `who`, as this side sees it.
    pub fn standing_in(&self, who: Uid, at: ArenaIx) -> i32 {
        let world = self.world;
        let ground = ground_effects(world, who, at, |rule| &rule.each_round)
            .map(|(_, origin, effects)| self.effects(&origin, who, effects));
        let hazards = battle(world).field.hazards.iter().filter(|each| each.at == at && each.spares != Some(who));
        let rules = arena(world, at)
            .features
            .iter()
            .filter(|feature| !world.content().features[**feature].traits.is_empty() && feels(world, who, **feature));
        let edge = |own: &Trait| match *own {
            Trait::Bonus(Stat::Hit | Stat::Armor, bonus) => i32::from(bonus),
            Trait::BonusIf(when, Stat::Hit | Stat::Armor, bonus) if holds(world, when, &[who], who) => bonus.into(),
            _ => 0,
        };
        let edge: i32 = rules.flat_map(|feature| &world.content().features[*feature].traits).map(edge).sum();
        ground.sum::<i32>() + hazards.map(|each| self.effects(&each.origin, who, &each.hazard.effects)).sum::<i32>()
            - edge * PER_BONUS * self.stake(who) / 100
    }

    /// What another's plan is worth to this side if it reaches `victim`.
    fn harm_to(&self, plan: &Plan, victim: Uid) -> i32 {
        let Order::Use(ability, _) = plan.order else { return self.harm_of(plan) };
        let Some(power) = power_of(self.world, ability).filter(|power| power.falls_on_the_ground()) else {
            return self.harm_of(plan);
        };
        let origin = Origin { area: true, ..Origin::of_power(&plan.actors, ability) };
        let inner = power
            .effects
            .iter()
            .filter_map(|effect| if let Effect::On(_, inner) = effect { Some(inner) } else { None });
        self.effects(&origin, victim, inner.flatten())
    }

    /// What another's plan is worth to this side as it stands.
    pub fn harm_of(&self, plan: &Plan) -> i32 {
        let world = self.world;
        match &plan.order {
            Order::Use(ability, target) => {
                let effects = power_of(world, *ability).map_or(&[][..], |power| &power.effects);
                self.effects_at(&Origin::of_power(&plan.actors, *ability), *target, effects)
            }
            Order::Cast(casting) => {
                card_of(world, plan.lead(), casting).map_or(0, |card| self.spell(plan.lead(), casting, &card))
            }
            _ => blows_of(world, plan).iter().map(|blow| self.blow(blow)).sum(),
        }
    }
}

/// Whether a foe's plan would reach `who` in an arena. `None` if no move could change that.
pub fn would_reach(world: &impl Lookup, plan: &Plan, who: Uid, at: ArenaIx) -> Option<bool> {
    let (from, at_me) = (fighter(world, plan.lead()).arena, plan.order.target() == Some(Target::Figure(who)));
    match plan.order {
        Order::Attack(..) if at_me && !strikes_first(world, plan, who) => {
            let reach = weapons_of(world, plan.lead())
                .iter()
                .filter(|own| !own.range.is_shot())
                .map(|own| own.range.arenas())
                .max();
            let strikes_from = plans_of(world, plan.lead()).find_map(|own| destination(world, own)).unwrap_or(from);
            Some(at == from || distance(world, strikes_from, at) <= reach.unwrap_or_default())
        }
        Order::Use(ability, target) => {
            let power = power_of(world, ability).filter(|power| power.step == Pace::Focused)?;
            match power.aim {
                _ if power.falls_on_the_ground() => Some(ground_struck(world, plan).contains(&at)),
                Aim::Foe(_, most) if target == Target::Figure(who) => Some(distance(world, from, at) <= most),
                _ => None,
            }
        }
        _ => None,
    }
}

/// The arenas on which a plan falls, if it is aimed at the ground.
pub fn ground_struck(world: &impl Lookup, plan: &Plan) -> Vec<ArenaIx> {
    let Order::Use(ability, target) = plan.order else { return Vec::new() };
    let Some(power) = power_of(world, ability).filter(|power| power.falls_on_the_ground()) else { return Vec::new() };
    let both = power.effects.iter().any(|effect| matches!(effect, Effect::On(Crowd::BothArenas, _)));
    let mut struck =
        Vec::from_iter([arena_of(world, target)].into_iter().chain(both.then(|| fighter(world, plan.lead()).arena)));
    struck.dedup();
    struck
}
