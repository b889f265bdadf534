//! Season, hour and weather: they become the light, colours and downfall that every material shares.

mod downfall;
mod lamps;
mod looks;
mod setting;
mod sky;
mod sun;

use bevy::prelude::*;

use self::setting::AirStance;
use super::{
    Ambience, Battlefield, CameraRig, Diorama, HexGrid, Layer, Motion, PartyToken, Quality, SceneSystems, Stage,
    busy::BusyFrames,
    camera::CameraSystems,
    land::{CAVERN_FLOOR, Relief, ramp},
    token::Whereabouts,
};
use crate::content::Terrain;

pub(super) use self::{
    lamps::{Lamp, Lamps},
    looks::{AirLooks, Swatch},
    setting::{Air, Setting},
};

const SECONDS_TO_CHANGE: f32 = 0.9;
const CLEARING: f32 = 1.2;
const CAMPFIRE: Vec3 = Vec3::new(2.5, 1.05, 0.28);

pub(super) fn plugin(app: &mut App) {
    let frame = (follow_ambience, take_stance, gather_lamps, share_setting).chain();
    app.insert_resource(AirLooks::built_in())
        .init_resource::<AirTransition>()
        .init_resource::<CurrentSetting>()
        .add_plugins((downfall::plugin, sky::plugin, sun::plugin))
        .add_systems(Update, frame.in_set(SceneSystems::Frame).after(CameraSystems));
}

#[derive(Resource, Default)]
pub(super) struct CurrentSetting(pub Setting);

/// Colours are blended rather than hours, so that night turns to dawn without passing back through noon.
#[derive(Resource, Default)]
struct AirTransition {
    from: Air,
    to: Option<Air>,
    progress: f32,
}

impl AirTransition {
    fn now(&self) -> Air {
        self.to.as_ref().map_or_else(|| self.from.clone(), |to| self.from.blended(to, self.progress))
    }
}

fn follow_ambience(
    time: Res<Time<Real>>,
    (ambience, looks): (Res<Ambience>, Res<AirLooks>),
    (token, relief): (Res<PartyToken>, Res<Relief>),
    (stage, battlefield): (Res<Stage>, Res<Battlefield>),
    mut change: ResMut<AirTransition>,
) {
    let ambience = if *stage == Stage::Battle { battlefield.ambience(*ambience) } else { *ambience };
    let darkness = ((ambience.hour - 0.9) / 0.3).clamp(0.0, 1.0);
    let fire = match token.hex {
        Some(hex) if relief.is_cavern(hex) => 1.4,
        Some(_) if token.camped => 0.25 + 0.75 * darkness,
        Some(_) => 0.55 * darkness,
        None => 0.0,
    };
    let goal = Air { firelight: CAMPFIRE * fire, ..looks.air(&ambience) };
    if change.to.as_ref() != Some(&goal) {
        let (from, progress) = if change.to.is_some() { (change.now(), 0.0) } else { (goal.clone(), 1.0) };
        *change = AirTransition { from, to: Some(goal), progress };
    }
    change.progress = (change.progress + time.delta_secs().min(0.1) / SECONDS_TO_CHANGE).min(1.0);
}

fn take_stance(
    change: Res<AirTransition>,
    (motion, grid, quality): (Res<Motion>, Res<HexGrid>, Res<Quality>),
    (stage, battlefield): (Res<Stage>, Res<Battlefield>),
    (party, rig, relief): (Res<Whereabouts>, Res<CameraRig>, Res<Relief>),
    mut setting: ResMut<CurrentSetting>,
) {
    let (mut air, focus) = (change.now(), rig.focal_distance());
    let mut stance = AirStance {
        motion: motion.ambient.into(),
        grid: f32::from(grid.0) * ramp(3.0, 7.0, focus),
        focus,
        dry_below: CAVERN_FLOOR / 2.0,
        ..default()
    };
    if let Some(position) = party.position() {
        stance.party = position;
        stance.clearing = (position.xz() + rig.toward_the_eye() * 0.2).extend(CLEARING);
    }
    if !motion.ambient {
        air.lightning = 0.0;
    }
    let underground = match *stage {
        Stage::Land => relief.caverns_around(rig.focus().xz()) * ramp(34.0, 9.0, focus),
        Stage::Battle => {
            air.firelight = Vec3::ZERO;
            air.mist = 0.0;
            stance.dry_below = -100.0;
            // With no lamps to see by, Low keeps some of the day.
            f32::from(battlefield.terrain == Terrain::Cavern) * if *quality == Quality::High { 1.0 } else { 0.62 }
        }
    };
    setting.0.air = air.under_ground(underground);
    setting.0.stance = stance;
}

fn gather_lamps(
    (quality, rig): (Res<Quality>, Res<CameraRig>),
    holders: Query<(&Lamps, &GlobalTransform, &InheritedVisibility)>,
    mut setting: ResMut<CurrentSetting>,
) {
    let shining = holders.iter().filter(|(.., visible)| *quality == Quality::High && visible.get());
    let lamps =
        shining.flat_map(|(lamps, frame, _)| lamps.0.iter().map(|lamp| lamp.placed(&frame.compute_transform())));
    setting.0.lamps = lamps::nearest(lamps, rig.focus());
}

fn share_setting(
    (setting, quality): (Res<CurrentSetting>, Res<Quality>),
    mut materials: ResMut<Assets<Diorama>>,
    mut busy_frames: ResMut<BusyFrames>,
) {
    let is_stale = |material: &Diorama| {
        let is_unlit = matches!(material.layer, Layer::PanelBackground | Layer::Decal | Layer::Wash | Layer::Marking);
        !is_unlit && (material.setting != setting.0 || material.quality != *quality)
    };
    let stale = Vec::from_iter(materials.iter().filter(|(_, material)| is_stale(material)).map(|(id, _)| id));
    for id in stale {
        if let Some(mut material) = materials.get_mut(id) {
            material.setting = setting.0.clone();
            material.quality = *quality;
        }
        busy_frames.stir();
    }
}
