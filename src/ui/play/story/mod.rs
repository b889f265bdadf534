//! Stories and delves.

pub mod delve;
pub mod history;
pub mod page;
