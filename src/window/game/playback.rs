//! Playing events one at a time over the old view, so that no panel spoils a blow.

use bevy::prelude::*;

use super::{GameControl, noises::noises_of};
use crate::{
    content::{Content, Crowd, Effect, RuneId},
    rules::{
        model::{
            battle::BattleFact,
            common::{Event, Tone, Uid},
            fact::Fact,
            figure::{FigureFact, Target},
            magic::MagicFact,
            social::SocialFact,
            travel::TravelFact,
        },
        view::{Situation, View},
    },
    scene::{CameraRig, Cue, Noise},
    ui::{Settings, Speed},
};

/// How much faster than normal things move.
pub fn tempo(speed: Speed) -> f32 {
    match speed {
        Speed::Slow => 0.6,
        Speed::Normal => 1.0,
        Speed::Fast => 2.2,
        Speed::Instant => 1000.0,
    }
}

pub fn play_events(
    time: Res<Time<Real>>,
    mut control: GameControl,
    settings: Res<Settings>,
    mut cues: MessageWriter<Cue>,
    mut noises: MessageWriter<Noise>,
    mut rig: ResMut<CameraRig>,
) {
    if control.holds_back_result() {
        return;
    }
    let Some(session) = &mut control.session.0 else { return };
    // The first frame after a sleep is long.
    session.play_for(time.delta_secs().min(0.15) * tempo(settings.speed), |event, shown| {
        cues.write_batch(event.fact.iter().filter_map(|fact| cue_for(&control.content, shown, fact)));
        match (&event.fact, &shown.battle) {
            (Some(Fact::Battle(BattleFact::Struck { at, hit: false, .. })), Some(_)) => _ = cues.write(Cue::Miss(at.0)),
            (Some(Fact::Travel(TravelFact::Walked { to: hex, .. })), _) => rig.look_at(*hex),
            _ => {}
        }
        // At once, a whole round would be a din.
        noises.write_batch(noises_of(event).filter(|_| settings.speed != Speed::Instant));
        duration(event, shown)
    });
    if session.stale || !control.ui_state.dialogs.is_empty() {
        return;
    }
    let next = match session.errand {
        Some(_) if matches!(session.shown.situation, Situation::Travel) => session.next_of_errand(),
        _ => Ok(session.next_of_pilot()),
    };
    match next {
        Ok(Some(action)) => control.act(action),
        Ok(None) => {}
        Err(refusal) => control.ui_state.notify(refusal),
    }
}

/// Seconds to dwell on an event, at normal speed.
fn duration(event: &Event, shown: &View) -> f32 {
    let in_battle = shown.battle.is_some();
    match &event.fact {
        Some(Fact::Travel(TravelFact::Walked { .. })) => 0.4,
        Some(Fact::Social(SocialFact::TableRolled { .. })) => 1.4,
        Some(Fact::Travel(TravelFact::NightFell)) => 0.7,
        Some(Fact::Battle(BattleFact::RoundBegan { .. }) | Fact::Battle(BattleFact::BattleBegan { .. })) => 0.0,
        Some(
            Fact::Battle(BattleFact::Struck { .. })
            | Fact::Figure(FigureFact::Wounded { .. })
            | Fact::Battle(BattleFact::Fell { .. }),
        ) if !in_battle => 0.05,
        Some(
            Fact::Battle(BattleFact::Struck { .. })
            | Fact::Battle(BattleFact::SpellLanded { .. })
            | Fact::Magic(MagicFact::CastOnTheRoad { .. }),
        ) => 0.8,
        Some(Fact::Battle(BattleFact::BattleEnded { .. })) => 1.0,
        Some(Fact::Battle(
            BattleFact::LairTwisted { .. } | BattleFact::HazardLoomed { .. } | BattleFact::Routed { .. },
        )) => 2.0,
        Some(Fact::Battle(BattleFact::EnteredArena { .. })) if in_battle => 0.1,
        Some(Fact::Figure(FigureFact::Healed { .. })) if !in_battle => 0.1,
        _ if event.text.is_empty() || matches!(event.tone, Tone::Detail | Tone::Colour) => 0.0,
        _ if event.roll.is_some() => 0.7,
        _ if event.tone == Tone::Good && !in_battle => 0.9,
        _ => 0.45,
    }
}

fn cue_for(content: &Content, shown: &View, fact: &Fact) -> Option<Cue> {
    let battle = shown.battle.as_ref()?;
    let arena = |who: Uid| Some(battle.figure(who)?.fighter.as_ref()?.arena.index());
    Some(match *fact {
        Fact::Battle(BattleFact::Struck { by, at, shot: true, .. }) => Cue::Shoot { by: by.0, at: at.0 },
        Fact::Battle(BattleFact::Struck { by, at, .. }) => Cue::Strike { by: by.0, at: at.0 },
        Fact::Figure(FigureFact::Wounded { who, .. }) => Cue::Hurt(who.0),
        Fact::Figure(FigureFact::Healed { who, .. }) => Cue::Heal(who.0),
        Fact::Battle(BattleFact::SpellLanded { by, at, essence, .. }) => Cue::Spell { by: by.0, at: at.0, essence },
        Fact::Battle(BattleFact::PowerUsed { ref actors, ability, at }) => {
            let at = match at {
                Target::Figure(who) => arena(who)?,
                Target::Arena(at) => at.index(),
            };
            let by = *actors.first()?;
            let effects = &content.abilities[ability].power.as_ref()?.effects;
            effects.iter().find(|effect| matches!(effect, Effect::On(Crowd::BothArenas, _)))?;
            Cue::Blast { by: by.0, arenas: vec![arena(by)?, at], essence: "ignis".parse::<RuneId>().ok()? }
        }
        _ => return None,
    })
}
