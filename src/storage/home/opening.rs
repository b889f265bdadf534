//! Opening a save to play on, in a way that can neither overwrite other play nor rewind a life.

use std::{fs, path::Path, sync::Arc};

use super::{Claim, GameFiles, Home, Occasion, SaveEntry, game_files::is_sound};
use crate::{
    content::{Content, FileError},
    rules::game::Game,
};

pub struct Opened {
    pub game: Game,
    pub files: GameFiles,
    /// It was saved under other tables than it goes on with.
    pub under_other_data: bool,
    /// Those that it was saved with, and goes on without.
    pub lost_mods: Vec<String>,
    /// It is a game of one life, and had been played further than the save that was asked for.
    pub moved_on: bool,
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
}

impl Home {
    /// `held` is the claim on the game that is being played, whose saves must all have been written.
    pub fn open(&self, path: &Path, content: &Arc<Content>, held: Option<&Claim>) -> Result<Opened, FileError> {
        // Loading says best what is wrong with a file.
        let (id, _) = SaveEntry::read(path).map_err(|fault| Game::load(path, content).err().unwrap_or(fault))?;
        self.open_claimed(path, content, self.claim(id, held)?)
    }

    /// The files are read only now that no other copy can change them.
    fn open_claimed(&self, path: &Path, content: &Arc<Content>, claim: Claim) -> Result<Opened, FileError> {
        let ((_, asked), library) = (SaveEntry::read(path)?, self.library());
        let saves = library.game(claim.game).map_or(&[][..], |game| &game.saves);
        let at_home = saves.iter().find(|save| is_same_file(&save.path, path));
        let source = if asked.label.clone()?.one_life { furthest(saves, &asked)?.or(at_home) } else { at_home };
        let chosen = source.unwrap_or(&asked);
        let content = &self.content_for(&chosen.header, content);
        let game = Game::load(&chosen.path, content)?;

        let is_kept_up = |save: &&SaveEntry| matches!(save.occasion(), Some(Occasion::Latest | Occasion::Reopened));
        let mere_copy =
            || saves.iter().find(|save| save.occasion() == Some(Occasion::Reopened) && is_sound(&save.path));
        let latest = source.filter(is_kept_up).or_else(mere_copy);
        let mut files = GameFiles::new(self, claim, library.last_stamp());
        files.latest = latest.map(|save| save.path.clone());
        files.reopened_at =
            latest.is_none_or(|save| save.occasion() == Some(Occasion::Reopened)).then(|| chosen.actions());
        let kept = Vec::from_iter(content.mod_names().iter().map(|name| name.to_lowercase()));
        Ok(Opened {
            game,
            files,
            under_other_data: chosen.header.house_rules != content.house_rules,
            lost_mods: chosen.header.mods.iter().filter(|name| !kept.contains(&name.to_lowercase())).cloned().collect(),
            moved_on: chosen.actions() > asked.actions(),
        })
    }

    /// The last played save that opens, and why each later one did not. It fails if that game is open elsewhere.
    pub fn open_last_played(&self, content: &Arc<Content>) -> Result<(Option<Opened>, Vec<FileError>), FileError> {
        let library = self.library();
        // Nothing says how new these are.
        let mut faults = library.strays;
        for game in library.games {
            let claim = self.claim(game.id, None)?;
            for save in &game.saves {
                match self.open_claimed(&save.path, content, claim.clone()) {
                    Ok(opened) => return Ok((Some(opened), faults)),
                    Err(fault) if faults.last().is_some_and(|last| last.cause == fault.cause) => {}
                    Err(fault) => faults.push(fault),
                }
            }
        }
        Ok((None, faults))
    }
}

/// The save at home in which a life has got furthest, if that is at least as far as `asked`.
fn furthest<'a>(saves: &'a [SaveEntry], asked: &SaveEntry) -> Result<Option<&'a SaveEntry>, FileError> {
    // A life that a later version has played on can only go on there.
    saves.iter().try_for_each(|save| save.label.as_ref().map(drop).map_err(FileError::clone))?;
    let sound = saves.iter().rev().filter(|save| save.actions() >= asked.actions() && is_sound(&save.path));
    Ok(sound.max_by_key(|save| save.actions()))
}
