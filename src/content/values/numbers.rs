//! The rule numbers. Their values and meanings are in `numbers.ron`; here are the limits that data must keep.

use std::ops::RangeInclusive;

use serde::Deserialize;
use strum::{Display, VariantArray};

use crate::content::files::TableKey;

/// Where a rule comes from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, Display)]
pub enum Mark {
    Source,
    #[default]
    House,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Number {
    pub value: i32,
    #[serde(default)]
    pub mark: Mark,
    pub text: String,
}

impl TableKey for Num {
    const KIND: &'static str = "number";
}

macro_rules! numbers {
    ($($name:ident: $range:expr),* $(,)?) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Display, VariantArray, strum::EnumString)]
        pub enum Num { $($name),* }

        impl Num {
            pub(crate) fn range(self) -> RangeInclusive<i32> {
                match self { $(Self::$name => $range),* }
            }
        }
    };
}

numbers! {
    TestTarget: 0..=30,
    StartingAwesome: 0..=50,
    AwesomeTestBonus: 1..=20,
    RefreshCost: 1..=20,
    WoundShiftCost: 1..=20,
    DamageDieCost: 1..=20,
    MobDieCost: 1..=20,
    FoesAwesome: 0..=20,
    GuardianAwesome: 0..=20,
    OutmatchedPercent: 0..=1000,
    DauntingPercent: 0..=1000,
    HeroBoxes: 1..=30,
    StartingGold: 0..=1000,
    StartingRations: 0..=1000,
    HeroLoad: 0..=100,
    RationsPerLoad: 1..=100,
    DefaultSeason: 1..=13,
    OpenHexLeagues: 1..=20,
    WoodsHexLeagues: 1..=20,
    OverloadLeagues: 0..=20,
    CavernDayLeagues: 1..=20,
    MountedLeagues: 0..=20,
    Sight: 1..=20,
    MountainSight: 1..=20,
    SummitSight: 1..=20,
    DimSight: 1..=20,
    RestLeagues: 1..=20,
    RestsPerDay: 0..=20,
    RestBoxes: 0..=30,
    RestSp: 0..=1000,
    NightBoxes: 0..=30,
    SearchLeagues: 1..=20,
    SearchDifficulty: -20..=20,
    SearchEasing: 0..=20,
    HuntLeagues: 1..=20,
    HuntRations: 0..=1000,
    MountainHuntDifficulty: -20..=20,
    VictoriesToClear: 1..=100,
    TraceHintFaces: 0..=6,
    PassingReach: 0..=20,
    SneakBonus: -20..=20,
    ClankPenalty: 0..=20,
    ChasePenalty: 0..=20,
    DefendCount: 0..=100,
    ShootCount: 0..=100,
    FocusCount: 0..=100,
    MoveCount: 0..=100,
    AttackCount: 0..=100,
    PushCount: 0..=100,
    FocusedCount: 0..=100,
    NoArmorClass: 0..=40,
    LightArmorClass: 0..=40,
    MediumArmorClass: 0..=40,
    HeavyArmorClass: 0..=40,
    VeryHeavyArmorClass: 0..=40,
    DefendArmor: 0..=20,
    ReachArmor: 0..=20,
    ArenaBonus: 0..=20,
    FaceTenDamage: 0..=20,
    BareDie: 1..=12,
    LightDie: 1..=12,
    MediumDie: 1..=12,
    HeavyDie: 1..=12,
    VeryHeavyDie: 1..=12,
    SwarmDie: 1..=12,
    SwarmRoams: 0..=6,
    PloughPenalty: 0..=20,
    MobSize: 1..=9,
    SizePenalty: 0..=20,
    GuardianActionsPercent: 0..=200,
    DeadlyOverflow: 1..=30,
    StalledRounds: 1..=100,
    MostRounds: 1..=100,
    DangerPercent: 0..=100,
    LevelsPerSkill: 1..=100,
    FeetPerLevel: 1..=100,
    ArenaFeet: 1..=1000,
    PointsPerBox: 1..=100,
    ArmoredCastDelay: 0..=30,
    UntrainedSp: 0..=1000,
    LevelsPerStudyDay: 1..=100,
    StyleStudyDays: 0..=100,
    CastsPerLevel: 1..=40,
    MostSkill: 1..=50,
    MostSummoned: 0..=8,
    MishapLevelsPerStep: 1..=100,
    ScarLevel: 1..=100,
    SeenHalves: 0..=200,
    DeclaredHalves: 0..=200,
    SufferedHalves: 0..=200,
    RuneLevelHalves: 0..=200,
    StyleSkillHalves: 0..=200,
    StudyDayHalves: 0..=200,
    BodyStudyDays: 0..=100,
    MinionResistance: -30..=30,
    ToughResistance: -30..=30,
    MonsterResistance: -30..=30,
    GuardianResistance: -30..=30,
    BatteredPercent: 0..=100,
    LargeCoins: 1..=100,
    SmallCoins: 1..=100,
    LootLeagues: 1..=20,
    LootPercent: 1..=100,
    DoorDifficulty: -20..=20,
    RescueFame: 0..=100,
    HeroPoints: 0..=30,
    AwesomePerLevel: 1..=1000,
    MostLevel: 1..=30,
    LevelsPerBox: 1..=30,
    SchoolingSp: 0..=1000,
    RecruitGold: 0..=1000,
    HauntReach: 0..=5,
    WonderDays: 1..=400,
    PrizedPercent: 100..=1000,
    LooseCoins: 1..=100,
    GreatsDealt: 0..=1000,
    QuestPoints: 1..=10,
    MostPoints: 2..=10,
    GreatsPerPoint: 1..=100,
    SpellsPerPoint: 1..=100,
    NotorietyPerPoint: 1..=1000,
    SitesToLoot: 0..=8,
    GoalPercent: 1..=1000,
    SagaSeasons: 1..=13,
    ChaosRegions: 0..=10,
    SiegeHead: 0..=10,
    SiegeAllies: 0..=8,
    DefenceFame: 0..=100,
    FringeHexes: 0..=30,
    FamePerPoint: 1..=1000,
    GoldPerPoint: 1..=1000,
    ScorePerPoint: 1..=1000,
    ShortfallWeight: 1..=10,
    PointsPerStep: 1..=20,
    MostGoodwill: 0..=6,
    PressPenalty: 0..=20,
    CustomDays: 1..=100,
    DemandDifficulty: -20..=20,
    DebtDays: 1..=100,
    FavourPercent: 100..=1000,
    FeudFaces: 0..=6,
    ReplacementDays: 1..=400,
    TermDays: 1..=400,
    Followers: 0..=4,
    MostHirelings: 0..=12,
    SharePercent: 0..=100,
    SpellPrice: 1..=1000,
    WantedBookPrice: 1..=1000,
    WantedArtifactPrice: 1..=1000,
    RumouredRegions: 1..=10,
    EscortDays: 1..=400,
    EscortGold: 0..=1000,
    EscortHexGold: 0..=100,
    EscortFame: 0..=100,
    WrongPoints: -20..=0,
    SlightPoints: -20..=0,
    KindnessPoints: 0..=20,
    ServicePoints: 0..=20,
}
