//! Where each group is staying, and which of its members are with it.

use crate::rules::prelude::*;

/// Whether a group lives or lodges at the dwelling on `hex`.
pub fn resides(world: &World, group: GroupId, hex: Hex) -> bool {
    let (Some(natives), Some((_, place))) = (natives(world, group), place_at(world, hex)) else { return false };
    let Role::Dwelling { garrison, agent, .. } = place.role else { return false };
    natives.lodging.map_or(garrison == group || agent == Some(group), |lodging| lodging == hex)
}

/// The garrison of the nearest dwelling that the party knows.
pub fn locals(world: &World, hex: Hex) -> Option<GroupId> {
    let known = dwellings(world).filter(|(_, spot, _)| spot.known);
    known.map(|(_, spot, garrison)| (spot.hex.distance_to(hex), garrison)).min().map(|(_, garrison)| garrison)
}

/// The garrison first.
pub fn residents(world: &World) -> Vec<GroupId> {
    let Some(garrison) = dwelling_at(world, here(world)) else { return Vec::new() };
    let others = world.content().groups.ids().filter(|group| *group != garrison);
    let at_home = |group: &GroupId| resides(world, *group, here(world)) && !present(world, *group, false).is_empty();
    [garrison].into_iter().chain(others).filter(at_home).collect()
}

/// Those who live here, any who are passing, and a traveller under escort.
pub fn groups_at_hand(world: &World) -> Vec<GroupId> {
    let escorted = world.resource::<Party>().escort.as_ref().map(|escort| escort.group);
    let mut groups = residents(world);
    for group in passing(world).and_then(|band| band.group).into_iter().chain(escorted) {
        if !groups.contains(&group) {
            groups.push(group);
        }
    }
    groups
}

pub fn natives_at_hand(world: &World, group: GroupId) -> Result<Uid, Refusal> {
    group_entity(world, group).filter(|_| groups_at_hand(world).contains(&group)).ok_or(Refusal::NobodyToTradeWith)
}

/// A group's roster, or its roaming squad, less those who are hired out or lost.
pub fn present(world: &World, group: GroupId, roaming: bool) -> Vec<CreatureId> {
    let own = &world.content().groups[group];
    let absent = natives(world, group).map_or(&[][..], |natives| &natives.absent);
    let is_here = |who: &CreatureId| !absent.iter().any(|(other, until)| other == who && today(world) < *until);
    if roaming && !own.squad.is_empty() { &own.squad } else { &own.roster }.iter().copied().filter(is_here).collect()
}

/// Those of a group who stand before the party.
pub fn members_at_hand(world: &World, group: GroupId) -> Vec<CreatureId> {
    present(world, group, !resides(world, group, here(world)))
}

/// With no days, the member is back at once.
pub fn mark_absent(world: &mut World, group: GroupId, who: CreatureId, days: Days) {
    let until = today(world).after(days);
    let Some(natives) = natives_mut(world, group) else { return };
    natives.absent.retain(|(other, _)| *other != who);
    natives.absent.push((who, until));
}

/// Any dwelling that is neither the group's own nor an enemy's.
fn find_lodging(world: &mut World, group: GroupId) {
    let welcome = |garrison| garrison != group && !world.content().are_enemies(group, garrison);
    let open: Vec<_> =
        dwellings(world).filter(|(.., garrison)| welcome(*garrison)).map(|(_, spot, _)| spot.hex).collect();
    let lodging = world.fate().pick(Stream::Social, &open).copied();
    natives_mut(world, group).into_iter().for_each(|natives| natives.lodging = lodging);
}

/// Each week the wanderers move on, and those who were driven out go home.
pub fn change_lodgings(world: &mut World) {
    for (id, group) in world.tables().groups.iter() {
        match group.wanders {
            true => find_lodging(world, id),
            false => natives_mut(world, id).into_iter().for_each(|natives| natives.lodging = None),
        }
    }
}

/// Those with no roots ride to another dwelling when they are beaten at this one.
pub fn drive_out(world: &mut World, group: GroupId) {
    let content = world.tables();
    if content.groups[group].moves_on && resides(world, group, here(world)) {
        find_lodging(world, group);
        world.tell(say!(Plain, "The {} take horse for another roof.", content.groups[group].name));
    }
}
