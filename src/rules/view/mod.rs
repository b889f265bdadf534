//! The view: what the player knows, as plain owned data. Nothing hidden may reach it.

mod battlefield;
mod figures;
mod preview;
mod society;

use std::sync::Arc;

pub use battlefield::*;
pub use figures::*;
pub use society::*;

use super::prelude::*;

/// What the player knows.
#[derive(Debug, Clone)]
pub struct View {
    pub(crate) situation: Situation,
    pub(crate) day: Day,
    pub(crate) season: SeasonId,
    pub(crate) night: bool,
    /// From the first day to the last that has been rolled.
    pub(crate) weather: Vec<DayWeather>,
    pub(crate) chart: Arc<Map>,
    pub(crate) regions: Vec<RegionView>,
    pub(crate) places: Vec<PlaceView>,
    pub(crate) party: Party,
    /// `None` on a severe day above ground.
    pub(crate) leagues: Option<Leagues>,
    pub(crate) heroes: Vec<FigureView>,
    pub(crate) hirelings: Vec<FigureView>,
    pub(crate) most_hirelings: usize,
    pub(crate) load: Load,
    pub(crate) capacity: Modifiers,
    pub(crate) mode: Mode,
    pub(crate) last_day: Option<Day>,
    pub(crate) mastered: Vec<SpellId>,
    /// Where a saga's trail leads next; what lies beyond is secret.
    pub(crate) stop: Option<Stop>,
    pub(crate) chaos: Chaos,
    pub(crate) goals: Vec<Progress>,
    pub(crate) passing: Option<Band>,
    pub(crate) groups: Vec<GroupView>,
    pub(crate) rumours: Vec<Rumour>,
    /// The parley whose events are being shown.
    pub(crate) talk: Option<Talk>,
    pub(crate) battle: Option<BattleView>,
}

#[derive(Debug, Clone)]
pub enum Situation {
    Travel,
    Asked(Box<Prompt>),
    Ended(Ending),
}

#[derive(Debug, Clone)]
pub struct RegionView {
    pub id: RegionId,
    pub name: String,
    pub terrain: Terrain,
    pub signs: Option<Signs>,
    pub combed: bool,
}

#[derive(Debug, Clone)]
pub struct PlaceView {
    pub id: PlaceId,
    pub hex: Hex,
    pub site: Option<SiteView>,
}

#[derive(Debug, Clone, Copy)]
pub struct SiteView {
    pub guardian: Option<CreatureId>,
    pub emptied: bool,
}

