use std::collections::{BTreeSet, HashSet};

use hexx::Hex;
use pathfinding::prelude::{bfs_reach, dijkstra_reach};
use proptest::{
    prelude::{any, proptest},
    test_runner::{Config, RngSeed},
};
use rand::SeedableRng;
use strum::VariantArray;

use super::{generate, rivers::Corner, *};
use crate::{
    content::{Place, PlaceId, Role, Siting, Sound, Table, Terrain, Warning},
    rules::{
        model::realm::{Border, Ground, Map, RealmSize, RegionId},
        realm::blueprint::Blueprint,
    },
};

fn places() -> Table<PlaceId, Place> {
    ron::from_str(include_str!("../../../../assets/rules/places.ron")).unwrap()
}

fn realm(seed: u64, size: RealmSize) -> Blueprint {
    let names = ron::from_str(include_str!("../../../../assets/rules/region-names.ron")).unwrap();
    generate(&mut Rng::seed_from_u64(seed), size, &places(), &names)
}

fn region_at(realm: &Blueprint, hex: Hex) -> usize {
    realm.map.tile(hex).unwrap().region.unwrap().0.into()
}

fn edges(map: &Map) -> impl Iterator<Item = (Edge, Border)> {
    map.tiles().flat_map(|(hex, _)| Edge::around(hex)).map(|edge| (edge, edge.border(map)))
}

fn check_all_land_is_reached(realm: &Blueprint) {
    let reached: HashSet<_> = bfs_reach(realm.start, |&hex| realm.map.exits(hex).map(|(next, _)| next)).collect();
    assert_eq!(reached.len(), realm.map.tiles().filter(|(_, tile)| tile.terrain().is_some()).count());
    assert!(realm.places.iter().all(|(_, hex)| reached.contains(hex)));
    assert_eq!(realm.places.iter().map(|(_, hex)| hex).collect::<HashSet<_>>().len(), realm.places.len());
    assert_eq!(realm.regions.iter().map(|region| &region.name).collect::<BTreeSet<_>>().len(), realm.regions.len());
}

fn check_regions(realm: &Blueprint, sets: usize) {
    assert_eq!(realm.regions.len(), 20 * sets + 1);
    for (&terrain, &warning) in Terrain::VARIANTS.iter().flat_map(|t| Warning::VARIANTS.iter().map(move |w| (t, w))) {
        assert_eq!(realm.regions.iter().filter(|r| (r.terrain, r.warning) == (terrain, Some(warning))).count(), sets);
    }
    for (id, region) in (0..).map(RegionId).zip(&realm.regions) {
        let is_own = |hex: &Hex| realm.map.tile(*hex).is_some_and(|tile| tile.region == Some(id));
        let size = realm.map.tiles().filter(|(hex, _)| is_own(hex)).count();
        assert!((14..=46).contains(&size), "{} has {size} hexes", region.name);
        assert_eq!(bfs_reach(region.heart, |hex| hex.all_neighbors().into_iter().filter(is_own)).count(), size);
        assert_eq!(realm.map.terrain(region.heart), Some(region.terrain));
    }
}

fn check_places(realm: &Blueprint, sets: usize) {
    let mut chits: Vec<_> = realm.regions.iter().map(|region| region.sounds.len()).collect();
    let mut strongholds = Vec::new();
    for (id, place) in places().iter() {
        let hexes: Vec<_> = realm.places.iter().filter(|(other, _)| *other == id).map(|&(_, hex)| hex).collect();
        let wanted = match place.role {
            Role::Landmark(Siting::Ringed) => 1,
            Role::Landmark(Siting::Summit) => 5 * sets,
            Role::Scar { .. } | Role::Razed => 0,
            _ => sets,
        };
        assert_eq!(hexes.len(), wanted, "{id}");
        for hex in hexes {
            let (at, tile) = (region_at(realm, hex), realm.map.tile(hex).unwrap());
            let region = &realm.regions[at];
            match place.role {
                Role::Dwelling { terrain, warning, .. } | Role::Landmark(Siting::Marked(terrain, warning)) => {
                    assert_eq!((region.terrain, region.warning), (terrain, Some(warning)));
                }
                Role::Site { .. } => chits[at] += 1,
                Role::Scar { .. } | Role::Razed => unreachable!("a new realm has no scars"),
                Role::Landmark(Siting::Stronghold(_)) => strongholds.push(at),
                Role::Landmark(Siting::Remote(terrain)) => assert_eq!(region.terrain, terrain),
                Role::Landmark(Siting::Namesake(_) | Siting::Ringed) => assert!(region.name.starts_with(&place.name)),
                Role::Landmark(Siting::Summit) => {
                    assert!(realm.map.tiles().all(|(_, t)| t.region != tile.region || t.height <= tile.height));
                }
            }
        }
    }
    for (at, region) in realm.regions.iter().enumerate() {
        let is_wild = matches!(region.terrain, Terrain::Mountain | Terrain::Cavern);
        assert_eq!(chits[at], if strongholds.contains(&at) { 5 } else { is_wild.into() });
    }
    for sound in Sound::VARIANTS {
        assert_eq!(realm.regions.iter().flat_map(|region| &region.sounds).filter(|s| *s == sound).count(), 2 * sets);
    }
}

