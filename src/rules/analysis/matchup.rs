//! Matchups: two sides and the ground that they meet on, for the lab, scenarios and the command line alike.

use std::sync::Arc;

use bevy::prelude::World;
use hexx::Hex;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{
    battle_forecast::BattleForecast,
    contingent::{Contingent, is_default},
};
use crate::{
    content::{ArenaKind, Content, Days, Feature, Leagues, Outlook, Place, PlaceId, Role, Season, Terrain, WeatherId},
    rules::{
        engine::{Alter, Lookup},
        figure::{heroes, numbered},
        game::{Game, Setup, default_season, rules_world},
        model::{
            battle::{Arena, ArenaIx, BeginBattle, FieldLayout, LairFight, Side},
            common::{RandomStreams, Runaway, Stream},
            figure::{Abilities, Template},
            realm::{Calendar, PERIOD_DAYS, WeatherRecord},
        },
        party::calling_of,
    },
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Matchup {
    pub party: Vec<Contingent>,
    pub foes: Vec<Contingent>,
    /// `None` is another for each fight.
    #[serde(skip_serializing_if = "is_default")]
    pub terrain: Option<Terrain>,
    /// The party begins in the first, and the foes in the second. If empty, each field is laid out by the dice.
    #[serde(skip_serializing_if = "is_default")]
    pub arenas: Vec<StagedArena>,
    #[serde(skip_serializing_if = "is_default")]
    pub weather: Option<WeatherId>,
    #[serde(skip_serializing_if = "is_default")]
    pub surprised: Option<Side>,
    /// The foes are this site's guardian, in a lair that differs for each fight.
    #[serde(skip_serializing_if = "is_default")]
    pub site: Option<PlaceId>,
    #[serde(skip_serializing_if = "is_default")]
    pub weakness_known: bool,
}

/// Two are joined when their cells are neighbours.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StagedArena {
    pub cell: (i8, i8),
    pub kind: ArenaKind,
    /// If empty, it goes by its kind.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub features: Vec<Feature>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub exit: bool,
}

impl StagedArena {
    pub fn new(cell: (i8, i8), kind: ArenaKind) -> Self {
        Self { cell, kind, name: String::new(), features: Vec::new(), exit: false }
    }

    /// From west to east, with an exit at each end.
    pub fn row(kinds: &[ArenaKind]) -> Vec<Self> {
        let arena = |(at, kind): (usize, &ArenaKind)| Self {
            exit: at == 0 || at + 1 == kinds.len(),
            ..Self::new((at as i8, 0), *kind)
        };
        kinds.iter().enumerate().map(arena).collect()
    }

    pub fn hex(&self) -> Hex {
        Hex::new(self.cell.0.into(), self.cell.1.into())
    }

    pub fn title(&self) -> String {
        if self.name.trim().is_empty() { format!("{} ground", self.kind) } else { self.name.trim().to_owned() }
    }
}

/// A lone creature that guards some site fights there, as its guardian.
pub fn site_guarded_by(content: &Content, foes: &[Template]) -> Option<PlaceId> {
    let guards =
        |place: &Place| matches!(place.role, Role::Site { guardian, .. } if foes == [Template::Creature(guardian)]);
    content.places.iter().find(|(_, place)| guards(place)).map(|(id, _)| id)
}

impl Matchup {
    /// Where those of a side begin who have no arena of their own.
    pub fn home_of(&self, side: Side) -> ArenaIx {
        ArenaIx((side == Side::Foes && self.arenas.len() != 1).into())
    }

    pub fn side_mut(&mut self, side: Side) -> &mut Vec<Contingent> {
        match side {
            Side::Party => &mut self.party,
            Side::Foes => &mut self.foes,
        }
    }

    /// One fight, with its head counts rolled from `seed`.
    pub fn forecast(&self, stage: &mut Game, seed: u64) -> BattleForecast {
        let (content, mut dice) = (stage.content().clone(), RandomStreams::new(seed));
        let [mut party, foes] = [&self.party, &self.foes].map(|side| {
            let each = |own| vec![own; heads_of(own, &mut dice)];
            Vec::from_iter(side.iter().flat_map(each))
        });
        party.sort_by_key(|own| !own.is_a_hero());
        let [friends, enemies] = [&party, &foes].map(|side| Vec::from_iter(side.iter().map(|own| own.who)));
        let place = self.site.or_else(|| site_guarded_by(&content, &enemies));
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
            layout: self.layout(),
            surprised: self.surprised,
            postings: party.iter().chain(&foes).map(|own| own.posting()).collect(),
            ..BeginBattle::new(enemies, self.terrain.unwrap_or(Terrain::Valley))
        };
        self.set_the_sky(&mut stage.world);
        BattleForecast::fitted_on(stage, &friends, muster, self.terrain.is_none(), |world| {
            for (hero, own) in heroes(world).to_vec().into_iter().zip(party) {
                // As they set out on a quest.
                let talent = calling_of(world, hero).and_then(|calling| calling.talents.first().copied());
                world.component_mut::<Abilities>(hero).innate.extend(talent);
                own.fit_out(world, hero);
            }
        })
    }

    /// The fight itself, waiting for its first orders.
    pub fn begun(&self, content: &Arc<Content>, seed: u64) -> Result<Game, Runaway> {
        let mut stage = Game::stage(content.clone(), seed);
        self.forecast(&mut stage, seed).open(&mut stage, seed)?;
        Ok(stage)
    }

    fn layout(&self) -> Option<FieldLayout> {
        let titles = Vec::from_iter(self.arenas.iter().map(StagedArena::title));
        let arena = |(own, name): (&StagedArena, String)| Arena {
            name,
            kind: own.kind,
            features: own.features.clone(),
            exit: own.exit,
            cell: own.hex(),
        };
        let arenas = Vec::from_iter(self.arenas.iter().zip(numbered(&titles)).map(arena));
        (!arenas.is_empty()).then(|| FieldLayout { arenas, foes_at: self.home_of(Side::Foes) })
    }

    fn set_the_sky(&self, world: &mut World) {
        let week = |weather| Outlook(weather, Days(PERIOD_DAYS.into()), Leagues(1));
        world.insert_resource(WeatherRecord::from(Vec::from_iter(self.weather.map(week))));
        let has_it = |season: &Season| season.weather.iter().any(|outlook| Some(outlook.0) == self.weather);
        let season = world.content().seasons.iter().find(|(_, season)| has_it(season)).map(|(id, _)| id);
        world.resource_mut::<Calendar>().first_season = season.unwrap_or(default_season(world.content()));
    }
}

fn heads_of(contingent: &Contingent, dice: &mut RandomStreams) -> usize {
    dice.roll(Stream::Encounters, contingent.count).total() as usize
}

impl Game {
    /// A scratch game with no realm. One serves for any number of fights.
    pub(crate) fn stage(content: Arc<Content>, seed: u64) -> Self {
        Self::around(rules_world(content, seed), Setup::new(seed))
    }
}
