//! Tests that cut across the screens. Each screen's own are beside it.

mod campaign;
mod clicks;
mod errands;
mod hue;
mod keys;
mod living;
mod mods;
mod moments;
mod names;
mod play;
mod screens;
mod staging;
mod stories;
