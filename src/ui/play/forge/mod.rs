//! The forge: building spells from runes, the spellbook, and a Sage's sheet.

mod blue;
mod book;
mod card;
mod circle;
mod glyph;
#[cfg(test)]
mod tests;

pub use book::quick_casts;
pub use card::{RESISTANCES, describe, growth_steppers};
pub use circle::{RuneHolder, draw as draw_circle, rider_words};
pub use glyph::paint_stone;

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::{
    rules::view::FigureView,
    ui::{
        input::NUMBER_KEYS,
        state::{ForgePage, ForgeState, Play, UiContext},
        widgets::{Choice, dialog, tab_bar},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let mut forge_state = std::mem::take(&mut context.state.play.forge_state);
    let heroes = &play.view.heroes;
    let learned = |hero: &&FigureView| hero.caster.as_ref().map(|caster| caster.training.spells.len());
    let Some(hero) = heroes
        .iter()
        .find(|hero| Some(hero.uid) == forge_state.hero)
        .or_else(|| heroes.iter().rev().max_by_key(learned))
    else {
        return context.state.dialogs.close();
    };
    dialog(ui, "forge", 940.0, |ui| {
        if tab_bar(ui, |ui| tabs(ui, play, &mut forge_state, hero)) {
            context.state.dialogs.close();
        }
        ui.set_min_height(440.0);
        match forge_state.page {
            ForgePage::Forge => {
                ui.horizontal_top(|ui| {
                    let training = hero.caster.as_ref().map(|caster| &caster.training);
                    ui.vertical(|ui| {
                        circle::draw(
                            ui,
                            context.content,
                            &mut forge_state,
                            &RuneHolder { name: &hero.name, runes: &hero.runes, training },
                        )
                    });
                    ui.add_space(10.0);
                    ui.vertical(|ui| {
                        card::draw(ui, context, play, &mut forge_state, hero);
                        super::ledger::weaknesses(ui, context.content, play);
                    });
                });
            }
            ForgePage::Spellbook => book::draw(ui, context, play, &mut forge_state, hero),
            ForgePage::BlueMagic => blue::draw(ui, context, play),
        }
    });
    context.state.play.forge_state = forge_state;
}

fn tabs(ui: &mut Ui, play: &Play, forge_state: &mut ForgeState, hero: &FigureView) {
    let sage = play
        .view
        .heroes
        .iter()
        .any(|hero| hero.blue_magic.is_some())
        .then_some(())
        .ok_or("Only a Sage has Blue Magic.");
    let pages = [
        (ForgePage::Forge, icon::MAGIC_WAND, "Forge", Ok(())),
        (ForgePage::Spellbook, icon::BOOK_OPEN, "Spellbook", Ok(())),
        (ForgePage::BlueMagic, icon::EYE, "Blue Magic", sage),
    ];
    for (page, glyph, label, allowed) in pages {
        if Choice::new(glyph, label).lit(forge_state.page == page).allowed(allowed).show(ui) {
            forge_state.page = page;
        }
    }
    if forge_state.page != ForgePage::BlueMagic {
        ui.label("   for");
        for (other, key) in play.view.heroes.iter().zip(NUMBER_KEYS) {
            if Choice::new("", &other.name).key(key).lit(other.uid == hero.uid).show(ui) {
                forge_state.hero = Some(other.uid);
                forge_state.growths = Vec::new();
                forge_state.spellcraft = 0;
                forge_state.warned = false;
            }
        }
    }
}
