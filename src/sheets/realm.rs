//! What the seed has decided: each site's treasure, and the year's weather.

use super::{
    html::{Html, entry, table, tag, words},
    map::Numbering,
};
use crate::{
    content::{Content, Grade, MAX_HEROES, SeasonId, capitalised, effects_words, item_words, listed},
    rules::{
        analysis::OpenRealm,
        model::{
            campaign::Prize,
            common::stacked,
            realm::{DayWeather, PERIOD_DAYS, SEASON_DAYS},
        },
        view::{PlaceView, View},
    },
};

pub fn treasure(content: &Content, realm: &OpenRealm, whole: &View) -> Html {
    let numbering = Numbering::of(&whole.chart);
    let site = |place: &PlaceView| {
        let (hoard, lair) = realm.site(place.hex)?;
        let mut parts =
            vec![words("h2", format!("{}, hex {}", content.places[place.id].name, numbering.number(place.hex)))];
        parts.extend(hoard.guardian.map(|id| entry("Guardian:", &content.creatures[id].name)));
        if let Some(lair) = lair {
            let retinue = stacked(&lair.retinue.against(MAX_HEROES));
            parts.extend([
                entry(
                    "With it:",
                    listed(retinue.iter().map(|(id, count)| format!("{count} × {}", content.creatures[*id].name))),
                ),
                entry("Hazard:", format!("{}: {}.", lair.hazard.name, effects_words(content, &lair.hazard.effects))),
                entry("Mid-fight:", &lair.twist.text),
                entry("Weakness:", lair.weakness.words(content)),
            ]);
        }
        parts.extend(hoard.lock.map(|key| entry("Locked:", format!("{} will open it.", content.items[key].name))));
        parts.push(table(
            &["", "Prize", "What it is", "Gold"],
            hoard.pile.iter().map(|prize| prize_row(content, *prize)),
        ));
        Some(tag("article class=\"site\"", parts))
    };
    whole.places.iter().filter_map(site).collect()
}

fn prize_row(content: &Content, prize: Prize) -> Vec<String> {
    let (name, what, gold) = match prize {
        Prize::Coins(gold) => ("Coins".to_owned(), String::new(), gold),
        Prize::Treasure(id) => {
            let item = &content.items[id];
            let great = if item.treasure == Some(Grade::Great) { " (great)" } else { "" };
            let powers = item.abilities.iter().map(|id| content.abilities[*id].text.clone());
            let used =
                (!item.consumed.is_empty()).then(|| format!("Used up: {}.", effects_words(content, &item.consumed)));
            let curse = item.curse.map(|id| format!("Cursed: {}.", content.conditions[id].name));
            let kind = format!("{}.", capitalised(&item_words(content, item)));
            (
                format!("{}{great}", item.name),
                Vec::from_iter([kind].into_iter().chain(powers).chain(used).chain(curse)).join(" "),
                item.price,
            )
        }
    };
    vec!["☐".into(), name, what, gold.0.to_string()]
}

pub fn weather(content: &Content, first: SeasonId, year: &[DayWeather]) -> Html {
    let week = |days: &[DayWeather]| {
        let (name, leagues) =
            days.first().map(|day| (&*content.weathers[day.weather].name, day.leagues)).unwrap_or_default();
        let boxes = days
            .iter()
            .map(|day| words(if day.severe { "i class=\"severe\"" } else { "i" }, if day.severe { "S" } else { "" }));
        let pace = if days.iter().all(|day| day.severe) { "no travel".to_owned() } else { format!("{leagues} a day") };
        tag("td", [words("b", name), words("div", pace), tag("div class=\"boxes\"", boxes)])
    };
    let seasons = content.seasons.iter().cycle().skip(content.seasons.position(first).unwrap_or_default());
    let rows = seasons.zip(year.chunks(SEASON_DAYS.into())).map(|((_, season), days)| {
        let name = tag("td", [words("b", &season.name), words("div", format!("Mountain: {}", season.mountain_hex))]);
        tag("tr", [name].into_iter().chain(days.chunks(PERIOD_DAYS.into()).map(week)))
    });
    let days = (1..SEASON_DAYS)
        .step_by(PERIOD_DAYS.into())
        .map(|day| words("th", format!("Days {day} to {}", day + PERIOD_DAYS - 1)));
    let head = tag("tr", [words("th", "Season")].into_iter().chain(days));
    let harmful =
        content.weathers.iter().filter(|(id, own)| !own.harms.is_empty() && year.iter().any(|day| day.weather == *id));
    [
        tag("table class=\"year\"", [head].into_iter().chain(rows)),
        entry("S", "is a severe day, on which a party above ground cannot travel. The moon is full on day 14."),
        entry(
            "Severe nights in the open wound:",
            listed(harmful.map(|(_, own)| format!("{} ({})", own.name, listed(&own.harms)))),
        ),
    ]
    .into_iter()
    .collect()
}
