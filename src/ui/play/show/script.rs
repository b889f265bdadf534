//! A scenario's captions and goal, and the buttons that lead through them.

use bevy_egui::egui::{self, Align2, Rect, ScrollArea, Stroke, Ui, text::LayoutJob, vec2};
use egui_phosphor::regular as icon;

use super::scenario::{back_button, goal_words};
use crate::{
    rules::game::Setup,
    scenario::{Course, GoalState, Shelved},
    ui::{
        input::{Hotkey, key_pressed},
        state::{Play, Request, ScenarioRequest, ScenarioShow, UiContext},
        widgets::{BODY, Choice, Face, GOLD, Hue, INK, LARGE, is_cramped, plate, with_icon},
    },
};

const NEXT_WIDTH: f32 = 128.0;
const BRIEF: usize = 150;

pub fn has_words(own: &ScenarioShow) -> bool {
    let scenario = &own.run.scenario;
    !scenario.script.is_empty() || !scenario.text.is_empty() || scenario.goal.is_some()
}

/// Whether its words leave room for labels on the buttons.
pub fn is_brief(own: &ScenarioShow) -> bool {
    let scenario = &own.run.scenario;
    let captions = scenario.script.iter().map(|line| line.say.len() + line.task.len());
    captions.chain([scenario.text.len(), scenario.hint.len()]).all(|length| length <= BRIEF)
}

pub fn words(ui: &mut Ui, context: &UiContext, own: &ScenarioShow) {
    let (run, scenario, size) = (own.run, &own.run.scenario, if is_cramped(ui) { BODY - 0.5 } else { BODY + 2.0 });
    let mut job = LayoutJob::default();
    let mut write = |words: &str, face: Face, hue: Hue| {
        job.append(words, 0.0, egui::TextFormat::simple(face.at(size), hue.on_ink()));
    };
    let place = run.progress.line.map(|line| format!(", {} of {}", line + 1, scenario.script.len()));
    write(&format!("{}{}.  ", scenario.title, place.unwrap_or_default()), Face::Strong, Hue::Faint);
    match run.line() {
        Some(_) if run.progress.strayed && !own.is_a_tour() => write(
            "That was not what the script had in mind, and no harm done. Play on as you like, and rejoin it when you wish.",
            Face::Regular,
            Hue::Text,
        ),
        Some(line) => {
            write(&line.say, Face::Regular, Hue::Text);
            if !line.task.is_empty() {
                write(&format!(" {}", line.task), Face::Strong, Hue::Accent);
            }
        }
        None if let Some(moral) = moral(own) => write(moral, Face::Regular, Hue::Text),
        None if context.state.play.shows_the_hint => write(&scenario.hint, Face::Italic, Hue::Magic),
        None if scenario.is_a_puzzle() || scenario.script.is_empty() => write(&scenario.text, Face::Regular, Hue::Text),
        None => write("That is all. Play on as you like.", Face::Regular, Hue::Text),
    }
    if let Some((words, hue)) = goal_words(own).filter(|_| run.line().is_none_or(|line| line.task.is_empty())) {
        write(&format!(" {words}"), Face::Strong, hue);
    }
    let height = ui.available_height();
    ScrollArea::vertical()
        .id_salt(run.progress.line)
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, |ui| ui.label(job));
}

/// The rule that a solved puzzle turned on, which is the last line of its answer.
fn moral<'a>(own: &ScenarioShow<'a>) -> Option<&'a str> {
    let is_solved = own.run.scenario.is_a_puzzle() && own.run.progress.goal == GoalState::Met;
    own.run.scenario.script.last().filter(|line| is_solved && line.moves.is_empty()).map(|line| &*line.say)
}

