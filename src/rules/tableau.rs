//! A tableau: the world held still, so that whatever is worked out about a figure is worked out once.

use std::{borrow::Cow, cell::OnceCell};

use bevy::ecs::world::EntityRef;

use super::prelude::*;

/// It borrows the world, so nothing that it remembers can go stale.
pub struct Tableau<'a> {
    world: &'a World,
    content: &'a Content,
    party: &'a Party,
    battle: Option<&'a Battle>,
    arenas: Vec<OnceCell<&'a Arena>>,
    /// Plans that are being made, in place of the battle's own. No note may depend on them.
    pub plans: Cow<'a, [Plan]>,
    uids: Vec<Uid>,
    figures: Vec<Figure<'a>>,
}

struct Figure<'a> {
    whole: EntityRef<'a>,
    fighter: Option<&'a Fighter>,
    stat_block: Option<&'a Creature>,
    weapons: OnceCell<Vec<Weapon<'a>>>,
    notes: Notes,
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

impl<'a> Tableau<'a> {
    /// Of those on the battlefield, or else of the party.
    pub fn of(world: &'a World) -> Self {
        let (battle, content, roster) = (world.battle(), world.content(), world.resource::<Roster>());
        let figure = |who: Uid| {
            let whole = world.get_entity(roster.entity(who)?).ok()?;
            let (fighter, stat_block) = (whole.get(), whole.get::<Template>()?.stat_block(content));
            Some((who, Figure { whole, fighter, stat_block, weapons: default(), notes: default() }))
        };
        let cast = battle.map_or_else(|| members(world), |battle| battle.figures.clone());
        let (uids, figures) = cast.into_iter().filter_map(figure).unzip();
        let arenas = vec![OnceCell::new(); battle.map_or(0, |battle| battle.field.arenas.len())];
        Self { world, content, party: world.party(), battle, arenas, plans: world.plans().into(), uids, figures }
    }

    #[inline]
    fn figure(&self, who: Uid) -> Option<&Figure<'a>> {
        self.uids.iter().position(|uid| *uid == who).map(|at| &self.figures[at])
    }
}

impl Lookup for Tableau<'_> {
    fn world(&self) -> &World {
        self.world
    }

    fn content(&self) -> &Content {
        self.content
    }

    fn whole(&self, uid: Uid) -> Option<EntityRef<'_>> {
        self.figure(uid).map_or_else(|| self.world.whole(uid), |own| Some(own.whole))
    }

    fn party(&self) -> &Party {
        self.party
    }

    fn arena(&self, at: ArenaIx) -> &Arena {
        self.arenas[at.index()].get_or_init(|| self.world.arena(at))
    }

    fn battle(&self) -> Option<&Battle> {
        self.battle
    }

    fn plans(&self) -> &[Plan] {
        &self.plans
    }

    #[inline]
    fn fighter(&self, who: Uid) -> Option<&Fighter> {
        self.figure(who).map_or_else(|| self.world.fighter(who), |own| own.fighter)
    }

    #[inline]
    fn notes(&self, who: Uid) -> Option<&Notes> {
        self.figure(who).map(|own| &own.notes)
    }

    #[inline]
    fn stat_block(&self, who: Uid) -> Option<&Creature> {
        self.figure(who).map_or_else(|| self.world.stat_block(who), |own| own.stat_block)
    }

    fn weapons(&self, who: Uid) -> Cow<'_, [Weapon<'_>]> {
        match self.figure(who) {
            Some(own) => Cow::Borrowed(own.weapons.get_or_init(|| weapons_in_hand(self, self.content, who))),
            None => self.world.weapons(who),
        }
    }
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
