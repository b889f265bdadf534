//! Who acts when: a row of faces, which the referee's view spreads along the countdown.

use std::cmp::Reverse;

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use super::{BattleContext, prospect};
use crate::{
    content::{Content, Pace},
    rules::{
        model::battle::{Count, Side},
        view::{BattleView, Prospect},
    },
    ui::{
        shared::{codex_links::refer, portrait::paint_portrait},
        state::{CodexTopic, Page, UiContext},
        widgets::{Face, GOLD, Hue, INK, LARGE, PARCHMENT, SKY, SMALL, Writing, is_refereeing},
    },
};

const TOKEN: f32 = 28.0;
const PITCH: f32 = TOKEN + 3.0;
/// Of an empty step, in tokens.
const LEAST_SHARE: f32 = 1.7;

pub fn draw(ui: &mut Ui, context: &mut UiContext, battle: &BattleContext) {
    let field = battle.field;
    ui.write(format!("Round {}", field.round.0), Face::Strong, LARGE + 2.0, Hue::Accent);
    ui.add_space(10.0);
    ui.stat(icon::STAR, format!("Foes' points: {}", field.foes_awesome.0), Hue::Bad).on_hover_text(
        "The foes' Awesome points. They spend them on extra damage and on tests, and those pass to the heroes.",
    );
    ui.add_space(14.0);
    if !is_refereeing(ui) {
        ui.note("First to last");
    }
    let (track, _) = ui.allocate_exact_size(vec2((ui.available_width() - 8.0).max(TOKEN), 38.0), Sense::hover());
    refer(ui, track, Page::Topic(CodexTopic::Countdown));
    paint(ui, context, battle, track);
}

pub fn in_turn(field: &BattleView) -> Vec<&Prospect> {
    let mut plans = Vec::from_iter(&field.prospects);
    plans.sort_by_key(|plan| (Reverse(plan.counts.1), plan.side));
    plans
}

fn paint(ui: &Ui, context: &mut UiContext, battle: &BattleContext, track: Rect) {
    let plans = in_turn(battle.field);
    let centres = match is_refereeing(ui) {
        true => paint_steps(ui, context.content, battle.field.count, &plans, track),
        false => {
            let pitch = (track.width() * 0.95 / plans.len().max(1) as f32).clamp(10.0, PITCH);
            let first = track.left_center() + vec2(TOKEN / 2.0 + 6.0, 0.0);
            (0..plans.len()).map(|nth| first + vec2(nth as f32 * pitch, 0.0)).collect()
        }
    };
    for (nth, (plan, centre)) in plans.into_iter().zip(centres).enumerate() {
        let Some(figure) = battle.field.figure(plan.plan.lead()) else { continue };
        let rim = match plan.side {
            _ if battle.hero.is_some_and(|hero| hero.uid == figure.uid) => GOLD,
            Side::Party => SKY,
            Side::Foes => Hue::Bad.on(ui),
        };
        let (painter, Count(ends)) = (ui.painter(), plan.counts.1);
        let rect =
            Rect::from_center_size(centre.min(track.right_bottom() - vec2(TOKEN / 2.0, 0.0)), Vec2::splat(TOKEN));
        paint_portrait(painter, context.portrait_texture(ui, figure.template), rect, rim);
        let number = if is_refereeing(ui) { ends } else { nth as i32 + 1 };
        paint_count(painter, rect.right_bottom() - vec2(7.0, 7.0), plan.side, number);
        if !figure.is_fighting() || ends < 0 || battle.field.count.is_some_and(|now| now < plan.counts.1) {
            painter.rect_filled(rect, 4, INK.gamma_multiply(0.7));
        }
        ui.interact(rect, ui.id().with(("turn", nth)), Sense::hover())
            .on_hover_ui(|ui| prospect::explain(ui, context.content, battle, plan));
    }
}

/// Each step is as wide as those who act in it need. Gives where they stand.
fn paint_steps(ui: &Ui, content: &Content, now: Option<Count>, plans: &[&Prospect], track: Rect) -> Vec<Pos2> {
    let (painter, base) = (ui.painter(), |pace: Pace| content.num(pace.base()));
    let last = Pace::VARIANTS.len() - 1;
    let step_of = |Count(count)| Pace::VARIANTS.iter().position(|pace| count > base(*pace)).unwrap_or(last);
    let acting = |step| plans.iter().filter(|plan| step_of(plan.counts.1) == step).count() as f32;
    let share = |step| acting(step).max(LEAST_SHARE);
    let unit = track.width() / (0..=last).map(share).sum::<f32>();
    let (mut left, mut centres) = (track.left(), Vec::new());
    for (step, pace) in Pace::VARIANTS.iter().enumerate() {
        let band = Rect::from_x_y_ranges(left..=left + share(step) * unit, track.y_range()).shrink2(vec2(1.0, 0.0));
        left += share(step) * unit;
        painter.rect_filled(band, 3, Hue::Well.on(ui));
        if now.is_some_and(|now| step_of(now) == step) {
            painter.rect_stroke(band, 3, Stroke::new(1.5, GOLD), StrokeKind::Inside);
        }
        let name = if *pace == Pace::Focus { "Cast".to_owned() } else { pace.to_string() };
        let written = |words| painter.layout_no_wrap(words, Face::Regular.at(SMALL - 2.5), Hue::Text.on(ui));
        let label = Some(written(format!("{name} {}+", base(*pace)))).filter(|own| own.size().x < band.width());
        let label = label.unwrap_or_else(|| written(format!("{}+", base(*pace))));
        painter.galley(band.center_bottom() - vec2(label.size().x / 2.0, label.size().y - 1.0), label, INK);
        let pitch = ((band.width() - TOKEN) / (acting(step) - 1.0).max(1.0)).clamp(0.0, PITCH);
        let aside = |nth: usize| (nth as f32 - (acting(step) - 1.0) / 2.0) * pitch;
        centres.extend((0..acting(step) as usize).map(|nth| band.center_top() + vec2(aside(nth), TOKEN / 2.0 - 1.0)));
    }
    centres
}

/// The party's counts are on dark discs, and the foes' on pale squares.
pub(super) fn paint_count(painter: &Painter, centre: Pos2, side: Side, count: i32) {
    let (rounding, fill, ink) = if side == Side::Party { (8, INK, PARCHMENT) } else { (0, PARCHMENT, INK) };
    painter.rect_filled(Rect::from_center_size(centre, Vec2::splat(15.0)), rounding, fill);
    painter.text(centre, Align2::CENTER_CENTER, count, Face::Strong.at(11.0), ink);
}
