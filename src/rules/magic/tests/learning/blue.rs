//! Blue Magic. The Sage starts with no rune or style, so that only her sightings count.

use bevy::prelude::World;

use super::*;
use crate::{
    content::{Lore, Sp, Style, Terrain},
    rules::{
        battle::{battle_mut, put_out},
        engine::{Alter, Lookup},
        figure::{combatants, heroes},
        game::Action,
        magic::blue::is_tracking,
        model::{
            battle::{Outcome, Side},
            common::{Refusal, Uid},
            figure::Gear,
            magic::{BlueMagic, Caster, Declare, RoadCast, Study, percent_of_halves},
        },
    },
};

const MISSES: u8 = 100;

fn bolt() -> Lore {
    Lore::Spell(id("fire-bolt"))
}

/// A Chaos Magus who knows Fire Bolt, against the Sage and the Fighter.
fn lesson() -> (Fight, [Uid; 3]) {
    let (mut fight, all @ [.., magus]) = Skirmish::new("sage fighter", "chaos-magus").begin::<3>();
    fight.component_mut::<Caster>(magus).training.spells = vec![id("fire-bolt")];
    (fight, all)
}

/// The bolt is resisted, and the Sage rolls `d100s`.
fn watch(fight: &mut Fight, magus: Uid, target: Uid, d100s: &[u8]) {
    fight.round(&[(magus, cast("fire-bolt", target))], &[&[20], d100s].concat());
}

fn percent(world: &World, sage: Uid) -> f64 {
    let halves = world.component::<BlueMagic>(sage).tracked[0]
        .halves(world.content(), &world.component::<Caster>(sage).training);
    f64::from(halves.total()) / 2.0
}

#[test]
fn a_sighting_is_one_percent_a_declared_one_two_and_one_suffered_five_more() {
    let (mut fight, [sage, fighter, magus]) = lesson();
    watch(&mut fight, magus, fighter, &[MISSES]);
    assert_eq!(percent(&fight, sage), 1.0);
    watch(&mut fight, magus, sage, &[MISSES; 6]);
    assert_eq!(percent(&fight, sage), 1.0 + 6.0);
    fight.act(Action::Declare(Declare(sage, bolt())), &[]);
    assert_eq!(percent(&fight, sage), 7.0);
    watch(&mut fight, magus, fighter, &[MISSES; 2]);
    watch(&mut fight, magus, sage, &[MISSES; 7]);
    assert_eq!(percent(&fight, sage), 7.0 + 2.0 + 7.0);
}

#[test]
fn the_d100_must_not_pass_the_total_and_half_points_are_kept() {
    // One sighting, Conjuration 2, and half a percent for each level of Ignis: 4½%, and then 5%.
    for (ignis, d100, learns) in [(3, 4, true), (3, 5, false), (4, 5, true), (4, 6, false)] {
        let (mut fight, [sage, fighter, magus]) = lesson();
        let training = &mut fight.component_mut::<Caster>(sage).into_inner().training;
        training.styles = [(Style::Conjuration, 2)].into();
        training.runes = [(id("ignis"), ignis)].into();
        watch(&mut fight, magus, fighter, &[d100]);
        assert_eq!(fight.component::<Caster>(sage).knows(id("fire-bolt")), learns);
        assert_eq!(is_tracking(&fight, sage, bolt()), !learns);
    }
    assert_eq!([1, 9, 10].map(percent_of_halves), ["½%", "4½%", "5%"]);
}

#[test]
fn each_point_has_its_own_roll_at_the_total_so_far() {
    for (d100s, learns) in [(&[2, 3, 4, 5, 6, 7][..], false), (&[2, 3, 4, 5, 6, 6], true), (&[2, 2], true)] {
        let (mut fight, [sage, _, magus]) = lesson();
        watch(&mut fight, magus, sage, d100s);
        let known = &fight.component::<Caster>(sage).training.spells;
        assert_eq!(known.len(), usize::from(learns), "{d100s:?}");
    }
}

