//! Contracts: work that arises from the state of the realm, for whoever will do it.

mod deeds;
mod needs;
mod posting;
mod settling;
mod taking;

pub use self::taking::{check_undertaking, contracts_on_offer, pay_for};
use bevy::prelude::App;

use crate::rules::model::contracts::Contracts;

pub fn plugin(app: &mut App) {
    app.init_resource::<Contracts>().add_plugins((posting::plugin, taking::plugin, deeds::plugin, settling::plugin));
}
