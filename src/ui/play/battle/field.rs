//! What is painted over the battlefield: the names of arenas, each unit's tag, and the blow that is landing.

use bevy_egui::egui::{self, Align, Align2, Color32, Painter, Rect, Response, Stroke, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;

use super::{
    BattleContext,
    pointing::{point_at_arena, point_at_figure},
};
use crate::{
    content::effects_words,
    rules::model::{
        battle::{ArenaIx, BattleFact, Objective, Order, Reception},
        fact::Fact,
        figure::{FigureFact, Target},
    },
    ui::{
        shared::{codex_links::refer, dice::TUMBLE},
        state::UiContext,
        widgets::{BRASS, Face, GOLD, HUGE, Hue, INK, PARCHMENT, SMALL, hint_rect, plate, with_icon},
    },
};

pub fn draw(ui: &Ui, context: &mut UiContext, battle: &BattleContext, scene: &Response) {
    let painter = ui.painter_at(scene.rect);
    walls(&painter, context, battle);
    let labels = name_arenas(&painter, context, battle);
    let taken = Vec::from_iter(labels.iter().map(|(_, rect)| *rect).chain(hint_rect(ui)));
    let tags = super::tags::lay_out(&painter, context, battle, &taken);

    let pointer = scene.hover_pos().filter(|_| !scene.dragged() && battle.is_ordering());
    let on_label = pointer.and_then(|at| labels.iter().find(|(_, rect)| rect.contains(at))).map(|(arena, _)| *arena);
    let on_tag = pointer.and_then(|at| tags.iter().find(|tag| tag.rect.contains(at)));
    let on_figure = || {
        let unit = battle.unit_of(context.projection.figure_at(pointer.filter(|_| on_label.is_none())?)?)?;
        tags.iter().find(|tag| unit.has(tag.figure.uid))
    };
    let pointed = on_tag.or_else(on_figure);
    if let Some(tag) = pointed {
        refer(ui, scene.rect, tag.figure.template.into());
        super::intent::draw_lines(&painter, context, battle, tag.figure.uid);
    }
    let target = battle.order().and_then(Order::target);
    for tag in &tags {
        tag.paint_leader(&painter);
        if matches!(target, Some(Target::Figure(who)) if battle.unit_of(who).is_some_and(|unit| unit.has(tag.figure.uid)))
        {
            sights(&painter, tag.body);
        }
    }
    for tag in &tags {
        tag.paint(ui, &painter, context, battle.hero.is_some_and(|hero| hero.uid == tag.figure.uid));
    }
    result(&painter, context, battle);

    let arena = on_label.or_else(|| context.projection.arena_at(pointer?));
    match (pointed, arena.filter(|at| at.index() < battle.field.arenas.len())) {
        (Some(tag), _) => point_at_figure(ui, context, battle, scene, tag.figure, tag.body.center_bottom()),
        (None, Some(at)) => point_at_arena(ui, context, battle, scene, at),
        _ => {}
    }
}

/// Gold corners around whoever the chosen hero is aiming at.
fn sights(painter: &Painter, body: Rect) {
    for corner in [body.left_top(), body.right_top(), body.left_bottom(), body.right_bottom()] {
        let inward = vec2((body.center().x - corner.x).signum(), (body.center().y - corner.y).signum()) * 14.0;
        for stroke in [Stroke::new(5.0, INK), Stroke::new(3.0, GOLD)] {
            painter.line(vec![corner + vec2(inward.x, 0.0), corner, corner + vec2(0.0, inward.y)], stroke);
        }
    }
}

/// An arena that is out of the picture has its name at the edge, where it can still be clicked.
fn name_arenas(painter: &Painter, context: &UiContext, battle: &BattleContext) -> Vec<(ArenaIx, Rect)> {
    // In a tiny window these are inside out, on which `clamp` would panic.
    let bounds = painter.clip_rect().shrink2(vec2(60.0, 14.0));
    let mut labels: Vec<(ArenaIx, Rect)> = Vec::new();
    for (arena, at) in battle.field.arenas.iter().zip((0..).map(ArenaIx)) {
        let Some((_, spot)) = context.projection.arena(at) else { continue };
        let glyph = match battle.field.objective {
            Objective::Snatch(pile) if pile == at => icon::TREASURE_CHEST,
            _ if arena.exit => icon::DOOR_OPEN,
            _ => "",
        };
        let mut words = with_icon(glyph, &arena.name, SMALL + 0.5, PARCHMENT);
        let mut add = |text: String, color| {
            let format = egui::TextFormat::simple(Face::Italic.at(SMALL - 0.5), color);
            words.append(&text, 6.0, egui::TextFormat { valign: Align::Center, ..format });
        };
        for feature in &arena.features {
            add(context.content.features[*feature].name.clone(), GOLD);
        }
        for each in battle.field.hazards.iter().filter(|each| each.at == at) {
            add(
                format!(
                    "\n{}, as the round ends: {}",
                    each.hazard.name,
                    effects_words(context.content, &each.hazard.effects)
                ),
                Hue::Bad.on_ink(),
            );
        }
        let size = painter.layout_job(words.clone()).size() + vec2(10.0, 3.0);
        let mut spot = spot.max(bounds.min).min(bounds.max);
        let away = if spot.y < bounds.center().y { size.y + 2.0 } else { -size.y - 2.0 };
        for _ in 0..labels.len() {
            let clashes = labels.iter().any(|(_, other)| other.intersects(Rect::from_center_size(spot, size)));
            spot.y += if clashes { away } else { 0.0 };
        }
        labels.push((at, plate(painter, spot, Align2::CENTER_CENTER, words)));
    }
    labels
}

fn walls(painter: &Painter, context: &UiContext, battle: &BattleContext) {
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

/// The wound's number, or what else came of a blow, rising from whoever took it.
fn result(painter: &Painter, context: &UiContext, battle: &BattleContext) {
    const RED: Color32 = Color32::from_rgb(255, 96, 72);
    let Some((event, age)) = battle.play.playing else { return };
    let age = age - if event.roll.is_some() { TUMBLE } else { 0.0 };
    let (who, words, color, size) = match event.fact.as_ref().filter(|_| age >= 0.0) {
        Some(&Fact::Figure(FigureFact::Wounded { who, landing, .. })) => (who, landing.0.to_string(), RED, 64.0),
        Some(&Fact::Figure(FigureFact::Healed { who, .. })) => (who, "Healed".into(), Hue::Good.on_ink(), HUGE),
        Some(Fact::Battle(fact)) => match *fact {
            BattleFact::Struck { at, hit: false, .. } => (at, "Miss".into(), Color32::WHITE, HUGE),
            BattleFact::BlowShielded { who } => (who, "Blocked".into(), Color32::WHITE, HUGE),
            BattleFact::SpellLanded { at, reception: Reception::Resisted, .. } => {
                (at, "Resisted".into(), Color32::WHITE, HUGE)
            }
            BattleFact::Afflicted { who, condition, .. } => {
                (who, context.content.conditions[condition].name.clone(), GOLD, HUGE)
            }
            BattleFact::Fell { who } => (who, "Down".into(), RED, 36.0),
            _ => return,
        },
        _ => return,
    };
    let Some((head, feet)) = battle.unit_of(who).and_then(|unit| context.projection.figure(unit.id())) else { return };
    let at = head.lerp(feet, 0.45) - vec2(0.0, 36.0 * age.min(0.8));
    let rim = [vec2(2.0, 2.0), vec2(-2.0, 2.0), vec2(2.0, -2.0), vec2(-2.0, -2.0)].map(|by| (by, INK));
    for (by, color) in rim.into_iter().chain([(Vec2::ZERO, color)]) {
        painter.text(at + by, Align2::CENTER_CENTER, &words, Face::Strong.at(size), color);
    }
}
