//! What spells do to the field itself: walls, lingering hazards, reshaped ground, summons, and forced moves.

use bevy::prelude::World;

use super::{battle_mut, lift_conditions, movement::hurl, muster::recruit};
use crate::{
    content::{CreatureId, Effect, Feature, Num, Span, Trait},
    rules::{
        battle::footing::{check_ground, is_hazardous, is_walled, room_to_summon, tumble},
        engine::{Alter, Lookup},
        figure::{adjacent, arena, arenas, battle, distance, fighter, has},
        model::{
            battle::{
                Arena, ArenaIx, BattleRole, DurationRolled, Fighter, GroundReshaped, HazardSpread, Lingering, Round,
                Summoned, SummonsFailed, Swept, Wall, WallRaised,
            },
            common::{Roll, Stream, Uid},
            figure::{FigureName, Origin, Template},
        },
    },
};

/// The last round of a span that counts this round as its first.
fn last_round(world: &mut World, span: Span) -> Round {
    let roll = if let Span::Rounds(dice) = span { Some(world.dice().roll(Stream::Battle, dice)) } else { None };
    let whole = if span == Span::Round { 1 } else { world.num(Num::MostRounds) };
    let rounds = roll.as_ref().map_or(whole, Roll::total);
    if let Some(roll) = roll.filter(|roll| !roll.dice.is_empty()) {
        world.record_roll(DurationRolled, roll);
    }
    Round(battle(world).round.0.saturating_add(rounds.max(1) as u16) - 1)
}

fn can_be_moved(world: &World, who: Uid) -> bool {
    !matches!(fighter(world, who).role, BattleRole::Limb(_)) && !has(world, who, Trait::Roams(0))
}

fn open_from(world: &World, from: ArenaIx) -> Vec<ArenaIx> {
    adjacent(world, from)
        .filter(|to| !is_walled(world, from, *to) && !arena(world, *to).features.contains(&Feature::Cliff))
        .collect()
}

fn force_to(world: &mut World, who: Uid, to: Option<ArenaIx>) {
    if let Some(to) = to.filter(|_| can_be_moved(world, who)) {
        lift_conditions(world, who, |_, own| own.traits.contains(&Trait::Held));
        world.record(Swept { who, to });
        hurl(world, who, to);
    }
}

/// Carries out an effect on the ground where `who` stands, or one that moves `who` over it.
pub fn work_the_field(world: &mut World, origin: Origin, who: Uid, effect: Effect) {
    let (from, home) = (fighter(world, who).arena, fighter(world, origin.user()).arena);

    match effect {
        Effect::Reshape(kind) if arena(world, from).kind != kind => {
            let uid = battle(world).field.arenas[from.index()];
            world.component_mut::<Arena>(uid).kind = kind;
            world.record(GroundReshaped { at: from, kind });
        }
        Effect::Wall(span) => {
            let Some(toward) = adjacent(world, from).min_by_key(|to| distance(world, *to, home)) else { return };
            let until = last_round(world, span).next();
            battle_mut(world).field.walls.push(Wall { between: [from, toward], until });
            world.record(WallRaised { from, toward, until });
        }
        Effect::Linger(hazard) => {
            let until = last_round(world, hazard.span);
            world.record(HazardSpread { hazard: hazard.name.clone(), at: from, until });
            let hazards = &mut battle_mut(world).field.hazards;
            hazards.retain(|each| each.at != from || each.hazard.name != hazard.name);
            hazards.push(Lingering { hazard, at: from, until, origin, spares: None });
        }
        Effect::Shove(arenas) => {
            for _ in 0..arenas {
                let at = fighter(world, who).arena;
                let away = open_from(world, at)
                    .into_iter()
                    .filter(|to| distance(world, *to, home) > distance(world, at, home));
                let to = away.max_by_key(|to| (tumble(world, who, *to).count(), is_hazardous(world, *to)));
                force_to(world, who, to);
            }
        }
        Effect::Pull => {
            let to =
                open_from(world, from).into_iter().find(|to| distance(world, *to, home) < distance(world, from, home));
            force_to(world, who, to);
        }
        Effect::Scatter(_) => {
            let anywhere: Vec<_> =
                arenas(world).filter(|to| *to != from && check_ground(world, who, *to).is_ok()).collect();
            let to = world.dice().pick(Stream::Battle, &anywhere).copied();
            force_to(world, who, to);
        }
        Effect::Summon(creature, count) => (0..count).for_each(|_| summon(world, origin.user(), creature)),
        _ => {}
    }
}

fn summon(world: &mut World, by: Uid, creature: CreatureId) {
    let Fighter { side, arena, .. } = *fighter(world, by);
    if !room_to_summon(world, side) {
        return world.record(SummonsFailed);
    }
    let called = recruit(world, Template::Creature(creature), side, arena, BattleRole::Combatant);
    called.iter().for_each(|who| world.component_mut::<Fighter>(*who).summoned = true);
    let name = format!("{}'s {}", world.name(by), world.name(called[0]));
    world.component_mut::<FigureName>(called[0]).0 = name;
    world.record(Summoned { who: called[0], kind: creature });
}
