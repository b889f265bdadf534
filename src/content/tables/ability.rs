//! Abilities and conditions: bundles of traits that always hold, triggers that fire, and a power to use.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{
    arena::{ArenaKind, Feature},
    creature::{Kind, Nature},
    gear::{Heft, Sort},
    land::Terrain,
    season::Quirk,
    spell::Blue,
};
use crate::content::{
    files::{AbilityId, ConditionId, CreatureId, ItemId, RuneId},
    values::{Attribute, Crowd, Effect, Mark, Num},
};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub name: String,
    pub text: String,
    #[serde(default)]
    pub mark: Mark,
    #[serde(default)]
    pub traits: Vec<Trait>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    #[serde(default)]
    pub power: Option<Power>,
    /// Present if it is supernatural, so that a Sage can learn it.
    #[serde(default)]
    pub blue: Option<Blue>,
    /// A hero of any calling can take it with a level.
    #[serde(default)]
    pub knack: bool,
}

/// Like an ability, but put on someone for a time.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub name: String,
    pub text: String,
    /// How much it helps its bearer, from -100 (as bad as being out) to 100. Tactics go by this.
    pub worth: i8,
    /// It lasts until it is lifted, and no ordinary cure does that.
    #[serde(default)]
    pub curse: bool,
    /// It comes of a night with no supper.
    #[serde(default)]
    pub of_hunger: bool,
    /// Its triggers count as spells of this essence.
    #[serde(default)]
    pub essence: Option<RuneId>,
    #[serde(default)]
    pub traits: Vec<Trait>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

impl Condition {
    /// Harmful, and open to an ordinary cure.
    pub fn is_ailment(&self) -> bool {
        self.worth < 0 && !self.curse
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Trait {
    Bonus(Stat, i8),
    BonusIf(When, Stat, i8),
    /// One for each treasure of this sort that the bearer carries, up to so many.
    BonusPer(Sort, Stat, u8),
    Immune(ConditionId),
    /// The ability has no effect on the bearer.
    Shrugs(AbilityId),
    /// Reaches cliffs, and cannot be impeded or knocked about.
    Flies,
    /// Harder to impede, and to get away from.
    Mounted,
    /// Never attacks.
    Harmless,
    /// Goes no more arenas than this from where it was met.
    Roams(u8),
    /// Makes for arenas with this feature.
    Seeks(Feature),
    /// Starts in, and never willingly leaves, an arena with this feature.
    Dwells(Feature),
    /// Never tests morale.
    Steadfast,
    /// All of its kind go for the same victim.
    GangsUp,
    /// Starts one arena from its foes, if it can choose.
    OpensAtDistance,
    /// Attacks this often each round.
    Attacks(u8),
    /// Acts as often as a guardian would.
    Formidable,
    /// Attacks through this many separate limbs, and not at all once they are gone.
    Limbs(CreatureId, u8),
    /// Hits this hard when it hits the same target twice running.
    FollowsUp(Heft),
    /// Each melee hit also deals this damage.
    AlsoDeals(Heft),
    /// Touched only by magic or Awesome points; each point adds this much to the damage die.
    Intangible(u8),
    /// Has no wound boxes below its top one, and is out as soon as that is marked.
    OnlyTopBox,
    /// Cannot be shot while in an arena with this feature.
    HidesIn(Feature),
    /// Evades every attack.
    Untouchable,
    /// Out of the fight.
    Helpless,
    /// The next move is spent standing, which ends the condition.
    Floored,
    /// Cannot leave without a Brawn test. Ends when the holder leaves, falls or loses a limb.
    Held,
    /// Does not strike first at a foe who moves away.
    Clumsy,
    /// Cannot attack, shoot or cast.
    Cowed,
    /// Armour counts as one step lighter.
    ArmorDown,
    /// Turns a swarm into a passing note.
    WardsOffSwarms,
    /// The party can try to talk its way past beasts.
    CalmsBeasts,
    /// Allows a Commitment test against harmful weather.
    Tent,
    /// Harmful weather does nothing.
    Sheltered,
    /// The party is never ambushed.
    Vigilant,
    /// The party crosses rivers anywhere.
    Fords,
    /// Every hex costs the party what a valley does.
    Unhindered,
    /// Takes no action.
    Idle,
    /// Attacks its own side, whatever its order.
    Delirious,
    /// Cannot use the weapons that it carries.
    Disarmed,
    /// Cannot cast, or use a supernatural power.
    Silenced,
    /// Its blows count as magic against the intangible.
    MagicBlows,
    Undead,
    Grants(AbilityId),
    /// Pays this rune's base cost in any spell.
    Pays(RuneId),
    /// Learns spells in half the days.
    Studious,
    BlueMagic,
    /// Holds for the whole party.
    Barred(Bar),
    /// The party's dead are at rest as soon as they are near, with no burial.
    LaysToRest,
    /// Darkness is no hindrance.
    SeesInDark,
}

/// What a curse can forbid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Bar {
    Searching,
    Sneaking,
    Resting,
    Gold,
    Fame,
}

/// What a bonus adds to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Stat {
    Hit,
    Damage,
    Armor,
    /// Armour class while protecting an ally.
    Protect,
    /// Armour class against shots, and blows that fall on a whole arena.
    Cover,
    Test(Attribute),
    Social,
    Trade,
    Notice,
    Sneak,
    Search,
    Hunt,
    Sight,
    Leagues,
    Resist,
    Initiative,
    /// Damage from blows that hit the bearer.
    Frailty,
    /// The percent chance to learn by watching.
    Lore,
    /// Hirelings that a hero can lead.
    Followers,
    /// Loads that a hero can carry.
    Load,
    /// Boxes that the party clears in a night in the open.
    Mending,
    /// SP that a short rest returns.
    Recovery,
}

