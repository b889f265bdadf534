//! Stable ids for entities, and short ways to reach the world through them.

use std::sync::Arc;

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

#[derive(Resource, Clone, Deref)]
pub struct Tables(pub Arc<Content>);

pub trait Lookup {
    fn content(&self) -> &Content;
    /// For reading content while the world is being changed.
    fn tables(&self) -> Tables;
    fn num(&self, number: Num) -> i32;
    fn maybe<C: Component>(&self, uid: Uid) -> Option<&C>;
    /// For a component that the entity is known to have.
    fn part<C: Component>(&self, uid: Uid) -> &C;
    fn part_mut<C: Component<Mutability = Mutable>>(&mut self, uid: Uid) -> Mut<'_, C>;
    fn name(&self, uid: Uid) -> &str;
    /// For reading several of its components.
    fn whole(&self, uid: Uid) -> EntityRef<'_>;
    fn by_uid(&mut self, uid: Uid) -> EntityWorldMut<'_>;
    fn enrol(&mut self, parts: impl Bundle) -> Uid;
    fn dismiss(&mut self, uid: Uid);
}

fn entity(world: &World, uid: Uid) -> Option<Entity> {
    *world.resource::<Roster>().0.get(uid.0 as usize)?
}

impl Lookup for World {
    fn content(&self) -> &Content {
        self.resource::<Tables>()
    }

    fn tables(&self) -> Tables {
        self.resource::<Tables>().clone()
    }

    fn num(&self, number: Num) -> i32 {
        self.content().num(number)
    }

    fn maybe<C: Component>(&self, uid: Uid) -> Option<&C> {
        self.get(entity(self, uid)?)
    }

    #[track_caller]
    fn part<C: Component>(&self, uid: Uid) -> &C {
        self.maybe(uid).expect("the rules keep ids only of entities that they gave this component")
    }

    #[track_caller]
    fn part_mut<C: Component<Mutability = Mutable>>(&mut self, uid: Uid) -> Mut<'_, C> {
        self.by_uid(uid).into_mut().expect("the rules keep ids only of entities that they gave this component")
    }

    #[track_caller]
    fn whole(&self, uid: Uid) -> EntityRef<'_> {
        self.entity(entity(self, uid).expect("the rules keep ids only of living entities"))
    }

    fn name(&self, uid: Uid) -> &str {
        &self.part::<Called>(uid).0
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
