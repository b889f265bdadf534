//! Dust Devil in battle. Plain from the Mage, it has level 8 and costs 15 SP.

use super::*;
use crate::{
    content::{Num, Sp, Style},
    rules::{
        engine::{Alter, Lookup},
        figure::heroes,
        magic::{card_of, resistance},
        model::{
            battle::{Count, Order, Side},
            common::{Refusal, Uid},
            magic::{Caster, Casting},
        },
    },
};

fn grown(target: Uid, growths: [u8; 2], spellcraft: u8) -> Order {
    Order::Cast(Casting { spell: id("dust-devil"), growths: growths.into(), spellcraft, target, reckless: false })
}

#[test]
fn it_marks_the_box_of_its_die_and_blinds_for_a_d6_of_rounds() {
    let (mut fight, [mage, ogre]) = Skirmish::new("mage", "ogre").begin();
    let before = fight.component::<Caster>(mage).sp;
    fight.round(&[(mage, dust_devil(ogre))], &[7, 4, 2]);
    assert_eq!((fight.marked(ogre), before - fight.component::<Caster>(mage).sp), (vec![4], Sp(15)));
    for _ in 0..2 {
        assert!(fight.is(ogre, "blind"));
        fight.round(&[], &[]);
    }
    assert!(!fight.is(ogre, "blind"));
}

#[test]
fn one_growth_reaches_box_seven() {
    let (mut fight, [mage, giant]) = Skirmish::new("mage", "giant").begin();
    fight.round(&[(mage, grown(giant, [0, 1], 0))], &[1, 6, 1]);
    assert_eq!(fight.marked(giant), [7]);
}

#[test]
fn a_d20_that_meets_the_level_resists_it_all() {
    let (mut fight, [mage, ogre]) = Skirmish::new("mage", "ogre").begin();
    fight.round(&[(mage, dust_devil(ogre))], &[8]);
    assert!(fight.marked(ogre).is_empty() && !fight.is(ogre, "blind"));
}

#[test]
fn resistance_goes_by_kind_and_bent() {
    let (fight, [_, all @ ..]) = Skirmish::new("mage", "goblin spiders bear ogre bats").begin::<6>();
    let adds = |fight: &Fight, foe| {
        let card = card_of(fight, heroes(fight)[0], &Casting::plain(id("dust-devil"), foe)).unwrap();
        resistance(fight, &card, id("dust-devil"), foe).unwrap().total()
    };
    assert_eq!(all.map(|foe| adds(&fight, foe)), [-8, -8, -4, 0, -11]);
    let (fight, [_, guardian]) = Skirmish::new("mage", "ogre").mustered(|it| it.guarded = true).begin();
    assert_eq!(adds(&fight, guardian), fight.num(Num::GuardianResistance));
}

#[test]
fn the_ambushed_do_not_resist() {
    let (mut fight, [mage, ogre]) =
        Skirmish::new("mage", "ogre").mustered(|it| it.surprised = Some(Side::Foes)).begin();
    fight.round(&[(mage, dust_devil(ogre))], &[4, 1]);
    assert_eq!(fight.marked(ogre), [4]);
}

#[test]
fn it_ignores_a_swarms_d2() {
    let (mut fight, [mage, bats]) = Skirmish::new("mage", "bats").begin();
    fight.round(&[(mage, dust_devil(bats))], &[1, 6]);
    assert!(fight.is_out(bats));
}

#[test]
fn it_lands_as_many_counts_later_as_its_level() {
    let (fight, [mage, ogre]) = Skirmish::new("mage", "ogre").begin();
    let counts = |order| fight.game.prospect(mage, order).unwrap().counts;
    assert_eq!(counts(dust_devil(ogre)), (Count(23), Count(15)));
    assert_eq!(counts(grown(ogre, [1, 1], 2)), (Count(23), Count(11)));
}

#[test]
fn a_spell_that_would_land_below_zero_is_lost_with_its_sp() {
    // Level 8 and this much skill again come to 23, which lands at 0, and to 24.
    for (skill, dice, marked) in [(15, &[1, 2, 1][..], &[2][..]), (16, &[], &[])] {
        let (mut fight, [mage, ogre]) = Skirmish::new("mage", "ogre").begin();
        *fight.component_mut::<Caster>(mage).training.styles.get_mut(&Style::Conjuration).unwrap() += skill;
        let before = fight.component::<Caster>(mage).sp;
        fight.round(&[(mage, dust_devil(ogre))], dice);
        assert_eq!((&fight.marked(ogre)[..], before - fight.component::<Caster>(mage).sp), (marked, Sp(15)));
    }
}

#[test]
fn a_wound_before_it_lands_calls_for_commitment() {
    for (dice, marked) in [(&[5, 5, 1, 5, 1, 6, 1][..], &[7][..]), (&[5, 5, 1, 4], &[])] {
        let (mut fight, [mage, giant]) = Skirmish::new("mage", "giant").begin();
        fight.round(&[(mage, grown(giant, [0, 1], 2)), (giant, attack(mage))], dice);
        assert_eq!(fight.marked(giant), marked);
    }
}

#[test]
fn its_range_is_five_feet_a_level() {
    let (mut fight, [mage, ogre]) = Skirmish::new("mage", "ogre").foes_in(FAR).begin();
    assert_eq!(fight.allows(mage, dust_devil(ogre)), Ok(()));
    let training = &mut fight.component_mut::<Caster>(mage).into_inner().training;
    training.styles.values_mut().chain(training.runes.values_mut()).for_each(|level| *level = 1);
    assert_eq!(fight.allows(mage, dust_devil(ogre)), Err(Refusal::OutOfRange));
}
