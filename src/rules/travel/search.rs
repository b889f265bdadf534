//! Searching a region for sites and hidden passages.

use std::sync::Arc;

use bevy::prelude::{App, In, World};
use hexx::{EdgeDirection, Hex};

use super::pace::check_leagues;
use crate::{
    content::{Attribute, Bar, Leagues, Num, Stat, Terrain},
    rules::{
        engine::{Acting, AddRule, Agenda, Journal, Lookup},
        figure::check_bar,
        model::{
            common::{AttributeTest, Judged, Refusal, Stream, Uid},
            figure::{Deed, DeedDone},
            realm::{Border, Chart, Clue, Knowledge, Location, Map, Realm, Region, RegionKnowledge, SiteLocated},
            travel::{Effort, LeaguesSpent, PassagesOpened, RegionSearched, Search, SearchFailed, Searched},
        },
        realm::{chart, here, region_at, region_hexes, reveal, unfound_sites},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(search).on(show_what_was_found).on(count_the_failure).on(note_the_search).on(chart_the_passages);
}

/// The odds do not depend on whether there is anything to find.
pub fn search_test(world: &World) -> Result<AttributeTest, Refusal> {
    let region = region_at(world, here(world)).ok_or(Refusal::NothingHidden)?;
    let (terrain, RegionKnowledge { failed_searches, combed, .. }) =
        (world.component::<Region>(region).terrain, world.own::<Knowledge>().of_region(region));
    if combed || matches!(terrain, Terrain::Valley | Terrain::Woods) {
        return Err(if combed { Refusal::Combed } else { Refusal::NothingHidden });
    }
    check_bar(world, Bar::Searching)?;
    check_leagues(world, Leagues(world.num(Num::SearchLeagues)))?;
    let test = AttributeTest::by_best(world, Attribute::Awareness, Stat::Search, "search the region", Stream::Search);
    let eased = i32::from(failed_searches) * world.num(Num::SearchEasing);
    let test = test.ok_or(Refusal::NobodyAble)?.at("earlier searches", eased);
    Ok(test.against("well hidden", world.num(Num::SearchDifficulty)).routine())
}

fn search(_: In<Search>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let (Ok(test), Some(region)) = (search_test(world), region_at(world, here(world))) else { return };
    let by = test.who;
    agenda.test(test, Searched { by, region });
    journal.record(LeaguesSpent { leagues: Leagues(world.num(Num::SearchLeagues)), effort: Effort::Walking });
}

fn show_what_was_found(
    In(Judged(verdict, Searched { by, region })): In<Judged<Searched>>,
    world: &World,
    mut journal: Journal,
) {
    if !verdict.passed() {
        return journal.record(SearchFailed { region });
    }
    open_passages(world, &mut journal, region);
    let sites = unfound_sites(world, region);
    if let Some(&site) =
        sites.iter().min_by_key(|site| world.component::<Location>(**site).hex.distance_to(here(world)))
    {
        journal.record(SiteLocated { site, clue: Clue::Search });
        journal.record(DeedDone { who: by, deed: Deed::Discovery });
    }
    journal.record(RegionSearched { region, exhausted: sites.len() <= 1 });
}

fn count_the_failure(In(SearchFailed { region }): In<SearchFailed>, mut knowledge: Acting<&mut Knowledge>) {
    let failures = &mut knowledge.get_mut().into_inner().regions.entry(region).or_default().failed_searches;
    *failures = failures.saturating_add(1);
}

fn note_the_search(
    In(RegionSearched { region, exhausted }): In<RegionSearched>,
    mut knowledge: Acting<&mut Knowledge>,
) {
    knowledge.get_mut().regions.entry(region).or_default().combed |= exhausted;
}

pub fn open_passages(world: &World, journal: &mut Journal, region: Uid) {
    let border = |map: &Map, (hex, side): (Hex, EdgeDirection)| map.tile(hex).map(|tile| tile.border(side));
    let is_hidden = |way: &_| {
        border(&world.resource::<Realm>().map, *way) == Some(Border::Hidden)
            && border(chart(world), *way) != Some(Border::Passage)
    };
    let ways = Vec::from_iter(
        region_hexes(world, region)
            .flat_map(|hex| EdgeDirection::ALL_DIRECTIONS.map(|side| (hex, side)))
            .filter(is_hidden),
    );
    for &(hex, side) in &ways {
        reveal(journal, [hex, hex + side]);
    }
    if !ways.is_empty() {
        journal.record(PassagesOpened { ways });
    }
}

fn chart_the_passages(In(PassagesOpened { ways }): In<PassagesOpened>, mut chart: Acting<&mut Chart>) {
    for (hex, side) in ways {
        Arc::make_mut(&mut chart.get_mut().0).set_border(hex, side, Border::Passage);
    }
}
