//! Keeping the game in play: beginning and loading it, saving it as it goes, and putting it away.

use std::{panic, path::Path};

use bevy::prelude::*;

use super::{Shell, session::Session};
use crate::{
    content::FileError,
    rules::{Action, Fact, Game, Life, Setup},
    storage::{self, Duty, Scribe},
    ui::{Overlay, random_seed},
};

pub fn save_on_exit(mut exits: MessageReader<AppExit>, mut shell: ResMut<Shell>) {
    if exits.read().next().is_some() && !shell.put_game_away() {
        error!("the game could not be saved as the window closed");
    }
}

pub fn leave_a_replay_on_panic(scribe: &Scribe) {
    let (last_words, usual) = (scribe.last_words(), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        usual(panic);
        if let Some(replay) = last_words() {
            error!(
                "The game has crashed. Continue opens its last autosave. Send {} with a bug report.",
                replay.display()
            );
        }
    }));
}

impl Shell {
    /// The scribe, with its copy brought up to date. `None` unless a game is being played that is to be kept.
    fn briefed_scribe(&mut self) -> Option<(&Scribe, &mut Session)> {
        let (scribe, session) = (self.scribe.as_ref()?, self.session.as_mut().filter(|own| own.stagehand.is_none())?);
        scribe.follow(&session.game, &mut session.copied);
        Some((scribe, session))
    }

    pub fn note_attempt(&mut self, action: &Action) {
        self.briefed_scribe().into_iter().for_each(|(scribe, _)| scribe.attempt(action.clone()));
    }

    /// Each dawn and the start of each battle is autosaved, and with one life each round. A finished game leaves a
    /// replay and a plaque.
    pub fn note_outcome(&mut self) {
        let one_life = self.has_one_life();
        let Some((scribe, session)) = self.briefed_scribe().filter(|(_, session)| session.stale) else { return };
        let is_milestone = |fact: &Fact| match fact {
            Fact::Dawn(_) | Fact::BattleBegan(_) => true,
            Fact::Round(_) | Fact::BattleEnded(..) => one_life,
            _ => false,
        };
        let over = session.game.is_over();
        if over || session.queue.iter().filter_map(|event| event.fact.as_ref()).any(is_milestone) {
            scribe.write(Duty::Autosave);
            session.unsaved = false;
        }
        if over {
            scribe.write(Duty::Replay);
            let plaque = self.folder.as_ref().zip(self.session.as_ref()).map(|(folder, own)| folder.honour(&own.game));
            self.report(plaque);
        }
    }

    /// Shows any fault, and says whether there was none.
    pub fn report<T>(&mut self, written: Option<Result<T, FileError>>) -> bool {
        written.and_then(Result::err).map(|fault| self.memo.complain(fault)).is_none()
    }

    pub fn report_failed_autosaves(&mut self) {
        if let Some(fault) = self.scribe.as_ref().and_then(|scribe| scribe.take_faults().pop()) {
            self.session.iter_mut().for_each(|session| session.unsaved = session.stagehand.is_none());
            self.memo.complain(fault);
        }
    }

    fn wait_for_the_scribe(&mut self) {
        self.scribe.iter().for_each(Scribe::wait);
        self.report_failed_autosaves();
    }

    /// Says whether all that has been played is now on the disk.
    fn secure_game(&mut self) -> bool {
        self.wait_for_the_scribe();
        if let Some((scribe, session)) = self.briefed_scribe().filter(|(_, session)| session.unsaved) {
            scribe.write(Duty::Autosave);
            session.unsaved = false;
            self.wait_for_the_scribe();
        }
        self.scribe.is_none() || self.session.as_ref().is_none_or(|session| !session.unsaved)
    }

    /// Says whether the game is safe to leave.
    pub fn put_game_away(&mut self) -> bool {
        let safe = self.secure_game();
        if let Some(scribe) = self.scribe.as_ref().filter(|_| safe) {
            scribe.close();
            scribe.wait();
            self.session.iter_mut().for_each(|session| session.copied = default());
        }
        safe
    }

