//! Searching a region for sites and hidden passages.

use hexx::EdgeDirection;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(search).on(show_what_was_found);
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Search;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Searched {
    by: Uid,
    region: Uid,
}

/// The odds do not depend on whether there is anything to find.
pub fn search_test(world: &World) -> Result<Test, Refusal> {
    let region = region_at(world, here(world)).ok_or(Refusal::NothingHidden)?;
    let Region { terrain, failed_searches, combed, .. } = *world.part(region);
    if combed || matches!(terrain, Terrain::Valley | Terrain::Woods) {
        return Err(if combed { Refusal::Combed } else { Refusal::NothingHidden });
    }
    check_bar(world, Bar::Searching)?;
    check_leagues(world, Leagues(world.num(Num::SearchLeagues)))?;
    let test = Test::by_best(world, Attribute::Awareness, Stat::Search, "search the region", Stream::Search);
    let eased = i32::from(failed_searches) * world.num(Num::SearchEasing);
    let test = test.ok_or(Refusal::NobodyAble)?.at("earlier searches", eased);
    Ok(test.against("well hidden", world.num(Num::SearchDifficulty)).routine())
}

fn search(In(Search): In<Search>, world: &mut World) {
    let (Ok(test), Some(region)) = (search_test(world), region_at(world, here(world))) else { return };
    let by = test.who;
    world.then(test);
    world.then(Searched { by, region });
    spend_leagues(world, Leagues(world.num(Num::SearchLeagues)), Effort::Walking);
}

pub fn unfound_sites(world: &World, region: Uid) -> Vec<Uid> {
    let hidden = places(world).filter(|(_, spot, place)| !spot.known && matches!(place.role, Role::Site { .. }));
    hidden.filter(|(_, spot, _)| region_at(world, spot.hex) == Some(region)).map(|(site, ..)| site).collect()
}

fn show_what_was_found(In(Searched { by, region }): In<Searched>, world: &mut World) {
    if !verdict(world).passed() {
        let mut region = world.part_mut::<Region>(region);
        region.failed_searches = region.failed_searches.saturating_add(1);
        return;
    }
    open_passages(world, region);
    let sites = unfound_sites(world, region);
    if let Some(&site) = sites.iter().min_by_key(|site| world.part::<Spot>(**site).hex.distance_to(here(world))) {
        discover_site(world, site, "Found");
        reward(world, by, Deed::Discovery);
    }
    if sites.len() <= 1 {
        world.part_mut::<Region>(region).combed = true;
        world.tell(say!(Plain, "Nothing more is hidden in {}.", world.name(region)));
    } else {
        world.tell(say!(Plain, "There is more to find in {}.", world.name(region)));
    }
}

pub fn discover_site(world: &mut World, site: Uid, how: &str) {
    let content = world.tables();
    world.part_mut::<Spot>(site).known = true;
    let Spot { place, hex, .. } = *world.part(site);
    reveal(world, hex.range(1));
    let place = &content.places[place];
    if let Role::Site { guardian, .. } = place.role {
        let guardian = &content.creatures[guardian].name;
        world.tell(say!(Good, "{how}: {}, guarded by the {guardian}. {}", place.name, place.text).about(Fact::Alarm));
    }
}

pub fn open_passages(world: &mut World, region: Uid) {
    let tiles = world.resource::<Realm>().map.tiles().filter(|(hex, _)| region_at(world, *hex) == Some(region));
    let sides = tiles.flat_map(|(hex, tile)| EdgeDirection::ALL_DIRECTIONS.map(|side| (hex, side, tile.border(side))));
    let hidden: Vec<_> = sides.filter(|(.., border)| *border == Border::Hidden).collect();
    for &(hex, side, _) in &hidden {
        world.resource_mut::<Realm>().map.set_border(hex, side, Border::Passage);
        reveal(world, [hex, hex + side]);
    }
    if !hidden.is_empty() {
        world.tell(say!(Good, "A draught gives away a hidden way through the rock."));
    }
}

/// Shows the nearest such place, and every site in its region.
pub fn locate(world: &mut World, place: PlaceId) {
    let spots = places(world).filter(|(_, spot, _)| spot.place == place).map(|(_, spot, _)| spot.hex);
    let Some(hex) = spots.min_by_key(|hex| hex.distance_to(here(world))) else { return };
    reveal(world, hex.range(1));
    let sites = region_at(world, hex).map(|region| unfound_sites(world, region)).unwrap_or_default();
    if sites.is_empty() {
        world.tell(say!(
            Plain,
            "It shows {}, and no site there that is still hidden.",
            world.content().places[place].name
        ));
    }
    sites.into_iter().for_each(|site| discover_site(world, site, "It shows a site"));
}
