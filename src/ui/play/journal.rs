//! The journal. It is folded to its last lines, and opens to all that has happened, with the dice.

use bevy_egui::egui::{ScrollArea, Sense, Stroke, Ui, pos2, text::LayoutJob, vec2};
use egui_phosphor::regular as icon;

use crate::{
    rules::model::common::{Event, Tone},
    ui::{
        input::{Hotkey, key_pressed},
        shared::dice::{hue_of, show_roll},
        state::{Dialog, Play, UiContext},
        widgets::{BODY, BRASS, Choice, Face, SMALL, Writing, compact, dialog, dialog_height, heading, is_refereeing},
    },
};

const PAGE: usize = 80;
pub const FOLDED_HEIGHT: f32 = 96.0;

fn is_wanted(ui: &Ui, event: &Event) -> bool {
    event.tone != Tone::Detail || is_refereeing(ui)
}

/// As many as fit, the latest lowest. A click opens the rest.
pub fn last_lines(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), FOLDED_HEIGHT - 4.0), Sense::CLICK);
    let painter = ui.painter_at(rect);
    painter.hline(rect.x_range(), rect.top() + 1.0, Stroke::new(1.0, BRASS));
    let is_news = |event: &&Event| is_wanted(ui, event) && (play.view.battle.is_some() || !event.blow_by_blow);
    let mut foot = rect.bottom();
    for event in play.journal.iter().rev().filter(is_news) {
        let words = context.state.spellbook.renaming(context.content, &event.text);
        let color = hue_of(event.tone).on(ui);
        let mut job = LayoutJob::simple(words, Face::Regular.at(SMALL), color, rect.width());
        job.wrap.max_rows = 3;
        let galley = painter.layout_job(job);
        foot -= galley.size().y + 2.0;
        if foot < rect.top() + 2.0 {
            break;
        }
        painter.galley(pos2(rect.left(), foot), galley, color);
    }
    if response.on_hover_text("Click to open the journal.").clicked() && !play.busy {
        context.state.dialogs.switch_to(Dialog::Journal);
    }
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    dialog(ui, "journal", 680.0, |ui| {
        if heading(ui, "The journal", "Close") || key_pressed(ui, Hotkey::Journal) {
            context.state.dialogs.close();
        }
        let room = PAGE * (1 + context.state.play.pages);
        let told =
            play.journal.iter().enumerate().rev().filter(|(_, event)| !event.blow_by_blow && is_wanted(ui, event));
        let entries = Vec::from_iter(told.take(room));
        let height = dialog_height(ui) - 160.0;
        let list = ScrollArea::vertical().id_salt("entries").max_height(height).min_scrolled_height(height);
        list.auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
            compact(ui);
            if entries.len() == room && Choice::new("", "Earlier pages").show(ui) {
                context.state.play.pages += 2;
            }
            for (nth, event) in entries.into_iter().rev() {
                entry(ui, context, event);
                rolls_of_the_fight(ui, context, &play.journal[..nth]);
            }
            // A fight that is still going on has no sentence yet.
            blow_by_blow(ui, context, fight_ending(play.journal));
        });
    });
}

/// The lines of the fight that `journal` ends with, if it does.
fn fight_ending(journal: &[Event]) -> &[Event] {
    &journal[journal.iter().rposition(|event| !event.blow_by_blow).map_or(0, |last| last + 1)..]
}

fn rolls_of_the_fight(ui: &mut Ui, context: &mut UiContext, before: &[Event]) {
    let fight = fight_ending(before);
    if fight.is_empty() {
        return;
    }
    let is_open = context.state.play.unfolded == Some(before.len());
    if Choice::new(if is_open { icon::CARET_DOWN } else { icon::CARET_RIGHT }, "Blow by blow").show(ui) {
        context.state.play.unfolded = (!is_open).then_some(before.len());
    }
    if is_open {
        ui.indent("fight", |ui| blow_by_blow(ui, context, fight));
    }
}

fn blow_by_blow(ui: &mut Ui, context: &UiContext, fight: &[Event]) {
    for event in fight {
        if is_wanted(ui, event) {
            entry(ui, context, event);
        }
    }
}

fn entry(ui: &mut Ui, context: &UiContext, event: &Event) {
    let words = context.state.spellbook.renaming(context.content, &event.text);
    if event.tone == Tone::Heading {
        ui.add_space(6.0);
        return drop(ui.caption(words));
    }
    ui.horizontal_wrapped(|ui| {
        let face = if event.tone == Tone::Colour { Face::Italic } else { Face::Regular };
        ui.write(words, face, if event.tone == Tone::Detail { SMALL } else { BODY - 1.0 }, hue_of(event.tone));
        if let Some(roll) = &event.roll {
            show_roll(ui, roll, 15.0, f32::INFINITY);
        }
    });
}
