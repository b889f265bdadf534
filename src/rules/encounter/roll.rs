//! Rolling on an encounter table, and mustering whoever it brings.

use bevy::prelude::{App, In, Query, Res, World, default};

use super::confront::{confront, disposition_of};
use crate::{
    content::{BandId, Content, CreatureId, GroupId, Likelihood, MeetingId, Num, Subject, Who, the},
    rules::{
        engine::{Acting, AddRule, Agenda, Journal, Lookup, PartyDice},
        model::{
            battle::{Battle, BattleSettled, Cause, Odds},
            common::{Die, RandomStreams, Roll, Stream, Uid},
            encounter::{
                Band, BandGone, BandSource, ClearedRegions, EncounterRolled, Haunt, Met, RollEncounter, RowKey,
                TracesFound, TracksLedNowhere,
            },
            party::{LaidToRest, Repose},
            realm::{Clue, SiteLocated, WeekBegan},
            roaming::{Roamer, Roamers},
            social::Escorting,
        },
        party::{graves, name_on},
        realm::{TableRow, entry, fresh_line, here, is_night, likelihood, locals, region_at, today, unfound_sites},
        social::{has_a_lead_to_give, present, tell_of_leads, tell_of_regions, try_feud},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(roll_encounter).on(meet).on(empty_the_row).on(settle_with_the_band).on(refill_the_rows).on(haunt);
}

const D6: u8 = 6;

fn roll_encounter(
    In(RollEncounter(watch)): In<RollEncounter>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
) {
    let (likelihood, first) = (likelihood(world, watch, here(world), today(world)), dice.d9(Stream::Encounters));
    let again = match likelihood {
        Likelihood::Quiet => watch.faces().contains(&first),
        Likelihood::Ordinary => false,
        Likelihood::Restless => !watch.faces().contains(&first),
    };
    let face = if again { dice.d9(Stream::Encounters) } else { first };
    let dropped = again.then_some(Die { sides: 9, face: first, kept: false });
    let roll = Roll { dice: dropped.into_iter().chain([Die { sides: 9, face, kept: true }]).collect(), ..default() };
    journal.record_roll(EncounterRolled { watch, likelihood, face, met: watch.faces().contains(&face) }, roll);
}

/// Empty for a meeting that is not of creatures.
pub fn roll_members(content: &Content, dice: &mut RandomStreams, meeting: MeetingId) -> Vec<CreatureId> {
    let Who::Creatures(kinds) = &content.meetings[meeting].who else { return Vec::new() };
    kinds.iter().flat_map(|(id, count)| vec![*id; dice.roll(Stream::Encounters, *count).total() as usize]).collect()
}

fn meet(
    In(EncounterRolled { watch, face, met, .. }): In<EncounterRolled>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let (content, Some(region)) = (world.content(), region_at(world, here(world)).filter(|_| met)) else { return };
    let Some(TableRow { meetings, gone }) = entry(world, watch, face, Some(region), Some(region), |_, _| true) else {
        return;
    };
    let Some(&meeting) = dice.pick(Stream::Encounters, meetings) else { return };
    if gone {
        return find_traces(world, &mut dice, &mut journal, meeting, region);
    }
    let own = &content.meetings[meeting];
    let (name, whence) = (own.name.clone(), BandSource::Row(RowKey { region, watch, face }));
    let mut band = Band {
        meeting,
        name,
        line: String::new(),
        members: Vec::new(),
        group: None,
        disposition: own.disposition,
        whence,
    };
    match &own.who {
        Who::Signs => return read_signs(world, &mut journal, region),
        Who::Creatures(_) => band.members = roll_members(content, &mut dice, meeting),
        Who::Natives(groups) => band.group = dice.pick(Stream::Encounters, groups).copied(),
        Who::Locals => band.group = locals(world, here(world)),
        Who::Tellers(people) => {
            return hear_a_passer_by(world, &mut journal, dice.pick(Stream::Encounters, people).copied());
        }
    }
    if let Some(group) = band.group {
        band.members = present(world, group, true);
        if band.members.is_empty() || world.own::<Escorting>().0.as_ref().is_some_and(|escort| escort.group == group) {
            return find_traces(world, &mut dice, &mut journal, meeting, region);
        } else if try_feud(world, &mut dice, &mut journal, &mut agenda, group) {
            return;
        }
        band.name = name_of_squad(world, group);
        band.disposition = disposition_of(world, group);
    }
    if !band.members.is_empty() {
        band.line =
            fresh_line(world, &mut dice, &mut journal, band.group.map_or(Subject::Meeting(meeting), Subject::Group));
        confront(world, &mut dice, &mut journal, &mut agenda, band);
    }
}

/// A band that is a figure somewhere else has sent these ahead.
pub fn name_of_squad(world: &World, group: GroupId) -> String {
    let (content, name) = (world.content(), the(&world.content().groups[group].name));
    let is_far = |(band, roamer): (&BandId, &Roamer)| {
        content.bands[*band].group == Some(group) && roamer.hex.distance_to(here(world)) > world.num(Num::PassingReach)
    };
    if !content.groups[group].traveller && world.resource::<Roamers>().abroad.iter().any(is_far) {
        format!("outriders of {name}")
    } else {
        name
    }
}

fn hear_a_passer_by(world: &World, journal: &mut Journal, teller: Option<CreatureId>) {
    if let Some(teller) = teller {
        journal.record(Met { creatures: vec![teller] });
        let (content, name) = (world.content(), &world.content().creatures[teller].name);
        let name =
            if content.has_personal_name(teller) { name.clone() } else { format!("A passing {}", name.to_lowercase()) };
        tell_of_regions(world, journal, &name, 1);
    }
}

fn read_signs(world: &World, journal: &mut Journal, region: Uid) {
    match unfound_sites(world, region).first() {
        Some(&site) => journal.record(SiteLocated { site, clue: Clue::Tracks }),
        None if has_a_lead_to_give(world) => tell_of_leads(world, journal, "A waymark, cut by some earlier party", 1),
        None => journal.record(TracksLedNowhere { region }),
    }
}

fn find_traces(world: &World, dice: &mut RandomStreams, journal: &mut Journal, meeting: MeetingId, region: Uid) {
    let roll = dice.die(Stream::Encounters, D6);
    let hints = roll.total() <= world.num(Num::TraceHintFaces);
    journal.record_roll(TracesFound { meeting }, roll);
    if let Some(&site) = unfound_sites(world, region).first().filter(|_| hints) {
        journal.record(SiteLocated { site, clue: Clue::Traces });
    }
}

/// By day a ghost keeps to the hex where it fell; by night it walks.
fn haunt(_: In<Haunt>, world: &World, mut dice: PartyDice, mut journal: Journal, mut agenda: Agenda) {
    let reach = if is_night(world) { world.num(Num::HauntReach) } else { 0 };
    let Some(&grave) = graves(world, reach, |repose| repose == Repose::Risen).first() else { return };
    let Some((meeting, own)) = world.content().meetings.iter().find(|(_, own)| own.revenant) else { return };
    let (members, name) =
        (roll_members(world.content(), &mut dice, meeting), format!("the ghost of {}", name_on(world, grave)));
    if !members.is_empty() {
        let (line, whence) =
            (fresh_line(world, &mut dice, &mut journal, Subject::Meeting(meeting)), BandSource::Grave(grave));
        let band = Band { meeting, name, line, members, group: None, disposition: own.disposition, whence };
        confront(world, &mut dice, &mut journal, &mut agenda, band);
    }
}

fn settle_with_the_band(
    In(BattleSettled { cause, won }): In<BattleSettled>,
    battle: Res<Battle>,
    mut journal: Journal,
) {
    if let Cause::Met(source, _) = cause {
        journal.record(BandGone { source, beaten: won && battle.odds != Odds::Trifling });
    }
}

fn empty_the_row(
    In(BandGone { source, beaten }): In<BandGone>,
    mut cleared: Acting<&mut ClearedRegions>,
    mut journal: Journal,
) {
    match source {
        BandSource::Row(RowKey { region, watch, face }) => {
            let rows = cleared.get_mut().into_inner().0.entry(region).or_default();
            rows.gone.push((watch, face));
            rows.victories = rows.victories.saturating_add(beaten.into());
        }
        BandSource::Abroad(_) | BandSource::Twist => {}
        BandSource::Grave(grave) => journal.record_all(beaten.then_some(LaidToRest { grave })),
    }
}

fn refill_the_rows(_: In<WeekBegan>, mut parties: Query<&mut ClearedRegions>) {
    for mut cleared in &mut parties {
        cleared.0.clear();
    }
}
