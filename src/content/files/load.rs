//! Loading: the built-in tables, with any mods laid over them.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use strum::VariantArray;

use super::{
    fingerprint::Fingerprint,
    id::{
        AbilityId, ArenaId, BandId, Catalogue, ChapterId, ConditionId, ContractId, CreatureId, DifficultyId, GroupId,
        HeroId, ItemId, MeetingId, PlaceId, QuestId, ReadyPartyId, RivalId, RuneId, SchoolId, SeasonId, SpellId,
        TableKey, WeatherId,
    },
    table::Table,
    text::{Document, FileError},
};
use crate::content::{
    Delve, HistoryEntry, HistoryId, RoomId, Story, StoryId,
    checks::{doubts, flaws},
    files::{DeedId, EpisodeId, MissionId, RankId, RungId},
    mods::{DataFile, Layer, Mod, ModReport, TableText},
    tables::{
        Ability, Achievement, ArenaTemplate, Attitude, BandKind, Chapter, Column, Condition, ContractKind, Creature,
        Difficulty, Epilogues, Feature, FeatureRule, GoalAid, Group, HeroTemplate, Item, Lair, Measure, Meeting,
        MissionKind, Place, ReadyParty, ReadyQuest, RegionNames, RivalKind, Row, Rune, Rung, School, ScoreRank, Season,
        Spell, Subject, Terrain, Voice, Watch, Weather,
    },
    values::{Mark, Num, Number},
};

const BUILT_IN: &str = "built-in";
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
            pub(crate) mods: Vec<Mod>,
            /// Of the mods' tables alone.
            pub(crate) house_rules: Option<Fingerprint>,
            /// Of the mods' looks, which no rule depends on.
            pub(crate) own_looks: Option<Fingerprint>,
            pub(crate) fingerprint: Fingerprint,
        }

        impl Content {
            pub(crate) const FILE_NAMES: &[&str] = &[$($file),*];

            fn blank() -> Self {
                let fingerprint = Fingerprint::of([]);
                let (values, catalogue, mods, house_rules, own_looks) = Default::default();
                Self { $($field: Table::of_file($file),)* values, catalogue, mods, house_rules, own_looks, fingerprint }
            }

            /// The ids of the table in that file.
            pub(crate) fn ids_in(&self, file: &str) -> Vec<String> {
                match file {
                    $($file => self.$field.ids().map(|id| id.to_string()).collect(),)*
                    _ => Vec::new(),
                }
            }

            /// Reads anew those tables that have a text. The ids come first, so that a wrong one is caught on its line.
            fn read_tables(&mut self, texts: &Texts, report: &mut ModReport) {
                let mut catalogue = Catalogue::default();
                $(match texts.get($file) {
                    Some(text) if text.is_partial => catalogue.accept_any::<$key>(),
                    Some(text) => catalogue.list(text.keys::<$key>()),
                    None => catalogue.list(self.$field.ids()),
                })*
                self.catalogue = Arc::new(catalogue);
                self.catalogue.clone().enforce(|| {
                    $(if let Some(text) = texts.get($file) {
                        self.$field = read_table(text, report);
                    })*
                });
            }
        }
    };
}

