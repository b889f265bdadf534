//! Looking up whatever is pointed at. It reads the text that was drawn, so no screen needs to do anything for it.

use bevy_egui::egui::{self, Pos2, Shape, Ui, epaint::TextShape};
use egui_phosphor::regular as icon;

use super::names::Names;
use crate::ui::{
    shared::codex_links::referred_page,
    state::{CodexTopic, Page},
};

/// What a bare number is about, by the icon beside it.
const SIGNS: [(&str, CodexTopic); 12] = [
    (icon::SHIELD, CodexTopic::Blows),
    (icon::STAR, CodexTopic::Awesome),
    (icon::SPARKLE, CodexTopic::Spells),
    (icon::COINS, CodexTopic::Trade),
    (icon::BREAD, CodexTopic::Supplies),
    (icon::BARBELL, CodexTopic::Supplies),
    (icon::BOOT, CodexTopic::Travel),
    (icon::CROWN, CodexTopic::Goals),
    (icon::SKULL, CodexTopic::Goals),
    (icon::SKETCH_LOGO, CodexTopic::Goals),
    (icon::TREASURE_CHEST, CodexTopic::Treasure),
    (icon::SWORD, CodexTopic::Blows),
];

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
            .or_else(|| text.contains('%').then_some(Page::Topic(CodexTopic::Tests)))
    };
    referred_page(ui).or_else(written)
}
