//! A battle that is under way, and each figure's part in it.

use bevy::prelude::{Component, Resource};
use serde::{Deserialize, Serialize};

use super::{
    field::{ArenaIx, Field},
    order::{Phase, Plan, Tactics, Turn},
};
use crate::{
    content::{Awesome, GroupId, MissionId, PlaceId, Quirk, Terrain},
    rules::model::{
        common::{PartyId, Uid, WoundBox},
        encounter::BandSource,
        figure::Deed,
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Round(pub u16);

impl Round {
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// In this order on a tied count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Hash)]
pub enum Side {
    Party,
    Foes,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Party => Self::Foes,
            Self::Foes => Self::Party,
        }
    }
}

/// Exists only while a battle is on.
#[derive(Resource, Debug, Clone, Serialize, Deserialize)]
pub struct Battle {
    #[serde(default)]
    pub owners: Owners,
    pub cause: Cause,
    pub terrain: Terrain,
    pub place: Option<PlaceId>,
    pub quirks: Vec<Quirk>,
    pub field: Field,
    pub figures: Vec<Uid>,
    pub objective: Objective,
    pub odds: Odds,
    pub round: Round,
    /// Takes no action in the first round.
    pub surprised: Option<Side>,
    /// The foes' intents and the party's orders for this round.
    pub plans: Vec<Plan>,
    /// Those of the round before.
    #[serde(default)]
    pub last_plans: Vec<Plan>,
    /// What is left of the round being played; the last is next.
    pub countdown: Vec<Turn>,
    pub foes_awesome: Awesome,
    /// Set aside for the extra damage dice that the intents show.
    pub reserved: Awesome,
    pub last_blood: Round,
    pub shaken: Vec<(Side, Shock)>,
    pub auto: Auto,
    /// Whether the party's default orders are to run.
    pub retreating: bool,
    pub outcome: Option<Outcome>,
    #[serde(default)]
    pub tactics: Tactics,
    #[serde(default)]
    pub lair: Option<LairFight>,
    /// Wounds that the party's side has taken.
    #[serde(default)]
    pub party_wounds: u16,
}

/// A fight in the lair of the battle's place.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct LairFight {
    /// Draws the lair from its table.
    pub seed: u64,
    pub weakness_known: bool,
    /// Whether the change in mid-fight has come.
    pub twisted: bool,
    /// Wound boxes that its guardian has gained, as others have been slain.
    #[serde(default)]
    pub wariness: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Met(BandSource, Option<GroupId>),
    Guardian(Uid),
    Chapter,
    Siege,
    Mission(MissionId),
    Quarrel(GroupId),
    Feud {
        friend: GroupId,
        foe: GroupId,
    },
    Rehearsal,
    /// The foes are the members of this party.
    Rivals(PartyId),
}

/// An aim besides killing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objective {
    Rout,
    /// The only exit lies beyond the foes.
    BreakThrough,
    Guard(Uid),
    /// One prize can be snatched from the pile in this arena.
    Snatch(ArenaIx),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Auto {
    Off,
    UntilDanger,
    /// The same, but off the battle screen and told in one line.
    OnTheMap,
    ToTheEnd,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Victory,
    Fled,
    Beaten,
    /// Beaten by foes who take no prisoners, once the price has been paid.
    Routed,
    /// Neither side could hurt the other.
    Parted,
}

/// A figure's part in the battle.
#[derive(Component, Debug, Clone, Serialize, Deserialize)]
pub struct Fighter {
    pub side: Side,
    pub arena: ArenaIx,
    pub home: ArenaIx,
    pub initiative: u8,
    pub state: FighterState,
    pub role: BattleRole,
    /// How many more blows its shield will stop.
    pub shield: u8,
    pub fleeing: bool,
    pub impeded: bool,
    pub countered: bool,
    /// Whom it has hit in this round and the last.
    pub hits: Vec<(Uid, Round)>,
    /// The target of its latest attack, if that hit.
    pub grip: Option<Uid>,
    pub deeds: Vec<Deed>,
    /// Boxes that fire has marked, which cannot be regenerated.
    pub burns: Vec<WoundBox>,
    pub last_wound: Option<WoundBox>,
    pub summoned: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum BattleRole {
    Combatant,
    Guardian,
    /// Can be hurt, but acts only through this body.
    Limb(Uid),
    /// Has to be kept alive.
    Ward,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum FighterState {
    Fighting,
    /// With how far above the top box the blow landed.
    Out(u8),
    Fled,
    Yielded,
}

/// How a battle looks for the party.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Odds {
    Daunting,
    Even,
    /// The foes are outmatched, and have no Awesome points.
    Favourable,
    /// The foes are no danger, and deeds against them earn nothing.
    Trifling,
}

/// Each calls for one test in a battle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shock {
    LeaderFell,
    HalfFell,
}

pub const INITIATIVE_DIE: u8 = 5;

impl Battle {
    /// Drops what is left of a figure's spell or Focused action.
    pub fn abandon_focus(&mut self, who: Uid) {
        let is_focused = |turn: &Turn| turn.phase != Phase::Whole && turn.plan.rush.is_none();
        self.countdown.retain(|turn| !is_focused(turn) || !turn.plan.actors.contains(&who));
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Victory)
    }
}

/// Who gives each side's orders, and sees the battle. A side with no party follows its own tactics.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Owners {
    pub party: Option<PartyId>,
    pub foes: Option<PartyId>,
    /// Who fight beside the party, by their own tactics.
    #[serde(default)]
    pub guests: Option<PartyId>,
}

impl Owners {
    pub fn side_of(self, party: PartyId) -> Option<Side> {
        [(self.party, Side::Party), (self.guests, Side::Party), (self.foes, Side::Foes)]
            .into_iter()
            .find(|(owner, _)| *owner == Some(party))
            .map(|(_, side)| side)
    }
}

impl Default for Owners {
    fn default() -> Self {
        Self { party: Some(PartyId::PLAYER), foes: None, guests: None }
    }
}
