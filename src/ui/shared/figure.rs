//! Showing a figure: wound boxes, a hero's card, and a band's portraits.

use bevy_egui::egui::{
    self, Align2, Color32, Frame, Painter, Panel, Pos2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use egui_phosphor::regular as icon;

use super::{codex_links::refer, signs::Sign, stat_block::creature_block};
use crate::{
    content::{Content, CreatureId, capitalised},
    rules::{
        model::{
            common::{Wounds, stacked},
            figure::Template,
        },
        view::FigureView,
    },
    ui::{
        state::{CodexTopic, Page, UiContext},
        widgets::{
            BLOOD, BODY, Face, GOLD, Hue, INK, PARCHMENT, SMALL, Writing, compact, ink_panel, plate, sum, with_icon,
        },
    },
};

pub fn wound_strip_size(wounds: Wounds, side: f32) -> Vec2 {
    vec2((side + 1.0) * wounds.boxes().count() as f32 - 1.0, side)
}

/// Marked boxes are red and crossed; the top box has a gold rim.
pub fn paint_wounds(painter: &Painter, corner: Pos2, wounds: Wounds, side: f32) {
    for (nth, at) in wounds.boxes().enumerate() {
        let rect = Rect::from_min_size(corner + vec2((side + 1.0) * nth as f32, 0.0), Vec2::splat(side));
        let rim =
            if at == wounds.top { Stroke::new(1.5, Color32::from_rgb(214, 140, 30)) } else { Stroke::new(1.0, INK) };
        painter.rect(rect, 2, if wounds.is_marked(at) { BLOOD } else { PARCHMENT }, rim, StrokeKind::Inside);
        if wounds.is_marked(at) {
            let cross = rect.shrink(side * 0.25);
            painter.line_segment([cross.min, cross.max], Stroke::new(1.3, Color32::WHITE));
            painter.line_segment([cross.left_bottom(), cross.right_top()], Stroke::new(1.3, Color32::WHITE));
        } else if side >= 11.0 {
            painter.text(rect.center(), Align2::CENTER_CENTER, at.0, Face::Regular.at(side * 0.85), INK);
        }
    }
}

pub fn wound_boxes(ui: &mut Ui, wounds: Wounds) {
    let side = (ui.available_width() / wounds.boxes().count() as f32 - 1.0).clamp(6.0, 17.0);
    let (rect, response) = ui.allocate_exact_size(wound_strip_size(wounds, side), Sense::hover());
    paint_wounds(ui.painter(), rect.min, wounds, side);
    refer(ui, rect, Page::Topic(CodexTopic::Wounds));
    response.on_hover_text(
        "Wounds. Each crosses off a box, and a heavy blow starts high. At the gold box a hero may go down; past it, they do.",
    );
}

pub fn title_of(content: &Content, figure: &FigureView) -> String {
    match figure.template {
        Template::Hero(id) => content.heroes[id].title.clone(),
        Template::Creature(_) => capitalised(&figure.kind.to_string()),
    }
}

/// `foot` stays at its bottom, and the rest scrolls.
pub fn party_panel(
    ui: &mut Ui,
    context: &mut UiContext,
    foot: f32,
    mut contents: impl FnMut(&mut Ui, &mut UiContext, PanelPart),
) {
    Panel::left("party").exact_size(214.0).resizable(false).frame(ink_panel().inner_margin(6)).show(ui, |ui| {
        if foot > 0.0 {
            let panel = Panel::bottom("party foot").exact_size(foot).resizable(false).show_separator_line(false);
            panel.frame(Frame::NONE).show(ui, |ui| contents(ui, context, PanelPart::Foot));
        }
        ScrollArea::vertical().show(ui, |ui| contents(ui, context, PanelPart::Body));
    });
}

pub enum PanelPart {
    Body,
    Foot,
}

/// A hero's card in the party panel, with `more` under it. Gives whether it was clicked.
pub fn hero_card(
    ui: &mut Ui,
    context: &mut UiContext,
    hero: &FigureView,
    lit: bool,
    more: impl FnOnce(&mut Ui),
) -> bool {
    let content = context.content;
    let rim = if lit { Stroke::new(1.5, GOLD) } else { Stroke::new(1.5, Color32::TRANSPARENT) };
    let card = ui.scope_builder(egui::UiBuilder::new().id_salt(hero.uid).sense(Sense::CLICK), |ui| {
        Frame::new().fill(Hue::Well.on(ui)).stroke(rim).corner_radius(5).inner_margin(3).show(ui, |ui| {
            ui.set_width(ui.available_width());
            compact(ui);
            ui.horizontal(|ui| {
                context.portrait(ui, hero.template, 52.0);
                ui.vertical(|ui| {
                    ui.horizontal(|ui| name_line(ui, content, hero));
                    wound_boxes(ui, hero.wounds);
                    ui.horizontal_wrapped(|ui| {
                        vitals(ui, hero);
                        condition_signs(ui, content, hero);
                    });
                });
            });
            more(ui);
        });
    });
    card.response.clicked()
}

/// A long name is cut short, and leaves no room for the title.
fn name_line(ui: &mut Ui, content: &Content, hero: &FigureView) {
    const LEAST_ROOM: f32 = 24.0;
    ui.line(&hero.name, Face::Strong, BODY, Hue::Text);
    if ui.available_width() > LEAST_ROOM {
        ui.line(title_of(content, hero), Face::Regular, SMALL - 1.0, Hue::Faint);
    }
}

fn vitals(ui: &mut Ui, hero: &FigureView) {
    let small =
        |ui: &mut Ui, glyph, words: String, hue: Hue| ui.label(with_icon(glyph, &words, SMALL + 0.5, hue.on(ui)));
    small(ui, icon::SHIELD, hero.armor_class.total().to_string(), Hue::Text)
        .on_hover_ui(|ui| sum(ui, "Armour class", &hero.armor_class));
    if let Some(points) = hero.awesome {
        small(ui, icon::STAR, points.0.to_string(), Hue::Accent).on_hover_text(format!(
            "{points}, earned by daring. You are offered the chance to spend them whenever they would change a test or a wound."
        ));
    }
    if let Some(caster) = hero.caster.as_ref().filter(|caster| !caster.training.spells.is_empty()) {
        small(ui, icon::SPARKLE, caster.sp.0.to_string(), Hue::Magic).on_hover_text(format!(
            "{} of {}, and {} Spellcraft. SP return with rest and sleep.",
            caster.sp.0, caster.training.sp, caster.spellcraft
        ));
    }
}

pub fn condition_signs(ui: &mut Ui, content: &Content, figure: &FigureView) {
    for &id in &figure.conditions {
        let own = &content.conditions[id];
        Sign::of_condition(content, id).show(ui, 17.0).on_hover_text(format!("{}: {}", own.name, own.text));
    }
}

/// Portraits of a band, each kind once, with its stat block in a tooltip.
pub fn line_up(ui: &mut Ui, context: &mut UiContext, members: &[CreatureId], size: f32) {
    let content = context.content;
    for (id, count) in stacked(members) {
        let portrait =
            context.portrait(ui, Template::Creature(id), size).on_hover_ui(|ui| creature_block(ui, content, id));
        if count > 1 {
            plate(
                ui.painter(),
                portrait.rect.max - vec2(2.0, 2.0),
                Align2::RIGHT_BOTTOM,
                with_icon("", &format!("×{count}"), BODY, PARCHMENT),
            );
        }
    }
}
