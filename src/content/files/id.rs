//! Ids: the kebab-case names by which data files, saves and the command line refer to content.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    fmt,
    sync::Arc,
};

use bevy::ecs::intern::{Interned, Interner};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

pub const MAX_ID_BYTES: usize = 28;
/// That a message lists. There are nearly so many words for effects.
const MOST_WORDS: usize = 70;
const MOST_IDS: usize = 30;

/// Interned, so that it is `Copy` and is compared by its address. It sorts by its text, which is the same in every run.
#[derive(Clone, Copy, Eq)]
struct Name(Interned<str>);

impl PartialEq for Name {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.0.as_ptr() == other.0.0.as_ptr()
    }
}

impl std::hash::Hash for Name {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.0.as_ptr().hash(state);
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.0.cmp(other.0.0)
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl std::ops::Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        self.0.0
    }
}

/// A name that is not an id of the wanted kind.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IdError {
    #[error("\"{0}\" is not an id: use 1 to {MAX_ID_BYTES} letters, digits and hyphens")]
    Malformed(String),
    #[error("there is no {kind} \"{name}\"{}", suggestion(.nearest, .choices))]
    #[non_exhaustive]
    Unknown { kind: &'static str, name: String, nearest: Option<String>, choices: Vec<String> },
}

fn suggestion(nearest: &Option<String>, choices: &[String]) -> String {
    match nearest {
        Some(name) => format!("; did you mean \"{name}\"?"),
        None if choices.is_empty() => String::new(),
        None => format!("; the choices are {}", choices.join(", ")),
    }
}

/// A slip of a letter or two apart, or one within the other.
fn is_near(one: &str, other: &str) -> bool {
    let shorter = one.len().min(other.len());
    strsim::damerau_levenshtein(one, other) <= (shorter / 3).clamp(1, 3)
        || (shorter >= 4 && (one.contains(other) || other.contains(one)))
}

impl IdError {
    pub(crate) fn unknown(kind: &'static str, name: &str, known: impl IntoIterator<Item = impl ToString>) -> Self {
        let name = excerpt(name);
        let wanted = name.to_lowercase();
        let likeness = |known: &String| strsim::jaro_winkler(&known.to_lowercase(), &wanted);
        let mut choices = Vec::from_iter(known.into_iter().map(|id| id.to_string()));
        let near = choices.iter().filter(|own| is_near(&own.to_lowercase(), &wanted));
        let nearest = near.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).cloned();
        if nearest.is_some() || choices.len() > if ["word", "field"].contains(&kind) { MOST_WORDS } else { MOST_IDS } {
            choices.clear();
        }
        Self::Unknown { kind, name, nearest, choices }
    }
}

fn excerpt(text: &str) -> String {
    text.chars().take(2 * MAX_ID_BYTES).collect()
}

fn parse_name(text: &str) -> Result<Name, IdError> {
    static NAMES: Interner<str> = Interner::new();
    let lower = text.trim().to_lowercase();
    let well_formed =
        (1..=MAX_ID_BYTES).contains(&lower.len()) && lower.chars().all(|c| c.is_alphanumeric() || c == '-');
    well_formed.then(|| Name(NAMES.intern(&lower))).ok_or_else(|| IdError::Malformed(excerpt(text)))
}

/// The key of a content table.
pub trait TableKey: Copy + Ord + std::hash::Hash + fmt::Display {
    /// What the key names, in words for a message.
    const KIND: &'static str;
    /// By a mod.
    const CAN_BE_REMOVED: bool = false;
}

/// Every id that exists, by kind.
#[derive(Debug, Clone, Default)]
pub struct Catalogue(BTreeMap<&'static str, BTreeSet<String>>);

thread_local! {
    // Serde passes no context to nested values, and only a nested error carries its line.
    static IN_FORCE: RefCell<Option<Arc<Catalogue>>> = const { RefCell::new(None) };
    static MISSING: RefCell<Option<BTreeSet<MissingId>>> = const { RefCell::new(None) };
}

/// An id that a file uses and the data lacks.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MissingId {
    kind: &'static str,
    name: String,
}

