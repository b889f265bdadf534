//! The travel screen: the calendar above, the party and journal beside, and the map between.

mod calendar;
mod deeds;
mod map;

pub use calendar::{explain_weather, glyph_of};

use super::{
    chart::{Labels, minimap},
    prelude::*,
};

pub fn draw(ui: &mut Ui, desk: &mut Desk, play: &Play) {
    let free = match play.view.situation {
        _ if play.is_watched() => Err("Take over to make the choices.".to_owned()),
        Situation::Ended(_) => Err(Refusal::GameOver.to_string()),
        Situation::Asked(_) => Err(Refusal::ChoicePending.to_string()),
        Situation::Travel => desk.memo.check_uncovered().map_err(String::from),
    };
    // A dialog opened on a journey would wait for the journey to end, and the journey for the dialog to close.
    let at_leisure = play.check_idle().map_err(String::from).and(free.clone());
    Panel::top("calendar")
        .exact_size(54.0)
        .resizable(false)
        .frame(ink_panel().inner_margin(Margin::symmetric(10, 6)))
        .show(ui, |ui| {
            calendar::draw(ui, desk, play);
        });
    party_panel(ui, |ui| party(ui, desk, play.view, &at_leisure));
    super::journal::draw(ui, desk, play);
    let scene = super::viewport::claim_in_play(ui, desk, play);
    Labels::new(ui, desk, play.view, scene.rect).pins().places().regions();
    if desk.settings.minimap && !play.busy && play.show.is_none() {
        minimap(ui, desk, play.view, scene.rect);
    }
    if free.is_ok() {
        deeds::draw(ui, desk, play, scene.rect);
        map::point(ui, desk, play, &scene);
    }
    super::show::draw_rolls(ui, play, scene.rect);
}

fn party(ui: &mut Ui, desk: &mut Desk, view: &View, at_leisure: &Result<(), String>) {
    for hero in &view.heroes {
        if hero_card(ui, desk, hero, false, |_| {}) && at_leisure.is_ok() {
            desk.memo.overlay = Some(Overlay::Sheet(hero.uid));
        }
    }
    followers(ui, desk, view);
    ui.add_space(4.0);
    stores(ui, desk.content, view);
    barred(ui, at_leisure.clone(), |ui| {
        let pack = Choice::new(icon::BACKPACK, format!("Pack ({})", view.party.pack.len()))
            .key(Hotkey::Pack)
            .wide(ui.available_width());
        if let (true, Some(hero)) =
            (pack.tip("Each hero's gear, and what the party has bought or found.").show(ui), view.heroes.first())
        {
            desk.memo.overlay = Some(Overlay::Sheet(hero.uid));
        }
        super::forge::open_button(ui, desk);
        let ledger = Choice::new(icon::NOTEBOOK, "Ledger").key(Hotkey::Ledger).wide(ui.available_width());
        if ledger.tip("Relationships, debts, hirelings, escorts and rumours.").show(ui) {
            desk.memo.overlay = Some(Overlay::Ledger);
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
                        desk.act(Action::Standing(order));
                    }
                }
            });
        say_why_barred(ui, &list.response);
    });
}

/// Hirelings, and a traveller under escort.
fn followers(ui: &mut Ui, desk: &mut Desk, view: &View) {
    let content = desk.content;
    for (who, hired) in view.hirelings.iter().filter_map(|who| Some((who, who.hired?))) {
        ui.horizontal(|ui| {
            desk.portrait(ui, who.template, 28.0).on_hover_ui(|ui| figure_block(ui, content, who));
            ui.write(&who.name, Face::Regular, SMALL + 1.0, Hue::Text)
                .on_hover_text(format!("Hired through day {}.", hired.last_day.of_season()));
            wound_boxes(ui, who.wounds);
        });
    }
    if let Some(Escort { group, destination, last_day, .. }) = &view.party.escort {
        let words =
            format!("The {} to {}, by day {}", content.groups[*group].name, destination.name(), last_day.of_season());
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
