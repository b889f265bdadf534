//! A realm with no secrets, for the Atlas. Its figures come from the functions that a game is played with.

use std::sync::Arc;

use hexx::Hex;
use pathfinding::prelude::dijkstra_all;

use super::lab::year_ahead;
use crate::{
    content::{
        BandId, Chance, Content, CreatureId, Days, DrawnLair, Gold, GroupId, Leagues, MeetingId, Outlook, Season,
        SeasonId, Watch, WeatherId, Who,
    },
    rules::{
        encounter::{danger_of, meetings_on},
        engine::{Alter, Lookup},
        game::{Game, Setup},
        model::{
            campaign::{Hoard, Prize},
            common::Refusal,
            encounter::Hour,
            realm::{Calendar, Chart, Day, DayWeather, Knowledge, PERIOD_DAYS, Realm, RealmSize, WeatherRecord},
            roaming::{Roamer, Roamers},
        },
        realm::{chart, day_watch, lair_at, locals, night_watch, site_at},
        roaming::{dwellings_around, members_of_band, overland},
        travel::{Leg, TravelPace},
        view::View,
    },
};

/// A scratch game that is never played. Dangers and costs are those of the default party.
pub struct OpenRealm(Game);

/// What one hex of land is like.
#[derive(Debug, Clone)]
pub struct HexReport {
    pub cost: Leagues,
    pub by_road: Leagues,
    pub day: Outlooks,
    pub night: Outlooks,
    pub pile: Vec<Prize>,
}

/// What one encounter roll may bring.
#[derive(Debug, Clone)]
pub struct Outlooks {
    pub watch: Watch,
    pub meetings: Vec<(MeetingId, Chance)>,
    pub danger: Chance,
}

impl Game {
    /// Lifts all fog and shows every site. The game can no longer be replayed.
    pub(crate) fn reveal_all(&mut self) {
        self.checkpoint = None;
        let world = &mut self.world;
        let Realm { map, regions, places } = world.resource::<Realm>().clone();
        let sites = places.iter().filter_map(|(uid, _)| Some((*uid, world.maybe::<Hoard>(*uid)?.view()))).collect();
        *world.own_mut() = Chart(map);
        let knowledge = world.own_mut::<Knowledge>();
        knowledge.places = places.into_iter().map(|(uid, _)| uid).collect();
        knowledge.sites = sites;
        for region in regions {
            knowledge.regions.entry(region).or_default().signs = true;
        }
    }
}

impl OpenRealm {
    pub fn new(content: Arc<Content>, seed: u64, realm: RealmSize) -> Result<Self, Refusal> {
        Game::new(content, Setup { realm, ..Setup::new(seed) }).map(Self::of)
    }

    pub fn of(mut game: Game) -> Self {
        game.reveal_all();
        Self(game)
    }

    /// The weather that its game would have. Ask before the sky is set.
    pub fn year(&mut self) -> Vec<DayWeather> {
        year_ahead(&mut self.0)
    }

    /// The hoard on `hex` as it lies, and its lair.
    pub fn site(&self, hex: Hex) -> Option<(&Hoard, Option<DrawnLair<'_>>)> {
        let (world, site) = (&self.0.world, site_at(&self.0.world, hex)?);
        Some((world.component::<Hoard>(site), lair_at(world, site)))
    }

    pub fn view(&self) -> View {
        self.0.view()
    }

    /// Makes today a travel day of this weather. One that the season never has goes at the season's usual pace.
    pub fn set_sky(&mut self, season: SeasonId, weather: WeatherId) {
        let world = &mut self.0.world;
        let own = &world.content().seasons[season];
        let pace = own.weather.into_iter().find(|outlook| outlook.0 == weather).unwrap_or(own.outlook(Season::DIE)).2;
        world.resource_mut::<Calendar>().first_season = season;
        world.insert_resource(WeatherRecord::from(vec![Outlook(weather, Days(PERIOD_DAYS.into()), pace)]));
    }

