//! Effects: the one vocabulary in which abilities, conditions, treasures and spells say what they do.

use serde::{Deserialize, Serialize};

use super::{attribute::Attribute, dice::Dice};
use crate::content::{
    HistoryId,
    files::{ConditionId, Content, CreatureId, GroupId, ItemId, MeetingId, PlaceId},
    tables::{ArenaKind, Growth, Heft, When},
};

/// What a step of `Stronger` adds to food, so that growing a spell feeds more than casting it again.
pub const RATIONS_A_STEP: u8 = 6;

/// Each acts on a target, on behalf of a user.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    Attack(Attack),
    /// Spell damage: the dice times the multiplier, in points.
    Points(Dice, u8),
    /// Marks the lowest unmarked box.
    Bleed,
    /// Clears as many boxes as the roll, highest first, but none that fire has marked.
    Regenerate(Dice),
    Inflict(ConditionId, Span),
    /// The target tests an attribute at a bonus, and suffers the effects on a failure.
    Unless(Attribute, i8, Vec<Effect>),
    /// The effects fall on others in place of the target.
    On(Crowd, Vec<Effect>),
    /// One die picks one of these named outcomes.
    OneOf(Vec<(String, Vec<Effect>)>),
    /// The user enters the target's arena, whatever its ground.
    Approach,
    /// The target leaves the battle.
    Vanish,
    /// The target is out of the fight.
    PutOut,
    DrainSp,
    /// The first effects if something holds, and otherwise the second.
    If(When, Vec<Effect>, Vec<Effect>),
    /// The target's side loses Awesome points.
    Sap(u8),
    /// Clears so many boxes, highest first.
    Heal(u8),
    /// Clears the box that was last marked in this battle.
    Unmake,
    /// Ends harmful conditions.
    Cure,
    /// Ends helpful conditions.
    Dispel,
    /// The target runs for an exit.
    Rout,
    /// Moves the target so many arenas away from the user.
    Shove(u8),
    Pull,
    /// Changes the kind of the target's arena.
    Reshape(ArenaKind),
    /// Between the target's arena and the next one toward the user.
    Wall(Span),
    Linger(Hazard),
    Summon(CreatureId, u8),
    /// Moves the party at random up to so many hexes, or the target to any arena.
    Scatter(u8),

    // The rest act on the realm.
    /// Shows the hexes within this distance.
    Reveal(u8),
    /// Shows so many whole regions.
    Scry(u8),
    Rumours(u8),
    /// Finds the nearest hidden site within this distance.
    Dowse(u8),
    OpenPassages,
    Food(u8),
    /// Adds leagues to the day.
    Hasten(u8),
    /// Takes days off severe weather.
    TurnWeather(u8),
    /// Rolls so many weather periods ahead.
    Foresee(u8),
    /// Improves the attitude of natives at hand by so many steps, for the day.
    Sway(u8),
    LendSp(u8),
    /// One of the curses, by a die.
    Curse,
    Uncurse,
    /// Shows the nearest such place, and the sites of its region.
    Locate(PlaceId),
    /// Puts to rest the party's dead within this distance.
    LayToRest(u8),
    /// Less than zero, it is lost, as far as the party has any. So too with the next two.
    Gold(i8),
    Fame(i8),
    Notoriety(i8),
    /// Rations are lost.
    Spoil(u8),
    /// Leagues are lost: today's, and then those of the days that follow.
    Delay(u8),
    /// Nobody heals tonight.
    Sleepless,
    Gift(ItemId),
    /// One of the large treasures that are hidden, until none is left.
    Treasure,
    Regard(GroupId, i8),
    /// Tells where a great treasure lies.
    Lead,
    /// Tells the weakness of the nearest guardian that keeps one secret.
    Weakness,
    Fight(MeetingId),
    /// A wound on this box.
    Wound(u8),
    /// SP are lost.
    Tire(u8),
    /// Gives Awesome points.
    Inspire(u8),
    Experience(u8),
    /// A friendship or a grudge is with the user.
    Earn(HistoryId),
    Shed(HistoryId),
}

