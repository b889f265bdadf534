//! Errands: orders that take several actions, and stop for what matters.

use hexx::Hex;
use strum::VariantArray;

use crate::{
    content::{Leagues, Num, Reaction, Role, Terrain},
    rules::{
        game::{Action, Game},
        model::{
            common::Refusal,
            fact::Fact,
            magic::Study,
            party::PartyFact,
            realm::Day,
            social::{Approach, OpenParley},
            step::Prompt,
            travel::TravelFact,
        },
        view::{FigureView, Situation, View},
    },
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Errand {
    Travel(Hex),
    /// Until the pile is gone.
    Loot,
    /// Until a search succeeds.
    Search,
    /// Until there is a catch, or the day is spent.
    Hunt,
    /// Rests and camps until nobody has a wound that would heal here, or this day comes.
    Recover(Day),
    /// Day after day, until it is learned.
    Study(Study),
    /// Opens it, and makes the most of any opportunity.
    Parley(OpenParley),
}

impl Errand {
    /// An errand waits while the player is being asked something.
    pub fn is_due(self, view: &View) -> bool {
        matches!(view.situation, Situation::Travel)
            || matches!((self, view.prompt()), (Self::Parley(_), Some(Prompt::Plea(_, Reaction::Opportunity))))
    }

    pub fn is_ended_by(self, fact: &Fact) -> bool {
        fact.interrupts_travel()
            || matches!(
                (self, fact),
                (Self::Search, Fact::Travel(TravelFact::RegionSearched { .. }))
                    | (Self::Hunt, Fact::Party(PartyFact::FoodKept { .. }))
                    | (Self::Recover(_) | Self::Study(_), Fact::Travel(TravelFact::WentHungry { .. }))
            )
    }

    /// `None` once it is done. A route is planned afresh as land is seen.
    pub fn next(self, game: &Game, view: &View) -> Result<Option<Action>, Refusal> {
        let allowed = |action: Action| Some(action).filter(|action| game.check(action).is_ok());
        let or_tomorrow = |action: Action| match game.check(&action) {
            Err(Refusal::TooLate { .. }) if view.party.day.spent > Leagues(0) => Some(Action::Camp),
            check => check.ok().map(|()| action),
        };
        Ok(match self {
            Self::Travel(to) => {
                game.first_step(|hex| hex == to)?.map(|hex| allowed(Action::Step(hex)).unwrap_or(Action::Camp))
            }
            Self::Loot => or_tomorrow(Action::Loot),
            Self::Search => or_tomorrow(Action::Search),
            Self::Hunt => allowed(Action::Hunt),
            Self::Recover(last) => {
                let goes_on = view.day < last && healable(view) > 0 && !game.is_exposed(view.party.hex, view.day);
                goes_on.then(|| allowed(Action::Rest).unwrap_or(Action::Camp))
            }
            Self::Study(study @ Study(hero, _)) => match game.check(&Action::Study(study)) {
                Ok(()) => Some(Action::Study(study)),
                Err(Refusal::AlreadyKnown) => None,
                Err(_) => {
                    let caster = view.heroes.iter().find(|each| each.uid == hero).and_then(|own| own.caster.as_ref());
                    caster.filter(|caster| caster.last_studied == Some(view.day)).map(|_| Action::Camp)
                }
            },
            Self::Parley(parley) if view.prompt().is_none() => allowed(Action::Parley(parley)),
            Self::Parley(_) => {
                // Threats would rule out hiring.
                let gentle = Approach::VARIANTS.iter().filter(|each| **each != Approach::Intimidate);
                let pleas = gentle.filter_map(|approach| allowed(Action::Plead(*approach)));
                pleas.max_by_key(|plea| game.test_for(plea).map(|test| test.chance()))
            }
        })
    }

    /// The nights that resting where the party stands would take. `None` in a dwelling, where one does all.
    pub fn nights_to_recover(game: &Game, view: &View) -> Option<u16> {
        let (content, hex) = (game.content(), view.party.hex);
        let is_indoors =
            view.place_at(hex).is_some_and(|at| matches!(content.places[at.id].role, Role::Dwelling { .. }));
        let underground = game.terrain_at(hex) == Some(Terrain::Cavern);
        let each_night = content.num(if underground { Num::CavernNightBoxes } else { Num::NightBoxes }) as u32;
        let each_day = (each_night + content.num(Num::RestsPerDay) as u32).max(1);
        let missed = u32::from(game.check(&Action::Rest).is_err());
        let boxes = Some(healable(view)).filter(|boxes| *boxes > 0 && !is_indoors)?;
        Some((boxes + missed).div_ceil(each_day) as u16)
    }
}

/// The most boxes that anyone has marked, leaving out the top one, which needs a bed.
fn healable(view: &View) -> u32 {
    let boxes = |who: &FigureView| who.wounds.marked().filter(|at| *at < who.wounds.top).count() as u32;
    view.members().map(boxes).max().unwrap_or_default()
}
