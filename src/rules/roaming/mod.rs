//! The realm on the move: bands, their raids and feuds, and what is left lying about.

mod marching;
mod meeting;
mod mischief;
mod remains;

pub use self::{
    marching::{dwellings_around, members_of_band, overland},
    mischief::{muster_monsters, stock_of, wilds_around},
};
use bevy::prelude::App;

use crate::rules::model::roaming::{Leavings, Roamers, Troubles};

pub fn plugin(app: &mut App) {
    app.init_resource::<Roamers>().init_resource::<Troubles>().init_resource::<Leavings>();
    app.add_plugins((marching::plugin, mischief::plugin, meeting::plugin, remains::plugin));
}
