//! Mods on the command line: those of `--data`, those that a save names, and what `check` says of them.

use std::{
    io::{self, Write},
    path::PathBuf,
    sync::Arc,
};

use serde_json::json;

use super::{CliResult, Report};
use crate::{
    content::{Content, Document, FileError, Layer, Mod, ModReport},
    storage::{Header, home::Home},
};

fn examine(folders: &[PathBuf]) -> Result<(Arc<Content>, ModReport), FileError> {
    let mut report = ModReport::default();
    let mods = Mod::all_in(folders, &mut report);
    let content = Content::with_mods(mods.clone(), &mut report);
    #[cfg(feature = "window")]
    crate::scene::check_looks(&mods, content.as_deref().ok(), &mut report);
    report.fault().map_or(content, Err).map(|content| (content, report))
}

/// Their warnings go to the standard error.
pub fn load(folders: &[PathBuf]) -> Result<Arc<Content>, FileError> {
    let (content, report) = examine(folders)?;
    report.warnings.iter().for_each(|warning| _ = writeln!(io::stderr(), "warning: {warning}\n"));
    Ok(content)
}

/// The tables to open a save or a replay with.
pub fn content_for(file: &Document, given: &Arc<Content>) -> Arc<Content> {
    match (Home::find(), Header::read(file)) {
        (Ok(home), Ok(header)) => home.content_for(&header, given),
        _ => given.clone(),
    }
}

/// The last of `folders` is the one that was asked about.
pub fn check(folders: &[PathBuf]) -> CliResult {
    let (content, report) = examine(folders)?;
    let read = Vec::from_iter(report.read.iter().map(|path| path.display().to_string()));
    let warnings = Vec::from_iter(report.warnings.iter().map(ToString::to_string));
    let clashes = Vec::from_iter(report.clashes.iter().map(ToString::to_string));
    let mut text = Vec::from_iter(read.iter().map(|path| format!("read {path}")));
    for (place, own) in content.mods.iter().enumerate() {
        let layer = Layer::Mod(place, own.name.clone());
        let changes = Vec::from_iter(report.changes_by(&layer).map(|change| format!("\n  {change}")));
        text.push(format!(
            "\n{layer}{}",
            if changes.is_empty() { " changes nothing".into() } else { changes.concat() }
        ));
    }
    text.extend(clashes.iter().map(|clash| format!("\nclash: {clash}")));
    text.extend(warnings.iter().map(|warning| format!("\nwarning: {warning}")));
    if content.own_looks.is_some() && cfg!(not(feature = "window")) {
        text.push("\nwarning: this build has no window, and so has not checked the looks".into());
    }
    text.extend(folders.last().map(|last| format!("\n{}: the data is valid", last.display())));
    let changes = Vec::from_iter(report.changes.iter().map(|change| format!("{}: {change}", change.by)));
    Ok(Report {
        text: text.join("\n"),
        json: json!({ "hash": content.fingerprint, "read": read, "changes": changes, "clashes": clashes, "warnings": warnings }),
    })
}
