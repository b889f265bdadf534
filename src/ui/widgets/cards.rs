//! Dialogs, and the cards that float over the scene.

use bevy_egui::egui::{self, Align, Align2, Color32, Frame, Layout, Pos2, Rect, ScrollArea, Ui, Vec2, vec2};

use super::{Choice, PARCHMENT, Writing, compact, ink_card, on_parchment, parchment_card};
use crate::ui::input::Hotkey;

/// Whether the screen is too small for the usual spacing.
pub fn is_cramped(ui: &Ui) -> bool {
    ui.ctx().viewport_rect().width() < 1000.0 || ui.ctx().viewport_rect().height() < 600.0
}

/// A dialog's title, and a button to leave by. Gives whether it was pressed.
pub fn heading(ui: &mut Ui, title: &str, leave: &str) -> bool {
    let row = ui.horizontal(|ui| {
        ui.title(title);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| Choice::new("", leave).key(Hotkey::Back).show(ui))
            .inner
    });
    ui.separator();
    row.inner
}

/// A dialog's row of tabs, which wraps as the heroes' names may be long. Gives whether Close was pressed.
pub fn tab_bar(ui: &mut Ui, tabs: impl FnOnce(&mut Ui)) -> bool {
    const CLOSE: f32 = 86.0;
    let row = ui.horizontal_top(|ui| {
        let width = ui.available_width() - CLOSE - ui.spacing().item_spacing.x;
        ui.vertical(|ui| {
            ui.set_width(width);
            ui.horizontal_wrapped(tabs);
        });
        Choice::new("", "Close").key(Hotkey::Back).wide(CLOSE).show(ui)
    });
    ui.separator();
    row.inner
}

/// So that a show's bar covers none of those drawn after this.
pub fn keep_dialogs_below(ui: &Ui, top: f32) {
    ui.data_mut(|data| data.insert_temp(egui::Id::new("headroom"), top));
}

fn headroom(ui: &Ui) -> f32 {
    ui.data(|data| data.get_temp(egui::Id::new("headroom"))).unwrap_or_default()
}

/// What the window's height leaves for a dialog, under any bar.
pub fn dialog_height(ui: &Ui) -> f32 {
    ui.ctx().viewport_rect().height() - headroom(ui)
}

/// A parchment dialog that dims and blocks everything behind it.
pub fn dialog(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    let (padding, margin) = if is_cramped(ui) { (10, 30.0) } else { (16, 56.0) };
    let headroom = headroom(ui);
    let room = ui.ctx().viewport_rect().size() - vec2(margin, margin + headroom);
    let id = egui::Id::new(name);
    // Once it has found its place its top stays there, so that nothing moves under the pointer as its contents change.
    let pass = ui.ctx().cumulative_pass_nr();
    let placed =
        ui.data(|data| data.get_temp::<Placed>(id)).filter(|placed| placed.seen + 1 >= pass && placed.room == room);
    let opened = placed.map_or(pass, |placed| placed.opened);
    let top = placed.filter(|_| pass > opened + SETTLING_PASSES).map(|placed| placed.top);
    let area = egui::Modal::default_area(id).fade_in(false).anchor(Align2::CENTER_CENTER, vec2(0.0, headroom / 2.0));
    let area = top.map_or(area.clone(), |top| area.anchor(Align2::CENTER_TOP, vec2(0.0, top)));
    let modal = egui::Modal::new(id)
        .area(area)
        .frame(parchment_card().inner_margin(padding))
        .backdrop_color(Color32::from_black_alpha(110));
    let shown = modal.show(ui.ctx(), |ui| {
        on_parchment(ui);
        ui.set_width(width.min(room.x));
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, contents);
    });
    ui.data_mut(|data| data.insert_temp(id, Placed { opened, seen: pass, room, top: shown.response.rect.top() }));
}

const SETTLING_PASSES: u64 = 3;

/// Where a dialog lay when it was last drawn.
#[derive(Clone, Copy)]
struct Placed {
    opened: u64,
    seen: u64,
    room: Vec2,
    top: f32,
}

fn area_at(name: &str, within: Rect, edge: Align2) -> egui::Area {
    const INSET: f32 = 8.0;
    egui::Area::new(egui::Id::new(name)).fixed_pos(edge.pos_in_rect(&within.shrink(INSET))).pivot(edge).fade_in(false)
}

/// A card at one edge or corner of `within`, which leaves the rest in view.
pub fn float(ui: &Ui, name: &str, within: Rect, edge: Align2, frame: Frame, contents: impl FnOnce(&mut Ui)) -> Rect {
    let area = area_at(name, within, edge);
    let card = |ui: &mut Ui| {
        if frame.fill == PARCHMENT {
            on_parchment(ui);
        }
        frame.show(ui, contents);
    };
    area.show(ui.ctx(), card).response.rect
}

/// Where a hint floats, if one does.
pub fn hint_rect(ui: &Ui) -> Option<Rect> {
    let layer = egui::LayerId::new(egui::Order::Middle, egui::Id::new("hint"));
    ui.memory(|memory| memory.area_rect(layer.id).filter(|_| memory.areas().is_visible(&layer)))
}

/// A card about what is pointed at. It keeps to the top corner of the scene that is further from `subject`.
pub fn pointer_card(ui: &Ui, scene: Rect, subject: Pos2, width: f32, contents: impl FnOnce(&mut Ui)) {
    let corner = if subject.x > scene.left() + width + 50.0 { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
    let below_hint =
        hint_rect(ui).filter(|_| corner == Align2::LEFT_TOP).map_or(scene, |hint| scene.with_min_y(hint.bottom()));
    area_at("pointer card", below_hint, corner).order(egui::Order::Foreground).interactable(false).show(
        ui.ctx(),
        |ui| {
            ink_card().show(ui, |ui| {
                ui.set_width(width);
                compact(ui);
                contents(ui);
            });
        },
    );
}
