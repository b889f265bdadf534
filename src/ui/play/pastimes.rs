//! Choosing how to pass the time at a dwelling.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::{
    content::{Days, Gold, Num, Sp, listed},
    rules::{game::Action, model::travel::Pastime},
    scene::Quarter,
    ui::{
        input::NUMBER_KEYS,
        state::{Play, UiContext},
        widgets::{Choice, Hue, Writing, dialog, heading},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let (content, view) = (context.content, play.view);
    let Ok(until) = play.game.end_of(Pastime::Train) else { return context.state.dialogs.close() };
    let work = if Quarter::of(view.season.as_ref()) == Quarter::Winter { "Winter here" } else { "Work for your keep" };
    let ways = [
        (Pastime::Work, icon::COINS, work, format!("{} a week for each hero", Gold(content.num(Num::WorkGold)))),
        (
            Pastime::Train,
            icon::SWORD,
            "Train",
            format!("{} experience a week for each hero", content.num(Num::TrainingExperience)),
        ),
        (
            Pastime::Read,
            icon::BOOK_OPEN,
            "Study",
            format!("{} more a week, for good, for each hero who knows a spell", Sp(content.num(Num::StudyWeekSp))),
        ),
    ];
    let missed =
        view.missions.open.iter().filter(|own| own.due.is_some_and(|due| due <= until)).map(|own| own.title(content));
    let siege = view
        .chaos
        .siege
        .iter()
        .filter(|siege| siege.falls <= until)
        .map(|siege| content.places[siege.place].name.clone());
    let missed = listed(missed.chain(siege));
    dialog(ui, "pastimes", 560.0, |ui| {
        if heading(ui, "Pass the time", "Not now") {
            context.state.dialogs.close();
        }
        let days = Days(i32::from(until.0 - view.day.0));
        ui.label(format!(
            "{days}, until {}. The party is fed and healed, keeps out of feuds, and stops for any fight of its own.",
            view.date(until, content)
        ));
        if !missed.is_empty() {
            ui.say(format!("By then it will be too late for {missed}."), Hue::Bad);
        }
        for ((pastime, glyph, label, gain), key) in ways.into_iter().zip(NUMBER_KEYS) {
            let choice = Choice::new(glyph, label).key(key).wide(ui.available_width());
            if choice.detailed(icon::PLUS, gain, Hue::Good).show(ui) {
                context.act(Action::Pass(pastime));
                context.state.dialogs.close();
            }
        }
    });
}
