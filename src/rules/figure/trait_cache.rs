//! The world held still, so that whatever is worked out about a figure is worked out once.

use std::{borrow::Cow, cell::OnceCell};

use bevy::prelude::{EntityRef, World, default};

use super::body::weapons_in_hand;
use crate::{
    content::{ConditionId, Content, Creature},
    rules::{
        engine::{Lookup, Notes, UidIndex, WHOLE_PARTY},
        model::{
            battle::{Arena, ArenaIx, Battle, BattleRole, Fighter, FighterState, Plan},
            common::Uid,
            figure::{Template, Weapon},
            party::{Members, Pack},
        },
    },
};

/// It borrows the world, so nothing that it remembers can go stale.
pub struct TraitCache<'a> {
    world: &'a World,
    content: &'a Content,
    party: EntityRef<'a>,
    members: &'a Members,
    pack: &'a Pack,
    battle: Option<&'a Battle>,
    arenas: Vec<OnceCell<&'a Arena>>,
    /// Plans that are being made, in place of the battle's own. No note may depend on them.
    pub plans: Cow<'a, [Plan]>,
    uids: Vec<Uid>,
    figures: Vec<Figure<'a>>,
}

struct Figure<'a> {
    whole: EntityRef<'a>,
    fighter: Option<Cow<'a, Fighter>>,
    foreseen: Vec<ConditionId>,
    stat_block: Option<&'a Creature>,
    weapons: OnceCell<Vec<Weapon<'a>>>,
    notes: Notes,
}

impl<'a> TraitCache<'a> {
    /// Of those on the battlefield, or else of the party.
    pub fn of(world: &'a World) -> Self {
        let (battle, content, roster) = (world.battle(), world.content(), world.resource::<UidIndex>());
        let party = world.party();
        let (members, pack) = (party.get::<Members>().expect(WHOLE_PARTY), party.get().expect(WHOLE_PARTY));
        let figure = |who: Uid| {
            let whole = world.get_entity(roster.entity(who)?).ok()?;
            let (fighter, stat_block) = (whole.get().map(Cow::Borrowed), whole.get::<Template>()?.stat_block(content));
            Some((
                who,
                Figure { whole, fighter, foreseen: Vec::new(), stat_block, weapons: default(), notes: default() },
            ))
        };
        let (first, rest) =
            battle.map_or((&members.heroes[..], &members.hirelings[..]), |battle| (&battle.figures, &[]));
        let count = first.len() + rest.len();
        let mut cast = (Vec::with_capacity(count), Vec::with_capacity(count));
        cast.extend(first.iter().chain(rest).copied().filter_map(figure));
        let (uids, figures) = cast;
        let arenas = vec![OnceCell::new(); battle.map_or(0, |battle| battle.field.arenas.len())];
        Self {
            world,
            content,
            party,
            members,
            pack,
            battle,
            arenas,
            plans: battle.map_or(&[][..], |battle| &battle.plans).into(),
            uids,
            figures,
        }
    }

    /// Reads from now on as if `who`, with any limbs, stood in another arena.
    pub fn suppose_in(&mut self, who: Uid, at: ArenaIx) {
        for (uid, figure) in self.uids.iter().zip(&mut self.figures) {
            if let Some(fighter) =
                figure.fighter.as_mut().filter(|own| *uid == who || own.role == BattleRole::Limb(who))
            {
                fighter.to_mut().arena = at;
                figure.notes = default();
            }
        }
    }

    /// The same, as if it had left the field.
    pub fn suppose_gone(&mut self, who: Uid) {
        if let Some(fighter) = self.figure_mut(who).and_then(|own| own.fighter.as_mut()) {
            fighter.to_mut().state = FighterState::Fled;
        }
    }

    /// The same, as if it had the traits of this condition.
    pub fn suppose_afflicted(&mut self, who: Uid, condition: ConditionId) {
        if let Some(own) = self.figure_mut(who).filter(|own| !own.foreseen.contains(&condition)) {
            own.foreseen.push(condition);
            own.notes = default();
        }
    }

    fn figure_mut(&mut self, who: Uid) -> Option<&mut Figure<'a>> {
        self.uids.iter().position(|uid| *uid == who).map(|at| &mut self.figures[at])
    }

    #[inline]
    fn figure(&self, who: Uid) -> Option<&Figure<'a>> {
        self.uids.iter().position(|uid| *uid == who).map(|at| &self.figures[at])
    }
}

impl Lookup for TraitCache<'_> {
    fn world(&self) -> &World {
        self.world
    }

    fn content(&self) -> &Content {
        self.content
    }

    fn whole(&self, uid: Uid) -> Option<EntityRef<'_>> {
        self.figure(uid).map_or_else(|| self.world.whole(uid), |own| Some(own.whole))
    }

    fn party(&self) -> EntityRef<'_> {
        self.party
    }

    fn members(&self) -> &Members {
        self.members
    }

    fn pack(&self) -> &Pack {
        self.pack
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
        self.figure(who).map_or_else(|| self.world.fighter(who), |own| own.fighter.as_deref())
    }

    #[inline]
    fn notes(&self, who: Uid) -> Option<&Notes> {
        self.figure(who).map(|own| &own.notes)
    }

    #[inline]
    fn stat_block(&self, who: Uid) -> Option<&Creature> {
        self.figure(who).map_or_else(|| self.world.stat_block(who), |own| own.stat_block)
    }

    fn foreseen_conditions(&self, who: Uid) -> &[ConditionId] {
        self.figure(who).map_or(&[], |own| &own.foreseen)
    }

    fn weapons(&self, who: Uid) -> Option<&[Weapon<'_>]> {
        Some(self.figure(who)?.weapons.get_or_init(|| weapons_in_hand(self, self.content, who)))
    }
}
