//! A small charted realm of one region, with the party in the middle of it on a warm first morning.

use std::{fmt::Debug, str::FromStr, sync::Arc};

use crate::{
    bot::{Bot, BotKind},
    rules::{game::rules_world, prelude::*},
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
        let signs = Signs::default();
        let region = Region { terrain, heart: Hex::ZERO, signs, known: true, failed_searches: 0, combed: false };
        let region = world.enrol((Called("Testing".into()), region, Prowlers::default()));
        world.insert_resource(Realm { map: Map::blank(RADIUS), regions: vec![region], places: Vec::new() });
        world.insert_resource(Chart(Arc::new(Map::blank(RADIUS))));
        found_society(&mut world);
        gather_party(&mut world, &party.iter().map(|name| id(name)).collect::<Vec<_>>(), Hex::ZERO);
        for hero in heroes(&world).to_vec() {
            world.part_mut::<Spirit>(hero).points = Awesome(0);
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
        self.draw(|map| map.set_border(hex, hex.neighbor_direction(hex + east(1)).unwrap(), border))
    }

    fn draw(mut self, change: impl Fn(&mut Map)) -> Self {
        change(&mut self.world().resource_mut::<Realm>().map);
        change(Arc::make_mut(&mut self.world().resource_mut::<Chart>().0));
        self
    }

    pub fn weather(mut self, weather: &str, travel_days: i32, leagues: i32) -> Self {
        self.world().insert_resource(Skies(vec![Outlook(id(weather), Days(travel_days), Leagues(leagues))]));
        self
    }

    pub fn season(mut self, season: &str) -> Self {
        self.world().resource_mut::<Calendar>().first_season = id(season);
        self
    }

    pub fn day(mut self, day: u16) -> Self {
        self.world().resource_mut::<Calendar>().today = Day(day);
        let skies = &mut self.world().resource_mut::<Skies>().into_inner().0;
        skies.resize(usize::from(Day(day).period()) + 1, skies[0]);
        self
    }

    pub fn signs(mut self, warning: Option<Warning>, sound: Option<Sound>) -> Self {
        self.game.world.part_mut::<Region>(self.region).signs = Signs { warning, sounds: Vec::from_iter(sound) };
        self
    }

    pub fn place(self, place: &str, hex: Hex) -> Self {
        self.spot(Spot { place: id(place), hex, known: true })
    }

    pub fn hidden(self, place: &str, hex: Hex) -> Self {
        self.spot(Spot { place: id(place), hex, known: false })
    }

    fn spot(mut self, spot: Spot) -> Self {
        let uid = self.world().enrol(spot);
        self.world().resource_mut::<Realm>().places.push(uid);
        stock_sites(self.world());
        self
    }

    pub fn carrying(mut self, things: &[&str]) -> Self {
        self.party().pack.extend(things.iter().map(|name| thing(name)));
        self
    }

    pub fn wounded(mut self, boxes: &[u8]) -> Self {
        let hero = self.hero();
        boxes.iter().for_each(|at| self.world().part_mut::<Wounds>(hero).mark(WoundBox(*at)));
        self
    }

    pub fn world(&mut self) -> &mut World {
        &mut self.game.world
    }

    pub fn party(&mut self) -> &mut Party {
        self.world().resource_mut::<Party>().into_inner()
    }

    /// The first hero.
    pub fn hero(&self) -> Uid {
        heroes(&self.game.world)[0]
    }

    /// The first hero's marked boxes.
    pub fn wounds(&self) -> Vec<u8> {
        self.game.world.part::<Wounds>(self.hero()).marked().map(|at| at.0).collect()
    }

    /// Applies `action`, which must roll at least `dice`, in order.
    #[track_caller]
    pub fn act(&mut self, action: Action, dice: &[u8]) -> &mut Self {
        self.world().fate().loaded = dice.iter().copied().collect();
        self.events = self.game.apply(action).unwrap();
        assert!(self.game.world.fate().loaded.is_empty(), "dice were left over after {:#?}", self.events);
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
            Some(Fact::Rolled { watch, met, .. }) => Some((watch, met)),
            _ => None,
        };
        self.events.iter().filter_map(roll).collect()
    }

    pub fn encounter(&self) -> Option<&Encounter> {
        if let Prompt::Encounter(encounter) = self.game.world.prompt()? { Some(encounter) } else { None }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game.world.resource::<Quest>().ending
    }

    pub fn win_the_battle(&mut self) -> &mut Self {
        let world = self.world();
        side_of(world, Side::Foes).collect::<Vec<_>>().into_iter().for_each(|foe| put_out(world, foe, 0));
        self.act(Action::PlayRound, &[])
    }

    pub fn in_battle(&self) -> bool {
        self.events.iter().any(|event| matches!(event.fact, Some(Fact::BattleBegan(_))))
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
}
