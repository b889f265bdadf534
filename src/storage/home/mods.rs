//! The mods in the player's home: which there are, which are chosen, and which a save needs.

use std::{path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Home, ProfileFile, files_in, name_of};
use crate::{
    content::{Content, FileError, Mod},
    storage::Header,
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChosenMods {
    /// Later ones lie over earlier ones.
    pub chosen: Vec<String>,
}

impl Home {
    pub fn mod_folder(&self) -> PathBuf {
        self.0.join("mods")
    }

    /// With any archives, so that the player can be told to unpack them.
    pub fn mod_names(&self) -> Vec<String> {
        let is_a_mod = |path: &PathBuf| (path.is_dir() || Mod::is_an_archive(path)) && !name_of(path).starts_with('.');
        let name = |path: PathBuf| Some(path.file_name()?.to_str()?.to_owned());
        let mut names = Vec::from_iter(files_in(&self.mod_folder()).filter(is_a_mod).filter_map(name));
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    /// A name comes from a file, and so is only matched against what is there, in any letter case.
    pub fn folders_of(&self, names: &[String]) -> Result<Vec<PathBuf>, FileError> {
        let there = self.mod_names();
        let folder_of = |name: &String| {
            let alike = || there.iter().find(|own| own.to_lowercase() == name.to_lowercase());
            let missing = || FileError::new(&self.mod_folder(), format!("the mod \"{name}\" is not there"));
            there
                .iter()
                .find(|own| *own == name)
                .or_else(alike)
                .map(|own| self.mod_folder().join(own))
                .ok_or_else(missing)
        };
        names.iter().map(folder_of).collect()
    }

    pub fn chosen_content(&self) -> Result<Arc<Content>, FileError> {
        let ChosenMods { chosen } = self.read(ProfileFile::Mods)?;
        Content::with_folders(&self.folders_of(&chosen)?)
    }

    /// Whether its mods were named on the command line, and so are to be used whatever is opened.
    pub fn is_overruled_by(&self, content: &Content) -> bool {
        content.mods.iter().any(|own| own.folder.parent() != Some(&self.mod_folder()))
    }

    /// The tables of the mods that a save or a replay was made with, if those are here and sound; or else `present`.
    pub fn content_for(&self, header: &Header, present: &Arc<Content>) -> Arc<Content> {
        let names_none = header.mods.is_empty() && header.house_rules.is_some();
        if names_none || header.mods == present.mod_names() || self.is_overruled_by(present) {
            return present.clone();
        }
        self.folders_of(&header.mods).and_then(|all| Content::with_folders(&all)).unwrap_or_else(|_| present.clone())
    }
}
