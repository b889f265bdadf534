//! The spell card: cost, Total Spell Level, range and works, from the spell and what the caster adds.

use crate::{
    content::{Content, Effect, Formula, ItemKind, Num, RuneId, RunePart, Sp, Toward, Training, Trait, Works},
    rules::{
        engine::{Lookup, noted_list},
        figure::{has, heroes, traits_of},
        model::{
            battle::Order,
            common::{Modifiers, Refusal, Uid},
            figure::Gear,
            magic::{Caster, Casting, Manner},
        },
    },
};

#[derive(Debug, Clone, PartialEq)]
pub struct Card {
    pub sp: Sp,
    /// What each rune costs, with its growths, less what an item pays.
    pub costs: Modifiers,
    pub level: Modifiers,
    pub feet: i32,
    pub arenas: u8,
    pub toward: Toward,
    pub works: Works,
}

impl Card {
    /// Whether or not the caster knows the spell, or has the style for it.
    pub fn new(
        content: &Content,
        spell: Formula,
        training: &Training,
        growths: &[u8],
        spellcraft: u8,
    ) -> Result<Self, Refusal> {
        let root =
            content.spells.get(spell.root).filter(|_| spell.riders().all(|rider| content.runes.get(rider).is_some()));
        let root = root.ok_or(Refusal::UnknownSpell)?;
        let (skill, style) =
            root.styles.iter().map(|style| (training.skill(*style), *style)).min().ok_or(Refusal::UnknownSpell)?;
        let (parts, mut costs) = (spell.parts(content), Modifiers::default());
        if growths.len() > parts.len() {
            return Err(Refusal::UnknownSpell);
        }
        for (part, times) in parts.iter().zip(growths.iter().copied().chain(std::iter::repeat(0))) {
            let name = content.runes[part.rune].name.clone();
            if times > training.level(part.rune) {
                return Err(Refusal::TooManyGrowths(name, training.level(part.rune)));
            }
            costs.add(name, (part.sp + part.growth_sp * times.into()).0);
        }
        let level = Modifiers::default()
            .with("base level", spell.base_level(content).into())
            .with(style.to_string(), skill.into())
            .with("growths", growths.iter().copied().map(i32::from).sum())
            .with("Spellcraft", spellcraft.into());
        let mut works = spell.works(content, growths)?;
        works.battle.iter_mut().for_each(|effect| effect.fix_level(level.total()));
        let feet =
            level.total() * content.num(Num::FeetPerLevel) * (1 + i32::from(works.doubled_range)) + works.further_feet;
        let arenas = (feet / content.num(Num::ArenaFeet)).min(99) as u8;
        Ok(Self { sp: Sp(costs.total()), costs, level, feet, arenas, toward: root.toward, works })
    }
}

pub fn check_style(content: &Content, spell: Formula, training: &Training) -> Result<(), Refusal> {
    let needed = spell.skill_needed(content);
    let lacking = content.spells[spell.root].styles.iter().find(|style| training.skill(**style) < needed);
    lacking.map_or(Ok(()), |style| Err(Refusal::NeedsStyle(*style, needed)))
}

/// The card of a casting, whether or not it can be paid for. Of the runes that items pay for, only the dearest counts.
pub fn card_of(world: &impl Lookup, who: Uid, casting: &Casting) -> Result<Card, Refusal> {
    let (content, caster) = (world.content(), world.maybe::<Caster>(who).ok_or(Refusal::UnknownSpell)?);
    let mut card = Card::new(content, casting.spell, &caster.training, &casting.growths, casting.spellcraft)?;
    let paid: Vec<_> =
        traits_of(world, who).filter_map(|own| if let Trait::Pays(rune) = own { Some(rune) } else { None }).collect();
    if !paid.is_empty() {
        let dearest =
            casting.spell.parts(content).iter().filter(|part| paid.contains(&part.rune)).map(|part| part.sp).max();
        card.costs.add("paid by an item", -dearest.unwrap_or_default().0);
    }
    card.sp = if caster.manner == Manner::OnceEach { Sp(0) } else { Sp(card.costs.total().max(1)) };
    // Whatever an item pays, a loan is less than it cost, or two casters could pass SP back and forth for ever.
    for effect in &mut card.works.road {
        if let Effect::LendSp(lent) = effect {
            *lent = i32::from(*lent).min(card.sp.0 - 1).max(0) as u8;
        }
    }
    Ok(card)
}

