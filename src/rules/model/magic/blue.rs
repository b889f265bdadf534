//! What a Sage has seen of others' magic.

use bevy::prelude::{Component, default};
use serde::{Deserialize, Serialize};

use crate::{
    content::{Blue, Chance, Content, CreatureId, Lore, Num, Training},
    rules::model::{
        common::{Modifiers, Uid},
        realm::Day,
    },
};

pub const D100: u8 = 100;

#[derive(Component, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct BlueMagic {
    pub tracked: Vec<Tracked>,
    /// What the Sage has declared to be studying.
    pub declared: Option<Lore>,
    /// The kinds whose bodies have been studied.
    pub dissected: Vec<CreatureId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Tracked {
    pub lore: Lore,
    pub sightings: Sightings,
    /// A friend's use counts only once a day.
    pub last_from_a_friend: Option<Day>,
}

impl Tracked {
    pub fn halves(&self, content: &Content, training: &Training) -> Modifiers {
        let (rune, skill) = match self.lore {
            Lore::Spell(spell) => (
                Some(spell.essence(content)),
                content.spells[spell.root].styles.iter().map(|style| training.skill(*style)).min(),
            ),
            Lore::Power(id) => {
                content.abilities[id].blue.map(|Blue(_, rune, style)| (rune, training.skill(style))).unzip()
            }
        };
        self.sightings.halves(
            content,
            rune.map_or(0, |rune| training.level(rune)).into(),
            skill.unwrap_or_default().into(),
        )
    }
}

/// `studied` and `suffered` are among the `seen`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Sightings {
    pub seen: u16,
    pub studied: u16,
    pub suffered: u16,
    pub days: u16,
}

impl Sightings {
    /// The chance to learn, in halves of a percent.
    pub fn halves(self, content: &Content, rune_level: u16, skill: u16) -> Modifiers {
        let part = |count: u16, each| i32::from(count) * content.num(each);
        Modifiers::default()
            .with("seen", part(self.seen, Num::SeenHalves))
            .with("seen while declared", part(self.studied, Num::DeclaredHalves))
            .with("used on the Sage", part(self.suffered, Num::SufferedHalves))
            .with("rune level", part(rune_level, Num::RuneLevelHalves))
            .with("style skill", part(skill, Num::StyleSkillHalves))
            .with("days of study", part(self.days, Num::StudyDayHalves))
    }

    fn permanent_halves(self, content: &Content) -> i32 {
        Self { days: 0, ..self }.halves(content, 0, 0).total()
    }

    /// The chance, in halves, of the roll for each whole point gained since `before`. `total` counts them all.
    pub fn rolls_since(self, before: Self, content: &Content, total: i32) -> impl Iterator<Item = i32> + use<> {
        let (earlier, now) = (before.permanent_halves(content), self.permanent_halves(content));
        (earlier / 2 + 1..=now / 2).map(move |points| total - now + 2 * points)
    }
}

/// A d100 has no halves, so an odd one is lost.
pub fn chance_to_learn(halves: i32) -> Chance {
    Chance::of((halves / 2).max(0) as u64, D100.into())
}

/// Such as "7½%".
pub fn percent_of_halves(halves: i32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½%".into(),
        (whole, half) => format!("{whole}{}%", if half == 1 { "½" } else { "" }),
    }
}

pub fn lore_name(content: &Content, lore: Lore) -> String {
    match lore {
        Lore::Spell(spell) => spell.name(content),
        Lore::Power(id) => content.abilities[id].name.clone(),
    }
}

/// Someone has used a spell or power in the party's sight.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Witness {
    pub lore: Lore,
    pub by: Uid,
    pub on: Vec<Uid>,
}

/// A Sage says what is being studied.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Declare(pub Uid, pub Lore);

impl BlueMagic {
    pub fn track(&mut self, lore: Lore) -> &mut Tracked {
        let at = self.tracked.iter().position(|each| each.lore == lore).unwrap_or_else(|| {
            self.tracked.push(Tracked { lore, sightings: default(), last_from_a_friend: None });
            self.tracked.len() - 1
        });
        &mut self.tracked[at]
    }

    pub fn stop_tracking(&mut self, lore: Lore) {
        self.tracked.retain(|tracked| tracked.lore != lore);
        self.declared.take_if(|declared| *declared == lore);
    }
}
