//! Checks of places, seasons, encounter tables and those who move on the map.

use super::{
    CheckResult, MAX_FIGURES_A_SIDE, MAX_HEROES, amounts, count, need,
    vocabulary::{effects, limbs_of, road_effects},
    within,
};
use crate::content::{
    files::{ArenaId, Content, MeetingId},
    tables::{
        BandKind, BandWays, ContractKind, ContractTask, ContractTwist, Feature, Lair, Outlook, Place, RivalKind, Role,
        Row, Season, Siting, Stake, Terrain, Watch, Who,
    },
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

pub fn season(season: &Season) -> CheckResult {
    within("mountain_hex", season.mountain_hex.0, 1..=20)?;
    within("asks", season.asks, 1..=255)?;
    season.weather.iter().try_for_each(|Outlook(_, days, leagues)| {
        within("travel days", days.0, 1..=7).and(within("leagues", leagues.0, 1..=20))
    })
}

pub fn fighters(content: &Content, meeting: MeetingId) -> CheckResult {
    let of_creatures = matches!(content.meetings[meeting].who, Who::Creatures(_));
    need(of_creatures, format_args!("names {meeting}, which is not of creatures"))
}

pub fn band(content: &Content, band: &BandKind) -> CheckResult {
    let is_of_people = matches!(band.ways, BandWays::Travels | BandWays::Raids);
    need(band.group.is_some() == is_of_people, "needs a group if it travels or raids, and none otherwise")?;
    if is_of_people { Ok(()) } else { fighters(content, band.meeting) }
}

pub fn contract(content: &Content, contract: &ContractKind) -> CheckResult {
    let Stake { gold, fame, notoriety } = contract.stake;
    within("a term", contract.term.0, 1..=100)?;
    amounts([contract.pay.0, contract.fame.0, gold.0, fame.0, notoriety.0])?;
    match &contract.task {
        ContractTask::Relief(food) => amounts([food.0])?,
        ContractTask::Campaign { victories, .. } => within("victories", *victories, 1..=20)?,
        _ => {}
    }
    contract
        .twists
        .iter()
        .try_for_each(|(_, twist)| if let ContractTwist::Waylaid(by) = twist { fighters(content, *by) } else { Ok(()) })
}

pub fn rival(rival: &RivalKind) -> CheckResult {
    count("heroes", rival.heroes.len(), 1..=MAX_HEROES)?;
    within("dawdles", rival.dawdles.0, 0..=400)?;
    within("asks", rival.asks, 150..=1000)
}
