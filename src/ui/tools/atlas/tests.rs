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
        |request: &Request| if let Request::Camera(CameraMove::Visit(hex, _)) = request { Some(*hex) } else { None };
    let visits = Vec::from_iter(window.state().asked.iter().filter_map(visited));
    assert_eq!((visits[0], visits.len()), (start, kinds.len()));
    assert!(atlas(&window).tour.is_none());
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
