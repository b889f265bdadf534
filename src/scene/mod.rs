//! The 3D diorama.

mod material;
mod paint;
mod shape;

use bevy::prelude::*;
pub use material::{Diorama, Materials};
pub use paint::Paint;
pub use shape::{Facet, Shape, circle, scatter};

pub fn plugin(app: &mut App) {
    app.add_plugins(material::plugin);
}
