use std::collections::BTreeSet;

use super::*;
use crate::{
    content::{Content, Effect, Formula, GroupId, Terrain},
    rules::{
        engine::{Alter, EventLog, Lookup},
        figure::ferocity,
        game::{Action, Game, Setup},
        model::{
            campaign::{Ending, Missions, Mode, OpenChapter, Quest, Saga, SiteAction, SpreadChaos, Stop},
            common::{PartyId, Refusal},
            figure::AwesomePoints,
            party::{Handle, Pack, Position},
            realm::{Calendar, Day, Realm},
            rivals::RivalMet,
            roaming::Roamers,
            social::Ware,
            story::{Delves, StoryLog, Tagging},
            travel::{Daybreak, Pastime, Wake},
        },
        party::possessions,
        realm::{dwellers, dwellings, here, region_at},
        social::worth_to,
        story::{delve_here, lay_out},
        view::View,
    },
};

const CHAPTER: Action = Action::Venture(SiteAction::Chapter);
const RELIEVE: Action = Action::Venture(SiteAction::Siege);

fn saga(seed: u64) -> Scene {
    let mut game = Game::new(
        Content::built_in(),
        Setup { mode: Mode::Saga, rivals: 0, no_contracts: true, no_stories: true, ..Setup::new(seed) },
    )
    .unwrap();
    game.world.insert_resource(Roamers::default());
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
    for _ in 0..9 {
        let stop = go_to_the_next_stop(&mut scene);
        assert_eq!(possessions(scene.world()).any(|own| own == thing("order-rune")), stop.place == id("thore"));
        finish_the_chapter(&mut scene);
    }

    assert_eq!(scene.ending(), Some(Ending::Won));
    assert!(scene.own::<Pack>().things.contains(&thing("chaos-rune")));
}

/// Skips the wait for its lead, and the walk.
fn go_to_the_next_stop(scene: &mut Scene) -> Stop {
    if scene.game.view().stop.is_none() {
        scene.own::<Saga>().trail.iter_mut().for_each(|stop| stop.opens = None);
        scene.world().then(OpenChapter);
        scene.game.run().unwrap();
    }
    let stop = scene.game.view().stop.unwrap();
    scene.own::<Position>().hex = stop.hex;

    stop
}

fn finish_the_chapter(scene: &mut Scene) {
    let done = scene.own::<Saga>().done;
    if matches!(scene.refusal(CHAPTER), Some(Refusal::Guarded(_))) {
        scene.act(Action::Challenge, &[]).win_the_battle();
    }
    if scene.refusal(CHAPTER) == Some(Refusal::NotDelved) {
        let (site, delve) = delve_here(&scene.game.world).unwrap();
        let mut plan = lay_out(&scene.game.world, site, delve);
        plan.chambers.last_mut().unwrap().visited = true;
        scene.world().resource_mut::<Delves>().plans.insert(site, plan);
    }
    while scene.own::<Saga>().done == done {
        if scene.act(CHAPTER, &[]).in_battle() {
            scene.win_the_battle();
        }
    }
}

/// With the party at the stop of this place in the trail, from 0.
fn at_chapter(nth: usize) -> Scene {
    let mut scene = saga(1);
    *scene.own::<Saga>() = Saga { done: nth, waiting: true, ..scene.own::<Saga>().clone() };
    go_to_the_next_stop(&mut scene);

    scene
}

#[test]
fn the_second_lead_waits_for_the_second_moon() {
    let mut scene = at_chapter(0);
    scene.own::<Saga>().trail[1].opens = Some(Day(29));
    finish_the_chapter(&mut scene);
    assert_eq!((scene.game.view().stop.is_none(), scene.game.view().next_lead), (true, Some(Day(29))));

    for (day, has_come) in [(28, false), (29, true)] {
        scene = scene.day(day);
        scene.world().then(Daybreak);
        scene.game.run().unwrap();
        assert_eq!(scene.game.view().stop.is_some(), has_come);
    }
}

#[test]
fn no_lead_comes_more_than_seven_weeks_after_the_last() {
    let opens = Vec::from_iter(saga(1).own::<Saga>().trail.iter().map(|stop| stop.opens.unwrap().0));

    assert!(opens.windows(2).all(|pair| (1..=49).contains(&(pair[1] - pair[0]))), "{opens:?}");
}

#[test]
fn a_choice_in_an_episode_turns_the_trail() {
    let mut scene = saga(1);
    let (hero, nth) =
        (scene.hero(), scene.own::<Saga>().trail.iter().position(|stop| stop.chapter == id("the-carter")).unwrap());
    assert_eq!(at_chapter(nth).game.view().stop.unwrap().chapter, id("the-carter"));
    scene.own::<StoryLog>().tags.insert(id("report-published"), Tagging { day: Day(1), hero, other: None });
    *scene.own::<Saga>() = Saga { done: nth, waiting: true, ..scene.own::<Saga>().clone() };

    assert_eq!(go_to_the_next_stop(&mut scene).chapter, id("the-carter-in-hiding"));
}

#[test]
fn a_chapter_in_a_delve_needs_its_heart_and_a_rival_can_clear_another() {
    let place_of = |chapter| saga(1).own::<Saga>().trail.iter().position(|stop| stop.chapter == id(chapter)).unwrap();
    assert_eq!(at_chapter(place_of("the-frozen-town")).refusal(CHAPTER), Some(Refusal::NotDelved));

    let mut scene = at_chapter(place_of("the-tidy-place"));
    assert!(scene.game.battle_of(&CHAPTER).is_some());
    scene.world().resource_mut::<EventLog>().narrator = None;
    scene.world().record(RivalMet { rival: PartyId::PLAYER });
    assert!(scene.game.battle_of(&CHAPTER).is_none());
}

