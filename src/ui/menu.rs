//! The menu, the list of saves, and notices.

use std::time::SystemTime;

use super::prelude::*;

const NOTICE_SECONDS: f64 = 3.5;
const KEYS: [(&str, &str); 7] = [
    ("Drag, or W A S D", "pan"),
    ("Right-drag, or Q E", "turn"),
    ("Wheel, or Z X", "zoom"),
    ("Home", "find the party"),
    ("Arrows, then Enter", "pick a hex and go"),
    ("Space, or a click", "skip an animation"),
    ("Tab, then Enter", "press any button"),
];

pub fn draw_menu(ui: &mut Ui, desk: &mut Desk) {
    dialog(ui, "menu", 540.0, |ui| {
        ui.title("Thirteen Moons");
        ui.separator();
        ui.columns(2, |columns| {
            let ui = &mut columns[0];
            if Choice::new(icon::PLAY, "Resume").key(Key::Escape).primary(true).show(ui) {
                desk.memo.overlay = None;
            }
            let choices = [
                (icon::FLOPPY_DISK, "Save", Key::F5, Request::Save),
                (icon::LIST, "Load", Key::L, Request::ListSaves),
                (icon::MOON, "Save and go to the title", Key::T, Request::ToTitle),
                (icon::DOOR_OPEN, "Save and quit", Key::F10, Request::Quit),
            ];
            for (glyph, label, key, request) in choices {
                if Choice::new(glyph, label).key(key).show(ui) {
                    desk.ask(request);
                }
            }
            egui::Grid::new("keys").show(&mut columns[1], |ui| {
                for (keys, does) in KEYS {
                    ui.write(keys, Face::Strong, SMALL, Hue::Text);
                    ui.note(does);
                    ui.end_row();
                }
            });
        });
        ui.separator();
        ui.horizontal(|ui| {
            ui.label("Animation");
            for &speed in Speed::VARIANTS {
                if Choice::new("", speed.to_string()).lit(speed == desk.settings.speed).show(ui) {
                    desk.ask(Request::Settle(Settings { speed, ..desk.settings }));
                }
            }
        });
    });
}

fn ago(written: SystemTime) -> String {
    match written.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => "just now".into(),
        minutes @ 1..120 => format!("{minutes} min ago"),
        minutes @ 120..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

pub fn draw_saves(ui: &mut Ui, desk: &mut Desk) {
    dialog(ui, "saves", 620.0, |ui| {
        ui.horizontal(|ui| {
            ui.title("Saved games");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if Choice::new("", "Back").key(Key::Escape).show(ui) {
                    desk.memo.overlay = None;
                }
            });
        });
        if desk.memo.saves.is_empty() {
            ui.flavour("There are none yet.");
        }
        for save in desk.memo.saves.clone() {
            ui.separator();
            ui.horizontal(|ui| {
                if Choice::new(icon::PLAY, "Open").allowed(save.header.as_ref().map(drop)).show(ui) {
                    desk.ask(Request::Load(save.path.clone()));
                }
                ui.vertical(|ui| {
                    match &save.header {
                        Ok(header) if header.finished => ui.label(format!("{}: finished", listed(&header.party))),
                        Ok(header) => ui.label(format!(
                            "{}: day {} of {}",
                            listed(&header.party),
                            header.day.of_season(),
                            header.season
                        )),
                        Err(fault) => ui.say(format!("Cannot be opened: {}", fault.cause), Hue::Bad),
                    };
                    ui.note(format!("{}, {}", capitalised(&save.name), ago(save.written)));
                });
            });
        }
    });
}

pub fn draw_notice(ui: &mut Ui, desk: &mut Desk) {
    let (now, Some(notice)) = (ui.input(|input| input.time), &mut desk.memo.notice) else { return };
    let mut dismissed = false;
    if notice.fault {
        dialog(ui, "fault", 520.0, |ui| {
            ui.stat(icon::WARNING, &notice.text, Hue::Bad);
            dismissed = Choice::new("", "Close").primary(true).show(ui);
        });
    } else {
        dismissed = now - *notice.since.get_or_insert(now) > NOTICE_SECONDS;
        let painter = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::new("notice")));
        plate(
            &painter,
            ui.ctx().viewport_rect().center_top() + vec2(0.0, 120.0),
            Align2::CENTER_TOP,
            with_icon("", &notice.text, LARGE, GOLD),
        );
        ui.ctx().request_repaint();
    }
    desk.memo.notice.take_if(|_| dismissed);
}
