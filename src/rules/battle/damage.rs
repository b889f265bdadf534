//! The damage die, and offers to change where it lands.

use std::cmp::Ordering;

use bevy::prelude::{App, In, ResMut, World, default};

use super::blow::{damage_die, intangibility};
use crate::{
    content::{Awesome, Kind, Num, Trait},
    rules::{
        engine::{AddRule, Agenda, ByUid, Journal, Lookup, PartyDice},
        figure::{
            awesome_of, battle, fighter, find_trait, foes_awesome_for, is_bloodied, is_fighting, kind_of, make_offer,
        },
        model::{
            battle::{
                Battle, BattleRole, Damage, Fighter, FighterState, KeptFocus, LostTurn, Odds, Side, TurnLost, Wound,
            },
            common::{Judged, Modifiers, Stream, Uid, WoundBox, Wounds},
            figure::{Advice, Offer},
            step::Step,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(roll_damage).on(keep_or_lose_focus);
}

fn roll_damage(In(damage): In<Damage>, world: &World, mut dice: PartyDice, mut agenda: Agenda) {
    let Damage { by, target, heft, .. } = damage;
    if !is_fighting(world, target) {
        return;
    }
    let (sides, takes_bonus) = damage_die(world, target, heft);
    let roll = dice.die(Stream::Battle, sides).plus(if takes_bonus { damage.bonus.clone() } else { default() });
    let wound = Wound { by: Some(by), target, named: WoundBox::numbered(roll.total().max(1)), roll: Some(roll) };
    let falls_short = wound.named < world.component::<Wounds>(target).lowest;
    let boost = find_trait!(world, target, Trait::Intangible(boost) => boost);
    agenda.then(match intangibility(world, by, target).or(boost.filter(|_| falls_short)) {
        Some(boost) => offer_to_touch(world, by, wound, boost.into()),
        None if awesome_of(world, by) > Awesome(0) && fighter(world, target).side == Side::Foes => {
            offer_to_raise(world, &damage, wound)
        }
        None => offer_to_lower(world, wound),
    });
}

fn moved(wound: &Wound, to: WoundBox) -> Wound {
    let shift = Modifiers::default().with("Awesome", i32::from(to.0) - i32::from(wound.named.0));
    Wound { named: to, roll: wound.roll.clone().map(|roll| roll.plus(shift)), ..wound.clone() }
}

/// The fewest Awesome points that let a blow on `named` mark a box of an intangible figure.
pub fn cost_to_touch(wounds: Wounds, named: WoundBox, boost: i32) -> Option<Awesome> {
    (1..=i32::from(wounds.lowest.0))
        .find(|points| i32::from(named.0) + points * boost >= wounds.lowest.0.into())
        .map(Awesome)
}

fn offer_to_touch(world: &World, by: Uid, wound: Wound, boost: i32) -> Step {
    let question = format!("{}'s blow will pass through {}.", world.name(by), world.name(wound.target));
    let mut offer =
        Offer::new(by, question, wound.roll.clone().unwrap_or_default(), Wound { named: WoundBox(0), ..wound.clone() });
    if let Some(cost) = cost_to_touch(*world.component(wound.target), wound.named, boost) {
        let to = WoundBox::numbered(i32::from(wound.named.0) + cost.0 * boost);
        offer = offer.bid(cost, "Make it tell", Advice::Obvious, vec![moved(&wound, to).into()]);
    }
    make_offer(world, offer)
}

/// It is offered against any swarm, and otherwise only where it could decide a hard fight.
fn offer_to_raise(world: &World, damage: &Damage, wound: Wound) -> Step {
    let (wounds, kind) = (*world.component::<Wounds>(wound.target), kind_of(world, wound.target));
    let Some(landing) = wounds.landing(wound.named).filter(|at| *at < wounds.top) else { return wound.into() };
    let is_guardian = fighter(world, wound.target).role == BattleRole::Guardian;
    let is_limb = matches!(fighter(world, wound.target).role, BattleRole::Limb(_));
    let is_swarm = kind == Kind::Swarm;
    if (is_guardian && !is_bloodied(world, wound.target)) || is_limb || (!is_swarm && battle(world).odds > Odds::Even) {
        return wound.into();
    }
    let question = format!(
        "{}'s blow will mark {}'s {landing}, of {}.",
        world.name(damage.by),
        world.name(wound.target),
        wounds.top.0
    );
    let mut offer = Offer::new(damage.by, question, wound.roll.clone().unwrap_or_default(), wound.clone());
    let dangerous = kind == Kind::Monster || is_guardian;
    let reserve = Awesome(if dangerous { 0 } else { world.num(Num::WoundShiftCost) });
    let affords = |cost: Awesome| cost + reserve <= awesome_of(world, damage.by);
    let above = WoundBox(wounds.top.0 + 1);
    let (highest, lowest, each) = if is_swarm {
        (above.min(WoundBox::numbered(world.num(damage.heft.die()))), landing.0 + 1, Num::SwarmShiftCost)
    } else {
        (above, wounds.top.0, Num::WoundShiftCost)
    };
    for to in (lowest..=highest.0).rev().map(WoundBox).filter(|to| !wounds.is_marked(*to)) {
        let cost = Awesome(world.num(each) * i32::from(to.0 - landing.0));
        let text = match to.cmp(&wounds.top) {
            Ordering::Greater => "Put it out of the fight".to_owned(),
            Ordering::Equal => format!("Raise it to {to}, a critical wound"),
            Ordering::Less => format!("Raise it to {to}"),
        };
        let advice = if to >= wounds.top && affords(cost) { Advice::Take } else { Advice::Leave };
        // A guardian with points to spend would only turn it aside again.
        if turned_aside(world, wound.target, wounds, to, foes_awesome_for(world, wound.target)).is_none() {
            offer = offer.bid(cost, text, advice, vec![moved(&wound, to).into()]);
        }
    }
    if is_guardian && damage.first {
        let (cost, again) =
            (Awesome(world.num(Num::DamageDieCost)), Damage { bonus: default(), first: false, ..damage.clone() });
        let advice = if cost + cost <= awesome_of(world, damage.by) { Advice::Take } else { Advice::Leave };
        offer = offer.bid(cost, "Roll a second damage die", advice, vec![wound.into(), again.into()]);
    }
    make_offer(world, offer)
}

/// The lower box to which a guardian moves a wound that would be critical or worse, and what that costs of `points`.
pub fn turned_aside(
    world: &impl Lookup,
    who: Uid,
    wounds: Wounds,
    landing: WoundBox,
    points: Awesome,
) -> Option<(WoundBox, Awesome)> {
    if landing < wounds.top || points == Awesome(0) || fighter(world, who).role != BattleRole::Guardian {
        return None;
    }
    let to = wounds.boxes().rev().find(|at| *at < wounds.top && !wounds.is_marked(*at))?;
    Some((to, Awesome(world.num(Num::WoundShiftCost) * i32::from(landing.0 - to.0))))
        .filter(|(_, cost)| *cost <= points)
}

pub fn offer_to_lower(world: &World, wound: Wound) -> Step {
    let wounds = *world.component::<Wounds>(wound.target);
    let Some(landing) = wounds.landing(wound.named).filter(|at| *at >= wounds.top) else { return wound.into() };
    let name = world.name(wound.target);
    let question = match landing == wounds.top {
        true => format!("{name} is about to take a critical wound, on {landing}."),
        false => format!("{name} is about to be put out of the fight, by a wound on {landing}."),
    };
    let mut offer = Offer::new(wound.target, question, wound.roll.clone().unwrap_or_default(), wound.clone());
    let safe = wounds.boxes().rev().find(|at| *at < wounds.top && !wounds.is_marked(*at));
    let critical = Some(wounds.top).filter(|top| *top < landing && !wounds.is_marked(*top));
    for to in safe.into_iter().chain(critical) {
        let cost = Awesome(world.num(Num::WoundShiftCost) * i32::from(landing.0 - to.0));
        let text =
            if to == wounds.top { format!("Take it on {to}, a critical wound") } else { format!("Take it on {to}") };
        let advice = if landing > wounds.top { Advice::Obvious } else { Advice::Take };
        offer = offer.bid(cost, text, advice, vec![moved(&wound, to).into()]);
    }
    make_offer(world, offer)
}

fn keep_or_lose_focus(
    In(Judged(verdict, KeptFocus(who))): In<Judged<KeptFocus>>,
    mut battle: ResMut<Battle>,
    fighters: ByUid<&Fighter>,
    mut journal: Journal,
) {
    if !verdict.passed() && fighters.get(who).state == FighterState::Fighting {
        battle.abandon_focus(who);
        journal.record(TurnLost { who, why: LostTurn::LostFocus });
    }
}
