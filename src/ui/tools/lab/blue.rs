//! Blue Magic: the chance to have learned something, against the times that it has been seen.

use bevy_egui::egui::Ui;

use super::{count, plots::SmallPlot};
use crate::{
    content::{Chance, Content, listed},
    rules::{
        analysis::{LearningStep, learning_curve},
        model::magic::{Sightings, percent_of_halves},
    },
    ui::widgets::Writing,
};

const PLOTTED: u8 = 30;

pub struct BlueMagicExperiment {
    seen: u8,
    suffered: u8,
    declared: bool,
    rune_level: u8,
    skill: u8,
    days: u8,
}

impl Default for BlueMagicExperiment {
    fn default() -> Self {
        Self { seen: 10, suffered: 0, declared: false, rune_level: 1, skill: 1, days: 0 }
    }
}

pub fn draw(ui: &mut Ui, content: &Content, experiment: &mut BlueMagicExperiment) {
    ui.horizontal_wrapped(|ui| {
        count(ui, "Seen", "Sightings in all.", &mut experiment.seen, experiment.suffered.max(1), PLOTTED);
        count(ui, "Suffered", "How many of the first were on the Sage.", &mut experiment.suffered, 0, experiment.seen);
        count(ui, "Rune level", "In its essence.", &mut experiment.rune_level, 0, 20);
        count(ui, "Skill", "In its style.", &mut experiment.skill, 0, 20);
        count(ui, "Days", "Of study beforehand.", &mut experiment.days, 0, 100);
        ui.checkbox(&mut experiment.declared, "Declared")
            .on_hover_text("The Sage has said from the first that this is being studied.");
    });
    let seen = PLOTTED.into();
    let last = Sightings {
        seen,
        studied: if experiment.declared { seen } else { 0 },
        suffered: experiment.suffered.into(),
        days: experiment.days.into(),
    };
    let curve = learning_curve(content, last, experiment.rune_level.into(), experiment.skill.into());
    let LearningStep { halves, learned_by_now: learned, .. } = &curve[usize::from(experiment.seen) - 1];
    let parts = listed(halves.0.iter().map(|(label, halves)| format!("{} {label}", percent_of_halves(*halves))));
    ui.label(format!(
        "At sighting {}, the chance is {}: {parts}.",
        experiment.seen,
        percent_of_halves(halves.total().min(200))
    ));
    ui.caption(format!("With a roll for each point gained, by then it has been learned {learned} of the time."));
    ui.separator();
    let line = |chance: fn(&LearningStep) -> Chance| {
        (1..).zip(&curve).map(|(seen, point)| [f64::from(seen), 100.0 * chance(point).fraction()]).collect()
    };
    let lines = vec![
        ("learned by then", line(|lesson| lesson.learned_by_now)),
        ("on that sighting", line(|lesson| lesson.learned_now)),
    ];
    SmallPlot { title: "The chance, by sightings", height: 320.0, percent: true }.lines(
        ui,
        lines,
        Some(experiment.seen.into()),
    );
}
