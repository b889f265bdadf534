//! Trade: finite stock and purses, the day's prices, and a basket that is settled whole or not at all.

use std::collections::BTreeMap;

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(deal);
}

#[derive(Component, Debug, Clone, Serialize, Deserialize)]
pub struct Stall {
    pub purse: Gold,
    pub stock: Vec<Thing>,
    /// The least that they have taken for each item; they never pay more than that for it.
    sold_for: BTreeMap<ItemId, Gold>,
    /// What the party owes for boons.
    pub debt: Gold,
}

impl Stall {
    pub fn new(group: &Group) -> Self {
        let stock = group.stock.iter().flat_map(|(id, count)| vec![Thing::from(*id); (*count).into()]).collect();
        Self { purse: group.purse, stock, sold_for: BTreeMap::new(), debt: Gold(0) }
    }
}

/// Food and coin come in again with each weather period; nothing else does.
pub fn restock(mut stalls: Query<(&Natives, &mut Stall)>, content: Res<Tables>) {
    for (natives, mut stall) in &mut stalls {
        let fresh = Stall::new(&content.groups[natives.group]);
        let is_food = |thing: &Thing| matches!(content.items[thing.id].kind, ItemKind::Food(_));
        stall.stock.retain(|thing| !is_food(thing));
        stall.stock.extend(fresh.stock.into_iter().filter(is_food));
        stall.purse = stall.purse.max(fresh.purse);
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub asks: Rate,
    pub pays: Rate,
    /// The dearest item of one basket is free, and owed for.
    pub boon: bool,
    pub column: Attitude,
    pub reaction: Reaction,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Basket {
    pub buy: Vec<Thing>,
    /// From the pack.
    pub sell: Vec<Thing>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal(pub GroupId, pub Basket);

/// What a basket comes to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Bill {
    pub cost: Gold,
    pub proceeds: Gold,
    /// The price of the item given as a boon.
    pub boon: Gold,
    /// An old debt, which is called in with this deal.
    pub debt: Gold,
    pub load: Load,
    pub capacity: Load,
}

impl Bill {
    /// What the party pays; less than zero if it is paid.
    pub fn balance(&self) -> Gold {
        self.cost + self.debt - self.boon - self.proceeds
    }
}

pub fn fair_price(content: &Content, thing: Thing) -> Gold {
    let price = content.items[thing.id].price;
    if thing.battered { Gold(price.0 * content.num(Num::BatteredPercent) / 100) } else { price }
}

impl Terms {
    pub fn asking(&self, content: &Content, thing: Thing) -> Gold {
        self.asks.rounded_up(fair_price(content, thing)).max(Gold(1))
    }

    pub fn paying(&self, content: &Content, stall: &Stall, thing: Thing) -> Gold {
        let offered = self.pays.rounded_down(fair_price(content, thing));
        let on_sale_for = stall.stock.contains(&thing).then(|| self.asking(content, thing));
        stall.sold_for.get(&thing.id).copied().into_iter().chain(on_sale_for).fold(offered, Gold::min)
    }
}

pub fn terms_with(world: &World, group: GroupId) -> Result<(Uid, Terms), Refusal> {
    let natives = natives_at_hand(world, group)?;
    match world.part::<Natives>(natives).terms {
        Some((day, terms)) if day == today(world) => Ok((natives, terms.ok_or(Refusal::AlreadySpoken)?)),
        _ => Err(Refusal::NoTerms),
    }
}

fn without(things: &[Thing], taken: &[Thing]) -> Option<Vec<Thing>> {
    let mut left = things.to_vec();
    taken.iter().all(|thing| take_from(&mut left, *thing)).then_some(left)
}

/// Prices a basket, whether or not it can be afforded.
pub fn bill_for(world: &World, Deal(group, basket): &Deal) -> Result<Bill, Refusal> {
    let (natives, terms) = terms_with(world, *group)?;
    let (content, stall, party) = (world.content(), world.part::<Stall>(natives), world.resource::<Party>());
    without(&stall.stock, &basket.buy).ok_or(Refusal::NotInStock)?;
    without(&party.pack, &basket.sell).ok_or(Refusal::NotOwned)?;
    let asked = || basket.buy.iter().map(|thing| terms.asking(content, *thing));
    let food = |thing: &Thing| if let ItemKind::Food(food) = content.items[thing.id].kind { food } else { Rations(0) };
    let mut kept = without(&possessions(world).collect::<Vec<_>>(), &basket.sell).unwrap_or_default();
    kept.extend(&basket.buy);
    let mounts = carried_by_mounts(content, kept.iter().copied()) - carried_by_mounts(content, possessions(world));
    Ok(Bill {
        cost: asked().sum(),
        proceeds: basket.sell.iter().map(|thing| terms.paying(content, stall, *thing)).sum(),
        boon: asked().max().filter(|_| terms.boon).unwrap_or_default(),
        debt: if terms.reaction == Reaction::Boon { Gold(0) } else { stall.debt },
        load: load_of(content, kept.into_iter(), party.rations + basket.buy.iter().map(food).sum()),
        capacity: Load::from(capacity(world)) + mounts,
    })
}

pub fn check_deal(world: &World, deal: &Deal) -> Result<(), Refusal> {
    let bill = bill_for(world, deal)?;
    let (purse, gold) = (world.part::<Stall>(natives_at_hand(world, deal.0)?).purse, world.resource::<Party>().gold);
    match bill.balance() {
        _ if deal.1 == Basket::default() => Err(Refusal::EmptyBasket),
        owed if owed > gold => Err(Refusal::TooDear(owed - gold)),
        owed if owed * -1 > purse => Err(Refusal::PurseTooSmall(purse)),
        _ if bill.load > bill.capacity && bill.load > load(world) => Err(Refusal::TooHeavy(bill.load - bill.capacity)),
        _ => Ok(()),
    }
}

fn deal(In(deal): In<Deal>, world: &mut World) {
    let (Ok(bill), Ok((natives, terms))) = (bill_for(world, &deal), terms_with(world, deal.0)) else { return };
    let (content, today, Deal(group, basket)) = (world.tables(), today(world), deal);
    let mut stall = world.part_mut::<Stall>(natives);
    // What they paid more for than they would ask is theirs to keep, or buying it back would make money.
    let resold = |thing: &Thing| terms.paying(&content, &stall, *thing) <= terms.asking(&content, *thing);
    let resold: Vec<_> = basket.sell.iter().copied().filter(resold).collect();
    for &thing in &basket.buy {
        take_from(&mut stall.stock, thing);
        let price = terms.asking(&content, thing);
        let price = if price == bill.boon { Gold(0) } else { price };
        stall.sold_for.entry(thing.id).and_modify(|least| *least = price.min(*least)).or_insert(price);
    }
    stall.stock.extend(resold);
    stall.purse += bill.balance();
    stall.debt += bill.boon - bill.debt;
    if bill.boon > Gold(0) {
        world.part_mut::<Natives>(natives).terms = Some((today, Some(Terms { boon: false, ..terms })));
    }
    let mut party = world.resource_mut::<Party>();
    party.gold -= bill.balance();
    party.pack = without(&party.pack, &basket.sell).unwrap_or_default();
    basket.buy.iter().for_each(|thing| gain(world, *thing));

    let name = &content.groups[group].name;
    if !basket.sell.is_empty() {
        world.tell(say!(Plain, "Sold to the {name} for {}: {}.", bill.proceeds, inventory(&content, &basket.sell)));
    }
    if !basket.buy.is_empty() {
        world.tell(say!(
            Plain,
            "Bought from the {name} for {}: {}.",
            bill.cost - bill.boon,
            inventory(&content, &basket.buy)
        ));
    }
    if bill.boon > Gold(0) {
        world.tell(say!(Good, "One item is a boon. The party owes the {name} {}, at a later trade.", bill.boon));
    }
    if bill.debt > Gold(0) {
        world.tell(say!(Plain, "The {name} call in their debt of {}.", bill.debt));
    }
}

/// Each different thing, in the order first seen, and how many there are.
pub fn stacked<T: PartialEq + Copy>(things: &[T]) -> Vec<(T, usize)> {
    let firsts = things.iter().enumerate().filter(|(at, thing)| !things[..*at].contains(thing));
    firsts.map(|(_, thing)| (*thing, things.iter().filter(|other| *other == thing).count())).collect()
}

pub fn inventory(content: &Content, things: &[Thing]) -> String {
    listed(stacked(things).into_iter().map(|(thing, count)| match count {
        1 => content.items[thing.id].name.clone(),
        _ => format!("{} ×{count}", content.items[thing.id].name),
    }))
}
