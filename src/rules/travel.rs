//! Travel: what a hex costs, how far a day goes, and the encounter rolls that leagues bring.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(stride);
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Stride(pub Hex);

/// One step between adjacent hexes, as far as the chart knows it.
#[derive(Debug, Clone, Copy)]
pub struct Leg {
    pub from: Terrain,
    pub to: Terrain,
    pub road: bool,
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
        Ok(Self { from: ground(from)?, to: ground(to)?, road: border.is_road() })
    }

    pub fn is_underground(self) -> bool {
        self.from == Terrain::Cavern && self.to == Terrain::Cavern
    }
}

/// Everything about the party that decides its pace.
#[derive(Debug, Clone)]
pub struct Gait {
    open_hex: Leagues,
    woods_hex: Leagues,
    mountain_hex: Leagues,
    burden: Leagues,
    cavern_day: Leagues,
    riding: Leagues,
    bonus: Leagues,
    pub fords: bool,
    unhindered: bool,
}

impl Gait {
    pub fn of(world: &World) -> Self {
        let content = world.content();
        let traits = Vec::from_iter(heroes(world).iter().flat_map(|hero| traits_of(world, *hero)));
        let leagues = |applies: bool, number| Leagues(if applies { content.num(number) } else { 0 });
        let season = world.resource::<Calendar>().season_on(today(world), content);
        Self {
            open_hex: leagues(true, Num::OpenHexLeagues),
            woods_hex: leagues(true, Num::WoodsHexLeagues),
            mountain_hex: content.seasons[season].mountain_hex,
            burden: leagues(load(world) > capacity(world).into(), Num::OverloadLeagues),
            cavern_day: leagues(true, Num::CavernDayLeagues),
            riding: leagues(is_mounted(world), Num::MountedLeagues),
            bonus: Leagues(party_bonuses(world, Stat::Leagues).total()) + world.resource::<Party>().day.granted,
            fords: traits.contains(&Trait::Fords),
            unhindered: traits.contains(&Trait::Unhindered),
        }
    }

    pub fn cost(&self, leg: Leg) -> Leagues {
        let hex = match leg.to {
            _ if self.unhindered => self.open_hex,
            Terrain::Mountain => self.mountain_hex,
            Terrain::Woods if !leg.road => self.woods_hex,
            Terrain::Valley | Terrain::Woods | Terrain::Cavern => self.open_hex,
        };
        hex + self.burden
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

    /// Whether `leg` can be walked with `spent` leagues already gone. A fresh party can always manage one hex.
    pub fn allows(&self, leg: Leg, weather: DayWeather, spent: Leagues) -> Result<(), Refusal> {
        let left = (self.day(leg, weather).ok_or(Refusal::SevereWeather)? - spent).max(Leagues(0));
        let needed = self.cost(leg);
        if needed <= left || spent == Leagues(0) { Ok(()) } else { Err(Refusal::TooLate { needed, left }) }
    }
}

pub fn is_underground(world: &World) -> bool {
    terrain_here(world) == Terrain::Cavern
}

/// The whole day's leagues where the party stands; `None` on a severe day above ground.
pub fn leagues_today(world: &World) -> Option<Leagues> {
    let terrain = terrain_here(world);
    Gait::of(world).day(Leg { from: terrain, to: terrain, road: false }, weather_on(world, today(world))?)
}

pub fn check_leagues(world: &World, needed: Leagues) -> Result<(), Refusal> {
    let left =
        (leagues_today(world).ok_or(Refusal::SevereWeather)? - world.resource::<Party>().day.spent).max(Leagues(0));
    if needed <= left { Ok(()) } else { Err(Refusal::TooLate { needed, left }) }
}

pub fn check_stride(world: &World, to: Hex) -> Result<(), Refusal> {
    if !chart(world).contains(to) {
        return Err(Refusal::Impassable);
    }
    let leg = Leg::between(world, here(world), to)?;
    let weather = weather_on(world, today(world)).ok_or(Refusal::SevereWeather)?;
    Gait::of(world).allows(leg, weather, world.resource::<Party>().day.spent)
}

fn stride(In(Stride(to)): In<Stride>, world: &mut World) {
    let Ok(leg) = Leg::between(world, here(world), to) else { return };
    let gait = Gait::of(world);
    let cost = gait.cost(leg);
    world.resource_mut::<Party>().forded |= gait.fords;
    move_party(world, to, cost);
    world.then(Haunt);
    spend_leagues(world, cost, Effort::Walking);
}

pub fn move_party(world: &mut World, to: Hex, cost: Leagues) {
    let mut party = world.resource_mut::<Party>();
    party.came_from = Some(std::mem::replace(&mut party.hex, to));
    world.tell(Fact::Walked(to, cost));
    world.then(Survey);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Walking,
    Still,
}

/// Uses up some of the day, and rolls for whoever it brings.
pub fn spend_leagues(world: &mut World, leagues: Leagues, effort: Effort) {
    world.resource_mut::<Party>().day.spent += leagues;
    let watch = day_watch(world, here(world), terrain_here(world));
    if effort == Effort::Walking || !matches!(watch, Watch::Traveling(_)) {
        (0..leagues.0).for_each(|_| world.then(RollEncounter(watch)));
    }
}

/// Several things can share a day that is given up, but none can share one with travel.
pub fn check_whole_day(world: &World) -> Result<(), Refusal> {
    let day = &world.resource::<Party>().day;
    if day.spent > Leagues(0) && !day.given_up { Err(Refusal::NeedsWholeDay) } else { Ok(()) }
}

pub fn give_up_the_day(world: &mut World) {
    let whole_day = leagues_today(world).unwrap_or_default().max(Leagues(1));
    let day = &mut world.resource_mut::<Party>().into_inner().day;
    (day.spent, day.given_up) = (whole_day.max(day.spent), true);
}
