//! Pictures and timings of the window.

pub mod bench;
pub mod picture;
pub mod shot;
pub mod tale;
