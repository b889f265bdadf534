//! A click goes only where it was meant to.

use bevy_egui::egui::{self, Pos2, pos2, vec2};

use crate::{
    content::Content,
    rules::{
        game::{Action, Game, Setup},
        model::campaign::Mode,
    },
    ui::{
        harness::*,
        state::{CameraMove, Dialog, Request},
    },
};

const ON_THE_SCENE: Pos2 = pos2(700.0, 300.0);

fn journeys(window: &Window) -> usize {
    window.state().asked.iter().filter(|request| matches!(request, Request::Travel(_))).count()
}

#[test]
fn a_click_on_the_map_travels_but_none_on_a_panel_does_even_at_its_edge() {
    let mut window = window(new_game());
    let scene = window.state().ui_state.pointing.uncovered.expect("the scene was not drawn");
    let card = |name| window.ctx.memory(|memory| memory.area_rect(egui::Id::new(name))).expect(name);
    let beside = scene.expand(2.0);
    let edges = [beside.left_center(), beside.center_top()];
    let cards = ["deeds", "minimap"].map(|name| card(name).left_center() + vec2(2.0, 0.0));
    for spot in [pos2(100.0, 580.0), pos2(900.0, 30.0)].into_iter().chain(edges).chain(cards) {
        click_at(&mut window, spot);
        assert_eq!(journeys(&window), 0, "a click at {spot:?} reached the map");
    }
    click_at(&mut window, ON_THE_SCENE);
    assert_eq!(journeys(&window), 1, "a click on the map did not travel");
}

#[test]
fn a_click_on_a_pin_travels_to_its_hex_and_not_to_the_land_behind_it() {
    let mut window = window(new_game());
    let pinned = window.state().game.view().missions.open[0].hex;
    window.state_mut().in_view = Some(pinned);
    window.run_steps(2);
    click_at(&mut window, IN_VIEW - vec2(0.0, 46.0));
    assert_eq!(window.state().asked, [Request::Travel(pinned)]);
}

#[test]
fn no_click_reaches_the_map_from_beside_a_dialog() {
    let mut window = window(new_game());
    window.state_mut().ui_state.dialogs.switch_to(Dialog::Menu);
    window.run_steps(3);
    click_at(&mut window, pos2(300.0, 300.0));
    window.state_mut().ui_state.dialogs.close();
    window.state_mut().ui_state.report_fault("The disk is full.");
    window.run_steps(3);
    click_at(&mut window, pos2(300.0, 300.0));
    assert_eq!(journeys(&window), 0);
}

#[test]
fn during_an_animation_clicks_and_keys_only_skip_it() {
    for game in [new_game(), against(&["ogre"])] {
        let mut window = window(game);
        window.state_mut().busy = true;
        let first_hero = pos2(100.0, 110.0);
        [ON_THE_SCENE, first_hero].into_iter().for_each(|spot| click_at(&mut window, spot));
        [Key::C, Key::I, Key::M, Key::J, Key::U, Key::Enter].into_iter().for_each(|key| press(&mut window, key));
        assert_eq!(window.state().asked, [Request::Skip, Request::Skip]);
        assert_eq!(actions(&window), []);
        assert_eq!(
            window.state().ui_state.dialogs.current(),
            None,
            "a dialog was opened, which would hold up a journey for ever"
        );
    }
}

#[test]
fn a_click_that_outlasts_the_animation_gives_no_order() {
    let mut window = window(new_game());
    window.state_mut().busy = true;
    window.hover_at(ON_THE_SCENE);
    window.drag_at(ON_THE_SCENE);
    window.step();
    window.state_mut().busy = false;
    window.drop_at(ON_THE_SCENE);
    window.run_steps(4);
    assert_eq!(journeys(&window), 0, "the release began a journey");
    click_at(&mut window, ON_THE_SCENE);
    assert_eq!(journeys(&window), 1, "the next click was lost");
}

#[test]
fn a_pinch_over_the_map_zooms_it() {
    let mut window = window(new_game());
    window.hover_at(ON_THE_SCENE);
    window.run_steps(2);
    window.event(egui::Event::Zoom(1.5));
    window.run_steps(2);
    assert!(matches!(window.state().asked[..], [Request::Camera(CameraMove::ZoomAt(1.5, _))]));
}

#[test]
fn retiring_asks_first_and_enter_does_not_agree() {
    let mut game = Game::new(Content::built_in(), Setup { mode: Mode::Wander, ..Setup::new(4) }).unwrap();
    game.apply(Action::Camp).unwrap();
    let mut window = window(game);
    click(&mut window, "Retire");
    [Key::Enter, Key::Escape].into_iter().for_each(|key| press(&mut window, key));
    assert_eq!(actions(&window), [Action::Camp]);
    ["Retire", "Retire for good"].into_iter().for_each(|label| click(&mut window, label));
    assert_eq!(actions(&window), [Action::Camp, Action::Retire]);
}
