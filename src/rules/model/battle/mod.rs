//! The data of a battle.

mod facts;
mod field;
mod order;
mod posting;
mod state;
mod steps;

pub use self::{
    facts::{
        AdviceGiven, Afflicted, AutoStopped, BattleBegan, BattleEnded, BattleFact, BattleLoomed, BattleSettled,
        BlowPassedThrough, BlowShielded, CastingBegan, CastingFailed, CaughtInHazard, CountReached, Defended,
        DraggedClear, DurationRolled, EnteredArena, FeatureSpread, Fell, FirstOfKindSlain, Fled, FoesSapped, Freed,
        GroundBit, GroundReshaped, HazardLoomed, HazardSpread, HeldBack, HeldItsPost, InitiativeRolled, LairTwisted,
        LastMinionRan, LeftField, MoraleBroke, Moved, NotorietyGained, OrderFailed, PointsDealt, PowerUsed, Prepared,
        PrizeSnatched, Protected, ProvedImmune, RegenerationRolled, Reinforced, Revived, Robbed, RoundBegan, Routed,
        SpDrained, Spared, SpellFoundNobody, SpellLanded, SpellTooSlow, SpellWithstood, SpoilsTaken, StoodUp, Struck,
        Summoned, SummonsFailed, SwarmDrifted, Swept, Thrown, TurnLost, Vanished, WallRaised, WardSurvived,
        WoundTurnedAside,
    },
    field::{Arena, ArenaIx, FieldLayout, Lingering, Wall},
    order::{Blow, Chooser, Command, Count, LostTurn, Order, Phase, Plan, Reception, Stance, Tactics, Turn},
    posting::Posting,
    state::{
        Auto, Battle, BattleRole, Cause, Fighter, FighterState, INITIATIVE_DIE, LairFight, Objective, Odds, Outcome,
        Owners, Round, Shock, Side,
    },
    steps::{
        Aftermath, BeginBattle, BrokeFree, CameRound, CloseRound, Crawled, Damage, Disband, Endured, Escaped, Impeded,
        KeptFocus, LandSpell, NextTurn, OpenRound, PlanRound, PlayRound, Rallied, Rank, Reckon, Sear, SettleOr, Shift,
        Shoved, Strike, TakeTurn, Touch, Withstand, Wound,
    },
};
