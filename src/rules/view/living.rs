//! Rivals, bands, leads and contracts as the player knows them.

use bevy::prelude::World;
use hexx::Hex;

use crate::{
    content::{BandId, CreatureId, Gold, ItemId, PlaceId, RivalId},
    rules::{
        contracts::{contracts_on_offer, pay_for},
        engine::{AsParty, Lookup, Parties},
        model::{
            common::{PartyId, Uid},
            contracts::{Contract, ContractNo, Contracts},
            figure::{Template, Thing},
            news::{LastSeen, Movements, PartySeen},
            realm::{Day, Knowledge, Lead, Location},
            rivals::{Dealings, Pledge},
            roaming::Roamers,
        },
        party::possessions,
        realm::{knows_place, site_as_known},
        rivals::{asking_price, bidding_price, rival_of, rivals_at_hand, treasures_of},
        roaming::members_of_band,
    },
};

/// A rival, as last seen or heard of.
#[derive(Debug, Clone)]
pub struct RivalView {
    pub party: PartyId,
    pub kind: RivalId,
    pub seen: PartySeen,
    pub bound_for: Option<PlaceId>,
    pub dealings: Dealings,
    /// The hexes of its pact and its claim.
    pub pact: Option<(PlaceId, Hex, Day)>,
    pub claim: Option<(PlaceId, Hex, Day)>,
    /// The callings and names of those known to live.
    pub heroes: Vec<(Template, String)>,
    /// Only while it is at hand: what it would sell, and what it would pay for each of the party's treasures.
    pub wares: Option<[Vec<(Thing, Gold)>; 2]>,
}

pub(super) fn rival_views(world: &World) -> Vec<RivalView> {
    let parties = (0..world.resource::<Parties>().0.len() as u8).map(PartyId).filter(|party| *party != world.acting());
    let view = |party: PartyId| {
        let (rival, seen) =
            (rival_of(world, party)?, world.own::<Movements>().parties.get(&party).cloned().unwrap_or_default());
        let spot = |site: Uid| *world.component::<Location>(site);
        let pledged = |pledge: Pledge| (spot(pledge.site).place, spot(pledge.site).hex, pledge.until);
        let wares = rivals_at_hand(world).any(|(other, _)| other == party).then(|| {
            let theirs = treasures_of(&AsParty::of(world, party))
                .into_iter()
                .map(|thing| (thing, asking_price(world, rival, thing)));
            let ours = treasures_of(world).into_iter().filter(|thing| world.pack().things.contains(thing));
            [theirs.collect(), ours.map(|thing| (thing, bidding_price(world, thing))).collect()]
        });
        let heroes = match &seen.exploits {
            Some((_, exploits)) => exploits.heroes.clone(),
            None => world.content().rivals[rival.kind]
                .heroes
                .iter()
                .map(|(id, name)| (Template::Hero(*id), name.clone()))
                .collect(),
        };
        let Dealings { pact, claim, .. } = rival.dealings;
        Some(RivalView {
            party,
            kind: rival.kind,
            bound_for: seen
                .bound_for
                .filter(|site| site_as_known(world, *site).is_some_and(|view| view.guardian.is_some()))
                .map(|site| spot(site).place),
            seen,
            dealings: rival.dealings,
            pact: pact.map(pledged),
            claim: claim.map(pledged),
            heroes,
            wares,
        })
    };
    parties.filter_map(view).collect()
}

#[derive(Debug, Clone)]
pub struct BandView {
    pub id: BandId,
    pub last: LastSeen,
    /// Empty unless it is in sight.
    pub members: Vec<CreatureId>,
}

pub(super) fn band_views(world: &World) -> Vec<BandView> {
    let members = |id, last: LastSeen| if last.in_sight { members_of_band(world, id) } else { Vec::new() };
    let is_about =
        |(id, last): &(&BandId, &LastSeen)| !last.in_sight || world.resource::<Roamers>().abroad.contains_key(id);
    world
        .own::<Movements>()
        .bands
        .iter()
        .filter(is_about)
        .map(|(&id, &last)| BandView { id, last, members: members(id, last) })
        .collect()
}

/// A great treasure that the party has heard of, and does not know to be gone.
#[derive(Debug, Clone)]
pub struct LeadView {
    pub item: ItemId,
    pub place: PlaceId,
    pub guardian: Option<CreatureId>,
    /// The site, once it is found, and until then the middle of its region.
    pub hex: Hex,
    pub is_found: bool,
}

pub(super) fn lead_views(world: &World) -> Vec<LeadView> {
    let exploits = || world.own::<Movements>().parties.values().filter_map(|seen| seen.exploits.as_ref());
    let is_held = |item: ItemId| {
        possessions(world).any(|thing| thing.id == item) || exploits().any(|(_, theirs)| theirs.greats.contains(&item))
    };
    let view = |(&site, &Lead { item, near }): (&Uid, &Lead)| {
        let (known, Location { place, hex }) =
            (site_as_known(world, site).filter(|view| !view.emptied)?, *world.component(site));
        let is_found = knows_place(world, site);
        let hex = if is_found { hex } else { near };
        (!is_held(item)).then_some(LeadView { item, place, guardian: known.guardian, hex, is_found })
    };
    world.own::<Knowledge>().leads.iter().filter_map(view).collect()
}

/// A contract that the party holds or is offered, less its twist.
#[non_exhaustive]
#[derive(Debug, Clone)]
pub struct ContractView {
    pub number: ContractNo,
    pub pay: Gold,
    pub is_held: bool,
    pub(crate) terms: Contract,
}

pub(super) fn contract_views(world: &World) -> Vec<ContractView> {
    let view = |own: &Contract| ContractView {
        number: own.number,
        pay: own.holder.map_or_else(|| pay_for(world, own), |(_, pay)| pay),
        is_held: own.holder.is_some(),
        terms: Contract { twist: None, doer: None, ..own.clone() },
    };
    world.resource::<Contracts>().held_by(world.acting()).chain(contracts_on_offer(world)).map(view).collect()
}
