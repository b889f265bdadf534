//! The ground of a chunk: smooth turf, faceted rock, cavern floors, water and parchment, all in one sheet.

use bevy::prelude::*;

use super::{
    caves,
    layout::{from_axial, ramp, square},
    mesh::{LandMesh, SNOWLESS, Vertex},
    relief::{Relief, ReliefSample},
};
use crate::scene::{Paint, lifted, scatter};

/// The six neighbours of a knot of the lattice.
const AROUND: [IVec2; 6] = [IVec2::X, IVec2::Y, IVec2::new(-1, 1), IVec2::NEG_X, IVec2::NEG_Y, IVec2::new(1, -1)];

/// The ground from the centre of the hex at `first` to the centre of the one `hexes` further on both axes.
/// Dry land comes first, apart from all that has water or parchment, as its shader is much cheaper.
pub fn build(relief: &Relief, first: IVec2, hexes: i32) -> [LandMesh; 2] {
    let (origin, side) = (first * relief.steps(), hexes * relief.steps());
    let lattice = |from: i32, to: i32| square(IVec2::splat(from), IVec2::splat(to));
    let samples: Vec<_> = lattice(-1, side + 1).map(|knot| relief.sample(relief.knot_spot(origin + knot))).collect();
    let sample = |knot: IVec2| samples[((knot.y + 1) * (side + 3) + knot.x + 1) as usize];

    let [mut dry, mut mixed] = [LandMesh::default(), LandMesh::default()];
    if samples.iter().all(|sample| sample.depth > 0.999) {
        flood(&mut mixed, first.as_vec2(), (first + hexes).as_vec2());
        return [dry, mixed];
    }
    let vertices: Vec<_> = lattice(0, side)
        .map(|knot| {
            let rises = AROUND.map(|step| sample(knot + step).height - sample(knot).height);
            vertex(relief, relief.knot_spot(origin + knot), sample(knot), rises)
        })
        .collect();
    for &vertex in &vertices {
        dry.push(vertex);
        mixed.push(vertex);
    }

    let index = |knot: IVec2| (knot.y * (side + 1) + knot.x) as u32;
    for knot in lattice(0, side - 1) {
        for steps in [[IVec2::ZERO, IVec2::Y, IVec2::X], [IVec2::X, IVec2::Y, IVec2::ONE]] {
            let knots = steps.map(|step| knot + step);
            let samples = knots.map(sample);
            let is_dry = samples.iter().all(|sample| sample.depth <= 0.0 && sample.unseen <= 0.5);
            let mesh = if is_dry { &mut dry } else { &mut mixed };
            if samples.iter().all(|sample| sample.rock.max(sample.cavern).max(sample.blight) > 0.45) {
                let key = origin + knots.into_iter().sum::<IVec2>();
                let grain = scatter(key.x as u32, key.y as u32);
                mesh.triangle(facet(knots.map(|knot| vertices[index(knot) as usize]), grain));
            } else {
                mesh.join(knots.map(index));
            }
        }
    }
    [dry, mixed]
}

/// Open sea around the square of axial coordinates from `low` to `high`.
pub fn ocean(low: f32, high: f32) -> LandMesh {
    const FAR: f32 = 600.0;
    let mut mesh = LandMesh::default();
    // Lapping a little way in hides the cracks where one long edge meets many short ones.
    let (low, high) = (low + 0.05, high - 0.05);
    flood(&mut mesh, Vec2::splat(-FAR), Vec2::new(FAR, low));
    flood(&mut mesh, Vec2::new(-FAR, high), Vec2::splat(FAR));
    flood(&mut mesh, Vec2::new(-FAR, low - 0.1), Vec2::new(low, high + 0.1));
    flood(&mut mesh, Vec2::new(high, low - 0.1), Vec2::new(FAR, high + 0.1));
    mesh
}

fn flood(mesh: &mut LandMesh, low: Vec2, high: Vec2) {
    let (low, high) = (low - 0.01, high + 0.01);
    let water = |x, y| Vertex {
        position: lifted(from_axial(Vec2::new(x, y)), 0.0),
        normal: Vec3::Y,
        footing: Vec2::X,
        ..default()
    };
    mesh.strip([low.y, high.y].map(|y| [water(low.x, y), water(high.x, y)]));
}

