//! A story's page: its picture and words, with the choices, or with what came of the one that was made.

use bevy_egui::egui::{self, Ui};
use egui_phosphor::regular as icon;

use crate::{
    content::{capitalised, listed},
    rules::{
        game::{Action, ChoiceCard, OutcomeCard, StoryPage},
        model::story::{Staging, Telling},
        view::View,
    },
    ui::{
        input::{Hotkey, NUMBER_KEYS, key_pressed},
        shared::figure::wound_boxes,
        state::{Play, Request, StoryTold, UiContext},
        widgets::{BODY, Choice, Face, Hue, LARGE, Writing, compact, dialog, explain_test, is_cramped},
    },
};

/// The picture and the title, beside whatever `rest` draws.
fn page(
    ui: &mut Ui,
    context: &mut UiContext,
    title: &str,
    staging: &Staging,
    text: &str,
    rest: impl FnOnce(&mut Ui, &mut UiContext),
) {
    dialog(ui, "story", 960.0, |ui| {
        let width = ui.available_width() * if is_cramped(ui) { 0.43 } else { 0.5 };
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(width);
                context.story_picture(ui, staging, width);
                if !text.is_empty() {
                    ui.title(title);
                    ui.write(text, Face::Regular, if is_cramped(ui) { BODY } else { BODY + 1.5 }, Hue::Text);
                }
            });
            ui.add_space(6.0);
            ui.vertical(|ui| rest(ui, context));
        });
    });
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, telling: Telling) {
    let StoryPage { title, text, staging, choices } = play.game.story_page(telling);
    page(ui, context, &title, &staging, &text, |ui, context| {
        ui.spacing_mut().button_padding = egui::vec2(9.0, if is_cramped(ui) { 3.0 } else { 6.0 });
        for (nth, (card, key)) in choices.iter().zip(NUMBER_KEYS).enumerate() {
            if choice(play, nth, card).key(key).show(ui) {
                context.act(Action::Choose(nth));
            }
        }
        ui.horizontal_wrapped(|ui| party_state(ui, context, play.view, telling));
    });
}

/// What the choices have to be weighed against.
fn party_state(ui: &mut Ui, context: &mut UiContext, view: &View, telling: Telling) {
    compact(ui);
    ui.stat(icon::COINS, view.party.gold.to_string(), Hue::Faint);
    ui.stat(icon::BREAD, view.party.rations.to_string(), Hue::Faint);
    if telling.dying.is_some() {
        return;
    }
    if !view.night && view.delve.is_none() {
        ui.stat(icon::BOOT, format!("{} left today", view.leagues_left()), Hue::Faint);
    }
    let is_cast = |who| who == telling.cast.hero || Some(who) == telling.cast.other;
    // Whoever is tested may be hurt, so the wounded matter too.
    let has_room = !is_cramped(ui);
    for hero in view.heroes.iter().filter(|hero| is_cast(hero.uid) || (hero.wounds.count() > 0 && has_room)) {
        ui.end_row();
        context.portrait(ui, hero.template, 22.0);
        ui.note(&hero.name);
        wound_boxes(ui, hero.wounds);
    }
}

fn choice<'a>(play: &'a Play, nth: usize, card: &'a ChoiceCard) -> Choice<'a> {
    let action = Action::Choose(nth);
    let (test, check) = (play.game.test_for(&action), play.game.check(&action));
    let mut choice = Choice::new(icon::CARET_RIGHT, &card.label);
    if let Err(why) = &check {
        return choice.detailed(icon::LOCK_SIMPLE, why.to_string(), Hue::Text).allowed(check);
    }
    if let Some(who) = &card.opened_by {
        choice = choice.detailed(icon::KEY, who, Hue::Accent);
    }
    if !card.costs.is_empty() {
        choice = choice.detailed(icon::HAND_COINS, format!("Costs {}", listed(&card.costs)), Hue::Bad);
    }
    let odds = test.as_ref().map(|test| [test.chance(), !test.chance()]);
    if let Some(tested) = &card.tested {
        choice = choice.detailed(icon::DICE_FIVE, format!("Tests {tested}"), Hue::Faint);
    }
    for (nth, outcome) in card.outcomes.iter().enumerate() {
        choice = match odds {
            Some(odds) => choice.detailed([icon::CHECK, icon::X][nth], format!("{}: ", odds[nth]), Hue::Text),
            None => choice.detailed(icon::ARROW_BEND_DOWN_RIGHT, "", Hue::Text),
        };
        choice = with_stakes(choice, outcome);
    }
    choice.explained(move |ui| {
        if let Some(test) = &test {
            explain_test(ui, play.view, test);
        }
        for own in card.outcomes.iter().flat_map(|own| &own.conditions).map(|id| &play.game.content().conditions[*id]) {
ui.label(format!("{}: {}", own.name, own.text));
}
ui.note("A wound marks the box of its number, or the next one up. Leagues that today cannot spare are taken from tomorrow.");
    })
}

fn with_stakes<'a>(mut choice: Choice<'a>, outcome: &OutcomeCard) -> Choice<'a> {
    let stakes =
        outcome.stakes.iter().map(|(words, is_welcome)| (&**words, if *is_welcome { Hue::Good } else { Hue::Bad }));
    let mut parts =
        Vec::from_iter(stakes.chain(outcome.is_remembered.then_some(("more will come of this", Hue::Faint))));
    if parts.is_empty() {
        parts.push(("nothing else", Hue::Faint));
    }
    for (nth, (words, hue)) in parts.into_iter().enumerate() {
        choice = choice.detailed("", if nth == 0 { "" } else { "  ·  " }, Hue::Faint).detailed("", words, hue);
    }
    choice
}

/// Gives whether the player has moved on.
pub fn draw_outcome(ui: &mut Ui, context: &mut UiContext, play: &Play, told: &StoryTold) -> bool {
    let mut is_done = false;
    page(ui, context, &told.title, &told.staging, "", |ui, context| {
        ui.title(&told.title);
        match told.passed {
            Some(true) => _ = ui.stat(icon::CHECK, "It works", Hue::Good),
            Some(false) => _ = ui.stat(icon::X, "It goes wrong", Hue::Bad),
            None => {}
        }
        ui.write(&told.text, Face::Regular, LARGE, Hue::Text);
        ui.separator();
        for (words, is_welcome) in &told.results {
            let (glyph, hue) = if *is_welcome { (icon::CARET_UP, Hue::Good) } else { (icon::CARET_DOWN, Hue::Bad) };
            ui.stat(glyph, capitalised(words), hue);
        }
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            is_done =
                Choice::new("", "Go on").key(Hotkey::Confirm).primary(true).show(ui) || key_pressed(ui, Hotkey::Skip);
            if is_done && play.can_resume {
                context.ask(Request::Resume);
            }
            is_done |= match play.can_resume {
                true => {
                    Choice::new("", "Stop here").key(Hotkey::Back).tip("Breaks off what the party was doing.").show(ui)
                }
                false => key_pressed(ui, Hotkey::Back),
            };
        });
    });
    is_done
}
