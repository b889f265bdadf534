//! A game in the window: the view that is shown, the events still to be played over it, and any journey under way.

use std::collections::VecDeque;

use hexx::Hex;

use super::spectator::{Pilot, Spectator};
use crate::{
    content::CreatureId,
    rules::{
        game::{Action, Game},
        model::{
            battle::BattleFact,
            common::{Event, Refusal, Tone},
            fact::Fact,
            realm::RealmFact,
            travel::TravelFact,
        },
        view::{Situation, View},
    },
    ui::{Flow, Play},
};

pub struct Session {
    pub game: Game,
    /// Lags behind the game until the events have been played.
    pub shown: View,
    pub queue: VecDeque<Event>,
    /// How many entries of the journal have been shown.
    pub told: usize,
    /// The latest event with words, and the seconds since it was played.
    pub playing: Option<(Event, f32)>,
    /// Seconds until the next event.
    pub pause: f32,
    /// `shown` has yet to catch up.
    pub stale: bool,
    pub errand: Option<Errand>,
    pub destination: Option<Hex>,
    /// Those who stand before the party on the map.
    pub met: Vec<CreatureId>,
    /// The camera has not yet been sent to the party.
    pub fresh: bool,
    /// The queue is the result of an action that may not be on the disk yet.
    pub awaits_the_disk: bool,
    /// Only for a game that is on show, which is never saved.
    pub spectator: Option<Spectator>,
}

/// Something that takes several actions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Travel(Hex),
    WaitOut,
}

impl Session {
    pub fn new(game: Game) -> Self {
        Self {
            shown: game.view(),
            told: game.chronicle().journal.len(),
            game,
            queue: VecDeque::new(),
            playing: None,
            pause: 0.0,
            stale: false,
            errand: None,
            destination: None,
            met: Vec::new(),
            fresh: true,
            awaits_the_disk: false,
            spectator: None,
        }
    }

    pub fn on_show(game: Game, pilot: Pilot, flow: Flow) -> Self {
        Self { spectator: Some(Spectator::new(pilot, flow)), ..Self::new(game) }
    }

    pub fn is_piloted(&self) -> bool {
        self.spectator.as_ref().is_some_and(Spectator::is_piloted)
    }

    pub fn has_one_life(&self) -> bool {
        self.game.chronicle().setup.one_life.is_some()
    }

    pub fn is_held(&self) -> bool {
        self.spectator.as_ref().is_some_and(|spectator| spectator.flow == Flow::Held)
    }

    /// Whether anything will happen with no input.
    pub fn is_working(&self) -> bool {
        (self.is_busy() && !self.is_held()) || self.spectator.as_ref().is_some_and(Spectator::is_working)
    }

    pub fn set_flow(&mut self, flow: Flow) {
        if let Some(spectator) = &mut self.spectator {
            spectator.set_flow(flow, self.told);
        }
    }

    /// Plays events for so many seconds. `each` is given every one, with the view before it, and says how long it takes.
    pub fn play_for(&mut self, seconds: f32, mut each: impl FnMut(&Event, &View) -> f32) {
        self.pause -= seconds;
        if let Some((_, age)) = &mut self.playing {
            *age += seconds;
        }
        while self.pause <= 0.0 {
            let is_due = |event: &mut Event| {
                !self.spectator.as_mut().is_some_and(|spectator| spectator.holds_back(event, self.told))
            };
            let Some(event) = self.queue.pop_front_if(is_due) else { break };
            self.pause = self.pause.max(-seconds) + each(&event, &self.shown);
            self.show(event);
        }
        if self.stale && self.pause <= 0.0 && self.queue.is_empty() {
            self.catch_up();
        }
    }

    fn show(&mut self, event: Event) {
        self.shown.absorb(&event);
        match &event.fact {
            Some(fact) if !fact.creatures_met().is_empty() => self.met = fact.creatures_met().to_vec(),
            Some(
                Fact::Travel(TravelFact::Walked { .. })
                | Fact::Realm(RealmFact::DayBegan { .. })
                | Fact::Travel(TravelFact::NightFell)
                | Fact::Battle(BattleFact::BattleEnded { .. }),
            ) => self.met.clear(),
            _ => {}
        }
        if !event.text.is_empty() {
            self.told += 1;
            if !matches!(event.tone, Tone::Detail | Tone::Colour) {
                self.playing = Some((event, 0.0));
            }
        }
    }

    /// An errand waits while the player is being asked something.
    pub fn is_busy(&self) -> bool {
        self.stale || (self.errand.is_some() && matches!(self.shown.situation, Situation::Travel))
    }

    pub fn as_play(&self) -> Play<'_> {
        let journal = &self.game.chronicle().journal[..self.told];
        Play {
            show: self.spectator.as_ref().map(|spectator| spectator.as_show(journal)),
            game: &self.game,
            view: &self.shown,
            journal,
            busy: self.is_busy(),
            playing: self.playing.as_ref().map(|(event, age)| (event, *age)),
            destination: self.destination,
        }
    }

    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let events = self.game.apply(action)?;
        if events.iter().flat_map(|event| &event.fact).any(Fact::interrupts_travel) {
            self.errand = None;
        }
        self.queue.extend(events);
        self.stale = true;
        if self.is_held() {
            self.set_flow(Flow::Stepping);
        }
        Ok(())
    }

    /// Shows the game as it now stands.
    pub fn catch_up(&mut self) {
        self.queue.clear();
        if let Some(spectator) = &mut self.spectator {
            spectator.end_step();
        }
        self.shown = self.game.view();
        self.told = self.game.chronicle().journal.len();
        self.stale = false;
        self.pause = 0.0;
        self.playing = None;
    }

    /// The next action of the errand, which ends when there is none. The route is planned afresh as land is seen.
    pub fn next_of_errand(&mut self) -> Result<Option<Action>, Refusal> {
        let next = match self.errand.take() {
            Some(errand @ Errand::Travel(to)) => {
                let step =
                    self.game.first_step(|hex| hex == to).inspect_err(|_| self.destination = None)?.map(Action::Step);
                self.destination = step.as_ref().map(|_| to);
                step.map(|step| (errand, if self.game.check(&step).is_ok() { step } else { Action::Camp }))
            }
            Some(Errand::WaitOut) => self.shown.leagues.is_none().then_some((Errand::WaitOut, Action::Camp)),
            None => None,
        };
        self.errand = next.as_ref().map(|(errand, _)| *errand);
        Ok(next.map(|(_, action)| action))
    }
}
