//! Natives and travellers as the player sees them.

use crate::rules::prelude::*;

/// A group that is at hand.
#[derive(Debug, Clone)]
pub struct GroupView {
    pub id: GroupId,
    pub members: Vec<CreatureId>,
    /// Whether today's parley has been held.
    pub spoken: bool,
    /// Their goods, which they show once terms are agreed.
    pub market: Option<Market>,
    pub request: Option<Escort>,
}

impl GroupView {
    pub(super) fn of(world: &World, id: GroupId) -> Self {
        let natives = natives(world, id);
        Self {
            id,
            members: members_at_hand(world, id),
            spoken: natives.and_then(|natives| natives.terms).is_some_and(|(day, _)| day == today(world)),
            market: Market::of(world, id).ok(),
            request: natives.and_then(|natives| natives.request.clone()),
        }
    }
}

/// Where the party stands with one group.
#[derive(Debug, Clone)]
pub struct Standing {
    /// With no face chosen.
    pub impression: Impression,
    pub regard: Modifiers,
    pub debt: Option<Debt>,
}

impl Game {
    pub(crate) fn standing(&self, group: GroupId) -> Standing {
        let world = &self.world;
        let debt = group_entity(world, group).and_then(|uid| world.part::<Stall>(uid).debt);
        Standing { impression: impression_of(world, group, None), regard: regard(world, group), debt }
    }

    /// How a parley would open: the first impression, and the test of Ingratiation.
    pub(crate) fn opening(&self, group: GroupId, face: Uid) -> Option<(Impression, Test)> {
        let world = &self.world;
        let charm = || first_attempt(world, approach_test(world, face, Approach::Ingratiate, false));
        heroes(world).contains(&face).then(|| (impression_of(world, group, Some(face)), charm()))
    }

    pub(crate) fn parley_odds(&self, parley: OpenParley) -> Vec<(Reaction, Chance)> {
        check_parley(&self.world, parley).map(|()| parley_odds(&self.world, parley)).unwrap_or_default()
    }

    pub(crate) fn best_opening(&self, group: GroupId) -> Option<OpenParley> {
        best_opening(&self.world, group)
    }

    pub(crate) fn bill(&self, deal: &Deal) -> Result<Bill, Refusal> {
        bill_for(&self.world, deal)
    }

    /// The battle of the pending feud, on one side.
    fn feud_battle(&self, friend: GroupId) -> Option<BeginBattle> {
        let Prompt::Feud(feud) = self.world.prompt()? else { return None };
        Some(feud.battle(&self.world, friend))
    }

    pub(crate) fn feud_rehearsal(&self, friend: GroupId) -> Option<Rehearsal> {
        self.feud_battle(friend).map(|muster| Rehearsal::of(&self.world, muster))
    }

    pub(crate) fn feud_peril(&self, friend: GroupId) -> Option<i32> {
        self.feud_battle(friend).map(|muster| peril(&self.world, &muster))
    }
}
