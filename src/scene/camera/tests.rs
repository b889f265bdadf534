use bevy::prelude::*;
use hexx::Hex;

use super::{CameraRig, Vantage};
use crate::scene::Stage;

const WINDOW: Vec2 = Vec2::new(1600.0, 900.0);

fn settled(rig: &mut CameraRig) -> Transform {
    rig.land.reach = Vec2::splat(30.0);
    rig.snap();
    rig.advance(Stage::Land, WINDOW, 0.0, false)
}

/// In shares of the window.
fn on_screen(rig: &mut CameraRig, point: Vec3) -> Vec2 {
    let seen = settled(rig).compute_affine().inverse().transform_point3(point);
    let height = 2.0 * -seen.z * (rig.field_of_view() / 2.0).tan();
    Vec2::new(seen.x, -seen.y) / height * WINDOW.y / WINDOW + 0.5
}

#[test]
fn the_wheel_keeps_what_is_under_the_pointer_there() {
    let (mut rig, inn) = (CameraRig::default(), Vec3::new(5.0, 0.0, -3.0));
    rig.free_area = Some(Rect::new(200.0, 40.0, 1600.0, 800.0));
    let pointer = on_screen(&mut rig, inn);
    for factor in [1.5, 1.5, 0.3] {
        rig.zoom_toward(factor, pointer);
        assert!(on_screen(&mut rig, inn).distance(pointer) < 1e-3);
    }
    assert!((rig.distance() - 22.0 / (1.5 * 1.5 * 0.3)).abs() < 1e-3);
}

#[test]
fn at_its_closest_the_eye_is_at_a_walkers_height_and_sees_the_horizon() {
    let mut rig = CameraRig::default();
    settled(&mut rig);
    assert!(!rig.sees_the_horizon());
    rig.zoom(1000.0);
    assert!(settled(&mut rig).translation.y < 0.25);
    assert!(rig.sees_the_horizon() && (0.2..0.5).contains(&on_screen(&mut rig, Vec3::NEG_Z * 1e4).y));
}

#[test]
fn a_flight_climbs_on_its_way_and_comes_down_at_its_end() {
    let mut rig = CameraRig::default();
    rig.visit(Vantage::of(Hex::ZERO, 6.0));
    settled(&mut rig);
    rig.fly_to(Vantage::of(Hex::new(12, 0), 6.0));
    let heights = Vec::from_iter((0..150).map(|_| rig.advance(Stage::Land, WINDOW, 0.1, false).translation.y));
    assert!(heights[10] > 1.5 * heights[149] && (rig.distance() - 6.0).abs() < 0.1);
}
