//! The load screen: each game, with its saves beneath.

use bevy_egui::egui::{Align, Frame, Layout, Stroke, Ui};
use egui_phosphor::regular as icon;

use crate::{
    content::{counted, listed},
    storage::{
        Header,
        home::{GameId, Occasion, SaveEntry, SavedGame, Stamp},
    },
    ui::{
        input::Hotkey,
        shared::pages::{offer_more, pages_of},
        state::{Dialog, Request, UiContext},
        widgets::{BODY, BRASS, Choice, Face, Hue, SMALL, Writing, compact, confirm, dialog, heading, refused_if},
    },
};

pub fn ago(written: Stamp) -> String {
    match written.age().as_secs() / 60 {
        0 => "just now".into(),
        minutes @ 1..120 => format!("{minutes} min ago"),
        minutes @ 120..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} ago", counted(minutes / 1440, "day")),
    }
}

pub fn date(header: &Header) -> String {
    let day = format!("day {} of {}", header.day.of_season(), header.season);
    if header.finished { format!("ended on {day}") } else { day }
}

fn progress(game: &SavedGame) -> String {
    let mode = game.label().map_or("A game".into(), |label| label.mode.to_string());
    let life = if game.label().is_some_and(|label| label.one_life) { " of one life" } else { "" };
    format!("{mode}{life}, {}", date(&game.newest().header))
}

fn party(game: &SavedGame) -> String {
    let names = game.label().map_or(&[][..], |label| &label.heroes);
    let hero = |(nth, calling): (usize, &String)| match names.get(nth) {
        Some(name) => format!("{name} the {calling}"),
        None => calling.clone(),
    };
    listed(game.newest().header.party.iter().enumerate().map(hero))
}

pub fn summary(game: &SavedGame) -> String {
    format!("{}: {}", progress(game), party(game))
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, in_a_game: bool) {
    let library = std::mem::take(&mut context.state.library);
    dialog(ui, "saves", 720.0, |ui| {
        if heading(ui, "Saved games", "Back") {
            context.state.dialogs.close();
        }
        if in_a_game && context.state.trouble.game.is_some() {
            ui.stat(icon::WARNING, "The game in play could not be saved. Opening another leaves it behind.", Hue::Bad);
        }
        if library.is_empty() {
            ui.flavour("There are none yet. Every game is kept here as you play it.");
        } else {
            ui.note("Going back to an earlier save keeps your later play too.");
        }
        for game in pages_of(&library.games, context.state) {
            let card =
                Frame::new().stroke(Stroke::new(1.0, BRASS.gamma_multiply(0.6))).corner_radius(5).inner_margin(8);
            ui.push_id(game.id, |ui| card.show(ui, |ui| game_card(ui, context, game)));
            ui.add_space(2.0);
        }
        offer_more(ui, library.games.len(), context.state);
        for stray in &library.strays {
            let name = stray.path.file_name().unwrap_or_default().display();
            ui.stat(icon::WARNING, format!("{name} cannot be opened: {}", stray.cause), Hue::Bad)
                .on_hover_text(stray.to_string());
        }
    });
    context.state.library = library;
}

fn game_card(ui: &mut Ui, context: &mut UiContext, game: &SavedGame) {
    const BUTTONS: f32 = 190.0;
    let (newest, in_play) = (game.newest(), context.state.game_in_play == Some(game.id));
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - BUTTONS);
            compact(ui);
            ui.horizontal_wrapped(|ui| {
                ui.write(progress(game), Face::Strong, BODY + 2.0, Hue::Text);
                let when = if in_play { Some("in play now".into()) } else { newest.header.written.map(ago) };
                let seed = game.label().map(|label| format!("seed {}", label.seed));
                ui.note(Vec::from_iter(when.into_iter().chain(seed)).join(", "));
            });
            ui.write(party(game), Face::Regular, SMALL + 1.0, Hue::Text);
            if !newest.header.mods.is_empty() {
                ui.note(format!("With {}", listed(&newest.header.mods)));
            }
        });
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let is_ours =
                game.saves.iter().try_for_each(|save| readable(save).map_err(|why| format!("It is kept, as {why}.")));
            let deletable = refused_if(in_play, "This game is being played.".to_owned()).and(is_ours);
            if Choice::new(icon::TRASH, "Delete").allowed(deletable).tip("Asks first.").show(ui) {
                context.state.dialogs.push(Dialog::Delete(game.id));
            }
            if Choice::new(icon::PLAY, "Open").primary(true).allowed(readable(newest)).tip(details(newest)).show(ui) {
                context.ask(Request::Load(newest.path.clone()));
            }
        });
    });
    if let Err(why) = readable(newest) {
        ui.say(format!("It cannot be opened, as {why}."), Hue::Bad);
    }
    if game.saves.len() > 1 && game.label().is_some_and(|label| !label.one_life) {
        ui.horizontal_wrapped(|ui| earlier_saves(ui, context, game));
    }
}

fn earlier_saves(ui: &mut Ui, context: &mut UiContext, game: &SavedGame) {
    ui.note("Its other saves:");
    for save in &game.saves[1..] {
        let (glyph, kind) = match save.occasion() {
            Some(Occasion::Latest | Occasion::Reopened) => (icon::BOOKMARK_SIMPLE, "Left off"),
            Some(Occasion::Dawn) => (icon::SUN_HORIZON, "Dawn"),
            Some(Occasion::Battle) => (icon::SWORD, "Battle"),
            Some(Occasion::ByHand) => (icon::FLOPPY_DISK, "Your save"),
            Some(Occasion::Earlier) | None => (icon::CLOCK, "Autosave"),
        };
        let (day, season) = (save.header.day.of_season(), &save.header.season);
        let of_season = if *season == game.newest().header.season { String::new() } else { format!(" of {season}") };
        let is_alike = |other: &&SaveEntry| (other.header.day, other.occasion()) == (save.header.day, save.occasion());
        let has_twins = game.saves[1..].iter().filter(is_alike).count() > 1;
        let at_move = if has_twins { format!(", move {}", save.actions()) } else { String::new() };
        let choice = Choice::new(glyph, format!("{kind}, day {day}{of_season}{at_move}"));
        if choice.allowed(readable(save)).tip(details(save)).show(ui) {
            context.ask(Request::Load(save.path.clone()));
        }
    }
}

fn readable(save: &SaveEntry) -> Result<(), &str> {
    save.label.as_ref().map(drop).map_err(|fault| &*fault.cause)
}

fn details(save: &SaveEntry) -> String {
    let when = save.header.written.map(|stamp| format!("Saved {}, as ", ago(stamp))).unwrap_or_default();
    format!("{when}{}", save.path.file_name().unwrap_or_default().display())
}

pub fn draw_deletion(ui: &Ui, context: &mut UiContext, id: GameId) {
    let Some(game) = context.state.library.game(id) else { return context.state.dialogs.close() };
    let saves =
        if game.saves.len() == 1 { "Its save goes".into() } else { format!("All {} saves go", game.saves.len()) };
    let words = format!("{}.\n{saves} for good. This cannot be undone.", summary(game));
    let yes = Choice::new(icon::TRASH, "Delete for good").key(Hotkey::Pick1);
    let Some(agreed) = confirm(ui, "Delete this game?", &words, yes, "Keep it") else { return };
    if agreed {
        context.ask(Request::Delete(id));
    }
    context.state.dialogs.close();
}
