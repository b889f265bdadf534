//! Missions, pastimes, the ladder and the ways on from an ending, by clicks and keys.

use bevy_egui::egui::Key;
use egui_kittest::kittest::Queryable;

use crate::{
    content::{Content, Moon},
    rules::{
        game::{Action, Game, Setup},
        model::{
            campaign::{Ending, Mode},
            travel::Pastime,
        },
        view::View,
    },
    storage::code_of,
    ui::{
        harness::{Window, actions, at_the_title, click, game_when, press, shows, window},
        state::Request,
    },
};

fn begun(window: &Window) -> &Setup {
    window
        .state()
        .asked
        .iter()
        .find_map(|own| if let Request::Begin(setup) = own { Some(setup) } else { None })
        .unwrap()
}

#[test]
fn the_terror_is_looked_over_and_then_fought() {
    let is_there = |game: &Game, view: &View| {
        view.missions.open.first().is_some_and(|own| {
            game.content().missions[own.id].is_a_climax() && game.check(&Action::Mission(own.id)).is_ok()
        })
    };
    let game = game_when(is_there);
    let id = game.view().missions.open[0].id;
    let task = game.content().missions[id].task.clone();
    let mut window = window(game);
    click(&mut window, &task);
    shows(&window, "Great treasures");
    click(&mut window, "Fight");

    assert_eq!(actions(&window).last(), Some(&Action::Mission(id)));
}

#[test]
fn time_is_passed_at_a_dwelling_in_two_presses() {
    let setup = Setup { mode: Mode::Saga, no_stories: true, ..Setup::new(1) };
    let mut window = window(Game::new(Content::built_in(), setup).unwrap());
    click(&mut window, "Pass the time");
    press(&mut window, Key::Num2);

    assert_eq!(actions(&window), [Action::Pass(Pastime::Train)]);
}

#[test]
fn a_won_quest_leads_on_to_the_same_again_a_higher_moon_or_a_saga() {
    for (key, moon, mode) in [(Key::Num1, 0, Mode::Quest), (Key::Num2, 1, Mode::Quest), (Key::Num3, 0, Mode::Saga)] {
        let mut window = window(game_when(|_, view| view.ending() == Some(Ending::Won)));
        shows(&window, "Sworn and Done");
        press(&mut window, key);
        assert_eq!((begun(&window).moon, begun(&window).mode), (Moon(moon), mode));
    }
}

#[test]
fn a_friends_code_is_played_from_the_set_up() {
    let theirs = Setup { moon: Moon(4), ..Setup::new(99) }.completed(&Content::built_in()).unwrap();
    let mut window = at_the_title();
    click(&mut window, "New game");
    click(&mut window, "The ladder");
    window.get_by_label("Moon 13");
    window.state_mut().ui_state.draft.code = code_of(&Content::built_in(), &theirs);
    window.run_steps(2);
    click(&mut window, "Play it");

    assert_eq!(begun(&window), &Setup { shared: true, ..theirs });
}
