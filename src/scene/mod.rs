//! The 3D diorama. It shows what its resources tell it to, reads no input, and never decides a rule.

mod air;
mod battlefield;
mod busy;
mod camera;
mod cues;
mod land;
mod landmarks;
mod marks;
mod material;
mod miniatures;
mod paint;
mod panel_background;
mod parts;
mod picker;
mod portrait;
mod quality;
mod raster;
mod rigging;
mod route;
mod shape;
mod sound;
mod tints;
mod token;

pub use battlefield::{
    ArenaLook, BattlePicker, Battlefield, Cue, Piece, PiecePose, ShownAs, Tempo, VIGNETTE, picture_of_story,
};
use bevy::prelude::*;

pub use busy::{Compiling, SceneBusy};
pub use camera::{CameraRig, PictureCamera, Vantage};
pub use cues::{Ambience, HexGrid, Landscape, Motion, PartyToken, RouteOverlay, Stage, Tints};
pub use land::{Courses, size_of_place};
pub use landmarks::landmark;
pub use material::{Diorama, Layer, Materials};
pub use miniatures::{MiniatureId, check_looks, figure_of, miniature};
pub use paint::Paint;
pub use panel_background::{PanelBackground, PanelBackgroundSystems, PanelCamera};
pub use picker::Picker;
pub use portrait::{data_url, picture_of_figure, picture_of_hero, picture_of_item, picture_of_place, portrait};
pub use quality::{AdapterQuality, FramePace, Quality};
pub use shape::{Facet, Shape, circle, folded, lifted, scatter};
pub use sound::{
    Backdrop, Cry, Impact, MusicCue, Noise, Quarter, SoundFile, Soundscape, SpellSound, Tension, plugin as sound_plugin,
};

pub use self::token::{Wayfarer, Wayfarers};

/// Add it after Bevy's default plugins.
pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (SceneSystems::Build, SceneSystems::Move, SceneSystems::Frame).chain());
    app.add_plugins((
        cues::plugin,
        quality::plugin,
        busy::plugin,
        material::plugin,
        camera::plugin,
        panel_background::plugin,
    ));
    app.add_plugins((land::plugin, air::plugin, token::plugin, route::plugin, tints::plugin, battlefield::plugin));
}

/// The scene's work in `Update`. What is written before `Build` shows in the same frame.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum SceneSystems {
    Build,
    Move,
    Frame,
}
