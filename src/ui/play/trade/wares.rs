//! Wares in words: what each is, and how it compares with what a hero has.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use crate::{
    content::{
        Content, Days, Formula, Group, Item, ItemKind, Num, Service, Sort, Want, a, item_words, listed, the, toughness,
    },
    rules::{
        model::{common::stacked, magic::Casting, social::Ware},
        view::FigureView,
    },
    ui::{
        play::forge::describe,
        shared::{
            item::{compared, explain_item},
            stat_block::creature_block,
        },
        state::Play,
        widgets::{Face, Hue, SMALL, Writing},
    },
};

/// What a group is known to deal in, before it has shown its goods.
pub fn dealings(content: &Content, group: &Group) -> String {
    let kinds: Vec<_> = group.stock.iter().map(|(id, _)| shelf_of(&content.items[*id])).collect();
    let goods = stacked(&kinds).into_iter().map(|(kind, _)| kind.to_owned());
    let spells = group.teaches.iter().map(|school| format!("{} spell", a(&content.schools[*school].name)));
    let services = group.services.iter().map(|(service, _)| service.to_string());
    let others = [
        (group.treasures > 0, "small treasures"),
        (!group.for_hire.is_empty(), "hirelings"),
        (!group.knows.is_empty(), "news"),
    ];
    let others = others.into_iter().filter(|(offered, _)| *offered).map(|(_, words)| words.to_owned());
    let wants = listed(group.buys.iter().map(|want| match want {
        Want::Item(id) => the(&content.items[*id].name),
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
        Ware::Hire(who) => toughness(&content.creatures[who]).to_lowercase(),
        Ware::Spell(root) => listed(content.spells[root].runes.iter().map(|part| &content.runes[part.rune].name)),
        Ware::Service(_) => "for the whole party".to_owned(),
        Ware::Rumour(_) => String::new(),
    };
    (words, Hue::Faint)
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
