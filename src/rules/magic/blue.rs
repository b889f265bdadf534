//! Blue Magic: a Sage learns spells and powers by watching them.

use bevy::prelude::{App, In, IntoSystem, Res, World};

use crate::{
    content::{AbilityId, CreatureId, Days, Effect, Lore, Moment, Num, Sp, Stat},
    rules::{
        engine::{AddRule, Agenda, ByUid, Journal, Lookup, PartyDice, Tables},
        figure::{abilities_of, bonus_of, check_power, fighter, heroes, is_fighting, maybe_battle, side_of},
        model::{
            battle::{BattleSettled, FighterState, PowerUsed, Side},
            common::{Refusal, Stream, Uid},
            figure::{Abilities, Origin, Target, Template, TriggerFired, TriggerSource},
            magic::{BlueMagic, Caster, D100, Declare, LoreDeclared, LoreLearned, LoreStudied, LoreWatched, Witness},
            realm::Calendar,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(declare).on(find_the_watchers.pipe(watch)).on(learn_by_watching).on(note_the_study);
    app.on(find_new_bodies.pipe(dissect)).on(power_in_use.pipe(show_the_power));
    app.on(triggered_power.pipe(show_the_power));
}

pub fn is_tracking(world: &World, hero: Uid, lore: Lore) -> bool {
    world.maybe::<BlueMagic>(hero).is_some_and(|watcher| watcher.tracked.iter().any(|tracked| tracked.lore == lore))
}

pub fn check_declare(world: &World, Declare(hero, lore): Declare) -> Result<(), Refusal> {
    let fresh = heroes(world).contains(&hero)
        && is_tracking(world, hero, lore)
        && world.component::<BlueMagic>(hero).declared != Some(lore);
    fresh.then_some(()).ok_or(Refusal::NotTracked)
}

/// The Sages who do not yet know `lore`, if it can be learned at all.
fn learners(world: &World, lore: Lore) -> Vec<Uid> {
    let is_new = |sage: Uid| match lore {
        Lore::Spell(spell) => !world.component::<Caster>(sage).knows(spell),
        Lore::Power(id) => world.content().abilities[id].blue.is_some() && !abilities_of(world, sage).contains(&id),
    };
    heroes(world).iter().copied().filter(|hero| world.maybe::<BlueMagic>(*hero).is_some() && is_new(*hero)).collect()
}

fn declare(In(Declare(who, lore)): In<Declare>, mut sages: ByUid<&mut BlueMagic>, mut journal: Journal) {
    sages.get_mut(who).declared = Some(lore);
    journal.record(LoreDeclared { who, lore });
}

fn note_the_study(In(LoreStudied { who, lore, days }): In<LoreStudied>, mut sages: ByUid<&mut BlueMagic>) {
    let studied = &mut sages.get_mut(who).into_inner().track(lore).sightings.days;
    *studied = studied.saturating_add(days.0 as u16);
}

/// The first body of each kind teaches a Sage about its powers.
fn find_new_bodies(
    In(BattleSettled { won, .. }): In<BattleSettled>,
    world: &World,
    mut journal: Journal,
) -> Vec<(Uid, CreatureId)> {
    let mut bodies = Vec::new();
    for foe in
        side_of(world, Side::Foes).filter(|foe| won && matches!(fighter(world, *foe).state, FighterState::Out(_)))
    {
        let Template::Creature(kind) = *world.component(foe) else { continue };
        for &who in heroes(world) {
            if world.maybe::<BlueMagic>(who).is_none_or(|own| own.dissected.contains(&kind))
                || bodies.contains(&(who, kind))
            {
                continue;
            }
            bodies.push((who, kind));
            let powers = world.content().creatures[kind].abilities.iter().copied().map(Lore::Power);
            for lore in powers.filter(|lore| learners(world, *lore).contains(&who)) {
                journal.record(LoreStudied { who, lore, days: Days(world.num(Num::BodyStudyDays)) });
            }
        }
    }
    bodies
}

fn dissect(In(bodies): In<Vec<(Uid, CreatureId)>>, mut sages: ByUid<&mut BlueMagic>) {
    for (sage, kind) in bodies {
        sages.get_mut(sage).dissected.push(kind);
    }
}

/// One Sage's sight of a spell or power.
struct Sighting {
    sage: Uid,
    lore: Lore,
    by_a_friend: bool,
    suffered: bool,
    bonus_halves: i32,
}

fn find_the_watchers(In(Witness { lore, by, on }): In<Witness>, world: &World) -> Vec<Sighting> {
    let is_watching = |sage: &Uid| maybe_battle(world).is_none() || is_fighting(world, *sage) || on.contains(sage);
    let sighting = |sage| Sighting {
        sage,
        lore,
        by_a_friend: heroes(world).contains(&by),
        suffered: on.contains(&sage),
        bonus_halves: bonus_of(world, sage, Stat::Lore) * 2,
    };
    learners(world, lore).into_iter().filter(is_watching).map(sighting).collect()
}

fn watch(
    In(sightings): In<Vec<Sighting>>,
    mut sages: ByUid<(&mut BlueMagic, &Caster)>,
    calendar: Res<Calendar>,
    content: Res<Tables>,
    mut dice: PartyDice,
    mut journal: Journal,
) {
    for Sighting { sage: who, lore, by_a_friend, suffered, bonus_halves } in sightings {
        let (mut own, caster) = sages.get_mut(who);
        let declared = own.declared == Some(lore);
        let tracked = own.track(lore);
        if by_a_friend && tracked.last_from_a_friend.replace(calendar.today) == Some(calendar.today) {
            continue;
        }
        let (before, counts) = (tracked.sightings, &mut tracked.sightings);
        for (count, more) in
            [(&mut counts.seen, true), (&mut counts.studied, declared), (&mut counts.suffered, suffered)]
        {
            *count = count.saturating_add(more.into());
        }
        let total = tracked.halves(&content, &caster.training).total() + bonus_halves;
        for halves in tracked.sightings.rolls_since(before, &content, total) {
            let roll = dice.die(Stream::Lore, D100);
            if 2 * roll.total() <= halves {
                journal.record_roll(LoreLearned { who, lore, halves }, roll);
                break;
            }
            journal.record_roll(LoreWatched { who, lore, halves }, roll);
        }
    }
}

fn learn_by_watching(
    In(LoreLearned { who, lore, .. }): In<LoreLearned>,
    mut sages: ByUid<(&mut BlueMagic, &mut Caster, &mut Abilities)>,
    content: Res<Tables>,
) {
    let (mut own, mut caster, mut abilities) = sages.get_mut(who);
    own.stop_tracking(lore);
    match lore {
        Lore::Spell(spell) => caster.learn(&content, spell),
        Lore::Power(id) => {
            caster.blue.push(lore);
            abilities.innate.push(id);
        }
    }
}

/// A power that a Sage could learn: its sight, and what it costs its user.
type ShownPower = Option<(Witness, Sp)>;

fn power_in_use(In(PowerUsed { actors, ability, at }): In<PowerUsed>, world: &World) -> ShownPower {
    shown_power(world, actors[0], ability, at)
}

fn triggered_power(
    In(TriggerFired { bearer, target, source, trigger }): In<TriggerFired>,
    world: &World,
) -> ShownPower {
    match source {
        TriggerSource::Ability(ability) if trigger.on != Moment::Dawn => {
            shown_power(world, bearer, ability, Target::Figure(target))
        }
        _ => None,
    }
}

fn shown_power(world: &World, by: Uid, ability: AbilityId, target: Target) -> ShownPower {
    let own = world.content().abilities.get(ability).filter(|own| own.blue.is_some())?;
    let mut effects = own.power.iter().flat_map(|power| &power.effects);
    let on = match (
        effects.find_map(|effect| if let Effect::On(crowd, _) = effect { Some(*crowd) } else { None }),
        target,
    ) {
        (Some(crowd), _) => Origin::of(by).over(world, crowd, target).1,
        (None, Target::Figure(victim)) => vec![victim],
        (None, Target::Arena(_)) => Vec::new(),
    };
    Some((Witness { lore: Lore::Power(ability), by, on }, check_power(world, by, ability).unwrap_or_default()))
}

fn show_the_power(In(shown): In<ShownPower>, mut casters: ByUid<&mut Caster>, mut agenda: Agenda) {
    let Some((sight, cost)) = shown else { return };
    if let Some(mut caster) = casters.maybe_mut(sight.by) {
        caster.sp -= cost;
    }
    agenda.then(sight);
}
