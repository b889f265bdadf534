//! The lessons, the puzzles and the tour, and the title's one offer to a new player.

use bevy_egui::egui::{Align2, Rect, Ui};
use egui_phosphor::regular as icon;

use crate::{
    scenario::{Course, Shelved},
    ui::{
        input::{Hotkey, NUMBER_KEYS},
        state::{ScenarioRequest, Studied, UiContext},
        widgets::{Choice, Face, Hue, LARGE, Writing, dialog, float, parchment_card, tab_bar},
    },
};

const COURSES: [(Course, &str, &str, &str); 3] = [
    (
        Course::Lessons,
        icon::GRADUATION_CAP,
        "Lessons",
        "A few minutes each. You play, and nothing can go wrong for good.",
    ),
    (Course::Puzzles, icon::PUZZLE_PIECE, "Puzzles", "The default orders lose each of these fights. One idea wins it."),
    (Course::Tour, icon::PROJECTOR_SCREEN, "Tour", "The whole ruleset in about fifteen minutes. Only press Next."),
];

pub fn draw(ui: &mut Ui, context: &mut UiContext) {
    dialog(ui, "lessons", 860.0, |ui| {
        let (schooling, mut chosen) = (&mut context.state.schooling, None);
        let closes = tab_bar(ui, |ui| {
            ui.title("Learn  ");
            for ((course, glyph, label, _), key) in COURSES.into_iter().zip(NUMBER_KEYS) {
                if Choice::new(glyph, label).key(key).lit(schooling.course == course).show(ui) {
                    schooling.course = course;
                }
            }
        });
        ui.set_min_height(380.0);
        let all = Vec::from_iter(schooling.course.scenarios());
        let is_new = |own: &&&Shelved| schooling.course != Course::Tour && !schooling.has_finished(own.id);
        let first = all.iter().find(is_new).or(all.first()).copied();
        ui.horizontal_wrapped(|ui| {
            let label = if first.is_some_and(|own| own.place > 0) { "Go on" } else { "Begin" };
            chosen = first.filter(|_| Choice::new(icon::PLAY, label).key(Hotkey::Confirm).primary(true).show(ui));
            for (.., what) in COURSES.into_iter().filter(|(course, ..)| *course == schooling.course) {
                ui.flavour(what);
            }
        });
        ui.add_space(4.0);
        for pair in all.chunks(2) {
            ui.columns(2, |columns| {
                for (ui, &own) in columns.iter_mut().zip(pair) {
                    let glyph = if schooling.has_finished(own.id) { icon::CHECK_CIRCLE } else { icon::CIRCLE_DASHED };
                    let choice = Choice::new(glyph, format!("{}. {}", own.place + 1, own.scenario.title));
                    let gist = own.scenario.text.split_inclusive(". ").next().unwrap_or_default();
                    if choice.detailed("", format!("\n{gist}"), Hue::Faint).show(ui) {
                        chosen = Some(own);
                    }
                }
            });
        }
        if let Some(own) = chosen {
            context.direct(ScenarioRequest::OffTheShelf(own));
        }
        if closes {
            context.state.dialogs.close();
        }
    });
}

pub fn offer_the_first(ui: &Ui, context: &mut UiContext, scene: Rect) {
    let is_due = context.state.schooling.offers_a_lesson && context.state.dialogs.is_empty();
    let Some(first) = Course::Lessons.scenarios().next().filter(|_| is_due) else { return };
    context.state.schooling.note(Studied::Offered);
    float(ui, "first lesson", scene, Align2::CENTER_BOTTOM, parchment_card(), |ui| {
        ui.set_width(340.0);
        ui.write("New here?", Face::Strong, LARGE, Hue::Text);
        ui.label("The first lesson takes three minutes. It and the others are always under Learn.");
        ui.horizontal(|ui| {
            if Choice::new(icon::GRADUATION_CAP, "Take the first lesson").primary(true).show(ui) {
                context.direct(ScenarioRequest::OffTheShelf(first));
            }
            context.state.schooling.offers_a_lesson &= !Choice::new("", "Not now").show(ui);
        });
    });
}
