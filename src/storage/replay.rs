//! Replays: a set-up and its actions, with hashes to verify them by and the journal to read.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{FileKind, Header, header::FORMAT, to_ron};
use crate::{
    content::{Content, Document, FileError, Fingerprint},
    rules::{
        game::{Chronicle, Game, RULES_VERSION},
        model::{
            common::{Event, Tone},
            fact::Fact,
            realm::RealmFact,
        },
    },
};

/// What can be read of a replay under any rules. Its actions are only counted, as they may no longer exist.
#[derive(Debug, Deserialize)]
pub struct ReplayJournal {
    rules: u32,
    data: Fingerprint,
    actions: Vec<IgnoredAny>,
    journal: Vec<Event>,
}

impl ReplayJournal {
    pub fn open(document: &Document) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct File {
            chronicle: ReplayJournal,
        }
        Header::accept(document, FileKind::Replay)?;
        Ok(document.parse::<File>()?.chronicle)
    }

    pub fn actions(&self) -> usize {
        self.actions.len()
    }

    /// The journal without its bookkeeping.
    pub fn told(self) -> Vec<Event> {
        self.journal.into_iter().filter(|event| event.tone != Tone::Detail).collect()
    }

    pub fn can_be_rerun(&self, content: &Content) -> bool {
        self.rules == RULES_VERSION && self.data == content.fingerprint
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Replay {
    header: Header,
    /// The state's hash after so many actions: at each dawn, and at the end.
    hashes: BTreeMap<usize, Fingerprint>,
    pub chronicle: Chronicle,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Divergence {
    #[error("it was recorded under other rules or data, so its journal can be read but it cannot be re-run")]
    OtherRules,
    #[error("its set-up is refused: {0}")]
    Setup(String),
    #[error("action {0} is refused: {1}")]
    Refused(usize, String),
    #[error("the state after {0} actions does not have the recorded hash")]
    Hash(usize),
    #[error("it has no hash for the state after its last action")]
    Unverified,
    #[error("its journal is not the one that its actions give")]
    Journal,
}

pub fn first_morning(chronicle: &Chronicle, content: &Arc<Content>) -> Result<Game, Divergence> {
    if chronicle.rules != RULES_VERSION || chronicle.data != content.fingerprint {
        return Err(Divergence::OtherRules);
    }
    Game::new(content.clone(), chronicle.setup.clone()).map_err(|why| Divergence::Setup(why.to_string()))
}

/// Plays `chronicle` again. `at_stop` is given the game at each dawn, and the number of actions so far.
fn rerun(
    chronicle: &Chronicle,
    content: &Arc<Content>,
    mut at_stop: impl FnMut(usize, bool, &Game) -> Result<(), Divergence>,
) -> Result<Game, Divergence> {
    let mut game = first_morning(chronicle, content)?;
    at_stop(0, true, &game)?;
    for (done, action) in (1..).zip(&chronicle.actions) {
        let events = game.apply(action.clone()).map_err(|why| Divergence::Refused(done, why.to_string()))?;
        at_stop(
            done,
            events.iter().any(|event| matches!(event.fact, Some(Fact::Realm(RealmFact::DayBegan { .. })))),
            &game,
        )?;
    }
    Ok(game)
}

impl Replay {
    pub fn of(game: &Game) -> Self {
        Self::brief(Header::of(game, FileKind::Replay), game.chronicle().clone(), Some(game.hash()))
            .with_dawns(game.content())
    }

    /// With no hash but its last, which a game that crashed in the middle of an action lacks too.
    pub(super) fn brief(header: Header, chronicle: Chronicle, last: Option<Fingerprint>) -> Self {
        let hashes = last.map(|hash| (chronicle.actions.len(), hash)).into_iter().collect();
        Self { header: Header { kind: FileKind::Replay, ..header }, hashes, chronicle }
    }

    /// The hashes of each dawn come from playing the game again, which keeps hashing out of play itself.
    pub(super) fn with_dawns(mut self, content: &Arc<Content>) -> Self {
        // A game begun under other rules gains none, and is kept for its journal.
        _ = rerun(&self.chronicle, content, |done, dawn, game| {
            if dawn {
                self.hashes.entry(done).or_insert_with(|| game.hash());
            }
            Ok(())
        });
        self
    }

    /// Only one that can be re-run; any other is read as a `ReplayJournal`.
    pub fn open(document: &Document, content: &Content) -> Result<Self, FileError> {
        if !ReplayJournal::open(document)?.can_be_rerun(content) {
            return Err(FileError::new(&document.path, Divergence::OtherRules));
        }
        document.parse()
    }

    pub fn text(&self) -> String {
        to_ron(self, 3)
    }

    pub fn verify(&self, content: &Arc<Content>) -> Result<Game, Divergence> {
        let game = rerun(&self.chronicle, content, |done, _, game| {
            // A hash is of the state in its own format, so an older replay is verified by its journal alone.
            let differs =
                self.header.format == FORMAT && self.hashes.get(&done).is_some_and(|hash| *hash != game.hash());
            if differs { Err(Divergence::Hash(done)) } else { Ok(()) }
        })?;
        if self.hashes.keys().next_back() != Some(&self.chronicle.actions.len()) {
            return Err(Divergence::Unverified);
        }
        (game.chronicle().journal == self.chronicle.journal).then_some(game).ok_or(Divergence::Journal)
    }
}
