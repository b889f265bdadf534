//! What a new game starts from, and whether it is allowed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    content::{Content, DeedId, DifficultyId, HeroId, MAX_HEROES, Moon, Num, Points, SeasonId, StoryId},
    rules::model::{
        campaign::{Mode, Veteran},
        common::{MOST_RIVALS, Refusal},
        party::{Build, Career},
        realm::RealmSize,
    },
};

pub const USUAL_RIVALS: u8 = 2;

/// What a new game starts from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    pub seed: u64,
    /// The default party, if empty.
    pub party: Vec<HeroId>,
    /// The default season, if `None`.
    pub season: Option<SeasonId>,
    pub realm: RealmSize,
    /// Heroes who have no SP, and so never cast: a measure of what magic is worth.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub no_sp: Vec<HeroId>,
    /// In the party's order. A hero without one is as the template has it.
    pub builds: Vec<Build>,
    pub mode: Mode,
    /// Those of the first ready quest, if `None`.
    pub points: Option<Points>,
    /// The standard one, if `None`.
    pub difficulty: Option<DifficultyId>,
    /// None to three. A game from before there were rivals has none.
    #[serde(default)]
    pub rivals: u8,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_contracts: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_stories: bool,
    /// How often each story was told in the player's earlier games. Those come less often.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub stories_seen: BTreeMap<StoryId, u8>,
    /// How many rungs of the ladder are in force.
    #[serde(default, skip_serializing_if = "Moon::is_none")]
    pub moon: Moon,
    /// The deed whose start it uses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<DeedId>,
    /// In the party's order, for heroes who come from an earlier game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) careers: Vec<Option<Career>>,
    /// Heroes of earlier games, who turn up in this one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) veterans: Vec<Veteran>,
    /// It is the same for everyone, and so takes nothing from earlier games.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) shared: bool,
    pub(crate) one_life: Option<Life>,
}

/// Tells a game of one life from every other, so that it keeps to one save.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Life(pub u64);

impl Setup {
    /// The default quest, party and season in a standard realm.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            party: Vec::new(),
            season: None,
            realm: RealmSize::Standard,
            no_sp: Vec::new(),
            builds: Vec::new(),
            mode: Mode::Quest,
            points: None,
            difficulty: None,
            rivals: USUAL_RIVALS,
            no_contracts: false,
            no_stories: false,
            stories_seen: BTreeMap::new(),
            moon: Moon(0),
            start: None,
            careers: Vec::new(),
            veterans: Vec::new(),
            shared: false,
            one_life: None,
        }
    }

    /// With every default filled in, if all that it names exists and is allowed.
    pub(crate) fn completed(mut self, content: &Content) -> Result<Self, Refusal> {
        if self.party.is_empty() {
            self.party = default_party(content);
        }
        if self.party.len() > MAX_HEROES || self.builds.len() > self.party.len() {
            return Err(Refusal::PartySize);
        }
        self.stories_seen.retain(|id, _| content.stories.get(*id).is_some());
        self.veterans.retain(|own| content.heroes.get(own.calling).is_some());
        if self.moon > content.top_moon() {
            return Err(Refusal::NoSuchMoon(content.top_moon().0));
        }
        if self.start.is_some_and(|id| content.deeds.get(id).is_none_or(|deed| deed.start.is_none())) {
            return Err(Refusal::NoSuchStart);
        }
        if self.rivals > MOST_RIVALS {
            return Err(Refusal::TooManyRivals);
        }
        for (nth, id) in self.party.iter().enumerate() {
            let hero = &content.heroes[content.heroes.find(id.as_ref())?];
            match self.builds.get(nth) {
                Some(build) => build.check(content, hero)?,
                None => self.builds.push(Build::usual(hero)),
            }
        }
        content.seasons.find(self.season.get_or_insert(default_season(content)).as_ref())?;
        self.difficulty = self.difficulty.or(content.usual_difficulty());
        self.difficulty.iter().try_for_each(|id| content.difficulties.find(id.as_ref()).map(drop))?;
        match self.mode {
            Mode::Quest if !self.points.get_or_insert_with(|| content.usual_points()).is_legal(content) => {
                Err(Refusal::BadPoints { all: content.num(Num::QuestPoints), most: content.num(Num::MostPoints) })
            }
            Mode::Quest => Ok(self),
            Mode::Saga | Mode::Wander => Ok(Self { points: None, ..self }),
        }
    }
}

pub fn default_season(content: &Content) -> SeasonId {
    let nth = content.num(Num::DefaultSeason) as usize - 1;
    content.seasons.ids().cycle().nth(nth).expect("data can add seasons, but never remove the built-in ones")
}

pub fn default_party(content: &Content) -> Vec<HeroId> {
    content.parties.iter().next().map(|(_, party)| party.heroes.clone()).unwrap_or_default()
}
