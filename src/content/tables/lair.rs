//! Lairs: what a site may be like, and the one of each that a seed draws.

use std::array::from_fn;

use serde::Deserialize;

use super::{arena::Feature, gear::Heft};
use crate::content::{
    checks::MAX_HEROES,
    files::{ArenaId, CreatureId, RuneId},
    values::Effect,
};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lair {
    /// Where the party comes in.
    pub entrances: Vec<ArenaId>,
    /// Where the guardian waits.
    pub hearts: Vec<ArenaId>,
    /// Three of these lie around the heart.
    pub grounds: Vec<ArenaId>,
    pub retinues: Vec<Retinue>,
    pub hazards: Vec<LairHazard>,
    pub twists: Vec<Twist>,
    pub weaknesses: Vec<Weakness>,
}

/// Those who fight beside a guardian against four heroes. Fewer heroes meet fewer, from the start of the list.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct Retinue(pub Vec<(CreatureId, u8)>);

/// It is shown over one arena, and falls at the end of that round on all who are there but the guardian.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LairHazard {
    pub name: String,
    pub text: String,
    pub effects: Vec<Effect>,
}

/// The change in mid-fight.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Twist {
    pub text: String,
    /// On the guardian.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// They come in behind the party.
    #[serde(default)]
    pub reinforcements: Retinue,
    /// To the arena that holds most of the party.
    #[serde(default)]
    pub spreads: Option<Feature>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weakness {
    pub text: String,
    pub to: Bane,
    /// On the guardian, when its bane lands.
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Bane {
    /// Any spell that has this rune, in its root or as a rider.
    Rune(RuneId),
    Shots,
    /// A melee blow of this heft.
    Blows(Heft),
}

/// One site's lair.
#[derive(Debug, Clone, Copy)]
pub struct DrawnLair<'a> {
    pub entrance: ArenaId,
    pub heart: ArenaId,
    pub grounds: [ArenaId; 3],
    pub retinue: &'a Retinue,
    pub hazard: &'a LairHazard,
    pub twist: &'a Twist,
    pub weakness: &'a Weakness,
}

impl Lair {
    /// Each part goes by a byte of its own.
    pub fn draw(&self, seed: u64) -> DrawnLair<'_> {
        fn nth<T>(choices: &[T], nth: usize) -> &T {
            &choices[nth % choices.len()]
        }
        let [entrance, heart, ground, retinue, hazard, twist, weakness, _] = seed.to_le_bytes().map(usize::from);
        DrawnLair {
            entrance: *nth(&self.entrances, entrance),
            heart: *nth(&self.hearts, heart),
            grounds: from_fn(|more| *nth(&self.grounds, ground + more)),
            retinue: nth(&self.retinues, retinue),
            hazard: nth(&self.hazards, hazard),
            twist: nth(&self.twists, twist),
            weakness: nth(&self.weaknesses, weakness),
        }
    }
}

impl Retinue {
    pub fn against(&self, heroes: usize) -> Vec<CreatureId> {
        let mut all = Vec::from_iter(self.0.iter().flat_map(|(id, count)| vec![*id; usize::from(*count)]));
        all.truncate(all.len() * heroes / MAX_HEROES);
        all
    }
}
