//! The travel screen: the calendar above, the party and journal beside, and the map between.

mod calendar;
mod deeds;
mod map;

pub use calendar::{explain_weather, glyph_of};

use bevy_egui::egui::{self, Margin, Panel, Ui};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use crate::{
    content::{Content, Leagues, Num},
    rules::{
        game::Action,
        model::{common::Refusal, encounter::StandingOrder, social::Escort},
        view::{Situation, View},
    },
    ui::{
        input::Hotkey,
        shared::{
            chart::{Labels, minimap},
            figure::{figure_block, hero_card, party_panel, wound_boxes},
            viewport,
        },
        state::{Dialog, Play, UiContext},
        widgets::{Choice, Face, GOLD, Hue, SMALL, Writing, barred, ink_panel, say_why_barred, sum, with_icon},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let free = match play.view.situation {
        _ if play.is_watched() => Err("Take over to make the choices.".to_owned()),
        Situation::Ended(_) => Err(Refusal::GameOver.to_string()),
        Situation::Asked(_) => Err(Refusal::ChoicePending.to_string()),
        Situation::Travel => context.state.check_uncovered().map_err(String::from),
    };
    // A dialog opened on a journey would wait for the journey to end, and the journey for the dialog to close.
    let at_leisure = play.check_idle().map_err(String::from).and(free.clone());
    Panel::top("calendar")
        .exact_size(54.0)
        .resizable(false)
        .frame(ink_panel().inner_margin(Margin::symmetric(10, 6)))
        .show(ui, |ui| {
            calendar::draw(ui, context, play);
        });
    party_panel(ui, |ui| party(ui, context, play.view, &at_leisure));
    super::journal::draw(ui, context, play);
    let scene = viewport::claim_in_play(ui, context, play);
    Labels::new(ui, context, play.view, scene.rect).pins().places().regions();
    if context.settings.minimap && !play.busy && play.show.is_none() {
        minimap(ui, context, play.view, scene.rect);
    }
    if free.is_ok() {
        deeds::draw(ui, context, play, scene.rect);
        map::point(ui, context, play, &scene);
    }
    super::show::draw_rolls(ui, play, scene.rect);
}

fn party(ui: &mut Ui, context: &mut UiContext, view: &View, at_leisure: &Result<(), String>) {
    for hero in &view.heroes {
        if hero_card(ui, context, hero, false, |_| {}) && at_leisure.is_ok() {
            context.state.dialogs.switch_to(Dialog::Sheet(hero.uid));
        }
    }
    followers(ui, context, view);
    ui.add_space(4.0);
    stores(ui, context.content, view);
    barred(ui, at_leisure.clone(), |ui| {
        let pack = Choice::new(icon::BACKPACK, format!("Pack ({})", view.party.pack.len()))
            .key(Hotkey::Pack)
            .wide(ui.available_width());
        if let (true, Some(hero)) =
            (pack.tip("Each hero's gear, and what the party has bought or found.").show(ui), view.heroes.first())
        {
            context.state.dialogs.switch_to(Dialog::Sheet(hero.uid));
        }
        super::forge::open_button(ui, context);
        let ledger = Choice::new(icon::NOTEBOOK, "Ledger").key(Hotkey::Ledger).wide(ui.available_width());
        if ledger.tip("Relationships, debts, hirelings, escorts and rumours.").show(ui) {
            context.state.dialogs.switch_to(Dialog::Ledger);
        }
    });
    ui.separator();

    ui.note("On meeting danger");
    let name = |order| match order {
        StandingOrder::Ask => "Ask me",
        StandingOrder::Avoid => "Always avoid",
        StandingOrder::AutoResolve => "Always auto-resolve",
    };
    barred(ui, at_leisure.clone(), |ui| {
        let list = egui::ComboBox::from_id_salt("standing order")
            .width(ui.available_width())
            .selected_text(name(view.party.standing_order))
            .show_ui(ui, |ui| {
                for &order in StandingOrder::VARIANTS {
                    if ui.selectable_label(order == view.party.standing_order, name(order)).clicked() {
                        context.act(Action::Standing(order));
                    }
                }
            });
        say_why_barred(ui, &list.response);
    });
}

/// Hirelings, and a traveller under escort.
fn followers(ui: &mut Ui, context: &mut UiContext, view: &View) {
    let content = context.content;
    for (who, hired) in view.hirelings.iter().filter_map(|who| Some((who, who.hired?))) {
        ui.horizontal(|ui| {
            context.portrait(ui, who.template, 28.0).on_hover_ui(|ui| figure_block(ui, content, who));
            ui.write(&who.name, Face::Regular, SMALL + 1.0, Hue::Text)
                .on_hover_text(format!("Hired through {}.", view.date(hired.last_day, content)));
            wound_boxes(ui, who.wounds);
        });
    }
    if let Some(Escort { group, destination, last_day, .. }) = &view.party.escort {
        let words = format!(
            "The {} to {}, by {}",
            content.groups[*group].name,
            destination.name(),
            view.date(*last_day, content)
        );
        ui.label(with_icon(icon::SIGNPOST, &words, SMALL + 0.5, GOLD));
    }
}

fn stores(ui: &mut Ui, content: &Content, view: &View) {
    let days = view.days_of_food();
    let overloaded = view.load.0 > view.capacity.total();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 10.0;
        ui.stat(icon::COINS, view.party.gold.0.to_string(), Hue::Accent).on_hover_text(view.party.gold.to_string());
        ui.stat(icon::BREAD, days.to_string(), if days.0 < 3 { Hue::Bad } else { Hue::Text }).on_hover_text(format!(
            "{}. Each hero and hireling eats one a day, and the hungry do not heal.",
            view.party.rations
        ));
        ui.stat(
            icon::BARBELL,
            format!("{}/{}", view.load.0, view.capacity.total()),
            if overloaded { Hue::Bad } else { Hue::Text },
        )
        .on_hover_ui(|ui| {
            ui.label(format!(
                "The party carries {}. Over its limit, each hex takes {} more.",
                view.load,
                Leagues(content.num(Num::OverloadLeagues))
            ));
            sum(ui, "Limit", &view.capacity);
        });
    });
}
