//! A game's set-up as a short code, to be read out or pasted. It holds only what differs from the default.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    content::{Attributes, Content, Measure, Moon, Points},
    rules::{
        game::{Life, Setup},
        model::{campaign::Mode, common::Refusal, party::Build, realm::RealmSize},
    },
};

/// Far more than four heroes with the longest names need.
const MOST_LETTERS: usize = 1000;
const GROUP: usize = 5;

/// Crockford's base 32, which has no letters that are easily mistaken.
static LETTERS: LazyLock<Encoding> = LazyLock::new(|| {
    let mut letters = Specification::new();
    letters.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    letters.translate.from.push_str("OIL");
    letters.translate.to.push_str("011");
    letters.encoding().expect("there are 32 symbols")
});

/// Stands for an id, wherever that is in its table.
#[derive(PartialEq, Serialize, Deserialize)]
struct Digest([u8; 2]);

impl Digest {
    fn of(bytes: &[u8]) -> Self {
        Self((xxh3_64(bytes) as u16).to_le_bytes())
    }

    fn of_id(id: impl AsRef<str>) -> Self {
        Self::of(id.as_ref().as_bytes())
    }

    fn among<K: AsRef<str> + Copy>(&self, mut ids: impl Iterator<Item = K>) -> Result<K, CodeError> {
        ids.find(|id| Self::of_id(*id) == *self).ok_or(CodeError::OtherData)
    }
}

/// Codes hold the place of each variant, so new ones go last.
#[derive(Serialize, Deserialize)]
enum Difference {
    Mode(Mode),
    Party(Vec<Digest>),
    Name(u8, String),
    Attributes(u8, Attributes),
    Talent(u8, Option<Digest>),
    Points(Vec<(Measure, u8)>),
    Season(Digest),
    Difficulty(Digest),
    Moon(Moon),
    Rivals(u8),
    Realm(RealmSize),
    Start(Digest),
    OneLife,
    NoContracts,
    NoStories,
    NoSp(Digest),
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum CodeError {
    #[error("That is not a whole code. Look for a letter that is wrong or missing.")]
    Mistyped,
    #[error("That code needs house rules or a version that this game does not have.")]
    OtherData,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// `setup` must have been completed. Nothing from earlier games goes in.
pub fn code_of(content: &Content, setup: &Setup) -> String {
    let usual = Setup::new(setup.seed).completed(content).unwrap_or_else(|_| Setup::new(setup.seed));
    let spread = |points: &Points| Difference::Points(points.0.iter().map(|(goal, on)| (*goal, *on)).collect());
    let mut all = Vec::from_iter(
        [
            (setup.mode != usual.mode).then_some(Difference::Mode(setup.mode)),
            (setup.party != usual.party).then(|| Difference::Party(setup.party.iter().map(Digest::of_id).collect())),
            setup.points.as_ref().filter(|_| setup.points != usual.points).map(spread),
            setup.season.filter(|_| setup.season != usual.season).map(Digest::of_id).map(Difference::Season),
            setup
                .difficulty
                .filter(|_| setup.difficulty != usual.difficulty)
                .map(Digest::of_id)
                .map(Difference::Difficulty),
            (setup.moon != usual.moon).then_some(Difference::Moon(setup.moon)),
            (setup.rivals != usual.rivals).then_some(Difference::Rivals(setup.rivals)),
            (setup.realm != usual.realm).then_some(Difference::Realm(setup.realm)),
            setup.start.map(Digest::of_id).map(Difference::Start),
            setup.one_life.map(|_| Difference::OneLife),
            setup.no_contracts.then_some(Difference::NoContracts),
            setup.no_stories.then_some(Difference::NoStories),
        ]
        .into_iter()
        .flatten(),
    );
    all.extend(setup.no_sp.iter().map(Digest::of_id).map(Difference::NoSp));
    for (nth, (hero, build)) in (0..).zip(setup.party.iter().zip(&setup.builds)) {
        let usual = Build::usual(&content.heroes[*hero]);
        all.extend((build.name != usual.name).then(|| Difference::Name(nth, build.name.clone())));
        all.extend((build.attributes != usual.attributes).then_some(Difference::Attributes(nth, build.attributes)));
        all.extend((build.talent != usual.talent).then(|| Difference::Talent(nth, build.talent.map(Digest::of_id))));
    }
    let mut bytes = postcard::to_extend(&(setup.seed, all), Vec::new()).unwrap_or_default();
    bytes.extend(Digest::of(&bytes).0);
    let letters = Vec::from_iter(LETTERS.encode(&bytes).chars());

    Vec::from_iter(letters.chunks(GROUP).map(String::from_iter)).join("-")
}

/// Letter case, spaces and hyphens make no difference.
pub fn setup_of(content: &Content, code: &str) -> Result<Setup, CodeError> {
    let letters = String::from_iter(code.chars().filter(|letter| letter.is_alphanumeric()).take(MOST_LETTERS));
    let bytes = LETTERS.decode(letters.to_uppercase().as_bytes()).map_err(|_| CodeError::Mistyped)?;
    let (body, _) =
        bytes.split_last_chunk().filter(|(body, sum)| Digest::of(body).0 == **sum).ok_or(CodeError::Mistyped)?;
    let (seed, all): (u64, Vec<Difference>) = postcard::from_bytes(body).map_err(|_| CodeError::OtherData)?;
    let mut setup = Setup { shared: true, ..Setup::new(seed) }.completed(content)?;
    for difference in all {
        apply(content, &mut setup, difference)?;
    }

    Ok(setup.completed(content)?)
}

fn apply(content: &Content, setup: &mut Setup, difference: Difference) -> Result<(), CodeError> {
    fn build(setup: &mut Setup, nth: u8) -> Result<&mut Build, CodeError> {
        setup.builds.get_mut(usize::from(nth)).ok_or(CodeError::OtherData)
    }
    match difference {
        Difference::Mode(mode) => setup.mode = mode,
        Difference::Party(heroes) => {
            setup.party = heroes.iter().map(|hero| hero.among(content.heroes.ids())).collect::<Result<_, _>>()?;
            setup.builds = setup.party.iter().map(|id| Build::usual(&content.heroes[*id])).collect();
        }
        Difference::Name(nth, name) => build(setup, nth)?.name = name,
        Difference::Attributes(nth, attributes) => build(setup, nth)?.attributes = attributes,
        Difference::Talent(nth, talent) => {
            let talents = setup.party.get(usize::from(nth)).into_iter().flat_map(|id| &content.heroes[*id].talents);
            let talent = talent.map(|own| own.among(talents.copied())).transpose()?;
            build(setup, nth)?.talent = talent;
        }
        Difference::Points(spread) => setup.points = Some(Points(spread.into_iter().collect())),
        Difference::Season(id) => setup.season = Some(id.among(content.seasons.ids())?),
        Difference::Difficulty(id) => setup.difficulty = Some(id.among(content.difficulties.ids())?),
        Difference::Moon(moon) => setup.moon = moon,
        Difference::Rivals(count) => setup.rivals = count,
        Difference::Realm(size) => setup.realm = size,
        Difference::Start(id) => setup.start = Some(id.among(content.deeds.ids())?),
        Difference::OneLife => setup.one_life = Some(Life(0)),
        Difference::NoContracts => setup.no_contracts = true,
        Difference::NoStories => setup.no_stories = true,
        Difference::NoSp(id) => setup.no_sp.push(id.among(content.heroes.ids())?),
    }

    Ok(())
}
