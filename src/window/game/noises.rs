//! Which noise goes with which event.

use super::session::Beat;
use crate::{
    content::{Content, CreatureId},
    rules::{
        model::{
            battle::BattleFact,
            common::Event,
            fact::Fact,
            figure::{FigureFact, Template},
            magic::MagicFact,
            party::PartyFact,
            travel::TravelFact,
        },
        view::View,
    },
    scene::{Cry, Impact, Noise, SpellSound},
};

pub fn noise_of(content: &Content, shown: &View, beat: Beat, event: &Event) -> Option<Noise> {
    if beat == Beat::Throw {
        return Some(Noise::Dice);
    }
    match event.fact.as_ref()? {
        Fact::Travel(TravelFact::Walked { .. }) => Some(Noise::Step),
        Fact::Battle(BattleFact::Struck { shot, hit, blow, .. }) => Some(Noise::Blow(match (*shot, *hit) {
            (true, true) => Impact::Arrow,
            (true, false) => Impact::StrayArrow,
            (false, true) => Impact::of(&blow.weapon, blow.heft),
            (false, false) => Impact::Miss,
        })),
        Fact::Battle(BattleFact::BlowShielded { .. }) => Some(Noise::Blow(Impact::Shield)),
        Fact::Battle(BattleFact::Fell { .. }) => Some(Noise::Fall),
        Fact::Battle(BattleFact::SpellLanded { essence, .. })
        | Fact::Magic(MagicFact::CastOnTheRoad { essence, .. }) => Some(Noise::Spell(SpellSound::of(essence.as_ref()))),
        Fact::Battle(BattleFact::PowerUsed { actors, .. }) => {
            match shown.battle.as_ref()?.figure(*actors.first()?)?.template {
                Template::Creature(id) => cry_of(content, &[id]),
                Template::Hero(_) => None,
            }
        }
        Fact::Battle(BattleFact::BattleBegan { foes, .. }) => cry_of(content, foes).or(Some(Noise::Alarm)),
        Fact::Figure(FigureFact::Healed { .. }) => Some(Noise::Heal),
        Fact::Party(PartyFact::ItemGained { .. }) => Some(Noise::Find),
        other => cry_of(content, other.creatures_met()),
    }
}

/// The largest speaks for them all.
fn cry_of(content: &Content, creatures: &[CreatureId]) -> Option<Noise> {
    let id = creatures.iter().copied().max_by_key(|id| content.creatures[*id].size)?;
    let creature = &content.creatures[id];
    let voiced_as = creature.looks_like.unwrap_or(id);
    Some(Noise::Cry(Cry::of(voiced_as.as_ref(), creature.nature, creature.size)))
}
