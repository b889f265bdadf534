//! Scenarios as files, which can be sent to anyone.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::Scenario;
use crate::{
    content::{Bounded, Content, Document, FileError},
    storage::{home::Home, read_field, to_ron, write_atomically},
};

const FORMAT: u32 = 1;
const MOST_KILOBYTES: usize = 256;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    format: u32,
    scenario: Scenario,
}

/// One of those in the player's home.
#[derive(Debug, Clone)]
pub struct ScenarioFile {
    pub path: PathBuf,
    pub scenario: Result<Arc<Scenario>, FileError>,
}

pub fn is_a_scenario(file: &Document) -> bool {
    matches!(read_field::<IgnoredAny>(file, "scenario"), Ok(Some(_)))
}

impl Scenario {
    pub fn read(file: &Document, content: &Content) -> Result<Self, FileError> {
        let refuse = |cause: String| Err(FileError::new(&file.path, cause));
        if file.text.len() > MOST_KILOBYTES << 10 {
            return refuse(format!("a scenario has at most {MOST_KILOBYTES} KB"));
        }
        if let Some(format) = read_field::<u32>(file, "format")?.filter(|format| *format != FORMAT) {
            return refuse(format!("it is in format {format}, and this version reads scenarios of format {FORMAT}"));
        }
        let Contents { scenario, .. } = content.catalogue.enforce(|| file.parse())?;
        file.parse::<Bounded>()?;
        scenario.check(content).map_err(|fault| FileError::new(&file.path, fault))?;
        Ok(scenario)
    }

    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        write_atomically(path, &(to_ron(&Contents { format: FORMAT, scenario: self.clone() }, 5) + "\n"))
    }
}

impl ScenarioFile {
    pub fn all_in(home: &Home, content: &Content) -> Vec<Self> {
        let open = |path: PathBuf| {
            let scenario = Document::read(&path).and_then(|file| Scenario::read(&file, content)).map(Arc::new);
            Self { path, scenario }
        };
        let mut all = Vec::from_iter(home.scenario_paths().map(open));
        all.sort_by_cached_key(|own| {
            (own.scenario.as_ref().ok().map(|own| own.title.to_lowercase()), own.path.clone())
        });
        all
    }
}
