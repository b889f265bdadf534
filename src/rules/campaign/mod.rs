//! What a game is played for: goals, treasure sites, the saga's trail and Chaos.

mod chaos;
mod errand;
mod goal;
mod saga;
mod score;
mod scouting;
mod site_action;
mod stocking;
mod treasure;

pub use self::{
    chaos::{chaos_plan, loose_chaos},
    goal::{check_retirement, draw_up_goals, take_up_the_quest},
    saga::{lay_the_trail, next_lead, next_stop, take_up_the_trail},
    score::{goals_are_met, progress},
    scouting::scout_test,
    site_action::{check_site_action, site_action_battle},
    stocking::{bury_the_hoards, stock_sites},
    treasure::{check_loot, guardian_battle},
};
use bevy::prelude::App;

use crate::rules::model::campaign::Chaos;

pub fn plugin(app: &mut App) {
    app.init_resource::<Chaos>();
    app.add_plugins((
        goal::plugin,
        treasure::plugin,
        scouting::plugin,
        saga::plugin,
        chaos::plugin,
        errand::plugin,
        site_action::plugin,
    ));
}
