//! Trade: a basket that is settled whole or not at all.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(deal);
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

fn priced(lots: &[Lot], chosen: &[Ware]) -> Option<Vec<(Ware, Gold)>> {
    let price = |ware: &Ware| {
        let wanted = chosen.iter().filter(|other| *other == ware).count();
        lots.iter().find(|lot| lot.ware == *ware && lot.count >= wanted).map(|lot| (*ware, lot.price))
    };
    chosen.iter().map(price).collect()
}

/// Prices a basket, whether or not it can be afforded.
pub fn bill_for(world: &World, Deal(group, basket): &Deal) -> Result<Bill, Refusal> {
    let market = Market::of(world, *group)?;
    let (content, stall) = (world.content(), world.part::<Stall>(natives_at_hand(world, *group)?));
    let bought = priced(&market.theirs, &basket.buy).ok_or(Refusal::NotInStock)?;
    let mut sold = priced(&market.ours, &basket.sell).ok_or(Refusal::NotWanted)?;
    let on_trust = match basket.boon {
        None => Gold(0),
        Some(_) if !market.terms.boon => return Err(Refusal::NoBoon),
        Some(Boon::Take) => bought.iter().map(|(_, price)| *price).max().unwrap_or_default(),
        Some(Boon::Give) => {
            let gift = sold.iter_mut().filter(|(ware, _)| ware.thing().is_some()).max_by_key(|(_, price)| *price);
            gift.map_or(Gold(0), |(ware, price)| {
                *price = market.capped(stall, *ware, price.percent(content.num(Num::FavourPercent)));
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
    let load = load_of(content, kept.into_iter(), world.resource::<Party>().rations + gained().map(food).sum());
    let bill = Bill { bought, sold, on_trust, withheld: Gold(0), load, capacity: Load::from(capacity(world)) + mounts };
    Ok(Bill { withheld: Gold(-bill.balance().total()).min(stall.owed()).max(Gold(0)), ..bill })
}

/// Whether the party has a use for a ware, apart from its price.
fn check_ware(world: &World, terms: Terms, basket: &Basket, ware: Ware) -> Result<(), Refusal> {
    let anyone =
        |needs: &dyn Fn(Uid) -> bool| members(world).into_iter().any(needs).then_some(()).ok_or(Refusal::NoNeed);
    match ware {
        Ware::Hire(_) if !terms.hiring => Err(Refusal::NotHiring),
        Ware::Hire(_) => check_room(world, basket.buy.iter().filter(|ware| matches!(ware, Ware::Hire(_))).count()),
        Ware::Spell(root) => match world.part::<Caster>(basket.hero.ok_or(Refusal::NoPupil)?).knows(root.into()) {
            true => Err(Refusal::AlreadyKnown),
            false => Ok(()),
        },
        Ware::Service(service) => anyone(&|who| needs_service(world, who, service)),
        Ware::Item(_) | Ware::Rumour(_) => Ok(()),
    }
}

pub fn check_deal(world: &World, deal @ Deal(group, basket): &Deal) -> Result<(), Refusal> {
    let (bill, market) = (bill_for(world, deal)?, Market::of(world, *group)?);
    if basket.hero.is_some_and(|hero| !heroes(world).contains(&hero)) {
        return Err(Refusal::NoSuchHero);
    }
    basket.buy.iter().try_for_each(|ware| check_ware(world, market.terms, basket, *ware))?;
    if basket.buy.iter().any(|ware| *ware != Ware::Service(Service::RemoveCurse)) {
        check_bar(world, Bar::Gold)?;
    }
    let gold = world.resource::<Party>().gold;
    match Gold(bill.balance().total()) {
        _ if basket.buy.is_empty() && basket.sell.is_empty() => Err(Refusal::EmptyBasket),
        owed if owed > gold => Err(Refusal::TooDear(owed - gold)),
        owed if owed * -1 > market.purse => Err(Refusal::PurseTooSmall(market.purse)),
        _ if bill.load > bill.capacity && bill.load > load(world) => Err(Refusal::TooHeavy(bill.load - bill.capacity)),
        _ => Ok(()),
    }
}

fn deal(In(deal): In<Deal>, world: &mut World) {
    let (Ok(bill), Ok(market)) = (bill_for(world, &deal), Market::of(world, deal.0)) else { return };
    let (content, Deal(group, basket)) = (world.tables(), deal);
    let (name, due) = (&content.groups[group].name, today(world).after(Days(content.num(Num::DebtDays))));
    for thing in basket.sell.iter().filter_map(|ware| ware.thing()) {
        let first_time = stall_mut(world, group).is_some_and(|stall| !stall.bought_for.contains_key(&thing));
        if first_time && content.items[thing.id].prized_by == Some(group) {
            remember(world, group, Memory::Restored);
        }
    }
    stall_mut(world, group).into_iter().for_each(|stall| enter_in_the_books(stall, &bill, due));
    pay(world, group, Gold(bill.balance().total()));
    for (verb, lines) in
        [("Sold to", &bill.sold), ("Bought from", &bill.bought)].into_iter().filter(|(_, lines)| !lines.is_empty())
    {
        let (wares, prices): (Vec<_>, Vec<_>) = lines.iter().copied().unzip();
        world.tell(say!(
            Plain,
            "{verb} the {name} for {}: {}.",
            prices.into_iter().sum::<Gold>(),
            inventory(&content, &wares)
        ));
    }
    if bill.on_trust != Gold(0) {
        set_terms(world, group, Some(Terms { boon: false, ..market.terms }));
    }
    if bill.on_trust > Gold(0) {
        world.tell(say!(Good, "A boon: {} of that goes unpaid, and the party is in their debt.", bill.on_trust));
    } else if bill.on_trust < Gold(0) {
        world.tell(say!(Good, "A gift: they will repay {} of that at a later meeting.", bill.on_trust * -1));
        remember(world, group, Memory::Gift);
    }
    if bill.withheld > Gold(0) {
        world.tell(say!(Plain, "They keep back {} toward the party's debt.", bill.withheld));
    }
    for thing in basket.sell.iter().filter_map(|ware| ware.thing()) {
        take_from(&mut world.resource_mut::<Party>().pack, thing);
    }
    bill.bought.into_iter().for_each(|(ware, price)| deliver(world, group, basket.hero, ware, price));
}

fn enter_in_the_books(stall: &mut Stall, bill: &Bill, due: Day) {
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
    stall.add_debt(bill.on_trust - bill.withheld, due);
}

fn deliver(world: &mut World, group: GroupId, hero: Option<Uid>, ware: Ware, price: Gold) {
    match (ware, hero) {
        (Ware::Item(thing), _) => {
            gain(world, thing);
            let user = hero.filter(|_| world.content().items[thing.id].kind.slot().is_some());
            user.into_iter().for_each(|hero| world.then(Handle::Equip(hero, thing)));
        }
        (Ware::Hire(who), _) => hire(world, group, who),
        (Ware::Spell(root), Some(pupil)) => learn_spell(world, pupil, root.into()),
        (Ware::Spell(_), None) => {}
        (Ware::Service(service), _) => serve(world, service),
        (Ware::Rumour(topic), _) => {
            if !tell_rumour(world, group, topic) {
                // A price that was taken on trust comes off the debt instead.
                let (due, stall) = (today(world), stall_mut(world, group));
                let forgiven = stall.map_or(Gold(0), |stall| {
                    let forgiven = price.min(stall.owed()).max(Gold(0));
                    stall.add_debt(forgiven * -1, due);
                    forgiven
                });
                pay(world, group, forgiven - price);
                world.tell(say!(
                    Plain,
                    "They know nothing of {topic} that the party does not, and give back the price."
                ));
            }
        }
    }
}
