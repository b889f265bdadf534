//! What is painted over the battlefield: arena names, wound boxes and conditions.

use bevy_egui::egui::{self, Align, Align2, Painter, Response, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;

use super::{
    BattleContext, intent,
    pointing::{point_at_arena, point_at_figure},
    verb::Verb,
};
use crate::{
    content::{Chance, Kind},
    rules::{
        model::{
            battle::{ArenaIx, BattleRole, Fighter, Order, Side},
            common::listed,
        },
        view::FigureView,
    },
    ui::{
        shared::{
            codex_links::refer,
            figure::{paint_wounds, sign_of, wound_strip_size},
        },
        state::UiContext,
        widgets::{BRASS, Face, GOLD, Hue, INK, PARCHMENT, SMALL, plate, with_icon},
    },
};

pub fn draw(ui: &Ui, context: &mut UiContext, battle: &BattleContext, scene: &Response) {
    let painter = ui.painter_at(scene.rect);
    let pointer = scene.hover_pos().filter(|_| !scene.dragged());
    let pointed = pointer.and_then(|at| context.projection.figure_at(at)).and_then(|who| battle.field.figure(who));
    if let Some(figure) = pointed {
        refer(ui, scene.rect, figure.template.into());
    }
    name_arenas(&painter, context, battle);
    if battle.is_ordering() {
        battle.field.prospects.iter().for_each(|plan| intent::draw(&painter, context, battle, plan, pointed));
    }
    for figure in battle.field.figures.iter().filter(|figure| figure.is_fighting()) {
        mark_figure(&painter, context, battle, figure);
    }
    let Some(pointer) = pointer.filter(|_| battle.is_ordering()) else { return };
    match (pointed, context.projection.arena_at(pointer)) {
        (Some(figure), _) => point_at_figure(ui, context, battle, scene, figure),
        (None, Some(at)) if at.index() < battle.field.arenas.len() => point_at_arena(ui, context, battle, scene, at),
        _ => {}
    }
}

fn name_arenas(painter: &Painter, context: &UiContext, battle: &BattleContext) {
    // In a tiny window these are inside out, on which `clamp` would panic.
    let bounds = painter.clip_rect().shrink2(vec2(80.0, 20.0));
    for (arena, at) in battle.field.arenas.iter().zip((0..).map(ArenaIx)) {
        let Some((_, spot)) = context.projection.arena(at) else { continue };
        let mut words = with_icon(if arena.exit { icon::DOOR_OPEN } else { "" }, &arena.name, SMALL + 0.5, PARCHMENT);
        let tags: Vec<_> = [arena.kind.to_string()]
            .into_iter()
            .chain(arena.features.iter().map(|feature| context.content.features[*feature].name.clone()))
            .collect();
        let format =
            egui::TextFormat { valign: Align::Center, ..egui::TextFormat::simple(Face::Italic.at(SMALL - 1.0), GOLD) };
        let (parting, gap) = if bounds.width() < 480.0 { ("\n", 0.0) } else { ("", 6.0) };
        words.append(&format!("{parting}{}", tags.join(", ")), gap, format);
        let label = plate(painter, spot.max(bounds.min).min(bounds.max), Align2::CENTER_CENTER, words);
        let hazards = battle.field.hazards.iter().filter(|each| each.at == at).map(|each| {
            if each.until <= battle.field.round {
                format!("{} this round", each.hazard.name)
            } else {
                format!("{} to round {}", each.hazard.name, each.until.0)
            }
        });
        let breaths = battle
            .field
            .prospects
            .iter()
            .filter(|plan| battle.is_ordering() && plan.thwarted.is_none() && plan.ground.contains(&at));
        let hazards = listed(hazards.chain(breaths.map(|plan| Verb::of(&plan.plan.order).label(context))));
        if !hazards.is_empty() {
            plate(
                painter,
                label.center_bottom(),
                Align2::CENTER_TOP,
                with_icon(icon::WARNING, &hazards, SMALL, Hue::Bad.on_ink()),
            );
        }
    }
    for wall in &battle.field.walls {
        let [Some((one, _)), Some((other, _))] = wall.between.map(|at| context.projection.arena(at)) else { continue };
        let (middle, half) = (one.lerp(other, 0.5), (other - one).rot90() * 0.25);
        for stroke in [Stroke::new(16.0, INK), Stroke::new(12.0, BRASS)] {
            painter.line_segment([middle - half, middle + half], stroke);
        }
        plate(
            painter,
            middle,
            Align2::CENTER_CENTER,
            with_icon("", &format!("Wall to round {}", wall.until.0), SMALL, PARCHMENT),
        );
    }
}

/// A foe's chance to resist the spell that the selected hero is ordered to cast. One of a mob stands for them all.
fn resists(battle: &BattleContext, foe: &FigureView) -> Option<Chance> {
    let leads =
        foe.is_on(Side::Foes) && battle.field.prospect_of(foe.uid).is_none_or(|plan| plan.plan.lead() == foe.uid);
    let order = battle.order().filter(|order| {
        leads
            && matches!(order, Order::Cast(_))
            && !matches!(foe.fighter, Some(Fighter { role: BattleRole::Limb(_), .. }))
    })?;
    let spell = battle.play.game.prospect(battle.hero?.uid, order.turned_on(foe.uid))?.spell?;
    spell.resistance.map(|_| spell.resisted)
}

fn mark_figure(painter: &Painter, context: &UiContext, battle: &BattleContext, figure: &FigureView) {
    let Some((head, feet)) = context.projection.figure(figure.uid) else { return };
    let side = (feet.distance(head) / 7.0).clamp(8.0, 13.0);
    if figure.kind != Kind::Minion {
        paint_wounds(painter, feet - vec2(wound_strip_size(figure.wounds, side).x / 2.0, 0.0), figure.wounds, side);
    }
    let selected = battle.hero.is_some_and(|hero| hero.uid == figure.uid);
    let verb = battle
        .field
        .prospect_of(figure.uid)
        .filter(|plan| battle.is_ordering() && plan.plan.lead() == figure.uid)
        .map(|plan| Verb::of(&plan.plan.order));
    let mut top = head;
    // Arrows show the rest.
    let verb = verb.filter(|verb| !matches!(verb, Verb::Attack | Verb::Move | Verb::Shoot));
    let shielded = figure.fighter.as_ref().is_some_and(|fighter| fighter.shield > 0);
    let conditions = figure.conditions.iter().map(|id| &context.content.conditions[*id]);
    let tags = conditions.map(|own| (sign_of(own), own)).map(|((glyph, hue), own)| (glyph, &*own.name, hue.on_ink()));
    let label = verb.filter(|_| figure.is_on(Side::Foes)).map(|verb| verb.label(context)).unwrap_or_default();
    let intent = verb.map(|verb| (verb.glyph(), &*label, PARCHMENT));
    let resists = resists(battle, figure).map(|chance| format!("resists {chance}"));
    let tags = tags.chain(resists.as_deref().map(|words| ("", words, Hue::Magic.on_ink())));
    for (glyph, words, color) in tags.chain(intent).chain(selected.then_some((icon::CARET_DOWN, &*figure.name, GOLD))) {
        top = plate(painter, top, Align2::CENTER_BOTTOM, with_icon(glyph, words, SMALL - 1.0, color)).center_top()
            - vec2(0.0, 1.0);
    }
    if shielded {
        let beside = feet + vec2(wound_strip_size(figure.wounds, side).x / 2.0 + 8.0, side / 2.0);
        painter.circle_filled(beside, 7.0, INK);
        painter.text(beside, Align2::CENTER_CENTER, icon::SHIELD_CHEVRON, Face::Icons.at(11.0), PARCHMENT);
    }
}
