//! Refusals: why an action is not allowed, in words for the player.

use super::{budget::Runaway, ids::MOST_RIVALS};
use crate::{
    content::{
        Awesome, Gold, IdError, Leagues, Limit, Load, MAX_FIGURES_A_SIDE, MAX_HEROES, Misspelling, Rations, Sp, Style,
        capitalised, counted,
    },
    rules::model::party::MOST_NAME_CHARS,
};

/// Why an action is not allowed now.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("A party has 1 to {MAX_HEROES} heroes.")]
    PartySize,
    #[error("A name has 1 to {MOST_NAME_CHARS} characters, on one line.")]
    BadName,
    #[error("A hero's attributes add up to {0}, each from -2 to +5.")]
    BadAttributes(i32),
    #[error("That is not an ability that this hero can take.")]
    NoSuchTalent,
    #[error("A quest has {}, with at most {most} on each goal.", counted(.all, "point"))]
    BadPoints { all: i32, most: i32 },
    #[error("No level has been earned. Levels come of spending Awesome points.")]
    NoLevel,
    #[error("That can rise no higher.")]
    AtItsHeight,
    #[error("The party is cursed: {0}. {1}")]
    Cursed(String, String),
    #[error("That is not to be parted with.")]
    Bound,
    #[error("None of the party's dead lies unburied near here.")]
    NobodyToBury,
    #[error("Heroes are found only at the Inn, and only in place of the dead.")]
    NoRecruits,
    #[error("That cannot be done here.")]
    NotHere,
    #[error("What is sought lies at the heart of this place. Explore it to the end first.")]
    NotDelved,
    #[error("The weather is fit to travel in.")]
    NothingToWaitOut,
    #[error("Weeks can be spent only at a dwelling, in a saga.")]
    NoSojourn,
    #[error("The ladder has {0} moons.")]
    NoSuchMoon(u8),
    #[error("That deed opens no start.")]
    NoSuchStart,
    #[error("Nothing more will come of it until {0}.")]
    Dormant(String),
    #[error("Only a game with no goal is ended by retiring.")]
    NotWandering,
    #[error("A party retires at a dwelling, after its first day.")]
    CannotRetireHere,
    #[error(transparent)]
    Unknown(#[from] IdError),
    #[error("A side has from 1 to {MAX_FIGURES_A_SIDE} figures, not {0}.")]
    SideSize(usize),
    #[error(transparent)]
    Runaway(#[from] Runaway),
    #[error("The party is asleep until dawn.")]
    Asleep,
    #[error("That needs {0}.")]
    NeedsKey(String),
    #[error("The party has to come back out first.")]
    InADelve,
    #[error("The party has not gone into any place.")]
    NotDelving,
    #[error("That can be done only at the far end.")]
    NotAtTheHeart,
    #[error("There will be no second chance at that here.")]
    OnlyOnce,
    #[error("Every room here has been explored.")]
    Explored,
    #[error("The game is over.")]
    GameOver,
    #[error("Another choice has to be made first.")]
    ChoicePending,
    #[error("There is no such choice to make now.")]
    NotAsked,
    #[error("The goals of the quest are not yet reached.")]
    GoalsUnmet,

    #[error("That is not next to here.")]
    NotAdjacent,
    #[error("That cannot be walked.")]
    Impassable,
    #[error("A river is in the way. Look for a bridge or a ford.")]
    River,
    #[error("Solid rock is in the way. Caverns are entered by their mouths.")]
    Rock,
    #[error("No way there is known.")]
    NoWay,
    #[error("Nobody goes far above ground on a day of severe weather.")]
    SevereWeather,
    #[error("That takes {needed}, and today has {left} left.")]
    TooLate { needed: Leagues, left: Leagues },
    #[error("The party has rested enough: a day allows {}.", counted(.0, "short rest"))]
    RestedEnough(i32),
    #[error("A short rest would mend nothing now.")]
    NoNeedToRest,
    #[error("Sites are hidden only in mountains and caverns.")]
    NothingHidden,
    #[error("Nothing more is hidden in this region.")]
    Combed,
    #[error("There is no game to hunt here.")]
    NoGame,
    #[error("Nobody is in a state to do that.")]
    NobodyAble,

    #[error("No known site is here.")]
    NoSiteHere,
    #[error("Its guardian is slain.")]
    NoGuardian,
    #[error("{} has to be beaten first.", capitalised(.0))]
    Guarded(String),
    #[error("Nothing is left here.")]
    Looted,

    #[error("They have already seen the party.")]
    AlreadySeen,
    #[error("Tracks show in this weather, so there is no sneaking.")]
    TracksShow,
    #[error("Nobody is passing.")]
    NobodyPassing,
    #[error("It has no favour to do.")]
    NothingToLend,

    #[error("No such hero is able to act.")]
    NoSuchHero,
    #[error("The party does not have that to hand.")]
    NotOwned,
    #[error("That works for everyone from the pack.")]
    WorksFromPack,

    #[error("There is nobody here to trade with.")]
    NobodyToTradeWith,
    #[error("They have said all that they will today.")]
    AlreadySpoken,
    #[error("Terms have to be agreed first.")]
    NoTerms,
    #[error("They do not have that to sell.")]
    NotInStock,
    #[error("That is not something that the party has and they would buy.")]
    NotWanted,
    #[error("There is no boon to use.")]
    NoBoon,
    #[error("Nobody in the party needs that.")]
    NoNeed,
    #[error("Today's terms do not cover hiring.")]
    NotHiring,
    #[error("The most hirelings that this party can lead is {0}.")]
    TooManyHirelings(usize),
    #[error("No such hireling is with the party.")]
    NoSuchHireling,
    #[error("Choose the hero who is to learn the spell.")]
    NoPupil,
    #[error("Ingratiation only prepares the way for Persuasion or Intimidation.")]
    OnlyIngratiation,
    #[error("They do not talk.")]
    Speechless,
    #[error("They are not asking for an escort.")]
    NoRequest,
    #[error("The party is already escorting someone.")]
    AlreadyEscorting,
    #[error("That is not something to use up.")]
    NotConsumed,
    #[error("The basket is empty.")]
    EmptyBasket,
    #[error("The party is {0} short.")]
    TooDear(Gold),
    #[error("They have only {0}.")]
    PurseTooSmall(Gold),
    #[error("That is {0} more than the party can carry.")]
    TooHeavy(Load),

    #[error("They are out of the fight.")]
    OutOfTheFight,
    #[error("The party is surprised, and takes no action this round.")]
    Surprised,
    #[error("There is no such arena.")]
    NoSuchArena,
    #[error("That is not a foe who is still fighting.")]
    NotAFoe,
    #[error("That is not an ally who is still fighting.")]
    NotAnAlly,
    #[error("The target is out of reach.")]
    OutOfRange,
    #[error("The target is too close for that.")]
    TooClose,
    #[error("They cannot bring themselves to attack.")]
    Cowed,
    #[error("That needs a bow or a crossbow.")]
    NoBow,
    #[error("The target is hidden from shots.")]
    Concealed,
    #[error("A shot goes through several minions only in a Tight arena.")]
    NotLinedUp,
    #[error("There are not that many minions together.")]
    TooFewMinions,
    #[error("That needs {0}.")]
    NeedsAwesome(Awesome),
    #[error("There is nothing to get hold of.")]
    NoGrip,
    #[error("Only fliers and climbers reach a cliff.")]
    Cliff,
    #[error("It keeps to its own ground.")]
    KeepsToItsGround,
    #[error("The prone have to stand up first.")]
    Prone,
    #[error("They are already standing.")]
    NotProne,
    #[error("This arena is not an exit.")]
    NoExit,
    #[error("There is no pile to snatch from in this arena.")]
    NoPileHere,
    #[error("They have no such power.")]
    NoSuchPower,
    #[error("That {0} ability has been used.")]
    Spent(Limit),
    #[error("The moment for that has not come.")]
    NotYet,
    #[error("That is not a used Arena ability.")]
    NothingToRefresh,

    #[error(transparent)]
    Misspelt(#[from] Misspelling),
    #[error("That spell does nothing outside battle.")]
    OnlyInBattle,
    #[error("That spell does nothing in battle.")]
    NotInBattle,
    #[error("That spell is not cast on them.")]
    WrongTarget,
    #[error("Their magic is stilled.")]
    Silenced,
    #[error("A wall is in the way.")]
    Walled,
    #[error("They already know that spell.")]
    AlreadyKnown,
    #[error("A rare spell is learned only from its book.")]
    NeedsBook,
    #[error("That takes a whole day, and this one is partly spent.")]
    NeedsWholeDay,
    #[error("They have already studied today.")]
    StudiedToday,
    #[error("That is not something new that a Sage is tracking.")]
    NotTracked,
    #[error("They do not know that spell.")]
    UnknownSpell,
    #[error("That needs {0} {1}.")]
    NeedsStyle(Style, u8),
    #[error("That needs the {0} rune, in hand or in the pack.")]
    NeedsRune(String),
    #[error("The {0} rune is known at level {1}, which is as often as its growth can be bought.")]
    TooManyGrowths(String, u8),
    #[error("Only {0} Spellcraft is left.")]
    NeedsSpellcraft(u8),
    #[error("That needs {0}, and only {1} is left.")]
    NeedsSp(Sp, Sp),
    #[error("There is no advice at this difficulty.")]
    NoAdvice,
    #[error("The round would end before it took effect.")]
    TooSlow,
    #[error("These orders are the advice already.")]
    AlreadyAdvised,
    #[error("Ground can be chosen only while the foes are surprised.")]
    NoSurprise,
    #[error("It can be done only from {0}.")]
    WrongGround(String),
    #[error("They want {0}, and the party has less.")]
    TooLittleFood(Rations),
    #[error("There is no more to be learned by watching.")]
    NothingToScout,
    #[error("That is too far off to reach while a pact holds.")]
    TooFarForAPact,
    #[error("The delirious heed no order.")]
    Delirious,
    #[error("A game has at most {MOST_RIVALS} rivals.")]
    TooManyRivals,
    #[error("They are not at hand.")]
    NoRivalHere,
    #[error("They do not think well enough of the party.")]
    NoGoodwill,
    #[error("They have told all their news for this week.")]
    NewsIsStale,
    #[error("The party has a pact already.")]
    AlreadyPledged,
    #[error("They are bound for no site, or not without the party.")]
    NothingToWarnOff,
    #[error("They have heard it once this week.")]
    AlreadyWarned,
    #[error("Nobody is robbed at a dwelling.")]
    UnderARoof,
    #[error("They are on their guard for a week after a fight.")]
    OnTheirGuard,
    #[error("There is no such contract, or no time left to do it.")]
    NoSuchContract,
    #[error("The party has {0} contracts already, which is all that it can hold.")]
    TooManyContracts(usize),
    #[error("One campaign at a time is enough.")]
    AlreadyCampaigning,
}
