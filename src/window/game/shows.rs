//! Beginning and ending the games that are on show.

use std::sync::Arc;

use super::{
    GameControl,
    session::Session,
    spectator::{Pilot, READING},
};
use crate::{
    bot::Highlight,
    content::{Content, Document, FileError},
    rules::{
        game::{Action, Game, Setup},
        model::step::Prompt,
    },
    storage::{Header, Replay, ReplayJournal, first_morning, home::Home},
    ui::{Dialog, Flow},
};

/// A replay file is watched under the rules that it was recorded with, and read under any others.
pub enum Recording {
    Watchable(Box<Replay>, Arc<Content>),
    Readable(ReplayJournal),
}

impl Recording {
    pub fn open(file: &Document, present: &Arc<Content>, home: Option<&Home>) -> Result<Self, FileError> {
        let (story, header) = (ReplayJournal::open(file)?, Header::read(file)?);
        let content = home.map_or(present.clone(), |home| home.content_for(&header, present));
        Ok(if story.can_be_rerun(&content) { Self::Watchable(file.parse()?, content) } else { Self::Readable(story) })
    }
}

impl GameControl<'_> {
    fn put_on_show(&mut self, game: Game, pilot: Pilot, flow: Flow) {
        self.replace_session(Session::on_show(game, pilot, flow));
    }

    pub fn watch_the_bot(&mut self, setup: Setup) {
        match Game::new(self.content.clone(), setup) {
            Ok(game) => self.put_on_show(game, Pilot::Bot, Flow::Running),
            Err(refusal) => self.ui_state.report_fault(refusal),
        }
    }

    pub fn watch(&mut self, recording: Recording) {
        match recording {
            Recording::Watchable(replay, content) => match first_morning(&replay.chronicle, &content) {
                Ok(game) => self.put_on_show(game, Pilot::Replay(replay.chronicle.actions), Flow::Running),
                Err(divergence) => {
                    self.ui_state.report_fault(format!("This replay cannot be watched, as {divergence}."))
                }
            },
            Recording::Readable(story) => {
                self.ui_state.story = story.told();
                self.ui_state.dialogs.switch_to(Dialog::Story);
            }
        }
    }

    /// In a scenario, a step with nothing left to show begins the round.
    pub fn set_flow(&mut self, flow: Flow) {
        let Some(session) = &mut self.session.0 else { return };
        if flow == Flow::Stepping && !session.stale && !session.is_piloted() {
            if let Some(spectator) = &mut session.spectator {
                spectator.flow = Flow::Held;
            }
            if matches!(session.shown.prompt(), Some(Prompt::Orders)) {
                self.act(Action::PlayRound);
            }
            return;
        }
        let point = session.stopping_point().filter(|_| flow == Flow::Stepping && session.is_held());
        if let Some(own) = &mut session.scenario {
            own.remember(point);
        }
        session.set_flow(flow);
    }

    /// The pilot opens the screen on which a player would do what it announces, and waits while the viewer reads another.
    pub fn let_the_pilot_go_on(&mut self) {
        let Some(session) = self.session.0.as_mut().filter(|session| session.is_piloted()) else { return };
        if self.ui_state.dialogs.current() == Some(Dialog::Journal) {
            return;
        }
        let intent = |session: &Session| session.spectator.as_ref()?.intent.clone();
        let had_one = intent(session).is_some();
        match (session.next_of_pilot(), intent(session)) {
            (Some(action), _) => self.act(action),
            (None, Some(action)) if !had_one && self.ui_state.show_screen_of(&session.as_play(), &action) => {
                session.pause = session.pause.max(READING);
            }
            _ => {}
        }
    }

    /// Stays where it is if there is none to come.
    pub fn skip_to(&mut self, highlight: Highlight) {
        let Some(session) = &mut self.session.0 else { return };
        let Some(spectator) = session.spectator.as_ref().filter(|own| own.is_piloted()) else { return };
        let (before, mut has_moved_on) = (session.game.still(), false);
        while let Some((action, _)) = spectator.choose(&session.game) {
            let is_there = highlight.is_at(&session.game, &action);
            if is_there && has_moved_on {
                session.start_afresh();
                self.ui_state.dialogs.close_all();
                return;
            }
            has_moved_on |= !is_there;
            if session.game.apply(action).is_err() {
                break;
            }
        }
        session.game.go_to(&before);
        self.ui_state.notify(format!("There is no further {highlight} in this game."));
    }

    pub fn take_over(&mut self) {
        if let Some(session) = self.session.0.as_mut().filter(|session| session.is_piloted()) {
            session.game.forget_its_life();
            session.spectator = None;
            self.ui_state.dialogs.close_all();
            self.start_saving_as_new();
            self.ui_state.notify("The party is yours.");
        }
    }
}
