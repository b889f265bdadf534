//! Tests of the real binary. They share one test program, since each would link Bevy again.

mod data;
mod files;
mod flags;
mod layout;
mod lookups;
mod modding;
mod program;
mod regression;
mod released;
mod simulate;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
