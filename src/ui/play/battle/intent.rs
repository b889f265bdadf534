//! Lines from and to whoever is pointed at: what it means to strike or reach, and what is aimed at it.

use bevy_egui::egui::{self, Color32, Painter, Pos2, Shape, Stroke, vec2};

use super::BattleContext;
use crate::{
    rules::model::{battle::Side, common::Uid, figure::Target},
    ui::{
        state::UiContext,
        widgets::{INK, SKY},
    },
};

pub fn draw_lines(painter: &Painter, context: &UiContext, battle: &BattleContext, pointed: Uid) {
    let chest = |who| context.projection.figure(battle.unit_of(who)?.id()).map(|(head, feet)| head.lerp(feet, 0.45));
    let is_it = |who: Uid| battle.unit_of(pointed).is_some_and(|unit| unit.has(who));
    for plan in battle.field.prospects.iter().filter(|plan| plan.thwarted.is_none()) {
        let Some(from) = chest(plan.plan.lead()) else { continue };
        let targets = match plan.plan.order.target() {
            _ if !plan.blows.is_empty() => plan.blows.iter().map(|blow| Target::Figure(blow.target)).collect(),
            target => Vec::from_iter(target),
        };
        let stroke = Stroke::new(3.5, if plan.side == Side::Party { SKY } else { Color32::from_rgb(250, 84, 66) });
        for target in targets {
            let to = match target {
                Target::Figure(who) if is_it(who) || is_it(plan.plan.lead()) => chest(who),
                Target::Arena(at) if is_it(plan.plan.lead()) => context.projection.arena(at).map(|(centre, _)| centre),
                _ => None,
            };
            if let Some(to) = to.filter(|to| to.distance(from) > 12.0) {
                arrow(painter, from, to, stroke, plan.side, matches!(target, Target::Arena(_)));
            }
        }
    }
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
