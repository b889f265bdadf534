//! `export-data`: writes the built-in tables out, to start house rules from.

use std::path::PathBuf;

use serde_json::json;

use super::{CliResult, Report};
use crate::{
    content::{Content, FileError},
    storage::write_atomically,
};

#[derive(clap::Args)]
pub struct Export {
    /// Made if need be; no file in it is replaced
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Export {
    pub fn run(self) -> CliResult {
        let files = Vec::from_iter(Content::built_in_files().map(|(name, text)| (self.folder.join(name), text)));
        if let Some((taken, _)) = files.iter().find(|(path, _)| path.exists()) {
            return Err(FileError::new(taken, "this file is already there, so nothing was written").into());
        }
        files.iter().try_for_each(|(path, text)| write_atomically(path, text))?;
        let shown = self.folder.display();
        Ok(Report {
            text: format!("wrote {} tables to {shown}; keep what you change, and play it with --data", files.len()),
            json: json!({ "files": Vec::from_iter(files.iter().map(|(path, _)| path.to_string_lossy())) }),
        })
    }
}
