//! The travel screen: the calendar above, the party and its goals beside, and the map.

mod calendar;
mod deeds;
mod map;

pub use calendar::{explain_weather, glyph_of};

use bevy_egui::egui::{Ui, vec2};
use egui_phosphor::regular as icon;

use crate::{
    content::{Content, Leagues, Num},
    rules::{
        model::{common::Refusal, social::Escort},
        view::{FigureView, Situation, View},
    },
    ui::{
        input::Hotkey,
        play::top_bar::top_bar,
        shared::{
            chart::{Labels, minimap},
            figure::{PanelPart, hero_card, party_panel, wound_boxes},
            stat_block::figure_block,
            viewport,
        },
        state::{Dialog, Play, UiContext},
        widgets::{COVERED, Choice, Face, GOLD, Hue, SMALL, Writing, barred, compact, is_cramped, sum, with_icon},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let free = match play.view.situation {
        _ if play.is_watched() => Err("Take over to make the choices.".to_owned()),
        Situation::Ended(_) => Err(Refusal::GameOver.to_string()),
        Situation::Asked(_) => Err(Refusal::ChoicePending.to_string()),
        Situation::Travel if super::moments::holding_the_screen(context, play).is_some() => Err(COVERED.to_owned()),
        Situation::Travel => context.state.check_uncovered().map_err(String::from),
    };
    // A dialog opened on a journey would wait for the journey to end, and the journey for the dialog to close.
    let at_leisure = play.check_idle().map_err(String::from).and(free.clone());
    top_bar(ui, context, play, |ui, context| calendar::draw(ui, context, play));
    let foot = if is_cramped(ui) { 0.0 } else { super::journal::FOLDED_HEIGHT };
    party_panel(ui, context, foot, |ui, context, part| match part {
        PanelPart::Body => {
            super::show::draw_rolls(ui, play);
            party(ui, context, play.view, &at_leisure);
        }
        PanelPart::Foot => super::journal::last_lines(ui, context, play),
    });
    let scene = viewport::claim_in_play(ui, context, play);
    if let Some(delve) = &play.view.delve {
        super::story::delve::draw(ui, context, play, delve, &scene, free.is_ok());
        if play.busy {
            deeds::draw_passing_events(ui, context, play, scene.rect);
        } else if free.is_ok() {
            super::moments::draw_banners(ui, context, play, scene.rect);
        }
        return;
    }
    let labels = Labels::new(ui, context, play.view, scene.rect).pins().places();
    let labelled = scene.hover_pos().and_then(|mouse| labels.hex_named_at(mouse));
    labels.regions();
    context.state.pointing.labelled = labelled;
    if context.settings.minimap && !play.busy && play.show.is_none() {
        minimap(ui, context, play.view, scene.rect);
    }
    if free.is_ok() {
        // A presenter only presses Next, and on a projector these would hide the party.
        if play.busy || !(is_cramped(ui) && play.scenario().is_some_and(|own| own.is_a_tour())) {
            deeds::draw(ui, context, play, scene.rect);
        }
        super::moments::draw_banners(ui, context, play, scene.rect);
        map::point(ui, context, play, &scene);
    } else if play.busy {
        deeds::draw_passing_events(ui, context, play, scene.rect);
    }
    super::hints::draw(ui, context, play, scene.rect);
    super::show::mark_the_way(ui, context, play, scene.rect);
}

fn party(ui: &mut Ui, context: &mut UiContext, view: &View, at_leisure: &Result<(), String>) {
    let content = context.content;
    let is_due = |hero: &&FigureView| hero.awesome_points.is_some_and(|points| points.levels_due(content) > 0);
    for hero in &view.heroes {
        if hero_card(ui, context, hero, false, |_| {}) && at_leisure.is_ok() {
            context.state.dialogs.switch_to(Dialog::Sheet(hero.uid));
        }
    }
    stores(ui, content, view);
    barred(ui, at_leisure.clone(), |ui| {
        if let Some(hero) = view.heroes.iter().find(is_due) {
            let level = Choice::new(icon::ARROW_FAT_UP, "Choose a level").key(Hotkey::Level).primary(true);
            if level.wide(ui.available_width()).show(ui) {
                context.state.dialogs.switch_to(Dialog::Level(hero.uid));
            }
        }
        let first_sheet = view.heroes.first().map(|hero| Dialog::Sheet(hero.uid));
        let books = [
            (first_sheet, "Pack", Hotkey::Pack, "Each hero's sheet and gear, and what the party has bought or found."),
            (Some(Dialog::Forge), "Magic", Hotkey::Magic, "Build spells from runes, study them and cast them."),
            (
                Some(Dialog::Ledger),
                "Ledger",
                Hotkey::Ledger,
                "Friends and enemies, debts, hirelings, rumours and standing orders.",
            ),
        ];
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 3.0;
            for (dialog, label, key, what) in books {
                if let (true, Some(dialog)) = (Choice::new("", label).key(key).wide(60.0).tip(what).show(ui), dialog) {
                    context.state.dialogs.switch_to(dialog);
                }
            }
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 3.0;
            let race = if view.rivals.is_empty() { "Leads" } else { "The race" };
            let books = [
                (Dialog::Race, race, Hotkey::Race, "Rivals, the great treasures heard of, and the news."),
                (
                    Dialog::Contracts,
                    "Contracts",
                    Hotkey::Contracts,
                    "Those that the party holds, and those on offer here.",
                ),
            ];
            for (dialog, label, key, what) in books {
                if Choice::new("", label).key(key).wide(94.0).tip(what).show(ui) {
                    context.state.dialogs.switch_to(dialog);
                }
            }
        });
    });
    super::goals::draw(ui, context, view);
    followers(ui, context, view);
}

/// Hirelings, and a traveller under escort.
fn followers(ui: &mut Ui, context: &mut UiContext, view: &View) {
    let content = context.content;
    for (who, hired) in view.hirelings.iter().filter_map(|who| Some((who, who.hired?))) {
        ui.horizontal(|ui| {
            compact(ui);
            context.portrait(ui, who.template, 22.0).on_hover_ui(|ui| figure_block(ui, content, who));
            ui.allocate_ui(vec2(104.0, 22.0), |ui| {
                ui.line(&who.name, Face::Regular, SMALL + 0.5, Hue::Text)
                    .on_hover_text(format!("Hired through {}.", view.date(hired.last_day, content)))
            });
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
            if view.is_overloaded() { Hue::Bad } else { Hue::Text },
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
