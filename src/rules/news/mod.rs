//! How a party learns of what moves: by sight, by tracks, and by news that travels.

mod hearsay;
mod sighting;

pub use self::{
    hearsay::hear_everything,
    sighting::{exploits_of, is_within},
};
use bevy::prelude::App;

use crate::rules::model::news::Tidings;

pub fn plugin(app: &mut App) {
    app.init_resource::<Tidings>().add_plugins((sighting::plugin, hearsay::plugin));
}
