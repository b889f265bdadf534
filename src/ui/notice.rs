//! Notices: news that passes, and faults that stay until they are closed.

use super::prelude::*;

const NOTICE_SECONDS: f64 = 3.5;

/// Call it before anything else is drawn, as it takes every key.
pub fn draw_fault(ui: &Ui, desk: &mut Desk) {
    const NAME: &str = "fault";
    let Some(notice) = desk.memo.notice.as_ref().filter(|notice| notice.fault) else { return };
    let mut closed = false;
    dialog(ui, NAME, 520.0, |ui| {
        ui.stat(icon::WARNING, &notice.text, Hue::Bad);
        closed = Choice::new("", "Close").key(Key::Escape).primary(true).show(ui);
    });
    // A dialog that opens later would otherwise cover it.
    ui.ctx().move_to_top(egui::LayerId::new(egui::Order::Foreground, egui::Id::new(NAME)));
    desk.memo.notice.take_if(|_| closed);
    swallow_keys(ui);
}

pub fn draw_news(ui: &Ui, desk: &mut Desk) {
    let Some(notice) = desk.memo.notice.as_mut().filter(|notice| !notice.fault) else { return };
    let now = ui.input(|input| input.time);
    let is_old = now - *notice.since.get_or_insert(now) > NOTICE_SECONDS;
    let painter = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::new("notice")));
    let spot = ui.ctx().viewport_rect().center_top() + vec2(0.0, 120.0);
    plate(&painter, spot, Align2::CENTER_TOP, with_icon("", &notice.text, LARGE, GOLD));
    ui.ctx().request_repaint();
    desk.memo.notice.take_if(|_| is_old);
}
