//! Weapons, items, creatures and the trade table's cells, each in a few words.

use strum::VariantArray;

use super::{
    files::Content,
    grammar::counted,
    tables::{Creature, Heft, Item, ItemKind, Kind, Range, Reaction, Sort},
    values::{Attribute, Attributes},
};

pub fn weapon_words(content: &Content, heft: Heft, range: Range) -> String {
    let reach = match range {
        Range::Close => String::new(),
        Range::Long(arenas) => format!(", reaches {}", counted(arenas, "arena")),
        Range::Shot(arenas) => format!(", shoots {}", counted(arenas, "arena")),
    };
    format!("{heft}, wounds up to {}{reach}", content.num(heft.die()))
}

pub fn attribute_words(attributes: &Attributes) -> String {
    let notable = Attribute::VARIANTS.iter().filter(|each| attributes[**each] != 0);
    notable.map(|each| format!("{each}\u{a0}{:+}", attributes[*each])).collect::<Vec<_>>().join(", ")
}

pub fn toughness(creature: &Creature) -> String {
    match (creature.kind, creature.wounds.least(), creature.wounds.most()) {
        (Kind::Minion, ..) => "Falls to any wound".to_owned(),
        (_, least, most) if least == most => counted(most, "wound box"),
        (_, least, most) => format!("{least} to {most} wound boxes"),
    }
}

/// What an item does, in a few words.
pub fn item_words(content: &Content, item: &Item) -> String {
    match item.kind {
        ItemKind::Weapon(heft, range) => weapon_words(content, heft, range),
        ItemKind::Armor(armor) => format!("armour {}", content.num(armor.class())),
        ItemKind::Shield(blows) => format!("stops {} a battle", counted(blows, "blow")),
        ItemKind::Mount(load) => format!("a mount; carries {load}"),
        ItemKind::Worn(garment) => garment.to_string(),
        ItemKind::Rune(rune) => format!("the rune of “{}”", content.runes[rune].text),
        ItemKind::Food(rations) => rations.to_string(),
        ItemKind::Kit if item.sort == Some(Sort::Potion) => "a potion".into(),
        ItemKind::Kit if !item.consumed.is_empty() => "a map".into(),
        ItemKind::Kit if let Some(spell) = item.teaches => {
            format!("teaches {}, and holds its runes", content.spells[spell].name)
        }
        ItemKind::Kit if let Some(ability) = item.abilities.first() => {
            format!("gives {}", content.abilities[*ability].name)
        }
        ItemKind::Kit => if item.treasure.is_some() { "a treasure" } else { "kit" }.into(),
    }
}

pub fn reaction_words(reaction: Reaction) -> String {
    match reaction {
        Reaction::Battle => "Fight, or back down and be thought cowards in every parley until the full moon.".into(),
        Reaction::Insult => "One last word: succeed to part in peace, or fail and face a fight.".into(),
        Reaction::Trouble => "One more word: succeed to roll again, or fail and roll one column to the left.".into(),
        Reaction::Opportunity => {
            "One more word: succeed to roll one column to the right, or fail and roll again.".into()
        }
        Reaction::Boon => {
            "Fair prices, and a favour: take one thing on trust, or make them a gift that they repay with more.".into()
        }
        Reaction::Offer(asks, pays) => format!(
            "They ask {:.0}% of the fair price, and pay {:.0}%.",
            100.0 * asks.multiple(),
            100.0 * pays.multiple()
        ),
    }
}
