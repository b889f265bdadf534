//! The data of a battle.

mod facts;
mod field;
mod order;
mod state;
mod steps;

pub use self::{
    facts::{
        Afflicted, AutoStopped, BattleBegan, BattleEnded, BattleFact, BattleLoomed, BattleSettled, BlowPassedThrough,
        BlowShielded, CastingBegan, CastingFailed, CaughtInHazard, CountReached, Defended, DraggedClear,
        DurationRolled, EnteredArena, Fell, FirstOfKindSlain, Fled, FoesSapped, Freed, GroundReshaped, HazardSpread,
        HeldBack, HeldItsPost, InitiativeRolled, LastMinionRan, LeftField, MoraleBroke, Moved, NotorietyGained,
        OrderFailed, PointsDealt, PowerUsed, Prepared, PrizeSnatched, Protected, ProvedImmune, RegenerationRolled,
        Revived, Robbed, RoundBegan, SpDrained, Spared, SpellFoundNobody, SpellLanded, SpellTooSlow, SpoilsTaken,
        StoodUp, Struck, Summoned, SummonsFailed, SwarmDrifted, Swept, Thrown, TurnLost, Vanished, WallRaised,
        WardSurvived,
    },
    field::{Arena, ArenaIx, FieldLayout, Lingering, Wall},
    order::{Blow, Command, Count, LostTurn, Order, Phase, Plan, Reception, Stance, Turn},
    state::{
        Auto, Battle, BattleRole, Cause, Fighter, FighterState, INITIATIVE_DIE, Objective, Odds, Outcome, Owners,
        Round, Shock, Side,
    },
    steps::{
        Aftermath, BeginBattle, BrokeFree, CameRound, CloseRound, Damage, Disband, Endured, Escaped, Impeded,
        KeptFocus, LandSpell, NextTurn, OpenRound, PlayRound, Rallied, Rank, Reckon, Sear, Shift, Shoved, Strike,
        TakeTurn, Touch, Wound,
    },
};
