//! Two parties in one realm.

use std::collections::BTreeSet;

use bevy::prelude::EntityRef;

use super::*;
use crate::{
    bot::decide,
    content::{Content, Gold, Terrain},
    rules::{
        engine::{Alter, AsParty, Lookup, Parties, StepStack, act_for, playing},
        game::{Action, Game, PartyRecord, Setup, set_out},
        model::{
            battle::{BattleFact, BeginBattle},
            campaign::CampaignFact,
            common::{Audience, PartyId, RandomStreams, Refusal},
            encounter::EncounterFact,
            fact::Fact,
            figure::Template,
            party::{PartyDay, Purse, TimeOfDay},
            realm::{Day, Knowledge, Survey},
            roaming::Roamers,
            social::{SocialFact, Standing},
            travel::{Sojourn, TravelFact},
        },
        realm::here,
    },
};

const FIRST: PartyId = PartyId::PLAYER;
const SECOND: PartyId = PartyId(1);

/// The second sets out from the same inn, with heroes and dice of its own.
fn two_parties(seed: u64) -> Game {
    let content = Content::built_in();
    let mut game = Game::new(content.clone(), Setup { rivals: 0, no_contracts: true, ..Setup::new(seed) }).unwrap();
    // What moves is seen by both.
    game.world.insert_resource(Roamers::default());
    let party = ["berserker", "captain", "white-knight", "druid"].map(id).into();
    let (setup, start) = (Setup { party, ..Setup::new(seed) }.completed(&content).unwrap(), here(&game.world));
    let entity = game.world.spawn(PartyRecord::new(SECOND, !seed)).id();
    game.world.resource_mut::<Parties>().0.push(entity);
    act_for(&mut game.world, SECOND);
    set_out(&mut game.world, &setup, start, Vec::new());
    game.world.then(Survey);
    game.run().unwrap();
    game
}

/// The party with a choice to make, or else the next of those who are awake.
fn whose_turn(game: &mut Game, turn: usize) -> Option<PartyId> {
    let is_awake = |party: &EntityRef| party.get::<PartyDay>().unwrap().time != TimeOfDay::Asleep;
    let awake = Vec::from_iter(playing(&game.world).filter(|(_, party)| is_awake(party)).map(|(id, _)| id));
    let asked = game.world.resource::<StepStack>().prompt().map(|(party, _)| party);
    let party = asked.or(awake.get(turn % awake.len().max(1)).copied())?;
    act_for(&mut game.world, party);
    Some(party)
}

/// All that a party knows, owns and has scored.
fn lot_of(game: &mut Game, party: PartyId) -> String {
    let acting = game.world.acting();
    act_for(&mut game.world, party);
    let (world, view) = (&game.world, game.view());
    let afar = Vec::from_iter(view.places.iter().filter(|place| place.hex != view.party.hex));
    let known = (world.own::<Knowledge>(), world.own::<Standing>(), &view.rumours, &view.regions, &view.weather, afar);
    let lot =
        format!("{:?} {known:?}", (&view.party, &view.heroes, &view.goals, &view.chart, world.own::<RandomStreams>()));
    act_for(&mut game.world, acting);
    lot
}

fn deed_in(fact: &Fact) -> Option<&'static str> {
    match fact {
        Fact::Travel(TravelFact::Walked { .. }) => Some("travelled"),
        Fact::Encounter(EncounterFact::Confronted { .. }) => Some("met"),
        Fact::Battle(BattleFact::BattleEnded { .. }) => Some("fought"),
        Fact::Social(SocialFact::DealStruck { .. }) => Some("traded"),
        Fact::Campaign(CampaignFact::CoinsGathered { .. }) => Some("looted"),
        _ => None,
    }
}

#[test]
fn each_party_plays_by_the_same_systems_and_neither_learns_or_scores_by_the_other() {
    let (mut game, mut deeds) = (two_parties(1), BTreeSet::new());
    for turn in 0.. {
        let Some(party) = whose_turn(&mut game, turn) else { break };
        let other = if party == FIRST { SECOND } else { FIRST };
        let (before, told) = (lot_of(&mut game, other), game.journal().len());
        let is_passing_time = AsParty::of(&game.world, other).own::<Sojourn>().now.is_some();
        let events = game.apply(decide(&game).unwrap().action).unwrap();
        game.audit().unwrap();
        assert!(events.iter().all(|event| event.actor == party || event.audience == Audience::Everyone));
        deeds.extend(events.iter().flat_map(|event| &event.fact).filter_map(deed_in).map(|deed| (party, deed)));
        // Dawn, and a spell that turns the weather, come to both.
        if events.iter().all(|event| event.audience == Audience::Actor) && !game.is_over() && !is_passing_time {
            assert_eq!(lot_of(&mut game, other), before, "turn {turn}");
            assert!(party == FIRST || game.journal().len() == told);
        }
    }
    let all = ["travelled", "met", "fought", "traded", "looted"];
    assert_eq!(deeds, BTreeSet::from_iter([FIRST, SECOND].into_iter().flat_map(|party| all.map(|deed| (party, deed)))));
    assert_eq!(playing(&game.world).count(), 0);
}

#[test]
fn saves_in_the_middle_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two.save.ron");
    let [straight, reloaded] = [usize::MAX, 17].map(|every| {
        let mut game = two_parties(2);
        for turn in 1.. {
            if turn % every == 0 {
                game.save(&path).unwrap();
                game = Game::load(&path, &Content::built_in()).unwrap();
            }
            if whose_turn(&mut game, turn).is_none() {
                break;
            }
            game.apply(decide(&game).unwrap().action).unwrap();
        }
        (game.hash(), game.journal().to_vec())
    });
    assert_eq!(reloaded, straight);
}

#[test]
fn dawn_waits_for_the_last_party_to_sleep() {
    let mut game = two_parties(1);
    for (party, day) in [(FIRST, 1), (SECOND, 2)] {
        act_for(&mut game.world, party);
        game.world.dice().loaded = [CALM].into();
        game.world.own_mut::<Purse>().gold = Gold(0);
        game.apply(Action::Camp).unwrap();
        assert_eq!(game.today(), Day(day));
        assert_eq!(game.check(&Action::Camp).err(), (party == FIRST).then_some(Refusal::Asleep));
    }
}

#[test]
fn a_battle_is_seen_and_commanded_only_by_the_party_that_is_in_it() {
    let mut game = two_parties(1);
    game.stage_battle(BeginBattle::new(vec![Template::Creature(id("ogre"))], Terrain::Valley)).unwrap();
    assert!(game.view().battle.is_some() && game.check(&Action::PlayRound).is_ok());
    act_for(&mut game.world, FIRST);
    assert!(game.view().battle.is_none() && game.view().prompt().is_none());
    assert_eq!(game.check(&Action::PlayRound), Err(Refusal::ChoicePending));
}
