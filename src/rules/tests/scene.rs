//! A small charted realm of one region, with the party in the middle of it on a warm first morning.

use std::{fmt::Debug, str::FromStr, sync::Arc};

use bevy::{
    ecs::component::Mutable,
    prelude::{Component, IntoSystem, World, default},
};
use hexx::Hex;

use crate::{
    bot::{Bot, BotKind},
    content::{Awesome, Chance, Content, Days, ItemId, Leagues, Moon, Outlook, Points, Sound, Terrain, Warning, Watch},
    rules::{
        analysis::gather_heroes,
        battle::put_out,
        campaign::{bury_the_hoards, draw_up_goals, stock_sites, take_up_the_quest},
        engine::{Agenda, Alter, Journal, Lookup, PartyDice, Spawn, run_now},
        figure::{heroes, side_of},
        game::{Action, Game, Setup, rules_world},
        model::{
            battle::{BattleFact, Side},
            campaign::{Ending, Mode, Quest},
            common::{Event, RandomStreams, Refusal, Uid, WoundBox, Wounds},
            encounter::{Encounter, EncounterFact},
            fact::Fact,
            figure::{AwesomePoints, Thing},
            party::Pack,
            realm::{
                Border, Calendar, Chart, Day, Ground, Height, Knowledge, Location, Map, Realm, Region, RegionId, Signs,
                SignsLearned, Tile, WeatherRecord,
            },
            step::Prompt,
        },
        social::found_society,
    },
};

/// A d9 that meets nothing on the Traveling table.
pub const CLEAR_ROAD: u8 = 1;
/// A d9 that meets nothing on the Sunset and Sunrise tables.
pub const CALM: u8 = 9;
const RADIUS: u8 = 12;

pub fn id<T: FromStr<Err: Debug>>(name: &str) -> T {
    name.parse().unwrap()
}

pub fn thing(name: &str) -> Thing {
    id::<ItemId>(name).into()
}

pub fn east(hexes: i32) -> Hex {
    Hex::new(hexes, 0)
}

pub struct Scene {
    pub game: Game,
    pub region: Uid,
    /// Of the latest action.
    pub events: Vec<Event>,
}

impl Scene {
    pub fn new(terrain: Terrain) -> Self {
        Self::of(terrain, &["amazon", "fighter", "mage", "sage"])
    }

    /// The heroes have no Awesome points, so that no offer interrupts a test.
    pub fn of(terrain: Terrain, party: &[&str]) -> Self {
        let mut world = rules_world(Content::built_in(), 1);
        let region =
            world.spawn_with_uid(Region { name: "Testing".into(), terrain, heart: Hex::ZERO, signs: default() });
        world.insert_resource(Realm { map: Arc::new(Map::blank(RADIUS)), regions: vec![region], places: Vec::new() });
        *world.own_mut() = Chart(Arc::new(Map::blank(RADIUS)));
        world.record(SignsLearned { region });
        run_now(&mut world, found_society, ());
        gather_heroes(&mut world, party.iter().map(|name| id(name)));
        for hero in heroes(&world).to_vec() {
            world.component_mut::<AwesomePoints>(hero).points = Awesome(0);
        }
        set_goals(&mut world, Mode::Quest, &Content::built_in().usual_points());
        let scene = Self { game: Game::around(world, Setup::new(1)), region, events: Vec::new() };
        scene.land(Hex::ZERO.range(RADIUS.into()).collect::<Vec<_>>(), terrain).weather("warm", 7, 5)
    }

    pub fn land(self, hexes: impl IntoIterator<Item = Hex> + Clone, terrain: Terrain) -> Self {
        let tile =
            Tile { ground: Ground::Land(terrain), region: Some(RegionId(0)), height: Height(1), borders: default() };
        self.draw(|map| hexes.clone().into_iter().for_each(|hex| map.set(hex, tile)))
    }

    /// Between `hex` and the hex to its east.
    pub fn border(self, hex: Hex, border: Border) -> Self {
        self.border_between(hex, hex + east(1), border)
    }

    pub fn border_between(self, hex: Hex, next: Hex, border: Border) -> Self {
        self.draw(|map| map.set_border(hex, hex.neighbor_direction(next).unwrap(), border))
    }

    fn draw(mut self, change: impl Fn(&mut Map)) -> Self {
        change(Arc::make_mut(&mut self.world().resource_mut::<Realm>().map));
        change(Arc::make_mut(&mut self.world().own_mut::<Chart>().0));
        self
    }

    pub fn weather(mut self, weather: &str, travel_days: i32, leagues: i32) -> Self {
        self.world().insert_resource(WeatherRecord::from(vec![Outlook(
            id(weather),
            Days(travel_days),
            Leagues(leagues),
        )]));
        self
    }

    pub fn season(mut self, season: &str) -> Self {
        self.world().resource_mut::<Calendar>().first_season = id(season);
        self
    }

    pub fn day(mut self, day: u16) -> Self {
        self.world().resource_mut::<Calendar>().today = Day(day);
        let skies = &mut self.world().resource_mut::<WeatherRecord>().into_inner().periods;
        skies.resize(usize::from(Day(day).period()) + 1, skies[0]);
        self
    }

    pub fn signs(mut self, warning: Option<Warning>, sound: Option<Sound>) -> Self {
        self.game.world.component_mut::<Region>(self.region).signs = Signs { warning, sounds: Vec::from_iter(sound) };
        self
    }

