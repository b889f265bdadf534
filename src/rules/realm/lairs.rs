//! Which lair each site has, and what a party knows of its guardian's weakness.

use bevy::prelude::{App, In, World};
use xxhash_rust::xxh3::xxh3_64;

use super::land::{here, places, region_at};
use crate::{
    content::{DrawnLair, Num},
    rules::{
        engine::{Acting, AddRule, Lookup},
        model::{
            battle::LairFight,
            campaign::Hoard,
            common::Uid,
            realm::{Knowledge, Location, Region, WeaknessLearned},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(note_the_weakness);
}

/// It goes by where the realm's seed has put the site, so it needs no dice of its own.
pub fn lair_fight(world: &World, site: Uid) -> LairFight {
    let Location { place, hex } = *world.component(site);
    let region = region_at(world, hex).map_or("", |region| &world.component::<Region>(region).name);
    let seed = xxh3_64(format!("{place} {region} {} {}", hex.x, hex.y).as_bytes());
    let slain = places(world)
        .filter(|(other, ..)| world.maybe::<Hoard>(*other).is_some_and(|hoard| hoard.guardian.is_none()))
        .count();
    let wariness = (slain as i32 * world.num(Num::WaryBoxes)).min(world.num(Num::MostWaryBoxes)) as u8;
    LairFight { seed, weakness_known: world.own::<Knowledge>().weaknesses.contains(&site), twisted: false, wariness }
}

/// `None` for a site that has no lair in the data.
pub fn lair_at(world: &World, site: Uid) -> Option<DrawnLair<'_>> {
    Some(world.content().lairs.get(world.component::<Location>(site).place)?.draw(lair_fight(world, site).seed))
}

/// Whether its guardian lives, and has a weakness that the party does not know.
pub fn keeps_a_secret(world: &World, site: Uid) -> bool {
    world.maybe::<Hoard>(site).is_some_and(|hoard| hoard.guardian.is_some())
        && !world.own::<Knowledge>().weaknesses.contains(&site)
        && world.content().lairs.get(world.component::<Location>(site).place).is_some()
}

/// The nearest such site, found or not.
pub fn nearest_secret(world: &World) -> Option<Uid> {
    let secrets = places(world).filter(|(site, ..)| keeps_a_secret(world, *site));
    secrets.min_by_key(|(_, spot, _)| spot.hex.distance_to(here(world))).map(|(site, ..)| site)
}

fn note_the_weakness(In(WeaknessLearned { site }): In<WeaknessLearned>, mut knowledge: Acting<&mut Knowledge>) {
    knowledge.get_mut().weaknesses.insert(site);
}
