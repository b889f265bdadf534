//! Contracts that are posted or under way.

use bevy::prelude::{Component, Resource};
use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::{
    content::{BandId, Content, ContractId, CreatureId, Gold, GroupId, ItemId, Rations, SpellId, capitalised},
    rules::model::{
        common::{PartyId, Uid},
        realm::Day,
    },
};

#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Contracts {
    /// Whether this game has them.
    pub posting: bool,
    pub open: Vec<Contract>,
    pub issued: u32,
}

impl Contracts {
    pub fn held_by(&self, party: PartyId) -> impl Iterator<Item = &Contract> {
        self.open.iter().filter(move |each| each.is_held_by(party))
    }

    pub fn numbered(&self, number: ContractNo) -> Option<&Contract> {
        self.open.iter().find(|each| each.number == number)
    }
}

/// Names one contract for the whole of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ContractNo(pub(crate) u32);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Contract {
    pub number: ContractNo,
    pub kind: ContractId,
    pub group: GroupId,
    pub giver: CreatureId,
    /// The dwelling where it is posted.
    pub home: Hex,
    pub duty: Duty,
    /// Where to go next.
    pub hex: Hex,
    /// What it is about and where that is, as they read within a sentence.
    pub about: (String, String),
    pub posted: Day,
    pub last_day: Day,
    pub fair_pay: Gold,
    /// One of the givers' treasures, which its holder gets besides.
    #[serde(default)]
    pub prize: Option<ItemId>,
    /// Its place in the kind's list.
    pub twist: Option<usize>,
    /// With the pay that was agreed.
    pub holder: Option<(PartyId, Gold)>,
    /// Who has done the deed, and whether they have been paid.
    pub doer: Option<(PartyId, bool)>,
}

impl Contract {
    pub fn is_held_by(&self, party: PartyId) -> bool {
        self.holder.is_some_and(|(holder, _)| holder == party)
    }

    pub fn pitch(&self, content: &Content) -> String {
        let pitch =
            content.contracts[self.kind].pitch.replace("{what}", &self.about.0).replace("{where}", &self.about.1);
        // A name may begin any of its sentences.
        String::from_iter(pitch.split_inclusive(". ").map(capitalised))
    }
}

/// What has to be done.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duty {
    /// To the contract's hex.
    Reach,
    /// The same, to a dwelling, which must still stand.
    Deliver,
    Feed(Rations),
    Clear,
    Beat(BandId),
    /// And then to `Deliver` the captive.
    Free(BandId),
    Slay(Uid),
    Find(Uid),
    /// From a site or from a group's stock, to the giver.
    Fetch(ItemId, Keeper),
    Show(SpellId),
    /// With the victories still needed.
    Defeat(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Keeper {
    Site(Uid),
    Group(GroupId),
}

/// Those at this dwelling that the party has time for.
#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ContractOffers(pub Vec<ContractNo>);

/// What a party does about a contract.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Undertake {
    Take(ContractNo),
    /// Forfeits the stake.
    GiveUp(ContractNo),
}

/// Why a contract cannot be done any more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mootness {
    DoneBy(PartyId),
    QuarryGone,
    PlaceRazed,
    ThingGone,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PostContracts;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ReviewContracts;
