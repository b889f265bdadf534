//! The player's settings, keys, spellbook and hints: read at launch, and written wherever they have changed since.

use std::sync::Arc;

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    content::FileError,
    storage::home::{Edit, Home, ProfileFile},
    ui::{Design, Hint, Memo, Rebinding, Settings},
};

/// As it was last read, or sent to be written.
pub struct Profile {
    pub settings: Settings,
    keys: Vec<Rebinding>,
    designs: Vec<Design>,
    hints: Vec<Hint>,
}

impl Profile {
    /// Hands `memo` its part, and names there each file that could not be read.
    pub fn read(home: &Home, memo: &mut Memo) -> Self {
        let profile = Self {
            settings: or_default(home.read(ProfileFile::Settings), memo),
            keys: or_default(home.read_list(ProfileFile::Keys), memo),
            designs: or_default(home.read_list(ProfileFile::Spellbook), memo),
            hints: or_default(home.read_list(ProfileFile::Hints), memo),
        };
        Arc::make_mut(&mut memo.keymap).rebindings.clone_from(&profile.keys);
        memo.spellbook.spells.clone_from(&profile.designs);
        memo.hints.seen.clone_from(&profile.hints);
        profile
    }

    /// Catches up, and gives the edits that make the files do the same.
    pub fn catch_up(&mut self, settings: Settings, memo: &Memo) -> impl Iterator<Item = Edit> + use<> {
        let before = std::mem::replace(&mut self.settings, settings);
        let edits = [
            (before != settings).then(|| Edit::of_fields(ProfileFile::Settings, &before, &settings)),
            list_edit(ProfileFile::Keys, &mut self.keys, &memo.keymap.rebindings),
            list_edit(ProfileFile::Spellbook, &mut self.designs, &memo.spellbook.spells),
            list_edit(ProfileFile::Hints, &mut self.hints, &memo.hints.seen),
        ];
        edits.into_iter().flatten()
    }
}

fn or_default<T: Default>(read: Result<T, FileError>, memo: &mut Memo) -> T {
    read.unwrap_or_else(|fault| {
        let name = fault.path.file_name().unwrap_or_default().display();
        memo.complain(format!("{name} could not be read, and is not in use. Mend it or delete it.\n{fault}"));
        T::default()
    })
}

fn list_edit<T>(file: ProfileFile, kept: &mut Vec<T>, now: &[T]) -> Option<Edit>
where
    T: Serialize + DeserializeOwned + PartialEq + Clone + Send + 'static,
{
    (*kept != now).then(|| Edit::of_list(file, &std::mem::replace(kept, now.to_vec()), now))
}
