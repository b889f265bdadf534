//! Whether an order is allowed, and if not, why.

use super::{
    footing::{check_move, is_walled},
    orders::destination,
};
use crate::{
    content::{Aim, ArenaKind, Awesome, Effect, Feature, Kind, Num, Pace, Toward, Trait},
    rules::{
        engine::Lookup,
        figure::{
            abilities_of, arena, awesome_of, battle, check_power, distance, fighter, fighting, gap, has, holds,
            is_fighting, kind_of, plans_of, power_of, traits_of, weapons_of,
        },
        magic::{Card, check_casting, check_training, is_fit_target},
        model::{
            battle::{ArenaIx, BattleRole, Objective, Order, Plan, Side},
            common::{Refusal, Uid},
            figure::{Abilities, Target},
            magic::Casting,
        },
    },
};

/// Whether an order is being given, and may count on a foe's shown move, or being carried out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tense {
    Ahead,
    Now,
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

pub fn check_order(world: &impl Lookup, actors: &[Uid], order: &Order, tense: Tense) -> Result<(), Refusal> {
    let who = *actors.first().filter(|who| is_fighting(world, **who)).ok_or(Refusal::OutOfTheFight)?;
    let own = fighter(world, who);
    let on_field = |at: ArenaIx| require(at.index() < battle(world).field.arenas.len(), Refusal::NoSuchArena);
    let foe_within = |target, least, most| check_reach(world, who, order, tense, target, least..=most);
    let able_to_harm = || check_able_to_harm(world, who);
    let reach = |shot| {
        weapons_of(world, who).iter().filter(|own| own.range.is_shot() == shot).map(|own| own.range.arenas()).max()
    };
    match *order {
        Order::Defend => Ok(()),
        Order::Protect(ally) => {
            require(
                ally != who && is_fighting(world, ally) && fighter(world, ally).side == own.side,
                Refusal::NotAnAlly,
            )?;
            require(gap(world, who, ally) == 0, Refusal::OutOfRange)
        }
        Order::Attack(target, plough) => {
            able_to_harm()?;
            let in_reach = foe_within(target, 0, reach(false).unwrap_or_default());
            if tense == Tense::Ahead && in_reach == Err(Refusal::OutOfRange) && gap(world, who, target) == 1 {
                check_move(world, who, fighter(world, target).arena)?;
            } else {
                in_reach?;
            }
            check_plough(world, who, target, plough)
        }
        Order::Shoot(target, plough) => {
            able_to_harm()?;
            foe_within(target, 0, reach(true).ok_or(Refusal::NoBow)?)?;
            let ground = arena(world, fighter(world, target).arena);
            require(
                !ground.features.iter().any(|feature| has(world, target, Trait::HidesIn(*feature))),
                Refusal::Concealed,
            )?;
            require(plough == 0 || ground.kind == ArenaKind::Tight, Refusal::NotLinedUp)?;
            check_plough(world, who, target, plough)
        }
        Order::Cast(ref casting) => {
            let card = able_to_harm().and_then(|()| check_casting(world, who, casting))?;
            check_aim(world, who, order, tense, &card)
        }
        Order::Impede(target) => foe_within(target, 0, 0).and_then(|()| check_grapple(world, target)),
        Order::Push(target, to) | Order::Throw(target, to) => {
            able_to_harm().and(on_field(to)).and_then(|()| foe_within(target, 0, 0))?;
            check_grapple(world, target)?;
            require(distance(world, own.arena, to) == 1, Refusal::NotAdjacent)?;
            require(!arena(world, to).features.contains(&Feature::Cliff), Refusal::Cliff)?;
            if matches!(order, Order::Push(..)) { check_move(world, who, to) } else { Ok(()) }
        }
        Order::Stand => require(has(world, who, Trait::Floored), Refusal::NotProne),
        Order::Move(to) => on_field(to).and_then(|()| check_move(world, who, to)),
        Order::Flee => require(arena(world, own.arena).exit, Refusal::NoExit)
            .and(require(!has(world, who, Trait::Floored), Refusal::Prone)),
        Order::Snatch => require(
            own.side == Side::Party && battle(world).objective == Objective::Snatch(own.arena),
            Refusal::NoPileHere,
        ),
        Order::Use(ability, target) => {
            let power = power_of(world, ability)
                .filter(|_| abilities_of(world, who).contains(&ability))
                .ok_or(Refusal::NoSuchPower)?;
            require(!world.component::<Abilities>(who).spent.contains(&ability), Refusal::Spent(power.limit))?;
            check_power(world, who, ability)?;
            if let Some(feature) = power.from.filter(|feature| !arena(world, own.arena).features.contains(feature)) {
                return Err(Refusal::WrongGround(world.content().features[feature].name.to_lowercase()));
            }
            match (power.aim, target) {
                (Aim::User, Target::Figure(user)) if actors.contains(&user) => Ok(()),
                (Aim::Foe(least, most), Target::Figure(foe)) => {
                    // A charge that was ordered in good faith still strikes a foe who has come to meet it.
                    able_to_harm().and_then(|()| foe_within(foe, if tense == Tense::Now { 0 } else { least }, most))?;
                    require(tense == Tense::Now || gap(world, who, foe) >= least, Refusal::TooClose)?;
                    require(power.when.is_none_or(|when| holds(world, when, actors, foe)), Refusal::NotYet)?;
                    let approaches = power.effects.contains(&Effect::Approach) && gap(world, who, foe) > 0;
                    if approaches { check_move(world, who, fighter(world, foe).arena) } else { Ok(()) }
                }
                (Aim::Foe(least, most), Target::Arena(at)) if power.falls_on_the_ground() => {
                    able_to_harm().and(on_field(at))?;
                    require(!is_walled(world, own.arena, at), Refusal::Walled)?;
                    require((least..=most).contains(&distance(world, own.arena, at)), Refusal::OutOfRange)
                }
                (Aim::Arena(feature), Target::Arena(to)) => {
                    on_field(to)?;
                    require(
                        distance(world, own.arena, to) == 1 && arena(world, to).features.contains(&feature),
                        Refusal::OutOfRange,
                    )
                }
                _ => Err(Refusal::OutOfRange),
            }
        }
    }
}