/// Why a casting would end in a mishap.
pub fn check_training(world: &impl Lookup, who: Uid, spell: Formula) -> Result<(), Refusal> {
    let caster = world.maybe::<Caster>(who).filter(|caster| caster.knows(spell)).ok_or(Refusal::UnknownSpell)?;
    if caster.needs_runes_for(spell) { check_style(world.content(), spell, &caster.training) } else { Ok(()) }
}

/// Runes count whether they are in a hero's hand or in the party's pack. A spell's book has them set in its cover.
pub fn runes_at_hand(world: &impl Lookup, who: Uid) -> std::borrow::Cow<'_, [RuneId]> {
    noted_list(world, who, |notes| &notes.runes, || gather_runes(world, who))
}

fn gather_runes(world: &impl Lookup, who: Uid) -> Vec<RuneId> {
    let pack = if heroes(world).contains(&who) { &world.pack().things[..] } else { &[] };
    let (items, things) = (&world.content().items, world.component::<Gear>(who).0.iter().chain(pack));
    let mut runes = Vec::new();
    for item in things.map(|thing| &items[thing.id]) {
        if let ItemKind::Rune(rune) = item.kind {
            runes.push(rune);
        }
        if let Some(spell) = item.teaches {
            runes.extend(world.content().spells[spell].runes.iter().map(|part| part.rune));
        }
    }
    runes.sort();
    runes.dedup();
    runes
}

pub fn check_runes(world: &impl Lookup, who: Uid, spell: Formula) -> Result<(), Refusal> {
    let held = runes_at_hand(world, who);
    let lacking = spell.parts(world.content()).into_iter().find(|part| !held.contains(&part.rune));
    lacking.map_or(Ok(()), |part| Err(Refusal::NeedsRune(world.content().runes[part.rune].name.clone())))
}

pub fn check_casting(world: &impl Lookup, who: Uid, casting: &Casting) -> Result<Card, Refusal> {
    let card = card_of(world, who, casting)?;
    let caster = world.component::<Caster>(who);
    if !casting.reckless {
        check_training(world, who, casting.spell)?;
    }
    if caster.needs_runes_for(casting.spell) {
        check_runes(world, who, casting.spell)?;
    }
    if has(world, who, Trait::Silenced) {
        Err(Refusal::Silenced)
    } else if casting.spellcraft > caster.spellcraft {
        Err(Refusal::NeedsSpellcraft(caster.spellcraft))
    } else if card.sp > caster.sp {
        Err(Refusal::NeedsSp(card.sp, caster.sp))
    } else {
        Ok(card)
    }
}

/// A casting with each plain way of strengthening it that can be paid for, and the card of each.
pub fn forms_of(world: &impl Lookup, who: Uid, plain: &Casting) -> Vec<(Casting, Card)> {
    const MOST_TRIED: u8 = 2;
    let Ok(card) = check_casting(world, who, plain) else { return Vec::new() };
    let (caster, parts) = (world.component::<Caster>(who), plain.spell.parts(world.content()));
    let one_rune = |(at, part): (usize, &RunePart)| {
        let times = caster.training.level(part.rune).min(MOST_TRIED);
        (times > 0).then(|| (0..parts.len()).map(|each| if each == at { times } else { 0 }).collect())
    };
    let growths: Vec<Vec<u8>> = [Vec::new()].into_iter().chain(parts.iter().enumerate().filter_map(one_rune)).collect();
    let spent =
        [0].into_iter().chain(Some(caster.spellcraft).filter(|points| *points > 0 && card.toward == Toward::Foe));
    let forms = spent.flat_map(|spellcraft| {
        growths.iter().map(move |growths| Casting { growths: growths.clone(), spellcraft, ..plain.clone() })
    });
    let stronger = forms.skip(1).filter_map(|form| check_casting(world, who, &form).ok().map(|card| (form, card)));
    [(plain.clone(), card)].into_iter().chain(stronger).collect()
}

/// A cast order in each of its forms; any other order as it is.
pub fn with_growths(world: &impl Lookup, who: Uid, order: Order) -> Vec<Order> {
    let Order::Cast(plain) = &order else { return vec![order] };
    forms_of(world, who, plain).into_iter().map(|(form, _)| Order::Cast(form)).collect()
}
