//! The data of magic.

mod blue;
mod caster;
mod facts;

pub use self::{
    blue::{BlueMagic, D100, Declare, Sightings, Witness, chance_to_learn, lore_name, percent_of_halves},
    caster::{Backfire, Caster, Casting, Manner, Practise, RoadCast, Study},
    facts::{
        Backfired, BlastFroze, CastOnTheRoad, DayLost, LandScarred, LoreDeclared, LoreLearned, LoreStudied,
        LoreWatched, MagicFact, MishapStruck, SkillRose, SpLent, SpellLearned, SpellPaidFor, SpellStudied,
    },
};
