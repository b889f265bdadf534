//! `rules list`: the ids of any table.

use clap::builder::PossibleValuesParser;
use serde_json::json;

use crate::{
    cli::Report,
    content::{Content, Num, Number},
    scenario::Course,
};

/// Those that are not a whole table.
const SELECTIONS: [&str; 4] = ["treasures", "travellers", "lessons", "puzzles"];

#[derive(clap::Args)]
pub struct List {
    /// A table, by the name of its file; `numbers` also gives the value, range and meaning of each
    #[arg(value_parser = kinds(), ignore_case = true)]
    kind: String,
}

fn kinds() -> PossibleValuesParser {
    let mut all =
        Vec::from_iter(Content::FILE_NAMES.iter().map(|file| file.trim_end_matches(".ron")).chain(SELECTIONS));
    all.sort_unstable();
    PossibleValuesParser::new(all)
}

impl List {
    pub fn run(self, content: &Content) -> Report {
        let kind = self.kind.to_lowercase();
        let groups = |travellers| content.groups.iter().filter(move |(_, own)| own.traveller == travellers);
        let scenarios = |course: Course| course.scenarios().map(|own| own.id.to_string()).collect();
        let ids = match &*kind {
            "groups" | "travellers" => groups(kind == "travellers").map(|(id, _)| id.to_string()).collect(),
            "treasures" => {
                content.items.iter().filter(|(_, own)| own.treasure.is_some()).map(|(id, _)| id.to_string()).collect()
            }
            "lessons" => scenarios(Course::Lessons),
            "puzzles" => scenarios(Course::Puzzles),
            table => content.ids_in(&format!("{table}.ron")),
        };
        let explained = |(id, number): (Num, &Number)| {
            let range = format!("{} to {}", id.range().start(), id.range().end());
            format!("{id:<23} {:>3}  {range:<11} {:<6}  {}", number.value, number.mark, number.text)
        };
        let lines = if kind == "numbers" { content.numbers.iter().map(explained).collect() } else { ids.clone() };
        Report { text: lines.join("\n"), json: json!({ "ids": ids }) }
    }
}
