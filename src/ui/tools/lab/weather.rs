//! Weather and road: a rolled year as a calendar, and the odds of a meeting by terrain in any weather.

use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use crate::{
    content::{Content, Terrain, Watch, WeatherId},
    rules::{
        analysis::rolled_year,
        encounter::meeting_chance,
        model::realm::{Day, DayWeather, PERIOD_DAYS, SEASON_DAYS},
        realm::road_watch,
    },
    ui::{
        input::Hotkey,
        play::travel::{explain_weather, glyph_of},
        shared::codex_links::refer,
        state::{Page, UiContext},
        widgets::{BLOOD, BODY, BRASS, Choice, Face, Hue, INK, SMALL, Writing, meter, pick_from, with_icon},
    },
};

const ROW: f32 = 23.0;
const NAMES: f32 = 96.0;

#[derive(Default)]
pub struct WeatherExperiment {
    rolled: Option<(u64, Vec<DayWeather>)>,
    /// Outlined in the calendar, and the weather of the odds.
    pub weather: Option<WeatherId>,
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, year: &mut WeatherExperiment, seed: &mut u64) {
    let content = context.content;
    year.rolled.take_if(|(from, _)| from != seed);
    let days = &year.rolled.get_or_insert_with(|| (*seed, rolled_year(content, *seed))).1;
    let weather = year.weather.get_or_insert(days[0].weather);
    ui.horizontal(|ui| {
        if Choice::new(icon::DICE_FIVE, "Roll another year").key(Hotkey::Reroll).primary(true).show(ui) {
            *seed = seed.wrapping_add(1);
        }
        let severe = days.iter().filter(|day| day.severe).count();
        ui.note(format!(
            "Seed {seed}: {severe} of {} days are severe, which are red and barred. Click a day for its odds.",
            days.len()
        ));
    });
    for ((_, season), days) in content.seasons.iter().zip(days.chunks(SEASON_DAYS.into())) {
        ui.spacing_mut().item_spacing.y = 1.0;
        row(ui, content, &season.name, days, weather);
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.add_space(6.0);
    odds(ui, content, weather);
}

fn row(ui: &mut Ui, content: &Content, season: &str, days: &[DayWeather], chosen: &mut WeatherId) {
    let (strip, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
    ui.painter().text(strip.left_center(), Align2::LEFT_CENTER, season, Face::Strong.at(SMALL + 1.0), Hue::Text.on(ui));
    let width = (strip.width() - NAMES - 18.0) / f32::from(SEASON_DAYS);
    for (nth, day) in (0..).zip(days) {
        let left = NAMES + width * f32::from(nth) + 6.0 * f32::from(nth / PERIOD_DAYS);
        let tile = Rect::from_min_size(strip.min + vec2(left, 0.0), vec2(width - 1.0, ROW));
        let (fill, ink) = if day.severe { (BLOOD, Color32::WHITE) } else { (Hue::Well.on(ui), INK) };
        let rim = if day.weather == *chosen { Stroke::new(2.0, INK) } else { Stroke::NONE };
        ui.painter().rect(tile, 2, fill, rim, StrokeKind::Inside);
        ui.painter().text(
            tile.center(),
            Align2::CENTER_CENTER,
            glyph_of(&content.weathers[day.weather]),
            Face::Icons.at(15.0),
            ink,
        );
        if day.severe {
            ui.painter().hline(tile.shrink(4.0).x_range(), tile.bottom() - 3.0, Stroke::new(1.5, ink));
        }
        refer(ui, tile, Page::Weather(day.weather));
        if ui
            .interact(tile, ui.id().with((season, nth)), Sense::CLICK)
            .on_hover_ui(|ui| explain_weather(ui, content, Day(nth + 1), *day))
            .clicked()
        {
            *chosen = day.weather;
        }
    }
}

fn odds(ui: &mut Ui, content: &Content, weather: &mut WeatherId) {
    egui::Grid::new("road odds").spacing(vec2(10.0, 3.0)).show(ui, |ui| {
        pick_from(ui, "Weather", 150.0, weather, content.weathers.iter().map(|(id, own)| (id, own.name.clone())));
        let likelihood = |terrain| content.weathers[*weather].likelihood.get(terrain).copied().unwrap_or_default();
        Terrain::VARIANTS.iter().for_each(|terrain| _ = ui.caption(format!("{terrain}: {}", likelihood(terrain))));
        ui.end_row();
        let watches: [(_, fn(Terrain) -> Watch); 2] =
            [("A meeting each league", road_watch), ("A meeting each night", Watch::Sunrise)];
        for (label, watch) in watches {
            ui.label(label);
            for terrain in Terrain::VARIANTS {
                let chance = meeting_chance(watch(*terrain), likelihood(terrain));
                let bar = meter(
                    ui,
                    vec2(146.0, 22.0),
                    chance.fraction() as f32,
                    BRASS,
                    with_icon("", &chance.to_string(), BODY, Hue::Text.on(ui)),
                );
                refer(ui, bar.rect, Page::Table(watch(*terrain)));
            }
            ui.end_row();
        }
    });
}