    fn watch(&self, hex: Hex, hour: Hour) -> Option<Watch> {
        let (world, terrain) = (&self.0.world, chart(&self.0.world).terrain(hex)?);
        Some(if hour == Hour::Day { day_watch(world, hex, terrain) } else { night_watch(world, hex) })
    }

    /// The chance that one roll meets something which could stop a party. `None` off the land.
    pub fn danger(&self, hex: Hex, hour: Hour) -> Option<Chance> {
        Some(danger_of(&self.0.world, self.watch(hex, hour)?, hex, Day::FIRST, hour))
    }

    pub fn report(&self, hex: Hex) -> Option<HexReport> {
        let (world, terrain) = (&self.0.world, chart(&self.0.world).terrain(hex)?);
        let cost = |road| TravelPace::of(world).cost(Leg { from: terrain, to: terrain, road, barricaded: false });
        let outlooks = |hour| {
            let watch = self.watch(hex, hour)?;
            Some(Outlooks { watch, meetings: meetings_on(world, watch, hex), danger: self.danger(hex, hour)? })
        };
        Some(HexReport {
            cost: cost(false),
            by_road: cost(true),
            day: outlooks(Hour::Day)?,
            night: outlooks(Hour::Night)?,
            pile: self.pile(hex).to_vec(),
        })
    }

    fn pile(&self, hex: Hex) -> &[Prize] {
        site_at(&self.0.world, hex).map_or(&[], |site| &self.0.world.component::<Hoard>(site).pile)
    }

    /// Coins, and treasures at their fair prices.
    pub fn pile_worth(&self, hex: Hex) -> Gold {
        let worth = |prize: &Prize| match *prize {
            Prize::Coins(gold) => gold,
            Prize::Treasure(id) => self.0.content().items[id].price,
        };
        self.pile(hex).iter().map(worth).sum()
    }

    /// The chance that one roll meets `group`. `None` off the land.
    pub fn chance_to_meet(&self, group: GroupId, hex: Hex, hour: Hour) -> Option<Chance> {
        let world = &self.0.world;
        let share = |(id, chance): (MeetingId, Chance)| match &world.content().meetings[id].who {
            Who::Natives(groups) => {
                chance * Chance::of(groups.iter().filter(|own| **own == group).count() as u64, groups.len() as u64)
            }
            Who::Locals if locals(world, hex) == Some(group) => chance,
            _ => Chance::NEVER,
        };
        Some(meetings_on(world, self.watch(hex, hour)?, hex).into_iter().map(share).sum())
    }

    /// Each band that travels, with who is in it and its way from where it is to the furthest dwelling.
    pub fn rounds(&self) -> Vec<(BandId, Vec<CreatureId>, Vec<Hex>)> {
        let world = &self.0.world;
        let round = |(&band, roamer): (&BandId, &Roamer)| {
            let (furthest, _) = *dwellings_around(world, roamer.hex).last()?;
            let way = [roamer.hex].into_iter().chain(overland(world, roamer.hex, furthest.hex)?.into_iter().rev());
            Some((band, members_of_band(world, band), way.collect())).filter(|_| world.content().bands[band].pace > 0)
        };
        world.resource::<Roamers>().abroad.iter().filter_map(round).collect()
    }

    /// The leagues of the quickest way to each hex that can be reached with no hidden passage.
    pub fn leagues_from(&self, start: Hex) -> Vec<(Hex, Leagues)> {
        let (world, gait) = (&self.0.world, &TravelPace::of(&self.0.world));
        let onward = |&from: &Hex| {
            let legs = from.all_neighbors().into_iter();
            legs.filter_map(move |to| Some((to, gait.cost(Leg::between(world, from, to).ok()?).0)))
        };
        let reached = dijkstra_all(&start, onward);
        let leagues = |hex| if hex == start { Some(0) } else { reached.get(&hex).map(|way| way.1) };
        chart(world).tiles().filter_map(|(hex, _)| Some((hex, Leagues(leagues(hex)?)))).collect()
    }
}
