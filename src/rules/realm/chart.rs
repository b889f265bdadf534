//! Fog of war: the chart holds only what the party has seen.

use std::sync::Arc;

use pathfinding::prelude::bfs_reach;

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        During::Survey,
        (
            look_around,
            learn_this_region,
            lose_sight_of_passers,
            unmark_what_is_reached,
            give_last_rites,
            see_the_traveller_off,
            greet_the_residents,
        )
            .chain(),
    );
}

#[derive(Resource, Debug, Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Chart(pub Arc<Map>);

impl Default for Chart {
    fn default() -> Self {
        Self(Arc::new(Map::blank(0)))
    }
}

pub fn chart(world: &World) -> &Map {
    &world.resource::<Chart>().0
}

/// The party takes in where it stands.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Survey;

/// The valleys, their roads and the coast. The ringed valley is the one without a warning.
pub fn chart_common_knowledge(world: &mut World, highways: &[Hex]) {
    let settled =
        |hex| region_at(world, hex).is_some_and(|region| world.part::<Region>(region).signs.warning.is_some());
    let known = world.resource::<Realm>().map.tiles().filter(|(hex, tile)| match tile.ground {
        Ground::Land(Terrain::Valley) => settled(*hex),
        ground => ground == Ground::Sea,
    });
    let hexes: Vec<_> = known.map(|(hex, _)| hex).chain(highways.iter().copied()).collect();
    copy_to_chart(world, hexes);
    notice_places(world);
}

/// Charts `hexes`, and tells of the places that come into view.
pub fn reveal(world: &mut World, hexes: impl IntoIterator<Item = Hex>) {
    copy_to_chart(world, hexes);
    for place in notice_places(world) {
        let place = &world.content().places[place];
        world.tell(say!(Good, "In sight: {}. {}", place.name, place.text));
    }
}

fn copy_to_chart(world: &mut World, hexes: impl IntoIterator<Item = Hex>) {
    world.resource_scope(|world, mut chart: Mut<Chart>| {
        let map = &world.resource::<Realm>().map;
        for (hex, tile) in hexes.into_iter().filter_map(|hex| Some((hex, map.tile(hex)?))) {
            let borders = tile.borders.map(|border| if border == Border::Hidden { Border::Rock } else { border });
            let seen = Tile { borders, ..*tile };
            if chart.0.tile(hex) != Some(&seen) {
                Arc::make_mut(&mut chart.0).set(hex, seen);
            }
        }
    });
}

/// Sites stay hidden on charted land; every other place is plain to see.
fn notice_places(world: &mut World) -> Vec<PlaceId> {
    let seen = places(world).filter(|(_, spot, place)| {
        !spot.known && !matches!(place.role, Role::Site { .. }) && chart(world).tile(spot.hex).is_some()
    });
    let seen: Vec<_> = seen.map(|(uid, spot, _)| (uid, spot.place)).collect();
    seen.iter().for_each(|(uid, _)| world.part_mut::<Spot>(*uid).known = true);
    seen.into_iter().map(|(_, place)| place).collect()
}

/// How many hexes the party sees.
pub fn sight(world: &World) -> u32 {
    let on_summit =
        place_at(world, here(world)).is_some_and(|(_, place)| matches!(place.role, Role::Landmark(Siting::Summit)));
    let range = match terrain_here(world) {
        Terrain::Cavern => Num::DimSight,
        _ if has_quirk(world, Quirk::Murk) => Num::DimSight,
        _ if on_summit => Num::SummitSight,
        Terrain::Mountain => Num::MountainSight,
        Terrain::Valley | Terrain::Woods => Num::Sight,
    };
    (world.num(range) + party_bonuses(world, Stat::Sight).total()).clamp(1, 20) as u32
}

fn look_around(world: &mut World) {
    let (at, range, map) = (here(world), sight(world), &world.resource::<Realm>().map);
    let seen: Vec<_> = if is_underground(world) {
        let near = |hex: &Hex| hex.unsigned_distance_to(at) <= range;
        bfs_reach(at, |hex| map.exits(*hex).map(|(next, _)| next).filter(near)).chain(at.range(1)).collect()
    } else {
        at.range(range).collect()
    };
    reveal(world, seen);
}

fn learn_this_region(world: &mut World) {
    if let Some(region) = region_at(world, here(world)).filter(|region| !world.part::<Region>(*region).known) {
        let signs = learn_signs(world, region);
        world.tell(say!(Plain, "The party is in {}: {signs}.", world.name(region)));
        let Region { terrain, signs: Signs { warning, .. }, .. } = *world.part(region);
        muse(world, Subject::Region(terrain));
        warning.into_iter().for_each(|warning| muse(world, Subject::Warning(warning)));
    }
}

/// Marks a region's signs as known, and gives them in words.
pub fn learn_signs(world: &mut World, region: Uid) -> String {
    let mut region = world.part_mut::<Region>(region);
    region.known = true;
    region.signs.to_string()
}

impl std::fmt::Display for Signs {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.warning {
            Some(warning) => write!(f, "its warning is {warning}")?,
            None => write!(f, "it gives no warning")?,
        }
        match self.sounds.is_empty() {
            true => Ok(()),
            false => write!(f, ", and there is a {}", listed(&self.sounds)),
        }
    }
}
