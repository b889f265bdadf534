//! The circle and the runes that can be clicked or dragged into it.

use bevy_egui::egui::{self, Align2, Pos2, Rect, Sense, Stroke, Ui, Vec2, vec2};

use super::glyph::paint_stone;
use crate::{
    content::{Change, Content, RuneClass, RuneId, Training, effects_words},
    ui::{
        state::{ForgeState, SOCKETS},
        widgets::{BRASS, Face, GOLD, Hue, INK, SMALL, Writing},
    },
};

const WIDTH: f32 = 380.0;
const CIRCLE: f32 = 104.0;
const TILE: Vec2 = vec2(58.0, 62.0);
/// Each socket's name, its place in the circle, and its size.
const PLACES: [(&str, Vec2, f32); SOCKETS] = [
    ("Essence", vec2(-44.0, -26.0), 36.0),
    ("Concept", vec2(44.0, -26.0), 36.0),
    ("Rider", vec2(-32.0, 50.0), 26.0),
    ("Rider", vec2(32.0, 50.0), 26.0),
];

/// Whoever is forging.
pub struct RuneHolder<'a> {
    pub name: &'a str,
    pub runes: &'a [RuneId],
    pub training: Option<&'a Training>,
}

pub fn draw(ui: &mut Ui, content: &Content, forge_state: &mut ForgeState, hero: &RuneHolder) {
    ui.set_width(WIDTH);
    let (rect, _) = ui.allocate_exact_size(vec2(WIDTH, 2.0 * CIRCLE + 12.0), Sense::hover());
    let rim = if forge_state.spell(content).is_ok() { GOLD } else { BRASS };
    ui.painter().circle(rect.center(), CIRCLE, INK, Stroke::new(3.0, rim));
    ui.painter().circle_stroke(rect.center(), CIRCLE - 7.0, Stroke::new(1.0, BRASS));
    let filled: Vec<_> =
        (0..SOCKETS).filter(|at| forge_state.sockets[*at].is_some()).map(|at| rect.center() + PLACES[at].1).collect();
    filled.iter().for_each(|from| {
        filled.iter().for_each(|to| _ = ui.painter().line_segment([*from, *to], Stroke::new(2.0, rim)))
    });
    (0..SOCKETS).for_each(|at| socket(ui, content, forge_state, hero, at, rect.center()));
    for classes in [&[RuneClass::Element][..], &[RuneClass::Power, RuneClass::Lost], &[RuneClass::Concept]] {
        ui.horizontal_wrapped(|ui| {
            content
                .runes
                .iter()
                .filter(|(_, rune)| classes.contains(&rune.class))
                .for_each(|(id, _)| tile(ui, content, forge_state, hero, id));
        });
    }
    let lacking = if hero.runes.len() < content.runes.ids().len() { " Dashed runes are not yet owned." } else { "" };
    ui.note(format!("Click or drag a rune.{lacking}"));
    if let (Some(rune), Some(pointer)) = (egui::DragAndDrop::payload::<RuneId>(ui.ctx()), ui.ctx().pointer_latest_pos())
    {
        let above = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, ui.id().with("dragged rune")));
        paint_stone(&above, pointer, 24.0, *rune, hero.runes.contains(&rune));
    }
}

