//! What a figure is, and what it has to fight with.

use bevy::prelude::World;

use super::{on_the_field::maybe_battle, traits::has};
use crate::{
    content::{Armor, Content, Creature, Heft, Item, ItemKind, Kind, Nature, Num, Range, Size, Terrain, Trait},
    rules::{
        engine::{AsParty, Lookup, noted},
        model::{
            campaign::{Mode, Quest},
            common::{PartyId, Uid},
            figure::{Conditions, Gear, Template, Weapon},
        },
        realm::{is_underground, today},
    },
};

pub fn heroes(world: &impl Lookup) -> &[Uid] {
    &world.members().heroes
}

pub fn hirelings(world: &impl Lookup) -> &[Uid] {
    &world.members().hirelings
}

/// The heroes, and then the hirelings.
pub fn members(world: &World) -> Vec<Uid> {
    world.members().all().collect()
}

pub fn able_heroes(world: &impl Lookup) -> Vec<Uid> {
    heroes(world).iter().copied().filter(|hero| !has(world, *hero, Trait::Helpless)).collect()
}

pub fn innate_traits<'a>(content: &'a Content, creature: &'a Creature) -> impl Iterator<Item = Trait> + 'a {
    creature.abilities.iter().flat_map(|id| &content.abilities[*id].traits).copied()
}

/// `None` for a hero.
pub fn stat_block(world: &impl Lookup, who: Uid) -> Option<&Creature> {
    world.stat_block(who)
}

/// Heroes fight as toughs do.
pub fn kind_of(world: &impl Lookup, who: Uid) -> Kind {
    stat_block(world, who).map_or(Kind::Tough, |creature| creature.kind)
}

pub fn size_of(world: &impl Lookup, who: Uid) -> Size {
    stat_block(world, who).map_or(Size::Person, |creature| creature.size)
}

/// A battle knows its own terrain, and a scratch game has no realm to ask.
pub fn is_below_ground(world: &impl Lookup) -> bool {
    maybe_battle(world).map_or_else(|| is_underground(world.world()), |battle| battle.terrain == Terrain::Cavern)
}

/// Mounts stay out of anything that happens underground.
pub fn is_at_hand(world: &impl Lookup, item: &Item) -> bool {
    !matches!(item.kind, ItemKind::Mount(_)) || !is_below_ground(world)
}

pub fn gear_of(world: &impl Lookup, who: Uid) -> impl Iterator<Item = &Item> {
    let items = &world.content().items;

    world.component::<Gear>(who).0.iter().map(|thing| &items[thing.id]).filter(|item| is_at_hand(world, item))
}

/// The better of hide and worn armour, before any condition.
pub fn worn_armor<'a>(hide: Armor, gear: impl Iterator<Item = &'a Item>) -> Armor {
    gear.filter_map(|item| if let ItemKind::Armor(armor) = item.kind { Some(armor) } else { None })
        .fold(hide, Armor::max)
}

pub fn armor_of(world: &impl Lookup, who: Uid) -> Armor {
    let work = || {
        let armor =
            worn_armor(stat_block(world, who).map_or(Armor::None, |creature| creature.hide), gear_of(world, who));
        if has(world, who, Trait::ArmorDown) { armor.a_step_down() } else { armor }
    };
    *noted(world, who, |notes| &notes.armor, work)
}

/// Everything that a figure can strike with; bare hands if it has no other melee weapon.
pub fn weapons_of(world: &impl Lookup, who: Uid) -> std::borrow::Cow<'_, [Weapon<'_>]> {
    world.weapons(who).map_or_else(|| weapons_in_hand(world, world.content(), who).into(), Into::into)
}

pub fn weapons_in_hand<'a>(world: &impl Lookup, content: &'a Content, who: Uid) -> Vec<Weapon<'a>> {
    let natural = world.component::<Template>(who).stat_block(content).and_then(|creature| creature.weapon.as_ref());
    let mut weapons = Vec::from_iter(natural.map(|own| Weapon { name: &own.name, heft: own.heft, range: own.range }));
    let disarmed = !world.component::<Conditions>(who).0.is_empty() && has(world, who, Trait::Disarmed);
    let gear = world.component::<Gear>(who).0.iter().map(|thing| &content.items[thing.id]);
    weapons.extend(gear.filter(|_| !disarmed).filter_map(|item| match item.kind {
        ItemKind::Weapon(heft, range) => Some(Weapon { name: &item.name, heft, range }),
        _ => None,
    }));
    if weapons.iter().all(|weapon| weapon.range.is_shot()) {
        weapons.push(Weapon { name: "bare hands", heft: Heft::Bare, range: Range::Close });
    }
    weapons
}

/// What a creature adds to hit and to initiative: the wilder the land and the older a saga, the more.
pub fn ferocity(world: &impl Lookup, creature: &Creature, terrain: Terrain) -> i8 {
    let of_the_land = match terrain {
        _ if creature.nature == Nature::Folk => return 0,
        Terrain::Valley => 0,
        Terrain::Woods => world.num(Num::WoodsFerocity),
        Terrain::Mountain => world.num(Num::MountainFerocity),
        Terrain::Cavern => world.num(Num::CavernFerocity),
    };
    let moons = if world.own::<Quest>().mode == Mode::Saga { today(world.world()).moons() } else { 0 };

    (of_the_land + i32::from(moons) / world.num(Num::FiercerMoons)).min(i8::MAX.into()) as i8
}

/// Of a party that may not be the acting one, if there is such a party.
pub fn members_of(world: &World, party: Option<PartyId>) -> Vec<Uid> {
    party.map(|party| AsParty::of(world, party).members().all().collect()).unwrap_or_default()
}
