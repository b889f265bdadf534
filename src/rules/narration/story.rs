//! The words of stories and delves.

use super::{Narrator, say};
use crate::{
    content::HistoryKind,
    rules::{
        engine::Lookup,
        model::{
            common::{Tone, Uid, Words},
            realm::Location,
            story::{Script, StoryFact},
        },
        story::full_name,
    },
};

pub(super) fn words(names: &Narrator, fact: &StoryFact) -> Option<Words> {
    let place = |site: &Uid| names.place(&names.world.component::<Location>(*site).place);
    Some(match fact {
        StoryFact::StoryBegan { telling, text } => {
            let title = &telling.script.story(names.content).title;
            say!(Colour, "{title}{} {text}", if title.ends_with(['?', '!', '.']) { "" } else { "." })
        }
        StoryFact::ChoiceMade { label, .. } => say!(Plain, "The choice: {label}."),
        StoryFact::StoryEnded { text, doing, .. } => {
            Words { memorable: !matches!(doing.telling.script, Script::Room(_)), ..Words::new(Tone::Colour, text) }
        }
        StoryFact::HistoryEarned { who, id, with } => {
            let (name, entry) = (names.name(who), &names.content.histories[*id]);
            match with {
                Some(other) if other < who => return None,
                Some(other) => say!(
                    Plain,
                    "Between {name} and {} there is now a {}: {}.",
                    names.name(other),
                    entry.kind,
                    entry.name
                ),
                None if entry.kind == HistoryKind::Byname => {
                    say!(Good, "From now on it is {}.", full_name(names.content, name, Some(*id)))
                }
                None => say!(Plain, "{name} has a {}: {}.", entry.kind, entry.name),
            }
            .memorable()
        }
        StoryFact::HistoryShed { who, id, .. } => {
            say!(Plain, "For {}, that is the end of “{}”.", names.name(who), names.content.histories[*id].name)
        }
        StoryFact::DelveEntered { site, .. } => say!(Plain, "The party goes into {}.", place(site)),
        StoryFact::DelveLeft { site } => say!(Plain, "The party comes back out of {}.", place(site)),
        StoryFact::GuardianWoken { .. } => say!(Bad, "A coin rolls, and goes on rolling. An eye opens."),
        StoryFact::PrizesStolen { site, thief } => {
            say!(Good, "{} robs {} under its guardian's nose.", names.name(thief), place(site)).memorable()
        }
        StoryFact::TagsSet { .. }
        | StoryFact::RivalSwayed { .. }
        | StoryFact::RearHeld { .. }
        | StoryFact::DeathCheated { .. }
        | StoryFact::TreasureUnearthed { .. }
        | StoryFact::ChamberEntered { .. }
        | StoryFact::GuardianSpied { .. }
        | StoryFact::PointReached { .. } => return None,
    })
}
