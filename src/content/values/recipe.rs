//! The grammar of spells: which runes make a spell, and what it comes to with its riders and growths.

use super::{
    dice::Dice,
    effect::{Crowd, Effect},
    formula::{Formula, MOST_RIDERS},
    numbers::Num,
};
use crate::content::{
    files::{ConditionId, Content, RuneId},
    tables::{Change, Growth, Rider, RunePart, Spell, Toward, Trait},
};

/// Why some runes make no spell.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misspelling {
    #[error("A spell begins with an essence: an element or a power.")]
    NeedsEssence,
    #[error("After its essence, a spell needs a concept.")]
    NeedsConcept,
    #[error("A spell has at most {MOST_RIDERS} riders.")]
    TooManyRiders,
    #[error("{0} is already in the spell.")]
    Repeated(String),
    #[error("{0} is a rare spell, and takes no riders.")]
    Rare(String),
    #[error("{rider} means nothing on {root}: {why}.")]
    Meaningless { rider: String, root: String, why: &'static str },
    #[error("The spell undoes itself: whoever is {0} cannot be {1}.")]
    Contrary(String, String),
    #[error("So many growths of {0} would cost more and do no more.")]
    Overgrown(String),
}

/// All that a casting does.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Works {
    pub battle: Vec<Effect>,
    pub road: Vec<Effect>,
    pub leaps: u8,
    /// Falls on everyone in the target's arena: friend and foe if it harms, and friends alone if it helps.
    pub fills: bool,
    pub pierce: u8,
    pub doubled_range: bool,
    pub further_feet: i32,
    /// A rider has changed its dice.
    pub fated: bool,
}

impl Works {
    fn effects(&mut self) -> impl Iterator<Item = &mut Effect> {
        self.battle.iter_mut().chain(&mut self.road)
    }

    /// Whether all that it does in battle is done to an arena, or to its caster.
    pub fn is_on_the_ground(&self) -> bool {
        self.battle.iter().all(|effect| effect.is_on_the_ground() || matches!(effect, Effect::On(Crowd::User, _)))
    }

    /// Refuses a spell with one effect that ends another.
    fn check_conditions(&self, content: &Content) -> Result<(), Misspelling> {
        let inflicted = || {
            self.battle.iter().filter_map(|effect| if let Effect::Inflict(id, _) = effect { Some(*id) } else { None })
        };
        let name = |id: ConditionId| content.conditions[id].name.to_lowercase();
        let shoves = self.battle.iter().any(|effect| matches!(effect, Effect::Shove(_)));
        if let Some(hold) = inflicted().find(|id| shoves && content.conditions[*id].traits.contains(&Trait::Held)) {
            return Err(Misspelling::Contrary(name(hold), "driven back".into()));
        }
        for ward in inflicted() {
            if let Some(barred) = inflicted().find(|id| content.conditions[ward].traits.contains(&Trait::Immune(*id))) {
                return Err(Misspelling::Contrary(name(ward), name(barred)));
            }
        }
        Ok(())
    }

    /// Refuses a growth once all that it would strengthen, in battle or outside it, is as strong as the rules allow.
    fn grow(&mut self, content: &Content, rune: RuneId, growth: Growth, times: u8) -> Result<(), Misspelling> {
        for _ in 0..times {
            match growth {
                Growth::Piercing(more) => self.pierce = self.pierce.saturating_add(more),
                Growth::Wider => self.leaps = self.leaps.saturating_add(1),
                Growth::Further(feet) => self.further_feet += i32::from(feet),
                Growth::Stronger(_)
                    if is_at_its_ceiling(content, &self.battle) || is_at_its_ceiling(content, &self.road) =>
                {
                    return Err(Misspelling::Overgrown(content.runes[rune].name.clone()));
                }
                _ => self.effects().for_each(|effect| effect.grow(growth)),
            }
        }
        Ok(())
    }

    /// Gives the effects that the rider adds, if it adds any; or why it would mean nothing.
    fn ride(&mut self, rider: &Rider, toward: Toward) -> Result<Option<Self>, &'static str> {
        let needs = |holds: bool, why| if holds { Ok(()) } else { Err(why) };
        needs(!self.battle.is_empty() || matches!(rider.change, Change::Prolongs), "it is not cast in battle")?;
        let aimed = needs(toward != Toward::Caster, "it is cast only on its caster");
        match &rider.change {
            Change::Adds(on_foe, on_friend) => {
                let battle = if toward == Toward::Foe { on_foe } else { on_friend }.clone();
                needs(
                    !battle.is_empty(),
                    if toward == Toward::Foe { "it is not cast on a friend" } else { "it is not cast at a foe" },
                )?;
                return Ok(Some(Self { battle, ..Self::default() }));
            }
            Change::Leaps => self.leaps = aimed.map(|()| self.leaps.saturating_add(1))?,
            Change::Fills => {
                aimed.and(needs(!self.is_on_the_ground(), "it fills an arena already"))?;
                self.fills = true;
            }
            Change::DoublesRange => self.doubled_range = aimed.map(|()| true)?,
            Change::Pierces(more) => {
                needs(toward == Toward::Foe, "nobody resists it")?;
                self.pierce = self.pierce.saturating_add(*more);
            }
            Change::Settles | Change::Unsettles => {
                let before = self.clone();
                let change = if matches!(rider.change, Change::Settles) { Dice::certain } else { Dice::wild };
                self.battle.iter_mut().for_each(|effect| effect.change_dice(change));
                needs(*self != before, "it rolls no dice")?;
                needs(!std::mem::replace(&mut self.fated, true), "Order and Chaos undo each other")?;
            }
            Change::Prolongs => {
                let before = self.clone();
                self.effects().for_each(Effect::prolong);
                needs(*self != before, "nothing of it lasts")?;
            }
        }
        Ok(None)
    }
}

