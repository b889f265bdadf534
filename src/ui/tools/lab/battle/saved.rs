//! Saving the scenario, and the list of those in the player's home.

use std::sync::Arc;

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use super::{BattleExperiment, captions::title_field};
use crate::{
    scenario::{Scenario, ScenarioFile, ScenarioStage},
    ui::{
        state::{Flow, ScenarioRequest, UiContext},
        widgets::{BODY, Choice, Face, Hue, SMALL, Writing},
    },
};

/// Gives one that is to be edited.
pub fn draw(
    ui: &mut Ui,
    context: &mut UiContext,
    experiment: &mut BattleExperiment,
    scenario: &Result<Arc<Scenario>, String>,
) -> Option<BattleExperiment> {
    let Some((folder, files)) = context.state.scenarios.clone() else {
        context.direct(ScenarioRequest::List);
        return None;
    };
    ui.horizontal(|ui| {
        title_field(ui, &mut experiment.rest.title, 330.0);
        let is_a_namesake =
            |file: &&ScenarioFile| file.scenario.as_ref().is_ok_and(|own| own.title == experiment.rest.title);
        let namesake = files.iter().find(is_a_namesake).map(|file| file.path.clone());
        let ways = match namesake {
            Some(path) => vec![("Save over it", Some(path)), ("Save a copy", None)],
            None => vec![("Save", None)],
        };
        for (label, over) in ways {
            let save = Choice::new(icon::FLOPPY_DISK, label).allowed(scenario.as_ref().map(drop));
            if let (true, Ok(scenario)) = (save.show(ui), scenario) {
                context.direct(ScenarioRequest::Save(scenario.clone(), over));
            }
        }
    });
    ui.note(format!(
        "Each is one file, which can be sent to anyone. Put those that you are sent in {}",
        folder.display()
    ));
    ui.separator();
    if files.is_empty() {
        ui.flavour("None has been saved yet.");
    }
    let mut opened = None;
    for file in &files {
        opened = ui.horizontal(|ui| row(ui, context, experiment, file)).inner.or(opened);
    }
    opened
}

fn row(
    ui: &mut Ui,
    context: &mut UiContext,
    experiment: &mut BattleExperiment,
    file: &ScenarioFile,
) -> Option<BattleExperiment> {
    let name = file.path.file_name().unwrap_or_default().to_string_lossy();
    if experiment.doomed.as_ref() == Some(&file.path) {
        let (kept, deleted) =
            (Choice::new("", "Keep it").wide(180.0).show(ui), Choice::new(icon::TRASH, "Delete it").show(ui));
        if deleted {
            context.direct(ScenarioRequest::Delete(file.path.clone()));
        }
        experiment.doomed.take_if(|_| kept || deleted);
        ui.line(format!("Delete {name} for good?"), Face::Regular, BODY, Hue::Bad);
        return None;
    }
    let scenario = file.scenario.as_ref().map_err(|fault| fault.cause.clone());
    if let (true, Ok(own)) = (Choice::new(icon::PLAY, "Play").allowed(scenario.as_ref().map(drop)).show(ui), &scenario)
    {
        context.direct(ScenarioRequest::Open(Arc::clone(own), Flow::Running));
    }
    let fight = scenario.clone().and_then(|own| match &own.stage {
        ScenarioStage::Fight(matchup) => Ok((own, matchup)),
        ScenarioStage::Road(_) => Err("Only a fight can be edited here.".to_owned()),
    });
    let edits = Choice::new(icon::PENCIL, "Edit").allowed(fight.as_ref().map(drop)).show(ui);
    if Choice::new(icon::COPY, "").spoken("Copy its path".into()).tip("Copies the file's path, to send it.").show(ui) {
        ui.ctx().copy_text(file.path.display().to_string());
        context.state.notify("Its path has been copied.");
    }
    if Choice::new(icon::TRASH, "").spoken(format!("Delete {name}")).show(ui) {
        experiment.doomed = Some(file.path.clone());
    }
    match &file.scenario {
        Ok(own) => {
            ui.line(&own.title, Face::Strong, BODY, Hue::Text);
            ui.line(name, Face::Regular, SMALL, Hue::Faint);
        }
        Err(fault) => {
            let line = fault.line.map(|line| format!(", line {line}")).unwrap_or_default();
            ui.line(format!("{name}{line}: {}", fault.cause), Face::Regular, BODY, Hue::Bad);
        }
    }
    fight.ok().filter(|_| edits).map(|(own, matchup)| BattleExperiment::of(own, matchup.clone()))
}
