//! Encounters: rolling on the three tables, and what a party does about what it meets.

mod confront;
mod odds;
mod omens;
mod passing;
mod response;
mod roll;

pub use self::{
    confront::{confront, disposition_of},
    odds::{danger_of, meeting_chance, meetings_on},
    omens::{Menace, Omens, omens},
    passing::engage_test,
    response::{encounter_battle, response_test},
    roll::roll_members,
};
#[cfg(test)]
pub use self::{odds::face_chance, roll::name_of_squad};
use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((roll::plugin, confront::plugin, response::plugin, passing::plugin));
}
