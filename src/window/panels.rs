//! Running the panels inside Bevy, and telling them where things in the scene are.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Pos2},
};
use hexx::Hex;

use super::{
    game::session::Session,
    resources::{CurrentSession, LoadedContent},
};
use crate::{
    rules::model::{battle::ArenaIx, common::Uid},
    scene::{BattlePicker, CameraRig, Noise, Picker},
    ui::{self, SceneProjection, Settings, ToolState, UiContext, UiState},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (draw_panels, frame_what_is_free).chain().in_set(Panels));
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Panels;

struct PickerProjection<'a> {
    land: &'a Picker<'a, 'a>,
    battle: &'a BattlePicker<'a, 'a>,
    /// Logical pixels to one of egui's points.
    zoom: f32,
}

impl PickerProjection<'_> {
    fn pixel(&self, point: Pos2) -> Vec2 {
        Vec2::new(point.x, point.y) * self.zoom
    }

    fn point(&self, pixel: Option<Vec2>) -> Option<Pos2> {
        pixel.map(|pixel| egui::pos2(pixel.x, pixel.y) / self.zoom)
    }
}

impl SceneProjection for PickerProjection<'_> {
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
    content: Res<LoadedContent>,
    settings: Res<Settings>,
    session: Res<CurrentSession>,
    mut ui_state: ResMut<UiState>,
    mut tools: ResMut<ToolState>,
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
    let Some(zoom) = settings.zoom(egui::vec2(window.width(), window.height())) else { return Ok(()) };
    ctx.set_zoom_factor(zoom);
    // A game's own tables have the numbers of its difficulty.
    let content = session.0.as_ref().map_or(&content.0, |session| session.game.content());
    let projection = PickerProjection { land: &land, battle: &battle, zoom: ctx.zoom_factor() };
    let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
    let mut root = egui::Ui::new(ctx.clone(), "root".into(), whole);
    ui::draw(
        &mut root,
        &mut UiContext { content, projection: &projection, settings: *settings, state: &mut ui_state },
        &mut tools,
        session.0.as_ref().map(Session::as_play).as_ref(),
    );
    let clicked =
        ctx.output(|output| output.events.iter().any(|event| matches!(event, egui::output::OutputEvent::Clicked(_))));
    noises.write_batch(clicked.then_some(Noise::Click));
    Ok(())
}

fn frame_what_is_free(mut contexts: EguiContexts, ui_state: Res<UiState>, mut rig: ResMut<CameraRig>) -> Result {
    let zoom = contexts.ctx_mut()?.zoom_factor();
    rig.free_area = ui_state
        .pointing
        .free
        .map(|free| free * zoom)
        .map(|free| Rect::new(free.min.x, free.min.y, free.max.x, free.max.y));
    Ok(())
}
