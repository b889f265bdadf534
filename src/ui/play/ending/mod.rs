//! The ending: the story of this game, its route and its score.

mod onward;
mod route;
mod tale;

use bevy_egui::egui::{self, Align, Layout, ScrollArea, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;

use super::goals::{glyph_of, how_to_gain};
use crate::{
    content::{Content, Measure, Num},
    rules::{
        model::campaign::{Ending, Mode},
        view::View,
    },
    ui::{
        input::Hotkey,
        shared::signs::Sign,
        state::{Moment, Play, Request, UiContext},
        widgets::{Choice, Face, Hue, LARGE, Writing, dialog, dialog_height, is_cramped},
    },
};

const MAP: Vec2 = vec2(300.0, 170.0);

pub fn title_of(mode: Mode, ending: Ending) -> &'static str {
    match (ending, mode) {
        (Ending::Won, Mode::Saga) => "Thore is sealed",
        (Ending::Won, _) => "The quest is won",
        (Ending::Lost, Mode::Saga) => "Chaos has the realm",
        (Ending::Lost, _) => "The season is over",
        (Ending::Died, _) => "The party has fallen",
        (Ending::Retired, _) => "The road ends here",
    }
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, ending: Ending) {
    let (content, view) = (context.content, play.view);
    super::moments::announce(context, &Moment::Ended(ending));
    dialog(ui, "ending", 1040.0, |ui| {
        ui.horizontal(|ui| {
            let sign = match ending {
                Ending::Won => icon::CROWN,
                Ending::Lost => icon::HOURGLASS,
                Ending::Died => icon::SKULL,
                Ending::Retired => icon::ARMCHAIR,
            };
            Sign::plain(sign).show(ui, 52.0);
            ui.write(
                title_of(view.mode, ending),
                Face::Strong,
                36.0,
                if ending == Ending::Won { Hue::Accent } else { Hue::Text },
            );
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if Choice::new(icon::MOON, "To the title").key(Hotkey::ToTitle).primary(true).show(ui) {
                    context.ask(Request::ToTitle);
                }
                let save = Choice::new(icon::EXPORT, "Save as a page").key(Hotkey::SaveTale);
                if save
                    .tip("One file with this tale and its pictures, to open in a browser or send to a friend.")
                    .show(ui)
                {
                    context.ask(Request::SaveTale);
                }
            });
        });
        ui.horizontal_wrapped(|ui| onward::draw(ui, context, play));
        ui.separator();
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(MAP.x, 0.0), Layout::top_down(Align::Min), |ui| {
                route::draw(
                    ui,
                    content,
                    view,
                    &play.game.chronicle().route,
                    if is_cramped(ui) { MAP * 0.4 } else { MAP },
                );
                score(ui, content, view);
                onward::honours(ui, context, play);
                let setup = &play.game.chronicle().setup;
                let difficulty = setup.difficulty.map_or("", |id| &content.difficulties[id].name);
                ui.note(format!("{}, {difficulty}; seed {}.", view.mode, setup.seed));
            });
            ui.add_space(8.0);
            ui.vertical(|ui| {
                let height = (dialog_height(ui) - 220.0).min(620.0);
                ScrollArea::vertical()
                    .max_height(height)
                    .min_scrolled_height(height)
                    .show(ui, |ui| tale::draw(ui, context, play));
            });
        });
    });
}

fn score(ui: &mut Ui, content: &Content, view: &View) {
    egui::Grid::new("score").min_col_width(48.0).min_row_height(20.0).striped(true).show(ui, |ui| {
        ["Goal", "Gained", "Needed", "Score"].into_iter().for_each(|heading| _ = ui.caption(heading));
        ui.end_row();
        for goal in view.goals.iter().filter(|goal| goal.needed > 0 || goal.gained > 0) {
            let (glyph, hue) = match goal.needed {
                0 => (glyph_of(goal.measure), Hue::Faint),
                needed if goal.gained >= needed => (icon::CHECK, Hue::Good),
                _ => (icon::X, Hue::Bad),
            };
            ui.stat(glyph, goal.measure.to_string(), hue);
            ui.label(goal.gained.to_string());
            ui.label(goal.needed.to_string());
            ui.label(format!("{:+}", goal.score)).on_hover_text(match goal.measure {
                Measure::Advice | Measure::Days | Measure::Moons => how_to_gain(goal.measure).to_owned(),
                _ => format!(
                    "A goal that is met scores {} for each point that was put on it, and more for a surplus. A shortfall counts {} times over.",
                    content.num(Num::GoalScore),
                    content.num(Num::ShortfallWeight),
                ),
            });
            ui.end_row();
        }
        for words in ["Total".to_owned(), String::new(), String::new(), format!("{:+}", view.score())] {
            ui.write(words, Face::Strong, LARGE, Hue::Text);
        }
    });
}