/// Rock is cut flat, and each face takes the snow as a whole.
fn facet(corners: [Vertex; 3], grain: f32) -> [Vertex; 3] {
    let [a, b, c] = corners.map(|corner| corner.position);
    let normal = (b - a).cross(c - a).normalize();
    let mean = |part: fn(&Vertex) -> Vec4| corners.iter().map(part).sum::<Vec4>() / 3.0;
    let (colour, season) = (mean(|corner| corner.colour), mean(|corner| corner.season));
    let shed = if normal.y < 0.66 + 0.2 * grain { 3.0 } else { 0.25 * grain };
    corners.map(|corner| Vertex {
        normal: normal * corner.normal.length(),
        season: season.with_z(season.z - shed).with_w(corner.season.w),
        colour: (colour.lerp(corner.colour, 0.3).xyz() * (0.88 + 0.24 * grain)).extend(colour.w),
        ..corner
    })
}

/// A fixed colour, plus a share of the season's turf.
#[derive(Clone, Copy)]
struct Soil {
    paint: Paint,
    turf: f32,
}

impl Soil {
    fn bare(paint: Paint) -> Self {
        Self { paint, turf: 0.0 }
    }

    fn under(self, other: Self, share: f32) -> Self {
        Self { paint: self.paint.mixed(other.paint, share), turf: self.turf.lerp(other.turf, share) }
    }
}

fn vertex(relief: &Relief, spot: Vec2, sample: ReliefSample, rises: [f32; 6]) -> Vertex {
    let step = relief.knot_spot(IVec2::X).x;
    let slope: Vec2 =
        AROUND.iter().zip(rises).map(|(&way, rise)| relief.knot_spot(way) * rise / (3.0 * step * step)).sum();
    // The lowlands are gentle, so their light is given more slope than they have.
    let normal = lifted(-slope * (1.0 + 0.9 * (1.0 - sample.rock)), 1.0).normalize();
    let hollow = rises.iter().sum::<f32>() / (6.0 * step * step);
    let shade = (1.0 - hollow * 0.24).clamp(0.76, 1.1) * (1.0 - 0.16 * sample.woods) * (1.0 - 0.3 * sample.walled);

    let (patch, speckle) = (relief.noise(spot, 0.17), relief.noise(spot, 0.9));
    let meadow = ramp(-0.6, 0.8, patch + 0.3 * speckle + (sample.height - 0.3) * 1.2 - sample.riverside * 0.7);
    let soil = soil(relief, spot, sample, slope.length(), speckle);
    let warmth = ramp(0.3, 0.6, sample.cavern).max(ramp(0.4, 0.9, sample.blight));
    let chill =
        sample.height + 0.2 * patch + 0.1 * speckle - 1.15 * sample.woods * (0.8 + speckle) - 0.5 * sample.trodden
            + SNOWLESS * warmth;
    let paper = 1.0 + 0.07 * relief.noise(spot, 0.23) + 0.045 * speckle + 0.025 * relief.noise(spot, 2.3);
    Vertex {
        position: lifted(spot, sample.height),
        normal: normal * shade,
        footing: Vec2::new(sample.depth, sample.unseen),
        season: Vec4::new(meadow * (1.0 - sample.woods), soil.turf, chill, paper),
        colour: soil.paint.shaded(1.0 - 0.6 * sample.walled).vertex_colour().into(),
    }
}

fn soil(relief: &Relief, spot: Vec2, sample: ReliefSample, steepness: f32, speckle: f32) -> Soil {
    let mut soil = Soil { paint: Paint::hex(0x000000), turf: 1.0 + 0.06 * speckle };
    soil = soil.under(Soil { paint: Paint::hex(0x1e2412), turf: 0.42 }, sample.woods);
    soil = soil.under(Soil::bare(Paint::hex(0xb59c6c)), sample.trodden * 0.6);
    soil = soil.under(Soil::bare(Paint::hex(0xe0cd98)), ramp(-0.2, -0.09, sample.depth + 0.04 * speckle));
    if sample.rock > 0.0 {
        let strata = ramp(-0.7, 0.7, relief.noise(spot, 0.31) + 0.5 * (sample.height * 7.0).sin());
        let stone = Paint::hex(0x767a86).mixed(Paint::hex(0x928e88), strata);
        let alp = Soil { paint: Paint::hex(0x303c3c), turf: 0.5 };
        let bareness = ramp(0.78, 0.98, steepness * 0.65 + sample.height * 0.7 + 0.2 * speckle);
        soil = soil.under(alp.under(Soil::bare(stone), bareness), sample.rock);
    }
    if sample.blight > 0.0 {
        let ash = Paint::hex(0x372c40).mixed(Paint::hex(0x5c4660), ramp(-0.6, 0.8, speckle));
        soil = soil.under(Soil::bare(ash), ramp(0.05, 0.5, sample.blight));
    }
    if sample.cavern > 0.0 {
        soil = soil.under(Soil::bare(caves::floor(relief, spot)), ramp(0.25, 0.55, sample.cavern));
    }
    soil
}
