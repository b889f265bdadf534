//! Foresight: how the round would go with the orders as they stand, if nobody fell and no test moved anyone.

mod danger;
mod round;
mod toll;

pub use self::{
    danger::{Danger, Reckoning, Threat, dangers},
    round::{Foreseen, foresee},
};
