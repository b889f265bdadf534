//! Verbs: the kinds of order, as the player picks among them.

use egui_phosphor::regular as icon;

use crate::{
    content::{AbilityId, Content, Formula, Num},
    rules::model::battle::Order,
    ui::{shared::signs::Sign, state::UiContext},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
pub enum Verb {
    Attack,
    Shoot,
    Cast(Formula),
    Use(AbilityId),
    Defend,
    Protect,
    Move,
    Stand,
    Impede,
    Push,
    Throw,
    Snatch,
    Flee,
}

impl Verb {
    pub fn of(order: &Order) -> Self {
        match order {
            Order::Attack(..) => Self::Attack,
            Order::Shoot(..) => Self::Shoot,
            Order::Cast(casting) => Self::Cast(casting.spell),
            Order::Use(ability, _) => Self::Use(*ability),
            Order::Defend => Self::Defend,
            Order::Protect(_) => Self::Protect,
            Order::Move(_) => Self::Move,
            Order::Stand => Self::Stand,
            Order::Impede(_) => Self::Impede,
            Order::Push(..) => Self::Push,
            Order::Throw(..) => Self::Throw,
            Order::Snatch => Self::Snatch,
            Order::Flee => Self::Flee,
        }
    }

    pub fn label(self, context: &UiContext) -> String {
        match self {
            Self::Cast(spell) => context.state.spellbook.name_of(context.content, spell),
            Self::Use(ability) => context.content.abilities[ability].name.clone(),
            plain => <&str>::from(plain).into(),
        }
    }

    pub fn glyph(self) -> &'static str {
        match self {
            Self::Attack => icon::SWORD,
            Self::Shoot => icon::CROSSHAIR,
            Self::Cast(_) => icon::MAGIC_WAND,
            Self::Use(ability) => Sign::of_ability(ability).glyph,
            Self::Defend => icon::SHIELD,
            Self::Protect => icon::SHIELD_PLUS,
            Self::Move | Self::Stand => icon::FOOTPRINTS,
            Self::Impede => icon::HAND_PALM,
            Self::Push => icon::ARROW_FAT_RIGHT,
            Self::Throw => icon::ARROW_BEND_UP_RIGHT,
            Self::Snatch => icon::HAND_GRABBING,
            Self::Flee => icon::PERSON_SIMPLE_RUN,
        }
    }

    /// Whether it is on the first row of orders whenever it can be done.
    pub fn is_usual(self) -> bool {
        !matches!(self, Self::Protect | Self::Impede | Self::Push | Self::Throw | Self::Flee)
    }

    /// Whether it is listed, with the reason, even when it cannot be done.
    pub fn is_staple(self) -> bool {
        !matches!(self, Self::Stand | Self::Snatch)
    }

    pub fn meaning(self, content: &Content) -> String {
        let armor = content.num(Num::DefendArmor);
        match self {
            Self::Attack => format!(
                "Strike a foe here or on its way here, or rush into the next arena at −{} to hit. Each other attacker on the same foe adds 1.",
                content.num(Num::RushPenalty)
            ),
            Self::Shoot => "Shoot before anyone moves.".into(),
            Self::Cast(spell) => {
                let toward = content.spells[spell.root].toward;
                spell.works(content, &[]).ok().and_then(|works| works.battle_words(content, toward)).unwrap_or_default()
            }
            Self::Use(ability) => content.abilities[ability].text.clone(),
            Self::Defend => format!("+{armor} armour class, and one counter-attack when a melee attack misses."),
            Self::Protect => format!("Take an ally's attacks, with +{armor} armour class and one counter-attack."),
            Self::Move => "Go to an adjacent arena. Melee attacks declared on the mover strike first.".into(),
            Self::Stand => "Stop being prone.".into(),
            Self::Impede => {
                "Stop a foe from leaving, and spoil any spell or Focused action that it is preparing.".into()
            }
            Self::Push => "Drive a foe into another arena, and go with it.".into(),
            Self::Throw => "Hurl a foe into another arena, which earns an Awesome point.".into(),
            Self::Snatch => "A Focused action: take one prize from the pile.".into(),
            Self::Flee => {
                "Leave by this exit, dragging off one fallen friend from nearby. Those left behind must crawl away or die.".into()
            }
        }
    }
}
