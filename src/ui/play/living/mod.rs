//! The living realm's dialogs: contracts, the race, and meetings with rivals.

pub mod contracts;
pub mod race;
pub mod rival;
