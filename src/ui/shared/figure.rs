//! Showing a figure: wound boxes, a hero's card, a stat block, and a band's portraits.

use bevy_egui::egui::{
    self, Align2, Color32, Frame, Painter, Panel, Pos2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use super::codex_links::refer;
use crate::{
    content::{AbilityId, Attribute, Attributes, Condition, Content, CreatureId, Heft, ItemKind, Limit, Pace, Range},
    rules::{
        figure::worn_armor,
        model::{
            common::{Wounds, capitalised, listed, stacked},
            figure::Template,
        },
        view::FigureView,
    },
    ui::{
        state::{CodexTopic, Page, UiContext},
        widgets::{
            BLOOD, BODY, Face, GOLD, Hue, INK, LARGE, PARCHMENT, SMALL, Writing, compact, ink_panel, plate, sum,
            with_icon,
        },
    },
};

pub fn wound_strip_size(wounds: Wounds, side: f32) -> Vec2 {
    vec2((side + 1.0) * wounds.boxes().count() as f32 - 1.0, side)
}

/// Marked boxes are red and crossed; the top box has a gold rim.
pub fn paint_wounds(painter: &Painter, corner: Pos2, wounds: Wounds, side: f32) {
    for (nth, at) in wounds.boxes().enumerate() {
        let rect = Rect::from_min_size(corner + vec2((side + 1.0) * nth as f32, 0.0), Vec2::splat(side));
        let rim =
            if at == wounds.top { Stroke::new(1.5, Color32::from_rgb(214, 140, 30)) } else { Stroke::new(1.0, INK) };
        painter.rect(rect, 2, if wounds.is_marked(at) { BLOOD } else { PARCHMENT }, rim, StrokeKind::Inside);
        if wounds.is_marked(at) {
            let cross = rect.shrink(side * 0.25);
            painter.line_segment([cross.min, cross.max], Stroke::new(1.3, Color32::WHITE));
            painter.line_segment([cross.left_bottom(), cross.right_top()], Stroke::new(1.3, Color32::WHITE));
        } else if side >= 11.0 {
            painter.text(rect.center(), Align2::CENTER_CENTER, at.0, Face::Regular.at(side * 0.85), INK);
        }
    }
}

pub fn wound_boxes(ui: &mut Ui, wounds: Wounds) {
    let side = (ui.available_width() / wounds.boxes().count() as f32 - 1.0).clamp(6.0, 17.0);
    let (rect, response) = ui.allocate_exact_size(wound_strip_size(wounds, side), Sense::hover());
    paint_wounds(ui.painter(), rect.min, wounds, side);
    refer(ui, rect, Page::Topic(CodexTopic::Wounds));
    response.on_hover_text(
        "Wound boxes. The damage die names a box, and the wound climbs past any that are marked. \
         The top box calls for a Commitment test; a wound above it puts its target out of the fight.",
    );
}

fn title_of(content: &Content, figure: &FigureView) -> String {
    match figure.template {
        Template::Hero(id) => content.heroes[id].title.clone(),
        Template::Creature(_) => capitalised(&figure.kind.to_string()),
    }
}

pub fn party_panel(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Panel::left("party").exact_size(214.0).resizable(false).frame(ink_panel()).show(ui, |ui| {
        ScrollArea::vertical().show(ui, contents);
    });
}

/// A hero's card in the party panel, with `more` under it. Gives whether it was clicked.
pub fn hero_card(
    ui: &mut Ui,
    context: &mut UiContext,
    hero: &FigureView,
    lit: bool,
    more: impl FnOnce(&mut Ui),
) -> bool {
    let content = context.content;
    let rim = if lit { Stroke::new(1.5, GOLD) } else { Stroke::new(1.5, Color32::TRANSPARENT) };
    let card = ui.scope_builder(egui::UiBuilder::new().id_salt(hero.uid).sense(Sense::CLICK), |ui| {
        Frame::new().fill(Hue::Well.on(ui)).stroke(rim).corner_radius(5).inner_margin(5).show(ui, |ui| {
            ui.set_width(ui.available_width());
            compact(ui);
            ui.horizontal(|ui| {
                context.portrait(ui, hero.template, 56.0).on_hover_ui(|ui| figure_block(ui, content, hero));
                ui.vertical(|ui| {
                    ui.horizontal(|ui| name_line(ui, content, hero));
                    wound_boxes(ui, hero.wounds);
                    ui.horizontal(|ui| vitals(ui, hero));
                });
            });
            conditions(ui, content, hero);
            if hero.fighter.is_none() && hero.awesome_points.is_some_and(|spirit| spirit.levels_due(content) > 0) {
                ui.label(with_icon(icon::ARROW_FAT_UP, "A new level: click to choose", SMALL, GOLD));
            }
            more(ui);
        });
    });
    card.response.clicked()
}

/// A long name is cut short, and leaves no room for the title.
fn name_line(ui: &mut Ui, content: &Content, hero: &FigureView) {
    const LEAST_ROOM: f32 = 24.0;
    ui.line(&hero.name, Face::Strong, BODY, Hue::Text);
    if ui.available_width() > LEAST_ROOM {
        ui.line(title_of(content, hero), Face::Regular, SMALL - 1.0, Hue::Faint);
    }
}

fn vitals(ui: &mut Ui, hero: &FigureView) {
    let small =
        |ui: &mut Ui, glyph, words: String, hue: Hue| ui.label(with_icon(glyph, &words, SMALL + 0.5, hue.on(ui)));
    small(ui, icon::SHIELD, hero.armor_class.total().to_string(), Hue::Text)
        .on_hover_ui(|ui| sum(ui, "Armour class", &hero.armor_class));
    if let Some(points) = hero.awesome {
        small(ui, icon::STAR, points.0.to_string(), Hue::Accent).on_hover_text(format!(
            "{points}, earned by daring. You are offered the chance to spend them whenever they would change a test or a wound."
        ));
    }
    if let Some(caster) = hero.caster.as_ref().filter(|caster| !caster.training.spells.is_empty()) {
        small(ui, icon::SPARKLE, caster.sp.0.to_string(), Hue::Magic).on_hover_text(format!(
            "{} of {}, and {} Spellcraft. SP return with rest and sleep.",
            caster.sp.0, caster.training.sp, caster.spellcraft
        ));
    }
}

/// Whether a condition harms or helps.
pub fn sign_of(condition: &Condition) -> (&'static str, Hue) {
    if condition.worth < 0 { (icon::ARROW_DOWN, Hue::Bad) } else { (icon::ARROW_UP, Hue::Good) }
}

fn conditions(ui: &mut Ui, content: &Content, figure: &FigureView) {
    if !figure.conditions.is_empty() {
        ui.horizontal_wrapped(|ui| {
            for condition in figure.conditions.iter().map(|id| &content.conditions[*id]) {
                let (glyph, hue) = sign_of(condition);
                ui.label(with_icon(glyph, &condition.name, SMALL, hue.on(ui))).on_hover_text(&condition.text);
            }
        });
    }
}

pub fn weapon_words(content: &Content, heft: Heft, range: Range) -> String {
    let reach = match range {
        Range::Close => String::new(),
        Range::Long(arenas) => format!(", reaches {arenas}"),
        Range::Shot(arenas) => format!(", shoots {arenas}"),
    };
    format!("{heft}, d{}{reach}", content.num(heft.die()))
}

pub fn attribute_words(attributes: &Attributes) -> String {
    let notable = Attribute::VARIANTS.iter().filter(|each| attributes[**each] != 0);
    notable.map(|each| format!("{each}\u{a0}{:+}", attributes[*each])).collect::<Vec<_>>().join(", ")
}

pub fn uses_of(attribute: Attribute) -> &'static str {
    match attribute {
        Attribute::Brawn => "Carrying, forcing doors, throwing foes, breaking free and intimidating.",
        Attribute::Cunning => "Sneaking, pushing foes, slipping past them and persuading.",
        Attribute::Daring => "Getting away, impeding foes and intimidating.",
        Attribute::Commitment => {
            "Fighting on through a critical wound, keeping a spell, and withstanding venom, weather and curses."
        }
        Attribute::Charm => "Ingratiating and persuading.",
        Attribute::Awareness => "Searching, hunting and noticing foes first.",
    }
}

