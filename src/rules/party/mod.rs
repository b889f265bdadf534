//! A party: its members, what it carries, and its dead.

mod advancement;
mod baggage;
mod careers;
mod death;
mod effects;
mod experience;
mod fortunes;
mod hirelings;
mod recruits;
mod survey;

pub use self::{
    advancement::{calling_of, check_advance},
    baggage::{
        capacity, carried_by_mounts, check_handle, in_slot, is_mounted, load, load_of, possessions, renown,
        take_from_the_party,
    },
    careers::{career_of, recall_histories, resume_careers, take_the_start},
    death::{check_burial, check_whole_day, graves, name_on},
    hirelings::{check_room, most_hirelings},
    recruits::{Founder, check_recruit, gather_party},
    survey::sight,
};
use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((advancement::plugin, baggage::plugin, death::plugin, hirelings::plugin, recruits::plugin));
    app.add_plugins((survey::plugin, effects::plugin, fortunes::plugin, experience::plugin));
}
