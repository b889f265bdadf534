//! What the panels remember between frames.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use super::{
    atlas::Atlas,
    chart::Minimap,
    codex::Codex,
    forecast::Forecast,
    forge::{Bench, Spellbook},
    gallery::Gallery,
    hints::Hints,
    input::{Keymap, ScreenState},
    lab::Lab,
    party_choice::Draft,
    prelude::*,
    settings::SettingsPage,
};
use crate::storage::home::{GameId, Hall, Library, ReplayEntry, Trouble};

/// What is open over the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    PartyChoice,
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
    Venture(Venture),
    /// The saga has moved on, from this chapter or from its start.
    Finding(Option<ChapterId>),
    Recruit,
    Hall,
    Replays,
    Story,
}

impl Overlay {
    /// It covers a pending choice, and never answers it.
    pub fn is_menu(self) -> bool {
        matches!(self, Self::Menu | Self::Saves | Self::Delete(_) | Self::Settings)
    }
}

/// What the scene should mark this frame.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pointing {
    /// The part of the screen that the panels leave free.
    pub free: Option<Rect>,
    /// The part in which the scene shows, if the panels hide the rest.
    pub uncovered: Option<Rect>,
    pub hex: Option<Hex>,
    pub route: Option<Route>,
    pub arenas: Vec<ArenaIx>,
}

#[derive(Debug, Clone)]
pub struct News {
    pub text: String,
    pub(super) since: Option<f64>,
}

#[derive(Default)]
pub struct Memo {
    pub overlay: Option<Overlay>,
    pub requests: Vec<Request>,
    pub pointing: Pointing,
    pub library: Library,
    /// The game that is being played and kept.
    pub game_in_play: Option<GameId>,
    pub trouble: Trouble,
    /// How many more pages of a long list have been asked for.
    pub more_pages: usize,
    pub keymap: Arc<Keymap>,
    pub(super) settings_page: SettingsPage,
    pub hall: Hall,
    pub draft: Draft,
    pub spellbook: Spellbook,
    pub atlas: Option<Atlas>,
    pub lab: Option<Lab>,
    /// A fight that the lab has set up, for the window to take.
    pub staged: Option<(Game, Flow)>,
    pub codex: Codex,
    pub hints: Hints,
    pub replays: Vec<ReplayEntry>,
    /// The journal of a replay that cannot be re-run.
    pub story: Vec<Event>,
    /// A picture is being taken, so no panel is drawn.
    pub posing: bool,
    pub(super) news: Option<News>,
    /// They stay until they are closed.
    pub faults: Vec<String>,
    pub(super) gallery: Gallery,
    pub(super) table: Tabletop,
}

/// What is remembered for one game.
#[derive(Default)]
pub struct Tabletop {
    /// How many actions had been taken when the caches below were filled.
    revision: usize,
    pub route: Option<(Hex, Result<Route, Refusal>)>,
    /// Of the battle on offer, or of each side of a feud.
    pub forecasts: BTreeMap<Option<GroupId>, Forecast>,
    pub basket: Basket,
    pub bench: Bench,
    /// The hex picked with the arrow keys.
    pub cursor: Option<Hex>,
    /// The hex that was pointed at in the Atlas, a frame ago.
    pub pointed: Option<Hex>,
    /// The saga's chapter that the player was last told of.
    chapter: Option<ChapterId>,
    /// The latest press of the mouse was meant to skip an animation.
    pub skipping: bool,
    pub hero: Option<Uid>,
    pub parley: Option<OpenParley>,
    /// How many of the journal's older pages are open.
    pub pages: usize,
    pub minimap: Minimap,
}

impl Memo {
    pub fn notify(&mut self, text: impl ToString) {
        self.news = Some(News { text: text.to_string(), since: None });
    }

    pub fn complain(&mut self, fault: impl ToString) {
        let fault = fault.to_string();
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    /// At its first page.
    pub fn open_list(&mut self, list: Overlay) {
        self.overlay = Some(list);
        self.more_pages = 0;
    }

    pub(super) fn is_in_a_menu(&self) -> bool {
        self.overlay.is_some_and(Overlay::is_menu)
    }

    /// Why the screen beneath takes no orders, if something is open over it.
    pub(super) fn check_uncovered(&self) -> Result<(), &'static str> {
        refused_if(self.overlay.is_some(), COVERED)
    }

    pub fn has_notice(&self) -> bool {
        self.news.is_some() || !self.faults.is_empty()
    }

    pub fn screen_state(&self, play: Option<&Play>, typing: bool) -> ScreenState {
        let is_covered = self.is_in_a_menu() || self.codex.is_open() || !self.faults.is_empty();
        // Orders can be changed freely, and a watched game moves on by itself.
        let turn = |play: &Play| {
            let actions = &play.game.chronicle().actions;
            let last = actions.iter().rposition(|action| !matches!(action, Action::Command(_)));
            (!play.is_watched()).then_some((last, play.busy))
        };
        let mut identity = DefaultHasher::new();
        (self.overlay.as_ref().map(std::mem::discriminant), self.codex.is_open(), self.faults.len())
            .hash(&mut identity);
        (play.map(turn), self.atlas.as_ref().map(Atlas::layout), self.lab.is_some()).hash(&mut identity);
        // In these lists the next entry moves up to where the last one was.
        (self.hints.seen.len(), self.spellbook.spells.len(), self.more_pages).hash(&mut identity);
        self.table.bench.is_warning().hash(&mut identity);
        let skippable = play.is_some_and(|play| play.busy) && !is_covered;
        ScreenState { identity: identity.finish(), skippable, typing, scene: self.pointing.uncovered }
    }

    /// Whether some odds are still being worked out.
    pub fn is_waiting(&self) -> bool {
        self.table.forecasts.values().any(Forecast::is_pending) || self.lab.as_ref().is_some_and(Lab::is_working)
    }

    pub fn lay_out(&mut self, bench: Bench) {
        self.table.bench = bench;
    }

    /// Forgets all that belonged to the game before.
    pub fn clear_table(&mut self) {
        (self.table, self.overlay, self.atlas, self.news) = Default::default();
    }

    pub(super) fn follow(&mut self, play: &Play) {
        let (table, revision) = (&mut self.table, play.game.chronicle().actions.len());
        if std::mem::replace(&mut table.revision, revision) != revision {
            (table.route, table.forecasts, table.basket) = Default::default();
        }
        let chapter = play.view.stop.as_ref().map(|stop| stop.chapter);
        // A game that is loaded has been told already.
        table.chapter = table.chapter.or(chapter.filter(|_| revision > 0));
        if chapter.is_some()
            && chapter != table.chapter
            && !play.busy
            && !play.is_watched()
            && !self.overlay.is_some_and(Overlay::is_menu)
            && matches!(play.view.situation, Situation::Travel)
        {
            self.overlay = Some(Overlay::Finding(std::mem::replace(&mut table.chapter, chapter)));
        }
        if play.view.battle.is_some() {
            self.overlay.take_if(|overlay| !overlay.is_menu() && *overlay != Overlay::Forge);
        }
    }
}
