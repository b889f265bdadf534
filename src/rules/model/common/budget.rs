//! The budget of steps for one action, which stops data whose effects feed one another.

use std::{cmp::Reverse, collections::BTreeMap};

use super::event::Event;
use crate::{
    content::{AbilityId, ConditionId, SpellId, listed},
    rules::model::{
        battle::BattleFact,
        fact::Fact,
        figure::{FigureFact, TriggerSource},
    },
};

/// Steps run and steps waiting count alike, so that it bounds memory as well as time.
pub const MOST_STEPS: usize = 100_000;

const MOST_NAMED: usize = 3;

/// An action took more steps than the budget allows.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("That set off more than {MOST_STEPS} effects, so it was not played. {}", blame(.culprits))]
pub struct Runaway {
    /// The busiest first.
    culprits: Vec<Culprit>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
enum Culprit {
    #[strum(to_string = "the ability \"{0}\" in abilities.ron")]
    Ability(AbilityId),
    #[strum(to_string = "the condition \"{0}\" in conditions.ron")]
    Condition(ConditionId),
    #[strum(to_string = "the spell \"{0}\" in spells.ron")]
    Spell(SpellId),
}

fn blame(culprits: &[Culprit]) -> String {
    match culprits {
        [] => "Look for long lists of effects in the data folder.".into(),
        _ => format!("Look at {}.", listed(culprits)),
    }
}

impl Runaway {
    /// Names what acted most often in the events so far.
    pub fn of(events: &[Event]) -> Self {
        let mut counts = BTreeMap::<_, usize>::new();
        for event in events {
            let culprit = match event.fact {
                Some(Fact::Battle(BattleFact::PowerUsed { ability, .. })) => Culprit::Ability(ability),
                Some(Fact::Figure(FigureFact::TriggerFired { source, .. })) => match source {
                    TriggerSource::Ability(ability) => Culprit::Ability(ability),
                    TriggerSource::Condition(condition) => Culprit::Condition(condition),
                },
                Some(Fact::Battle(BattleFact::SpellLanded { spell, .. })) => Culprit::Spell(spell.root),
                _ => continue,
            };
            *counts.entry(culprit).or_default() += 1;
        }
        let most = counts.values().copied().max().unwrap_or_default();
        let mut busiest = Vec::from_iter(counts.into_iter().filter(|(_, count)| 4 * count >= most));
        busiest.sort_by_key(|(_, count)| Reverse(*count));
        Self { culprits: busiest.into_iter().take(MOST_NAMED).map(|(culprit, _)| culprit).collect() }
    }
}
