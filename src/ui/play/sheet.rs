//! A hero's sheet: the figure in its gear, its slots and abilities, and the party's pack.

use bevy_egui::egui::{self, Align, Align2, Layout, Sense, Stroke, StrokeKind, Ui, vec2};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use crate::{
    content::{AbilityId, Attribute, Content, Load, Num, Slot, item_words},
    rules::{
        game::Action,
        model::{
            common::{Refusal, Uid, stacked},
            figure::{AwesomePoints, Template, Thing},
            party::Handle,
        },
        story::full_name,
        view::{FigureView, View},
    },
    ui::{
        input::{Hotkey, NUMBER_KEYS, key_pressed},
        shared::{
            figure::{title_of, wound_boxes},
            item::{compared, explain_item, item_name},
            signs::Sign,
            stat_block::{ability_lines, condition_lines, signed_line, uses_of},
        },
        state::{Dialog, PictureSubject, Play, UiContext},
        widgets::{
            BODY, BRASS, Choice, Face, Hue, LARGE, SMALL, Writing, compact, dialog, dialog_height, is_cramped, meter,
            sum, tab_bar, with_icon,
        },
    },
};

const TILE: f32 = 40.0;
const SLOTS: [(Slot, &str, &str); 5] = [
    (Slot::Hand, "Weapon", icon::SWORD),
    (Slot::Bow, "Bow", icon::CROSSHAIR),
    (Slot::Body, "Armour", icon::T_SHIRT),
    (Slot::Shield, "Shield", icon::SHIELD),
    (Slot::Mount, "Mount", icon::HORSE),
];

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, uid: Uid) {
    let view = play.view;
    let Some(hero) = view.heroes.iter().find(|hero| hero.uid == uid) else { return context.state.dialogs.close() };
    dialog(ui, "sheet", 960.0, |ui| {
        let closed = tab_bar(ui, |ui| {
            for (other, key) in view.heroes.iter().zip(NUMBER_KEYS) {
                if Choice::new("", &other.name).key(key).lit(other.uid == uid).show(ui) {
                    context.state.dialogs.switch_to(Dialog::Sheet(other.uid));
                }
            }
            super::moments::take_back_button(ui, context, play);
        });
        if closed || key_pressed(ui, Hotkey::Pack) {
            context.state.dialogs.close();
        }
        ui.set_min_height((dialog_height(ui) - 130.0).min(520.0));
        ui.columns(3, |columns| {
            columns[0].vertical(|ui| person(ui, context, hero));
            columns[1].vertical(|ui| gear(ui, context, play, hero));
            columns[2].vertical(|ui| pack(ui, context, play, hero));
        });
    });
}

fn person(ui: &mut Ui, context: &mut UiContext, hero: &FigureView) {
    let content = context.content;
    ui.vertical_centered(|ui| {
        if let Template::Hero(id) = hero.template {
            let dressed = PictureSubject::Dressed(id, hero.gear.iter().map(|thing| thing.id).collect());
            context.picture(ui, dressed, if is_cramped(ui) { 150.0 } else { 260.0 });
        }
        let name = full_name(content, &hero.name, hero.history.byname(content));
        ui.write(format!("{name}, the {}", title_of(content, hero)), Face::Strong, LARGE, Hue::Text);
    });
    ui.horizontal_wrapped(|ui| {
        wound_boxes(ui, hero.wounds);
        ui.stat(icon::SHIELD, format!("Armour {}", hero.armor_class.total()), Hue::Text)
            .on_hover_ui(|ui| sum(ui, "Armour", &hero.armor_class));
    });
    if let Some(points) = hero.awesome_points {
        level(ui, content, points);
        if points.levels_due(content) > 0 && Choice::new(icon::ARROW_FAT_UP, "Choose a level").primary(true).show(ui) {
            context.state.dialogs.push(Dialog::Level(hero.uid));
        }
    }
    egui::Grid::new("attributes").striped(true).min_row_height(20.0).show(ui, |ui| {
        for pair in Attribute::VARIANTS.chunks(2) {
            for &which in pair {
                ui.label(which.to_string()).on_hover_text(uses_of(which));
                ui.caption(format!("{:+}", hero.attributes[which]));
            }
            ui.end_row();
        }
    });
}

