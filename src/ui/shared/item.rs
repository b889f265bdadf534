//! Items in words.

use std::cmp::Ordering;

use bevy_egui::egui::Ui;

use super::stat_block::ability_lines;
use crate::{
    content::{Content, Grade, Heft, Item, ItemKind, Num, capitalised, effects_words, item_words, the},
    rules::{model::figure::Thing, social::fair_price, view::FigureView},
    ui::widgets::{Hue, Writing},
};

pub fn item_name(content: &Content, thing: Thing) -> String {
    let name = &content.items[thing.id].name;
    if thing.battered { format!("{name} (battered)") } else { name.clone() }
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
            format!("To {} it is worth {percent}% of that, and their gratitude.", the(&content.groups[group].name)),
            Hue::Good,
        );
    }
    if let Some(curse) = item.curse {
        ui.say(format!("Whoever takes it from its pile is cursed: {}.", content.conditions[curse].name), Hue::Bad);
    }
    ability_lines(ui, content, &item.abilities);
}

/// Gear, set against what `hero` has in its place.
pub fn compared(content: &Content, item: &Item, hero: &FigureView) -> Option<(String, Hue)> {
    let measure = |kind| match kind {
        ItemKind::Weapon(heft, _) => Some(("wounds up to ", content.num(heft.die()))),
        ItemKind::Armor(armor) => Some(("armour ", content.num(armor.class()))),
        ItemKind::Shield(blows) => Some(("stops ", blows.into())),
        ItemKind::Mount(load) => Some(("carries ", load.0)),
        ItemKind::Worn(_) | ItemKind::Rune(_) | ItemKind::Food(_) | ItemKind::Kit => None,
    };
    let (what, new) = measure(item.kind)?;
    let worn = hero.gear.iter().map(|thing| content.items[thing.id].kind).find(|kind| kind.slot() == item.kind.slot());
    let reach = |kind| content.num(Num::ReachArmor) * i32::from(matches!(kind, ItemKind::Weapon(Heft::Reach, _)));
    let armor = reach(item.kind) - worn.map_or(0, reach);
    let aside = if armor == 0 { String::new() } else { format!("armour {armor:+}; ") };
    let Some((_, old)) = worn.and_then(measure) else {
        return Some((format!("{aside}{what}{new}, in an empty slot"), Hue::Good));
    };
    let change = match new.cmp(&old) {
        Ordering::Greater => format!("up from {old}"),
        Ordering::Equal => "the same".to_owned(),
        Ordering::Less => format!("down from {old}"),
    };
    let hue = match (new, armor).cmp(&(old, 0)) {
        Ordering::Greater => Hue::Good,
        Ordering::Equal => Hue::Faint,
        Ordering::Less => Hue::Bad,
    };
    Some((format!("{aside}{what}{new}, {change}"), hue))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::harness::new_game;

    #[test]
    fn a_weapon_is_compared_with_the_armour_that_reach_gives_or_takes() {
        let game = new_game();
        let (content, mut hero) = (game.content(), game.view().heroes[0].clone());
        let [spear, sword] = ["spear", "hand-sword"].map(|id| id.parse().unwrap());
        for (held, offered, change) in [(sword, spear, "armour +1;"), (spear, sword, "armour -1;")] {
            hero.gear = vec![Thing { id: held, battered: false }];
            let (words, _) = compared(content, &content.items[offered], &hero).unwrap();
            assert!(words.starts_with(change), "{words}");
        }
    }
}
