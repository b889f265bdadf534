//! When natives want something of the party: a fight, a levy or a debt, or its help in a feud.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use strum::VariantArray;

use super::{heading, speaker::SpeakerMood, table};
use crate::{
    content::{GroupId, Reaction, Reprisal, reaction_words},
    rules::{
        game::Action,
        model::social::{Approach, Demand, Due, Feud, Retort, Talk},
    },
    ui::{
        input::{Hotkey, NUMBER_KEYS},
        play::fight_odds::{draw_fight_odds, fight_odds, ill_fame},
        shared::{action_choice::action_choice, figure::line_up},
        state::{Play, UiContext},
        widgets::{BODY, Choice, Face, Hue, Writing, dialog, is_refereeing},
    },
};

const WIDTH: f32 = 720.0;

pub fn draw_standoff(ui: &mut Ui, context: &mut UiContext, play: &Play, talk: Talk) {
    dialog(ui, "trade", super::WIDTH, |ui| {
        heading(ui, context, play, talk.group, SpeakerMood::Angry, false);
        if is_refereeing(ui) {
            table::draw(ui, context.content, talk.column, talk.landing, f32::INFINITY);
        }
        ui.write(format!("They want a fight. {}", reaction_words(Reaction::Battle)), Face::Strong, BODY, Hue::Bad);
        fight_odds(ui, context, play);
        warn_of_ill_fame(ui, play, talk.group);
        ui.horizontal(|ui| {
            let ways = [(true, icon::SWORD, "Fight"), (false, icon::ARROW_U_UP_LEFT, "Back down")];
            for ((fight, glyph, label), key) in ways.into_iter().zip(NUMBER_KEYS) {
                if Choice::new(glyph, label).key(key).show(ui) {
                    context.act(Action::Stand { fight });
                }
            }
        });
    });
}

fn warn_of_ill_fame(ui: &mut Ui, play: &Play, id: GroupId) {
    let content = play.game.content();
    let members =
        play.view.groups.iter().find(|group| group.id == id).map_or(&content.groups[id].roster, |group| &group.members);
    ill_fame(ui, content, play, Some(id), members);
}

pub fn draw_demand(ui: &mut Ui, context: &mut UiContext, play: &Play, demand: &Demand) {
    let (group, party) = (&context.content.groups[demand.group], &play.view.party);
    let refused = match demand.reprisal {
        None => "Refuse, and they will think a step less of the party, and ask again next week.",
        Some(Reprisal::Grudge) => "Refuse, and they will hold it against the party.",
        Some(Reprisal::Linger) => "Refuse, and they stay all night: nobody will sleep or heal.",
        Some(Reprisal::Fight) => "Refuse, and they attack.",
    };
    dialog(ui, "demand", WIDTH, |ui| {
        heading(ui, context, play, demand.group, SpeakerMood::Saying(&demand.line), false);
        let held = match demand.due {
            Due::Gold(_) => party.gold.to_string(),
            Due::Food(_) => party.rations.to_string(),
        };
        let wants = group.agreeing("wants", "want");
        ui.label(format!(
            "The {} {wants} {}: {} of the party's {held}. {refused}",
            group.name, demand.name, demand.due
        ));
        if demand.reprisal == Some(Reprisal::Fight) {
            fight_odds(ui, context, play);
            warn_of_ill_fame(ui, play, demand.group);
        }
        ui.add_space(4.0);
        let talks = Approach::VARIANTS.iter().map(|approach| {
            (
                Retort::Talk(*approach),
                icon::CHAT_CIRCLE,
                approach.to_string(),
                "One try at being let off this week. A failure costs nothing.",
            )
        });
        let pay = (Retort::Pay, icon::COINS, format!("Pay {}", demand.due), "Settles it.");
        let refuse = (Retort::Refuse, icon::X, "Refuse".to_owned(), refused);
        ui.horizontal_wrapped(|ui| {
            for ((retort, glyph, label, what), key) in [pay].into_iter().chain(talks).chain([refuse]).zip(NUMBER_KEYS) {
                let action = Action::Retort(retort);
                if action_choice(play, &action, glyph, &label, what).key(key).primary(retort == Retort::Pay).show(ui) {
                    context.act(action);
                }
            }
        });
    });
}

pub fn draw_feud(ui: &mut Ui, context: &mut UiContext, play: &Play, Feud(sides): &Feud) {
    let content = context.content;
    dialog(ui, "feud", WIDTH + 120.0, |ui| {
        ui.title("Old enemies draw steel");
        ui.label("The side that you take will think a step better of the party, and the other a step worse.");
        ui.separator();
        ui.columns(sides.len(), |columns| {
            for ((ui, (group, members)), key) in columns.iter_mut().zip(sides).zip(NUMBER_KEYS) {
                let name = &content.groups[*group].name;
                ui.vertical(|ui| {
                    ui.caption(format!("The {name} ({})", play.game.standing(*group).impression.attitude));
                    ui.horizontal_wrapped(|ui| line_up(ui, context, members, 44.0));
                    draw_fight_odds(ui, context, Some(*group), || play.game.feud_forecast(*group));
                    for (other, members) in sides.iter().filter(|(other, _)| other != group) {
                        ill_fame(ui, content, play, Some(*other), members);
                    }
                    if Choice::new(icon::SWORD, format!("Side with the {name}")).key(key).show(ui) {
                        context.act(Action::Side(Some(*group)));
                    }
                });
            }
        });
        ui.separator();
        if Choice::new(icon::FOOTPRINTS, "Keep out of it").key(Hotkey::Confirm).primary(true).show(ui) {
            context.act(Action::Side(None));
        }
    });
}
