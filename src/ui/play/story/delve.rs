//! Inside a delve: the rooms named on its diorama, and the ways on and back.

use bevy_egui::egui::{self, Align2, Response, Ui};
use egui_phosphor::regular as icon;

use crate::{
    content::{Content, Num, RoomKind, counted},
    rules::{
        game::Action,
        model::{battle::ArenaIx, common::Refusal, story::DelveAction},
        view::{ChamberView, DelveView, View},
    },
    ui::{
        input::{Hotkey, NUMBER_KEYS},
        shared::{action_choice::action_choice, viewport::is_an_order},
        state::{Dialog, Play, UiContext},
        widgets::{BODY, Choice, GOLD, Hue, PARCHMENT, SMALL, Writing, float, ink_card, is_cramped, plate, with_icon},
    },
};

fn kind_of_room(kind: RoomKind) -> (&'static str, &'static str) {
    match kind {
        RoomKind::Hazard => (icon::WARNING, "A hazard"),
        RoomKind::Foes => (icon::SWORD, "Foes"),
        RoomKind::Lore => (icon::SCROLL, "Lore"),
        RoomKind::Cache => (icon::TREASURE_CHEST, "A cache"),
    }
}

/// Its icon and name, and what can be told of it from the doorway.
fn describe<'a>(content: &'a Content, delve: &DelveView, at: usize) -> (&'static str, &'a str, &'a str) {
    let chamber = &delve.chambers[at];
    match chamber.room.map(|id| &content.rooms[id]).and_then(|story| Some((story, story.room.as_ref()?))) {
        Some((story, _)) if chamber.visited => (icon::CHECK, &story.title, "Nothing is left in there."),
        Some((_, room)) => (kind_of_room(room.kind).0, kind_of_room(room.kind).1, &room.sign),
        None if at == 0 => (icon::DOOR_OPEN, "The way in", ""),
        None if at + 1 == delve.chambers.len() => (icon::STAR, "The far end", "No more rooms lie between."),
        None => (icon::QUESTION, "", ""),
    }
}

pub fn enter_button(ui: &mut Ui, context: &mut UiContext, play: &Play) -> bool {
    let (enter, leagues) = (Action::Delve(DelveAction::Enter), context.content.num(Num::DelveLeagues));
    if play.game.delve_here().is_none()
        || play.view.delve.is_some()
        || play.game.check(&enter) == Err(Refusal::Explored)
    {
        return false;
    }
    let is_guarded =
        play.view.place_at(play.view.party.hex).is_some_and(|own| own.site.is_some_and(|site| site.guardian.is_some()));
    let what = format!(
        "Rooms of hazards, foes, lore and caches. Deeper is richer and worse, and the party can turn back at any door.{}",
        if is_guarded { " At the far end it can spy out the guardian's weakness, or steal past it." } else { "" }
    );
    let button = action_choice(play, &enter, icon::STAIRS, "Explore its rooms", what).key(Hotkey::Delve);
    let pressed = button.costing(icon::BOOT, leagues).show(ui);
    if pressed {
        context.act(enter);
    }
    pressed
}

/// `is_free` is whether the player can give an order now.
pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, delve: &DelveView, scene: &Response, is_free: bool) {
    name_the_rooms(ui, context, delve, scene);
    // The room for the card is kept while it is away, so that the camera holds still.
    let height = if is_cramped(ui) { 128.0 } else { 150.0 };
    context.state.pointing.free = Some(scene.rect.with_max_y(scene.rect.bottom() - height));
    if !is_free || play.busy {
        return;
    }
    float(ui, "delve", scene.rect, Align2::CENTER_BOTTOM, ink_card().inner_margin(8), |ui| {
        ui.set_width((scene.rect.width() - 40.0).min(900.0));
        whereabouts(ui, context.content, play.view, delve);
        ways_on(ui, context, play, delve);
    });
    let pointed = scene.hover_pos().and_then(|at| context.projection.arena_at(at));
    if let Some((to, _)) = delve.onward().find(|(to, _)| pointed.is_some_and(|at| at.index() == to.0)) {
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
        if is_an_order(context, scene) {
            context.act(Action::Delve(DelveAction::Go(to)));
        }
    }
}

