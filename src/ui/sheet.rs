//! A hero's sheet, and the party's pack beside it.

use super::prelude::*;

pub fn draw(ui: &mut Ui, desk: &mut Desk, play: &Play, uid: Uid) {
    let (content, view) = (desk.content, play.view);
    let Some(hero) = view.heroes.iter().find(|hero| hero.uid == uid) else { return desk.memo.overlay = None };
    dialog(ui, "sheet", 820.0, |ui| {
        ui.horizontal(|ui| {
            for (other, key) in view.heroes.iter().zip(NUMBER_KEYS) {
                if Choice::new("", &other.name).key(key).lit(other.uid == uid).show(ui) {
                    desk.memo.overlay = Some(Overlay::Sheet(other.uid));
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if Choice::new("", "Close").key(Key::Escape).show(ui) {
                    desk.memo.overlay = None;
                }
            });
        });
        ui.separator();
        ui.columns(2, |columns| {
            columns[0].with_layout(Layout::top_down(Align::Min), |ui| {
                ui.horizontal(|ui| {
                    desk.portrait(ui, hero.template, 84.0);
                    wound_boxes(ui, hero.wounds);
                });
                figure_block(ui, content, hero);
                ui.separator();
                ui.caption("In use");
                for &thing in &hero.gear {
                    row(ui, desk, play, (thing, 1), &[("Stow", Handle::Stow(uid, thing))]);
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
                    row(ui, desk, play, (thing, count), &[("Drop", Handle::Drop(thing)), used]);
                }
            });
        });
    });
}

fn row(ui: &mut Ui, desk: &mut Desk, play: &Play, (thing, count): (Thing, usize), handles: &[(&str, Handle)]) {
    let content = desk.content;
    ui.horizontal(|ui| {
        let times = if count > 1 { format!(" ×{count}") } else { String::new() };
        ui.label(item_name(content, thing) + &times).on_hover_ui(|ui| explain_item(ui, content, thing));
        ui.note(item_words(content, &content.items[thing.id]));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (label, handle) in handles {
                let action = Action::Handle(*handle);
                if Choice::new("", *label).allowed(play.game.check(&action)).show(ui) {
                    desk.act(action);
                }
            }
        });
    });
}
