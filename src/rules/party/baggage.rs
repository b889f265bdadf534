//! Baggage: the pack, what each hero has in use, and how much can be carried.

use bevy::prelude::{App, In, Res, World};

use crate::{
    content::{Attribute, Attributes, Content, Fame, ItemKind, Load, Notoriety, Num, Rations, Slot, Stat, Trait},
    rules::{
        engine::{Acting, AddRule, Agenda, ByUid, Journal, Lookup, Tables},
        figure::{bonus_of, has, heroes, hirelings},
        model::{
            common::{Modifiers, Refusal, Uid, take_from},
            figure::{Cursed, Gear, Origin, Target, Thing},
            party::{
                Consumed, Dropped, Equipped, FoodFound, FoodKept, Handle, ItemGained, Members, NeedsEquipping, Pack,
                PrizeWon, Renown,
            },
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(handle).on(add_to_pack).on(take_the_prize).on(weigh_the_meat).on(store_the_meat);
}

impl From<Modifiers> for Load {
    fn from(parts: Modifiers) -> Self {
        Self(parts.total())
    }
}

pub fn possessions(world: &impl Lookup) -> impl Iterator<Item = Thing> {
    let in_use = heroes(world).iter().flat_map(|hero| &world.component::<Gear>(*hero).0);
    in_use.chain(&world.pack().things).copied()
}

pub fn load_of(content: &Content, things: impl Iterator<Item = Thing>, rations: Rations) -> Load {
    things.map(|thing| content.items[thing.id].load).sum::<Load>() + Load(rations.0 / content.num(Num::RationsPerLoad))
}

pub fn load(world: &impl Lookup) -> Load {
    load_of(world.content(), possessions(world), world.pack().rations)
}

pub fn carried_by_mounts(content: &Content, things: impl Iterator<Item = Thing>) -> Load {
    things
        .filter_map(|thing| if let ItemKind::Mount(load) = content.items[thing.id].kind { Some(load) } else { None })
        .sum()
}

pub fn capacity(world: &impl Lookup) -> Modifiers {
    let brawn =
        heroes(world).iter().map(|hero| i32::from(world.component::<Attributes>(*hero)[Attribute::Brawn])).sum();
    Modifiers::default()
        .with("heroes", heroes(world).len() as i32 * world.num(Num::HeroLoad))
        .with("Brawn", brawn)
        .with("abilities", heroes(world).iter().map(|hero| bonus_of(world, *hero, Stat::Load)).sum())
        .with("mounts", carried_by_mounts(world.content(), possessions(world)).0)
}

pub fn is_mounted(world: &impl Lookup) -> bool {
    let spare =
        world.pack().things.iter().filter(|thing| world.content().items[thing.id].kind.slot() == Some(Slot::Mount));
    // A hireling on foot borrows a spare mount from the pack.
    let on_foot = hirelings(world).iter().filter(|who| !has(world, **who, Trait::Mounted));
    heroes(world).iter().all(|hero| in_slot(world, *hero, Slot::Mount).is_some()) && on_foot.count() <= spare.count()
}

pub fn in_slot(world: &impl Lookup, hero: Uid, slot: Slot) -> Option<Thing> {
    world
        .component::<Gear>(hero)
        .0
        .iter()
        .copied()
        .find(|thing| world.content().items[thing.id].kind.slot() == Some(slot))
}

/// Fame and notoriety, with those of the treasures held.
pub fn renown(world: &impl Lookup) -> (Fame, Notoriety) {
    let party = world.own::<Renown>();
    let content = world.content();
    let items = possessions(world).map(|thing| &content.items[thing.id]);
    items.fold((party.fame, party.notoriety), |sum, item| (sum.0 + item.fame, sum.1 + item.notoriety))
}

pub fn check_handle(world: &World, handle: Handle) -> Result<(), Refusal> {
    let in_pack = |thing| world.pack().things.contains(&thing).then_some(()).ok_or(Refusal::NotOwned);
    match handle {
        Handle::Equip(hero, _) | Handle::Stow(hero, _) | Handle::Consume(hero, _) if !heroes(world).contains(&hero) => {
            Err(Refusal::NoSuchHero)
        }
        Handle::Equip(_, thing) => {
            in_pack(thing)?;
            world.content().items[thing.id].kind.slot().map(|_| ()).ok_or(Refusal::WorksFromPack)
        }
        Handle::Stow(hero, thing) => {
            world.component::<Gear>(hero).0.contains(&thing).then_some(()).ok_or(Refusal::NotOwned)
        }
        Handle::Consume(_, thing) => {
            in_pack(thing)?;
            if world.content().items[thing.id].consumed.is_empty() { Err(Refusal::NotConsumed) } else { Ok(()) }
        }
        Handle::Drop(thing) => {
            in_pack(thing)?;
            if world.content().items[thing.id].bound { Err(Refusal::Bound) } else { Ok(()) }
        }
    }
}

fn handle(
    In(handle): In<Handle>,
    mut pack: Acting<&mut Pack>,
    mut heroes: ByUid<&mut Gear>,
    content: Res<Tables>,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let pack = &mut pack.get_mut().into_inner().things;
    match handle {
        Handle::Equip(who, thing) => {
            let (gear, slot) = (&mut heroes.get_mut(who).into_inner().0, content.items[thing.id].kind.slot());
            let replaced = gear.iter().position(|other| slot.is_some() && content.items[other.id].kind.slot() == slot);
            pack.extend(replaced.map(|at| gear.remove(at)));
            take_from(pack, thing);
            gear.push(thing);
            journal.record(Equipped { who, item: thing.id });
        }
        Handle::Stow(who, thing) => {
            take_from(&mut heroes.get_mut(who).0, thing);
            pack.push(thing);
        }
        Handle::Consume(who, thing) => {
            take_from(pack, thing);
            journal.record(Consumed { who, item: thing.id });
            agenda.then_all(Origin::of(who).applying(Target::Figure(who), &content.items[thing.id].consumed));
        }
        Handle::Drop(thing) => {
            take_from(pack, thing);
            journal.record(Dropped { item: thing.id });
        }
    }
}

fn add_to_pack(In(ItemGained { thing }): In<ItemGained>, mut pack: Acting<&mut Pack>, content: Res<Tables>) {
    match content.items[thing.id].kind {
        ItemKind::Food(rations) => pack.get_mut().rations += rations,
        _ => pack.get_mut().things.push(thing),
    }
}

/// Any curse on it falls on the first hero.
fn take_the_prize(
    In(PrizeWon { item }): In<PrizeWon>,
    members: Acting<&Members>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let own = &content.items[item];
    if own.kind.slot().is_some() && !own.abilities.is_empty() {
        journal.record(NeedsEquipping);
    }
    journal.record(ItemGained { thing: item.into() });
    if let Some((condition, &who)) = own.curse.zip(members.get().heroes.first()) {
        journal.record(Cursed { who, condition });
    }
}

/// The party keeps only as much meat as it can carry.
fn weigh_the_meat(In(FoodFound { food }): In<FoodFound>, world: &World, mut journal: Journal) {
    let (held, per_load) = (world.pack().rations, world.num(Num::RationsPerLoad));
    let spare = Load::from(capacity(world)) - load_of(world.content(), possessions(world), Rations(0));
    journal.record(FoodKept {
        found: food,
        kept: food.min(Rations((spare.0.max(0) + 1) * per_load - 1) - held).max(Rations(0)),
    });
}

fn store_the_meat(In(FoodKept { kept, .. }): In<FoodKept>, mut pack: Acting<&mut Pack>) {
    pack.get_mut().rations += kept;
}

/// One such thing, from the pack or else from whoever has it in use.
pub fn take_from_the_party(
    members: &Members,
    pack: &mut Pack,
    gear: &mut ByUid<&mut Gear>,
    is_it: impl Fn(Thing) -> bool,
) -> Option<Thing> {
    let take = |things: &mut Vec<Thing>| things.iter().position(|thing| is_it(*thing)).map(|at| things.remove(at));
    take(&mut pack.things).or_else(|| members.heroes.iter().find_map(|hero| take(&mut gear.get_mut(*hero).0)))
}
