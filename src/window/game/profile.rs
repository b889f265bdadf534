//! The player's settings, keys, spellbook, hints, lessons and stories heard: read at launch, and written wherever they have changed since.

use std::sync::Arc;

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    content::{FileError, StoryId},
    storage::home::{Edit, Home, ProfileFile},
    ui::{Design, Hint, Rebinding, Settings, Studied, UiState},
};

/// As it was last read, or sent to be written.
pub struct Profile {
    pub settings: Settings,
    keys: Vec<Rebinding>,
    designs: Vec<Design>,
    hints: Vec<Hint>,
    studied: Vec<Studied>,
    stories: Vec<(StoryId, u8)>,
}

impl Profile {
    /// Hands `ui_state` its part, and names there each file that could not be read.
    pub fn read(home: &Home, ui_state: &mut UiState) -> Self {
        let profile = Self {
            settings: or_default(home.read(ProfileFile::Settings), ui_state),
            keys: or_default(home.read_list(ProfileFile::Keys), ui_state),
            designs: or_default(home.read_list(ProfileFile::Spellbook), ui_state),
            hints: or_default(home.read_list(ProfileFile::Hints), ui_state),
            studied: or_default(home.read_list(ProfileFile::Lessons), ui_state),
            stories: or_default(home.read_list(ProfileFile::Told), ui_state),
        };
        Arc::make_mut(&mut ui_state.keymap).rebindings.clone_from(&profile.keys);
        ui_state.spellbook.spells.clone_from(&profile.designs);
        ui_state.hints.seen.clone_from(&profile.hints);
        ui_state.schooling.studied.clone_from(&profile.studied);
        ui_state.stories_seen.clone_from(&profile.stories);
        ui_state.hall = home.hall().unwrap_or_default();
        profile
    }

    /// Catches up, and gives the edits that make the files do the same.
    pub fn catch_up(&mut self, settings: Settings, ui_state: &UiState) -> impl Iterator<Item = Edit> + use<> {
        let before = std::mem::replace(&mut self.settings, settings);
        let edits = [
            (before != settings).then(|| Edit::of_fields(ProfileFile::Settings, &before, &settings)),
            list_edit(ProfileFile::Keys, &mut self.keys, &ui_state.keymap.rebindings),
            list_edit(ProfileFile::Spellbook, &mut self.designs, &ui_state.spellbook.spells),
            list_edit(ProfileFile::Hints, &mut self.hints, &ui_state.hints.seen),
            list_edit(ProfileFile::Lessons, &mut self.studied, &ui_state.schooling.studied),
            list_edit(ProfileFile::Told, &mut self.stories, &ui_state.stories_seen),
        ];
        edits.into_iter().flatten()
    }
}

fn or_default<T: Default>(read: Result<T, FileError>, ui_state: &mut UiState) -> T {
    read.unwrap_or_else(|fault| {
        let name = fault.path.file_name().unwrap_or_default().display();
        ui_state.report_fault(format!("{name} could not be read, and is not in use. Mend it or delete it.\n{fault}"));
        T::default()
    })
}

fn list_edit<T>(file: ProfileFile, kept: &mut Vec<T>, now: &[T]) -> Option<Edit>
where
    T: Serialize + DeserializeOwned + PartialEq + Clone + Send + 'static,
{
    (*kept != now).then(|| Edit::of_list(file, &std::mem::replace(kept, now.to_vec()), now))
}
