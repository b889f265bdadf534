//! Typed tables, read from RON and checked once.

mod ability;
mod attribute;
mod checks;
mod creature;
mod dice;
mod effect;
mod fingerprint;
mod formula;
mod gear;
mod group;
mod id;
mod land;
mod load;
mod numbers;
mod people;
mod quantity;
mod recipe;
mod season;
mod spell;
mod table;
mod text;
mod wording;

pub use ability::*;
pub use attribute::*;
pub use checks::{MAX_FIGURES_A_SIDE, MAX_HEROES};
pub use creature::*;
pub use dice::*;
pub use effect::*;
pub use fingerprint::Fingerprint;
pub use formula::*;
pub use gear::*;
pub use group::*;
pub use id::*;
pub use land::*;
pub use load::Content;
pub use numbers::*;
pub use people::*;
pub use quantity::*;
pub use recipe::*;
pub use season::*;
pub use spell::*;
pub use table::Table;
pub use text::*;
#[cfg(feature = "window")]
pub use wording::effects_words;
