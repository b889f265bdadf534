//! Loading: the built-in tables, with a player's folder laid over them entry by id.

use std::{
    collections::BTreeMap,
    fs,
    path::Path,
    sync::{Arc, LazyLock},
};

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

use super::*;

static BUILT_IN_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/rules");

/// For each table's file name, the built-in file and then the player's, if there is one.
#[derive(Debug)]
struct Sources(BTreeMap<String, Vec<Document>>);

macro_rules! tables {
    ($($field:ident: $key:ty => $entry:ty = $file:literal),* $(,)?) => {
        /// Every rule table of the game.
        #[derive(Debug, Clone)]
        pub struct Content {
            $(pub(crate) $field: Table<$key, $entry>,)*
            pub(crate) catalogue: Arc<Catalogue>,
            /// Of the player's files alone.
            pub(crate) house_rules: Option<Fingerprint>,
            pub(crate) fingerprint: Fingerprint,
        }

        impl Sources {
            fn tables(&self) -> Result<Content, FileError> {
                let mut catalogue = Catalogue::default();
                $(
                    let $field = self.table::<$key, $entry>($file)?;
                    catalogue.list($field.ids());
                )*
                let houses: Vec<_> = self.0.values().flat_map(|layers| layers.iter().skip(1)).collect();
                let house_rules = (!houses.is_empty()).then(|| Fingerprint::of(houses.iter().map(|file| &*file.text)));
                let fingerprint = Fingerprint::of(self.0.values().flatten().map(|file| &*file.text));
                Ok(Content { $($field,)* catalogue: Arc::new(catalogue), house_rules, fingerprint })
            }

            fn file_of(kind: &str) -> &'static str {
                [$((<$key>::KIND, $file)),*].into_iter().find(|table| table.0 == kind).map_or("", |table| table.1)
            }
        }
    };
}

tables! {
    numbers: Num => Number = "numbers.ron",
    abilities: AbilityId => Ability = "abilities.ron",
    arenas: ArenaId => ArenaTemplate = "arenas.ron",
    conditions: ConditionId => Condition = "conditions.ron",
    creatures: CreatureId => Creature = "creatures.ron",
    difficulties: DifficultyId => Difficulty = "difficulties.ron",
    encounters: Watch => Vec<Row> = "encounters.ron",
    groups: GroupId => Group = "groups.ron",
    heroes: HeroId => HeroTemplate = "heroes.ron",
    items: ItemId => Item = "items.ron",
    meetings: MeetingId => Meeting = "meetings.ron",
    parties: PartyId => ReadyParty = "parties.ron",
    places: PlaceId => Place = "places.ron",
    prose: Subject => Vec<String> = "prose.ron",
    quests: QuestId => ReadyQuest = "quests.ron",
    region_names: Terrain => RegionNames = "region-names.ron",
    runes: RuneId => Rune = "runes.ron",
    saga: ChapterId => Chapter = "saga.ron",
    schools: SchoolId => School = "schools.ron",
    seasons: SeasonId => Season = "seasons.ron",
    spells: SpellId => Spell = "spells.ron",
    trade: Attitude => Column = "trade.ron",
    weathers: WeatherId => Weather = "weathers.ron",
}

impl Content {
    /// The tables that ship inside the game.
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Content>> =
            LazyLock::new(|| Arc::new(Sources::built_in().load().expect("the built-in tables are checked by tests")));
        BUILT_IN.clone()
    }

    /// The built-in tables with the RON files of `folder` laid over them.
    pub fn with_folder(folder: &Path) -> Result<Arc<Self>, FileError> {
        let mut sources = Sources::built_in();
        sources.add_folder(folder)?;
        sources.load().map(Arc::new)
    }

    /// The name and the text of each built-in table.
    pub(crate) fn built_in_files() -> impl Iterator<Item = (&'static Path, &'static str)> {
        BUILT_IN_FILES.files().map(|file| (file.path(), file.contents_utf8().unwrap_or_default()))
    }

    /// Whether `path` has the name of one of the tables.
    pub(crate) fn is_table(path: &Path) -> bool {
        path.file_name().is_some_and(|name| BUILT_IN_FILES.contains(name.to_ascii_lowercase()))
    }

    pub(crate) fn num(&self, number: Num) -> i32 {
        self.numbers[number].value
    }
}

impl Sources {
    fn built_in() -> Self {
        let documents = Content::built_in_files().map(|(name, text)| {
            (
                name.display().to_string(),
                vec![Document { path: Path::new("built-in").join(name), text: text.to_owned() }],
            )
        });
        Self(documents.collect())
    }

    fn add_folder(&mut self, folder: &Path) -> Result<(), FileError> {
        let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<_> = entries.map_err(|error| FileError::new(folder, error))?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")));
        paths.sort();
        if paths.is_empty() {
            return Err(FileError::new(folder, "this folder has no .ron files"));
        }
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            match self.0.get_mut(&name) {
                Some(layers) => layers.push(Document::read(&path)?),
                None => return Err(FileError::new(&path, IdError::unknown("data file", &name, self.0.keys()))),
            }
        }
        Ok(())
    }

    /// Reads twice: once to learn which ids exist, and again so that a wrong id is caught on its line.
    fn load(&self) -> Result<Content, FileError> {
        let content = self.tables()?.catalogue.enforce(|| self.tables())?;
        checks::check(&content).map_err(|flaw| self.locate(&flaw))?;
        Ok(content)
    }

    fn table<K: Key + DeserializeOwned, V: DeserializeOwned>(&self, file: &str) -> Result<Table<K, V>, FileError> {
        let mut table = Table::default();
        for layer in self.0.get(file).into_iter().flatten() {
            table.overlay(layer.parse()?);
        }
        Ok(table)
    }

    fn locate(&self, flaw: &checks::Flaw) -> FileError {
        let file = Self::file_of(flaw.kind);
        let keys = [format!("\"{}\":", flaw.id.to_lowercase()), format!("{}:", flaw.id.to_lowercase())];
        let opens_entry = |line: &str| keys.iter().any(|key| line.to_lowercase().contains(key));
        let mut layers = self.0.get(file).into_iter().flatten().rev();
        let found = layers.find_map(|layer| Some((&*layer.path, layer.text.lines().position(opens_entry)? + 1)));
        let cause = format!("the {} \"{}\" {}", flaw.kind, flaw.id, flaw.cause);
        FileError { line: found.map(|at| at.1), ..FileError::new(found.map_or(Path::new(file), |at| at.0), cause) }
    }
}