fn name_the_rooms(ui: &Ui, context: &mut UiContext, delve: &DelveView, scene: &Response) {
    let painter = ui.painter_at(scene.rect);
    for (at, chamber) in delve.chambers.iter().enumerate() {
        let (arena, (glyph, name, _)) = (ArenaIx::new(at as u8), describe(context.content, delve, at));
        let Some((middle, label)) = context.projection.arena(arena) else { continue };
        let spot = if name.is_empty() { middle } else { egui::pos2(label.x, label.y.max(middle.y + 22.0)) };
        let colour = if chamber.is_next { GOLD } else { PARCHMENT };
        plate(
            &painter,
            spot,
            Align2::CENTER_CENTER,
            with_icon(glyph, name, if chamber.is_next { BODY } else { SMALL }, colour),
        );
        context.state.pointing.arenas.extend(chamber.is_next.then_some(arena));
    }
}

fn whereabouts(ui: &mut Ui, content: &Content, view: &View, delve: &DelveView) {
    let (place, own) = (&content.places[delve.place], &content.delves[delve.place]);
    let depth = |chamber: Option<&ChamberView>| chamber.map_or(0, |own| own.cell.x);
    let (here, rooms) = (depth(delve.chambers.get(delve.at.0)), depth(delve.chambers.last()) - 1);
    let is_unguarded =
        view.place_at(view.party.hex).is_some_and(|own| own.site.is_some_and(|site| site.guardian.is_none()));
    let words = match here {
        0 => format!("{} It is {} to the far end.", own.text, counted(rooms, "room")),
        _ if delve.is_at_the_heart() && is_unguarded => "The guardian's place is empty, and very quiet.".to_owned(),
        _ if delve.is_at_the_heart() => own.heart.clone(),
        _ => format!("Room {here} of {rooms}. Deeper is richer, and worse."),
    };
    ui.horizontal_wrapped(|ui| {
        ui.caption(&place.name);
        ui.label(words);
    });
}

fn ways_on(ui: &mut Ui, context: &mut UiContext, play: &Play, delve: &DelveView) {
    let mut keys = NUMBER_KEYS.into_iter();
    let onward = Vec::from_iter(delve.onward());
    if !onward.is_empty() {
        ui.columns(onward.len(), |columns| {
            for (ui, (to, _)) in columns.iter_mut().zip(onward) {
                let ((glyph, name, sign), go) =
                    (describe(context.content, delve, to.0), Action::Delve(DelveAction::Go(to)));
                let door =
                    action_choice(play, &go, glyph, name, "Goes into that room.").detailed(icon::EYE, sign, Hue::Text);
                if door.key(keys.next()).show(ui) {
                    context.act(go);
                }
            }
        });
    }
    ui.horizontal_wrapped(|ui| {
        if play.game.check(&Action::Challenge).is_ok() {
            if Choice::new(icon::SWORD, "Face the guardian")
                .key(Hotkey::Face)
                .primary(true)
                .tip("Shows the odds first.")
                .show(ui)
            {
                context.state.dialogs.switch_to(Dialog::Guardian);
            }
            let theft = format!(
                "Takes {} from the pile, unseen. Fail, and the guardian attacks with a free round.",
                counted(delve.stealable, "prize")
            );
            let tries = [
                (
                    DelveAction::Spy,
                    icon::EYE,
                    "Spy out its weakness",
                    "One try, which takes no time and risks nothing.".to_owned(),
                ),
                (DelveAction::Steal, icon::HAND_GRABBING, "Steal past it", theft),
            ];
            for (action, glyph, label, what) in tries {
                if action_choice(play, &Action::Delve(action), glyph, label, what).key(keys.next()).show(ui) {
                    context.act(Action::Delve(action));
                }
            }
        }
        let (leave, label) =
            (Action::Delve(DelveAction::Leave), if delve.is_at_the_heart() { "Go back out" } else { "Turn back" });
        if action_choice(play, &leave, icon::ARROW_U_UP_LEFT, label, "Leaves with what has been found, at no cost.")
            .key(Hotkey::Delve)
            .show(ui)
        {
            context.act(leave);
        }
    });
}
