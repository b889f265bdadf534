//! Orders: those that a figure could be given, their words, and their places on the countdown.

use std::cmp::Reverse;

use bevy::prelude::World;

use super::legality::{Tense, check_order};
use crate::{
    content::{Aim, Awesome, Kind, Limit, Num, Pace, Toward},
    rules::{
        engine::Lookup,
        figure::{
            abilities_of, adjacent, arena, arena_of, awesome_of, battle, enemies_of, fighter, fighting, is_charge,
            is_fighting, kind_of, members, plans_of, power_of, weapons_of,
        },
        magic::{casting_time, count_of, is_fit_target, landing_count},
        model::{
            battle::{ArenaIx, Command, Count, Order, Phase, Plan, Turn},
            common::{Refusal, Uid},
            figure::{Abilities, AwesomePoints, Target},
            magic::{Caster, Casting},
        },
    },
};

pub const MOST_PLOUGHED: u8 = 3;

/// Where a plan will take its actors.
pub fn destination(world: &impl Lookup, plan: &Plan) -> Option<ArenaIx> {
    match plan.order {
        Order::Move(to) => Some(to),
        Order::Use(ability, target) if is_charge(world, ability) => Some(arena_of(world, target)),
        _ => None,
    }
}

/// One of each kind of order for each target, whether or not it is allowed. Spells come without growths.
pub fn conceivable_orders(world: &impl Lookup, who: Uid) -> Vec<Order> {
    let own = fighter(world, who);
    let (foes, near): (Vec<_>, Vec<_>) = (enemies_of(world, who).collect(), adjacent(world, own.arena).collect());
    let mut orders = Vec::with_capacity(16 * (1 + foes.len()));
    orders.extend([Order::Defend, Order::Stand, Order::Flee, Order::Snatch]);
    orders.extend(near.iter().copied().map(Order::Move));
    orders.extend(fighting(world, own.side).filter(|ally| *ally != who).map(Order::Protect));
    let spells = world.maybe::<Caster>(who).map(|caster| &caster.training.spells[..]).unwrap_or_default();
    for spell in spells {
        let root = &world.content().spells[spell.root];
        let targets = battle(world)
            .figures
            .iter()
            .filter(|target| !root.battle.is_empty() && is_fit_target(world, who, root.toward, **target));
        orders.extend(targets.map(|target| Order::Cast(Casting::plain(*spell, *target))));
    }
    let shoots = weapons_of(world, who).iter().any(|weapon| weapon.range.is_shot());
    for &foe in &foes {
        let ploughs = if kind_of(world, foe) == Kind::Minion && world.maybe::<AwesomePoints>(who).is_some() {
            MOST_PLOUGHED
        } else {
            0
        };
        orders.extend((0..=ploughs).map(|plough| Order::Attack(foe, plough)));
        orders.extend((0..=ploughs).filter(|_| shoots).map(|plough| Order::Shoot(foe, plough)));

        orders.push(Order::Impede(foe));
        orders.extend(near.iter().flat_map(|to| [Order::Push(foe, *to), Order::Throw(foe, *to)]));
    }
    for ability in abilities_of(world, who).iter().copied() {
        let targets: Vec<_> = match power_of(world, ability).map(|power| power.aim) {
            Some(Aim::User) => vec![Target::Figure(who)],
            Some(Aim::Foe(..)) => foes.iter().copied().map(Target::Figure).collect(),
            Some(Aim::Arena(_)) => near.iter().copied().map(Target::Arena).collect(),
            None => Vec::new(),
        };
        orders.extend(targets.into_iter().map(|target| Order::Use(ability, target)));
    }
    orders
}

