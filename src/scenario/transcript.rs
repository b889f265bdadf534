//! A scenario played by its script and written out, for whoever is writing one.

use std::sync::Arc;

use super::{GoalState, Scenario, ScenarioFault, ScenarioRun, ScriptMove, moves::is_played_out};
use crate::{
    content::{Content, Fingerprint, listed},
    rules::{
        game::Game,
        model::{battle::Side, common::Event, step::Prompt},
    },
};

pub struct Transcript {
    pub lines: Vec<String>,
    pub hash: Fingerprint,
    /// By the script, and by the default orders. `None` with no goal.
    pub goal_met: Option<[bool; 2]>,
}

pub fn transcript(content: &Arc<Content>, scenario: Arc<Scenario>) -> Result<Transcript, ScenarioFault> {
    let (run, mut game) = ScenarioRun::open(content, scenario.clone())?;
    let (mut lines, mut told, mut goal) = (Vec::new(), 0, GoalState::Open);
    for (nth, (still, state)) in run.marks().enumerate() {
        lines.extend(still.chronicle.journal.iter().skip(told).map(line_of));
        told = still.chronicle.journal.len();
        goal = state;
        game.go_to(still);
        lines.extend(situation(&game).into_iter().map(|line| format!("  | {line}")));
        lines.extend(scenario.script.get(nth).map(|line| format!("{}. {} {}", nth + 1, line.say, line.task)));
    }
    let by_default = on_default_orders(content, &scenario)?;
    let goal_met = scenario.goal.map(|_| [goal, by_default].map(|state| state == GoalState::Met));
    Ok(Transcript { lines, hash: game.hash(), goal_met })
}

pub(super) fn on_default_orders(content: &Arc<Content>, scenario: &Scenario) -> Result<GoalState, ScenarioFault> {
    let (mut game, mut goal) = (scenario.staged(content)?, GoalState::Open);
    while scenario.goal.is_some() && goal == GoalState::Open && !is_played_out(&game) {
        let next =
            if matches!(game.prompt(), Some(Prompt::Orders)) { ScriptMove::PlayRound } else { ScriptMove::LetItStand };
        next.make(&mut game).map_err(|why| ScenarioFault::Opening(1, why))?;
        goal = scenario.judged(goal, &game);
    }
    Ok(goal)
}

fn line_of(event: &Event) -> String {
    let dice = event.roll.iter().flat_map(|roll| &roll.dice).map(|die| format!(" d{}={}", die.sides, die.face));
    format!("    {}{}", event.text, String::from_iter(dice))
}

/// With the numbers by which a script names the figures.
fn situation(game: &Game) -> Vec<String> {
    let (view, mut lines) = (game.view(), Vec::new());
    match &view.battle {
        Some(battle) => {
            for (side, word) in [(Side::Party, "Hero"), (Side::Foes, "Foe")] {
                for (nth, who) in battle.figures.iter().filter(|who| who.is_on(side)).enumerate() {
                    let at = who.fighter.as_ref().map_or(0, |fighter| fighter.arena.index());
                    let marked = Vec::from_iter(who.wounds.marked().map(|at| at.0));
                    let plan = battle.prospect_of(who.uid).filter(|_| game.prompt().is_some() && who.is_fighting());
                    let plan = plan.map_or(String::new(), |own| format!(": {} at count {}", own.label, own.counts.1.0));
                    lines
                        .push(format!("{word}({nth}) {}, in {at}, {marked:?} of {}{plan}", who.name, who.wounds.top.0));
                }
            }
        }
        None => {
            let here = view.party.hex;
            let ways = view.chart.exits(here).filter_map(|(to, border)| {
                Some(format!("({}, {}) {} by {border:?}", to.x - here.x, to.y - here.y, view.chart.terrain(to)?))
            });
            let party = &view.party;
            lines.push(format!("Day {}, {} left, {}, {}", view.day.0, view.leagues_left(), party.gold, party.rations));
            lines.push(format!("Ways: {}", listed(ways)));
        }
    }
    match view.prompt() {
        Some(Prompt::Offer(offer)) => {
            let bids =
                offer.bids.iter().enumerate().map(|(nth, bid)| format!("Spend({nth}) {}: {}", bid.cost, bid.text));
            lines.push(format!("{} {}", offer.question, listed(bids)));
        }
        None | Some(Prompt::Orders) => {}
        Some(_) => {
            lines.push(format!("Asked: {}", listed(game.legal_actions().iter().take(6).map(|own| format!("{own:?}")))))
        }
    }
    lines
}
