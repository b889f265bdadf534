//! What a caster knows, and the steps of casting and study.

use bevy::prelude::{Component, default};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    content::{Content, Days, Formula, Lore, RuneId, Sorcery, Sp, Spell, Style, Toward, Training},
    rules::model::{
        common::{RandomStreams, Stream, Uid},
        realm::Day,
    },
};

/// Every hero has one, since anyone can learn.
#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Caster {
    pub training: Training,
    pub sp: Sp,
    pub spellcraft: u8,
    pub manner: Manner,
    /// The powers learned by watching, which cost SP. Old saves list spells here too, and those need no runes.
    pub blue: Vec<Lore>,
    /// Days of study toward spells that are not yet known.
    pub studies: Vec<(Formula, Days)>,
    pub last_studied: Option<Day>,
    /// The spells cast in earnest, by their runes, since each rune last rose.
    pub practice: std::collections::BTreeMap<RuneId, u8>,
}

impl Caster {
    pub fn new(training: Training) -> Self {
        let (sp, spellcraft, manner) = (training.sp, training.spellcraft, Manner::WithRunes);
        Self {
            sp,
            spellcraft,
            training,
            manner,
            blue: Vec::new(),
            studies: Vec::new(),
            last_studied: None,
            practice: default(),
        }
    }

    pub fn of_creature(content: &Content, dice: &mut RandomStreams, sorcery: &Sorcery) -> Self {
        let harmful = |spell: &Spell| !spell.rare && spell.toward == Toward::Foe && !spell.battle.is_empty();
        let roots = content
            .spells
            .iter()
            .filter(|(_, spell)| harmful(spell) && sorcery.essences.contains(&spell.runes[0].rune));
        let mut spells: Vec<_> = roots.map(|(root, _)| Formula::from(root)).collect();
        let count = dice.roll(Stream::Battle, sorcery.spells).total() as usize;
        spells.shuffle(dice.stream(Stream::Battle));
        spells.truncate(count);
        let styles = Style::VARIANTS.iter().map(|style| (*style, sorcery.skill)).collect();
        let manner = if sorcery.sp.is_some() { Manner::Innate } else { Manner::OnceEach };
        Self { manner, ..Self::new(Training { sp: sorcery.sp.unwrap_or_default(), styles, spells, ..default() }) }
    }

    pub fn regain_spellcraft(&mut self) {
        self.spellcraft = self.training.spellcraft;
    }

    pub fn knows(&self, spell: Formula) -> bool {
        self.training.spells.contains(&spell)
    }

    /// Whatever skill the spell needs is learned along with it.
    pub fn learn(&mut self, content: &Content, spell: Formula) {
        self.studies.retain(|(studied, _)| *studied != spell);
        let training = &mut self.training;
        training.spells.push(spell);
        for style in &content.spells[spell.root].styles {
            training.styles.insert(*style, training.skill(*style).max(spell.skill_needed(content)));
        }
        for part in spell.parts(content) {
            training.runes.insert(part.rune, training.level(part.rune).max(1));
        }
    }

    pub fn needs_runes_for(&self, spell: Formula) -> bool {
        self.manner == Manner::WithRunes && !self.blue.contains(&Lore::Spell(spell))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Manner {
    WithRunes,
    Innate,
    /// Innate; each spell is free, Focused, and gone once it is used.
    OnceEach,
}

/// One use of a spell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Casting {
    pub spell: Formula,
    /// How often the growth of each of the spell's runes is bought, in the spell's order.
    pub growths: Vec<u8>,
    pub spellcraft: u8,
    pub target: Uid,
    /// The caster has been warned, and tries it untrained.
    pub reckless: bool,
}

impl Casting {
    pub fn plain(spell: Formula, target: Uid) -> Self {
        Self { spell, growths: Vec::new(), spellcraft: 0, target, reckless: false }
    }
}

/// A hero casts on the map, before an encounter is answered, or in a parley.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoadCast(pub Uid, pub Casting);

/// A hero gives the day to a spell, or a Sage to something that is being tracked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study(pub Uid, pub Lore);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Practise(pub Uid, pub Formula);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Backfire {
    pub who: Uid,
    pub spell: Formula,
    pub level: i32,
}
