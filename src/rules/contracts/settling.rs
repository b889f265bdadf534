//! How a contract ends: done and paid, failed, or called off because it can no longer be done.

use bevy::prelude::{App, In, Mut, Res, ResMut, World};

use super::needs::knows_the_root;
use crate::{
    content::{ContractTwist, Disposition, Gold, Num, Stake},
    rules::{
        encounter::{confront, roll_members},
        engine::{Acting, AddRule, Agenda, AsParty, ByUid, Journal, Lookup, PartyDice, Tables},
        model::{
            campaign::{Hoard, Quest},
            contracts::{
                Contract, ContractAdvanced, ContractCalledOff, ContractDone, ContractFailed, Contracts, Duty, Keeper,
                Mootness, ReviewContracts, TwistSprung,
            },
            encounter::{Band, BandSource},
            figure::Gear,
            party::{FameWon, GoldWon, Members, Pack, PrizeWon, Purse, Renown},
            roaming::{BandAim, Roamers},
            social::{Memory, Remembered, Stall, Ware},
        },
        party::{possessions, take_from_the_party},
        realm::{dwellings, here, knows_place, today},
        roaming::{members_of_band, stock_of},
        social::{ByGroup, tell_of_leads},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(review_the_contracts)
        .on(hand_over_what_was_asked)
        .on(pay_the_doer)
        .on(award_the_prize)
        .on(spring_the_twist)
        .on(forfeit)
        .on(call_it_off);
}

pub fn mootness_of_place(world: &World, contract: &Contract) -> Option<Mootness> {
    let stands = |hex| dwellings(world).any(|(_, spot, _)| spot.hex == hex);
    let needs_its_hex = matches!(contract.duty, Duty::Deliver | Duty::Feed(_));
    let is_kept = |item, keeper| match keeper {
        Keeper::Site(site) => world.component::<Hoard>(site).treasures().any(|own| own == item),
        Keeper::Group(group) => stock_of(world, group).any(|own| own == item),
    };
    let holder_has = |item| {
        contract.holder.is_some_and(|(party, _)| possessions(&AsParty::of(world, party)).any(|thing| thing.id == item))
    };
    match contract.duty {
        _ if !stands(contract.home) || (needs_its_hex && !stands(contract.hex)) => Some(Mootness::PlaceRazed),
        Duty::Fetch(item, keeper) if !is_kept(item, keeper) && !holder_has(item) => Some(Mootness::ThingGone),
        _ => None,
    }
}

/// Why it can no longer be done, if it cannot.
pub fn mootness(world: &World, contract: &Contract) -> Option<Mootness> {
    let is_at_large = |band| {
        world.resource::<Roamers>().abroad.get(&band).is_some_and(|own| own.mission != BandAim::Rounds)
            && !members_of_band(world, band).is_empty()
    };
    match (contract.doer, contract.duty) {
        (Some((party, _)), _) => Some(Mootness::DoneBy(party)),
        (_, Duty::Beat(band) | Duty::Free(band)) if today(world) <= contract.last_day && !is_at_large(band) => {
            Some(Mootness::QuarryGone)
        }
        _ => mootness_of_place(world, contract),
    }
}

/// By the acting party, which holds it.
fn is_fulfilled(world: &World, contract: &Contract) -> bool {
    let (is_there, is_home) = (here(world) == contract.hex, here(world) == contract.home);
    match contract.duty {
        Duty::Reach | Duty::Deliver => is_there,
        Duty::Feed(food) => is_there && world.pack().rations >= food,
        Duty::Find(site) => knows_place(world, site),
        Duty::Fetch(item, _) => is_home && possessions(world).any(|thing| thing.id == item),
        Duty::Show(root) => is_home && knows_the_root(world, root),
        Duty::Defeat(left) => left == 0,
        Duty::Clear | Duty::Beat(_) | Duty::Free(_) | Duty::Slay(_) => false,
    }
}

fn review_the_contracts(_: In<ReviewContracts>, world: &World, mut journal: Journal) {
    let party = world.acting();
    if world.battle().is_some() || world.own::<Quest>().ending.is_some() {
        return;
    }
    for own in &world.resource::<Contracts>().open {
        let (agreed, did_it) =
            (own.holder.filter(|(holder, _)| *holder == party).map(|(_, pay)| pay), own.doer == Some((party, false)));
        if agreed.is_none() && !did_it {
            continue;
        }
        let (contract, is_late) = (own.clone(), today(world) > own.last_day);
        match (mootness(world, own), own.duty) {
            _ if did_it => journal.record(ContractDone {
                contract,
                pay: agreed.unwrap_or(own.fair_pay.percent(world.num(Num::OpeningPayPercent))),
            }),
            (Some(why), _) => journal.record(ContractCalledOff { contract, why }),
            _ if is_late => journal.record(ContractFailed { contract }),
            _ if is_fulfilled(world, own) => journal.record(ContractDone { contract, pay: agreed.unwrap_or_default() }),
            (_, Duty::Fetch(item, _)) if own.hex != own.home && possessions(world).any(|thing| thing.id == item) => {
                journal.record(ContractAdvanced { contract: Contract { hex: own.home, ..contract } });
            }
            _ => {}
        }
    }
}

fn hand_over_what_was_asked(
    In(ContractDone { contract, .. }): In<ContractDone>,
    mut party: Acting<(&Members, &mut Pack)>,
    mut gear: ByUid<&mut Gear>,
    mut stalls: ByGroup<&mut Stall>,
) {
    let (members, mut pack) = party.get_mut();
    match contract.duty {
        Duty::Feed(food) => pack.rations -= food,
        Duty::Fetch(item, _) => {
            let thing = take_from_the_party(members, &mut pack, &mut gear, |thing| thing.id == item);
            if let Some(mut stall) = stalls.get_mut(contract.group) {
                stall.stock.extend(thing.map(Ware::Item));
            }
        }
        _ => {}
    }
}

fn return_the_stake(stake: Stake, (mut purse, mut renown): (Mut<Purse>, Mut<Renown>)) {
    purse.gold += stake.gold;
    renown.fame += stake.fame;
    renown.notoriety += stake.notoriety;
}

/// A runner finds the party, so that nobody walks back only to be paid.
fn pay_the_doer(
    In(ContractDone { contract, pay }): In<ContractDone>,
    mut contracts: ResMut<Contracts>,
    mut party: Acting<(&mut Purse, &mut Renown)>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let (doer, kind) = (party.id(), &content.contracts[contract.kind]);
    let is_anothers = contract.holder.is_some() && !contract.is_held_by(doer);
    contracts.open.retain(|own| own.number != contract.number);
    // Its holder has yet to hear.
    contracts.open.extend(is_anothers.then(|| Contract { doer: Some((doer, true)), ..contract.clone() }));
    if contract.is_held_by(doer) {
        return_the_stake(kind.stake, party.get_mut());
    }
    let bonus = match contract.twist.and_then(|nth| kind.twists.get(nth)) {
        Some((_, ContractTwist::Bonus(percent))) => pay.percent(*percent),
        _ => Gold(0),
    };
    party.get_mut().0.gold += pay + bonus;
    journal.record(GoldWon { gold: pay + bonus });
    journal.record(FameWon { fame: kind.fame });
    journal.record(Remembered { group: contract.group, memory: Memory::Served });
}

/// If they have parted with it meanwhile, they make up its price.
fn award_the_prize(
    In(ContractDone { contract, .. }): In<ContractDone>,
    mut purse: Acting<&mut Purse>,
    mut stalls: ByGroup<&mut Stall>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let Some(item) = contract.prize.filter(|_| contract.is_held_by(purse.id())) else { return };
    let from_stock = stalls.get_mut(contract.group).and_then(|mut stall| {
        let at = stall.stock.iter().position(|ware| *ware == Ware::Item(item.into()))?;
        Some(stall.stock.remove(at))
    });
    if from_stock.is_some() {
        journal.record(PrizeWon { item });
    } else {
        let gold = content.items[item].price;
        purse.get_mut().gold += gold;
        journal.record(GoldWon { gold });
    }
}

fn spring_the_twist(
    In(ContractDone { contract, pay }): In<ContractDone>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let content = world.content();
    let Some((words, twist)) = contract.twist.and_then(|nth| content.contracts[contract.kind].twists.get(nth)) else {
        return;
    };
    let more = if let ContractTwist::Bonus(percent) = twist {
        format!(" That is {} more.", pay.percent(*percent))
    } else {
        String::new()
    };
    journal.record(TwistSprung { words: format!("{words}{more}") });
    match *twist {
        ContractTwist::Bonus(_) => {}
        ContractTwist::Secret => tell_of_leads(world, &mut journal, &content.creatures[contract.giver].name, 1),
        ContractTwist::Resented => {
            let enemies = content.groups.ids().filter(|other| content.are_enemies(contract.group, *other));
            journal.record_all(enemies.map(|group| Remembered { group, memory: Memory::ServedEnemy }));
        }
        ContractTwist::Waylaid(meeting) => {
            let (name, members) = (content.meetings[meeting].name.clone(), roll_members(content, &mut dice, meeting));
            let band = Band {
                meeting,
                name,
                line: words.clone(),
                members,
                group: None,
                disposition: Disposition::Hostile,
                whence: BandSource::Twist,
            };
            if !band.members.is_empty() {
                confront(world, &mut dice, &mut journal, &mut agenda, band);
            }
        }
    }
}

fn forfeit(
    In(ContractFailed { contract }): In<ContractFailed>,
    mut contracts: ResMut<Contracts>,
    mut journal: Journal,
) {
    contracts.open.retain(|own| own.number != contract.number);
    journal.record(Remembered { group: contract.group, memory: Memory::LetDown });
}

fn call_it_off(
    In(ContractCalledOff { contract, .. }): In<ContractCalledOff>,
    mut contracts: ResMut<Contracts>,
    mut party: Acting<(&mut Purse, &mut Renown)>,
    content: Res<Tables>,
) {
    contracts.open.retain(|own| own.number != contract.number);
    return_the_stake(content.contracts[contract.kind].stake, party.get_mut());
}
