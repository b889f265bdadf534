//! Running a game that is on show: who makes its choices, and where it holds.

use super::session::Session;
use crate::{
    bot::{self, Decision},
    rules::{
        game::{Action, Game},
        model::{
            battle::{BattleFact, Count},
            common::Event,
            fact::Fact,
        },
    },
    ui::{Caption, CodexTopic, Flow, ScenarioShow, Show},
};

/// Seconds to read a new caption in, at normal speed.
pub const READING: f32 = 2.6;
/// Seconds before a choice whose reason is the same as the last one's.
const GLANCE: f32 = 0.5;

pub enum Pilot {
    /// Who plays a scenario.
    Player,
    Bot,
    Replay(Vec<Action>),
}

pub struct Spectator {
    pilot: Pilot,
    pub flow: Flow,
    caption: Caption,
    /// What the caption has announced.
    pub intent: Option<Action>,
    /// Where in the journal the latest step began.
    pub beat_from: usize,
    /// The latest count that was played.
    pub count: Option<Count>,
    /// The pilot has nothing more to do.
    finished: bool,
}

impl Spectator {
    pub fn new(pilot: Pilot, flow: Flow) -> Self {
        let caption = Caption { doing: String::new(), why: None, topic: CodexTopic::Basics };
        Self { pilot, flow, caption, intent: None, beat_from: usize::MAX, count: None, finished: false }
    }

    pub fn is_piloted(&self) -> bool {
        !matches!(self.pilot, Pilot::Player)
    }

    /// Whether it will do something with no input.
    pub fn is_working(&self) -> bool {
        self.is_piloted() && !self.finished && (self.flow != Flow::Held || self.intent.is_none())
    }

    pub fn as_show<'a>(&'a self, journal: &'a [Event], scenario: Option<ScenarioShow<'a>>) -> Show<'a> {
        Show {
            scenario,
            flow: self.flow,
            count: self.count,
            caption: self.is_piloted().then_some(&self.caption),
            beat: journal.get(self.beat_from..).unwrap_or_default(),
        }
    }

    pub fn set_flow(&mut self, flow: Flow, told: usize) {
        self.flow = flow;
        self.beat_from = told;
    }

    /// Whether `event` is to wait. A step ends before the next count, once it has shown something.
    pub fn holds_back(&mut self, event: &Event, told: usize) -> bool {
        if self.flow == Flow::Stepping
            && told > self.beat_from
            && matches!(event.fact, Some(Fact::Battle(BattleFact::CountReached { .. })))
        {
            self.flow = Flow::Held;
        }
        if let (Some(Fact::Battle(BattleFact::CountReached { count })), false) = (&event.fact, self.flow == Flow::Held)
        {
            self.count = Some(*count);
        }
        self.flow == Flow::Held
    }

    pub fn end_step(&mut self) {
        if self.flow == Flow::Stepping {
            self.flow = Flow::Held;
        }
    }

    pub fn forget_the_last_step(&mut self) {
        self.intent = None;
        self.beat_from = usize::MAX;
        self.count = None;
    }

    pub fn choose(&self, game: &Game) -> Option<(Action, Option<bot::Reason>)> {
        match &self.pilot {
            Pilot::Player => None,
            Pilot::Bot => bot::decide(game).map(|Decision { action, reason }| (action, Some(reason))),
            Pilot::Replay(actions) => {
                let next = actions.get(game.chronicle().actions.len());
                next.filter(|action| game.check(action).is_ok()).map(|action| (action.clone(), None))
            }
        }
    }
}

impl Session {
    /// The pilot's action, once its caption has been up long enough. All events must have been played.
    pub fn next_of_pilot(&mut self) -> Option<Action> {
        let spectator = self.spectator.as_mut().filter(|spectator| spectator.is_piloted() && !spectator.finished)?;
        if spectator.intent.is_some() {
            return spectator.intent.take_if(|_| {
                spectator.flow == Flow::Stepping || (spectator.flow == Flow::Running && self.pause <= 0.0)
            });
        }
        let Some((action, why)) = spectator.choose(&self.game) else {
            spectator.finished = true;
            spectator.caption =
                Caption { doing: "There is no more to watch.".into(), why: None, topic: CodexTopic::Goals };
            return None;
        };
        let caption = Caption::of(&self.game, &self.shown, &action, why);
        self.pause = if caption == spectator.caption {
            0.0
        } else if caption.why == spectator.caption.why && (caption.topic == spectator.caption.topic || why.is_none()) {
            GLANCE
        } else {
            READING
        };
        spectator.caption = caption;
        spectator.intent = Some(action);
        None
    }
}
