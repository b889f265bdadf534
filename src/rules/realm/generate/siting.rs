//! Finds each place its region and its hex.

use std::collections::BTreeSet;

use hexx::Hex;
use rand::{RngExt, seq::SliceRandom};

use super::{Draft, Rng, chits::Set, grid::Grid};
use crate::{
    content::{Place, PlaceId, Role, Siting, Table, Terrain, Warning},
    rules::model::realm::RegionId,
};

/// Places keep this far apart where they can.
const ELBOW_ROOM: i32 = 3;

pub struct Settled {
    pub places: Vec<(PlaceId, Hex)>,
    pub dwellings: Vec<Hex>,
    pub start: Hex,
}

pub fn settle(rng: &mut Rng, draft: &mut Draft, sets: &[Set], places: &Table<PlaceId, Place>) -> Settled {
    let room = Grid::filled(draft.map.radius(), ELBOW_ROOM);
    let mut survey = SiteSurvey { rng, draft, room, places: Vec::new(), dwellings: Vec::new(), start: None };
    let mut in_turn: Vec<_> = places.iter().collect();
    in_turn.sort_by_key(|(_, place)| turn(&place.role));
    for set in sets {
        let mut claims = Claims::default();
        in_turn.iter().for_each(|&(id, place)| survey.site(id, place, set, &mut claims));
    }
    let start = survey.start.unwrap_or(survey.draft.region(survey.draft.home).plan.heart);
    Settled { places: survey.places, dwellings: survey.dwellings, start }
}

/// Those with the least choice go first.
fn turn(role: &Role) -> u8 {
    match role {
        Role::Landmark(Siting::Summit | Siting::Ringed) => 0,
        Role::Dwelling { start: true, .. } => 1,
        Role::Dwelling { .. } => 2,
        Role::Landmark(Siting::Marked(..) | Siting::Stronghold(_)) => 3,
        Role::Landmark(Siting::Namesake(_) | Siting::Remote(_)) => 4,
        Role::Site { .. } | Role::Scar { .. } | Role::Razed => 5,
    }
}

/// The regions of one set that already hold something.
#[derive(Default)]
struct Claims {
    dwellings: BTreeSet<RegionId>,
    landmarks: BTreeSet<RegionId>,
}

#[derive(Clone, Copy)]
enum Spot {
    Heart,
    Central,
    Highest,
    Anywhere,
}

struct SiteSurvey<'a> {
    rng: &'a mut Rng,
    draft: &'a mut Draft,
    /// The distance to the nearest place, up to `ELBOW_ROOM`.
    room: Grid<i32>,
    places: Vec<(PlaceId, Hex)>,
    dwellings: Vec<Hex>,
    start: Option<Hex>,
}

impl SiteSurvey<'_> {
    fn site(&mut self, id: PlaceId, place: &Place, set: &Set, claims: &mut Claims) {
        match place.role {
            Role::Dwelling { terrain, warning, start, .. } => {
                let Some(region) = self.marked(set, terrain, warning) else { return };
                let Some(hex) = self.put(id, region, Spot::Central) else { return };
                claims.dwellings.insert(region);
                self.dwellings.push(hex);
                self.start = self.start.or(start.then_some(hex));
            }
            Role::Site { .. } => {
                if let Some(&(_, region)) = set.sites.iter().find(|(site, _)| *site == id) {
                    self.put(id, region, Spot::Anywhere);
                }
            }
            Role::Scar { .. } | Role::Razed => {}
            Role::Landmark(siting) => {
                for (region, spot) in self.landmark_spots(siting, set, claims) {
                    if self.put(id, region, spot).is_some() && siting != Siting::Summit {
                        claims.landmarks.insert(region);
                        if matches!(siting, Siting::Namesake(_) | Siting::Ringed) {
                            self.rename(region, &place.name);
                        }
                    }
                }
            }
        }
    }

    fn landmark_spots(&mut self, siting: Siting, set: &Set, claims: &Claims) -> Vec<(RegionId, Spot)> {
        let (regions, spot) = match siting {
            Siting::Marked(terrain, warning) => (Vec::from_iter(self.marked(set, terrain, warning)), Spot::Anywhere),
            Siting::Remote(terrain) => (Vec::from_iter(self.remote(set, terrain, claims)), Spot::Anywhere),
            Siting::Namesake(terrain) => (Vec::from_iter(self.remote(set, terrain, claims)), Spot::Central),
            Siting::Stronghold(terrain) => (self.only(&set.strongholds, terrain), Spot::Central),
            Siting::Summit => (self.only(&set.regions, Terrain::Mountain), Spot::Highest),
            Siting::Ringed if set.regions.contains(&self.draft.home) => (vec![self.draft.ringed], Spot::Heart),
            Siting::Ringed => (Vec::new(), Spot::Heart),
        };
        regions.into_iter().map(|region| (region, spot)).collect()
    }

    fn only(&self, regions: &[RegionId], terrain: Terrain) -> Vec<RegionId> {
        regions.iter().copied().filter(|&id| self.draft.region(id).plan.terrain == terrain).collect()
    }

    fn marked(&self, set: &Set, terrain: Terrain, warning: Warning) -> Option<RegionId> {
        self.only(&set.regions, terrain).into_iter().find(|&id| self.draft.region(id).plan.warning == Some(warning))
    }

    fn remote(&mut self, set: &Set, terrain: Terrain, claims: &Claims) -> Option<RegionId> {
        let mut regions = self.only(&set.regions, terrain);
        regions.retain(|id| !claims.dwellings.contains(id));
        regions.shuffle(self.rng);
        regions.into_iter().min_by_key(|id| claims.landmarks.contains(id))
    }

    /// A vast realm has ten of each namesake, so all but the first keep their own name too.
    fn rename(&mut self, region: RegionId, name: &str) {
        let is_taken = self.draft.regions.iter().any(|other| other.plan.name == name);
        let own = &mut self.draft.region_mut(region).plan.name;
        *own = if is_taken { format!("{name} of {own}") } else { name.to_owned() };
    }

    fn put(&mut self, place: PlaceId, id: RegionId, spot: Spot) -> Option<Hex> {
        let (draft, region) = (&*self.draft, self.draft.region(id));
        let merit = |&hex: &Hex| {
            let ways_out = draft.map.exits(hex).filter(|&(next, _)| draft.region_at(next) == Some(id)).count() as i32;
            let (from_heart, room) = (hex.distance_to(region.plan.heart), self.room[hex]);
            let merit = match spot {
                Spot::Heart => -from_heart,
                Spot::Highest => draft.height(hex).into(),
                Spot::Central => 8 * room + ways_out - 2 * from_heart + self.rng.random_range(0..3),
                Spot::Anywhere => 8 * room + ways_out + self.rng.random_range(0..5),
            };
            (hex != draft.pass, merit, hex.to_array())
        };
        let (.., hex) = region.hexes.iter().filter(|&&hex| self.room[hex] > 0).map(merit).max()?;
        let hex = Hex::from_array(hex);
        for near in hex.range(ELBOW_ROOM as u32) {
            self.room[near] = self.room[near].min(hex.distance_to(near));
        }
        self.places.push((place, hex));
        Some(hex)
    }
}
