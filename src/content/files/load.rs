//! Loading: the built-in tables, with a player's folder laid over them entry by id.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use include_dir::{Dir, include_dir};
use ron::value::RawValue;
use serde::de::DeserializeOwned;
use strum::VariantArray;

use super::{
    bounds::{Bounded, MAX_DATA_MEGABYTES},
    fingerprint::Fingerprint,
    id::{
        AbilityId, ArenaId, BandId, Catalogue, ChapterId, ConditionId, ContractId, CreatureId, DifficultyId, GroupId,
        HeroId, IdError, ItemId, MeetingId, PlaceId, QuestId, ReadyPartyId, RivalId, RuneId, SchoolId, SeasonId,
        SpellId, TableKey, WeatherId,
    },
    table::Table,
    text::{Document, FileError},
};
use crate::content::{
    Delve, HistoryEntry, HistoryId, RoomId, Story, StoryId,
    checks::Flaw,
    files::{DeedId, EpisodeId, MissionId, RankId, RungId},
    tables::{
        Ability, Achievement, ArenaTemplate, Attitude, BandKind, Chapter, Column, Condition, ContractKind, Creature,
        Difficulty, Epilogues, Feature, FeatureRule, GoalAid, Group, HeroTemplate, Item, Lair, Measure, Meeting,
        MissionKind, Place, ReadyParty, ReadyQuest, RegionNames, RivalKind, Row, Rune, Rung, School, ScoreRank, Season,
        Spell, Subject, Terrain, Voice, Watch, Weather,
    },
    values::{Mark, Num, Number},
};

static BUILT_IN_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/rules");

macro_rules! tables {
    ($($field:ident: $key:ty => $entry:ty = $file:literal),* $(,)?) => {
        /// Every rule table of the game.
        #[derive(Debug, Clone)]
        pub struct Content {
            $(pub(crate) $field: Table<$key, $entry>,)*
            /// The value of each of `numbers`, by its place in `Num`, as the rules ask for them constantly.
            values: Vec<i32>,
            pub(crate) catalogue: Arc<Catalogue>,
            /// Of the player's files alone.
            pub(crate) house_rules: Option<Fingerprint>,
            pub(crate) fingerprint: Fingerprint,
        }

        impl Content {
            fn blank() -> Self {
                let fingerprint = Fingerprint::of([]);
                let (values, catalogue) = Default::default();
                Self { $($field: Table::default(),)* values, catalogue, house_rules: None, fingerprint }
            }

            fn overlay(&mut self, file: &Document) -> Result<(), FileError> {
                match &*table_name(&file.path) {
                    $($file => self.$field.overlay(file.parse()?),)*
                    name => return Err(FileError::new(&file.path, IdError::unknown("data file", name, [$($file),*]))),
                }
                Ok(())
            }

            fn every_id(&self) -> Catalogue {
                let mut catalogue = Catalogue::default();
                $(catalogue.list(self.$field.ids());)*
                catalogue
            }
        }

        /// `None` if `file` does not have the entry that is flawed.
        fn line_of(file: &Document, flaw: &Flaw) -> Option<usize> {
            match &*table_name(&file.path) {
                $($file if flaw.kind == <$key>::KIND => line_of_entry::<$key>(file, &flaw.id),)*
                _ => None,
            }
        }
    };
}

