//! Who acts when: a row of faces, which the referee's view spreads along the countdown.

use std::cmp::Reverse;

use bevy_egui::egui::{self, Align2, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use super::{BattleContext, prospect};
use crate::{
    content::Pace,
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
const INITIATIVE: i32 = 5;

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
    let (content, painter, counts) = (context.content, ui.painter(), is_refereeing(ui));
    let bases: Vec<_> = Pace::VARIANTS.iter().map(|pace| (*pace, content.num(pace.base()))).collect();
    let highest = bases.iter().map(|(_, base)| *base).max().unwrap_or_default() + INITIATIVE;
    let x_of =
        |count: f32| egui::lerp(track.left()..=track.right(), (highest as f32 + 0.5 - count) / (highest as f32 + 1.0));
    for (nth, (pace, base)) in bases.into_iter().enumerate().filter(|_| counts) {
        let band =
            Rect::from_x_y_ranges(x_of((base + INITIATIVE) as f32 + 0.5)..=x_of(base as f32 + 0.5), track.y_range());
        painter.rect_filled(band.shrink(1.0), 3, Hue::Well.on(ui).gamma_multiply(if nth % 2 == 0 { 1.0 } else { 0.6 }));
        let name = if pace == Pace::Focus { "Focus, Cast".to_owned() } else { pace.to_string() };
        painter.text(
            band.center_bottom(),
            Align2::CENTER_BOTTOM,
            format!("{name} {base}+"),
            Face::Regular.at(SMALL - 3.0),
            Hue::Faint.on(ui),
        );
    }
    let plans = in_turn(battle.field);
    // Tokens on one count are fanned out in the order that they act.
    let room = track.width() * if counts { 0.4 } else { 0.95 };
    let pitch = (TOKEN + 3.0).min(room / plans.len().max(1) as f32).max(10.0);
    let mut free_from = track.left() + TOKEN / 2.0;
    for (nth, plan) in plans.into_iter().enumerate() {
        let Some(figure) = battle.field.figure(plan.plan.lead()) else { continue };
        let (Count(begins), Count(ends)) = plan.counts;
        let centre = pos2(
            if counts { x_of(ends.max(0) as f32) } else { 0.0 }.max(free_from).min(track.right() - TOKEN / 2.0),
            if counts { track.top() + TOKEN / 2.0 } else { track.center().y },
        );
        free_from = centre.x + pitch;
        let selected = battle.hero.is_some_and(|hero| hero.uid == figure.uid);
        let rim = match plan.side {
            _ if selected => GOLD,
            Side::Party => SKY,
            Side::Foes => Hue::Bad.on(ui),
        };
        let rect = Rect::from_center_size(centre, Vec2::splat(TOKEN));
        if begins != ends && counts {
            let start = pos2(x_of(begins as f32), rect.bottom() + 2.0);
            painter.extend(Shape::dashed_line(&[start, pos2(centre.x, start.y)], Stroke::new(1.5, rim), 4.0, 3.0));
            painter.circle_filled(start, 3.0, rim);
        }
        paint_portrait(painter, context.portrait_texture(ui, figure.template), rect, rim);
        paint_count(
            painter,
            rect.right_bottom() - vec2(7.0, 5.0),
            plan.side,
            if counts { ends } else { nth as i32 + 1 },
        );
        if !figure.is_fighting() || ends < 0 || battle.field.count.is_some_and(|now| now < plan.counts.1) {
            painter.rect_filled(rect, 4, INK.gamma_multiply(0.7));
        }
        ui.interact(rect, ui.id().with(("turn", nth)), Sense::hover())
            .on_hover_ui(|ui| prospect::explain(ui, content, battle, plan));
    }
    if let Some(Count(now)) = battle.field.count.filter(|_| counts) {
        painter.vline(x_of(now as f32), track.y_range(), Stroke::new(2.0, GOLD));
    }
}

/// The party's counts are on dark discs, and the foes' on pale squares.
pub(super) fn paint_count(painter: &Painter, centre: Pos2, side: Side, count: i32) {
    let (rounding, fill, ink) = if side == Side::Party { (8, INK, PARCHMENT) } else { (0, PARCHMENT, INK) };
    painter.rect_filled(Rect::from_center_size(centre, Vec2::splat(15.0)), rounding, fill);
    painter.text(centre, Align2::CENTER_CENTER, count, Face::Strong.at(11.0), ink);
}