/// The plan for an order that is allowed: an attack on a foe who is neither in reach nor coming begins with a rush.
pub fn plan_for(world: &impl Lookup, actors: &[Uid], order: Order) -> Plan {
    let rush = match order {
        Order::Attack(target, _) if gap(world, actors[0], target) == 1 => {
            let reach = weapons_of(world, actors[0])
                .iter()
                .filter(|own| !own.range.is_shot())
                .map(|own| own.range.arenas())
                .max();
            check_reach(world, actors[0], &order, Tense::Ahead, target, 0..=reach.unwrap_or_default())
                .err()
                .map(|_| fighter(world, target).arena)
        }
        _ => None,
    };
    Plan { rush, ..Plan::new(actors, order) }
}

pub fn check_able_to_harm(world: &impl Lookup, who: Uid) -> Result<(), Refusal> {
    require(!traits_of(world, who).any(|own| matches!(own, Trait::Harmless | Trait::Cowed)), Refusal::Cowed)
}

fn check_reach(
    world: &impl Lookup,
    who: Uid,
    order: &Order,
    tense: Tense,
    target: Uid,
    arenas: std::ops::RangeInclusive<u8>,
) -> Result<(), Refusal> {
    let own = fighter(world, who);
    require(is_fighting(world, target) && fighter(world, target).side != own.side, Refusal::NotAFoe)?;
    let there = fighter(world, target).arena;
    require(!is_walled(world, own.arena, there) || matches!(order, Order::Cast(_)), Refusal::Walled)?;
    // Shots and Impede come before any move, so they cannot count on one.
    let foresees =
        tense == Tense::Ahead && order.pace(world.content()) != Pace::Shoot && !matches!(order, Order::Impede(_));
    let within = |at| arenas.contains(&distance(world, own.arena, at));
    let coming = || foresees && plans_of(world, target).filter_map(|plan| destination(world, plan)).any(within);
    require(within(there) || coming(), Refusal::OutOfRange)
}

/// Whether a spell that can be paid for, and has this card, can be cast at the order's target.
pub fn check_aim(world: &impl Lookup, who: Uid, order: &Order, tense: Tense, card: &Card) -> Result<(), Refusal> {
    let &Order::Cast(Casting { spell, target, .. }) = order else { return Ok(()) };
    require(!card.works.battle.is_empty() || check_training(world, who, spell).is_err(), Refusal::NotInBattle)?;
    require(is_fit_target(world, who, card.toward, target), Refusal::WrongTarget)?;
    match card.toward {
        Toward::Foe => check_reach(world, who, order, tense, target, 0..=card.arenas),
        Toward::Ally | Toward::Caster => require(gap(world, who, target) <= card.arenas, Refusal::OutOfRange),
    }
}

fn check_grapple(world: &impl Lookup, target: Uid) -> Result<(), Refusal> {
    let slips =
        traits_of(world, target).any(|own| matches!(own, Trait::Flies | Trait::Intangible(_) | Trait::Untouchable));
    let is_limb = matches!(fighter(world, target).role, BattleRole::Limb(_));
    require(!slips && !is_limb && kind_of(world, target) != Kind::Swarm, Refusal::NoGrip)
}

/// The other minions that a blow at `target` could go on through.
pub fn bystanders(world: &impl Lookup, target: Uid) -> impl Iterator<Item = Uid> {
    let beside = move |other: &Uid| *other != target && gap(world, *other, target) == 0;
    fighting(world, fighter(world, target).side).filter(beside).filter(|other| kind_of(world, *other) == Kind::Minion)
}

fn check_plough(world: &impl Lookup, who: Uid, target: Uid, plough: u8) -> Result<(), Refusal> {
    if plough == 0 {
        return Ok(());
    }
    let minions = if kind_of(world, target) == Kind::Minion { bystanders(world, target).count() } else { 0 };
    require(usize::from(plough) <= minions, Refusal::TooFewMinions)?;
    let cost = Awesome(world.num(Num::PloughCost)) * plough.into();
    require(awesome_of(world, who) >= cost, Refusal::NeedsAwesome(cost))
}
