//! Textures that are drawn once and kept: portraits and the minimap.

use std::{collections::HashMap, hash::Hash, sync::Arc};

use bevy_egui::egui::{self, ColorImage, TextureHandle, TextureId, Ui};

use crate::{
    content::{Content, Fingerprint, Grade, HeroId, ItemId, PlaceId},
    rules::model::{realm::Map, story::Staging},
    scene::{self, MiniatureId},
};

const PIXELS: u32 = 128;
const MOST_STORIES: usize = 16;

#[derive(Default)]
pub struct PortraitCache {
    drawn: HashMap<PictureSubject, TextureHandle>,
    /// Of the mods' tables and looks that they were drawn by.
    drawn_by: [Option<Fingerprint>; 2],
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum PictureSubject {
    Figure(MiniatureId),
    Whole(MiniatureId),
    Place(PlaceId),
    Item(ItemId),
    /// A hero in this gear.
    Dressed(HeroId, Vec<ItemId>),
    Story(Box<Staging>),
}

impl PortraitCache {
    pub fn picture(&mut self, ui: &Ui, content: &Content, subject: PictureSubject) -> TextureId {
        let by = [content.house_rules, content.own_looks];
        if std::mem::replace(&mut self.drawn_by, by) != by {
            self.drawn.clear();
        }
        let side = match subject {
            PictureSubject::Figure(_) => PIXELS,
            PictureSubject::Item(id) if content.items[id].treasure != Some(Grade::Great) => PIXELS,
            PictureSubject::Dressed(..) => 3 * PIXELS,
            _ => 2 * PIXELS,
        };
        let draw = |subject: &PictureSubject| {
            let pixels = match *subject {
                PictureSubject::Figure(figure) => scene::portrait(figure, side),
                PictureSubject::Whole(figure) => scene::picture_of_figure(figure, side),
                PictureSubject::Place(place) => scene::picture_of_place(place, side),
                PictureSubject::Item(item) => scene::picture_of_item(content, item, side),
                PictureSubject::Dressed(hero, ref gear) => scene::picture_of_hero(content, hero, gear, side),
                PictureSubject::Story(ref staging) => scene::picture_of_story(content, staging),
            };
            let size = if let PictureSubject::Story(_) = subject { scene::VIGNETTE.to_array() } else { [side; 2] };
            let image = ColorImage::from_rgba_unmultiplied(size.map(|side| side as usize), &pixels);
            ui.ctx().load_texture("portrait", image, egui::TextureOptions::LINEAR)
        };
        // They are large, and seldom shown twice.
        let is_a_story = |subject: &PictureSubject| matches!(subject, PictureSubject::Story(_));
        if !self.drawn.contains_key(&subject) && self.drawn.keys().filter(|own| is_a_story(own)).count() > MOST_STORIES
        {
            self.drawn.retain(|own, _| !is_a_story(own));
        }
        self.drawn.entry(subject).or_insert_with_key(draw).id()
    }
}

/// The picture, and the chart and the count of Chaos's regions that it was made from.
#[derive(Default)]
pub struct Minimap(pub Option<(TextureHandle, Arc<Map>, usize)>);
