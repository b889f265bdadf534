//! The ending: the story of this game, its route and its score.

mod route;

use bevy_egui::egui::{self, Align, Layout, ScrollArea, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;

use super::goals::{glyph_of, how_to_gain};
use crate::{
    content::{Content, Days, Leagues, MAX_HEROES, Measure, Num},
    rules::{
        model::{
            campaign::{Ending, Mode},
            common::{Tone, listed},
            figure::Template,
        },
        view::View,
    },
    ui::{
        input::Hotkey,
        state::{Play, Request, UiContext},
        widgets::{Choice, Face, Hue, LARGE, SMALL, Writing, compact, dialog, with_icon},
    },
};

const MAP: Vec2 = vec2(400.0, 270.0);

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
    dialog(ui, "ending", 900.0, |ui| {
        ui.horizontal(|ui| {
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
            });
        });
        ui.separator();
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(MAP.x, 0.0), Layout::top_down(Align::Min), |ui| {
                route::draw(ui, content, view, &play.game.chronicle().route, MAP);
                score(ui, content, view);
            });
            ui.add_space(8.0);
            ui.vertical(|ui| {
                company(ui, context, view);
                ScrollArea::vertical()
                    .max_height(400.0)
                    .min_scrolled_height(400.0)
                    .show(ui, |ui| story(ui, content, play));
            });
        });
    });
}

fn company(ui: &mut Ui, context: &mut UiContext, view: &View) {
    let living = view.heroes.iter().map(|hero| {
        let level = hero.awesome_points.map_or(1, |spirit| spirit.level(context.content));
        (hero.template, &hero.name, icon::STAR, format!("level {level}"), Hue::Faint)
    });
    let fallen = view
        .party
        .fallen
        .iter()
        .map(|dead| (Template::Hero(dead.hero), &dead.name, icon::SKULL, format!("day {}", dead.day.0), Hue::Bad));
    let party: Vec<_> = living.chain(fallen).collect();
    for row in party.chunks(MAX_HEROES + 1) {
        ui.columns(MAX_HEROES + 1, |columns| {
            for (ui, (template, name, glyph, fate, hue)) in columns.iter_mut().zip(row) {
                ui.vertical_centered(|ui| {
                    compact(ui);
                    context.portrait(ui, *template, 68.0);
                    ui.caption(*name);
                    ui.label(with_icon(glyph, fate, SMALL, hue.on(ui)));
                });
            }
        });
    }
    ui.separator();
}

fn story(ui: &mut Ui, content: &Content, play: &Play) {
    let (chronicle, view) = (play.game.chronicle(), play.view);
    let names = listed(chronicle.setup.builds.iter().map(|build| build.name.trim()));
    let season = chronicle.setup.season.map_or("", |id| &content.seasons[id].name);
    let (days, hexes, battles) =
        (Days(view.day.0.into()), Leagues(chronicle.route.len() as i32 - 1), chronicle.battles);
    let fought = if battles == 1 { "one battle".to_owned() } else { format!("{battles} battles") };
    ui.flavour(format!("{names} set out in {season}. In {days} the party went {hexes}, and fought {fought}."));
    let deeds: Vec<_> = chronicle.journal.iter().filter(|event| event.memorable).collect();
    for day in deeds.chunk_by(|a, b| a.day == b.day) {
        let mut words = egui::text::LayoutJob::default();
        let format = |face: Face, hue: Hue| egui::TextFormat::simple(face.at(SMALL + 1.0), hue.on(ui));
        words.append(&format!("Day {}.", day[0].day.0), 0.0, format(Face::Strong, Hue::Accent));
        for event in day {
            words.append(
                &format!(" {}", event.text),
                0.0,
                format(Face::Regular, if event.tone == Tone::Bad { Hue::Bad } else { Hue::Text }),
            );
        }
        ui.label(words);
    }
    let slain = listed(view.party.slain.iter().map(|(id, count)| format!("{} ×{count}", content.creatures[*id].name)));
    if !slain.is_empty() {
        ui.note(format!("Slain: {slain}."));
    }
    let difficulty = chronicle.setup.difficulty.map_or("", |id| &content.difficulties[id].name);
    ui.note(format!("{}, {difficulty}; seed {}.", view.mode, chronicle.setup.seed));
}

fn score(ui: &mut Ui, content: &Content, view: &View) {
    egui::Grid::new("score").min_col_width(72.0).min_row_height(20.0).striped(true).show(ui, |ui| {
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
            ui.label(format!("{:+}", goal.score)).on_hover_text(if goal.measure == Measure::Advice {
                how_to_gain(goal.measure).to_owned()
            } else {
                format!(
                    "Each {} beyond the goal scores {}; a shortfall counts {} times over.",
                    goal.measure.per_point(content),
                    content.num(Num::ScorePerPoint),
                    content.num(Num::ShortfallWeight),
                )
            });
            ui.end_row();
        }
        for words in ["Total".to_owned(), String::new(), String::new(), format!("{:+}", view.score())] {
            ui.write(words, Face::Strong, LARGE, Hue::Text);
        }
    });
}
