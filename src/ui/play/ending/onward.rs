//! Where an ending leads: its rank and deeds, and the next game.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::{
    rules::game::Setup,
    storage::code_of,
    ui::{
        input::NUMBER_KEYS,
        state::{Play, Request, UiContext},
        widgets::{Choice, Face, Hue, LARGE, SMALL, Writing, refused_if, with_icon},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let (content, game) = (context.content, play.game);
    // Any other seed will do, so long as it stays put from frame to frame.
    let seed =
        game.chronicle().setup.seed.wrapping_mul(31).wrapping_add(game.chronicle().actions.len() as u64) % 1_000_000;
    let next_rule =
        |setup: &Setup| content.rungs(setup.moon).last().map(|rung| format!("{}. {}", rung.name, rung.text));
    let higher = game.higher(seed);
    let ways = [
        (
            icon::ARROW_CLOCKWISE,
            "Again".to_owned(),
            "The same party and goals, in a new realm.".to_owned(),
            Ok(game.again(seed)),
        ),
        (
            icon::MOON_STARS,
            higher.as_ref().map_or("Higher".to_owned(), |setup| format!("Higher: moon {}", setup.moon.0)),
            higher.as_ref().and_then(next_rule).unwrap_or_default(),
            higher.ok_or("A win opens the next moon of the ladder, while there is one."),
        ),
        (
            icon::SCROLL,
            "Into a saga".to_owned(),
            "These heroes, with their levels, spells and scars, set out for a year. Their treasures stay at home."
                .to_owned(),
            game.on_to_a_saga(seed).ok_or("Only those who have lived through a quest can go on to a saga."),
        ),
    ];
    for ((glyph, label, what, setup), key) in ways.into_iter().zip(NUMBER_KEYS) {
        let setup = refused_if(play.is_watched(), "This game was only watched.").and(setup);
        let choice = Choice::new(glyph, label).key(key).tip(what).allowed(setup.as_ref().map(drop));
        if let (true, Ok(setup)) = (choice.show(ui), setup) {
            context.ask(Request::Begin(setup));
        }
    }
    let code = code_of(content, &game.chronicle().setup);
    if Choice::new(icon::COPY, "Copy its code")
        .tip(format!("{code}\nWhoever types it gets this realm and party."))
        .show(ui)
    {
        ui.ctx().copy_text(code);
        context.state.notify("The code is copied.");
    }
}

pub fn honours(ui: &mut Ui, context: &UiContext, play: &Play) {
    let content = context.content;
    ui.write(content.rank_of(play.view.score()), Face::Strong, LARGE, Hue::Accent)
        .on_hover_text("The rank that this score earns.");
    for id in play.game.deeds_done().into_iter().filter(|id| !context.state.hall.has_deed(*id) && !play.is_watched()) {
        let deed = &content.deeds[id];
        let opens = deed.start.as_ref().map(|start| format!("\nIt opens a new start: {}. {}", start.name, start.text));
        let words = format!("{}{}", deed.name, if opens.is_some() { ": a new start" } else { "" });
        ui.label(with_icon(icon::MEDAL, &words, SMALL + 1.0, Hue::Good.on(ui)))
            .on_hover_text(deed.text.clone() + &opens.unwrap_or_default());
    }
}
