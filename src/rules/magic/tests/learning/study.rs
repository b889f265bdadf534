//! Learning by study, and growing by use.

use super::*;
use crate::{
    content::{Lore, Sp, Style, Terrain},
    rules::{
        engine::{Alter, Lookup},
        figure::heroes,
        game::Action,
        model::{
            common::Refusal,
            magic::{Caster, RoadCast, Study},
        },
    },
};

fn alone(hero: &str, things: &[&str]) -> Scene {
    Scene::of(Terrain::Woods, &[hero]).carrying(things)
}

fn study(scene: &Scene, spell: &str) -> Action {
    Action::Study(Study(scene.hero(), Lore::Spell(id(spell))))
}

fn days_taken(scene: &mut Scene, spell: &str) -> usize {
    let learned = |_: &usize| scene.act(study(scene, spell), &[]).sleep().caster().knows(id(spell));
    (1..7).find(learned).unwrap()
}

#[test]
fn a_spell_takes_a_day_for_four_levels_and_a_mage_half_as_long() {
    // Base level 7.
    let days =
        ["elf", "mage"].map(|hero| days_taken(&mut alone(hero, &["ignis-rune", "aura-rune"]), "dust-devil+ignis"));
    assert_eq!(days, [2, 1]);
}

#[test]
fn anyone_can_learn_and_gains_the_style_and_runes_with_the_spell() {
    let mut scene = alone("fighter", &["vita-rune", "corporis-rune"]);
    assert_eq!(days_taken(&mut scene, "heal"), 2 + 2);
    let training = &scene.caster().training;
    assert_eq!((training.skill(Style::Enchantment), training.level(id("vita"))), (1, 1));
    let mut scene = scene.wounded(&[5]);
    let fighter = scene.hero();
    assert!(scene.act(Action::Cast(RoadCast(fighter, plain("heal", fighter))), &[]).wounds().is_empty());
}

#[test]
fn study_takes_the_whole_day_and_companions_can_share_it() {
    let mut scene = Scene::of(Terrain::Valley, &["mage", "elf"]).carrying(&["ignis-rune"]);
    let elf = heroes(scene.world())[1];
    scene.act(study(&scene, "ember-skin"), &[]);
    assert_eq!(scene.refusal(study(&scene, "dust-devil+ignis")), Some(Refusal::StudiedToday));
    assert!(matches!(scene.refusal(Action::Step(east(1))), Some(Refusal::TooLate { .. })));
    assert_eq!(scene.refusal(Action::Study(Study(elf, Lore::Spell(id("fire-bolt"))))), None);
    scene.sleep().act(Action::Step(east(1)), &[CLEAR_ROAD]);
    assert_eq!(scene.refusal(study(&scene, "dust-devil+ignis")), Some(Refusal::NeedsWholeDay));
}

#[test]
fn study_needs_a_new_and_real_spell_with_its_runes_and_for_a_rare_one_its_book() {
    let scene = alone("mage", &[]);
    for (spell, refusal) in [
        ("dust-devil", Refusal::AlreadyKnown),
        ("heal", Refusal::NeedsRune("Vita".into())),
        ("flight", Refusal::NeedsBook),
        ("no-such-spell", Refusal::UnknownSpell),
    ] {
        assert_eq!(scene.refusal(study(&scene, spell)), Some(refusal));
    }
    let scene = scene.carrying(&["book-of-wings"]);
    assert_eq!(scene.refusal(study(&scene, "flight")), None);
}

#[test]
fn a_book_teaches_its_spell_in_a_day_and_twenty_sp_with_it() {
    let mut scene = alone("mage", &[]).carrying(&["book-of-wings"]);
    let lesson = study(&scene, "flight");
    scene.act(lesson, &[]);
    let caster = scene.game.view().heroes[0].caster.clone().unwrap();
    assert!(caster.knows(id("flight")));
    assert_eq!(caster.training.sp.0, 60 + 20);
}

#[test]
fn a_book_brings_the_runes_of_its_spell() {
    let scene = alone("mage", &[]).carrying(&["greasy-book"]);
    assert_eq!(scene.refusal(study(&scene, "feast-of-plenty")), None);
    assert_eq!(scene.refusal(study(&scene, "heal")), None);
}

#[test]
fn a_rune_rises_after_five_castings_a_level_and_the_style_with_the_concept() {
    let (mut fight, [elf, ogre]) = Skirmish::new("elf", "ogre").begin();
    for castings in 1..=5 {
        fight.component_mut::<Caster>(elf).sp = Sp(20);
        fight.round(&[(elf, cast("arc", ogre))], &[20]);
        let training = &fight.component::<Caster>(elf).training;
        let levels = [training.level(id("fulgur")), training.level(id("creo")), training.skill(Style::Conjuration)];
        assert_eq!(levels, [1 + castings / 5; 3]);
    }
}

#[test]
fn casting_at_a_trifling_foe_is_no_practice() {
    let (mut fight, [elf, goblin]) = Skirmish::new("elf", "goblin").begin();
    fight.round(&[(elf, cast("arc", goblin))], &[20]);
    assert!(fight.component::<Caster>(elf).practice.is_empty());
}
