//! The trade table, with one column lit and the die's cell marked.

use crate::ui::prelude::*;

const ROWS: [&str; 4] = ["1–2", "3", "4", "5"];
const ROW_HEIGHT: f32 = 24.0;
const DIE_WIDTH: f32 = 36.0;

pub fn meaning(reaction: Reaction) -> String {
    match reaction {
        Reaction::Battle => {
            "Fight, or back down and fail the first attempt of every parley until the full moon.".into()
        }
        Reaction::Insult => "One last word: succeed to part in peace, or fail and face a fight.".into(),
        Reaction::Trouble => "One more word: succeed to roll again, or fail and roll one column to the left.".into(),
        Reaction::Opportunity => {
            "One more word: succeed to roll one column to the right, or fail and roll again.".into()
        }
        Reaction::Boon => "Fair prices, and one item for nothing, which the party will owe for.".into(),
        Reaction::Offer(asks, pays) => format!(
            "They ask {:.0}% of the fair price, and pay {:.0}%.",
            100.0 * asks.multiple(),
            100.0 * pays.multiple()
        ),
    }
}

pub fn draw(ui: &mut Ui, content: &Content, lit: Attitude, landed: Option<Reaction>) {
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT * 5.0), Sense::hover());
    let width = (whole.width() - DIE_WIDTH) / Attitude::VARIANTS.len() as f32;
    let write = |rect: Rect, words: &str, face: Face, hue: Hue| {
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, words, face.at(SMALL), hue.on(ui))
    };
    for (row, faces) in ["d5"].into_iter().chain(ROWS).enumerate() {
        write(
            Rect::from_min_size(whole.min + vec2(0.0, ROW_HEIGHT * row as f32), vec2(DIE_WIDTH, ROW_HEIGHT)),
            faces,
            Face::Strong,
            Hue::Faint,
        );
    }
    for (nth, &attitude) in Attitude::VARIANTS.iter().enumerate() {
        let cell = |row: usize| {
            Rect::from_min_size(
                whole.min + vec2(DIE_WIDTH + width * nth as f32, ROW_HEIGHT * row as f32),
                vec2(width, ROW_HEIGHT),
            )
            .shrink(1.0)
        };
        let fill = if attitude == lit { ui.visuals().selection.bg_fill } else { Hue::Well.on(ui).gamma_multiply(0.6) };
        write(cell(0), &attitude.to_string(), Face::Strong, if attitude == lit { Hue::Text } else { Hue::Faint });
        let cells = content.trade[attitude].0;
        let marked = cells.iter().position(|cell| attitude == lit && landed == Some(*cell));
        for (row, reaction) in cells.into_iter().enumerate() {
            let rim = if marked == Some(row) { Stroke::new(2.0, INK) } else { Stroke::NONE };
            ui.painter().rect(cell(row + 1), 3, fill, rim, StrokeKind::Inside);
            let hue = match reaction {
                Reaction::Battle | Reaction::Insult | Reaction::Trouble => Hue::Bad,
                Reaction::Opportunity | Reaction::Boon => Hue::Good,
                Reaction::Offer(..) => Hue::Text,
            };
            write(cell(row + 1), &reaction.to_string(), Face::Regular, hue);
            ui.interact(cell(row + 1), ui.id().with((nth, row)), Sense::hover()).on_hover_text(meaning(reaction));
        }
        if attitude == lit {
            ui.painter().rect_stroke(
                cell(0).union(cell(ROWS.len())).expand(1.0),
                4,
                Stroke::new(1.5, Hue::Accent.on(ui)),
                StrokeKind::Outside,
            );
        }
    }
}

/// The latest roll on the table, from the journal.
pub fn latest_roll(ui: &mut Ui, play: &Play) {
    let is_table_roll = |event: &&Event| {
        event.roll.as_ref().is_some_and(|roll| matches!(roll.dice[..], [Die { sides: Column::DIE, .. }]))
    };
    if let Some(event) = play.journal.iter().rev().find(is_table_roll) {
        ui.horizontal_wrapped(|ui| {
            event.roll.iter().for_each(|roll| show_roll(ui, roll, 20.0, f32::INFINITY));
            ui.label(&event.text);
        });
    }
}
