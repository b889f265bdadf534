//! Caverns with their roofs cut away: overhanging walls, mouths with steps down, and what stands on the floor.

use bevy::prelude::*;
use hexx::EdgeDirection;

use crate::{
    rules::model::realm::Border,
    scene::{
        Paint, Quality, Shape,
        air::{Lamps, Swatch},
        circle,
        land::{
            CAVERN_FLOOR,
            caves::{self, CavernStyle, WallForm},
            cells::Cover,
            layout::{HexRandom, corner, facing, mid_side, outward, ramp},
            mesh::{Coat, Vertex},
            plot::{HexPlot, LandUse},
        },
        lifted,
    },
};

/// From the floor up: the share of the height, of the radius and of the lean over the floor, and the stratum's shade.
fn strata_of(form: WallForm) -> [(f32, f32, f32, f32); 6] {
    const HEIGHTS: [f32; 6] = [0.0, 0.3, 0.52, 0.7, 0.9, 1.0];
    const SHADES: [f32; 6] = [0.9, 1.15, 0.7, 1.2, 1.5, 1.0];
    let (girths, leans) = match form {
        WallForm::Overhangs => ([1.2, 0.88, 0.86, 1.02, 1.2, 1.24], [0.3, 0.0, 0.0, 0.4, 0.9, 1.0]),
        WallForm::Domes => ([1.15, 1.3, 1.28, 1.15, 0.9, 0.7], [0.0; 6]),
        WallForm::Spires => ([1.35, 1.12, 0.9, 0.66, 0.42, 0.3], [0.0, 0.0, 0.1, 0.3, 0.6, 0.8]),
        WallForm::Columns => ([1.08; 6], [0.0; 6]),
    };
    std::array::from_fn(|nth| (HEIGHTS[nth], girths[nth], leans[nth], SHADES[nth]))
}

/// The walls nearest to the viewer are lower, as in a doll's house.
const CUT: [f32; 2] = [0.38, 0.72];
const WEATHERED: u32 = 0x908c90;

pub fn furnish(plot: &mut HexPlot) {
    let (look, mut luck) = (plot.cell.cavern.unwrap_or_default().look(), plot.luck(LandUse::Undergrowth));
    if let Some(spot) = caves::sight_on(plot.relief, plot.hex) {
        // Neighbours never have the same.
        let nth = (plot.hex.x - plot.hex.y).rem_euclid(look.sights.len() as i32) as usize;
        let frame = plot.stand(spot, Vec2::Y + luck.heading() * 0.8, luck.pick(&[0.7, 0.95, 1.3]));
        look.sights[nth].put(plot, frame);
        plot.shade(frame.translation, 0.3 * frame.scale.x, 0.0, Coat::BARE);
        plot.take(spot, 0.3 * frame.scale.x);
    }
    for _ in 0..if plot.quality == Quality::High { 4 } else { 2 } {
        let (spot, nth) = (plot.centre() + luck.heading() * luck.between(0.35, 0.8), luck.roll());
        if plot.has_room(spot, 0.14) {
            let frame = plot.stand(spot, luck.heading(), luck.between(0.6, 1.6));
            look.litter[(nth * look.litter.len() as f32) as usize].put(plot, frame);
            plot.take(spot, 0.12);
        }
    }
}

pub fn build(plot: &mut HexPlot) {
    for side in EdgeDirection::ALL_DIRECTIONS {
        let (is_inside, beyond) = (plot.cell.cover == Cover::Cavern, plot.relief.cell(plot.hex + side));
        let is_inner = is_inside && beyond.cover == Cover::Cavern;
        let is_mine = if is_inner { side.index() < 3 } else { is_inside || beyond.cover == Cover::Unseen };
        // Both sides take their luck from the same hex, so a wall keeps its shape when its far side is seen.
        let (hex, way) = if side.index() < 3 { (plot.hex, side) } else { (plot.hex + side, -side) };
        let mut luck = plot.relief.luck(hex).of(LandUse::Walls as u32).of(way.index().into());
        let ends = [corner(hex, way), corner(hex, way.counter_clockwise())];
        let inward = outward(side) * if is_inside { -1.0 } else { 1.0 };
        match plot.cell.border(side) {
            Border::Rock | Border::Hidden if is_mine => {
                let count = if plot.quality == Quality::High { 3_u8 } else { 2 };
                for at in 0..count {
                    let spot = ends[0].lerp(ends[1], (f32::from(at) + 0.5) / f32::from(count));
                    let radius = luck.between(0.85, 1.15) * (0.19 + 0.36 / f32::from(count));
                    // A wall between two caverns leaves room for what is built beside it.
                    let radius = if is_inner { radius * 0.72 } else { radius };
                    raise_buttress(plot, spot, if is_inner { Vec2::ZERO } else { inward }, radius, &mut luck);
                }
            }
            Border::Mouth if is_mine => open_a_way(plot, side, inward, Paint::hex(0xffb347)),
            Border::Passage if is_mine => open_a_way(plot, side, inward, Paint::hex(0x9fe8ff)),
            _ => {}
        }
    }
}

