//! Learning a spell by days of study, and growing in skill by use.

use bevy::prelude::{App, In, IntoSystem, Res, World};

use super::{
    blue::is_tracking,
    card::{Card, check_runes},
};
use crate::{
    content::{Days, Formula, Lore, Num, RunePart, Sp, Trait},
    rules::{
        engine::{AddRule, ByUid, Journal, Lookup, Tables},
        figure::{able_heroes, has},
        model::{
            common::{Modifiers, Refusal, Uid},
            magic::{BlueMagic, Caster, LoreStudied, Practise, SkillRose, SpellLearned, SpellStudied, Study},
            party::DayGivenUp,
            realm::Calendar,
        },
        party::{check_whole_day, possessions},
        realm::today,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(plan_the_lesson.pipe(study)).on(learn_the_spell).on(practise);
}

/// The days that a hero needs in all to learn a spell. Missing skill is learned along with it.
pub fn days_to_learn(world: &World, hero: Uid, spell: Formula) -> Modifiers {
    let (content, training) = (world.content(), &world.component::<Caster>(hero).training);
    if content.spells[spell.root].rare {
        return Modifiers::default().with("its book", content.num(Num::BookStudyDays));
    }
    let needed = spell.skill_needed(content);
    let lacking: u8 =
        content.spells[spell.root].styles.iter().map(|style| needed.saturating_sub(training.skill(*style))).sum();
    let days = Modifiers::default()
        .with("its level", spell.base_level(content).div_ceil(content.num(Num::LevelsPerStudyDay) as u8).into())
        .with("a style to learn", i32::from(lacking) * content.num(Num::StyleStudyDays));
    let saved = if has(world, hero, Trait::Studious) { days.total() / 2 } else { 0 };
    days.with("quick study", -saved)
}

/// Whether a spell can be learned from its runes, on any day.
pub fn check_learnable(world: &World, hero: Uid, spell: Formula) -> Result<(), Refusal> {
    let (content, caster) = (world.content(), world.component::<Caster>(hero));
    Card::new(content, spell, &caster.training, &[], 0)?;
    let in_a_book = possessions(world).any(|thing| content.items[thing.id].teaches == Some(spell.root));
    if caster.knows(spell) {
        Err(Refusal::AlreadyKnown)
    } else if content.spells[spell.root].rare && !in_a_book {
        Err(Refusal::NeedsBook)
    } else {
        check_runes(world, hero, spell)
    }
}

pub fn check_study(world: &World, Study(hero, lore): Study) -> Result<(), Refusal> {
    if !able_heroes(world).contains(&hero) {
        return Err(Refusal::NoSuchHero);
    }
    match lore {
        _ if is_tracking(world, hero, lore) => {}
        Lore::Spell(spell) => check_learnable(world, hero, spell)?,
        Lore::Power(_) => return Err(Refusal::NotTracked),
    }

    if world.component::<Caster>(hero).last_studied == Some(today(world)) {
        Err(Refusal::StudiedToday)
    } else {
        check_whole_day(world)
    }
}

/// With the days that it takes in all, if the spell can be learned from its runes.
fn plan_the_lesson(In(Study(hero, lore)): In<Study>, world: &World) -> (Study, Option<Days>) {
    let needed = match lore {
        Lore::Spell(spell) if check_learnable(world, hero, spell).is_ok() => {
            Some(Days(days_to_learn(world, hero, spell).total()))
        }
        _ => None,
    };
    (Study(hero, lore), needed)
}

fn study(
    In((Study(who, lore), needed)): In<(Study, Option<Days>)>,
    mut casters: ByUid<&mut Caster>,
    calendar: Res<Calendar>,
    mut journal: Journal,
) {
    let mut caster = casters.get_mut(who);
    caster.last_studied = Some(calendar.today);
    journal.record(DayGivenUp);
    let (Lore::Spell(spell), Some(needed)) = (lore, needed) else {
        return journal.record(LoreStudied { who, lore, days: Days(1) });
    };
    let done =
        caster.studies.extract_if(.., |(studied, _)| *studied == spell).map(|(_, days)| days).sum::<Days>() + Days(1);
    if done < needed {
        caster.studies.push((spell, done));
        journal.record(SpellStudied { who, spell, done, needed });
    } else {
        journal.record(SpellLearned { who, spell });
    }
}

fn learn_the_spell(
    In(SpellLearned { who, spell }): In<SpellLearned>,
    mut casters: ByUid<(&mut Caster, Option<&mut BlueMagic>)>,
    content: Res<Tables>,
) {
    let (mut caster, blue_magic) = casters.get_mut(who);
    caster.learn(&content, spell);
    if content.spells[spell.root].rare {
        caster.training.sp += Sp(content.num(Num::BookSp));
    }
    if let Some(mut blue_magic) = blue_magic {
        blue_magic.stop_tracking(Lore::Spell(spell));
    }
}

/// A rune rises after so many castings for each level that it has; when a root's concept rises, so does its style.
fn practise(
    In(Practise(who, spell)): In<Practise>,
    mut casters: ByUid<&mut Caster>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let (per_level, most) = (content.num(Num::CastsPerLevel), content.num(Num::MostSkill) as u8);
    let caster = casters.get_mut(who).into_inner();
    if !caster.needs_runes_for(spell) {
        return;
    }
    for (nth, RunePart { rune, .. }) in spell.parts(&content).into_iter().enumerate() {
        let (level, casts) = (caster.training.level(rune), caster.practice.entry(rune).or_default());
        *casts = casts.saturating_add(1);
        if level >= most || i32::from(*casts) < per_level * i32::from(level.max(1)) {
            continue;
        }
        *casts = 0;
        caster.training.runes.insert(rune, level + 1);
        let risen = content.spells[spell.root].styles.iter().filter(|_| nth == 1);
        let styles = Vec::from_iter(risen.map(|style| (*style, (caster.training.skill(*style) + 1).min(most))));
        caster.training.styles.extend(styles.iter().copied());
        journal.record(SkillRose { who, rune, level: level + 1, styles });
    }
}