    fn has_one_life(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.game.chronicle().setup.one_life.is_some())
    }

    fn begin(&mut self, game: Game) {
        if self.put_game_away() {
            let unsaved = game.chronicle().actions.is_empty();
            self.session = Some(Session { unsaved, ..Session::new(game) });
            self.memo.clear_table();
            self.briefed_scribe();
        }
    }

    pub fn begin_anew(&mut self, setup: Setup) {
        let one_life = setup.one_life.map(|_| Life(rand::random::<u32>().into()));
        match Game::new(self.content.clone(), Setup { one_life, ..setup }) {
            Ok(game) => self.begin(game),
            Err(refusal) => self.memo.complain(refusal),
        }
    }

    pub fn load(&mut self, path: &Path) {
        match storage::load(path, &self.content) {
            Ok(game) => self.begin(game),
            Err(fault) => self.memo.complain(fault),
        }
    }

    pub fn resume_latest(&mut self) {
        let Some((game, faults)) = self.folder.as_ref().map(|folder| folder.latest(&self.content)) else { return };
        if !faults.is_empty() {
            let faults: Vec<_> = faults.iter().map(FileError::to_string).collect();
            let outcome = if game.is_some() { "An older save was opened instead." } else { "No save could be opened." };
            self.memo.complain(format!("{}\n{outcome}", faults.join("\n")));
        }
        game.into_iter().for_each(|game| self.begin(game));
    }

    pub fn save(&mut self) {
        self.wait_for_the_scribe();
        let Some((folder, session)) = self.folder.as_ref().zip(self.session.as_mut()) else { return };
        match folder.save(&session.game) {
            Ok(path) => {
                session.unsaved = false;
                self.memo.notify(format!("Saved as {}", path.file_name().unwrap_or_default().display()));
            }
            Err(fault) => self.memo.complain(fault),
        }
    }

    pub fn list_saves(&mut self) {
        self.memo.saves = self.folder.iter().flat_map(|folder| folder.list(&self.content)).collect();
    }

    pub fn offer_saves(&mut self) {
        self.wait_for_the_scribe();
        // One life's save is brought up to date first, or loading it would turn back time.
        if !self.has_one_life() || self.secure_game() {
            self.list_saves();
            self.memo.overlay = Some(Overlay::Saves);
        }
    }

    pub fn go_to_title(&mut self) {
        if self.put_game_away() {
            self.session = None;
            self.memo.clear_table();
            self.memo.draft.seed = random_seed().to_string();
            self.list_saves();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::{
        content::Content,
        storage::{Folder, Keepsake},
        window::requests::act,
    };

    fn launch(home: &Path) -> Shell {
        Shell::new(Content::built_in(), Some(Folder::at(home)), 1, None)
    }

    fn hash(shell: &Shell) -> crate::content::Fingerprint {
        shell.session.as_ref().unwrap().game.hash()
    }

    #[test]
    fn a_game_that_cannot_be_saved_stays_open_and_is_saved_once_it_can_be() {
        let home = tempfile::tempdir().unwrap();
        let (mut shell, obstacle) = (launch(home.path()), home.path().join("saves"));
        fs::write(&obstacle, "in the way").unwrap();
        shell.begin_anew(Setup::new(1));
        act(&mut shell, Action::Camp);
        shell.go_to_title();
        let played = hash(&shell);
        fs::remove_file(obstacle).unwrap();
        shell.go_to_title();
        assert!(shell.session.is_none());
        shell.resume_latest();
        assert_eq!(hash(&shell), played);
    }

    #[test]
    fn beginning_another_game_or_a_show_saves_the_one_in_play() {
        let home = tempfile::tempdir().unwrap();
        let mut shell = launch(home.path());
        for leave in [Shell::watch_the_bot, |shell: &mut Shell| shell.begin_anew(Setup::new(9))] {
            shell.begin_anew(Setup::new(1));
            act(&mut shell, Action::Standing(crate::rules::StandingOrder::Ask));
            let played = hash(&shell);
            leave(&mut shell);
            assert_eq!(Folder::at(home.path()).latest(&shell.content).0.unwrap().hash(), played);
        }
    }

    #[test]
    fn the_settings_spellbook_and_hints_of_format_1_open_whole() {
        let home = tempfile::tempdir().unwrap();
        let fixture = |name: &str| fs::read_to_string(format!("tests/fixtures/format-1/{name}.ron")).unwrap();
        let file = |name: &str| home.path().join(format!("{name}.ron"));
        let names = ["settings", "spellbook", "hints"];
        names.iter().for_each(|name| fs::write(file(name), fixture(name)).unwrap());
        let (shell, folder) = (launch(home.path()), Folder::at(home.path()));
        folder.keep(Keepsake::Settings, &shell.settings).unwrap();
        folder.keep(Keepsake::Spellbook, &shell.memo.spellbook).unwrap();
        folder.keep(Keepsake::Hints, &shell.memo.hints).unwrap();
        for name in names {
            let kept = fs::read_to_string(file(name)).unwrap();
            assert!(fixture(name).lines().all(|line| kept.contains(line.trim())), "{kept}");
        }
    }
}
