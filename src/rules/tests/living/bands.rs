//! Bands on the map, the trouble that they make, and the news of it.

use bevy::prelude::default;
use hexx::Hex;

use super::{act, decide_the_battle, game_of, hoards, open_ground, put, run};
use crate::{
    content::{Attitude, Chance, Disposition, Leagues, Rate, Terrain},
    rules::{
        encounter::name_of_squad,
        engine::{Alter, Lookup},
        game::{Action, Game},
        model::{
            battle::{BeginBattle, Cause, Side},
            common::PartyId,
            contracts::Contracts,
            encounter::EncounterResponse,
            news::{Happened, Happening, Movements, Tidings},
            realm::{Calendar, Day, Realm, Survey},
            roaming::{BandAim, MoveBands, Roamer, Roamers, StallRaided, TroubleBegan, TroubleKind, TroubleSpot},
            social::{Stall, Terms, TermsSet, Ware},
            step::Prompt,
        },
        realm::here,
        roaming::stock_of,
        social::{Market, group_entity, regard},
        tests::scene::id,
    },
};

/// With only this band abroad, and no news.
fn with_band(band: &str, roamer: impl FnOnce(&Game) -> Roamer) -> Game {
    let mut game = game_of(1, 0);
    let roamer = roamer(&game);
    game.world.resource_mut::<Roamers>().abroad = [(id(band), roamer)].into();
    game.world.resource_mut::<Contracts>().open.clear();
    game.world.resource_mut::<Tidings>().fresh.clear();
    *game.world.own_mut::<Movements>() = default();
    game
}

fn troll_by_the_inn() -> Game {
    with_band("toll-troll", |game| {
        let mission = BandAim::Prowl { dwelling: here(&game.world), until: Day(9) };
        Roamer { monsters: vec![id("troll"); 3], ..Roamer::at(open_ground(game), mission) }
    })
}

#[test]
fn bands_walk_no_faster_than_their_pace_and_keep_above_ground() {
    let (mut game, mut moved) = (game_of(2, 0), 0);
    for day in 2..7 {
        let before = game.world.resource::<Roamers>().abroad.clone();
        game.world.resource_mut::<Calendar>().today = Day(day);
        run(&mut game, MoveBands);
        for (band, roamer) in &game.world.resource::<Roamers>().abroad {
            let hexes = before[band].hex.distance_to(roamer.hex);
            assert!(hexes <= game.content().bands[*band].pace.into());
            assert!(game.world.resource::<Realm>().map.terrain(roamer.hex).is_some_and(|own| own != Terrain::Cavern));
            moved += hexes;
        }
    }
    assert!(moved > 20);
}

#[test]
fn walking_into_a_band_is_a_meeting_with_no_roll_and_routes_go_round_a_monster() {
    let mut game = troll_by_the_inn();
    let (inn, hex) = (here(&game.world), open_ground(&game));
    assert!(run(&mut game, Survey).contains("The toll troll is in sight."));
    assert!(!game.route(|other| other == hex + (hex - inn)).unwrap().steps.contains(&hex));
    assert_eq!(game.route(|other| other == hex).unwrap().danger, Chance::ALWAYS);
    put(&mut game, PartyId::PLAYER, hex);
    assert!(!run(&mut game, Survey).contains("table"));
    assert!(matches!(game.prompt(), Some(Prompt::Encounter(met)) if met.band.members.len() == 3));
}

