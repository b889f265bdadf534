//! The tale of a game that has ended: how it began, its turning points, and what became of each hero.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::history::{full_name, history_words};
use crate::{
    content::{Epilogues, HeroId, HistoryKind, Measure, StoryText, capitalised, counted, listed, the},
    rules::{
        campaign::progress,
        engine::{AsParty, Lookup, Parties, is_a_rival, party_name},
        figure::heroes,
        model::{
            campaign::{Ending, Mode, Quest},
            common::{PartyId, Uid},
            figure::{Earned, History, Template},
            party::{Fallen, Graves, Repose},
            realm::Day,
            story::{TurningPoint, TurningPoints},
        },
        realm::{date_of, here, region_name, today},
    },
};

/// So many turning points make a page.
const MOST_TOLD: usize = 6;

pub struct Retelling {
    pub title: String,
    pub opening: String,
    /// Each with its date.
    pub points: Vec<(String, TurningPoint)>,
    pub closing: String,
    pub epilogues: Vec<Epilogue>,
}

pub struct Epilogue {
    pub hero: HeroId,
    /// With any byname.
    pub name: String,
    pub text: String,
}

/// `founders` are the callings and names of those who set out.
pub fn retell(world: &World, founders: &[(HeroId, &str)], seed: u64) -> Retelling {
    let mut points = world.own::<TurningPoints>().0.iter().enumerate().collect::<Vec<_>>();
    points.sort_by_key(|(_, point)| Reverse(point.weight));
    points.truncate(MOST_TOLD);
    points.sort_by_key(|(nth, _)| *nth);
    let living = heroes(world).iter().filter_map(|who| of_the_living(world, *who, seed));
    Retelling {
        title: format!("The Tale of {}", listed(founders.iter().map(|(_, name)| name))),
        opening: opening(world, founders),
        points: points.into_iter().map(|(_, point)| (capitalised(&date_of(world, point.day)), point.clone())).collect(),
        closing: closing(world),
        epilogues: living.chain(world.own::<Graves>().0.iter().map(|dead| of_the_dead(world, dead, seed))).collect(),
    }
}

fn amount(goal: Measure, count: i32) -> String {
    match goal {
        Measure::GreatTreasures => counted(count, "great treasure"),
        Measure::Spells => counted(count, "new spell"),
        Measure::Sites => format!("the pickings of {}", counted(count, "site")),
        _ => format!("{count} {}", goal.to_string().to_lowercase()),
    }
}

fn opening(world: &World, founders: &[(HeroId, &str)]) -> String {
    let (content, quest) = (world.content(), world.own::<Quest>());
    let who = listed(founders.iter().map(|(id, name)| format!("{name} {}", the(&content.heroes[*id].title))));
    let wanted = quest.goals.iter().filter(|goal| goal.needed > 0 && Measure::CHOSEN.contains(&goal.measure));
    let why = match quest.mode {
        Mode::Quest => {
            let has_a_terror = quest.goals.iter().any(|goal| goal.measure == Measure::Climax);
            let terror = if has_a_terror { ", and to put down the terror of the season" } else { "" };
            format!(
                "with one moon in which to find {}{terror}",
                listed(wanted.map(|goal| amount(goal.measure, goal.needed)))
            )
        }
        Mode::Saga => "with a year in which to learn what is wrong at Thore, and to end it".to_owned(),
        Mode::Wander => "to see what there is".to_owned(),
    };
    let parties = (1..world.resource::<Parties>().0.len() as u8).map(PartyId);
    let rivals = listed(parties.filter(|id| is_a_rival(&AsParty::of(world, *id))).map(|id| party_name(world, id)));
    let race = if rivals.is_empty() { rivals } else { format!(" {} are on the road too.", capitalised(&rivals)) };
    let sets = if founders.len() == 1 { "sets" } else { "set" };
    format!("On {}, {who} {sets} out, {why}.{race}", date_of(world, Day::FIRST))
}

