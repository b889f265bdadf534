//! Going into a place.

use std::collections::{BTreeMap, BTreeSet};

use hexx::Hex;

use crate::{
    content::{Content, Effect, Gold, Leagues, RoomId, Terrain, Watch},
    rules::{
        engine::{Alter, Lookup},
        game::{Action, Game, Setup},
        model::{
            battle::{BattleFact, Side},
            campaign::Hoard,
            common::{Event, Refusal},
            fact::Fact,
            figure::RoadEffect,
            party::{Pack, Purse},
            step::Prompt,
            story::{ChamberIx, DelveAction, Delves, Script, Telling},
        },
        realm::{places, site_at},
        story::lay_out,
        tests::scene::{CALM, Scene, id, thing},
    },
};

const ENTER: Action = Action::Delve(DelveAction::Enter);
const STEAL: Action = Action::Delve(DelveAction::Steal);

/// In a delve whose rooms have all been seen before, so that nothing in them rolls a die.
fn in_an_empty(place: &str) -> Scene {
    let mut scene = Scene::new(Terrain::Mountain).place(place, Hex::ZERO);
    scene.act(ENTER, &[CALM]);
    let plan = scene.world().resource_mut::<Delves>().into_inner().plans.values_mut().next().unwrap();
    plan.chambers.iter_mut().for_each(|own| own.visited = true);
    scene
}

/// Gives how many encounter rolls there were on the way.
fn to_the_heart(scene: &mut Scene) -> usize {
    let mut rolls = 0;
    while let Some((to, cell)) = scene.game.view().delve.unwrap().onward().next().map(|(to, own)| (to, own.cell)) {
        rolls += scene.act(Action::Delve(DelveAction::Go(to)), if cell.x == 2 { &[CALM] } else { &[] }).rolls().len();
    }
    rolls
}

fn pile(scene: &Scene) -> usize {
    scene.game.world.component::<Hoard>(site_at(&scene.game.world, Hex::ZERO).unwrap()).pile.len()
}

#[test]
fn twelve_places_have_four_to_eight_rooms_with_forks_and_each_secret_is_in_one() {
    let (content, mut sizes) = (Content::built_in(), BTreeSet::new());
    let secrets = BTreeSet::from_iter(content.delves.iter().flat_map(|(_, own)| &own.secrets));
    for seed in 0..12 {
        let game = Game::new(content.clone(), Setup { rivals: 0, ..Setup::new(seed) }).unwrap();
        let delves = places(&game.world)
            .filter_map(|(site, spot, _)| Some(lay_out(&game.world, site, content.delves.get(spot.place)?)));
        let (plans, mut homes) = (Vec::from_iter(delves), BTreeMap::<RoomId, u8>::new());
        assert_eq!(plans.len(), 12);
        for plan in plans {
            let rooms = BTreeSet::from_iter(plan.chambers.iter().filter_map(|own| own.room));
            assert!((4..=8).contains(&rooms.len()) && rooms.len() == plan.chambers.len() - 2);
            assert_eq!(plan.onward(ChamberIx(0)).count(), 2);
            assert!((0..plan.heart().0).all(|at| plan.onward(ChamberIx(at)).next().is_some()));
            let usual = plan.chambers.iter().filter_map(|own| own.room).filter(|room| !secrets.contains(room));
            let depths = Vec::from_iter(usual.map(|room| content.rooms[room].depth().unwrap()));
            assert!(depths.is_sorted() && depths.first() < depths.last(), "{depths:?}");
            sizes.insert(rooms.len());
            rooms.into_iter().for_each(|room| *homes.entry(room).or_default() += 1);
        }
        assert!(secrets.len() == 6 && secrets.iter().all(|secret| homes.get(*secret) == Some(&1)));
    }
    assert_eq!(sizes.len(), 5);
}

