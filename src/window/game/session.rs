//! A game in the window: the view that is shown, the events still to be played over it, and any journey under way.

use std::collections::VecDeque;

use hexx::Hex;

use super::{
    scenario_play::ScenarioPlay,
    spectator::{Pilot, Spectator},
};
use crate::{
    content::CreatureId,
    rules::{
        game::{Action, Earlier, Game},
        model::{
            battle::BattleFact,
            common::{Event, Refusal, Tone},
            fact::Fact,
            realm::RealmFact,
            step::Prompt,
            travel::TravelFact,
        },
        view::View,
    },
    ui::{Errand, Flow, Moment, Play},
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
    /// The one that a story has broken into.
    pub interrupted: Option<Errand>,
    /// One skip goes for the rest of the errand.
    pub hurries: bool,
    pub destination: Option<Hex>,
    /// Those who stand before the party on the map.
    pub met: Vec<CreatureId>,
    /// The camera has not yet been sent to the party.
    pub fresh: bool,
    /// The queue is the result of an action that may not be on the disk yet.
    pub awaits_the_disk: bool,
    /// Only for a game that is on show, which is never saved.
    pub spectator: Option<Spectator>,
    pub scenario: Option<ScenarioPlay>,
    /// Those of the events that are still being played.
    pub moments: Vec<Moment>,
    /// The choices that can be taken back, the latest last.
    ways_back: Vec<Earlier>,
    /// The dice of the next event have been thrown.
    thrown: bool,
}

