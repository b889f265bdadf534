//! `replay`: plays a replay again and verifies its hashes.

use std::{path::PathBuf, sync::Arc};

use serde_json::json;

use super::{CliResult, Report, mods::content_for};
use crate::{
    content::{Content, Document, FileError},
    rules::model::common::Event,
    storage::{Replay, ReplayJournal},
};

#[derive(clap::Args)]
pub struct Rerun {
    pub file: PathBuf,
    /// Print its journal instead, which works under any rules
    #[arg(long)]
    pub story: bool,
}

impl Rerun {
    pub fn run(self, content: &Arc<Content>) -> CliResult {
        let document = Document::read(&self.file)?;
        if self.story {
            let story = ReplayJournal::open(&document)?;
            let (actions, told) = (story.actions(), story.told());
            let lines = Vec::from_iter(told.iter().map(Event::text));
            return Ok(Report { text: lines.join("\n"), json: json!({ "actions": actions, "story": lines }) });
        }
        let content = &content_for(&document, content);
        let replay = Replay::open(&document, content)?;
        let actions = replay.chronicle.actions.len();
        let hash = replay.verify(content).map_err(|divergence| FileError::new(&self.file, divergence))?.hash();
        let text = format!("{}: {actions} actions verified; hash {hash}", self.file.display());
        Ok(Report { text, json: json!({ "actions": actions, "hash": hash }) })
    }
}
