//! The realm: its map, regions and places, and what the party knows of them.

mod blueprint;
mod chart;
mod generate;
mod land;
mod map;
mod notation;

pub use blueprint::*;
pub use chart::*;
pub use generate::generate;
pub use land::*;
pub use map::*;

pub(super) fn plugin(app: &mut bevy::app::App) {
    app.init_resource::<Realm>().init_resource::<Chart>().add_plugins(chart::plugin);
}
