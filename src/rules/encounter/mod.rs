//! Encounters: rolling on the three tables, and what a party does about what it meets.

mod confront;
mod odds;
mod omens;
mod passing;
mod response;
mod roll;

#[cfg(test)]
pub use self::{
    confront::{confront, disposition_of},
    odds::face_chance,
};
pub use self::{
    odds::{danger_of, meeting_chance, meetings_on},
    omens::{Menace, Omens, omens},
    passing::engage_test,
    response::{encounter_battle, response_test},
    roll::roll_members,
};
use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((roll::plugin, confront::plugin, response::plugin, passing::plugin));
}
