//! A story as it is put to the player, and the tale of a game.

use crate::rules::game::Game;
use crate::{
    content::{ConditionId, Effect, StoryChoice, StoryKey, StoryOutcome, the},
    rules::{
        engine::Lookup,
        model::story::{Delves, Staging, Telling},
        party::{calling_of, possessions},
        story::{
            ChoiceTerms, Retelling, choice_terms, cost_words, delve_here, doer_of, fill, key_words, retell, staging_of,
            stakes_of,
        },
    },
};

pub struct StoryPage {
    pub title: String,
    pub text: String,
    pub staging: Staging,
    pub choices: Vec<ChoiceCard>,
}

pub struct ChoiceCard {
    pub label: String,
    /// Who opens it, and with what.
    pub opened_by: Option<String>,
    pub costs: Vec<String>,
    /// Who is tested, and at what.
    pub tested: Option<String>,
    /// For a success, and then for any failure.
    pub outcomes: Vec<OutcomeCard>,
}

pub struct OutcomeCard {
    /// Each is marked if it is welcome.
    pub stakes: Vec<(String, bool)>,
    pub is_remembered: bool,
    /// Those that it would put on the party.
    pub conditions: Vec<ConditionId>,
}

impl Game {
    pub(crate) fn story_page(&self, telling: Telling) -> StoryPage {
        let (world, story) = (&self.world, telling.script.story(self.content()));
        StoryPage {
            title: story.title.clone(),
            text: fill(world, &story.text, telling.cast, None),
            staging: staging_of(world, telling),
            choices: story
                .choices
                .iter()
                .enumerate()
                .map(|(nth, choice)| self.choice_card(telling, nth, choice))
                .collect(),
        }
    }

    fn choice_card(&self, telling: Telling, nth: usize, choice: &StoryChoice) -> ChoiceCard {
        let (world, content, cast) = (&self.world, self.content(), telling.cast);
        let doer = doer_of(world, telling, choice).ok();
        let spell = doer.and_then(|(_, spell)| spell);
        let opened_by = choice.key.as_ref().zip(doer).map(|(key, (who, _))| match (spell, key) {
            (Some((spell, _)), _) => format!("{} casts {}", world.name(who), spell.name(content)),
            (None, StoryKey::Calling(_)) => {
                format!("{} {}", world.name(who), calling_of(world, who).map(|own| the(&own.title)).unwrap_or_default())
            }
            (None, StoryKey::Item(ids)) => {
                let held = possessions(world).find(|own| ids.contains(&own.id));
                format!("With {}", held.map(|own| the(&content.items[own.id].name)).unwrap_or_default())
            }
            (None, _) => format!("{}, as {}", world.name(who), key_words(content, key)),
        });
        let tester =
            choice_terms(world, telling, nth).ok().and_then(|terms| terms.test).map(|test| world.name(test.who));
        let outcome = |outcome: &StoryOutcome| OutcomeCard {
            stakes: stakes_of(world, cast, doer.map(|(who, _)| who), outcome),
            is_remembered: !outcome.tags.is_empty(),
            conditions: outcome
                .all_effects()
                .filter_map(|own| if let Effect::Inflict(id, _) = own { Some(*id) } else { None })
                .collect(),
        };
        ChoiceCard {
            label: fill(world, &choice.label, cast, None),
            opened_by,
            costs: choice
                .costs
                .iter()
                .map(|cost| cost_words(content, cast, *cost))
                .chain(spell.map(|(_, sp)| sp.to_string()))
                .collect(),
            tested: tester.zip(choice.test).map(|(name, (_, attribute, _))| format!("{name}'s {attribute}")),
            outcomes: choice.outcomes().map(outcome).collect(),
        }
    }

    pub(crate) fn choice_terms(&self, telling: Telling, nth: usize) -> Option<ChoiceTerms> {
        choice_terms(&self.world, telling, nth).ok()
    }

    /// Whether the place here can be entered at all, and if it has been before.
    pub(crate) fn delve_here(&self) -> Option<bool> {
        delve_here(&self.world).map(|(site, _)| self.world.resource::<Delves>().plans.contains_key(&site))
    }

    pub(crate) fn retelling(&self) -> Retelling {
        let setup = &self.chronicle.setup;
        let founders = Vec::from_iter(setup.party.iter().zip(&setup.builds).map(|(id, build)| (*id, &*build.name)));
        retell(&self.world, &founders, setup.seed)
    }
}