/// With no `inward`, it is a pillar between two caverns.
fn raise_buttress(plot: &mut HexPlot, spot: Vec2, inward: Vec2, radius: f32, luck: &mut HexRandom) {
    let (relief, is_fine) = (plot.relief, plot.quality == Quality::High);
    let (spot, style) = (spot + luck.heading() * 0.05, plot.cell.cavern.unwrap_or_default());
    let is_tall = inward.y > -0.2;
    let form = style.look().walls;
    let stature = match form {
        WallForm::Overhangs => 1.0,
        WallForm::Domes => luck.between(0.75, 1.0),
        WallForm::Spires => luck.between(1.0, 1.5),
        WallForm::Columns => luck.between(0.6, 1.25),
    };
    let (top, lean) = (CUT[usize::from(is_tall)] * stature, inward * if is_tall { 0.26 } else { 0.0 });
    let (turn, sides) = (facing(luck.heading()), if is_fine { 7 } else { 5 });
    let outline = Vec::from_iter(circle(sides).map(|out| turn * out * radius * luck.between(0.85, 1.2)));
    let strata =
        Vec::from_iter(strata_of(form).into_iter().enumerate().filter(|(nth, _)| is_fine || [0, 2, 5].contains(nth)));
    let ring = |&(_, (up, girth, leaning, _)): &(usize, (f32, f32, f32, f32))| {
        let middle = lifted(spot + lean * leaning, (CAVERN_FLOOR - 0.03).lerp(top, up));
        Vec::from_iter(outline.iter().map(|&out| middle + out * girth))
    };
    let (stone, mut rock) = (style.look().rock, Shape::default());
    rock.loft(&Vec::from_iter(strata.iter().map(ring)), stone).repaint(|facet| {
        let up = f32::inverse_lerp(CAVERN_FLOOR, top, facet.centre().y);
        stone.shaded(strata.iter().rfind(|(_, own)| own.0 < up).map_or(1.0, |(_, own)| own.3))
    });
    for _ in 0..u8::from(is_fine && inward != Vec2::ZERO && form == WallForm::Overhangs) * 2 {
        let reach = spot + lean + inward * radius * 0.8 + inward.perp() * luck.between(-0.25, 0.25);
        let (tip, foot) = (lifted(reach, top * 0.9), lifted(reach + inward * luck.between(0.0, 0.2), CAVERN_FLOOR));
        rock.limb(
            (tip, 0.055),
            (tip - Vec3::Y * luck.between(0.15, 0.4) * f32::from(is_tall), 0.0),
            4,
            stone.shaded(1.3),
        );
        rock.cone(foot, luck.between(0.04, 0.08), luck.between(0.1, 0.36), 5, stone.shaded(1.3));
    }
    let glow = caves::glow_at(relief, spot + inward * 0.5);
    if let Some(last) = strata.last() {
        crown(plot, &ring(last), stone, inward != Vec2::ZERO, luck);
    }
    for facet in rock.facets.iter().filter(|facet| (CAVERN_FLOOR..top - 0.001).contains(&facet.centre().y)) {
        let normal = facet.normal();
        let is_outer = inward != Vec2::ZERO && normal.xz().dot(inward) < -0.3 && facet.centre().y > 0.1;
        plot.dressing.scenery.triangle(facet.corners.map(|corner| {
            let daylight = ramp(top - 0.35, top, corner.y) * 0.55;
            if is_outer {
                let paint = facet.paint.mixed(Paint::hex(WEATHERED), 0.5);
                Coat { shed: 0.2, ..default() }.vertex(corner, normal * (0.75 + 0.5 * daylight), paint)
            } else {
                underground(style, corner, normal, facet.paint, glow, daylight)
            }
        }));
    }
    plot.take(spot, radius);
}

