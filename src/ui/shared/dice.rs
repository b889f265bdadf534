//! Dice as they fell, each in the outline of its kind.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use bevy_egui::egui::{self, Align2, Color32, Painter, Rect, RichText, Sense, Shape, Stroke, Ui, Vec2, vec2};

use super::codex_links::refer;
use crate::{
    rules::model::common::{Die, Modifiers, Roll, Tone},
    ui::{
        state::{CodexTopic, Page, Play, UiContext},
        widgets::{BRASS, Face, Hue, INK, PARCHMENT, SMALL, sum},
    },
};

/// Seconds for which a die tumbles before it shows its face.
pub const TUMBLE: f32 = 0.3;

pub fn paint_die(painter: &Painter, rect: Rect, die: Die, age: f32) {
    let (corners, turn, reach) = match die.sides {
        4 => (3, -FRAC_PI_2, 0.68),
        2 | 3 | 5 | 6 => (4, FRAC_PI_4, 0.62),
        8..=10 => (4, 0.0, 0.62),
        12 => (5, -FRAC_PI_2, 0.56),
        _ => (6, FRAC_PI_2, 0.55),
    };
    let tumbling = (1.0 - age / TUMBLE).max(0.0);
    let corner = |nth| {
        rect.center() + Vec2::angled(turn + tumbling * 4.0 + TAU * nth as f32 / corners as f32) * rect.width() * reach
    };
    let (fill, ink) = if die.kept {
        (Color32::from_rgb(252, 246, 228), INK)
    } else {
        (Color32::from_rgb(170, 160, 144), INK.gamma_multiply(0.6))
    };
    painter.add(Shape::convex_polygon(
        (0..corners).map(corner).collect(),
        fill,
        Stroke::new(1.0, INK.lerp_to_gamma(BRASS, 0.6)),
    ));
    let face = if tumbling > 0.0 {
        (u32::from(die.face) + (age * 90.0) as u32) % u32::from(die.sides.max(1)) + 1
    } else {
        die.face.into()
    };
    painter.text(rect.center(), Align2::CENTER_CENTER, face, Face::Strong.at(rect.width() * 0.68), ink);
    if !die.kept {
        painter.line_segment([rect.left_bottom(), rect.right_top()], Stroke::new(1.0, ink));
    }
}

/// A roll on one line, with its sum in a tooltip. `age` is the seconds since it was thrown.
pub fn show_roll(ui: &mut Ui, roll: &Roll, size: f32, age: f32) {
    let bonus =
        Some(roll.modifiers.total()).filter(|bonus| *bonus != 0).map(|bonus| format!("{bonus:+} ")).unwrap_or_default();
    let total = if roll.dice.iter().filter(|die| die.kept).count() > 1 || !bonus.is_empty() {
        format!("= {} ", roll.total())
    } else {
        String::new()
    };
    let needs = roll.needs.as_ref().map(|needs| format!("against {}", needs.total())).unwrap_or_default();
    let words = ui.painter().layout_no_wrap(
        format!("{bonus}{total}{needs}"),
        Face::Regular.at((size * 0.6).max(SMALL)),
        Hue::Faint.on(ui),
    );
    let pitch = size * 1.25;
    let dice_width = pitch * roll.dice.len() as f32;
    let (rect, response) = ui.allocate_exact_size(vec2(dice_width + words.size().x + 2.0, size * 1.15), Sense::hover());
    if !ui.is_rect_visible(rect) {
        return;
    }
    refer(ui, rect, Page::Topic(CodexTopic::Tests));
    for (nth, die) in roll.dice.iter().enumerate() {
        paint_die(
            ui.painter(),
            Rect::from_center_size(rect.left_center() + vec2(pitch * (nth as f32 + 0.5), 0.0), Vec2::splat(size)),
            *die,
            age,
        );
    }
    if age >= TUMBLE {
        ui.painter().galley(rect.left_center() + vec2(dice_width + 2.0, -words.size().y / 2.0), words, PARCHMENT);
    }
    response.on_hover_ui(|ui| {
        let kept = roll.dice.iter().filter(|die| die.kept);
        let faces = Modifiers(kept.map(|die| (format!("on a d{}", die.sides).into(), die.face.into())).collect());
        sum(ui, "Rolled", &faces.and(roll.modifiers.clone()));
        if let Some(needs) = &roll.needs {
            sum(ui, "Had to reach", needs);
        }
    });
}

/// The event that is being played: its dice, and once they have fallen its words.
pub fn dice_tray(ui: &mut Ui, context: &UiContext, play: &Play) {
    let Some((event, age)) = play.playing else { return };
    ui.horizontal(|ui| {
        ui.set_min_height(34.0);
        if let Some(roll) = &event.roll {
            show_roll(ui, roll, 28.0, age);
        }
        if age >= TUMBLE || event.roll.is_none() {
            let words = context.state.spellbook.renaming(context.content, &event.text);
            ui.add(egui::Label::new(RichText::new(words).color(hue_of(event.tone).on(ui))).wrap());
        }
    });
}

pub fn hue_of(tone: Tone) -> Hue {
    match tone {
        Tone::Heading => Hue::Accent,
        Tone::Detail | Tone::Colour => Hue::Faint,
        Tone::Plain => Hue::Text,
        Tone::Good => Hue::Good,
        Tone::Bad => Hue::Bad,
    }
}