pub fn turns_of(world: &impl Lookup, plan: &Plan) -> Vec<Turn> {
    let (who, pace) = (plan.lead(), plan.order.pace(world.content()));
    // What a caster does after beginning a spell slips by as long as the spell takes.
    let casting = plans_of(world, who)
        .find_map(|other| if let Order::Cast(casting) = &other.order { Some(casting) } else { None });
    let casting = casting.filter(|_| plans_of(world, who).skip(1).any(|later| later == plan));
    let slip = |count: Count| {
        casting
            .filter(|_| count <= count_of(world, who, Pace::Focus))
            .map_or(0, |casting| casting_time(world, who, casting))
    };
    let turn = |count: Count, phase| Turn { count: Count(count.0 - slip(count)), plan: plan.clone(), phase };
    let begin = || turn(count_of(world, who, Pace::Focus), Phase::Begin);
    match &plan.order {
        Order::Cast(casting) => vec![begin(), turn(landing_count(world, who, casting), Phase::Finish)],
        _ if pace == Pace::Focused => vec![begin(), turn(count_of(world, who, pace), Phase::Finish)],
        _ => vec![turn(count_of(world, who, pace), Phase::Whole)],
    }
}

pub fn sort_turns(world: &impl Lookup, turns: &mut [Turn]) {
    turns.sort_by_key(|turn| (Reverse(turn.count), fighter(world, turn.plan.lead()).side, turn.phase));
}

/// This round's turns, first to last.
pub fn timeline(world: &impl Lookup) -> Vec<Turn> {
    let mut turns: Vec<_> = world.plans().iter().flat_map(|plan| turns_of(world, plan)).collect();
    sort_turns(world, &mut turns);
    turns
}

pub fn check_command(world: &World, command: &Command) -> Result<(), Refusal> {
    let commanded = |hero: &Uid| members(world).contains(hero).then_some(()).ok_or(Refusal::NoSuchHero);
    let side = battle(world).owners.side_of(world.acting());
    match command {
        Command::Order(..) if battle(world).surprised == side => Err(Refusal::Surprised),
        Command::Order(hero, order) => commanded(hero).and_then(|()| check_order(world, &[*hero], order, Tense::Ahead)),
        Command::Retreat(_) => Ok(()),
        Command::Refresh(hero, ability) => {
            commanded(hero)?;
            is_fighting(world, *hero).then_some(()).ok_or(Refusal::OutOfTheFight)?;
            let per_arena = power_of(world, *ability).is_some_and(|power| power.limit == Limit::Arena);
            let cost = Awesome(world.num(Num::RefreshCost));
            match per_arena && world.component::<Abilities>(*hero).spent.contains(ability) {
                false => Err(Refusal::NothingToRefresh),
                true if awesome_of(world, *hero) < cost => Err(Refusal::NeedsAwesome(cost)),
                true => Ok(()),
            }
        }
    }
}

impl Order {
    pub fn describe(&self, world: &impl Lookup) -> String {
        let (name, place) = (|who: &Uid| world.name(*who), |at: &ArenaIx| &arena(world, *at).name);
        let more = |plough: &u8| if *plough > 0 { format!(" and {plough} more") } else { String::new() };
        match self {
            Self::Defend => "Defend".into(),
            Self::Protect(who) => format!("Protect {}", name(who)),
            Self::Shoot(who, plough) => format!("Shoot {}{}", name(who), more(plough)),
            Self::Impede(who) => format!("Impede {}", name(who)),
            Self::Cast(casting) => {
                let toward = world.content().spells[casting.spell.root].toward;
                format!(
                    "{} {} {}",
                    casting.spell.name(world.content()),
                    if toward == Toward::Foe { "at" } else { "on" },
                    name(&casting.target)
                )
            }
            Self::Move(to) => format!("Move to {}", place(to)),
            Self::Stand => "Stand up".into(),
            Self::Flee => "Flee".into(),
            Self::Attack(who, plough) => format!("Attack {}{}", name(who), more(plough)),
            Self::Push(who, to) => format!("Push {} to {}", name(who), place(to)),
            Self::Throw(who, to) => format!("Throw {} to {}", name(who), place(to)),
            Self::Snatch => "Snatch a prize".into(),
            Self::Use(ability, target) => {
                let ability = &world.content().abilities[*ability];
                match target {
                    _ if ability.power.as_ref().is_some_and(|power| power.aim == Aim::User) => ability.name.clone(),
                    Target::Figure(who) => format!("{}: {}", ability.name, name(who)),
                    Target::Arena(to) => format!("{}: {}", ability.name, place(to)),
                }
            }
        }
    }
}
