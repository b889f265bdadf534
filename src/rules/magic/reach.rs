//! A spell in battle: when it lands, whom it catches, and how they resist.

use super::card::{Card, card_of};
use crate::{
    content::{Armor, Bane, Chance, Effect, Formula, Kind, Num, Pace, Stat, Toward},
    rules::{
        engine::Lookup,
        figure::{
            armor_of, battle, bonus_of, bonuses, fighter, fighting, gap, holds, is_fighting, kind_of, known_weakness,
            stat_block,
        },
        model::{
            battle::{BattleRole, Count, Rank},
            common::{Modifiers, Uid},
            figure::{Origin, SpellForce},
            magic::{Caster, Casting, Manner},
        },
    },
};

pub const D20: u8 = 20;

impl Rank {
    /// Of `caught[nth]`.
    pub fn of(world: &impl Lookup, caught: &[Uid], nth: usize) -> Self {
        match nth {
            0 => Self::First,
            _ if caught[..nth].iter().all(|earlier| gap(world, *earlier, caught[nth]) > 0) => Self::FirstInArena,
            _ => Self::Later,
        }
    }
}

/// How many counts a casting takes.
pub fn casting_time(world: &impl Lookup, who: Uid, casting: &Casting) -> i32 {
    time_to_cast(world, who, card_of(world, who, casting).map_or(0, |card| card.level.total()))
}

pub fn time_to_cast(world: &impl Lookup, who: Uid, level: i32) -> i32 {
    if world.maybe::<Caster>(who).is_some_and(|caster| caster.manner == Manner::OnceEach) {
        return world.num(Num::FocusCount) - world.num(Num::FocusedCount);
    }
    level + if armor_of(world, who) >= Armor::Heavy { world.num(Num::ArmoredCastDelay) } else { 0 }
}

pub fn landing_count(world: &impl Lookup, who: Uid, casting: &Casting) -> Count {
    Count(count_of(world, who, Pace::Focus).0 - casting_time(world, who, casting))
}

pub fn count_of(world: &impl Lookup, who: Uid, pace: Pace) -> Count {
    Count(world.num(pace.base()) + i32::from(fighter(world, who).initiative) + bonus_of(world, who, Stat::Initiative))
}

/// What `target` adds to its d20 by its kind, by its bent for or against the essence, and by a known weakness.
/// `None` if it is taken unawares.
fn natural_resistance(world: &impl Lookup, spell: Formula, target: Uid) -> Option<(&'static str, [i32; 3])> {
    let (own, essence) = (fighter(world, target), spell.essence(world.content()));
    if battle(world).surprised == Some(own.side) {
        return None;
    }
    let (label, base) = match kind_of(world, target) {
        _ if own.role == BattleRole::Guardian => ("guardian", Num::GuardianResistance),
        Kind::Swarm => ("swarm", Num::MinionResistance),
        Kind::Minion => ("minion", Num::MinionResistance),
        Kind::Tough => ("tough", Num::ToughResistance),
        Kind::Monster => ("monster", Num::MonsterResistance),
    };
    let bents = stat_block(world, target).into_iter().flat_map(|creature| &creature.bent);
    let bent = bents.filter(|(rune, _)| *rune == essence).map(|(_, bent)| i32::from(*bent)).sum();
    let weakness = if bane_of_spell(world, spell, target).is_empty() { 0 } else { -world.num(Num::WeaknessPierce) };
    Some((label, [world.num(base), bent, weakness]))
}

/// What a spell does to a guardian whose known weakness it answers.
pub fn bane_of_spell(world: &impl Lookup, spell: Formula, target: Uid) -> &[Effect] {
    let has_it = |rune| spell.parts(world.content()).iter().any(|part| part.rune == rune);
    known_weakness(world, target)
        .filter(|own| matches!(own.to, Bane::Rune(rune) if has_it(rune)))
        .map_or(&[], |own| &own.effects)
}

/// `None` for a spell on a friend, who is willing.
pub fn force_of(card: &Card, spell: Formula) -> Option<SpellForce> {
    (card.toward == Toward::Foe).then(|| SpellForce {
        spell,
        level: card.level.total(),
        pierce: card.works.pierce,
        rolled: Vec::new(),
    })
}

impl SpellForce {
    /// What `target` adds to its d20; `None` if it does not roll.
    pub fn resistance(&self, world: &impl Lookup, target: Uid) -> Option<Modifiers> {
        let (label, [base, bent, weakness]) = natural_resistance(world, self.spell, target)?;
        let essence = &world.content().runes[self.spell.essence(world.content())].name;
        let modifiers = Modifiers::default()
            .with(label, base)
            .with(format!("against {essence}"), bent)
            .with("its weakness", weakness);
        Some(modifiers.with("pierced", -i32::from(self.pierce)).and(bonuses(world, target, Stat::Resist)))
    }

