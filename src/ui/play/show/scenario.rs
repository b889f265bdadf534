//! The controls that every scenario has: back and forth, its dice, and the way out.

use bevy_egui::egui::{self, Ui};
use egui_phosphor::regular as icon;

use super::{ControlLook, control, script::is_brief, speed_button, step_and_pause};
use crate::{
    rules::view::Situation,
    scenario::{GoalState, MOST_FIXED_DICE},
    ui::{
        input::Hotkey,
        state::{Play, Request, ScenarioRequest, ScenarioShow, Show, UiContext},
        widgets::{BODY, Choice, Face, Hue, Writing, is_cramped, refused_if},
    },
};

const FACES: u8 = 20;
const FACES_IN_A_ROW: u8 = 5;

pub fn buttons(ui: &mut Ui, context: &mut UiContext, play: &Play, show: &Show, own: &ScenarioShow, alone: bool) {
    // On the map these keys have other work.
    let in_battle = play.view.battle.is_some();
    let (roomy, leave) = (
        ControlLook::new((alone || is_brief(own)) && !is_cramped(ui)),
        own.run.scenario.is_a_fight().then_some(Hotkey::ToLab),
    );
    if control(ui, icon::SIGN_OUT, "Leave", leave, "Nothing here is saved.", roomy) {
        context.ask(Request::Leave);
    }
    if control(ui, icon::SHUFFLE, "New dice", None, "From the start, with another seed.", roomy) {
        context.direct(ScenarioRequest::NewDice);
    }
    if control(ui, icon::ARROW_COUNTER_CLOCKWISE, "Again", None, "From the start, with the same dice.", roomy) {
        context.direct(ScenarioRequest::Again);
    }
    next_die(ui, context, own, alone || roomy.labelled);
    if in_battle {
        if alone {
            speed_button(ui, context, false);
        }
        step_and_pause(ui, context, play, show, alone);
    }
    if alone {
        back_button(ui, context, own.has_a_step_back);
    }
}

pub fn back_button(ui: &mut Ui, context: &mut UiContext, has_a_way: bool) {
    let back = Choice::new(icon::SKIP_BACK, "Back").key(Hotkey::StepBack).tip("Takes back the last step.");
    if back.allowed(refused_if(!has_a_way, "This is the beginning.")).show(ui) {
        context.direct(ScenarioRequest::Back);
    }
}

fn next_die(ui: &mut Ui, context: &mut UiContext, own: &ScenarioShow, labelled: bool) {
    let (id, fixed) = (egui::Id::new("next die"), &own.fixed_dice);
    let label = match fixed.first() {
        _ if !labelled => String::new(),
        Some(face) => format!("Next: {face}{}", if fixed.len() > 1 { "…" } else { "" }),
        None => "Set a die".to_owned(),
    };
    let button = Choice::new(icon::DICE_FIVE, label).spoken("Set a die".into()).lit(labelled && !fixed.is_empty());
    let button = button
        .tip("Sets the next dice by hand.")
        .allowed(refused_if(own.is_performing, "Wait for the moves to be made."));
    let shown = ui.scope(|ui| button.show(ui));
    let popup = egui::Popup::from_response(&shown.response).id(id).kind(egui::PopupKind::Tooltip);
    let popup = popup.open_memory(shown.inner.then_some(egui::SetOpenCommand::Toggle));
    popup.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(216.0);
        let faces = Vec::from_iter(fixed.iter().map(u8::to_string)).join(", ");
        ui.caption(if fixed.is_empty() {
            "The next die shows…".to_owned()
        } else {
            format!("The next dice: {faces}")
        });
        let room = refused_if(fixed.len() >= MOST_FIXED_DICE, "No more can be set.");
        for first in (1..=FACES).step_by(FACES_IN_A_ROW.into()) {
            ui.horizontal(|ui| {
                for face in first..first + FACES_IN_A_ROW {
                    if Choice::new("", face.to_string()).wide(38.0).allowed(room).show(ui) {
                        context.direct(ScenarioRequest::FixDice([&fixed[..], &[face]].concat()));
                    }
                }
            });
        }
        ui.note("Each click sets one more. A die with fewer sides shows its highest.");
        if Choice::new("", "Roll them all").allowed(refused_if(fixed.is_empty(), "None is set.")).show(ui) {
            context.direct(ScenarioRequest::FixDice(Vec::new()));
        }
    });
}

/// Of one with no captions.
pub fn title(ui: &mut Ui, play: &Play, own: &ScenarioShow) {
    let is_decided = !play.busy && play.view.battle.is_some() && matches!(play.view.situation, Situation::Travel);
    let scenario = &own.run.scenario;
    let words = play.journal.last().filter(|_| is_decided).map(|event| event.text.clone());
    ui.line(words.unwrap_or(format!("{} (seed {})", scenario.title, scenario.seed)), Face::Strong, BODY, Hue::Accent);
}

/// The goal, and how it stands.
pub fn goal_words(own: &ScenarioShow) -> Option<(String, Hue)> {
    let goal = own.run.scenario.goal?;
    Some(match own.run.progress.goal {
        GoalState::Open => (format!("Goal: {goal}"), Hue::Accent),
        GoalState::Met => (format!("Done! {goal}"), Hue::Good),
        GoalState::Missed(why) => (format!("Not this time. {why} Go back, or try again."), Hue::Bad),
    })
}
