//! Keeping the game in play: beginning and opening it, following it to the disk, and putting it away.

use std::path::Path;

use bevy::prelude::*;

use super::{Shell, profile::Profile, session::Session};
use crate::{
    content::FileError,
    rules::{Action, Fact, Game, Life, Setup},
    storage::home::{Claim, GameFiles, GameId, Haste, Home, Occasion, Opened, SaveWriter},
    ui::{Overlay, random_seed},
};

pub struct Persistence {
    pub home: Home,
    /// Before the claim, so that it has finished by the time that is dropped.
    pub writer: SaveWriter,
    /// On the game in play, unless that is only on show.
    claim: Option<Claim>,
    profile: Profile,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, |mut shell: ResMut<Shell>| shell.keep_in_step());
}

impl Shell {
    /// Reads the player's files, and keeps all play there from now on.
    pub fn move_into(&mut self, home: Home) {
        let writer = SaveWriter::new(home.clone(), self.content.clone());
        if let Some(replay) = &writer.last_crash {
            self.memo.complain(format!(
                "The last game did not close properly, but it was saved. Close this notice, and choose Continue.\n\
                 A replay for a bug report is at {}",
                replay.display()
            ));
        }
        let profile = Profile::read(&home, &mut self.memo);
        self.settings = profile.settings;
        self.memo.library = home.library();
        self.persistence = Some(Persistence { home, writer, claim: None, profile });
    }

    /// Sends off what has changed in the profile, and hears how the writing has gone.
    pub fn keep_in_step(&mut self) {
        let Some(Persistence { writer, profile, .. }) = &mut self.persistence else { return };
        for edit in profile.catch_up(self.settings, &self.memo) {
            writer.edit(edit);
        }
        self.memo.trouble = writer.trouble();
    }

    pub fn is_writing(&self) -> bool {
        self.persistence.as_ref().is_some_and(|persistence| !persistence.writer.is_settled())
    }

    /// The home, once all that is owed to it has been written or has failed.
    pub fn settled_home(&self) -> Option<&Home> {
        self.persistence.as_ref().map(|persistence| (persistence.writer.flush(), &persistence.home).1)
    }

    /// The value, or else the fault is shown.
    pub fn report<T>(&mut self, outcome: Option<Result<T, FileError>>) -> Option<T> {
        outcome?.map_err(|fault| self.memo.complain(fault)).ok()
    }

    fn claim(&self) -> Option<&Claim> {
        self.persistence.as_ref()?.claim.as_ref()
    }

    /// `None` unless a game is being played that is to be kept.
    fn kept_game(&mut self) -> Option<(&mut SaveWriter, &mut Session)> {
        let persistence = self.persistence.as_mut().filter(|persistence| persistence.claim.is_some())?;
        Some((&mut persistence.writer, self.session.as_mut()?))
    }

    pub fn note_attempt(&mut self, action: &Action) {
        if let Some((writer, _)) = self.kept_game() {
            writer.attempt(action.clone());
        }
    }

    /// Call it after each action that was accepted, before any of its events is played.
    pub fn note_outcome(&mut self) {
        let Some((writer, session)) = self.kept_game() else { return };
        if session.has_one_life() {
            session.awaits_the_disk = !session.queue.is_empty();
            return writer.follow(&session.game, Haste::AtOnce);
        }
        writer.follow(&session.game, Haste::Soon);
        let milestone = session.queue.iter().rev().find_map(|event| match event.fact {
            Some(Fact::Dawn(_)) => Some(Occasion::Dawn),
            Some(Fact::BattleBegan(_)) => Some(Occasion::Battle),
            _ => None,
        });
        if let Some(occasion) = milestone.filter(|_| !session.game.is_over()) {
            writer.copy(occasion);
        }
    }

    /// Whether the result of an action in a game of one life must not be shown yet.
    pub fn holds_back_result(&mut self) -> bool {
        let Some((writer, session)) = self.kept_game() else { return false };
        session.awaits_the_disk &= !writer.is_settled();
        session.awaits_the_disk
    }

    pub fn skip_to_the_result(&mut self) {
        if self.holds_back_result() {
            self.settled_home();
        }
        if let Some(session) = &mut self.session {
            session.catch_up();
        }
    }

