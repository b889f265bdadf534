//! What every rule is built from: the agenda and its driver, the journal, the dice, and ways to reach entities.

mod agenda;
mod alter;
mod driver;
mod handlers;
mod journal;
mod lookup;
mod parties;
mod uids;

pub use self::{
    agenda::{Agenda, StepStack},
    alter::Alter,
    driver::{act_for, drive, run_now},
    handlers::{AddRule, Handlers},
    journal::{EventLog, Journal},
    lookup::{Lookup, Notes, Tables, noted, noted_list},
    parties::{Acting, ActingParty, AsParty, Parties, PartyDice, WHOLE_PARTY, is_a_rival, party_name, playing},
    uids::{ByUid, Spawn, Spawner, UidIndex},
};
use bevy::prelude::App;

use crate::rules::model::{fact::Fact, step::Step};

pub fn plugin(app: &mut App) {
    app.init_resource::<UidIndex>().init_resource::<Parties>().init_resource::<StepStack>().init_resource::<EventLog>();
    app.init_resource::<Handlers<Step>>().init_resource::<Handlers<Fact>>();
}
