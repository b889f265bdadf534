//! Facing something dangerous: who they are, and the odds of each way of dealing with them.

use bevy_egui::egui::{Align2, Ui};
use egui_phosphor::regular as icon;

use super::fight_odds::fight_odds;
use crate::{
    content::Trait,
    rules::{
        battle::guardian_actions,
        figure::innate_traits,
        game::Action,
        model::{
            common::{capitalised, stacked},
            encounter::{Encounter, EncounterResponse, Notice},
            figure::Template,
        },
    },
    ui::{
        input::{Hotkey, NUMBER_KEYS},
        shared::{
            action_choice::action_choice,
            figure::{creature_block, line_up},
        },
        state::{Dialog, Play, UiContext},
        widgets::{Choice, Hue, Writing, dialog, float, parchment_card},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, Encounter { band, notice }: &Encounter) {
    let Some(scene) = context.state.pointing.free else { return };
    let (glyph, hue, seen) = match notice {
        Notice::Unseen => (icon::EYE_SLASH, Hue::Good, "They have not seen you: a fight would open with a free round."),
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
                    ui.note(band.disposition.to_string());
                });
                ui.flavour(&band.line);
            });
        });
        ui.stat(glyph, seen, hue);
        fight_odds(ui, context, play);
        ui.add_space(4.0);
        let night = if play.view.night { " Nobody will sleep or heal tonight." } else { "" };
        let replies = [
            (
                EncounterResponse::Fight,
                icon::SWORD,
                "Fight",
                "Win, and their kind is gone from this region until the weather changes.".to_owned(),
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
            let (parley, what) = (
                Action::Respond(EncounterResponse::Parley),
                "The hero with the best prospects speaks, and the trade table decides.",
            );
            if let Some(group) = band.group
                && action_choice(play, &parley, icon::CHAT_CIRCLE, "Parley", what).key(Hotkey::Pick4).show(ui)
            {
                context.act(parley);
                context.state.dialogs.switch_to(Dialog::Trade(group));
            }
            super::forge::quick_casts(ui, context, play);
        });
    });
    context.state.pointing.free = Some(scene.with_max_y(card.top()));
}

pub fn draw_guardian(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let content = context.content;
    let site = play
        .view
        .place_at(play.view.party.hex)
        .and_then(|place| Some((&content.places[place.id], place.site?.guardian?)));
    let Some((place, guardian)) = site else { return context.state.dialogs.close() };
    dialog(ui, "guardian", 560.0, |ui| {
        ui.title(&place.name);
        ui.flavour(&place.text);
        ui.separator();
        ui.horizontal_top(|ui| {
            context.portrait(ui, Template::Creature(guardian), 120.0);
            ui.vertical(|ui| creature_block(ui, content, guardian));
        });
        let fixed = |own| if let Trait::Attacks(count) = own { Some(usize::from(count)) } else { None };
        let actions = innate_traits(content, &content.creatures[guardian]).find_map(fixed);
        let actions = actions.unwrap_or_else(|| guardian_actions(content, play.view.members().count()));
        ui.note(format!("Actions each round, as a guardian against this party: {actions}. It is hard to enchant."));
        ui.separator();
        fight_odds(ui, context, play);
        ui.horizontal(|ui| {
            if action_choice(play, &Action::Challenge, icon::SWORD, "Fight", "You can still flee by an exit.")
                .key(Hotkey::Confirm)
                .primary(true)
                .show(ui)
            {
                context.act(Action::Challenge);
            }
            if Choice::new("", "Not yet").key(Hotkey::Back).show(ui) {
                context.state.dialogs.close();
            }
        });
    });
}
