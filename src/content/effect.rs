//! Effects: the one vocabulary in which abilities, conditions, treasures and spells say what they do.

use serde::{Deserialize, Serialize};

use super::{Attribute, ConditionId, Dice, Heft};

/// Each acts on a target, on behalf of a user.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    Attack(Attack),
    /// Spell damage: the dice times the multiplier, in points.
    Points(Dice, u8),
    /// Marks the lowest unmarked box.
    Bleed,
    /// Clears the highest marked box at or below the roll.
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
    /// Shows the hexes within this distance.
    Reveal(u8),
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
    Battle,
    UntilRested,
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
}

impl Effect {
    /// Visits this effect and all that are nested in it.
    pub fn visit_mut(&mut self, visit: &mut impl FnMut(&mut Self)) {
        visit(self);
        match self {
            Self::Attack(Attack { on_hit: inner, .. }) | Self::Unless(_, _, inner) | Self::On(_, inner) => {
                inner.iter_mut().for_each(|effect| effect.visit_mut(visit));
            }
            Self::OneOf(outcomes) => {
                outcomes.iter_mut().flat_map(|(_, inner)| inner).for_each(|effect| effect.visit_mut(visit));
            }
            _ => {}
        }
    }
}
