//! Playing events one at a time over the old view, so that no panel spoils a blow.

use bevy::prelude::*;

use super::{GameControl, cues::cues_for, noises::noise_of, session::Beat};
use crate::{
    rules::{
        model::{
            battle::BattleFact,
            campaign::CampaignFact,
            common::{Event, Tone},
            fact::Fact,
            figure::FigureFact,
            magic::MagicFact,
            party::PartyFact,
            realm::RealmFact,
            social::SocialFact,
            story::StoryFact,
            travel::TravelFact,
        },
        view::View,
    },
    scene::{CameraRig, Cue, Noise},
    ui::{Settings, Speed, TUMBLE},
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
    if session.hurries && session.stale {
        session.catch_up();
        session.hurries = session.errand.is_some_and(|errand| errand.is_due(&session.shown));
        rig.look_at(session.shown.party.hex);
    }
    // The outcome of a story has a page of its own, which tells all that follows.
    let mut has_a_page = false;
    let (is_played, content) = (session.has_moments(), session.game.content().clone());
    // The first frame after a sleep is long.
    session.play_for(time.delta_secs().min(0.15) * tempo(settings.speed), |beat, event, shown| {
        has_a_page |= is_played && matches!(event.fact, Some(Fact::Story(StoryFact::StoryEnded { .. })));
        // At once, a whole round would be a din.
        noises.write_batch(noise_of(&content, shown, beat, event).filter(|_| settings.speed != Speed::Instant));
        if let Some((fact, battle)) = event.fact.as_ref().zip(shown.battle.as_ref()) {
            cues.write_batch(cues_for(&content, battle, beat, fact));
        }
        if let Some(Fact::Travel(TravelFact::Walked { to, .. })) = event.fact {
            rig.look_at(to);
        }
        if beat == Beat::Throw { TUMBLE } else { duration(event, shown) }
    });
    if has_a_page {
        session.catch_up();
        rig.look_at(session.shown.party.hex);
    }
    if session.stale {
        return;
    }
    control.ui_state.add_moments(session.moments.drain(..));
    let dialogs = &control.ui_state.dialogs;
    if dialogs.has_menu() || dialogs.has_codex() || control.follow_the_script() {
        return;
    }
    let Some(session) = &mut control.session.0 else { return };
    let next = match session.errand {
        Some(errand) if errand.is_due(&session.shown) => session.next_of_errand(),
        _ => return control.let_the_pilot_go_on(),
    };
    control.ui_state.add_moments(session.moments.drain(..));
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
        Some(Fact::Social(SocialFact::TableRolled { .. })) => 0.6,
        // Each has a moment of its own.
        Some(
            Fact::Party(PartyFact::PrizeWon { .. })
            | Fact::Realm(RealmFact::SiteFound { .. })
            | Fact::Campaign(CampaignFact::CoinsGathered { .. }),
        ) => 0.1,
        Some(Fact::Travel(TravelFact::NightFell)) => 0.7,
        Some(Fact::Story(StoryFact::ChamberEntered { .. })) => 0.9,
        Some(Fact::Story(StoryFact::ChoiceMade { .. })) => 0.0,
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
        ) => 0.55,
        Some(Fact::Figure(FigureFact::Wounded { .. })) => 0.6,
        Some(Fact::Battle(BattleFact::BattleEnded { .. })) => 1.0,
        Some(Fact::Battle(
            BattleFact::LairTwisted { .. } | BattleFact::HazardLoomed { .. } | BattleFact::Routed { .. },
        )) => 2.0,
        Some(Fact::Battle(BattleFact::EnteredArena { .. })) if in_battle => 0.1,
        Some(Fact::Figure(FigureFact::Healed { .. })) if !in_battle => 0.1,
        _ if event.text.is_empty() || matches!(event.tone, Tone::Detail | Tone::Colour) => 0.0,
        _ if event.roll.is_some() => 0.5,
        _ if event.tone == Tone::Good && !in_battle => 0.9,
        _ => 0.45,
    }
}
