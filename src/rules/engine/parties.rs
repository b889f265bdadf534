//! Parties as entities, and the one that the running step is for.

use bevy::{
    ecs::{
        query::{QueryData, ROQueryItem},
        system::{Deferred, SystemBuffer, SystemMeta, SystemParam},
        world::DeferredWorld,
    },
    prelude::{Entity, EntityRef, Query, Res, Resource, World},
};

use super::lookup::Lookup;
use crate::{
    content::mid_sentence,
    rules::model::{
        campaign::Quest,
        common::{PartyId, RandomStreams},
        rivals::Rivalry,
    },
};

pub const WHOLE_PARTY: &str = "a party has every component of a party";

/// The entity of each party, by its id.
#[derive(Resource, Default)]
pub struct Parties(pub Vec<Entity>);

/// The party that the running step is for. Between actions, the one that is asked about.
#[derive(Resource, Debug, Clone, Copy)]
pub struct ActingParty {
    pub id: PartyId,
    pub entity: Entity,
}

/// Components of the acting party.
#[derive(SystemParam)]
pub struct Acting<'w, 's, D: QueryData + 'static> {
    party: Res<'w, ActingParty>,
    query: Query<'w, 's, D>,
}

impl<'s, D: QueryData> Acting<'_, 's, D> {
    pub fn id(&self) -> PartyId {
        self.party.id
    }

    pub fn get(&self) -> ROQueryItem<'_, 's, D> {
        self.query.get(self.party.entity).expect(WHOLE_PARTY)
    }

    pub fn get_mut(&mut self) -> D::Item<'_, 's> {
        self.query.get_mut(self.party.entity).expect(WHOLE_PARTY)
    }
}

/// The acting party's dice.
#[derive(SystemParam)]
pub struct PartyDice<'w, 's> {
    before: Acting<'w, 's, &'static RandomStreams>,
    rolled: Deferred<'s, RolledDice>,
}

impl std::ops::Deref for PartyDice<'_, '_> {
    type Target = RandomStreams;

    fn deref(&self) -> &RandomStreams {
        self.rolled.0.as_ref().unwrap_or_else(|| self.before.get())
    }
}

impl std::ops::DerefMut for PartyDice<'_, '_> {
    fn deref_mut(&mut self) -> &mut RandomStreams {
        self.rolled.0.get_or_insert_with(|| self.before.get().clone())
    }
}

/// Written back when the system ends, so that one which reads the whole world can still roll.
#[derive(Default)]
pub struct RolledDice(Option<RandomStreams>);

impl SystemBuffer for RolledDice {
    fn queue(&mut self, _: &SystemMeta, mut world: DeferredWorld) {
        let party = world.resource::<ActingParty>().entity;
        if let Some(rolled) = self.0.take()
            && let Some(mut dice) = world.get_mut::<RandomStreams>(party)
        {
            *dice = rolled;
        }
    }
}

/// Those whose game is not over, in order.
pub fn playing(world: &World) -> impl Iterator<Item = (PartyId, EntityRef<'_>)> {
    let parties =
        (0..).map(PartyId).zip(&world.resource::<Parties>().0).map(|(id, entity)| (id, world.entity(*entity)));
    parties.filter(|(_, party)| party.get::<Quest>().is_some_and(|quest| quest.ending.is_none()))
}

/// Reads the world as one party, whichever is acting.
pub struct AsParty<'w> {
    world: &'w World,
    party: PartyId,
}

impl<'w> AsParty<'w> {
    pub fn of(world: &'w World, party: PartyId) -> Self {
        Self { world, party }
    }
}

impl Lookup for AsParty<'_> {
    fn world(&self) -> &World {
        self.world
    }

    fn acting(&self) -> PartyId {
        self.party
    }

    fn party(&self) -> EntityRef<'_> {
        self.world.entity(self.world.resource::<Parties>().0[usize::from(self.party.0)])
    }
}

pub fn is_a_rival(party: &impl Lookup) -> bool {
    party.own::<Rivalry>().0.is_some()
}

/// As it reads within a sentence.
pub fn party_name(world: &World, party: PartyId) -> String {
    AsParty::of(world, party)
        .own::<Rivalry>()
        .0
        .as_ref()
        .map_or("the party".to_owned(), |rival| mid_sentence(&world.content().rivals[rival.kind].name))
}
