//! Set-ups as codes.

use super::content;
use crate::{
    bot::vary,
    content::Moon,
    rules::{game::Setup, model::campaign::Mode},
    storage::{code::CodeError, code_of, setup_of},
};

fn unusual() -> Setup {
    let mut setup = vary(&content(), Setup { rivals: 3, moon: Moon(7), no_contracts: true, ..Setup::new(u64::MAX) });
    setup.builds[1].name = "Zoë <b>".into();
    setup.difficulty = "grim".parse().ok();
    setup.start = "well-to-do".parse().ok();

    setup
}

#[test]
fn a_code_gives_back_its_set_up_however_it_is_typed_and_nothing_of_earlier_games() {
    for setup in [Setup::new(123_456), Setup { mode: Mode::Saga, ..Setup::new(0) }, unusual()] {
        let setup = setup.completed(&content()).unwrap();
        let seasoned = Setup { stories_seen: content().stories.ids().map(|id| (id, 1)).collect(), ..setup.clone() };
        let code = code_of(&content(), &seasoned);
        for typed in [code.clone(), format!("\u{feff} {}\r\n", code.to_lowercase().replace('-', " ").replace('0', "o"))]
        {
            assert_eq!(setup_of(&content(), &typed), Ok(Setup { shared: true, ..setup.clone() }));
        }
    }
}

#[test]
fn a_default_game_has_a_code_of_ten_letters_and_any_slip_in_it_is_caught() {
    let code = code_of(&content(), &Setup::new(123_456).completed(&content()).unwrap()).replace('-', "");
    assert_eq!(code.len(), 10);
    for at in 0..code.len() {
        let slip = format!("{}{}{}", &code[..at], if &code[at..=at] == "7" { "8" } else { "7" }, &code[at + 1..]);
        for typed in [&slip[..], &code[..at], "ünïcode"] {
            assert_eq!(setup_of(&content(), typed), Err(CodeError::Mistyped), "{typed}");
        }
    }
}
