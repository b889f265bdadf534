//! Stat blocks: a figure's attributes, weapons, abilities and conditions in words.

use bevy_egui::egui::{self, Ui, text::LayoutJob};
use egui_phosphor::regular as icon;

use super::{figure::title_of, signs::Sign};
use crate::{
    content::{
        AbilityId, Attribute, Content, CreatureId, ItemKind, Limit, Pace, a, attribute_words, capitalised, listed,
        toughness, weapon_words,
    },
    rules::{figure::worn_armor, view::FigureView},
    ui::widgets::{Face, Hue, LARGE, SMALL, Writing, compact, is_refereeing},
};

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
    for &id in abilities {
        let ability = &content.abilities[id];
        let uses = ability.power.iter().flat_map(|power| {
            [
                match power.limit {
                    Limit::Arena => Some("once, until its user moves"),
                    Limit::Rested => Some("once a day"),
                    _ => None,
                },
                (power.step == Pace::Focused).then_some("slow, and a wound may spoil it"),
            ]
        });
        let mark = is_refereeing(ui).then(|| format!("{} rule", ability.mark.to_string().to_lowercase()));
        let tags = Vec::from_iter(uses.flatten().map(str::to_owned).chain(mark));
        let tags = if tags.is_empty() { String::new() } else { format!(" ({})", tags.join("; ")) };
        signed_line(ui, Sign::of_ability(id), &ability.name, &format!("{}{tags}", ability.text));
    }
}

pub fn signed_line(ui: &mut Ui, sign: Sign, name: &str, words: &str) {
    ui.horizontal_top(|ui| {
        sign.show(ui, 22.0);
        let mut line = LayoutJob::default();
        line.append(name, 0.0, egui::TextFormat::simple(Face::Strong.at(SMALL + 1.0), Hue::Accent.on(ui)));
        line.append(
            &format!(" {words}"),
            0.0,
            egui::TextFormat::simple(Face::Regular.at(SMALL + 0.5), Hue::Text.on(ui)),
        );
        ui.add(egui::Label::new(line).wrap());
    });
}

pub fn condition_lines(ui: &mut Ui, content: &Content, figure: &FigureView) {
    for &id in &figure.conditions {
        signed_line(ui, Sign::of_condition(content, id), &content.conditions[id].name, &content.conditions[id].text);
    }
}

pub fn figure_block(ui: &mut Ui, content: &Content, figure: &FigureView) {
    ui.horizontal_wrapped(|ui| {
        ui.write(&figure.name, Face::Strong, LARGE, Hue::Text);
        ui.note(title_of(content, figure));
    });
    let parts = if is_refereeing(ui) {
        ui.note(attribute_words(&figure.attributes));
        format!(" ({})", figure.armor_class)
    } else {
        String::new()
    };
    ui.stat(icon::SHIELD, format!("Armour {}{parts}", figure.armor_class.total()), Hue::Text);
    for (name, heft, range) in &figure.weapons {
        ui.stat(icon::SWORD, format!("{} ({})", capitalised(name), weapon_words(content, *heft, *range)), Hue::Text);
    }
    if let Some(fighter) = figure.fighter.as_ref().filter(|_| is_refereeing(ui)) {
        let shield =
            if fighter.shield > 0 { format!("; its shield will stop {} more", fighter.shield) } else { String::new() };
        ui.note(format!("Initiative {}{shield}", fighter.initiative));
    }
    ability_lines(ui, content, &figure.abilities);
    if let Some(caster) = figure.caster.as_ref().filter(|caster| !caster.training.spells.is_empty()) {
        ui.stat(icon::SPARKLE, listed(caster.training.spells.iter().map(|spell| spell.name(content))), Hue::Magic);
    }
    condition_lines(ui, content, figure);
}

/// What is known of a kind of creature before it is fought.
pub fn creature_block(ui: &mut Ui, content: &Content, id: CreatureId) {
    let creature = &content.creatures[id];
    let gear = || creature.gear.iter().map(|id| &content.items[*id]);
    let armor = worn_armor(creature.hide, gear());
    ui.caption(if is_refereeing(ui) {
        format!("{}, {}", creature.name, a(&creature.kind.to_string()))
    } else {
        creature.name.clone()
    });
    ui.label(format!("{}; armour {}.", toughness(creature), content.num(armor.class())));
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
