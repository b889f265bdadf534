//! Stories, delves and the ending's tale, by clicks and keys.

use std::panic;

use bevy_egui::egui::Key;
use egui_kittest::kittest::Queryable;

use crate::{
    content::capitalised,
    rules::{
        game::{Action, Game},
        model::{
            step::Prompt,
            story::{DelveAction, Script},
        },
        view::View,
    },
    ui::{
        harness::{actions, against, click, game_when, press, set_dialog, shows, window},
        state::{Dialog, Moment},
    },
};

#[test]
fn a_story_is_read_chosen_by_its_key_and_remembered_for_later_games() {
    let is_tested = |game: &Game, view: &View| {
        matches!(view.prompt(), Some(Prompt::Story(own)) if matches!(own.script, Script::Story(_)))
            && game.test_for(&Action::Choose(0)).is_some()
    };
    let game = game_when(is_tested);
    let (Some(&Prompt::Story(telling)), before) = (game.prompt(), game.view()) else { unreachable!() };
    let page = game.story_page(telling);
    let mut window = window(game);
    shows(&window, &page.text);
    window.get_by_label(&page.choices[0].label);
    press(&mut window, Key::Num1);
    assert_eq!(actions(&window).last(), Some(&Action::Choose(0)));

    let mut game = game_when(is_tested);
    let events = game.apply(Action::Choose(0)).unwrap();
    let moments = Moment::all_in(&events, &before, &game);
    let Moment::Story(told) = moments[0].clone() else { panic!("{moments:?}") };
    let mut window = crate::ui::harness::window(game);
    window.state_mut().ui_state.add_moments(moments);
    window.run_steps(3);
    shows(&window, &told.text);
    assert!(
        matches!((&window.state().ui_state.stories_seen[..], told.script), ([(seen, 1)], Script::Story(id)) if *seen == id)
    );
    press(&mut window, Key::Enter);
    assert!(window.query_by_label(&told.text).is_none());

    let mut in_a_fight = crate::ui::harness::window(against(&["ogre"]));
    in_a_fight.state_mut().ui_state.add_moments([Moment::Story(told.clone())]);
    in_a_fight.run_steps(3);
    press(&mut in_a_fight, Key::Enter);
    assert!(actions(&in_a_fight).is_empty() && in_a_fight.query_by_label(&told.text).is_none());
}

#[test]
fn a_place_is_entered_and_its_doors_show_their_signs() {
    let enter = Action::Delve(DelveAction::Enter);
    let mut outside = window(game_when(|game, _| game.check(&enter).is_ok()));
    click(&mut outside, "Explore its rooms");
    assert_eq!(actions(&outside).last(), Some(&enter));

    let game = game_when(|_, view| view.prompt().is_none() && view.delve.as_ref().is_some_and(|own| own.at.0 == 0));
    let (second, _) = game.view().delve.unwrap().onward().nth(1).unwrap();
    let mut inside = window(game);
    shows(&inside, "Turn back");
    press(&mut inside, Key::Num2);
    assert_eq!(actions(&inside).last(), Some(&Action::Delve(DelveAction::Go(second))));
}

#[test]
fn the_sheet_shows_a_history_with_what_it_does() {
    let game =
        game_when(|_, view| view.prompt().is_none() && view.heroes.iter().any(|hero| !hero.history.0.is_empty()));
    let hero = game.view().heroes.into_iter().find(|hero| !hero.history.0.is_empty()).unwrap();
    let effect = capitalised(&game.content().histories[hero.history.0[0].id].traits_words(game.content()));
    let mut window = window(game);
    set_dialog(&mut window, Some(Dialog::Sheet(hero.uid)));
    window.run_steps(3);
    shows(&window, &effect);
}

#[test]
fn the_ending_tells_the_tale_and_offers_it_as_a_page() {
    let game = game_when(|_, view| view.is_over());
    let tale = game.retelling();
    let window = window(game);
    for words in [&tale.opening, &tale.points[0].1.heading, &tale.epilogues[0].text] {
        shows(&window, words);
    }
    window.get_by_label("Save as a page");
}
