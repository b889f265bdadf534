//! Natives and travellers as the player sees them.

use std::cell::LazyCell;

use bevy::prelude::World;

use crate::{
    content::{CreatureId, GroupId},
    rules::{
        model::{
            common::Modifiers,
            social::{Debt, Escort},
        },
        social::{Impression, Market, PastTrade, groups_at_hand, members_at_hand, relations, todays_terms},
    },
};

/// A group that is at hand.
#[derive(Debug, Clone)]
#[non_exhaustive]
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
    pub(super) fn all_at_hand(world: &World) -> Vec<Self> {
        let past = LazyCell::new(|| PastTrade::of(world));
        let of = |id| Self {
            id,
            members: members_at_hand(world, id),
            spoken: todays_terms(world, id).is_some(),
            market: Market::after(world, id, || past.clone()).ok(),
            request: relations(world, id).and_then(|own| own.request.clone()),
        };
        groups_at_hand(world).into_iter().map(of).collect()
    }
}

/// Where the party stands with one group.
#[derive(Debug, Clone)]
pub struct StandingView {
    /// With no face chosen.
    pub impression: Impression,
    pub regard: Modifiers,
    pub debt: Option<Debt>,
}
