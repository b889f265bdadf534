//! Looking up whatever is pointed at. It reads the text that was drawn, so no screen needs to do anything for it.

use egui::epaint::TextShape;

use super::{Page, Topic, names::Names};
use crate::ui::prelude::*;

/// What a bare number is about, by the icon beside it.
const SIGNS: [(&str, Topic); 12] = [
    (icon::SHIELD, Topic::Blows),
    (icon::STAR, Topic::Awesome),
    (icon::SPARKLE, Topic::Spells),
    (icon::COINS, Topic::Trade),
    (icon::BREAD, Topic::Supplies),
    (icon::BARBELL, Topic::Supplies),
    (icon::BOOT, Topic::Travel),
    (icon::CROWN, Topic::Goals),
    (icon::SKULL, Topic::Goals),
    (icon::SKETCH_LOGO, Topic::Goals),
    (icon::TREASURE_CHEST, Topic::Treasure),
    (icon::SWORD, Topic::Blows),
];

fn referred() -> egui::Id {
    egui::Id::new("referred page")
}

/// Says which page explains something that is drawn rather than written.
pub fn refer(ui: &Ui, rect: Rect, page: Page) {
    if ui.rect_contains_pointer(rect) {
        ui.data_mut(|data| data.insert_temp(referred(), Some(page)));
    }
}

/// The topmost text under the pointer.
fn text_at(ctx: &egui::Context, pointer: Pos2) -> Option<TextShape> {
    let layer = ctx.layer_id_at(pointer).unwrap_or(egui::LayerId::background());
    ctx.graphics(|layers| {
        let shapes = layers.get(layer)?.all_entries().filter(|drawn| drawn.clip_rect.contains(pointer));
        let texts = shapes.filter_map(|drawn| if let Shape::Text(text) = &drawn.shape { Some(text) } else { None });
        texts.filter(|text| text.galley.rect.translate(text.pos.to_vec2()).contains(pointer)).last().cloned()
    })
}

/// Call it once everything has been drawn.
pub fn pointed_page(ui: &Ui, names: &Names) -> Option<Page> {
    let written = || {
        let pointer = ui.input(|input| input.pointer.hover_pos())?;
        let TextShape { galley, pos, .. } = text_at(ui.ctx(), pointer)?;
        let (text, nth) = (galley.text(), usize::from(galley.cursor_from_pos(pointer - pos).index));
        let at = text.char_indices().nth(nth).map_or(text.len(), |(at, _)| at);
        // A number belongs to the name that is nearest to it.
        let nearest = names
            .mentions(text)
            .into_iter()
            .min_by_key(|it| it.bytes.start.saturating_sub(at) + at.saturating_sub(it.bytes.end));
        let signed = || SIGNS.iter().find(|(sign, _)| text.starts_with(sign)).map(|(_, topic)| Page::Topic(*topic));
        nearest
            .map(|mention| mention.page)
            .or_else(signed)
            .or_else(|| text.contains('%').then_some(Page::Topic(Topic::Tests)))
    };
    ui.data(|data| data.get_temp(referred())).flatten().or_else(written)
}

pub fn forget_references(ui: &Ui) {
    ui.data_mut(|data| data.insert_temp(referred(), None::<Page>));
}