impl View {
    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        matches!(self.situation, Situation::Ended(_))
    }

    pub(super) fn of(world: &World) -> Self {
        let (content, calendar) = (world.content(), world.resource::<Calendar>());
        let still = &Tableau::of(world);
        let asked = world.prompt().map(|prompt| Situation::Asked(Box::new(prompt.clone())));
        Self {
            situation: world.resource::<Quest>().ending.map(Situation::Ended).or(asked).unwrap_or(Situation::Travel),
            day: calendar.today,
            season: calendar.season_on(calendar.today, content),
            night: calendar.night,
            weather: (1..=u16::MAX).map_while(|day| weather_on(world, Day(day))).collect(),
            chart: world.resource::<Chart>().0.clone(),
            regions: regions(world),
            places: places(world)
                .filter(|(_, spot, _)| spot.known)
                .map(|(uid, spot, _)| place(world, uid, spot))
                .collect(),
            party: world.resource::<Party>().clone(),
            leagues: leagues_today(world),
            heroes: heroes(world).iter().map(|hero| FigureView::of(still, *hero)).collect(),
            hirelings: hirelings(world).iter().map(|who| FigureView::of(still, *who)).collect(),
            most_hirelings: most_hirelings(world),
            load: load(world),
            capacity: capacity(world),
            mode: world.resource::<Quest>().mode,
            last_day: last_day(world),
            mastered: world.resource::<Quest>().mastered.iter().copied().collect(),
            stop: next_stop(world).cloned(),
            chaos: world.resource::<Chaos>().clone(),
            goals: progress(world),
            passing: passing(world).cloned(),
            groups: groups_at_hand(world).into_iter().map(|id| GroupView::of(world, id)).collect(),
            rumours: world.resource::<Rumours>().0.clone(),
            talk: None,
            battle: maybe_battle(world).map(|battle| BattleView::of(still, battle)),
        }
    }

    pub(crate) fn prompt(&self) -> Option<&Prompt> {
        if let Situation::Asked(prompt) = &self.situation { Some(prompt) } else { None }
    }

    pub(crate) fn weather_on(&self, day: Day) -> Option<DayWeather> {
        self.weather.get(usize::from(day.0).checked_sub(1)?).copied()
    }

    pub(crate) fn region_at(&self, hex: Hex) -> Option<&RegionView> {
        let id = self.chart.tile(hex)?.region?;
        self.regions.binary_search_by_key(&id, |region| region.id).ok().map(|at| &self.regions[at])
    }

    pub(crate) fn place_at(&self, hex: Hex) -> Option<&PlaceView> {
        self.places.iter().find(|place| place.hex == hex)
    }

    pub(crate) fn members(&self) -> impl Iterator<Item = &FigureView> + Clone {
        self.heroes.iter().chain(&self.hirelings)
    }

    pub(crate) fn days_of_food(&self) -> Days {
        Days(self.party.rations.0 / self.members().count().max(1) as i32)
    }

    pub(crate) fn leagues_left(&self) -> Leagues {
        (self.leagues.unwrap_or_default() - self.party.day.spent).max(Leagues(0))
    }

    /// Today among them.
    pub(crate) fn days_left(&self) -> Option<Days> {
        self.last_day.map(|last| Days(i32::from(last.0) + 1 - i32::from(self.day.0)))
    }

    pub(crate) fn score(&self) -> i32 {
        self.goals.iter().map(|goal| goal.score).sum()
    }

    /// Brings an older view up to date with one event, so that events can be shown one at a time.
    pub(crate) fn absorb(&mut self, event: &Event) {
        self.day = event.day;
        match event.fact {
            Some(Fact::Dawn(_)) => (self.night, self.party.day.spent) = (false, Leagues(0)),
            Some(Fact::Parleyed(talk)) => self.talk = Some(talk),
            Some(Fact::BattleBegan(_)) => self.talk = None,
            Some(Fact::Dusk) => (self.night, self.passing) = (true, None),
            Some(Fact::Walked(hex, cost)) => {
                (self.party.hex, self.party.day.spent) = (hex, self.party.day.spent + cost)
            }
            Some(ref fact) => {
                let on_field = self.battle.iter_mut().flat_map(|battle| &mut battle.figures);
                self.heroes
                    .iter_mut()
                    .chain(&mut self.hirelings)
                    .chain(on_field)
                    .for_each(|figure| figure.absorb(fact));
                self.battle.iter_mut().for_each(|battle| battle.absorb(fact));
            }
            None => {}
        }
    }
}

fn regions(world: &World) -> Vec<RegionView> {
    let uids = &world.resource::<Realm>().regions;
    let mut charted = vec![false; uids.len()];
    for id in chart(world).tiles().filter_map(|(_, tile)| tile.region) {
        charted.get_mut(usize::from(id.0)).into_iter().for_each(|charted| *charted = true);
    }
    let view = |(id, &uid): (usize, &Uid)| {
        let Region { terrain, ref signs, known, combed, .. } = *world.part(uid);
        RegionView {
            id: RegionId(id as u16),
            name: world.name(uid).to_owned(),
            terrain,
            signs: known.then(|| signs.clone()),
            combed,
        }
    };
    uids.iter().enumerate().filter(|(id, _)| charted[*id]).map(view).collect()
}

fn place(world: &World, uid: Uid, spot: &Spot) -> PlaceView {
    let site =
        world.maybe::<Hoard>(uid).map(|hoard| SiteView { guardian: hoard.guardian, emptied: hoard.pile.is_empty() });
    PlaceView { id: spot.place, hex: spot.hex, site }
}
