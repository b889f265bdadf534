//! The spell card: cost, Total Spell Level, range and effects, from the spell and what the caster adds.

use crate::rules::prelude::*;

#[derive(Debug, Clone, PartialEq)]
pub struct Card {
    pub sp: Sp,
    pub level: Modifiers,
    pub feet: i32,
    pub arenas: u8,
    pub effects: Vec<Effect>,
}

impl Card {
    pub fn new(
        content: &Content,
        spell: &Spell,
        training: &Training,
        growths: &[u8],
        spellcraft: u8,
    ) -> Result<Self, Refusal> {
        let skill_in = |style: &Style| (training.styles.get(style).copied().unwrap_or_default(), *style);
        let (skill, style) = spell.styles.iter().map(skill_in).min().ok_or(Refusal::UnknownSpell)?;
        let needed = spell.level.div_ceil(content.num(Num::LevelsPerSkill) as u8);
        if skill < needed {
            return Err(Refusal::NeedsStyle(style, needed));
        }
        if growths.len() > spell.runes.len() {
            return Err(Refusal::UnknownSpell);
        }
        let (mut sp, mut effects) = (spell.runes.iter().map(|part| part.sp).sum(), spell.effects.clone());
        for (part, &times) in spell.runes.iter().zip(growths) {
            let level = training.runes.get(&part.rune).copied().unwrap_or_default();
            if times > level {
                return Err(Refusal::TooManyGrowths(content.runes[part.rune].name.clone(), level));
            }
            sp += part.growth_sp * times.into();
            (0..times).for_each(|_| effects.iter_mut().for_each(|effect| part.growth.apply(effect)));
        }
        let level = Modifiers::default()
            .with("base level", spell.level.into())
            .with(style.to_string(), skill.into())
            .with("growths", growths.iter().copied().map(i32::from).sum())
            .with("Spellcraft", spellcraft.into());
        let feet = level.total() * content.num(Num::FeetPerLevel);
        Ok(Self { sp, level, feet, arenas: (feet / content.num(Num::ArenaFeet)).min(99) as u8, effects })
    }
}

/// The card of a casting, whether or not it can be paid for.
pub fn card_of(world: &World, who: Uid, casting: &Casting) -> Result<Card, Refusal> {
    let caster = world.maybe::<Caster>(who).filter(|caster| caster.training.spells.contains(&casting.spell));
    let training = &caster.ok_or(Refusal::UnknownSpell)?.training;
    Card::new(world.content(), &world.content().spells[casting.spell], training, &casting.growths, casting.spellcraft)
}

pub fn check_casting(world: &World, who: Uid, casting: &Casting) -> Result<Card, Refusal> {
    let (content, card) = (world.content(), card_of(world, who, casting)?);
    let caster = world.part::<Caster>(who);
    let lacks = |part: &&RunePart| in_slot(world, who, Slot::Rune(part.rune)).is_none();
    match content.spells[casting.spell].runes.iter().find(lacks) {
        Some(part) => Err(Refusal::NeedsRune(content.runes[part.rune].name.clone())),
        None if casting.spellcraft > caster.spellcraft => Err(Refusal::NeedsSpellcraft(caster.spellcraft)),
        None if card.sp > caster.sp => Err(Refusal::NeedsSp(card.sp, caster.sp)),
        None => Ok(card),
    }
}

/// A cast order with each plain way of strengthening it; any other order as it is.
pub fn with_growths(world: &World, who: Uid, order: Order) -> Vec<Order> {
    let (Order::Cast(casting), Some(caster)) = (&order, world.maybe::<Caster>(who)) else { return vec![order] };
    let parts = &world.content().spells[casting.spell].runes;
    let one_rune = |(at, part): (usize, &RunePart)| {
        let level = caster.training.runes.get(&part.rune).copied().unwrap_or_default();
        (1..=level.min(3)).map(move |times| (0..parts.len()).map(|each| if each == at { times } else { 0 }).collect())
    };
    let growths: Vec<Vec<u8>> = [Vec::new()].into_iter().chain(parts.iter().enumerate().flat_map(one_rune)).collect();
    let spent = [0].into_iter().chain(Some(caster.spellcraft).filter(|points| *points > 0));
    let variants = spent.flat_map(|spellcraft| {
        growths.iter().map(move |growths| Casting { growths: growths.clone(), spellcraft, ..casting.clone() })
    });
    variants.map(Order::Cast).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn emiel_casts_dust_devil(growths: &[u8], spellcraft: u8) -> Result<Card, Refusal> {
        let content = Content::built_in();
        let training = content.heroes["mage".parse().unwrap()].magic.as_ref().unwrap();
        Card::new(&content, &content.spells["dust-devil".parse().unwrap()], training, growths, spellcraft)
    }

    #[test]
    fn emiels_dust_devil_comes_to_thirty_sp_level_twelve_and_sixty_feet() {
        assert_eq!(emiel_casts_dust_devil(&[], 0).unwrap().sp, Sp(15));
        let card = emiel_casts_dust_devil(&[1, 1], 2).unwrap();
        assert_eq!((card.sp, card.level.total(), card.feet, card.arenas), (Sp(30), 12, 60, 3));
        let blind = Effect::Inflict("blind".parse().unwrap(), Span::Rounds("2d6".parse().unwrap()));
        assert_eq!(card.effects, [Effect::Points("1d6".parse().unwrap(), 7), blind]);
    }

    #[test]
    fn a_growth_is_bought_no_more_often_than_the_runes_level() {
        assert!(emiel_casts_dust_devil(&[2, 2], 0).is_ok());
        assert_eq!(emiel_casts_dust_devil(&[3, 0], 0), Err(Refusal::TooManyGrowths("Aura".into(), 2)));
    }
}
