//! The bar of a game that the bot or a replay plays.

use bevy_egui::egui::{Sense, Ui};
use egui_phosphor::regular as icon;

use super::{speed_button, step_and_pause};
use crate::{
    bot::Highlight,
    content::capitalised,
    ui::{
        input::Hotkey,
        state::{Caption, Page, Play, Request, Show, UiContext, filled_in},
        widgets::{BODY, Choice, Face, Hue, SMALL, Writing, compact, is_cramped},
    },
};

pub fn buttons(ui: &mut Ui, context: &mut UiContext, play: &Play, show: &Show) {
    if Choice::new(icon::HAND_GRABBING, "Take over").key(Hotkey::TakeOver).show(ui) {
        context.ask(Request::TakeOver);
    }
    speed_button(ui, context, !is_cramped(ui));
    step_and_pause(ui, context, play, show, true);
}

pub fn skips(ui: &mut Ui, context: &mut UiContext) {
    for highlight in [Highlight::Spell, Highlight::Story, Highlight::Parley, Highlight::Battle] {
        let skip = Choice::new("", capitalised(&highlight.to_string())).spoken(format!("Next {highlight}"));
        if skip.tip(format!("Skips to the next {highlight}.")).show(ui) {
            context.ask(Request::SkipTo(highlight));
        }
    }
    ui.note("Skip to the next");
}

pub fn words(ui: &mut Ui, context: &mut UiContext, Caption { doing, why, topic }: &Caption) {
    compact(ui);
    ui.line(doing, Face::Strong, BODY + 1.0, Hue::Accent);
    ui.line(why.map_or("As it was recorded.".to_owned(), |why| why.to_string()), Face::Regular, SMALL + 1.5, Hue::Text);
    let rule = ui.line(filled_in(context.content, &topic.article().gist), Face::Italic, SMALL + 1.0, Hue::Magic);
    if rule.interact(Sense::CLICK).clicked() {
        context.state.open_codex_at(Page::Topic(*topic));
    }
}
