//! At dawn, dwellings take down stale contracts and post new ones.

use bevy::prelude::{App, In, IntoSystem, ResMut, World};
use hexx::Hex;
use rand::{RngExt, seq::SliceRandom};

use super::{
    needs::{Need, needs_for},
    settling::{mootness, mootness_of_place},
};
use crate::{
    content::{BandWays, ContractId, ContractTask, Days, Gold, Grade, GroupId, ItemId, Num},
    rules::{
        engine::{AddRule, AsParty, Journal, Lookup, PartyDice, playing},
        model::{
            common::{RandomStreams, Stream},
            contracts::{Contract, ContractNo, ContractPosted, Contracts, Duty, PostContracts},
            party::Position,
            realm::{Day, Location, PERIOD_DAYS},
            roaming::{BandAim, BandSent, Roamer},
        },
        realm::{dwellings, last_day, region_name, today},
        roaming::{muster_monsters, overland, stock_of, wilds_around},
        social::{natives, present},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(find_the_stale.pipe(take_them_down)).on(post_contracts).on(pin_it_up);
}

/// Only dwellings this near to some party post any, so that a vast realm costs no more.
const BUSY_HEXES: i32 = 20;

/// A contract stays while its holder, or whoever did the deed, has still to hear.
fn find_the_stale(_: In<PostContracts>, world: &World) -> Vec<ContractNo> {
    let is_playing = |party| playing(world).any(|(id, _)| id == party);
    let is_stale = |own: &&Contract| match own.holder {
        Some((party, _)) => !is_playing(party),
        None => {
            let is_old = own.posted.after(Days(PERIOD_DAYS.into())) <= today(world)
                && !world.content().contracts[own.kind].task.is_urgent();
            own.last_day < today(world) || is_old || mootness(world, own).is_some()
        }
    };
    world.resource::<Contracts>().open.iter().filter(is_stale).map(|own| own.number).collect()
}

fn take_them_down(In(stale): In<Vec<ContractNo>>, mut contracts: ResMut<Contracts>) {
    contracts.open.retain(|own| !stale.contains(&own.number));
}

fn post_contracts(_: In<PostContracts>, world: &World, mut dice: PartyDice, mut journal: Journal) {
    let (content, contracts) = (world.content(), world.resource::<Contracts>());
    let is_busy = |hex: Hex| {
        contracts.posting
            && playing(world).any(|(id, _)| AsParty::of(world, id).own::<Position>().hex.distance_to(hex) <= BUSY_HEXES)
    };
    let mut open = contracts.open.clone();
    for (_, &Location { hex: home, .. }, garrison) in dwellings(world).filter(|(_, spot, _)| is_busy(spot.hex)) {
        let lodges = |group: &GroupId| {
            natives(world, *group).is_some_and(|own| own.lodging.map_or(*group == garrison, |hex| hex == home))
        };
        let residents = Vec::from_iter([garrison].into_iter().chain(content.groups.ids()).filter(lodges));
        let mut kinds = Vec::from_iter(content.contracts.iter());
        kinds.shuffle(dice.stream(Stream::Realm));
        for (id, kind) in kinds {
            let here = || open.iter().filter(|own| own.home == home);
            // One that has been taken keeps its place, so that a board is no bottomless purse.
            let is_full = here().filter(|own| !content.contracts[own.kind].task.is_urgent()).count() as i32
                >= world.num(Num::PostedContracts);
            let is_posting_day = today(world).of_period() == 1 || today(world).of_period() == 4;
            if here().any(|own| own.kind == id) || (!kind.task.is_urgent() && (is_full || !is_posting_day)) {
                continue;
            }
            let gives = |group: &&GroupId| {
                if kind.givers.is_empty() { **group == garrison } else { kind.givers.contains(group) }
            };
            let Some(&group) = residents.iter().find(gives) else { continue };
            let number = ContractNo(contracts.issued + (open.len() - contracts.open.len()) as u32);
            if let Some((contract, captors)) = draw_up(world, &mut dice, &open, (number, id), group, home) {
                journal.record_all(captors);
                journal.record(ContractPosted { contract: contract.clone() });
                open.push(contract);
            }
        }
    }
}

/// With the captors, if it is a rescue.
fn draw_up(
    world: &World,
    dice: &mut RandomStreams,
    open: &[Contract],
    (number, id): (ContractNo, ContractId),
    group: GroupId,
    home: Hex,
) -> Option<(Contract, Option<BandSent>)> {
    let (content, posted) = (world.content(), today(world));
    let kind = &content.contracts[id];
    let term_ends = last_day(world).into_iter().fold(posted.after(kind.term), Day::min);
    let (mut needs, mut captors) = (needs_for(world, &kind.task, group, home), None);
    if kind.task == ContractTask::Rescue {
        let hex = *dice.pick(Stream::Realm, &wilds_around(world, home, 3, 5))?;
        let (band, monsters) = muster_monsters(world, dice, BandWays::HoldsCaptives)?;
        overland(world, home, hex)?;
        captors =
            Some(BandSent { band, roamer: Roamer { monsters, ..Roamer::at(hex, BandAim::Hold { until: term_ends }) } });
        needs.push(Need {
            duty: Duty::Free(band),
            hex,
            what: content.bands[band].name.clone(),
            place: region_name(world, hex),
            by: None,
        });
    }
    let is_posted = |need: &Need| {
        open.iter().any(|own| {
            own.duty == need.duty
                && (own.hex == need.hex || matches!(own.duty, Duty::Beat(_) | Duty::Free(_) | Duty::Fetch(..)))
        })
    };
    needs.retain(|need| !is_posted(need) && need.by.is_none_or(|by| posted < by));
    let need = dice.pick(Stream::Realm, &needs)?;
    let giver = *dice.pick(Stream::Realm, &present(world, group, false))?;
    let has_twist = dice.stream(Stream::Realm).random_range(0..100) < world.num(Num::TwistPercent);
    // An heirloom must be worth more brought back than sold.
    let worth = if let Duty::Fetch(item, _) = need.duty { content.items[item].price } else { Gold(0) };
    let is_far = need.hex.distance_to(home) >= world.num(Num::PrizeHexes);
    let is_spoken_for = |item: ItemId| {
        open.iter().any(|own| own.prize == Some(item) || matches!(own.duty, Duty::Fetch(sought, _) if sought == item))
    };
    let is_a_prize = |item: &ItemId| {
        content.items[*item].treasure.is_some_and(|grade| grade != Grade::Great) && !is_spoken_for(*item)
    };
    let prize =
        stock_of(world, group).filter(|_| is_far).filter(is_a_prize).max_by_key(|item| content.items[*item].price);
    let contract = Contract {
        number,
        kind: id,
        group,
        giver,
        home,
        duty: need.duty,
        hex: need.hex,
        about: (need.what.clone(), need.place.clone()),
        posted,
        last_day: need.by.into_iter().fold(term_ends, Day::min),
        fair_pay: kind.pay + worth + Gold(world.num(Num::ContractHexGold)) * need.hex.distance_to(home),
        prize,
        twist: dice.pick(Stream::Realm, &Vec::from_iter(0..kind.twists.len())).copied().filter(|_| has_twist),
        holder: None,
        doer: None,
    };
    (posted < contract.last_day && mootness_of_place(world, &contract).is_none()).then_some((contract, captors))
}

fn pin_it_up(In(ContractPosted { contract }): In<ContractPosted>, mut contracts: ResMut<Contracts>) {
    contracts.issued += 1;
    contracts.open.push(contract);
}
