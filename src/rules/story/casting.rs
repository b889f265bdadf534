//! Filling a story's parts from those who are alive and at hand.

use bevy::prelude::*;

use super::needs::{is_met, treasure_for};
use crate::{
    content::{Attribute, Attributes, CreatureId, GroupId, HeroFit, Num, Story},
    rules::{
        engine::{AsParty, Lookup, is_a_rival, playing},
        figure::{able_heroes, hirelings},
        model::{
            common::{PartyId, Uid, Wounds},
            figure::{Earned, History, Template},
            magic::Caster,
            party::Position,
            story::{Ensemble, StoryLog},
        },
        realm::{here, today},
        social::{groups_at_hand, members_at_hand},
    },
};

/// Every way to cast `story` now; none if what it needs is not so. A dying hero has the first part.
pub fn cast(world: &World, story: &Story, dying: Option<Uid>) -> Vec<Ensemble> {
    if !story.needs.iter().all(|need| is_met(world, need)) {
        return Vec::new();
    }
    let (wanted, heroes) = (&story.cast, dying.map_or_else(|| able_heroes(world), |who| vec![who]));
    let hireling = hirelings(world).first().copied().filter(|_| wanted.hireling);
    let native = wanted.native.as_ref().and_then(|groups| native_at_hand(world, groups));
    let rival = wanted.rival.then(|| rival_nearby(world)).flatten();
    if (wanted.hireling, wanted.native.is_some(), wanted.rival)
        != (hireling.is_some(), native.is_some(), rival.is_some())
    {
        return Vec::new();
    }
    let treasure = story.needs.iter().find_map(|need| treasure_for(world, need));
    let mut casts = Vec::new();
    for &hero in heroes.iter().filter(|hero| wanted.hero.iter().all(|fit| fits(world, **hero, None, fit))) {
        let alone = Ensemble { hero, other: None, hireling, native, rival, treasure };
        let Some(all) = &wanted.other else {
            casts.push(alone);
            continue;
        };
        let suits = |other: &&Uid| **other != hero && all.iter().all(|fit| fits(world, **other, Some(hero), fit));
        casts.extend(heroes.iter().filter(suits).map(|other| Ensemble { other: Some(*other), ..alone }));
    }
    casts
}

/// `beside` is the first hero, when `who` is tried for the second part.
fn fits(world: &World, who: Uid, beside: Option<Uid>, fit: &HeroFit) -> bool {
    let score = |who, attribute: &Attribute| world.component::<Attributes>(who)[*attribute];
    let field = || able_heroes(world).into_iter().filter(|other| Some(*other) != beside);
    let is_a_caster = || !world.component::<Caster>(who).training.spells.is_empty();
    let earned = || world.maybe::<History>(who).into_iter().flat_map(|own| &own.0);
    // A bond counts for the second part only if it is with the first.
    let is_shared = |own: &Earned| own.with.as_ref().zip(beside).is_none_or(|((with, _), hero)| *with == hero);
    match fit {
        HeroFit::Calling(ids) => matches!(world.component(who), Template::Hero(id) if ids.contains(id)),
        HeroFit::Best(attribute) => field().all(|other| score(other, attribute) <= score(who, attribute)),
        HeroFit::Worst(attribute) => field().all(|other| score(other, attribute) >= score(who, attribute)),
        HeroFit::Wounded => world.component::<Wounds>(who).count() > 0,
        HeroFit::Caster => is_a_caster(),
        HeroFit::Untrained => !is_a_caster(),
        HeroFit::Has(id) => earned().any(|own| own.id == *id && is_shared(own)),
        HeroFit::Lacks(id) => earned().all(|own| own.id != *id),
        HeroFit::Tagged(tag) => world
            .own::<StoryLog>()
            .tags
            .get(tag)
            .is_some_and(|own| if beside.is_some() { own.other == Some(who) } else { own.hero == who }),
    }
}

fn native_at_hand(world: &World, wanted: &[GroupId]) -> Option<(GroupId, CreatureId)> {
    let suits =
        |group: &GroupId| wanted.contains(group) || (wanted.is_empty() && !world.content().groups[*group].traveller);
    groups_at_hand(world).into_iter().filter(suits).find_map(|group| {
        let members = members_at_hand(world, group);
        Some((group, *members.get(usize::from(today(world).0) % members.len().max(1))?))
    })
}

fn rival_nearby(world: &World) -> Option<(PartyId, Uid)> {
    playing(world).map(|(party, _)| AsParty::of(world, party)).filter(is_a_rival).find_map(|them| {
        let is_near = them.own::<Position>().hex.distance_to(here(world)) <= world.num(Num::StoryReach);
        Some((them.acting(), *them.members().heroes.first().filter(|_| is_near)?))
    })
}
