//! The values that entries are made of.

mod attribute;
mod chance;
mod dice;
mod effect;
mod formula;
mod numbers;
mod quantity;
mod recipe;

#[cfg(test)]
pub use self::effect::RATIONS_A_STEP;
pub use self::{
    attribute::{Attribute, Attributes},
    chance::Chance,
    dice::{Dice, Pool},
    effect::{Attack, Crowd, Effect, Hazard, Span},
    formula::{Formula, MOST_RIDERS},
    numbers::{Mark, Num, Number},
    quantity::{Awesome, Days, Fame, Gold, Leagues, Load, Notoriety, Rations, Sp},
    recipe::{Misspelling, Works},
};
