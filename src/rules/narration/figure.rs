//! The words of one hero or creature.

use super::{Narrator, say};
use crate::{
    content::{Kind, Moment, capitalised, listed},
    rules::{
        figure::kind_of,
        model::{
            common::{Uid, Verdict, Words, WoundBox, Wounds},
            figure::{Cleansing, FigureFact, TriggerSource, WoundCause},
        },
    },
};

pub(super) fn words(names: &Narrator, fact: &FigureFact) -> Option<Words> {
    Some(match fact {
        FigureFact::Tested { who, aim, verdict } => {
            say!(Plain, "{} tries to {aim}, and {}.", names.name(who), result(*verdict))
        }
        FigureFact::PointsSpent { who, cost } => say!(Plain, "{} spends {cost}.", names.name(who)),
        FigureFact::LevelReached { who, level } => say!(Good, "{} reaches level {level}.", names.name(who)),
        FigureFact::PointEarned { who, deed } => say!(Good, "{} earns an Awesome point for {deed}.", names.name(who)),
        FigureFact::PointPassed { to } => {
            say!(Plain, "The foes spend an Awesome point, which passes to {}.", names.name(to))
        }
        FigureFact::Wounded { who, wounds, landing, cause } => wound(names, who, *wounds, *landing, *cause),
        FigureFact::Healed { who, before, wounds } => {
            say!(Good, "{} clears {}.", names.name(who), listed(before.marked().filter(|at| !wounds.is_marked(*at))))
        }
        FigureFact::Cursed { who, condition } => say!(
            Bad,
            "{} is cursed: {}. {}",
            names.name(who),
            names.condition(condition),
            names.content.conditions[*condition].text
        )
        .memorable(),
        FigureFact::CureExplained => say!(Plain, "The Chapel, the Cleric or the spell Dispel can lift it."),
        FigureFact::Cleansed { who, of } => {
            if *of == Cleansing::Curses {
                say!(Good, "The curse is lifted from {}.", names.name(who))
            } else {
                say!(Good, "Nothing harmful lingers on {}.", names.name(who))
            }
        }
        FigureFact::TriggerFired { bearer, source, trigger, .. } => trigger_words(names, bearer, *source, trigger.on),
        FigureFact::OutcomeDrawn { name } => say!(Plain, "{}!", capitalised(name)),
        FigureFact::DeedDone { .. } | FigureFact::ExperienceGained { .. } | FigureFact::FoesSpentPoints { .. } => {
            return None;
        }
    })
}

fn result(verdict: Verdict) -> &'static str {
    match (verdict.passed(), verdict.is_marginal()) {
        (true, false) => "succeeds",
        (true, true) => "just succeeds",
        (false, true) => "just fails",
        (false, false) => "fails",
    }
}

fn wound(names: &Narrator, who: &Uid, wounds: Wounds, landing: WoundBox, cause: WoundCause) -> Words {
    let name = names.name(who);
    let named = match cause {
        WoundCause::Battle(named) => named,
        WoundCause::Magic | WoundCause::Mischance => return say!(Bad, "{name} marks {landing}."),
        WoundCause::Weather => return say!(Bad, "The weather marks {name}'s {landing}."),
    };
    let climbs = if landing > named { format!(", climbing from {}", named.0) } else { String::new() };
    let text = if kind_of(names.world, *who) == Kind::Minion {
        format!("{name} is wounded.")
    } else if landing > wounds.top {
        format!("The wound lands above {name}'s top box{climbs}.")
    } else {
        format!("{name} marks {landing}{climbs}.")
    };
    Words::new(names.tone_of_harm(who), text)
}

fn trigger_words(names: &Narrator, bearer: &Uid, source: TriggerSource, moment: Moment) -> Words {
    let name = match &source {
        TriggerSource::Ability(id) => names.ability(id),
        TriggerSource::Condition(id) => names.condition(id),
    };
    if moment == Moment::Dawn { say!(Detail, "{name}.") } else { say!(Plain, "{}: {name}.", names.name(bearer)) }
}
