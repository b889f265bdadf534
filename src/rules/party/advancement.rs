//! Levels: earned by experience, and each spent on an ability, an attribute or a style.

use bevy::prelude::{App, In, Res, World};

use crate::{
    content::{Attributes, HeroTemplate, MAX_WOUND_BOXES, Num, Sp},
    rules::{
        engine::{AddRule, ByUid, Journal, Lookup, Tables},
        figure::heroes,
        model::{
            common::{Refusal, Uid, Wounds},
            figure::{Abilities, AwesomePoints, Template},
            magic::Caster,
            party::{Advance, Advanced, Gain, TalentGained},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(advance);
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
    if world.component::<AwesomePoints>(hero).levels_due(world.content()) < 1 {
        return Err(Refusal::NoLevel);
    }
    let (open, otherwise) = match gain {
        Gain::Talent(id) => (
            (calling.talents.contains(&id) || world.content().abilities.get(id).is_some_and(|own| own.knack))
                && !world.component::<Abilities>(hero).innate.contains(&id),
            Refusal::NoSuchTalent,
        ),
        Gain::Attribute(which) => {
            (world.component::<Attributes>(hero)[which] < *Attributes::RANGE.end(), Refusal::AtItsHeight)
        }
        Gain::Style(style) => (
            i32::from(world.component::<Caster>(hero).training.skill(style)) < world.num(Num::MostSkill),
            Refusal::AtItsHeight,
        ),
    };
    open.then_some(()).ok_or(otherwise)
}

fn advance(
    In(Advance(who, gain)): In<Advance>,
    mut heroes: ByUid<(&mut AwesomePoints, &mut Abilities, &mut Attributes, &mut Caster, &mut Wounds)>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let (mut points, mut abilities, mut attributes, mut caster, mut wounds) = heroes.get_mut(who);
    match gain {
        Gain::Talent(ability) => {
            abilities.innate.push(ability);
            journal.record(TalentGained { ability });
        }
        Gain::Attribute(which) => attributes[which] += 1,
        Gain::Style(style) => {
            let (skill, sp) = (caster.training.skill(style) + 1, Sp(content.num(Num::SchoolingSp)));
            caster.training.styles.insert(style, skill);
            caster.training.sp += sp;
            caster.sp += sp;
        }
    }
    points.advances += 1;
    let level = i32::from(points.advances) + 1;
    let tougher = level % content.num(Num::LevelsPerBox) == 0 && i32::from(wounds.top.0) < MAX_WOUND_BOXES;
    wounds.top.0 += u8::from(tougher);
    journal.record(Advanced { who, level, gain, tougher });
}
