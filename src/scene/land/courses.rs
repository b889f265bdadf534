//! Where the rivers of a chart run: along the sides of hexes, from their springs to the water that they join.

use std::collections::{BTreeMap, VecDeque};

use bevy::prelude::*;
use hexx::{EdgeDirection, Hex};

use super::{
    cells::is_wet,
    layout::{centre, hex_at},
};
use crate::rules::model::realm::{Ground, Map};

/// A quadratic curve: its start, what it bends toward, and its end.
#[derive(Debug, Clone, Copy)]
pub struct Bend(pub [Vec2; 3]);

impl Bend {
    pub fn straight(from: Vec2, to: Vec2) -> Self {
        Self([from, from.midpoint(to), to])
    }

    /// The point so far along, and the way that it runs there.
    pub fn at(self, along: f32) -> (Vec2, Vec2) {
        let [from, by, to] = self.0;
        let (behind, ahead) = (from.lerp(by, along), by.lerp(to, along));
        (behind.lerp(ahead, along), (ahead - behind).normalize_or_zero())
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Stretch {
    Spring,
    Run,
    Mouth,
}

/// A river's way round one corner, downstream.
#[derive(Debug, Clone, Copy)]
pub struct RiverReach {
    pub bend: Bend,
    pub stretch: Stretch,
    /// The three that meet at its corner. The first draws it.
    pub hexes: [Hex; 3],
}

/// Where three hexes meet, as the sum of their coordinates.
type CornerKey = [i32; 2];

#[derive(Default)]
struct RiverCorner {
    hexes: [Hex; 3],
    links: Vec<CornerKey>,
    /// The water that it touches.
    outfall: Option<Hex>,
    /// Sides from there, if that much is known.
    from_outfall: Option<u32>,
}

pub struct Courses(BTreeMap<CornerKey, RiverCorner>);

fn spot_of(corner: CornerKey) -> Vec2 {
    centre(corner.into()) / 3.0
}

impl Courses {
    pub fn of(chart: &Map) -> Self {
        let is_water = |hex: &Hex| {
            !chart.contains(*hex)
                || chart.tile(*hex).is_some_and(|tile| matches!(tile.ground, Ground::Lake | Ground::Sea))
        };
        let mut corners = BTreeMap::<CornerKey, RiverCorner>::new();
        for (hex, tile) in chart.tiles() {
            for side in EdgeDirection::iter().filter(|side| is_wet(tile.borders[usize::from(side.index())])) {
                let ends = [side.clockwise(), side.counter_clockwise()].map(|third| [hex, hex + side, hex + third]);
                let [one, other] = ends.map(|hexes| hexes.into_iter().sum::<Hex>().to_array());
                for (hexes, own, link) in [(ends[0], one, other), (ends[1], other, one)] {
                    let outfall = hexes.into_iter().find(is_water);
                    let corner = corners.entry(own).or_insert(RiverCorner { hexes, outfall, ..default() });
                    if !corner.links.contains(&link) {
                        corner.links.push(link);
                    }
                }
            }
        }
        let mut queue: VecDeque<_> =
            corners.iter().filter(|(_, own)| own.outfall.is_some()).map(|(key, _)| (*key, 0)).collect();
        while let Some((key, sides)) = queue.pop_front() {
            if let Some(corner) = corners.get_mut(&key).filter(|corner| corner.from_outfall.is_none()) {
                corner.from_outfall = Some(sides);
                queue.extend(corner.links.iter().map(|link| (*link, sides + 1)));
            }
        }
        Self(corners)
    }

    fn downstream(&self, corner: &RiverCorner) -> Option<CornerKey> {
        corner.links.iter().copied().min_by_key(|link| (self.0[link].from_outfall, *link))
    }

    /// A river that runs off into unseen land has no spring there.
    pub fn reaches(&self, chart: &Map) -> Vec<RiverReach> {
        let mut reaches = Vec::new();
        for (&key, corner) in &self.0 {
            let (meeting, mut hexes) = (spot_of(key), corner.hexes);
            let (arm, drawer) =
                (|link: CornerKey| meeting.midpoint(spot_of(link)), hex_at(meeting + Vec2::new(0.1, 0.03)));
            hexes.sort_by_key(|hex| *hex != drawer);
            let mut add = |bend, stretch| reaches.push(RiverReach { bend, stretch, hexes });
            let Some(down) = self.downstream(corner) else { continue };
            if let Some(water) = corner.outfall {
                for &link in &corner.links {
                    add(Bend([arm(link), meeting, meeting.lerp(centre(water), 0.8)]), Stretch::Mouth);
                }
            } else if corner.links.len() == 1 {
                let is_known = hexes.iter().all(|hex| chart.tile(*hex).is_some());
                add(Bend::straight(meeting, arm(down)), if is_known { Stretch::Spring } else { Stretch::Run });
            } else {
                for &link in corner.links.iter().filter(|link| **link != down) {
                    add(Bend([arm(link), meeting, arm(down)]), Stretch::Run);
                }
            }
        }
        reaches
    }

    /// Each river's corners in X and Z, from its spring to the water, the longest first.
    pub fn rivers(&self) -> Vec<Vec<Vec2>> {
        let is_a_spring = |corner: &RiverCorner| corner.links.len() == 1 && corner.from_outfall > Some(0);
        let onward = |key: &CornerKey| self.downstream(&self.0[key]).filter(|_| self.0[key].outfall.is_none());
        let springs = self.0.iter().filter(|(_, corner)| is_a_spring(corner));
        let course = |(key, _): (&CornerKey, _)| Vec::from_iter(std::iter::successors(Some(*key), onward).map(spot_of));
        let mut rivers = Vec::from_iter(springs.map(course));
        rivers.sort_by_key(|river| std::cmp::Reverse(river.len()));
        rivers
    }
}
