//! The words of the calendar, the weather and what a party learns of the land.

use super::{Narrator, say};
use crate::{
    content::{Days, Outlook, Weather},
    rules::{
        engine::Lookup,
        model::{
            common::{Tone, Words, listed},
            realm::{Calendar, Clue, Day, FULL_MOON, Location, PERIOD_DAYS, RealmFact, SEASON_DAYS},
        },
        realm::{date_of, lair_at, lines_on, today},
    },
};

pub(super) fn words(names: &Narrator, fact: &RealmFact) -> Option<Words> {
    Some(match fact {
        RealmFact::DayBegan { weather } => say!(
            Heading,
            "{}: {}{}",
            names.date(),
            names.weather(weather),
            if today(names.world).of_season() == FULL_MOON { ", full moon" } else { "" }
        ),
        RealmFact::WeatherForetold { from, outlook, .. } => forecast(names, *from, *outlook),
        RealmFact::WeatherTurned { outlook } => say!(
            Good,
            "The weather turns: {}, with {} of travel at {}.",
            names.weather(&outlook.0),
            outlook.1,
            outlook.2
        ),
        RealmFact::FlavourUsed { subject, nth, alone } => {
            Words::new(Tone::Colour, lines_on(names.content, *subject).nth(*nth).filter(|_| *alone)?)
        }
        RealmFact::PlaceSighted { place } => {
            say!(Good, "In sight: {}. {}", names.place(place), names.content.places[*place].text)
        }
        RealmFact::RegionEntered { region } => {
            say!(Plain, "The party is in {}: {}.", names.region(region), names.signs(region))
        }
        RealmFact::WeaknessLearned { site } => {
            let place = names.place(&names.world.component::<Location>(*site).place);
            say!(
                Good,
                "{place}: its guardian has a weakness. {}",
                lair_at(names.world, *site)?.weakness.words(names.content)
            )
        }
        RealmFact::SiteFound { place, guardian, clue } => say!(
            Good,
            "{}: {}, guarded by the {}. {}",
            clue_words(names, *clue),
            names.place(place),
            names.creature(guardian),
            names.content.places[*place].text
        ),
        RealmFact::WeekBegan
        | RealmFact::HexesSeen { .. }
        | RealmFact::SignsLearned { .. }
        | RealmFact::SiteLocated { .. } => return None,
    })
}

impl Narrator<'_> {
    fn date(&self) -> String {
        let calendar = self.world.resource::<Calendar>();
        let (day, season) =
            (calendar.today, &self.content.seasons[calendar.season_on(calendar.today, self.content)].name);
        if day.0 > SEASON_DAYS { format!("{season} {}", day.of_season()) } else { format!("Day {}", day.0) }
    }
}

fn forecast(names: &Narrator, first_day: Day, Outlook(weather, travel_days, leagues): Outlook) -> Words {
    let Weather { name, harms, .. } = &names.content.weathers[weather];
    let from = match first_day.0 - today(names.world).0 {
        0 => "The week's weather".to_owned(),
        1 => "From tomorrow".to_owned(),
        _ => format!("From {}", date_of(names.world, first_day)),
    };
    match Days(i32::from(PERIOD_DAYS)) - travel_days {
        Days(0) => say!(Plain, "{from}: {name}, at {leagues} a day."),
        severe if harms.is_empty() => {
            say!(Bad, "{from}: {name}. No travel above ground for {severe}, then {leagues} a day.")
        }
        severe => {
            let harmed = listed(harms.iter().map(|terrain| terrain.to_string().to_lowercase()));
            say!(Bad, "{from}: {name}. No travel above ground for {severe}, and it wounds in the open ({harmed}).")
        }
    }
}

fn clue_words(names: &Narrator, clue: Clue) -> String {
    match clue {
        Clue::Search => "Found".into(),
        Clue::Tracks => "Tracks lead to a site".into(),
        Clue::Traces => "The traces lead to a site".into(),
        Clue::Dowsing => "The spell points to a site".into(),
        Clue::Vision => "It shows a site".into(),
        Clue::Map => "Marked on the map".into(),
        Clue::Guide(group) => format!("The {} knows the way", names.group(&group)),
    }
}
