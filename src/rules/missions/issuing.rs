//! Which missions a party is given, and when.

use bevy::prelude::{App, In, World};
use rand::seq::SliceRandom;

use crate::{
    content::{Measure, MissionId, MissionRole, Num, Points, StoryNeed},
    rules::{
        engine::{Acting, AddRule, Journal, Lookup, PartyDice, is_a_rival},
        model::{
            campaign::{ChaosSchemed, Mission, MissionGiven, Missions, Mode, Quest, Veteran},
            common::{RandomStreams, Stream},
            realm::{Day, FULL_MOON},
            travel::Daybreak,
        },
        realm::{dwellings, here, reveal, today},
        story::is_met,
        travel::nearest_place,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(at_the_new_moon).on(hatch_a_plot).on(take_it_on);
}

/// One that follows from the party's deeds is this many times as likely as one that follows from the season.
const DEEDS_PULL: usize = 3;

/// Those that the party has not had, and whose needs are met.
fn on_hand(world: &World, suits: impl Fn(&MissionRole) -> bool) -> Vec<MissionId> {
    let had = world.own::<Missions>();
    let is_new =
        |id: &MissionId| !had.done.contains(id) && !had.lapsed.contains(id) && had.open.iter().all(|own| own.id != *id);
    let fitting = world.content().missions.iter().filter(|(id, own)| suits(&own.kind) && is_new(id));

    fitting.filter(|(_, own)| own.needs.iter().all(|need| is_met(world, need))).map(|(id, _)| id).collect()
}

/// `None` if none of its places stands.
fn placed(world: &World, dice: &mut RandomStreams, id: MissionId, due: Option<Day>) -> Option<Mission> {
    let at = &world.content().missions[id].at;
    let mut choices = Vec::from_iter(at.iter().filter_map(|place| Some((*place, nearest_place(world, *place)?))));
    if choices.iter().any(|(_, hex)| *hex != here(world)) {
        choices.retain(|(_, hex)| *hex != here(world));
    }
    let &(place, hex) = dice.pick(Stream::Realm, &choices)?;

    Some(Mission { id, place, hex, due, bound_for: None, about: None })
}

fn draw(world: &World, dice: &mut RandomStreams, mut from: Vec<MissionId>, due: Option<Day>) -> Option<Mission> {
    from.shuffle(dice.stream(Stream::Realm));
    from.into_iter().find_map(|id| placed(world, dice, id, due))
}

fn the_day_before(day: Day) -> Option<Day> {
    Some(Day(day.0 - 1))
}

/// A quest's terror and opening, and whoever turns up from earlier games.
pub fn give_the_first_missions(
    In((mode, points, veterans)): In<(Mode, Points, Vec<Veteran>)>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
) {
    let mut missions = Vec::new();
    if mode == Mode::Quest {
        let terrors =
            on_hand(world, |role| matches!(role, MissionRole::Climax { .. }) && world.num(Num::ClimaxPoints) > 0);
        missions.extend(draw(world, &mut dice, terrors, None).map(|terror| {
            let nearest = dwellings(world)
                .map(|(_, spot, _)| (spot.place, spot.hex))
                .min_by_key(|(_, hex)| hex.distance_to(terror.hex));
            Mission { bound_for: nearest.or(Some((terror.place, terror.hex))), ..terror }
        }));
        // Great treasures have their leads instead.
        let others = Measure::CHOSEN.into_iter().filter(|own| *own != Measure::GreatTreasures);
        let most = others.map(|own| points.on(own)).max();
        let openings =
            on_hand(world, |role| matches!(role, MissionRole::Opening(goal) if Some(points.on(*goal)) == most));
        missions.extend(draw(world, &mut dice, openings, the_day_before(Day(FULL_MOON))));
    }
    for veteran in veterans {
        let suits = |role: &MissionRole| {
            matches!((role, veteran.lived), (MissionRole::Veteran, true) | (MissionRole::Ghost, false))
        };
        let mut kinds = on_hand(world, suits);
        kinds.retain(|id| missions.iter().all(|own| own.id != *id));
        missions.extend(draw(world, &mut dice, kinds, None).map(|own| Mission { about: Some(veteran.clone()), ..own }));
    }
    journal.record_all(missions.into_iter().map(|mission| MissionGiven { mission }));
}

/// The first moon holds no threat, as the party is not yet fit for one.
fn at_the_new_moon(_: In<Daybreak>, world: &World, mut dice: PartyDice, mut journal: Journal) {
    let day = today(world);
    if is_a_rival(world) || world.own::<Quest>().mode != Mode::Saga || day.of_season() != 1 {
        return;
    }
    let suits =
        |role: &MissionRole| matches!((role, day.moons()), (MissionRole::Chance, _) | (MissionRole::Threat, 1..));
    let pull = |id: MissionId| {
        let is_earned = world.content().missions[id].needs.iter().any(|need| !matches!(need, StoryNeed::Season(_)));
        vec![id; if is_earned { DEEDS_PULL } else { 1 }]
    };
    let from = on_hand(world, suits).into_iter().flat_map(pull).collect();
    let mission = draw(world, &mut dice, from, the_day_before(day.next_new_moon()));
    journal.record_all(mission.map(|mission| MissionGiven { mission }));
}

/// Plots come in the order of their table, as the later are the worse.
fn hatch_a_plot(_: In<ChaosSchemed>, world: &World, mut dice: PartyDice, mut journal: Journal) {
    let plots = on_hand(world, |role| matches!(role, MissionRole::Plot { .. }) && !is_a_rival(world));
    let plot =
        plots.into_iter().find_map(|id| placed(world, &mut dice, id, the_day_before(today(world).next_full_moon())));
    journal.record_all(plot.map(|mission| MissionGiven { mission }));
}

fn take_it_on(
    In(MissionGiven { mission }): In<MissionGiven>,
    mut missions: Acting<&mut Missions>,
    mut journal: Journal,
) {
    reveal(&mut journal, mission.hex.range(1));
    missions.get_mut().open.push(mission);
}
