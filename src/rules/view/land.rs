//! The party itself and the land around it, as the player sees them.

use std::collections::BTreeMap;

use bevy::prelude::World;
use hexx::Hex;

use crate::{
    content::{CreatureId, Gold, PlaceId, Rations, Terrain},
    rules::{
        engine::Lookup,
        model::{
            common::Uid,
            encounter::StandingOrder,
            figure::Thing,
            party::{Fallen, Graves, Members, Pack, PartyDay, Position, Purse, Renown},
            realm::{Day, Knowledge, Location, Realm, Region, RegionId, Signs, SiteView},
            social::{Escort, Escorting, Standing},
        },
        realm::{chart, site_as_known, today},
    },
};

/// Where the party stands, and what it owns.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PartyView {
    pub heroes: Vec<Uid>,
    pub escort: Option<Escort>,
    /// How many heroes set out.
    pub berths: usize,
    pub fallen: Vec<Fallen>,
    pub hex: Hex,
    pub came_from: Option<Hex>,
    pub day: PartyDay,
    pub gold: Gold,
    pub rations: Rations,
    pub pack: Vec<Thing>,
    pub slain: BTreeMap<CreatureId, u8>,
    pub standing_order: StandingOrder,
    pub shamed_until: Option<Day>,
    /// The last day in bed after a rout, unless that is past.
    pub laid_up: Option<Day>,
}

impl PartyView {
    pub(super) fn of(world: &World) -> Self {
        let (members, position, pack) = (world.own::<Members>(), world.own::<Position>(), world.own::<Pack>());
        Self {
            heroes: members.heroes.clone(),
            escort: world.own::<Escorting>().0.clone(),
            berths: members.berths,
            fallen: world.own::<Graves>().0.clone(),
            hex: position.hex,
            came_from: position.came_from,
            day: world.own::<PartyDay>().clone(),
            gold: world.own::<Purse>().gold,
            rations: pack.rations,
            pack: pack.things.clone(),
            slain: world.own::<Renown>().slain.clone(),
            standing_order: *world.own(),
            shamed_until: world.own::<Standing>().shamed_until,
            laid_up: position.laid_up.filter(|last| today(world) <= *last),
        }
    }
}

#[derive(Debug, Clone)]
pub struct RegionView {
    pub id: RegionId,
    pub name: String,
    pub terrain: Terrain,
    pub signs: Option<Signs>,
    pub combed: bool,
}

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PlaceView {
    pub id: PlaceId,
    pub hex: Hex,
    pub site: Option<SiteView>,
}

impl PlaceView {
    pub(super) fn of(world: &impl Lookup, uid: Uid) -> Self {
        let spot = world.component::<Location>(uid);
        Self { id: spot.place, hex: spot.hex, site: site_as_known(world, uid) }
    }
}

pub(super) fn charted_regions(world: &World) -> Vec<RegionView> {
    let (uids, knowledge) = (&world.resource::<Realm>().regions, world.own::<Knowledge>());
    let view = |id: RegionId| {
        let uid = *uids.get(usize::from(id.0))?;
        let (Region { name, terrain, signs, .. }, known) = (world.component(uid), knowledge.of_region(uid));
        Some(RegionView {
            id,
            name: name.clone(),
            terrain: *terrain,
            signs: known.signs.then(|| signs.clone()),
            combed: known.combed,
        })
    };
    let mut regions = Vec::with_capacity(uids.len());
    regions.extend(chart(world).regions().filter_map(view));
    regions
}
