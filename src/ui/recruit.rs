//! Taking on a hero at the Inn.

use super::{
    party_choice::{describe, tile},
    prelude::*,
};

pub fn draw(ui: &mut Ui, desk: &mut Desk, play: &Play) {
    let content = desk.content;
    let Some(id) = desk.memo.draft.shown.or(play.view.party.fallen.last().map(|dead| dead.hero)) else {
        return desk.memo.overlay = None;
    };
    dialog(ui, "recruit", 860.0, |ui| {
        ui.title("There is an empty place at the table");
        ui.separator();
        ui.horizontal_top(|ui| {
            ui.allocate_ui(vec2(380.0, 0.0), |ui| {
                ui.horizontal_wrapped(|ui| {
                    for other in content.heroes.ids() {
                        if tile(ui, desk, other, other == id, false) {
                            desk.memo.draft.shown = Some(other);
                        }
                    }
                });
            });
            ui.vertical(|ui| {
                let hero = &content.heroes[id];
                ui.write(format!("{}, the {}", hero.name, hero.title), Face::Strong, LARGE, Hue::Text);
                ui.label(attribute_words(&hero.attributes));
                describe(ui, content, hero);
                ability_lines(ui, content, Build::usual(hero).talent.as_slice());
            });
        });
        ui.separator();
        ui.horizontal(|ui| {
            let (action, label) = (Action::Recruit(id), format!("Recruit for {}", Gold(content.num(Num::RecruitGold))));
            let taken = action_choice(play, &action, icon::USER_PLUS, &label, "Starts at level 1.")
                .key(Hotkey::Confirm)
                .primary(true)
                .show(ui);
            if taken {
                desk.act(action);
            }
            if taken || Choice::new("", "Not now").key(Hotkey::Back).show(ui) {
                desk.memo.overlay = None;
            }
        });
    });
}
