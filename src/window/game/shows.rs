//! Beginning and ending the games that are on show.

use super::{GameControl, session::Session, spectator::Pilot};
use crate::{
    content::{Content, Document, FileError},
    rules::{
        game::{Action, Game, Setup},
        model::step::Prompt,
    },
    storage::{Replay, ReplayJournal, first_morning},
    ui::{Dialog, Flow},
};

/// A replay file is watched under the rules that it was recorded with, and read under any others.
pub enum Recording {
    Watchable(Box<Replay>),
    Readable(ReplayJournal),
}

impl Recording {
    pub fn open(file: &Document, content: &Content) -> Result<Self, FileError> {
        let story = ReplayJournal::open(file)?;
        Ok(if story.can_be_rerun(content) { Self::Watchable(file.parse()?) } else { Self::Readable(story) })
    }
}

impl GameControl<'_> {
    pub fn put_on_show(&mut self, game: Game, pilot: Pilot, flow: Flow) {
        self.replace_session(Session::on_show(game, pilot, flow));
    }

    /// In the realm that a new game would have, or that of `fallback_seed` if its seed is not a number.
    pub fn watch_the_bot(&mut self, fallback_seed: u64) {
        match Game::new(
            self.content.clone(),
            Setup::new(self.ui_state.draft.seed.trim().parse().unwrap_or(fallback_seed)),
        ) {
            Ok(game) => self.put_on_show(game, Pilot::Bot, Flow::Running),
            Err(refusal) => self.ui_state.report_fault(refusal),
        }
    }

    pub fn watch(&mut self, recording: Recording) {
        match recording {
            Recording::Watchable(replay) => match first_morning(&replay.chronicle, &self.content) {
                Ok(game) => self.put_on_show(game, Pilot::Replay(replay.chronicle.actions.into()), Flow::Running),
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

    /// In the lab, a step with nothing left to show begins the round.
    pub fn set_flow(&mut self, flow: Flow) {
        let Some(session) = &mut self.session.0 else { return };
        session.set_flow(flow);
        if flow == Flow::Stepping && !session.stale && !session.is_piloted() {
            match session.shown.prompt() {
                Some(Prompt::Orders) => self.act(Action::PlayRound),
                _ => session.set_flow(Flow::Held),
            }
        }
    }

    pub fn take_over(&mut self) {
        if let Some(session) = self.session.0.as_mut().filter(|session| session.is_piloted()) {
            session.game.forget_its_life();
            session.spectator = None;
            self.start_saving_as_new();
            self.ui_state.notify("The party is yours.");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        content::{Awesome, Dice},
        rules::{
            analysis::{Matchup, default_contingents},
            model::figure::Template,
        },
        window::game::tests::launch,
    };

    fn recording(replay: &Replay) -> Recording {
        Recording::open(&Document { path: "a.replay.ron".into(), text: replay.text() }, &Content::built_in()).unwrap()
    }

    fn run(control: &mut GameControl, frames: usize) {
        for _ in 0..frames {
            let session = control.session.0.as_mut().unwrap();
            session.play_for(100.0, |_, _, _| 0.0);
            if let Some(action) = (!session.stale).then(|| session.next_of_pilot()).flatten() {
                control.act(action);
            }
        }
    }

    fn actions(control: &GameControl) -> usize {
        control.session.0.as_ref().unwrap().game.chronicle().actions.len()
    }

    #[test]
    fn the_bot_plays_with_a_reason_holds_steps_once_and_is_saved_only_when_taken_over() {
        let folder = tempfile::tempdir().unwrap();
        let mut program = launch(folder.path());
        let mut control = program.control();
        control.watch_the_bot(1);
        run(&mut control, 40);
        control.set_flow(Flow::Held);
        run(&mut control, 5);
        let held_at = actions(&control);
        assert!(
            held_at > 10 && control.session.0.as_ref().unwrap().as_play().show.unwrap().caption.unwrap().why.is_some()
        );
        control.session.0.as_mut().unwrap().catch_up();
        control.set_flow(Flow::Stepping);
        run(&mut control, 20);
        assert_eq!(actions(&control), held_at + 1);
        assert!(!folder.path().join("saves").exists());
        control.take_over();
        assert!(control.session.0.as_ref().is_some_and(|session| !session.is_piloted()));
        control.list_games();
        assert_eq!(control.ui_state.library.games[0].label().unwrap().actions, held_at + 1);
    }

    #[test]
    fn a_watched_replay_comes_to_the_same_end_and_one_under_other_rules_is_read() {
        let (folder, mut game) = (tempfile::tempdir().unwrap(), Game::new(Content::built_in(), Setup::new(2)).unwrap());
        (0..30).for_each(|_| _ = game.apply(crate::bot::decide(&game).unwrap().action));
        let mut program = launch(folder.path());
        let mut control = program.control();
        control.watch(recording(&Replay::of(&game)));
        run(&mut control, 100);
        assert_eq!(control.session.0.as_ref().unwrap().game.hash(), game.hash());
        let mut older = Replay::of(&game);
        older.chronicle.rules = 0;
        control.watch(recording(&older));
        assert!(control.ui_state.dialogs.current() == Some(Dialog::Story) && !control.ui_state.story.is_empty());
    }

    #[test]
    fn each_step_of_a_fight_in_the_lab_shows_one_count() {
        let (content, folder) = (Content::built_in(), tempfile::tempdir().unwrap());
        let foes = vec![(Template::Creature("giant".parse().unwrap()), Dice::flat(1))];
        let matchup =
            Matchup { party: default_contingents(&content), foes, awesome: Some(Awesome(0)), ..Matchup::default() };
        let mut program = launch(folder.path());
        let mut control = program.control();
        control.put_on_show(matchup.begun(&content, 1).unwrap(), Pilot::Player, Flow::Held);
        let mut step = || {
            control.set_flow(Flow::Stepping);
            run(&mut control, 5);
            let play = control.session.0.as_ref().unwrap().as_play();
            assert!(play.show.as_ref().is_some_and(|show| show.flow == Flow::Held && !show.beat.is_empty()));
            (play.view.battle.as_ref().unwrap().count.unwrap(), play.journal.len())
        };
        let (first, second) = (step(), step());
        assert!(second.0 <= first.0 && second.1 > first.1);
    }
}
