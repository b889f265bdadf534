//! Plain data: the components, steps and facts of each topic. Any topic can queue another's step or record its fact.

pub mod battle;
pub mod campaign;
pub mod common;
pub mod contracts;
pub mod encounter;
pub mod fact;
pub mod figure;
pub mod magic;
pub mod news;
pub mod party;
pub mod realm;
pub mod rivals;
pub mod roaming;
pub mod social;
pub mod step;
pub mod story;
pub mod travel;
