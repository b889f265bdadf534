//! Notices: news that passes, faults that stay until they are closed, and a warning that stands while it is true.

use bevy_egui::egui::{self, Align2, Frame, Margin, Panel, Stroke, StrokeKind, Ui, vec2};
use egui_phosphor::regular as icon;

use crate::ui::{
    input::{Hotkey, swallow_keys},
    state::UiContext,
    widgets::{BLOOD, BODY, BRASS, Choice, GOLD, Hue, INK, LARGE, PARCHMENT, Writing, dialog, with_icon},
};

const NOTICE_SECONDS: f64 = 3.5;

/// A strip along the top, while something cannot be written.
pub fn draw_trouble(ui: &mut Ui, context: &UiContext) {
    let trouble = &context.state.trouble;
    let (words, fault) = match (&trouble.game, &trouble.profile) {
        (Some(fault), _) => ("This game is not being saved, so leaving will lose it", fault),
        (None, Some(fault)) => ("Some changes are not being kept", fault),
        (None, None) => return,
    };
    let frame = Frame::new().fill(INK.lerp_to_gamma(BLOOD, 0.7)).inner_margin(Margin::symmetric(10, 2));
    Panel::top("trouble").exact_size(24.0).resizable(false).frame(frame).show(ui, |ui| {
        let folder = fault.path.parent().unwrap_or(&fault.path).display();
        let words = with_icon(icon::WARNING, &format!("{words}. Check the folder {folder}"), BODY - 1.0, PARCHMENT);
        let line = ui.add(egui::Label::new(words).truncate().show_tooltip_when_elided(false));
        line.on_hover_text(format!("{fault}\nIt is tried again every few seconds, and this goes once it works."));
    });
}

/// Call it before any other dialog is drawn, as it takes every key.
pub fn draw_faults(ui: &Ui, context: &mut UiContext) {
    const NAME: &str = "fault";
    if context.state.faults.is_empty() {
        return;
    }
    let mut closed = false;
    dialog(ui, NAME, 560.0, |ui| {
        for fault in &context.state.faults {
            ui.stat(icon::WARNING, fault, Hue::Bad);
            ui.add_space(6.0);
        }
        closed = Choice::new("", "Close").key(Hotkey::Back).primary(true).show(ui);
    });
    // A dialog that opens later would otherwise cover it.
    ui.ctx().move_to_top(egui::LayerId::new(egui::Order::Foreground, egui::Id::new(NAME)));
    if closed {
        context.state.faults.clear();
    }
    swallow_keys(ui);
}

pub fn draw_news(ui: &Ui, context: &mut UiContext) {
    let Some(notice) = &mut context.state.news else { return };
    let now = ui.input(|input| input.time);
    let is_old = now - *notice.since.get_or_insert(now) > NOTICE_SECONDS;
    let painter = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::new("notice")));
    let spot = ui.ctx().viewport_rect().center_top() + vec2(0.0, 120.0);
    let words = painter.layout_job(with_icon("", &notice.text, LARGE, GOLD));
    let rect = Align2::CENTER_TOP.anchor_size(spot, words.size());
    painter.rect(rect.expand2(vec2(12.0, 6.0)), 5, INK, Stroke::new(1.0, BRASS), StrokeKind::Inside);
    painter.galley(rect.min, words, GOLD);
    ui.ctx().request_repaint();
    context.state.news.take_if(|_| is_old);
}
