use super::*;
use crate::{
    content::{Attribute, Content, Gold, Mark, Num, Points},
    rules::{
        game::{Game, Setup},
        model::common::Refusal,
        view::View,
    },
};

fn start(change: impl FnOnce(&mut Setup)) -> Result<View, Refusal> {
    let mut setup = Setup::new(1).completed(&Content::built_in()).unwrap();
    change(&mut setup);
    Game::new(Content::built_in(), setup).map(|game| game.view())
}

#[test]
fn a_hero_is_built_as_chosen() {
    let hero = &start(|setup| {
        let build = &mut setup.builds[0];
        build.name = " ../Zoë \"{x}\" 月".into();
        build.talent = Some(id("javelin"));
        build.attributes[Attribute::Charm] -= 4;
        build.attributes[Attribute::Brawn] += 4;
    })
    .unwrap()
    .heroes[0];
    assert_eq!((&*hero.name, hero.attributes[Attribute::Brawn]), ("../Zoë \"{x}\" 月", 5));
    assert_eq!(hero.abilities, [id("presence"), id("javelin")]);
}

#[test]
fn a_build_or_a_quest_outside_the_rules_is_refused() {
    for name in [" ", "two\nlines", "twenty-one characters"] {
        assert_eq!(start(|setup| setup.builds[0].name = name.into()).err(), Some(Refusal::BadName));
    }
    assert_eq!(start(|setup| setup.builds[0].attributes[Attribute::Brawn] += 1).err(), Some(Refusal::BadAttributes(5)));
    assert_eq!(start(|setup| setup.builds[0].talent = Some(id("smite"))).err(), Some(Refusal::NoSuchTalent));
    assert_eq!(
        start(|setup| setup.points = Some(Points::default())).err(),
        Some(Refusal::BadPoints { all: 5, most: 2 })
    );
}

#[test]
fn three_difficulties_change_house_numbers_only() {
    let content = Content::built_in();
    let mut changed = content.difficulties.iter().flat_map(|(_, own)| own.numbers.keys());
    assert!(
        content.difficulties.ids().len() == 3 && changed.all(|number| content.numbers[*number].mark == Mark::House)
    );
    let purses =
        ["gentle", "standard", "grim"].map(|name| start(|setup| setup.difficulty = Some(id(name))).unwrap().party.gold);
    assert_eq!(purses, [60, 40, 20].map(Gold));
}

#[test]
fn a_difficulty_holds_after_a_load() {
    let game = Game::new(Content::built_in(), Setup { difficulty: Some(id("grim")), ..Setup::new(1) }).unwrap();
    let loaded = Game::resume(Content::built_in(), game.snapshot(), game.chronicle.clone());
    assert_eq!(loaded.content().num(Num::GuardianAwesome), 3);
}