fn closing(world: &World) -> String {
    let (quest, goals) = (world.own::<Quest>(), progress(world));
    let chosen = || goals.iter().filter(|goal| Measure::CHOSEN.contains(&goal.measure));
    let won = listed(chosen().filter(|goal| goal.gained > 0).map(|goal| amount(goal.measure, goal.gained)));
    let won = if won.is_empty() { "nothing".to_owned() } else { won };
    let short = listed(
        chosen().filter(|goal| goal.gained < goal.needed).map(|goal| amount(goal.measure, goal.needed - goal.gained)),
    );
    let date = date_of(world, today(world));
    match (quest.ending, quest.mode) {
        (Some(Ending::Died), _) => format!("On {date} the last of them falls, in {}.", region_name(world, here(world))),
        (Some(Ending::Won), Mode::Saga) => {
            format!("On {date} Thore is sealed, and the realm goes back to its other troubles.")
        }
        (Some(Ending::Won), _) => format!("On {date} it is done. The party has {won} to show for it."),
        (Some(Ending::Lost), Mode::Saga) => format!("On {date} there is no more time, and Thore stands open."),
        (Some(Ending::Lost), _) if !short.is_empty() => {
            format!("On {date} the moon runs out. The party has won {won}, and is short by {short}.")
        }
        (Some(Ending::Lost), _) => {
            format!("On {date} the moon runs out. The party has won {won}, and it is not enough.")
        }
        _ => format!("On {date} the party hangs up its boots, with {won} to show for the walk."),
    }
}

/// Heroes of one calling get different lines, where there are enough.
fn calling_line(
    world: &World,
    hero: HeroId,
    name: &str,
    nth: u64,
    list: fn(&Epilogues) -> &Vec<StoryText>,
) -> Option<String> {
    let lines = list(world.content().epilogues.get(hero)?);
    Some(lines.get((nth % lines.len().max(1) as u64) as usize)?.filled(|_| name.to_owned()))
}

fn of_the_living(world: &World, who: Uid, seed: u64) -> Option<Epilogue> {
    let (content, name, Template::Hero(hero)) = (world.content(), world.name(who), *world.component(who)) else {
        return None;
    };
    let lost = world.own::<Quest>().ending == Some(Ending::Lost);
    let line = calling_line(
        world,
        hero,
        name,
        seed.wrapping_add(who.0.into()),
        if lost { |own| &own.lost } else { |own| &own.won },
    );
    let history = world.maybe::<History>(who).cloned().unwrap_or_default();
    let later = |earned: &Earned| match (&earned.with, &content.histories[earned.id]) {
        (Some((other, dead)), entry) if !heroes(world).contains(other) => Some(match entry.kind {
            HistoryKind::Grudge => format!("A grudge against {dead} was of no further use, and {name} kept it anyway."),
            _ => format!("{name} went on laying a place for {dead}."),
        }),
        // A bond is told of once, for the first of the two.
        (Some((other, _)), _) if *other < who => None,
        (_, entry) => (!entry.epilogue.is_empty()).then(|| history_words(&entry.epilogue, name, earned)),
    };
    let first = line.unwrap_or_else(|| format!("{name} went home."));
    let text = Vec::from_iter([first].into_iter().chain(history.0.iter().rev().filter_map(later).take(2))).join(" ");
    Some(Epilogue { hero, name: full_name(content, name, history.byname(content)), text })
}

fn of_the_dead(world: &World, dead: &Fallen, seed: u64) -> Epilogue {
    let (name, region) = (&dead.name, region_name(world, dead.hex));
    let grave = match dead.repose {
        Repose::AtRest => format!("{name} lies in {region}, since {}.", date_of(world, dead.day)),
        Repose::Unburied => format!("{name} fell in {region} on {}, and was never buried.", date_of(world, dead.day)),
        Repose::Risen => format!("{name} was never buried, and still walks in {region}."),
    };
    let line = calling_line(world, dead.hero, name, seed.wrapping_add(dead.day.0.into()), |own| &own.dead);
    let text = Vec::from_iter([grave].into_iter().chain(line)).join(" ");
    Epilogue { hero: dead.hero, name: full_name(world.content(), name, dead.byname), text }
}
