//! The codex: a searchable, cross-linked rulebook that opens over any screen.

mod book;
mod diagrams;
mod entry;
mod folk;
mod land;
mod living;
mod lookup;
mod lore;
mod names;
mod reader;
#[cfg(test)]
mod tests;
mod trying;

use std::sync::Arc;

use bevy_egui::egui::{self, Align, Layout, ScrollArea, Ui};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use self::{book::Book, names::Names};
use crate::{
    content::Content,
    ui::{
        input::{Hotkey, key_pressed, submitted, swallow_keys},
        state::{CodexState, CodexTopic, Page, UiContext},
        widgets::{Choice, Hue, Writing, compact, dialog, is_cramped, pick_from, refused_if},
    },
};

const INDEX_WIDTH: f32 = 210.0;

/// The written pages, with the tables that they were written from.
#[derive(Default)]
pub struct CodexCache(Option<(Arc<Content>, Arc<(Names, Book)>)>);

impl CodexCache {
    fn written(&mut self, content: &Arc<Content>) -> Arc<(Names, Book)> {
        self.0.take_if(|(from, _)| !Arc::ptr_eq(from, content));
        let write = || {
            let names = Names::of(content);
            let book = Book::of(content, &names);
            (content.clone(), Arc::new((names, book)))
        };
        self.0.get_or_insert_with(write).1.clone()
    }
}

/// A right-click opens the page of whatever is under it. So does its key, which otherwise opens the first page.
pub fn look_up(ui: &Ui, context: &mut UiContext, cache: &mut CodexCache) {
    let by_key = key_pressed(ui, Hotkey::Codex);
    if by_key || ui.input(|input| input.pointer.secondary_clicked()) {
        match lookup::pointed_page(ui, &cache.written(context.content).0) {
            Some(page) => context.state.open_codex_at(page),
            None if by_key => context.state.open_codex(),
            None => {}
        }
    }
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, cache: &mut CodexCache) {
    let mut codex = std::mem::take(&mut context.state.codex);
    let (written, mut followed) = (cache.written(context.content), None);
    let book = &written.1;
    // It may be a page of a mod that is no longer in use.
    if codex.trail.pop_if(|page| book.entry(*page).is_none()).is_some() {
        codex.turn_to(Page::Topic(CodexTopic::Basics));
    }
    dialog(ui, "codex", 980.0, |ui| {
        ui.horizontal(|ui| followed = top_row(ui, &mut codex, book));
        ui.separator();
        let height = (ui.ctx().viewport_rect().height() - if is_cramped(ui) { 84.0 } else { 112.0 }).min(640.0);
        let scrolled =
            |height: f32| ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(INDEX_WIDTH);
                let before = codex.shelf;
                pick_from(
                    ui,
                    "Shelf",
                    INDEX_WIDTH,
                    &mut codex.shelf,
                    Page::SHELVES.iter().map(|shelf| (*shelf, (*shelf).to_owned())),
                );
                if codex.shelf != before {
                    codex.query.clear();
                }
                scrolled(height - 34.0)
                    .id_salt(codex.shelf)
                    .show(ui, |ui| followed = index(ui, &mut codex, book).or(followed));
            });
            ui.add_space(8.0);
            ui.vertical(|ui| {
                let Some(entry) = codex.trail.last().and_then(|page| book.entry(*page)) else { return };
                scrolled(height)
                    .id_salt(&entry.title)
                    .show(ui, |ui| followed = reader::draw(ui, context, book, entry).or(followed));
            });
        });
    });
    if codex.trail.is_empty() {
        context.state.dialogs.close_codex();
    }
    context.state.codex = codex;
    if let Some(page) = followed {
        context.state.open_codex_at(page);
    }
    swallow_keys(ui);
}

fn top_row(ui: &mut Ui, codex: &mut CodexState, book: &Book) -> Option<Page> {
    ui.title("The codex");
    ui.add_space(84.0);
    let label = ui.stat(icon::MAGNIFYING_GLASS, "Search", Hue::Accent);
    let field =
        ui.add(egui::TextEdit::singleline(&mut codex.query).desired_width(220.0).char_limit(60)).labelled_by(label.id);
    if std::mem::take(&mut codex.focus_search) {
        codex.query.clear();
        field.request_focus();
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if Choice::new("", "Close").key(Hotkey::Back).show(ui) {
            codex.trail.clear();
        }
        let earlier = refused_if(codex.trail.len() < 2, "This is the first page that was opened.");
        if Choice::new(icon::CARET_LEFT, "Back").allowed(earlier).show(ui) {
            codex.trail.pop();
            if let Some(page) = codex.trail.pop() {
                codex.turn_to(page);
            }
        }
    });
    if field.changed() {
        codex.found = book.search(&codex.query);
    }
    let entered = submitted(ui, &field);
    codex.found.first().copied().filter(|_| entered && !codex.query.is_empty())
}

fn index(ui: &mut Ui, codex: &mut CodexState, book: &Book) -> Option<Page> {
    let searching = !codex.query.trim().is_empty();
    let mut entries = match searching {
        true => Vec::from_iter(codex.found.iter().filter_map(|page| book.entry(*page))),
        false => Vec::from_iter(book.0.iter().filter(|entry| entry.page.shelf() == codex.shelf)),
    };
    // Short shelves have an order of their own, such as the year's.
    if !searching && entries.len() > CodexTopic::VARIANTS.len() {
        entries.sort_by_key(|entry| &entry.title);
    }
    if entries.is_empty() {
        ui.flavour("Nothing has those words.");
    }
    compact(ui);
    ui.spacing_mut().button_padding.y = 1.0;
    let mut chosen = None;
    for entry in entries {
        let is_open = codex.trail.last() == Some(&entry.page);
        let line = ui.add(egui::Button::selectable(is_open, &entry.title).truncate()).on_hover_text(entry.page.shelf());
        if is_open && !ui.is_sizing_pass() && std::mem::take(&mut codex.scroll_index) {
            line.scroll_to_me(None);
        }
        chosen = line.clicked().then_some(entry.page).or(chosen);
    }
    chosen
}
