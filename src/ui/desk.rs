//! What the panels are given, what they remember between frames, and what they may ask for.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use super::{
    atlas::Atlas,
    chart::Minimap,
    codex::Codex,
    encounter::Forecast,
    forge::{Bench, Spellbook},
    gallery::Gallery,
    hints::Hints,
    lab::Lab,
    party_choice::Draft,
    prelude::*,
    show::Show,
};
use crate::storage::{Hall, Listing};

pub struct Desk<'a> {
    pub content: &'a Arc<Content>,
    pub lens: &'a dyn Lens,
    pub settings: Settings,
    pub memo: &'a mut Memo,
}

/// A game as it is being shown.
pub struct Play<'a> {
    /// For checks and previews. While `busy`, it is ahead of `view`.
    pub game: &'a Game,
    pub view: &'a View,
    pub journal: &'a [Event],
    /// Events are being played, or a journey is under way.
    pub busy: bool,
    /// The event being played, and the seconds since it began.
    pub playing: Option<(&'a Event, f32)>,
    /// Where an interrupted journey was bound.
    pub destination: Option<Hex>,
    pub show: Option<Show<'a>>,
}

impl Play<'_> {
    /// Whether the bot or a replay makes the choices.
    pub fn is_watched(&self) -> bool {
        self.show.as_ref().is_some_and(|show| show.caption.is_some())
    }
}

/// Where things in the scene are on the screen.
pub trait Lens {
    fn hex_at(&self, point: Pos2) -> Option<Hex>;
    fn screen_of(&self, hex: Hex) -> Option<Pos2>;
    fn figure_at(&self, point: Pos2) -> Option<Uid>;
    fn arena_at(&self, point: Pos2) -> Option<ArenaIx>;
    /// The top of a figure's head, and the front of its base.
    fn figure(&self, who: Uid) -> Option<(Pos2, Pos2)>;
    /// The middle of an arena, and a spot for its label.
    fn arena(&self, at: ArenaIx) -> Option<(Pos2, Pos2)>;
}

#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    Act(Action),
    Travel(Hex),
    /// Camps night after night until the severe weather is over.
    WaitOut,
    Skip,
    Begin(Setup),
    Continue,
    ListSaves,
    OpenHall,
    Load(PathBuf),
    Save,
    ToTitle,
    Quit,
    Settle(Settings),
    KeepSpellbook,
    KeepHints,
    ListReplays,
    WatchBot,
    WatchReplay(PathBuf),
    Flow(Flow),
    TakeOver,
    /// Saves a picture of the scene without the panels.
    Picture,
    Camera(Steer),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Steer {
    Pan(Vec2),
    Zoom(f32),
    Turn(f32),
    LookAt(Hex),
    /// Flies slowly to a hex, and looks at it from this far.
    Visit(Hex, f32),
    Home,
}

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
            && matches!(play.view.situation, Situation::Travel)
        {
            self.overlay = Some(Overlay::Finding(std::mem::replace(&mut table.chapter, chapter)));
        }
        if play.view.battle.is_some() {
            self.overlay.take_if(|overlay| !overlay.is_menu() && *overlay != Overlay::Forge);
        }
    }
}

impl Desk<'_> {
    /// A frame may be laid out twice, so a request that is already waiting is not made again.
    pub fn ask(&mut self, request: Request) {
        if !self.memo.requests.contains(&request) {
            self.memo.requests.push(request);
        }
    }

    pub fn settle(&mut self, settings: Settings) {
        if settings != self.settings {
            self.ask(Request::Settle(settings));
        }
    }

    pub fn act(&mut self, action: Action) {
        self.ask(Request::Act(action));
    }
}
