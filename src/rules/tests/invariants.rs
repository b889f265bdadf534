use std::{any::TypeId, collections::BTreeSet};

use super::*;
use crate::rules::action::candidate_actions;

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
        let out_of_turn = [Action::Camp, Action::PlayRound, Action::Respond(Response::Fight)];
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
        TypeId::of::<Roster>(),
        TypeId::of::<Routines>(),
        TypeId::of::<Now>(),
        TypeId::of::<Log>(),
    ];
    let mut engine = App::empty();
    engine.add_systems(During::Dawn, || {}).world_mut().run_schedule(During::Dawn);
    let mut accounted = types_in(engine.world());
    accounted.extend(Snapshot::saved_types().into_iter().chain(transient));
    in_play(2, 10, |game| assert_eq!(types_in(&game.world).difference(&accounted).count(), 0));
}

#[test]
fn a_stage_keeps_no_more_after_many_fights_than_after_a_few() {
    let muster = BeginBattle::new(vec![Template::Creature(id("ogre"))], Terrain::Valley);
    let rehearsal = Rehearsal::fresh(Content::built_in(), &[Template::Hero(id("fighter"))], muster);
    let mut stage = rehearsal.stage();
    let [few, many] = [4, 20].map(|fights| {
        (0..fights).for_each(|_| assert!(rehearsal.fight(&mut stage, 1).is_ok()));
        let removals: usize = stage.world.removed_components().iter().map(|(_, log)| log.len()).sum();
        (removals, stage.world.resource::<Roster>().0.len())
    });
    assert_eq!(few, many);
}