pub fn ability_lines(ui: &mut Ui, content: &Content, abilities: &[AbilityId]) {
    compact(ui);
    for ability in abilities.iter().map(|id| &content.abilities[*id]) {
        let uses = ability.power.iter().flat_map(|power| {
            [
                (power.limit != Limit::Constant).then(|| power.limit.to_string()),
                (power.step == Pace::Focused).then(|| power.step.to_string()),
            ]
        });
        let tags: Vec<_> =
            uses.flatten().chain([format!("{} rule", ability.mark.to_string().to_lowercase())]).collect();
        ui.horizontal_wrapped(|ui| {
            ui.write(&ability.name, Face::Strong, SMALL + 1.0, Hue::Accent);
            ui.note(format!("({})", tags.join(", ")));
        });
        ui.write(&ability.text, Face::Regular, SMALL + 1.0, Hue::Text);
    }
}

pub fn figure_block(ui: &mut Ui, content: &Content, figure: &FigureView) {
    ui.horizontal_wrapped(|ui| {
        ui.write(&figure.name, Face::Strong, LARGE, Hue::Text);
        ui.note(title_of(content, figure));
    });
    ui.note(attribute_words(&figure.attributes));
    ui.stat(icon::SHIELD, format!("Armour class {} ({})", figure.armor_class.total(), figure.armor_class), Hue::Text);
    for (name, heft, range) in &figure.weapons {
        ui.stat(icon::SWORD, format!("{} ({})", capitalised(name), weapon_words(content, *heft, *range)), Hue::Text);
    }
    if let Some(fighter) = &figure.fighter {
        let shield =
            if fighter.shield > 0 { format!("; its shield will stop {} more", fighter.shield) } else { String::new() };
        ui.note(format!("Initiative {}{shield}", fighter.initiative));
    }
    ability_lines(ui, content, &figure.abilities);
    if let Some(caster) = figure.caster.as_ref().filter(|caster| !caster.training.spells.is_empty()) {
        ui.stat(icon::SPARKLE, listed(caster.training.spells.iter().map(|spell| spell.name(content))), Hue::Magic);
    }
    for condition in figure.conditions.iter().map(|id| &content.conditions[*id]) {
        let (glyph, hue) = sign_of(condition);
        ui.label(with_icon(glyph, &format!("{}: {}", condition.name, condition.text), SMALL + 1.0, hue.on(ui)));
    }
}

