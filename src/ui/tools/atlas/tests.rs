use super::*;
use crate::{
    rules::model::realm::{Day, SEASON_DAYS},
    ui::{
        harness::{Key, Window, at_the_title, click, press},
        state::{CameraMove, Request},
    },
};

fn atlas(window: &Window) -> &Atlas {
    window.state().tools.atlas.as_ref().unwrap()
}

fn opened() -> Window {
    let mut window = at_the_title();
    click(&mut window, "Atlas");
    window
}

#[test]
fn each_overlay_shades_some_hexes_and_a_second_press_clears_it() {
    let mut window = opened();
    window.state_mut().tools.atlas.as_mut().unwrap().sky.hour = 1.25;
    for overlay in ["Danger", "Travel time", "Natives", "Treasure"] {
        click(&mut window, overlay);
        assert!(!atlas(&window).tints().0.is_empty(), "{overlay}");
    }
    click(&mut window, "Treasure");
    assert!(atlas(&window).tints().0.is_empty());
}

#[test]
fn the_tour_begins_at_the_inn_visits_each_kind_of_place_once_and_ends() {
    let mut window = opened();
    let kinds = std::collections::BTreeSet::from_iter(atlas(&window).view.places.iter().map(|place| place.id));
    let start = atlas(&window).view.party.hex;
    click(&mut window, "Tour");
    (0..kinds.len()).for_each(|_| press(&mut window, Key::Space));
    let visited =
        |request: &Request| if let Request::Camera(CameraMove::Fly(at)) = request { Some(at.spot) } else { None };
    let visits = Vec::from_iter(window.state().asked.iter().filter_map(visited));
    assert_eq!((visits[0], visits.len()), (Vantage::of(start, 1.0).spot, kinds.len()));
    assert!(atlas(&window).tour.is_none());
}

#[test]
fn escape_ends_the_tour_and_stays_at_the_place() {
    let mut window = opened();
    click(&mut window, "Tour");
    press(&mut window, Key::Escape);
    assert!(atlas(&window).tour.is_none());
    assert!(!window.state().asked.contains(&Request::Camera(CameraMove::Home)));
}

#[test]
fn a_road_a_river_and_a_band_can_each_be_followed_until_escape() {
    for (button, has_company) in [("Follow a road", false), ("Follow a river", false), ("Follow a band", true)] {
        let mut window = opened();
        click(&mut window, button);
        window.run_steps(5);
        let stop =
            |request: &Request| if let Request::Camera(CameraMove::Visit(at)) = request { Some(*at) } else { None };
        let stops = Vec::from_iter(window.state().asked.iter().filter_map(stop));
        assert!(stops[0].spot != stops[stops.len() - 1].spot && stops[0].tilt > 0.5, "{button}");
        assert_eq!(atlas(&window).followed().members.is_empty(), !has_company);
        press(&mut window, Key::Escape);
        assert!(atlas(&window).is_a_map() && atlas(&window).followed().hex.is_none());
    }
}

#[test]
fn the_year_plays_on_past_its_last_day_until_it_is_paused() {
    let mut window = opened();
    window.state_mut().tools.atlas.as_mut().unwrap().sky.date = Day(13 * SEASON_DAYS);
    click(&mut window, "Play the year");
    window.run_steps(20);
    click(&mut window, "Play the year");
    let paused = atlas(&window).sky.date;
    window.run_steps(20);
    assert!(paused < Day(6 * SEASON_DAYS) && atlas(&window).sky.date == paused);
}

#[test]
fn hiding_the_panels_hides_the_grid_and_a_picture_is_4k() {
    let mut window = opened();
    click(&mut window, "Hide");
    press(&mut window, Key::P);
    assert!(!atlas(&window).is_a_map());
    assert!(matches!(window.state().asked.last(), Some(Request::Picture(size)) if size.pixels() == [3840, 2160]));
}

#[test]
fn a_quest_starts_in_the_realm_and_season_that_are_shown() {
    let mut window = opened();
    window.state_mut().tools.atlas.as_mut().unwrap().sky.date = Day(SEASON_DAYS + 1);
    click(&mut window, "Another realm");
    let seed = atlas(&window).seed;
    click(&mut window, "Start a quest here");
    click(&mut window, "Set out");
    let Some(Request::Begin(setup)) = window.state().asked.last() else { panic!() };
    assert_eq!((setup.seed, setup.season), (seed, "ice".parse().ok()));
}
