//! Reading the rules' state for the acting party. Checks, previews and systems share the functions that do.

use std::{borrow::Cow, cell::OnceCell, sync::Arc};

use bevy::prelude::{Component, Deref, EntityRef, Resource, World};

use super::{
    agenda::StepStack,
    parties::{ActingParty, WHOLE_PARTY},
    uids::{KNOWN_TO_HAVE, UidIndex},
};
use crate::{
    content::{AbilityId, Armor, Chance, ConditionId, Content, Creature, Num, RuneId, Trait},
    rules::model::{
        battle::{Arena, ArenaIx, Battle, Fighter, Plan},
        common::{PartyId, Uid},
        figure::{FigureName, Template, Weapon},
        party::{Members, Pack},
        step::Prompt,
    },
};

#[derive(Resource, Clone, Deref)]
pub struct Tables(pub Arc<Content>);

/// A `World` reads afresh each time; a `TraitCache` remembers what it has read.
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
        self.world().get_entity(self.world().resource::<UidIndex>().entity(uid)?).ok()
    }

    fn maybe<C: Component>(&self, uid: Uid) -> Option<&C> {
        self.whole(uid)?.get()
    }

    /// For a component that the entity is known to have.
    #[track_caller]
    fn component<C: Component>(&self, uid: Uid) -> &C {
        self.maybe(uid).expect(KNOWN_TO_HAVE)
    }

    fn name(&self, uid: Uid) -> &str {
        &self.component::<FigureName>(uid).0
    }

    fn acting(&self) -> PartyId {
        self.world().resource::<ActingParty>().id
    }

    fn party(&self) -> EntityRef<'_> {
        self.world().entity(self.world().resource::<ActingParty>().entity)
    }

    /// A component of the acting party.
    fn own<C: Component>(&self) -> &C {
        self.party().get().expect(WHOLE_PARTY)
    }

    fn members(&self) -> &Members {
        self.own()
    }

    fn pack(&self) -> &Pack {
        self.own()
    }

    /// The choice that the acting party has to make.
    fn prompt(&self) -> Option<&Prompt> {
        self.world()
            .resource::<StepStack>()
            .prompt()
            .filter(|(party, _)| *party == self.acting())
            .map(|(_, prompt)| prompt)
    }

    fn arena(&self, at: ArenaIx) -> &Arena {
        self.component(self.battle().expect("only the rules of battle ask for it").field.arenas[at.index()])
    }

    /// Only a battle in which the acting party has a side.
    fn battle(&self) -> Option<&Battle> {
        self.world().get_resource::<Battle>().filter(|battle| battle.owners.side_of(self.acting()).is_some())
    }

    fn plans(&self) -> &[Plan] {
        self.battle().map_or(&[], |battle| &battle.plans)
    }

    fn fighter(&self, who: Uid) -> Option<&Fighter> {
        self.maybe(who)
    }

    /// Conditions that a figure does not have yet, but is sure to by the moment that is being foreseen.
    fn foreseen_conditions(&self, _: Uid) -> &[ConditionId] {
        &[]
    }

    /// What has been worked out about a figure, where that is kept.
    fn notes(&self, _: Uid) -> Option<&Notes> {
        None
    }

    /// `None` for a hero.
    fn stat_block(&self, who: Uid) -> Option<&Creature> {
        self.component::<Template>(who).stat_block(self.content())
    }

    /// A figure's weapons, where they are kept.
    fn weapons(&self, _: Uid) -> Option<&[Weapon<'_>]> {
        None
    }
}

impl Lookup for World {
    fn world(&self) -> &World {
        self
    }
}

#[derive(Default)]
pub struct Notes {
    pub abilities: OnceCell<Vec<AbilityId>>,
    pub traits: OnceCell<Vec<Trait>>,
    pub runes: OnceCell<Vec<RuneId>>,
    pub armor: OnceCell<Armor>,
    /// By `Stance`.
    pub armor_class: [OnceCell<i32>; 3],
    pub endurance: OnceCell<Chance>,
    pub holds_someone: OnceCell<bool>,
}

/// The result of `work`, which is done only once where there are notes to keep it in.
pub fn noted<T: Clone>(
    world: &impl Lookup,
    who: Uid,
    note: impl FnOnce(&Notes) -> &OnceCell<T>,
    work: impl FnOnce() -> T,
) -> Cow<'_, T> {
    match world.notes(who) {
        Some(notes) => Cow::Borrowed(note(notes).get_or_init(work)),
        None => Cow::Owned(work()),
    }
}

/// The same for a list.
pub fn noted_list<T: Clone>(
    world: &impl Lookup,
    who: Uid,
    note: impl FnOnce(&Notes) -> &OnceCell<Vec<T>>,
    work: impl FnOnce() -> Vec<T>,
) -> Cow<'_, [T]> {
    match noted(world, who, note, work) {
        Cow::Borrowed(list) => list.into(),
        Cow::Owned(list) => list.into(),
    }
}
