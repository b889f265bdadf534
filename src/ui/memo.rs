//! What the panels remember between frames.

use std::collections::BTreeMap;

use super::{
    atlas::Atlas,
    chart::Minimap,
    codex::Codex,
    forecast::Forecast,
    forge::{Bench, Spellbook},
    gallery::Gallery,
    hints::Hints,
    lab::Lab,
    party_choice::Draft,
    prelude::*,
};
use crate::storage::{Hall, Listing};

/// What is open over the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    PartyChoice,
    Menu,
    Saves,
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
        matches!(self, Self::Menu | Self::Saves | Self::Settings)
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
pub struct Bulletin {
    pub text: String,
    /// A fault stays until it is dismissed.
    pub fault: bool,
    pub(super) since: Option<f64>,
}

#[derive(Default)]
pub struct Memo {
    pub overlay: Option<Overlay>,
    pub requests: Vec<Request>,
    pub pointing: Pointing,
    pub saves: Vec<Listing>,
    pub hall: Hall,
    pub draft: Draft,
    pub spellbook: Spellbook,
    pub atlas: Option<Atlas>,
    pub lab: Option<Lab>,
    /// A fight that the lab has set up, for the window to take.
    pub staged: Option<(Game, Flow)>,
    pub codex: Codex,
    pub hints: Hints,
    pub replays: Vec<Listing>,
    /// The journal of a replay that cannot be re-run.
    pub story: Vec<Event>,
    /// A picture is being taken, so no panel is drawn.
    pub posing: bool,
    pub(super) notice: Option<Bulletin>,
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
        self.notice = Some(Bulletin { text: text.to_string(), fault: false, since: None });
    }

    pub fn complain(&mut self, fault: impl ToString) {
        self.notice = Some(Bulletin { text: fault.to_string(), fault: true, since: None });
    }

    pub(super) fn is_in_a_menu(&self) -> bool {
        self.overlay.is_some_and(Overlay::is_menu)
    }

    /// Why the screen beneath takes no orders, if something is open over it.
    pub(super) fn check_uncovered(&self) -> Result<(), &'static str> {
        refused_if(self.overlay.is_some(), COVERED)
    }

    pub fn has_notice(&self) -> bool {
        self.notice.is_some()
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
        (self.table, self.overlay, self.atlas) = Default::default();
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
