//! Checks of places, seasons, encounter tables and the saga's trail.

use super::{
    CheckResult, MAX_FIGURES_A_SIDE, count, need,
    vocabulary::{effects, limbs_of, road_effects},
    within,
};
use crate::content::{
    files::{ArenaId, Content, MeetingId, PlaceId},
    tables::{Chapter, Feature, Lair, Outlook, Place, Role, Row, Season, Siting, Terrain, Watch, Who},
    values::Effect,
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

pub fn lair(content: &Content, lair: &Lair) -> CheckResult {
    let lists = [
        ("entrances", lair.entrances.len()),
        ("hearts", lair.hearts.len()),
        ("grounds", lair.grounds.len()),
        ("retinues", lair.retinues.len()),
        ("hazards", lair.hazards.len()),
        ("twists", lair.twists.len()),
        ("weaknesses", lair.weaknesses.len()),
    ];
    lists.into_iter().try_for_each(|(what, length)| need(length > 0, format_args!("has a lair with no {what}")))?;
    let is_cliff = |id: &ArenaId| content.arenas[*id].features.contains(&Feature::Cliff);
    need(!lair.entrances.iter().chain(&lair.hearts).any(is_cliff), "has a lair whose entrance or heart is a cliff")?;
    let bands = lair.retinues.iter().chain(lair.twists.iter().map(|twist| &twist.reinforcements));
    for band in bands {
        let figures = band.0.iter().map(|(id, each)| usize::from(*each) * (1 + limbs_of(content, *id)));
        count("figures in a retinue", figures.sum(), 0..=MAX_FIGURES_A_SIDE / 2)?;
    }
    let strikes = |effect: &Effect| effect.with_nested().iter().any(|inner| matches!(inner, Effect::Attack(_)));
    need(
        !lair.weaknesses.iter().flat_map(|own| &own.effects).any(strikes),
        "has an Attack in a weakness, which so fires itself",
    )?;
    lair.hazards.iter().try_for_each(|own| effects(&own.effects))?;
    lair.twists.iter().try_for_each(|own| effects(&own.effects))?;
    lair.weaknesses.iter().try_for_each(|own| effects(&own.effects))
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
