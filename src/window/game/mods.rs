//! Serving the mods screen: reading the mods in the player's home, and putting the ticked ones to use.

use std::sync::Arc;

use super::GameControl;
use crate::{
    content::{Content, Mod, ModReport},
    scene::check_looks,
    storage::home::{ChosenMods, Edit, Home, ProfileFile},
    ui::{Dialog, ModChoice, ModShelf},
};

/// The tables, unless the report has a fault.
fn examine(home: &Home, names: &[String]) -> (Option<Arc<Content>>, ModReport) {
    let mut report = ModReport::default();
    let folders = home.folders_of(names).map_err(|fault| report.faults.push(fault)).unwrap_or_default();
    let mods = Mod::all_in(&folders, &mut report);
    let content = Content::with_mods(mods.clone(), &mut report).ok();
    check_looks(&mods, content.as_deref(), &mut report);
    (content.filter(|_| report.faults.is_empty()), report)
}

impl GameControl<'_> {
    pub fn choose_mods(&mut self, choice: Option<ModChoice>) {
        let Some(home) = self.settled_home().cloned() else { return };
        // So that there is somewhere to put them. If it cannot be made, there are none to list.
        _ = std::fs::create_dir_all(home.mod_folder());
        let (found, kept) = (home.mod_names(), home.read::<ChosenMods>(ProfileFile::Mods).unwrap_or_default());
        let mut choice = choice.unwrap_or(ModChoice { ticked: kept.chosen.clone(), shown: None });
        choice.ticked.retain(|name| found.contains(name));
        let first = || choice.ticked.iter().chain(&found).next().cloned();
        choice.shown = choice.shown.clone().filter(|name| found.contains(name)).or_else(first);

        let (content, mut report) = examine(&home, &choice.ticked);
        let (is_refused, is_overruled) = (content.is_none(), home.is_overruled_by(&self.content));
        if let Some(content) = content.filter(|_| !is_overruled) {
            self.use_content(content);
            let now = ChosenMods { chosen: choice.ticked.clone() };
            if let Some(persistence) = self.persistence.as_deref_mut().filter(|_| now != kept) {
                persistence.writer.edit(Edit::of_fields(ProfileFile::Mods, &kept, &now));
            }
        }
        if let Some(shown) = choice.shown.as_ref().filter(|name| !choice.ticked.contains(name)) {
            report = examine(&home, &Vec::from_iter(choice.ticked.iter().chain([shown]).cloned())).1;
        }
        self.ui_state.mods = ModShelf { folder: home.mod_folder(), found, choice, report, is_refused, is_overruled };
        self.ui_state.dialogs.switch_to(Dialog::Mods);
    }

    fn use_content(&mut self, content: Arc<Content>) {
        let identity = |own: &Content| (own.fingerprint, own.own_looks, own.mod_names());
        if identity(&content) != identity(&self.content) {
            self.content.0 = content;
            self.ui_state.draft.forget_the_party();
        }
    }
}
