//! Making the panels cheap to draw. With no GPU, egui's own way costs more than the whole diorama.

use bevy::{
    asset::{AssetEventSystems, load_internal_asset},
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::{
    EguiContexts, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{self, epaint},
    render::EGUI_SHADER_HANDLE,
};

use super::panels::Panels;
use crate::{
    scene::{Compiling, PanelBackground, PanelBackgroundSystems, PanelCamera, Quality, Stage},
    ui::{INK, UiState},
};

/// In square points. A smaller fill is not worth taking from egui.
const LARGE_FILL: f32 = 1200.0;
/// Frames in which panels that have changed are still drawn, so that the change is sure to have arrived.
const SETTLING: u32 = 4;
/// Still panels are drawn again after this many frames, in case their picture was lost.
const REFRESHING: u32 = 60;

/// The panels around the scene, as they were last drawn.
#[derive(Resource, Default)]
struct CachedPanels {
    shapes: Vec<epaint::ClippedShape>,
    still_frames: u32,
    skipped: bool,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    send_new_letters_at_once(app);
    load_internal_asset!(app, EGUI_SHADER_HANDLE, "../../assets/shaders/panels.wgsl", Shader::from_wgsl);
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.insert_resource(ClearColor(colour_of(INK)))
        .configure_sets(PostUpdate, PanelBackgroundSystems.after(EguiPostUpdateSet::EndPass))
        .add_systems(Startup, take_the_panel_camera)
        .init_resource::<CachedPanels>()
        .add_systems(EguiPrimaryContextPass, (skip_what_stands_still, lighten_rectangles).chain().after(Panels));
}

fn take_the_panel_camera(mut commands: Commands, camera: Single<Entity, With<PanelCamera>>) {
    commands.entity(*camera).insert(PrimaryEguiContext);
}

fn colour_of(colour: egui::Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}

/// Every shape of the frame, the lowest first.
fn each_shape(ctx: &egui::Context, mut visit: impl FnMut(&mut epaint::ClippedShape)) {
    let floating =
        ctx.memory(|memory| Vec::from_iter(memory.layer_ids().filter(|layer| *layer != egui::LayerId::background())));
    for layer in [egui::LayerId::background()].into_iter().chain(floating) {
        ctx.graphics_mut(|layers| {
            let Some(shapes) = layers.get_mut(layer) else { return };
            (0..shapes.next_idx().0).for_each(|nth| shapes.mutate_shape(egui::layers::ShapeIdx(nth), &mut visit));
        });
    }
}

fn bounds_of(drawn: &epaint::ClippedShape) -> egui::Rect {
    drawn.shape.visual_bounding_rect().intersect(drawn.clip_rect)
}

/// While the panels around the land stay as they are, their pixels are left from the frame before.
fn skip_what_stands_still(
    mut contexts: EguiContexts,
    (ui_state, quality, stage, compiling): (Res<UiState>, Res<Quality>, Res<Stage>, Res<Compiling>),
    mut events: MessageReader<WindowEvent>,
    mut cached: ResMut<CachedPanels>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let is_motion = |event: &WindowEvent| {
        matches!(
            event,
            WindowEvent::CursorMoved(_)
                | WindowEvent::MouseMotion(_)
                | WindowEvent::MouseWheel(_)
                | WindowEvent::RequestRedraw(_)
        )
    };
    let mut disturbed = !events.read().all(is_motion) || compiling.now() || ui_state.has_notice();
    // Only the land is sure to cover every pixel of its part.
    let Some(scene) = ui_state.pointing.uncovered.filter(|_| *quality == Quality::Low && *stage == Stage::Land) else {
        *cached = CachedPanels::default();
        return Ok(());
    };
    let is_docked = |bounds: egui::Rect| bounds.is_positive() && !bounds.intersect(scene).is_positive();
    let mut shapes = Vec::new();
    each_shape(ctx, |drawn| match bounds_of(drawn) {
        bounds if is_docked(bounds) => shapes.push(drawn.clone()),
        bounds => disturbed |= bounds.is_positive() && !scene.expand(2.0).contains_rect(bounds),
    });
    let still_frames = if disturbed || shapes != cached.shapes { 0 } else { cached.still_frames.wrapping_add(1) };
    *cached = CachedPanels {
        shapes,
        still_frames,
        skipped: still_frames > SETTLING && !still_frames.is_multiple_of(REFRESHING),
    };
    if cached.skipped {
        each_shape(ctx, |drawn| {
            if is_docked(bounds_of(drawn)) {
                drawn.shape = egui::Shape::Noop;
            }
        });
    }
    Ok(())
}

/// A large, solid fill that covers nothing of egui's goes to the panel background. What is left of each rectangle
/// loses its feathered edge, whose slivers cost more than its face.
fn lighten_rectangles(
    mut contexts: EguiContexts,
    ui_state: Res<UiState>,
    quality: Res<Quality>,
    cached: Res<CachedPanels>,
    mut panel_background: ResMut<PanelBackground>,
) -> Result {
    let (ctx, scene) = (contexts.ctx_mut()?, ui_state.pointing.uncovered);
    let (window, mut fills, mut kept) = (ctx.viewport_rect(), Vec::new(), Vec::<egui::Rect>::new());
    let share = |point: egui::Pos2| Vec2::new(point.x / window.width(), point.y / window.height());
    let crisp = epaint::TessellationOptions { feathering: false, ..default() };
    let mut tessellator = epaint::Tessellator::new(ctx.pixels_per_point(), crisp, [1, 1], Vec::new());
    let lighten = |drawn: &mut epaint::ClippedShape| {
        let shown = bounds_of(drawn);
        let egui::Shape::Rect(rect) = &mut drawn.shape else {
            return kept.extend(shown.is_positive().then_some(shown));
        };
        let is_plain = rect.brush.is_none() && rect.blur_width == 0.0 && shown.is_positive();
        if is_plain
            && rect.fill.is_opaque()
            && shown.area() > LARGE_FILL
            && !kept.iter().any(|other| other.intersects(shown.shrink(1.0)))
        {
            let (colour, mut outline) = (std::mem::take(&mut rect.fill), Vec::new());
            epaint::tessellator::path::rounded_rectangle(&mut outline, shown, rect.corner_radius.into());
            let is_cleared = colour == INK && scene.is_some_and(|scene| !scene.intersects(shown.shrink(1.0)));
            fills.extend((!is_cleared).then(|| (outline.into_iter().map(share).collect(), colour_of(colour).into())));
        }
        kept.extend((shown.is_positive() && rect.fill != egui::Color32::TRANSPARENT).then_some(shown));
        if is_plain {
            let mut mesh = egui::Mesh::default();
            tessellator.tessellate_rect(rect, &mut mesh);
            drawn.shape = mesh.into();
        }
    };
    if *quality == Quality::Low {
        each_shape(ctx, lighten);
    }
    // High's lens works on the whole picture.
    let scene =
        scene.filter(|_| *quality == Quality::Low).map(|rect| Rect::from_corners(share(rect.min), share(rect.max)));
    panel_background.set_if_neq(PanelBackground { scene, fills, retained: cached.skipped });
    Ok(())
}

/// Otherwise the picture of a new letter could reach the renderer a frame after the text that uses it.
fn send_new_letters_at_once(app: &mut App) {
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_of_a_new_letter_is_announced_in_the_frame_that_drew_it() {
        let draw_a_letter = |mut images: ResMut<Assets<Image>>| _ = images.add(Image::default());
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), AssetPlugin::default(), send_new_letters_at_once));
        app.init_asset::<Image>().add_systems(PostUpdate, draw_a_letter.in_set(EguiPostUpdateSet::PostProcessOutput));
        app.update();
        assert_eq!(app.world().resource::<Messages<AssetEvent<Image>>>().len(), 1);
    }
}
