//! Baggage: the pack, what each hero has in use, and how much can be carried.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(handle);
}

/// Moving an item about within the party.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Handle {
    /// From the pack, in place of whatever fills its slot.
    Equip(Uid, Thing),
    Stow(Uid, Thing),
    /// Uses up a potion or the like, from the pack.
    Consume(Uid, Thing),
    Drop(Thing),
}

impl From<Modifiers> for Load {
    fn from(parts: Modifiers) -> Self {
        Self(parts.total())
    }
}

pub fn possessions(world: &World) -> impl Iterator<Item = Thing> {
    let in_use = heroes(world).iter().flat_map(|hero| &world.part::<Gear>(*hero).0);
    in_use.chain(&world.resource::<Party>().pack).copied()
}

pub fn load_of(content: &Content, things: impl Iterator<Item = Thing>, rations: Rations) -> Load {
    things.map(|thing| content.items[thing.id].load).sum::<Load>() + Load(rations.0 / content.num(Num::RationsPerLoad))
}

pub fn load(world: &World) -> Load {
    load_of(world.content(), possessions(world), world.resource::<Party>().rations)
}

pub fn carried_by_mounts(content: &Content, things: impl Iterator<Item = Thing>) -> Load {
    things
        .filter_map(|thing| if let ItemKind::Mount(load) = content.items[thing.id].kind { Some(load) } else { None })
        .sum()
}

pub fn capacity(world: &World) -> Modifiers {
    let brawn = heroes(world).iter().map(|hero| i32::from(world.part::<Attributes>(*hero)[Attribute::Brawn])).sum();
    Modifiers::default()
        .with("heroes", heroes(world).len() as i32 * world.num(Num::HeroLoad))
        .with("Brawn", brawn)
        .with("abilities", heroes(world).iter().map(|hero| bonuses(world, *hero, Stat::Load).total()).sum())
        .with("mounts", carried_by_mounts(world.content(), possessions(world)).0)
}

pub fn is_mounted(world: &World) -> bool {
    let spare = world
        .resource::<Party>()
        .pack
        .iter()
        .filter(|thing| world.content().items[thing.id].kind.slot() == Some(Slot::Mount));
    // A hireling on foot borrows a spare mount from the pack.
    let on_foot = hirelings(world).iter().filter(|who| !has(world, **who, Trait::Mounted));
    heroes(world).iter().all(|hero| in_slot(world, *hero, Slot::Mount).is_some()) && on_foot.count() <= spare.count()
}

pub fn in_slot(world: &World, hero: Uid, slot: Slot) -> Option<Thing> {
    world.part::<Gear>(hero).0.iter().copied().find(|thing| world.content().items[thing.id].kind.slot() == Some(slot))
}

pub fn gain(world: &mut World, thing: Thing) {
    let kind = world.content().items[thing.id].kind;
    world.tell(Fact::Found(thing.id));
    let mut party = world.resource_mut::<Party>();
    match kind {
        ItemKind::Food(rations) => party.rations += rations,
        _ => party.pack.push(thing),
    }
}

/// The party keeps only as much meat as it can carry.
pub fn gain_food(world: &mut World, food: Rations) {
    let (held, per_load) = (world.resource::<Party>().rations, world.num(Num::RationsPerLoad));
    let spare = Load::from(capacity(world)) - load_of(world.content(), possessions(world), Rations(0));
    let kept = food.min(Rations((spare.0.max(0) + 1) * per_load - 1) - held).max(Rations(0));
    world.resource_mut::<Party>().rations += kept;
    world.tell(match kept < food {
        true => say!(Good, "There is meat for {food}, and the party can carry {kept} of it."),
        false => say!(Good, "The party gains {food}."),
    });
}

/// Removes one `thing`, and says whether there was one.
pub fn take_from<T: PartialEq>(things: &mut Vec<T>, thing: T) -> bool {
    things.iter().position(|other| *other == thing).map(|at| things.remove(at)).is_some()
}

pub fn check_handle(world: &World, handle: Handle) -> Result<(), Refusal> {
    let in_pack = |thing| world.resource::<Party>().pack.contains(&thing).then_some(()).ok_or(Refusal::NotOwned);
    match handle {
        Handle::Equip(hero, _) | Handle::Stow(hero, _) | Handle::Consume(hero, _) if !heroes(world).contains(&hero) => {
            Err(Refusal::NoSuchHero)
        }
        Handle::Equip(_, thing) => {
            in_pack(thing)?;
            world.content().items[thing.id].kind.slot().map(|_| ()).ok_or(Refusal::WorksFromPack)
        }
        Handle::Stow(hero, thing) => world.part::<Gear>(hero).0.contains(&thing).then_some(()).ok_or(Refusal::NotOwned),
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

fn handle(In(handle): In<Handle>, world: &mut World) {
    let content = world.tables();
    match handle {
        Handle::Equip(hero, thing) => {
            let item = &content.items[thing.id];
            if let Some(replaced) = item.kind.slot().and_then(|slot| in_slot(world, hero, slot)) {
                stow(world, hero, replaced);
            }
            take_from(&mut world.resource_mut::<Party>().pack, thing);
            world.part_mut::<Gear>(hero).0.push(thing);
            world.tell(say!(Detail, "{} takes the {}.", world.name(hero), item.name));
        }
        Handle::Stow(hero, thing) => stow(world, hero, thing),
        Handle::Consume(hero, thing) => {
            take_from(&mut world.resource_mut::<Party>().pack, thing);
            world.tell(say!(Plain, "{} uses the {}.", world.name(hero), content.items[thing.id].name));
            apply_all(world, &Origin::of(hero), Target::Figure(hero), &content.items[thing.id].consumed);
        }
        Handle::Drop(thing) => {
            take_from(&mut world.resource_mut::<Party>().pack, thing);
            world.tell(say!(Plain, "The party leaves the {} behind.", content.items[thing.id].name));
        }
    }
}

fn stow(world: &mut World, hero: Uid, thing: Thing) {
    take_from(&mut world.part_mut::<Gear>(hero).0, thing);
    world.resource_mut::<Party>().pack.push(thing);
}
