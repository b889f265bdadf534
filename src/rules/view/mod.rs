//! The view: what a party knows, as plain owned data. Nothing hidden may reach it.

mod battlefield;
mod delve;
mod figures;
mod land;
mod living;
mod society;

pub use self::{
    battlefield::{BattleView, BlowView, Prospect, SpellView, prospects},
    delve::{ChamberView, DelveView},
    figures::FigureView,
    land::{PartyView, PlaceView, RegionView},
    living::{BandView, ContractView, LeadView, RivalView},
    society::{GroupView, StandingView},
};
use std::sync::Arc;

use bevy::prelude::World;
use hexx::Hex;

use self::{
    land::charted_regions,
    living::{band_views, contract_views, lead_views, rival_views},
};
use crate::{
    content::{Content, Days, Leagues, Load, Moon, SeasonId, SpellId},
    rules::{
        campaign::{chaos_plan, next_lead, next_stop, progress},
        engine::Lookup,
        figure::{TraitCache, heroes, hirelings, maybe_battle},
        model::{
            battle::BattleFact,
            campaign::{Chaos, ChaosPlan, Ending, Missions, Mode, Progress, Quest, Stop},
            common::{Event, Modifiers},
            encounter::Band,
            fact::Fact,
            news::{Movements, Spoor},
            realm::{Calendar, Chart, Day, DayWeather, Knowledge, Map, RealmFact},
            roaming::TroubleSpot,
            social::{Rumour, Rumours, SocialFact, Talk},
            step::Prompt,
            story::StoryFact,
            travel::TravelFact,
        },
        party::{capacity, load, most_hirelings},
        realm::{is_night, known_weather, last_day},
        social::passing,
        travel::TravelPace,
    },
};

/// What the player knows.
#[derive(Debug, Clone)]
pub struct View {
    pub(crate) situation: Situation,
    pub(crate) day: Day,
    pub(crate) season: SeasonId,
    first_season: SeasonId,
    pub(crate) night: bool,
    /// From the first day to the last that has been rolled.
    pub(crate) weather: Vec<DayWeather>,
    pub(crate) chart: Arc<Map>,
    pub(crate) regions: Vec<RegionView>,
    pub(crate) places: Vec<PlaceView>,
    pub(crate) party: PartyView,
    /// `None` on a severe day above ground.
    pub(crate) leagues: Option<Leagues>,
    pub(crate) heroes: Vec<FigureView>,
    pub(crate) hirelings: Vec<FigureView>,
    pub(crate) most_hirelings: usize,
    pub(crate) load: Load,
    pub(crate) capacity: Modifiers,
    pub(crate) mode: Mode,
    pub(crate) moon: Moon,
    pub(crate) last_day: Option<Day>,
    pub(crate) mastered: Vec<SpellId>,
    /// Where a saga's trail leads next; what lies beyond is secret.
    pub(crate) stop: Option<Stop>,
    /// When the trail's next lead will come, if it is awaited.
    pub(crate) next_lead: Option<Day>,
    pub(crate) missions: Missions,
    pub(crate) chaos: Chaos,
    pub(crate) chaos_plan: Option<ChaosPlan>,
    pub(crate) goals: Vec<Progress>,
    pub(crate) passing: Option<Band>,
    pub(crate) groups: Vec<GroupView>,
    pub(crate) rumours: Vec<Rumour>,
    pub(crate) leads: Vec<LeadView>,
    pub(crate) rivals: Vec<RivalView>,
    pub(crate) bands: Vec<BandView>,
    pub(crate) spoor: Vec<Spoor>,
    pub(crate) troubles: Vec<TroubleSpot>,
    pub(crate) contracts: Vec<ContractView>,
    pub(crate) delve: Option<DelveView>,
    /// The parley whose events are being shown.
    pub(crate) talk: Option<Talk>,
    pub(crate) battle: Option<BattleView>,
}

