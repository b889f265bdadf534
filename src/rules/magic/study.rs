//! Learning a spell by days of study, and growing in skill by use.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(study).on(practise);
}

/// A hero gives the day to a spell, or a Sage to something that is being tracked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study(pub Uid, pub Lore);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Practise(pub Uid, pub Formula);

/// The days that a hero needs in all to learn a spell. Missing skill is learned along with it.
pub fn days_to_learn(world: &World, hero: Uid, spell: Formula) -> Modifiers {
    let (content, training) = (world.content(), &world.part::<Caster>(hero).training);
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
    let (content, caster) = (world.content(), world.part::<Caster>(hero));
    Card::new(content, spell, &caster.training, &[], 0)?;
    let in_a_book = possessions(world).any(|thing| content.items[thing.id].teaches == Some(spell.root));
    match () {
        () if caster.knows(spell) => Err(Refusal::AlreadyKnown),
        () if content.spells[spell.root].rare && !in_a_book => Err(Refusal::NeedsBook),
        () => check_runes(world, hero, spell),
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

    match () {
        () if world.part::<Caster>(hero).last_studied == Some(today(world)) => Err(Refusal::StudiedToday),
        () => check_whole_day(world),
    }
}

fn study(In(Study(hero, lore)): In<Study>, world: &mut World) {
    let today = today(world);
    give_up_the_day(world);
    world.part_mut::<Caster>(hero).last_studied = Some(today);
    match lore {
        Lore::Spell(spell) if check_learnable(world, hero, spell).is_ok() => study_spell(world, hero, spell),
        _ => study_lore(world, hero, lore, Days(1)),
    }
}

fn study_spell(world: &mut World, hero: Uid, spell: Formula) {
    let (content, needed) = (world.tables(), Days(days_to_learn(world, hero, spell).total()));
    let caster = world.part_mut::<Caster>(hero).into_inner();
    let done =
        caster.studies.extract_if(.., |(studied, _)| *studied == spell).map(|(_, days)| days).sum::<Days>() + Days(1);
    if done < needed {
        caster.studies.push((spell, done));
        return world.tell(say!(
            Plain,
            "{} studies {}: {} of {needed}.",
            world.name(hero),
            spell.name(&content),
            done.0
        ));
    }
    learn_spell(world, hero, spell);
}

/// Whatever skill the spell needs is learned along with it.
pub fn learn_spell(world: &mut World, hero: Uid, spell: Formula) {
    let content = world.tables();
    let caster = world.part_mut::<Caster>(hero).into_inner();
    caster.studies.retain(|(studied, _)| *studied != spell);
    let training = &mut caster.training;
    training.spells.push(spell);
    for style in &content.spells[spell.root].styles {
        training.styles.insert(*style, training.skill(*style).max(spell.skill_needed(&content)));
    }
    for part in spell.parts(&content) {
        training.runes.insert(part.rune, training.level(part.rune).max(1));
    }
    stop_tracking(world, hero, Lore::Spell(spell));
    world.tell(
        say!(Good, "{} has learned {}.", world.name(hero), spell.name(&content))
            .about(Fact::Learned(Lore::Spell(spell)))
            .memorable(),
    );
}

/// A rune rises after so many castings for each level that it has; when a root's concept rises, so does its style.
fn practise(In(Practise(hero, spell)): In<Practise>, world: &mut World) {
    let content = world.tables();
    let (per_level, most) = (content.num(Num::CastsPerLevel), content.num(Num::MostSkill) as u8);
    if !world.part::<Caster>(hero).needs_runes_for(spell) {
        return;
    }
    for (nth, RunePart { rune, .. }) in spell.parts(&content).into_iter().enumerate() {
        let caster = world.part_mut::<Caster>(hero).into_inner();
        let (level, casts) = (caster.training.level(rune), caster.practice.entry(rune).or_default());
        *casts = casts.saturating_add(1);
        if level >= most || i32::from(*casts) < per_level * i32::from(level.max(1)) {
            continue;
        }
        *casts = 0;
        caster.training.runes.insert(rune, level + 1);
        let mut risen = vec![format!("{} {}", content.runes[rune].name, level + 1)];
        for style in content.spells[spell.root].styles.iter().filter(|_| nth == 1) {
            let skill = (caster.training.skill(*style) + 1).min(most);
            caster.training.styles.insert(*style, skill);
            risen.push(format!("{style} {skill}"));
        }
        world.tell(say!(Good, "With practice, {} now has {}.", world.name(hero), listed(risen)));
    }
}
