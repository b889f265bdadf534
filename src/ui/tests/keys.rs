//! A key does one thing, once, and only on the screen that is uppermost.

use egui_kittest::kittest::Queryable;

use crate::{
    rules::game::Action,
    ui::{
        harness::*,
        state::{Dialog, Request},
    },
};

#[test]
fn every_kind_of_choice_stays_pending_under_the_menu_the_codex_and_a_fault() {
    let covers: [(_, fn(&mut Window)); 3] = [
        ("the menu", |window| press(window, Key::Escape)),
        ("the codex", |window| window.state_mut().ui_state.open_codex()),
        ("a fault", |window| window.state_mut().ui_state.report_fault("The disk is full.")),
    ];
    for (choice, game) in at_each_prompt() {
        let (before, mut window) = (game.chronicle().actions.len(), window(game));
        for (cover, open) in covers {
            open(&mut window);
            window.run_steps(3);
            for key in [Key::Num1, Key::Num2, Key::Enter, Key::Space, Key::U, Key::C, Key::Escape] {
                press(&mut window, key);
            }
            let ui_state = &window.state().ui_state;
            assert_eq!(actions(&window).len(), before, "{choice} was answered through {cover}");
            let closed =
                ui_state.dialogs.current().is_none() && !ui_state.dialogs.has_codex() && !ui_state.has_notice();
            assert!(closed, "Escape did not close {cover} over {choice}");
        }
        [Key::Num1, Key::Enter].into_iter().for_each(|key| press(&mut window, key));
        assert!(actions(&window).len() > before, "{choice} can no longer be answered");
    }
}

#[test]
fn the_game_can_be_saved_and_the_menu_opened_while_a_dialog_is_out_of_sight() {
    let mut window = window(new_game());
    window.state_mut().busy = true;
    window.state_mut().ui_state.dialogs.switch_to(Dialog::Ledger);
    [Key::F5, Key::Space, Key::Escape].into_iter().for_each(|key| press(&mut window, key));
    assert_eq!(window.state().asked, [Request::Save, Request::Skip]);
    assert_eq!(window.state().ui_state.dialogs.current(), Some(Dialog::Menu));
}

#[test]
fn a_held_enter_plays_one_round_whether_or_not_its_button_has_the_focus() {
    for focused in [false, true] {
        let mut window = window(against(&["tremendous-troll"]));
        if focused {
            window.get_by_label("Play round").focus();
            window.run_steps(2);
        }
        (0..4).for_each(|_| window.key_down(Key::Enter));
        window.run_steps(3);
        assert_eq!(actions(&window), [Action::PlayRound], "focused: {focused}");
    }
}
