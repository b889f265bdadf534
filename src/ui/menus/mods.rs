//! Choosing mods: what each changes, where they clash, and what is wrong with any.

use bevy_egui::egui::{Align, Button, Label, Layout, RichText, ScrollArea, TextFormat, Ui, text::LayoutJob, vec2};
use egui_phosphor::regular as icon;

use crate::{
    content::{ChangeKind, FileError, Layer, MOST_MODS, ModReport, counted, listed},
    ui::{
        input::{Hotkey, NUMBER_KEYS},
        state::{ModChoice, ModShelf, Request, UiContext},
        widgets::{
            BODY, Choice, Face, Hue, PARCHMENT, SMALL, Writing, compact, dialog, dialog_height, heading, refused_if,
        },
    },
};

const LIST_WIDTH: f32 = 290.0;
const MOST_CHANGES_SHOWN: usize = 200;

pub fn draw(ui: &mut Ui, context: &mut UiContext) {
    let shelf = std::mem::take(&mut context.state.mods);
    let (mut choice, mut rereads) = (shelf.choice.clone(), false);
    dialog(ui, "mods", 960.0, |ui| {
        if heading(ui, "Mods", "Done") {
            context.state.dialogs.close();
        }
        standing(ui, &shelf, &context.content.mod_names());
        ui.separator();
        let height = (dialog_height(ui) - 250.0).clamp(140.0, 460.0);
        let scrolled = |name| {
            ScrollArea::vertical().id_salt(name).auto_shrink(false).max_height(height).min_scrolled_height(height)
        };
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(LIST_WIDTH);
                scrolled("list").show(ui, |ui| list(ui, &shelf, &mut choice));
            });
            ui.add_space(10.0);
            ui.vertical(|ui| scrolled("account").show(ui, |ui| account(ui, &shelf)));
        });
        ui.separator();
        ui.horizontal(|ui| {
            let again = Choice::new(icon::ARROW_CLOCKWISE, "Read again").key(Hotkey::Confirm);
            rereads = again.tip("After adding a mod, or editing one.").show(ui);
            if Choice::new(icon::COPY, "Copy the path").tip("Of the folder that mods go in.").show(ui) {
                ui.ctx().copy_text(shelf.folder.display().to_string());
                context.state.notify("The path has been copied.");
            }
            ui.add(Label::new(RichText::new(shelf.folder.display().to_string()).size(SMALL)).truncate());
        });
    });
    if rereads || choice != shelf.choice {
        context.ask(Request::Mods(Some(choice)));
    }
    context.state.mods = shelf;
}

fn standing(ui: &mut Ui, shelf: &ModShelf, in_use: &[String]) {
    let names = if in_use.is_empty() { "no mods".to_owned() } else { listed(in_use) };
    match (shelf.is_overruled, shelf.is_refused) {
        (true, _) => {
            ui.say(format!("The game was started with --data, so it uses {names} and no others."), Hue::Accent)
        }
        (_, true) => ui.say(
            format!(
                "The ticked mods have a fault. Until it is mended, new games use the last sound reading, of {names}."
            ),
            Hue::Bad,
        ),
        _ => ui.label(format!("New games use {names}. A saved game opens with the mods that it was begun with.")),
    };
}

fn list(ui: &mut Ui, shelf: &ModShelf, choice: &mut ModChoice) {
    if shelf.found.is_empty() {
        ui.flavour("There are none yet. Put each mod's folder in the one named below, and press Read again.");
    }
    let ticked = &shelf.choice.ticked;
    let others = shelf.found.iter().filter(|name| !ticked.contains(name));
    let free = refused_if(shelf.is_overruled, "The game was started with --data.");
    for (nth, name) in ticked.iter().chain(others).enumerate() {
        let is_ticked = nth < ticked.len();
        ui.horizontal(|ui| {
            let room = refused_if(!is_ticked && ticked.len() >= MOST_MODS, "No more can be used at once.");
            let tick = Choice::new(if is_ticked { icon::CHECK_SQUARE } else { icon::SQUARE }, "");
            if tick.spoken(format!("Use {name}")).key(NUMBER_KEYS.get(nth).copied()).allowed(free.and(room)).show(ui) {
                choice.ticked.retain(|other| other != name);
                choice.ticked.extend((!is_ticked).then(|| name.clone()));
                choice.shown = Some(name.clone());
            }
            ui.allocate_ui_with_layout(
                vec2(ui.available_width() - 10.0, 28.0),
                Layout::right_to_left(Align::Center),
                |ui| {
                    let earlier = Choice::new(icon::ARROW_UP, "Up").spoken(format!("Move {name} up"));
                    if is_ticked
                        && nth > 0
                        && earlier.tip("Where two clash, the later in this list wins.").allowed(free).show(ui)
                    {
                        choice.ticked.swap(nth, nth - 1);
                    }
                    if let Some((glyph, hue, what)) = sign_of(shelf, name) {
                        ui.stat(glyph, "", hue).on_hover_text(what);
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        let label = Button::selectable(shelf.choice.shown.as_ref() == Some(name), name);
                        if ui.add(label.truncate()).clicked() {
                            choice.shown = Some(name.clone());
                        }
                    });
                },
            );
        });
    }
}

