//! A scenario being played: its script is rehearsed once, so that the game can always be put back on it.

use std::sync::Arc;

use hexx::Hex;

use super::{GoalState, Scenario, ScenarioFault, ScenarioStage, ScriptLine, ScriptMove, Shelved};
use crate::{
    content::Content,
    rules::{
        analysis::Still,
        game::{Action, Game},
        model::{
            battle::{ArenaIx, Order, Side},
            common::{Refusal, Uid},
        },
    },
};

pub struct ScenarioRun {
    pub scenario: Arc<Scenario>,
    pub shelved: Option<&'static Shelved>,
    pub content: Arc<Content>,
    /// The game as each caption comes up, and then after the last.
    marks: Vec<ScriptMark>,
    pub progress: RunProgress,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RunProgress {
    /// The caption that is up. `None` once the script is over, and in a puzzle until its answer is asked for.
    pub line: Option<usize>,
    /// What has happened is not what the script goes on to tell of.
    pub strayed: bool,
    pub goal: GoalState,
}

struct ScriptMark {
    still: Still,
    orders: Vec<(Option<ArenaIx>, Order)>,
    goal: GoalState,
}

/// Of the party's side, with where each stands.
fn orders_of(game: &Game) -> Vec<(Option<ArenaIx>, Order)> {
    let Some(battle) = game.view().battle else { return Vec::new() };
    let post = |who: Uid| Some(battle.figure(who)?.fighter.as_ref()?.arena);
    let plans = battle.prospects.iter().filter(|own| own.side == Side::Party);
    plans.map(|own| (post(own.plan.lead()), own.plan.order.clone())).collect()
}

impl Scenario {
    /// As the player first sees it.
    pub fn staged(&self, content: &Arc<Content>) -> Result<Game, ScenarioFault> {
        self.check(content)?;
        let mut game = match &self.stage {
            ScenarioStage::Road(road) => road.begun(content, self.seed, &self.dice)?,
            ScenarioStage::Fight(matchup) => {
                let mut game = matchup.begun(content, self.seed).map_err(Refusal::from)?;
                game.fix_dice(game.next_die(), &self.dice);
                game
            }
        };
        for (nth, own) in (1..).zip(&self.opening) {
            own.make(&mut game).map_err(|why| ScenarioFault::Opening(nth, why))?;
        }
        Ok(game)
    }

    pub(super) fn judged(&self, so_far: GoalState, game: &Game) -> GoalState {
        self.goal.filter(|_| so_far == GoalState::Open).map_or(so_far, |goal| goal.state(game))
    }
}

impl ScenarioRun {
    pub fn open(content: &Arc<Content>, scenario: Arc<Scenario>) -> Result<(Self, Game), ScenarioFault> {
        let (mut game, mut marks, mut goal) = (scenario.staged(content)?, Vec::new(), GoalState::Open);
        let mark = |game: &Game, goal| ScriptMark { still: game.still(), orders: orders_of(game), goal };
        for (line_no, line) in (1..).zip(&scenario.script) {
            if !line.dice.is_empty() {
                game.fix_dice(game.next_die(), &line.dice);
            }
            marks.push(mark(&game, goal));
            for (nth, own) in (1..).zip(&line.moves) {
                own.make(&mut game).map_err(|why| ScenarioFault::Script(line_no, nth, why))?;
                goal = scenario.judged(goal, &game);
            }
        }
        marks.push(mark(&game, goal));
        let mut run = Self { scenario, shelved: None, content: content.clone(), marks, progress: Default::default() };
        run.turn_to(0, &mut game);
        run.progress.line.take_if(|_| run.scenario.is_a_puzzle());
        Ok((run, game))
    }

    /// It is played by the built-in rules, as its captions tell of those.
    pub fn off_the_shelf(shelved: &'static Shelved) -> Result<(Self, Game), ScenarioFault> {
        let (run, game) = Self::open(&Content::built_in(), shelved.scenario.clone())?;
        Ok((Self { shelved: Some(shelved), ..run }, game))
    }

    pub fn line(&self) -> Option<&ScriptLine> {
        self.scenario.script.get(self.progress.line?)
    }

    /// Puts the game where the script has it as that caption comes up, or at the script's end.
    pub fn turn_to(&mut self, line: usize, game: &mut Game) {
        let mark = &self.marks[line.min(self.scenario.script.len())];
        game.go_to(&mark.still);
        let line = (line < self.scenario.script.len()).then_some(line);
        self.progress = RunProgress { line, strayed: false, goal: mark.goal };
    }

    fn around_the_line(&self) -> Option<[&ScriptMark; 2]> {
        self.progress.line.map(|line| [&self.marks[line], &self.marks[line + 1]])
    }

    /// What the caption's moves come to.
    pub fn actions(&self) -> &[Action] {
        self.around_the_line()
            .map_or(&[], |[before, after]| &after.still.chronicle.actions[before.still.chronicle.actions.len()..])
    }

    /// Where the caption sends the party.
    pub fn destination(&self) -> Option<Hex> {
        self.actions().iter().rev().find_map(|action| if let Action::Step(to) = action { Some(*to) } else { None })
    }

    /// Whether anything has been done since the caption came up.
    fn is_touched(&self, game: &Game) -> bool {
        self.around_the_line()
            .is_some_and(|[before, _]| before.still.chronicle.bookmark() != game.chronicle().bookmark())
    }

    /// Whether the script has nothing more to show.
    pub fn is_at_its_end(&self) -> bool {
        self.progress.line.is_none_or(|line| line + 1 == self.scenario.script.len() && self.actions().is_empty())
    }

    /// Call it once an action has been shown. Says whether the player has done what the caption asks, in whatever way.
    pub fn follow(&mut self, game: &Game) -> bool {
        self.progress.goal = self.scenario.judged(self.progress.goal, game);
        let Some([before, after]) = self.around_the_line().filter(|_| !self.actions().is_empty()) else { return false };
        let (own, expected) = (game.chronicle(), &after.still.chronicle);
        let is_on_the_way = expected.journal.starts_with(&own.journal) && expected.route.starts_with(&own.route);
        let only_orders = expected.journal.len() == before.still.chronicle.journal.len();
        let is_there = (own.journal.len(), own.route.len()) == (expected.journal.len(), expected.route.len())
            && (!only_orders || orders_of(game) == after.orders)
            && self.is_touched(game);
        self.progress.strayed = !is_on_the_way;
        let is_free_choice = self.line().is_some_and(|line| line.moves == [ScriptMove::AsAdvised]);
        let kind = |actions: &[Action]| actions.last().map(std::mem::discriminant);
        if is_free_choice && !is_on_the_way && kind(&own.actions) == kind(self.actions()) {
            // The game stays as the player has made it.
            self.keep_for_the_closing_captions(game);
            self.progress.line =
                self.progress.line.map(|line| line + 1).filter(|next| *next < self.scenario.script.len());
            self.progress.strayed = false;
        }
        is_on_the_way && is_there
    }

    /// If those that are left make no moves, they need not put the game back on the script.
    fn keep_for_the_closing_captions(&mut self, game: &Game) {
        let Some(next) = self.progress.line.map(|line| line + 1) else { return };
        if self.scenario.script[next..].iter().all(|line| line.moves.is_empty()) {
            self.marks[next..].iter_mut().for_each(|mark| mark.still = game.still());
        }
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = (&Still, GoalState)> {
        self.marks.iter().map(|mark| (&mark.still, mark.goal))
    }
}
