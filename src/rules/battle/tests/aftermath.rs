//! Objectives, spoils, death and robbery.

use hexx::Hex;

use super::*;
use crate::{
    content::{Awesome, Fame, Gold, Once},
    rules::{
        battle::interpreter::{battle_mut, put_out},
        engine::{Alter, Lookup, Spawn},
        figure::{battle, heroes},
        model::{
            battle::{Cause, Objective, Order},
            campaign::{Hoard, Prize, Quest},
            common::{Refusal, Uid},
            figure::{Abilities, Thing},
            magic::Caster,
            party::Renown,
            realm::Location,
        },
        view::PartyView,
    },
};

/// Ends the battle with these figures out, each by a blow so far above the top box.
fn finish(fight: &mut Fight, fallen: &[(Uid, u8)], dice: &[u8]) {
    fallen.iter().for_each(|(who, over)| put_out(fight, *who, *over));
    fight.round(&[], &[]);
    fight.aftermath(dice);
}

fn party(fight: &Fight) -> PartyView {
    fight.game.view().party
}

#[test]
fn the_fallen_come_round_unless_a_deadly_blow_beats_their_commitment() {
    for (over, dice, lives) in [(1, &[][..], true), (2, &[5], true), (2, &[4], false)] {
        let (mut fight, [hero, _, goblin]) = Skirmish::new("berserker dwarf", "goblin").begin();
        finish(&mut fight, &[(hero, over), (goblin, 0)], dice);
        assert_eq!(heroes(&fight).contains(&hero), lives);
    }
}

#[test]
fn natives_rob_a_beaten_party_and_monsters_slay_whoever_cannot_crawl_away() {
    let (mut fight, [hero]) = Skirmish::new("dwarf", "rogue-1").begin();
    finish(&mut fight, &[(hero, 0)], &[]);
    assert_eq!((heroes(&fight), party(&fight).gold), (&[hero][..], Gold(0)));

    let (mut fight, [hero]) = Skirmish::new("dwarf", "ogre").begin();
    finish(&mut fight, &[(hero, 0)], &[1]);
    assert!(heroes(&fight).is_empty() && fight.own::<Quest>().ending.is_some());
}

#[test]
fn a_hero_left_behind_must_crawl_away_but_one_near_the_exit_is_dragged_clear() {
    for (lies_in, dice, lives) in [(MIDDLE, &[][..], true), (FAR, &[12], true), (FAR, &[1], false)] {
        let (mut fight, [fallen, runner]) = Skirmish::new("berserker dwarf", "ogre").begin();
        fight.put(fallen, lies_in);
        put_out(&mut fight, fallen, 0);
        fight.round(&[(runner, Order::Flee)], &[]);
        fight.aftermath(dice);
        assert_eq!(heroes(&fight).contains(&fallen), lives);
    }
}

#[test]
fn a_toughs_gear_is_looted_but_no_minions_and_no_hide() {
    let (mut fight, [_, _, tough, minion, bear]) = Skirmish::new("dwarf:2", "rogue-2 rogue-5 bear").begin();
    finish(&mut fight, &[(tough, 0), (minion, 0), (bear, 0)], &[]);
    assert_eq!(party(&fight).pack, ["heavy-axe", "light-armor"].map(|item| Thing { id: id(item), battered: true }));
}

#[test]
fn each_repeated_kill_of_a_kind_halves_its_fame() {
    let (mut fight, [_, giants @ ..]) = Skirmish::new("dwarf", "giant:3").begin::<4>();
    finish(&mut fight, &giants.map(|giant| (giant, 0)), &[]);
    assert_eq!(fight.own::<Renown>().fame, Fame(8 + 4 + 2));
}

#[test]
fn guarding_someone_pays_fame_only_if_they_live() {
    for (lives, fame) in [(true, 3), (false, 0)] {
        let (mut fight, [_, foe, ward]) =
            Skirmish::new("dwarf", "cat").mustered(|it| it.ward = Some(id("peasant"))).begin();
        assert_eq!(battle(&fight).objective, Objective::Guard(ward));
        finish(&mut fight, &[(foe, 0), (ward, 0)][..if lives { 1 } else { 2 }], &[]);
        assert_eq!(fight.own::<Renown>().fame, Fame(fame));
    }
}

#[test]
fn one_prize_can_be_snatched_from_the_guardians_arena() {
    let (mut fight, [hero]) = Skirmish::new("dwarf", "ogre").foes_in(MIDDLE).begin();
    let site = fight.spawn_with_uid(Hoard {
        guardian: Some(id("ogre")),
        lock: None,
        pile: vec![Prize::Coins(Gold(7)); 2],
        awesome_left: None,
        snatched: false,
        looted: false,
    });
    let (gold, battle) = (party(&fight).gold, battle_mut(&mut fight));
    battle.cause = Cause::Guardian(site);
    battle.objective = Objective::Snatch(MIDDLE);
    assert_eq!(fight.allows(hero, Order::Snatch), Err(Refusal::NoPileHere));
    fight.put(hero, MIDDLE);
    fight.round(&[(hero, Order::Snatch)], &[]);
    assert_eq!((party(&fight).gold - gold, fight.allows(hero, Order::Snatch)), (Gold(7), Err(Refusal::NoPileHere)));
    assert!(fight.component::<Hoard>(site).snatched);
}

#[test]
fn a_guardian_that_is_fled_from_keeps_only_the_awesome_points_that_it_had_left() {
    let (mut fight, [hero]) = Skirmish::new("dwarf", "ogre").foes_in(MIDDLE).begin();
    let hoard = Hoard {
        guardian: Some(id("ogre")),
        lock: None,
        pile: Vec::new(),
        awesome_left: None,
        snatched: false,
        looted: false,
    };
    let site = fight.spawn_with_uid((hoard, Location { place: id("statue"), hex: Hex::ZERO }));
    let battle = battle_mut(&mut fight);
    battle.cause = Cause::Guardian(site);
    battle.foes_awesome = Awesome(1);
    fight.round(&[(hero, Order::Flee)], &[]);
    fight.aftermath(&[]);
    assert_eq!(fight.component::<Hoard>(site).awesome_left, Some(Awesome(1)));
}

#[test]
fn a_battles_conditions_and_spellcraft_end_with_it_but_wounds_and_immunity_stay() {
    let (mut fight, [mage, ghast]) = Skirmish::new("mage", "ghast").begin();
    fight.round(&[(ghast, attack(mage))], &[5, 5, 2, 12]);
    fight.afflict(mage, "blind");
    fight.component_mut::<Caster>(mage).spellcraft = 0;
    finish(&mut fight, &[(ghast, 0)], &[]);
    assert_eq!(
        (fight.marked(mage), fight.is(mage, "blind"), fight.component::<Caster>(mage).spellcraft),
        (vec![2], false, 2)
    );
    assert_eq!(fight.component::<Abilities>(mage).survived, [(id("paralysis"), Once::Ever)]);
}
