//! Set-ups and actions as a hand-edited replay might give them: each with one value changed.

use std::collections::BTreeSet;

use serde::{Serialize, de::DeserializeOwned};

use super::{tokens::Tokens, *};
use crate::{
    content::{Content, ron_options},
    rules::game::{Action, Game, Setup},
};

const NAMES: [&str; 7] = [
    r#""nobody""#,
    r#""""#,
    r#""flight""#,
    r#""flight+ignis""#,
    r#""heal+vita+nothing""#,
    r#""charger""#,
    r#""rogues""#,
];

fn text_of(value: &impl Serialize) -> String {
    ron_options().to_string(value).unwrap()
}

/// Every edit of one token or list that still reads as a `T`.
fn edits_of<T: Serialize + DeserializeOwned>(value: &T) -> Vec<T> {
    let text = text_of(value);
    let tokens = &Tokens::of(&text);
    let edits = (0..tokens.spans.len()).flat_map(|nth| {
        let words: &[&str] = match tokens.word(nth) {
            "[" => &["[]", "[1]", "[255,255]", "[1,1,1,1,1,1,1]"],
            "true" | "false" => &["true", "false"],
            "None" => &["0", "4294967295", r#""nobody""#, "Take", "Give"],
            word if word.starts_with('"') => &NAMES,
            _ => tokens.extremes(nth),
        };
        words.iter().map(move |words| tokens.replaced(nth, tokens.end_of_list(nth).unwrap_or(nth), words))
    });
    edits.filter_map(|edit| ron_options().from_str(&edit).ok()).collect()
}

/// The text of an action without its numbers and names.
fn shape_of(action: &Action) -> String {
    let text = text_of(action);
    let tokens = Tokens::of(&text);
    (0..tokens.spans.len()).map(|nth| tokens.word(nth)).filter(|word| word.starts_with(char::is_uppercase)).collect()
}

#[test]
fn an_edited_set_up_is_refused_with_a_reason_or_else_begins() {
    let setup = Setup { party: vec![id("mage")], no_sp: vec![id("mage")], ..Setup::new(1) };
    let (mut refused, mut begun) = (0, 0);
    for setup in edits_of(&setup.completed(&Content::built_in()).unwrap()) {
        match Game::new(Content::built_in(), setup) {
            Ok(game) => begun += usize::from(game.audit().map(|()| !game.legal_actions().is_empty()).unwrap()),
            Err(refusal) => refused += usize::from(!refusal.to_string().is_empty()),
        }
    }
    assert!(refused > 50 && begun > 10, "{refused} were refused, and {begun} begun");
}

#[test]
fn an_edited_action_is_refused_with_a_reason_or_else_is_played() {
    let mut shapes = BTreeSet::new();
    in_play(1, 3, |game| {
        for action in game.legal_actions().into_iter().filter(|action| shapes.insert(shape_of(action))) {
            for edit in edits_of(&action) {
                match game.check(&edit) {
                    Ok(()) => supposing(game, edit, |game, _| assert_eq!(game.audit(), Ok(()))),
                    Err(refusal) => assert!(refusal.to_string().len() > 10, "{edit:?}"),
                }
            }
        }
    });
    assert!(shapes.len() > 40 && shapes.contains("CommandOrderUseFigure"), "{shapes:?}");
}
