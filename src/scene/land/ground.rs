//! The ground of a chunk: smooth turf, faceted rock, cavern floors, water and parchment, all in one sheet.

use bevy::prelude::*;

use super::{
    caves,
    cells::Cover,
    layout::{from_axial, ramp, square},
    mesh::{LandMesh, SNOWLESS, Vertex},
    relief::{Relief, ReliefSample},
    veins,
};
use crate::scene::{Paint, Quality, lifted, scatter};

/// On Low, high ground casts its shadow this many hexes.
pub const SHADOW_REACH: i32 = 2;

/// The six neighbours of a knot of the lattice.
const AROUND: [IVec2; 6] = [IVec2::X, IVec2::Y, IVec2::new(-1, 1), IVec2::NEG_X, IVec2::NEG_Y, IVec2::new(1, -1)];

/// The ground from the centre of the hex at `first` to the centre of the one `hexes` further on both axes.
/// Dry land comes first, apart from all that has water or parchment, as its shader is much cheaper.
/// What is inlaid in the ground is added to `scenery`.
pub fn build(relief: &Relief, first: IVec2, hexes: i32, quality: Quality, scenery: &mut LandMesh) -> [LandMesh; 2] {
    let (origin, side) = (first * relief.steps(), hexes * relief.steps());
    let lattice = |from: i32, to: i32| square(IVec2::splat(from), IVec2::splat(to));
    let is_high = |hex: IVec2| matches!(relief.cell(hex.into()).cover, Cover::Mountain | Cover::Crag);
    let beside = IVec2::X * SHADOW_REACH;
    let is_shaded = quality == Quality::Low && square(first - beside, first + hexes + beside).any(is_high);
    // A row of knots runs east, as the sun does.
    let (wide, skyline_reach) = (relief.steps() / 2, if is_shaded { SHADOW_REACH * relief.steps() } else { 0 });
    let margin = IVec2::new(skyline_reach.max(wide), wide);
    let samples: Vec<_> = square(-margin, side + margin).map(|knot| relief.sample_knot(origin + knot)).collect();
    let sample = |knot: IVec2| samples[((knot.y + margin.y) * (side + 2 * margin.x + 1) + knot.x + margin.x) as usize];

    let [mut dry, mut mixed] = [LandMesh::default(), LandMesh::default()];
    if samples.iter().all(|sample| sample.depth > 0.999) {
        flood(&mut mixed, first.as_vec2(), (first + hexes).as_vec2());
        return [dry, mixed];
    }
    let vertices: Vec<_> = lattice(0, side)
        .map(|knot| {
            let slope =
                |step: IVec2| (sample(knot + step).height - sample(knot).height) / relief.knot_spot(step).length();
            let skyline = |way: i32| (1..=skyline_reach).map(|steps| slope(IVec2::X * way * steps)).fold(0.0, f32::max);
            let lie = Lie {
                slopes: AROUND.map(slope),
                enclosure: AROUND.map(|step| slope(step * wide)).iter().sum::<f32>() / 6.0,
                skyline: Vec2::new(skyline(1), skyline(-1)),
            };
            vertex(relief, relief.knot_spot(origin + knot), sample(knot), lie)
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
            veins::inlay(relief, samples, knots.map(|knot| vertices[index(knot) as usize]), scenery);
            if samples.iter().all(|sample| sample.rock.max(sample.blight) > 0.45 || (0.2..0.9).contains(&sample.cavern))
            {
                let key = origin + knots.into_iter().sum::<IVec2>();
                let grain = scatter(key.x as u32, key.y as u32);
                mesh.triangle(facet(knots.map(|knot| vertices[index(knot) as usize]), grain, quality));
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

/// Rock is cut flat. A steep face sheds its snow, and on Low each has a grain of its own.
fn facet(corners: [Vertex; 3], grain: f32, quality: Quality) -> [Vertex; 3] {
    let [a, b, c] = corners.map(|corner| corner.position);
    let normal = (b - a).cross(c - a).normalize();
    if quality == Quality::High {
        return corners.map(|corner| {
            let season = corner.season - Vec4::Z * if normal.y < 0.68 { 9.0 } else { 0.0 };
            Vertex { normal: normal * corner.normal.length(), season, ..corner }
        });
    }
    let mean = |part: fn(&Vertex) -> Vec4| corners.iter().map(part).sum::<Vec4>() / 3.0;
    let (colour, season) = (mean(|corner| corner.colour), mean(|corner| corner.season));
    let shed = if normal.y < 0.56 + 0.2 * grain { 4.0 } else { 0.25 * grain };
    corners.map(|corner| Vertex {
        normal: normal * corner.normal.length(),
        season: season.with_z(season.z - shed).with_w(corner.season.w),
        colour: (colour.lerp(corner.colour, 0.5).xyz() * (0.92 + 0.16 * grain)).extend(colour.w),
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

/// How the land lies around a knot.
#[derive(Clone, Copy)]
struct Lie {
    /// Up toward each neighbour.
    slopes: [f32; 6],
    /// The mean slope up to half a hex away; negative on a crest.
    enclosure: f32,
    /// The steepest slopes up to the east and the west.
    skyline: Vec2,
}

fn vertex(relief: &Relief, spot: Vec2, sample: ReliefSample, lie: Lie) -> Vertex {
    let slope: Vec2 =
        AROUND.iter().zip(lie.slopes).map(|(&way, rise)| relief.knot_spot(way).normalize() * rise / 3.0).sum();
    // The lowlands are gentle, so their light is given more slope than they have.
    let normal = lifted(-slope * (1.0 + 0.7 * (1.0 - sample.rock)), 1.0).normalize();
    let openness =
        (1.0 - lie.enclosure * 1.25).clamp(0.66, 1.12) * (1.0 - 0.25 * sample.woods) * (1.0 - 0.3 * sample.walled);

    let (patch, speckle) = (relief.noise(spot, 0.17), relief.noise(spot, 0.9));
    let meadow = ramp(-0.6, 0.8, patch + 0.3 * speckle + (sample.height - 0.3) * 1.2 - sample.riverside * 0.7);
    let gloom = ramp(0.35, 0.7, sample.cavern);
    let glow = if gloom > 0.0 {
        caves::glow_at(relief, spot).max(veins::glow_at(relief, spot, sample))
    } else {
        sample.hearth
    };
    let mut soil = soil(relief, spot, sample, slope.length(), speckle);
    if sample.cavern > 0.0 {
        soil =
            soil.under(Soil::bare(sample.style.floor(relief.noise(spot, 0.6), glow)), ramp(0.15, 0.45, sample.cavern));
    }
    let warmth = ramp(0.3, 0.6, sample.cavern).max(ramp(0.4, 0.9, sample.blight.max(sample.scorched)));
    let chill =
        sample.height + 0.16 * patch + 0.08 * speckle - 0.1 * sample.woods - 0.2 * sample.trodden + SNOWLESS * warmth;
    let paper = 1.0 + 0.07 * relief.noise(spot, 0.23) + 0.045 * speckle + 0.025 * relief.noise(spot, 2.3);
    Vertex {
        position: lifted(spot, sample.height),
        normal: normal * openness,
        footing: Vec2::new(sample.depth, sample.unseen),
        shelter: (lie.skyline / 2.0).extend(gloom).extend(glow),
        season: Vec4::new(meadow * (1.0 - sample.woods), soil.turf, chill, paper),
        colour: soil.paint.vertex_colour().into(),
    }
}

fn soil(relief: &Relief, spot: Vec2, sample: ReliefSample, steepness: f32, speckle: f32) -> Soil {
    let mut soil = Soil { paint: Paint::hex(0x000000), turf: 1.0 + 0.06 * speckle };
    soil = soil.under(Soil { paint: Paint::hex(0x242814), turf: 0.5 }, sample.woods);
    if sample.rock > 0.0 {
        let strata = ramp(-0.7, 0.7, relief.noise(spot, 0.31) + 0.5 * (sample.height * 7.0).sin());
        let stone = Paint::hex(0x7c8290).mixed(Paint::hex(0xa49e90), strata);
        let alp = Soil { paint: Paint::hex(0x303830), turf: 0.62 };
        let bareness = ramp(0.85, 1.1, steepness * 0.55 + sample.height * 0.45 + sample.heights * 0.4 + 0.15 * speckle);
        let slope = alp.under(Soil::bare(Paint::hex(0xb0a698)), sample.scree * 0.85);
        soil = soil.under(slope.under(Soil::bare(stone), bareness), sample.rock);
    }
    soil = soil.under(Soil::bare(Paint::hex(0xb59c6c)), sample.trodden * 0.6);
    soil =
        soil.under(Soil::bare(Paint::hex(0x8f8460)), ramp(0.55, 0.9, sample.channel) * f32::from(relief.steps() > 4));
    soil = soil.under(
        Soil::bare(Paint::hex(0xe0cd98)),
        ramp(-0.2, -0.09, sample.depth + 0.04 * speckle) * (1.0 - 0.7 * sample.rock),
    );
    if sample.scorched > 0.0 {
        let cinders = Paint::hex(0x2c2424).mixed(Paint::hex(0x54423a), ramp(-0.6, 0.8, speckle));
        soil = soil.under(Soil::bare(cinders), ramp(0.3, 0.9, sample.scorched + 0.3 * relief.noise(spot, 1.6)) * 0.96);
    }
    if sample.blight > 0.0 {
        let ash = Paint::hex(0x483c54).mixed(Paint::hex(0x705878), ramp(-0.6, 0.8, speckle));
        soil = soil.under(Soil::bare(ash), ramp(0.05, 0.5, sample.blight));
    }
    soil
}
