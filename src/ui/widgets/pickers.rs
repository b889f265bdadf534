//! Choosing one value: from a row, from a list, or by steps.

use bevy_egui::egui::{self, Response, Ui, vec2};
use egui_phosphor::regular as icon;

use super::{Choice, Writing, say_why_barred, visuals};

/// One of a row of buttons that set `current`.
pub fn pick<T: PartialEq>(ui: &mut Ui, current: &mut T, value: T, label: impl ToString) {
    if Choice::new("", label.to_string()).lit(*current == value).show(ui) {
        *current = value;
    }
}

/// A drop-down list that sets `current`.
pub fn pick_from<T: PartialEq + Copy>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    current: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) {
    let options = Vec::from_iter(options);
    let shown = options.iter().find(|(value, _)| value == current).map_or(name, |(_, label)| label).to_owned();
    let paper = !ui.visuals().dark_mode;
    let list = egui::ComboBox::from_id_salt(name).width(width).height(320.0).truncate().selected_text(shown);
    let list = list.popup_style(egui::style::StyleModifier::new(move |style| style.visuals = visuals(!paper)));
    ui.allocate_ui(vec2(width, 28.0), |ui| {
        list.show_ui(ui, |ui| {
            options.into_iter().for_each(|(value, label)| _ = ui.selectable_value(current, value, label))
        })
    });
}

/// The same, with `none` as its first line.
pub fn pick_or<T: PartialEq + Copy>(
    ui: &mut Ui,
    none: &str,
    width: f32,
    current: &mut Option<T>,
    options: impl IntoIterator<Item = (T, String)>,
) {
    let some = options.into_iter().map(|(value, name)| (Some(value), name));
    pick_from(ui, none, width, current, [(None, none.to_owned())].into_iter().chain(some));
}

/// Gives the seed that has been typed.
pub fn seed_field(ui: &mut Ui, typed: &mut String) -> Result<u64, &'static str> {
    let label = ui.caption("Seed");
    ui.add(egui::TextEdit::singleline(typed).desired_width(70.0).char_limit(24)).labelled_by(label.id);
    typed.trim().parse().map_err(|_| "The seed must be a whole number.")
}

/// Minus and plus around a number. Gives the new value if it changed; `check` says why a value cannot be had.
pub fn stepper<Why: ToString>(
    ui: &mut Ui,
    label: &str,
    tip: &str,
    value: u8,
    check: impl Fn(u8) -> Result<(), Why>,
) -> Option<u8> {
    const ROOM: f32 = 150.0;
    let (less, more) = (value.saturating_sub(1), value.saturating_add(1));
    // The three parts stay on one line.
    if ui.available_size_before_wrap().x < ROOM {
        ui.end_row();
    }
    let lower = if value == 0 { Err("None is chosen.".to_owned()) } else { check(less).map_err(|why| why.to_string()) };
    let down = Choice::new(icon::MINUS, "").spoken(format!("Less {label}")).tip(tip).allowed(lower).show(ui);
    ui.add(egui::Label::new(format!("{label} {value}")).extend()).on_hover_text(tip);
    let up = Choice::new(icon::PLUS, "").spoken(format!("More {label}")).tip(tip).allowed(check(more)).show(ui);
    ui.add_space(6.0);
    down.then_some(less).or(up.then_some(more))
}

pub fn vast_box(ui: &mut Ui, vast: &mut bool) -> Response {
    let tick = ui.checkbox(vast, "Vast").on_hover_text("Ten times the land, the sites and the dwellings.");
    say_why_barred(ui, &tick);
    tick
}