impl fmt::Display for MissingId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the {} \"{}\"", self.kind, self.name)
    }
}

impl Catalogue {
    pub fn list<K: TableKey>(&mut self, ids: impl Iterator<Item = K>) {
        self.list_names(K::KIND, ids);
    }

    pub fn list_names(&mut self, kind: &'static str, names: impl Iterator<Item = impl ToString>) {
        self.0.insert(kind, names.map(|name| name.to_string()).collect());
    }

    pub fn accept_any<K: TableKey>(&mut self) {
        self.0.remove(K::KIND);
    }

    /// Fails if the catalogue that is in force lists that kind, and not that name.
    pub fn admit(kind: &'static str, name: &str) -> Result<(), IdError> {
        IN_FORCE.with_borrow(|catalogue| match catalogue.as_ref().and_then(|catalogue| catalogue.0.get(kind)) {
            Some(known) if !known.contains(name) => MISSING.with_borrow_mut(|missing| {
                let missing = missing.as_mut().ok_or_else(|| IdError::unknown(kind, name, known))?;
                missing.insert(MissingId { kind, name: name.to_owned() });
                Ok(())
            }),
            _ => Ok(()),
        })
    }

    /// Each id, with its kind.
    #[cfg(all(test, feature = "window"))]
    pub fn all(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().flat_map(|(kind, ids)| ids.iter().map(|id| (*kind, id.as_str())))
    }

    /// Runs `read`, during which any id that is not in this catalogue fails to deserialize.
    pub fn enforce<T>(self: &Arc<Self>, read: impl FnOnce() -> T) -> T {
        let outer = IN_FORCE.replace(Some(self.clone()));
        let result = read();
        IN_FORCE.set(outer);
        result
    }

    /// Runs `read`, and gives every id that it met and that is not in this catalogue.
    pub fn missing_in<T>(self: &Arc<Self>, read: impl FnOnce() -> T) -> (T, BTreeSet<MissingId>) {
        MISSING.set(Some(BTreeSet::new()));
        (self.enforce(read), MISSING.take().unwrap_or_default())
    }
}

fn deserialize_name<'de, D: Deserializer<'de>>(kind: &'static str, from: D) -> Result<Name, D::Error> {
    let name = parse_name(&String::deserialize(from)?).map_err(D::Error::custom)?;
    Catalogue::admit(kind, &name).map(|()| name).map_err(D::Error::custom)
}

macro_rules! ids {
    ($($name:ident: $kind:literal),* $(,)?) => {$(
        #[doc = concat!("The id of one ", $kind, ".")]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(Name);

        impl TableKey for $name {
            const KIND: &'static str = $kind;
            // The year has thirteen moons.
            const CAN_BE_REMOVED: bool = !matches!($kind.as_bytes(), b"season");
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }

        impl std::str::FromStr for $name {
            type Err = IdError;
            fn from_str(text: &str) -> Result<Self, IdError> {
                parse_name(text).map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(&self.0)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Debug::fmt(&*self.0, f)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(&self.0)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                deserialize_name($kind, from).map(Self)
            }
        }
    )*};
}

ids! {
    AbilityId: "ability",
    ArenaId: "arena",
    BandId: "band",
    ChapterId: "chapter",
    DeedId: "deed",
    EpisodeId: "episode",
    MissionId: "mission",
    RankId: "rank",
    RungId: "moon",
    ContractId: "contract",
    RivalId: "rival",
    ConditionId: "condition",
    DifficultyId: "difficulty",
    CreatureId: "creature",
    GroupId: "group",
    HeroId: "hero",
    ItemId: "item",
    MeetingId: "meeting",
    ReadyPartyId: "ready party",
    PlaceId: "place",
    QuestId: "ready quest",
    RoomId: "room",
    HistoryId: "history",
    StoryId: "story",
    TagId: "tag",
    RuneId: "rune",
    ScenarioId: "scenario",
    SchoolId: "school",
    SeasonId: "season",
    SpellId: "spell",
    WeatherId: "weather",
}
