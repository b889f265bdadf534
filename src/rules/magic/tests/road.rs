//! Casting on the map.

use Terrain::*;
use hexx::Hex;

use super::*;
use crate::{
    content::{Leagues, Rations, Sp, Terrain},
    rules::{
        engine::Alter,
        figure::heroes,
        game::Action,
        model::{
            battle::Order,
            common::{RandomStreams, Refusal},
            magic::{Caster, RoadCast},
            party::{Pack, PartyDay, Position},
            realm::{Border, Chart, Day, Knowledge, Realm, WeatherRecord},
        },
        travel::{is_harmful, leagues_today},
    },
};

fn mage(terrain: Terrain) -> Scene {
    Scene::of(terrain, &["mage", "pilgrim"])
}

#[test]
fn a_battle_spell_is_refused_on_the_road_and_a_road_spell_in_battle() {
    let scene = mage(Valley);
    let bolt = RoadCast(scene.hero(), plain("fire-bolt", scene.hero()));
    assert_eq!(scene.refusal(Action::Cast(bolt)), Some(Refusal::OnlyInBattle));
    let (mut fight, [mage, ogre]) = Skirmish::new("mage", "ogre").begin();
    teach(&mut fight, mage, "scry");
    for casting in [plain("scry", ogre), reckless("scry", ogre)] {
        assert_eq!(fight.allows(mage, Order::Cast(casting)), Err(Refusal::NotInBattle));
    }
}

#[test]
fn healing_clears_the_top_box_that_rest_never_does() {
    assert_eq!(mage(Valley).wounded(&[2, 5]).cast("heal").wounds(), [2]);
}

#[test]
fn levitation_makes_mountains_as_quick_as_valleys_until_dawn() {
    let mut scene = mage(Mountain);
    scene.cast("levitate-self").act(Action::Step(east(1)), &[CLEAR_ROAD]);
    assert_eq!(scene.own::<PartyDay>().spent, Leagues(1));
    scene.sleep().act(Action::Step(east(2)), &[CLEAR_ROAD; 2]);
    assert_eq!(scene.own::<PartyDay>().spent, Leagues(2));
}

#[test]
fn spells_make_food_and_lengthen_the_day() {
    assert_eq!(mage(Valley).cast("call-beast").own::<Pack>().rations, Rations(20 + 6));
    assert_eq!(leagues_today(mage(Valley).cast("swiftness").world()), Some(Leagues(5 + 1)));
}

#[test]
fn warmth_keeps_off_harmful_weather_and_a_turn_of_it_ends_it_sooner() {
    let flood = || mage(Valley).weather("flooding", 6, 4);
    assert!(is_harmful(flood().world(), Day::FIRST, Hex::ZERO));
    assert!(!is_harmful(flood().cast("ember-skin").world(), Day::FIRST, Hex::ZERO));
    assert_eq!(leagues_today(flood().world()), None);
    assert_eq!(leagues_today(flood().cast("turn-the-weather").world()), Some(Leagues(4)));
}

#[test]
fn a_weather_eye_shows_next_week_and_does_not_roll_it_again() {
    let mut scene = mage(Valley);
    let foretold = scene.cast("weather-eye").world().resource::<WeatherRecord>().periods.clone();
    assert_eq!(foretold.len(), 2);
    assert_eq!(scene.cast("weather-eye").world().resource::<WeatherRecord>().periods.len(), 2);
}

#[test]
fn treasure_is_sensed_within_three_hexes() {
    for (away, found) in [(3, true), (4, false)] {
        let mut scene = mage(Mountain).hidden("hoard", east(away));
        assert_eq!(!scene.cast("sense-treasure").own::<Knowledge>().places.is_empty(), found);
    }
}

#[test]
fn a_loan_of_sp_is_less_than_it_cost_and_no_more_than_is_lacking() {
    for (had, has) in [(0, 9), (28, 30)] {
        let mut scene = mage(Valley);
        let pilgrim = heroes(scene.world())[1];
        scene.world().component_mut::<Caster>(pilgrim).sp = Sp(had);
        assert_eq!(scene.cast("siphon").caster().sp, Sp(100 - 12));
        assert_eq!(sp(scene.world(), pilgrim), has);
    }
}

/// The hex to the east of the Inn has a river on every side.
fn beside_an_island() -> Scene {
    let mut scene = mage(Valley).place("inn", Hex::ZERO);
    let mut map = scene.world().resource::<Realm>().map.as_ref().clone();
    hexx::EdgeDirection::ALL_DIRECTIONS.into_iter().for_each(|side| map.set_border(east(1), side, Border::River));
    *scene.own() = Chart(map.clone().into());
    scene.world().resource_mut::<Realm>().map = map.into();
    scene
}

#[test]
fn no_spell_strands_the_party() {
    assert_eq!(beside_an_island().refusal(Action::Step(east(1))), Some(Refusal::River));
    for (spell, nights) in [("black-ice", 1), ("gills", 2), ("flight", 1)] {
        let mut scene = beside_an_island();
        scene.cast(spell).act(Action::Step(east(1)), &[CLEAR_ROAD]);
        for _ in 0..nights {
            assert_eq!(scene.own::<Position>().hex, east(1), "{spell}");
            scene.sleep();
        }
        assert_eq!(scene.own::<Position>().hex.distance_to(east(1)), 1, "{spell}");
    }
}

#[test]
fn a_party_that_can_walk_home_is_left_where_it_is() {
    let mut scene = mage(Valley).place("inn", Hex::ZERO).border(Hex::ZERO, Border::River);
    scene.cast("black-ice").act(Action::Step(east(1)), &[CLEAR_ROAD]).sleep();
    assert_eq!(scene.own::<Position>().hex, east(1));
}

#[test]
fn no_mishap_throws_the_party_onto_an_island() {
    for seed in 0..20 {
        let mut scene = beside_an_island().carrying(&["mentis-rune"]);
        let mage = scene.hero();
        *scene.world().dice() = RandomStreams::new(seed);
        scene.act(Action::Cast(RoadCast(mage, reckless("whisper", mage))), &[]);
        assert!(![Hex::ZERO, east(1)].contains(&scene.own::<Position>().hex));
    }
}
