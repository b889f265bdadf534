//! The data of news, and of what each party has seen of those who move.

mod facts;
mod tidings;

pub use self::{
    facts::{BandSighted, DeedCameBack, Happened, NewsFact, RivalSighted, SpoorFound, TidingHeard},
    tidings::{Exploits, Happening, LastSeen, LookAbout, Movements, PartySeen, Spoor, Tiding, Tidings},
};
