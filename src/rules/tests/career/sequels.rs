//! The ladder, deeds and starts, and heroes who go on from one game to the next.

use crate::{
    content::{Content, Gold, Item, ItemKind, Moon, Num, Terrain},
    rules::{
        engine::Alter,
        figure::heroes,
        game::{Action, Game, Setup},
        model::{
            campaign::{Ending, Quest},
            common::Refusal,
            figure::{AwesomePoints, ExperienceGained},
            party::{Advance, Death, Died, Gain},
        },
        tests::scene::{Scene, id, thing},
    },
};

fn ended(ending: Ending) -> Game {
    let mut game = Game::new(Content::built_in(), Setup::new(1)).unwrap();
    game.world.own_mut::<Quest>().ending = Some(ending);

    game
}

#[test]
fn each_of_thirteen_moons_keeps_the_rules_below_it_and_none_is_in_force_without_it() {
    let content = Content::built_in();
    let packs = |moon| content.at(None, Moon(moon)).creatures[id("bear")].abilities.contains(&id("pack"));
    let leads = |moon| content.at(None, Moon(moon)).num(Num::StartingLeads);

    assert_eq!(
        (content.top_moon(), [0, 1, 13].map(packs), [1, 2, 13].map(leads)),
        (Moon(13), [false, true, true], [5, 2, 2])
    );
    assert_eq!(Game::new(content, Setup { moon: Moon(14), ..Setup::new(1) }).err(), Some(Refusal::NoSuchMoon(13)));
}

#[test]
fn only_a_win_leads_higher_or_counts_as_one() {
    let (won, lost) = (ended(Ending::Won), ended(Ending::Lost));

    assert_eq!([&won, &lost].map(|game| game.higher(2).map(|setup| setup.moon)), [Some(Moon(1)), None]);
    assert_eq!([won, lost].map(|game| game.deeds_done()), [vec![id("sworn-and-done"), id("all-home")], vec![]]);
}

#[test]
fn a_start_moves_the_party_and_its_gear_is_no_gain() {
    let game = Game::new(Content::built_in(), Setup { start: Some(id("back-to-the-pit")), ..Setup::new(1) }).unwrap();
    let view = game.view();

    assert_eq!((view.place_at(view.party.hex).unwrap().id, view.party.gold), (id("chapel"), Gold(10)));
    assert!(view.party.pack.contains(&thing("lantern")) && view.goals.iter().all(|goal| goal.gained == 0));
}

#[test]
fn heroes_take_their_levels_into_a_saga_and_a_newcomer_takes_a_dead_ones_place() {
    let mut game = Game::new(Content::built_in(), Setup { no_stories: true, ..Setup::new(1) }).unwrap();
    let (who, doomed) = (heroes(&game.world)[0], heroes(&game.world)[3]);
    game.world.record(ExperienceGained { who, amount: AwesomePoints::needed_for(game.content(), 3) });
    for talent in ["javelin", "shield-bash"] {
        game.apply(Action::Advance(Advance(who, Gain::Talent(id(talent))))).unwrap();
    }
    game.world.record(Died { who: doomed, cause: Death::Slain });
    let saga = Game::new(Content::built_in(), game.on_to_a_saga(2).unwrap()).unwrap();
    let (before, after) = (game.view().heroes, saga.view().heroes);

    assert_eq!((&after[0].abilities, after[0].wounds.top), (&before[0].abilities, before[0].wounds.top));
    assert_eq!(after[0].awesome_points.unwrap().level(saga.content()), 3);
    assert_eq!((&*after[3].name, saga.season(), saga.on_to_a_saga(3)), ("Young Oriel", id("high-summer"), None));
}

#[test]
fn any_hero_can_take_a_knack_and_later_levels_cost_more() {
    let mut scene = Scene::new(Terrain::Valley);
    let (who, content) = (scene.hero(), Content::built_in());
    let (knack, _) = content.abilities.iter().find(|(_, own)| own.knack).unwrap();
    let each = content.num(Num::AwesomePerLevel);
    scene.world().record(ExperienceGained { who, amount: each });

    assert_eq!(scene.refusal(Action::Advance(Advance(who, Gain::Talent(knack)))), None);
    assert_eq!(
        [4, 5, 6].map(|level| AwesomePoints::needed_for(&content, level)),
        [3 * each, 4 * each + 8, 5 * each + 24]
    );
}

#[test]
fn there_are_nineteen_heroes_and_a_hundred_treasures_besides_runes() {
    let content = Content::built_in();
    let is_a_treasure =
        |item: &Item| (item.treasure.is_some() || item.hidden) && !matches!(item.kind, ItemKind::Rune(_));

    assert_eq!(content.heroes.ids().count(), 19);
    assert!(content.items.iter().filter(|(_, item)| is_a_treasure(item)).count() >= 100);
}
