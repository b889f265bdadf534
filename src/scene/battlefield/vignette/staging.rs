//! Who and what stands where in a story's picture.

use std::{collections::HashMap, sync::LazyLock};

use bevy::prelude::*;

use crate::{
    content::{ArenaKind, Content, SceneProp},
    rules::model::{battle::Side, story::Staging},
    scene::{
        Shape, ShownAs,
        air::Air,
        battlefield::{
            ArenaLook, Battlefield,
            diorama::build,
            field::ArenaLayout,
            setting::{DioramaBuilder, Prop},
        },
        figure_of, lifted,
        parts::{Dyes, placed, read},
    },
};

static PROPS: LazyLock<HashMap<SceneProp, Prop>> =
    LazyLock::new(|| read(include_str!("../../../../assets/looks/props.ron")));

/// For the party; the others stand opposite. The first is nearest to the middle.
const PLACES: [Vec2; 4] =
    [Vec2::new(-0.85, 1.35), Vec2::new(-1.65, 0.9), Vec2::new(-1.3, -0.1), Vec2::new(-2.0, -0.55)];
const PROP_PLACES: [Vec2; 3] = [Vec2::new(0.0, -0.25), Vec2::new(1.45, -1.35), Vec2::new(-0.9, -1.65)];
/// Degrees that a figure is turned from the viewer, toward the other side.
const TURN: f32 = 48.0;

/// At true scale beside a person.
pub fn prop_model(prop: SceneProp, dyes: &Dyes) -> Shape {
    let (kit, scale) = &PROPS[&prop];
    let mut shape = Shape::default();
    shape.append(kit.carve(dyes).glint(), Transform::from_scale(Vec3::splat(*scale)));
    shape
}

/// With the height of the tallest figure.
pub fn stage(content: &Content, staging: &Staging, air: &Air) -> (Shape, f32) {
    let ground = staging.ground.map(|id| &content.arenas[id]);
    let arena = ArenaLook {
        kind: ground.map_or(ArenaKind::Neutral, |own| own.kind),
        features: ground.map(|own| own.features.clone()).unwrap_or_default(),
        ..default()
    };
    let looks_seed = u64::from(staging.hex.x.unsigned_abs() * 97 + staging.hex.y.unsigned_abs());
    let field = Battlefield {
        terrain: staging.terrain,
        site: staging.place,
        looks_seed,
        arenas: vec![arena],
        shown_as: ShownAs::Picture,
        ..default()
    };
    let DioramaBuilder { solid: mut shape, dyes, .. } = build(&field, &ArenaLayout::of(&field), air);

    // With nobody opposite, the props take that side.
    let aside = Vec2::X * if staging.others.is_empty() { 0.75 } else { 0.0 };
    for (nth, (prop, spot)) in staging.props.iter().zip(PROP_PLACES).enumerate() {
        let spot = if nth == 0 { spot + aside + Vec2::Y * aside.x * 0.7 } else { spot };
        shape.append(&prop_model(*prop, &dyes), placed(lifted(spot, 0.0), [0.0, -14.0, 0.0], 1.0));
    }
    let mut tallest: f32 = 0.0;
    for (side, figures, mirror) in [(Side::Party, &staging.party, 1.0), (Side::Foes, &staging.others, -1.0)] {
        for (nth, (who, spot)) in figures.iter().zip(PLACES).enumerate() {
            let sculpt = figure_of(content, *who).sculpt_on_foot();
            tallest = tallest.max(sculpt.shape.bounds().1.y);
            // A monster stands back, and leaves the rest in view.
            let spot = (spot - Vec2::new(0.7, 1.5) * (sculpt.base_radius - 0.4).max(0.0)) * Vec2::new(mirror, 1.0);
            let pose = match nth == 0 && staging.fallen == Some(side) {
                true => placed(lifted(spot + Vec2::X * mirror * 0.8, 0.14), [-84.0, TURN * mirror * 1.6, 0.0], 1.0),
                false => placed(lifted(spot, 0.0), [0.0, TURN * mirror, 0.0], 1.0),
            };
            shape.append(&sculpt.shape, pose);
        }
    }
    (shape, tallest)
}
