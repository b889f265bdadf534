//! A party's day: walking, looking about, searching, hunting, resting and making camp.

mod arrival;
mod camp;
mod delay;
mod hunt;
mod morning;
mod pace;
mod rest;
mod route;
mod search;
mod sojourn;
mod visions;
mod walk;

pub use self::{
    arrival::arrival,
    camp::is_harmful,
    delay::is_laid_up,
    hunt::hunt_test,
    pace::{Leg, TravelPace, check_leagues, check_walk, leagues_today},
    rest::check_rest,
    route::{Route, first_step, plan_route},
    search::search_test,
    sojourn::{check_pastime, is_abed, is_boarded},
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
        delay::plugin,
        rest::plugin,
        sojourn::plugin,
        visions::plugin,
    ));
}