#[test]
fn a_learned_spell_brings_its_style_and_needs_its_runes_and_sp() {
    let (mut fight, [sage, fighter, magus]) = lesson();
    watch(&mut fight, magus, fighter, &[1]);
    assert_eq!(fight.component::<Caster>(sage).training.skill(Style::Conjuration), 1);
    assert_eq!(fight.allows(sage, cast("fire-bolt", magus)), Err(Refusal::NeedsRune("Ignis".into())));
    fight.component_mut::<Gear>(sage).0.extend(["ignis-rune", "creo-rune"].map(thing));
    fight.round(&[(sage, cast("fire-bolt", magus))], &[TAKES, 1]);
    assert_eq!((fight.marked(magus), sp(&fight, sage)), (vec![2], 30 - 10));
}

#[test]
fn a_watched_spell_of_an_old_save_needs_no_runes_or_style() {
    let (mut fight, [sage, _, magus]) = lesson();
    let caster = fight.component_mut::<Caster>(sage).into_inner();
    caster.blue.push(bolt());
    caster.training.spells.push(id("fire-bolt"));
    assert_eq!(fight.allows(sage, cast("fire-bolt", magus)), Ok(()));
}

#[test]
fn a_learned_power_costs_sp() {
    let (mut fight, [sage, magus]) = Skirmish::new("sage", "chaos-magus").begin();
    fight.round(&[(magus, power("forge-warrior", magus))], &[3, 1]);
    fight.component_mut::<Caster>(sage).sp = Sp(19);
    assert_eq!(fight.allows(sage, power("forge-warrior", sage)), Err(Refusal::NeedsSp(Sp(20), Sp(19))));
    fight.component_mut::<Caster>(sage).sp = Sp(30);
    fight.round(&[(sage, power("forge-warrior", sage))], &[3]);
    assert_eq!((combatants(&fight, Side::Party).count(), sp(&fight, sage)), (2, 10));
}

#[test]
fn only_a_sage_who_is_still_in_the_fight_watches_and_only_the_supernatural() {
    let (mut fight, [sage, fighter, magus]) = lesson();
    put_out(&mut fight, sage, 0);
    fight.round(&[(magus, cast("fire-bolt", fighter))], &[20]);
    assert!(!is_tracking(&fight, sage, bolt()) && !is_tracking(&fight, fighter, bolt()));
    let (mut fight, [sage, boar]) = Skirmish::new("sage", "wild-boar").foes_in(MIDDLE).begin();
    fight.round(&[(boar, power("trampling-charge", sage))], &[1, 1]);
    assert!(fight.component::<BlueMagic>(sage).tracked.is_empty());
}

#[test]
fn a_friends_casting_counts_once_a_day_and_a_day_of_study_is_one_percent() {
    let mut scene = Scene::of(Terrain::Woods, &["sage", "mage"]);
    let (sage, mage, lore) = (scene.hero(), heroes(scene.world())[1], Lore::Spell(id("levitate-self")));
    let levitate = Action::Cast(RoadCast(mage, plain("levitate-self", mage)));
    assert_eq!(scene.refusal(Action::Declare(Declare(sage, lore))), Some(Refusal::NotTracked));
    scene.act(levitate.clone(), &[MISSES]).act(levitate.clone(), &[]);
    assert_eq!(percent(scene.world(), sage), 1.0);
    scene.act(Action::Study(Study(sage, lore)), &[]).sleep();
    assert_eq!(percent(scene.world(), sage), 2.0);
    assert!(scene.act(levitate, &[3]).caster().knows(id("levitate-self")));
}

#[test]
fn a_spell_for_the_caster_alone_is_never_used_on_the_sage() {
    let mut scene = Scene::of(Terrain::Woods, &["sage", "mage"]);
    let (sage, mage) = (scene.hero(), heroes(scene.world())[1]);
    scene.act(Action::Cast(RoadCast(mage, plain("levitate-self", sage))), &[MISSES]);
    assert_eq!(percent(scene.world(), sage), 1.0);
}

#[test]
fn the_first_slain_body_of_a_kind_is_ten_days_of_study() {
    let (mut fight, [sage, trolls @ ..]) = Skirmish::new("sage", "troll:2").begin::<3>();
    trolls.into_iter().for_each(|troll| put_out(&mut fight, troll, 0));
    battle_mut(&mut fight).outcome = Some(Outcome::Victory);
    fight.aftermath(&[]);
    assert!(is_tracking(&fight, sage, Lore::Power(id("regeneration"))));
    assert_eq!(percent(&fight, sage), 10.0);
}
