//! Which contracts a party is offered, at what pay, and taking one or giving it up.

use bevy::prelude::{App, In, IntoSystem, Res, ResMut, World};

use super::{needs::days_to_forge, settling::mootness};
use crate::{
    content::{Attitude, Days, Gold, Num},
    rules::{
        engine::{Acting, AddRule, Agenda, Journal, Lookup, Tables},
        model::{
            common::Refusal,
            contracts::{
                Contract, ContractFailed, ContractNo, ContractOffers, ContractTaken, Contracts, Duty, Keeper,
                ReviewContracts, Undertake,
            },
            news::LookAbout,
            party::{Purse, Renown},
            realm::{Clue, Day, Location, SiteLocated},
        },
        realm::{here, knows_place, reveal},
        social::{impression_of, resides, tell_of_a_lead, todays_terms},
        travel::arrival,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(weigh_the_offers.pipe(note_the_offers)).on(undertake).on(sign).on(show_the_way);
}

/// The day by which the party could have done it, walking the true map in the worst weather that may come.
pub fn soonest_done(world: &World, contract: &Contract) -> Option<Day> {
    let Contract { home, hex, last_day, .. } = *contract;
    let site_hex = |site| world.component::<Location>(site).hex;
    let (stops, work) = match contract.duty {
        Duty::Feed(food) if world.pack().rations < food => return None,
        Duty::Find(site) if knows_place(world, site) => return None,
        Duty::Reach | Duty::Deliver | Duty::Feed(_) | Duty::Clear | Duty::Beat(_) | Duty::Slay(_) => {
            (vec![hex], Days(0))
        }
        Duty::Free(_) => (vec![hex, home], Days(0)),
        Duty::Fetch(..) => (vec![hex, home], Days(1)),
        Duty::Find(site) => (vec![site_hex(site)], Days(1)),
        Duty::Show(root) => (Vec::new(), days_to_forge(world, root)?),
        Duty::Defeat(victories) => (vec![hex], Days(i32::from(victories) * 2)),
    };
    Some(arrival(world, &stops, last_day)?.after(work)).filter(|day| *day <= last_day)
}

fn weigh_the_offers(_: In<ReviewContracts>, world: &World) -> Vec<ContractNo> {
    let is_offered = |own: &&Contract| {
        own.home == here(world)
            && own.holder.is_none()
            && resides(world, own.group, own.home)
            && mootness(world, own).is_none()
            && impression_of(world, own.group, None).attitude > Attitude::Hostile
            && soonest_done(world, own).is_some()
    };
    world.resource::<Contracts>().open.iter().filter(is_offered).map(|own| own.number).collect()
}

fn note_the_offers(In(offered): In<Vec<ContractNo>>, mut offers: Acting<&mut ContractOffers>) {
    offers.get_mut().0 = offered;
}

/// The giver's opening offer, until a parley has set what they pay today.
pub fn pay_for(world: &World, contract: &Contract) -> Gold {
    match todays_terms(world, contract.group).flatten() {
        Some(terms) => terms.pays.rounded_down(contract.fair_pay),
        None => contract.fair_pay.percent(world.num(Num::OpeningPayPercent)),
    }
}

pub fn contracts_on_offer(world: &World) -> impl Iterator<Item = &Contract> {
    let offered =
        world.own::<ContractOffers>().0.iter().filter_map(|number| world.resource::<Contracts>().numbered(*number));
    offered.filter(|own| own.holder.is_none() && own.home == here(world))
}

pub fn check_undertaking(world: &World, undertake: Undertake) -> Result<&Contract, Refusal> {
    let mut held = world.resource::<Contracts>().held_by(world.acting());
    let number = match undertake {
        Undertake::GiveUp(number) => return held.find(|own| own.number == number).ok_or(Refusal::NoSuchContract),
        Undertake::Take(number) => number,
    };
    let contract = contracts_on_offer(world).find(|own| own.number == number).ok_or(Refusal::NoSuchContract)?;
    let (short, held) =
        (world.content().contracts[contract.kind].stake.gold - world.own::<Purse>().gold, Vec::from_iter(held));
    let is_a_campaign = |own: &Contract| matches!(own.duty, Duty::Defeat(_));
    match todays_terms(world, contract.group) {
        Some(None) => Err(Refusal::AlreadySpoken),
        _ if held.len() as i32 >= world.num(Num::MostContracts) => Err(Refusal::TooManyContracts(held.len())),
        _ if is_a_campaign(contract) && held.into_iter().any(is_a_campaign) => Err(Refusal::AlreadyCampaigning),
        _ if short > Gold(0) => Err(Refusal::TooDear(short)),
        _ => Ok(contract),
    }
}

fn undertake(In(undertake): In<Undertake>, world: &World, mut journal: Journal) {
    let Ok(contract) = check_undertaking(world, undertake).cloned() else { return };
    match undertake {
        Undertake::Take(_) => journal.record(ContractTaken { pay: pay_for(world, &contract), contract }),
        Undertake::GiveUp(_) => journal.record(ContractFailed { contract }),
    }
}

fn sign(
    In(ContractTaken { contract, pay }): In<ContractTaken>,
    mut contracts: ResMut<Contracts>,
    mut party: Acting<(&mut Purse, &mut Renown)>,
    content: Res<Tables>,
) {
    for own in contracts.open.iter_mut().filter(|own| own.number == contract.number) {
        own.holder = Some((party.id(), pay));
    }
    let ((mut purse, mut renown), stake) = (party.get_mut(), content.contracts[contract.kind].stake);
    purse.gold -= stake.gold;
    renown.fame -= stake.fame;
    renown.notoriety -= stake.notoriety;
}

fn show_the_way(
    In(ContractTaken { contract, .. }): In<ContractTaken>,
    world: &World,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    reveal(&mut journal, contract.hex.range(1));
    match contract.duty {
        Duty::Slay(site) | Duty::Fetch(_, Keeper::Site(site)) if !knows_place(world, site) => {
            journal.record(SiteLocated { site, clue: Clue::Guide(contract.group) });
        }
        Duty::Find(site) => tell_of_a_lead(world, &mut journal, &world.content().creatures[contract.giver].name, site),
        Duty::Beat(_) | Duty::Free(_) => agenda.then(LookAbout),
        _ => {}
    }
}
