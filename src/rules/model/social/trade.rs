//! Wares, and the terms on which they change hands.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{Component, default};
use serde::{Deserialize, Serialize};

use super::steps::Landing;
use crate::{
    content::{
        Attitude, Content, CreatureId, Gold, Group, GroupId, ItemId, Load, Rate, Service, SpellId, Topic, listed,
    },
    rules::model::{
        common::{Modifiers, Uid, stacked},
        figure::Thing,
    },
};

/// Anything that is bought or sold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ware {
    Item(Thing),
    Hire(CreatureId),
    Spell(SpellId),
    Service(Service),
    Rumour(Topic),
}

impl Ware {
    pub fn thing(self) -> Option<Thing> {
        if let Self::Item(thing) = self { Some(thing) } else { None }
    }

    pub(crate) fn name(self, content: &Content) -> String {
        match self {
            Self::Item(Thing { id, battered: true }) => format!("{} (battered)", content.items[id].name),
            Self::Item(thing) => content.items[thing.id].name.clone(),
            Self::Hire(who) => content.creatures[who].name.clone(),
            Self::Spell(root) => content.spells[root].name.clone(),
            Self::Service(service) => service.to_string(),
            Self::Rumour(topic) => format!("News of {topic}"),
        }
    }
}

pub fn inventory(content: &Content, wares: &[Ware]) -> String {
    listed(stacked(wares).into_iter().map(|(ware, count)| match count {
        1 => ware.name(content),
        _ => format!("{} ×{count}", ware.name(content)),
    }))
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Stall {
    pub purse: Gold,
    /// Everything but hirelings and services, which are not used up.
    pub stock: Vec<Ware>,
    /// The least that they have taken for each item, and so the most that anyone pays for it.
    pub sold_for: BTreeMap<ItemId, Gold>,
    /// The most that they have given for each item, and so the least that they ask for it.
    pub bought_for: BTreeMap<Thing, Gold>,
    /// Spells that they have taught or bought, and that nobody will buy.
    pub spells_known: BTreeSet<SpellId>,
}

impl Stall {
    pub fn new(group: &Group) -> Self {
        let things = group.stock.iter().flat_map(|(id, count)| vec![Ware::Item((*id).into()); (*count).into()]);
        let rumours = group.knows.iter().map(|(topic, _)| Ware::Rumour(*topic));
        Self { purse: group.purse, stock: things.chain(rumours).collect(), ..default() }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub asks: Rate,
    pub pays: Rate,
    /// One ware can be had on trust, or one item given as a gift.
    pub boon: bool,
    pub hiring: bool,
    pub column: Attitude,
    pub landing: Option<Landing>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Basket {
    pub buy: Vec<Ware>,
    /// Items come from the pack.
    pub sell: Vec<Ware>,
    /// Who learns any spell and puts any gear to use. With nobody, gear goes into the pack.
    pub hero: Option<Uid>,
    pub boon: Option<Boon>,
}

/// The two ways of using a Boon.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Boon {
    /// The dearest ware that is bought is free, and owed for.
    Take,
    /// The dearest item that is sold is a gift, which they repay with more.
    Give,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal(pub GroupId, pub Basket);

/// What a basket comes to.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bill {
    /// Each ware with its price.
    pub bought: Vec<(Ware, Gold)>,
    pub sold: Vec<(Ware, Gold)>,
    /// What is put down as a debt instead of being paid; less than zero for a gift.
    pub on_trust: Gold,
    /// What they keep back against an older debt.
    pub withheld: Gold,
    pub load: Load,
    pub capacity: Load,
}

impl Bill {
    /// What the party pays; less than zero if it is paid.
    pub fn balance(&self) -> Modifiers {
        let sum = |lines: &[(Ware, Gold)]| lines.iter().map(|(_, price)| *price).sum::<Gold>().0;
        Modifiers::default()
            .with("bought", sum(&self.bought))
            .with("sold", -sum(&self.sold))
            .with("the boon", -self.on_trust.0)
            .with("toward an old debt", self.withheld.0)
    }
}
