//! What the miniatures act out for each fact of a battle.

use super::session::Beat;
use crate::{
    content::{Content, Crowd, Effect},
    rules::{
        model::{
            battle::BattleFact,
            common::Uid,
            fact::Fact,
            figure::{FigureFact, Target},
        },
        view::BattleView,
    },
    scene::Cue,
    ui::units,
};

pub fn cues_for(content: &Content, battle: &BattleView, beat: Beat, fact: &Fact) -> Vec<Cue> {
    let units = units(content, battle);
    let piece = |who: Uid| units.iter().find(|unit| unit.has(who)).map_or(who, |unit| unit.id()).0;
    let arena = |who: Uid| Some(battle.figure(who)?.fighter.as_ref()?.arena.index());
    match (beat, fact) {
        (Beat::Throw, &Fact::Battle(BattleFact::Struck { by, .. })) => vec![Cue::WindUp(piece(by))],
        (Beat::Throw, _) => Vec::new(),
        (_, &Fact::Battle(BattleFact::Struck { by, at, shot, hit, .. })) => {
            let (by, at) = (piece(by), piece(at));
            let blow = if shot { Cue::Shoot { by, at } } else { Cue::Strike { by, at } };
            [blow].into_iter().chain((!hit).then_some(Cue::Miss(at))).collect()
        }
        (_, &Fact::Figure(FigureFact::Wounded { who, .. })) => vec![Cue::Hurt(piece(who))],
        (_, &Fact::Figure(FigureFact::Healed { who, .. })) => vec![Cue::Heal(piece(who))],
        (_, &Fact::Battle(BattleFact::SpellLanded { by, at, essence, .. })) => {
            vec![Cue::Spell { by: piece(by), at: piece(at), essence }]
        }
        (_, &Fact::Battle(BattleFact::PowerUsed { ref actors, ability, at })) => {
            let breath = || {
                let at = match at {
                    Target::Figure(who) => arena(who)?,
                    Target::Arena(at) => at.index(),
                };
                let (by, effects) = (*actors.first()?, &content.abilities[ability].power.as_ref()?.effects);
                effects.iter().find(|effect| matches!(effect, Effect::On(Crowd::BothArenas, _)))?;
                Some(Cue::Blast { by: piece(by), arenas: vec![arena(by)?, at], essence: "ignis".parse().ok()? })
            };
            Vec::from_iter(breath())
        }
        _ => Vec::new(),
    }
}
