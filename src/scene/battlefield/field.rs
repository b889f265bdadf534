//! Where the arenas lie. Ground positions are (X, Z) with +Z towards the viewer, and arenas are hexes with a corner in front.

use std::f32::consts::FRAC_PI_3;

use bevy::prelude::*;
use hexx::Hex;

use super::{Battlefield, ShownAs, formation::Formation};

/// From an arena's centre to a corner.
pub const RADIUS: f32 = 2.6;
/// From an arena's centre to an edge.
pub const APOTHEM: f32 = RADIUS * 0.866;
/// Between the centres of neighbours.
pub const SPACING: f32 = 2.0 * APOTHEM + 0.2;
/// Radians that the camera looks down.
pub const PITCH: f32 = 0.7;

#[derive(Resource, Debug, Default)]
pub struct ArenaLayout {
    /// The seed and cells that `centres` was laid out for.
    battle: Option<(u64, Vec<Hex>)>,
    pub centres: Vec<Vec2>,
    /// How much height a step toward the viewer hides.
    slope: f32,
}

/// Lays out a new battle once, so that the view holds still however the pieces move.
pub fn survey_field(battlefield: Res<Battlefield>, mut field: ResMut<ArenaLayout>, mut formation: ResMut<Formation>) {
    if field.battle != Some(identity(&battlefield)) {
        *field = ArenaLayout::of(&battlefield);
        *formation = Formation::default();
    }
}

fn identity(battlefield: &Battlefield) -> (u64, Vec<Hex>) {
    (battlefield.looks_seed, battlefield.arenas.iter().map(|arena| arena.cell).collect())
}

impl ArenaLayout {
    /// Of the six ways to turn the arenas, takes one that suits a wide view and starts the friends on the left.
    pub fn of(battlefield: &Battlefield) -> Self {
        let turn = |sixths| {
            let centre =
                |cell: Hex| (direction(sixths) * cell.x as f32 + direction(sixths + 1) * cell.y as f32) * SPACING;
            let centres: Vec<_> = battlefield.arenas.iter().map(|arena| centre(arena.cell)).collect();
            let middle = span(&centres).center();
            centres.into_iter().map(|centre| centre - middle).collect::<Vec<_>>()
        };
        let awkwardness = |centres: &Vec<Vec2>| {
            let side = |friendly| {
                let pieces = battlefield.pieces.iter().filter(|piece| piece.friendly == friendly);
                let spots: Vec<_> = pieces.filter_map(|piece| centres.get(piece.arena)).collect();
                spots.iter().copied().sum::<Vec2>() / spots.len().max(1) as f32
            };
            let inward = centres
                .last()
                .zip(centres.first())
                .filter(|_| battlefield.shown_as == ShownAs::Delve)
                .map(|(heart, door)| heart - door);
            let towards_foes = inward.unwrap_or_else(|| side(false) - side(true)).normalize_or_zero();
            span(centres).height() / SPACING - 2.0 * towards_foes.x + 0.2 * towards_foes.y
        };
        let centres = (0..6).map(turn).min_by(|a, b| awkwardness(a).total_cmp(&awkwardness(b))).unwrap_or_default();
        let slope = if battlefield.shown_as == ShownAs::Picture { 0.1 } else { PITCH.tan() };
        Self { battle: Some(identity(battlefield)), centres, slope }
    }

    /// How far `spot` is beyond the nearest arena's edge; negative within one.
    pub fn beyond(&self, spot: Vec2) -> f32 {
        self.centres.iter().map(|&centre| reach(spot - centre) - APOTHEM).fold(f32::INFINITY, f32::min)
    }

    pub fn arena_at(&self, spot: Vec2) -> Option<usize> {
        self.centres.iter().position(|&centre| reach(spot - centre) <= SPACING / 2.0)
    }

    /// How tall a thing at `spot` may be before it hides ground more than `margin` inside an arena.
    pub fn headroom(&self, spot: Vec2, half_width: f32, margin: f32) -> f32 {
        let hides = |back: &f32| {
            [-half_width, 0.0, half_width].iter().any(|&x| self.beyond(spot + Vec2::new(x, -back)) < -margin)
        };
        // A picture is taken from so low down that even distant ground can get in the way.
        let steps = ((20.0 / self.slope) as u32).max(40);
        (0..steps).map(|step| step as f32 * 0.2).find(hides).map_or(f32::INFINITY, |back| back * self.slope)
    }

    /// The direction in which a path can leave an arena without crossing another.
    pub fn way_out(&self, arena: usize) -> Option<Vec2> {
        let centre = self.centres[arena];
        let clear = |way: &Vec2| (1..4).all(|cells| self.arena_at(centre + *way * SPACING * cells as f32).is_none());
        let appeal = |way: &Vec2| way.dot(centre.normalize_or_zero()) + 0.3 * way.x.abs();
        (0..6).map(direction).filter(clear).max_by(|a, b| appeal(a).total_cmp(&appeal(b)))
    }
}

/// Towards one of an arena's six neighbours.
pub fn direction(sixths: u32) -> Vec2 {
    Vec2::from_angle(FRAC_PI_3 * sixths as f32)
}

/// The apothem of the hex that passes through `offset`.
pub fn reach(offset: Vec2) -> f32 {
    offset.x.abs().max(offset.abs().dot(Vec2::new(0.5, 0.866)))
}

/// The point of an arena's edge, from its centre, at `turn` sixths of the way round from the front corner.
pub fn rim(turn: f32) -> Vec2 {
    let corner = |sixths: f32| Vec2::from((FRAC_PI_3 * sixths).sin_cos()) * RADIUS;
    corner(turn.floor()).lerp(corner(turn.floor() + 1.0), turn - turn.floor())
}

fn span(spots: &[Vec2]) -> Rect {
    spots.iter().fold(Rect::EMPTY, |rect, &spot| rect.union_point(spot))
}
