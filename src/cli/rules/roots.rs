//! Each root spell against the bestiary, to show that none is best everywhere.

use std::sync::Arc;

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::json;

use crate::{
    cli::{CliResult, Report},
    content::{Content, CreatureId, Fame, Formula, Kind, Nature, SpellId, Terrain},
    rules::{
        analysis::{BattleForecast, Unfinished, site_guarded_by},
        game::{Game, default_party},
        model::{
            battle::{BeginBattle, Outcome, Tactics},
            figure::Template,
        },
    },
};

/// Fewer would be no fight for a whole party.
const MINIONS: usize = 6;
const LESSER_FOES: usize = 2;
/// A fight that is not won counts as this many more boxes marked.
const BOXES_FOR_A_LOSS: f64 = 20.0;

#[derive(clap::Args)]
pub struct RootTrials {
    /// For each root and foe
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    fights: u32,
}

#[derive(Clone, Copy)]
struct Trial {
    root: Option<SpellId>,
    win_rate: f64,
    mean_wounds: f64,
}

impl Trial {
    fn toll(&self) -> f64 {
        self.mean_wounds + BOXES_FOR_A_LOSS * (1.0 - self.win_rate)
    }

    fn name(&self) -> String {
        self.root.map_or("no spell".to_owned(), |root| root.to_string())
    }
}

fn muster(content: &Content, foe: CreatureId) -> BeginBattle {
    let place = site_guarded_by(content, &[Template::Creature(foe)]);
    let count = match content.creatures[foe].kind {
        _ if place.is_some() => 1,
        Kind::Minion => MINIONS,
        Kind::Swarm | Kind::Tough => LESSER_FOES,
        Kind::Monster => 1,
    };
    let foes = vec![Template::Creature(foe); count];
    BeginBattle { guarded: place.is_some(), place, ..BeginBattle::new(foes, Terrain::Valley) }
}

impl RootTrials {
    /// Every root fights on the same dice.
    fn trial(&self, stage: &mut Game, foe: CreatureId, root: Option<SpellId>, seed: u64) -> Result<Trial, Unfinished> {
        let content = stage.content().clone();
        let party: Vec<_> = default_party(&content).into_iter().map(Template::Hero).collect();
        let forecast = BattleForecast::fresh_on(stage, &party, muster(&content, foe))
            .knowing(stage, root.map(Formula::from).as_slice())
            .by(Tactics::Careful);
        let (mut wins, mut wounds) = (0, 0);
        for nth in 0..self.fights {
            let fight = forecast.fight(stage, seed.wrapping_add(nth.into()))?;
            wins += u32::from(fight.outcome == Outcome::Victory);
            wounds += fight.wounds;
        }
        let mean = |sum: u32| f64::from(sum) / f64::from(self.fights);
        Ok(Trial { root, win_rate: mean(wins), mean_wounds: mean(wounds) })
    }

    pub fn run(self, content: &Arc<Content>, seed: u64) -> CliResult {
        let roots = content.spells.iter().filter(|(_, spell)| !spell.rare && !spell.battle.is_empty());
        let roots: Vec<_> = roots.map(|(root, _)| root).collect();
        let foes = content.creatures.iter().filter(|(_, own)| own.nature != Nature::Folk && own.fame > Fame(0));
        let foes: Vec<_> = foes.map(|(foe, _)| foe).collect();
        let blank = BattleForecast::fresh(content.clone(), &[], BeginBattle::new(Vec::new(), Terrain::Valley));
        let progress = ProgressBar::new(foes.len() as u64);
        // A root must do better than no spell to count as best.
        let contest = |stage: &mut Game, foe: &CreatureId| {
            let unaided = self.trial(stage, *foe, None, seed)?;
            let mut best = unaided;
            for root in &roots {
                let trial = self.trial(stage, *foe, Some(*root), seed)?;
                best = if trial.toll() < best.toll() { trial } else { best };
            }
            progress.inc(1);
            Ok((*foe, best, unaided))
        };
        let rows: Result<Vec<_>, Unfinished> = foes.par_iter().map_init(|| blank.stage(), contest).collect();
        progress.finish_and_clear();
        Ok(report(&roots, &rows?))
    }
}

/// Each row is a foe, the best root against it, and how the party does with no spell.
fn report(roots: &[SpellId], rows: &[(CreatureId, Trial, Trial)]) -> Report {
    let firsts = |root: &SpellId| rows.iter().filter(|(_, best, _)| best.root == Some(*root)).count();
    let (most, leader) = roots.iter().map(|root| (firsts(root), root.to_string())).max().unwrap_or_default();
    let share = most as f64 / rows.len().max(1) as f64;
    let result = |trial: &Trial| format!("{:>3.0}% won, {:>5.2} boxes", 100.0 * trial.win_rate, trial.mean_wounds);
    let lines = rows.iter().map(|(foe, best, unaided)| {
        format!("{:<20}{:<16}{}; with no spell {}\n", foe.to_string(), best.name(), result(best), result(unaided))
    });
    let text = format!(
        "{}Of {} roots, {leader} is best most often: against {most} of {} foes, or {:.0}%.",
        lines.collect::<String>(),
        roots.len(),
        rows.len(),
        100.0 * share,
    );
    let entries = rows.iter().map(|(foe, best, _)| {
        json!({ "foe": foe, "best": best.root, "win_rate": best.win_rate, "mean_wounds": best.mean_wounds })
    });
    Report { text, json: json!({ "foes": entries.collect::<Vec<_>>(), "leader": leader, "largest_share": share }) }
}
