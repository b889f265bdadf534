//! Taking on a hero at the Inn.

use bevy_egui::egui::{Ui, vec2};
use egui_phosphor::regular as icon;

use crate::{
    content::{Gold, Num, attribute_words},
    rules::{game::Action, model::party::Build},
    ui::{
        input::Hotkey,
        shared::{
            action_choice::action_choice,
            hero_tile::{describe_hero, hero_tile},
            stat_block::ability_lines,
        },
        state::{Play, UiContext},
        widgets::{Choice, Face, Hue, LARGE, Writing, dialog},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let content = context.content;
    let Some(id) = context.state.draft.shown.or(play.view.party.fallen.last().map(|dead| dead.hero)) else {
        return context.state.dialogs.close();
    };
    dialog(ui, "recruit", 860.0, |ui| {
        ui.title("There is an empty place at the table");
        ui.separator();
        ui.horizontal_top(|ui| {
            ui.allocate_ui(vec2(380.0, 0.0), |ui| {
                ui.horizontal_wrapped(|ui| {
                    for other in content.heroes.ids() {
                        if hero_tile(ui, context, other, other == id, false) {
                            context.state.draft.shown = Some(other);
                        }
                    }
                });
            });
            ui.vertical(|ui| {
                let hero = &content.heroes[id];
                ui.write(format!("{}, the {}", hero.name, hero.title), Face::Strong, LARGE, Hue::Text);
                ui.label(attribute_words(&hero.attributes));
                describe_hero(ui, content, hero);
                ability_lines(ui, content, Build::usual(hero).talent.as_slice());
            });
        });
        ui.separator();
        ui.horizontal(|ui| {
            let (action, label) = (Action::Recruit(id), format!("Recruit for {}", Gold(content.num(Num::RecruitGold))));
            let taken = action_choice(
                play,
                &action,
                icon::USER_PLUS,
                &label,
                "Starts at level 1, with gear and spells that cannot be sold.",
            )
            .key(Hotkey::Confirm)
            .primary(true)
            .show(ui);
            if taken {
                context.act(action);
            }
            if taken || Choice::new("", "Not now").key(Hotkey::Back).show(ui) {
                context.state.dialogs.close();
            }
        });
    });
}