/// What is left of the roof, in the daylight. Turf grows on some of the outer wall.
fn crown(plot: &mut HexPlot, rim: &[Vec3], stone: Paint, is_outer: bool, luck: &mut HexRandom) {
    let middle = rim.iter().sum::<Vec3>() / rim.len() as f32;
    let (rise, is_turfed) = (luck.between(0.06, 0.17), is_outer && luck.roll() < 0.6);
    let peak = middle + lifted(luck.heading() * 0.07, rise + 0.06);
    let brow =
        Vec::from_iter(rim.iter().map(|corner| corner.lerp(middle, 0.3) + Vec3::Y * rise * luck.between(0.7, 1.1)));
    let is_fine = plot.quality == Quality::High;
    let mut face = |corners: [Vec3; 3], is_the_top: bool| {
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize();
        let (coat, paint) = match is_the_top && is_turfed {
            true => (Coat::of(Swatch::Grass), Paint::hex(0xd8d8d8)),
            false => (Coat::default(), stone.mixed(Paint::hex(WEATHERED), 0.6).shaded(0.75)),
        };
        let paint = paint.shaded(luck.between(0.85, 1.1));
        plot.dressing.scenery.triangle(corners.map(|corner| coat.vertex(corner, normal, paint)));
    };
    for (at, next) in (0..rim.len()).map(|at| (at, (at + 1) % rim.len())) {
        if is_fine {
            face([rim[at], rim[next], brow[next]], false);
            face([rim[at], brow[next], brow[at]], false);
        }
        let ring = if is_fine { &brow[..] } else { rim };
        face([ring[at], ring[next], peak], true);
    }
}

fn underground(style: CavernStyle, corner: Vec3, normal: Vec3, paint: Paint, glow: f32, daylight: f32) -> Vertex {
    Coat { gloom: 1.0 - daylight * 0.6, glow, ..Coat::BARE }.vertex(corner, normal, style.lit(paint, glow))
}

fn open_a_way(plot: &mut HexPlot, side: EdgeDirection, inward: Vec2, flame: Paint) {
    let middle = mid_side(plot.hex, side);
    let sill = plot.relief.on_ground(middle - inward * 0.45).y;
    let (stone, mut arch, mut steps) = (Paint::hex(0x948a84), Shape::default(), Shape::default());
    let depth = sill - CAVERN_FLOOR;
    for (seed, (x, y, girth)) in (0..).zip([(0.43, 0.0, 0.2), (0.39, 0.32, 0.17), (0.22, 0.58, 0.17)]) {
        for hand in [-1.0, 1.0] {
            let tall = if y == 0.0 { depth + 0.2 } else { girth * 1.2 };
            let paint = stone.shaded(0.85 + 0.1 * seed as f32);
            arch.rock(
                Vec3::new(x * hand, y - (tall - 0.25).max(0.0) * 0.7, 0.0),
                Vec3::new(girth, tall, 0.24),
                seed,
                paint,
            );
        }
    }
    arch.rock(Vec3::Y * 0.7, Vec3::new(0.24, 0.13, 0.27), 9, stone.shaded(1.2));
    for x in [-0.3, 0.3] {
        arch.lathe(Vec3::new(x, -0.1, -0.34), &[(0.014, 0.0), (0.026, 0.34)], 3, Paint::hex(0x33261c));
        arch.lathe(Vec3::new(x, 0.23, -0.34), &[(0.0, 0.0), (0.04, 0.05), (0.0, 0.15)], 4, flame.glowing(1.0));
    }
    for step in 0..6_u8 {
        let (z, drop) = (f32::from(step) * 0.15 - 0.3, depth * f32::from(step) / 6.0);
        steps.cuboid(Vec3::new(0.0, -(drop + depth) / 2.0, z), Vec3::new(0.44, depth - drop + 0.02, 0.15), stone);
    }
    let frame = Transform::from_translation(lifted(middle, sill)).with_rotation(facing(inward));
    plot.dressing.scenery.stamp(&arch, frame, Coat { glow: 0.4, ..Coat::default().chilled(-0.2) });
    plot.dressing.scenery.stamp(&steps, frame, Coat { gloom: 0.6, glow: 0.7, ..Coat::BARE });
    plot.dressing.lamps.extend(Lamps::of(&arch, 0.7).0.into_iter().map(|lamp| lamp.placed(&frame)));
    plot.take(middle, 0.55);
}