fn check_borders(realm: &Blueprint) {
    let map = &realm.map;
    let ringed = Some(RegionId(realm.regions.len() as u16 - 1));
    let mut mouths = vec![0; realm.regions.len()];
    let mut passes = HashSet::new();
    for (edge, border) in edges(map) {
        let (Some(here), Some(there)) = (map.tile(edge.hex), map.tile(edge.beyond())) else { continue };
        assert_eq!(border, there.border(-edge.direction));
        if here.terrain() == Some(Terrain::Cavern) && there.terrain() != here.terrain() {
            assert!(matches!(border, Border::Rock | Border::Mouth));
            mouths[region_at(realm, edge.hex)] += usize::from(border == Border::Mouth);
        }
        if here.region == ringed && there.region != ringed && there.ground != Ground::Crag {
            assert_eq!(there.terrain(), Some(Terrain::Mountain));
            passes.insert(edge.beyond());
        }
    }
    assert_eq!(passes.len(), 1);
    for (region, mouths) in realm.regions.iter().zip(mouths) {
        assert_eq!((1..=3).contains(&mouths), region.terrain == Terrain::Cavern);
    }
}

fn check_rivers_run_down_to_water(map: &Map) {
    let is_wet = |border| matches!(border, Border::River | Border::Ford | Border::Bridge);
    let height =
        |corner: Corner| corner.hexes().map(|hex| u32::from(map.tile(hex).unwrap().height.0)).iter().sum::<u32>();
    let downstream = |&corner: &Corner| {
        corner.onward().into_iter().filter_map(move |(next, [left, right])| {
            (is_wet(Edge::between(left, right)?.border(map)) && height(next) <= height(corner)).then_some(next)
        })
    };
    let is_water = |hex| matches!(map.tile(hex).unwrap().ground, Ground::Lake | Ground::Sea);
    let river_edges: Vec<_> = edges(map).filter(|&(_, border)| is_wet(border)).collect();
    assert!(!river_edges.is_empty());
    for (edge, _) in river_edges {
        let end = Corner::of([edge.hex, edge.beyond(), edge.hex + edge.direction.clockwise()]);
        assert!(bfs_reach(end, downstream).any(|corner| corner.hexes().into_iter().any(is_water)));
    }
}

fn check_roads_join_the_dwellings(realm: &Blueprint) {
    let along_roads = |&hex: &Hex| realm.map.exits(hex).filter(|(_, border)| border.is_road()).map(|(next, _)| next);
    let on_roads: HashSet<_> = bfs_reach(realm.start, along_roads).collect();
    let places = places();
    let mut dwellings = realm.places.iter().filter(|(id, _)| matches!(places[*id].role, Role::Dwelling { .. }));
    assert!(dwellings.all(|(_, hex)| on_roads.contains(hex)));
    assert!(realm.highways.contains(&realm.start) && realm.highways.iter().all(|hex| on_roads.contains(hex)));
}

fn check_the_wilds_are_within_three_days(realm: &Blueprint) {
    let leagues = |(next, border): (Hex, Border)| match realm.map.terrain(next) {
        Some(Terrain::Woods) if !border.is_road() => (next, 2),
        Some(Terrain::Mountain) => (next, 2),
        _ => (next, 1),
    };
    for wild in [Terrain::Mountain, Terrain::Cavern] {
        let mut outward = dijkstra_reach(&realm.start, |&hex| realm.map.exits(hex).map(leagues));
        assert!(outward.find(|step| realm.map.terrain(step.node) == Some(wild)).unwrap().total_cost <= 15);
    }
}

fn check(realm: &Blueprint, sets: usize) {
    check_all_land_is_reached(realm);
    check_regions(realm, sets);
    check_places(realm, sets);
    check_borders(realm);
    check_rivers_run_down_to_water(&realm.map);
    check_roads_join_the_dwellings(realm);
    check_the_wilds_are_within_three_days(realm);
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_standard_realm_keeps_every_rule(seed in any::<u64>()) {
        check(&realm(seed, RealmSize::Standard), 1);
    }
}

#[test]
fn a_vast_realm_keeps_every_rule_ten_times_over() {
    check(&realm(1, RealmSize::Vast), 10);
}

#[test]
fn a_seed_means_one_realm() {
    assert_eq!(realm(7, RealmSize::Standard), realm(7, RealmSize::Standard));
    assert_ne!(realm(7, RealmSize::Standard), realm(8, RealmSize::Standard));
}

#[test]
fn empty_tables_still_give_a_realm_with_a_start_in_a_valley() {
    let realm = generate(&mut Rng::seed_from_u64(1), RealmSize::Standard, &Table::default(), &Table::default());
    check_all_land_is_reached(&realm);
    assert_eq!(realm.map.terrain(realm.start), Some(Terrain::Valley));
}

#[test]
fn places_with_nowhere_to_stand_are_left_out() {
    let roles = [
        r#"Dwelling(terrain: Cavern, warning: Dank, garrison: "rogues", start: true)"#,
        r#"Dwelling(terrain: Valley, warning: Dank, garrison: "rogues")"#,
        r#"Site(guardian: "imp", large: 0, small: 0)"#,
        "Landmark(Stronghold(Valley))",
        "Landmark(Namesake(Woods))",
        "Landmark(Summit)",
        "Landmark(Ringed)",
    ];
    let entry = |(at, role)| format!(r#""p{at}": (name: "Same", text: "", role: {role}),"#);
    let entries: String = roles.iter().cycle().take(420).enumerate().map(entry).collect();
    let crowd = ron::from_str(&format!("{{{entries}}}")).unwrap();
    let realm = generate(&mut Rng::seed_from_u64(1), RealmSize::Standard, &crowd, &Table::default());
    check_all_land_is_reached(&realm);
    assert_eq!(realm.map.terrain(realm.start), Some(Terrain::Cavern));
}
