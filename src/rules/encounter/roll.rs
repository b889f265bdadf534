//! Rolling on an encounter table, and mustering whoever it brings.

use super::tables::{Entry, entry, likelihood};
use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(roll_encounter);
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RollEncounter(pub Watch);

fn roll_encounter(In(RollEncounter(watch)): In<RollEncounter>, world: &mut World) {
    let likelihood = likelihood(world, watch, here(world), today(world));
    let first = world.fate().d9(Stream::Encounters);
    let again = match likelihood {
        Likelihood::Quiet => watch.faces().contains(&first),
        Likelihood::Ordinary => false,
        Likelihood::Restless => !watch.faces().contains(&first),
    };
    let face = if again { world.fate().d9(Stream::Encounters) } else { first };
    let dice = again.then_some(Die { sides: 9, face: first, kept: false }).into_iter().chain([Die {
        sides: 9,
        face,
        kept: true,
    }]);
    let met = watch.faces().contains(&face);
    let table = match watch {
        Watch::Sunset => "Sunset",
        Watch::Sunrise(_) => "Sunrise",
        Watch::Traveling(_) => "Traveling",
    };
    let weather = if likelihood == Likelihood::Ordinary { String::new() } else { format!(", {likelihood}") };
    let (low, high, result) = (*watch.faces().start(), *watch.faces().end(), if met { "a meeting" } else { "nothing" });
    let event = say!(Detail, "{table} table ({low}–{high}{weather}): {result}.");
    world.tell(event.rolled(Roll { dice: dice.collect(), ..default() }).about(Fact::Rolled { watch, likelihood, met }));

    let Some(region) = region_at(world, here(world)).filter(|_| met) else { return };
    let Some(Entry { meetings, gone }) = entry(world, watch, face, Some(region), Some(region), |_| true) else {
        return;
    };
    let meetings = meetings.to_vec();
    let Some(&meeting) = world.fate().pick(Stream::Encounters, &meetings) else { return };
    if gone { find_traces(world, meeting, region) } else { meet(world, meeting, RowKey { region, watch, face }) }
}

/// Empty for a meeting that is not of creatures.
pub fn roll_members(world: &mut World, meeting: MeetingId) -> Vec<CreatureId> {
    let content = world.tables();
    let Who::Creatures(kinds) = &content.meetings[meeting].who else { return Vec::new() };
    kinds
        .iter()
        .flat_map(|(id, dice)| vec![*id; world.fate().roll(Stream::Encounters, *dice).total() as usize])
        .collect()
}

fn meet(world: &mut World, id: MeetingId, row: RowKey) {
    let content = world.tables();
    let meeting = &content.meetings[id];

    let (name, disposition) = (meeting.name.clone(), meeting.disposition);
    let mut band = Band {
        meeting: id,
        name,
        line: String::new(),
        members: Vec::new(),
        group: None,
        disposition,
        whence: Whence::Row(row),
    };
    match &meeting.who {
        Who::Signs => return read_signs(world, row.region),
        Who::Creatures(_) => band.members = roll_members(world, id),
        Who::Natives(groups) => band.group = world.fate().pick(Stream::Encounters, groups).copied(),
        Who::Locals => band.group = locals(world, here(world)),
        Who::Tellers(people) => {
            band.members.extend(world.fate().pick(Stream::Encounters, people));
            world.tell(Fact::Met(band.members.clone()));
            return hear_rumour(world, &band.members);
        }
    }
    if let Some(id) = band.group {
        let group = &content.groups[id];
        band.members = present(world, id, true);
        let escorted = world.resource::<Party>().escort.as_ref().is_some_and(|escort| escort.group == id);
        if band.members.is_empty() || escorted {
            return find_traces(world, band.meeting, row.region);
        } else if try_feud(world, id) {
            return;
        }
        band.name = format!("the {}", group.name);
        band.disposition = disposition_of(world, id);
    }
    if !band.members.is_empty() {
        band.line = fresh_line(world, band.group.map_or(Subject::Meeting(id), Subject::Group)).unwrap_or_default();
        confront(world, band);
    }
}
