//! Battle: figures in joined arenas, acting on a countdown.

mod aftermath;
mod blow;
mod effects;
mod field;
mod harm;
mod legality;
mod might;
mod morale;
mod movement;
mod muster;
mod odds;
mod order;
mod round;
mod sorcery;
mod strike;
mod tactics;
#[cfg(test)]
pub(super) mod tests;
mod turn;

pub use aftermath::*;
pub use blow::*;
pub use effects::*;
pub use field::*;
pub use harm::*;
pub use legality::*;
pub use might::*;
pub use morale::*;
pub use movement::*;
pub use muster::*;
pub use odds::*;
pub use order::*;
pub use round::*;
pub use sorcery::*;
pub use strike::*;
pub use tactics::*;
pub use turn::*;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((muster::plugin, round::plugin, turn::plugin, movement::plugin, strike::plugin));
    app.add_plugins((harm::plugin, effects::plugin, morale::plugin, sorcery::plugin, aftermath::plugin));
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Round(pub u16);

impl Round {
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// In this order on a tied count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Met(Whence, Option<GroupId>),
    Guardian(Uid),
    Chapter,
    Siege,
    Quarrel(GroupId),
    Feud { friend: GroupId, foe: GroupId },
    Rehearsal,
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
    ToTheEnd,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Victory,
    Fled,
    Beaten,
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
    pub state: State,
    pub role: Part,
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
pub enum Part {
    Combatant,
    Guardian,
    /// Can be hurt, but acts only through this body.
    Limb(Uid),
    /// Has to be kept alive.
    Ward,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    Fighting,
    /// With how far above the top box the blow landed.
    Out(u8),
    Fled,
    Yielded,
}

pub fn maybe_battle(world: &impl Lookup) -> Option<&Battle> {
    world.battle()
}

pub fn battle(world: &impl Lookup) -> &Battle {
    world.battle().expect("only the rules of battle ask for it")
}

pub fn battle_mut(world: &mut World) -> &mut Battle {
    world.resource_mut::<Battle>().into_inner()
}

pub fn fighter(world: &impl Lookup, who: Uid) -> &Fighter {
    world.fighter(who).expect("everyone on the field is a fighter")
}

pub fn is_fighting(world: &impl Lookup, who: Uid) -> bool {
    world.fighter(who).is_some_and(|fighter| fighter.state == State::Fighting)
}

/// Everyone on a side, in any state.
pub fn side_of(world: &impl Lookup, side: Side) -> impl Iterator<Item = Uid> {
    battle(world).figures.iter().copied().filter(move |who| fighter(world, *who).side == side)
}

pub fn fighting(world: &impl Lookup, side: Side) -> impl Iterator<Item = Uid> {
    let fights = move |own: &Fighter| own.side == side && own.state == State::Fighting;
    battle(world).figures.iter().copied().filter(move |who| fights(fighter(world, *who)))
}

/// Those on a side who are still fighting and act for themselves.
pub fn combatants(world: &impl Lookup, side: Side) -> impl Iterator<Item = Uid> {
    fighting(world, side).filter(|who| matches!(fighter(world, *who).role, Part::Combatant | Part::Guardian))
}

pub fn enemies_of(world: &impl Lookup, who: Uid) -> impl Iterator<Item = Uid> {
    fighting(world, fighter(world, who).side.other())
}

pub fn limbs_of(world: &impl Lookup, body: Uid) -> impl Iterator<Item = Uid> {
    fighting(world, fighter(world, body).side).filter(move |who| fighter(world, *who).role == Part::Limb(body))
}

/// "Goblin 1", or "Goblin 1's mob of 3".
pub fn mob_name(world: &impl Lookup, actors: &[Uid]) -> String {
    match actors {
        [] => String::new(),
        [one] => world.name(*one).to_owned(),
        [first, ..] => format!("{}'s mob of {}", world.name(*first), actors.len()),
    }
}
