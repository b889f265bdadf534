//! The trade table, with one column lit and the die on its cell.

use bevy_egui::egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use strum::VariantArray;

use crate::{
    content::{Attitude, Column, Content, Reaction, reaction_words},
    rules::{
        model::{
            common::{Die, Uid},
            social::Landing,
        },
        view::FigureView,
    },
    ui::{
        shared::{
            dice::{TUMBLE, paint_die},
            portrait::paint_portrait,
        },
        state::UiContext,
        widgets::{BRASS, Face, Hue, INK, SMALL},
    },
};

const ROWS: [&str; 4] = ["1–2", "3", "4", "5"];
const ROW_HEIGHT: f32 = 23.0;
const DIE_WIDTH: f32 = 36.0;
const FACE: f32 = 28.0;

/// A cell of the table, as anyone would put it.
pub fn plainly(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::Battle | Reaction::Insult => "A quarrel",
        Reaction::Trouble => "A bad start",
        Reaction::Opportunity | Reaction::Boon => "Good prices",
        Reaction::Offer(asks, _) => match asks.multiple() {
            ..0.95 => "Good prices",
            ..1.3 => "Fair prices",
            ..1.9 => "High prices",
            _ => "Robbery",
        },
    }
}

pub fn hue_of_reaction(reaction: Reaction) -> Hue {
    match reaction {
        Reaction::Battle | Reaction::Insult | Reaction::Trouble => Hue::Bad,
        Reaction::Opportunity | Reaction::Boon => Hue::Good,
        Reaction::Offer(..) => Hue::Text,
    }
}

/// The part of `strip` that lies over an attitude's column.
fn over(strip: Rect, attitude: Attitude) -> Rect {
    let width = (strip.width() - DIE_WIDTH) / Attitude::VARIANTS.len() as f32;
    let nth = Attitude::VARIANTS.iter().take_while(|other| **other != attitude).count();
    Rect::from_min_size(strip.min + vec2(DIE_WIDTH + width * nth as f32, 0.0), vec2(width, strip.height()))
}

/// Each hero stands over the column of their own relationship, and the speaker has a heavy rim.
pub fn relationships(ui: &mut Ui, context: &mut UiContext, heroes: &[(&FigureView, Attitude)], speaker: Uid) {
    let (strip, _) = ui.allocate_exact_size(vec2(ui.available_width(), FACE), Sense::hover());
    for &attitude in Attitude::VARIANTS {
        let here: Vec<_> = heroes.iter().filter(|(_, own)| *own == attitude).collect();
        for (nth, (hero, _)) in here.iter().enumerate() {
            let aside = (nth as f32 - (here.len() - 1) as f32 / 2.0) * (FACE + 2.0);
            let rect = Rect::from_center_size(over(strip, attitude).center() + vec2(aside, 0.0), Vec2::splat(FACE));
            paint_portrait(ui.painter(), context.portrait_texture(ui, hero.template), rect, BRASS);
            if hero.uid == speaker {
                ui.painter().rect_stroke(rect, 4, Stroke::new(3.0, Hue::Accent.on(ui)), StrokeKind::Middle);
            }
            ui.interact(rect, ui.id().with(hero.uid), Sense::hover())
                .on_hover_text(format!("{}: {attitude}", hero.name));
        }
    }
}

/// `age` is the seconds since the die was thrown.
pub fn draw(ui: &mut Ui, content: &Content, lit: Attitude, landing: Option<Landing>, age: f32) {
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT * 5.0), Sense::hover());
    let strip = |row: usize| {
        Rect::from_min_size(whole.min + vec2(0.0, ROW_HEIGHT * row as f32), vec2(whole.width(), ROW_HEIGHT))
    };
    let write = |rect: Rect, words: &str, face: Face, hue: Hue| {
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, words, face.at(SMALL + 0.5), hue.on(ui));
    };
    for (row, faces) in ["d5"].into_iter().chain(ROWS).enumerate() {
        write(strip(row).with_max_x(whole.left() + DIE_WIDTH), faces, Face::Strong, Hue::Faint);
    }
    for &attitude in Attitude::VARIANTS {
        let cell = |row| over(strip(row), attitude).shrink(1.0);
        let fill = if attitude == lit { ui.visuals().selection.bg_fill } else { Hue::Well.on(ui).gamma_multiply(0.6) };
        write(cell(0), &attitude.to_string(), Face::Strong, if attitude == lit { Hue::Text } else { Hue::Faint });
        for (row, reaction) in (1..).zip(content.trade[attitude].0) {
            ui.painter().rect_filled(cell(row), 3, fill);
            write(cell(row), &reaction.to_string(), Face::Regular, hue_of_reaction(reaction));
            ui.interact(cell(row), ui.id().with((attitude.warmth(), row)), Sense::hover())
                .on_hover_text(reaction_words(reaction));
        }
    }
    ui.painter().rect_stroke(over(whole, lit), 4, Stroke::new(1.5, Hue::Accent.on(ui)), StrokeKind::Outside);

    let Some(Landing { face, reaction }) = landing else { return };
    let (cells, rolled) = (content.trade[lit].0, Column::row(face));
    let result = if cells[rolled] == reaction { Some(rolled) } else { cells.iter().position(|cell| *cell == reaction) };
    if age >= TUMBLE {
        let cell = over(strip(result.unwrap_or(rolled) + 1), lit);
        ui.painter().rect_stroke(cell, 3, Stroke::new(2.5, INK), StrokeKind::Inside);
    }
    let rest = over(strip(rolled + 1), lit).left_center();
    let spot = over(strip(0), lit).center().lerp(rest, (age / TUMBLE).min(1.0));
    let die = Die { sides: Column::DIE, face, kept: true };
    paint_die(ui.painter(), Rect::from_center_size(spot, Vec2::splat(22.0)), die, age);
}
