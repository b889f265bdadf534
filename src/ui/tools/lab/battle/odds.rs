//! What a run of fights came to.

use bevy_egui::egui::{Ui, vec2};

use super::run::Run;
use crate::{
    bot::Summary,
    rules::analysis::FightResult,
    ui::{
        tools::lab::plots::SmallPlot,
        widgets::{BODY, BRASS, Hue, Writing, meter, with_icon},
    },
};

pub fn draw(ui: &mut Ui, run: &Run) {
    let bar = |ui: &mut Ui, share: f64, words: String| {
        meter(ui, vec2(ui.available_width(), 26.0), share as f32, BRASS, with_icon("", &words, BODY, Hue::Text.on(ui)));
    };
    let bouts = match run.bouts() {
        None => {
            ui.ctx().request_repaint();
            return bar(
                ui,
                f64::from(run.begun()) / f64::from(run.fights),
                format!("{} of {} fights", run.begun(), run.fights),
            );
        }
        Some(Err(why)) => return drop(ui.say(why.to_string(), Hue::Bad)),
        Some(Ok(bouts)) => bouts,
    };
    let Summary { win_rate, broken_off_rate, median_rounds, mean_wounds, mean_out } = Summary::of(bouts);
    let [won, parted, lost] =
        [win_rate, broken_off_rate, 1.0 - win_rate - broken_off_rate].map(|rate| 100.0 * rate.max(0.0));
    bar(
        ui,
        win_rate,
        format!("Of {} fights: {won:.1}% won, {lost:.1}% lost or fled, {parted:.1}% broken off", bouts.len()),
    );
    ui.columns(3, |columns| {
        let plots: [(_, fn(&FightResult) -> u32); 3] = [
            (format!("Rounds: a median of {median_rounds}"), |fight| fight.rounds.0.into()),
            (format!("Boxes marked: {mean_wounds:.2} on average"), |fight| fight.wounds),
            (format!("Left out: {mean_out:.2} on average"), |fight| fight.out),
        ];
        for (ui, (title, measure)) in columns.iter_mut().zip(plots) {
            SmallPlot { title: &title, height: 200.0, percent: true }.histogram(ui, bouts.iter().map(measure));
        }
    });
}
