//! The words of the calendar, the weather and what a party learns of the land.

use super::{Narrator, does, say};
use crate::{
    content::{Days, Outlook, Role, Subject, Weather, capitalised, listed},
    rules::{
        engine::Lookup,
        model::{
            common::{Tone, Words},
            realm::{Calendar, Clue, Day, FULL_MOON, Location, PERIOD_DAYS, RealmFact, SEASON_DAYS},
        },
        realm::{date_of, here, lair_at, lines_on, places, region_at, today},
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
            let line = lines_on(names.content, *subject).nth(*nth).filter(|_| *alone)?;
            Words::new(Tone::Colour, local_line(names, *subject, *nth).unwrap_or(line))
        }
        RealmFact::PlaceSighted { place } => {
            say!(Good, "In sight: {}. {}", names.place(place), names.content.places[*place].text)
        }
        RealmFact::RegionEntered { region } => {
            say!(Plain, "The party is in {}: {}.", names.region(region), names.signs(region))
        }
        RealmFact::WeaknessLearned { site } => {
            let place = capitalised(&names.place(&names.world.component::<Location>(*site).place));
            say!(
                Good,
                "{place}: the guardian has a weakness. {}",
                lair_at(names.world, *site)?.weakness.words(names.content)
            )
        }
        RealmFact::LeadHeard { .. } => return None,
        RealmFact::SiteFoundRifled { place } => {
            say!(Bad, "{} found, but others have been there first.", does(&names.place(place), "is", "are"))
        }
        RealmFact::SiteFound { place, guardian, clue } => say!(
            Good,
            "{}: {}, guarded by {}. {}",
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

/// A landmark may give its region lines of its own, which stand in for the one that was drawn for the terrain.
fn local_line<'a>(names: &Narrator<'a>, subject: Subject, nth: usize) -> Option<&'a String> {
    let Subject::Region(_) = subject else { return None };
    let region = region_at(names.world, here(names.world));
    let lines = places(names.world)
        .filter(|(_, spot, place)| {
            matches!(place.role, Role::Landmark(_)) && region_at(names.world, spot.hex) == region
        })
        .find_map(|(_, spot, _)| names.content.prose.get(Subject::Around(spot.place)))?;
    lines.get(nth.checked_rem(lines.len())?)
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
        Clue::Dowsing => "The way to a site comes clear".into(),
        Clue::Vision => "It shows a site".into(),
        Clue::Map => "Marked on the map".into(),
        Clue::Guide(group) => format!("{} the way", names.group_does(&group, "knows", "know")),
    }
}
