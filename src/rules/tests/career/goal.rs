use Measure::{Fame as OnFame, Gold as OnGold, GreatTreasures, Notoriety as OnNotoriety, Sites, Spells};
use bevy::prelude::default;

use super::*;
use crate::{
    content::{Content, Fame, Gold, Measure, Notoriety, Points, Terrain},
    rules::{
        engine::Alter,
        figure::heroes,
        game::Action,
        model::{
            campaign::{Ending, Mode, Quest},
            common::Refusal,
            magic::{Casting, RoadCast, SpellLearned},
            party::{Death, Died, Handle, Purse, Renown},
            social::{Ware, WaresSold},
        },
        realm::site_at,
    },
};

fn points(spread: &[(Measure, u8)]) -> Points {
    Points(spread.iter().copied().collect())
}

/// With the one site that every quest needs already looted.
fn quest(scene: Scene, spread: &[(Measure, u8)]) -> Scene {
    let mut scene = scene.place("statue", east(5));
    set_goals(scene.world(), Mode::Quest, &points(spread));
    let site = site_at(scene.world(), east(5)).unwrap();
    scene.own::<Quest>().looted.insert(site);
    scene
}

fn with_gains(scene: Scene, fame: i32, gold: i32) -> Scene {
    let mut scene = quest(scene, &[(OnFame, 2), (OnGold, 2)]);
    scene.own::<Renown>().fame += Fame(fame);
    scene.own::<Purse>().gold += Gold(gold);
    scene
}

fn gains(fame: i32, gold: i32) -> Scene {
    with_gains(Scene::new(Terrain::Valley), fame, gold)
}

fn gained(scene: &Scene, measure: Measure) -> i32 {
    scene.game.view().goals.iter().find(|goal| goal.measure == measure).unwrap().gained
}

#[test]
fn a_point_is_two_great_treasures_two_spells_twenty_fame_or_notoriety_or_sixty_gold() {
    let needed = |measure| points(&[(measure, 1)]).needed(&Content::built_in(), id("midsummer"), 4, measure);
    assert_eq!([GreatTreasures, Spells, OnFame, OnNotoriety, OnGold].map(needed), [2, 2, 20, 20, 60]);
}

#[test]
fn each_hero_short_of_four_lets_off_seventeen_percent_of_the_goals() {
    let gold = |heroes| points(&[(OnGold, 1)]).needed(&Content::built_in(), id("midsummer"), heroes, OnGold);
    assert_eq!([4, 3, 2, 1].map(gold), [60, 50, 40, 30]);
}

#[test]
fn a_quest_has_five_points_with_at_most_two_on_a_goal() {
    let legal = |spread: &[(Measure, u8)]| points(spread).is_legal(&Content::built_in());
    assert!(legal(&[(OnFame, 2), (OnGold, 2), (Spells, 1)]));
    assert!(!legal(&[(OnFame, 3), (OnGold, 2)]));
    assert!(!legal(&[(OnFame, 2), (OnGold, 2)]));
    assert!(!legal(&[(OnFame, 2), (OnGold, 2), (Sites, 1)]));
}

#[test]
fn victory_needs_every_goal() {
    assert_eq!(gains(39, 120).refusal(Action::ClaimVictory), Some(Refusal::GoalsUnmet));
    assert_eq!(gains(40, 119).refusal(Action::ClaimVictory), Some(Refusal::GoalsUnmet));
    let mut scene = gains(40, 120);
    assert_eq!(scene.act(Action::ClaimVictory, &[]).ending(), Some(Ending::Won));
    assert_eq!((scene.refusal(Action::Camp), scene.game.legal_actions()), (Some(Refusal::GameOver), vec![]));
}

#[test]
fn no_riches_win_a_quest_that_never_leaves_the_valleys() {
    let mut scene = Scene::new(Terrain::Valley);
    set_goals(scene.world(), Mode::Quest, &points(&[(OnFame, 2), (OnGold, 2), (OnNotoriety, 1)]));
    *scene.own() = Renown { fame: Fame(999), notoriety: Notoriety(999), ..default() };
    scene.own::<Purse>().gold = Gold(999);
    assert_eq!(scene.refusal(Action::ClaimVictory), Some(Refusal::GoalsUnmet));
}

#[test]
fn a_goal_scores_by_its_points_and_shortfall_counts_triple() {
    let scores =
        [(40, 120), (60, 180), (20, 120), (0, 0)].map(|(fame, gold)| gains(fame, gold).day(28).game.view().score());
    // Two points on each goal, and the looted site has none.
    assert_eq!(scores, [4 * 20, 4 * 20 + 2 * 20, 2 * 20 - 30, -120]);
    assert_eq!(gains(40, 120).day(20).game.view().score(), 4 * 20 + 8 * 3);
    assert_eq!(
        [-500, 160, 1000].map(|score| Content::built_in().rank_of(score).to_owned()),
        ["A Cautionary Tale", "A Local Name", "A Legend"]
    );
}