/// Something that stays in an arena, and acts on all who are there at the end of each round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    pub name: String,
    pub span: Span,
    /// The difficulty of the Brawn test to leave, if there is one.
    #[serde(default)]
    pub grip: Option<u8>,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attack {
    /// Rolls to hit as a weapon of this heft, in place of the user's own.
    pub roll_as: Option<Heft>,
    /// One die for each; `None` means the damage of the user's own weapon.
    pub damage: Option<Vec<Heft>>,
    /// Hits with no roll.
    pub sure: bool,
    pub on_hit: Vec<Effect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Span {
    /// The rest of this round.
    Round,
    /// The rest of this round and so many more.
    Rounds(Dice),
    /// As many rounds as the spell's level.
    Level,
    Battle,
    UntilRested,
    /// Until so many dawns have come.
    Days(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crowd {
    User,
    /// Everyone in the target's arena but the user.
    Arena,
    /// Everyone in the user's arena and the target's, but the user.
    BothArenas,
    /// Everyone in the user's arena who is smaller than the user.
    Smaller,
    /// The user, and those of its side in its arena.
    Friends,
    /// Those of the other side in the target's arena.
    Enemies,
}

impl Effect {
    /// Whether it acts on the target's whole arena, so that a second target there would add nothing.
    pub fn is_on_the_ground(&self) -> bool {
        matches!(self, Self::Reshape(_) | Self::Wall(_) | Self::Linger(_) | Self::On(Crowd::Arena, _))
    }

    /// Whether a party would be glad of it, outside battle.
    pub fn is_welcome(&self, content: &Content) -> bool {
        use Effect::*;
        match self {
            Gold(more) | Fame(more) | Regard(_, more) => *more > 0,
            Notoriety(more) => *more < 0,
            Inflict(id, _) => content.conditions[*id].worth >= 0,
            Earn(id) => content.histories[*id].is_welcome(),
            Shed(id) => !content.histories[*id].is_welcome(),
            Points(..) | Unless(..) | Scatter(_) | Curse | Spoil(_) | Delay(_) | Sleepless | Fight(_) | Wound(_)
            | Tire(_) => false,
            _ => true,
        }
    }

    fn span_mut(&mut self) -> Option<&mut Span> {
        match self {
            Self::Inflict(_, span) | Self::Wall(span) | Self::Linger(Hazard { span, .. }) => Some(span),
            _ => None,
        }
    }

    fn amount_mut(&mut self) -> Option<&mut u8> {
        use Effect::*;
        match self {
            Points(_, amount) | Summon(_, amount) | Sap(amount) | Heal(amount) | Shove(amount) | Scatter(amount) => {
                Some(amount)
            }
            Reveal(amount) | Scry(amount) | Rumours(amount) | Dowse(amount) | Food(amount) | Hasten(amount) => {
                Some(amount)
            }
            TurnWeather(amount) | Foresee(amount) | Sway(amount) | LendSp(amount) | LayToRest(amount) => Some(amount),
            _ => None,
        }
    }

    /// Whether `Growth::Stronger` changes it.
    pub(in crate::content) fn has_amount(&self) -> bool {
        self.clone().amount_mut().is_some()
    }

    fn each_span(&mut self, change: impl Fn(Span) -> Span) {
        self.visit_mut(&mut |effect| {
            if let Some(span) = effect.span_mut() {
                *span = change(*span);
            }
        });
    }

    pub fn grow(&mut self, growth: Growth) {
        self.each_span(|span| match (growth, span) {
            (Growth::Longer(more), Span::Rounds(rounds)) => Span::Rounds(rounds.plus(more)),
            (Growth::Longer(_) | Growth::Lasting, Span::Days(days)) => Span::Days(days.saturating_add(1)),
            _ => span,
        });
        self.visit_mut(&mut |effect| match (growth, effect) {
            (Growth::Plus(more), Self::Points(dice, _)) => *dice = dice.plus(Dice::flat(more)),
            (Growth::Grip(more), Self::Linger(Hazard { grip: Some(grip), .. })) => *grip = grip.saturating_add(more),
            (Growth::Stronger(more), Self::Food(rations)) => {
                *rations = rations.saturating_add(more.saturating_mul(RATIONS_A_STEP))
            }
            (Growth::Stronger(more), effect) => {
                if let Some(amount) = effect.amount_mut() {
                    *amount = amount.saturating_add(more);
                }
            }
            _ => {}
        });
    }

    /// Doubles every span of rounds or days.
    pub fn prolong(&mut self) {
        self.each_span(|span| match span {
            Span::Rounds(rounds) => Span::Rounds(rounds.plus(rounds)),
            Span::Days(days) => Span::Days(days.saturating_mul(2)),
            _ => span,
        });
    }

    /// Changes every roll of damage or of rounds.
    pub fn change_dice(&mut self, change: fn(Dice) -> Dice) {
        self.each_span(|span| if let Span::Rounds(dice) = span { Span::Rounds(change(dice)) } else { span });
        self.visit_mut(&mut |effect| {
            if let Self::Points(dice, _) = effect {
                *dice = change(*dice);
            }
        });
    }

    /// Gives a number to the spans that go by the spell's level.
    pub fn fix_level(&mut self, level: i32) {
        self.each_span(
            |span| if span == Span::Level { Span::Rounds(Dice::flat(level.clamp(1, 99) as u8)) } else { span },
        );
    }

    /// This effect, and then all that are nested in it.
    pub fn with_nested(&self) -> Vec<&Self> {
        let inner: Vec<_> = match self {
            Self::Attack(Attack { on_hit: inner, .. }) | Self::Unless(_, _, inner) | Self::On(_, inner) => {
                inner.iter().collect()
            }
            Self::Linger(hazard) => hazard.effects.iter().collect(),
            Self::If(_, then, other) => then.iter().chain(other).collect(),
            Self::OneOf(outcomes) => outcomes.iter().flat_map(|(_, inner)| inner).collect(),
            _ => Vec::new(),
        };
        [self].into_iter().chain(inner.into_iter().flat_map(Self::with_nested)).collect()
    }

    fn visit_mut(&mut self, visit: &mut impl FnMut(&mut Self)) {
        visit(self);
        match self {
            Self::Attack(Attack { on_hit: inner, .. }) | Self::Unless(_, _, inner) | Self::On(_, inner) => {
                inner.iter_mut().for_each(|effect| effect.visit_mut(visit));
            }
            Self::Linger(hazard) => hazard.effects.iter_mut().for_each(|effect| effect.visit_mut(visit)),
            Self::If(_, then, other) => then.iter_mut().chain(other).for_each(|effect| effect.visit_mut(visit)),
            Self::OneOf(outcomes) => {
                outcomes.iter_mut().flat_map(|(_, inner)| inner).for_each(|effect| effect.visit_mut(visit));
            }
            _ => {}
        }
    }
}
