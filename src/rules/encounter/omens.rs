//! What a region's signs foretell.

use std::cmp::Reverse;

use bevy::prelude::World;
use hexx::Hex;

use crate::{
    content::{MeetingId, Watch, Who},
    rules::{
        battle::peril,
        engine::Lookup,
        model::{battle::BeginBattle, realm::Knowledge},
        realm::{chart, entry, knows_place, region_at},
    },
};

/// By the might of the worst that dwells there, against the party as it stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Menace {
    Quiet,
    Uneasy,
    Dangerous,
    Deadly,
}

pub struct Omens {
    pub menace: Menace,
    /// The creatures that are a match for anyone, worst first.
    pub beware: Vec<MeetingId>,
}

/// The peril from which each menace begins.
const MENACES: [(i32, Menace); 3] = [(100, Menace::Deadly), (45, Menace::Dangerous), (15, Menace::Uneasy)];

/// `None` until the party knows the signs of that region.
pub fn omens(world: &World, hex: Hex) -> Option<Omens> {
    let region = region_at(world, hex).filter(|region| world.own::<Knowledge>().of_region(*region).signs)?;
    let terrain = chart(world).terrain(hex)?;
    let watch = Watch::Sunrise(terrain);
    let rows = watch.faces().filter_map(|face| entry(world, watch, face, Some(region), Some(region), knows_place));
    let weighed = |id: &MeetingId| {
        let Who::Creatures(kinds) = &world.content().meetings[*id].who else { return None };
        let usual = Vec::from_iter(
            kinds.iter().flat_map(|(kind, dice)| vec![*kind; (dice.least() + dice.most()) as usize / 2]),
        );
        Some((peril(world, &BeginBattle { terrain, ..BeginBattle::here(world, &usual) }), *id))
    };
    let mut dwellers = Vec::from_iter(rows.filter(|row| !row.gone).flat_map(|row| row.meetings).filter_map(weighed));
    dwellers.sort_by_key(|each| Reverse(*each));
    dwellers.dedup();
    let menace_of =
        |peril| MENACES.into_iter().find(|(least, _)| peril >= *least).map_or(Menace::Quiet, |(_, menace)| menace);
    dwellers.retain(|(peril, _)| menace_of(*peril) > Menace::Quiet);
    let menace = dwellers.first().map_or(Menace::Quiet, |(peril, _)| menace_of(*peril));
    Some(Omens { menace, beware: dwellers.into_iter().map(|(_, id)| id).collect() })
}