/// What is known of a kind of creature before it is fought.
pub fn creature_block(ui: &mut Ui, content: &Content, id: CreatureId) {
    let creature = &content.creatures[id];
    let gear = || creature.gear.iter().map(|id| &content.items[*id]);
    let armor = worn_armor(creature.hide, gear());
    ui.caption(format!("{}, a {}", creature.name, creature.kind));
    ui.label(format!("Wounds {}; {armor} armour (class {}).", creature.wounds, content.num(armor.class())));
    let carried = gear().filter_map(|item| {
        if let ItemKind::Weapon(heft, range) = item.kind { Some((&item.name, heft, range)) } else { None }
    });
    for (name, heft, range) in creature.weapon.iter().map(|own| (&own.name, own.heft, own.range)).chain(carried) {
        ui.stat(icon::SWORD, format!("{} ({})", capitalised(name), weapon_words(content, heft, range)), Hue::Text);
    }
    ability_lines(ui, content, &creature.abilities);
    if let Some(sorcery) = &creature.magic {
        let essences = listed(sorcery.essences.iter().map(|rune| &content.runes[*rune].name));
        ui.stat(icon::SPARKLE, format!("Casts {} spells of {essences}.", sorcery.spells), Hue::Magic);
    }
}

/// Portraits of a band, each kind once, with its stat block in a tooltip.
pub fn line_up(ui: &mut Ui, context: &mut UiContext, members: &[CreatureId], size: f32) {
    let content = context.content;
    for (id, count) in stacked(members) {
        let portrait =
            context.portrait(ui, Template::Creature(id), size).on_hover_ui(|ui| creature_block(ui, content, id));
        if count > 1 {
            plate(
                ui.painter(),
                portrait.rect.max - vec2(2.0, 2.0),
                Align2::RIGHT_BOTTOM,
                with_icon("", &format!("×{count}"), BODY, PARCHMENT),
            );
        }
    }
}
