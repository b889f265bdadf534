//! Changing the world directly, for the battle interpreters and the set-up of scratch games.

use bevy::{
    ecs::component::Mutable,
    prelude::{Bundle, Component, EntityWorldMut, Mut, World},
};

use super::{
    agenda::StepStack,
    driver::publish,
    journal::RecordedFact,
    lookup::Lookup,
    parties::{ActingParty, WHOLE_PARTY},
    uids::{KNOWN_TO_HAVE, Spawn, UidIndex},
};
use crate::rules::model::{
    common::{RandomStreams, Roll, Uid},
    fact::Fact,
    step::Step,
};

pub trait Alter {
    fn component_mut<C: Component<Mutability = Mutable>>(&mut self, uid: Uid) -> Mut<'_, C>;
    fn by_uid(&mut self, uid: Uid) -> EntityWorldMut<'_>;
    /// A component of the acting party.
    fn own_mut<C: Component<Mutability = Mutable>>(&mut self) -> &mut C;
    fn then_all(&mut self, steps: impl IntoIterator<Item = impl Into<Step>>);
    /// It is worded and reacted to at once.
    fn record_roll(&mut self, fact: impl Into<Fact>, roll: impl Into<Option<Roll>>);

    fn dice(&mut self) -> &mut RandomStreams {
        self.own_mut()
    }

    fn then(&mut self, step: impl Into<Step>) {
        self.then_all([step]);
    }

    fn record(&mut self, fact: impl Into<Fact>) {
        self.record_roll(fact, None);
    }

    fn record_all(&mut self, facts: impl IntoIterator<Item = impl Into<Fact>>) {
        for fact in facts {
            self.record(fact);
        }
    }
}

impl Alter for World {
    #[track_caller]
    fn component_mut<C: Component<Mutability = Mutable>>(&mut self, uid: Uid) -> Mut<'_, C> {
        self.by_uid(uid).into_mut().expect(KNOWN_TO_HAVE)
    }

    #[track_caller]
    fn by_uid(&mut self, uid: Uid) -> EntityWorldMut<'_> {
        self.entity_mut(self.resource::<UidIndex>().entity(uid).expect(KNOWN_TO_HAVE))
    }

    fn own_mut<C: Component<Mutability = Mutable>>(&mut self) -> &mut C {
        self.get_mut::<C>(self.resource::<ActingParty>().entity).expect(WHOLE_PARTY).into_inner()
    }

    fn then_all(&mut self, steps: impl IntoIterator<Item = impl Into<Step>>) {
        let (party, mut stack) = (self.acting(), self.resource_mut::<StepStack>());
        for step in steps {
            stack.queue(party, step);
        }
    }

    fn record_roll(&mut self, fact: impl Into<Fact>, roll: impl Into<Option<Roll>>) {
        publish(self, RecordedFact { party: None, fact: fact.into(), roll: roll.into() });
    }
}

impl Spawn for World {
    fn spawn_with_uid(&mut self, components: impl Bundle) -> Uid {
        let uid = Uid(self.resource::<UidIndex>().0.len() as u32);
        let entity = self.spawn((uid, components)).id();
        self.resource_mut::<UidIndex>().0.push(Some(entity));
        uid
    }

    fn attach(&mut self, uid: Uid, components: impl Bundle) {
        self.by_uid(uid).insert(components);
    }
}
