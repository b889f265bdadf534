//! Lairs: their ground, retinue, hazard, change and weakness.

use std::collections::BTreeSet;

use rand::RngExt;

use super::*;
use crate::{
    content::{Bane, Content, DrawnLair, Role},
    rules::{
        battle::{foresight::Threat, interpreter::battle_mut},
        figure::{battle, heroes},
        game::Action,
        model::{
            battle::{LairFight, Order},
            common::{RandomStreams, Stream, Uid},
            magic::Casting,
        },
    },
};

fn seeds() -> impl Iterator<Item = u64> {
    let mut dice = RandomStreams::new(1);
    (0..60).map(move |_| dice.stream(Stream::Realm).random())
}

/// The first fight at a site whose lair is `wanted`, and its guardian.
fn at_the(site: &str, weakness_known: bool, wanted: impl Fn(&DrawnLair) -> bool) -> (Fight, Uid) {
    let content = Content::built_in();
    let Role::Site { guardian, .. } = content.places[id(site)].role else { panic!("{site} is no site") };
    let seed = seeds().find(|seed| wanted(&content.lairs.get(id(site)).unwrap().draw(*seed))).unwrap();
    let scene = Skirmish::new("berserker mage elf dwarf", guardian.as_ref()).mustered(|muster| {
        muster.guarded = true;
        muster.place = Some(id(site));
        muster.lair = Some(LairFight { seed, weakness_known, twisted: false, wariness: 0 });
    });
    let (fight, [_, _, _, _, guardian]) = scene.begin();
    (fight, guardian)
}

#[test]
fn every_site_has_a_lair_that_varies_in_each_of_its_parts() {
    let content = Content::built_in();
    let sites = content.places.iter().filter(|(_, place)| matches!(place.role, Role::Site { .. }));
    assert_eq!(sites.clone().count(), 8);
    for (site, _) in sites {
        let drawn = Vec::from_iter(seeds().map(|seed| content.lairs.get(site).unwrap().draw(seed)));
        let kinds = |part: fn(&DrawnLair) -> String| BTreeSet::from_iter(drawn.iter().map(part)).len();
        let parts: [fn(&DrawnLair) -> String; 5] = [
            |lair| format!("{:?}", lair.grounds),
            |lair| format!("{:?}", lair.retinue),
            |lair| lair.hazard.name.clone(),
            |lair| lair.twist.text.clone(),
            |lair| lair.weakness.text.clone(),
        ];
        assert!(parts.map(kinds).iter().all(|kinds| *kinds >= 2), "{site}");
    }
}

#[test]
fn a_hazard_is_shown_a_round_ahead_and_spares_whoever_leaves() {
    let (mut fight, _) = at_the("hoard", false, |lair| lair.hazard.name == "Rockfall");
    let party = heroes(&fight).to_vec();
    fight.round(&[], &[]);
    let shown = fight.game.view().battle.unwrap();
    assert!(shown.danger_to(party[0]).unwrap().threats.contains(&Threat::RoundEnd("Rockfall".into())));
    fight.round(&[1, 2, 3].map(|nth| (party[nth], Order::Move(MIDDLE))), &[2]);
    assert_eq!(Vec::from_iter(party.iter().map(|who| fight.marked(*who))), [vec![4], vec![], vec![], vec![]]);
}

#[test]
fn the_lair_changes_once_when_its_guardian_is_bloodied() {
    let (mut fight, guardian) = at_the("lair", false, |lair| lair.twist.text.contains("shopping"));
    let before = battle(&fight).figures.len();
    fight.wound(guardian, &[1, 2]);
    for _ in 0..2 {
        battle_mut(&mut fight).plans.clear();
        fight.game.apply(Action::PlayRound).unwrap();
        assert_eq!(battle(&fight).figures.len(), before + 3);
    }
}

#[test]
fn a_weakness_tells_only_when_it_is_known() {
    for known in [false, true] {
        let (mut fight, guardian) = at_the("hoard", known, |lair| lair.weakness.to == Bane::Shots);
        let elf = heroes(&fight)[2];
        fight.round(&[(elf, shoot(guardian))], &[10, 9, 1]);
        assert_eq!(fight.is(guardian, "reeling"), known);
    }
}

#[test]
fn a_spell_with_the_rune_of_a_known_weakness_is_hard_to_resist() {
    let resists_with = |known| {
        let (fight, guardian) = at_the("hoard", known, |lair| lair.weakness.to == Bane::Rune(id("fulgur")));
        let arc = Order::Cast(Casting::plain(id("arc"), guardian));
        fight.game.prospect(heroes(&fight)[2], arc).unwrap().spell.unwrap().resistance.unwrap().total()
    };
    assert_eq!(resists_with(false) - resists_with(true), 8);
}
