//! Wares: what a group has to sell and cares to buy, and the day's price of each.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bevy::prelude::{App, In, Res, World};

use super::{
    parley::todays_terms,
    whereabouts::{ByGroup, members_at_hand, natives_at_hand, resides},
};
use crate::{
    content::{Content, Gold, Group, GroupId, ItemId, ItemKind, Num, Rate, Service, Sort, SpellId, Want},
    rules::{
        engine::{Acting, AddRule, Journal, Lookup, PartyDice, Tables},
        figure::{cleansing, healing, heroes, members},
        model::{
            common::{Refusal, Stream, Uid, Wounds, stacked, take_from},
            figure::{Cleansing, Conditions, Gear, Thing},
            magic::Caster,
            party::{HeroJoined, Pack},
            realm::WeekBegan,
            roaming::Troubles,
            social::{Society, Stall, Standing, Terms, Ware},
        },
        realm::here,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(restock).on(note_the_recruits_own);
}

/// Food, coin, news and the spells on offer are renewed each week; nothing else is.
pub fn restock(_: In<WeekBegan>, mut stalls: ByGroup<&mut Stall>, content: Res<Tables>, mut dice: PartyDice) {
    let renewed =
        |ware: &Ware| ware.thing().is_none_or(|thing| matches!(content.items[thing.id].kind, ItemKind::Food(_)));
    for (id, group) in content.groups.iter() {
        let mut fresh = Stall::new(group);
        for school in group.teaches.iter().map(|school| &content.schools[*school]) {
            let roots =
                content.spells.iter().filter(|(_, spell)| school.includes(spell)).map(|(root, _)| Ware::Spell(root));
            let roots = Vec::from_iter(roots.filter(|root| !fresh.stock.contains(root)));
            fresh.stock.extend(dice.pick(Stream::Social, &roots));
        }
        let Some(mut stall) = stalls.get_mut(id) else { continue };
        stall.stock.retain(|ware| !renewed(ware));
        stall.stock.extend(fresh.stock.into_iter().filter(renewed));
        stall.purse = stall.purse.max(fresh.purse);
    }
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
    past: Arc<PastTrade>,
}

/// What all the stalls remember between them. Markets that are open together share one, as it takes a look at each.
#[derive(Debug, Default)]
pub struct PastTrade {
    least_sold_for: BTreeMap<ItemId, Gold>,
    spells_known: BTreeSet<SpellId>,
}

impl PastTrade {
    pub fn of(world: &World) -> Arc<Self> {
        let mut past = Self::default();
        for stall in world.resource::<Society>().0.values().map(|group| world.component::<Stall>(*group)) {
            for (&item, &price) in &stall.sold_for {
                past.least_sold_for.entry(item).and_modify(|least| *least = price.min(*least)).or_insert(price);
            }
            past.spells_known.extend(&stall.spells_known);
        }
        Arc::new(past)
    }
}

impl Market {
    /// Open only to a party that has the day's terms.
    pub fn of(world: &World, id: GroupId) -> Result<Self, Refusal> {
        Self::after(world, id, || PastTrade::of(world))
    }

    pub fn after(world: &World, id: GroupId, past: impl FnOnce() -> Arc<PastTrade>) -> Result<Self, Refusal> {
        let uid = natives_at_hand(world, id)?;
        let terms = todays_terms(world, id).ok_or(Refusal::NoTerms)?.ok_or(Refusal::AlreadySpoken)?;
        let (content, stall) = (world.content(), world.component::<Stall>(uid));
        let group = &content.groups[id];
        let hirelings = members_at_hand(world, id).into_iter().map(Ware::Hire);
        let services = group.services.iter().map(|(service, _)| Ware::Service(*service));
        let wares: Vec<_> = stall.stock.iter().copied().chain(services).chain(hirelings).collect();
        let is_short =
            resides(world, id, here(world)) && world.resource::<Troubles>().makes_dear(here(world)).is_some();
        let percent = if is_short { world.num(Num::TroublePricePercent) } else { 100 };
        let for_sale = |(ware, count): (Ware, usize)| {
            let fair = listed_price(content, group, ware)?;
            let least = ware.thing().and_then(|thing| stall.bought_for.get(&thing).copied()).unwrap_or_default();
            Some(Lot { ware, count, fair, price: terms.asks.rounded_up(fair).percent(percent).max(least).max(Gold(1)) })
        };
        let theirs = stacked(&wares).into_iter().filter_map(for_sale).collect();
        let mut market = Self { terms, purse: stall.purse, theirs, ours: Vec::new(), past: past() };

        let owned = for_sale_by_the_party(world, stall, &market.past);
        let wanted = |(ware, count): (Ware, usize)| {
            let (fair, rate) = worth_to(content, group, ware)?;
            Some(Lot { ware, count, fair, price: market.capped(ware, rate.unwrap_or(terms.pays).rounded_down(fair)) })
        };
        market.ours = stacked(&owned).into_iter().filter_map(wanted).collect();
        Ok(market)
    }

    /// Nobody gives more for an item than anyone has sold it for, or than they are selling it for.
    pub fn capped(&self, ware: Ware, offer: Gold) -> Gold {
        let sold = ware.thing().and_then(|thing| self.past.least_sold_for.get(&thing.id).copied());
        let asking = self.theirs.iter().find(|lot| lot.ware == ware).map(|lot| lot.price);
        sold.into_iter().chain(asking).fold(offer, Gold::min)
    }
}

/// What is in the pack, and the spells that would be news to `buyer`, less what recruits came with.
fn for_sale_by_the_party(world: &World, buyer: &Stall, past: &PastTrade) -> Vec<Ware> {
    let known = heroes(world).iter().flat_map(|hero| &world.component::<Caster>(*hero).training.spells);
    let is_news = |root: &_| !past.spells_known.contains(root);
    let news: BTreeSet<_> = known.map(|spell| spell.root).filter(is_news).collect();
    let spells = news.into_iter().map(Ware::Spell).filter(|spell| !buyer.stock.contains(spell));
    // Like things cannot be told apart, so those in use are taken to be the recruits' own.
    let mut kept = world.own::<Standing>().not_for_sale.clone();
    for thing in heroes(world).iter().flat_map(|hero| &world.component::<Gear>(*hero).0) {
        take_from(&mut kept, Ware::Item(*thing));
    }
    let owned = world.own::<Pack>().things.iter().copied().map(Ware::Item).chain(spells);
    owned.filter(|ware| !take_from(&mut kept, *ware)).collect()
}

fn note_the_recruits_own(
    In(HeroJoined { kind, .. }): In<HeroJoined>,
    mut standing: Acting<&mut Standing>,
    content: Res<Tables>,
) {
    let hero = &content.heroes[kind];
    let spells = hero.magic.iter().flat_map(|magic| &magic.spells).map(|spell| Ware::Spell(spell.root));
    standing.get_mut().not_for_sale.extend(hero.gear.iter().map(|id| Ware::Item((*id).into())).chain(spells));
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

pub fn needs_service(world: &World, who: Uid, service: Service) -> bool {
    match service {
        Service::Heal => world.component::<Wounds>(who).count() > 0,
        Service::RemoveCurse => {
            world.component::<Conditions>(who).0.iter().any(|each| world.content().conditions[each.condition].worth < 0)
        }
    }
}

/// A service is for the whole party.
pub fn serve(world: &World, journal: &mut Journal, service: Service) {
    for who in members(world) {
        match service {
            Service::Heal => journal.record_all(healing(world, who, Wounds::heal)),
            Service::RemoveCurse => journal.record_all(cleansing(world, who, Cleansing::AllHarm)),
        }
    }
}
