//! The lair that a battle is fought in, and its guardian.

use super::on_the_field::{battle, fighter};
use crate::{
    content::{Content, DrawnLair, Num, PlaceId, Weakness},
    rules::{
        engine::Lookup,
        model::{
            battle::{BattleRole, LairFight},
            common::{Uid, Wounds},
        },
    },
};

pub fn drawn_lair(content: &Content, place: Option<PlaceId>, fight: Option<LairFight>) -> Option<DrawnLair<'_>> {
    Some(content.lairs.get(place?)?.draw(fight?.seed))
}

pub fn lair_of_battle(world: &impl Lookup) -> Option<DrawnLair<'_>> {
    drawn_lair(world.content(), battle(world).place, battle(world).lair)
}

/// A weakness is of no use to those who do not know where to aim.
pub fn known_weakness(world: &impl Lookup, who: Uid) -> Option<&Weakness> {
    let is_known =
        battle(world).lair.is_some_and(|lair| lair.weakness_known) && fighter(world, who).role == BattleRole::Guardian;
    Some(is_known.then(|| lair_of_battle(world))??.weakness)
}

/// Whether it is hurt enough for Awesome points to tell on it, and for its lair to change.
pub fn is_bloodied(world: &impl Lookup, guardian: Uid) -> bool {
    world.component::<Wounds>(guardian).count() as i32 >= world.num(Num::BloodiedBoxes)
}
