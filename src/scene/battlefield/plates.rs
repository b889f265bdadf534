//! One arena: a raised plate of ground, dressed as its kind and features say.

use bevy::prelude::*;

use super::{
    field::{APOTHEM, ArenaLayout, reach, rim},
    setting::{ArenaDressing, DioramaBuilder, PropLimits},
    surroundings::GROUND,
};
use crate::scene::{Paint, Shape, lifted, parts::strewn};

/// Facets along each edge of the floor.
const CUTS: u32 = 3;

/// The floor is at a height of 0.
pub fn build_plate(
    builder: &mut DioramaBuilder,
    field: &ArenaLayout,
    centre: Vec2,
    dressings: &[&ArenaDressing],
    way_out: Option<Vec2>,
) {
    if let Some(floor) = dressings.iter().rev().find_map(|dressing| dressing.floor.as_ref()) {
        // Only a dusting, so that the kinds can still be told apart.
        builder.dyes.set("ground", builder.snowed(builder.dyes.paint(floor), 0.17));
    }
    let pool = dressings.iter().find_map(|dressing| dressing.pool.as_ref()).map(|dye| builder.dyes.paint(dye));
    lay_floor(builder, centre, pool);
    for (layer, dressing) in dressings.iter().enumerate() {
        line_rim(builder, field, centre, dressing, layer, way_out);
        if pool.is_none() || dressing.pool.is_some() {
            strew_litter(builder, centre, dressing);
        }
    }
    let gloom = dressings.iter().map(|dressing| dressing.gloom).fold(0.0, f32::max);
    let tint = builder.dyes.named("gloom").rgb;
    let dimmed = |paint: Paint| Paint { rgb: paint.rgb * tint + tint * 0.04, ..paint };
    builder.solid.repaint(|facet| facet.paint.mixed(dimmed(facet.paint), gloom * (1.0 - facet.paint.glow)));
}

fn lay_floor(builder: &mut DioramaBuilder, centre: Vec2, pool: Option<Paint>) {
    let ground = builder.dyes.named("ground");
    let kerb = ground.mixed(builder.dyes.named("kerb"), 0.55).glowing(0.25);
    let wet = |depth: f32| pool.map_or(ground.shaded(1.12 - 0.12 * depth), |water| water.shaded(depth));
    // Each band's outer edge as a share of the radius, its height there, how far it wanders, and its colour.
    let bands = [
        (0.27, 0.0, 0.14, wet(0.72)),
        (0.53, 0.0, 0.16, wet(0.85)),
        (0.76, 0.0, 0.12, wet(1.05)),
        (0.84, 0.0, 0.07, wet(1.6)),
        (0.955, 0.0, 0.0, ground.shaded(0.86)),
        (0.99, 0.0, 0.0, kerb),
        (1.015, GROUND - 0.05, 0.0, builder.dyes.named("earth").shaded(0.6)),
    ];
    let mut inner = vec![lifted(centre, 0.0); 6 * CUTS as usize];
    for (share, height, wander, paint) in bands {
        let mut corner = |cut| {
            let astray = Vec2::new(builder.chance() - 0.5, builder.chance() - 0.5) * 2.0 * wander;
            lifted(centre + rim(cut as f32 / CUTS as f32) * share + astray, height)
        };
        let outer: Vec<_> = (0..6 * CUTS).map(&mut corner).collect();
        for at in 0..outer.len() {
            let next = (at + 1) % outer.len();
            for corners in [[inner[at], outer[at], outer[next]], [inner[at], outer[next], inner[next]]] {
                let mottled = paint.shaded(0.95 + 0.1 * builder.chance());
                face_up(&mut builder.solid, corners, mottled);
            }
        }
        inner = outer;
    }
}

/// Wandering corners can turn a sliver over, which would leave a hole.
fn face_up(shape: &mut Shape, [a, b, c]: [Vec3; 3], paint: Paint) {
    shape.triangle(if (b - a).cross(c - a).y >= 0.0 { [a, b, c] } else { [a, c, b] }, paint);
}

fn line_rim(
    builder: &mut DioramaBuilder,
    field: &ArenaLayout,
    centre: Vec2,
    dressing: &ArenaDressing,
    layer: usize,
    way_out: Option<Vec2>,
) {
    for (sort, (prop, count)) in dressing.rim.iter().enumerate() {
        // Sorts are out of step with one another, so that they interleave.
        let phase = (0.5 + 0.37 * (sort + 2 * layer) as f32).fract();
        for n in 0..*count {
            let turn = 1.25 + 3.5 * (n as f32 + phase) / *count as f32;
            let offset = rim(turn);
            if way_out.is_some_and(|way| offset.normalize().dot(way) > 0.93) {
                continue;
            }
            let along = rim(turn + 0.01) - rim(turn);
            let yaw = -along.to_angle().to_degrees() + 24.0 * (builder.chance() - 0.5);
            // A prop stands outside the plate where it can, and astride the seam where another plate adjoins.
            let (out, level, depth) =
                if field.beyond(centre + offset * 1.25) > 0.3 { (1.1, GROUND, 1.3) } else { (0.98, 0.0, 0.6) };
            let spot = centre + offset * (out + 0.04 * builder.chance());
            let room = |half_width| PropLimits {
                height: field.headroom(spot, half_width, 0.3).clamp(0.5, 3.0) - level,
                depth,
            };
            // It is enlarged by as much as it is sunk.
            builder.plant(&(prop.0.clone(), prop.1 - level), lifted(spot, level), yaw, room);
        }
    }
}

fn strew_litter(builder: &mut DioramaBuilder, centre: Vec2, dressing: &ArenaDressing) {
    for (prop, count) in &dressing.litter {
        let seed = (builder.chance() * 1e6) as u32;
        for n in 0..*count {
            let offset = strewn(seed, n, *count, 0.0, Vec3::ZERO, Vec3::new(2.1, 0.0, 2.3)).translation.xz();
            let offset = offset + Vec2::new(builder.chance() - 0.5, builder.chance() - 0.5) * 0.5;
            let offset = offset * ((APOTHEM - 0.2 - 0.35 * prop.1.min(1.2)) / reach(offset)).min(1.0);
            let yaw = (builder.chance() - 0.5) * 60.0;
            builder.plant(prop, lifted(centre + offset, 0.0), yaw, |_| PropLimits::under(0.22));
        }
    }
}

/// A glowing border for an arena at the origin.
pub fn highlight(paint: Paint) -> Shape {
    let mut shape = Shape::default();
    for side in 0..6 {
        let corner = |step: u32, share: f32, height| lifted(rim((side + step) as f32) * share, height);
        shape.polygon(
            &[corner(0, 0.91, 0.02), corner(0, 1.0, 0.03), corner(1, 1.0, 0.03), corner(1, 0.91, 0.02)],
            paint,
        );
    }
    shape
}

/// Red rings inside an arena's rim, so that it differs by more than colour.
pub fn shading() -> Shape {
    const RINGS: u8 = 13;
    let mut shape = Shape::default();
    for (ring, side) in (RINGS - 4..RINGS).flat_map(|ring| (0..6u8).map(move |side| (ring, side))) {
        let corner =
            |step: u8, out: u8| lifted(rim(f32::from(side + step)) * f32::from(ring + out) / f32::from(RINGS), -0.06);
        let paint = crate::scene::marks::wash(0xe02818, if ring % 2 == 0 { 0.8 } else { 0.15 });
        shape.polygon(&[corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)], paint);
    }
    shape
}
