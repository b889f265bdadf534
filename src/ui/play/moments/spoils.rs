//! Spoils: what was won, as cards that can be compared and put on at once.

use bevy_egui::egui::{self, Align, Color32, Frame, Layout, RichText, Stroke, Ui};
use egui_phosphor::regular as icon;

use super::{go_on, large_picture, showcase, take_back_button};
use crate::{
    content::{Content, Gold, Item, ItemKind, Sort, capitalised, effects_words, item_words, listed},
    rules::{
        game::Action,
        model::{common::stacked, figure::Thing, party::Handle},
        social::fair_price,
    },
    ui::{
        shared::{
            action_choice::action_choice,
            item::{compared, item_name},
            stat_block::ability_lines,
        },
        state::{PictureSubject, Play, UiContext},
        widgets::{BODY, BRASS, Choice, Face, GOLD, Hue, SMALL, Writing, dialog, dialog_height, refused_if},
    },
};

/// A card's margins, and the gap to the next.
const CARD_EDGES: f32 = 24.0;

/// Says whether the player is done with them.
pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, things: &[Thing], gold: Gold) -> bool {
    let (mut is_done, mut things) = (false, stacked(things));
    // Those that ask for a choice come first.
    things.sort_by_key(|(thing, _)| context.content.items[thing.id].kind.slot().is_none());
    let widths = Vec::from_iter(things.iter().map(|(thing, _)| card_width(ui, &context.content.items[thing.id])));
    let room = (ui.ctx().viewport_rect().width() - 80.0).min(1000.0);
    let mut rows = vec![(0.0, Vec::new())];
    for (card, width) in things.into_iter().zip(widths) {
        match rows.last_mut().filter(|(used, _)| used + width + CARD_EDGES <= room) {
            Some((used, row)) => {
                *used += width + CARD_EDGES;
                row.push(card);
            }
            None => rows.push((width + CARD_EDGES, vec![card])),
        }
    }
    dialog(ui, "spoils", rows.iter().map(|(used, _)| *used).fold(440.0, f32::max), |ui| {
        ui.horizontal(|ui| {
            ui.title("Spoils");
            if gold > Gold(0) {
                ui.stat(icon::COINS, gold.to_string(), Hue::Accent);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                is_done = go_on(ui, "Done");
                take_back_button(ui, context, play);
            });
        });
        for (_, row) in &rows {
            ui.horizontal_top(|ui| {
                for &(thing, count) in row {
                    item_card(ui, context, play, thing, count);
                }
            });
        }
    });
    is_done
}

pub fn draw_great(ui: &mut Ui, context: &mut UiContext, play: &Play, thing: Thing) -> bool {
    let (content, mut is_done) = (context.content, false);
    let item = &content.items[thing.id];
    dialog(ui, "great treasure", 720.0, |ui| {
        ui.horizontal_top(|ui| {
            showcase(ui, context, PictureSubject::Item(thing.id), large_picture(ui), GOLD);
            ui.vertical(|ui| {
                ui.stat(icon::SKETCH_LOGO, "A great treasure", Hue::Accent);
                ui.write(&item.name, Face::Strong, 34.0, Hue::Text);
                ui.flavour(&item.text);
                what_it_does(ui, content, thing);
                wearers(ui, context, play, thing);
                ui.add_space(6.0);
                let is_worn = play.view.heroes.iter().any(|hero| hero.gear.contains(&thing));
                is_done = go_on(ui, "Take it") || is_worn && !play.view.party.pack.contains(&thing);
            });
        });
    });
    is_done
}

/// Too low for two rows of full-sized cards.
fn is_low(ui: &Ui) -> bool {
    dialog_height(ui) < 700.0
}

/// What can be worn needs room for a comparison with each hero's own.
fn card_width(ui: &Ui, item: &Item) -> f32 {
    match (item.kind.slot(), is_low(ui)) {
        (Some(_), _) => 220.0,
        (None, false) => 180.0,
        (None, true) => 140.0,
    }
}

