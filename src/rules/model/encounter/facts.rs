//! The facts of what a party meets.

use super::band::{Band, BandSource};
use crate::{
    content::{AbilityId, CreatureId, Likelihood, MeetingId, Rations, Watch},
    rules::model::{common::Uid, fact::facts},
};

facts! {
    Fact::Encounter(EncounterFact) {
        EncounterRolled { watch: Watch, likelihood: Likelihood, face: u8, met: bool },
        Met { creatures: Vec<CreatureId> },
        /// The journey waits on a decision.
        Stopped,
        BandPassed { band: Band },
        PassersLeft,
        Confronted { band: Band },
        SlippedPast { band: String },
        TalkedPast { line: String, food: Rations },
        AmbushSpoiled,
        GotAway { band: String },
        /// It has been got past or, with `beaten`, beaten in earnest.
        BandGone { source: BandSource, beaten: bool },
        PowerLent { to: Uid, ability: AbilityId },
        PreyEscaped { ability: AbilityId },
        TracesFound { meeting: MeetingId },
        TracksLedNowhere { region: Uid },
    }
}
