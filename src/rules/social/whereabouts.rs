//! The groups, where each is staying, and which of its members are with it.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::{App, In, Res, ResMut, World},
};
use hexx::Hex;

use crate::{
    content::{CreatureId, GroupId, Place, Role},
    rules::{
        engine::{AddRule, ByUid, Journal, Lookup, PartyDice, Spawn, Spawner, Tables},
        model::{
            common::{RandomStreams, Refusal, Stream, Uid},
            encounter::{Band, Passing},
            realm::{Calendar, WeekBegan},
            social::{DrivenOut, Escorting, Lodged, MemberAway, Natives, Society, Stall},
        },
        realm::{dwelling_at, dwellings, here, place_at, today},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(note_the_absence).on(change_lodgings).on(note_the_lodging);
}

/// Adds each group that the realm lacks, which after a load is any that the data has gained.
pub fn found_society(mut society: ResMut<Society>, mut spawner: Spawner, content: Res<Tables>) {
    for (id, group) in content.groups.iter() {
        society.0.entry(id).or_insert_with(|| spawner.spawn_with_uid((Natives::default(), Stall::new(group))));
    }
}

/// A query whose entities are the groups. A scratch game has none.
#[derive(SystemParam)]
pub struct ByGroup<'w, 's, D: QueryData + 'static> {
    society: Res<'w, Society>,
    groups: ByUid<'w, 's, D>,
}

impl<'s, D: QueryData> ByGroup<'_, 's, D> {
    pub fn get_mut(&mut self, group: GroupId) -> Option<D::Item<'_, 's>> {
        self.groups.maybe_mut(*self.society.0.get(&group)?)
    }
}

/// A scratch game has no society.
pub fn group_entity(world: &World, group: GroupId) -> Option<Uid> {
    world.resource::<Society>().0.get(&group).copied()
}

pub fn natives(world: &World, group: GroupId) -> Option<&Natives> {
    world.maybe(group_entity(world, group)?)
}

pub fn passing(world: &World) -> Option<&Band> {
    world.own::<Passing>().0.as_ref().map(|(band, _)| band)
}

/// Whether a group lives or lodges at the dwelling on `hex`.
pub fn resides(world: &World, group: GroupId, hex: Hex) -> bool {
    place_at(world, hex).is_some_and(|(_, place)| stays_at(world, group, hex, place))
}

fn stays_at(world: &World, group: GroupId, hex: Hex, place: &Place) -> bool {
    let (Some(natives), &Role::Dwelling { garrison, agent, .. }) = (natives(world, group), &place.role) else {
        return false;
    };
    natives.lodging.map_or(garrison == group || agent == Some(group), |lodging| lodging == hex)
}

/// The garrison first.
pub fn residents(world: &World) -> Vec<GroupId> {
    let Some(garrison) = dwelling_at(world, here(world)) else { return Vec::new() };
    let others = world.content().groups.ids().filter(|group| *group != garrison);
    let (hex, place) = (here(world), place_at(world, here(world)).map(|(_, place)| place));
    let at_home = |group: &GroupId| {
        place.is_some_and(|place| stays_at(world, *group, hex, place)) && !present(world, *group, false).is_empty()
    };
    [garrison].into_iter().chain(others).filter(at_home).collect()
}

/// Those who live here, any who are passing, and a traveller under escort.
pub fn groups_at_hand(world: &World) -> Vec<GroupId> {
    let mut groups = residents(world);
    for group in visitors(world) {
        if !groups.contains(&group) {
            groups.push(group);
        }
    }
    groups
}

fn visitors(world: &World) -> impl Iterator<Item = GroupId> {
    let escorted = world.own::<Escorting>().0.as_ref().map(|escort| escort.group);
    passing(world).and_then(|band| band.group).into_iter().chain(escorted)
}

fn is_resident(world: &World, group: GroupId) -> bool {
    resides(world, group, here(world)) && !present(world, group, false).is_empty()
}

pub fn natives_at_hand(world: &World, group: GroupId) -> Result<Uid, Refusal> {
    let is_at_hand = is_resident(world, group) || visitors(world).any(|other| other == group);
    group_entity(world, group).filter(|_| is_at_hand).ok_or(Refusal::NobodyToTradeWith)
}

/// A group's roster, or the squad that is on the road, less those who are hired out or lost.
pub fn present(world: &World, group: GroupId, roaming: bool) -> Vec<CreatureId> {
    let own = &world.content().groups[group];
    let absent = natives(world, group).map_or(&[][..], |natives| &natives.absent);
    let is_here = |who: &CreatureId| !absent.iter().any(|(other, until)| other == who && today(world) < *until);
    let left_of = |members: &[CreatureId]| Vec::from_iter(members.iter().copied().filter(is_here));
    if !roaming {
        return left_of(&own.roster);
    }
    let mut bands = own.bands();
    // A squad that stands before the party is not relieved at dawn, or when its last man is hired.
    let met = passing(world).filter(|band| band.group == Some(group)).map_or(&[][..], |band| &band.members);
    if let Some(band) = bands.iter().find(|band| !met.is_empty() && met.iter().all(|who| band.contains(who))) {
        return left_of(band);
    }
    let turn = usize::from(today(world).0.saturating_sub(1)) % bands.len();
    bands.rotate_left(turn);
    bands.into_iter().map(left_of).find(|left| !left.is_empty()).unwrap_or_default()
}

/// Those of a group who stand before the party.
pub fn members_at_hand(world: &World, group: GroupId) -> Vec<CreatureId> {
    present(world, group, !is_resident(world, group))
}

fn note_the_absence(
    In(MemberAway { group, who, days }): In<MemberAway>,
    mut groups: ByGroup<&mut Natives>,
    calendar: Res<Calendar>,
) {
    if let Some(mut natives) = groups.get_mut(group) {
        natives.absent.retain(|(other, _)| *other != who);
        natives.absent.push((who, calendar.today.after(days)));
    }
}

/// Any dwelling that is neither the group's own nor an enemy's.
fn find_lodging(world: &World, dice: &mut RandomStreams, group: GroupId) -> Option<Hex> {
    let welcome = |garrison| garrison != group && !world.content().are_enemies(group, garrison);
    let open =
        Vec::from_iter(dwellings(world).filter(|(.., garrison)| welcome(*garrison)).map(|(_, spot, _)| spot.hex));
    dice.pick(Stream::Social, &open).copied()
}

/// Each week the wanderers move on, and those who were driven out go home.
pub fn change_lodgings(_: In<WeekBegan>, world: &World, mut dice: PartyDice, mut journal: Journal) {
    for (group, own) in world.content().groups.iter() {
        journal.record(Lodged { group, at: own.wanders.then(|| find_lodging(world, &mut dice, group)).flatten() });
    }
}

/// Those with no roots ride to another dwelling when they are beaten at this one.
pub fn drive_out(world: &World, dice: &mut RandomStreams, journal: &mut Journal, group: GroupId) {
    if world.content().groups[group].moves_on && resides(world, group, here(world)) {
        journal.record(Lodged { group, at: find_lodging(world, dice, group) });
        journal.record(DrivenOut { group });
    }
}

fn note_the_lodging(In(Lodged { group, at }): In<Lodged>, mut groups: ByGroup<&mut Natives>) {
    if let Some(mut natives) = groups.get_mut(group) {
        natives.lodging = at;
    }
}
