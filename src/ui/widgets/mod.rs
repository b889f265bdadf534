//! Small parts that every screen uses.

mod cards;
mod choice;
mod pages;
mod pickers;
mod writing;

pub use self::{cards::*, choice::*, pages::*, pickers::*, writing::*};