fn is_at_its_ceiling(content: &Content, effects: &[Effect]) -> bool {
    // The steps across the trade table, the severe days of a week, and the steps across the widest battlefield.
    const MOST_STEPS: u8 = 6;
    let is_capped = |effect: &Effect| match *effect {
        Effect::Summon(_, count) => i32::from(count) >= content.num(Num::MostSummoned),
        Effect::Sway(steps) | Effect::TurnWeather(steps) | Effect::Shove(steps) => steps >= MOST_STEPS,
        _ => false,
    };
    let mut growing = effects.iter().flat_map(Effect::with_nested).filter(|effect| effect.has_amount()).peekable();
    growing.peek().is_some() && growing.all(is_capped)
}

impl Formula {
    /// From runes in the order essence, concept, riders.
    pub fn of_runes(content: &Content, runes: &[RuneId]) -> Result<Self, Misspelling> {
        let essence =
            runes.first().filter(|rune| content.runes[**rune].class.is_essence()).ok_or(Misspelling::NeedsEssence)?;
        let is_root = |spell: &Spell| {
            !spell.rare && spell.runes.iter().map(|part| &part.rune).eq([essence].into_iter().chain(runes.get(1)))
        };
        let (root, _) = content.spells.iter().find(|(_, spell)| is_root(spell)).ok_or(Misspelling::NeedsConcept)?;
        let formula = Self::new(root, runes.get(2..).unwrap_or_default()).ok_or(Misspelling::TooManyRiders)?;
        formula.works(content, &[]).map(|_| formula)
    }

    /// Every spell that can be made from `runes`.
    pub fn all_of(content: &Content, runes: &[RuneId]) -> Vec<Self> {
        let made = |spell: &Spell| !spell.rare && spell.runes.iter().all(|part| runes.contains(&part.rune));
        let pairs =
            runes.iter().enumerate().flat_map(|(at, first)| runes[at + 1..].iter().map(|second| vec![*first, *second]));
        let riders: Vec<_> =
            [Vec::new()].into_iter().chain(runes.iter().map(|rune| vec![*rune])).chain(pairs).collect();
        let roots = content.spells.iter().filter(|(_, spell)| made(spell));
        let formulas = roots.flat_map(|(root, _)| riders.iter().filter_map(move |riders| Self::new(root, riders)));
        formulas.filter(|formula| formula.works(content, &[]).is_ok()).collect()
    }

    pub fn name(self, content: &Content) -> String {
        let words = self.riders().map(|rider| &*content.runes[rider].rider.word);
        words.chain([&*content.spells[self.root].name]).collect::<Vec<_>>().join(" ")
    }

    /// The root's runes, and then the riders.
    pub fn parts(self, content: &Content) -> Vec<RunePart> {
        let part = |rune| {
            let Rider { sp, growth_sp, growth, .. } = content.runes[rune].rider;
            RunePart { rune, sp, growth_sp, growth }
        };
        content.spells[self.root].runes.iter().copied().chain(self.riders().map(part)).collect()
    }

    pub fn essence(self, content: &Content) -> RuneId {
        content.spells[self.root].runes[0].rune
    }

    pub fn base_level(self, content: &Content) -> u8 {
        self.riders().fold(content.spells[self.root].level, |level, rider| {
            level.saturating_add(content.runes[rider].rider.level)
        })
    }

    /// The skill that it needs in each of its styles.
    pub fn skill_needed(self, content: &Content) -> u8 {
        self.base_level(content).div_ceil(content.num(Num::LevelsPerSkill) as u8)
    }

    /// `growths` are counts, in the order of `parts`.
    pub fn works(self, content: &Content, growths: &[u8]) -> Result<Works, Misspelling> {
        let spell = &content.spells[self.root];
        let times = |nth: usize| growths.get(nth).copied().unwrap_or_default();
        let mut works =
            Works { battle: spell.battle.clone(), road: spell.road.clone(), leaps: spell.leaps, ..Works::default() };
        for (nth, part) in spell.runes.iter().enumerate() {
            works.grow(content, part.rune, part.growth, times(nth))?;
        }
        // Riders that add effects come first, so that the other rider prolongs or spreads those too.
        let mut riders: Vec<_> = self.riders().enumerate().collect();
        riders.sort_by_key(|(_, rider)| !matches!(content.runes[*rider].rider.change, Change::Adds(..)));
        for (nth, id) in riders {
            let rune = &content.runes[id];
            if spell.rare {
                return Err(Misspelling::Rare(spell.name.clone()));
            }
            if spell.runes.iter().any(|part| part.rune == id) || self.riders().filter(|rider| *rider == id).count() > 1
            {
                return Err(Misspelling::Repeated(rune.name.clone()));
            }
            let meaningless =
                |why| Misspelling::Meaningless { rider: rune.name.clone(), root: spell.name.clone(), why };
            let mut added = works.ride(&rune.rider, spell.toward).map_err(meaningless)?;
            // A rider that adds effects grows only those.
            added.as_mut().unwrap_or(&mut works).grow(
                content,
                id,
                rune.rider.growth,
                times(spell.runes.len() + nth),
            )?;
            if let Some(added) = added {
                works.battle.extend(added.battle);
                works.pierce = works.pierce.saturating_add(added.pierce);
            }
        }
        if self.riders().next().is_some() {
            works.check_conditions(content)?;
        }
        Ok(works)
    }
}
