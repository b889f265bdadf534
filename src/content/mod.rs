//! Typed tables, read from RON and checked once.

mod id;
mod land;
mod table;

pub use id::*;
pub use land::*;
pub use table::Table;
