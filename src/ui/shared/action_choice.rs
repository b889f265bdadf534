//! The button for an action of the rules.

use crate::{
    rules::game::Action,
    ui::{
        state::Play,
        widgets::{Choice, explain_test},
    },
};

/// A button for an action, with its odds if it needs a test. `what` says what it does.
pub fn action_choice<'a>(
    play: &'a Play,
    action: &Action,
    glyph: &'a str,
    label: &str,
    what: impl Into<String>,
) -> Choice<'a> {
    let (test, what) = (play.game.test_for(action).filter(|_| !play.busy), what.into());
    let label = test.as_ref().map_or(label.to_owned(), |test| format!("{label} {}", test.chance()));
    let check =
        play.check_idle().map_err(String::from).and_then(|()| play.game.check(action).map_err(|why| why.to_string()));
    Choice::new(glyph, label).allowed(check).explained(move |ui| {
        ui.label(what);
        if let Some(test) = &test {
            explain_test(ui, play.view, test);
        }
    })
}
