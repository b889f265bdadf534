pub mod content;
pub mod rules;
#[cfg(feature = "window")]
pub mod scene;
