//! An offer to spend Awesome points, in the middle of a roll.

use bevy_egui::egui::{Align2, Ui};
use egui_phosphor::regular as icon;

use crate::{
    rules::{game::Action, model::figure::Offer},
    ui::{
        input::{Hotkey, NUMBER_KEYS, key_pressed},
        shared::dice::show_roll,
        state::{Play, UiContext},
        widgets::{BODY, Choice, Face, Hue, Writing, float, parchment_card},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, offer: &Offer) {
    let Some(hero) = play.view.heroes.iter().find(|hero| hero.uid == offer.hero) else { return };
    let screen = ui.ctx().viewport_rect();
    float(ui, "offer", screen, Align2::CENTER_BOTTOM, parchment_card().inner_margin(12), |ui| {
        ui.set_width(640.0_f32.min(screen.width() - 60.0));
        ui.horizontal(|ui| {
            context.portrait(ui, hero.template, 60.0);
            ui.vertical(|ui| {
                ui.write(&offer.question, Face::Strong, BODY + 1.0, Hue::Text);
                ui.horizontal(|ui| {
                    show_roll(ui, &offer.roll, 22.0, f32::INFINITY);
                    ui.stat(
                        icon::STAR,
                        format!("{} has {}.", hero.name, hero.awesome.unwrap_or_default()),
                        Hue::Accent,
                    );
                });
            });
        });
        ui.horizontal_wrapped(|ui| {
            let bids = offer
                .bids
                .iter()
                .enumerate()
                .map(|(nth, bid)| (Some(nth), icon::STAR, format!("Spend {}: {}", bid.cost.0, bid.text)));
            for (nth, (bid, glyph, label)) in bids.chain([(None, "", "Let it stand".to_owned())]).enumerate() {
                let by_number = NUMBER_KEYS.get(nth).copied();
                // Enter always keeps the points, so that it means one thing.
                let key = if bid.is_none() { Some(Hotkey::Confirm) } else { by_number };
                let clicked = Choice::new(glyph, label).key(key).show(ui);
                if clicked || by_number.is_some_and(|key| key_pressed(ui, key)) {
                    context.act(Action::Answer(bid));
                }
            }
        });
    });
}
