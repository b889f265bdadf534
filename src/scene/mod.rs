//! The 3D diorama.

mod paint;
mod shape;

pub use paint::Paint;
pub use shape::{Facet, Shape, circle, scatter};