/// A stage in the playing of an event. Its dice fall first, so that the result never shows before them.
#[derive(Clone, Copy, PartialEq)]
pub enum Beat {
    Throw,
    Result,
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
            interrupted: None,
            hurries: false,
            destination: None,
            met: Vec::new(),
            fresh: true,
            awaits_the_disk: false,
            spectator: None,
            scenario: None,
            moments: Vec::new(),
            ways_back: Vec::new(),
            thrown: false,
        }
    }

    pub fn on_show(game: Game, pilot: Pilot, flow: Flow) -> Self {
        Self { spectator: Some(Spectator::new(pilot, flow)), ..Self::new(game) }
    }

    pub fn is_piloted(&self) -> bool {
        self.spectator.as_ref().is_some_and(Spectator::is_piloted)
    }

    /// Whether finds, stories and the like get their pages and banners.
    pub fn has_moments(&self) -> bool {
        self.spectator.is_none() || self.scenario.as_ref().is_some_and(|own| !own.run.scenario.is_a_fight())
    }

    pub fn has_one_life(&self) -> bool {
        self.game.chronicle().setup.one_life.is_some()
    }

    pub fn is_held(&self) -> bool {
        self.spectator.as_ref().is_some_and(|spectator| spectator.flow == Flow::Held)
    }

    /// Whether anything will happen with no input.
    pub fn is_working(&self) -> bool {
        (self.is_busy() && !self.is_held())
            || self.spectator.as_ref().is_some_and(Spectator::is_working)
            || (!self.stale && self.scenario.as_ref().is_some_and(ScenarioPlay::is_working))
    }

    pub fn set_flow(&mut self, flow: Flow) {
        if let Some(spectator) = &mut self.spectator {
            spectator.set_flow(flow, self.told);
        }
    }

    /// Plays events for so many seconds. `each` is given every one, with the view before it, and says how long it takes.
    pub fn play_for(&mut self, seconds: f32, mut each: impl FnMut(Beat, &Event, &View) -> f32) {
        self.pause -= seconds;
        if let Some((_, age)) = &mut self.playing {
            *age += seconds;
        }
        while self.pause <= 0.0 {
            let Some(event) = self.queue.front() else { break };
            if !self.thrown && self.spectator.as_mut().is_some_and(|spectator| spectator.holds_back(event, self.told)) {
                break;
            }
            let beat =
                if !self.thrown && event.roll.is_some() && is_in_the_tray(event) { Beat::Throw } else { Beat::Result };
            self.pause = self.pause.max(-seconds) + each(beat, event, &self.shown);
            if !self.thrown && is_in_the_tray(event) {
                self.playing = Some((event.clone(), 0.0));
            }
            self.thrown = beat == Beat::Throw;
            if let Some(event) = self.queue.pop_front_if(|_| beat == Beat::Result) {
                self.show(&event);
            }
        }
        if self.stale && self.pause <= 0.0 && self.queue.is_empty() {
            self.catch_up();
        }
    }

    fn show(&mut self, event: &Event) {
        self.shown.absorb(event);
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
        self.told += usize::from(!event.text.is_empty());
    }

    pub fn is_busy(&self) -> bool {
        self.stale || self.errand.is_some_and(|errand| errand.is_due(&self.shown))
    }

    pub fn as_play(&self) -> Play<'_> {
        let journal = &self.game.chronicle().journal[..self.told];
        Play {
            show: self.spectator.as_ref().map(|spectator| spectator.as_show(journal, self.scenario_shown())),
            game: &self.game,
            view: &self.shown,
            journal,
            busy: self.is_busy(),
            playing: self.playing.as_ref().map(|(event, age)| (event, *age)),
            destination: self.destination,
            can_take_back: !self.ways_back.is_empty(),
            can_resume: self.interrupted.is_some() && self.shown.battle.is_none(),
        }
    }

    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let is_a_choice = matches!(action, Action::Choose(_));
        let before = self.stopping_point().filter(|_| !matches!(action, Action::Command(_)));
        let (events, way_back) = self.game.apply_revocably(action)?;
        if let Some(own) = &mut self.scenario {
            own.note_action(before, events.len());
        }
        // A scenario has its own way back.
        match way_back.filter(|_| self.scenario.is_none()) {
            Some(earlier) => self.ways_back.push(earlier),
            None => self.ways_back.clear(),
        }
        let is_ended =
            |errand: &mut Errand| events.iter().flat_map(|event| &event.fact).any(|fact| errand.is_ended_by(fact));
        self.errand.take_if(is_ended);
        self.interrupted.take_if(|errand| !is_a_choice || is_ended(errand));
        if matches!(self.game.prompt(), Some(Prompt::Story(_))) && self.errand.is_some() {
            self.interrupted = self.errand.take();
        }
        if self.has_moments() {
            self.moments.extend(Moment::all_in(&events, &self.shown, &self.game));
        }
        self.queue.extend(events);
        self.stale = true;
        if self.is_held() {
            self.set_flow(Flow::Stepping);
        }
        Ok(())
    }

    /// Says whether there was a choice to take back.
    pub fn take_back(&mut self) -> bool {
        let Some(earlier) = self.ways_back.pop() else { return false };
        self.game.take_back(earlier);
        self.catch_up();
        true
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
        self.thrown = false;
        self.pause = 0.0;
        self.playing = None;
    }

    /// Shows the game as it stands after being put at another moment.
    pub fn start_afresh(&mut self) {
        let hex = self.shown.party.hex;
        self.catch_up();
        self.fresh |= self.shown.party.hex != hex;
        self.errand = None;
        self.interrupted = None;
        self.destination = None;
        self.met.clear();
        self.moments.clear();
        if let Some(spectator) = &mut self.spectator {
            spectator.forget_the_last_step();
        }
    }

    /// The next action of the errand, which ends when there is none.
    pub fn next_of_errand(&mut self) -> Result<Option<Action>, Refusal> {
        let Some(errand) = self.errand.take() else { return Ok(None) };
        let next = errand.next(&self.game, &self.shown);
        self.errand = matches!(next, Ok(Some(_))).then_some(errand);
        self.hurries &= self.errand.is_some();
        if let Errand::Travel(to) = errand {
            self.destination = self.errand.map(|_| to);
            let is_guarded = self.shown.place_at(to).and_then(|place| place.site?.guardian).is_some();
            self.moments.extend((is_guarded && self.shown.party.hex == to).then_some(Moment::GuardianWakes));
        }
        next
    }
}

fn is_in_the_tray(event: &Event) -> bool {
    !event.text.is_empty() && !matches!(event.tone, Tone::Detail | Tone::Colour)
}
