//! The countdown as a timeline, with each plan at the count when it takes effect.

use bevy_egui::egui::{self, Align2, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use super::{BattleContext, prospect};
use crate::{
    content::Pace,
    rules::model::battle::{Count, Side},
    ui::{
        input::{Hotkey, key_name},
        shared::{
            codex_links::{codex_button, refer},
            portrait::paint_portrait,
        },
        state::{CodexTopic, Dialog, Page, UiContext},
        widgets::{Choice, Face, GOLD, Hue, INK, LARGE, PARCHMENT, SKY, SMALL},
    },
};

const TOKEN: f32 = 30.0;
const INITIATIVE: i32 = 5;

pub fn draw(ui: &mut Ui, context: &mut UiContext, battle: &BattleContext) {
    let field = battle.field;
    ui.horizontal_centered(|ui| {
        let (title, response) = ui.allocate_exact_size(vec2(196.0, 46.0), Sense::hover());
        ui.painter().text(
            title.left_top(),
            Align2::LEFT_TOP,
            format!("Round {}", field.round.0),
            Face::Strong.at(LARGE + 2.0),
            GOLD,
        );
        ui.painter().text(
            title.left_bottom(),
            Align2::LEFT_BOTTOM,
            format!("The foes have {}", field.foes_awesome),
            Face::Regular.at(SMALL),
            Hue::Faint.on(ui),
        );
        response.on_hover_text(
            "The foes spend Awesome points on extra damage dice and on tests. What they spend passes to the heroes.",
        );
        let (track, _) = ui.allocate_exact_size(vec2(ui.available_width() - 86.0, 56.0), Sense::hover());
        refer(ui, track, Page::Topic(CodexTopic::Countdown));
        paint(ui, context, battle, track);
        codex_button(ui, context);
        if Choice::new(icon::LIST, "")
            .spoken("Menu".into())
            .tip(format!("Menu ({})", key_name(ui, Hotkey::Back)))
            .show(ui)
        {
            context.state.dialogs.switch_to(Dialog::Menu);
        }
    });
}

fn paint(ui: &Ui, context: &mut UiContext, battle: &BattleContext, track: Rect) {
    let (content, painter) = (context.content, ui.painter());
    let bases: Vec<_> = Pace::VARIANTS.iter().map(|pace| (*pace, content.num(pace.base()))).collect();
    let highest = bases.iter().map(|(_, base)| *base).max().unwrap_or_default() + INITIATIVE;
    let x_of =
        |count: f32| egui::lerp(track.left()..=track.right(), (highest as f32 + 0.5 - count) / (highest as f32 + 1.0));
    for (nth, (pace, base)) in bases.into_iter().enumerate() {
        let band =
            Rect::from_x_y_ranges(x_of((base + INITIATIVE) as f32 + 0.5)..=x_of(base as f32 + 0.5), track.y_range());
        painter.rect_filled(band.shrink(1.0), 3, Hue::Well.on(ui).gamma_multiply(if nth % 2 == 0 { 1.0 } else { 0.6 }));
        let name = if pace == Pace::Focus { "Focus, Cast".to_owned() } else { pace.to_string() };
        painter.text(
            band.center_bottom() - vec2(0.0, 2.0),
            Align2::CENTER_BOTTOM,
            format!("{name} {base}+"),
            Face::Regular.at(SMALL - 1.0),
            Hue::Faint.on(ui),
        );
    }
    let mut plans: Vec<_> = battle.field.prospects.iter().collect();
    plans.sort_by_key(|plan| (std::cmp::Reverse(plan.counts.1), plan.side));
    // Tokens on one count are fanned out in the order that they act.
    let pitch = (TOKEN + 1.0).min(track.width() * 0.4 / plans.len().max(1) as f32).max(10.0);
    let mut free_from = track.left();
    for (nth, plan) in plans.into_iter().enumerate() {
        let Some(figure) = battle.field.figure(plan.plan.lead()) else { continue };
        let (Count(begins), Count(ends)) = plan.counts;
        let centre = pos2(
            x_of(ends.max(0) as f32).max(free_from).min(track.right() - TOKEN / 2.0),
            track.top() + 4.0 + TOKEN / 2.0,
        );
        free_from = centre.x + pitch;
        let selected = battle.hero.is_some_and(|hero| hero.uid == figure.uid);
        let rim = match plan.side {
            _ if selected => GOLD,
            Side::Party => SKY,
            Side::Foes => Hue::Bad.on(ui),
        };
        let rect = Rect::from_center_size(centre, Vec2::splat(TOKEN));
        if begins != ends {
            let start = pos2(x_of(begins as f32), rect.bottom() + 2.0);
            painter.extend(Shape::dashed_line(&[start, pos2(centre.x, start.y)], Stroke::new(1.5, rim), 4.0, 3.0));
            painter.circle_filled(start, 3.0, rim);
        }
        paint_portrait(painter, context.portrait_texture(ui, figure.template), rect, rim);
        paint_count(painter, rect.right_bottom() - vec2(7.0, 5.0), plan.side, ends);
        if !figure.is_fighting() || ends < 0 || battle.field.count.is_some_and(|now| now < plan.counts.1) {
            painter.rect_filled(rect, 4, INK.gamma_multiply(0.7));
        }
        ui.interact(rect, ui.id().with(("turn", nth)), Sense::hover())
            .on_hover_ui(|ui| prospect::explain(ui, content, battle, plan));
    }
    if let Some(Count(now)) = battle.field.count {
        painter.vline(x_of(now as f32), track.y_range(), Stroke::new(2.0, GOLD));
    }
}

/// The party's counts are on dark discs, and the foes' on pale squares.
pub(super) fn paint_count(painter: &Painter, centre: Pos2, side: Side, count: i32) {
    let (rounding, fill, ink) = if side == Side::Party { (8, INK, PARCHMENT) } else { (0, PARCHMENT, INK) };
    painter.rect_filled(Rect::from_center_size(centre, Vec2::splat(15.0)), rounding, fill);
    painter.text(centre, Align2::CENTER_CENTER, count, Face::Strong.at(11.0), ink);
}
