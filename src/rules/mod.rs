//! The rules, as ECS systems in a world of their own. Actions go in; events and a view come out.

mod action;
mod agenda;
mod atlas;
mod audit;
mod awesome;
mod battle;
mod budget;
mod calendar;
mod camp;
mod chaos;
mod chronicle;
mod curse;
mod dice;
mod encounter;
mod event;
mod figure;
mod game;
mod goal;
mod hunt;
mod lab;
mod magic;
mod matchup;
mod party;
mod prose;
pub mod realm;
mod refusal;
mod rehearsal;
mod roster;
mod route;
mod saga;
mod search;
mod setup;
mod snapshot;
mod social;
mod tableau;
#[cfg(test)]
mod tests;
mod totals;
mod traits;
mod travel;
mod treasure;
mod trial;
mod venture;
mod view;
mod weather;
mod wounds;

#[cfg(any(test, feature = "window"))]
pub use self::atlas::*;
pub use self::{
    action::*, agenda::*, awesome::*, battle::*, budget::*, calendar::*, camp::*, chaos::*, chronicle::*, curse::*,
    dice::*, encounter::*, event::*, figure::*, game::*, goal::*, hunt::*, lab::*, magic::*, matchup::*, party::*,
    prose::*, realm::*, refusal::*, rehearsal::*, roster::*, route::*, saga::*, search::*, setup::*, snapshot::*,
    social::*, tableau::*, totals::*, traits::*, travel::*, treasure::*, trial::*, venture::*, view::*, weather::*,
    wounds::*,
};

/// What nearly every rules file needs.
mod prelude {
    pub use bevy::prelude::{
        App, Bundle, Component, Deref, Entity, EntityWorldMut, In, IntoScheduleConfigs, IntoSystem, Mut, Query, Res,
        ResMut, Resource, Schedule, World, default,
    };
    pub use hexx::Hex;
    pub use serde::{Deserialize, Serialize};

    pub use super::*;
    pub use crate::content::*;
}

/// Raised whenever the same actions would no longer give the same game, so that old replays are not re-run.
pub const RULES_VERSION: u32 = 1;

fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((roster::plugin, agenda::plugin, event::plugin, trial::plugin, awesome::plugin, party::plugin));
    app.add_plugins((realm::plugin, calendar::plugin, weather::plugin, travel::plugin, camp::plugin, search::plugin));
    app.add_plugins((encounter::plugin, battle::plugin, magic::plugin, social::plugin, treasure::plugin, goal::plugin));
    app.add_plugins((hunt::plugin, prose::plugin, saga::plugin, chaos::plugin, venture::plugin));
}
