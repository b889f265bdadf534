//! Wares: what a group has to sell and cares to buy, and the day's price of each.

use std::collections::{BTreeMap, BTreeSet};

use crate::rules::prelude::*;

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

/// Each different thing, in the order first seen, and how many there are.
pub fn stacked<T: PartialEq + Copy>(things: &[T]) -> Vec<(T, usize)> {
    let firsts = things.iter().enumerate().filter(|(at, thing)| !things[..*at].contains(thing));
    firsts.map(|(_, thing)| (*thing, things.iter().filter(|other| *other == thing).count())).collect()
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
    /// The least that they have taken for each item, and so the most that they pay for it.
    pub sold_for: BTreeMap<ItemId, Gold>,
    /// The most that they have given for each item, and so the least that they ask for it.
    pub bought_for: BTreeMap<Thing, Gold>,
    /// Spells that they have taught or bought, and so will not buy.
    pub spells_known: BTreeSet<SpellId>,
    pub debt: Option<Debt>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Debt {
    /// What the party owes; less than zero if it is owed.
    pub gold: Gold,
    pub due: Day,
}

impl Stall {
    pub fn new(group: &Group) -> Self {
        let things = group.stock.iter().flat_map(|(id, count)| vec![Ware::Item((*id).into()); (*count).into()]);
        let rumours = group.knows.iter().map(|(topic, _)| Ware::Rumour(*topic));
        Self { purse: group.purse, stock: things.chain(rumours).collect(), ..default() }
    }

    pub fn owed(&self) -> Gold {
        self.debt.map_or(Gold(0), |debt| debt.gold)
    }

    /// A debt that is already running keeps its day.
    pub fn add_debt(&mut self, gold: Gold, due: Day) {
        let debt = Debt { gold: self.owed() + gold, due: self.debt.map_or(due, |debt| debt.due) };
        self.debt = (debt.gold != Gold(0)).then_some(debt);
    }
}

/// Food, coin, news and the spells on offer are renewed each week; nothing else is.
pub fn restock(world: &mut World) {
    let content = world.tables();
    let renewed =
        |ware: &Ware| ware.thing().is_none_or(|thing| matches!(content.items[thing.id].kind, ItemKind::Food(_)));
    for (id, group) in content.groups.iter() {
        let mut fresh = Stall::new(group);
        for school in group.teaches.iter().map(|school| &content.schools[*school]) {
            let roots =
                content.spells.iter().filter(|(_, spell)| school.includes(spell)).map(|(root, _)| Ware::Spell(root));
            let roots: Vec<_> = roots.filter(|root| !fresh.stock.contains(root)).collect();
            fresh.stock.extend(world.fate().pick(Stream::Social, &roots));
        }
        let Some(stall) = stall_mut(world, id) else { continue };
        stall.stock.retain(|ware| !renewed(ware));
        stall.stock.extend(fresh.stock.into_iter().filter(renewed));
        stall.purse = stall.purse.max(fresh.purse);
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

/// One line of a market.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lot {
    pub ware: Ware,
    pub count: usize,
    pub fair: Gold,
    pub price: Gold,
}

/// A group's goods and the party's, at the day's prices.
#[derive(Debug, Clone)]
pub struct Market {
    pub terms: Terms,
    pub purse: Gold,
    pub theirs: Vec<Lot>,
    /// Only what they would buy.
    pub ours: Vec<Lot>,
}

pub fn fair_price(content: &Content, thing: Thing) -> Gold {
    let price = content.items[thing.id].price;
    if thing.battered { price.percent(content.num(Num::BatteredPercent)) } else { price }
}

fn listed_price(content: &Content, group: &Group, ware: Ware) -> Option<Gold> {
    match ware {
        Ware::Item(thing) => Some(fair_price(content, thing)),
        Ware::Hire(who) => group.wage(who),
        Ware::Spell(_) => Some(Gold(content.num(Num::SpellPrice))),
        Ware::Service(service) => group.services.iter().find(|each| each.0 == service).map(|each| each.1),
        Ware::Rumour(topic) => group.knows.iter().find(|each| each.0 == topic).map(|each| each.1),
    }
}

/// What a ware is worth to a group, with any rate that it always pays; `None` if it has no use for it.
pub fn worth_to(content: &Content, group: &Group, ware: Ware) -> Option<(Gold, Option<Rate>)> {
    let fair = listed_price(content, group, ware)?;
    let Ware::Item(thing) = ware else { return group.buys.contains(&Want::Spells).then_some((fair, None)) };
    let item = &content.items[thing.id];
    if item.bound {
        return None;
    } else if item.prized_by.is_some_and(|id| content.groups[id].name == group.name) {
        return Some((fair.percent(content.num(Num::PrizedPercent)), None));
    }
    let sought = match item.sort {
        Some(Sort::Book) => Gold(content.num(Num::WantedBookPrice)),
        Some(Sort::Artifact) => Gold(content.num(Num::WantedArtifactPrice)),
        Some(Sort::Potion) | None => fair,
    };
    let offer = |want: &Want| match *want {
        Want::Item(id) => (id == thing.id).then_some((sought, None)),
        Want::Any(sort) => (item.sort == Some(sort)).then_some((sought, None)),
        Want::MagicalTreasures(rate) => item.is_magical().then_some((fair, Some(rate))),
        Want::Spells => None,
    };
    if group.buys.is_empty() { Some((fair, None)) } else { group.buys.iter().find_map(offer) }
}

impl Market {
    /// Open only to a party that has the day's terms.
    pub fn of(world: &World, id: GroupId) -> Result<Self, Refusal> {
        let uid = natives_at_hand(world, id)?;
        let terms = match world.part::<Natives>(uid).terms {
            Some((day, terms)) if day == today(world) => terms.ok_or(Refusal::AlreadySpoken)?,
            _ => return Err(Refusal::NoTerms),
        };
        let (content, stall) = (world.content(), world.part::<Stall>(uid));
        let group = &content.groups[id];
        let hirelings = members_at_hand(world, id).into_iter().map(Ware::Hire);
        let services = group.services.iter().map(|(service, _)| Ware::Service(*service));
        let wares: Vec<_> = stall.stock.iter().copied().chain(services).chain(hirelings).collect();
        let for_sale = |(ware, count): (Ware, usize)| {
            let fair = listed_price(content, group, ware)?;
            let least = ware.thing().and_then(|thing| stall.bought_for.get(&thing).copied()).unwrap_or_default();
            Some(Lot { ware, count, fair, price: terms.asks.rounded_up(fair).max(least).max(Gold(1)) })
        };
        let theirs = stacked(&wares).into_iter().filter_map(for_sale).collect();
        let mut market = Self { terms, purse: stall.purse, theirs, ours: Vec::new() };

        let known = heroes(world).iter().flat_map(|hero| &world.part::<Caster>(*hero).training.spells);
        let news: BTreeSet<_> =
            known.map(|spell| spell.root).filter(|root| !stall.spells_known.contains(root)).collect();
        let spells = news.into_iter().map(Ware::Spell).filter(|spell| !stall.stock.contains(spell));
        let owned: Vec<_> = world.resource::<Party>().pack.iter().copied().map(Ware::Item).chain(spells).collect();
        let wanted = |(ware, count): (Ware, usize)| {
            let (fair, rate) = worth_to(content, group, ware)?;
            Some(Lot {
                ware,
                count,
                fair,
                price: market.capped(stall, ware, rate.unwrap_or(terms.pays).rounded_down(fair)),
            })
        };
        market.ours = stacked(&owned).into_iter().filter_map(wanted).collect();
        Ok(market)
    }

    /// Nobody gives more for an item than they have sold it for, or are selling it for.
    pub fn capped(&self, stall: &Stall, ware: Ware, offer: Gold) -> Gold {
        let sold = ware.thing().and_then(|thing| stall.sold_for.get(&thing.id).copied());
        let asking = self.theirs.iter().find(|lot| lot.ware == ware).map(|lot| lot.price);
        sold.into_iter().chain(asking).fold(offer, Gold::min)
    }
}
