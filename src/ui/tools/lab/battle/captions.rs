//! A scenario's words, its goal and its fixed dice.

use bevy_egui::egui::{self, Ui};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use super::BattleExperiment;
use crate::{
    content::counted,
    rules::model::battle::Round,
    scenario::{BattleTask, MOST_CAPTIONS, MOST_LETTERS, MOST_NAME_LETTERS, ScenarioGoal, ScriptLine, ScriptMove},
    ui::widgets::{Choice, Hue, Writing, pick_or, refused_if},
};

const MARGIN: f32 = 86.0;
const USUAL_HOLD: Round = Round(3);
const MOST_ROUNDS_OFFERED: u16 = 10;

fn labelled(ui: &mut Ui, label: &str) -> egui::Id {
    let label = ui.caption(label);
    ui.add_space((MARGIN - label.rect.width()).max(0.0));
    label.id
}

fn field(ui: &mut Ui, label: &str, hint: &str, text: &mut String, letters: usize, spare: f32) {
    let label = labelled(ui, label);
    let edit = egui::TextEdit::singleline(text).hint_text(hint).char_limit(letters);
    ui.add(edit.desired_width(ui.available_width() - spare)).labelled_by(label);
}

pub fn title_field(ui: &mut Ui, title: &mut String, spare: f32) {
    field(ui, "Title", "", title, MOST_NAME_LETTERS, spare);
}

pub fn draw(ui: &mut Ui, BattleExperiment { rest, typed_dice, .. }: &mut BattleExperiment) {
    ui.horizontal(|ui| title_field(ui, &mut rest.title, 20.0));
    ui.horizontal(|ui| {
        field(ui, "About", "Shown above the fight, if there are no captions", &mut rest.text, MOST_LETTERS, 20.0)
    });
    ui.horizontal(|ui| {
        field(ui, "Fixed dice", "The first faces to fall, such as 10 9 3", typed_dice, MOST_LETTERS, 20.0)
    });
    ui.horizontal(|ui| goal(ui, &mut rest.goal));
    if rest.goal.is_some() {
        ui.horizontal(|ui| field(ui, "Hint", "With a hint, it is a puzzle", &mut rest.hint, MOST_LETTERS, 20.0));
        if rest.is_a_puzzle() {
            ui.stat(
                icon::PUZZLE_PIECE,
                "A puzzle opens with About. Its captions are the answer, shown on request.",
                Hue::Magic,
            );
        }
    }
    let mut nth = 0;
    rest.script.retain_mut(|line| {
        nth += 1;
        ui.horizontal(|ui| caption(ui, nth, line)).inner
    });
    let room = refused_if(rest.script.len() >= MOST_CAPTIONS, "There is room for no more.");
    if Choice::new(icon::PLUS, "Add a caption")
        .allowed(room)
        .tip("Captions are shown in turn, each at a press of Next.")
        .show(ui)
    {
        rest.script.push(ScriptLine::default());
    }
}

fn goal(ui: &mut Ui, goal: &mut Option<ScenarioGoal>) {
    labelled(ui, "Goal");
    let mut task = goal.map(|own| own.task);
    pick_or(ui, "No goal", 130.0, &mut task, BattleTask::VARIANTS.iter().map(|task| (*task, task.to_string())));
    *goal = task.map(|task| ScenarioGoal { task, ..goal.unwrap_or_default() });
    if let Some(goal) = goal {
        if goal.task == BattleTask::HoldOut {
            goal.rounds.get_or_insert(USUAL_HOLD);
        }
        let limits = (1..=MOST_ROUNDS_OFFERED).map(|last| (Round(last), counted(last, "round")));
        pick_or(ui, "Any number of rounds", 190.0, &mut goal.rounds, limits);
        ui.checkbox(&mut goal.nobody_down, "With nobody down");
    }
}

/// Gives whether it is kept.
fn caption(ui: &mut Ui, nth: usize, line: &mut ScriptLine) -> bool {
    field(ui, &format!("Caption {nth}"), "", &mut line.say, MOST_LETTERS, 200.0);
    let mut plays = !line.moves.is_empty();
    let label =
        if line.moves.iter().all(|own| *own == ScriptMove::PlayRound) { "Then a round" } else { "Then its moves" };
    if ui.checkbox(&mut plays, label).on_hover_text("Next plays it, on the orders that stand.").changed() {
        line.moves = Vec::from_iter(plays.then_some(ScriptMove::PlayRound));
    }
    !Choice::new(icon::TRASH, "").spoken(format!("Remove caption {nth}")).show(ui)
}
