//! Small parts that every screen uses.

mod cards;
mod choice;
mod keys;
mod pickers;
mod writing;

pub use self::{cards::*, choice::*, keys::*, pickers::*, writing::*};
