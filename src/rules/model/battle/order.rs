//! Orders, and their places on the countdown.

use serde::{Deserialize, Serialize};

use super::field::ArenaIx;
use crate::{
    content::{AbilityId, ArenaKind, Content, Effect, Heft, Pace},
    rules::model::{
        common::Uid,
        figure::{Origin, Target},
        magic::Casting,
    },
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Order {
    Defend,
    Protect(Uid),
    /// With how many further minions to plough through.
    Shoot(Uid, u8),
    Impede(Uid),
    Cast(Casting),
    Move(ArenaIx),
    Stand,
    Flee,
    /// With how many further minions to plough through.
    Attack(Uid, u8),
    Push(Uid, ArenaIx),
    Throw(Uid, ArenaIx),
    Use(AbilityId, Target),
    Snatch,
}

impl Order {
    pub fn pace(&self, content: &Content) -> Pace {
        match self {
            Self::Defend | Self::Protect(_) => Pace::Defend,
            Self::Shoot(..) => Pace::Shoot,
            Self::Impede(_) | Self::Cast(_) => Pace::Focus,
            Self::Move(_) | Self::Stand | Self::Flee => Pace::Move,
            Self::Attack(..) => Pace::Attack,
            Self::Push(..) | Self::Throw(..) => Pace::Push,
            Self::Use(ability, _) => content
                .abilities
                .get(*ability)
                .and_then(|own| own.power.as_ref())
                .map_or(Pace::Attack, |power| power.step),
            Self::Snatch => Pace::Focused,
        }
    }

    pub fn target(&self) -> Option<Target> {
        match *self {
            Self::Protect(who) | Self::Shoot(who, _) | Self::Impede(who) | Self::Attack(who, _) => {
                Some(Target::Figure(who))
            }
            Self::Push(who, _) | Self::Throw(who, _) | Self::Cast(Casting { target: who, .. }) => {
                Some(Target::Figure(who))
            }
            Self::Move(to) => Some(Target::Arena(to)),
            Self::Use(_, target) => Some(target),
            Self::Defend | Self::Stand | Self::Flee | Self::Snatch => None,
        }
    }

    /// The same order against another figure.
    pub fn turned_on(&self, other: Uid) -> Self {
        match self.clone() {
            Self::Shoot(..) => Self::Shoot(other, 0),
            Self::Attack(..) => Self::Attack(other, 0),
            Self::Impede(_) => Self::Impede(other),
            Self::Push(_, to) => Self::Push(other, to),
            Self::Throw(_, to) => Self::Throw(other, to),
            Self::Cast(casting) => Self::Cast(Casting { target: other, ..casting }),
            Self::Use(ability, Target::Figure(_)) => Self::Use(ability, Target::Figure(other)),
            order => order,
        }
    }
}

/// An order, and the figure or mob that carries it out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub actors: Vec<Uid>,
    pub order: Order,
    /// The foes have set Awesome points aside for a second damage die.
    pub extra_die: bool,
    /// The arena that an attacker enters first, in the Move step.
    #[serde(default)]
    pub rush: Option<ArenaIx>,
    #[serde(default)]
    pub chosen_by: Chooser,
}

/// Where an order came from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chooser {
    #[default]
    Default,
    Player,
    Advice,
    /// One of those two, carried over from an earlier round.
    Repeated,
}

/// How a party's members choose the orders that they are not given.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tactics {
    /// They go on with the last order, or attack the nearest foe.
    #[default]
    Plain,
    /// They take the order that is worth most. Only a trial fight is played so.
    Careful,
}

impl Plan {
    pub fn new(actors: &[Uid], order: Order) -> Self {
        Self { actors: actors.to_vec(), order, extra_die: false, rush: None, chosen_by: Chooser::Default }
    }

    pub fn lead(&self) -> Uid {
        self.actors[0]
    }
}

/// A place on the countdown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Count(pub i32);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub count: Count,
    pub plan: Plan,
    pub phase: Phase,
}

/// A spell or a Focused action has a turn to begin and one to take effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Phase {
    Begin,
    Whole,
    Finish,
}

/// A change to the party's orders, before the round is played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    Order(Uid, Order),
    /// Several orders at once.
    Orders(Vec<(Uid, Order)>),
    /// Gives everyone the order that a careful player would. It may cost score.
    Advise,
    /// Puts someone in any arena, while the foes are surprised.
    Deploy(Uid, ArenaIx),
    /// Spends an Awesome point to use an Arena ability again.
    Refresh(Uid, AbilityId),
    /// Whether the default orders are to run for an exit.
    Retreat(bool),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Blow {
    pub origin: Origin,
    pub target: Uid,
    /// The ally in whose place the target takes it.
    pub meant_for: Option<Uid>,
    pub stance: Stance,
    /// The arena in which it lands.
    pub ground: ArenaKind,
    pub weapon: String,
    pub heft: Heft,
    pub shot: bool,
    /// One die for each.
    pub damage: Vec<Heft>,
    pub sure: bool,
    pub plough: u8,
    pub extra_die: bool,
    pub counter: bool,
    /// It follows a rush.
    #[serde(default)]
    pub rushed: bool,
    /// How many others are attacking the same target.
    #[serde(default)]
    pub helpers: u8,
    pub on_hit: Vec<Effect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    Open,
    Defending,
    Protecting,
}

/// Why a turn comes to nothing.
#[derive(Debug, Clone, Copy, strum::Display)]
pub enum LostTurn {
    #[strum(to_string = "runs out of time")]
    OutOfTime,
    #[strum(to_string = "cannot act")]
    Idle,
    #[strum(to_string = "flails at nothing")]
    Delirious,
    #[strum(to_string = "loses the action")]
    LostFocus,
    #[strum(to_string = "is thrown off its stroke, and loses the action")]
    Spoiled,
}

/// How a spell is taken by someone whom it reaches.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reception {
    Willing,
    Unawares,
    Resisted,
    Unresisted,
}
