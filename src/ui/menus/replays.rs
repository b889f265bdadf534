//! Choosing a game to watch, and reading one that can no longer be re-run.

use bevy_egui::egui::{ScrollArea, Ui};
use egui_phosphor::regular as icon;

use super::saves::{ago, date};
use crate::{
    content::{HeroId, MAX_HEROES, capitalised, listed},
    rules::game::Setup,
    storage::home::ReplayEntry,
    ui::{
        input::Hotkey,
        shared::{
            dice::hue_of,
            pages::{offer_more, pages_of},
        },
        state::{Request, UiContext},
        widgets::{BODY, Choice, Face, Hue, Writing, compact, dialog, heading, pick_or, seed_field},
    },
};

pub fn draw_choice(ui: &mut Ui, context: &mut UiContext) {
    dialog(ui, "watch", 620.0, |ui| {
        if heading(ui, "Watch a game", "Back") {
            context.state.dialogs.close();
        }
        choose_the_bot_s_game(ui, context);
        ui.add_space(8.0);
        ui.caption("Replays");
        if context.state.replays.is_empty() {
            ui.flavour("Every game that you finish leaves one.");
        }
        for replay in pages_of(&context.state.replays, context.state).to_vec() {
            ui.add_space(6.0);
            ui.horizontal(|ui| row(ui, context, replay));
        }
        offer_more(ui, context.state.replays.len(), context.state);
    });
}

fn choose_the_bot_s_game(ui: &mut Ui, context: &mut UiContext) {
    let (content, draft) = (context.content, &mut context.state.draft);
    let party = draft.watched_party.clone().unwrap_or_else(|| draft.party(content));
    let mut places: [Option<HeroId>; MAX_HEROES] = std::array::from_fn(|nth| party.get(nth).copied());
    ui.horizontal(|ui| {
        ui.caption("Party");
        for (nth, place) in places.iter_mut().enumerate() {
            let heroes = content.heroes.iter().map(|(id, hero)| (id, hero.title.clone()));
            ui.push_id(nth, |ui| pick_or(ui, "Nobody", 132.0, place, heroes));
        }
    });
    let chosen = Vec::from_iter(places.into_iter().flatten());
    if chosen != party && !chosen.is_empty() {
        draft.watched_party = Some(chosen);
    }
    ui.horizontal(|ui| {
        let seed = seed_field(ui, &mut context.state.draft.seed);
        let watch = Choice::new(icon::PLAY, "Watch the bot").key(Hotkey::Confirm).primary(true).allowed(seed.map(drop));
        if let (true, Ok(seed)) = (watch.show(ui), seed) {
            context.ask(Request::WatchBot(Setup { party, ..Setup::new(seed) }));
        }
        ui.note("It gives its reasons, and you can take over at any time.");
    });
}

fn row(ui: &mut Ui, context: &mut UiContext, ReplayEntry { path, name, header }: ReplayEntry) {
    if Choice::new(icon::PLAY, "Watch").allowed(header.as_ref().map(drop)).show(ui) {
        context.ask(Request::WatchReplay(path));
    }
    ui.vertical(|ui| {
        match &header {
            Ok(header) => ui.label(format!("{}: {}", listed(&header.party), date(header))),
            Err(fault) => ui.say(format!("Cannot be opened: {}", fault.cause), Hue::Bad),
        };
        let when = header.ok().and_then(|header| header.written).map(|stamp| format!(", {}", ago(stamp)));
        ui.note(format!("{}{}", capitalised(&name), when.unwrap_or_default()));
    });
}

pub fn draw_story(ui: &mut Ui, context: &mut UiContext) {
    dialog(ui, "story", 640.0, |ui| {
        if heading(ui, "An old story", "Back") {
            context.state.dialogs.close();
        }
        ui.note("This replay was recorded under other rules or data, so it can be read but not re-run.");
        compact(ui);
        let story = &context.state.story;
        ScrollArea::vertical().max_height(340.0).min_scrolled_height(340.0).show_rows(
            ui,
            19.0,
            story.len(),
            |ui, rows| {
                for event in &story[rows] {
                    ui.line(&event.text, Face::Regular, BODY, hue_of(event.tone));
                }
            },
        );
    });
}
