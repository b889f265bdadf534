//! `replay`: plays a replay again and verifies its hashes.

use std::{path::PathBuf, sync::Arc};

use serde_json::json;

use super::{Outcome, Report};
use crate::{content::*, rules::*, storage::Replay};

#[derive(clap::Args)]
pub struct Rerun {
    pub file: PathBuf,
    /// Print its journal instead, which works under any rules
    #[arg(long)]
    pub story: bool,
}

impl Rerun {
    pub fn run(self, content: &Arc<Content>) -> Outcome {
        let replay = Replay::open(&Document::read(&self.file)?, content)?;
        let actions = replay.chronicle.actions.len();
        if self.story {
            let told = replay.chronicle.journal.iter().filter(|event| event.tone != Tone::Detail);
            let lines: Vec<_> = told.map(Event::text).collect();
            return Ok(Report { text: lines.join("\n"), json: json!({ "actions": actions, "story": lines }) });
        }
        let hash = replay.verify(content).map_err(|divergence| FileError::new(&self.file, divergence))?.hash();
        let text = format!("{}: {actions} actions verified; hash {hash}", self.file.display());
        Ok(Report { text, json: json!({ "actions": actions, "hash": hash }) })
    }
}
