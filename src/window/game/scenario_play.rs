//! A scenario in the window: following its script, stepping back, and setting its dice.

use std::collections::VecDeque;

use super::{session::Session, spectator::Pilot};
use crate::{
    rules::{
        analysis::Still,
        game::{Action, Game},
        model::{
            battle::Count,
            common::{DieNo, Event},
        },
        view::View,
    },
    scenario::{RunProgress, ScenarioRun},
    ui::{Flow, ScenarioShow},
};

const MOST_STEPS_BACK: usize = 200;

pub struct ScenarioPlay {
    pub run: ScenarioRun,
    /// Of the caption's moves, while they are being made for the player.
    pub pending: VecDeque<Action>,
    /// Something has been done that the script has yet to hear of.
    pub has_news: bool,
    pub answer_given: bool,
    /// It was opened from a game in play, which goes on afterwards.
    pub interrupts_a_game: bool,
    /// It was opened from the codex, which opens again afterwards.
    pub interrupts_reading: bool,
    /// Since the caption came up, the latest last.
    trail: VecDeque<StoppingPoint>,
    events_of_the_action: usize,
}

/// A moment that can be stepped back to, which may be in the middle of a round.
pub struct StoppingPoint {
    still: Still,
    progress: RunProgress,
    shown: View,
    queue: VecDeque<Event>,
    told: usize,
    beat: (usize, Option<Count>),
    events_of_the_action: usize,
}

impl ScenarioPlay {
    pub fn is_working(&self) -> bool {
        self.has_news || !self.pending.is_empty()
    }

    pub fn note_action(&mut self, before: Option<StoppingPoint>, events: usize) {
        self.remember(before);
        self.has_news = true;
        self.events_of_the_action = events;
    }

    pub fn remember(&mut self, point: Option<StoppingPoint>) {
        self.trail.extend(point);
        self.trail.drain(..self.trail.len().saturating_sub(MOST_STEPS_BACK));
    }
}

impl Session {
    pub fn of_scenario(run: ScenarioRun, game: Game, flow: Flow) -> Self {
        let scenario = ScenarioPlay {
            run,
            pending: VecDeque::new(),
            has_news: false,
            answer_given: false,
            interrupts_a_game: false,
            interrupts_reading: false,
            trail: VecDeque::new(),
            events_of_the_action: 0,
        };
        let mut session = Self::on_show(game, Pilot::Player, flow);
        session.scenario = Some(scenario);
        session
    }

    pub fn scenario_shown(&self) -> Option<ScenarioShow<'_>> {
        let own = self.scenario.as_ref()?;
        Some(ScenarioShow {
            run: &own.run,
            has_a_step_back: !own.trail.is_empty(),
            is_performing: !own.pending.is_empty(),
            fixed_dice: self.game.fixed_dice(self.next_die_shown()),
        })
    }

    /// `None` outside a scenario.
    pub fn stopping_point(&self) -> Option<StoppingPoint> {
        let (own, spectator) = self.scenario.as_ref().zip(self.spectator.as_ref())?;
        Some(StoppingPoint {
            still: self.game.still(),
            progress: own.run.progress,
            shown: self.shown.clone(),
            queue: self.queue.clone(),
            told: self.told,
            beat: (spectator.beat_from, spectator.count),
            events_of_the_action: own.events_of_the_action,
        })
    }

    /// Says whether there was a step to take back.
    pub fn step_back(&mut self) -> bool {
        let Some(own) = &mut self.scenario else { return false };
        let Some(point) = own.trail.pop_back() else { return false };
        own.pending.clear();
        own.run.progress = point.progress;
        own.has_news = !point.queue.is_empty();
        own.events_of_the_action = point.events_of_the_action;
        self.game.go_to(&point.still);
        self.start_afresh();
        self.stale = !point.queue.is_empty();
        self.shown = point.shown;
        self.queue = point.queue;
        self.told = point.told;
        if let Some(spectator) = &mut self.spectator {
            (spectator.beat_from, spectator.count) = point.beat;
            if self.stale {
                spectator.flow = Flow::Held;
            }
        }
        true
    }

    pub fn turn_to_line(&mut self, line: usize) {
        let Some(own) = &mut self.scenario else { return };
        own.run.turn_to(line, &mut self.game);
        own.pending.clear();
        own.trail.clear();
        own.has_news = false;
        self.start_afresh();
    }

    fn next_die_shown(&self) -> DieNo {
        self.queue.front().map_or(self.game.next_die(), |event| event.next_die)
    }

    /// In the middle of a round, what has yet to be shown is worked out again.
    pub fn fix_dice(&mut self, faces: &[u8]) {
        self.game.fix_dice(self.next_die_shown(), faces);
        let Some(own) = self.scenario.as_mut().filter(|_| !self.queue.is_empty()) else { return };
        let done = &self.game.chronicle().actions;
        let is_just_before = |point: &&StoppingPoint| point.still.chronicle.actions.len() + 1 == done.len();
        let Some((before, action)) = own.trail.iter().rfind(is_just_before).zip(done.last().cloned()) else { return };
        let (now, shown) = (self.game.still(), own.events_of_the_action.saturating_sub(self.queue.len()));
        self.game.go_to_keeping_dice(&before.still);
        match self.game.apply(action) {
            Ok(events) => {
                own.events_of_the_action = events.len();
                self.queue = events.into_iter().skip(shown).collect();
                self.moments.clear();
            }
            Err(_) => self.game.go_to(&now),
        }
    }
}
