//! The realm as entities: its regions and places, and ways to find them.

use std::sync::Arc;

use crate::rules::prelude::*;

#[derive(Resource, Debug, Clone, Serialize, Deserialize)]
pub struct Realm {
    pub map: Map,
    /// By `RegionId`.
    pub regions: Vec<Uid>,
    pub places: Vec<Uid>,
}

/// A battle fought outside any realm has an empty one.
impl Default for Realm {
    fn default() -> Self {
        Self { map: Map::blank(0), regions: Vec::new(), places: Vec::new() }
    }
}

#[derive(Component, Debug, Clone, Serialize, Deserialize)]
pub struct Region {
    pub terrain: Terrain,
    pub heart: Hex,
    pub signs: Signs,
    /// Whether the party has learned its signs.
    pub known: bool,
    pub failed_searches: u8,
    /// A search has shown that nothing is left to find.
    pub combed: bool,
}

/// What hints at a region's dwellers.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signs {
    pub warning: Option<Warning>,
    pub sounds: Vec<Sound>,
}

/// Where a place stands.
#[derive(Component, Debug, Clone, Serialize, Deserialize)]
pub struct Spot {
    pub place: PlaceId,
    pub hex: Hex,
    pub known: bool,
}

/// Makes the realm's entities and the party's first chart, and returns where the party starts.
pub fn raise_realm(world: &mut World, size: RealmSize) -> Hex {
    let content = world.tables();
    let plan = generate(world.fate().stream(Stream::Realm), size, &content.places, &content.region_names);
    let mut realm = Realm { map: plan.map, ..default() };
    for RegionPlan { name, terrain, heart, warning, sounds } in plan.regions {
        let signs = Signs { warning, sounds };
        let region = Region { terrain, heart, signs, known: false, failed_searches: 0, combed: false };
        realm.regions.push(world.enrol((Called(name), region, Prowlers::default())));
    }
    for (place, hex) in plan.places {
        realm.places.push(world.enrol(Spot { place, hex, known: false }));
    }
    world.insert_resource(Chart(Arc::new(Map::blank(realm.map.radius()))));
    world.insert_resource(realm);
    chart_common_knowledge(world, &plan.highways);
    plan.start
}

pub fn region_at(world: &World, hex: Hex) -> Option<Uid> {
    let realm = world.resource::<Realm>();
    realm.regions.get(usize::from(realm.map.tile(hex)?.region?.0)).copied()
}

pub fn places(world: &World) -> impl Iterator<Item = (Uid, &Spot, &Place)> {
    world.resource::<Realm>().places.iter().map(|&uid| {
        let spot = world.part::<Spot>(uid);
        (uid, spot, &world.content().places[spot.place])
    })
}

/// Only a place that the party knows of.
pub fn place_at(world: &World, hex: Hex) -> Option<(Uid, &Place)> {
    let spots = world.resource::<Realm>().places.iter().map(|&uid| (uid, world.part::<Spot>(uid)));
    let (uid, spot) = spots.into_iter().find(|(_, spot)| spot.hex == hex && spot.known)?;
    Some((uid, &world.content().places[spot.place]))
}

/// The garrison of the dwelling on `hex`.
pub fn dwelling_at(world: &World, hex: Hex) -> Option<GroupId> {
    if let Role::Dwelling { garrison, .. } = place_at(world, hex)?.1.role { Some(garrison) } else { None }
}

pub fn site_at(world: &World, hex: Hex) -> Option<Uid> {
    place_at(world, hex).filter(|(_, place)| matches!(place.role, Role::Site { .. })).map(|(uid, _)| uid)
}

/// A battle fought outside any realm has a terrain of its own.
pub fn terrain_here(world: &World) -> Terrain {
    let on_the_map = world.resource::<Realm>().map.terrain(here(world));
    on_the_map.or_else(|| maybe_battle(world).map(|battle| battle.terrain)).unwrap_or(Terrain::Valley)
}

/// Those that still stand, each with its garrison.
pub fn dwellings(world: &World) -> impl Iterator<Item = (Uid, &Spot, GroupId)> {
    places(world).filter_map(|(uid, spot, place)| match place.role {
        Role::Dwelling { garrison, .. } => Some((uid, spot, garrison)),
        _ => None,
    })
}
