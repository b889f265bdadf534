//! The steps of a battle.

use serde::{Deserialize, Serialize};

use super::{
    field::{ArenaIx, FieldLayout},
    order::{Blow, Plan, Tactics, Turn},
    posting::Posting,
    state::{Auto, Cause, LairFight, Side},
};
use crate::{
    content::{CreatureId, Effect, Heft, PlaceId, Quirk, Terrain},
    rules::model::{
        campaign::Veteran,
        common::{Modifiers, PartyId, Roll, Uid, WoundBox, Wounds},
        figure::{Origin, Template},
        magic::Casting,
        step::Step,
    },
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct BeginBattle {
    pub cause: Cause,
    pub foes: Vec<Template>,
    /// Beside the party's own heroes.
    pub allies: Vec<Template>,
    pub ward: Option<CreatureId>,
    pub terrain: Terrain,
    pub place: Option<PlaceId>,
    pub quirks: Vec<Quirk>,
    pub surprised: Option<Side>,
    /// The foes are a site's guardians.
    pub guarded: bool,
    /// The party was caught sneaking, and its way out is beyond the foes.
    pub cut_off: bool,
    /// The foes only want to get away.
    pub evasive: bool,
    pub auto: Auto,
    /// In place of a random one.
    pub layout: Option<FieldLayout>,
    #[serde(default)]
    pub tactics: Tactics,
    #[serde(default)]
    pub lair: Option<LairFight>,
    /// Another party that fights beside this one.
    #[serde(default)]
    pub guests: Option<PartyId>,
    /// For the first figure of each of these kinds that is not in a party.
    #[serde(default)]
    pub names: Vec<(Template, String)>,
    /// For the party's members, the allies and the foes, in that order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub postings: Vec<Posting>,
}

/// A fight that is settled on the map if it is no contest. If it is one, the other steps follow instead.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SettleOr(pub BeginBattle, pub Vec<Step>);

impl BeginBattle {
    pub fn new(foes: Vec<Template>, terrain: Terrain) -> Self {
        Self {
            cause: Cause::Rehearsal,
            foes,
            allies: Vec::new(),
            ward: None,
            terrain,
            place: None,
            quirks: Vec::new(),
            surprised: None,
            guarded: false,
            cut_off: false,
            evasive: false,
            auto: Auto::Off,
            layout: None,
            tactics: Tactics::Plain,
            lair: None,
            guests: None,
            names: Vec::new(),
            postings: Vec::new(),
        }
    }

    /// Puts heroes of earlier games beside the party.
    pub fn call_up(&mut self, veterans: &[Veteran]) {
        for veteran in veterans {
            self.allies.push(Template::Hero(veteran.calling));
            self.names.push((Template::Hero(veteran.calling), veteran.name.clone()));
        }
    }

    pub fn rival(&self) -> Option<PartyId> {
        if let Cause::Rivals(party) = self.cause { Some(party) } else { None }
    }

    /// The battle, and then its consequences.
    pub fn with_aftermath(self) -> [Step; 2] {
        [self.into(), Aftermath.into()]
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct OpenRound;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PlayRound(pub Auto);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct NextTurn;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TakeTurn(pub Turn);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct CloseRound;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Reckon;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Rallied(pub Side);

/// Figures enter an arena, or with none leave the field.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Shift {
    pub who: Vec<Uid>,
    pub to: Option<ArenaIx>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Impeded(pub Uid);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Shoved(pub Plan);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct BrokeFree(pub Uid);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Escaped(pub Uid);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Strike(pub Blow);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Damage {
    pub by: Uid,
    pub target: Uid,
    pub heft: Heft,
    pub bonus: Modifiers,
    /// Whether a further die may be bought after this one.
    pub first: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Wound {
    /// Whose weapon it is, for the abilities that wounding triggers.
    pub by: Option<Uid>,
    pub target: Uid,
    pub named: WoundBox,
    pub roll: Option<Roll>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Endured(pub Uid);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct KeptFocus(pub Uid);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LandSpell(pub Uid, pub Casting);

/// A landed spell reaches one of those whom it catches.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Touch {
    pub by: Uid,
    pub casting: Casting,
    pub rank: Rank,
}

/// Where someone comes among those whom a spell catches.
/// It acts on its caster and on the foes' luck only once, and on the ground once in each arena.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rank {
    First,
    FirstInArena,
    Later,
}

/// Whatever a figure has marked since it had these wounds is a burn.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Sear(pub Uid, pub Wounds);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Aftermath;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct CameRound(pub Uid);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Disband;

/// Someone who fell in a lost battle tries to get away.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Crawled(pub Uid);

/// Effects of a spell that reach someone at whom it was not aimed, who may resist it too.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Withstand(pub Origin, pub Uid, pub Vec<Effect>);

/// The foes show their intents.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PlanRound;
