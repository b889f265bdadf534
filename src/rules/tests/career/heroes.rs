use strum::VariantArray;

use super::*;
use crate::{
    content::{Attitude, Attribute, Content, Gold, HeroId, HeroTemplate},
    rules::{
        game::{Game, Setup},
        model::{common::Refusal, figure::Template},
    },
};

/// Those who are Allied, Friendly, Unfriendly and Hostile.
const RELATIONSHIPS: [&str; 19] = [
    "amazon: | lancers patrol shaman | bashkars company |",
    "berserker: | lancers rogues shaman | guard patrol |",
    "captain: | guard patrol scholar soldiers | woodsfolk | bashkars",
    "druid: bashkars | lancers | order shaman | woodsfolk",
    "dwarf: | company guard scholar | bashkars woodsfolk |",
    "elf: woodsfolk | bashkars | order scholar | lancers",
    "fighter: | company soldiers | rogues |",
    "mage: | company rogues | crone patrol soldiers |",
    "pilgrim: order | | bashkars company crone |",
    "sage: | scholar warlock | order |",
    "swordsman: | company rogues warlock | | patrol",
    "white-knight: order | lancers | bashkars crone | company",
    "black-knight: company | crone soldiers | lancers | guard",
    "magician: | company rogues | crone patrol soldiers |",
    "sorcerer: lancers | bashkars company | order soldiers warlock | guard",
    "witch: company | bashkars | lancers order shaman soldiers |",
    "witch-king: bashkars | company | lancers scholar | order",
    "wizard: | guard patrol soldiers woodsfolk | bashkars company warlock | lancers",
    "woods-girl: woodsfolk | lancers | soldiers warlock | bashkars",
];

#[test]
fn the_heroes_keep_their_relationships() {
    let row = |(id, hero): (HeroId, &HeroTemplate)| {
        let with = |attitude| {
            let groups = hero.relationships.iter().filter(|(_, own)| **own == attitude);
            groups.fold(String::new(), |names, (group, _)| names + " " + group.as_ref())
        };
        let cells = [Attitude::Allied, Attitude::Friendly, Attitude::Unfriendly, Attitude::Hostile].map(with);
        format!("{id}:{}", cells.join(" |"))
    };
    assert_eq!(Content::built_in().heroes.iter().map(row).collect::<Vec<_>>(), RELATIONSHIPS);
}

#[test]
fn each_hero_has_five_attribute_points() {
    for (id, hero) in Content::built_in().heroes.iter() {
        assert_eq!(Attribute::VARIANTS.iter().map(|each| hero.attributes[*each]).sum::<i8>(), 5, "{id}");
    }
}

#[test]
fn the_default_party_sets_out_from_the_inn_with_ten_gold_each() {
    let view = Game::new(Content::built_in(), Setup::new(1)).unwrap().view();
    let templates: Vec<_> = view.heroes.iter().map(|hero| hero.template).collect();
    assert_eq!(templates, ["amazon", "fighter", "mage", "sage"].map(|name| Template::Hero(id(name))));
    assert_eq!((view.place_at(view.party.hex).unwrap().id, view.party.gold), (id("inn"), Gold(40)));
}

#[test]
fn a_party_of_five_or_of_strangers_is_refused() {
    let start = |party| Game::new(Content::built_in(), Setup { party, ..Setup::new(1) }).err();
    assert_eq!(start(vec![id("elf"); 5]), Some(Refusal::PartySize));
    assert!(start(vec![id("dwarv")]).unwrap().to_string().contains("did you mean \"dwarf\""));
}
