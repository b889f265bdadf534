//! The 3D diorama.

mod landmarks;
mod miniatures;
mod paint;
mod parts;
mod portrait;
mod shape;

pub use landmarks::landmark;
pub use miniatures::{Figure, miniature};
pub use paint::Paint;
pub use portrait::{picture_of_place, portrait};
pub use shape::{Facet, Shape, circle, scatter};
