//! What a party takes in wherever it stands.

use bevy::prelude::{App, In, World};
use hexx::Hex;
use pathfinding::prelude::bfs_reach;

use super::death::give_last_rites;
use crate::{
    content::{Num, Quirk, Role, Siting, Stat, Subject, Terrain},
    rules::{
        engine::{AddRule, Journal, Lookup, PartyDice},
        figure::party_bonuses,
        model::realm::{Knowledge, Region, RegionEntered, SignsLearned, Survey},
        realm::{has_quirk, here, is_underground, place_at, region_at, reveal, tell_flavour, terrain_here, ways_from},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(look_around).on(learn_this_region).on(tend_the_graves);
}

/// How many hexes the party sees.
pub fn sight(world: &World) -> u32 {
    let on_summit =
        place_at(world, here(world)).is_some_and(|(_, place)| matches!(place.role, Role::Landmark(Siting::Summit)));
    let range = match terrain_here(world) {
        Terrain::Cavern => Num::DimSight,
        _ if has_quirk(world, Quirk::Murk) => Num::DimSight,
        _ if on_summit => Num::SummitSight,
        Terrain::Mountain => Num::MountainSight,
        Terrain::Valley | Terrain::Woods => Num::Sight,
    };
    (world.num(range) + party_bonuses(world, Stat::Sight).total()).clamp(1, 20) as u32
}

fn look_around(_: In<Survey>, world: &World, mut journal: Journal) {
    let (at, range) = (here(world), sight(world));
    if is_underground(world) {
        let near = |hex: &Hex| hex.unsigned_distance_to(at) <= range;
        reveal(&mut journal, bfs_reach(at, |hex| ways_from(world, *hex).filter(near)).chain(at.range(1)));
    } else {
        reveal(&mut journal, at.range(range));
    }
}

fn learn_this_region(_: In<Survey>, world: &World, mut dice: PartyDice, mut journal: Journal) {
    let Some(region) =
        region_at(world, here(world)).filter(|region| !world.own::<Knowledge>().of_region(*region).signs)
    else {
        return;
    };
    journal.record(SignsLearned { region });
    journal.record(RegionEntered { region });
    let Region { terrain, signs, .. } = world.component(region);
    for subject in [Subject::Region(*terrain)].into_iter().chain(signs.warning.map(Subject::Warning)) {
        tell_flavour(world, &mut dice, &mut journal, subject);
    }
}

fn tend_the_graves(_: In<Survey>, world: &World, mut journal: Journal) {
    give_last_rites(world, &mut journal);
}
