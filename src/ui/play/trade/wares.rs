//! Wares in words: what each is, and how it compares with what a hero has.

use std::cmp::Ordering;

use bevy_egui::egui::Ui;
use strum::VariantArray;

use crate::{
    content::{Content, Days, Formula, Group, Item, ItemKind, Num, Service, Sort, Want},
    rules::{
        model::{
            common::{listed, stacked},
            magic::Casting,
            social::Ware,
        },
        view::FigureView,
    },
    ui::{
        play::forge::describe,
        shared::{
            figure::creature_block,
            item::{explain_item, item_words},
        },
        state::Play,
        widgets::{Face, Hue, SMALL, Writing},
    },
};

/// What a group is known to deal in, before it has shown its goods.
pub fn dealings(content: &Content, group: &Group) -> String {
    let kinds: Vec<_> = group.stock.iter().map(|(id, _)| shelf_of(&content.items[*id])).collect();
    let goods = stacked(&kinds).into_iter().map(|(kind, _)| kind.to_owned());
    let spells = group.teaches.iter().map(|school| format!("a {} spell", content.schools[*school].name));
    let services = group.services.iter().map(|(service, _)| service.to_string());
    let others = [
        (group.treasures > 0, "small treasures"),
        (!group.for_hire.is_empty(), "hirelings"),
        (!group.knows.is_empty(), "news"),
    ];
    let others = others.into_iter().filter(|(offered, _)| *offered).map(|(_, words)| words.to_owned());
    let wants = listed(group.buys.iter().map(|want| match want {
        Want::Item(id) => format!("the {}", content.items[*id].name),
        Want::Any(sort) => format!("any {sort}"),
        Want::MagicalTreasures(rate) => format!("magical treasures, at {rate}"),
        Want::Spells => "spells".to_owned(),
    }));
    let offers = listed(goods.chain(spells).chain(services).chain(others));
    format!("On offer: {offers}. Wanted: {}.", if wants.is_empty() { "anything" } else { &wants })
}

fn shelf_of(item: &Item) -> &'static str {
    match item.kind {
        ItemKind::Weapon(..) => "weapons",
        ItemKind::Armor(_) => "armour",
        ItemKind::Shield(_) => "shields",
        ItemKind::Mount(_) => "mounts",
        ItemKind::Worn(_) => "clothing",
        ItemKind::Rune(_) => "runes",
        ItemKind::Food(_) => "food",
        ItemKind::Kit if item.sort == Some(Sort::Book) => "books",
        ItemKind::Kit => "kit",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
pub enum WareCategory {
    Goods,
    Spells,
    #[strum(to_string = "For hire")]
    Hirelings,
    #[strum(to_string = "Services and news")]
    Services,
}

impl WareCategory {
    pub fn of(ware: Ware) -> Self {
        match ware {
            Ware::Item(_) => Self::Goods,
            Ware::Spell(_) => Self::Spells,
            Ware::Hire(_) => Self::Hirelings,
            Ware::Service(_) | Ware::Rumour(_) => Self::Services,
        }
    }
}

/// A few words on a ware; for gear, set against what `hero` has in its place.
pub fn gist(content: &Content, ware: Ware, hero: Option<&FigureView>) -> (String, Hue) {
    let words = match ware {
        Ware::Item(thing) => {
            let item = &content.items[thing.id];
            return hero
                .and_then(|hero| compared(content, item, hero))
                .unwrap_or_else(|| (item_words(content, item), Hue::Faint));
        }
        Ware::Hire(who) => format!("a {}; wounds {}", content.creatures[who].kind, content.creatures[who].wounds),
        Ware::Spell(root) => listed(content.spells[root].runes.iter().map(|part| &content.runes[part.rune].name)),
        Ware::Service(_) => "for the whole party".to_owned(),
        Ware::Rumour(_) => String::new(),
    };
    (words, Hue::Faint)
}

fn compared(content: &Content, item: &Item, hero: &FigureView) -> Option<(String, Hue)> {
    let measure = |kind| match kind {
        ItemKind::Weapon(heft, _) => Some(("damage d", content.num(heft.die()))),
        ItemKind::Armor(armor) => Some(("armour class ", content.num(armor.class()))),
        ItemKind::Shield(blows) => Some(("stops ", blows.into())),
        ItemKind::Mount(load) => Some(("carries ", load.0)),
        ItemKind::Worn(_) | ItemKind::Rune(_) | ItemKind::Food(_) | ItemKind::Kit => None,
    };
    let (what, new) = measure(item.kind)?;
    let worn = hero.gear.iter().map(|thing| content.items[thing.id].kind).find(|kind| kind.slot() == item.kind.slot());
    let Some((_, old)) = worn.and_then(measure) else { return Some((format!("{what}{new}; has none"), Hue::Good)) };
    Some(match new.cmp(&old) {
        Ordering::Greater => (format!("{what}{new}, up from {old}"), Hue::Good),
        Ordering::Equal => (format!("{what}{new}, the same"), Hue::Faint),
        Ordering::Less => (format!("{what}{new}, down from {old}"), Hue::Bad),
    })
}

pub fn explain(ui: &mut Ui, play: &Play, ware: Ware, hero: Option<&FigureView>) {
    let content = play.game.content();
    match ware {
        Ware::Item(thing) => {
            explain_item(ui, content, thing);
            for hero in &play.view.heroes {
                if let Some((words, hue)) = compared(content, &content.items[thing.id], hero) {
                    ui.write(format!("{}: {words}", hero.name), Face::Regular, SMALL + 1.0, hue);
                }
            }
        }
        Ware::Hire(who) => {
            creature_block(ui, content, who);
            ui.note(format!(
                "Serves {}, eats a ration a day, and takes {}% of the gold found and fame earned. The party leads {} of at most {}.",
                Days(content.num(Num::TermDays)),
                content.num(Num::SharePercent),
                play.view.hirelings.len(),
                play.view.most_hirelings,
            ));
        }
        Ware::Spell(root) => {
            let spell = Formula::from(root);
            ui.caption(spell.name(content));
            let reader = hero.or(play.view.heroes.first()).map(|hero| hero.uid);
            let card = reader.and_then(|who| play.game.card(who, &Casting::plain(spell, who)).ok());
            if let Some(card) = &card {
                describe(ui, content, card);
            }
            ui.note("A bought spell is learned at once; casting it needs its runes. Selling one does not forget it.");
        }
        Ware::Service(Service::Heal) => _ = ui.label("Clears every wound box, the top one too."),
        Ware::Service(Service::RemoveCurse) => {
            _ = ui.label("Lifts every curse, and all else that is harmful and lingers.")
        }
        Ware::Rumour(_) => {
            _ = ui.label(
                "It is true, and goes into the ledger and onto the map. If they have no news, they charge nothing.",
            )
        }
    }
}
