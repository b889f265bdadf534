//! What can be done only here or only now: a chapter, a siege, a mission, a wonder, a burial, recruiting and retiring.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::{
    content::{Days, Num, capitalised, effects_words},
    rules::{
        game::Action,
        model::{campaign::SiteAction, common::Refusal, travel::Pastime},
    },
    ui::{
        input::Hotkey,
        shared::{action_choice::action_choice, mission::glyph_of_mission},
        state::{Dialog, Play, UiContext},
        widgets::Choice,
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
    for (nth, mission) in view.missions.open.iter().filter(|own| own.hex == view.party.hex).enumerate() {
        let (action, task) = (Action::Mission(mission.id), &content.missions[mission.id].task);
        let choice = action_choice(play, &action, glyph_of_mission(content, mission), task, mission.lead(content));
        if choice.key((nth == 0).then_some(Hotkey::Mission)).primary(true).show(ui) {
            context.state.dialogs.switch_to(Dialog::Mission(mission.id));
        }
    }
    if allowed(Action::Pass(Pastime::Train)).is_ok()
        && Choice::new(icon::HOURGLASS_MEDIUM, "Pass the time")
            .key(view.leagues.map(|_| Hotkey::WaitOut))
            .tip("Work, train or read here until the moon is full or new.")
            .show(ui)
    {
        context.state.dialogs.switch_to(Dialog::Pastimes);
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
