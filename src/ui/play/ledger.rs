//! The ledger: where the party stands with each group, its debts, hirelings and escort, and what it has been told.

use bevy_egui::egui::{self, Color32, RichText, Sense, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use hexx::Hex;
use strum::VariantArray;

use crate::{
    content::{Attitude, Content, Gold, GroupId, Num, Place, Role, listed, mid_sentence},
    rules::{
        game::Action,
        model::{
            encounter::StandingOrder,
            figure::Template,
            social::{Debt, Escort, Rumour},
        },
        social::Impression,
        view::{StandingView, View},
    },
    ui::{
        input::{Hotkey, key_pressed},
        shared::{action_choice::action_choice, figure::wound_boxes, stat_block::figure_block},
        state::{CameraMove, Play, Request, UiContext},
        widgets::{BODY, BRASS, Choice, Face, Hue, SMALL, Writing, dialog, heading, is_cramped, sum},
    },
};

const NAME_WIDTH: f32 = 118.0;

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    dialog(ui, "ledger", 940.0, |ui| {
        if heading(ui, "The ledger", "Close") || key_pressed(ui, Hotkey::Ledger) {
            context.state.dialogs.close();
        }
        ui.columns(2, |columns| {
            columns[0].vertical(|ui| {
                relationships(ui, context, play);
                standing_orders(ui, context, play.view);
            });
            columns[1].vertical(|ui| {
                debts(ui, context.content, play);
                company(ui, context, play);
                rumours(ui, context, play.view);
            });
        });
    });
}

fn relationships(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let content = context.content;
    ui.caption("How they see the party").on_hover_text("Before a speaker is chosen, who can move it one step.");
    egui::Grid::new("relationships").striped(true).min_row_height(26.0).spacing(vec2(10.0, 2.0)).show(ui, |ui| {
        for (id, group) in content.groups.iter() {
            let StandingView { impression: Impression { attitude, centre, deeds, .. }, regard, .. } =
                play.game.standing(id);
            if group.traveller && attitude.warmth() == 0 {
                continue;
            }
            ui.horizontal(|ui| {
                ui.set_width(NAME_WIDTH);
                if let Some(who) = group.roster.first() {
                    context.portrait(ui, Template::Creature(*who), 24.0);
                }
                ui.line(&group.name, Face::Regular, BODY, Hue::Text).on_hover_ui(|ui| {
                    ui.flavour(&group.text);
                    let enemies = content.groups.iter().filter(|(other, _)| content.are_enemies(id, *other));
                    let enemies = listed(enemies.map(|(_, enemy)| &enemy.name));
                    if !enemies.is_empty() {
                        ui.label(format!("Enemies: {enemies}."));
                    }
                });
            });
            if !is_cramped(ui) {
                ladder(ui, attitude);
            }
            ui.say(
                if attitude.warmth() == 0 { String::new() } else { attitude.to_string() },
                if attitude.warmth() < 0 { Hue::Bad } else { Hue::Good },
            )
            .on_hover_ui(|ui| {
                ui.label(format!("The party's centre is {centre}, and its deeds move that by {deeds:+}."));
                sum(ui, "Regard", &regard);
                ui.note(format!("Each {} points of regard are one step.", content.num(Num::PointsPerStep)));
            });
            ui.scope(|ui| {
                ui.set_width(NAME_WIDTH);
                ui.line(home_of(content, id), Face::Regular, SMALL, Hue::Faint);
            });
            ui.end_row();
        }
    });
}

fn home_of(content: &Content, group: GroupId) -> String {
    let houses_them = |place: &&Place| matches!(place.role, Role::Dwelling { garrison, agent, .. } if garrison == group || agent == Some(group));
    match content.places.iter().map(|(_, place)| place).find(houses_them) {
        Some(place) => format!("at {}", mid_sentence(&place.name)),
        None => "on the road".into(),
    }
}

fn standing_orders(ui: &mut Ui, context: &mut UiContext, view: &View) {
    ui.add_space(8.0);
    ui.caption("On meeting danger");
    ui.horizontal_wrapped(|ui| {
        let orders = [
            (StandingOrder::Ask, "Ask me"),
            (StandingOrder::Avoid, "Always avoid"),
            (StandingOrder::AutoResolve, "Always auto-resolve"),
        ];
        for (order, label) in orders {
            if Choice::new("", label).lit(order == view.party.standing_order).show(ui) {
                context.act(Action::Standing(order));
            }
        }
    });
}

