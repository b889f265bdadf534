//! What a casting needs and costs. Emiel has Conjuration 3, two Spellcraft points, and her runes at level 2.

use bevy::prelude::default;
use strum::VariantArray;

use super::*;
use crate::{
    content::{AbilityId, Content, Sp, Style, Terrain, Training},
    rules::{
        engine::{Alter, Lookup},
        game::Action,
        magic::card::{Card, card_of, check_casting, check_style},
        model::{
            battle::{Disband, Order, Round},
            common::{Refusal, Uid},
            figure::{Abilities, Conditions, Gear, Until},
            magic::{Caster, Casting, RoadCast},
        },
    },
};

fn devil(target: Uid, growths: [u8; 2], spellcraft: u8) -> Casting {
    Casting { growths: growths.into(), spellcraft, ..plain("dust-devil", target) }
}

fn duel() -> (Fight, [Uid; 2]) {
    Skirmish::new("mage", "giant").begin()
}

#[test]
fn emiels_example() {
    let (mut fight, [emiel, giant]) = duel();
    assert_eq!(card_of(&fight, emiel, &plain("dust-devil", giant)).unwrap().sp, Sp(15));
    let grown = devil(giant, [1, 1], 2);
    let card = card_of(&fight, emiel, &grown).unwrap();
    assert_eq!((card.sp, card.level.total(), card.feet, card.arenas), (Sp(30), 12, 60, 3));
    // An 11 fails against level 12; 3 × 7 points name box 4; and 2d6 rounds of blindness come to 3.
    fight.round(&[(emiel, Order::Cast(grown))], &[11, 3, 1, 2]);
    assert_eq!((fight.marked(giant), sp(&fight, emiel)), (vec![4], 30));
    assert_eq!(fight.component::<Conditions>(giant).0[0].until, Until::EndOf(Round(4)));
}

#[test]
fn a_style_is_needed_at_a_tenth_of_the_base_level_rounded_up() {
    let content = Content::built_in();
    let with = |skill| Training { styles: Style::VARIANTS.iter().map(|style| (*style, skill)).collect(), ..default() };
    // Base levels 5, 10, 11 and 15.
    for (spell, style, needed) in [
        ("dust-devil", Style::Conjuration, 1),
        ("waterspout", Style::Conjuration, 1),
        ("delirium+creo", Style::Glamour, 2),
        ("flight", Style::Enchantment, 2),
    ] {
        assert_eq!(check_style(&content, id(spell), &with(needed)), Ok(()));
        assert_eq!(check_style(&content, id(spell), &with(needed - 1)), Err(Refusal::NeedsStyle(style, needed)));
    }
}

#[test]
fn with_two_styles_both_are_needed_and_the_lower_counts() {
    let (content, spell) = (Content::built_in(), id("thunderclap"));
    let mut training = Training { styles: [(Style::Conjuration, 5)].into(), ..default() };
    assert_eq!(check_style(&content, spell, &training), Err(Refusal::NeedsStyle(Style::Glamour, 1)));
    training.styles.insert(Style::Glamour, 2);
    assert_eq!(Card::new(&content, spell, &training, &[], 0).unwrap().level.total(), 8 + 2);
}

#[test]
fn a_growth_is_bought_at_most_as_often_as_the_runes_level() {
    let (fight, [emiel, giant]) = duel();
    let cost = |growths| check_casting(&fight, emiel, &devil(giant, growths, 0)).map(|card| card.sp);
    assert_eq!(cost([2, 2]), Ok(Sp(45)));
    assert_eq!(cost([0, 3]), Err(Refusal::TooManyGrowths("Creo".into(), 2)));
}

#[test]
fn spellcraft_is_spent_and_returns_after_the_battle() {
    let (mut fight, [emiel, goblin, other]) = Skirmish::new("mage", "goblin ogre").begin();
    fight.round(&[(emiel, Order::Cast(devil(other, [0, 0], 2)))], &[20]);
    assert_eq!(fight.allows(emiel, Order::Cast(devil(goblin, [0, 0], 1))), Err(Refusal::NeedsSpellcraft(0)));
    fight.then(Disband);
    fight.game.run().unwrap();
    assert_eq!((fight.component::<Caster>(emiel).spellcraft, sp(&fight, emiel)), (2, 45));
}

#[test]
fn sp_return_with_rest_and_sleep_and_spellcraft_at_dawn() {
    let mut scene = Scene::of(Terrain::Woods, &["mage"]);
    let emiel = scene.hero();
    let levitate = Casting { spellcraft: 2, ..plain("levitate-self", emiel) };
    assert_eq!(scene.act(Action::Cast(RoadCast(emiel, levitate)), &[]).caster().sp, Sp(40));
    assert_eq!(scene.act(Action::Rest, &[]).caster().sp, Sp(50));
    assert_eq!(scene.caster().spellcraft, 0);
    scene.sleep();
    assert_eq!((scene.caster().sp, scene.caster().spellcraft), (Sp(60), 2));
}

#[test]
fn a_casting_needs_the_spell_its_runes_its_sp_and_a_voice() {
    let (mut fight, [emiel, giant]) = duel();
    assert_eq!(fight.allows(emiel, cast("dust-devil+ignis", giant)), Err(Refusal::UnknownSpell));
    fight.component_mut::<Caster>(emiel).sp = Sp(14);
    assert_eq!(fight.allows(emiel, dust_devil(giant)), Err(Refusal::NeedsSp(Sp(15), Sp(14))));
    assert_eq!(fight.allows(emiel, cast("fire-bolt", giant)), Ok(()));
    fight.component_mut::<Gear>(emiel).0.retain(|held| *held != thing("aura-rune"));
    assert_eq!(fight.allows(emiel, dust_devil(giant)), Err(Refusal::NeedsRune("Aura".into())));
    fight.afflict(emiel, "silenced");
    assert_eq!(fight.allows(emiel, cast("fire-bolt", giant)), Err(Refusal::Silenced));
}

#[test]
fn an_item_pays_for_one_rune_and_not_for_its_growths() {
    let (mut fight, [emiel, giant]) = duel();
    let cost = |fight: &Fight, spell, growths: &[u8]| {
        card_of(fight, emiel, &Casting { growths: growths.into(), ..plain(spell, giant) }).unwrap().sp.0
    };
    let spells: [(_, &[u8]); 4] = [("fire-bolt", &[]), ("fire-bolt", &[1]), ("dust-devil", &[]), ("wither+ignis", &[])];
    let before = spells.map(|(spell, growths)| cost(&fight, spell, growths));
    fight.component_mut::<Abilities>(emiel).innate.extend(["pays-ignis", "pays-mortis"].map(id::<AbilityId>));
    let saved: Vec<_> =
        spells.iter().zip(before).map(|((spell, growths), was)| was - cost(&fight, spell, growths)).collect();
    // Of Mortis at 10 and Ignis at 5, only the dearer is paid.
    assert_eq!(saved, [5, 5, 0, 10]);
}

#[test]
fn a_malformed_casting_is_refused() {
    let (fight, [emiel, giant]) = duel();
    let too_many = Casting { growths: vec![0; 3], ..plain("dust-devil", giant) };
    for casting in [reckless("no-such-spell", giant), reckless("dust-devil+no-such-rune", giant), too_many] {
        assert_eq!(fight.allows(emiel, Order::Cast(casting)), Err(Refusal::UnknownSpell));
    }
    for target in [emiel, Uid(9999)] {
        assert_eq!(fight.allows(emiel, dust_devil(target)), Err(Refusal::WrongTarget));
    }
}