fn level(ui: &mut Ui, content: &Content, points: AwesomePoints) {
    let level = points.level(content);
    let [from, to] = [level, level + 1].map(|level| AwesomePoints::needed_for(content, level));
    let each = to - from;
    let done = if level < content.num(Num::MostLevel) { (points.experience() - from).max(0) } else { each };
    let words = with_icon(icon::STAR, &format!("Level {level}: {done} of {each}"), SMALL + 1.0, Hue::Text.on(ui));
    meter(ui, vec2(ui.available_width() - 10.0, 22.0), done as f32 / each as f32, BRASS, words).on_hover_text(
        "Experience comes of hard fights, finds, errands, dangers outwitted, and each Awesome point spent.",
    );
}

fn gear(ui: &mut Ui, context: &mut UiContext, play: &Play, hero: &FigureView) {
    let content = context.content;
    let slot_of = |thing: &Thing| content.items[thing.id].kind.slot();
    let stow = |thing| [("Stow", Handle::Stow(hero.uid, thing))];
    for (slot, name, glyph) in SLOTS {
        match hero.gear.iter().find(|thing| slot_of(thing) == Some(slot)) {
            Some(&thing) => row(ui, context, play, (thing, 1), None, &stow(thing)),
            None => {
                ui.horizontal(|ui| {
                    let (rect, _) = ui.allocate_exact_size(vec2(TILE, 26.0), Sense::hover());
                    ui.painter().rect_stroke(rect, 4, Stroke::new(1.0, BRASS.gamma_multiply(0.5)), StrokeKind::Inside);
                    ui.painter().text(
                        rect.center(),
                        Align2::CENTER_CENTER,
                        glyph,
                        Face::Icons.at(LARGE),
                        BRASS.gamma_multiply(0.5),
                    );
                    ui.note(format!("No {}", name.to_lowercase()));
                });
            }
        }
    }
    for &thing in hero.gear.iter().filter(|thing| SLOTS.iter().all(|(slot, ..)| slot_of(thing) != Some(*slot))) {
        row(ui, context, play, (thing, 1), None, &stow(thing));
    }
    ui.separator();
    let shared = shared_abilities(content, play.view);
    ability_lines(ui, content, &Vec::from_iter(hero.abilities.iter().copied().filter(|id| !shared.contains(id))));
    for spell in hero.caster.iter().flat_map(|caster| &caster.training.spells) {
        signed_line(ui, Sign::plain(icon::SPARKLE), &context.state.spellbook.name_of(content, *spell), "");
    }
    condition_lines(ui, content, hero);
    super::story::history::draw(ui, content, play.view, hero);
}

/// Those that the pack gives to everyone.
fn shared_abilities(content: &Content, view: &View) -> Vec<AbilityId> {
    let kit = stacked(&view.party.pack).into_iter().map(|(thing, _)| &content.items[thing.id]);
    kit.filter(|item| item.kind.slot().is_none()).flat_map(|item| item.abilities.iter().copied()).collect()
}

fn pack(ui: &mut Ui, context: &mut UiContext, play: &Play, hero: &FigureView) {
    let (content, view) = (context.content, play.view);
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
            true => ("Equip", Handle::Equip(hero.uid, thing)),
            false => ("Use", Handle::Consume(hero.uid, thing)),
        };
        let item = &content.items[thing.id];
        let weight = (view.is_overloaded() && item.load.0 > 0).then(|| (item.load.to_string(), Hue::Bad));
        let against = weight.or_else(|| compared(content, item, hero));
        row(ui, context, play, (thing, count), against, &[("Drop", Handle::Drop(thing)), used]);
    }
    ui.add_space(6.0);
    ability_lines(ui, content, &shared_abilities(content, view));
}

fn row(
    ui: &mut Ui,
    context: &mut UiContext,
    play: &Play,
    (thing, count): (Thing, usize),
    against: Option<(String, Hue)>,
    handles: &[(&str, Handle)],
) {
    let content = context.content;
    ui.horizontal(|ui| {
        context.picture(ui, PictureSubject::Item(thing.id), TILE).on_hover_ui(|ui| explain_item(ui, content, thing));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().button_padding.x = 4.0;
            for (label, handle) in handles {
                let action = Action::Handle(*handle);
                let check = play.game.check(&action);
                if check != Err(Refusal::WorksFromPack) && Choice::new("", *label).allowed(check).show(ui) {
                    context.act(action);
                }
            }
            ui.vertical(|ui| {
                compact(ui);
                let times = if count > 1 { format!(" ×{count}") } else { String::new() };
                ui.line(item_name(content, thing) + &times, Face::Strong, BODY - 1.0, Hue::Text);
                let (words, hue) =
                    against.unwrap_or_else(|| (item_words(content, &content.items[thing.id]), Hue::Faint));
                ui.line(words, Face::Regular, SMALL, hue);
            });
        });
    });
}
