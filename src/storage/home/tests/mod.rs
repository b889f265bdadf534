mod games;
mod lives;
mod profile;
mod released;

use tempfile::TempDir;

use super::*;
use crate::{
    content::Fingerprint,
    rules::game::{Action, Game, Setup},
    storage::tests::content,
};

fn scratch_home() -> (TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    (folder, home)
}

/// A running copy of the game.
struct Sitting {
    game: Game,
    writer: SaveWriter,
}

impl Sitting {
    fn begin(home: &Home, setup: Setup) -> Self {
        Self::with(home, home.begin(&setup).unwrap(), Game::new(content(), setup).unwrap())
    }

    fn open(home: &Home, path: &Path) -> Self {
        let Opened { game, files, .. } = home.open(path, &content(), None).unwrap();
        Self::with(home, files, game)
    }

    fn with(home: &Home, files: GameFiles, game: Game) -> Self {
        let mut writer = SaveWriter::new(home.clone());
        writer.begin(files, &game);
        writer.flush();
        Self { game, writer }
    }

    fn act(&mut self, action: Action) {
        self.game.apply(action).unwrap();
        self.writer.follow(&self.game, Haste::Soon);
    }

    fn play_to_day(&mut self, day: u16) -> Fingerprint {
        while self.game.today().0 < day {
            let today = self.game.today();
            // Staying put, so that the game neither ends nor skips a day.
            let may_camp = self.game.check(&Action::Camp).is_ok();
            self.act(if may_camp { Action::Camp } else { crate::bot::decide(&self.game).unwrap().action });
            if self.game.today() != today && self.game.chronicle().setup.one_life.is_none() {
                self.writer.copy(Occasion::Dawn);
                self.writer.flush();
            }
        }
        self.game.hash()
    }
}

fn continued(home: &Home) -> Game {
    home.open_last_played(&content()).unwrap().0.unwrap().game
}

fn hash_of(save: &SaveEntry) -> Fingerprint {
    Game::load(&save.path, &content()).unwrap().hash()
}

/// Each file's name and text.
fn contents(folder: &Path) -> Vec<(String, String)> {
    let mut files = Vec::from_iter(files_in(folder).map(|path| (name_of(&path), fs::read_to_string(path).unwrap())));
    files.sort();
    files
}

fn assert_untouched(before: &[(String, String)], folder: &Path) {
    let now = contents(folder);
    assert_eq!(before.iter().find(|file| !now.contains(file)).map(|(name, _)| name), None);
}
