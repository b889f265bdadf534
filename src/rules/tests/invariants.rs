use std::{any::TypeId, collections::BTreeSet};

use bevy::prelude::{App, World, default};
use hexx::Hex;

use super::*;
use crate::{
    content::{Content, Terrain, ron_options},
    rules::{
        analysis::BattleForecast,
        engine::{ActingParty, EventLog, Handlers, Parties, Tables, UidIndex},
        game::{Action, Game, Snapshot, TrialStage, candidate_actions, rules_world},
        model::{
            battle::BeginBattle,
            common::{Message, Uid},
            encounter::EncounterResponse,
            fact::Fact,
            figure::Template,
            party::Handle,
            social::{Approach, Basket, Deal, OpenParley, Ware},
            step::Step,
        },
    },
};

#[test]
fn a_refused_action_changes_nothing_and_some_action_is_always_legal() {
    let strays = [
        Action::Step(Hex::new(i32::MAX, i32::MIN)),
        Action::Answer(Some(usize::MAX)),
        Action::Dismiss(Uid(u32::MAX)),
        Action::Escort(id("nobody")),
        Action::Side(Some(id("nobody"))),
        Action::Handle(Handle::Equip(Uid(u32::MAX), thing("no-such-item"))),
        Action::Deal(Deal(id("nobody"), Basket { buy: vec![Ware::Item(thing("no-such-item"))], ..default() })),
        Action::Parley(OpenParley {
            group: id("rogues"),
            face: Uid(0),
            ingratiate: true,
            approach: Approach::Persuade,
            hiring: true,
        }),
    ];
    in_play(1, 11, |game| {
        assert!(!game.legal_actions().is_empty());
        let (hash, actions) = (game.hash(), game.chronicle.actions.len());
        assert!(strays.iter().all(|action| game.check(action).is_err()));
        let out_of_turn = [Action::Camp, Action::PlayRound, Action::Respond(EncounterResponse::Fight)];
        for action in [&candidate_actions(&game.world)[..], &strays, &out_of_turn].concat() {
            if let Err(refusal) = game.check(&action) {
                assert_eq!(game.apply(action), Err(refusal));
            }
        }
        assert_eq!((game.hash(), game.chronicle.actions.len()), (hash, actions));
    });
}

#[test]
fn loading_and_repeating_an_action_rolls_the_same_dice() {
    in_play(2, 13, |game| {
        let text = ron_options().to_string(&game.snapshot()).unwrap();
        let mut loaded =
            Game::resume(Content::built_in(), ron_options().from_str(&text).unwrap(), game.chronicle.clone());
        let action = game.legal_actions().swap_remove(0);
        let again = loaded.apply(action.clone()).unwrap();
        supposing(game, action, |game, events| assert_eq!((events, game.hash()), (&again[..], loaded.hash())));
    });
}

fn types_in(world: &World) -> BTreeSet<TypeId> {
    world.components().iter_registered().filter_map(|info| info.type_id()).collect()
}

#[test]
fn every_component_and_resource_is_saved_or_declared_transient() {
    // These are rebuilt on loading, or are empty between actions.
    let transient = [
        TypeId::of::<Tables>(),
        TypeId::of::<UidIndex>(),
        TypeId::of::<Parties>(),
        TypeId::of::<ActingParty>(),
        TypeId::of::<Handlers<Step>>(),
        TypeId::of::<Handlers<Fact>>(),
        TypeId::of::<EventLog>(),
        TypeId::of::<TrialStage>(),
    ];
    let mut accounted = types_in(App::empty().world());
    accounted.extend(Snapshot::saved_types().into_iter().chain(transient));
    in_play(2, 10, |game| assert_eq!(types_in(&game.world).difference(&accounted).count(), 0));
}

#[test]
fn a_stage_keeps_no_more_after_many_fights_than_after_a_few() {
    let muster = BeginBattle::new(vec![Template::Creature(id("ogre"))], Terrain::Valley);
    let forecast = BattleForecast::fresh(Content::built_in(), &[Template::Hero(id("fighter"))], muster);
    let mut stage = forecast.stage();
    let [few, many] = [4, 20].map(|fights| {
        (0..fights).for_each(|_| assert!(forecast.fight(&mut stage, 1).is_ok()));
        let removals: usize = stage.world.removed_components().iter().map(|(_, log)| log.len()).sum();
        (removals, stage.world.resource::<UidIndex>().0.len())
    });
    assert_eq!(few, many);
}

#[test]
fn no_system_has_parameters_that_conflict() {
    fn initialize_all<M: Message>(world: &mut World) -> usize {
        world.remove_resource::<Handlers<M>>().unwrap().into_all().map(|mut handler| handler.initialize(world)).count()
    }
    let world = &mut rules_world(Content::built_in(), 1);
    assert!(initialize_all::<Step>(world) > 100 && initialize_all::<Fact>(world) > 50);
}
