//! Setting up a game: who sets out, and on what.

mod heroes;
mod journey;
mod ladder;

use std::sync::Arc;

use bevy_egui::egui::{Align, Layout, ScrollArea, Ui};
use egui_phosphor::regular as icon;

use crate::{
    content::{Content, Measure},
    rules::{
        game::Setup,
        model::{campaign::Mode, realm::RealmSize},
    },
    ui::{
        input::Hotkey,
        play::goals::wants,
        state::{Request, SetupPage, UiContext},
        widgets::{BODY, Choice, Face, Hue, SMALL, Writing, dialog},
    },
};

/// The pages are of one height, so that the buttons below stay put.
const PAGE_HEIGHT: f32 = 490.0;
const AROUND_THE_PAGE: f32 = 150.0;

pub fn draw(ui: &mut Ui, context: &mut UiContext) {
    let content = context.content;
    let mut setup = match context.state.draft.setup.take().map_or_else(|| Setup::new(0).completed(content), Ok) {
        Ok(setup) => setup,
        Err(refusal) => {
            context.state.go_back();
            return context.state.report_fault(refusal);
        }
    };
    dialog(ui, "party choice", 940.0, |ui| {
        ui.horizontal(|ui| {
            ui.title(match context.state.draft.page {
                SetupPage::Heroes => "Who sets out?",
                SetupPage::Journey => "And on what?",
                SetupPage::Ladder => "And how high?",
            });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let pages = [
                    (SetupPage::Ladder, icon::MOON_STARS, "The ladder", Hotkey::Pick3),
                    (SetupPage::Journey, icon::MAP_TRIFOLD, "The journey", Hotkey::Pick2),
                    (SetupPage::Heroes, icon::USERS_THREE, "The heroes", Hotkey::Pick1),
                ];
                for (page, glyph, label, key) in pages {
                    if Choice::new(glyph, label).key(key).lit(context.state.draft.page == page).show(ui) {
                        context.state.draft.page = page;
                    }
                }
            });
        });
        ui.separator();
        ui.scope(|ui| {
            let height = PAGE_HEIGHT.min(ui.ctx().viewport_rect().height() - AROUND_THE_PAGE);
            let page = ScrollArea::vertical().id_salt(context.state.draft.page as u8).auto_shrink(false);
            page.max_height(height).min_scrolled_height(height).show(ui, |ui| match context.state.draft.page {
                SetupPage::Ladder => ladder::draw(ui, context, &mut setup),
                SetupPage::Heroes => heroes::draw(ui, context, &mut setup),
                SetupPage::Journey => journey::draw(ui, content, &mut setup, &mut context.state.draft.seed),
            });
        });
        ui.separator();
        ui.horizontal(|ui| footer(ui, context, &setup));
    });
    context.state.draft.setup = Some(setup);
}

fn footer(ui: &mut Ui, context: &mut UiContext, draft: &Setup) {
    let content = context.content;
    let setup = match context.state.draft.seed.trim().parse() {
        _ if draft.party.is_empty() => Err("Pick at least one hero.".to_owned()),
        Ok(seed) => Setup { seed, ..draft.clone() }.completed(content).map_err(|why| why.to_string()),
        Err(_) => Err("The seed must be a whole number.".to_owned()),
    };
    let (words, size, hue) = match &setup {
        Ok(setup) if content.mods.is_empty() => (summary(content, setup), SMALL, Hue::Faint),
        Ok(setup) => {
            (format!("With {}. {}", content.mod_names().join(", "), summary(content, setup)), SMALL, Hue::Faint)
        }
        Err(why) => (why.clone(), BODY, Hue::Bad),
    };
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let begin = Choice::new(icon::FOOTPRINTS, "Set out").key(Hotkey::Confirm).primary(true);
        if let (true, Ok(setup)) = (begin.allowed(setup.as_ref().map(drop)).show(ui), setup) {
            context.ask(Request::Begin(setup));
        }
        if Choice::new("", "Back").key(Hotkey::Back).show(ui) {
            context.state.go_back();
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.line(words, Face::Regular, size, hue));
    });
}

fn summary(content: &Arc<Content>, setup: &Setup) -> String {
    let parts = [
        Some(setup.mode.to_string()),
        setup.season.map(|id| content.seasons[id].name.clone()),
        setup.difficulty.map(|id| content.difficulties[id].name.clone()),
        (setup.realm == RealmSize::Vast).then(|| "a vast realm".to_owned()),
        (!setup.moon.is_none()).then(|| format!("moon {}", setup.moon.0)),
        setup.one_life.map(|_| "one life".to_owned()),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    match (setup.mode, &setup.points, setup.season) {
        (Mode::Quest, Some(points), Some(season)) => {
            let rules = content.at(setup.difficulty, setup.moon);
            let asked =
                Measure::CHOSEN.map(|measure| (measure, points.needed(&rules, season, setup.party.len(), measure)));
            format!("The goal: {}, and the season's terror. {}.", wants(asked), parts.join(", "))
        }
        _ => parts.join(", "),
    }
}
