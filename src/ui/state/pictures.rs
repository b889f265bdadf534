//! Textures that are drawn once and kept: portraits and the minimap.

use std::{collections::HashMap, sync::Arc};

use bevy_egui::egui::{self, ColorImage, TextureHandle, TextureId, Ui};

use crate::{
    content::{Content, PlaceId},
    rules::model::{figure::Template, realm::Map},
    scene::{self, MiniatureId},
};

const PIXELS: u32 = 128;

#[derive(Default)]
pub struct PortraitCache(HashMap<PictureSubject, TextureHandle>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum PictureSubject {
    Figure(MiniatureId),
    Whole(MiniatureId),
    Place(PlaceId),
}

impl PortraitCache {
    pub fn picture(&mut self, ui: &Ui, subject: PictureSubject) -> TextureId {
        let side = if matches!(subject, PictureSubject::Figure(_)) { PIXELS } else { 2 * PIXELS };
        let draw = || {
            let pixels = match subject {
                PictureSubject::Figure(figure) => scene::portrait(figure, side),
                PictureSubject::Whole(figure) => scene::picture_of_figure(figure, side),
                PictureSubject::Place(place) => scene::picture_of_place(place, side),
            };
            let image = ColorImage::from_rgba_unmultiplied([side as usize; 2], &pixels);
            ui.ctx().load_texture("portrait", image, egui::TextureOptions::LINEAR)
        };
        self.0.entry(subject).or_insert_with(draw).id()
    }
}

pub fn figure_of(content: &Content, template: Template) -> MiniatureId {
    match template {
        Template::Hero(id) => MiniatureId::Hero(id),
        Template::Creature(id) => MiniatureId::Creature(content.creatures[id].looks_like.unwrap_or(id)),
    }
}

/// The picture, and the chart and the count of Chaos's regions that it was made from.
#[derive(Default)]
pub struct Minimap(pub Option<(TextureHandle, Arc<Map>, usize)>);
