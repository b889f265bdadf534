//! The interpreters of orders and effects. Data can make these change nearly anything on the field, and each change
//! bears on the next, so they alone among the rules take the whole world.

mod effects;
mod ground;
mod harm;
mod lair;
mod movement;
mod muster;
mod strike;
mod turn;

#[cfg(test)]
pub use self::{harm::put_out, turn::begin_casting};
use bevy::prelude::{App, World};

use crate::{
    content::Condition,
    rules::{
        engine::{Alter, Lookup},
        model::{
            battle::Battle,
            common::Uid,
            figure::{Affliction, Conditions},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        muster::plugin,
        turn::plugin,
        movement::plugin,
        strike::plugin,
        harm::plugin,
        effects::plugin,
        lair::plugin,
    ));
}

pub fn battle_mut(world: &mut World) -> &mut Battle {
    world.resource_mut::<Battle>().into_inner()
}

fn lift_conditions(world: &mut World, who: Uid, ended: impl Fn(&Affliction, &Condition) -> bool) {
    if !world.component::<Conditions>(who).0.is_empty() {
        let content = world.tables();
        world.component_mut::<Conditions>(who).lift(&content, ended);
    }
}
