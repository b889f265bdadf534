//! A whole fight in one sentence.

use super::Narrator;
use crate::{
    content::{counted, listed},
    rules::{
        engine::party_name,
        figure::{battle, counted_by_kind, fighter, side_of},
        model::{
            battle::{BattleRole, Cause, FighterState, Outcome, Round, Side},
            common::{Tone, Words},
            encounter::BandSource,
        },
    },
};

/// Who was fought, how it ended, how long it took and what it cost.
pub(super) fn summary(names: &Narrator, outcome: Outcome, Round(rounds): Round) -> Words {
    let (foes, wounds) = (foes(names), battle(names.world).party_wounds);
    let time = if rounds == 1 { "one round".to_owned() } else { counted(rounds, "round") };
    let (tone, ending) = match outcome {
        Outcome::Victory => (Tone::Good, format!("beats {foes} in {time}")),
        Outcome::Fled => (Tone::Plain, format!("gets away from {foes} after {time}")),
        Outcome::Beaten | Outcome::Routed => (Tone::Bad, format!("is beaten by {foes} in {time}")),
        Outcome::Parted => (Tone::Plain, format!("fights {foes} to a standstill in {time}")),
    };
    let cost = match wounds {
        0 => "without a wound".to_owned(),
        1 => "at the cost of one wound".to_owned(),
        _ => format!("at the cost of {}", counted(wounds, "wound")),
    };
    let is_down = |who: &_| matches!(fighter(names.world, *who).state, FighterState::Out(_));
    let fallen = listed(side_of(names.world, Side::Party).filter(is_down).map(|who| names.name(&who)));
    let losses = if fallen.is_empty() { fallen } else { format!("; {fallen} went down") };
    Words::new(tone, format!("The party {ending}, {cost}{losses}."))
}

/// Natives go by their group's name, as a roll call would swamp the sentence.
fn foes(names: &Narrator) -> String {
    let is_whole = |who: &_| !matches!(fighter(names.world, *who).role, BattleRole::Limb(_));
    let foes = Vec::from_iter(side_of(names.world, Side::Foes).filter(is_whole));
    match (battle(names.world).cause, &foes[..]) {
        (Cause::Met(_, Some(group)) | Cause::Quarrel(group) | Cause::Feud { foe: group, .. }, _) => names.group(&group),
        (Cause::Rivals(party), _) => party_name(names.world, party),
        (Cause::Met(BandSource::Grave(_), _), [ghost]) => names.name(ghost).to_owned(),
        _ => counted_by_kind(names.world, &foes),
    }
}
