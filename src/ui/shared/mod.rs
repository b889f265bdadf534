//! Pictures of the game's things that several screens draw: figures, items, dice and the map.

pub mod action_choice;
pub mod chart;
pub mod codex_links;
pub mod dice;
pub mod figure;
pub mod hero_tile;
pub mod item;
pub mod mission;
pub mod moon;
pub mod omens;
pub mod pages;
pub mod portrait;
pub mod signs;
pub mod stat_block;
pub mod units;
pub mod viewport;
