//! Pictures of stories: miniatures and props, staged on the ground where it happened.

mod lighting;
mod staging;

use bevy::prelude::*;

use self::{lighting::Lighting, staging::stage};
use crate::{
    content::Content,
    rules::model::story::Staging,
    scene::{Ambience, air::AirLooks},
};

pub use self::staging::prop_model;

/// In pixels.
pub const VIGNETTE: UVec2 = UVec2::new(640, 400);

/// Opaque RGBA8 in sRGB.
pub fn picture_of_story(content: &Content, staging: &Staging) -> Vec<u8> {
    let ambience = Ambience {
        season: staging.season,
        weather: staging.weather.unwrap_or(Ambience::default().weather),
        ..default()
    };
    let air = AirLooks::built_in().air(&ambience);
    let (shape, height) = stage(content, staging, &air);
    Lighting::of(staging, &air).photograph(&shape, height)
}
