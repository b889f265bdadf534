//! When a spell lands, and on whom. Everyone has initiative 3, and the Mage's plain Dust Devil has level 8.

use super::*;
use crate::rules::{
    battle::timeline,
    engine::Alter,
    game::Action,
    magic::reach::landing_count,
    model::{
        battle::{Count, Fighter, Order},
        magic::Casting,
    },
};

fn counts(fight: &Fight) -> Vec<i32> {
    timeline(fight).iter().map(|turn| turn.count.0).collect()
}

#[test]
fn a_casters_later_action_slips_by_the_level_and_the_next_round_does_not() {
    let (mut fight, [mage, ogre]) = Skirmish::new("mage", "ogre").begin();
    fight.plan(&[(mage, dust_devil(ogre)), (mage, attack(ogre))]);
    assert_eq!(counts(&fight), [23, 23 - 8, 13 - 8]);
    fight.act(Action::PlayRound, &[20, 1, 1]);
    assert_eq!(fight.strikers(), [mage]);
    fight.plan(&[(mage, attack(ogre))]);
    assert_eq!(counts(&fight), [13]);
}

#[test]
fn an_action_that_slips_below_zero_is_lost() {
    let (mut fight, [mage, giant]) = Skirmish::new("mage", "giant").begin();
    let level_14 = Casting { growths: vec![2, 2], spellcraft: 2, ..plain("dust-devil", giant) };
    fight.round(&[(mage, Order::Cast(level_14)), (mage, attack(giant))], &[TAKES, 3, 1, 1, 1]);
    assert_eq!((fight.marked(giant), fight.strikers()), (vec![4], vec![]));
}

#[test]
fn a_small_spell_beats_the_sword_and_a_great_one_does_not() {
    let (mut fight, [mage, ogre]) = Skirmish::new("mage", "ogre").begin();
    let great = Casting { growths: vec![0, 1], spellcraft: 2, ..plain("dust-devil", ogre) };
    for (order, leads) in [(dust_devil(ogre), [mage, mage, ogre]), (Order::Cast(great), [mage, ogre, mage])] {
        fight.plan(&[(mage, order), (ogre, attack(mage))]);
        assert_eq!(timeline(&fight).iter().map(|turn| turn.plan.lead()).collect::<Vec<_>>(), leads);
    }
}

#[test]
fn heavy_armour_slows_a_spell() {
    let (mut fight, [knight, ogre]) = Skirmish::new("white-knight", "ogre").begin();
    teach(&mut fight, knight, "dust-devil");
    assert_eq!(landing_count(&fight, knight, &plain("dust-devil", ogre)), Count(23 - 8 - 3));
}

#[test]
fn a_caster_who_loses_the_spell_to_a_wound_has_still_paid() {
    let (mut fight, [mage, ogre]) = Skirmish::new("mage", "ogre").begin();
    let slow = Casting { growths: vec![0, 1], spellcraft: 2, ..plain("dust-devil", ogre) };
    // A hit for box 1, and then 4 + 2 Commitment against 7.
    fight.round(&[(mage, Order::Cast(slow)), (ogre, attack(mage))], &[5, 5, 1, 4]);
    assert_eq!((fight.marked(ogre), sp(&fight, mage)), (vec![], 40));
}

#[test]
fn a_wound_before_the_spell_is_begun_calls_for_no_test() {
    let (mut fight, [mage, archer]) = Skirmish::new("mage", "rogue-4").begin();
    fight.round(&[(mage, dust_devil(archer)), (archer, shoot(mage))], &[5, 5, 1, TAKES, 1, 1]);
    assert_eq!((fight.marked(mage), fight.marked(archer)), (vec![1], vec![1]));
}

#[test]
fn weakness_piercing_and_wards_move_the_d20() {
    // Against level 7 and more, a troll has −3 for fire; Piercing adds a level and −4; a ward is +10.
    for (spell, ward, resists_on) in
        [("fire-bolt", false, 10), ("fire-bolt+vis", false, 15), ("dust-devil+vis", true, 3)]
    {
        for (dice, marked) in [(&[resists_on][..], 0), (&[resists_on - 1, 2, 1][..2 + usize::from(ward)], 1)] {
            let (mut fight, [mage, troll]) = Skirmish::new("mage", "troll").begin();
            ward.then(|| fight.afflict(troll, "warded"));
            fight.cast(mage, spell, troll, dice);
            assert_eq!(fight.marked(troll).len(), marked, "{spell}");
        }
    }
}

#[test]
fn the_willing_do_not_roll() {
    let (mut fight, [mage, fighter, _]) = Skirmish::new("mage fighter", "ogre").begin();
    fight.wound(fighter, &[1, 4]);
    fight.cast(mage, "heal", fighter, &[]);
    assert_eq!(fight.marked(fighter), [1]);
}

#[test]
fn a_spell_whose_target_has_fallen_turns_to_the_next() {
    let (mut fight, [mage, elf, goblin, ogre]) = Skirmish::new("mage elf", "goblin ogre").begin();
    fight.component_mut::<Fighter>(elf).initiative = 5;
    teach(&mut fight, elf, "dust-devil");
    fight.round(&[(elf, cast("dust-devil", goblin)), (mage, cast("fire-bolt", goblin))], &[TAKES, 1, TAKES, 3]);
    assert_eq!((fight.is_out(goblin), fight.marked(ogre)), (true, vec![4]));
}
