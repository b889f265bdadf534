//! Regard: the deeds that each group remembers, and how far they move its attitude.

use crate::rules::prelude::*;

/// Remembers a deed, and says so.
pub fn remember(world: &mut World, group: GroupId, memory: Memory) {
    let (content, points) = (world.tables(), world.num(memory.points()));
    let Some(natives) = natives_mut(world, group) else { return };
    let kept = natives.memories.entry(memory).or_default();
    *kept = kept.saturating_add(points);
    let (tone, way) = if points < 0 { (Tone::Bad, "against") } else { (Tone::Good, "in favour of") };
    world.tell(Event::new(tone, format!("The {} will count this {way} the party.", content.groups[group].name)));
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
pub enum Memory {
    #[strum(to_string = "fought them")]
    Fought,
    #[strum(to_string = "fought their enemies")]
    FoughtEnemy,
    #[strum(to_string = "took their side")]
    Aided,
    #[strum(to_string = "scarred their land")]
    Scarred,
    #[strum(to_string = "refused their levy")]
    Refused,
    #[strum(to_string = "refused a debt")]
    Defaulted,
    #[strum(to_string = "made them a gift")]
    Gift,
    #[strum(to_string = "lost a hireling")]
    LostHireling,
    #[strum(to_string = "finished an escort")]
    Escorted,
    #[strum(to_string = "failed an escort")]
    Forsook,
    #[strum(to_string = "slew the unholy")]
    SlewHated,
    #[strum(to_string = "brought back their treasure")]
    Restored,
}

impl Memory {
    fn points(self) -> Num {
        match self {
            Self::Fought | Self::Scarred | Self::Defaulted => Num::WrongPoints,
            Self::Refused | Self::LostHireling | Self::Forsook => Num::SlightPoints,
            Self::FoughtEnemy | Self::Gift | Self::SlewHated => Num::KindnessPoints,
            Self::Aided | Self::Escorted | Self::Restored => Num::ServicePoints,
        }
    }
}

/// Points of regard, by cause.
pub fn regard(world: &World, group: GroupId) -> Modifiers {
    let memories = natives(world, group).into_iter().flat_map(|natives| &natives.memories);
    let mut points = memories.fold(Modifiers::default(), |sum, (memory, points)| sum.with(memory.to_string(), *points));
    for custom in &world.content().groups[group].customs {
        if let Custom::Shuns(each) = custom {
            points.add("notoriety", -(renown(world).1.0 / each.0) * world.num(Num::PointsPerStep));
        }
    }
    points
}

pub fn steps_for_deeds(world: &World, group: GroupId) -> i32 {
    (regard(world, group).total() / world.num(Num::PointsPerStep)).min(world.num(Num::MostGoodwill))
}

/// A group that has been fought thinks less of the party and trades no more that day, and its enemies are pleased.
pub fn bear_a_grudge(world: &mut World, group: GroupId) {
    let content = world.tables();
    set_terms(world, group, None);
    remember(world, group, Memory::Fought);
    for enemy in content.groups.ids().filter(|other| content.are_enemies(group, *other)) {
        remember(world, enemy, Memory::FoughtEnemy);
    }
}

/// The first of a hated kind that the party slays pleases those who hate it.
pub fn honour_the_slayers(world: &mut World, slain: CreatureId) {
    let content = world.tables();
    let hates = |custom: &Custom| matches!(custom, Custom::Hates(kinds) if kinds.contains(&slain));
    for (group, _) in content.groups.iter().filter(|(_, group)| group.customs.iter().any(hates)) {
        remember(world, group, Memory::SlewHated);
    }
}

/// Charms do not add up: the strongest of the day holds.
pub fn sway(world: &mut World, group: GroupId, steps: u8) {
    let today = today(world);
    let Some(natives) = natives_mut(world, group) else { return };
    natives.swayed = natives.swayed.max(Some((today, steps)));
    world.tell(say!(Good, "The party rises in the eyes of the {}.", world.content().groups[group].name));
}
