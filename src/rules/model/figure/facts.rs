//! The facts of one hero or creature.

use super::{
    awesome::Deed,
    components::{Cleansing, WoundCause},
    effect::TriggerSource,
};
use crate::{
    content::{Awesome, ConditionId, Trigger},
    rules::model::{
        common::{Uid, Verdict, WoundBox, Wounds},
        fact::facts,
    },
};

facts! {
    Fact::Figure(FigureFact) {
        Tested { who: Uid, aim: String, verdict: Verdict },
        PointsSpent { who: Uid, cost: Awesome },
        ExperienceGained { who: Uid, amount: i32 },
        LevelReached { who: Uid, level: i32 },
        DeedDone { who: Uid, deed: Deed },
        PointEarned { who: Uid, deed: Deed },
        /// What was `reserved` had left their pool already.
        FoesSpentPoints { cost: Awesome, reserved: bool },
        PointPassed { to: Uid },
        Wounded { who: Uid, wounds: Wounds, landing: WoundBox, cause: WoundCause },
        Healed { who: Uid, before: Wounds, wounds: Wounds },
        Cursed { who: Uid, condition: ConditionId },
        CureExplained,
        Cleansed { who: Uid, of: Cleansing },
        TriggerFired { bearer: Uid, target: Uid, source: TriggerSource, trigger: Trigger },
        OutcomeDrawn { name: String },
    }
}