#[test]
fn the_last_battle_has_three_stages_which_share_out_allies_and_plots_and_are_lost_overnight() {
    let mut scene = at_chapter(8);
    let alone = scene.game.battle_of(&CHAPTER).unwrap();
    let (plot, kind) = scene.game.content().missions.iter().find(|(_, own)| !own.swells().is_empty()).unwrap();
    let swell = kind.swells().len();
    scene.own::<Missions>().allies.extend(["guard", "order", "rogues", "soldiers"].map(id::<GroupId>));
    scene.own::<Missions>().lapsed.push(plot);
    assert_eq!(scene.game.battle_of(&CHAPTER).unwrap().foes.len(), alone.foes.len() + swell);

    let mut allies = Vec::new();
    for _ in 0..2 {
        allies.push(scene.game.battle_of(&CHAPTER).unwrap().allies.len());
        assert_eq!(scene.act(CHAPTER, &[]).win_the_battle().ending(), None);
    }
    assert_eq!((allies, scene.game.view().stop.unwrap().breached), (vec![2, 1], 2));
    scene.world().then(Wake);
    scene.game.run().unwrap();
    assert_eq!(scene.game.view().stop.unwrap().breached, 0);
}

#[test]
fn chaos_does_what_its_plan_said_and_a_spoiled_plot_costs_it_a_moons_land() {
    let mut scene = saga(1);
    let planned = scene.game.view().chaos_plan.unwrap().siege;
    assert_eq!(full_moon(&mut scene).chaos.siege.map(|siege| siege.place), planned.or(Some(id("thore"))));
    assert_eq!(scene.game.view().chaos_plan.unwrap().siege, None);

    let plot = full_moon(&mut scene).missions.open.pop().unwrap();
    scene.own::<Position>().hex = plot.hex;
    scene.act(Action::Mission(plot.id), &[]).win_the_battle();
    assert_eq!(scene.game.view().chaos_plan.unwrap().regions.len(), 0);
    assert_eq!([full_moon(&mut scene), full_moon(&mut scene)].map(|view| view.chaos.regions.len()), [5, 7]);
}

#[test]
fn every_new_moon_of_a_year_brings_a_purpose_whatever_the_first_season() {
    for season in Content::built_in().seasons.ids() {
        let mut scene = saga(1).season(season.as_ref());
        for moon in 1..13 {
            scene = scene.day(28 * moon + 1);
            scene.world().then(Daybreak);
            scene.game.run().unwrap();
            assert!(
                scene.own::<Missions>().open.iter().any(|own| own.due == Some(Day(28 * (moon + 1)))),
                "{season} {moon}"
            );
        }
    }
}

#[test]
fn weeks_at_a_dwelling_pass_in_one_choice_with_every_night_rolled_and_no_food_eaten() {
    let mut scene = Scene::new(Terrain::Valley).place("chapel", east(0)).day(28);
    scene.world().resource_mut::<Calendar>().today = Day(7);
    assert_eq!(scene.refusal(Action::Pass(Pastime::Train)), Some(Refusal::NoSojourn));
    scene.own::<Quest>().mode = Mode::Saga;
    let (food, hero) = (scene.own::<Pack>().rations, scene.hero());
    scene.act(Action::Pass(Pastime::Train), &[]);
    let mut rolls = scene.rolls().len();
    while scene.game.prompt().is_some() {
        let answer = scene.game.suggested_action().unwrap();
        rolls += scene.act(answer, &[]).rolls().len();
    }

    assert_eq!((scene.game.today(), rolls, scene.own::<Pack>().rations), (Day(14), 7, food));
    assert_eq!(scene.world().component::<AwesomePoints>(hero).feats, 2);
}

#[test]
fn severe_weather_is_waited_out_in_one_choice() {
    let mut scene = Scene::new(Terrain::Valley).weather("showers", 5, 5);
    scene.act(Action::Pass(Pastime::WaitOut), &[CALM, CALM]);

    assert_eq!(
        (scene.game.today(), scene.refusal(Action::Pass(Pastime::WaitOut))),
        (Day(3), Some(Refusal::NothingToWaitOut))
    );
}

#[test]
fn each_full_moon_takes_two_regions_and_every_other_razes_the_besieged_until_none_is_left() {
    let mut scene = saga(1);
    for moon in 1..=12 {
        assert_eq!(scene.ending(), None);
        // A realm has twenty regions besides Thore.
        let held = 1 + (2 * moon).min(20);
        assert_eq!((full_moon(&mut scene).chaos.regions.len(), standing(&scene)), (held, 6 - moon / 2));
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
    assert!(scene.own::<Missions>().allies.contains(&siege.garrison));
    full_moon(&mut scene);
    assert_eq!(standing(&scene), 6);
    assert_ne!(full_moon(&mut scene).chaos.siege.unwrap().hex, siege.hex);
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

#[test]
fn horrors_gain_a_point_every_second_moon_of_a_saga_and_never_otherwise() {
    let fierceness = |scene: Scene, day| {
        let scene = scene.day(day);
        ferocity(&scene.game.world, &scene.game.content().creatures[id("ogre")], Terrain::Valley)
    };

    assert_eq!([56, 57, 364].map(|day| fierceness(saga(1), day)), [0, 1, 6]);
    assert_eq!(fierceness(Scene::new(Terrain::Valley), 364), 0);
}
