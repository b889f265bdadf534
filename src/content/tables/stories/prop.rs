//! What stands in a story's picture, besides its cast.

use std::hash::Hash;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::content::files::CreatureId;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoryScene {
    pub figures: Vec<CreatureId>,
    /// The first is the centrepiece.
    pub props: Vec<SceneProp>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
pub enum SceneProp {
    Oak,
    Pine,
    DeadTree,
    AppleTree,
    Thorns,
    Log,
    Toadstool,
    GlowCaps,
    Stone,
    Crag,
    Stalagmites,
    Crystals,
    Fissure,
    Flames,
    Web,
    Reeds,
    Puddle,
    Bones,
    Haystack,
    Signpost,
    Cottage,
    BrokenTower,
    BrokenWall,
    Column,
    Arch,
    Yurt,
    Tent,
    Campfire,
    Brazier,
    Fence,
    Stakes,
    Barrel,
    Sheep,
    Headstone,
    Chest,
    Coins,
    Cairn,
    Menhir,
    CaveMouth,
    Cart,
    Well,
    Table,
    Gallows,
    Boat,
    Bridge,
    Anvil,
    Cauldron,
    Lectern,
    Statue,
    Gate,
    Ladder,
    Cage,
    Beehive,
    Scarecrow,
    Sacks,
    Bell,
    Pit,
    RuneStone,
    Coffin,
    Banner,
    Lamp,
    Armour,
    Bed,
    Nest,
    Snowdrift,
    Skeleton,
    Mirror,
    Throne,
    Shelves,
}
