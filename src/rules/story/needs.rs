//! Whether what a story needs is true of the party, here and now.

use bevy::prelude::*;

use crate::{
    content::{Days, Fame, Gold, Grade, ItemId, ItemKind, Notoriety, Num, PlaceId, StoryNeed},
    rules::{
        engine::Lookup,
        figure::members,
        model::{
            campaign::Quest,
            contracts::Contracts,
            party::{Graves, Purse, Renown},
            realm::{Border, Calendar, DayWeather, FULL_MOON, Realm, SEASON_DAYS},
            story::StoryLog,
        },
        party::{possessions, renown},
        realm::{has_quirk, here, is_underground, knows_place, places, terrain_here, today, weather_on},
        rivals::treasures_of,
    },
};

/// Days either side of the full or the dark moon that count as it.
const MOON_DAYS: u16 = 2;
/// A party with food for fewer days than this is hungry.
const LEAN_DAYS: i32 = 4;

pub fn is_met(world: &World, need: &StoryNeed) -> bool {
    let (content, day, hex) = (world.content(), today(world), here(world));
    let has_border = |wanted: fn(Border) -> bool| {
        world.resource::<Realm>().map.tile(hex).is_some_and(|tile| tile.borders.into_iter().any(wanted))
    };
    let is_within = |ids: &[PlaceId], reach| {
        places(world).any(|(uid, spot, _)| {
            ids.contains(&spot.place) && spot.hex.distance_to(hex) <= reach && (reach > 0 || knows_place(world, uid))
        })
    };
    match need {
        StoryNeed::Terrain(terrains) => terrains.contains(&terrain_here(world)),
        StoryNeed::Outdoors => !is_underground(world),
        StoryNeed::Season(ids) => ids.contains(&world.resource::<Calendar>().season_on(day, content)),
        StoryNeed::Weather(ids) => weather_above(world).is_some_and(|own| ids.contains(&own.weather)),
        StoryNeed::Sky(quirk) => has_quirk(world, *quirk),
        StoryNeed::Severe => weather_above(world).is_some_and(|own| own.severe),
        StoryNeed::FullMoon => day.of_season().abs_diff(FULL_MOON) <= MOON_DAYS,
        StoryNeed::DarkMoon => day.of_season() <= 1 + MOON_DAYS || day.of_season() >= SEASON_DAYS - MOON_DAYS,
        StoryNeed::River => has_border(|own| matches!(own, Border::River | Border::Bridge | Border::Ford)),
        StoryNeed::Highway => has_border(Border::is_road),
        StoryNeed::At(ids) => is_within(ids, 0),
        StoryNeed::Near(ids) => is_within(ids, world.num(Num::StoryReach)),
        StoryNeed::Carries(_) | StoryNeed::CarriesTreasure | StoryNeed::CarriesGreat => {
            treasure_for(world, need).is_some()
        }
        StoryNeed::CarriesRune => possessions(world).any(|own| matches!(content.items[own.id].kind, ItemKind::Rune(_))),
        StoryNeed::Slew(ids) => ids.iter().any(|id| world.own::<Renown>().slain.contains_key(id)),
        StoryNeed::BeatGuardian => !world.own::<Quest>().looted.is_empty(),
        StoryNeed::Purse(gold) => world.own::<Purse>().gold >= Gold((*gold).into()),
        StoryNeed::Hungry => world.pack().rations.0 < LEAN_DAYS * members(world).len() as i32,
        StoryNeed::Famous(fame) => renown(world).0 >= Fame((*fame).into()),
        StoryNeed::Notorious(notoriety) => renown(world).1 >= Notoriety((*notoriety).into()),
        StoryNeed::Mourning => !world.own::<Graves>().0.is_empty(),
        StoryNeed::Contract => world.resource::<Contracts>().held_by(world.acting()).next().is_some(),
        StoryNeed::Tag(tag) => {
            let ripens = Days(world.num(Num::SequelDays));
            world.own::<StoryLog>().tags.get(tag).is_some_and(|own| own.day.after(ripens) <= day)
        }
        // A tag that is not yet ripe has still been set.
        StoryNeed::Not(inner) => match &**inner {
            StoryNeed::Tag(tag) => !world.own::<StoryLog>().tags.contains_key(tag),
            inner => !is_met(world, inner),
        },
        StoryNeed::Any(needs) => needs.iter().any(|own| is_met(world, own)),
    }
}

/// No weather reaches a cavern.
fn weather_above(world: &World) -> Option<DayWeather> {
    weather_on(world, today(world)).filter(|_| !is_underground(world))
}

/// The thing that meets `need`, if it asks for one. A lesser treasure is named before a great one.
pub(super) fn treasure_for(world: &World, need: &StoryNeed) -> Option<ItemId> {
    let grade = |id: &ItemId| world.content().items[*id].treasure;
    match need {
        StoryNeed::Carries(ids) => possessions(world).map(|own| own.id).find(|id| ids.contains(id)),
        StoryNeed::CarriesGreat => possessions(world).map(|own| own.id).find(|id| grade(id) == Some(Grade::Great)),
        StoryNeed::CarriesTreasure => {
            treasures_of(world).into_iter().map(|own| own.id).min_by_key(|id| grade(id) == Some(Grade::Great))
        }
        _ => None,
    }
}
