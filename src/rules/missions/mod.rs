//! Missions: a quest's opening and its terror, the purpose of each moon of a saga, and the plots of Chaos.

mod attempts;
mod issuing;
mod terror;

pub use self::{
    attempts::{check_attempt, mission_battle},
    issuing::give_the_first_missions,
    terror::aids_won,
};
use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((attempts::plugin, issuing::plugin, terror::plugin));
}
