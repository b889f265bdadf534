//! Attack rolls, damage, wound boxes and shields. The berserker has armour class 10, and the ogre too.

use super::*;
use crate::{
    content::ArenaKind,
    rules::model::{
        battle::{FighterState, Outcome},
        common::Refusal,
    },
};

#[test]
fn an_attack_must_reach_the_armour_class() {
    let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").begin();
    fight.round(&[(hero, attack(ogre))], &[5, 4]);
    assert_eq!(fight.marked(ogre), [0; 0]);
    fight.round(&[(hero, attack(ogre))], &[5, 5, 3]);
    assert_eq!(fight.marked(ogre), [3]);
}

#[test]
fn armour_classes_run_from_eight_to_sixteen_and_a_reach_weapon_adds_one() {
    let (fight, all) = Skirmish::new("sage berserker amazon white-knight", "chaos-knight company-2 wolf").begin();
    assert_eq!(all.map(|who| fight.armor_class(who)), [8, 10, 12, 14, 16, 13, 8]);
}

#[test]
fn each_heft_has_its_damage_die() {
    let (fight, [all @ .., ogre]) = Skirmish::new("mage sage amazon fighter dwarf white-knight", "ogre").begin::<7>();
    assert_eq!(all.map(|who| fight.preview(who, attack(ogre)).damage[0]), [2, 3, 4, 4, 5, 6]);
}

#[test]
fn those_who_attack_one_mob_help_each_other_whichever_member_they_strike() {
    let (mut fight, [first, second, one, other]) = Skirmish::new("berserker berserker", "goblin goblin").begin();
    let alone = fight.preview(second, attack(other)).hit;
    fight.plan(&[(first, attack(one)), (second, attack(other)), (one, attack(first)), (other, attack(first))]);
    assert!(fight.preview(second, attack(other)).hit > alone);
}

#[test]
fn a_light_weapon_keeps_two_of_three_dice() {
    let (mut fight, [sage, ogre]) = Skirmish::new("sage", "ogre").begin();
    fight.round(&[(sage, attack(ogre))], &[3, 4, 5]);
    fight.round(&[(sage, attack(ogre))], &[1, 5, 5, 2]);
    assert_eq!(fight.marked(ogre), [2]);
}

#[test]
fn only_a_ten_on_the_face_die_adds_to_the_damage() {
    let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").begin();
    fight.round(&[(hero, attack(ogre))], &[1, 10, 1]);
    fight.round(&[(hero, attack(ogre))], &[10, 1, 3]);
    assert_eq!(fight.marked(ogre), [1, 4]);
}

#[test]
fn each_arena_favours_its_own_weapons() {
    use ArenaKind::*;
    let bonuses = [
        (Tight, [2, 0, 0, 0, 0, 0]),
        (Hazardous, [0, 2, 0, 0, 0, 0]),
        (Dense, [0, 0, 2, 2, 0, 0]),
        (Open, [0, 0, 0, 0, 0, 2]),
    ];
    for (kind, expected) in bonuses.into_iter().chain([(Neutral, [0; 6])]) {
        let scene = Skirmish::new("sage fighter berserker white-knight amazon elf", "ogre").ground(NEAR, kind);
        let (fight, [all @ .., ogre]) = scene.begin::<7>();
        let order = |who| if who == all[5] { shoot(ogre) } else { attack(ogre) };
        assert_eq!(all.map(|who| fight.preview(who, order(who)).bonuses.total()), expected, "{kind}");
    }
}

#[test]
fn a_shot_goes_one_arena_and_a_longbow_or_crossbow_two() {
    let scene = Skirmish::new("elf", "woodsfolk-hq company-6 ogre").foes_in(FAR);
    let (mut fight, [elf, longbow, crossbow, ogre]) = scene.begin();
    assert_eq!(fight.allows(elf, shoot(ogre)), Err(Refusal::OutOfRange));
    assert_eq!(fight.allows(ogre, shoot(elf)), Err(Refusal::NoBow));
    assert_eq!([longbow, crossbow].map(|who| fight.allows(who, shoot(elf))), [Ok(()), Ok(())]);
    fight.put(ogre, MIDDLE);
    fight.round(&[(elf, shoot(ogre))], &[5, 5, 4]);
    assert_eq!(fight.marked(ogre), [4]);
}

#[test]
fn a_critical_wound_calls_for_commitment() {
    // The berserker's Commitment is 2, so a 5 passes.
    for (test, out) in [(5, false), (4, true)] {
        let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").begin();
        fight.round(&[(ogre, attack(hero))], &[5, 5, 5, test]);
        assert_eq!(fight.is_out(hero), out);
    }
}

#[test]
fn a_wound_that_climbs_above_the_top_box_allows_no_test() {
    let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").begin();
    fight.wound(hero, &[3, 4, 5]);
    fight.round(&[(ogre, attack(hero))], &[5, 5, 3]);
    assert_eq!((fight.state(hero), fight.outcome()), (FighterState::Out(1), Some(Outcome::Beaten)));
}

#[test]
fn a_light_shield_stops_one_blow() {
    let (mut fight, [amazon, ogre]) = Skirmish::new("amazon", "ogre").begin();
    fight.round(&[(ogre, attack(amazon))], &[6, 6]);
    fight.round(&[(ogre, attack(amazon))], &[6, 6, 2]);
    assert_eq!(fight.marked(amazon), [2]);
}

#[test]
fn the_blind_have_four_less_to_hit_and_the_prone_two_less_armour() {
    let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").begin();
    fight.afflict(ogre, "blind");
    fight.afflict(ogre, "prone");
    fight.round(&[(hero, attack(ogre)), (ogre, attack(hero))], &[4, 4, 1, 7, 6]);
    assert_eq!((fight.marked(ogre), fight.marked(hero)), (vec![1], vec![]));
}
