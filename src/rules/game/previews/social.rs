//! Previews of dealings with natives and travellers.

use crate::rules::game::Game;
use crate::{
    content::{Chance, GroupId, Reaction},
    rules::{
        battle::peril,
        engine::Lookup,
        figure::heroes,
        model::{
            battle::BeginBattle,
            common::{AttributeTest, Refusal, Uid},
            social::{Approach, Bill, Deal, OpenParley},
            step::Prompt,
        },
        social::{
            Impression, approach_test, best_opening, bill_for, check_parley, first_attempt, impression_of, parley_odds,
            regard, relations,
        },
        view::StandingView,
    },
};

impl Game {
    pub(crate) fn standing(&self, group: GroupId) -> StandingView {
        let world = &self.world;
        let debt = relations(world, group).and_then(|own| own.debt);
        StandingView { impression: impression_of(world, group, None), regard: regard(world, group), debt }
    }

    /// How a parley would open: the first impression, and the test of Ingratiation.
    pub(crate) fn opening(&self, group: GroupId, face: Uid) -> Option<(Impression, AttributeTest)> {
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
    pub(in crate::rules) fn feud_battle(&self, friend: GroupId) -> Option<BeginBattle> {
        let Prompt::Feud(feud) = self.world.prompt()? else { return None };
        Some(feud.battle(&self.world, friend))
    }

    pub(crate) fn feud_peril(&self, friend: GroupId) -> Option<i32> {
        self.feud_battle(friend).map(|muster| peril(&self.world, &muster))
    }
}
