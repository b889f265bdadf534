//! Intents: an arrow from each figure to what it means to strike or reach.

use bevy_egui::egui::{self, Color32, Painter, Pos2, Shape, Stroke, vec2};

use super::BattleContext;
use crate::{
    rules::{
        model::{battle::Side, common::Uid, figure::Target},
        view::{FigureView, Prospect},
    },
    ui::{
        state::UiContext,
        widgets::{GOLD, INK, SKY},
    },
};

pub fn draw(
    painter: &Painter,
    context: &UiContext,
    battle: &BattleContext,
    prospect: &Prospect,
    pointed: Option<&FigureView>,
) {
    let chest = |who| context.projection.figure(who).map(|(head, feet)| head.lerp(feet, 0.45));
    let Some(from) = chest(prospect.plan.lead()) else { return };
    let selected = battle.hero.is_some_and(|hero| prospect.plan.lead() == hero.uid);
    let concerns =
        |who: Uid| prospect.plan.actors.contains(&who) || prospect.blows.iter().any(|blow| blow.target == who);
    let strong =
        pointed.map_or(selected || battle.hero.is_some_and(|hero| concerns(hero.uid)), |figure| concerns(figure.uid));
    let color = match prospect.side {
        Side::Party if selected => GOLD,
        Side::Party => SKY,
        Side::Foes => Color32::from_rgb(250, 84, 66),
    };
    let ends: Vec<_> = match prospect.plan.order.target() {
        _ if prospect.thwarted.is_some() => Vec::new(),
        _ if !prospect.blows.is_empty() => prospect.blows.iter().filter_map(|blow| chest(blow.target)).collect(),
        Some(Target::Figure(who)) => chest(who).into_iter().collect(),
        Some(Target::Arena(at)) => context
            .projection
            .arena(at)
            .map(|(centre, _)| from + (centre - from).normalized() * from.distance(centre).min(110.0))
            .into_iter()
            .collect(),
        None => Vec::new(),
    };
    let stroke = Stroke::new(if strong { 3.5 } else { 2.0 }, color.gamma_multiply(if strong { 1.0 } else { 0.8 }));
    for mate in prospect.plan.actors.iter().skip(1).filter_map(|who| chest(*who)) {
        painter.extend(Shape::dotted_line(&[mate, from], stroke.color, 6.0, 1.5));
    }
    let moving = matches!(prospect.plan.order.target(), Some(Target::Arena(_)));
    ends.into_iter()
        .filter(|to| to.distance(from) > 12.0)
        .for_each(|to| arrow(painter, from, to, stroke, prospect.side, moving));
}

/// The party's arrows arch high and the foes' low, so that the two differ by more than colour. Moves are dashed.
pub(super) fn arrow(painter: &Painter, from: Pos2, to: Pos2, stroke: Stroke, side: Side, dashed: bool) {
    const STEPS: u8 = 20;
    let lift = from.distance(to) * if side == Side::Party { -0.3 } else { 0.12 };
    let bend = from.lerp(to, 0.5) + vec2(0.0, if dashed { 0.0 } else { lift });
    let along = |share: f32| from.lerp(bend, share).lerp(bend.lerp(to, share), share);
    let margin = (14.0 / from.distance(to)).min(0.25);
    let points: Vec<_> = (0..=STEPS)
        .map(|step| along(egui::lerp(margin..=1.0 - margin * 1.6, f32::from(step) / f32::from(STEPS))))
        .collect();
    let (tail, tip) = (points[points.len() - 2], points[points.len() - 1]);
    let heading = (tip - tail).normalized() * (6.0 + stroke.width * 2.0);
    let outline = Stroke::new(stroke.width + 2.0, INK.gamma_multiply(0.6));
    for stroke in [outline, stroke] {
        match dashed {
            true => painter.extend(Shape::dashed_line(&points, stroke, 8.0, 5.0)),
            false => _ = painter.line(points.clone(), stroke),
        }
    }
    let head = vec![tip + heading, tip + heading.rot90() * 0.55, tip - heading.rot90() * 0.55];
    painter.add(Shape::convex_polygon(head, stroke.color, Stroke::new(1.0, outline.color)));
}
