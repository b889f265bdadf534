use std::collections::BTreeSet;

use super::*;
use crate::{
    content::{Content, Effect, Formula, Terrain},
    rules::{
        engine::{Alter, Lookup},
        game::{Action, Game, Setup},
        model::{
            campaign::{Ending, Mode, Saga, SiteAction, SpreadChaos},
            common::Refusal,
            party::{Handle, Pack, Position},
            realm::Realm,
            social::Ware,
        },
        party::possessions,
        realm::{dwellers, dwellings, here, region_at},
        social::worth_to,
        view::View,
    },
};

const CHAPTER: Action = Action::Venture(SiteAction::Chapter);
const RELIEVE: Action = Action::Venture(SiteAction::Siege);

fn saga(seed: u64) -> Scene {
    let game = Game::new(Content::built_in(), Setup { mode: Mode::Saga, ..Setup::new(seed) }).unwrap();
    Scene { region: region_at(&game.world, here(&game.world)).unwrap(), game, events: Vec::new() }
}

fn full_moon(scene: &mut Scene) -> View {
    scene.world().then(SpreadChaos);
    scene.game.run().unwrap();
    scene.game.view()
}

fn standing(scene: &Scene) -> usize {
    dwellings(&scene.game.world).count()
}

#[test]
fn the_trail_differs_by_seed_but_always_runs_through_kudessa_to_thore() {
    let trail = |seed| saga(seed).world().own::<Saga>().trail.iter().map(|stop| stop.place).collect::<Vec<_>>();
    let trails: BTreeSet<_> = (1..=6).map(trail).collect();
    assert!(trails.len() >= 5);
    assert!(trails.iter().all(|trail| trail.contains(&id("kudessa")) && trail.last() == Some(&id("thore"))));
}

#[test]
fn following_the_trail_wins_the_rune_of_order_and_then_the_saga() {
    let mut scene = saga(1);
    assert_eq!(scene.refusal(CHAPTER), Some(Refusal::NotHere));
    while let Some(stop) = scene.game.view().stop {
        scene.own::<Position>().hex = stop.hex;
        assert_eq!(possessions(scene.world()).any(|own| own == thing("order-rune")), stop.place == id("thore"));
        if matches!(scene.refusal(CHAPTER), Some(Refusal::Guarded(_))) {
            scene.act(Action::Challenge, &[]).win_the_battle();
        }
        if scene.act(CHAPTER, &[]).in_battle() {
            assert_eq!(scene.game.view().stop.unwrap().chapter, stop.chapter);
            scene.win_the_battle();
        }
    }
    assert_eq!(scene.ending(), Some(Ending::Won));
    assert!(scene.own::<Pack>().things.contains(&thing("chaos-rune")));
}

#[test]
fn each_full_moon_takes_a_region_and_razes_the_besieged_until_none_is_left() {
    let mut scene = saga(1);
    for moon in 1..=7 {
        assert_eq!(scene.ending(), None);
        assert_eq!((full_moon(&mut scene).chaos.regions.len(), standing(&scene)), (1 + moon, 7 - moon));
    }
    assert_eq!(scene.ending(), Some(Ending::Lost));
}

#[test]
fn a_dwelling_whose_siege_is_broken_stands() {
    let mut scene = saga(1);
    let siege = full_moon(&mut scene).chaos.siege.unwrap();
    assert_eq!(scene.refusal(RELIEVE), Some(Refusal::NotHere).filter(|_| scene.game.view().party.hex != siege.hex));
    scene.own::<Position>().hex = siege.hex;
    assert!(scene.act(RELIEVE, &[]).win_the_battle().game.view().chaos.siege.is_none());
    full_moon(&mut scene);
    assert_eq!(standing(&scene), 6);
}

#[test]
fn chaos_prowls_the_land_that_it_takes_but_spreads_only_in_a_saga() {
    let mut scene = saga(1);
    let taken = full_moon(&mut scene).chaos.regions[1];
    let region = scene.world().resource::<Realm>().regions[usize::from(taken.0)];
    assert!(dwellers(scene.world(), region).contains(&id("chaos-coven")));
    scene.game = Game::new(Content::built_in(), Setup::new(1)).unwrap();
    assert!(full_moon(&mut scene).chaos.regions.is_empty());
}

#[test]
fn the_rune_of_order_cannot_be_dropped_or_sold() {
    let scene = Scene::new(Terrain::Valley).carrying(&["order-rune"]);
    assert_eq!(scene.refusal(Action::Handle(Handle::Drop(thing("order-rune")))), Some(Refusal::Bound));
    let content = Content::built_in();
    assert!(
        content.groups.iter().all(|(_, group)| worth_to(&content, group, Ware::Item(thing("order-rune"))).is_none())
    );
}

#[test]
fn order_makes_a_spells_dice_certain_and_chaos_wild() {
    let content = Content::built_in();
    let damage = |spell: &str| id::<Formula>(spell).works(&content, &[]).map(|works| works.battle[0].clone());
    assert_eq!(damage("dust-devil+order"), Ok(Effect::Points(id("4"), 6)));
    assert_eq!(damage("dust-devil+chaos"), Ok(Effect::Points(id("1d11"), 6)));
    assert!(damage("dust-devil+order+chaos").is_err() && damage("heal+order").is_err());
}
