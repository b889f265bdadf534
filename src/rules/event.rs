//! Events: what happened, in words, with its dice, and as a fact for animation and statistics.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Log>();
}

/// One thing that happened. Those that have words make up the journal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub(crate) day: Day,
    pub(crate) tone: Tone,
    pub(crate) text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) roll: Option<Roll>,
    /// Belongs in the story that the ending tells.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) memorable: bool,
    #[serde(skip)]
    pub(crate) fact: Option<Fact>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    Heading,
    /// Bookkeeping that is open to see, but seldom needed.
    Detail,
    /// Tells nothing that a rule depends on.
    Colour,
    Plain,
    Good,
    Bad,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Fact {
    Dawn(WeatherId),
    Dusk,
    Walked(Hex, Leagues),
    /// Worth interrupting a journey for.
    Alarm,
    Rolled {
        watch: Watch,
        likelihood: Likelihood,
        met: bool,
    },
    Met(Vec<CreatureId>),
    /// An encounter needs a decision.
    Stopped,
    Found(ItemId),
    /// A parley has moved to a column, or its die has landed.
    Parleyed(Talk),
    Hired,
    Escorted,
    /// A hero has a new ability.
    Gifted(AbilityId),
    BattleBegan(Vec<CreatureId>),
    Round(Round),
    Count(Count),
    Struck {
        by: Uid,
        at: Uid,
        shot: bool,
        hit: bool,
    },
    Wounded(Uid, Wounds),
    Healed(Uid, Wounds),
    Shifted(Uid, ArenaIx),
    Fell(Uid),
    Left(Uid),
    Afflicted(Uid, ConditionId),
    /// One of its triggers has fired.
    ConditionActed(ConditionId),
    Used {
        by: Uid,
        ability: AbilityId,
        at: Target,
    },
    Cast {
        by: Uid,
        at: Uid,
        spell: SpellId,
        essence: RuneId,
    },
    Learned(Lore),
    BattleEnded(Outcome, Round),
}

impl Event {
    /// What happened, in words. Empty for an event that only moves a figure.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { day: Day::FIRST, tone, text: text.into(), roll: None, memorable: false, fact: None }
    }

    pub(crate) fn rolled(self, roll: Roll) -> Self {
        Self { roll: Some(roll), ..self }
    }

    pub(crate) fn memorable(self) -> Self {
        Self { memorable: true, ..self }
    }

    pub(crate) fn about(self, fact: Fact) -> Self {
        Self { fact: Some(fact), ..self }
    }
}

impl From<Fact> for Event {
    fn from(fact: Fact) -> Self {
        Self::new(Tone::Detail, "").about(fact)
    }
}

/// The events of the action that is being applied.
#[derive(Resource, Default)]
pub struct Log {
    events: Vec<Event>,
    stamped: usize,
}

impl Log {
    pub fn tell(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    pub fn stamp(&mut self, today: Day) {
        self.events[self.stamped..].iter_mut().for_each(|event| event.day = today);
        self.stamped = self.events.len();
    }

    pub fn take(&mut self) -> Vec<Event> {
        std::mem::take(self).events
    }
}

pub trait Telling {
    fn tell(&mut self, event: impl Into<Event>);
}

impl Telling for World {
    fn tell(&mut self, event: impl Into<Event>) {
        self.resource_mut::<Log>().tell(event);
    }
}

/// An event with a tone and formatted words.
macro_rules! say {
    ($tone:ident, $($words:tt)*) => { $crate::rules::Event::new($crate::rules::Tone::$tone, format!($($words)*)) };
}
pub(crate) use say;

/// "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
