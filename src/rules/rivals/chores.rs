//! What a rival does where it stands: levels, gear, trade and contracts.

use bevy::prelude::{World, default};

use super::policy::days_of_food;
use crate::{
    content::{Attitude, Gold, GroupId, Item, ItemKind, Kind, Load, Num, Slot},
    rules::{
        contracts::{check_undertaking, contracts_on_offer},
        engine::Lookup,
        figure::{heroes, hirelings},
        model::{
            common::Uid,
            contracts::{Contract, Contracts, Duty, Undertake},
            figure::{AwesomePoints, Thing},
            magic::Caster,
            party::{Advance, Gain, Handle, Purse},
            rivals::Rivalry,
            social::{Basket, Deal, Ware},
            step::Step,
        },
        news::exploits_of,
        party::{calling_of, capacity, check_advance, check_handle, in_slot, load},
        realm::{dwelling_at, here, today},
        social::{Market, best_opening, check_deal, check_parley, impression_of, todays_terms},
    },
};

const DAYS_OF_FOOD: i32 = 7;
/// It hires up to this many, while it has the gold.
const HIRELINGS: usize = 2;
const WAGES: Gold = Gold(15);
/// It takes a contract for something else only if that is this near.
const DETOUR: i32 = 3;

pub fn chore(world: &World) -> Option<Step> {
    let at_a_dwelling = || {
        dwelling_at(world, here(world)).and_then(|garrison| trade(world, garrison).or_else(|| take_a_contract(world)))
    };
    advance(world).or_else(|| equip(world)).or_else(|| lighten(world)).or_else(at_a_dwelling)
}

fn advance(world: &World) -> Option<Step> {
    let due =
        heroes(world).iter().filter(|hero| world.component::<AwesomePoints>(**hero).levels_due(world.content()) > 0);
    let mut choices = due.flat_map(|&hero| {
        calling_of(world, hero)
            .into_iter()
            .flat_map(|own| Gain::all_for(world.content(), own))
            .map(move |gain| Advance(hero, gain))
    });
    choices.find(|choice| check_advance(world, *choice).is_ok()).map(Step::from)
}

/// Treasures go to whoever has something cheaper in their place, and casters keep out of armour.
fn equip(world: &World) -> Option<Step> {
    let items = &world.content().items;
    world.pack().things.iter().filter(|thing| items[thing.id].treasure.is_some()).find_map(|&thing| {
        let slot = items[thing.id].kind.slot()?;
        let worn = |hero: Uid| in_slot(world, hero, slot).map_or(Gold(0), |own| items[own.id].price);
        let suits = |hero: &&Uid| slot != Slot::Body || world.component::<Caster>(**hero).training.spells.is_empty();
        let hero = *heroes(world).iter().filter(suits).find(|hero| worn(**hero) < items[thing.id].price)?;
        Some(Handle::Equip(hero, thing).into())
    })
}

fn junk(world: &World) -> impl Iterator<Item = Thing> {
    let is_junk = |item: &Item| item.treasure.is_none() && item.kind.slot().is_some() && item.load > Load(0);
    world.pack().things.iter().copied().filter(move |thing| is_junk(&world.content().items[thing.id]))
}

fn lighten(world: &World) -> Option<Step> {
    let drop = junk(world).next().filter(|_| load(world) > capacity(world).into()).map(Handle::Drop)?;
    check_handle(world, drop).ok().map(|()| drop.into())
}

fn trade(world: &World, group: GroupId) -> Option<Step> {
    let is_hungry = days_of_food(world) < DAYS_OF_FOOD && world.own::<Purse>().gold > Gold(0);
    let wants_help = hirelings(world).len() < HIRELINGS
        && world.own::<Purse>().gold >= WAGES
        && exploits_of(world).greats.len() < world.num(Num::RivalGreats) as usize;
    if !is_hungry && !wants_help && junk(world).next().is_none() {
        return None;
    } else if todays_terms(world, group).is_none() {
        let is_welcome = impression_of(world, group, None).attitude >= Attitude::Unfriendly;
        return is_welcome
            .then(|| best_opening(world, group))?
            .filter(|parley| check_parley(world, *parley).is_ok())
            .map(Step::from);
    }
    let market = Market::of(world, group).ok()?;
    let is_food = |ware: &Ware| {
        is_hungry && ware.thing().is_some_and(|thing| matches!(world.content().items[thing.id].kind, ItemKind::Food(_)))
    };
    let is_help = |ware: &Ware| {
        wants_help && matches!(ware, Ware::Hire(who) if world.content().creatures[*who].kind != Kind::Minion)
    };
    let sales = junk(world).map(|thing| Basket { sell: vec![Ware::Item(thing)], ..default() });
    let purchases = market
        .theirs
        .iter()
        .map(|lot| lot.ware)
        .filter(|ware| is_food(ware) || is_help(ware))
        .map(|ware| Basket { buy: vec![ware], ..default() });
    sales
        .chain(purchases)
        .map(|basket| Deal(group, basket))
        .find(|deal| check_deal(world, deal).is_ok())
        .map(Step::from)
}

/// One at a time, and none until it has set out.
fn take_a_contract(world: &World) -> Option<Step> {
    let rival = world.own::<Rivalry>().0.as_ref()?;
    let is_ready = i32::from(today(world).0) >= world.content().rivals[rival.kind].dawdles.0;
    let suits = |own: &&Contract| match own.duty {
        Duty::Slay(site) => rival.bound_for == Some(site),
        Duty::Reach | Duty::Deliver | Duty::Clear | Duty::Beat(_) | Duty::Free(_) => {
            rival.bound_for.is_none() || own.hex.distance_to(here(world)) <= DETOUR
        }
        Duty::Feed(_) | Duty::Find(_) | Duty::Fetch(..) | Duty::Show(_) | Duty::Defeat(_) => false,
    };
    let is_free = is_ready && world.resource::<Contracts>().held_by(world.acting()).next().is_none();
    let mut choices =
        contracts_on_offer(world).filter(|_| is_free).filter(suits).map(|own| Undertake::Take(own.number));
    choices.find(|choice| check_undertaking(world, *choice).is_ok()).map(Step::from)
}
