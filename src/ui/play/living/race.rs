//! The race, as far as the party knows it: the standings, the great treasures heard of, and the news.

use bevy_egui::egui::{self, Color32, Sense, Shape, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use hexx::Hex;

use crate::{
    content::{capitalised, counted, listed, mid_sentence},
    rules::view::{RivalView, View},
    ui::{
        shared::{
            chart::movers::{banner_of, how_long_ago},
            item::explain_item,
        },
        state::{CameraMove, PictureSubject, Play, Request, UiContext},
        widgets::{GOLD, Hue, INK, SMALL, Writing, compact, dialog, heading, with_icon},
    },
};

const MOST_NEWS: usize = 7;

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    dialog(ui, "race", 940.0, |ui| {
        if heading(ui, if play.view.rivals.is_empty() { "Leads and news" } else { "The race" }, "Close") {
            context.state.dialogs.close();
        }
        if !play.view.rivals.is_empty() {
            standings(ui, context, play);
            ui.separator();
        }
        ui.columns(2, |columns| {
            columns[0].vertical(|ui| leads(ui, context, play));
            columns[1].vertical(|ui| news(ui, context, play));
        });
    });
}

/// A pennant in a party's colour.
pub fn banner(ui: &mut Ui, color: Color32, size: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(size * 0.7, size), Sense::hover());
    let at = |x: f32, y: f32| rect.lerp_inside(vec2(x, y));
    ui.painter().add(Shape::convex_polygon(
        vec![at(0.1, 0.06), at(0.9, 0.06), at(0.9, 0.7), at(0.5, 1.0), at(0.1, 0.7)],
        color,
        Stroke::new(1.5, INK),
    ));
    ui.painter().line_segment([at(0.0, 0.06), at(1.0, 0.06)], Stroke::new(3.0, INK));
}

fn standings(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let (content, view) = (context.content, play.view);
    let known = |rival: &RivalView| rival.seen.exploits.clone().map(|(_, exploits)| exploits).unwrap_or_default();
    let mut rows = Vec::from_iter(
        [(play.game.exploits(), None)].into_iter().chain(view.rivals.iter().map(|rival| (known(rival), Some(rival)))),
    );
    rows.sort_by_key(|(exploits, _)| std::cmp::Reverse(exploits.rank()));
    for (exploits, rival) in rows {
        ui.horizontal_top(|ui| {
            banner(ui, rival.map_or(GOLD, |rival| banner_of(content, rival)), 44.0);
            let width = ui.available_width();
            ui.vertical(|ui| {
                ui.set_width(width * 0.22);
                compact(ui);
                ui.caption(rival.map_or("The party", |rival| &content.rivals[rival.kind].name));
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    for (who, name) in rival.map_or(&exploits.heroes, |rival| &rival.heroes) {
                        context.portrait(ui, *who, 30.0).on_hover_text(name);
                    }
                });
            });
            ui.vertical(|ui| {
                ui.set_width(width * 0.3);
                compact(ui);
                let as_of =
                    rival.map(|rival| {
                        rival.seen.exploits.as_ref().map_or("; no word yet".to_owned(), |(day, _)| {
                            format!("; as of {}", how_long_ago(view, *day))
                        })
                    });
                ui.label(counted(exploits.greats.len(), "great treasure"));
                ui.horizontal(|ui| {
                    for item in &exploits.greats {
                        context
                            .picture(ui, PictureSubject::Item(*item), 26.0)
                            .on_hover_text(&content.items[*item].name);
                    }
                    ui.note(format!(
                        "{}, {}{}",
                        counted(exploits.sites, "site"),
                        exploits.fame,
                        as_of.unwrap_or_default()
                    ));
                });
            });
            if let Some(rival) = rival {
                ui.vertical(|ui| {
                    compact(ui);
                    whereabouts(ui, context, view, rival);
                    super::rival::dealings(ui, content, view, rival);
                });
            }
        });
    }
}

/// A line that leads to a hex.
fn link(ui: &mut Ui, context: &mut UiContext, glyph: &str, words: &str, hex: Hex) {
    let line = egui::Label::new(with_icon(glyph, words, SMALL + 1.0, Hue::Text.on(ui))).wrap().sense(Sense::click());
    if ui.add(line).on_hover_text("Click to see it on the map.").clicked() {
        context.state.dialogs.close();
        context.ask(Request::Camera(CameraMove::LookAt(hex)));
    }
}

fn whereabouts(ui: &mut Ui, context: &mut UiContext, view: &View, rival: &RivalView) {
    let Some(last) = rival.seen.last else { return drop(ui.note("Not yet seen. News of them comes to dwellings.")) };
    let region = view.region_at(last.hex).map_or("the wilds".to_owned(), |region| mid_sentence(&region.name));
    let bound = rival
        .bound_for
        .map(|place| format!(", bound for {}", mid_sentence(&context.content.places[place].name)))
        .unwrap_or_default();
    let words = match (rival.seen.perished, last.in_sight) {
        (true, _) => format!("Dead, in {region}."),
        (_, true) => format!("In sight{bound}."),
        _ => format!("In {region} {}{bound}.", how_long_ago(view, last.day)),
    };
    link(ui, context, icon::MAP_PIN, &words, last.hex);
}

fn leads(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let (content, view) = (context.content, play.view);
    ui.caption("Great treasures heard of");
    if view.leads.is_empty() {
        ui.note("None. The Scholar, waymarks and contracts tell of them, and a rival's can be bought or won.");
    }
    let mut leads = Vec::from_iter(&view.leads);
    leads.sort_by_key(|lead| lead.hex.distance_to(view.party.hex));
    for lead in leads {
        ui.horizontal(|ui| {
            context
                .picture(ui, PictureSubject::Item(lead.item), 38.0)
                .on_hover_ui(|ui| explain_item(ui, content, lead.item.into()));
            ui.vertical(|ui| {
                compact(ui);
                let (item, place) = (&content.items[lead.item].name, mid_sentence(&content.places[lead.place].name));
                link(
                    ui,
                    context,
                    "",
                    &format!("{item}, at {place}: {}", counted(lead.hex.distance_to(view.party.hex), "hex")),
                    lead.hex,
                );
                let guardian = lead
                    .guardian
                    .map_or("Unguarded.".to_owned(), |id| format!("Kept by {}.", content.the_creature(id)));
                let racing = listed(
                    view.rivals
                        .iter()
                        .filter(|rival| rival.bound_for == Some(lead.place))
                        .map(|rival| &content.rivals[rival.kind].name),
                );
                let (words, hue) = if racing.is_empty() {
                    (guardian, Hue::Faint)
                } else {
                    (format!("{guardian} {racing} are after it."), Hue::Bad)
                };
                ui.add(egui::Label::new(egui::RichText::new(words).size(SMALL).color(hue.on(ui))).wrap());
            });
        });
    }
}

fn news(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    ui.caption("News");
    let news = play.game.news();
    if news.is_empty() {
        ui.note("None lately. It is heard at dwellings, and from those on the road.");
    }
    for (day, hex, words) in news.into_iter().take(MOST_NEWS) {
        link(ui, context, "", &format!("{}: {words}", capitalised(&how_long_ago(play.view, day))), hex);
    }
}
