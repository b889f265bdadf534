//! Trade: a basket that is settled whole or not at all.

use bevy::prelude::{App, In, World};

use super::{
    gossip::tell_rumour,
    regard::relations,
    wares::{Lot, Market, needs_service, serve},
    whereabouts::{ByGroup, group_entity},
};
use crate::{
    content::{Bar, Days, Gold, GroupId, ItemKind, Load, Num, Rations, Service},
    rules::{
        engine::{Acting, AddRule, Agenda, Journal, Lookup, PartyDice},
        figure::{check_bar, heroes, members},
        model::{
            common::{Refusal, Uid, take_from},
            figure::Thing,
            magic::{Caster, SpellLearned},
            party::{Handle, HirelingEngaged, ItemGained, Pack, Purse},
            social::{
                Basket, Bill, Boon, BoonTaken, Deal, DealStruck, Debt, DebtChanged, DebtWithheld, GiftMade, Memory,
                NewsRefunded, Paid, Remembered, Stall, Standing, Terms, TermsSet, Ware, WareDelivered, WaresBought,
                WaresSold,
            },
        },
        party::{capacity, carried_by_mounts, check_room, load, load_of, possessions},
        realm::today,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(deal).on(enter_in_the_books).on(hand_over_the_goods).on(deliver).on(move_the_gold).on(change_the_debt);
}

/// What the party owes a group; less than zero if it is owed.
pub fn owed_to(world: &World, group: GroupId) -> Gold {
    relations(world, group).and_then(|own| own.debt).map_or(Gold(0), |debt| debt.gold)
}

fn priced(lots: &[Lot], chosen: &[Ware]) -> Option<Vec<(Ware, Gold)>> {
    let price = |ware: &Ware| {
        let wanted = chosen.iter().filter(|other| *other == ware).count();
        lots.iter().find(|lot| lot.ware == *ware && lot.count >= wanted).map(|lot| (*ware, lot.price))
    };
    chosen.iter().map(price).collect()
}

/// Prices a basket, whether or not it can be afforded.
pub fn bill_for(world: &World, Deal(group, basket): &Deal) -> Result<Bill, Refusal> {
    bill_in(world, &Market::of(world, *group)?, *group, basket)
}

fn bill_in(world: &World, market: &Market, group: GroupId, basket: &Basket) -> Result<Bill, Refusal> {
    let content = world.content();
    let bought = priced(&market.theirs, &basket.buy).ok_or(Refusal::NotInStock)?;
    let mut sold = priced(&market.ours, &basket.sell).ok_or(Refusal::NotWanted)?;
    let on_trust = match basket.boon {
        None => Gold(0),
        Some(_) if !market.terms.boon => return Err(Refusal::NoBoon),
        Some(Boon::Take) => bought.iter().map(|(_, price)| *price).max().unwrap_or_default(),
        Some(Boon::Give) => {
            let gift = sold.iter_mut().filter(|(ware, _)| ware.thing().is_some()).max_by_key(|(_, price)| *price);
            gift.map_or(Gold(0), |(ware, price)| {
                *price = market.capped(*ware, price.percent(content.num(Num::FavourPercent)));
                *price * -1
            })
        }
    };

    let mut kept: Vec<_> = possessions(world).collect();
    basket.sell.iter().filter_map(|ware| ware.thing()).for_each(|thing| _ = take_from(&mut kept, thing));
    let gained = || basket.buy.iter().filter_map(|ware| ware.thing());
    kept.extend(gained());
    let food = |thing: Thing| if let ItemKind::Food(food) = content.items[thing.id].kind { food } else { Rations(0) };
    let mounts = carried_by_mounts(content, kept.iter().copied()) - carried_by_mounts(content, possessions(world));
    let load = load_of(content, kept.into_iter(), world.own::<Pack>().rations + gained().map(food).sum());
    let bill = Bill { bought, sold, on_trust, withheld: Gold(0), load, capacity: Load::from(capacity(world)) + mounts };
    Ok(Bill { withheld: Gold(-bill.balance().total()).min(owed_to(world, group)).max(Gold(0)), ..bill })
}

/// Whether the party has a use for a ware, apart from its price.
fn check_ware(world: &World, terms: Terms, basket: &Basket, ware: Ware) -> Result<(), Refusal> {
    let anyone =
        |needs: &dyn Fn(Uid) -> bool| members(world).into_iter().any(needs).then_some(()).ok_or(Refusal::NoNeed);
    match ware {
        Ware::Hire(_) if !terms.hiring => Err(Refusal::NotHiring),
        Ware::Hire(_) => check_room(world, basket.buy.iter().filter(|ware| matches!(ware, Ware::Hire(_))).count()),
        Ware::Spell(root) => match world.component::<Caster>(basket.hero.ok_or(Refusal::NoPupil)?).knows(root.into()) {
            true => Err(Refusal::AlreadyKnown),
            false => Ok(()),
        },
        Ware::Service(service) => anyone(&|who| needs_service(world, who, service)),
        Ware::Item(_) | Ware::Rumour(_) => Ok(()),
    }
}

pub fn check_deal(world: &World, Deal(group, basket): &Deal) -> Result<(), Refusal> {
    let market = Market::of(world, *group)?;
    let bill = bill_in(world, &market, *group, basket)?;
    if basket.hero.is_some_and(|hero| !heroes(world).contains(&hero)) {
        return Err(Refusal::NoSuchHero);
    }
    basket.buy.iter().try_for_each(|ware| check_ware(world, market.terms, basket, *ware))?;
    if basket.buy.iter().any(|ware| *ware != Ware::Service(Service::RemoveCurse)) {
        check_bar(world, Bar::Gold)?;
    }
    let gold = world.own::<Purse>().gold;
    match Gold(bill.balance().total()) {
        _ if basket.buy.is_empty() && basket.sell.is_empty() => Err(Refusal::EmptyBasket),
        owed if owed > gold => Err(Refusal::TooDear(owed - gold)),
        owed if owed * -1 > market.purse => Err(Refusal::PurseTooSmall(market.purse)),
        _ if bill.load > bill.capacity && bill.load > load(world) => Err(Refusal::TooHeavy(bill.load - bill.capacity)),
        _ => Ok(()),
    }
}

fn deal(In(Deal(group, basket)): In<Deal>, world: &World, mut journal: Journal) {
    let (Ok(market), Some(uid)) = (Market::of(world, group), group_entity(world, group)) else { return };
    let Ok(bill) = bill_in(world, &market, group, &basket) else { return };
    for thing in basket.sell.iter().filter_map(|ware| ware.thing()) {
        if world.content().items[thing.id].prized_by == Some(group)
            && !world.component::<Stall>(uid).bought_for.contains_key(&thing)
        {
            journal.record(Remembered { group, memory: Memory::Restored });
        }
    }
    journal.record(DealStruck { group, bill: bill.clone() });
    journal.record(DebtChanged {
        group,
        by: bill.on_trust - bill.withheld,
        due: today(world).after(Days(world.num(Num::DebtDays))),
    });
    journal.record(Paid { group, gold: Gold(bill.balance().total()) });
    if !bill.sold.is_empty() {
        journal.record(WaresSold { group, lines: bill.sold.clone() });
    }
    if !bill.bought.is_empty() {
        journal.record(WaresBought { group, lines: bill.bought.clone() });
    }
    if bill.on_trust != Gold(0) {
        journal.record(TermsSet { group, terms: Some(Terms { boon: false, ..market.terms }) });
    }
    if bill.on_trust > Gold(0) {
        journal.record(BoonTaken { unpaid: bill.on_trust });
    } else if bill.on_trust < Gold(0) {
        journal.record(GiftMade { repaid: bill.on_trust * -1 });
        journal.record(Remembered { group, memory: Memory::Gift });
    }
    if bill.withheld > Gold(0) {
        journal.record(DebtWithheld { gold: bill.withheld });
    }
    journal.record_all(bill.bought.into_iter().map(|(ware, price)| WareDelivered {
        group,
        hero: basket.hero,
        ware,
        price,
    }));
}

fn enter_in_the_books(In(DealStruck { group, bill }): In<DealStruck>, mut stalls: ByGroup<&mut Stall>) {
    let Some(mut stall) = stalls.get_mut(group) else { return };
    for &(ware, price) in &bill.bought {
        take_from(&mut stall.stock, ware);
        match ware {
            Ware::Item(thing) => {
                _ = stall.sold_for.entry(thing.id).and_modify(|least| *least = price.min(*least)).or_insert(price)
            }
            Ware::Spell(root) => _ = stall.spells_known.insert(root),
            _ => {}
        }
    }
    for &(ware, price) in &bill.sold {
        match ware {
            Ware::Item(thing) => {
                stall.bought_for.entry(thing).and_modify(|most| *most = price.max(*most)).or_insert(price);
                stall.stock.push(ware);
            }
            Ware::Spell(root) => _ = stall.spells_known.insert(root),
            _ => {}
        }
    }
}

fn hand_over_the_goods(In(DealStruck { bill, .. }): In<DealStruck>, mut pack: Acting<&mut Pack>) {
    for thing in bill.sold.iter().filter_map(|(ware, _)| ware.thing()) {
        take_from(&mut pack.get_mut().things, thing);
    }
}

fn deliver(
    In(WareDelivered { group, hero, ware, price }): In<WareDelivered>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    match ware {
        Ware::Item(thing) => {
            journal.record(ItemGained { thing });
            agenda.then_all(
                hero.filter(|_| world.content().items[thing.id].kind.slot().is_some())
                    .map(|hero| Handle::Equip(hero, thing)),
            );
        }
        Ware::Hire(kind) => journal.record(HirelingEngaged { group, kind }),
        Ware::Spell(root) => journal.record_all(hero.map(|who| SpellLearned { who, spell: root.into() })),
        Ware::Service(service) => serve(world, &mut journal, service),
        Ware::Rumour(topic) if tell_rumour(world, &mut dice, &mut journal, group, topic) => {}
        Ware::Rumour(topic) => {
            // A price that was taken on trust comes off the debt instead.
            let forgiven = price.min(owed_to(world, group)).max(Gold(0));
            journal.record(DebtChanged { group, by: forgiven * -1, due: today(world) });
            journal.record(Paid { group, gold: forgiven - price });
            journal.record(NewsRefunded { topic });
        }
    }
}

fn move_the_gold(In(Paid { group, gold }): In<Paid>, mut purse: Acting<&mut Purse>, mut stalls: ByGroup<&mut Stall>) {
    purse.get_mut().gold -= gold;
    if let Some(mut stall) = stalls.get_mut(group) {
        stall.purse += gold;
    }
}

/// A debt that is already running keeps its day.
fn change_the_debt(In(DebtChanged { group, by, due }): In<DebtChanged>, mut standing: Acting<&mut Standing>) {
    let debt = &mut standing.get_mut().into_inner().with(group).debt;
    *debt = Some(debt.map_or(Debt { gold: by, due }, |old| Debt { gold: old.gold + by, ..old }))
        .filter(|debt| debt.gold != Gold(0));
}
