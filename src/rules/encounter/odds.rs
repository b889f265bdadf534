//! The exact odds of a roll on an encounter table.

use bevy::prelude::World;
use hexx::Hex;

use super::confront::{Wards, threat_of};
use crate::{
    content::{Chance, Likelihood, MeetingId, Watch},
    rules::{
        engine::Lookup,
        model::{
            common::d9_chance,
            encounter::Hour,
            realm::{Day, Knowledge},
        },
        realm::{TableRow, chart, entry, knows_place, likelihood, region_at, today},
    },
};

/// The chance that one roll ends on `face`, after any reroll for the weather.
pub fn face_chance(watch: Watch, face: u8, likelihood: Likelihood) -> Chance {
    let hit: Chance = watch.faces().map(d9_chance).sum();
    match likelihood {
        Likelihood::Quiet => hit * d9_chance(face),
        Likelihood::Ordinary => d9_chance(face),
        Likelihood::Restless => d9_chance(face) + !hit * d9_chance(face),
    }
}

/// The chance that one roll meets anything at all.
pub fn meeting_chance(watch: Watch, likelihood: Likelihood) -> Chance {
    watch.faces().map(|face| face_chance(watch, face, likelihood)).sum()
}

/// The chance that one roll meets something which could stop the party, by what the party knows.
pub fn danger_of(world: &World, watch: Watch, hex: Hex, day: Day, hour: Hour) -> Chance {
    let region = chart(world).tile(hex).and_then(|_| region_at(world, hex));
    let known = region.filter(|region| world.own::<Knowledge>().of_region(*region).signs);
    let this_period = region.filter(|_| day.period() == today(world).period());
    let (likelihood, wards) = (likelihood(world, watch, hex, day), Wards::at(world, hex, day, hour));
    let of_face = |face| {
        let TableRow { meetings, .. } =
            entry(world, watch, face, this_period, known, knows_place).filter(|entry| !entry.gone)?;
        let share = |id: &MeetingId| Chance::of(1, meetings.len() as u64) * threat_of(world, *id, hex, wards);
        Some(face_chance(watch, face, likelihood) * meetings.iter().map(share).sum())
    };
    watch.faces().filter_map(of_face).sum()
}

/// All that one roll can truly meet on `hex` today, likeliest first. It keeps no secrets.
pub fn meetings_on(world: &World, watch: Watch, hex: Hex) -> Vec<(MeetingId, Chance)> {
    let (region, likelihood) = (region_at(world, hex), likelihood(world, watch, hex, today(world)));
    let mut odds = std::collections::BTreeMap::<_, Chance>::new();
    for face in watch.faces() {
        let meetings = entry(world, watch, face, None, region, |_, _| true).map_or(&[][..], |row| row.meetings);
        for id in meetings {
            let sum = odds.entry(*id).or_default();
            *sum = *sum + face_chance(watch, face, likelihood) * Chance::of(1, meetings.len() as u64);
        }
    }
    let mut odds = Vec::from_iter(odds);
    odds.sort_by_key(|(_, chance)| std::cmp::Reverse(*chance));
    odds
}
