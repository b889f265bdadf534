//! A party: its members, what it carries, and its dead.

mod advancement;
mod baggage;
mod death;
mod effects;
mod experience;
mod hirelings;
mod recruits;
mod survey;

pub use self::{
    advancement::{calling_of, check_advance},
    baggage::{capacity, carried_by_mounts, check_handle, is_mounted, load, load_of, possessions, renown},
    death::{check_burial, check_whole_day, graves, name_on},
    hirelings::{check_room, most_hirelings},
    recruits::{Founder, check_recruit, gather_party},
};
#[cfg(test)]
pub use self::{baggage::in_slot, survey::sight};
use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((advancement::plugin, baggage::plugin, death::plugin, hirelings::plugin, recruits::plugin));
    app.add_plugins((survey::plugin, effects::plugin, experience::plugin));
}
