//! What stands on the land: plants, farms, peaks and the cracks of blight.

pub mod blight;
pub mod farms;
pub mod flora;
pub mod peaks;
