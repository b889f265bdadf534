//! The chronicle: a game's set-up, and all that has been done and told in it.

use bevy::prelude::default;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::{RULES_VERSION, action::Action, setup::Setup};
use crate::{
    content::Fingerprint,
    rules::model::{
        battle::BattleFact,
        common::{Event, PartyId},
        fact::Fact,
        travel::TravelFact,
    },
};

/// How the game has gone so far.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Chronicle {
    pub setup: Setup,
    /// The rules that it began under; it can be re-run only under the same.
    pub rules: u32,
    pub data: Fingerprint,
    pub actions: Vec<Action>,
    pub journal: Vec<Event>,
    /// Every hex that the party has stood on, in order.
    pub route: Vec<Hex>,
    pub battles: u32,
}

/// How long a chronicle was at some moment.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bookmark {
    actions: usize,
    journal: usize,
    route: usize,
}

impl Chronicle {
    pub(super) fn new(setup: Setup, data: Fingerprint) -> Self {
        Self { setup, rules: RULES_VERSION, data, actions: default(), journal: default(), route: default(), battles: 0 }
    }

    /// A game that was played under more than one set of data can be re-run under none.
    pub(super) fn note_action(&mut self, action: Action, data: Fingerprint) {
        self.actions.push(action);
        if self.data != data {
            self.data = Fingerprint::of([]);
        }
    }

    /// Only what the player gets to know.
    pub(in crate::rules) fn record(&mut self, events: &[Event]) {
        for event in events.iter().filter(|event| event.is_known_to(PartyId::PLAYER)) {
            match event.fact {
                Some(Fact::Travel(TravelFact::Walked { to, .. })) => self.route.push(to),
                Some(Fact::Battle(BattleFact::BattleEnded { .. })) => self.battles += 1,
                _ => {}
            }
            if !event.text.is_empty() {
                self.journal.push(event.without_fact());
            }
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { actions: self.actions.len(), journal: self.journal.len(), route: self.route.len() }
    }

    pub(super) fn cut_back_to(&mut self, mark: Bookmark) {
        self.actions.truncate(mark.actions);
        self.journal.truncate(mark.journal);
        self.route.truncate(mark.route);
    }

    /// Only what is new since `mark`, so that a copy can be kept up to date at little cost.
    pub fn since(&self, mark: Bookmark) -> Self {
        Self {
            setup: self.setup.clone(),
            actions: self.actions[mark.actions..].to_vec(),
            journal: self.journal[mark.journal..].to_vec(),
            route: self.route[mark.route..].to_vec(),
            ..*self
        }
    }

    /// Puts `news` in place of all that follows `mark`.
    pub fn continued(mut self, mark: Bookmark, news: Self) -> Self {
        self.actions.splice(mark.actions.., news.actions);
        self.journal.splice(mark.journal.., news.journal);
        self.route.splice(mark.route.., news.route);
        Self { actions: self.actions, journal: self.journal, route: self.route, ..news }
    }
}
