//! Checks of places, seasons, encounter tables and the saga's trail.

use super::{CheckResult, count, need, vocabulary::road_effects, within};
use crate::content::{
    files::{Content, MeetingId, PlaceId},
    tables::{Chapter, Outlook, Place, Role, Row, Season, Siting, Terrain, Watch, Who},
};

const MAX_PRIZES: usize = 100;

pub fn rows(watch: Watch, rows: &[Row]) -> CheckResult {
    let wanted = watch.faces().len();
    let complete = rows.len() == wanted && rows.iter().all(|row| !row.usual.is_empty());
    need(complete, format_args!("needs {wanted} rows, each with at least one usual meeting"))
}

pub fn place(content: &Content, place: &Place) -> CheckResult {
    match place.role {
        Role::Site { large, small, .. } => count("prizes", usize::from(large) + usize::from(small), 1..=MAX_PRIZES)?,
        Role::Landmark(Siting::Stronghold(Terrain::Valley | Terrain::Woods)) => {
            return Err("is a stronghold, which stands only in a Mountain or Cavern region".into());
        }
        _ => {}
    }
    place.hosts.iter().try_for_each(|host| fighters(content, *host))?;
    place.wonder.iter().try_for_each(|wonder| road_effects(&wonder.effects)).and(road_effects(&place.on_looting))
}

pub fn chapter(content: &Content, chapter: &Chapter) -> CheckResult {
    let stands = |id: &PlaceId| !matches!(content.places[*id].role, Role::Scar { .. } | Role::Razed);
    need(chapter.at.iter().any(stands), "needs a place that a new realm has")?;
    chapter.guard.iter().try_for_each(|guard| fighters(content, *guard))
}

pub fn season(season: &Season) -> CheckResult {
    within("mountain_hex", season.mountain_hex.0, 1..=20)?;
    within("asks", season.asks, 1..=255)?;
    season.weather.iter().try_for_each(|Outlook(_, days, leagues)| {
        within("travel days", days.0, 1..=7).and(within("leagues", leagues.0, 1..=20))
    })
}

fn fighters(content: &Content, meeting: MeetingId) -> CheckResult {
    let of_creatures = matches!(content.meetings[meeting].who, Who::Creatures(_));
    need(of_creatures, format_args!("names {meeting}, which is not of creatures"))
}
