//! `export-sounds`: writes every sound and piece of music out. It needs no display and no sound device.

use std::path::PathBuf;

use rayon::prelude::*;
use serde_json::json;

use super::{CliResult, Report};
use crate::{scene::SoundFile, storage::replace_with};

#[derive(clap::Args)]
pub struct ExportSounds {
    /// Made if need be; files of the same names are replaced
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl ExportSounds {
    pub fn run(self) -> CliResult {
        let write = |sound: SoundFile| -> CliResult<PathBuf> {
            let (path, bytes) = (self.folder.join(sound.name()), sound.bytes()?);
            replace_with(&path, |file| file.write_all(&bytes))?;
            Ok(path)
        };
        let files = SoundFile::all().into_par_iter().map(write).collect::<CliResult<Vec<PathBuf>>>()?;
        Ok(Report {
            text: format!("wrote {} sounds to {}", files.len(), self.folder.display()),
            json: json!({ "files": Vec::from_iter(files.iter().map(|path| path.to_string_lossy())) }),
        })
    }
}
