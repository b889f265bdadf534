//! Plain data: the components, steps and facts of each topic. Any topic can queue another's step or record its fact.

pub mod battle;
pub mod campaign;
pub mod common;
pub mod encounter;
pub mod fact;
pub mod figure;
pub mod magic;
pub mod party;
pub mod realm;
pub mod social;
pub mod step;
pub mod travel;