#[test]
fn a_monster_on_the_road_raises_prices_until_it_is_slain_and_the_deed_comes_back() {
    let mut game = troll_by_the_inn();
    let (inn, hex, rogues) = (here(&game.world), open_ground(&game), id("rogues"));
    let terms = Terms {
        asks: Rate::FAIR,
        pays: Rate::FAIR,
        boon: false,
        hiring: false,
        column: Attitude::Neutral,
        landing: None,
    };
    game.world.record(TermsSet { group: rogues, terms: Some(terms) });
    let markup = |game: &Game| {
        let lot = Market::of(&game.world, rogues)
            .unwrap()
            .theirs
            .into_iter()
            .find(|lot| lot.ware == Ware::Hire(id("rogue-1")))
            .unwrap();
        100 * lot.price.0 / lot.fair.0
    };
    assert_eq!(markup(&game), 100);
    run(&mut game, MoveBands);
    assert_eq!(markup(&game), 150);
    put(&mut game, PartyId::PLAYER, hex);
    run(&mut game, Survey);
    act(&mut game, Action::Respond(EncounterResponse::Fight));
    decide_the_battle(&mut game, Side::Foes);
    put(&mut game, PartyId::PLAYER, inn);
    assert!(run(&mut game, Survey).contains("The Rogues have heard who saw off the toll troll"));
    assert_eq!(markup(&game), 100);
    assert!(
        regard(&game.world, rogues).total() > 0
            && !game.world.resource::<Roamers>().abroad.contains_key(&id("toll-troll"))
    );
}

#[test]
fn a_roll_that_names_a_distant_band_brings_its_outriders() {
    let names = [0, 8].map(|away| {
        let game = with_band("lancers", |game| Roamer::at(here(&game.world) + Hex::X * away, BandAim::Rounds));
        name_of_squad(&game.world, id("lancers"))
    });
    assert_eq!(names, ["the Lancers", "outriders of the Lancers"]);
}

#[test]
fn raiders_carry_off_half_of_the_purse_and_a_treasure() {
    let mut game = game_of(1, 0);
    let (from, by) = (id("soldiers"), id("bashkars"));
    let purses = |game: &Game| {
        [from, by].map(|group| game.world.component::<Stall>(group_entity(&game.world, group).unwrap()).purse.0)
    };
    let item = stock_of(&game.world, from).find(|id| game.content().items[*id].treasure.is_some());
    game.world.record(StallRaided { from, by, item });
    assert_eq!(purses(&game), [35, 75]);
    assert_eq!([from, by].map(|group| stock_of(&game.world, group).any(|own| Some(own) == item)), [false, true]);
}

#[test]
fn a_barricade_costs_two_leagues_once() {
    let mut game = game_of(1, 0);
    let hex = open_ground(&game);
    game.world.resource_mut::<Roamers>().abroad.clear();
    game.world.record(TroubleBegan {
        trouble: TroubleSpot { hex, kind: TroubleKind::Barricade, by: id("patrol"), until: Day(9) },
    });
    run(&mut game, Survey);
    assert_eq!(game.route(|other| other == hex).unwrap().leagues, Leagues(3));
    game.world.dice().loaded = [1; 3].into();
    assert!(act(&mut game, Action::Step(hex)).contains("pulls down the barricade"));
    assert_eq!(game.view().party.day.spent, Leagues(3));
    assert!(game.view().troubles.is_empty());
}

#[test]
fn news_travels_five_hexes_a_day() {
    let mut game = with_band("crone", |game| Roamer::at(open_ground(game), BandAim::Rounds));
    let (site, hex) = (hoards(&game)[0].0, here(&game.world) + Hex::X * 11);
    game.world.record(Happened { hex, what: Happening::BoundFor { site }, ours: false });
    let heard = [1, 2, 3, 4].map(|day| {
        game.world.resource_mut::<Calendar>().today = Day(day);
        run(&mut game, Survey).contains("News:")
    });
    assert_eq!(heard, [false, false, true, false]);
}

#[test]
fn natives_who_were_beaten_come_looking_for_the_party() {
    let mut game = with_band("patrol", |game| Roamer::at(open_ground(game), BandAim::Rounds));
    let hex = open_ground(&game);
    let quarrel = BeginBattle { cause: Cause::Quarrel(id("patrol")), ..BeginBattle::here(&game.world, &[id("troll")]) };
    game.stage_battle(quarrel).unwrap();
    decide_the_battle(&mut game, Side::Foes);
    assert!(run(&mut game, Survey).contains("The Patrol are out looking for the party"));
    put(&mut game, PartyId::PLAYER, hex);
    run(&mut game, Survey);
    assert!(matches!(game.prompt(), Some(Prompt::Encounter(met)) if met.band.disposition == Disposition::Hostile));
}
