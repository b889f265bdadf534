//! Items in words.

use bevy_egui::egui::Ui;

use super::figure::{ability_lines, weapon_words};
use crate::{
    content::{Content, Grade, Item, ItemKind, Num, Sort, effects_words},
    rules::{
        model::{common::capitalised, figure::Thing},
        social::fair_price,
    },
    ui::widgets::{Hue, Writing},
};

pub fn item_name(content: &Content, thing: Thing) -> String {
    let name = &content.items[thing.id].name;
    if thing.battered { format!("{name} (battered)") } else { name.clone() }
}

/// What an item does, in a few words.
pub fn item_words(content: &Content, item: &Item) -> String {
    match item.kind {
        ItemKind::Weapon(heft, range) => weapon_words(content, heft, range),
        ItemKind::Armor(armor) => format!("armour class {}", content.num(armor.class())),
        ItemKind::Shield(blows) => format!("stops {blows} a battle"),
        ItemKind::Mount(load) => format!("a mount; carries {load}"),
        ItemKind::Worn(garment) => garment.to_string(),
        ItemKind::Rune(_) => "a rune".into(),
        ItemKind::Food(rations) => rations.to_string(),
        ItemKind::Kit if item.sort == Some(Sort::Potion) => "a potion".into(),
        ItemKind::Kit if !item.consumed.is_empty() => "a map".into(),
        ItemKind::Kit if let Some(spell) = item.teaches => format!("teaches {}", content.spells[spell].name),
        ItemKind::Kit if let Some(ability) = item.abilities.first() => {
            format!("gives {}", content.abilities[*ability].name)
        }
        ItemKind::Kit => if item.treasure.is_some() { "a treasure" } else { "kit" }.into(),
    }
}

pub fn explain_item(ui: &mut Ui, content: &Content, thing: Thing) {
    let item = &content.items[thing.id];
    ui.caption(item_name(content, thing));
    if !item.text.is_empty() {
        ui.flavour(&item.text);
    }
    ui.label(format!(
        "{}. Fair price {}; {}.",
        capitalised(&item_words(content, item)),
        fair_price(content, thing),
        item.load
    ));
    for (amount, words) in [(item.fame.0, item.fame.to_string()), (item.notoriety.0, item.notoriety.to_string())] {
        if amount > 0 {
            ui.label(format!("Worth {words} while it is held."));
        }
    }
    if item.treasure == Some(Grade::Great) {
        ui.label("A great treasure.");
    }
    if !item.consumed.is_empty() {
        ui.label(format!("Used up: {}.", effects_words(content, &item.consumed)));
    }
    if let Some(group) = item.prized_by {
        let percent = content.num(Num::PrizedPercent);
        ui.say(
            format!("The {} prize it at {percent}% of that, and would be grateful.", content.groups[group].name),
            Hue::Good,
        );
    }
    if let Some(curse) = item.curse {
        ui.say(format!("Whoever takes it from its pile is cursed: {}.", content.conditions[curse].name), Hue::Bad);
    }
    ability_lines(ui, content, &item.abilities);
}
