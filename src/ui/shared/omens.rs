//! What a region's signs foretell, in a line.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use hexx::Hex;

use crate::{
    content::{Content, capitalised, listed},
    rules::encounter::{Menace, Omens},
    ui::{
        state::Play,
        widgets::{Hue, Writing},
    },
};

const MOST_NAMED: usize = 2;

/// Nothing for a quiet region, or one whose signs are not known.
pub fn omens(ui: &mut Ui, content: &Content, play: &Play, hex: Hex) {
    let Some(Omens { menace, beware }) = play.game.omens(hex).filter(|omens| omens.menace > Menace::Quiet) else {
        return;
    };
    let mut names = Vec::from_iter(beware.iter().map(|id| &*content.meetings[*id].name));
    names.dedup();
    let (glyph, hue) = if menace > Menace::Uneasy { (icon::SKULL, Hue::Bad) } else { (icon::WARNING, Hue::Accent) };
    // A name may hold an "and" of its own.
    let signs = Vec::from_iter(names.iter().take(MOST_NAMED).copied()).join(", and of ");
    let words = format!("{} country. Signs of {signs}.", capitalised(&menace.to_string()));
    ui.stat(glyph, words, hue)
        .on_hover_text(format!("For the party as it stands. By night, or underground, it may meet {}.", listed(names)));
}
