//! `export-sheets`: writes a realm's pages for the table.

use std::{path::PathBuf, sync::Arc};

use serde_json::json;

use super::{CliResult, Report, party};
use crate::{
    content::Content,
    rules::{game::Setup, model::realm::RealmSize},
    sheets::write_all,
};

#[derive(clap::Args)]
pub struct ExportSheets {
    /// Made if need be; files of the same names are replaced
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// One to four heroes [default: the default party]
    #[arg(long, value_delimiter = ',', value_name = "a,b,c")]
    party: Vec<String>,
    /// The season in which the year of weather begins
    #[arg(long, value_name = "ID")]
    season: Option<String>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    realm: RealmSize,
}

impl ExportSheets {
    pub fn run(self, content: &Arc<Content>, seed: u64) -> CliResult {
        let setup = Setup {
            party: party(content, &self.party)?,
            season: self.season.map(|name| content.seasons.find(&name)).transpose()?,
            realm: self.realm,
            ..Setup::new(seed)
        };
        let files = write_all(content, setup, &self.folder)?;
        Ok(Report {
            text: format!("wrote {} pages to {}; print them from a browser", files.len(), self.folder.display()),
            json: json!({ "files": Vec::from_iter(files.iter().map(|path| path.to_string_lossy())) }),
        })
    }
}