impl View {
    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        matches!(self.situation, Situation::Ended(_))
    }

    /// `None` until the game has ended.
    pub fn ending(&self) -> Option<Ending> {
        if let Situation::Ended(ending) = self.situation { Some(ending) } else { None }
    }

    /// The day of play, from 1.
    pub fn day(&self) -> Day {
        self.day
    }

    /// Any day of play in words, with its season.
    pub fn date(&self, day: Day, content: &Content) -> String {
        Calendar { first_season: self.first_season, today: self.day }.date(day, content)
    }

    pub fn party(&self) -> &PartyView {
        &self.party
    }

    pub fn heroes(&self) -> &[FigureView] {
        &self.heroes
    }

    pub fn hirelings(&self) -> &[FigureView] {
        &self.hirelings
    }

    /// Only the land that the party has seen.
    pub fn chart(&self) -> &Map {
        &self.chart
    }

    /// Only those that the party knows of.
    pub fn places(&self) -> &[PlaceView] {
        &self.places
    }

    /// The natives and travellers who are at hand.
    pub fn groups(&self) -> &[GroupView] {
        &self.groups
    }

    /// Those that the party holds, and those on offer here.
    pub fn contracts(&self) -> &[ContractView] {
        &self.contracts
    }

    pub fn goals(&self) -> &[Progress] {
        &self.goals
    }

    pub fn battle(&self) -> Option<&BattleView> {
        self.battle.as_ref()
    }

    pub(crate) fn of(world: &World) -> Self {
        let (content, calendar) = (world.content(), world.resource::<Calendar>());
        let still = &TraitCache::of(world);
        let asked = world.prompt().map(|prompt| Situation::Asked(Box::new(prompt.clone())));
        Self {
            situation: world.own::<Quest>().ending.map(Situation::Ended).or(asked).unwrap_or(Situation::Travel),
            day: calendar.today,
            season: calendar.season_on(calendar.today, content),
            first_season: calendar.first_season,
            night: is_night(world),
            weather: known_weather(world).collect(),
            chart: world.own::<Chart>().0.clone(),
            regions: charted_regions(world),
            places: world.own::<Knowledge>().places.iter().map(|uid| PlaceView::of(still, *uid)).collect(),
            party: PartyView::of(world),
            leagues: TravelPace::cached(still).whole_day(world),
            heroes: heroes(world).iter().map(|hero| FigureView::of(still, *hero)).collect(),
            hirelings: hirelings(world).iter().map(|who| FigureView::of(still, *who)).collect(),
            most_hirelings: most_hirelings(still),
            load: load(still),
            capacity: capacity(still),
            mode: world.own::<Quest>().mode,
            moon: world.own::<Quest>().moon,
            last_day: last_day(world),
            mastered: world.own::<Quest>().mastered.iter().copied().collect(),
            stop: next_stop(world).cloned(),
            next_lead: next_lead(world),
            missions: world.own::<Missions>().clone(),
            chaos_plan: chaos_plan(world),
            chaos: world.resource::<Chaos>().clone(),
            goals: progress(world),
            passing: passing(world).cloned(),
            groups: GroupView::all_at_hand(world),
            rumours: world.own::<Rumours>().0.clone(),
            leads: lead_views(world),
            rivals: rival_views(world),
            bands: band_views(world),
            spoor: world.own::<Movements>().spoor.clone(),
            troubles: world.own::<Movements>().troubles.clone(),
            contracts: contract_views(world),
            delve: DelveView::of(world),
            talk: None,
            battle: maybe_battle(world).map(|battle| BattleView::of(still, battle)),
        }
    }

    /// The choice that the game waits on. With none, the party is free to travel.
    pub fn prompt(&self) -> Option<&Prompt> {
        if let Situation::Asked(prompt) = &self.situation { Some(prompt) } else { None }
    }

    pub fn weather_on(&self, day: Day) -> Option<DayWeather> {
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

    pub(crate) fn is_overloaded(&self) -> bool {
        self.load.0 > self.capacity.total()
    }

    pub fn leagues_left(&self) -> Leagues {
        (self.leagues.unwrap_or_default() - self.party.day.spent).max(Leagues(0))
    }

    /// Today among them.
    pub(crate) fn days_left(&self) -> Option<Days> {
        self.last_day.map(|last| Days(i32::from(last.0) + 1 - i32::from(self.day.0)))
    }

    pub fn score(&self) -> i32 {
        self.goals.iter().map(|goal| goal.score).sum()
    }

    /// Brings an older view up to date with one event, so that events can be shown one at a time.
    pub(crate) fn absorb(&mut self, event: &Event) {
        self.day = event.day;
        match event.fact {
            Some(Fact::Realm(RealmFact::DayBegan { .. })) => {
                self.night = false;
                self.party.day.spent = Leagues(0);
            }
            Some(Fact::Social(
                SocialFact::ParleyOpened { talk }
                | SocialFact::MoodShifted { talk, .. }
                | SocialFact::TableRolled { talk, .. },
            )) => self.talk = Some(talk),
            Some(Fact::Battle(BattleFact::BattleBegan { .. })) => self.talk = None,
            Some(Fact::Story(StoryFact::ChamberEntered { at, .. })) => {
                if let Some(delve) = &mut self.delve {
                    delve.at = at;
                }
            }
            Some(Fact::Travel(TravelFact::NightFell)) => {
                self.night = true;
                self.passing = None;
            }
            Some(Fact::Travel(TravelFact::Walked { to, cost })) => {
                self.party.hex = to;
                self.party.day.spent += cost;
            }
            Some(ref fact) => {
                let on_field = self.battle.iter_mut().flat_map(|battle| &mut battle.figures);
                self.heroes
                    .iter_mut()
                    .chain(&mut self.hirelings)
                    .chain(on_field)
                    .for_each(|figure| figure.absorb(fact));
                if let Some(battle) = &mut self.battle {
                    battle.absorb(fact);
                }
            }
            None => {}
        }
    }
}

#[derive(Debug, Clone)]
pub enum Situation {
    Travel,
    Asked(Box<Prompt>),
    Ended(Ending),
}
