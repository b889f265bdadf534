//! Which screen is up, and which dialogs are over it.

use std::hash::Hash;

use super::{CodexTopic, Page, UiState};
use crate::{
    content::{GroupId, MissionId},
    rules::model::{
        campaign::SiteAction,
        common::{PartyId, Uid},
    },
    storage::home::GameId,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Setup,
    Atlas,
    Lab,
    Play,
}

/// What is open over the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Saves,
    /// Asks before a game is deleted, as the next two do before one is ended.
    Delete(GameId),
    Retire,
    ClaimVictory,
    Settings,
    Trade(GroupId),
    Sheet(Uid),
    Guardian,
    Forge,
    Ledger,
    Contracts,
    Race,
    Rival(PartyId),
    Journal,
    Level(Uid),
    SiteAction(SiteAction),
    Mission(MissionId),
    Pastimes,
    Recruit,
    Hall,
    Lessons,
    Mods,
    Replays,
    Story,
    Codex,
}

impl Dialog {
    /// It covers a pending choice, and never answers it.
    pub fn is_menu(self) -> bool {
        matches!(self, Self::Menu | Self::Saves | Self::Delete(_) | Self::Settings)
    }
}

/// The open dialogs. Only the top one is drawn, and closing it shows the one beneath.
/// The codex stays on top: while it is being read, other dialogs open and close under it.
#[derive(Debug, Default)]
pub struct DialogStack(Vec<Dialog>);

impl DialogStack {
    pub fn top(&self) -> Option<Dialog> {
        self.0.last().copied()
    }

    /// The top one, leaving the codex aside.
    pub fn current(&self) -> Option<Dialog> {
        self.0.iter().copied().rfind(|dialog| *dialog != Dialog::Codex)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_codex(&self) -> bool {
        self.top() == Some(Dialog::Codex)
    }

    pub fn has_menu(&self) -> bool {
        self.current().is_some_and(Dialog::is_menu)
    }

    /// Opens it over the others. A frame may be laid out twice, so one that is open already stays as it is.
    pub fn push(&mut self, dialog: Dialog) {
        if !self.0.contains(&dialog) {
            self.0.insert(self.0.len() - usize::from(self.has_codex()), dialog);
        }
    }

    /// Opens it in place of the others.
    pub fn switch_to(&mut self, dialog: Dialog) {
        self.close_all();
        self.push(dialog);
    }

    /// Closes the current one.
    pub fn close(&mut self) {
        let current = self.current();
        self.0.retain(|dialog| Some(*dialog) != current);
    }

    /// Closes all but the codex.
    pub fn close_all(&mut self) {
        self.0.retain(|dialog| *dialog == Dialog::Codex);
    }

    pub fn close_codex(&mut self) {
        self.0.retain(|dialog| *dialog != Dialog::Codex);
    }
}

impl UiState {
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// Whether `screen` is up, or is the one that `go_back` leads to.
    pub fn is_within(&self, screen: Screen) -> bool {
        self.screen == screen || self.back_to == screen
    }

    /// Set-up leads back to the Atlas, and a game to the lab, if begun there. All else leads back to the title.
    pub fn go_to(&mut self, screen: Screen) {
        self.back_to = match screen {
            Screen::Setup if self.is_within(Screen::Atlas) => Screen::Atlas,
            Screen::Play if self.is_within(Screen::Lab) => Screen::Lab,
            _ => Screen::Title,
        };
        self.screen = screen;
        self.dialogs.close_all();
    }

    pub fn go_back(&mut self) {
        self.screen = std::mem::take(&mut self.back_to);
        self.dialogs.close_all();
    }

    /// Where it was left.
    pub fn open_codex(&mut self) {
        self.open_codex_at(self.codex.left_at.unwrap_or(Page::Topic(CodexTopic::Basics)));
    }

    pub fn open_codex_at(&mut self, page: Page) {
        self.codex.focus_search = !self.dialogs.has_codex();
        self.codex.turn_to(page);
        self.dialogs.push(Dialog::Codex);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn closing_a_dialog_shows_the_one_beneath() {
        let mut dialogs = DialogStack::default();
        for dialog in [Dialog::Menu, Dialog::Settings, Dialog::Settings, Dialog::Codex] {
            dialogs.push(dialog);
        }
        assert_eq!(dialogs.top(), Some(Dialog::Codex));
        dialogs.close_codex();
        assert_eq!(dialogs.top(), Some(Dialog::Settings));
        dialogs.close();
        assert_eq!(dialogs.top(), Some(Dialog::Menu));
        dialogs.close();
        dialogs.close();
        assert!(dialogs.is_empty());
    }

    #[test]
    fn other_dialogs_open_and_close_under_the_codex() {
        let mut dialogs = DialogStack::default();
        dialogs.push(Dialog::Codex);
        dialogs.push(Dialog::Ledger);
        dialogs.switch_to(Dialog::Menu);
        assert_eq!((dialogs.top(), dialogs.current()), (Some(Dialog::Codex), Some(Dialog::Menu)));
        dialogs.close();
        assert_eq!((dialogs.top(), dialogs.current()), (Some(Dialog::Codex), None));
    }

    #[test]
    fn set_up_leads_back_to_the_atlas_and_a_game_only_to_the_lab() {
        use Screen::{Atlas, Lab, Play, Setup, Title};
        let back_from = |path: &[Screen]| {
            let mut ui_state = UiState::default();
            for screen in path {
                ui_state.go_to(*screen);
            }
            ui_state.go_back();
            ui_state.screen()
        };
        assert_eq!([back_from(&[Setup]), back_from(&[Atlas, Setup])], [Title, Atlas]);
        assert_eq!([back_from(&[Atlas, Setup, Play]), back_from(&[Lab, Play, Play])], [Title, Lab]);
    }
}
