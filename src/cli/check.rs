//! `check`: validates a save, a replay, a scenario or a mod.

use std::{path::PathBuf, sync::Arc};

use serde_json::json;

use super::{CliResult, Report, mods::content_for, replay::Rerun};
use crate::{
    content::{Content, Document, FileError},
    rules::model::step::Prompt,
    scenario::{Scenario, is_a_scenario, transcript},
    storage::{FileKind, Header, open_save},
};

#[derive(clap::Args)]
pub struct Check {
    pub path: PathBuf,
}

impl Check {
    pub fn run(self, content: &Arc<Content>) -> CliResult {
        let shown = self.path.display();
        let document = Document::read(&self.path)?;
        if Content::is_table(&self.path) {
            return Err(FileError::new(&self.path, "this is a data file; check the folder that holds it").into());
        }
        if is_a_scenario(&document) {
            return play_scenario(&document, content);
        }
        if Header::read(&document)?.kind == FileKind::Replay {
            return Rerun { file: self.path, story: false }.run(content);
        }
        let game = open_save(&document, &content_for(&document, content))?;
        let (view, hash) = (game.view(), game.hash());
        let phase = match view.prompt() {
            _ if view.is_over() => "ended",
            _ if view.battle.is_some() => "battle",
            Some(Prompt::Plea(..) | Prompt::Standoff(_) | Prompt::Demand(_)) => "parley",
            Some(_) => "encounter",
            None => "travel",
        };
        let (day, hex) = (view.day.0, view.party.hex);
        Ok(Report {
            text: format!("{shown}: a valid save; day {day}, hex ({}, {}), phase {phase}, hash {hash}", hex.x, hex.y),
            json: json!({ "day": day, "hex": [hex.x, hex.y], "phase": phase, "hash": hash }),
        })
    }
}

fn play_scenario(file: &Document, content: &Arc<Content>) -> CliResult {
    let scenario = Arc::new(Scenario::read(file, content)?);
    let played = transcript(content, scenario).map_err(|fault| FileError::new(&file.path, fault))?;
    let [by_script, by_default] = [0, 1].map(|nth| played.goal_met.map(|met| met[nth]));
    let verb = |met| if met { "meet" } else { "miss" };
    let goal = played.goal_met.map_or(String::new(), |[script, default]| {
        format!("; its moves {} the goal, and the default orders {} it", verb(script), verb(default))
    });
    Ok(Report {
        text: format!("{}\n{}: a valid scenario{goal}", played.lines.join("\n"), file.path.display()),
        json: json!({ "hash": played.hash, "story": played.lines, "script_wins": by_script, "plain_wins": by_default }),
    })
}
