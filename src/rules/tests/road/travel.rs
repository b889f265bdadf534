use Terrain::*;
use hexx::Hex;

use super::*;
use crate::{
    content::{Terrain, Watch},
    rules::{
        engine::Alter,
        game::Action,
        model::{
            common::Refusal,
            party::{Handle, Members, PartyDay},
            realm::Border,
        },
    },
};

fn cost(mut scene: Scene) -> i32 {
    scene.act(Action::Step(east(1)), &[]).own::<PartyDay>().spent.0
}

/// How many hexes the party walks east in one day.
fn days_march(mut scene: Scene, nothing: u8) -> i32 {
    let mut hexes = 0;
    while scene.refusal(Action::Step(east(hexes + 1))).is_none() {
        hexes += 1;
        scene.world().dice().loaded = [nothing; 8].into();
        scene.game.apply(Action::Step(east(hexes))).unwrap();
    }
    hexes
}

fn riding(terrain: Terrain, riders: usize) -> Scene {
    let mut scene = Scene::of(terrain, &["amazon", "sage"]).carrying(&["horse", "horse"]);
    for hero in scene.own::<Members>().heroes.clone().into_iter().take(riders) {
        scene.act(Action::Handle(Handle::Equip(hero, thing("horse"))), &[]);
    }
    scene
}

#[test]
fn a_hex_costs_by_its_terrain_road_and_season() {
    assert_eq!([Valley, Woods, Mountain, Cavern].map(|terrain| cost(Scene::new(terrain))), [1, 2, 2, 1]);
    assert_eq!(cost(Scene::new(Woods).border(Hex::ZERO, Border::Road)), 1);
    assert_eq!(["easter", "ice"].map(|season| cost(Scene::new(Mountain).season(season))), [3, 4]);
}

#[test]
fn rivers_and_rock_bar_the_way_but_fords_bridges_and_mouths_do_not() {
    let across = |border| Scene::new(Valley).border(Hex::ZERO, border).refusal(Action::Step(east(1)));
    assert_eq!([Border::River, Border::Rock].map(across), [Some(Refusal::River), Some(Refusal::Rock)]);
    assert_eq!([Border::Ford, Border::Bridge, Border::Mouth].map(across), [None, None, None]);
    assert_eq!(Scene::new(Valley).refusal(Action::Step(east(2))), Some(Refusal::NotAdjacent));
}

#[test]
fn the_weather_sets_the_days_leagues() {
    assert_eq!(days_march(Scene::new(Valley).weather("warm", 7, 6), CLEAR_ROAD), 6);
    assert_eq!(days_march(Scene::new(Woods), CLEAR_ROAD), 2);
}

#[test]
fn a_fresh_party_can_always_enter_one_hex() {
    assert_eq!(days_march(Scene::new(Mountain).season("ice").weather("cold", 7, 3), CLEAR_ROAD), 1);
}

#[test]
fn the_day_underground_is_four_leagues_whatever_the_weather() {
    assert_eq!(days_march(Scene::new(Cavern).weather("warm", 7, 7), CALM), 4);
    assert_eq!(days_march(Scene::new(Cavern).weather("blizzard", 4, 5), CALM), 4);
    let at_the_mouth = Scene::new(Cavern).land([east(1)], Woods).weather("blizzard", 4, 5);
    assert_eq!(at_the_mouth.refusal(Action::Step(east(1))), Some(Refusal::SevereWeather));
}

#[test]
fn only_a_fully_mounted_party_gains_two_leagues_and_only_in_the_open() {
    assert_eq!([1, 2].map(|riders| days_march(riding(Valley, riders), CLEAR_ROAD)), [5, 7]);
    assert_eq!(days_march(riding(Woods, 2), CLEAR_ROAD), 2);
    assert_eq!(days_march(riding(Cavern, 2), CALM), 4);
}

#[test]
fn too_great_a_load_adds_a_league_to_each_hex() {
    // The Amazon carries 5 + 1 Brawn, and has 4 loads of gear and 1 of rations.
    let with = |things: &[&str]| cost(Scene::of(Valley, &["amazon"]).carrying(things));
    assert_eq!([with(&["staff"]), with(&["tent"]), with(&["tent", "horse"])], [1, 2, 1]);
}

#[test]
fn each_league_is_one_roll_on_the_table_of_its_place() {
    let step = |mut scene: Scene, dice: &[u8]| scene.act(Action::Step(east(1)), dice).rolls();
    assert_eq!(step(Scene::new(Woods), &[CLEAR_ROAD; 2]), [(Watch::Traveling(Woods), false); 2]);
    assert_eq!(step(Scene::new(Cavern), &[CALM]), [(Watch::Sunrise(Cavern), false)]);
    assert_eq!(step(Scene::new(Mountain).place("lair", east(1)), &[CALM; 2]), [(Watch::Sunrise(Mountain), false); 2]);
    let unfound = Scene::new(Mountain).hidden("lair", east(1));
    assert_eq!(step(unfound, &[CLEAR_ROAD; 2]), [(Watch::Traveling(Mountain), false); 2]);
}