fn item_card(ui: &mut Ui, context: &mut UiContext, play: &Play, thing: Thing, count: usize) {
    let content = context.content;
    let item = &content.items[thing.id];
    Frame::new().fill(Hue::Well.on(ui)).stroke(Stroke::new(1.0, BRASS)).corner_radius(6).inner_margin(7).show(
        ui,
        |ui| {
            ui.vertical(|ui| {
                ui.set_width(card_width(ui, item));
                ui.set_min_height(if is_low(ui) { 150.0 } else { 210.0 });
                ui.vertical_centered(|ui| {
                    let light = if item.treasure.is_some() { GOLD } else { Color32::GRAY };
                    showcase(ui, context, PictureSubject::Item(thing.id), if is_low(ui) { 72.0 } else { 116.0 }, light);
                    let times = if count > 1 { format!(" ×{count}") } else { String::new() };
                    ui.write(item_name(content, thing) + &times, Face::Strong, BODY + 1.0, Hue::Text);
                });
                if !item.text.is_empty() {
                    ui.write(&item.text, Face::Italic, SMALL, Hue::Faint);
                }
                what_it_does(ui, content, thing);
                wearers(ui, context, play, thing);
            });
        },
    );
}

fn what_it_does(ui: &mut Ui, content: &Content, thing: Thing) {
    let item = &content.items[thing.id];
    ui.scope(|ui| {
        if item.kind != ItemKind::Kit || item.teaches.is_some() {
            ui.write(format!("{}.", capitalised(&item_words(content, item))), Face::Regular, SMALL + 1.0, Hue::Text);
        }
        if !item.consumed.is_empty() {
            ui.write(
                format!("Used up: {}.", effects_words(content, &item.consumed)),
                Face::Regular,
                SMALL + 1.0,
                Hue::Text,
            );
        }
        ability_lines(ui, content, &item.abilities);
        let renown = [(item.fame.0, item.fame.to_string()), (item.notoriety.0, item.notoriety.to_string())];
        let renown = renown.into_iter().filter(|(amount, _)| *amount > 0).map(|(_, words)| words);
        ui.note(format!("Worth {}.", listed([fair_price(content, thing).to_string()].into_iter().chain(renown))));
    });
}

/// A button for each hero who could put it on, with how it compares; or for reading a map.
fn wearers(ui: &mut Ui, context: &mut UiContext, play: &Play, thing: Thing) {
    let content = context.content;
    let (item, in_the_pack) = (&content.items[thing.id], play.view.party.pack.contains(&thing));
    if item.kind.slot().is_none() {
        let is_a_map = !item.consumed.is_empty() && item.sort != Some(Sort::Potion);
        let read = play.view.heroes.first().map(|hero| Action::Handle(Handle::Consume(hero.uid, thing)));
        if let Some(read) = read.filter(|_| is_a_map && in_the_pack)
            && action_choice(play, &read, icon::MAP_TRIFOLD, "Use it now", "It is used up.").show(ui)
        {
            context.act(read);
        }
        return;
    }
    for hero in &play.view.heroes {
        let (equip, wears_it) = (Action::Handle(Handle::Equip(hero.uid, thing)), hero.gear.contains(&thing));
        let (words, hue) = compared(content, item, hero).filter(|_| !wears_it).unwrap_or((String::new(), Hue::Text));

        let check = refused_if(wears_it, format!("{} has one.", hero.name))
            .and_then(|()| play.game.check(&equip).map_err(|why| why.to_string()));
        ui.horizontal(|ui| {
            context.portrait(ui, hero.template, 28.0);
            let give = Choice::new(if wears_it { icon::CHECK } else { "" }, if wears_it { "" } else { "Equip" })
                .spoken(format!("Give {} to {}", item.name, hero.name))
                .allowed(check);
            if give.primary(hue == Hue::Good && in_the_pack).tip(format!("{} puts it on.", hero.name)).show(ui) {
                context.act(equip);
            }
            let words = if words.is_empty() { hero.name.clone() } else { format!("{}: {words}", hero.name) };
            ui.add(egui::Label::new(RichText::new(words).size(SMALL - 1.0).color(hue.on(ui))).wrap());
        });
    }
}
