//! Matchups: two fresh sides and the ground that they meet on, for the lab and the command line alike.

use std::sync::Arc;

use bevy::prelude::World;
use rand::RngExt;

use super::battle_forecast::BattleForecast;
use crate::{
    content::{
        ArenaKind, Awesome, Content, Days, Dice, ItemId, ItemKind, Leagues, MAX_FIGURES_A_SIDE, Outlook, Place,
        PlaceId, Role, Season, Terrain, WeatherId,
    },
    rules::{
        engine::{Alter, Lookup},
        figure::heroes,
        game::{Game, Setup, default_party, default_season, rules_world},
        model::{
            battle::{BeginBattle, FieldLayout, LairFight},
            common::{RandomStreams, Refusal, Runaway, Stream},
            figure::{Abilities, AwesomePoints, Gear, Template},
            realm::{Calendar, PERIOD_DAYS, WeatherRecord},
        },
        party::calling_of,
    },
};

/// Some of one side: a kind of figure and how many come.
pub type Contingent = (Template, Dice);

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Matchup {
    pub party: Vec<Contingent>,
    pub foes: Vec<Contingent>,
    /// `None` is another for each fight.
    pub terrain: Option<Terrain>,
    /// A row, with the party at its near end and the foes next to them. If empty, each field is laid out by the dice.
    pub arenas: Vec<ArenaKind>,
    pub weather: Option<WeatherId>,
    /// What each hero has, in place of the usual.
    pub awesome: Option<Awesome>,
    /// What the first hero wields, in place of the usual.
    pub weapon: Option<ItemId>,
    /// The foes are this site's guardian, in a lair that differs for each fight.
    pub site: Option<PlaceId>,
    pub weakness_known: bool,
}

pub fn default_contingents(content: &Content) -> Vec<Contingent> {
    default_party(content).into_iter().map(|hero| (Template::Hero(hero), Dice::flat(1))).collect()
}

pub fn check_side(side: &[Contingent]) -> Result<(), Refusal> {
    match side.iter().map(|(_, dice)| dice.most() as usize).sum() {
        1..=MAX_FIGURES_A_SIDE => Ok(()),
        most => Err(Refusal::SideSize(most)),
    }
}

/// A lone creature that guards some site fights there, as its guardian.
pub fn site_guarded_by(content: &Content, foes: &[Template]) -> Option<PlaceId> {
    let guards =
        |place: &Place| matches!(place.role, Role::Site { guardian, .. } if foes == [Template::Creature(guardian)]);
    content.places.iter().find(|(_, place)| guards(place)).map(|(id, _)| id)
}

impl Matchup {
    /// One fight, with its head counts rolled from `seed`.
    pub fn forecast(&self, stage: &mut Game, seed: u64) -> BattleForecast {
        let (content, mut dice) = (stage.content().clone(), RandomStreams::new(seed));
        let mut mustered = |side: &[Contingent]| -> Vec<_> {
            side.iter()
                .flat_map(|(who, count)| vec![*who; dice.roll(Stream::Encounters, *count).total() as usize])
                .collect()
        };
        let (party, foes) = (mustered(&self.party), mustered(&self.foes));
        let grounds = Vec::from_iter(self.arenas.iter().map(|kind| (*kind, &[][..])));
        let place = self.site.or_else(|| site_guarded_by(&content, &foes));
        let lair = self.site.map(|_| LairFight {
            seed: dice.stream(Stream::Realm).random(),
            weakness_known: self.weakness_known,
            twisted: false,
            wariness: 0,
        });
        let open_sky = self.weather.filter(|_| self.terrain != Some(Terrain::Cavern));
        let muster = BeginBattle {
            guarded: place.is_some(),
            place,
            lair,
            quirks: open_sky.map(|weather| content.weathers[weather].quirks.clone()).unwrap_or_default(),
            layout: (!grounds.is_empty()).then(|| FieldLayout::row(&grounds, (grounds.len() > 1).into())),
            ..BeginBattle::new(foes, self.terrain.unwrap_or(Terrain::Valley))
        };
        self.set_the_sky(&mut stage.world);
        BattleForecast::fitted_on(stage, &party, muster, self.terrain.is_none(), |world| self.fit_out(world))
    }

    /// The fight itself, waiting for its first orders.
    pub fn begun(&self, content: &Arc<Content>, seed: u64) -> Result<Game, Runaway> {
        let mut stage = Game::stage(content.clone(), seed);
        self.forecast(&mut stage, seed).open(&mut stage, seed)?;
        Ok(stage)
    }

    fn set_the_sky(&self, world: &mut World) {
        let week = |weather| Outlook(weather, Days(PERIOD_DAYS.into()), Leagues(1));
        world.insert_resource(WeatherRecord::from(Vec::from_iter(self.weather.map(week))));
        let has_it = |season: &Season| season.weather.iter().any(|outlook| Some(outlook.0) == self.weather);
        let season = world.content().seasons.iter().find(|(_, season)| has_it(season)).map(|(id, _)| id);
        world.resource_mut::<Calendar>().first_season = season.unwrap_or(default_season(world.content()));
    }

    fn fit_out(&self, world: &mut World) {
        let (content, heroes) = (world.tables(), heroes(world).to_vec());
        // As they set out on a quest.
        for &hero in &heroes {
            let talent = calling_of(world, hero).and_then(|calling| calling.talents.first().copied());
            world.component_mut::<Abilities>(hero).innate.extend(talent);
        }
        if let Some(points) = self.awesome {
            heroes.iter().for_each(|hero| world.component_mut::<AwesomePoints>(*hero).points = points);
        }
        if let Some((weapon, &first)) = self.weapon.zip(heroes.first()) {
            let gear = &mut world.component_mut::<Gear>(first).into_inner().0;
            gear.retain(|thing| !matches!(content.items[thing.id].kind, ItemKind::Weapon(..)));
            gear.push(weapon.into());
        }
    }
}

impl Game {
    /// A scratch game with no realm. One serves for any number of fights.
    pub(crate) fn stage(content: Arc<Content>, seed: u64) -> Self {
        Self::around(rules_world(content, seed), Setup::new(seed))
    }
}
