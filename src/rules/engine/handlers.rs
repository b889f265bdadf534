//! Which systems answer each kind of step, and react to each kind of fact.

use std::any::TypeId;

use bevy::{
    prelude::{App, In, IntoSystem, Resource, System, World, default},
    utils::TypeIdMap,
};

use crate::rules::model::common::{Message, MessageKind};

pub trait AddRule {
    /// Runs `system` for each step or fact of the type that it takes as input, after those that were added before it.
    fn on<K: MessageKind, M>(&mut self, system: impl IntoSystem<In<K>, (), M>) -> &mut Self;
}

impl AddRule for App {
    fn on<K: MessageKind, M>(&mut self, system: impl IntoSystem<In<K>, (), M>) -> &mut Self {
        let handler = SystemHandler { system: IntoSystem::into_system(system), initialized: false };
        let mut handlers = self.world_mut().resource_mut::<Handlers<K::Family>>();
        handlers.0.entry(TypeId::of::<K>()).or_default().push(Some(Box::new(handler)));
        self
    }
}

/// A handler is taken out of its place while it runs.
#[derive(Resource)]
pub struct Handlers<M: Message>(TypeIdMap<Vec<Option<Box<dyn Handler<M>>>>>);

impl<M: Message> Default for Handlers<M> {
    fn default() -> Self {
        Self(default())
    }
}

impl<M: Message> Handlers<M> {
    pub(super) fn count(&self, kind: TypeId) -> usize {
        self.0.get(&kind).map_or(0, Vec::len)
    }

    pub(super) fn place(&mut self, kind: TypeId, nth: usize) -> &mut Option<Box<dyn Handler<M>>> {
        &mut self.0.entry(kind).or_default()[nth]
    }

    #[cfg(test)]
    pub fn into_all(self) -> impl Iterator<Item = Box<dyn Handler<M>>> {
        self.0.into_iter().flat_map(|(_, handlers)| handlers).flatten()
    }
}

pub trait Handler<M>: Send + Sync {
    /// Bevy checks here that the system's parameters do not conflict.
    fn initialize(&mut self, world: &mut World);
    fn handle(&mut self, message: &M, world: &mut World);
}

struct SystemHandler<S> {
    system: S,
    initialized: bool,
}

impl<K: MessageKind, S: System<In = In<K>, Out = ()>> Handler<K::Family> for SystemHandler<S> {
    fn initialize(&mut self, world: &mut World) {
        if !std::mem::replace(&mut self.initialized, true) {
            self.system.initialize(world);
        }
    }

    fn handle(&mut self, message: &K::Family, world: &mut World) {
        self.initialize(world);
        let input = K::from_message(message).expect("handlers are filed by their kind");
        self.system.run(input, world).expect("a rule asks only for resources that exist");
    }
}
