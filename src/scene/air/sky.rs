//! What is drawn across the whole screen: the sky behind the land, the clouds above it, and lightning.

use bevy::{camera::visibility::NoFrustumCulling, light::NotShadowCaster, prelude::*};

use super::Setting;
use crate::scene::{CameraRig, Layer, Materials, Paint, Quality, SceneSystems, Shape, Stage, air::CurrentSetting};

const BOLT_JOINTS: u8 = 14;
/// From nearer than this the eye is below the clouds.
const ABOVE_THE_CLOUDS: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_sheets).add_systems(Update, show_sheets.after(SceneSystems::Frame));
}

#[derive(Component)]
struct Sheet(Layer);

fn spawn_sheets(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, materials: Res<Materials>) {
    let (mut screen, mut bolt, paint) = (Shape::default(), Shape::default(), Paint::hex(0xffffff));
    screen.polygon(&[(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| Vec3::new(x, y, 0.0)), paint);
    for joint in 0..BOLT_JOINTS {
        let edge = |side, joint| Vec3::new(side, f32::from(joint) / f32::from(BOLT_JOINTS), f32::from(joint));
        bolt.polygon(&[edge(-1.0, joint), edge(1.0, joint), edge(1.0, joint + 1), edge(-1.0, joint + 1)], paint);
    }
    for (layer, shape) in [(Layer::Sky, &screen), (Layer::Clouds, &screen), (Layer::Bolt, &bolt)] {
        let looks = (Mesh3d(meshes.add(shape.mesh())), materials.of(layer), Visibility::Hidden);
        commands.spawn((Sheet(layer), looks, NoFrustumCulling, NotShadowCaster));
    }
}

fn show_sheets(
    (rig, stage, quality): (Res<CameraRig>, Res<Stage>, Res<Quality>),
    setting: Res<CurrentSetting>,
    mut sheets: Query<(&Sheet, &mut Visibility)>,
) {
    let Setting { air, .. } = &setting.0;
    for (Sheet(layer), mut visibility) in &mut sheets {
        let shows = match layer {
            Layer::Sky => rig.sees_the_horizon(),
            Layer::Clouds => *quality == Quality::High && rig.distance() > ABOVE_THE_CLOUDS,
            _ => air.lightning > 0.0,
        };
        visibility.set_if_neq(if shows && *stage == Stage::Land { Visibility::Inherited } else { Visibility::Hidden });
    }
}
