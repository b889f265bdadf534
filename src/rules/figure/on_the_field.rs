//! Where each figure stands in a battle, and on whose side.

use crate::{
    content::{AbilityId, Effect, Power, capitalised, listed},
    rules::{
        engine::Lookup,
        model::{
            battle::{Arena, ArenaIx, Battle, BattleRole, Fighter, FighterState, Plan, Side},
            common::{Uid, stacked},
            figure::{Target, Template},
        },
    },
};

pub fn maybe_battle(world: &impl Lookup) -> Option<&Battle> {
    world.battle()
}

pub fn battle(world: &impl Lookup) -> &Battle {
    world.battle().expect("only the rules of battle ask for it")
}

pub fn fighter(world: &impl Lookup, who: Uid) -> &Fighter {
    world.fighter(who).expect("everyone on the field is a fighter")
}

pub fn is_fighting(world: &impl Lookup, who: Uid) -> bool {
    world.fighter(who).is_some_and(|fighter| fighter.state == FighterState::Fighting)
}

/// Everyone on a side, in any state.
pub fn side_of(world: &impl Lookup, side: Side) -> impl Iterator<Item = Uid> {
    battle(world).figures.iter().copied().filter(move |who| fighter(world, *who).side == side)
}

pub fn fighting(world: &impl Lookup, side: Side) -> impl Iterator<Item = Uid> {
    let fights = move |own: &Fighter| own.side == side && own.state == FighterState::Fighting;
    battle(world).figures.iter().copied().filter(move |who| fights(fighter(world, *who)))
}

/// Those on a side who are still fighting and act for themselves.
pub fn combatants(world: &impl Lookup, side: Side) -> impl Iterator<Item = Uid> {
    fighting(world, side)
        .filter(|who| matches!(fighter(world, *who).role, BattleRole::Combatant | BattleRole::Guardian))
}

pub fn enemies_of(world: &impl Lookup, who: Uid) -> impl Iterator<Item = Uid> {
    fighting(world, fighter(world, who).side.other())
}

pub fn limbs_of(world: &impl Lookup, body: Uid) -> impl Iterator<Item = Uid> {
    fighting(world, fighter(world, body).side).filter(move |who| fighter(world, *who).role == BattleRole::Limb(body))
}

/// "a troll, two wolves and Marl the Axe".
pub fn counted_by_kind(world: &impl Lookup, figures: &[Uid]) -> String {
    let kinds = Vec::from_iter(figures.iter().map(|who| *world.component::<Template>(*who)));
    let words = |(kind, count)| match kind {
        Template::Creature(id) => vec![world.content().creature_count(id, count)],
        Template::Hero(_) => {
            let alike = figures.iter().zip(&kinds).filter(|(_, own)| **own == kind);
            alike.map(|(who, _)| world.name(*who).to_owned()).collect()
        }
    };
    listed(stacked(&kinds).into_iter().flat_map(words))
}

/// "Goblin 1", or "Three goblins", to begin a sentence.
pub fn mob_name(world: &impl Lookup, actors: &[Uid]) -> String {
    match actors {
        [one] => world.name(*one).to_owned(),
        _ => capitalised(&counted_by_kind(world, actors)),
    }
}

pub fn arena(world: &impl Lookup, at: ArenaIx) -> &Arena {
    world.arena(at)
}

pub fn arenas<L: Lookup>(world: &L) -> impl Iterator<Item = ArenaIx> + use<L> {
    (0..battle(world).field.arenas.len() as u8).map(ArenaIx)
}

pub fn distance(world: &impl Lookup, from: ArenaIx, to: ArenaIx) -> u8 {
    battle(world).field.distances[from.index()][to.index()]
}

pub fn gap(world: &impl Lookup, one: Uid, other: Uid) -> u8 {
    distance(world, fighter(world, one).arena, fighter(world, other).arena)
}

pub fn adjacent(world: &impl Lookup, to: ArenaIx) -> impl Iterator<Item = ArenaIx> {
    arenas(world).filter(move |other| distance(world, to, *other) == 1)
}

pub fn arena_of(world: &impl Lookup, target: Target) -> ArenaIx {
    match target {
        Target::Figure(who) => fighter(world, who).arena,
        Target::Arena(at) => at,
    }
}

pub fn plans_of(world: &impl Lookup, who: Uid) -> impl Iterator<Item = &Plan> {
    world.plans().iter().filter(move |plan| plan.actors.contains(&who))
}

pub fn power_of(world: &impl Lookup, ability: AbilityId) -> Option<&Power> {
    world.content().abilities.get(ability)?.power.as_ref()
}

/// Whether a power takes its user into the target's arena.
pub fn is_charge(world: &impl Lookup, ability: AbilityId) -> bool {
    power_of(world, ability).is_some_and(|power| power.effects.contains(&Effect::Approach))
}