fn is_named(layer: &Layer, name: &str) -> bool {
    matches!(layer, Layer::Mod(_, own) if **own == *name)
}

fn sign_of(shelf: &ModShelf, name: &str) -> Option<(&'static str, Hue, &'static str)> {
    let is_faulty = shelf.report.faults.iter().any(|own| own.path.starts_with(shelf.folder.join(name)));
    let clashes = shelf.report.clashes.iter().any(|own| is_named(&own.winner, name) || is_named(&own.loser, name));
    let clash = clashes.then_some((icon::LIGHTNING, Hue::Magic, "It clashes with another."));
    is_faulty.then_some((icon::X_CIRCLE, Hue::Bad, "It has a fault.")).or(clash)
}

fn account(ui: &mut Ui, shelf: &ModShelf) {
    let (report, Some(name)) = (&shelf.report, &shelf.choice.shown) else { return };
    compact(ui);
    ui.title(name);
    for (heading, glyph, hue, all) in
        [("fault", icon::X_CIRCLE, Hue::Bad, &report.faults), ("warning", icon::WARNING, Hue::Accent, &report.warnings)]
    {
        // A fault stops every mod, whichever it is in.
        let is_shown = |own: &&FileError| hue == Hue::Bad || own.path.starts_with(shelf.folder.join(name));
        let shown = Vec::from_iter(all.iter().filter(is_shown));
        if !shown.is_empty() {
            ui.add_space(4.0);
            ui.caption(counted(shown.len(), heading));
        }
        shown.into_iter().for_each(|own| finding(ui, shelf, own, glyph, hue));
    }
    let is_it = |layer: &Layer| is_named(layer, name);
    let clashes = Vec::from_iter(report.clashes.iter().filter(|own| is_it(&own.winner) || is_it(&own.loser)));
    if !clashes.is_empty() {
        ui.add_space(4.0);
        ui.caption(format!("{}, won by the later mod in the list", counted(clashes.len(), "clash")));
    }
    for clash in clashes.into_iter().take(MOST_CHANGES_SHOWN) {
        ui.stat(icon::LIGHTNING, clash.to_string(), Hue::Magic);
    }
    changes(ui, report, is_it);
}

fn finding(ui: &mut Ui, shelf: &ModShelf, own: &FileError, glyph: &str, hue: Hue) {
    let line = own.line.map(|line| format!(", line {line}")).unwrap_or_default();
    let path = own.path.strip_prefix(&shelf.folder).unwrap_or(&own.path).display();
    ui.stat(glyph, format!("{path}{line}: {}", own.cause), hue);
    if let Some(excerpt) = own.excerpt() {
        let plain = TextFormat::simple(Face::Regular.at(BODY - 1.0), Hue::Text.on(ui));
        let marked = TextFormat { background: hue.on(ui), color: PARCHMENT, ..plain.clone() };
        let mut job = LayoutJob::default();
        job.append(excerpt.before.trim_start(), 22.0, plain.clone());
        // Something that is missing has a place too.
        job.append(if excerpt.marked.is_empty() { " ^ " } else { &excerpt.marked }, 0.0, marked);
        job.append(&excerpt.after, 0.0, plain);
        ui.label(job);
        ui.add_space(3.0);
    }
}

fn changes(ui: &mut Ui, report: &ModReport, is_it: impl Fn(&Layer) -> bool) {
    let all = Vec::from_iter(report.changes.iter().filter(|own| is_it(&own.by)));
    ui.add_space(4.0);
    ui.caption(counted(all.len(), "change"));
    for change in all.iter().take(MOST_CHANGES_SHOWN) {
        let glyph = match change.kind {
            ChangeKind::Added => icon::PLUS,
            ChangeKind::Removed => icon::MINUS,
            ChangeKind::Altered(_) => icon::PENCIL_SIMPLE,
        };
        ui.stat(glyph, change.to_string(), Hue::Text);
    }
    if all.len() > MOST_CHANGES_SHOWN {
        ui.note("The check subcommand lists the rest.");
    }
}
