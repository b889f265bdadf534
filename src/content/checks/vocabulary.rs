//! Checks of traits, triggers and effects.

use super::{CheckResult, MAX_WOUND_BOXES, cost, count, need, within};
use crate::content::{
    files::{Content, CreatureId},
    tables::{Ability, Aim, Blue, Condition, FeatureRule, Moment, Trait, Trigger},
    values::{Attack, Crowd, Effect},
};

const MAX_ATTACKS: i32 = 8;
const MAX_DAMAGE_DICE: usize = 3;
const MAX_EFFECTS: usize = 40;
/// A save holds effects that are under way, and has a limit of its own on nesting.
const MAX_EFFECT_DEPTH: usize = 12;
const MAX_LIMBS: i32 = 12;
const MAX_TRIGGERS: usize = 4;

pub fn ability(content: &Content, ability: &Ability) -> CheckResult {
    let misplaced = ability.traits.iter().any(|own| matches!(own, Trait::Grants(_) | Trait::Barred(_)));
    need(!misplaced, "has Grants or Barred, which work only in a condition")?;
    traits(content, &ability.traits)?;
    triggers(&ability.triggers)?;
    ability.blue.iter().try_for_each(|Blue(sp, ..)| cost(*sp))?;
    ability.power.iter().try_for_each(|power| {
        let backwards = matches!(power.aim, Aim::Foe(least, most) if least > most);
        need(!backwards, "has an aim whose least range is beyond its most").and(effects(&power.effects))
    })
}

pub fn condition(content: &Content, condition: &Condition) -> CheckResult {
    within("a worth", condition.worth, -100..=100)?;
    traits(content, &condition.traits).and(triggers(&condition.triggers))
}

pub fn feature(content: &Content, rule: &FeatureRule) -> CheckResult {
    traits(content, &rule.traits)?;
    let moves = |effect: &Effect| matches!(effect, Effect::Pull | Effect::Scatter(_) | Effect::Shove(_));
    need(
        !all_of(&rule.forced_in).chain(all_of(&rule.forced_out)).any(moves),
        "moves those who are forced in or out, and so fires itself",
    )?;
    [&rule.each_round, &rule.forced_in, &rule.forced_out].into_iter().try_for_each(|own| effects(own))
}

/// How many limbs it brings to a battle, by its own abilities or those of its gear.
pub fn limbs_of(content: &Content, creature: CreatureId) -> usize {
    let creature = &content.creatures[creature];
    let abilities = creature.abilities.iter().chain(creature.gear.iter().flat_map(|id| &content.items[*id].abilities));
    let limbs = |own: &Trait| if let Trait::Limbs(_, limbs) = own { Some(usize::from(*limbs)) } else { None };
    abilities.flat_map(|id| &content.abilities[*id].traits).find_map(limbs).unwrap_or_default()
}

pub fn traits(content: &Content, traits: &[Trait]) -> CheckResult {
    traits.iter().try_for_each(|own| match *own {
        Trait::Attacks(attacks) => within("attacks", attacks, 1..=MAX_ATTACKS),
        Trait::Limbs(limb, limbs) => {
            within("limbs", limbs, 1..=MAX_LIMBS)?;
            need(limbs_of(content, limb) == 0, "has limbs that have limbs")
        }
        _ => Ok(()),
    })
}

/// Only blows and moves fire triggers more than once, so these rules leave no way for a chain of them to come round.
fn triggers(triggers: &[Trigger]) -> CheckResult {
    count("triggers", triggers.len(), 0..=MAX_TRIGGERS)?;
    triggers.iter().try_for_each(|Trigger { on, effects: own, .. }| {
        let loops = |effect: &&Effect| match effect {
            Effect::Attack(_) => matches!(on, Moment::Wounding | Moment::Struck | Moment::Entering),
            Effect::Approach | Effect::Pull | Effect::Scatter(_) | Effect::Shove(_) => *on == Moment::Entering,
            _ => false,
        };
        match all_of(own).find(loops) {
            Some(effect) => Err(format!("has {} in a trigger on {on:?}, which so fires itself", <&str>::from(effect))),
            None if *on == Moment::Dawn => road_effects(own),
            None => effects(own),
        }
    })
}

fn all_of(effects: &[Effect]) -> impl Iterator<Item = &Effect> {
    effects.iter().flat_map(Effect::with_nested)
}

pub fn effects(effects: &[Effect]) -> CheckResult {
    count("effects in a list", all_of(effects).count(), 0..=MAX_EFFECTS)?;
    let depth_of = |inner: &Effect| {
        all_of(effects).filter(|outer| outer.with_nested().into_iter().any(|own| std::ptr::eq(own, inner))).count()
    };
    count("effects within one another", all_of(effects).map(depth_of).max().unwrap_or(0), 0..=MAX_EFFECT_DEPTH)?;
    all_of(effects).try_for_each(|effect| match effect {
        Effect::OneOf(outcomes) => count("outcomes in a OneOf", outcomes.len(), 1..=MAX_EFFECTS),
        Effect::Attack(Attack { damage: Some(dice), .. }) => count("damage dice", dice.len(), 0..=MAX_DAMAGE_DICE),
        Effect::Points(dice, times) => need(dice.least() > 0 && *times > 0, "has Points that come to nothing"),
        Effect::Wound(named) => within("a wound", *named, 1..=MAX_WOUND_BOXES),
        Effect::Regard(_, steps) => within("steps of regard", *steps, -3..=3),
        Effect::Delay(leagues) => within("a delay", *leagues, 1..=20),
        _ if falls_on_a_crowd(effect) => {
            let crowds = effect.with_nested().into_iter().filter(|inner| falls_on_a_crowd(inner)).count();
            need(crowds == 1, "has a crowd within a crowd: one On or Linger inside another")
        }
        _ => Ok(()),
    })
}

fn falls_on_a_crowd(effect: &Effect) -> bool {
    matches!(effect, Effect::On(crowd, _) if *crowd != Crowd::User) || matches!(effect, Effect::Linger(_))
}

/// For effects that never fall in a battle.
pub fn road_effects(own: &[Effect]) -> CheckResult {
    use Effect::*;
    let needs_a_battle = |effect: &&Effect| {
        matches!(effect, Attack(_) | Bleed | Regenerate(_) | PutOut | DrainSp | Sap(_) | Unmake | Dispel)
            || matches!(effect, Approach | Vanish | Rout | Shove(_) | Pull)
            || matches!(effect, Reshape(_) | Wall(_) | Linger(_) | Summon(..))
    };
    match all_of(own).find(needs_a_battle) {
        Some(effect) => Err(format!("has {} outside battle, where it does nothing", <&str>::from(effect))),
        None => effects(own),
    }
}
