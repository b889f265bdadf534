//! The scene comes first, plain words come first, and a fight is told in a sentence.

use bevy_egui::egui;
use egui_kittest::kittest::Queryable;

use crate::{
    content::Content,
    rules::{game::Action, model::step::Prompt},
    ui::{
        harness::{Key, against, as_referee, new_game, press, prompted, shows, window},
        shared::units::units,
        state::Spellbook,
    },
};

#[test]
fn the_scene_has_seven_tenths_of_the_window_on_the_map_and_in_battle() {
    for game in [new_game(), against(&["ogre"])] {
        let mut window = window(game);
        // The harness keeps a margin of 8 around what it draws.
        window.set_size(egui::vec2(1280.0 + 16.0, 720.0 + 16.0));
        window.state_mut().settings.hints = false;
        window.run_steps(4);
        let cards: f32 = window.ctx.memory(|memory| {
            let floating =
                memory.areas().visible_layer_ids().into_iter().filter(|layer| layer.order == egui::Order::Middle);
            floating.filter_map(|layer| memory.area_rect(layer.id)).map(|card| card.area()).sum()
        });
        let share = (window.state().ui_state.pointing.uncovered.unwrap().area() - cards) / (1280.0 * 720.0);
        assert!(share >= 0.7, "{share}");
    }
}

#[test]
fn only_the_referee_sees_empty_rolls_and_which_rules_are_house_rules() {
    let mut game = new_game();
    game.apply(Action::Camp).unwrap();
    let mut window = window(game);
    for referee in [false, true] {
        window = if referee { as_referee(window) } else { window };
        for (key, words) in [(Key::F3, "Sunset table"), (Key::I, "house rule")] {
            press(&mut window, key);
            assert_eq!(window.query_all_by_label_contains(words).next().is_some(), referee, "{words}");
            press(&mut window, Key::Escape);
        }
    }
}

#[test]
fn the_journal_tells_a_fight_in_a_sentence_with_the_rolls_beneath() {
    let mut game = prompted(|prompt| matches!(prompt, Prompt::Orders)).unwrap();
    while game.view().prompt().is_some() {
        game.apply(game.suggested_action().unwrap()).unwrap();
    }
    let mut window = window(game);
    press(&mut window, Key::F3);
    assert!(window.query_by_label("Round 1").is_none());
    window.get_all_by_label("Blow by blow").next().unwrap().click_accesskit();
    window.run_steps(2);
    shows(&window, "Round 1");
}

#[test]
fn twelve_goblins_are_four_units_of_three() {
    let game = against(&["goblin"; 12]);
    let units = units(game.content(), &game.view().battle.unwrap());
    let mobs = Vec::from_iter(units[4..].iter().map(|unit| (&*unit.name, unit.standing)));
    assert_eq!(mobs, [("Goblins A", 3), ("Goblins B", 3), ("Goblins C", 3), ("Goblins D", 3)]);
}

#[test]
fn a_spell_goes_by_the_name_that_the_player_gave_it() {
    let (content, mut book) = (Content::built_in(), Spellbook::default());
    book.keep("dust-devil".parse().unwrap(), "Grit".into());
    assert_eq!(book.renaming(&content, "Emiel begins Dust Devil."), "Emiel begins Grit.");
    assert_eq!(book.renaming(&content, "Burning Dust Devil falls."), "Burning Dust Devil falls.");
}