/// Something that must be true of the user, or of user and target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    Unarmored,
    Underground,
    In(Feature),
    Outside(Feature),
    /// The user hit the target in the round before.
    HitLastRound,
    /// The user put this on the target.
    TargetIs(ConditionId),
    TargetHas(ConditionId),
    TargetNature(Nature),
    TargetUndead,
    TargetArmed,
    TargetIn(Feature),
    TargetOn(ArenaKind),
    Weather(Quirk),
    /// The day is one of severe weather.
    Severe,
    HasSlain,
    /// The target is larger than a person.
    TargetBulky,
    TargetKind(Kind),
    Terrain(Terrain),
    /// The user wears or wields it, or is a hero and has it in the pack.
    Carries(ItemId),
    /// The user has two or more boxes marked.
    Hurt,
    TargetHurt,
    /// Nobody else of the user's side stands in its arena.
    Alone,
    /// Within three days of it.
    FullMoon,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub on: Moment,
    #[serde(default)]
    pub when: Option<When>,
    /// Fires once for each victim in this span.
    #[serde(default)]
    pub once: Option<Once>,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Moment {
    /// The bearer wounds someone, who is the target.
    Wounding,
    /// The bearer is hit in melee by the target.
    Struck,
    /// The bearer steps into an arena.
    Entering,
    EachRound,
    /// Before the first round is planned.
    Opening,
    /// The bearer's blow puts someone out. The target is the bearer.
    Felling,
    /// The bearer is put out.
    Falling,
    /// Once each morning, however many of the party have the ability.
    Dawn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Once {
    PerBattle,
    Ever,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    #[serde(default)]
    pub limit: Limit,
    pub step: Pace,
    pub aim: Aim,
    /// It can be used only from an arena with this feature.
    #[serde(default)]
    pub from: Option<Feature>,
    #[serde(default)]
    pub when: Option<When>,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, Display)]
pub enum Limit {
    #[default]
    Constant,
    /// Once, until the user enters another arena.
    Arena,
    /// Once between one night's sleep and the next.
    Rested,
}

/// The steps of a round, from first to last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, strum::VariantArray)]
pub enum Pace {
    Defend,
    Shoot,
    Focus,
    Move,
    Attack,
    Push,
    /// Declared in the Focus step and resolved last.
    Focused,
}

impl Pace {
    /// The number that gives its base count.
    pub fn base(self) -> Num {
        match self {
            Self::Defend => Num::DefendCount,
            Self::Shoot => Num::ShootCount,
            Self::Focus => Num::FocusCount,
            Self::Move => Num::MoveCount,
            Self::Attack => Num::AttackCount,
            Self::Push => Num::PushCount,
            Self::Focused => Num::FocusedCount,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Aim {
    User,
    /// A foe between this many and that many arenas away.
    Foe(u8, u8),
    /// An adjacent arena that has this feature.
    Arena(Feature),
}

impl Power {
    /// Whether it is aimed at an arena, and falls there whoever has come or gone.
    pub fn falls_on_the_ground(&self) -> bool {
        self.effects.iter().all(|effect| matches!(effect, Effect::On(Crowd::Arena | Crowd::BothArenas, _)))
    }
}