#[test]
fn spending_is_no_shortfall_when_gold_was_not_asked_for() {
    let mut scene = quest(Scene::new(Terrain::Valley).day(28), &[(OnFame, 1)]);
    (scene.own::<Purse>().gold, scene.own::<Renown>().fame) = (Gold(0), Fame(20));
    assert_eq!((scene.refusal(Action::ClaimVictory), scene.game.view().score()), (None, 20));
}

#[test]
fn a_treasure_counts_only_while_it_is_held() {
    let mut scene = gains(35, 120).carrying(&["faceless-crown"]);
    assert_eq!((scene.refusal(Action::ClaimVictory), gained(&scene, GreatTreasures)), (None, 1));
    scene.act(Action::Handle(Handle::Drop(thing("faceless-crown"))), &[]);
    assert_eq!((scene.refusal(Action::ClaimVictory), gained(&scene, GreatTreasures)), (Some(Refusal::GoalsUnmet), 0));
}

#[test]
fn a_spell_counts_once_it_is_both_learned_and_cast_and_once_for_each_root() {
    let mut scene = quest(Scene::of(Terrain::Valley, &["mage"]), &[(Spells, 1)]);
    let mage = scene.hero();
    let cast = |spell: &str| Action::Cast(RoadCast(mage, Casting::plain(id(spell), mage)));
    scene.world().record(SpellLearned { who: mage, spell: id("ember-skin") });
    assert_eq!(gained(scene.act(cast("levitate-self"), &[]), Spells), 0);
    assert_eq!(gained(scene.act(cast("ember-skin"), &[]), Spells), 1);
    assert_eq!(gained(scene.act(cast("ember-skin"), &[]), Spells), 1);
}

#[test]
fn no_root_counts_that_any_hero_set_out_with_whatever_its_riders() {
    for (spell, mage_dies) in [("levitate-self+tempus", false), ("levitate-self", false), ("levitate-self", true)] {
        let runes = ["aura-rune", "corporis-rune", "tempus-rune"];
        let mut scene = quest(Scene::of(Terrain::Valley, &["pilgrim", "mage"]).carrying(&runes), &[(Spells, 1)]);
        let (pilgrim, mage) = (scene.hero(), heroes(scene.world())[1]);
        if mage_dies {
            scene.world().record(Died { who: mage, cause: Death::Slain });
        }
        scene.world().record(SpellLearned { who: pilgrim, spell: id(spell) });
        let cast = Action::Cast(RoadCast(pilgrim, Casting::plain(id(spell), pilgrim)));
        assert_eq!(gained(scene.act(cast, &[]), Spells), 0, "{spell}");
    }
}

#[test]
fn a_hard_season_asks_for_less() {
    assert_eq!(with_gains(Scene::new(Terrain::Valley).season("snow"), 20, 60).refusal(Action::ClaimVictory), None);
}

#[test]
fn the_quest_is_judged_after_the_twenty_eighth_night() {
    assert_eq!(gains(0, 0).day(27).act(Action::Camp, &[CALM]).ending(), None);
    assert_eq!(gains(0, 0).day(28).act(Action::Camp, &[CALM]).ending(), Some(Ending::Lost));
    assert_eq!(gains(40, 120).day(28).act(Action::Camp, &[CALM]).ending(), Some(Ending::Won));
}

#[test]
fn a_wanderer_has_no_clock_and_ends_the_game_by_retiring() {
    assert_eq!(gains(0, 0).refusal(Action::Retire), Some(Refusal::NotWandering));
    let mut scene = Scene::new(Terrain::Valley).day(13 * 28);
    set_goals(scene.world(), Mode::Wander, &Points::default());
    assert_eq!(scene.refusal(Action::ClaimVictory), Some(Refusal::GoalsUnmet));
    assert_eq!(scene.act(Action::Camp, &[CALM]).ending(), None);
    assert_eq!(scene.refusal(Action::Retire), Some(Refusal::CannotRetireHere), "under the open sky");
    let scene = scene.place("inn", east(0)).day(1);
    assert_eq!(scene.refusal(Action::Retire), Some(Refusal::CannotRetireHere), "on the first day");
    assert_eq!(scene.day(2).act(Action::Retire, &[]).ending(), Some(Ending::Retired));
}

#[test]
fn selling_what_the_party_came_with_gains_no_gold() {
    let mut scene = quest(Scene::new(Terrain::Valley), &[(OnGold, 1)]);
    let mut sell = |ware| {
        scene.own::<Purse>().gold += Gold(7);
        scene.world().record(WaresSold { group: id("rogues"), lines: vec![(ware, Gold(7))] });
        gained(&scene, OnGold)
    };

    // The Fighter has the party's only spear, so a second is loot.
    assert_eq!(
        [Ware::Item(thing("spear")), Ware::Spell(id("fire-bolt")), Ware::Item(thing("spear"))].map(&mut sell),
        [0, 0, 7]
    );
}