    pub fn chance_resisted(&self, world: &impl Lookup, target: Uid) -> Chance {
        if let Some(resisted) = self.result_of(target) {
            return if resisted { Chance::ALWAYS } else { Chance::NEVER };
        }
        natural_resistance(world, self.spell, target).map_or(Chance::NEVER, |(_, parts)| {
            chance_to_resist(
                self.level,
                parts.iter().sum::<i32>() - i32::from(self.pierce) + bonus_of(world, target, Stat::Resist),
            )
        })
    }
}

/// What the target adds to its d20; `None` if it is willing or taken unawares, and does not roll.
pub fn resistance(world: &impl Lookup, card: &Card, spell: Formula, target: Uid) -> Option<Modifiers> {
    force_of(card, spell)?.resistance(world, target)
}

pub fn resist_chance(world: &impl Lookup, card: &Card, spell: Formula, target: Uid) -> Chance {
    force_of(card, spell).map_or(Chance::NEVER, |force| force.chance_resisted(world, target))
}

pub fn chance_to_resist(level: i32, resistance: i32) -> Chance {
    Chance::to_reach(level - resistance, D20)
}

/// Whether `target` is someone at whom the spell can be cast, range apart.
pub fn is_fit_target(world: &impl Lookup, who: Uid, toward: Toward, target: Uid) -> bool {
    is_fighting(world, target)
        && match toward {
            Toward::Foe => fighter(world, target).side != fighter(world, who).side,
            Toward::Ally => fighter(world, target).side == fighter(world, who).side,
            Toward::Caster => target == who,
        }
}

/// Everyone whom a spell at `target` would reach, the target first. It leaps to the nearest of the target's side,
/// and if it only works the ground, to the nearest on fresh ground.
pub fn caught_by(world: &impl Lookup, who: Uid, card: &Card, target: Uid) -> Vec<Uid> {
    if card.works.leaps == 0 && !card.works.fills {
        return vec![target];
    }
    let (side, on_the_ground) = (fighter(world, target).side, card.works.is_on_the_ground());
    let mut caught = Vec::new();
    let mut next = Some(target);
    for _ in 0..=card.works.leaps {
        let Some(centre) = next else { break };
        caught.push(centre);
        let exposed =
            |other: &Uid| if card.toward == Toward::Foe { *other != who } else { fighter(world, *other).side == side };
        let beside = battle(world)
            .figures
            .iter()
            .copied()
            .filter(|other| card.works.fills && is_fighting(world, *other) && gap(world, *other, centre) == 0);
        caught.extend(beside.filter(exposed).filter(|other| !caught.contains(other)).collect::<Vec<_>>());
        let covers = |one: Uid, other: Uid| one == other || (on_the_ground && gap(world, one, other) == 0);
        let in_reach = |other: &Uid| {
            caught.iter().any(|one| gap(world, *one, *other) <= 1) && !caught.iter().any(|one| covers(*one, *other))
        };
        next = fighting(world, side).filter(in_reach).min_by_key(|other| gap(world, *other, centre));
    }
    caught
}

/// The effects that fall on each who is caught.
pub fn effects_for(card: &Card, rank: Rank) -> impl Iterator<Item = &Effect> {
    let falls = move |effect: &&Effect| match effect {
        _ if effect.is_on_the_ground() => rank != Rank::Later,
        Effect::On(..) | Effect::Sap(_) => rank == Rank::First,
        _ => true,
    };
    card.works.battle.iter().filter(falls)
}

pub fn spell_origin(world: &impl Lookup, who: Uid, spell: Formula) -> Origin {
    Origin { essence: Some(spell.essence(world.content())), ..Origin::of(who) }
}

/// A damage multiplier, with what the weather and the target's state do to the spell's essence.
pub fn multiplier(world: &impl Lookup, origin: &Origin, target: Uid, times: u8) -> Modifiers {
    let content = world.content();
    let affinities = origin.essence.iter().flat_map(|essence| &content.runes[*essence].affinities);
    let holding = affinities.filter(|(when, _)| holds(world, *when, &origin.actors, target));
    let parts = holding.fold(Modifiers::default().with("multiplier", times.into()), |parts, (when, more)| {
        parts.with(when.words(content), (*more).into())
    });
    let shortfall = (1 - parts.total()).max(0);
    parts.with("at least 1", shortfall)
}
