//! The data of heroes and creatures.

mod awesome;
mod components;
mod effect;
mod facts;

pub use self::{
    awesome::{Advice, Answer, AwesomePoints, Bid, Deed, Offer},
    components::{
        Abilities, Affliction, Cleansing, Conditions, Earned, FigureName, Gear, History, Template, Thing, Until,
        Weapon, WoundCause,
    },
    effect::{Apply, Origin, Resisted, RoadEffect, SpellForce, Target, TriggerSource},
    facts::{
        Cleansed, CureExplained, Cursed, DeedDone, ExperienceGained, FigureFact, FoesSpentPoints, Healed, LevelReached,
        OutcomeDrawn, PointEarned, PointPassed, PointsSpent, Tested, TriggerFired, Wounded,
    },
};