type Texts = BTreeMap<&'static str, TableText>;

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
        static TABLES: LazyLock<Arc<Content>> = LazyLock::new(|| {
            let mut report = ModReport::default();
            let texts = Content::FILE_NAMES.iter().map(|file| (*file, text_of(file, &[], &mut report))).collect();
            let content = Content::blank().load(texts, &mut report);
            content.unwrap_or_else(|| panic!("the built-in tables are checked by tests: {:?}", report.fault()))
        });
        TABLES.clone()
    }

    /// The built-in tables with the RON files of `folder` laid over them.
    pub fn with_folder(folder: &Path) -> Result<Arc<Self>, FileError> {
        Self::with_folders(&[folder.to_owned()])
    }

    pub(crate) fn with_folders(folders: &[PathBuf]) -> Result<Arc<Self>, FileError> {
        let mut report = ModReport::default();
        Self::with_mods(Mod::all_in(folders, &mut report), &mut report)
    }

    #[cfg(test)]
    pub(crate) fn with_files(files: &[Document]) -> Result<Arc<Self>, FileError> {
        Self::with_mods(vec![Mod::of(0, "mod", files)], &mut ModReport::default())
    }

    /// Later mods lie over earlier ones. It fails with every fault of `report`.
    pub(crate) fn with_mods(mods: Vec<Mod>, report: &mut ModReport) -> Result<Arc<Self>, FileError> {
        if mods.is_empty() && report.faults.is_empty() {
            return Ok(Self::built_in());
        }
        let is_modded = |file: &&&str| mods.iter().any(|own| own.file(file).is_some());
        let modded = Self::FILE_NAMES.iter().filter(is_modded);
        let mut texts: Texts = modded.map(|file| (*file, text_of(file, &mods, report))).collect();
        // Any table may use what has been removed.
        if texts.values().any(|text| !text.removals().is_empty()) {
            for file in Self::FILE_NAMES {
                texts.entry(file).or_insert_with(|| text_of(file, &[], report));
            }
        }
        let content = Self { mods, ..Self::clone(&Self::built_in()) }.load(texts, report);
        content.ok_or_else(|| report.fault().unwrap_or_else(|| FileError::new(Path::new(BUILT_IN), "unreadable")))
    }

    /// The name and the text of each built-in table.
    pub(crate) fn built_in_files() -> impl Iterator<Item = (&'static Path, &'static str)> {
        BUILT_IN_FILES.files().map(|file| (file.path(), file.contents_utf8().unwrap_or_default()))
    }

    /// Whether `path` has the name of one of the tables.
    pub(crate) fn is_table(path: &Path) -> bool {
        BUILT_IN_FILES.contains(path.file_name().unwrap_or_default().to_string_lossy().to_lowercase())
    }

    pub(crate) fn mod_names(&self) -> Vec<String> {
        self.mods.iter().map(|own| own.name.to_string()).collect()
    }

    pub(crate) fn num(&self, number: Num) -> i32 {
        self.values[number as usize]
    }

    /// Call it whenever `numbers` has changed.
    pub(in crate::content) fn index_numbers(&mut self) {
        self.values = Num::VARIANTS.iter().map(|id| self.numbers.get(*id).map_or(0, |number| number.value)).collect();
    }

    /// `None` if `report` has a fault by the end.
    fn load(mut self, mut texts: Texts, report: &mut ModReport) -> Option<Arc<Self>> {
        let usual_numbers = self.numbers.clone();
        self.read_tables(&texts, report);
        self.index_numbers();
        for flaw in flaws(&self, report.faults.is_empty()) {
            let text = texts.entry(flaw.file).or_insert_with(|| text_of(flaw.file, &[], report));
            match text.key_of(&flaw.id) {
                Some(key) => report.refuse(key.slip(&flaw)),
                None => report.faults.push(FileError::new(Path::new(flaw.file), &flaw)),
            }
        }
        if !report.faults.is_empty() {
            return None;
        }
        self.note_doubts(&texts, report);
        // A number that has been changed is no longer the source's, whatever its file says.
        for (id, usual) in usual_numbers.iter() {
            if self.num(id) != usual.value {
                self.numbers.insert(id, Number { mark: Mark::House, ..self.numbers[id].clone() });
            }
        }
        self.take_fingerprints();
        Some(Arc::new(self))
    }

    /// Only of what the mods have touched.
    fn note_doubts(&self, texts: &Texts, report: &mut ModReport) {
        if self.mods.is_empty() {
            return;
        }
        let mut mentions = HashSet::new();
        texts.values().for_each(|text| text.gather_mentions(&mut mentions));
        let key_of = |file: &str, id: &str| texts.get(file)?.key_of(id).filter(|key| *key.layer() != Layer::BuiltIn);
        let is_new = |file: &str, id: &str| key_of(file, id).is_some_and(|key| texts[file].is_new(key));
        let is_mentioned = |id: &str| mentions.contains(&format!("\"{id}\""));
        for doubt in doubts(self, is_new, is_mentioned) {
            if let Some(key) = key_of(doubt.file, &doubt.id) {
                report.warn(key.slip(&doubt));
            }
        }
    }

    fn take_fingerprints(&mut self) {
        let modded = || self.mods.iter().flat_map(Mod::texts);
        let (tables, looks): (Vec<_>, Vec<_>) = modded().partition(|(file, _)| Self::FILE_NAMES.contains(file));
        let of_any = |texts: &[(&str, &str)]| (!texts.is_empty()).then(|| fingerprint_of(texts.iter().copied()));
        let built_in = Self::built_in_files().map(|(name, text)| (name.to_str().unwrap_or_default(), text));
        (self.house_rules, self.own_looks, self.fingerprint) =
            (of_any(&tables), of_any(&looks), fingerprint_of(built_in.chain(tables.iter().copied())));
    }
}

impl DataFile {
    pub fn built_in(name: &str, text: &str) -> Arc<Self> {
        let document = Document { path: Path::new(BUILT_IN).join(name), text: text.to_owned() };
        Arc::new(Self { document, layer: Layer::BuiltIn })
    }
}

fn text_of(file: &'static str, mods: &[Mod], report: &mut ModReport) -> TableText {
    let built_in = BUILT_IN_FILES.get_file(file).and_then(|own| own.contents_utf8()).unwrap_or_default();
    let modded = mods.iter().filter_map(|own| own.file(file).cloned());
    TableText::of(file, [DataFile::built_in(file, built_in)].into_iter().chain(modded), report)
}

fn read_table<K, V>(text: &TableText, report: &mut ModReport) -> Table<K, V>
where
    K: TableKey + DeserializeOwned,
    V: DeserializeOwned,
{
    for key in text.removals() {
        if !K::CAN_BE_REMOVED {
            report.refuse(key.slip(format!("the rules need every {}; it can be changed, but not removed", K::KIND)));
        } else if text.is_empty() {
            report.refuse(key.slip(format!("at least one {} must be left", K::KIND)));
        }
    }
    let mut table = Table::of_file(text.name());
    text.entries(report).into_iter().for_each(|(id, entry)| table.insert(id, entry));
    table
}

fn fingerprint_of<'a>(files: impl Iterator<Item = (&'a str, &'a str)>) -> Fingerprint {
    let mut files = Vec::from_iter(files);
    files.sort_by_key(|(name, _)| *name);
    Fingerprint::of(files.iter().map(|(_, text)| *text))
}
