//! The title screen.

use std::f32::consts::PI;

use bevy_egui::egui::{self, Align, Layout, Margin, Panel, Sense, Ui, Vec2, pos2, vec2};
use chrono::{Datelike, NaiveDate};
use egui_phosphor::regular as icon;

use crate::{
    bot::vary,
    content::{Content, listed},
    rules::{game::Setup, model::realm::RealmSize},
    ui::{
        input::Hotkey,
        shared::{moon::paint_moon, viewport},
        state::{Dialog, Request, Screen, UiContext},
        tools::{ToolState, atlas::Atlas, lab::Lab},
        widgets::{Choice, Face, Hue, Writing, barred, ink_panel, is_cramped, refused_if},
    },
};

const MOONS: u16 = 13;
const WIDTH: f32 = 400.0;
const GAP: f32 = 8.0;
/// That the large name needs.
const FULL_HEIGHT: f32 = 680.0;

pub fn draw(ui: &mut Ui, context: &mut UiContext, tools: &mut ToolState) {
    let cramped = is_cramped(ui) || ui.available_height() < FULL_HEIGHT;
    let frame = ink_panel().inner_margin(Margin::symmetric(30, if cramped { 8 } else { 20 }));
    Panel::left("title").exact_size(WIDTH).resizable(false).frame(frame).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space((ui.available_height() - 636.0).max(0.0) * 0.45);
            arch_of_moons(ui);
            if cramped {
                ui.add_space(-16.0);
                ui.write("Thirteen Moons", Face::Strong, 40.0, Hue::Accent);
            } else {
                ui.write("Thirteen", Face::Strong, 62.0, Hue::Text);
                ui.add_space(-22.0);
                ui.write("Moons", Face::Strong, 62.0, Hue::Accent);
            }
            ui.flavour("Weather, monsters, trade and runes");
            ui.add_space(if cramped { 4.0 } else { 20.0 });
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
            ui.spacing_mut().button_padding.y = if cramped { 5.0 } else { 8.0 };
            barred(ui, context.state.check_uncovered(), |ui| buttons(ui, context, tools));
        });
        ui.with_layout(Layout::bottom_up(Align::Center), |ui| {
            ui.note("An unofficial fan work, after Fictive Hack of the Magic Realm and Runerealm");
        });
    });
    let scene = viewport::claim(ui, context);
    super::lessons::offer_the_first(ui, context, scene.rect);
}

fn buttons(ui: &mut Ui, context: &mut UiContext, tools: &mut ToolState) {
    let latest = context.state.library.games.first().map(super::saves::summary);
    let saved = refused_if(context.state.library.is_empty(), "There is no saved game yet.");
    let whole = ui.available_width();
    let half = |glyph, label, key: Hotkey| Choice::new(glyph, label).key(key).wide((whole - GAP) / 2.0);
    ui.horizontal(|ui| {
        if half(icon::FOOTPRINTS, "New game", Hotkey::NewGame).primary(true).show(ui) {
            context.state.go_to(Screen::Setup);
        }
        if half(icon::GRADUATION_CAP, "Learn", Hotkey::Learn)
            .tip("Lessons, battle puzzles and a tour of the rules.")
            .show(ui)
        {
            context.state.dialogs.switch_to(Dialog::Lessons);
        }
    });
    ui.horizontal(|ui| {
        if half(icon::PLAY, "Continue", Hotkey::Continue).allowed(saved).tip(latest.unwrap_or_default()).show(ui) {
            context.ask(Request::Continue);
        }
        if half(icon::FLOPPY_DISK, "Load", Hotkey::Load).allowed(saved).show(ui) {
            context.ask(Request::ListSaves);
        }
    });
    ui.horizontal(|ui| {
        if half(icon::MAP_TRIFOLD, "Atlas", Hotkey::OpenAtlas)
            .tip("Explore any realm, in any season, with no fog.")
            .show(ui)
        {
            // At the seed that a new game would have.
            let seed = context.state.draft.seed.trim().parse().unwrap_or(1);
            match Atlas::new(context.content, seed, RealmSize::Standard, None) {
                Ok(atlas) => tools.open_atlas(context.state, atlas),
                Err(refusal) => context.state.report_fault(refusal),
            }
        }
        if half(icon::BOOK_OPEN, "Codex", Hotkey::Codex).tip("Every rule, creature, spell and table.").show(ui) {
            context.state.open_codex();
        }
    });
    ui.horizontal(|ui| {
        if half(icon::FLASK, "Lab", Hotkey::OpenLab)
            .tip("Stage any fight, and experiment on spells, parleys and weather.")
            .show(ui)
        {
            let lab = tools.lab.take().unwrap_or_else(|| Lab::new(context.content, 1));
            tools.open_lab(context.state, lab);
        }
        if half(icon::EYE, "Watch", Hotkey::Watch)
            .tip("See the bot play and explain itself, or watch a replay.")
            .show(ui)
        {
            context.ask(Request::ListReplays);
        }
    });
    ui.horizontal(|ui| {
        if half(icon::TROPHY, "Hall", Hotkey::Hall).tip("Past games, best first.").show(ui) {
            context.ask(Request::OpenHall);
        }
        if half(icon::GEAR, "Settings", Hotkey::Settings).show(ui) {
            context.state.dialogs.switch_to(Dialog::Settings);
        }
    });
    ui.horizontal(|ui| {
        let today = chrono::Local::now().date_naive();
        let tip = format!("The realm, party and quest of {today}: the same for everyone who plays today.");
        if half(icon::CALENDAR, "Daily", Hotkey::Daily).tip(tip).show(ui) {
            context.ask(Request::BeginDaily(daily(&Content::built_in(), today)));
        }
        let in_use = context.content.mod_names();
        let label = if in_use.is_empty() { "Mods".to_owned() } else { format!("Mods ({})", in_use.len()) };
        let tip = if in_use.is_empty() { "House rules, new creatures and stories.".to_owned() } else { listed(in_use) };
        if Choice::new(icon::PUZZLE_PIECE, label).key(Hotkey::Mods).wide((whole - GAP) / 2.0).tip(tip).show(ui) {
            context.ask(Request::Mods(None));
        }
    });
    if Choice::new(icon::DOOR_OPEN, "Quit").key(Hotkey::Quit).wide(whole).show(ui) {
        context.ask(Request::Quit);
    }
}

/// Its seed is the date's digits, so that the hall shows which day it was.
fn daily(content: &Content, date: NaiveDate) -> Setup {
    let seed = u64::from(date.year().unsigned_abs()) * 10_000 + u64::from(date.month() * 100 + date.day());

    Setup { shared: true, ..vary(content, Setup::new(seed)) }
}

fn arch_of_moons(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(320.0, 84.0), Sense::hover());
    for nth in 0..MOONS {
        let along = (f32::from(nth) + 1.0) / f32::from(MOONS + 1);
        let centre = pos2(
            egui::lerp(rect.left() - 14.0..=rect.right() + 14.0, along),
            rect.bottom() + 4.0 - 70.0 * (along * PI).sin(),
        );
        paint_moon(ui.painter(), centre, 7.0 + 4.0 * (along * PI).sin(), along);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_date_has_one_daily_realm_which_takes_nothing_from_earlier_games() {
        let on = |day| daily(&Content::built_in(), NaiveDate::from_ymd_opt(2027, 3, day).unwrap());

        assert_eq!(on(9), on(9));
        assert_eq!((on(9).seed, on(9).shared), (20_270_309, true));
        assert_ne!(on(9).party, on(10).party);
    }
}