/// Seven steps, filled from Neutral out to `attitude`.
fn ladder(ui: &mut Ui, attitude: Attitude) {
    const STEP: f32 = 13.0;
    let (rect, _) = ui.allocate_exact_size(vec2(STEP * Attitude::VARIANTS.len() as f32, STEP), Sense::hover());
    let hue = [Hue::Bad, Hue::Faint, Hue::Good][(attitude.warmth().signum() + 1) as usize].on(ui);
    for step in Attitude::VARIANTS.iter().map(|each| each.warmth()) {
        let reached = (attitude.warmth().min(0)..=attitude.warmth().max(0)).contains(&step);
        let fill = if reached { hue } else { Color32::TRANSPARENT };
        ui.painter().circle(rect.center() + vec2(STEP * step as f32, 0.0), 4.5, fill, Stroke::new(1.0, BRASS));
    }
}

/// For the forge too, where most of them are answered.
pub fn weaknesses(ui: &mut Ui, content: &Content, play: &Play) {
    for (site, weakness) in play.game.weaknesses() {
        if play.view.place_at(site.hex).and_then(|place| place.site).is_none_or(|site| site.guardian.is_some()) {
            ui.write(
                format!("{}: {}", content.places[site.place].name, weakness.words(content)),
                Face::Regular,
                SMALL + 1.0,
                Hue::Good,
            );
        }
    }
}

fn debts(ui: &mut Ui, content: &Content, play: &Play) {
    if play.game.weaknesses().next().is_some() {
        ui.caption("Guardians' weaknesses");
        weaknesses(ui, content, play);
        ui.add_space(8.0);
    }
    ui.caption("Debts");
    let debts: Vec<_> =
        content.groups.iter().filter_map(|(id, group)| Some((group, play.game.standing(id).debt?))).collect();
    if debts.is_empty() {
        ui.note("None either way. They come of a Boon.");
    }
    for (group, Debt { gold, due }) in debts {
        let when = format!("at any meeting from {}", play.view.date(due, content));
        match gold > Gold(0) {
            true => ui.say(format!("The {} will ask for {gold}, {when}.", group.name), Hue::Bad),
            false => ui.say(format!("The {} will repay {}, {when}.", group.name, gold * -1), Hue::Good),
        };
    }
}

fn company(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let (content, view) = (context.content, play.view);
    ui.add_space(8.0);
    ui.caption(format!("Hirelings: {} of at most {}", view.hirelings.len(), view.most_hirelings));
    for (who, hired) in view.hirelings.iter().filter_map(|who| Some((who, who.hired?))) {
        ui.horizontal_wrapped(|ui| {
            context.portrait(ui, who.template, 28.0).on_hover_ui(|ui| figure_block(ui, content, who));
            ui.label(format!("{}, through {}", who.name, view.date(hired.last_day, content)));
            wound_boxes(ui, who.wounds);
            let action = Action::Dismiss(who.uid);
            if action_choice(play, &action, "", "Dismiss", "No wages come back.").show(ui) {
                context.act(action);
            }
        });
    }
    ui.add_space(8.0);
    ui.caption("Escort");
    match &view.party.escort {
        Some(Escort { group, destination, hex, reward, last_day }) => {
            let name = &content.groups[*group].name;
            let words =
                format!("The {name}, to {} by {}, for {reward}.", destination.name(), view.date(*last_day, content));
            entry(ui, context, &words, Some(*hex));
        }
        None => _ = ui.note("None. Travellers on the road ask for one."),
    }
}

fn rumours(ui: &mut Ui, context: &mut UiContext, view: &View) {
    ui.add_space(8.0);
    ui.caption("Rumours");
    if view.rumours.is_empty() {
        ui.note("None yet. Natives sell news, and peasants give it away. All of it is true.");
    }
    for Rumour { day, teller, text, hex } in view.rumours.iter().rev() {
        entry(ui, context, &format!("{text} ({teller}, {})", view.date(*day, context.content)), *hex);
    }
}

fn entry(ui: &mut Ui, context: &mut UiContext, words: &str, hex: Option<Hex>) {
    ui.horizontal(|ui| {
        let pin = Choice::new(icon::MAP_PIN, "").spoken("Show on the map".to_owned()).tip("Show on the map");
        if let (true, Some(hex)) = (pin.allowed(hex.map(drop).ok_or("It is not marked on the map.")).show(ui), hex) {
            context.ask(Request::Camera(CameraMove::LookAt(hex)));
            context.state.dialogs.close();
        }
        ui.add(egui::Label::new(RichText::new(words).size(SMALL + 1.0)).wrap());
    });
}
