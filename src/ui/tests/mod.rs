//! Tests that cut across the screens. Each screen's own are beside it.

mod clicks;
mod hue;
mod keys;
mod names;
mod play;
mod screens;
