//! Foes who cast.

use std::collections::BTreeSet;

use super::*;
use crate::{
    content::{Content, CreatureId, Fame, Limit, RuneId},
    rules::{
        battle::{battle_mut, put_out, timeline},
        engine::{Alter, Lookup},
        figure::fighting,
        game::Action,
        magic::reach::landing_count,
        model::{
            battle::{Count, Order, Outcome, Side},
            common::{RandomStreams, Refusal, Uid},
            magic::Caster,
            party::Renown,
        },
    },
};

#[test]
fn an_imp_knows_2d3_different_dark_or_purple_spells() {
    let content = Content::built_in();
    let sorcery = content.creatures[id::<CreatureId>("imp")].magic.as_ref().unwrap();
    let mut essences = BTreeSet::new();
    for (seed, [one, other]) in (0..).zip([[1, 1], [1, 2], [2, 2], [3, 2], [3, 3]].repeat(4)) {
        let mut fate = RandomStreams::new(seed);
        fate.loaded = [one, other].into();
        let spells = BTreeSet::from_iter(Caster::of_creature(&content, &mut fate, sorcery).training.spells);
        assert_eq!(spells.len(), usize::from(one + other));
        essences.extend(spells.iter().map(|spell| spell.essence(&content)));
    }
    assert_eq!(essences, ["mortis", "virus", "ignis", "aura", "fulgur"].map(id::<RuneId>).into());
}

fn imp_with_a_fire_bolt(party: &str) -> (Fight, [Uid; 2]) {
    let (mut fight, [hero, imp]) = Skirmish::new(party, "imp").begin();
    fight.component_mut::<Caster>(imp).training.spells = vec![id("fire-bolt")];
    (fight, [hero, imp])
}

#[test]
fn an_imps_spell_is_a_focused_action_and_is_used_once() {
    let (mut fight, [fighter, imp]) = imp_with_a_fire_bolt("fighter");
    fight.plan(&[(imp, cast("fire-bolt", fighter))]);
    assert_eq!(timeline(&fight).iter().map(|turn| turn.count).collect::<Vec<_>>(), [Count(23), Count(3)]);
    fight.act(Action::PlayRound, &[TAKES, 2]);
    assert_eq!(fight.marked(fighter), [3]);
    assert_eq!(fight.allows(imp, cast("fire-bolt", fighter)), Err(Refusal::UnknownSpell));
}

#[test]
fn an_imp_chooses_its_spell_over_its_claws() {
    let (mut fight, [_, imp]) = imp_with_a_fire_bolt("white-knight");
    assert!(matches!(fight.intent(imp), Order::Cast(_)));
}

#[test]
fn the_chaos_magus_casts_from_sp_with_no_runes_and_by_the_level() {
    let (mut fight, [fighter, magus]) = Skirmish::new("fighter", "chaos-magus").begin();
    assert_eq!(fight.component::<Caster>(magus).training.spells.len(), 3);
    fight.component_mut::<Caster>(magus).training.spells = vec![id("fire-bolt")];
    assert_eq!(landing_count(&fight, magus, &plain("fire-bolt", fighter)), Count(23 - 8));
    (0..2).for_each(|_| fight.round(&[(magus, cast("fire-bolt", fighter))], &[TAKES, 1]));
    assert_eq!((fight.marked(fighter), sp(&fight, magus)), (vec![2, 3], 40));
}

#[test]
fn the_chaos_magus_forges_one_warrior_who_is_worth_no_fame() {
    let (mut fight, [_, magus]) = Skirmish::new("fighter", "chaos-magus").begin();
    fight.round(&[(magus, power("forge-warrior", magus))], &[3]);
    assert_eq!(fight.allows(magus, power("forge-warrior", magus)), Err(Refusal::Spent(Limit::Rested)));
    let foes: Vec<_> = fighting(&fight, Side::Foes).collect();
    assert_eq!(foes.len(), 2);
    foes.into_iter().for_each(|foe| put_out(&mut fight, foe, 0));
    battle_mut(&mut fight).outcome = Some(Outcome::Victory);
    fight.aftermath(&[]);
    assert_eq!(fight.own::<Renown>().fame, Fame(6));
}
