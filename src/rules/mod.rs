//! The rules, as ECS systems in a world of their own. Actions go in; events and a view come out.
//!
//! Each folder is a topic, and imports only from those beneath it in `docs/architecture.md`.

pub mod analysis;
pub mod battle;
pub mod campaign;
pub mod contracts;
pub mod encounter;
pub mod engine;
pub mod figure;
pub mod game;
pub mod magic;
pub mod missions;
pub mod model;
pub mod narration;
pub mod news;
pub mod party;
pub mod realm;
pub mod rivals;
pub mod roaming;
pub mod social;
pub mod story;
#[cfg(test)]
mod tests;
pub mod travel;
pub mod view;