    /// Says whether the game may be left. It may not if it has failed to save, and the player has yet to be told.
    pub fn put_game_away(&mut self) -> bool {
        let Some(Persistence { writer, claim, .. }) = &mut self.persistence else { return true };
        let trouble = writer.flush();
        if trouble.game.is_some() && self.memo.trouble.game.is_none() {
            self.memo.trouble = trouble;
            self.memo.overlay = Some(Overlay::Menu);
            return false;
        }
        writer.close();
        self.memo.trouble = writer.flush();
        self.memo.game_in_play = None;
        *claim = None;
        true
    }

    fn keep(&mut self, files: GameFiles) {
        let Some((persistence, session)) = self.persistence.as_mut().zip(self.session.as_ref()) else { return };
        self.memo.game_in_play = Some(files.claim.game);
        persistence.claim = Some(files.claim.clone());
        persistence.writer.begin(files, &session.game);
    }

    /// The game in play gets saves of its own.
    pub fn keep_as_new(&mut self) {
        let both = self.persistence.as_ref().zip(self.session.as_ref());
        let files = both.map(|(persistence, session)| persistence.home.begin(&session.game.chronicle().setup));
        if let Some(files) = self.report(files) {
            self.keep(files);
        }
    }

    /// Says whether it has taken the place of the game before.
    pub fn take_up(&mut self, session: Session) -> bool {
        let left = self.put_game_away();
        if left {
            self.session = Some(session);
            self.memo.clear_table();
        }
        left
    }

    pub fn begin_anew(&mut self, setup: Setup) {
        let one_life = setup.one_life.map(|_| Life(rand::random::<u32>().into()));
        match Game::new(self.content.clone(), Setup { one_life, ..setup }).map(|game| self.take_up(Session::new(game)))
        {
            Ok(true) => self.keep_as_new(),
            Ok(false) => {}
            Err(refusal) => self.memo.complain(refusal),
        }
    }

    pub fn play_on(&mut self, Opened { game, files, under_other_data, moved_on }: Opened) {
        if !self.take_up(Session::new(game)) {
            return;
        }
        self.keep(files);
        if moved_on {
            self.memo.notify("A game of one life goes on from its latest moment.");
        } else if under_other_data {
            self.memo.notify("This game was saved under other house rules. It goes on under the present ones.");
        }
    }

    pub fn load(&mut self, path: &Path) {
        let opened = self.settled_home().map(|home| home.open(path, &self.content, self.claim()));
        if let Some(opened) = self.report(opened) {
            self.play_on(opened);
        }
    }

    pub fn resume_latest(&mut self) {
        let found = self.settled_home().map(|home| home.open_last_played(&self.content));
        let Some((opened, faults)) = self.report(found) else { return };
        if !faults.is_empty() {
            let faults = Vec::from_iter(faults.iter().map(FileError::to_string)).join("\n");
            let outcome =
                if opened.is_some() { "The latest that opens is in play." } else { "No save could be opened." };
            self.memo.complain(format!("{faults}\n{outcome}"));
        }
        if let Some(opened) = opened {
            self.play_on(opened);
        }
    }

    pub fn save(&mut self) {
        let Some((writer, session)) = self.kept_game() else { return self.memo.notify("A game on show is not saved.") };
        if !session.has_one_life() {
            writer.copy(Occasion::ByHand);
        }
        let news = match writer.flush().game {
            Some(_) => "The game could not be saved.",
            None if session.has_one_life() => "A game of one life is saved at every step.",
            None => "Saved. Load brings you back to this moment.",
        };
        self.memo.notify(news);
    }

    pub fn list_games(&mut self) {
        self.memo.library = self.settled_home().map(Home::library).unwrap_or_default();
    }

    pub fn delete(&mut self, game: GameId) {
        self.report(self.settled_home().map(|home| home.delete(game)));
        self.list_games();
    }

    pub fn go_to_title(&mut self) {
        if self.put_game_away() {
            self.session = None;
            self.memo.clear_table();
            self.memo.draft.start_afresh(random_seed());
            self.list_games();
        }
    }
}
