//! What surrounds a game: the title, set-up, saves, settings, the hall and notices.

pub mod game_menu;
pub mod hall;
pub mod lessons;
pub mod mods;
pub mod notice;
pub mod replays;
pub mod saves;
pub mod settings;
pub mod setup;
pub mod title;
