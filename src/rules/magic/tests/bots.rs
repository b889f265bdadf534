//! The careful bot's magic, over whole quests.

use super::*;
use crate::{
    bot::{Bot, BotKind},
    content::{Content, Sp, Terrain},
    rules::{
        engine::{Alter, Lookup},
        figure::heroes,
        game::{Action, Game, Setup},
        model::{
            campaign::Ending,
            fact::Fact,
            magic::{Caster, MagicFact, RoadCast, Study},
        },
    },
};

#[test]
fn the_careful_bot_designs_learns_and_casts_and_its_sage_learns_by_watching() {
    let (mut designed, mut cast_a_design, mut watched) = (false, false, false);
    for seed in 1..=12 {
        let mut game = Game::new(Content::built_in(), Setup::new(seed)).unwrap();
        let (mut bot, mage) = (Bot::new(BotKind::Careful, seed), heroes(&game.world)[2]);
        let (taught, mut designs) = (game.world.component::<Caster>(mage).training.spells.clone(), Vec::new());
        while let Some(action) = bot.choose(&game) {
            let studying = matches!(action, Action::Study(Study(who, _)) if who == mage);
            for event in game.apply(action).unwrap() {
                match event.fact {
                    Some(Fact::Magic(MagicFact::SpellLearned { spell, .. }))
                        if studying && !taught.contains(&spell) =>
                    {
                        designs.push(format!("Emiel begins {},", spell.name(game.content())))
                    }
                    Some(Fact::Magic(MagicFact::SpellLearned { .. } | MagicFact::LoreLearned { .. })) => {
                        watched |= event.text.contains("Oriel sees how it is done")
                    }
                    _ => cast_a_design |= designs.iter().any(|words| event.text.starts_with(words)),
                }
            }
        }
        designed |= !designs.is_empty();
        if cast_a_design && watched {
            break;
        }
    }
    assert_eq!((designed, cast_a_design, watched), (true, true, true));
}

#[test]
fn the_careful_bot_buys_runes_to_win_a_runesmith_quest() {
    let content = Content::built_in();
    let wins = |seed| {
        let setup = Setup { points: Some(content.quests[id("runesmith")].points.clone()), ..Setup::new(seed) };
        let (mut game, mut bot) = (Game::new(content.clone(), setup).unwrap(), Bot::new(BotKind::Careful, seed));
        let mut bought = false;
        while let Some(action) = bot.choose(&game) {
            bought |= game.apply(action).unwrap().iter().any(|event| event.text.starts_with("Bought from the Guild"));
        }
        bought && game.view().ending() == Some(Ending::Won)
    };
    assert!((1..=12).any(wins));
}

#[test]
fn the_careful_bot_heals_a_critical_wound() {
    let scene = Scene::of(Terrain::Valley, &["fighter", "pilgrim"]).wounded(&[5]);
    let heal = RoadCast(heroes(&scene.game.world)[1], plain("heal", scene.hero()));
    assert_eq!(Bot::new(BotKind::Careful, 1).choose(&scene.game), Some(Action::Cast(heal)));
}

#[test]
fn sp_add_to_a_heros_might_only_with_a_spell_to_spend_them_on() {
    let mut scene = Scene::of(Terrain::Valley, &["sage"]);
    let (sage, fresh) = (scene.hero(), scene.game.peril_of(&[id("ogre")]));
    scene.world().component_mut::<Caster>(sage).sp = Sp(0);
    assert_eq!(scene.game.peril_of(&[id("ogre")]), fresh);
    teach(scene.world(), sage, "dust-devil");
    assert!(scene.game.peril_of(&[id("ogre")]) < fresh);
}
