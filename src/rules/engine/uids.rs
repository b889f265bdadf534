//! Reaching, making and removing entities by their `Uid`.

use bevy::{
    ecs::{
        query::{QueryData, ROQueryItem},
        system::SystemParam,
    },
    prelude::{Bundle, Commands, Entity, Query, Res, ResMut, Resource},
};

use crate::rules::model::common::Uid;

/// The entity of each `Uid` ever given out.
#[derive(Resource, Default)]
pub struct UidIndex(pub Vec<Option<Entity>>);

impl UidIndex {
    pub fn entity(&self, uid: Uid) -> Option<Entity> {
        *self.0.get(uid.0 as usize)?
    }
}

/// A query whose entities are found by `Uid`.
#[derive(SystemParam)]
pub struct ByUid<'w, 's, D: QueryData + 'static> {
    index: Res<'w, UidIndex>,
    query: Query<'w, 's, D>,
}

pub(super) const KNOWN_TO_HAVE: &str = "the rules keep ids only of entities that they gave these components";

impl<'s, D: QueryData> ByUid<'_, 's, D> {
    #[track_caller]
    pub fn get(&self, uid: Uid) -> ROQueryItem<'_, 's, D> {
        self.index.entity(uid).and_then(|entity| self.query.get(entity).ok()).expect(KNOWN_TO_HAVE)
    }

    #[track_caller]
    pub fn get_mut(&mut self, uid: Uid) -> D::Item<'_, 's> {
        self.maybe_mut(uid).expect(KNOWN_TO_HAVE)
    }

    pub fn maybe_mut(&mut self, uid: Uid) -> Option<D::Item<'_, 's>> {
        self.query.get_mut(self.index.entity(uid)?).ok()
    }
}

pub trait Spawn {
    fn spawn_with_uid(&mut self, components: impl Bundle) -> Uid;
    fn attach(&mut self, uid: Uid, components: impl Bundle);
}

/// Adds and removes entities and their components.
#[derive(SystemParam)]
pub struct Spawner<'w, 's> {
    index: ResMut<'w, UidIndex>,
    commands: Commands<'w, 's>,
}

impl Spawner<'_, '_> {
    pub fn detach<B: Bundle>(&mut self, uid: Uid) {
        self.commands.entity(self.index.entity(uid).expect(KNOWN_TO_HAVE)).remove::<B>();
    }

    pub fn remove_resource<R: Resource>(&mut self) {
        self.commands.remove_resource::<R>();
    }

    pub fn despawn(&mut self, uid: Uid) {
        if let Some(entity) = self.index.0[uid.0 as usize].take() {
            self.commands.entity(entity).despawn();
        }
    }
}

impl Spawn for Spawner<'_, '_> {
    fn spawn_with_uid(&mut self, components: impl Bundle) -> Uid {
        let uid = Uid(self.index.0.len() as u32);
        self.index.0.push(Some(self.commands.spawn((uid, components)).id()));
        uid
    }

    fn attach(&mut self, uid: Uid, components: impl Bundle) {
        self.commands.entity(self.index.entity(uid).expect(KNOWN_TO_HAVE)).insert(components);
    }
}
