//! The odds of a fight that is on offer, from trial fights.

use std::{
    sync::{Arc, OnceLock},
    thread,
};

use super::prelude::*;

const TRIAL_FIGHTS: u64 = 100;

/// How a fight would go, sampled on another thread so that the window never waits.
pub struct Forecast(Arc<OnceLock<Result<Vec<Bout>, Unfinished>>>);

impl Forecast {
    pub fn is_pending(&self) -> bool {
        self.0.get().is_none()
    }

    fn start(rehearsal: Rehearsal) -> Self {
        let result = Arc::new(OnceLock::new());
        let slot = result.clone();
        thread::spawn(move || {
            let mut stage = rehearsal.stage();
            _ = slot.set((0..TRIAL_FIGHTS).map(|seed| rehearsal.fight(&mut stage, seed)).collect());
        });
        Self(result)
    }
}

/// The sampled odds of the battle that is on offer.
pub fn fight_odds(ui: &mut Ui, desk: &mut Desk, play: &Play) {
    trial_odds(ui, desk, None, || play.game.rehearsal());
}

/// `friend` is whose side the party would take, in a feud.
pub fn trial_odds(
    ui: &mut Ui,
    desk: &mut Desk,
    friend: Option<GroupId>,
    rehearsal: impl FnOnce() -> Option<Rehearsal>,
) {
    let forecasts = &mut desk.memo.table.forecasts;
    if !forecasts.contains_key(&friend) {
        forecasts.extend(rehearsal().map(|rehearsal| (friend, Forecast::start(rehearsal))));
    }
    let Some(bouts) = forecasts.get(&friend).and_then(|forecast| forecast.0.get()) else {
        ui.ctx().request_repaint();
        ui.stat(icon::HOURGLASS, "Weighing the odds of a fight…", Hue::Faint);
        return;
    };
    let bouts = match bouts {
        Ok(bouts) => bouts,
        Err(why) => return drop(ui.stat(icon::WARNING, why.to_string(), Hue::Bad)),
    };
    let won = bouts.iter().filter(|bout| bout.outcome == Outcome::Victory).count();
    let out = bouts.iter().filter(|bout| bout.out > 0).count();
    let hue = match won {
        85.. => Hue::Good,
        60..85 => Hue::Accent,
        _ => Hue::Bad,
    };
    ui.stat(
        icon::SWORD,
        format!(
            "Won {won} of {} trial fights; a hero went down in {} of them.",
            bouts.len(),
            if out == 0 { "none".into() } else { out.to_string() }
        ),
        hue,
    )
    .on_hover_text(
        "Fought to the end on default orders, with the party as it stands now, and with other dice than the real ones.",
    );
}
