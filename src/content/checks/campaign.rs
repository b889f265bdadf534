//! Checks of chapters, missions and deeds.

use super::{CheckResult, count, need, realm::fighters, vocabulary::road_effects};
use crate::content::{
    files::{Content, PlaceId},
    tables::{Achievement, Aid, Chapter, ChapterWay, MissionKind, MissionRole, Role},
};

/// With a host, joiners and limbs they must still fit on one side.
const MOST_FOES: usize = 8;
const MOST_STAGES: usize = 4;

fn somewhere(content: &Content, at: &[PlaceId]) -> CheckResult {
    let stands = |id: &PlaceId| !matches!(content.places[*id].role, Role::Scar { .. } | Role::Razed);

    need(at.iter().any(stands), "needs a place that a new realm has")
}

pub fn chapter(content: &Content, chapter: &Chapter) -> CheckResult {
    somewhere(content, &chapter.at)?;
    count("stages", chapter.stages.len(), 0..=MOST_STAGES)?;
    let needs_a_guard = !chapter.stages.is_empty() || chapter.way.is_some_and(|way| way != ChapterWay::Delve);
    need(!needs_a_guard || chapter.guard.is_some(), "has stages, or a way past its guard, but no guard")?;
    let has_delves = chapter.at.iter().all(|id| content.delves.get(*id).is_some());
    need(chapter.way != Some(ChapterWay::Delve) || has_delves, "is done by a delve, at a place that has none")?;

    chapter.guard.iter().chain(chapter.stages.iter().map(|(_, foes)| foes)).try_for_each(|own| fighters(content, *own))
}

pub fn mission(content: &Content, mission: &MissionKind) -> CheckResult {
    somewhere(content, &mission.at)?;
    let is_a_site = |id: &PlaceId| matches!(content.places[*id].role, Role::Site { .. });
    need(!mission.at.iter().any(is_a_site), "is at a guarded site, which may be hidden")?;
    count("foes", mission.foes.len(), 0..=MOST_FOES)?;
    count("creatures in `swells`", mission.swells().len(), 0..=MOST_FOES / 4)?;
    if let MissionRole::Climax { host, blight, .. } = &mission.kind {
        need(!mission.foes.is_empty(), "is a climax with no foes")?;
        count("creatures in its host", host.len(), 0..=MOST_FOES).and(road_effects(blight))?;
    }

    road_effects(&mission.reward).and(road_effects(&mission.cost))
}

pub fn aid(aid: &Aid) -> CheckResult {
    if let Aid::Allies(allies) = aid { count("allies", allies.len(), 1..=MOST_FOES / 2) } else { Ok(()) }
}

pub fn deed(content: &Content, deed: &Achievement) -> CheckResult {
    let at = deed.start.as_ref().and_then(|start| start.at);

    need(
        at.is_none_or(|id| matches!(content.places[id].role, Role::Dwelling { .. })),
        "has a start that is not at a dwelling",
    )
}
