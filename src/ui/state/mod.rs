//! What the panels are given, remember and ask for. It lies beneath the screens, so that one can open another without importing it.

mod codex;
mod context;
mod fight_odds;
mod forge;
mod hints;
mod mods;
mod navigation;
mod pictures;
mod play;
mod request;
mod settings;
mod setup;
mod show;
mod ui_state;

pub use self::{
    codex::{
        CodexState,
        page::Page,
        topic::{CodexTopic, filled_in, parted},
    },
    context::{Play, SceneProjection, UiContext},
    fight_odds::{FightOdds, TRIAL_FIGHTS, Trials},
    forge::{Design, ForgePage, ForgeState, MOST_NAME_LETTERS, SOCKETS, Spellbook},
    hints::{Hint, Hints},
    mods::{ModChoice, ModShelf},
    navigation::{Dialog, DialogStack, Screen},
    pictures::{Minimap, PictureSubject, PortraitCache},
    play::{Errand, Moment, PlayUiState, RivalTurn, StoryTold, Summons},
    request::{CameraMove, PictureSize, Request, ScenarioRequest},
    settings::{Percent, SMALLEST_SCREEN, Settings, SettingsPage, Speed, TEXT_SIZES, WindowSize},
    setup::{SetupDraft, SetupPage},
    show::{Caption, Flow, ScenarioShow, Schooling, Show, Studied},
    ui_state::{Pointing, UiState},
};
