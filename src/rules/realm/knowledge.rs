//! Fog of war: what each party has seen, and how it learns more.

use std::sync::Arc;

use bevy::prelude::{App, In, Res, World};
use hexx::Hex;

use super::land::region_at;
use crate::{
    content::{Role, Terrain},
    rules::{
        engine::{Acting, AddRule, ByUid, Journal, Lookup, Tables},
        model::{
            campaign::Hoard,
            common::Uid,
            party::Position,
            realm::{
                Border, Chart, Ground, HexesSeen, Knowledge, Location, Map, PlaceSighted, Realm, Region, SignsLearned,
                SiteFound, SiteFoundRifled, SiteLocated, SiteView, Tile,
            },
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(chart_hexes).on(notice_places).on(note_signs).on(mark_the_site);
}

pub fn chart(world: &World) -> &Map {
    &world.own::<Chart>().0
}

/// Charts `hexes`, and tells of the places that come into view.
pub fn reveal(journal: &mut Journal, hexes: impl IntoIterator<Item = Hex>) {
    journal.record(HexesSeen { hexes: hexes.into_iter().collect(), common: false });
}

/// The valleys, their roads and the coast. The ringed valley is the one without a warning.
pub fn chart_common_knowledge(In(highways): In<Vec<Hex>>, world: &World, mut journal: Journal) {
    let settled =
        |hex| region_at(world, hex).is_some_and(|region| world.component::<Region>(region).signs.warning.is_some());
    let known = world.resource::<Realm>().map.tiles().filter(|(hex, tile)| match tile.ground {
        Ground::Land(Terrain::Valley) => settled(*hex),
        ground => ground == Ground::Sea,
    });
    journal.record(HexesSeen { hexes: known.map(|(hex, _)| hex).chain(highways).collect(), common: true });
}

fn chart_hexes(In(HexesSeen { hexes, .. }): In<HexesSeen>, realm: Res<Realm>, mut party: Acting<&mut Chart>) {
    let chart = &mut party.get_mut().into_inner().0;
    if chart.radius() != realm.map.radius() {
        *chart = Arc::new(Map::blank(realm.map.radius()));
    }
    for (hex, tile) in hexes.into_iter().filter_map(|hex| Some((hex, realm.map.tile(hex)?))) {
        let is_found = |side: usize| chart.tile(hex).is_some_and(|old| old.borders[side] == Border::Passage);
        let borders = std::array::from_fn(|side| match tile.borders[side] {
            Border::Hidden if is_found(side) => Border::Passage,
            Border::Hidden => Border::Rock,
            border => border,
        });
        let seen = Tile { borders, ..*tile };
        if chart.tile(hex) != Some(&seen) {
            Arc::make_mut(chart).set(hex, seen);
        }
    }
}

/// Sites stay hidden on charted land; every other place is plain to see.
fn notice_places(
    In(HexesSeen { hexes, common }): In<HexesSeen>,
    mut party: Acting<(&Chart, &mut Knowledge)>,
    realm: Res<Realm>,
    spots: ByUid<&Location>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let (chart, mut knowledge) = party.get_mut();
    for &(uid, _) in realm.places.iter().filter(|(_, hex)| hexes.contains(hex) && chart.0.tile(*hex).is_some()) {
        let place = spots.get(uid).place;
        if !matches!(content.places[place].role, Role::Site { .. }) && knowledge.places.insert(uid) && !common {
            journal.record(PlaceSighted { place });
        }
    }
}

fn note_signs(In(SignsLearned { region }): In<SignsLearned>, mut knowledge: Acting<&mut Knowledge>) {
    knowledge.get_mut().regions.entry(region).or_default().signs = true;
}

fn mark_the_site(
    In(SiteLocated { site, clue }): In<SiteLocated>,
    mut knowledge: Acting<&mut Knowledge>,
    spots: ByUid<(&Location, Option<&Hoard>)>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    knowledge.get_mut().places.insert(site);
    let (&Location { place, hex }, hoard) = spots.get(site);
    reveal(&mut journal, hex.range(1));
    if let Some(hoard) = hoard.filter(|hoard| hoard.guardian.is_none()) {
        knowledge.get_mut().sites.insert(site, hoard.view());
        journal.record(SiteFoundRifled { place });
    } else if let Role::Site { guardian, .. } = content.places[place].role {
        journal.record(SiteFound { place, guardian, clue });
    }
}

/// A site is as the party last saw it or heard of it, and guarded until then. `None` for any other place.
pub fn site_as_known(world: &impl Lookup, uid: Uid) -> Option<SiteView> {
    let (spot, knowledge) = (world.component::<Location>(uid), world.own::<Knowledge>());
    match world.content().places[spot.place].role {
        Role::Site { .. } if spot.hex == world.own::<Position>().hex && knowledge.places.contains(&uid) => {
            world.maybe(uid).map(Hoard::view)
        }
        Role::Site { guardian, .. } => {
            Some(knowledge.sites.get(&uid).copied().unwrap_or(SiteView { guardian: Some(guardian), emptied: false }))
        }
        _ => None,
    }
}
