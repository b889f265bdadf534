//! Recording facts. Once the system that records one has ended, it is put in words and every topic may react.

use bevy::{
    ecs::{
        system::{Deferred, SystemBuffer, SystemMeta, SystemParam},
        world::DeferredWorld,
    },
    prelude::{Resource, World},
};

use crate::rules::model::{
    common::{Event, PartyId, Roll, Words},
    fact::Fact,
};

/// A fact that has been recorded, and not yet reacted to.
pub struct RecordedFact {
    /// The acting party, if `None`.
    pub party: Option<PartyId>,
    pub fact: Fact,
    pub roll: Option<Roll>,
}

#[derive(SystemParam)]
pub struct Journal<'s>(Deferred<'s, RecordedFacts>);

impl Journal<'_> {
    pub fn record(&mut self, fact: impl Into<Fact>) {
        self.record_roll(fact, None);
    }

    pub fn record_all(&mut self, facts: impl IntoIterator<Item = impl Into<Fact>>) {
        for fact in facts {
            self.record(fact);
        }
    }

    /// With the dice that decided it.
    pub fn record_roll(&mut self, fact: impl Into<Fact>, roll: impl Into<Option<Roll>>) {
        self.0.0.push(RecordedFact { party: None, fact: fact.into(), roll: roll.into() });
    }

    /// Of a party that may not be the acting one. The reactions run for that party.
    pub fn record_for(&mut self, party: PartyId, fact: impl Into<Fact>, roll: Option<Roll>) {
        self.0.0.push(RecordedFact { party: Some(party), fact: fact.into(), roll });
    }
}

#[derive(Default)]
pub struct RecordedFacts(Vec<RecordedFact>);

impl SystemBuffer for RecordedFacts {
    fn queue(&mut self, _: &SystemMeta, mut world: DeferredWorld) {
        if !self.0.is_empty() {
            world.resource_mut::<EventLog>().unpublished.append(&mut self.0);
        }
    }
}

/// The events of the action that is being applied.
#[derive(Resource, Default)]
pub struct EventLog {
    pub(super) unpublished: Vec<RecordedFact>,
    pub(super) events: Vec<Event>,
    /// Gives a fact its words. A scratch game that nobody reads has none.
    pub narrator: Option<fn(&World, &Fact) -> Option<Words>>,
}

impl EventLog {
    /// Whether this action has already brought these very words.
    pub fn has_told(&self, party: PartyId, text: &str) -> bool {
        self.events.iter().any(|event| event.actor == party && event.text == text)
    }
}
