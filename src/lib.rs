//! Thirteen Moons: a solo hex-map adventure of weather, monsters, trade and rune magic.
//!
//! [`run`] is the whole program. To drive the rules from code, start a [`Game`].

#![cfg_attr(not(feature = "window"), expect(dead_code, reason = "much of the view is read only by the window"))]

mod bot;
mod cli;
mod content;
mod rules;
#[cfg(feature = "window")]
mod scene;
mod storage;
#[cfg(feature = "window")]
mod ui;
#[cfg(feature = "window")]
mod window;

pub use cli::run;
pub use content::{Content, FileError};
pub use rules::{Action, Event, Game, Refusal, Setup, View};