#[test]
fn a_whole_delve_is_two_leagues_with_a_roll_for_each() {
    let mut scene = in_an_empty("cairns");
    assert_eq!(scene.rolls(), [(Watch::Sunrise(Terrain::Mountain), false)]);
    assert_eq!((to_the_heart(&mut scene), scene.game.view().leagues_left()), (1, Leagues(3)));
}

#[test]
fn a_party_inside_sees_only_the_next_rooms_and_must_come_out_to_go_on() {
    let mut scene = Scene::new(Terrain::Mountain).place("cairns", Hex::ZERO);
    let delve = scene.act(ENTER, &[CALM]).game.view().delve.unwrap();
    assert_eq!(delve.chambers.iter().filter(|own| own.room.is_some()).count(), 2);
    for action in [Action::Camp, Action::Challenge, Action::Step(Hex::new(1, 0))] {
        assert_eq!(scene.refusal(action), Some(Refusal::InADelve));
    }
    assert_eq!(scene.refusal(STEAL), Some(Refusal::NotAtTheHeart));
    let (first, _) = delve.onward().next().unwrap();
    scene.act(Action::Delve(DelveAction::Go(first)), &[]);
    assert!(matches!(scene.game.prompt(), Some(Prompt::Story(Telling { script: Script::Room(_), .. }))));
}

#[test]
fn the_guardian_can_be_spied_on_once_and_robbed_once() {
    let mut scene = in_an_empty("cairns");
    to_the_heart(&mut scene);
    let spy = Action::Delve(DelveAction::Spy);
    assert_eq!(scene.act(spy.clone(), &[12]).game.weaknesses().count(), 1);
    assert!(scene.refusal(spy).is_some());
    assert_eq!(pile(&scene), 7);
    assert_eq!((pile(scene.act(STEAL, &[12])), scene.refusal(STEAL)), (5, Some(Refusal::OnlyOnce)));
    assert_eq!(scene.act(Action::Delve(DelveAction::Leave), &[]).refusal(Action::Camp), None);
}

#[test]
fn a_failed_theft_gives_the_guardian_a_free_round_and_the_vault_needs_its_keys() {
    let mut scene = in_an_empty("cairns");
    to_the_heart(&mut scene);
    let is_surprised = |event: &Event| {
        matches!(event.fact, Some(Fact::Battle(BattleFact::BattleBegan { surprised: Some(Side::Party), .. })))
    };
    assert!(scene.act(STEAL, &[1]).events.iter().any(is_surprised) && scene.game.view().delve.is_none());
    let mut scene = in_an_empty("vault");
    to_the_heart(&mut scene);
    assert_eq!(scene.refusal(STEAL), Some(Refusal::NeedsKey("the Lost Keys".into())));
    scene.own::<Pack>().things.push(thing("lost-keys"));
    assert_eq!(scene.refusal(STEAL), None);
}

#[test]
fn each_hidden_treasure_is_found_once_and_lies_in_no_pile() {
    let mut scene = Scene::new(Terrain::Valley);
    let (hero, content) = (scene.hero(), Content::built_in());
    let hidden = BTreeSet::from_iter(
        content.items.iter().filter(|(_, own)| own.hidden && own.treasure.is_some()).map(|(id, _)| id),
    );
    scene.world().then_all((0..=hidden.len()).map(|_| RoadEffect { user: hero, who: hero, effect: Effect::Treasure }));
    scene.game.run().unwrap();
    let found = Vec::from_iter(scene.own::<Pack>().things.iter().map(|own| own.id).filter(|id| hidden.contains(id)));
    assert!(
        found.len() == hidden.len() && found.contains(&id("lucky-horseshoe")) && scene.own::<Purse>().gold > Gold(40)
    );
    let world = Game::new(content, Setup::new(1)).unwrap().world;
    assert!(
        places(&world)
            .filter_map(|(site, ..)| world.maybe::<Hoard>(site))
            .flat_map(Hoard::treasures)
            .all(|id| !hidden.contains(&id))
    );
}
