//! Orders: those that a figure could be given, their words, and their places on the countdown.

use std::cmp::Reverse;

use bevy::prelude::World;

use super::{
    footing::{check_ground, check_move},
    legality::{Tense, check_order},
};
use crate::{
    content::{Aim, Awesome, Kind, Limit, Num, Pace, Power, Toward, mid_sentence},
    rules::{
        engine::Lookup,
        figure::{
            abilities_of, adjacent, arena, arena_of, arenas, awesome_of, battle, enemies_of, fighter, fighting, gap,
            is_charge, is_fighting, kind_of, members, plans_of, power_of, weapons_of,
        },
        magic::{Card, casting_time, count_of, is_fit_target, landing_count},
        model::{
            battle::{ArenaIx, Chooser, Command, Count, Order, Phase, Plan, Side, Turn},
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
        _ => plan.rush,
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
        let power = power_of(world, ability);
        let targets: Vec<_> = match power.map(|power| power.aim) {
            Some(Aim::Foe(..)) if power.is_some_and(Power::falls_on_the_ground) => arenas(world)
                .filter(|at| foes.iter().any(|foe| fighter(world, *foe).arena == *at))
                .map(Target::Arena)
                .collect(),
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
        _ if plan.rush.is_some() => {
            vec![turn(count_of(world, who, Pace::Move), Phase::Begin), turn(count_of(world, who, pace), Phase::Whole)]
        }
        _ if pace == Pace::Focused => vec![begin(), turn(count_of(world, who, pace), Phase::Finish)],
        _ => vec![turn(count_of(world, who, pace), Phase::Whole)],
    }
}

/// Sorts from first to last.
pub fn turn_order(world: &impl Lookup, turn: &Turn) -> (Reverse<Count>, Side, Phase) {
    (Reverse(turn.count), fighter(world, turn.plan.lead()).side, turn.phase)
}

/// This round's turns, first to last.
pub fn timeline(world: &impl Lookup) -> Vec<Turn> {
    let mut turns: Vec<_> = world.plans().iter().flat_map(|plan| turns_of(world, plan)).collect();
    turns.sort_by_key(|turn| turn_order(world, turn));
    turns
}

/// Where a rush goes when its turn comes: nowhere, if the target has come within reach or the way is barred.
pub fn rush_to(world: &impl Lookup, plan: &Plan) -> Option<ArenaIx> {
    plan.rush.filter(|to| {
        check_order(world, &plan.actors, &plan.order, Tense::Now).is_err()
            && check_move(world, plan.lead(), *to).is_ok()
    })
}

/// What an order comes to when its turn comes. The party's turns on another foe if it must; a foe's intent never does.
pub fn as_carried_out(world: &impl Lookup, plan: &Plan) -> Result<Order, Refusal> {
    let (lead, check) = (plan.lead(), |order: &Order| check_order(world, &plan.actors, order, Tense::Now));
    let order = check(&plan.order).map(|()| plan.order.clone()).or_else(|refusal| {
        let first =
            plan.order.target().and_then(|target| if let Target::Figure(who) = target { Some(who) } else { None });
        let others =
            first.into_iter().chain(enemies_of(world, lead)).filter(|_| fighter(world, lead).side == Side::Party);
        others.map(|other| plan.order.turned_on(other)).find(|order| check(order).is_ok()).ok_or(refusal)
    })?;
    Ok(match order {
        // A charge needs its run-up.
        Order::Use(ability, Target::Figure(foe)) if is_charge(world, ability) && gap(world, lead, foe) == 0 => {
            Order::Attack(foe, 0)
        }
        order => order,
    })
}

/// On whom a spell lands, by the same rule.
pub fn spell_target(world: &impl Lookup, by: Uid, card: &Card, meant: Uid) -> Option<Uid> {
    let in_range =
        |target: &Uid| is_fit_target(world, by, card.toward, *target) && gap(world, by, *target) <= card.arenas;
    let others = battle(world).figures.iter().copied().filter(|_| fighter(world, by).side == Side::Party);
    [meant].into_iter().chain(others).find(in_range)
}

pub fn check_command(world: &World, command: &Command) -> Result<(), Refusal> {
    let commanded = |hero: &Uid| members(world).contains(hero).then_some(()).ok_or(Refusal::NoSuchHero);
    let check = |hero: &Uid, order| commanded(hero).and_then(|()| check_order(world, &[*hero], order, Tense::Ahead));
    let side = battle(world).owners.side_of(world.acting());
    match command {
        Command::Order(..) | Command::Orders(_) | Command::Advise if battle(world).surprised == side => {
            Err(Refusal::Surprised)
        }
        Command::Order(hero, order) => check(hero, order),
        Command::Orders(orders) => orders.iter().try_for_each(|(hero, order)| check(hero, order)),
        Command::Advise if world.num(Num::AdviceGiven) == 0 => Err(Refusal::NoAdvice),
        Command::Advise => {
            let mut own = world.plans().iter().filter(|plan| commanded(&plan.lead()).is_ok());
            if own.all(|plan| plan.chosen_by == Chooser::Advice) { Err(Refusal::AlreadyAdvised) } else { Ok(()) }
        }
        Command::Deploy(..) if battle(world).surprised != side.map(Side::other) => Err(Refusal::NoSurprise),
        Command::Deploy(hero, at) => {
            commanded(hero)?;
            is_fighting(world, *hero).then_some(()).ok_or(Refusal::OutOfTheFight)?;
            arenas(world)
                .find(|other| other == at)
                .ok_or(Refusal::NoSuchArena)
                .and_then(|at| check_ground(world, *hero, at))
        }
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

impl Plan {
    pub fn describe(&self, world: &impl Lookup) -> String {
        let words = self.order.describe(world);
        if self.rush.is_some() { words.replacen("Attack", "Rush", 1) } else { words }
    }
}

impl Order {
    pub fn describe(&self, world: &impl Lookup) -> String {
        let (name, place) = (|who: &Uid| world.name(*who), |at: &ArenaIx| mid_sentence(&arena(world, *at).name));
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

/// The delirious attack whoever of their own side is beside them.
pub fn victim_of_delirium(world: &impl Lookup, who: Uid) -> Option<Uid> {
    fighting(world, fighter(world, who).side).find(|friend| *friend != who && gap(world, who, *friend) == 0)
}
