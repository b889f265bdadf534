//! The contracts on offer here, and those that the party holds.

use bevy_egui::egui::{Frame, Stroke, Ui};
use egui_phosphor::regular as icon;

use crate::{
    content::{Chance, Content, ContractTask, Days, Num, Reaction, capitalised, counted, the},
    rules::{
        game::Action,
        model::{
            contracts::{Duty, Undertake},
            figure::Template,
        },
        view::{ContractView, View},
    },
    ui::{
        input::{Hotkey, NUMBER_KEYS},
        shared::{
            action_choice::action_choice,
            chart::movers::{contract_hex, duty_words},
            item::explain_item,
        },
        state::{Errand, PictureSubject, Play, Request, UiContext},
        widgets::{
            BODY, BRASS, Choice, Face, GOLD, Hue, LARGE, SMALL, Writing, compact, dialog, heading, is_cramped,
            refused_if, with_icon,
        },
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    dialog(ui, "contracts", 860.0, |ui| {
        if heading(ui, "Contracts", "Close") {
            context.state.dialogs.close();
        }
        if play.view.contracts.is_empty() {
            ui.flavour("The party holds none, and none is offered here. Dwellings post them.");
        }
        let mut contracts = Vec::from_iter(&play.view.contracts);
        contracts.sort_by_key(|own| own.terms.number.0);
        for (contract, key) in contracts.into_iter().zip(NUMBER_KEYS) {
            card(ui, context, play, contract, key);
        }
    });
}

fn card(ui: &mut Ui, context: &mut UiContext, play: &Play, contract: &ContractView, key: Hotkey) {
    const SIDE: f32 = 190.0;
    let (content, terms) = (context.content, &contract.terms);
    let (kind, rim) = (
        &content.contracts[terms.kind],
        if contract.is_held { Stroke::new(2.5, GOLD) } else { Stroke::new(1.0, BRASS) },
    );
    Frame::new().fill(Hue::Well.on(ui)).stroke(rim).corner_radius(6).inner_margin(8).show(ui, |ui| {
        ui.horizontal_top(|ui| {
            context.portrait(ui, Template::Creature(terms.giver), if is_cramped(ui) { 48.0 } else { 76.0 });
            let width = ui.available_width() - SIDE - 12.0;
            ui.vertical(|ui| {
                ui.set_width(width);
                compact(ui);
                ui.horizontal_wrapped(|ui| {
                    ui.write(&kind.name, Face::Strong, LARGE, Hue::Text);
                    ui.flavour(format!(
                        "for {}, of {}",
                        content.the_creature(terms.giver),
                        the(&content.groups[terms.group].name)
                    ));
                });
                ui.write(format!("“{}”", terms.pitch(content)), Face::Italic, BODY, Hue::Text);
                ui.stat(icon::COMPASS, duty_words(content, contract), Hue::Accent);
                ui.horizontal_wrapped(|ui| particulars(ui, content, play, contract));
            });
            ui.vertical(|ui| {
                ui.set_width(SIDE);
                choices(ui, context, play, contract, key);
            });
        });
    });
}

fn particulars(ui: &mut Ui, content: &Content, play: &Play, contract: &ContractView) {
    let (view, terms, kind) = (play.view, &contract.terms, &content.contracts[contract.terms.kind]);
    let small =
        |ui: &mut Ui, glyph, words: String, hue: Hue| ui.label(with_icon(glyph, &words, SMALL + 1.0, hue.on(ui)));
    ui.spacing_mut().item_spacing.x = 14.0;
    small(ui, icon::HOURGLASS, format!("{} left", days_left_for(view, contract)), Hue::Text)
        .on_hover_text(format!("To the end of {}.", view.date(terms.last_day, content)));
    let away = contract_hex(view, contract).distance_to(view.party.hex);
    if away > 0 {
        small(ui, icon::BOOT, format!("{} away", counted(away, "hex")), Hue::Text)
            .on_hover_text("As the crow flies. Nothing is offered that could not be walked in time.");
    }
    if let Duty::Beat(band) | Duty::Free(band) = terms.duty {
        let (words, hue) = might_words(play.game.peril_of_band(band));
        small(ui, icon::SWORD, capitalised(words), hue);
    }
    small(ui, icon::SCALES, format!("Stake: {}", kind.stake), Hue::Text)
        .on_hover_text("Put down now. It comes back unless the party fails or gives up.");
    if let ContractTask::Campaign { .. } = kind.task {
        small(ui, icon::WARNING, "While it lasts, they are the party's enemies.".into(), Hue::Bad);
    }
}

/// Today among them.
pub fn days_left_for(view: &View, contract: &ContractView) -> Days {
    Days(i32::from(contract.terms.last_day.0) + 1 - i32::from(view.day.0))
}

/// Of foes with this share of the party's might, in percent.
pub fn might_words(peril: i32) -> (&'static str, Hue) {
    match peril {
        ..40 => ("far weaker than the party", Hue::Good),
        40..80 => ("weaker than the party", Hue::Good),
        80..130 => ("a match for the party", Hue::Accent),
        130.. => ("stronger than the party", Hue::Bad),
    }
}

fn choices(ui: &mut Ui, context: &mut UiContext, play: &Play, contract: &ContractView, key: Hotkey) {
    let (terms, fame) = (&contract.terms, context.content.contracts[contract.terms.kind].fame);
    let reward = if fame.0 > 0 { format!("{}, {fame}", contract.pay) } else { contract.pay.to_string() };
    ui.label(with_icon(icon::COINS, &reward, LARGE, Hue::Accent.on(ui)))
        .on_hover_text(format!("The fair pay is {}. It is paid wherever the deed is done.", terms.fair_pay));
    if let Some(item) = terms.prize {
        let content = context.content;
        ui.horizontal(|ui| {
            let explain = |ui: &mut Ui| explain_item(ui, content, item.into());
            context.picture(ui, PictureSubject::Item(item), 30.0).on_hover_ui(explain);
            ui.line(&content.items[item].name, Face::Strong, BODY, Hue::Magic).on_hover_ui(explain);
        });
    }
    ui.note(format!("and {} experience each", context.content.num(Num::ErrandExperience)));
    ui.horizontal_wrapped(|ui| {
        if contract.is_held {
            let hex = contract_hex(play.view, contract);
            if Choice::new(icon::FOOTPRINTS, "Go")
                .allowed(refused_if(hex == play.view.party.hex, "The party is there."))
                .primary(true)
                .show(ui)
            {
                context.state.dialogs.close();
                context.ask(Request::Travel(hex));
            }
            let give_up = Action::Contract(Undertake::GiveUp(contract.number));
            if action_choice(play, &give_up, "", "Give up", "The stake is lost, and they will think less of the party.")
                .show(ui)
            {
                context.act(give_up);
            }
            return;
        }
        let take = Action::Contract(Undertake::Take(contract.number));
        if action_choice(play, &take, "", "Take it", "Puts down the stake, and pins it on the map.")
            .key(key)
            .primary(true)
            .show(ui)
        {
            context.act(take);
        }
        let Some(parley) =
            play.game.best_opening(terms.group).filter(|parley| play.game.check(&Action::Parley(*parley)).is_ok())
        else {
            return drop(ui.note("Today's terms are set."));
        };
        let odds = play.game.parley_odds(parley);
        let pay = |reaction: Reaction| match reaction {
            Reaction::Offer(_, pays) => Some(pays.rounded_down(terms.fair_pay)),
            Reaction::Boon => Some(terms.fair_pay),
            _ => None,
        };
        let better: Chance =
            odds.iter().filter(|(reaction, _)| pay(*reaction) > Some(contract.pay)).map(|(_, chance)| *chance).sum();
        let explain = |ui: &mut Ui| {
            ui.label("The day's one parley with them sets this pay, and their prices too.");
            for (reaction, chance) in &odds {
                ui.note(format!(
                    "{chance}: {}",
                    pay(*reaction).map_or_else(|| reaction.to_string().to_lowercase(), |gold| gold.to_string())
                ));
            }
        };
        if Choice::new(icon::CHAT_CIRCLE, format!("Haggle: {better} for more")).explained(explain).show(ui) {
            context.ask(Request::Errand(Errand::Parley(parley)));
        }
    });
}
