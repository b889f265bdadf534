//! The words of what a party meets.

use super::{Narrator, say};
use crate::{
    content::{Likelihood, Watch, capitalised},
    rules::model::{
        common::{Tone, Words},
        encounter::EncounterFact,
    },
};

pub(super) fn words(names: &Narrator, fact: &EncounterFact) -> Option<Words> {
    Some(match fact {
        EncounterFact::EncounterRolled { watch, likelihood, met, .. } => table_roll(*watch, *likelihood, *met),
        EncounterFact::BandPassed { band } => Words::new(Tone::Plain, &band.line),
        EncounterFact::Confronted { band } => {
            Words::new(Tone::Plain, format!("{} {}!", band.line, capitalised(&band.name)).trim_start())
        }
        EncounterFact::SlippedPast { band } => say!(Good, "The party slips past {band}."),
        EncounterFact::TalkedPast { line, food } if food.0 > 0 => say!(Good, "{line} It has cost {food}."),
        EncounterFact::TalkedPast { line, .. } => say!(Good, "{line}"),
        EncounterFact::AmbushSpoiled => {
            say!(Bad, "The ambush is seen, and the party is caught on the wrong side of its quarry.")
        }
        EncounterFact::GotAway { band } => say!(Plain, "The party gets away from {band}."),
        EncounterFact::PowerLent { to, ability } => {
            say!(Good, "It lends {} its {}.", names.name(to), names.ability(ability))
        }
        EncounterFact::PreyEscaped { ability } => {
            say!(Plain, "It uses {}, and looks back from where nobody can follow.", names.ability(ability))
        }
        EncounterFact::TracesFound { meeting } => {
            say!(Detail, "Only traces of {}.", names.content.meetings[*meeting].name)
        }
        EncounterFact::TracksLedNowhere { region } => {
            say!(Plain, "Old tracks cross {}, and lead to nothing new.", names.region(region))
        }
        EncounterFact::Met { .. }
        | EncounterFact::Stopped
        | EncounterFact::PassersLeft
        | EncounterFact::BandGone { .. } => return None,
    })
}

fn table_roll(watch: Watch, likelihood: Likelihood, met: bool) -> Words {
    let table = match watch {
        Watch::Sunset => "Sunset",
        Watch::Sunrise(_) => "Sunrise",
        Watch::Traveling(_) => "Traveling",
    };
    let weather = if likelihood == Likelihood::Ordinary { String::new() } else { format!(", {likelihood}") };
    let (low, high, result) = (*watch.faces().start(), *watch.faces().end(), if met { "a meeting" } else { "nothing" });
    say!(Detail, "{table} table ({low}–{high}{weather}): {result}.")
}
