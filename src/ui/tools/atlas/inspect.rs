//! Everything about one hex: its cost, who may be met there and how often, and what lies in its pile.

use bevy_egui::egui::{Panel, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icon;

use super::Atlas;
use crate::{
    content::{Chance, Content, Gold, capitalised, listed},
    rules::{analysis::HexReport, model::campaign::Prize},
    ui::{
        shared::chart::describe_hex,
        state::UiContext,
        widgets::{BRASS, Face, Hue, PARCHMENT, SMALL, Writing, compact, ink_panel, meter, on_parchment, with_icon},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, atlas: &Atlas) {
    let hex = context.state.play.pointed.unwrap_or(atlas.pinned);
    let width = (ui.ctx().viewport_rect().width() * 0.21).clamp(230.0, 340.0);
    Panel::right("hex").exact_size(width).resizable(false).frame(ink_panel().fill(PARCHMENT)).show(ui, |ui| {
        on_parchment(ui);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            compact(ui);
            describe_hex(ui, context, &atlas.view, hex);
            match atlas.realm.report(hex) {
                Some(report) => figures(ui, context.content, &report),
                None => _ = ui.label("Nobody can walk here."),
            }
            ui.add_space(6.0);
            ui.note(if hex == atlas.pinned { "Point at any hex to read it here." } else { "Click to keep it here." });
        });
    });
}

fn figures(ui: &mut Ui, content: &Content, report: &HexReport) {
    let road = if report.by_road < report.cost { format!(", or {} by road", report.by_road.0) } else { String::new() };
    ui.stat(icon::BOOT, format!("{} to enter{road}", report.cost), Hue::Text);
    if !report.pile.is_empty() {
        let treasure =
            |prize: &Prize| if let Prize::Treasure(id) = prize { Some(&content.items[*id].name) } else { None };
        let coins =
            report.pile.iter().filter_map(|prize| if let Prize::Coins(gold) = prize { Some(*gold) } else { None });
        let coins = Some(coins.sum::<Gold>()).filter(|gold| gold.0 > 0).map(|gold| gold.to_string());
        ui.separator();
        ui.caption("In the pile");
        ui.write(listed(report.pile.iter().filter_map(treasure).chain(&coins)), Face::Regular, SMALL + 1.0, Hue::Text);
    }
    for (glyph, when, outlooks) in [(icon::SUN, "Each league", &report.day), (icon::MOON, "Each night", &report.night)]
    {
        ui.separator();
        ui.stat(glyph, format!("{when}: {} danger", outlooks.danger), Hue::Accent).on_hover_text(format!(
            "One roll on the table {}. Danger is a meeting that would stop the first ready party.",
            outlooks.watch
        ));
        let nobody = !outlooks.meetings.iter().map(|(_, chance)| *chance).sum::<Chance>();
        let rows = outlooks.meetings.iter().map(|(id, chance)| (*chance, capitalised(&content.meetings[*id].name)));
        for (chance, who) in rows.chain([(nobody, "Nobody".to_owned())]) {
            ui.horizontal(|ui| {
                let words = with_icon("", &chance.to_string(), SMALL, Hue::Text.on(ui));
                meter(ui, vec2(56.0, 16.0), chance.fraction() as f32, BRASS, words);
                ui.line(who, Face::Regular, SMALL + 1.0, Hue::Text);
            });
        }
    }
}
