//! Natives: what they think of the party, parleys over the trade table, and trade.

mod impression;
mod parley;
mod trade;

pub use impression::*;
pub use parley::*;
pub use trade::*;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Society>().add_plugins((parley::plugin, trade::plugin));
}

/// The entity of each group.
#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Society(pub std::collections::BTreeMap<GroupId, Uid>);

#[derive(Component, Debug, Clone, Serialize, Deserialize)]
pub struct Natives {
    pub group: GroupId,
    /// Steps of attitude lost to the party's deeds.
    pub grudge: u8,
    /// Steps of attitude gained by magic, and the day that they hold for.
    pub swayed: Option<(Day, u8)>,
    /// The result of the latest parley, and its day.
    pub terms: Option<(Day, Option<Terms>)>,
}

pub fn found_society(world: &mut World) {
    let content = world.tables();
    let natives = content.groups.iter().filter(|(_, group)| !group.traveller || !group.stock.is_empty());
    let mut enrol = |(group, listed): (GroupId, &Group)| {
        (group, world.enrol((Natives { group, grudge: 0, swayed: None, terms: None }, Stall::new(listed))))
    };
    let society = Society(natives.map(&mut enrol).collect());
    world.insert_resource(society);
}

pub fn group_entity(world: &World, group: GroupId) -> Option<Uid> {
    world.resource::<Society>().0.get(&group).copied()
}

/// The garrison of this hex, and any natives who are passing.
pub fn groups_at_hand(world: &World) -> Vec<GroupId> {
    let agent = place_at(world, here(world))
        .and_then(|(_, place)| if let Role::Dwelling { agent, .. } = place.role { agent } else { None });
    let mut groups: Vec<_> = dwelling_at(world, here(world))
        .into_iter()
        .chain(agent)
        .chain(passing(world).and_then(|band| band.group))
        .collect();
    groups = stacked(&groups).into_iter().map(|(group, _)| group).collect();
    groups.retain(|group| group_entity(world, *group).is_some());
    groups
}

/// A group that has been fought thinks less of the party, and trades no more that day.
pub fn bear_a_grudge(world: &mut World, group: GroupId) {
    let (Some(uid), today) = (group_entity(world, group), today(world)) else { return };
    let mut natives = world.part_mut::<Natives>(uid);
    natives.grudge = natives.grudge.saturating_add(1);
    natives.terms = Some((today, None));
    world.tell(say!(Bad, "The {} will remember this.", world.content().groups[group].name));
}

/// Charms do not add up: the strongest of the day holds.
pub fn sway(world: &mut World, group: GroupId, steps: u8) {
    let (Some(uid), today) = (group_entity(world, group), today(world)) else { return };
    let mut natives = world.part_mut::<Natives>(uid);
    natives.swayed = natives.swayed.max(Some((today, steps)));
    world.tell(say!(Good, "The {} warm to the party.", world.content().groups[group].name));
}
