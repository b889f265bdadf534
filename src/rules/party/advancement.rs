//! Levels: earned by spending Awesome points, and each spent on an ability, an attribute or a style.

use strum::VariantArray;

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(advance);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advance(pub Uid, pub Gain);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Gain {
    Talent(AbilityId),
    Attribute(Attribute),
    /// A level of skill in it, and more SP.
    Style(Style),
}

impl Gain {
    pub(crate) fn all_for(hero: &HeroTemplate) -> impl Iterator<Item = Self> {
        (hero.talents.iter().copied().map(Self::Talent))
            .chain(Attribute::VARIANTS.iter().copied().map(Self::Attribute))
            .chain(Style::VARIANTS.iter().copied().map(Self::Style))
    }
}

impl Spirit {
    pub fn level(self, content: &Content) -> i32 {
        (1 + self.spent.0 / content.num(Num::AwesomePerLevel)).min(content.num(Num::MostLevel))
    }

    /// Levels that are earned, and whose gain is not yet chosen.
    pub fn levels_due(self, content: &Content) -> i32 {
        self.level(content) - 1 - i32::from(self.advances)
    }
}

/// `None` for anyone who is not one of the party's heroes.
pub fn calling_of(world: &World, hero: Uid) -> Option<&HeroTemplate> {
    match *world.maybe(hero).filter(|_| heroes(world).contains(&hero))? {
        Template::Hero(id) => Some(&world.content().heroes[id]),
        Template::Creature(_) => None,
    }
}

pub fn check_advance(world: &World, Advance(hero, gain): Advance) -> Result<(), Refusal> {
    let calling = calling_of(world, hero).ok_or(Refusal::NoSuchHero)?;
    if world.part::<Spirit>(hero).levels_due(world.content()) < 1 {
        return Err(Refusal::NoLevel);
    }
    let (open, otherwise) = match gain {
        Gain::Talent(id) => (
            calling.talents.contains(&id) && !world.part::<Abilities>(hero).innate.contains(&id),
            Refusal::NoSuchTalent,
        ),
        Gain::Attribute(which) => {
            (world.part::<Attributes>(hero)[which] < *Attributes::RANGE.end(), Refusal::AtItsHeight)
        }
        Gain::Style(style) => (
            i32::from(world.part::<Caster>(hero).training.skill(style)) < world.num(Num::MostSkill),
            Refusal::AtItsHeight,
        ),
    };
    open.then_some(()).ok_or(otherwise)
}

fn advance(In(Advance(hero, gain)): In<Advance>, world: &mut World) {
    let content = world.tables();
    let gained = match gain {
        Gain::Talent(id) => {
            world.part_mut::<Abilities>(hero).innate.push(id);
            world.tell(Fact::Gifted(id));
            content.abilities[id].name.clone()
        }
        Gain::Attribute(which) => {
            world.part_mut::<Attributes>(hero)[which] += 1;
            format!("{which} {:+}", world.part::<Attributes>(hero)[which])
        }
        Gain::Style(style) => {
            let (caster, sp) = (world.part_mut::<Caster>(hero).into_inner(), Sp(content.num(Num::SchoolingSp)));
            let skill = caster.training.skill(style) + 1;
            caster.training.styles.insert(style, skill);
            (caster.training.sp, caster.sp) = (caster.training.sp + sp, caster.sp + sp);
            format!("{style} {skill} and {sp} more")
        }
    };
    world.part_mut::<Spirit>(hero).advances += 1;
    let level = i32::from(world.part::<Spirit>(hero).advances) + 1;
    let wounds = world.part_mut::<Wounds>(hero).into_inner();
    let tougher = level % content.num(Num::LevelsPerBox) == 0 && i32::from(wounds.top.0) < MAX_WOUND_BOXES;
    wounds.top.0 += u8::from(tougher);
    let and_a_box = if tougher { ", and a wound box" } else { "" };
    world.tell(say!(Good, "At level {level}, {} gains {gained}{and_a_box}.", world.name(hero)).memorable());
}
