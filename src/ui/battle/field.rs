//! What is painted over the battlefield, and pointing at it: arena names, intents, wound boxes and conditions.

use super::{Fray, orders::command, prospect, verb::Verb};
use crate::ui::prelude::*;

const CARD_WIDTH: f32 = 290.0;

pub fn draw(ui: &Ui, desk: &mut Desk, fray: &Fray, scene: &Response) {
    let painter = ui.painter_at(scene.rect);
    let pointer = scene.hover_pos().filter(|_| !scene.dragged());
    let pointed = pointer.and_then(|at| desk.lens.figure_at(at)).and_then(|who| fray.field.figure(who));
    pointed.into_iter().for_each(|figure| refer(ui, scene.rect, figure.template.into()));
    name_arenas(&painter, desk, fray);
    if fray.is_ordering() {
        fray.field.prospects.iter().for_each(|plan| draw_intent(&painter, desk, fray, plan, pointed));
    }
    for figure in fray.field.figures.iter().filter(|figure| figure.is_fighting()) {
        mark_figure(&painter, desk, fray, figure);
    }
    let Some(pointer) = pointer.filter(|_| fray.is_ordering()) else { return };
    match (pointed, desk.lens.arena_at(pointer)) {
        (Some(figure), _) => point_at_figure(ui, desk, fray, scene, figure),
        (None, Some(at)) if at.index() < fray.field.arenas.len() => point_at_arena(ui, desk, fray, scene, at),
        _ => {}
    }
}

fn favoured(kind: ArenaKind) -> Option<&'static str> {
    match kind {
        ArenaKind::Tight => Some("light weapons"),
        ArenaKind::Hazardous => Some("reach weapons"),
        ArenaKind::Open => Some("shots"),
        ArenaKind::Dense => Some("heavy weapons"),
        ArenaKind::Neutral => None,
    }
}

