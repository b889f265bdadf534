//! A party's day: walking, looking about, searching, hunting, resting and making camp.

mod camp;
mod hunt;
mod morning;
mod pace;
mod rest;
mod route;
mod search;
mod visions;
mod walk;

pub use self::{
    camp::is_harmful,
    hunt::hunt_test,
    pace::{Leg, TravelPace, check_leagues, check_walk, leagues_today},
    rest::check_rest,
    route::{Route, first_step, plan_route},
    search::search_test,
    visions::nearest_place,
};
use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        walk::plugin,
        morning::plugin,
        search::plugin,
        hunt::plugin,
        camp::plugin,
        rest::plugin,
        visions::plugin,
    ));
}
