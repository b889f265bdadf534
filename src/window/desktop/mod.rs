//! The window on the desktop: opening it, its icon and size, sleeping and closing.

pub mod exit;
pub mod icon;
pub mod launch;
pub mod sizing;
pub mod sleep;
