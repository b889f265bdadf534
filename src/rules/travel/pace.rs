//! What a hex costs, and how far a day goes.

use bevy::prelude::World;
use hexx::Hex;

use crate::{
    content::{Leagues, Num, Stat, Terrain, Trait},
    rules::{
        engine::Lookup,
        figure::{TraitCache, bonus_of, heroes, party_has},
        model::{
            common::Refusal,
            news::Movements,
            party::PartyDay,
            realm::{Border, Calendar, DayWeather},
        },
        party::{capacity, is_mounted, load},
        realm::{chart, here, terrain_here, today, weather_on},
    },
};

/// One step between adjacent hexes, as far as the chart knows it.
#[derive(Debug, Clone, Copy)]
pub struct Leg {
    pub from: Terrain,
    pub to: Terrain,
    pub road: bool,
    pub barricaded: bool,
}

impl Leg {
    pub fn between(world: &World, from: Hex, to: Hex) -> Result<Self, Refusal> {
        let chart = chart(world);
        let direction = from.neighbor_direction(to).ok_or(Refusal::NotAdjacent)?;
        let border = chart.tile(from).map(|tile| tile.border(direction)).unwrap_or_default();
        match border {
            Border::River if !party_has(world, Trait::Fords) => return Err(Refusal::River),
            Border::Rock | Border::Hidden => return Err(Refusal::Rock),
            _ => {}
        }
        let ground = |hex| chart.terrain(hex).ok_or(Refusal::Impassable);
        Ok(Self {
            from: ground(from)?,
            to: ground(to)?,
            road: border.is_road(),
            barricaded: world.own::<Movements>().barricades().any(|hex| hex == to),
        })
    }

    pub fn is_underground(self) -> bool {
        self.from == Terrain::Cavern && self.to == Terrain::Cavern
    }
}

/// Everything about the party that decides its pace.
#[derive(Debug, Clone)]
pub struct TravelPace {
    open_hex: Leagues,
    woods_hex: Leagues,
    mountain_hex: Leagues,
    burden: Leagues,
    barricade: Leagues,
    cavern_day: Leagues,
    riding: Leagues,
    bonus: Leagues,
    pub fords: bool,
    unhindered: bool,
}

impl TravelPace {
    pub fn of(world: &World) -> Self {
        Self::cached(&TraitCache::of(world))
    }

    pub fn cached(world: &TraitCache) -> Self {
        let content = world.content();
        let leagues = |applies: bool, number| Leagues(if applies { content.num(number) } else { 0 });
        let season = world.world().resource::<Calendar>().season_on(today(world.world()), content);
        Self {
            open_hex: leagues(true, Num::OpenHexLeagues),
            woods_hex: leagues(true, Num::WoodsHexLeagues),
            mountain_hex: content.seasons[season].mountain_hex,
            burden: leagues(load(world) > capacity(world).into(), Num::OverloadLeagues),
            barricade: leagues(true, Num::BarricadeLeagues),
            cavern_day: leagues(true, Num::CavernDayLeagues),
            riding: leagues(is_mounted(world), Num::MountedLeagues),
            bonus: Leagues(
                heroes(world).iter().map(|hero| bonus_of(world, *hero, Stat::Leagues)).max().unwrap_or_default(),
            ) + world.own::<PartyDay>().granted,
            fords: party_has(world, Trait::Fords),
            unhindered: party_has(world, Trait::Unhindered),
        }
    }

    pub fn cost(&self, leg: Leg) -> Leagues {
        let hex = match leg.to {
            _ if self.unhindered => self.open_hex,
            Terrain::Mountain => self.mountain_hex,
            Terrain::Woods if !leg.road => self.woods_hex,
            Terrain::Valley | Terrain::Woods | Terrain::Cavern => self.open_hex,
        };
        hex + self.burden + if leg.barricaded { self.barricade } else { Leagues(0) }
    }

    /// The leagues in a day for one who is about to walk `leg`; `None` if the weather forbids it.
    pub fn day(&self, leg: Leg, weather: DayWeather) -> Option<Leagues> {
        let rides = leg.to == Terrain::Valley || leg.road;
        match (leg.is_underground(), weather.severe) {
            (true, _) => Some(self.cavern_day + self.bonus),
            (false, true) => None,
            (false, false) => Some(weather.leagues + self.bonus + if rides { self.riding } else { Leagues(0) }),
        }
    }

    /// The whole day's leagues where the party stands; `None` on a severe day above ground.
    pub fn whole_day(&self, world: &World) -> Option<Leagues> {
        let terrain = terrain_here(world);
        self.day(Leg { from: terrain, to: terrain, road: false, barricaded: false }, weather_on(world, today(world))?)
    }

    /// Whether `leg` can be walked with `spent` leagues already gone. A fresh party can always manage one hex.
    pub fn allows(&self, leg: Leg, weather: DayWeather, spent: Leagues) -> Result<(), Refusal> {
        let left = (self.day(leg, weather).ok_or(Refusal::SevereWeather)? - spent).max(Leagues(0));
        let needed = self.cost(leg);
        if needed <= left || spent == Leagues(0) { Ok(()) } else { Err(Refusal::TooLate { needed, left }) }
    }
}

pub fn leagues_today(world: &World) -> Option<Leagues> {
    TravelPace::of(world).whole_day(world)
}

pub fn check_leagues(world: &World, needed: Leagues) -> Result<(), Refusal> {
    let left = (leagues_today(world).ok_or(Refusal::SevereWeather)? - world.own::<PartyDay>().spent).max(Leagues(0));
    if needed <= left { Ok(()) } else { Err(Refusal::TooLate { needed, left }) }
}

pub fn check_walk(world: &World, to: Hex) -> Result<(), Refusal> {
    if !chart(world).contains(to) {
        return Err(Refusal::Impassable);
    }
    let leg = Leg::between(world, here(world), to)?;
    let weather = weather_on(world, today(world)).ok_or(Refusal::SevereWeather)?;
    TravelPace::of(world).allows(leg, weather, world.own::<PartyDay>().spent)
}
