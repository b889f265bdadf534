//! Blue Magic: a Sage learns spells and powers by watching them.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(witness).on(declare);
}

const D100: u8 = 100;

#[derive(Component, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Watcher {
    pub tracked: Vec<Tracked>,
    /// What the Sage has declared to be studying.
    pub declared: Option<Lore>,
    /// The kinds whose bodies have been studied.
    dissected: Vec<CreatureId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Tracked {
    pub lore: Lore,
    pub sightings: Sightings,
    /// A friend's use counts only once a day.
    last_from_a_friend: Option<Day>,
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

pub fn is_tracking(world: &World, hero: Uid, lore: Lore) -> bool {
    world.maybe::<Watcher>(hero).is_some_and(|watcher| watcher.tracked.iter().any(|tracked| tracked.lore == lore))
}

pub fn check_declare(world: &World, Declare(hero, lore): Declare) -> Result<(), Refusal> {
    let fresh = heroes(world).contains(&hero)
        && is_tracking(world, hero, lore)
        && world.part::<Watcher>(hero).declared != Some(lore);
    fresh.then_some(()).ok_or(Refusal::NotTracked)
}

fn declare(In(Declare(hero, lore)): In<Declare>, world: &mut World) {
    world.part_mut::<Watcher>(hero).declared = Some(lore);
    world.tell(say!(Detail, "{} is now watching for {}.", world.name(hero), lore_name(world.content(), lore)));
}

/// The Sages who do not yet know `lore`, if it can be learned at all.
fn learners(world: &World, lore: Lore) -> Vec<Uid> {
    let is_new = |sage: Uid| match lore {
        Lore::Spell(spell) => !world.part::<Caster>(sage).knows(spell),
        Lore::Power(id) => world.content().abilities[id].blue.is_some() && !abilities_of(world, sage).contains(&id),
    };
    heroes(world).iter().copied().filter(|hero| world.maybe::<Watcher>(*hero).is_some() && is_new(*hero)).collect()
}

fn track(world: &mut World, sage: Uid, lore: Lore) -> &mut Tracked {
    let tracked = &mut world.part_mut::<Watcher>(sage).into_inner().tracked;
    let at = tracked.iter().position(|each| each.lore == lore).unwrap_or_else(|| {
        tracked.push(Tracked { lore, sightings: default(), last_from_a_friend: None });
        tracked.len() - 1
    });
    &mut tracked[at]
}

pub fn stop_tracking(world: &mut World, hero: Uid, lore: Lore) {
    if let Some(mut watcher) = world.by_uid(hero).get_mut::<Watcher>() {
        watcher.tracked.retain(|tracked| tracked.lore != lore);
        watcher.declared.take_if(|declared| *declared == lore);
    }
}

pub fn study_lore(world: &mut World, sage: Uid, lore: Lore, days: Days) {
    let studied = &mut track(world, sage, lore).sightings.days;
    *studied = studied.saturating_add(days.0 as u16);
    world.tell(say!(Plain, "{} gains {days} of study of {}.", world.name(sage), lore_name(world.content(), lore)));
}

/// The first body of each kind teaches a Sage about its powers.
pub fn study_the_slain(world: &mut World) {
    let content = world.tables();
    let fallen = side_of(world, Side::Foes).filter(|foe| matches!(fighter(world, *foe).state, State::Out(_)));
    let kinds: Vec<_> =
        fallen.filter_map(|foe| if let Template::Creature(id) = *world.part(foe) { Some(id) } else { None }).collect();
    for kind in kinds.into_iter().filter(|_| battle(world).outcome == Some(Outcome::Victory)).collect::<Vec<_>>() {
        let sages: Vec<_> = heroes(world)
            .iter()
            .copied()
            .filter(|hero| world.maybe::<Watcher>(*hero).is_some_and(|own| !own.dissected.contains(&kind)))
            .collect();
        for sage in sages {
            world.part_mut::<Watcher>(sage).dissected.push(kind);
            for lore in content.creatures[kind].abilities.iter().copied().map(Lore::Power) {
                if learners(world, lore).contains(&sage) {
                    study_lore(world, sage, lore, Days(content.num(Num::BodyStudyDays)));
                }
            }
        }
    }
}

fn witness(In(Witness { lore, by, on }): In<Witness>, world: &mut World) {
    let (content, today, friendly) = (world.tables(), today(world), heroes(world).contains(&by));
    for sage in learners(world, lore) {
        let watching = maybe_battle(world).is_none() || is_fighting(world, sage) || on.contains(&sage);
        if !watching || (friendly && track(world, sage, lore).last_from_a_friend.replace(today) == Some(today)) {
            continue;
        }
        let declared = world.part::<Watcher>(sage).declared == Some(lore);
        let tracked = track(world, sage, lore);
        let Sightings { seen, studied, suffered, .. } = &mut tracked.sightings;
        for (count, more) in [(seen, true), (studied, declared), (suffered, on.contains(&sage))] {
            *count = count.saturating_add(more.into());
        }
        let tracked = *tracked;
        let halves = tracked.halves(&content, &world.part::<Caster>(sage).training).total()
            + bonus_of(world, sage, Stat::Lore) * 2;
        let (roll, name) = (world.fate().die(Stream::Lore, D100), lore_name(&content, lore));
        let (learned, chance) = (2 * roll.total() <= halves, percent_of_halves(halves));
        if !learned {
            world.tell(say!(Detail, "{} watches {name}, at {chance} to learn it.", world.name(sage)).rolled(roll));
            continue;
        }
        stop_tracking(world, sage, lore);
        world.part_mut::<Caster>(sage).blue.push(lore);
        match lore {
            Lore::Spell(spell) => world.part_mut::<Caster>(sage).training.spells.push(spell),
            Lore::Power(id) => world.part_mut::<Abilities>(sage).innate.push(id),
        }
        world.tell(
            say!(Good, "At {chance}, {} sees how it is done, and learns {name}.", world.name(sage))
                .rolled(roll)
                .about(Fact::Learned(lore)),
        );
    }
}

/// What a power costs one who learned it by watching, or why it cannot be used.
pub fn check_power(world: &impl Lookup, who: Uid, ability: AbilityId) -> Result<Sp, Refusal> {
    let Some(Blue(cost, ..)) = world.content().abilities[ability].blue else { return Ok(Sp(0)) };
    match world.maybe::<Caster>(who).filter(|caster| caster.blue.contains(&Lore::Power(ability))) {
        _ if has(world, who, Trait::Silenced) => Err(Refusal::Silenced),
        Some(caster) if caster.sp < cost => Err(Refusal::NeedsSp(cost, caster.sp)),
        learner => Ok(learner.map_or(Sp(0), |_| cost)),
    }
}

/// Pays for a power that is being used on `target`, and lets any Sage see it.
pub fn show_power(world: &mut World, who: Uid, ability: AbilityId, target: Target) {
    if let Ok(cost @ Sp(1..)) = check_power(world, who, ability) {
        world.part_mut::<Caster>(who).sp -= cost;
    }
    let Some(own) = world.content().abilities.get(ability).filter(|own| own.blue.is_some()) else { return };
    let crowd = own
        .power
        .iter()
        .flat_map(|power| &power.effects)
        .find_map(|effect| if let Effect::On(crowd, _) = effect { Some(*crowd) } else { None });
    let on = match (crowd, target) {
        (Some(crowd), _) => Origin::of(who).over(world, crowd, target).1,
        (None, Target::Figure(victim)) => vec![victim],
        (None, Target::Arena(_)) => Vec::new(),
    };
    world.then(Witness { lore: Lore::Power(ability), by: who, on });
}
