//! What the panels remember between frames.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
    sync::Arc,
};

use bevy::prelude::Resource;
use bevy_egui::egui::Rect;
use hexx::Hex;

use super::{
    CodexState, Dialog, DialogStack, FightOdds, ForgeState, Hints, ModShelf, Play, PlayUiState, PortraitCache, Request,
    Schooling, Screen, SettingsPage, SetupDraft, Spellbook,
};
use crate::{
    content::StoryId,
    rules::{
        game::Action,
        model::{battle::ArenaIx, common::Event, social::Basket, story::Script},
        travel::Route,
    },
    scenario::ScenarioFile,
    storage::home::{GameId, Hall, Library, ReplayEntry, Trouble},
    ui::{
        input::{Keymap, ScreenState},
        state::Moment,
        widgets::{COVERED, refused_if},
    },
};

/// What the scene should mark this frame.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pointing {
    /// The part of the screen that the panels leave free.
    pub free: Option<Rect>,
    /// The part in which the scene shows, if the panels hide the rest.
    pub uncovered: Option<Rect>,
    /// The hex whose name or pin is under the mouse.
    pub labelled: Option<Hex>,
    pub hex: Option<Hex>,
    pub route: Option<Route>,
    pub arenas: Vec<ArenaIx>,
}

#[derive(Debug, Clone)]
pub struct News {
    pub text: String,
    pub since: Option<f64>,
}

#[derive(Resource, Default)]
pub struct UiState {
    pub(super) screen: Screen,
    pub(super) back_to: Screen,
    pub dialogs: DialogStack,
    pub requests: Vec<Request>,
    pub pointing: Pointing,
    pub library: Library,
    /// The game that is being played and kept.
    pub game_in_play: Option<GameId>,
    pub trouble: Trouble,
    /// How many more pages of a long list have been asked for.
    pub more_pages: usize,
    pub keymap: Arc<Keymap>,
    pub settings_page: SettingsPage,
    pub hall: Hall,
    pub draft: SetupDraft,
    pub spellbook: Spellbook,
    pub schooling: Schooling,
    /// The player's own, and their folder, once they have been asked for.
    pub scenarios: Option<(PathBuf, Vec<ScenarioFile>)>,
    pub mods: ModShelf,
    pub codex: CodexState,
    pub hints: Hints,
    /// How often the player has been told each, in any game.
    pub stories_seen: Vec<(StoryId, u8)>,
    pub replays: Vec<ReplayEntry>,
    /// The journal of a replay that cannot be re-run.
    pub story: Vec<Event>,
    /// A picture is being taken, so no panel is drawn.
    pub taking_picture: bool,
    pub news: Option<News>,
    /// They stay until they are closed.
    pub faults: Vec<String>,
    pub portraits: PortraitCache,
    pub play: PlayUiState,
}

impl UiState {
    pub fn notify(&mut self, text: impl ToString) {
        self.news = Some(News { text: text.to_string(), since: None });
    }

    pub fn report_fault(&mut self, fault: impl ToString) {
        let fault = fault.to_string();
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    /// At its first page.
    pub fn open_list(&mut self, list: Dialog) {
        self.dialogs.switch_to(list);
        self.more_pages = 0;
    }

    /// Why the screen beneath takes no orders, if something is open over it.
    pub fn check_uncovered(&self) -> Result<(), &'static str> {
        refused_if(self.dialogs.current().is_some() || self.screen == Screen::Setup, COVERED)
    }

    pub fn has_notice(&self) -> bool {
        self.news.is_some() || !self.faults.is_empty()
    }

    /// `layout` is whatever else moves the buttons, and is not kept here.
    pub fn screen_state(&self, play: Option<&Play>, layout: impl Hash, typing: bool) -> ScreenState {
        let is_covered = self.dialogs.has_menu() || self.dialogs.has_codex() || !self.faults.is_empty();
        // Orders can be changed freely, and a watched game moves on by itself.
        let turn = |play: &Play| {
            let actions = &play.game.chronicle().actions;
            let last = actions.iter().rposition(|action| !matches!(action, Action::Command(_)));
            (!play.is_watched()).then_some((last, play.busy))
        };
        let mut identity = DefaultHasher::new();
        (self.dialogs.current().as_ref().map(std::mem::discriminant), self.dialogs.has_codex(), self.faults.len())
            .hash(&mut identity);
        (play.map(turn), self.screen, layout).hash(&mut identity);
        // In these lists the next entry moves up to where the last one was.
        (self.hints.seen.len(), self.spellbook.spells.len(), self.more_pages).hash(&mut identity);
        play.and_then(Play::scenario).map(|own| (own.run.progress.line, own.run.progress.strayed)).hash(&mut identity);
        (self.play.forge_state.is_warning(), self.play.more_orders).hash(&mut identity);
        self.play.moments.holding_the_screen().as_ref().map(std::mem::discriminant).hash(&mut identity);
        let skippable = play.is_some_and(|play| play.busy) && !is_covered;
        ScreenState { identity: identity.finish(), skippable, typing, scene: self.pointing.uncovered }
    }

    /// Whether some odds are still being worked out.
    pub fn is_waiting(&self) -> bool {
        self.play.fight_odds.values().any(FightOdds::is_pending)
    }

    pub fn add_moments(&mut self, moments: impl IntoIterator<Item = Moment>) {
        for moment in moments {
            if let Moment::Story(told) = &moment
                && let Script::Story(id) = told.script
            {
                let before = self.stories_seen.extract_if(.., |(own, _)| *own == id).map(|(_, times)| times).max();
                self.stories_seen.push((id, before.unwrap_or_default().saturating_add(1)));
            }
            self.play.moments.add(moment);
        }
    }

    pub fn set_forge(&mut self, forge_state: ForgeState) {
        self.play.forge_state = forge_state;
    }

    pub fn begin_play(&mut self) {
        self.forget_game();
        self.schooling.offers_a_lesson = false;
        self.go_to(Screen::Play);
    }

    pub fn end_play(&mut self) {
        self.forget_game();
        self.go_back();
    }

    pub fn forget_game(&mut self) {
        self.play = PlayUiState::default();
        self.news = None;
    }

    pub fn follow(&mut self, play: &Play) {
        let (kept, revision) = (&mut self.play, play.game.chronicle().actions.len());
        if std::mem::replace(&mut kept.revision, revision) != revision {
            kept.route = None;
            kept.way_home = None;
            kept.next_step = None;
            kept.more_orders = false;
            kept.fight_odds.clear();
            kept.basket = Basket::default();
        }
        let suits_battle = |dialog: Dialog| dialog.is_menu() || matches!(dialog, Dialog::Forge | Dialog::Journal);
        if play.view.battle.is_some() && !self.dialogs.current().is_none_or(suits_battle) {
            self.dialogs.close();
        }
    }
}
