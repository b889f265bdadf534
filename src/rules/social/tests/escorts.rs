//! An escort is asked for only if it can be done, and its date names the season.

use hexx::Hex;

use crate::{
    content::Terrain,
    rules::{
        game::Action,
        model::{
            campaign::{Chaos, Mode, Quest, Siege},
            realm::{Border, Day},
            social::Escorting,
        },
        tests::scene::{CALM, Scene, east, id},
    },
};

/// The last day of the escort that the Scholar asks for.
fn term(scene: Scene, ruins: Hex) -> Option<Day> {
    scene.place("ruins", ruins).meeting("scholar").relations("scholar").request.as_ref().map(|escort| escort.last_day)
}

#[test]
fn the_way_is_reckoned_by_the_ground_the_season_and_its_weather() {
    // In Snow a mountain takes a whole day. A blizzard stops days 1 to 3, and the next week's may stop days 8 to 10.
    let snow = |terrain| Scene::new(terrain).season("snow").weather("blizzard", 4, 5);
    assert_eq!([5, 6].map(|hexes| term(snow(Terrain::Mountain), east(hexes))), [Some(Day(11)), None]);
    assert_eq!(term(snow(Terrain::Valley), east(12)), Some(Day(11)));
    assert_eq!(term(Scene::new(Terrain::Mountain), east(12)), Some(Day(11)));
}

#[test]
fn nobody_asks_to_be_taken_where_no_way_leads() {
    let fenced =
        |scene: Scene| east(4).ring(1).fold(scene, |scene, hex| scene.border_between(east(4), hex, Border::River));
    assert_eq!(term(fenced(Scene::new(Terrain::Valley)), east(4)), None);
}

#[test]
fn an_escort_has_to_be_over_before_the_last_day() {
    // Five hexes of valley a day.
    let late = |day, hexes| term(Scene::new(Terrain::Valley).day(day), east(hexes));
    assert_eq!([late(26, 10), late(26, 11), late(28, 3)], [Some(Day(28)), None, None]);
}

#[test]
fn a_date_in_the_next_season_is_given_by_that_seasons_name() {
    let mut scene = Scene::new(Terrain::Valley).season("harvest").day(25).place("ruins", east(3));
    scene.own::<Quest>().mode = Mode::Wander;
    let mut scene = scene.meeting("scholar");
    assert!(scene.act(Action::Escort(id("scholar")), &[]).said("by day 7 of Autumn"));
    assert_eq!(scene.game.view().date(Day(28), scene.game.content()), "day 28 of Harvest");
}

#[test]
fn an_escort_to_a_dwelling_that_is_razed_ends_and_is_not_held_against_the_party() {
    let mut scene = Scene::new(Terrain::Valley).day(13).place("inn", east(9)).meeting("warlock");
    scene.act(Action::Escort(id("warlock")), &[]);
    let siege = Siege { place: id("inn"), hex: east(9), garrison: id("rogues"), host: Vec::new(), falls: Day(14) };
    scene.world().resource_mut::<Chaos>().siege = Some(siege);
    assert!(scene.act(Action::Camp, &[CALM]).said("the Inn is no more"));
    assert!(scene.own::<Escorting>().0.is_none() && scene.relations("warlock").memories.is_empty());
}
