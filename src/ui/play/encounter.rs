//! Facing something dangerous: who they are, and the odds of each way of dealing with them.

use bevy_egui::egui::{Align2, Ui};
use egui_phosphor::regular as icon;

use super::fight_odds::fight_odds;
use crate::{
    content::capitalised,
    rules::{
        game::Action,
        model::{
            common::{Refusal, stacked},
            encounter::{BandSource, Encounter, EncounterResponse, Notice},
        },
    },
    ui::{
        input::{Hotkey, NUMBER_KEYS},
        shared::{action_choice::action_choice, figure::line_up},
        state::{Dialog, Play, UiContext},
        widgets::{Hue, Writing, float, is_refereeing, parchment_card},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, Encounter { band, notice }: &Encounter) {
    let Some(scene) = context.state.pointing.free else { return };
    let (glyph, hue, seen) = match notice {
        Notice::Unseen => (icon::EYE_SLASH, Hue::Good, "They have not seen you."),
        Notice::Seen => (icon::EYE, Hue::Text, "They have seen you."),
        Notice::Ambushed => (icon::WARNING, Hue::Bad, "They are upon you: in a fight they would have a free round."),
    };
    let card = float(ui, "encounter", scene, Align2::CENTER_BOTTOM, parchment_card(), |ui| {
        ui.set_width((scene.width() - 50.0).min(560.0));
        ui.horizontal(|ui| {
            line_up(ui, context, &band.members, if stacked(&band.members).len() > 2 { 40.0 } else { 84.0 });
            ui.vertical(|ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.title(capitalised(&band.name));
                    if is_refereeing(ui) {
                        ui.note(band.disposition.to_string());
                    }
                });
                ui.flavour(&band.line);
            });
        });
        ui.stat(glyph, seen, hue);
        fight_odds(ui, context, play);
        super::fight_odds::ill_fame(ui, context.content, play, band.group, &band.members);
        ui.add_space(4.0);
        let night = if play.view.night { " Nobody will sleep or heal tonight." } else { "" };
        let replies = [
            (
                EncounterResponse::Fight,
                icon::SWORD,
                "Fight",
                if matches!(band.whence, BandSource::Row(_)) {
                    "Win, and their kind is gone from this region until the weather changes."
                } else {
                    "Win, and that is the end of them."
                }
                .to_owned(),
            ),
            (
                EncounterResponse::Sneak,
                icon::FOOTPRINTS,
                "Sneak past",
                "Go on unseen. Fail, and you must fight, with the only exit behind them.".to_owned(),
            ),
            (
                EncounterResponse::Withdraw,
                icon::ARROW_U_UP_LEFT,
                "Withdraw",
                format!("Go back a hex; a failed test means a fight.{night}"),
            ),
        ];
        let bargain = context.content.meetings[band.meeting].bargain.as_ref();
        ui.horizontal_wrapped(|ui| {
            for ((reply, glyph, label, what), key) in replies.into_iter().zip(NUMBER_KEYS) {
                let action = Action::Respond(reply);
                if action_choice(play, &action, glyph, label, what)
                    .key(key)
                    .primary(reply == EncounterResponse::Fight)
                    .show(ui)
                {
                    context.act(action);
                }
            }
            let parley = Action::Respond(EncounterResponse::Parley);
let (label, what) = match (band.group, bargain) {
(Some(_), _) => ("Parley".to_owned(), "The hero with the best prospects speaks, and the trade table decides."),
(None, Some(bargain)) => (format!("Offer {}", bargain.food), "They take the food and go, and gossip about a guardian. Fail, and you must fight."),
(None, None) => ("Soothe".to_owned(), "They leave the party be. Fail, and you must fight."), };
if play.game.check(&parley) != Err(Refusal::Speechless) && action_choice(play, &parley, icon::CHAT_CIRCLE, &label, what).key(Hotkey::Pick4).show(ui) {
context.act(parley);
if let Some(group) = band.group { context.state.dialogs.switch_to(Dialog::Trade(group)); } }
let (ambush, what) = (Action::Respond(EncounterResponse::Ambush), "Place each hero where you like, and take a free round. Fail, and you must fight with the only exit behind them.");
if *notice == Notice::Unseen && action_choice(play, &ambush, icon::CROSSHAIR, "Ambush", what).key(Hotkey::Pick5).show(ui) { context.act(ambush); }
            super::forge::quick_casts(ui, context, play);
        });
    });
    context.state.pointing.free = Some(scene.with_max_y(card.top()));
}