fn name_arenas(painter: &Painter, desk: &Desk, fray: &Fray) {
    let bounds = painter.clip_rect().shrink2(vec2(80.0, 20.0));
    for (arena, at) in fray.field.arenas.iter().zip((0..).map(ArenaIx)) {
        let Some((_, spot)) = desk.lens.arena(at) else { continue };
        let mut words = with_icon(if arena.exit { icon::DOOR_OPEN } else { "" }, &arena.name, SMALL + 0.5, PARCHMENT);
        let tags: Vec<_> =
            [arena.kind.to_string()].into_iter().chain(arena.features.iter().map(Feature::to_string)).collect();
        let format =
            egui::TextFormat { valign: Align::Center, ..egui::TextFormat::simple(Face::Italic.at(SMALL - 1.0), GOLD) };
        let (parting, gap) = if bounds.width() < 480.0 { ("\n", 0.0) } else { ("", 6.0) };
        words.append(&format!("{parting}{}", tags.join(", ")), gap, format);
        let label = plate(painter, bounds.clamp(spot), Align2::CENTER_CENTER, words);
        let hazards = listed(
            fray.field
                .hazards
                .iter()
                .filter(|each| each.at == at)
                .map(|each| format!("{} to round {}", each.hazard.name, each.until.0)),
        );
        if !hazards.is_empty() {
            plate(
                painter,
                label.center_bottom(),
                Align2::CENTER_TOP,
                with_icon(icon::WARNING, &hazards, SMALL, Hue::Bad.on_ink()),
            );
        }
    }
    for wall in &fray.field.walls {
        let [Some((one, _)), Some((other, _))] = wall.between.map(|at| desk.lens.arena(at)) else { continue };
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

fn draw_intent(painter: &Painter, desk: &Desk, fray: &Fray, prospect: &Prospect, pointed: Option<&FigureView>) {
    let chest = |who| desk.lens.figure(who).map(|(head, feet)| head.lerp(feet, 0.45));
    let Some(from) = chest(prospect.plan.lead()) else { return };
    let selected = fray.hero.is_some_and(|hero| prospect.plan.lead() == hero.uid);
    let concerns =
        |who: Uid| prospect.plan.actors.contains(&who) || prospect.blows.iter().any(|blow| blow.target == who);
    let strong =
        pointed.map_or(selected || fray.hero.is_some_and(|hero| concerns(hero.uid)), |figure| concerns(figure.uid));
    let color = match prospect.side {
        Side::Party if selected => GOLD,
        Side::Party => SKY,
        Side::Foes => Color32::from_rgb(250, 84, 66),
    };
    let ends: Vec<_> = match prospect.plan.order.target() {
        _ if !prospect.blows.is_empty() => prospect.blows.iter().filter_map(|blow| chest(blow.target)).collect(),
        Some(Target::Figure(who)) => chest(who).into_iter().collect(),
        Some(Target::Arena(at)) => desk
            .lens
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
fn arrow(painter: &Painter, from: Pos2, to: Pos2, stroke: Stroke, side: Side, dashed: bool) {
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

/// A foe's chance to resist the spell that the selected hero is ordered to cast. One of a mob stands for them all.
fn resists(fray: &Fray, foe: &FigureView) -> Option<Chance> {
    let leads = foe.is_on(Side::Foes) && fray.field.prospect_of(foe.uid).is_none_or(|plan| plan.plan.lead() == foe.uid);
    let order = fray.order().filter(|order| {
        leads && matches!(order, Order::Cast(_)) && !matches!(foe.fighter, Some(Fighter { role: Part::Limb(_), .. }))
    })?;
    let spell = fray.play.game.prospect(fray.hero?.uid, order.turned_on(foe.uid))?.spell?;
    spell.resistance.map(|_| spell.resisted)
}

fn mark_figure(painter: &Painter, desk: &Desk, fray: &Fray, figure: &FigureView) {
    let Some((head, feet)) = desk.lens.figure(figure.uid) else { return };
    let side = (feet.distance(head) / 7.0).clamp(8.0, 13.0);
    if figure.kind != Kind::Minion {
        paint_wounds(painter, feet - vec2(wound_strip_size(figure.wounds, side).x / 2.0, 0.0), figure.wounds, side);
    }
    let selected = fray.hero.is_some_and(|hero| hero.uid == figure.uid);
    let verb = fray
        .field
        .prospect_of(figure.uid)
        .filter(|plan| fray.is_ordering() && plan.plan.lead() == figure.uid)
        .map(|plan| Verb::of(&plan.plan.order));
    let mut top = head;
    // Arrows show the rest.
    let verb = verb.filter(|verb| !matches!(verb, Verb::Attack | Verb::Move | Verb::Shoot));
    let shielded = figure.fighter.as_ref().is_some_and(|fighter| fighter.shield > 0);
    let conditions = figure.conditions.iter().map(|id| &desk.content.conditions[*id]);
    let tags = conditions.map(|own| ("", own.name.as_str(), if own.worth < 0 { Hue::Bad } else { Hue::Good }.on_ink()));
    let label = verb.filter(|_| figure.is_on(Side::Foes)).map(|verb| verb.label(desk)).unwrap_or_default();
    let intent = verb.map(|verb| (verb.glyph(), &*label, PARCHMENT));
    let resists = resists(fray, figure).map(|chance| format!("resists {chance}"));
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

fn point_at_figure(ui: &Ui, desk: &mut Desk, fray: &Fray, scene: &Response, figure: &FigureView) {
    let content = desk.content;
    let order = fray.hero.zip(fray.order()).filter(|_| figure.is_on(Side::Foes)).map(|(hero, current)| {
        let aimed = |order: &Order| order.target() == Some(Target::Figure(figure.uid));
        let mut others: Vec<_> =
            fray.play.game.orders_for(hero.uid).into_iter().map(|(order, _)| order).filter(aimed).collect();
        others.sort_by_key(Verb::of);
        let mut orders = [current.turned_on(figure.uid)].into_iter().filter(aimed).chain(others);
        (hero, orders.find(|order| fray.play.game.check(&command(hero, order.clone())).is_ok()))
    });
    pointer_card(ui, scene.rect, scene.hover_pos().unwrap_or_default(), CARD_WIDTH, |ui| {
        figure_block(ui, content, figure);
        for plan in
            fray.field.prospects.iter().filter(|plan| plan.side == Side::Foes && plan.plan.actors.contains(&figure.uid))
        {
            ui.separator();
            prospect::explain(ui, content, fray, plan);
        }
        if let Some((hero, order)) = &order {
            ui.separator();
            match order.clone().and_then(|order| fray.play.game.prospect(hero.uid, order)) {
                Some(plan) => {
                    ui.say(format!("Click: {}. {}", plan.label, prospect::summary(content, fray, &plan)), Hue::Good)
                }
                None => ui.note(format!("Out of {}'s reach this round.", hero.name)),
            };
        }
    });
    match order {
        Some((hero, Some(order))) if scene.clicked() => desk.act(command(hero, order)),
        None if scene.clicked() => desk.memo.table.hero = Some(figure.uid),
        _ => {}
    }
}

fn point_at_arena(ui: &Ui, desk: &mut Desk, fray: &Fray, scene: &Response, at: ArenaIx) {
    let arena = &fray.field.arenas[at.index()];
    let order = match fray.order() {
        Some(Order::Push(foe, _)) => Order::Push(*foe, at),
        Some(Order::Throw(foe, _)) => Order::Throw(*foe, at),
        _ => Order::Move(at),
    };
    let action = fray
        .hero
        .map(|hero| (hero, command(hero, order.clone())))
        .filter(|(_, action)| fray.play.game.check(action).is_ok());
    pointer_card(ui, scene.rect, scene.hover_pos().unwrap_or_default(), CARD_WIDTH, |ui| {
        ui.caption(&arena.name);
        ui.label(match favoured(arena.kind) {
            Some(weapons) => format!(
                "{}: +{} to hit a target here with {weapons}, except for minions.",
                arena.kind,
                desk.content.num(Num::ArenaBonus)
            ),
            None => "Neutral: it favours no weapon.".to_owned(),
        });
        for feature in &arena.features {
            ui.note(match feature {
                Feature::Water => "Water: some creatures hide in it, and dry out without it.",
                Feature::Shadowed => "Shadowed: some creatures heal on stepping in.",
                Feature::Cliff => "A cliff: only fliers and climbers can enter.",
            });
        }
        if arena.exit {
            ui.note("An exit: either side can flee from here.");
        }
        if let Some(plan) = action.as_ref().and_then(|(hero, _)| fray.play.game.prospect(hero.uid, order)) {
            ui.say(format!("Click: {}.", plan.label), Hue::Good);
        }
    });
    if let Some((_, action)) = action {
        desk.memo.pointing.arenas.push(at);
        if scene.clicked() {
            desk.act(action);
        }
    }
}
