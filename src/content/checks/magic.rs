//! Checks of runes, spells and training.

use super::{
    CheckResult, amounts, are_distinct, cost, count, need,
    vocabulary::{effects, road_effects},
    within,
};
use crate::content::{
    files::{Content, RuneId},
    tables::{Change, Mishap, Rune, Sorcery, Spell, Training},
    values::Formula,
};

const MAX_RUNES: usize = 40;
const MAX_RUNES_IN_A_SPELL: usize = 6;
const MAX_SPELL_LEVEL: i32 = 30;
const MAX_RIDER_LEVEL: i32 = 10;
const MAX_SKILL: i32 = 50;

pub fn rune(content: &Content, id: RuneId, Rune { rider, mishap, .. }: &Rune) -> CheckResult {
    // The spells that can be forged grow as the square of the runes.
    need(
        content.runes.position(id) < Some(MAX_RUNES),
        format_args!("is one more than the limit of {MAX_RUNES} runes"),
    )?;
    within("a level", rider.level, 0..=MAX_RIDER_LEVEL)?;
    cost(rider.sp).and(cost(rider.growth_sp))?;
    if let Change::Adds(on_foe, on_friend) = &rider.change {
        effects(on_foe).and(effects(on_friend))?;
    }
    if let Some(Mishap::Harm(_, harm)) = mishap { effects(harm) } else { Ok(()) }
}

pub fn spell(content: &Content, spell: &Spell) -> CheckResult {
    within("a level", spell.level, 1..=MAX_SPELL_LEVEL)?;
    count("runes", spell.runes.len(), 1..=MAX_RUNES_IN_A_SPELL)?;
    need(!spell.styles.is_empty(), "needs a style")?;
    need(are_distinct(&spell.styles), "names a style twice")?;
    need(are_distinct(spell.runes.iter().map(|part| part.rune)), "names a rune twice")?;
    let is_root = matches!(spell.runes[..], [first, _] if content.runes[first.rune].class.is_essence());
    need(spell.rare || is_root, "needs two runes, an essence first, or else `rare: true`")?;
    spell.runes.iter().try_for_each(|part| cost(part.sp).and(cost(part.growth_sp)))?;
    need(!spell.battle.is_empty() || !spell.road.is_empty(), "does nothing, in battle or on the road")?;
    effects(&spell.battle).and(road_effects(&spell.road))
}

pub fn training(content: &Content, training: &Training) -> CheckResult {
    amounts([training.sp.0])?;
    let skills = training.styles.values().chain(training.runes.values()).chain([&training.spellcraft]);
    skills.copied().try_for_each(skill)?;
    let is_real = |spell: &Formula| spell.works(content, &[]).map(drop);
    training.spells.iter().try_for_each(is_real).map_err(|why| format!("knows no real spell: {why}"))
}

pub fn sorcery(sorcery: &Sorcery) -> CheckResult {
    amounts(sorcery.sp.map(|sp| sp.0)).and(skill(sorcery.skill))
}

fn skill(level: u8) -> CheckResult {
    within("a skill", level, 0..=MAX_SKILL)
}
