//! A place on its hex, with its people or its guardian, and its outskirts on the hexes beside it.

use bevy::prelude::*;

use super::{
    nooks::{Gait, Hours, LAMP_SPACING, Living, NookName},
    roads, smoke,
};
use crate::{
    content::PlaceId,
    scene::{
        MiniatureId,
        air::Lamps,
        land::{
            cells::{Mood, Outskirt, size_of_place, surroundings_of},
            layout::outward,
            mesh::Coat,
            plot::HexPlot,
        },
        landmark,
        parts::placed,
    },
};

const GREAT_LAMP_SPACING: f32 = 0.75;
const GUARDIANS_POST: Vec3 = Vec3::new(-0.4, 0.0, 0.35);
const OUTSKIRT_SIZE: f32 = 1.15;
const LARGEST_GUARDIAN: f32 = 0.85;

pub fn build(plot: &mut HexPlot) {
    if let Some(place) = plot.cell.place {
        raise(plot, place);
    } else if let Some(outskirt) = plot.cell.outskirt {
        settle(plot, outskirt);
    }
}

fn raise(plot: &mut HexPlot, place: PlaceId) {
    let size = size_of_place(place);
    let (frame, coat) = (plot.stand(plot.centre(), Vec2::new(0.2, 1.0), size), plot.coat_at(plot.centre()));
    let mut model = landmark(place);
    for plume in smoke::take_plumes(&mut model) {
        smoke::send_up(plot, frame.transform_point(plume));
    }
    plot.dressing.scenery.stamp(&model, frame, Coat { built: true, ..coat });
    let is_great = surroundings_of(place).size.is_some();
    let lamps =
        if is_great { Lamps::of(&model, GREAT_LAMP_SPACING).blazing() } else { Lamps::of(&model, LAMP_SPACING) };
    plot.dressing.lamps.extend(lamps.0.into_iter().map(|lamp| lamp.placed(&frame)));
    let life = NookName::from(place.as_ref());
    if life.exists() {
        life.put(plot, frame);
    }
    if let Some(guardian) = plot.cell.guardian {
        post(guardian).put(plot, frame);
    }
    plot.shade(frame.translation, 0.5, 0.5, Coat::BARE);
    plot.take(plot.centre(), 0.9);
}

fn post(guardian: MiniatureId) -> Living {
    let shape = guardian.sculpt().shape;
    let (low, high) = shape.bounds();
    let size = (LARGEST_GUARDIAN / (high - low).max_element()).min(0.5);
    Living { shape, frame: placed(GUARDIANS_POST, [0.0, 25.0, 0.0], size), gait: Gait::Breathe, when: Hours::Always }
}

fn settle(plot: &mut HexPlot, Outskirt { of, nth, toward }: Outskirt) {
    let (surroundings, inward) = (surroundings_of(of), outward(toward));
    // A great place needs the nearer half of the hex for itself.
    let (nearer, radius) = if surroundings.size.is_some() { (0.0, 0.45) } else { (0.36, 0.36) };
    if surroundings.size.is_some() {
        plot.take(plot.centre() + inward * 1.732, 1.15);
    }
    if let Some(spot) = plot.find_room(plot.centre() + inward * nearer, radius) {
        let heading = plot.centre() + inward * 1.732 - spot;
        let frame = plot.stand(spot, heading, if surroundings.size.is_some() { 1.0 } else { OUTSKIRT_SIZE });
        surroundings.outskirts[nth].put(plot, frame);
        plot.take(spot, radius + 0.1);
        plot.shade(frame.translation, 0.3, 0.3, Coat::BARE);
        if plot.cell.mood == Some(Mood::Farmland) || plot.cell.mood == Some(Mood::Clearing) {
            roads::wear_a_path(plot, spot + heading * 0.2, spot + heading * 0.62);
        }
    }
}
