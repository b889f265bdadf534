//! Hero sheets and monster cards.

use rayon::prelude::*;
use strum::VariantArray;

use super::html::{Html, entry, table, tag, text, words};
use crate::{
    content::{
        AbilityId, Attitude, Attribute, Content, Creature, CreatureId, ItemKind, Kind, Training, attribute_words,
        capitalised, item_words, listed, weapon_words,
    },
    rules::{
        figure::worn_armor,
        magic::Card,
        model::figure::Template,
        view::{FigureView, View},
    },
};

#[cfg(feature = "window")]
fn picture(content: &Content, who: Template, pixels: u32) -> Html {
    use crate::scene::{data_url, figure_of, portrait};
    let url = data_url(&portrait(figure_of(content, who), pixels), bevy::math::UVec2::splat(pixels));
    url.map(|url| super::html::with("img alt=\"\"", &[("src", &url)], [])).unwrap_or_default()
}

#[cfg(not(feature = "window"))]
fn picture(_: &Content, _: Template, _: u32) -> Html {
    Html::default()
}

fn boxes<T: std::fmt::Display>(labels: impl IntoIterator<Item = T>) -> Html {
    tag("div class=\"boxes\"", labels.into_iter().map(|label| words("i", label)))
}

fn abilities(content: &Content, ids: &[AbilityId]) -> Html {
    ids.iter().map(|id| &content.abilities[*id]).map(|own| entry(format!("{}.", own.name), &own.text)).collect()
}

pub fn heroes(content: &Content, view: &View) -> Html {
    let stores = entry("The party has", format!("{} and {}.", view.party.gold, view.party.rations));
    [stores].into_iter().chain(view.heroes.iter().map(|hero| hero_sheet(content, hero))).collect()
}

fn hero_sheet(content: &Content, hero: &FigureView) -> Html {
    let Template::Hero(id) = hero.template else { return Html::default() };
    let calling = &content.heroes[id];
    let names = Vec::from_iter(Attribute::VARIANTS.iter().map(Attribute::to_string));
    let values = Attribute::VARIANTS.iter().map(|each| format!("{:+}", hero.attributes[*each])).collect();
    let weapons =
        hero.weapons.iter().map(|(name, heft, range)| format!("{name} ({})", weapon_words(content, *heft, *range)));
    let carried = hero
        .gear
        .iter()
        .map(|thing| &content.items[thing.id])
        .filter(|item| !matches!(item.kind, ItemKind::Weapon(..)));
    let carried = carried.map(|item| match item.kind {
        ItemKind::Rune(_) => item.name.clone(),
        _ => format!("{} ({})", item.name, item_words(content, item)),
    });
    let feelings = Attitude::VARIANTS.iter().rev().filter_map(|attitude| {
        let groups = calling.relationships.iter().filter(|(_, own)| *own == attitude);
        let groups = listed(groups.map(|(id, _)| &content.groups[*id].name));
        (!groups.is_empty()).then(|| format!("{attitude}: {groups}."))
    });
    let awesome = hero.awesome.unwrap_or_default().0;
    let parts = [
        picture(content, hero.template, 240),
        words("h2", format!("{}, the {}", hero.name, calling.title)),
        words("p class=\"flavour\"", &calling.text),
        table(&Vec::from_iter(names.iter().map(String::as_str)), [values]),
        tag(
            "div class=\"tracks\"",
            [
                tag("div", [words("b", "Wounds"), boxes(hero.wounds.boxes().map(|at| at.0))]),
                tag(
                    "div",
                    [
                        words("b", "Awesome points"),
                        boxes((0..awesome.max(8)).map(|nth| if nth < awesome { "★" } else { "" })),
                    ],
                ),
                tag("div", [words("b", "Armour"), boxes([hero.armor_class.total()])]),
                tag("div", [words("b", "Level"), boxes([""])]),
            ],
        ),
        entry("Weapons:", listed(weapons)),
        entry("Gear:", listed(carried)),
        abilities(content, &hero.abilities),
        hero.caster.iter().map(|caster| magic(content, &caster.training)).collect(),
        entry("Natives.", Vec::from_iter(feelings).join(" ")),
        words("p class=\"notes\"", "Treasures, scars and notes"),
    ];
    tag("article class=\"hero\"", parts)
}

fn magic(content: &Content, training: &Training) -> Html {
    let styles = training.styles.iter().map(|(style, skill)| format!("{style} {skill}"));
    let spells = training.spells.iter().filter_map(|spell| {
        let card = Card::new(content, *spell, training, &[], 0).ok()?;
        let does = [card.works.battle_words(content, card.toward), card.works.road_words(content)];
        let does = Vec::from_iter(does.into_iter().flatten()).join(" ");
        Some(entry(
            format!("{}.", spell.name(content)),
            format!("{}, level {}, {} feet. {does}", card.sp, card.level.total(), card.feet),
        ))
    });
    let summary = (!training.spells.is_empty())
        .then(|| entry("Magic:", listed([training.sp.to_string()].into_iter().chain(styles))));
    summary.into_iter().chain(spells).collect()
}

pub fn monsters(content: &Content) -> Html {
    let mut all = Vec::from_iter(content.creatures.iter());
    all.sort_by_key(|(_, own)| &own.name);
    let cards: Vec<_> = all.into_par_iter().map(|(id, own)| card(content, id, own)).collect();
    tag("div class=\"cards\"", cards)
}

fn card(content: &Content, id: CreatureId, own: &Creature) -> Html {
    let gear = || own.gear.iter().map(|id| &content.items[*id]);
    let carried = gear().filter_map(|item| {
        if let ItemKind::Weapon(heft, range) = item.kind { Some((&item.name, heft, range)) } else { None }
    });
    let weapons = own.weapon.iter().map(|it| (&it.name, it.heft, it.range)).chain(carried);
    let is_a_minion = own.kind == Kind::Minion;
    let wounds = if is_a_minion { "Falls to any wound".to_owned() } else { format!("Top box\u{a0}{}", own.wounds) };
    let sorcery = own.magic.iter().map(|it| {
        entry(
            "Casts",
            format!("{} spells of {}.", it.spells, listed(it.essences.iter().map(|rune| &content.runes[*rune].name))),
        )
    });
    let parts = [
        picture(content, Template::Creature(id), 128),
        words("h3", &own.name),
        tag(
            "p",
            [text(format!(
                "{}. Armour {}. {wounds}.",
                capitalised(&own.kind.to_string()),
                content.num(worn_armor(own.hide, gear()).class())
            ))],
        ),
        words("p class=\"flavour\"", attribute_words(&own.attributes)),
        weapons
            .map(|(name, heft, range)| entry(format!("{}:", capitalised(name)), weapon_words(content, heft, range)))
            .collect(),
        abilities(content, &own.abilities),
        sorcery.collect(),
        boxes((1..=own.wounds.most()).filter(|_| !is_a_minion)),
    ];
    tag("article", parts)
}
