//! Every built-in story and room, cast and played by each of its choices.

use std::{collections::BTreeSet, panic};

use super::arranging::game_for;
use crate::{
    content::{Attributes, Blank, Content, HeroFit, Story},
    rules::{
        engine::{Alter, Lookup},
        figure::{heroes, members},
        game::{Action, Game},
        model::{
            battle::BeginBattle,
            fact::Fact,
            party::Death,
            story::{Script, StoryFact, StoryLog, Telling},
        },
        social::members_at_hand,
        story::{begin_the_story, cast, choice_terms},
        tests::scene::{id, perform},
    },
};

fn scripts(content: &Content) -> impl Iterator<Item = Script> {
    let episodes = content.episodes.ids().map(Script::Episode);

    content.stories.ids().map(Script::Story).chain(content.rooms.ids().map(Script::Room)).chain(episodes)
}

#[track_caller]
fn assert_reads_well(text: &str, script: Script) {
    let words = Vec::from_iter(text.split_whitespace());
    let is_broken = |pair: &[&str]| {
        let (one, next) = (pair[0].to_lowercase(), pair[1].to_lowercase());
        let is_an_article = |word: &str| ["a", "an", "the"].contains(&word);
        (is_an_article(&one) && is_an_article(&next))
            || (pair[0].ends_with('.') && !pair[0].ends_with("..") && pair[1].starts_with(char::is_lowercase))
    };
    assert!(!text.contains(['{', '}']) && !text.contains("  ") && !text.contains(" ,"), "{script:?}: {text}");
    assert!(!text.starts_with(char::is_lowercase) && !words.windows(2).any(is_broken), "{script:?}: {text}");
}

fn begin(game: &mut Game, script: Script) -> Telling {
    let story = script.story(game.content()).clone();
    let dying = story.is_of_dying().then(|| heroes(&game.world)[0]);
    let casts = cast(&game.world, &story, dying);
    let cast = *casts.first().unwrap_or_else(|| panic!("{script:?} cannot be cast"));
    for cast in casts {
        let ours = [cast.hero].into_iter().chain(cast.other).chain(cast.hireling);
        assert!(ours.clone().all(|who| members(&game.world).contains(&who)) && Some(cast.hero) != cast.other);
        assert!(cast.native.is_none_or(|(group, who)| members_at_hand(&game.world, group).contains(&who)));
    }
    if dying.is_some() {
        game.stage_battle(BeginBattle::here(&game.world, &[id("ogre")])).unwrap();
    }
    let telling = Telling { script, cast, dying: dying.map(|_| Death::Slain) };
    perform(&mut game.world, |world, _, journal, agenda| begin_the_story(world, journal, agenda, telling));
    game.run().unwrap();
    telling
}

#[test]
fn every_story_can_be_cast_and_every_choice_taken_either_way() {
    let content = Content::built_in();
    for script in scripts(&content) {
        let (story, mut game) = (script.story(&content), game_for(script.story(&content)));
        let telling = begin(&mut game, script);
        let (page, before) = (game.story_page(telling), game.snapshot());
        assert_reads_well(&page.text, script);
        assert!(page.text.split_whitespace().count() <= 80, "{script:?} is too long");
        for (nth, choice) in story.choices.iter().enumerate() {
            assert_reads_well(&page.choices[nth].label, script);
            for (outcome, passes) in choice.outcomes().zip([true, false]) {
                before.clone().restore(&mut game.world);
                game.checkpoint = None;
                let terms =
                    choice_terms(&game.world, telling, nth).unwrap_or_else(|why| panic!("{script:?} {nth}: {why}"));
                if let Some((test, (_, attribute, _))) = terms.test.zip(choice.test) {
                    game.world.component_mut::<Attributes>(test.who)[attribute] = if passes { 5 } else { -2 };
                    game.world.dice().loaded = [if passes { 12 } else { 1 }].into();
                }
                let events = game.apply(Action::Choose(nth)).unwrap();
                let ended = events.iter().find_map(|event| match &event.fact {
                    Some(Fact::Story(StoryFact::StoryEnded { passed, text, doing, .. })) => {
                        Some((*passed, text, *doing))
                    }
                    _ => None,
                });
                let (passed, text, doing) = ended.unwrap();
                assert_eq!(passed, passes, "{script:?} {nth}");
                assert_reads_well(text, script);
                assert!(text.split_whitespace().count() <= 80);
                assert!(outcome.text.blanks().all(|blank| blank != Blank::Spell || doing.spell.is_some()));
                assert_eq!(
                    heroes(&game.world).contains(&telling.cast.hero),
                    outcome.fate.is_none(),
                    "{script:?} {nth}"
                );
                assert!(outcome.tags.iter().all(|tag| game.world.own::<StoryLog>().tags.contains_key(tag)));
            }
        }
    }
}

#[test]
fn there_are_a_hundred_stories_with_chains_and_one_for_each_calling() {
    let content = Content::built_in();
    let stories = || content.stories.iter().map(|(_, story)| story);
    let asked = BTreeSet::from_iter(stories().flat_map(Story::tags_asked));
    let sets = |story: &Story| Vec::from_iter(story.outcomes().flat_map(|own| own.tags.clone()));
    assert!(content.stories.ids().len() >= 100);
    assert!(stories().filter(|story| story.tags_asked().is_empty() && !sets(story).is_empty()).count() >= 15);
    assert_eq!(stories().flat_map(sets).find(|tag| !asked.contains(tag)), None);
    assert!(content.stories.ids().filter(|id| id.as_ref().starts_with("rune-")).count() >= 10);
    for hero in content.heroes.ids() {
        let is_its_own = |fit: &HeroFit| matches!(fit, HeroFit::Calling(ids) if *ids == [hero]);
        assert!(stories().any(|story| story.cast.hero.iter().any(is_its_own)), "{hero}");
        assert!(content.epilogues.get(hero).is_some());
    }
    let titles = BTreeSet::from_iter(scripts(&content).map(|script| &script.story(&content).title));
    assert_eq!(titles.len(), scripts(&content).count());
}
