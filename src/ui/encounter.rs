//! Facing something dangerous: who they are, and the odds of each way of dealing with them.

use std::{
    sync::{Arc, OnceLock},
    thread,
};

use super::prelude::*;

const TRIAL_FIGHTS: u64 = 100;

/// How a fight would go, sampled on another thread so that the window never waits.
pub struct Forecast(Arc<OnceLock<Vec<Bout>>>);

impl Forecast {
    pub fn is_pending(&self) -> bool {
        self.0.get().is_none()
    }

    fn start(rehearsal: Rehearsal) -> Self {
        let result = Arc::new(OnceLock::new());
        let slot = result.clone();
        thread::spawn(move || {
            let mut stage = rehearsal.stage();
            _ = slot.set((0..TRIAL_FIGHTS).filter_map(|seed| rehearsal.fight(&mut stage, seed)).collect());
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

/// Portraits of a band, each kind once, with its stat block in a tooltip.
pub fn line_up(ui: &mut Ui, desk: &mut Desk, members: &[CreatureId], size: f32) {
    let content = desk.content;
    for (id, count) in stacked(members) {
        let portrait =
            desk.portrait(ui, Template::Creature(id), size).on_hover_ui(|ui| creature_block(ui, content, id));
        if count > 1 {
            plate(
                ui.painter(),
                portrait.rect.max - vec2(2.0, 2.0),
                Align2::RIGHT_BOTTOM,
                with_icon("", &format!("×{count}"), BODY, PARCHMENT),
            );
        }
    }
}

pub fn draw(ui: &mut Ui, desk: &mut Desk, play: &Play, Encounter { band, notice }: &Encounter) {
    let Some(scene) = desk.memo.pointing.free else { return };
    let (glyph, hue, seen) = match notice {
        Notice::Unseen => (icon::EYE_SLASH, Hue::Good, "They have not seen you: a fight would open with a free round."),
        Notice::Seen => (icon::EYE, Hue::Text, "They have seen you."),
        Notice::Ambushed => (icon::WARNING, Hue::Bad, "They are upon you: in a fight they would have a free round."),
    };
    let card = float(
        ui,
        "encounter",
        scene.center_bottom() - vec2(0.0, 10.0),
        Align2::CENTER_BOTTOM,
        parchment_card(),
        |ui| {
            ui.set_width((scene.width() - 50.0).min(560.0));
            ui.horizontal(|ui| {
                line_up(ui, desk, &band.members, if stacked(&band.members).len() > 2 { 40.0 } else { 84.0 });
                ui.vertical(|ui| {
                    ui.horizontal_wrapped(|ui| {
                        ui.title(capitalised(&band.name));
                        ui.note(band.disposition.to_string());
                    });
                    ui.flavour(&band.line);
                });
            });
            ui.stat(glyph, seen, hue);
            fight_odds(ui, desk, play);
            ui.add_space(4.0);
            let night = if play.view.night { " Nobody will sleep or heal tonight." } else { "" };
            let replies = [
                (
                    Reply::Fight,
                    icon::SWORD,
                    "Fight",
                    "Win, and their kind is gone from this region until the weather changes.".to_owned(),
                ),
                (
                    Reply::Sneak,
                    icon::FOOTPRINTS,
                    "Sneak past",
                    "Go on unseen. Fail, and you must fight, with the only exit behind them.".to_owned(),
                ),
                (
                    Reply::Withdraw,
                    icon::ARROW_U_UP_LEFT,
                    "Withdraw",
                    format!("Go back a hex; a failed test means a fight.{night}"),
                ),
            ];
            ui.horizontal_wrapped(|ui| {
                for ((reply, glyph, label, what), key) in replies.into_iter().zip(NUMBER_KEYS) {
                    let action = Action::Respond(reply);
                    if action_choice(play, &action, glyph, label, what).key(key).primary(reply == Reply::Fight).show(ui)
                    {
                        desk.act(action);
                    }
                }
                let (parley, what) = (
                    Action::Respond(Reply::Parley),
                    "The hero with the best prospects speaks, and the trade table decides.",
                );
                if let Some(group) = band.group
                    && action_choice(play, &parley, icon::CHAT_CIRCLE, "Parley", what).key(Key::Num4).show(ui)
                {
                    desk.act(parley);
                    desk.memo.overlay = Some(Overlay::Trade(group));
                }
                super::forge::quick_casts(ui, desk, play);
            });
        },
    );
    desk.memo.pointing.free = Some(scene.with_max_y(card.top()));
}

pub fn draw_guardian(ui: &mut Ui, desk: &mut Desk, play: &Play) {
    let content = desk.content;
    let site = play
        .view
        .place_at(play.view.party.hex)
        .and_then(|place| Some((&content.places[place.id], place.site?.guardian?)));
    let Some((place, guardian)) = site else { return desk.memo.overlay = None };
    dialog(ui, "guardian", 560.0, |ui| {
        ui.title(&place.name);
        ui.flavour(&place.text);
        ui.separator();
        ui.horizontal_top(|ui| {
            desk.portrait(ui, Template::Creature(guardian), 120.0);
            ui.vertical(|ui| creature_block(ui, content, guardian));
        });
        let fixed = |own| if let Trait::Attacks(count) = own { Some(usize::from(count)) } else { None };
        let actions = innate_traits(content, &content.creatures[guardian]).find_map(fixed);
        let actions = actions.unwrap_or_else(|| guardian_actions(content, play.view.members().count()));
        ui.note(format!("Actions each round, as a guardian against this party: {actions}. It is hard to enchant."));
        ui.separator();
        fight_odds(ui, desk, play);
        ui.horizontal(|ui| {
            if action_choice(play, &Action::Challenge, icon::SWORD, "Fight", "You can still flee by an exit.")
                .key(Key::Enter)
                .primary(true)
                .show(ui)
            {
                desk.act(Action::Challenge);
            }
            if Choice::new("", "Not yet").key(Key::Escape).show(ui) {
                desk.memo.overlay = None;
            }
        });
    });
}
