//! A chapter, a siege or a mission before it is taken up: who is there, what hangs on it, and the odds.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use hexx::Hex;

use super::fight_odds::draw_fight_odds;
use crate::{
    content::{
        Content, Days, Effect, GroupId, MissionId, MissionRole, Num, PlaceId, effects_words, listed, mid_sentence, the,
    },
    rules::{
        game::Action,
        model::{
            battle::BeginBattle,
            campaign::{Mission, SiteAction},
            common::stacked,
            figure::Template,
            realm::LAST_WEEK,
        },
        view::View,
    },
    ui::{
        input::Hotkey,
        shared::figure::line_up,
        state::{CameraMove, Play, Request, UiContext},
        widgets::{Choice, Hue, SMALL, Writing, compact, dialog, is_cramped, with_icon},
    },
};

struct Call {
    action: Action,
    place: PlaceId,
    hex: Hex,
    title: String,
    words: String,
    /// Each with its sign.
    stakes: Vec<(&'static str, String, Hue)>,
}

pub fn draw_site_action(ui: &mut Ui, context: &mut UiContext, play: &Play, site_action: SiteAction) {
    let (content, view, action) = (context.content, play.view, Action::Venture(site_action));
    let call = match (site_action, &view.stop, &view.chaos.siege) {
        (SiteAction::Chapter, Some(stop), _) => {
            let chapter = &content.saga[stop.chapter];
            let name = chapter.stages.get(stop.breached).map_or("The heart of it", |(name, _)| name);
            let stage =
                format!("{name}: fight {} of {}, all to be won in one day.", stop.breached + 1, stop.stages.len() + 1);
            let stakes = Vec::from_iter((!stop.stages.is_empty()).then_some((icon::STEPS, stage, Hue::Accent)));
            Call {
                action,
                place: stop.place,
                hex: stop.hex,
                title: chapter.title.clone(),
                words: stop.lead(content),
                stakes,
            }
        }
        (SiteAction::Siege, _, Some(siege)) => Call {
            action,
            place: siege.place,
            hex: siege.hex,
            title: format!("{} is besieged", content.places[siege.place].name),
            words: "It will fall at the next full moon.".to_owned(),
            stakes: Vec::from_iter(
                (!play.view.missions.allies.contains(&siege.garrison)).then(|| ally_won(content, siege.garrison)),
            ),
        },
        _ => return context.state.dialogs.close(),
    };
    draw(ui, context, play, call);
}

fn ally_won(content: &Content, group: GroupId) -> (&'static str, String, Hue) {
    (icon::HANDSHAKE, format!("Wins {} for the last battle.", the(&content.groups[group].name)), Hue::Good)
}

pub fn draw_mission(ui: &mut Ui, context: &mut UiContext, play: &Play, id: MissionId) {
    let (content, view) = (context.content, play.view);
    let Some(mission) = view.missions.open.iter().find(|own| own.id == id) else {
        return context.state.dialogs.close();
    };
    let (kind, mut stakes) = (&content.missions[id], Vec::new());
    let told = |effects: &[Effect]| Some(effects_words(content, effects)).filter(|words| !words.is_empty());
    stakes.extend(mission.due.map(|due| (icon::HOURGLASS, format!("By {}.", view.date(due, content)), Hue::Text)));
    stakes.extend(told(&kind.reward).map(|words| (icon::GIFT, format!("If it is done: {words}."), Hue::Good)));
    stakes
        .extend(kind.ally.filter(|group| !view.missions.allies.contains(group)).map(|group| ally_won(content, group)));
    stakes.extend(told(&kind.cost).map(|words| (icon::WARNING, format!("If it is not: {words}."), Hue::Bad)));
    match &kind.kind {
        MissionRole::Climax { .. } => {
            stakes.push((icon::MOON, terror_words(content, view, mission), Hue::Bad));
            stakes.extend(play.game.aids().into_iter().map(|(goal, is_met)| {
                let text = &content.goals[goal].text;
                if is_met {
                    (icon::CHECK, format!("{goal}: {text}"), Hue::Good)
                } else {
                    (icon::CIRCLE_DASHED, format!("{goal}, once met: {text}"), Hue::Faint)
                }
            }));
        }
        MissionRole::Plot { swells } => {
            let foes = listed(stacked(swells).into_iter().map(|(foe, count)| content.creature_count(foe, count)));
            stakes.push((
                icon::MAP_TRIFOLD,
                "If it is spoiled, Chaos takes no land at the next full moon.".into(),
                Hue::Good,
            ));
            stakes.push((icon::WARNING, format!("If it is not, the last battle gains {foes}."), Hue::Bad));
        }
        MissionRole::Veteran => {
            stakes.push((icon::HANDSHAKE, "One more at the party's side in the last fight.".into(), Hue::Good))
        }
        _ => {}
    }
    let (action, title, words) = (Action::Mission(id), mission.title(content), mission.lead(content));
    draw(ui, context, play, Call { action, place: mission.place, hex: mission.hex, title, words, stakes });
}

/// What it will do next.
fn terror_words(content: &Content, view: &View, terror: &Mission) -> String {
    let every = Days(content.num(Num::JoinerDays));
    match terror.bound_for {
        Some((place, _)) => format!(
            "At the full moon it leaves its host, and comes down on {}.",
            mid_sentence(&content.places[place].name)
        ),
        None if view.day < LAST_WEEK => format!("From day {} it gains a follower every {every}.", LAST_WEEK.0),
        None => format!("It is gaining a follower every {every}."),
    }
}

fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, call: Call) {
    let (battle, is_here) = (play.game.battle_of(&call.action), call.hex == play.view.party.hex);
    dialog(ui, "call", 660.0, |ui| {
        ui.horizontal_top(|ui| {
            context.picture_of(ui, call.place, if is_cramped(ui) { 70.0 } else { 110.0 });
            ui.vertical(|ui| {
                ui.title(call.title);
                ui.flavour(call.words);
            });
        });
        ui.scope(|ui| {
            compact(ui);
            for (glyph, words, hue) in call.stakes {
                ui.label(with_icon(glyph, &words, SMALL + 1.0, hue.on(ui)));
            }
        });
        if let Some(battle) = &battle {
            ui.separator();
            ui.horizontal_wrapped(|ui| sides(ui, context, battle));
            if is_here {
                draw_fight_odds(ui, context, None, || play.game.forecast_of(&call.action));
            }
        }
        ui.horizontal(|ui| {
            let (glyph, label) = match battle {
                _ if !is_here => (icon::FOOTPRINTS, "Go there"),
                Some(_) => (icon::SWORD, "Fight"),
                None => (icon::CHECK, "Do it"),
            };
            let allowed = if is_here { play.game.check(&call.action) } else { Ok(()) };
            if Choice::new(glyph, label).key(Hotkey::Confirm).primary(true).allowed(allowed).show(ui) {
                context.ask(if is_here { Request::Act(call.action.clone()) } else { Request::Travel(call.hex) });
                context.state.dialogs.close();
            }
            if !is_here && Choice::new(icon::MAP_PIN, "Show on the map").show(ui) {
                context.ask(Request::Camera(CameraMove::LookAt(call.hex)));
                context.state.dialogs.close();
            }
            if Choice::new("", "Not yet").key(Hotkey::Back).show(ui) {
                context.state.dialogs.close();
            }
        });
    });
}

fn sides(ui: &mut Ui, context: &mut UiContext, battle: &BeginBattle) {
    let size = if is_cramped(ui) { 56.0 } else { 84.0 };
    let creature = |who: &Template| if let Template::Creature(id) = who { Some(*id) } else { None };
    line_up(ui, context, &Vec::from_iter(battle.foes.iter().filter_map(creature)), size);
    if !battle.allies.is_empty() {
        ui.note("With you:");
    }
    for ally in &battle.allies {
        context.portrait(ui, *ally, size * 0.6);
    }
}
