//! Buttons, which say why whenever they are disabled.

use bevy_egui::egui::{self, Align, Response, Stroke, Ui, vec2};

use super::{BODY, Face, GOLD, Hue, INK, SMALL, with_icon};
use crate::ui::input::{Hotkey, key_name, key_pressed};

pub const COVERED: &str = "Close the open dialog first.";
/// The tag under which `barred` leaves its reason for the controls within.
const REASON: &str = "reason";

pub fn refused_if<Why>(refused: bool, why: Why) -> Result<(), Why> {
    if refused { Err(why) } else { Ok(()) }
}

/// Disables `contents` if `check` fails. Use it in place of egui's own way, which gives no reason.
pub fn barred(ui: &mut Ui, check: Result<(), impl ToString>, contents: impl FnOnce(&mut Ui)) {
    let mut scope = egui::UiBuilder::new();
    if let Err(why) = check {
        scope = scope.disabled().ui_stack_info(egui::UiStackInfo::default().with_tag_value(REASON, why.to_string()));
    }
    ui.scope_builder(scope, contents);
}

/// Gives a control the reason of the `barred` part that it lies in, if any. A `Choice` does this by itself.
pub fn say_why_barred(ui: &Ui, control: &Response) {
    if let Some(why) = ui.stack().iter().find_map(|scope| scope.tags().get_downcast::<String>(REASON)) {
        say_why(control, why);
    }
}

/// In a tooltip, and to a screen reader.
fn say_why(control: &Response, why: &str) {
    control.ctx.accesskit_node_builder(control.id, |node| node.set_description(why));
    control.clone().on_disabled_hover_text(why);
}

/// A button with an icon, a key, and a reason when it is disabled.
pub struct Choice<'a> {
    glyph: &'a str,
    label: String,
    /// What a screen reader calls it, if not its label.
    spoken: Option<String>,
    key: Option<Hotkey>,
    /// An icon and an amount.
    cost: Option<(&'static str, i32)>,
    refusal: Option<String>,
    lit: bool,
    primary: bool,
    width: f32,
    /// Further lines, beneath the label.
    detail: Vec<(&'static str, String, Hue)>,
    tip: Option<Box<dyn FnOnce(&mut Ui) + 'a>>,
}

impl<'a> Choice<'a> {
    pub fn new(glyph: &'a str, label: impl Into<String>) -> Self {
        Self {
            glyph,
            label: label.into(),
            spoken: None,
            key: None,
            cost: None,
            refusal: None,
            lit: false,
            primary: false,
            width: 0.0,
            detail: Vec::new(),
            tip: None,
        }
    }

    pub fn key(self, key: impl Into<Option<Hotkey>>) -> Self {
        Self { key: key.into(), ..self }
    }

    pub fn allowed(self, check: Result<(), impl ToString>) -> Self {
        Self { refusal: check.err().map(|refusal| refusal.to_string()), ..self }
    }

    pub fn spoken(self, name: String) -> Self {
        Self { spoken: Some(name), ..self }
    }

    pub fn costing(self, glyph: &'static str, amount: i32) -> Self {
        Self { cost: Some((glyph, amount)), ..self }
    }

    pub fn lit(self, lit: bool) -> Self {
        Self { lit, ..self }
    }

    pub fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    pub fn wide(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Adds words beneath the label, on a new line if they have an icon. The button then fills the width.
    pub fn detailed(mut self, glyph: &'static str, words: impl Into<String>, hue: Hue) -> Self {
        self.detail.push((glyph, words.into(), hue));
        self
    }

    pub fn explained(self, tip: impl FnOnce(&mut Ui) + 'a) -> Self {
        Self { tip: Some(Box::new(tip)), ..self }
    }

    pub fn tip(self, words: impl Into<String>) -> Self {
        let words = words.into();
        self.explained(|ui| _ = ui.label(words))
    }

    /// Whether it was clicked, or its key pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let color = if self.primary { INK } else { Hue::Text.on(ui) };
        let mut words = with_icon(self.glyph, &self.label, BODY, color);
        if let Some((glyph, amount)) = self.cost {
            let format = |face: Face| egui::TextFormat {
                valign: Align::Center,
                ..egui::TextFormat::simple(face.at(SMALL), color)
            };
            words.append(glyph, 6.0, format(Face::Icons));
            words.append(&amount.to_string(), 0.0, format(Face::Regular));
        }
        if let Some(key) = self.key {
            let hint = egui::TextFormat::simple(Face::Italic.at(SMALL - 1.0), color.gamma_multiply(0.6));
            words.append(&key_name(ui, key), 7.0, egui::TextFormat { valign: Align::Center, ..hint });
        }
        for (glyph, line, hue) in &self.detail {
            let format = |face: Face| egui::TextFormat {
                valign: Align::Center,
                ..egui::TextFormat::simple(face.at(SMALL + 0.5), hue.on(ui))
            };
            if !glyph.is_empty() {
                words.append(&format!("\n{glyph}"), 0.0, format(Face::Icons));
            }
            words.append(line, if glyph.is_empty() { 0.0 } else { 5.0 }, format(Face::Regular));
        }
        let button = match self.detail.is_empty() {
            true => egui::Button::new(words).min_size(vec2(self.width, 28.0)).wrap_mode(egui::TextWrapMode::Extend),
            false => egui::Button::new((words, egui::Atom::grow())).min_size(vec2(ui.available_width(), 28.0)).wrap(),
        };
        let mut button = button.selected(self.lit);
        if self.primary {
            button = button.fill(GOLD);
        }
        let response = ui.add_enabled(self.refusal.is_none(), button);
        let (label, enabled) = (self.spoken.as_ref().unwrap_or(&self.label), response.enabled());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, enabled, label));
        let clicked = response.clicked() || (enabled && self.key.is_some_and(|key| key_pressed(ui, key)));
        if self.lit {
            // On parchment a lit button differs from the others in little but hue.
            let face = response.rect.shrink2(vec2(5.0, 3.0));
            ui.painter().hline(face.x_range(), face.bottom(), Stroke::new(1.5, color));
        }
        match (self.refusal, self.tip) {
            (Some(refusal), _) => say_why(&response, &refusal),
            (None, Some(tip)) if enabled => _ = response.on_hover_ui(tip),
            (None, _) => say_why_barred(ui, &response),
        }
        clicked
    }
}