// Of two tables with one kind of key, the later says which ids exist: so `voices` is before `groups`.
tables! {
    numbers: Num => Number = "numbers.ron",
    abilities: AbilityId => Ability = "abilities.ron",
    arenas: ArenaId => ArenaTemplate = "arenas.ron",
    bands: BandId => BandKind = "bands.ron",
    contracts: ContractId => ContractKind = "contracts.ron",
    rivals: RivalId => RivalKind = "rivals.ron",
    conditions: ConditionId => Condition = "conditions.ron",
    creatures: CreatureId => Creature = "creatures.ron",
    difficulties: DifficultyId => Difficulty = "difficulties.ron",
    deeds: DeedId => Achievement = "deeds.ron",
    episodes: EpisodeId => Story = "episodes.ron",
    goals: Measure => GoalAid = "goals.ron",
    ladder: RungId => Rung = "ladder.ron",
    missions: MissionId => MissionKind = "missions.ron",
    ranks: RankId => ScoreRank = "ranks.ron",
    delves: PlaceId => Delve = "delves.ron",
    epilogues: HeroId => Epilogues = "epilogues.ron",
    histories: HistoryId => HistoryEntry = "histories.ron",
    rooms: RoomId => Story = "rooms.ron",
    stories: StoryId => Story = "stories.ron",
    encounters: Watch => Vec<Row> = "encounters.ron",
    features: Feature => FeatureRule = "features.ron",
    voices: GroupId => Voice = "voices.ron",
    groups: GroupId => Group = "groups.ron",
    heroes: HeroId => HeroTemplate = "heroes.ron",
    items: ItemId => Item = "items.ron",
    lairs: PlaceId => Lair = "lairs.ron",
    meetings: MeetingId => Meeting = "meetings.ron",
    parties: ReadyPartyId => ReadyParty = "parties.ron",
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
        static BUILT_IN: LazyLock<Arc<Content>> = LazyLock::new(|| {
            let content = Content::blank().load(&built_in_documents(), &[]);
            Arc::new(content.expect("the built-in tables are checked by tests"))
        });
        BUILT_IN.clone()
    }

    /// The built-in tables with the RON files of `folder` laid over them.
    pub fn with_folder(folder: &Path) -> Result<Arc<Self>, FileError> {
        let files: Result<Vec<_>, _> = data_files_in(folder)?.iter().map(|path| Document::read(path)).collect();
        Self::with_files(&files?)
    }

    pub(crate) fn with_files(files: &[Document]) -> Result<Arc<Self>, FileError> {
        if let Some(huge) = files.iter().find(|file| file.text.len() > MAX_DATA_MEGABYTES << 20) {
            return Err(FileError::new(&huge.path, format!("a data file has at most {MAX_DATA_MEGABYTES} MB")));
        }
        let built_in = Self::built_in();
        let mut content = Self::clone(&built_in).load(files, &built_in_documents())?;
        // A number that has been changed is no longer the source's, whatever its file says.
        for (own, (_, usual)) in content.numbers.values_mut().zip(built_in.numbers.iter()) {
            if own.value != usual.value {
                own.mark = Mark::House;
            }
        }
        Ok(Arc::new(Self { house_rules: Some(fingerprint_of(files)), ..content }))
    }

    /// The name and the text of each built-in table.
    pub(crate) fn built_in_files() -> impl Iterator<Item = (&'static Path, &'static str)> {
        BUILT_IN_FILES.files().map(|file| (file.path(), file.contents_utf8().unwrap_or_default()))
    }

    /// Whether `path` has the name of one of the tables.
    pub(crate) fn is_table(path: &Path) -> bool {
        BUILT_IN_FILES.contains(table_name(path))
    }

    pub(crate) fn num(&self, number: Num) -> i32 {
        self.values[number as usize]
    }

    /// Call it whenever `numbers` has changed.
    pub(in crate::content) fn index_numbers(&mut self) {
        self.values = Num::VARIANTS.iter().map(|id| self.numbers.get(*id).map_or(0, |number| number.value)).collect();
    }

    /// Lays `files` over these tables, which came from those `beneath`.
    fn load(mut self, files: &[Document], beneath: &[Document]) -> Result<Self, FileError> {
        // They are read twice: once to learn which ids exist, and again so that a wrong id is caught on its line.
        for file in files {
            self.overlay(file)?;
            file.parse::<Bounded>()?;
        }
        let catalogue = Arc::new(self.every_id());
        catalogue.enforce(|| files.iter().try_for_each(|file| self.overlay(file)))?;
        self.index_numbers();
        let layers = || beneath.iter().chain(files);
        crate::content::checks::check(&self).map_err(|flaw| locate(&flaw, layers().rev()))?;
        Ok(Self { catalogue, fingerprint: fingerprint_of(layers()), ..self })
    }
}

fn table_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn built_in_documents() -> Vec<Document> {
    let document =
        |(name, text): (&Path, &str)| Document { path: Path::new("built-in").join(name), text: text.to_owned() };
    Content::built_in_files().map(document).collect()
}

fn data_files_in(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = entries.map_err(|error| FileError::new(folder, error))?;
    // Notepad adds `.txt` unasked, so such a file is kept, to be refused by name. Hidden files are other programs' own.
    let is_meant = |name: &str| !name.starts_with('.') && (name.ends_with(".ron") || name.ends_with(".ron.txt"));
    paths.retain(|path| is_meant(&table_name(path)));
    paths.sort();
    if paths.is_empty() { Err(FileError::new(folder, "this folder has no .ron files")) } else { Ok(paths) }
}

fn fingerprint_of<'a>(files: impl IntoIterator<Item = &'a Document>) -> Fingerprint {
    let mut files = Vec::from_iter(files);
    files.sort_by_cached_key(|file| table_name(&file.path));
    Fingerprint::of(files.iter().map(|file| &*file.text))
}

fn locate<'a>(flaw: &Flaw, mut topmost_first: impl Iterator<Item = &'a Document>) -> FileError {
    let (path, line) = topmost_first.find_map(|file| Some((&*file.path, line_of(file, flaw)?))).unzip();
    let cause = format!("the {} \"{}\" {}", flaw.kind, flaw.id, flaw.cause);
    FileError { line, ..FileError::new(path.unwrap_or(Path::new("built-in")), cause) }
}

fn line_of_entry<K: TableKey + DeserializeOwned>(file: &Document, id: &str) -> Option<usize> {
    let entries: Table<K, &RawValue> = file.parse().ok()?;
    let (_, entry) = entries.iter().find(|(key, _)| key.to_string() == id)?;
    // A raw value is a slice of the file's text.
    let offset = entry.get_ron().as_ptr().addr().checked_sub(file.text.as_ptr().addr())?;
    Some(file.text.get(..offset)?.matches('\n').count() + 1)
}
