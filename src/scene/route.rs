//! The planned route as a dotted trail with a tent for each night, and the outline of the hex under the pointer.

use bevy::prelude::*;
use hexx::{EdgeDirection, Hex};

use super::{
    Layer, Materials, Paint, PartyToken, RouteOverlay, SceneSystems,
    land::{LandRoot, centre, corner},
    marks::{MarkPainter, Marks, blank_canvas, round, wash},
};

const DOTS_PER_HEX: u8 = 5;
const INK: u32 = 0x24170c;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_route).add_systems(Update, draw_route.in_set(SceneSystems::Move));
}

/// What the mesh shows now: the route, and where it starts.
#[derive(Component, Default, PartialEq)]
struct Drawn(RouteOverlay, Option<Hex>);

fn spawn_route(mut commands: Commands, materials: Res<Materials>, root: Single<Entity, With<LandRoot>>) {
    commands.spawn((Drawn::default(), blank_canvas(materials.of(Layer::Marking), *root)));
}

fn draw_route(
    route: Res<RouteOverlay>,
    token: Res<PartyToken>,
    mut drawn: Single<(Entity, &mut Drawn)>,
    mut painter: MarkPainter,
) {
    let changed = drawn.1.set_if_neq(Drawn(route.clone(), token.hex));
    painter.redraw(drawn.0, changed, |marks| {
        let paint = wash(if route.blocked { 0xf0604a } else { 0xfff1c2 }, 1.0);
        if let Some(hex) = route.hover {
            outline(marks, hex, paint);
            if route.blocked {
                cross_out(marks, hex, paint);
            }
        }
        let mut stops: Vec<_> = token.hex.iter().chain(&route.steps).map(|&hex| centre(hex)).collect();
        stops.dedup();
        lay_trail(marks, &stops, paint);
        route.camps.iter().for_each(|&hex| pitch_tent(marks, centre(hex), paint));
    });
}

fn outline(marks: &mut Marks, hex: Hex, paint: Paint) {
    let side = |side: EdgeDirection| {
        let [from, to] = [side, side.clockwise()].map(|side| corner(Hex::ZERO, side));
        [0.0, 0.25, 0.5, 0.75].map(|along| from.lerp(to, along))
    };
    let sides: Vec<_> = EdgeDirection::iter().flat_map(side).collect();
    marks.band(centre(hex), &sides, [0.72, 0.93], paint.glowing(0.84));
    marks.band(centre(hex), &sides, [0.91, 1.01], wash(INK, 0.5));
    marks.band(centre(hex), &sides, [0.93, 0.99], paint);
}

fn cross_out(marks: &mut Marks, hex: Hex, paint: Paint) {
    for (grow, paint) in [(0.03, wash(INK, 0.8)), (0.0, paint)] {
        for way in [Vec2::ONE, Vec2::new(1.0, -1.0)].map(Vec2::normalize) {
            let half = Vec2::new(0.34, 0.055) + grow;
            let bar = [half, half.with_y(-half.y), -half, half.with_x(-half.x)].map(|corner| way.rotate(corner));
            marks.sign(centre(hex), &bar, paint);
        }
    }
}

fn lay_trail(marks: &mut Marks, stops: &[Vec2], paint: Paint) {
    let [first, .., last] = *stops else { return };
    for (at, &stop) in stops.iter().enumerate() {
        let from = stop.midpoint(stops[at.saturating_sub(1)]);
        let to = stop.midpoint(*stops.get(at + 1).unwrap_or(&stop));
        for dot in 0..DOTS_PER_HEX {
            let along = f32::from(dot) / f32::from(DOTS_PER_HEX);
            let spot = from.lerp(stop, along).lerp(stop.lerp(to, along), along);
            if spot.distance(first) > 0.9 && spot.distance(last) > 0.45 {
                marks.dot(spot, 0.1, wash(INK, 0.75));
                marks.dot(spot, 0.07, paint);
            }
        }
    }
    marks.band(last, &round(24), [0.2, 0.37], wash(INK, 0.75));
    marks.band(last, &round(24), [0.235, 0.335], paint);
}

fn pitch_tent(marks: &mut Marks, spot: Vec2, paint: Paint) {
    let night = wash(0x27325c, 1.0);
    marks.dot(spot, 0.37, wash(INK, 0.8));
    marks.dot(spot, 0.34, paint);
    marks.dot(spot, 0.3, night);
    marks.sign(spot, &[Vec2::new(0.0, -0.24), Vec2::new(-0.21, 0.15), Vec2::new(0.21, 0.15)], paint);
    marks.sign(spot, &[Vec2::new(0.0, -0.04), Vec2::new(-0.07, 0.155), Vec2::new(0.07, 0.155)], night);
}
