//! What the panels are given in each frame.

use std::sync::Arc;

use bevy_egui::egui::Pos2;
use hexx::Hex;

use super::{Request, ScenarioRequest, ScenarioShow, Settings, Show, UiState};
use crate::{
    content::Content,
    rules::{
        game::{Action, Game},
        model::{
            battle::ArenaIx,
            common::{Event, Uid},
        },
        view::View,
    },
    ui::widgets::refused_if,
};

pub struct UiContext<'a> {
    pub content: &'a Arc<Content>,
    pub projection: &'a dyn SceneProjection,
    pub settings: Settings,
    pub state: &'a mut UiState,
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
    pub can_take_back: bool,
    /// Whether a story has broken into an errand that can go on.
    pub can_resume: bool,
    pub show: Option<Show<'a>>,
}

impl Play<'_> {
    /// Whether the bot or a replay makes the choices.
    pub fn is_watched(&self) -> bool {
        self.show.as_ref().is_some_and(|show| show.caption.is_some())
    }

    pub fn scenario(&self) -> Option<&ScenarioShow<'_>> {
        self.show.as_ref()?.scenario.as_ref()
    }

    pub fn check_idle(&self) -> Result<(), &'static str> {
        refused_if(self.busy, "The party is busy. A click on the scene skips ahead.")
    }
}

/// Where things in the scene are on the screen.
pub trait SceneProjection {
    fn hex_at(&self, point: Pos2) -> Option<Hex>;
    fn screen_of(&self, hex: Hex) -> Option<Pos2>;
    fn figure_at(&self, point: Pos2) -> Option<Uid>;
    fn arena_at(&self, point: Pos2) -> Option<ArenaIx>;
    /// The top of a figure's head, and the front of its base.
    fn figure(&self, who: Uid) -> Option<(Pos2, Pos2)>;
    /// The middle of an arena, and a spot for its label.
    fn arena(&self, at: ArenaIx) -> Option<(Pos2, Pos2)>;
}

impl UiContext<'_> {
    /// A frame may be laid out twice, so a request that is already waiting is not made again.
    pub fn ask(&mut self, request: Request) {
        let moves_on = match &request {
            Request::Act(action) => !matches!(action, Action::Handle(_) | Action::Advance(_) | Action::Standing(_)),
            other => matches!(other, Request::Travel(_) | Request::Errand(_)),
        };
        if moves_on {
            self.state.play.moments.clear_banners();
        }
        if !self.state.requests.contains(&request) {
            self.state.requests.push(request);
        }
    }

    pub fn change_settings(&mut self, settings: Settings) {
        if settings != self.settings {
            self.ask(Request::ChangeSettings(settings));
        }
    }

    pub fn direct(&mut self, request: ScenarioRequest) {
        self.ask(Request::Scenario(request));
    }

    pub fn act(&mut self, action: Action) {
        self.ask(Request::Act(action));
    }
}
