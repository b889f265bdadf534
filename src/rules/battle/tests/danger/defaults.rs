//! The orders that figures have when nobody gives them any, and advice.

use super::*;
use crate::{
    content::{Feature, ItemId},
    rules::{
        battle::interpreter::battle_mut,
        engine::Alter,
        figure::plans_of,
        game::Action,
        model::{
            battle::{BattleFact, Command, Fighter, Order, Side},
            common::{Refusal, Uid},
            fact::Fact,
            figure::Gear,
        },
    },
};

fn order_of(fight: &Fight, who: Uid) -> Order {
    plans_of(fight, who).next().unwrap().order.clone()
}

#[test]
fn a_hero_with_no_order_attacks_the_nearest_foe_and_casts_nothing() {
    let (mut fight, [mage, far, near]) = Skirmish::new("mage", "ogre giant").begin();
    fight.put(far, FAR);
    fight.round(&[], &[]);
    assert_eq!(order_of(&fight, mage), attack(near));
}

#[test]
fn the_players_last_order_goes_on_but_auto_resolve_spends_no_sp() {
    let (mut fight, [mage, ogre]) = Skirmish::new("mage", "ogre").begin();
    fight.act(Action::Command(Command::Order(mage, dust_devil(ogre))), &[]);
    fight.act(Action::PlayRound, &[20]);
    assert_eq!(order_of(&fight, mage), dust_devil(ogre));

    let mut fight = Skirmish::new("amazon fighter mage sage", "bats").dealt();
    let events = fight.game.apply(Action::AutoResolve).unwrap();
    let facts = Vec::from_iter(events.iter().filter_map(|event| event.fact.as_ref()));
    assert!(facts.iter().any(|fact| matches!(fact, Fact::Battle(BattleFact::Struck { .. }))));
    assert!(!facts.iter().any(|fact| matches!(fact, Fact::Battle(BattleFact::CastingBegan { .. }))));
}

#[test]
fn a_rush_crosses_one_arena_and_strikes_in_the_same_round_at_two_less() {
    let bonus = |at| {
        let (fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").foes_in(at).begin();
        fight.preview(hero, attack(ogre)).bonuses.total()
    };
    assert_eq!(bonus(NEAR) - bonus(MIDDLE), 2);
    let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").foes_in(MIDDLE).begin();
    fight.act(Action::Command(Command::Order(hero, attack(ogre))), &[]);
    fight.act(Action::PlayRound, &[9, 8, 3]);
    assert_eq!((fight.at(hero), fight.marked(ogre)), (MIDDLE, vec![3]));
}

#[test]
fn minions_of_different_kinds_mob_if_their_weapons_are_alike() {
    let (mut fight, [_, first]) = Skirmish::new("fighter", "woodsfolk-1 woodsfolk-2 woodsfolk-3").begin();
    fight.plan_side(Side::Foes);
    assert_eq!(plans_of(&fight, first).next().unwrap().actors.len(), 3);
}

#[test]
fn a_troll_beside_a_shadow_fights() {
    let (mut fight, [hero, troll]) = Skirmish::new("fighter", "troll").feature(MIDDLE, Feature::Shadowed).begin();
    fight.wound(troll, &[1]);
    assert_eq!(fight.intent(troll), attack(hero));
}

#[test]
fn an_imp_on_guard_plans_only_what_can_land() {
    let (mut fight, [_, _, _, _, imp]) =
        Skirmish::new("amazon fighter mage sage", "imp").mustered(|muster| muster.guarded = true).begin();
    for initiative in 1..=6 {
        fight.component_mut::<Fighter>(imp).initiative = initiative;
        battle_mut(&mut fight).plans.clear();
        fight.plan_side(Side::Foes);
        let shown = fight.game.view().battle.unwrap().prospects;
        assert!(!shown.is_empty() && shown.iter().all(|intent| intent.thwarted.is_none()), "{initiative}");
    }
}

#[test]
fn a_magic_weapon_is_raised_against_a_ghost_as_a_plain_one_is() {
    let (mut fight, [hero, ghost]) = Skirmish::new("fighter", "ghost").begin();
    fight.component_mut::<Gear>(hero).0 = vec![id::<ItemId>("thorn").into()];
    fight.give_awesome(hero, 3);
    fight.round(&[(hero, attack(ghost))], &[9, 8, 2]);
    assert!(fight.is_out(ghost));
}

#[test]
fn each_other_attacker_on_a_target_adds_one_to_hit() {
    let (mut fight, [one, two, three, ogre]) = Skirmish::new("berserker:3", "ogre").begin();
    let alone = fight.preview(one, attack(ogre)).bonuses.total();
    fight.plan(&[(two, attack(ogre)), (three, attack(ogre))]);
    assert_eq!(fight.preview(one, attack(ogre)).bonuses.total(), alone + 2);
}

#[test]
fn a_party_with_surprise_chooses_its_ground() {
    let deploy = |surprised| {
        let (mut fight, [hero]) =
            Skirmish::new("berserker", "ogre").mustered(|muster| muster.surprised = surprised).begin();
        fight.game.apply(Action::Command(Command::Deploy(hero, FAR))).map(|_| fight.at(hero))
    };
    assert_eq!([Some(Side::Foes), None].map(deploy), [Ok(FAR), Err(Refusal::NoSurprise)]);
}
