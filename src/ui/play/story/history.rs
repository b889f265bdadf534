//! A hero's history, on the sheet.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::{
    content::{Content, HistoryKind, capitalised},
    rules::{
        story::history_words,
        view::{FigureView, View},
    },
    ui::shared::{signs::Sign, stat_block::signed_line},
};

fn glyph_of(kind: HistoryKind) -> &'static str {
    match kind {
        HistoryKind::Quirk => icon::MASK_HAPPY,
        HistoryKind::Scar => icon::BANDAIDS,
        HistoryKind::Byname => icon::SIGNATURE,
        HistoryKind::Friendship => icon::HANDSHAKE,
        HistoryKind::Grudge => icon::HEART_BREAK,
    }
}

pub fn draw(ui: &mut Ui, content: &Content, view: &View, hero: &FigureView) {
    for earned in &hero.history.0 {
        let entry = &content.histories[earned.id];
        let is_over = earned.other().is_some_and(|other| view.heroes.iter().all(|hero| hero.uid != other));
        let effect = if is_over { "A memory now".to_owned() } else { capitalised(&entry.traits_words(content)) };
        let words = format!("{} {effect}.", history_words(&entry.text, &hero.name, earned));
        signed_line(ui, Sign::plain(glyph_of(entry.kind)), &capitalised(&entry.name), &words);
    }
}
