//! Facing something dangerous: who they are, and the odds of each way of dealing with them.

use bevy_egui::egui::{Align2, Ui};
use egui_phosphor::regular as icon;

use super::fight_odds::fight_odds;
use crate::{
    content::{Kind, Leagues, Num, effects_words},
    rules::{
        battle::actions_against,
        game::Action,
        model::{
            common::{Refusal, capitalised, stacked},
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
        let actions = actions_against(content, &content.creatures[guardian], true, play.view.heroes.len());
        let turns_blows = content.creatures[guardian].kind != Kind::Minion;
        let more = if turns_blows { " It spends Awesome points to turn a killing blow aside." } else { "" };
        ui.note(format!("Actions each round: {actions}.{more}"));
        lair(ui, context, play);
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
            let what = format!(
                "Takes {} and an encounter roll. A weakness is of use only once it is known.",
                Leagues(content.num(Num::SearchLeagues))
            );
            if play.game.check(&Action::Scout) != Err(Refusal::NothingToScout)
                && action_choice(play, &Action::Scout, icon::EYE, "Watch for a weakness", what)
                    .key(Hotkey::Search)
                    .show(ui)
            {
                context.act(Action::Scout);
            }
            if Choice::new("", "Not yet").key(Hotkey::Back).show(ui) {
                context.state.dialogs.close();
            }
        });
    });
}

fn lair(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let Some((retinue, hazard)) = play.game.lair_here() else { return };
    if !retinue.is_empty() {
        ui.horizontal(|ui| {
            ui.label("With it:");
            line_up(ui, context, &retinue, 40.0);
        });
    }
    ui.stat(icon::WARNING, format!("{}. {}", hazard.name, hazard.text), Hue::Bad)
        .on_hover_text(capitalised(&effects_words(context.content, &hazard.effects)));
    match play.game.weaknesses().find(|(site, _)| site.hex == play.view.party.hex) {
        Some((_, weakness)) => ui.say(weakness.words(context.content), Hue::Good),
        None => ui.note("Its weakness is not known. Natives sell word of such things, and so may an ogre."),
    };
}