fn socket(ui: &Ui, content: &Content, forge_state: &mut ForgeState, hero: &RuneHolder, at: usize, middle: Pos2) {
    let (name, offset, radius) = PLACES[at];
    let centre = middle + offset;
    let response = ui.interact(
        Rect::from_center_size(centre, Vec2::splat(2.0 * radius)),
        ui.id().with(("socket", at)),
        Sense::CLICK,
    );
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("Socket {}", at + 1)));
    let awaited = response.dnd_hover_payload::<RuneId>().is_some();
    ui.painter().circle(
        centre,
        radius + 2.0,
        Hue::Well.on_ink(),
        Stroke::new(if awaited { 3.0 } else { 1.0 }, if awaited { GOLD } else { BRASS }),
    );
    match forge_state.sockets[at] {
        Some(rune) => paint_stone(ui.painter(), centre, radius, rune, hero.runes.contains(&rune)),
        None => _ = ui.painter().text(centre, Align2::CENTER_CENTER, name, Face::Italic.at(SMALL), Hue::Faint.on_ink()),
    }
    if let Some(rune) = response.dnd_release_payload::<RuneId>() {
        forge_state.place(at, Some(*rune));
    } else if response.clicked() {
        forge_state.place(at, None);
    }
    if let Some(rune) = forge_state.sockets[at] {
        response.on_hover_text(format!("{name}: {}. Click to take it out.", content.runes[rune].name));
    }
}

fn tile(ui: &mut Ui, content: &Content, forge_state: &mut ForgeState, hero: &RuneHolder, id: RuneId) {
    let (rune, placed) = (&content.runes[id], forge_state.sockets.iter().position(|other| *other == Some(id)));
    let (rect, response) = ui.allocate_exact_size(TILE, Sense::click_and_drag());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &rune.name));
    if placed.is_some() || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 5, ui.style().interact_selectable(&response, placed.is_some()).bg_fill);
    }
    paint_stone(ui.painter(), rect.center_top() + vec2(0.0, 23.0), 20.0, id, hero.runes.contains(&id));
    ui.painter().text(
        rect.center_bottom(),
        Align2::CENTER_BOTTOM,
        &rune.name,
        Face::Regular.at(SMALL),
        Hue::Text.on(ui),
    );
    response.dnd_set_drag_payload(id);
    // A click fills the rune's own socket, then a rider's; with all of those full, it replaces its own.
    let own = if rune.class == RuneClass::Lost { 2 } else { usize::from(!rune.class.is_essence()) };
    let free = [own].into_iter().chain(2..SOCKETS).find(|at| forge_state.sockets[*at].is_none());
    match placed {
        Some(at) if response.clicked() => forge_state.place(at, None),
        None if response.clicked() => forge_state.place(free.unwrap_or(own), Some(id)),
        _ => {}
    }
    response.on_hover_ui(|ui| {
        let level = hero.training.map_or(0, |training| training.level(id));
        ui.caption(format!("{}, {}", rune.name, rune.text));
        ui.note(format!(
            "{}. {} has it at level {level}{}.",
            rune.class,
            hero.name,
            if hero.runes.contains(&id) { "" } else { ", and lacks the stone" }
        ));
        ui.label(format!(
            "As a rider, for {} and +{} level: {}.",
            rune.rider.sp,
            rune.rider.level,
            rider_words(content, &rune.rider.change)
        ));
        for (when, more) in &rune.affinities {
            ui.note(format!("Damage multiplier {more:+} {}.", when.words(content)));
        }
        if rune.sears {
            ui.note("Its wounds cannot be regenerated.");
        }
    });
}

pub fn rider_words(content: &Content, change: &Change) -> String {
    match change {
        Change::Adds(on_foe, on_friend) => {
            let uses = [("at a foe", on_foe), ("on a friend", on_friend)]
                .into_iter()
                .filter(|(_, effects)| !effects.is_empty());
            uses.map(|(whom, effects)| format!("{whom}, {}", effects_words(content, effects)))
                .collect::<Vec<_>>()
                .join("; ")
        }
        Change::Leaps => "it leaps to a second target".into(),
        Change::Fills => "it fills the target's arena".into(),
        Change::Pierces(by) => format!("it is resisted at −{by}"),
        Change::Settles => "its dice are not rolled, and give the middle of their range".into(),
        Change::Unsettles => "it rolls one die that reaches nearly twice as high".into(),
        Change::Prolongs => "it lasts twice as long".into(),
        Change::DoublesRange => "it has twice the range".into(),
    }
}
