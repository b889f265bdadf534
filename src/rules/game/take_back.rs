//! Taking back choices of gear, trade, levels and study, until a die is rolled or something hidden is shown.

use super::{Game, action::Action, chronicle::Bookmark, snapshot::Snapshot};
use crate::rules::model::{
    common::{Event, Refusal},
    fact::Fact,
    party::Handle,
    rivals::{Overture, Treat},
    social::SocialFact,
};

/// The game as it was before an action that can be taken back.
pub struct Earlier {
    state: Snapshot,
    before: Bookmark,
    after: Bookmark,
}

fn is_a_free_choice(action: &Action) -> bool {
    matches!(
        action,
        Action::Handle(Handle::Equip(..) | Handle::Stow(..) | Handle::Drop(_))
            | Action::Deal(_)
            | Action::Treat(Treat(_, Overture::Buy(_) | Overture::Sell(_)))
            | Action::Advance(_)
            | Action::Study(_)
            | Action::Declare(_)
            | Action::Dismiss(_)
    )
}

fn tells_something_new(event: &Event) -> bool {
    event.roll.is_some()
        || matches!(
            event.fact,
            Some(
                Fact::Realm(_)
                    | Fact::Encounter(_)
                    | Fact::Battle(_)
                    | Fact::Contract(_)
                    | Fact::Social(
                        SocialFact::RumourHeard { .. }
                            | SocialFact::NoNewsHeard { .. }
                            | SocialFact::NewsRefunded { .. }
                    )
            )
        )
}

impl Game {
    /// As `apply`, and also gives the way back if there is one.
    pub(crate) fn apply_revocably(&mut self, action: Action) -> Result<(Vec<Event>, Option<Earlier>), Refusal> {
        let (state, before) = (is_a_free_choice(&action).then(|| self.snapshot()), self.chronicle.bookmark());
        let events = self.apply(action)?;
        let state = state.filter(|_| !events.iter().any(tells_something_new));
        Ok((events, state.map(|state| Earlier { state, before, after: self.chronicle.bookmark() })))
    }

    /// The action leaves no trace, so a replay still holds. Nothing happens unless it was the latest.
    pub(crate) fn take_back(&mut self, earlier: Earlier) {
        if earlier.after == self.chronicle.bookmark() {
            earlier.state.restore(&mut self.world);
            self.chronicle.cut_back_to(earlier.before);
            self.checkpoint = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        content::Content,
        rules::{
            game::{Game, action::Action, setup::Setup},
            model::party::Handle,
        },
    };

    #[test]
    fn gear_can_be_taken_back_without_a_trace_but_a_night_cannot() {
        let mut game = Game::new(Content::built_in(), Setup::new(1)).unwrap();
        let (hero, before) = (game.view().heroes.remove(0), (game.hash(), game.journal().len()));
        let stow = |nth: usize| Action::Handle(Handle::Stow(hero.uid, hero.gear[nth]));
        let ways_back = [0, 1].map(|nth| game.apply_revocably(stow(nth)).unwrap().1.unwrap());
        assert_ne!(game.hash(), before.0);
        ways_back.into_iter().rev().for_each(|earlier| game.take_back(earlier));
        assert_eq!(((game.hash(), game.journal().len()), game.chronicle().actions.len()), (before, 0));

        let earlier = game.apply_revocably(stow(0)).unwrap().1.unwrap();
        assert!(game.apply_revocably(Action::Camp).unwrap().1.is_none());
        let after_the_night = game.hash();
        game.take_back(earlier);
        assert_eq!(game.hash(), after_the_night);
    }
}
