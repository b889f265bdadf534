//! Natives and travellers: what they think of the party, what they ask of it, and what they deal in.

mod demand;
mod escort;
mod feud;
mod gossip;
mod impression;
mod odds;
mod parley;
mod regard;
mod services;
#[cfg(test)]
mod tests;
mod theft;
mod trade;
mod wares;
mod whereabouts;

use std::collections::BTreeMap;

pub use demand::*;
pub use escort::*;
pub use feud::*;
pub use gossip::*;
pub use impression::*;
pub use odds::*;
pub use parley::*;
pub use regard::*;
pub use services::*;
pub use theft::*;
pub use trade::*;
pub use wares::*;
pub use whereabouts::*;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Society>().init_resource::<Rumours>();
    app.add_plugins((parley::plugin, trade::plugin, demand::plugin, theft::plugin, feud::plugin, escort::plugin));
}

/// The entity of each group.
#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Society(pub BTreeMap<GroupId, Uid>);

#[derive(Component, Debug, Clone, Serialize, Deserialize)]
pub struct Natives {
    pub group: GroupId,
    /// Points of regard for each kind of deed.
    pub memories: BTreeMap<Memory, i32>,
    /// Steps of attitude gained by magic, and the day that they hold for.
    pub swayed: Option<(Day, u8)>,
    /// The result of the latest parley, and its day.
    pub terms: Option<(Day, Option<Terms>)>,
    /// The dwelling at which wanderers, or those driven from home, are staying.
    pub lodging: Option<Hex>,
    /// Members who are hired out or lost, and the day that their place is filled.
    pub absent: Vec<(CreatureId, Day)>,
    /// When each of its customs, by its place in the list, was last followed.
    pub followed: BTreeMap<usize, Day>,
    /// The escort that a traveller is asking for.
    pub request: Option<Escort>,
}

/// Adds each group that the realm lacks, which after a load is any that the data has gained.
pub fn found_society(world: &mut World) {
    let content = world.tables();
    for (group, listed) in content.groups.iter() {
        if group_entity(world, group).is_some() {
            continue;
        }
        let natives = Natives {
            group,
            memories: default(),
            swayed: None,
            terms: None,
            lodging: None,
            absent: Vec::new(),
            followed: default(),
            request: None,
        };
        let uid = world.enrol((natives, Stall::new(listed)));
        world.resource_mut::<Society>().0.insert(group, uid);
    }
}

/// A rehearsal has no society.
pub fn group_entity(world: &World, group: GroupId) -> Option<Uid> {
    world.resource::<Society>().0.get(&group).copied()
}

pub fn natives(world: &World, group: GroupId) -> Option<&Natives> {
    world.maybe(group_entity(world, group)?)
}

pub fn natives_mut(world: &mut World, group: GroupId) -> Option<&mut Natives> {
    Some(world.part_mut::<Natives>(group_entity(world, group)?).into_inner())
}

pub fn stall_mut(world: &mut World, group: GroupId) -> Option<&mut Stall> {
    Some(world.part_mut::<Stall>(group_entity(world, group)?).into_inner())
}

/// Moves gold from the party to a group's purse; back, if it is less than zero.
pub fn pay(world: &mut World, group: GroupId, gold: Gold) {
    world.resource_mut::<Party>().gold -= gold;
    stall_mut(world, group).into_iter().for_each(|stall| stall.purse += gold);
}
