//! An ink line around a figure, which parts it from its neighbours in a crowd.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::scene::{Facet, Shape, parts::PALETTE};

const WIDTH: f32 = 0.015;
/// Smaller facets, such as those of a nose or a buckle, would only be smudged by a line.
const LEAST_AREA: f32 = 0.0006;

/// Adds a slightly larger skin, turned inside out, of which only the edge shows behind the shape.
pub fn outlined(mut shape: Shape) -> Shape {
    let key = |corner: Vec3| (corner * 2048.0).round().as_ivec3();
    let mut outwards = HashMap::<_, Vec3>::new();
    for facet in &shape.facets {
        let [a, b, c] = facet.corners;
        for (corner, next, last) in [(a, b, c), (b, c, a), (c, a, b)] {
            *outwards.entry(key(corner)).or_default() += facet.normal() * (next - corner).angle_between(last - corner);
        }
    }
    // The two faces of a sheet cancel out, and leave it without a line.
    let swell = |corner: Vec3| {
        Some(outwards[&key(corner)]).filter(|sum| sum.length() > 0.01).map(|sum| corner + sum.normalize() * WIDTH)
    };
    let ink = PALETTE.named("ink");
    let skin = |facet: &Facet| {
        let [a, b, c] = facet.corners;
        let inked = facet.paint.glow == 0.0 && (b - a).cross(c - a).length() > 2.0 * LEAST_AREA;
        inked.then_some(Facet {
            corners: [swell(a)?, swell(c)?, swell(b)?],
            paint: ink.mixed(facet.paint, 0.1),
            ..*facet
        })
    };
    let skin: Vec<_> = shape.facets.iter().filter_map(skin).collect();
    shape.facets.extend(skin);
    shape
}
