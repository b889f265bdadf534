//! Season, hour and weather: they become the light, colours and downfall that every material shares.

mod downfall;
mod looks;

use bevy::prelude::*;

use super::{
    Ambience, Battlefield, Diorama, Motion, PartyToken, SceneSystems, Stage, busy::BusyFrames, material::Air,
    token::Whereabouts,
};

pub(super) use looks::{AirLooks, Swatch};

const SECONDS_TO_CHANGE: f32 = 0.9;
const CLEARING: f32 = 1.2;
const CAMPFIRE: Vec3 = Vec3::new(2.5, 1.05, 0.28);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(AirLooks::built_in())
        .init_resource::<AirTransition>()
        .add_plugins(downfall::plugin)
        .add_systems(Update, (follow_ambience, share_air).chain().in_set(SceneSystems::Frame));
}

/// Colours are blended rather than hours, so that night turns to dawn without passing back through noon.
#[derive(Resource, Default)]
struct AirTransition {
    from: Air,
    to: Option<Air>,
    progress: f32,
}

impl AirTransition {
    fn now(&self) -> Air {
        let (from, share) = (&self.from, self.progress);
        let Some(to) = &self.to else { return from.clone() };
        Air {
            palette: std::array::from_fn(|at| from.palette[at].lerp(to.palette[at], share)),
            haze: from.haze.lerp(to.haze, share),
            downfall: to.downfall.with_x(from.downfall.x.lerp(to.downfall.x, share)),
            to_sun: from.to_sun.lerp(to.to_sun, share).normalize(),
            snowline: from.snowline.lerp(to.snowline, share),
            sunlight: from.sunlight.lerp(to.sunlight, share),
            skylight: from.skylight.lerp(to.skylight, share),
            firelight: from.firelight.lerp(to.firelight, share),
            ..to.clone()
        }
    }
}

fn follow_ambience(
    time: Res<Time<Real>>,
    ambience: Res<Ambience>,
    token: Res<PartyToken>,
    looks: Res<AirLooks>,
    (stage, battlefield): (Res<Stage>, Res<Battlefield>),
    mut change: ResMut<AirTransition>,
) {
    let ambience = if *stage == Stage::Battle { battlefield.ambience(*ambience) } else { *ambience };
    let darkness = ((ambience.hour - 0.9) / 0.3).clamp(0.0, 1.0);
    let fire = if token.camped { 0.25 + 0.75 * darkness } else { 0.55 * darkness };
    let goal = Air { firelight: CAMPFIRE * fire * f32::from(token.hex.is_some()), ..looks.air(&ambience) };
    if change.to.as_ref() != Some(&goal) {
        let from = if change.to.is_some() { change.now() } else { goal.clone() };
        *change = AirTransition { from, to: Some(goal), progress: 0.0 };
    }
    change.progress = (change.progress + time.delta_secs().min(0.1) / SECONDS_TO_CHANGE).min(1.0);
}

fn share_air(
    change: Res<AirTransition>,
    motion: Res<Motion>,
    stage: Res<Stage>,
    party: Res<Whereabouts>,
    mut materials: ResMut<Assets<Diorama>>,
    mut busy_frames: ResMut<BusyFrames>,
) {
    let mut air = Air { motion: motion.ambient.into(), ..change.now() };
    if let Some(position) = party.position() {
        air.party = position;
        air.clearing = CLEARING;
    }
    if !motion.ambient {
        air.lightning = 0.0;
    }
    if *stage == Stage::Battle {
        air.firelight = Vec3::ZERO;
    }
    if materials.iter().any(|(_, material)| material.air != air) {
        materials.iter_mut().for_each(|(_, material)| material.air = air.clone());
        busy_frames.stir();
    }
}
