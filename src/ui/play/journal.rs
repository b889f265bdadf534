//! The journal: everything that has happened, with its dice.

use bevy_egui::egui::{Align, Layout, Panel, RichText, ScrollArea, Ui};

use crate::{
    rules::model::common::{Event, Tone},
    ui::{
        shared::dice::{hue_of, show_roll},
        state::{Play, Request, Settings, UiContext},
        widgets::{Choice, Face, Hue, LARGE, PARCHMENT, SMALL, Writing, compact, ink_panel, on_parchment},
    },
};

const PAGE: usize = 60;
const ROOM_FOR_GOALS: f32 = 170.0;

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let width = (ui.ctx().viewport_rect().width() * 0.2).clamp(200.0, 360.0);
    Panel::right("journal").exact_size(width).resizable(false).frame(ink_panel().fill(PARCHMENT)).show(ui, |ui| {
        on_parchment(ui);
        super::hints::draw(ui, context, play);
        // In a small window a hint takes the place of the goals.
        if play.view.battle.is_none() && ui.available_height() > ROOM_FOR_GOALS {
            super::goals::draw(ui, context, play.view);
            ui.separator();
        }
        ui.horizontal(|ui| {
            ui.write("Journal", Face::Strong, LARGE, Hue::Text);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let mut every_roll = !context.settings.brief_journal;
                if ui.checkbox(&mut every_roll, RichText::new("Every roll").size(SMALL)).changed() {
                    context.ask(Request::ChangeSettings(Settings { brief_journal: !every_roll, ..context.settings }));
                }
            });
        });
        ui.separator();
        let wanted = |event: &&Event| event.tone != Tone::Detail || !context.settings.brief_journal;
        let room = PAGE * (1 + context.state.play.pages);
        let entries: Vec<_> = play.journal.iter().rev().filter(wanted).take(room).collect();
        ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
            compact(ui);
            if entries.len() == room && Choice::new("", "Earlier pages").show(ui) {
                context.state.play.pages += 2;
            }
            entries.into_iter().rev().for_each(|event| entry(ui, event));
        });
    });
}

fn entry(ui: &mut Ui, event: &Event) {
    let hue = hue_of(event.tone);
    match (event.tone, &event.roll) {
        (Tone::Heading, _) => {
            ui.add_space(6.0);
            ui.caption(&event.text);
        }
        (Tone::Colour, _) => _ = ui.write(&event.text, Face::Italic, SMALL + 1.0, hue),
        (Tone::Detail, Some(roll)) => {
            ui.horizontal_wrapped(|ui| {
                show_roll(ui, roll, 14.0, f32::INFINITY);
                ui.write(&event.text, Face::Regular, SMALL - 1.0, hue);
            });
        }
        (tone, roll) => {
            ui.write(&event.text, Face::Regular, if tone == Tone::Detail { SMALL - 1.0 } else { SMALL + 1.0 }, hue);
            if let Some(roll) = &roll {
                show_roll(ui, roll, 16.0, f32::INFINITY);
            }
        }
    }
}
