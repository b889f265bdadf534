//! The close-up diorama of a battle. It shows what `Battlefield` and each `Cue` say, and decides nothing.

mod actors;
mod cues;
mod diorama;
mod effects;
mod field;
mod formation;
mod framing;
mod gestures;
mod outline;
mod picker;
mod plates;
mod setting;
mod surroundings;
mod vignette;

use bevy::prelude::*;
use hexx::Hex;

use super::{Ambience, MiniatureId, SceneSystems, Stage};
use crate::content::{ArenaKind, Feature, PlaceId, SceneProp, Terrain};

pub use self::{
    cues::{Cue, Tempo},
    picker::BattlePicker,
    vignette::{VIGNETTE, picture_of_story},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Battlefield>()
        .init_resource::<Tempo>()
        .init_resource::<field::ArenaLayout>()
        .init_resource::<formation::Formation>()
        .init_resource::<actors::MiniatureMeshCache>()
        .init_resource::<cues::Playing>()
        .add_message::<Cue>()
        .add_systems(Startup, (diorama::spawn_stage, effects::spawn_effects).chain())
        .add_systems(
            Update,
            (
                diorama::show_or_strike_stage,
                (
                    field::survey_field,
                    diorama::build_diorama,
                    diorama::light_arenas,
                    actors::cast_actors,
                    cues::play_cues,
                    actors::move_actors,
                    gestures::pose_actors,
                    effects::draw_effects,
                    framing::frame_battle,
                )
                    .chain()
                    .run_if(|stage: Res<Stage>| *stage == Stage::Battle),
            )
                .chain()
                .in_set(SceneSystems::Move),
        );
}

/// What to show. A new `looks_seed`, or new cells, begin a new battle.
#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Battlefield {
    pub terrain: Terrain,
    pub site: Option<PlaceId>,
    pub looks_seed: u64,
    pub arenas: Vec<ArenaLook>,
    pub pieces: Vec<Piece>,
    /// The arenas to highlight.
    pub lit: Vec<usize>,
    /// The arenas to shade, as something is about to fall on them.
    pub threatened: Vec<usize>,
    pub shown_as: ShownAs,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum ShownAs {
    #[default]
    Battle,
    /// The arenas are its rooms, from the way in to the heart, and are all kept in view.
    Delve,
    /// It is seen from low down, so less can stand in front.
    Picture,
}

impl Default for Battlefield {
    fn default() -> Self {
        Self {
            terrain: Terrain::Valley,
            site: None,
            looks_seed: 0,
            arenas: vec![],
            pieces: vec![],
            lit: vec![],
            threatened: vec![],
            shown_as: ShownAs::Battle,
        }
    }
}

impl Battlefield {
    /// No hour or weather reaches underground, and a night battle always has the moon to be seen by.
    pub(super) fn ambience(&self, outside: Ambience) -> Ambience {
        if self.terrain == Terrain::Cavern { Ambience::default() } else { Ambience { moon: 1.0, ..outside } }
    }

    fn is_occupied(&self, arena: usize) -> bool {
        self.pieces.iter().any(|piece| {
            piece.arena == arena && piece.pose != PiecePose::Gone && (piece.friendly || piece.pose != PiecePose::Down)
        })
    }
}

/// Arenas are joined exactly when their cells are neighbours.
#[derive(Debug, Clone, PartialEq)]
pub struct ArenaLook {
    pub cell: Hex,
    pub kind: ArenaKind,
    pub features: Vec<Feature>,
    pub exit: bool,
    /// They stand at the back.
    pub props: Vec<SceneProp>,
    /// It lies in darkness.
    pub unseen: bool,
}

impl Default for ArenaLook {
    fn default() -> Self {
        Self {
            cell: Hex::ZERO,
            kind: ArenaKind::Neutral,
            features: Vec::new(),
            exit: false,
            props: Vec::new(),
            unseen: false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Piece {
    pub id: u32,
    pub figure: MiniatureId,
    /// How many share its base, as a mob does, and how many of them are left.
    pub strength: u8,
    pub standing: u8,
    pub arena: usize,
    pub friendly: bool,
    pub pose: PiecePose,
    /// The piece that this one turns towards.
    pub facing: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PiecePose {
    Standing,
    Prone,
    Down,
    Gone,
}

#[cfg(test)]
mod tests;
