//! Running the panels inside Bevy, with a lens on the scene.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiGlobalSettings, EguiPostUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{self, Pos2},
};
use hexx::Hex;

use super::{Shell, session::Session};
use crate::{
    rules::{ArenaIx, Uid},
    scene::{Backing, BackingSystems, BattlePicker, CameraRig, Noise, PanelCamera, Picker},
    ui::{self, Desk, Lens},
};

/// In square points. A smaller fill is not worth taking from egui.
const LARGE_FILL: f32 = 4000.0;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.add_systems(EguiPrimaryContextPass, (draw_panels, frame_what_is_free, lift_fills).chain().in_set(Panels));
    app.insert_resource(ClearColor(colour_of(ui::INK))).add_systems(Startup, take_the_panel_camera);
    app.configure_sets(PostUpdate, BackingSystems.after(EguiPostUpdateSet::EndPass));
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Panels;

struct SceneLens<'a> {
    land: &'a Picker<'a, 'a>,
    battle: &'a BattlePicker<'a, 'a>,
    /// Logical pixels to one of egui's points.
    zoom: f32,
}

impl SceneLens<'_> {
    fn pixel(&self, point: Pos2) -> Vec2 {
        Vec2::new(point.x, point.y) * self.zoom
    }

    fn point(&self, pixel: Option<Vec2>) -> Option<Pos2> {
        pixel.map(|pixel| egui::pos2(pixel.x, pixel.y) / self.zoom)
    }
}

impl Lens for SceneLens<'_> {
    fn hex_at(&self, point: Pos2) -> Option<Hex> {
        self.land.hex_at(self.pixel(point))
    }

    fn screen_of(&self, hex: Hex) -> Option<Pos2> {
        self.point(self.land.screen_of(hex))
    }

    fn figure_at(&self, point: Pos2) -> Option<Uid> {
        self.battle.piece_at(self.pixel(point)).map(Uid)
    }

    fn arena_at(&self, point: Pos2) -> Option<ArenaIx> {
        self.battle.arena_at(self.pixel(point)).map(|at| ArenaIx(at as u8))
    }

    fn figure(&self, who: Uid) -> Option<(Pos2, Pos2)> {
        self.point(self.battle.head_of(who.0)).zip(self.point(self.battle.feet_of(who.0)))
    }

    fn arena(&self, at: ArenaIx) -> Option<(Pos2, Pos2)> {
        self.point(self.battle.arena_centre(at.index())).zip(self.point(self.battle.arena_label(at.index())))
    }
}

fn draw_panels(
    mut contexts: EguiContexts,
    shell: ResMut<Shell>,
    land: Picker,
    battle: BattlePicker,
    window: Single<&Window>,
    mut noises: MessageWriter<Noise>,
    mut themed: Local<bool>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    // New fonts are ready only in the next pass.
    if !std::mem::replace(&mut *themed, true) {
        ui::install_theme(ctx);
        ctx.request_repaint();
        return Ok(());
    }
    let Shell { content, settings, memo, session, .. } = shell.into_inner();
    ctx.set_zoom_factor(settings.zoom(egui::vec2(window.width(), window.height())));
    // A game's own tables have the numbers of its difficulty.
    let content = session.as_ref().map_or(&*content, |session| session.game.content());
    let lens = SceneLens { land: &land, battle: &battle, zoom: ctx.zoom_factor() };
    let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
    let mut root = egui::Ui::new(ctx.clone(), "root".into(), whole);
    ui::draw(
        &mut root,
        &mut Desk { content, lens: &lens, settings: *settings, memo },
        session.as_ref().map(Session::as_play).as_ref(),
    );
    let clicked =
        ctx.output(|output| output.events.iter().any(|event| matches!(event, egui::output::OutputEvent::Clicked(_))));
    noises.write_batch(clicked.then_some(Noise::Click));
    Ok(())
}

fn frame_what_is_free(mut contexts: EguiContexts, shell: Res<Shell>, mut rig: ResMut<CameraRig>) -> Result {
    let zoom = contexts.ctx_mut()?.zoom_factor();
    rig.free_area = shell
        .memo
        .pointing
        .free
        .map(|free| free * zoom)
        .map(|free| Rect::new(free.min.x, free.min.y, free.max.x, free.max.y));
    Ok(())
}

fn take_the_panel_camera(mut commands: Commands, camera: Single<Entity, With<PanelCamera>>) {
    commands.entity(*camera).insert(PrimaryEguiContext);
}

fn colour_of(colour: egui::Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}

/// Hands the large, solid fills of the docked panels to the scene, which draws them far more cheaply.
fn lift_fills(mut contexts: EguiContexts, shell: Res<Shell>, mut backing: ResMut<Backing>) -> Result {
    let (ctx, uncovered, mut fills) = (contexts.ctx_mut()?, shell.memo.pointing.uncovered, Vec::new());
    let size = ctx.viewport_rect().size();
    let share = |point: Pos2| Vec2::new(point.x / size.x, point.y / size.y);
    ctx.graphics_mut(|layers| {
        let shapes = layers.entry(egui::LayerId::background());
        for nth in 0..shapes.next_idx().0 {
            shapes.mutate_shape(egui::layers::ShapeIdx(nth), |drawn| {
                let egui::Shape::Rect(fill) = &mut drawn.shape else { return };
                let shown = fill.rect.intersect(drawn.clip_rect);
                let is_docked = uncovered.is_some_and(|scene| !scene.shrink(1.0).intersects(shown));
                if is_docked
                    && fill.fill.is_opaque()
                    && fill.brush.is_none()
                    && shown.is_positive()
                    && shown.area() > LARGE_FILL
                {
                    let (colour, mut outline) = (std::mem::take(&mut fill.fill), Vec::new());
                    egui::epaint::tessellator::path::rounded_rectangle(&mut outline, shown, fill.corner_radius.into());
                    fills.extend(
                        (colour != ui::INK)
                            .then(|| (outline.into_iter().map(share).collect(), colour_of(colour).into())),
                    );
                }
            });
        }
    });
    backing.set_if_neq(Backing {
        scene: uncovered.map(|rect| Rect::from_corners(share(rect.min), share(rect.max))),
        fills,
    });
    Ok(())
}
