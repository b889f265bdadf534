use bevy_egui::egui::Key;
use egui_kittest::kittest::Queryable;
use strum::VariantArray;

use crate::{
    rules::game::Action,
    ui::{
        harness::{actions, click, new_game, press, shows, window},
        input::*,
        state::Dialog,
    },
};

/// The three rows of letters, by what each key types.
fn keymap_of(rows: [&str; 3]) -> Keymap {
    let mut keymap = Keymap::default();
    for (places, letters) in ["qwertyuiop", "asdfghjkl;", "zxcvbnm,./"].into_iter().zip(rows) {
        for (place, letter) in places.chars().zip(letters.chars()) {
            keymap.layout.learn(Key::from_name(&place.to_string()).unwrap(), letter);
        }
    }
    keymap
}

const FRENCH: [&str; 3] = ["azertyuiop", "qsdfghjklm", "wxcvbn,;:!"];
const DVORAK: [&str; 3] = ["',.pyfgcrl", "aoeuidhtns", ";qjkxbmwvz"];
const COLEMAK: [&str; 3] = ["qwfpgjluy;", "arstdhneio", "zxcvbkm,./"];
const RUSSIAN: [&str; 3] = ["йцукенгшщз", "фывапролдж", "ячсмитьбю."];

fn stroke(typed: Key, place: Key) -> KeyStroke {
    KeyStroke { typed, place, ctrl: false }
}

#[test]
fn no_two_commands_of_one_screen_share_a_key_in_any_common_layout() {
    for keymap in [FRENCH, DVORAK, COLEMAK, RUSSIAN].map(keymap_of).into_iter().chain([Keymap::default()]) {
        for &command in Hotkey::VARIANTS {
            assert_eq!(keymap.clashes(command).next(), None, "{command} in {:?}", keymap.layout);
        }
    }
}

#[test]
fn digits_and_camera_keys_go_by_position_and_letters_by_what_they_type() {
    let french = keymap_of(FRENCH);
    assert!(french.gives(Hotkey::Pick4, stroke(Key::Quote, Key::Num4)));
    assert!(
        french.gives(Hotkey::PanUp, stroke(Key::Z, Key::W)) && !french.gives(Hotkey::ZoomIn, stroke(Key::Z, Key::W))
    );
    assert!(french.gives(Hotkey::Magic, stroke(Key::M, Key::Semicolon)));
    let shown = [Hotkey::Pick4, Hotkey::PanUp, Hotkey::PanLeft, Hotkey::Magic];
    assert_eq!(shown.map(|command| french.name(command)), ["4", "Z", "Q", "M"]);
    assert_eq!(shown.map(|command| keymap_of(RUSSIAN).name(command)), ["4", "Ц", "Ф", "Ь"]);
}

#[test]
fn a_key_is_rebound_in_the_settings_a_clash_is_shown_and_a_reset_undoes_it() {
    let mut window = window(new_game());
    let rebind = |window: &mut _, key| {
        click(window, "Key for Camp");
        press(window, key);
    };
    window.state_mut().ui_state.dialogs.switch_to(Dialog::Settings);
    window.run_steps(3);
    click(&mut window, "Keys");
    rebind(&mut window, Key::H);
    shows(&window, "H is both “Camp” and “Hunt”");
    click(&mut window, "Swap them");
    assert_eq!(window.state().ui_state.keymap.name(Hotkey::Hunt), "C");
    click(&mut window, "Reset Hunt");
    rebind(&mut window, Key::F7);
    assert!(window.query_by_label_contains("is both").is_none());
    press(&mut window, Key::Escape);
    press(&mut window, Key::C);
    assert_eq!(actions(&window), []);
    press(&mut window, Key::F7);
    assert_eq!(actions(&window), [Action::Camp]);

    window.state_mut().ui_state.dialogs.switch_to(Dialog::Settings);
    window.run_steps(3);
    click(&mut window, "Keys");
    click(&mut window, "Reset all keys");
    assert_eq!(window.state().ui_state.keymap.name(Hotkey::Camp), "C");
}
