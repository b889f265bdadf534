//! Drawing one page of the codex.

use bevy_egui::egui::{Align2, Color32, Frame, Rect, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;

use super::{
    book::Book,
    entry::{CodexEntry, DiagramBox, Line, TextSpan},
    trying::trial,
};
use crate::{
    content::Mark,
    rules::model::figure::Template,
    ui::{
        play::forge::paint_stone,
        state::{Page, UiContext},
        widgets::{BRASS, Choice, Face, Hue, INK, LARGE, PARCHMENT, SMALL, Writing, compact, is_cramped, with_icon},
    },
};

const MARGIN: f32 = 92.0;
const PICTURE: f32 = 168.0;
const MOST_RELATED: usize = 30;

/// Gives the link that was followed.
pub fn draw(ui: &mut Ui, context: &mut UiContext, book: &Book, entry: &CodexEntry) -> Option<Page> {
    let mut followed = None;
    ui.horizontal_top(|ui| {
        picture(ui, context, entry.page);
        ui.vertical(|ui| {
            ui.note(entry.page.shelf());
            ui.horizontal_wrapped(|ui| {
                ui.title(&entry.title);
                ui.add_space(10.0);
                let tip = "Opens a small game that shows it. A game in play is saved, and goes on afterwards.";
                if let Some(trial) = trial(context.content, entry.page)
                    && Choice::new(icon::PLAY, "Try it").primary(true).tip(tip).show(ui)
                {
                    context.direct(trial);
                }
            });
            for line in &entry.lines {
                if let Line::Flavour(words) = line {
                    ui.flavour(words);
                }
            }
        });
    });
    compact(ui);
    for line in &entry.lines {
        ui.add_space(5.0);
        match line {
            Line::Flavour(_) => {}
            Line::Rule(mark, spans) => labelled(ui, |ui| badge(ui, *mark), spans, &mut followed),
            Line::Fact(label, spans) => labelled(ui, |ui| _ = ui.caption(label), spans, &mut followed),
            Line::Diagram(heading, boxes) => diagram(ui, heading, boxes),
            Line::Table(rows) => table(ui, entry.page, rows, &mut followed),
        }
    }
    let link = |other: &CodexEntry| {
        [TextSpan { words: other.title.clone(), link: Some(other.page) }, TextSpan { words: "   ".into(), link: None }]
    };
    let related = Vec::from_iter(book.related(entry).take(MOST_RELATED).flat_map(link));
    if !related.is_empty() {
        ui.add_space(5.0);
        labelled(ui, |ui| _ = ui.caption("See also"), &related, &mut followed);
    }
    followed
}

fn picture(ui: &mut Ui, context: &mut UiContext, page: Page) {
    let side = if is_cramped(ui) { PICTURE * 0.6 } else { PICTURE };
    match page {
        Page::Creature(id) => context.miniature(ui, Template::Creature(id), side),
        Page::Hero(id) => context.miniature(ui, Template::Hero(id), side),
        Page::Place(id) => context.picture_of(ui, id, side * 0.76),
        Page::Rune(id) => {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(80.0), Sense::hover());
            paint_stone(ui.painter(), rect.center(), 36.0, id, true);
        }
        _ => {}
    }
}

fn badge(ui: &mut Ui, mark: Mark) {
    let (glyph, hue, meaning) = match mark {
        Mark::Source => (icon::BOOK_OPEN, Hue::Magic, "From the tabletop games, and never tuned."),
        Mark::House => (icon::HOUSE, Hue::Faint, "This game's own rule."),
    };
    ui.label(with_icon(glyph, &mark.to_string(), SMALL + 1.0, hue.on(ui))).on_hover_text(meaning);
}

fn labelled(ui: &mut Ui, label: impl FnOnce(&mut Ui), spans: &[TextSpan], followed: &mut Option<Page>) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(MARGIN);
            label(ui);
        });
        ui.vertical(|ui| phrase(ui, spans, followed));
    });
}

fn phrase(ui: &mut Ui, spans: &[TextSpan], followed: &mut Option<Page>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        for TextSpan { words, link } in spans.iter().filter(|span| !span.words.is_empty()) {
            match link {
                Some(page) if ui.link(RichText::new(words).color(Hue::Accent.on(ui)).underline()).clicked() => {
                    *followed = Some(*page)
                }
                Some(_) => {}
                None => _ = ui.label(words),
            }
        }
    });
}

fn table(ui: &mut Ui, page: Page, rows: &[Vec<Vec<TextSpan>>], followed: &mut Option<Page>) {
    let length = |cell: &Vec<TextSpan>| cell.iter().map(|span| span.words.chars().count()).sum::<usize>();
    let columns = 0..rows.first().map_or(0, Vec::len);
    let needs = Vec::from_iter(
        columns.map(|at| rows.iter().map(|row| length(&row[at])).max().unwrap_or_default().clamp(5, 44) as f32 + 2.0),
    );
    let unit = ((ui.available_width() - 8.0 * needs.len() as f32) / needs.iter().sum::<f32>()).min(10.0);
    for (nth, row) in rows.iter().enumerate() {
        let fill = if nth % 2 == 0 { Hue::Well.on(ui).gamma_multiply(0.7) } else { Color32::TRANSPARENT };
        ui.push_id((page.shelf(), nth), |ui| {
            Frame::new().fill(fill).inner_margin(2).show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    for (cell, need) in row.iter().zip(&needs) {
                        ui.vertical(|ui| {
                            ui.set_width(need * unit);
                            if nth == 0 {
                                cell.iter().for_each(|span| _ = ui.caption(&span.words))
                            } else {
                                phrase(ui, cell, followed)
                            }
                        });
                    }
                });
            });
        });
    }
}

fn diagram(ui: &mut Ui, heading: &str, boxes: &[DiagramBox]) {
    const HEIGHT: f32 = 48.0;
    ui.flavour(heading);
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width() - 8.0, HEIGHT), Sense::hover());
    let pitch = row.width() / boxes.len().max(1) as f32;
    for (nth, own) in boxes.iter().enumerate() {
        let rect = Rect::from_min_size(row.min + vec2(pitch * nth as f32, 0.0), vec2(pitch - 3.0, HEIGHT));
        let (fill, ink) = if own.counts { (INK, PARCHMENT) } else { (Hue::Well.on(ui), INK) };
        let painter = ui.painter_at(rect);
        painter.rect(rect, 4, fill, Stroke::new(1.0, BRASS), StrokeKind::Inside);
        painter.text(rect.center() + vec2(0.0, 4.0), Align2::CENTER_BOTTOM, &own.large, Face::Strong.at(LARGE), ink);
        painter.text(rect.center() + vec2(0.0, 4.0), Align2::CENTER_TOP, &own.small, Face::Regular.at(SMALL), ink);
    }
}