pub fn buttons(ui: &mut Ui, context: &mut UiContext, play: &Play, own: &ScenarioShow) {
    let (run, progress) = (own.run, own.run.progress);
    let is_unsolved = run.scenario.is_a_puzzle() && progress.line.is_none() && progress.goal != GoalState::Met;
    match progress.line {
        _ if is_unsolved => puzzle_buttons(ui, context, own),
        Some(line) if progress.strayed && !own.is_a_tour() => rejoin(ui, context, line),
        _ if run.is_at_its_end() && run.shelved.is_some() => way_on(ui, context, own),
        Some(_) => {
            // Where the player is asked to act, Enter is the game's.
            let is_read = run.actions().is_empty() || own.is_a_tour();
            let label = if is_read || play.busy { "Next" } else { "Show me" };
            if onward(ui, icon::CARET_RIGHT, label, is_read, is_read && may_take_enter(context, own)) {
                context.direct(ScenarioRequest::Next);
            }
        }
        None => {}
    }
    let has_an_earlier = match progress.line {
        Some(0) => own.is_a_tour() && run.shelved.is_some_and(|shelved| shelved.place > 0),
        Some(_) => true,
        None => !run.scenario.is_a_puzzle() && !run.scenario.script.is_empty(),
    };
    back_button(ui, context, own.has_a_step_back || has_an_earlier);
}

/// A story's outcome or the spoils take Enter first, except from a presenter.
fn may_take_enter(context: &UiContext, own: &ScenarioShow) -> bool {
    own.is_a_tour() || context.state.play.moments.holding_the_screen().is_none()
}

fn onward(ui: &mut Ui, glyph: &str, label: &str, primary: bool, takes_enter: bool) -> bool {
    let key = if takes_enter { Hotkey::Confirm } else { Hotkey::NextCaption };
    Choice::new(glyph, label).key(key).primary(primary).wide(NEXT_WIDTH).show(ui)
        || (ui.is_enabled() && key_pressed(ui, Hotkey::NextCaption))
}

fn rejoin(ui: &mut Ui, context: &mut UiContext, line: usize) {
    if onward(ui, icon::ARROW_U_UP_LEFT, "Rejoin", true, false) {
        context.direct(ScenarioRequest::TurnTo(line));
    }
}

fn puzzle_buttons(ui: &mut Ui, context: &mut UiContext, own: &ScenarioShow) {
    if own.run.progress.goal != GoalState::Open && onward(ui, icon::ARROW_COUNTER_CLOCKWISE, "Try again", true, true) {
        context.direct(ScenarioRequest::Again);
    }
    if !context.state.play.shows_the_hint {
        context.state.play.shows_the_hint = Choice::new(icon::LIGHTBULB, "Hint").show(ui);
    } else if !own.run.scenario.script.is_empty() && Choice::new(icon::EYE, "Answer").show(ui) {
        context.direct(ScenarioRequest::TurnTo(0));
    }
}

/// After the last lesson comes a first quest.
fn way_on(ui: &mut Ui, context: &mut UiContext, own: &ScenarioShow) {
    let Some(shelved) = own.run.shelved else { return };
    let open = |next: &'static Shelved| Request::Scenario(ScenarioRequest::OffTheShelf(next));
    let (label, request) = match (shelved.along(1), shelved.course) {
        (Some(next), Course::Lessons) => ("Next lesson", open(next)),
        (Some(next), Course::Puzzles) => ("Next puzzle", open(next)),
        (Some(next), _) => ("Next", open(next)),
        (None, Course::Lessons) => {
            ("Begin a quest", Request::Begin(Setup::new(context.state.draft.seed.trim().parse().unwrap_or(1))))
        }
        (None, _) => ("Finish", Request::Leave),
    };
    if onward(
        ui,
        icon::CARET_RIGHT,
        label,
        true,
        (own.run.line().is_some() && may_take_enter(context, own)) || own.is_a_tour(),
    ) {
        context.ask(request);
    }
}

/// Rings the hex that a caption sends the party to.
pub fn mark_the_way(ui: &Ui, context: &UiContext, play: &Play, scene: Rect) {
    let run = play.scenario().map(|own| own.run).filter(|run| !run.progress.strayed && !play.busy);
    let Some(at) = run.and_then(|run| context.projection.screen_of(run.destination()?)) else { return };
    let painter = ui.painter_at(scene);
    for stroke in [Stroke::new(6.0, INK), Stroke::new(3.5, GOLD)] {
        painter.circle_stroke(at, 20.0, stroke);
    }
    plate(
        &painter,
        scene.shrink2(vec2(50.0, 34.0)).clamp(at + vec2(0.0, 26.0)),
        Align2::CENTER_TOP,
        with_icon(icon::FOOTPRINTS, "Here", LARGE, GOLD),
    );
}
