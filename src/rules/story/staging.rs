//! What a picture of the present moment would show.

use bevy::prelude::*;

use crate::rules::{
    engine::Lookup,
    figure::{combatants, heroes, members_of},
    model::{
        battle::Side,
        common::Uid,
        figure::Template,
        party::Death,
        realm::{Calendar, Location},
        story::{Staging, Telling},
    },
    realm::{here, is_night, place_at, terrain_here, today, weather_on},
};

/// The whole party on the ground where it stands, with `first` to the fore.
pub(super) fn staging_here(world: &World, first: &[Uid]) -> Staging {
    let rest = heroes(world).iter().filter(|who| !first.contains(who));
    Staging {
        hex: here(world),
        terrain: terrain_here(world),
        place: place_at(world, here(world)).map(|(uid, _)| world.component::<Location>(uid).place),
        ground: None,
        season: world.resource::<Calendar>().season_on(today(world), world.content()),
        weather: weather_on(world, today(world)).map(|day| day.weather),
        night: is_night(world),
        party: first.iter().chain(rest).map(|who| *world.component(*who)).collect(),
        others: Vec::new(),
        props: Vec::new(),
        fallen: None,
    }
}

/// The first few foes of the battle that is on.
pub(super) fn foes_on_stage(world: &World) -> Vec<Template> {
    world
        .battle()
        .map_or(Vec::new(), |_| combatants(world, Side::Foes).take(3).map(|who| *world.component(who)).collect())
}

pub fn staging_of(world: &World, Telling { script, cast, dying }: Telling) -> Staging {
    let story = script.story(world.content());
    let first = Vec::from_iter([cast.hero].into_iter().chain(cast.other).chain(cast.hireling));
    let rivals = cast.rival.into_iter().flat_map(|(party, _)| members_of(world, Some(party))).take(3);
    let others = (cast.native.map(|(_, who)| Template::Creature(who)).into_iter())
        .chain(rivals.map(|who| *world.component(who)))
        .chain(story.scene.figures.iter().copied().map(Template::Creature))
        .chain(foes_on_stage(world).into_iter().filter(|_| dying.is_some_and(|cause| cause != Death::Wound)));
    let here = staging_here(world, &first);
    Staging {
        place: here.place.filter(|_| story.room.is_none()),
        ground: story.room.as_ref().map(|room| room.ground),
        others: others.take(4).collect(),
        props: story.scene.props.clone(),
        fallen: dying.map(|_| Side::Party),
        ..here
    }
}
