//! The scenario that a page's "Try it" opens.

use crate::{
    content::{Content, Formula, Training},
    rules::{
        game::default_party,
        model::{common::Uid, magic::Casting},
    },
    scenario::{Scenario, ScriptMove, Shelved},
    ui::state::{CodexTopic, Flow, Page, ScenarioRequest},
};

const SEED: u64 = 1;

pub fn trial(content: &Content, page: Page) -> Option<ScenarioRequest> {
    let of_topic = |topic: CodexTopic| Shelved::find(topic.article().try_it).map(ScenarioRequest::OffTheShelf);
    let scenario = match page {
        Page::Topic(topic) => return of_topic(topic),
        Page::Attitude(_) => return of_topic(CodexTopic::Parley),
        Page::Season(_) | Page::Weather(_) => return of_topic(CodexTopic::Weather),
        Page::Table(_) => return of_topic(CodexTopic::Encounters),
        Page::Arena(_) | Page::Feature(_) => return of_topic(CodexTopic::Arenas),
        Page::Creature(id) => Scenario::fight_with(content, id, SEED),
        Page::Place(id) => Scenario::fight_in(content, id, SEED)?,
        Page::Group(id) => Scenario::parley_with(content, &default_party(content), id, ScriptMove::Parley(id), SEED),
        Page::Spell(id) if !content.spells[id].battle.is_empty() => {
            let spell = Formula::from(id);
            let (training, foe) =
                (Training::even(content, spell.skill_needed(content), 1), content.creatures.find("ogre").ok()?);
            Scenario::trial_of(content, &training, &Casting::plain(spell, Uid(0)), foe, SEED).ok()?
        }
        _ => return None,
    };
    Some(ScenarioRequest::Open(scenario.into(), Flow::Running))
}
