//! What can be done only here or only now: a chapter, a siege, a wonder, a burial, recruiting and retiring.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use super::fight_odds::draw_fight_odds;
use crate::{
    content::{ChapterId, Days, Num, effects_words},
    rules::{
        game::Action,
        model::{
            campaign::SiteAction,
            common::{Refusal, capitalised},
        },
        view::View,
    },
    ui::{
        input::Hotkey,
        shared::{action_choice::action_choice, figure::line_up},
        state::{CameraMove, Dialog, Play, Request, UiContext},
        widgets::{Choice, Face, Hue, LARGE, Writing, dialog},
    },
};

pub fn buttons(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let (content, view) = (context.content, play.view);
    let allowed = |action: Action| play.game.check(&action);
    if let Some(stop) = view.stop.as_ref().filter(|stop| stop.hex == view.party.hex) {
        let (action, task) = (Action::Venture(SiteAction::Chapter), &content.saga[stop.chapter].task);
        if action_choice(play, &action, icon::SCROLL, task, stop.lead(content))
            .key(Hotkey::Trail)
            .primary(true)
            .show(ui)
        {
            match stop.guards.is_empty() {
                true => context.act(action),
                false => context.state.dialogs.switch_to(Dialog::SiteAction(SiteAction::Chapter)),
            }
        }
    }
    if allowed(Action::Venture(SiteAction::Siege)).is_ok()
        && Choice::new(icon::SWORD, "Break the siege")
            .key(Hotkey::Face)
            .primary(true)
            .tip("Shows the host and the odds first.")
            .show(ui)
    {
        context.state.dialogs.switch_to(Dialog::SiteAction(SiteAction::Siege));
    }
    if let Some(wonder) = view.place_at(view.party.hex).and_then(|place| content.places[place.id].wonder.as_ref()) {
        let (action, wait) = (Action::Venture(SiteAction::Wonder), Days(content.num(Num::WonderDays)));
        let what = format!("{}. Once in {wait}.", capitalised(&effects_words(content, &wonder.effects)));
        if action_choice(play, &action, icon::MAGIC_WAND, &wonder.task, what).key(Hotkey::Wonder).show(ui) {
            context.act(action);
        }
    }
    let what = "Takes a whole day. The unburied rise as ghosts at the next full moon.";
    if allowed(Action::Bury) != Err(Refusal::NobodyToBury)
        && action_choice(play, &Action::Bury, icon::SHOVEL, "Bury the dead", what).key(Hotkey::Bury).show(ui)
    {
        context.act(Action::Bury);
    }
    if let Some(recruit) = view.party.fallen.last().map(|dead| Action::Recruit(dead.hero))
        && play.game.check(&recruit) != Err(Refusal::NoRecruits)
        && action_choice(play, &recruit, icon::USER_PLUS, "Recruit", "A new hero, in place of a dead one.")
            .key(Hotkey::Recruit)
            .show(ui)
    {
        context.state.dialogs.switch_to(Dialog::Recruit);
    }
    if allowed(Action::Retire).is_ok()
        && Choice::new(icon::ARMCHAIR, "Retire").tip("Ends the game for good, and tells its story.").show(ui)
    {
        context.state.dialogs.switch_to(Dialog::Retire);
    }
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, site_action: SiteAction) {
    let (content, view, action) = (context.content, play.view, Action::Venture(site_action));
    let (place, title, words, foes) = match (site_action, &view.stop, &view.chaos.siege) {
        _ if play.game.check(&action).is_err() => return context.state.dialogs.close(),
        (SiteAction::Chapter, Some(stop), _) => {
            (stop.place, content.saga[stop.chapter].title.clone(), stop.lead(content), &stop.guards)
        }
        (SiteAction::Siege, _, Some(siege)) => {
            let (garrison, allies) = (&content.groups[siege.garrison].name, content.num(Num::SiegeAllies));
            let words = format!(
                "It will fall at the next full moon. Of the {garrison}, {allies} can be spared to fight beside you."
            );
            (siege.place, format!("{} is besieged", content.places[siege.place].name), words, &siege.host)
        }
        _ => return context.state.dialogs.close(),
    };
    dialog(ui, "venture", 560.0, |ui| {
        ui.horizontal_top(|ui| {
            context.picture_of(ui, place, 110.0);
            ui.vertical(|ui| {
                ui.title(title);
                ui.flavour(words);
            });
        });
        ui.separator();
        ui.horizontal(|ui| line_up(ui, context, foes, 96.0));
        draw_fight_odds(ui, context, None, || play.game.site_action_forecast(site_action));
        ui.horizontal(|ui| {
            if Choice::new(icon::SWORD, "Fight").key(Hotkey::Confirm).primary(true).show(ui) {
                context.act(action);
                context.state.dialogs.close();
            }
            if Choice::new("", "Not yet").key(Hotkey::Back).show(ui) {
                context.state.dialogs.close();
            }
        });
    });
}

/// What a finished chapter told, and where the trail goes on.
pub fn draw_finding(ui: &mut Ui, context: &mut UiContext, view: &View, chapter: Option<ChapterId>) {
    let content = context.content;
    dialog(ui, "finding", 560.0, |ui| {
        if let Some(chapter) = chapter.map(|id| &content.saga[id]) {
            ui.title(&chapter.title);
            ui.label(&chapter.found);
            ui.separator();
        }
        let Some(stop) = &view.stop else { return };
        ui.horizontal_top(|ui| {
            context.picture_of(ui, stop.place, 110.0);
            ui.vertical(|ui| {
                ui.write(&content.saga[stop.chapter].title, Face::Strong, LARGE, Hue::Accent);
                ui.label(stop.lead(content));
            });
        });
        ui.horizontal(|ui| {
            let look = Choice::new(icon::MAP_PIN, "Show on the map").key(Hotkey::Confirm).primary(true).show(ui);
            if look {
                context.ask(Request::Camera(CameraMove::LookAt(stop.hex)));
            }
            if look || Choice::new("", "Close").key(Hotkey::Back).show(ui) {
                context.state.dialogs.close();
            }
        });
    });
}