    pub fn place(self, place: &str, hex: Hex) -> Self {
        let mut scene = self.hidden(place, hex);
        let &(newest, _) = scene.world().resource::<Realm>().places.last().unwrap();
        scene.own::<Knowledge>().places.insert(newest);
        scene
    }

    pub fn hidden(mut self, place: &str, hex: Hex) -> Self {
        let uid = self.world().spawn_with_uid(Location { place: id(place), hex });
        self.world().resource_mut::<Realm>().places.push((uid, hex));
        run_now(self.world(), stock_sites.pipe(bury_the_hoards), Hex::ZERO);
        self
    }

    pub fn carrying(mut self, things: &[&str]) -> Self {
        self.own::<Pack>().things.extend(things.iter().map(|name| thing(name)));
        self
    }

    pub fn wounded(mut self, boxes: &[u8]) -> Self {
        let hero = self.hero();
        boxes.iter().for_each(|at| self.world().component_mut::<Wounds>(hero).mark(WoundBox(*at)));
        self
    }

    pub fn world(&mut self) -> &mut World {
        &mut self.game.world
    }

    /// A component of the party.
    pub fn own<C: Component<Mutability = Mutable>>(&mut self) -> &mut C {
        self.world().own_mut()
    }

    /// The first hero.
    pub fn hero(&self) -> Uid {
        heroes(&self.game.world)[0]
    }

    /// The first hero's marked boxes.
    pub fn wounds(&self) -> Vec<u8> {
        self.game.world.component::<Wounds>(self.hero()).marked().map(|at| at.0).collect()
    }

    /// Applies `action`, which must roll at least `dice`, in order.
    #[track_caller]
    pub fn act(&mut self, action: Action, dice: &[u8]) -> &mut Self {
        self.world().dice().loaded = dice.iter().copied().collect();
        self.events = self.game.apply(action).unwrap();
        assert!(self.game.world.dice().loaded.is_empty(), "dice were left over after {:#?}", self.events);
        self
    }

    pub fn refusal(&self, action: Action) -> Option<Refusal> {
        self.game.check(&action).err()
    }

    pub fn chance(&self, action: Action) -> Chance {
        self.game.test_for(&action).unwrap().chance()
    }

    pub fn said(&self, words: &str) -> bool {
        self.events.iter().any(|event| event.text.contains(words))
    }

    /// The table of each encounter roll of the latest action, and whether it met something.
    pub fn rolls(&self) -> Vec<(Watch, bool)> {
        let roll = |event: &Event| match event.fact {
            Some(Fact::Encounter(EncounterFact::EncounterRolled { watch, met, .. })) => Some((watch, met)),
            _ => None,
        };
        self.events.iter().filter_map(roll).collect()
    }

    pub fn encounter(&self) -> Option<&Encounter> {
        if let Prompt::Encounter(encounter) = self.game.world.prompt()? { Some(encounter) } else { None }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game.world.own::<Quest>().ending
    }

    pub fn win_the_battle(&mut self) -> &mut Self {
        let world = self.world();
        side_of(world, Side::Foes).collect::<Vec<_>>().into_iter().for_each(|foe| put_out(world, foe, 0));
        self.act(Action::PlayRound, &[])
    }

    pub fn in_battle(&self) -> bool {
        self.events.iter().any(|event| matches!(event.fact, Some(Fact::Battle(BattleFact::BattleBegan { .. }))))
    }
}

/// Lets each bot play a whole quest, and shows `inspect` the game before every `nth` action.
pub fn in_play(seed: u64, nth: usize, mut inspect: impl FnMut(&mut Game)) {
    for kind in [BotKind::Careful, BotKind::Random] {
        let (mut game, mut bot) = (Game::new(Content::built_in(), Setup::new(seed)).unwrap(), Bot::new(kind, seed));
        while !game.view().is_over() {
            if game.chronicle.actions.len().is_multiple_of(nth) {
                inspect(&mut game);
            }
            game.apply(bot.choose(&game).expect("there is always a legal action")).unwrap();
        }
    }
}

/// Shows `inspect` what an action leads to, and then takes it back.
pub fn supposing(game: &mut Game, action: Action, inspect: impl FnOnce(&Game, &[Event])) {
    let (before, chronicle) = (game.snapshot(), game.chronicle.clone());
    let events = game.apply(action).unwrap();
    inspect(game, &events);
    before.restore(&mut game.world);
    game.chronicle = chronicle;
    game.checkpoint = None;
}

pub fn set_goals(world: &mut World, mode: Mode, points: &Points) {
    run_now(world, draw_up_goals.pipe(take_up_the_quest), (mode, points.clone(), Moon(0)));
}

/// Calls a part of some rule as a system would, and lets all that it records take effect.
pub fn perform<T>(
    world: &mut World,
    rule: impl FnOnce(&World, &mut RandomStreams, &mut Journal, &mut Agenda) -> T,
) -> T {
    let mut state = bevy::ecs::system::SystemState::<(&World, PartyDice, Journal, Agenda)>::new(world);
    let (read, mut dice, mut journal, mut agenda) = state.get(world).unwrap();
    let result = rule(read, &mut dice, &mut journal, &mut agenda);
    state.apply(world);
    run_now(world, || {}, ());
    result
}
