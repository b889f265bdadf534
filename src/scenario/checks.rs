//! What a scenario must keep to, whoever wrote it.

use std::ops::RangeInclusive;

use pathfinding::prelude::bfs_reach;

use super::{BattleTask, Scenario, ScenarioStage, ScriptPanel, moves::Misstep};
use crate::{
    content::{Content, Formula, MAX_AMOUNT, MAX_HEROES, MAX_WOUND_BOXES, Outlook, Role, Who},
    rules::{
        analysis::{Contingent, Matchup, StagedArena, StagedRoad, check_side},
        model::{battle::INITIATIVE_DIE, common::Refusal, figure::Template, realm::PERIOD_DAYS},
    },
};

pub const MOST_ARENAS: usize = 7;
pub const MOST_CAPTIONS: usize = 40;
pub const MOST_FIXED_DICE: usize = 40;
pub const MOST_LETTERS: usize = 400;
pub const MOST_NAME_LETTERS: usize = 40;
const MOST_AWESOME: i32 = 50;
const MOST_LEAGUES: i32 = 20;

/// Why a scenario cannot be played.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ScenarioFault {
    #[error("{0}")]
    Refused(#[from] Refusal),
    #[error("{0} must be from {least} to {most}.", least = .1.start(), most = .1.end())]
    OutOfRange(&'static str, RangeInclusive<i32>),
    #[error("{0}")]
    Unfit(&'static str),
    #[error("{0} is no spell: {1}")]
    NoSpell(Formula, String),
    #[error("Opening move {0} cannot be made. {1}")]
    Opening(usize, Misstep),
    #[error("Move {1} of caption {0} cannot be made. {2}")]
    Script(usize, usize, Misstep),
}

type Checked = Result<(), ScenarioFault>;

fn within(what: &'static str, range: RangeInclusive<i32>, values: impl IntoIterator<Item = i32>) -> Checked {
    let fits = values.into_iter().all(|value| range.contains(&value));
    if fits { Ok(()) } else { Err(ScenarioFault::OutOfRange(what, range)) }
}

fn at_most(what: &'static str, most: usize, counts: impl IntoIterator<Item = usize>) -> Checked {
    within(what, 0..=most as i32, counts.into_iter().map(|count| count.try_into().unwrap_or(i32::MAX)))
}

fn require(holds: bool, otherwise: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(ScenarioFault::Unfit(otherwise)) }
}

fn letters(text: &str) -> usize {
    text.chars().count()
}

fn check_spell(content: &Content, spell: Formula) -> Checked {
    spell.works(content, &[]).map(drop).map_err(|why| ScenarioFault::NoSpell(spell, why.to_string()))
}

impl Scenario {
    /// All but whether its moves can be made, which only playing them shows.
    pub fn check(&self, content: &Content) -> Checked {
        require(!self.title.trim().is_empty(), "A scenario needs a title.")?;
        at_most("The letters of a title", MOST_NAME_LETTERS, [letters(&self.title)])?;
        let texts = self.script.iter().flat_map(|line| [&line.say, &line.task]).chain([&self.text, &self.hint]);
        at_most("The letters of a caption", MOST_LETTERS, texts.map(|text| letters(text)))?;
        at_most("The number of captions", MOST_CAPTIONS, [self.script.len()])?;
        let dice = || self.script.iter().map(|line| &line.dice).chain([&self.dice]);
        at_most("The number of fixed dice", MOST_FIXED_DICE, dice().map(Vec::len))?;
        within("A fixed die", 1..=100, dice().flatten().map(|face| (*face).into()))?;
        for line in &self.script {
            if let Some(ScriptPanel::Forge(_, spell)) = line.shows {
                check_spell(content, spell)?;
            }
        }
        require(self.goal.is_some() || !self.is_a_puzzle(), "A puzzle needs a goal.")?;
        if let Some(goal) = self.goal {
            require(self.is_a_fight(), "Only a fight can have a goal.")?;
            require(goal.task != BattleTask::HoldOut || goal.rounds.is_some(), "Say how many rounds to hold out for.")?;
            within("A goal's rounds", 1..=99, goal.rounds.map(|last| last.0.into()))?;
        }
        match &self.stage {
            ScenarioStage::Fight(matchup) => check_fight(content, matchup),
            ScenarioStage::Road(road) => check_road(content, road),
        }
    }
}

fn check_figure(content: &Content, own: &Contingent, is_a_member: bool) -> Checked {
    within("A count", 1..=i32::from(u8::MAX), [own.count.least()])?;
    within("Initiative", 1..=INITIATIVE_DIE.into(), own.initiative.map(i32::from))?;
    within("A wound box", 1..=MAX_WOUND_BOXES, own.wounds.iter().chain(&own.boxes).map(|at| at.0.into()))?;
    within("Awesome points", 0..=MOST_AWESOME, own.awesome.map(|points| points.0))?;
    within("SP", 0..=MAX_AMOUNT, own.magic.iter().map(|magic| magic.sp.0))?;
    let is_bare = own.awesome.is_none() && own.magic.is_none();
    let is_bare = is_bare && own.gear.is_empty() && own.abilities.is_empty() && own.spells.is_empty();
    require(is_a_member || is_bare, "Only the party's heroes can be given points, gear, abilities or magic.")?;
    let known = own.magic.iter().flat_map(|magic| &magic.spells);
    own.spells.iter().chain(known).try_for_each(|spell| check_spell(content, *spell))
}

fn check_fight(content: &Content, matchup: &Matchup) -> Checked {
    let Matchup { party, foes, arenas, site, .. } = matchup;
    require(!party.is_empty() && !foes.is_empty(), "Each side needs at least one figure.")?;
    check_side(party).and(check_side(foes))?;
    party.iter().try_for_each(|own| check_figure(content, own, own.is_a_hero()))?;
    foes.iter().try_for_each(|own| check_figure(content, own, false))?;
    let mut posts = party.iter().chain(foes).filter_map(|own| own.at);
    require(posts.all(|at| at.index() < arenas.len()), "A figure stands in an arena that is not there.")?;
    if let Some(site) = site {
        let leads = |id| foes.first().is_some_and(|own| own.who == Template::Creature(id));
        let is_guarded = matches!(content.places[*site].role, Role::Site { guardian, .. } if leads(guardian));
        require(is_guarded, "The first foe in a site must be its guardian.")?;
        require(arenas.is_empty(), "A site's lair has arenas of its own.")?;
    }
    check_arenas(arenas)
}

fn check_arenas(arenas: &[StagedArena]) -> Checked {
    at_most("The number of arenas", MOST_ARENAS, [arenas.len()])?;
    at_most("The letters of an arena's name", MOST_NAME_LETTERS, arenas.iter().map(|own| letters(&own.name)))?;
    let Some(first) = arenas.first() else { return Ok(()) };
    let cells = Vec::from_iter(arenas.iter().map(StagedArena::hex));
    let joined = bfs_reach(first.hex(), |at| at.all_neighbors().into_iter().filter(|next| cells.contains(next)));
    require(joined.count() == arenas.len(), "The arenas must join up, each on a cell of its own.")?;
    require(arenas.iter().any(|own| own.exit), "At least one arena must be an exit.")
}

fn check_road(content: &Content, road: &StagedRoad) -> Checked {
    let is_one_hero = |own: &Contingent| own.is_a_hero() && own.count.most() == 1;
    require(road.party.iter().all(is_one_hero), "On the road the party is of heroes, each listed once.")?;
    require(road.party.iter().all(|own| own.at.is_none() && own.initiative.is_none()), "The road has no arenas.")?;
    at_most("The number of heroes", MAX_HEROES, [road.party.len()])?;
    road.party.iter().try_for_each(|own| check_figure(content, own, true))?;
    within("Gold", 0..=MAX_AMOUNT, road.gold.map(|gold| gold.0))?;
    within("Rations", 0..=MAX_AMOUNT, road.rations.map(|rations| rations.0))?;
    within("A week's travel days", 0..=PERIOD_DAYS.into(), road.weather.iter().map(|Outlook(_, days, _)| days.0))?;
    within("A day's leagues", 1..=MOST_LEAGUES, road.weather.iter().map(|Outlook(.., leagues)| leagues.0))?;
    let is_of_creatures = road.meets.is_none_or(|id| matches!(content.meetings[id].who, Who::Creatures(_)));
    require(is_of_creatures, "A meeting must be of creatures. Natives are given as passing.")
}
