//! A quest's arc: its opening, and its terror before and after the full moon.

use crate::{
    content::{Content, Fame, Measure, MissionRole, Notoriety},
    rules::{
        battle::actions_against,
        engine::Alter,
        game::{Action, Game, Setup},
        model::{
            battle::{BeginBattle, Side},
            campaign::{Mission, Veteran},
            common::Refusal,
            party::{Position, Renown},
            travel::Daybreak,
        },
        realm::{here, region_at},
        tests::scene::{Scene, id},
    },
};

fn quest(setup: Setup) -> Scene {
    let game = Game::new(Content::built_in(), Setup { rivals: 0, no_stories: true, ..setup }).unwrap();

    Scene { region: region_at(&game.world, here(&game.world)).unwrap(), game, events: Vec::new() }
}

fn terror(scene: &Scene) -> Mission {
    scene.game.view().missions.open.into_iter().find(|own| scene.game.content().missions[own.id].is_a_climax()).unwrap()
}

fn its_battle(scene: &Scene) -> BeginBattle {
    scene.game.battle_of(&Action::Mission(terror(scene).id)).unwrap()
}

fn on_the_morning_of(day: u16, scene: Scene) -> Scene {
    let mut scene = scene.day(day);
    scene.world().then(Daybreak);
    scene.events = scene.game.run().unwrap();

    scene
}

#[test]
fn each_season_has_its_own_terror_which_the_quest_must_put_down() {
    let mut seen = Vec::new();
    for season in Content::built_in().seasons.ids() {
        let scene = quest(Setup { season: Some(season), ..Setup::new(1) });
        assert!(scene.game.goals().iter().any(|goal| (goal.measure, goal.needed) == (Measure::Climax, 1)));
        assert!(!seen.contains(&terror(&scene).id));
        seen.push(terror(&scene).id);
    }
}

#[test]
fn it_can_be_put_down_on_the_first_day() {
    let mut scene = quest(Setup::new(1));
    let Mission { id, hex, .. } = terror(&scene);
    assert_eq!(scene.refusal(Action::Mission(id)), Some(Refusal::NotHere));
    scene.own::<Position>().hex = hex;
    scene.act(Action::Mission(id), &[]).win_the_battle();

    assert!(scene.game.goals().iter().any(|goal| (goal.measure, goal.gained) == (Measure::Climax, 1)));
}

#[test]
fn it_leaves_its_host_at_the_full_moon_and_gains_a_follower_every_other_day_of_the_last_week() {
    let scene = on_the_morning_of(13, quest(Setup::new(1)));
    let (before, content) = (terror(&scene), scene.game.content().clone());
    let own = content.missions[before.id].foes.len();
    assert!(its_battle(&scene).foes.len() >= own + 3);

    let mut scene = on_the_morning_of(14, scene);
    assert_eq!(Some((terror(&scene).place, terror(&scene).hex)), before.bound_for);
    for (day, joiners) in [(21, 0), (22, 1), (23, 1), (24, 2), (28, 4)] {
        scene = on_the_morning_of(day, scene);
        assert_eq!((its_battle(&scene).foes.len(), scene.said("One week is left")), (own + joiners, day == 22));
    }
}

#[test]
fn it_keeps_a_quarter_of_its_followers_and_three_quarters_of_an_action_for_each_hero() {
    let against = |heroes: usize| {
        let party = ["amazon", "fighter", "mage", "sage"][..heroes].iter().map(|name| id(name)).collect();
        let scene = on_the_morning_of(14, quest(Setup { party, ..Setup::new(1) }));
        let content = scene.game.content();
        let actions = actions_against(content, &content.creatures[id("thorn-bride")], false, heroes);
        (its_battle(&scene).foes.len() - 1, actions)
    };
    assert_eq!([4, 3, 2, 1].map(against), [(3, 3), (2, 2), (1, 1), (0, 1)]);
}

#[test]
fn only_a_goal_that_was_asked_for_and_met_helps_against_it() {
    let mut scene = quest(Setup::new(1));
    let alone = its_battle(&scene);
    scene.own::<Renown>().notoriety = Notoriety(99);
    assert_eq!((its_battle(&scene).foes, alone.allies.len()), (alone.foes, 0));

    scene.own::<Renown>().fame = Fame(999);
    assert_eq!(its_battle(&scene).allies.len(), 1);
}

#[test]
fn a_quest_opens_with_a_mission_toward_its_chief_goal_which_lapses_at_the_full_moon() {
    let content = Content::built_in();
    for (ready, chief) in
        [("adventurer", Measure::Fame), ("outlaw", Measure::Notoriety), ("runesmith", Measure::Spells)]
    {
        let scene = quest(Setup { points: Some(content.quests[id(ready)].points.clone()), ..Setup::new(1) });
        let has_one = |scene: &Scene| {
            let open = scene.game.view().missions.open;
            open.iter().any(|own| matches!(content.missions[own.id].kind, MissionRole::Opening(goal) if goal == chief))
        };
        let scene = on_the_morning_of(13, scene);
        assert!(has_one(&scene), "{ready}");
        assert!(!has_one(&on_the_morning_of(14, scene)));
    }
}

#[test]
fn a_veteran_who_is_found_stands_in_the_last_fight_under_a_name_that_stays_text() {
    let veteran = |lived| Veteran { calling: id("dwarf"), name: "{place}".into(), lived };
    let mut scene = quest(Setup { veterans: vec![veteran(true), veteran(false)], ..Setup::new(1) });
    let theirs = Vec::from_iter(scene.game.view().missions.open.into_iter().filter(|own| own.about.is_some()));
    assert!(theirs.len() == 2 && theirs.iter().all(|own| own.lead(scene.game.content()).contains("{place}")));

    scene.own::<Position>().hex = theirs[0].hex;
    scene.act(Action::Mission(theirs[0].id), &[]);
    let Mission { id, hex, .. } = terror(&scene);
    scene.own::<Position>().hex = hex;
    let field = scene.act(Action::Mission(id), &[]).game.view().battle.unwrap();
    assert!(field.figures.iter().any(|who| who.name == "{place}" && who.is_on(Side::Party)));
}
