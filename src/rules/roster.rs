//! Stable ids for entities, and short ways to reach the world through them.

use std::{borrow::Cow, sync::Arc};

use bevy::ecs::{component::Mutable, world::EntityRef};

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Roster>();
}

/// Names one entity for the whole of a game, across saves.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Uid(pub(crate) u32);

#[derive(Component, Debug, Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Called(pub String);

/// The entity of each `Uid` ever given out.
#[derive(Resource, Default)]
pub struct Roster(pub Vec<Option<Entity>>);

impl Roster {
    pub fn entity(&self, uid: Uid) -> Option<Entity> {
        *self.0.get(uid.0 as usize)?
    }
}

#[derive(Resource, Clone, Deref)]
pub struct Tables(pub Arc<Content>);

/// Reading the rules' state. A `World` reads afresh each time; a [`Tableau`] remembers what it has read.
pub trait Lookup {
    fn world(&self) -> &World;

    fn content(&self) -> &Content {
        self.world().resource::<Tables>()
    }

    /// For reading content while the world is being changed.
    fn tables(&self) -> Tables {
        self.world().resource::<Tables>().clone()
    }

    fn num(&self, number: Num) -> i32 {
        self.content().num(number)
    }

    /// For reading several of its components.
    fn whole(&self, uid: Uid) -> Option<EntityRef<'_>> {
        self.world().get_entity(entity(self.world(), uid)?).ok()
    }

    fn maybe<C: Component>(&self, uid: Uid) -> Option<&C> {
        self.whole(uid)?.get()
    }

    /// For a component that the entity is known to have.
    #[track_caller]
    fn part<C: Component>(&self, uid: Uid) -> &C {
        self.maybe(uid).expect("the rules keep ids only of entities that they gave this component")
    }

    fn name(&self, uid: Uid) -> &str {
        &self.part::<Called>(uid).0
    }

    fn party(&self) -> &Party {
        self.world().resource()
    }

    fn arena(&self, at: ArenaIx) -> &Arena {
        self.part(self.battle().expect("only the rules of battle ask for it").field.arenas[at.index()])
    }

    fn battle(&self) -> Option<&Battle> {
        self.world().get_resource()
    }

    fn plans(&self) -> &[Plan] {
        self.battle().map_or(&[], |battle| &battle.plans)
    }

    fn fighter(&self, who: Uid) -> Option<&Fighter> {
        self.maybe(who)
    }

    /// What has been worked out about a figure, where that is kept.
    fn notes(&self, _: Uid) -> Option<&Notes> {
        None
    }

    /// `None` for a hero.
    fn stat_block(&self, who: Uid) -> Option<&Creature> {
        self.part::<Template>(who).stat_block(self.content())
    }

    fn weapons(&self, who: Uid) -> Cow<'_, [Weapon<'_>]> {
        weapons_in_hand(self.world(), self.content(), who).into()
    }
}

impl Lookup for World {
    fn world(&self) -> &World {
        self
    }
}

pub trait Alter {
    fn part_mut<C: Component<Mutability = Mutable>>(&mut self, uid: Uid) -> Mut<'_, C>;
    fn by_uid(&mut self, uid: Uid) -> EntityWorldMut<'_>;
    fn enrol(&mut self, parts: impl Bundle) -> Uid;
    fn dismiss(&mut self, uid: Uid);
}

fn entity(world: &World, uid: Uid) -> Option<Entity> {
    world.resource::<Roster>().entity(uid)
}

impl Alter for World {
    #[track_caller]
    fn part_mut<C: Component<Mutability = Mutable>>(&mut self, uid: Uid) -> Mut<'_, C> {
        entity(self, uid)
            .and_then(|entity| self.get_mut(entity))
            .expect("the rules keep ids only of entities that they gave this component")
    }

    #[track_caller]
    fn by_uid(&mut self, uid: Uid) -> EntityWorldMut<'_> {
        self.entity_mut(entity(self, uid).expect("the rules keep ids only of living entities"))
    }

    fn enrol(&mut self, parts: impl Bundle) -> Uid {
        let uid = Uid(self.resource::<Roster>().0.len() as u32);
        let entity = self.spawn((uid, parts)).id();
        self.resource_mut::<Roster>().0.push(Some(entity));
        uid
    }

    fn dismiss(&mut self, uid: Uid) {
        self.by_uid(uid).despawn();
        self.resource_mut::<Roster>().0[uid.0 as usize] = None;
    }
}
