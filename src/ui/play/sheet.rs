//! A hero's sheet, and the party's pack beside it.

use bevy_egui::egui::{Align, Layout, Ui, vec2};
use egui_phosphor::regular as icon;

use crate::{
    content::{Content, Load, Num, Sp},
    rules::{
        game::Action,
        model::{
            common::{Refusal, Uid, stacked},
            figure::{AwesomePoints, Template, Thing},
            party::{Advance, Gain, Handle},
        },
        view::FigureView,
    },
    ui::{
        input::NUMBER_KEYS,
        shared::{
            action_choice::action_choice,
            figure::{figure_block, uses_of, wound_boxes},
            item::{explain_item, item_name, item_words},
        },
        state::{Dialog, Play, UiContext},
        widgets::{BRASS, Choice, Face, Hue, LARGE, SMALL, Writing, dialog, meter, tab_bar, with_icon},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, uid: Uid) {
    let (content, view) = (context.content, play.view);
    let Some(hero) = view.heroes.iter().find(|hero| hero.uid == uid) else { return context.state.dialogs.close() };
    dialog(ui, "sheet", 820.0, |ui| {
        let closed = tab_bar(ui, |ui| {
            for (other, key) in view.heroes.iter().zip(NUMBER_KEYS) {
                if Choice::new("", &other.name).key(key).lit(other.uid == uid).show(ui) {
                    context.state.dialogs.switch_to(Dialog::Sheet(other.uid));
                }
            }
        });
        if closed {
            context.state.dialogs.close();
        }
        advancement(ui, context, play, hero);
        ui.columns(2, |columns| {
            columns[0].with_layout(Layout::top_down(Align::Min), |ui| {
                ui.horizontal(|ui| {
                    context.portrait(ui, hero.template, 84.0);
                    ui.vertical(|ui| {
                        wound_boxes(ui, hero.wounds);
                        if let Some(spirit) = hero.awesome_points {
                            level(ui, content, spirit);
                        }
                    });
                });
                figure_block(ui, content, hero);
                ui.separator();
                ui.caption("In use");
                for &thing in &hero.gear {
                    row(ui, context, play, (thing, 1), &[("Stow", Handle::Stow(uid, thing))]);
                }
            });
            columns[1].with_layout(Layout::top_down(Align::Min), |ui| {
                ui.write("The pack", Face::Strong, LARGE, Hue::Text);
                ui.note(format!(
                    "{}; the party carries {} of {}.",
                    view.party.rations,
                    view.load.0,
                    Load::from(view.capacity.clone())
                ));
                if view.party.pack.is_empty() {
                    ui.flavour("Nothing but food. What is bought or found comes here.");
                }
                for (thing, count) in stacked(&view.party.pack) {
                    let used = match content.items[thing.id].consumed.is_empty() {
                        true => ("Equip", Handle::Equip(uid, thing)),
                        false => ("Use up", Handle::Consume(uid, thing)),
                    };
                    row(ui, context, play, (thing, count), &[("Drop", Handle::Drop(thing)), used]);
                }
            });
        });
    });
}

fn level(ui: &mut Ui, content: &Content, spirit: AwesomePoints) {
    let (level, each) = (spirit.level(content), content.num(Num::AwesomePerLevel));
    let (done, words) = match level < content.num(Num::MostLevel) {
        true => (
            spirit.experience() % each,
            format!("Level {level}: {} of {each} toward the next", spirit.experience() % each),
        ),
        false => (each, format!("Level {level}, the highest")),
    };
    let words = with_icon(icon::STAR, &words, SMALL + 1.0, Hue::Text.on(ui));
    meter(ui, vec2(250.0, 24.0), done as f32 / each as f32, BRASS, words).on_hover_text(format!(
        "Experience comes of hard fights, finds, errands, dangers outwitted, and each Awesome point spent. Each {each} is a level: an ability, an attribute point or a style. Every {} levels also bring a wound box.",
        content.num(Num::LevelsPerBox)
    ));
}

fn advancement(ui: &mut Ui, context: &mut UiContext, play: &Play, hero: &FigureView) {
    let content = context.content;
    let (Template::Hero(id), Some(1..)) = (hero.template, hero.awesome_points.map(|spirit| spirit.levels_due(content)))
    else {
        return;
    };
    ui.stat(icon::ARROW_FAT_UP, format!("{} has earned a level. Choose one:", hero.name), Hue::Accent);
    let gains: Vec<_> = Gain::all_for(&content.heroes[id]).collect();
    for kind in gains.chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b)) {
        ui.horizontal_wrapped(|ui| {
            for &gain in kind {
                let (label, what) = match gain {
                    Gain::Talent(id) if hero.abilities.contains(&id) => continue,
                    Gain::Talent(id) => (content.abilities[id].name.clone(), content.abilities[id].text.clone()),
                    Gain::Attribute(which) => (format!("+1 {which}"), uses_of(which).to_owned()),
                    Gain::Style(style) => (
                        format!("+1 {style}"),
                        format!("Skill in this style of magic, and {} more.", Sp(content.num(Num::SchoolingSp))),
                    ),
                };
                let action = Action::Advance(Advance(hero.uid, gain));
                if action_choice(play, &action, "", &label, what).primary(matches!(gain, Gain::Talent(_))).show(ui) {
                    context.act(action);
                }
            }
        });
    }
    ui.separator();
}

fn row(ui: &mut Ui, context: &mut UiContext, play: &Play, (thing, count): (Thing, usize), handles: &[(&str, Handle)]) {
    let content = context.content;
    ui.horizontal(|ui| {
        let times = if count > 1 { format!(" ×{count}") } else { String::new() };
        ui.label(item_name(content, thing) + &times).on_hover_ui(|ui| explain_item(ui, content, thing));
        let item = &content.items[thing.id];
        ui.note(item_words(content, item));
        if item.load > Load(0) {
            ui.label(with_icon(icon::BARBELL, &item.load.0.to_string(), SMALL, Hue::Faint.on(ui)))
                .on_hover_text(item.load.to_string());
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (label, handle) in handles {
                let action = Action::Handle(*handle);
                let check = play.game.check(&action);
                if check != Err(Refusal::WorksFromPack) && Choice::new("", *label).allowed(check).show(ui) {
                    context.act(action);
                }
            }
        });
    });
}
