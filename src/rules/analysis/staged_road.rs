//! A staged morning in a real realm, for a scenario.

use std::sync::Arc;

use bevy::prelude::{In, World};
use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::contingent::{Contingent, is_default};
use crate::{
    content::{Content, Disposition, Gold, GroupId, ItemId, MeetingId, Moon, Outlook, PlaceId, Rations, SeasonId, the},
    rules::{
        encounter::{confront, roll_members},
        engine::{Agenda, Alter, Journal, Lookup, PartyDice, StepStack, run_now},
        figure::heroes,
        game::{Game, Setup, USUAL_RIVALS},
        model::{
            campaign::Mode,
            common::{RandomStreams, Refusal, Wounds},
            encounter::{Band, BandPassed, BandSource},
            figure::{Conditions, Template, Thing, Until},
            party::{Pack, Position, Purse},
            realm::{Knowledge, Survey, WeatherRecord},
        },
        realm::{places, ways_from},
        social::present,
    },
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StagedRoad {
    /// The seed of the realm.
    pub realm: u64,
    /// One to four heroes. The default party, if empty.
    pub party: Vec<Contingent>,
    #[serde(skip_serializing_if = "is_default")]
    pub mode: Mode,
    #[serde(skip_serializing_if = "is_default")]
    pub moon: Moon,
    /// Whether there are rivals, contracts and stories.
    #[serde(skip_serializing_if = "is_default")]
    pub lively: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub season: Option<SeasonId>,
    /// Of the first weeks.
    #[serde(skip_serializing_if = "is_default")]
    pub weather: Vec<Outlook>,
    #[serde(skip_serializing_if = "is_default")]
    pub start: Option<StartingPoint>,
    #[serde(skip_serializing_if = "is_default")]
    pub gold: Option<Gold>,
    #[serde(skip_serializing_if = "is_default")]
    pub rations: Option<Rations>,
    #[serde(skip_serializing_if = "is_default")]
    pub pack: Vec<ItemId>,
    /// Creatures, who are met as if a table had brought them.
    #[serde(skip_serializing_if = "is_default")]
    pub meets: Option<MeetingId>,
    /// Natives or a traveller, who have stopped to talk.
    #[serde(skip_serializing_if = "is_default")]
    pub passing: Option<GroupId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum StartingPoint {
    At(PlaceId),
    /// A hex away from it, and none the wiser.
    Near(PlaceId),
}

impl StagedRoad {
    /// `seed` is that of the dice. `fixed` are their first faces.
    pub fn begun(&self, content: &Arc<Content>, seed: u64, fixed: &[u8]) -> Result<Game, Refusal> {
        let calling = |own: &Contingent| if let Template::Hero(id) = own.who { Some(id) } else { None };
        let setup = Setup {
            party: self.party.iter().filter_map(calling).collect(),
            mode: self.mode,
            moon: self.moon,
            season: self.season,
            rivals: if self.lively { USUAL_RIVALS } else { 0 },
            no_contracts: !self.lively,
            no_stories: !self.lively,
            ..Setup::new(self.realm)
        };
        let mut game = Game::new(content.clone(), setup)?;
        let world = &mut game.world;
        world.insert_resource(StepStack::default());
        *world.dice() = RandomStreams::new(seed);
        self.fit_out(world);
        if !self.weather.is_empty() {
            world.insert_resource(WeatherRecord::from(self.weather.clone()));
        }
        if let Some(hex) = self.take_the_party_to_the_start(world)? {
            game.chronicle.route = vec![hex];
        }
        game.run()?;
        // The morning that was told of is not the one that has been staged.
        game.chronicle.journal.clear();
        game.fix_dice(game.next_die(), fixed);
        run_now(&mut game.world, bring_them_on, (self.meets, self.passing));
        game.run()?;
        Ok(game)
    }

    fn fit_out(&self, world: &mut World) {
        for (hero, own) in heroes(world).to_vec().into_iter().zip(&self.party) {
            own.fit_out(world, hero);
            own.posting().hurt(&mut world.component_mut::<Wounds>(hero));
            own.posting().afflict(hero, &mut world.component_mut::<Conditions>(hero), Until::Lifted);
        }
        let purse = world.own_mut::<Purse>();
        purse.gold = self.gold.unwrap_or(purse.gold);
        let pack = world.own_mut::<Pack>();
        pack.rations = self.rations.unwrap_or(pack.rations);
        pack.things.extend(self.pack.iter().copied().map(Thing::from));
    }

    fn take_the_party_to_the_start(&self, world: &mut World) -> Result<Option<Hex>, Refusal> {
        let Some(start @ (StartingPoint::At(id) | StartingPoint::Near(id))) = self.start else { return Ok(None) };
        let found = places(world).find(|(_, spot, _)| spot.place == id).map(|(uid, spot, _)| (uid, spot.hex));
        let (place, mut hex) = found.ok_or(Refusal::NoSuchStart)?;
        match start {
            StartingPoint::At(_) => _ = world.own_mut::<Knowledge>().places.insert(place),
            StartingPoint::Near(_) => hex = ways_from(world, hex).next().unwrap_or(hex),
        }
        world.own_mut::<Position>().hex = hex;
        world.then(Survey);
        Ok(Some(hex))
    }
}

fn bring_them_on(
    In((meets, passing)): In<(Option<MeetingId>, Option<GroupId>)>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let content = world.content();
    let Some((meeting, own)) = content.meetings.iter().find(|(id, _)| meets.is_none_or(|meets| meets == *id)) else {
        return;
    };
    let band = |name: String, members, disposition| Band {
        meeting,
        line: format!("The party meets {name}."),
        name,
        members,
        group: None,
        disposition,
        whence: BandSource::Twist,
    };
    if let Some(group) = passing {
        let band = band(the(&content.groups[group].name), present(world, group, true), Disposition::Evasive);
        journal.record(BandPassed { band: Band { group: passing, ..band } });
    }
    if meets.is_some() {
        let band = band(own.name.clone(), roll_members(content, &mut dice, meeting), own.disposition);
        if !band.members.is_empty() {
            confront(world, &mut dice, &mut journal, &mut agenda, band);
        }
    }
}
