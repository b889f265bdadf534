//! A hero on offer, at set-up or at the Inn.

use bevy_egui::egui::{self, Align2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use super::{portrait::paint_portrait, stat_block::ability_lines};
use crate::{
    content::{Attitude, Content, HeroId, HeroTemplate, listed},
    rules::model::figure::Template,
    ui::{
        state::UiContext,
        widgets::{BRASS, Face, GOLD, Hue, INK, SMALL, Writing, compact, with_icon},
    },
};

const HERO_TILE: Vec2 = vec2(68.0, 84.0);

/// Gives whether it was clicked.
pub fn hero_tile(ui: &mut Ui, context: &mut UiContext, id: HeroId, lit: bool, ticked: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(HERO_TILE, Sense::click());
    let HeroTemplate { title, text, .. } = &context.content.heroes[id];
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, title));
    let visuals = ui.style().interact_selectable(&response, lit);
    ui.painter().rect(rect, 5, visuals.bg_fill, visuals.bg_stroke, StrokeKind::Inside);
    let frame = Rect::from_min_size(rect.min + vec2(5.0, 5.0), Vec2::splat(HERO_TILE.x - 10.0));
    paint_portrait(ui.painter(), context.portrait_texture(ui, Template::Hero(id)), frame, BRASS);
    ui.painter().text(
        rect.center_bottom() - vec2(0.0, 3.0),
        Align2::CENTER_BOTTOM,
        title,
        Face::Strong.at(if title.len() > 9 { SMALL - 3.0 } else { SMALL - 1.0 }),
        Hue::Text.on(ui),
    );
    if ticked {
        let badge = rect.right_top() + vec2(-13.0, 13.0);
        ui.painter().circle(badge, 10.0, GOLD, Stroke::new(1.0, INK));
        ui.painter().text(badge, Align2::CENTER_CENTER, icon::CHECK, Face::Icons.at(SMALL), INK);
    }
    response.on_hover_text(text).clicked()
}

/// All that no choice changes.
pub fn describe_hero(ui: &mut Ui, content: &Content, hero: &HeroTemplate) {
    compact(ui);
    let line =
        |ui: &mut Ui, glyph, words: String, hue: Hue| _ = ui.label(with_icon(glyph, &words, SMALL + 1.0, hue.on(ui)));
    ui.flavour(&hero.text);
    line(ui, icon::BACKPACK, listed(hero.gear.iter().map(|item| &content.items[*item].name)), Hue::Text);
    if let Some(magic) = hero.magic.as_ref().filter(|magic| !magic.spells.is_empty()) {
        let spells = listed(magic.spells.iter().map(|spell| spell.name(content)));
        line(ui, icon::SPARKLE, format!("{}; knows {spells}", magic.sp), Hue::Magic);
    }
    for (glyph, hue, warm) in [(icon::HANDSHAKE, Hue::Good, true), (icon::HAND_FIST, Hue::Bad, false)] {
        let with = |attitude: &Attitude| {
            let groups =
                hero.relationships.iter().filter(|(_, own)| *own == attitude && (attitude.warmth() > 0) == warm);
            Some(listed(groups.map(|(group, _)| &content.groups[*group].name)))
                .filter(|names| !names.is_empty())
                .map(|names| format!("{attitude}: {names}"))
        };
        let attitudes: Vec<_> = Attitude::VARIANTS.iter().rev().filter_map(with).collect();
        if !attitudes.is_empty() {
            line(ui, glyph, attitudes.join(". "), hue);
        }
    }
    ability_lines(ui, content, &hero.abilities);
}
