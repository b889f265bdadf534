//! What came of a story, as it is shown once the choice has been made.

use crate::{
    content::{Content, Effect},
    rules::model::{
        common::{Event, Tone},
        fact::Fact,
        realm::RealmFact,
        social::SocialFact,
        story::{Script, Staging, StoryFact},
    },
};

#[derive(Debug, Clone, PartialEq)]
pub struct StoryTold {
    pub script: Script,
    pub title: String,
    pub text: String,
    /// `None` for a choice with no test.
    pub passed: Option<bool>,
    /// Each is marked if it is welcome.
    pub results: Vec<(String, bool)>,
    pub staging: Staging,
}

impl StoryTold {
    pub fn in_events(events: &[Event], content: &Content) -> Option<Self> {
        let at =
            events.iter().position(|event| matches!(event.fact, Some(Fact::Story(StoryFact::StoryEnded { .. }))))?;
        let Some(Fact::Story(StoryFact::StoryEnded { doing, passed, text, stakes, staging })) = &events[at].fact else {
            return None;
        };
        let story = doing.telling.script.story(content);
        let choice = story.choices.get(doing.choice)?;
        // What a die or a teller made of it is known only from what followed.
        let is_a_gamble =
            choice.outcome(*passed).all_effects().any(|own| matches!(own, Effect::OneOf(_) | Effect::Unless(..)));
        let is_its_own = |event: &&Event| {
            !matches!(event.fact, Some(Fact::Encounter(_) | Fact::Battle(_) | Fact::Realm(RealmFact::DayBegan { .. })))
        };
        let followed = events[at + 1..].iter().take_while(is_its_own).filter(|event| {
            matches!(event.fact, Some(Fact::Social(SocialFact::RumourHeard { .. })))
                || (is_a_gamble && !event.text.is_empty())
        });
        let stakes = stakes.iter().filter(|_| !is_a_gamble).cloned();
        Some(Self {
            script: doing.telling.script,
            title: story.title.clone(),
            text: text.clone(),
            passed: choice.test.map(|_| *passed),
            results: stakes.chain(followed.map(|event| (event.text.clone(), event.tone != Tone::Bad))).collect(),
            staging: (**staging).clone(),
        })
    }
}
