//! The calendar: the date and moon, the week's weather, and what is left of the day.

use bevy_egui::egui::{Align2, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;

use crate::{
    content::{Content, Likelihood, Quirk, Terrain, Weather, listed},
    rules::{
        model::realm::{Day, DayWeather, FULL_MOON, PERIOD_DAYS, SEASON_DAYS},
        view::View,
    },
    ui::{
        shared::{codex_links::refer, moon::paint_moon},
        state::{Page, Play, UiContext},
        widgets::{
            BLOOD, BODY, Face, GOLD, Hue, INK, LARGE, PARCHMENT, SMALL, Writing, is_cramped, meter, sum, with_icon,
        },
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let (content, view, cramped) = (context.content, play.view, is_cramped(ui));
    ui.scope(|ui| {
        let (moon, response) = ui.allocate_exact_size(Vec2::splat(36.0), Sense::hover());
        paint_moon(ui.painter(), moon.center(), 15.0, f32::from(view.day.of_season()) / f32::from(SEASON_DAYS));
        response.on_hover_text(format!("The moon is full on day {FULL_MOON} of each season."));
        let (date, _) = ui.allocate_exact_size(vec2(if cramped { 124.0 } else { 158.0 }, 38.0), Sense::hover());
        ui.painter().text(
            date.left_top(),
            Align2::LEFT_TOP,
            &content.seasons[view.season].name,
            Face::Strong.at(LARGE),
            GOLD,
        );
        let day = format!("{} {} of {SEASON_DAYS}", if view.night { "Night" } else { "Day" }, view.day.of_season());
        ui.painter().text(date.left_bottom(), Align2::LEFT_BOTTOM, day, Face::Regular.at(SMALL + 1.0), PARCHMENT);
        let first = view.day.0 + 1 - view.day.of_period();
        // On a period's last day the next one has been rolled, and matters more than the days gone by.
        let first = if view.weather_on(Day(first + PERIOD_DAYS)).is_some() { view.day.0 } else { first };
        ui.spacing_mut().item_spacing.x = 3.0;
        (first..first + PERIOD_DAYS).for_each(|day| day_tile(ui, content, view, Day(day)));
        ui.spacing_mut().item_spacing.x = 10.0;
        ui.add_space(10.0);
        if let Some(today) = view.weather_on(view.day).filter(|_| !cramped) {
            let name = &content.weathers[today.weather].name;
            ui.say(
                if today.severe { format!("{name}: severe") } else { name.clone() },
                if today.severe { Hue::Bad } else { Hue::Text },
            )
            .on_hover_ui(|ui| explain_weather(ui, content, view.day, today));
        }
        let (left, whole) = (view.leagues_left(), view.leagues.unwrap_or_default());
        let words =
            if view.leagues.is_some() { format!("{} of {whole} left", left.0) } else { "No travel today".to_owned() };
        meter(
            ui,
            vec2(170.0, 26.0),
            left.0 as f32 / whole.0.max(1) as f32,
            GOLD,
            with_icon(icon::BOOT, &words, BODY, PARCHMENT),
        )
        .on_hover_ui(|ui| explain_leagues(ui, play));
    });
}

fn explain_leagues(ui: &mut Ui, play: &Play) {
    ui.label("Walking, searching, hunting, resting and looting all spend the day's leagues. Camping begins a new day.");
    if !play.busy {
        sum(ui, "Today's leagues", &play.game.leagues_today());
    }
}

pub fn glyph_of(weather: &Weather) -> &'static str {
    let has = |quirk| weather.quirks.contains(&quirk);
    if has(Quirk::Frost) {
        if has(Quirk::Wet) || weather.clears_to.is_some() { icon::CLOUD_SNOW } else { icon::SNOWFLAKE }
    } else if has(Quirk::Wet) {
        icon::CLOUD_RAIN
    } else if has(Quirk::Murk) {
        icon::WIND
    } else if weather.harms == [Terrain::Mountain] {
        icon::CLOUD_LIGHTNING
    } else if !weather.harms.is_empty() {
        icon::THERMOMETER_HOT
    } else if weather.clears_to.is_some() || has(Quirk::Tracks) {
        icon::CLOUD_SUN
    } else {
        icon::SUN
    }
}

fn day_tile(ui: &mut Ui, content: &Content, view: &View, day: Day) {
    let Some(weather) = view.weather_on(day) else { return };
    let (rect, response) = ui.allocate_exact_size(vec2(30.0, 38.0), Sense::hover());
    refer(ui, rect, Page::Weather(weather.weather));
    let fade = if day < view.day { 0.35 } else { 1.0 };
    let fill = if weather.severe { INK.lerp_to_gamma(BLOOD, 0.5) } else { Hue::Well.on(ui) };
    let painter = ui.painter();
    painter.rect(
        rect,
        4,
        fill.gamma_multiply(fade),
        if day == view.day { Stroke::new(1.5, GOLD) } else { Stroke::NONE },
        StrokeKind::Inside,
    );
    let ink = PARCHMENT.gamma_multiply(fade);
    painter.text(
        rect.center_top() + vec2(0.0, 3.0),
        Align2::CENTER_TOP,
        glyph_of(&content.weathers[weather.weather]),
        Face::Icons.at(18.0),
        ink,
    );
    let number = format!("{}{}", day.of_season(), if weather.severe { "!" } else { "" });
    painter.text(rect.center_bottom() - vec2(0.0, 2.0), Align2::CENTER_BOTTOM, number, Face::Regular.at(SMALL), ink);
    response.on_hover_ui(|ui| explain_weather(ui, content, day, weather));
}

pub fn explain_weather(ui: &mut Ui, content: &Content, day: Day, DayWeather { weather, severe, leagues }: DayWeather) {
    let weather = &content.weathers[weather];
    ui.caption(format!("Day {}: {}", day.of_season(), weather.name));
    ui.flavour(&weather.text);
    match severe {
        true => ui.say("Severe: nobody travels above ground.", Hue::Bad),
        false => ui.label(format!("{leagues} of travel above ground.")),
    };
    if severe && !weather.harms.is_empty() {
        ui.say(
            format!("Wounds everyone who is not in a dwelling or cavern, in: {}.", listed(&weather.harms)),
            Hue::Bad,
        );
    }
    for (terrain, likelihood) in &weather.likelihood {
        let rule = if *likelihood == Likelihood::Quiet {
            "a meeting must be rolled twice"
        } else {
            "an empty roll is made again"
        };
        ui.label(format!("{terrain} is {likelihood}: {rule}."));
    }
    weather.quirks.iter().for_each(|quirk| _ = ui.label(quirk.to_string()));
}
