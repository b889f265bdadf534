//! Carrying out an effect on a figure.

use bevy::prelude::{App, In, World};

use super::{
    battle_mut,
    ground::work_the_field,
    harm::put_out,
    lift_conditions,
    movement::{depart, leave_field},
};
use crate::{
    content::{Awesome, ConditionId, Crowd, Days, Effect, Span, Trait},
    rules::{
        battle::{damage::offer_to_lower, odds::resist_test},
        engine::{AddRule, Agenda, Alter, Lookup},
        figure::{
            arena_of, battle, box_of_points, fighter, foes_awesome_for, gap, has, healing, holds, is_charge,
            is_fighting, maybe_battle, members, stat_block,
        },
        magic::multiplier,
        model::{
            battle::{
                Afflicted, BattleRole, Blow, Fighter, FoesSapped, HeldItsPost, PointsDealt, ProvedImmune,
                RegenerationRolled, Round, Sear, SpDrained, Spared, Strike, Vanished, Withstand, Wound,
            },
            common::{Judged, Roll, RollTest, Stream, Uid, Wounds},
            figure::{Affliction, Apply, Conditions, Origin, OutcomeDrawn, Resisted, RoadEffect, Target, Until},
            magic::Caster,
        },
        realm::today,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(apply).on(suffer_on_failure);
}

fn apply(In(Apply { origin, target, effect }): In<Apply>, world: &mut World) {
    match (effect, target) {
        (Effect::If(when, then, other), Target::Figure(who)) => {
            let effects = if holds(world, when, &origin.actors, who) { then } else { other };
            world.then_all(origin.applying(target, &effects));
        }
        (Effect::Unless(attribute, bonus, effects), Target::Figure(who)) if is_open_to(world, &origin, who) => {
            let mut test = resist_test(world, who, attribute, bonus);
            test.aim = effects.iter().find_map(|effect| aim_against(world, effect)).unwrap_or(test.aim);
            world.then(RollTest { test, sequel: Resisted(origin, who, effects).into() });
        }
        (Effect::OneOf(outcomes), Target::Figure(who)) if is_open_to(world, &origin, who) => {
            let roll = world.dice().die(Stream::Battle, outcomes.len() as u8);
            let (name, effects) = &outcomes[usize::from(roll.dice[0].face) - 1];
            world.record_roll(OutcomeDrawn { name: name.clone() }, roll);
            world.then_all(origin.applying(target, effects));
        }
        (effect, Target::Figure(who)) if maybe_battle(world).is_none() && !matches!(effect, Effect::On(..)) => {
            world.then_all(members(world).contains(&who).then_some(RoadEffect { user: origin.user(), who, effect }));
        }
        // The ground changes even if the spell's damage has just felled its target.
        (effect @ (Effect::Reshape(_) | Effect::Wall(_) | Effect::Linger(_)), Target::Figure(who)) => {
            work_the_field(world, origin, who, effect)
        }
        (Effect::Approach, _) => {
            let (user, to) = (origin.user(), arena_of(world, target));
            if is_fighting(world, user) && fighter(world, user).arena != to {
                depart(world, origin.actors, Some(to));
            }
        }
        (Effect::On(crowd, effects), _) => {
            let (origin, caught) = origin.over(world, crowd, target);
            for who in caught {
                if origin.force.is_some() && crowd != Crowd::User {
                    world.then(Withstand(origin.clone(), who, effects.clone()))
                } else {
                    world.then_all(origin.applying(Target::Figure(who), &effects))
                }
            }
        }
        (_, Target::Figure(who)) if origin.spares(world, who) => world.record(Spared { who }),
        (effect, Target::Figure(who)) if is_fighting(world, who) => affect(world, origin, who, effect),
        _ => {}
    }
}

/// What a test is for, if `effect` comes of its failure. Follows "tries to".
fn aim_against(world: &World, effect: &Effect) -> Option<String> {
    Some(match effect {
        Effect::Inflict(id, _) => match &world.content().conditions[*id] {
            own if own.traits.contains(&Trait::Floored) => "stay upright".to_owned(),
            own => format!("avoid being {}", own.name.to_lowercase()),
        },
        Effect::Points(..) | Effect::Bleed => "escape a wound".to_owned(),
        Effect::PutOut => "stay in the fight".to_owned(),
        Effect::Curse => "ward off a curse".to_owned(),
        _ => return None,
    })
}

fn is_open_to(world: &World, origin: &Origin, who: Uid) -> bool {
    let present = if maybe_battle(world).is_some() { is_fighting(world, who) } else { members(world).contains(&who) };
    present && !origin.spares(world, who)
}

fn affect(world: &mut World, origin: Origin, who: Uid, effect: Effect) {
    match effect {
        Effect::Attack(attack) => {
            // A charge that was stopped on the way strikes nothing.
            let charge = origin.ability.is_some_and(|id| is_charge(world, id));
            if !charge || gap(world, origin.user(), who) == 0 {
                world.then(Strike(Blow::new(world, origin, who, &attack, false)));
            }
        }
        Effect::Points(dice, times) => {
            let roll = world.dice().roll(Stream::Battle, dice);
            let multiplier = multiplier(world, &origin, who, times);
            let points = roll.total() * multiplier.total();
            let named = box_of_points(world, points);
            world.record_roll(PointsDealt { dice, multiplier, points, named }, roll);
            let before = *world.component::<Wounds>(who);
            world.then(offer_to_lower(world, Wound { by: None, target: who, named, roll: None }));
            world.then_all(burns(world, &origin, who, before));
        }
        Effect::Bleed => {
            let wounds = *world.component::<Wounds>(who);
            world.then(Wound {
                by: None,
                target: who,
                named: wounds.landing(wounds.lowest).unwrap_or(wounds.lowest),
                roll: None,
            });
            world.then_all(burns(world, &origin, who, wounds));
        }
        Effect::Regenerate(dice) => {
            let roll = world.dice().roll(Stream::Battle, dice);
            let boxes = roll.total();
            world.record_roll(RegenerationRolled { boxes }, roll);
            let burns = &fighter(world, who).burns;
            let mend = |wounds: &mut Wounds| {
                for at in wounds.marked().rev().filter(|at| !burns.contains(at)).take(boxes as usize) {
                    wounds.clear(at);
                }
            };
            world.record_all(healing(world, who, mend));
        }
        Effect::Inflict(condition, span) => inflict(world, origin.user(), who, condition, span),
        Effect::Vanish | Effect::Rout if fighter(world, who).role != BattleRole::Combatant && origin.user() != who => {
            world.record(HeldItsPost { who });
        }
        Effect::Vanish => {
            world.record(Vanished { who });
            leave_field(world, who);
        }
        // Heroes answer to the player, however frightened.
        Effect::Rout => world.component_mut::<Fighter>(who).fleeing = stat_block(world, who).is_some(),
        Effect::Heal(boxes) => world.record_all(healing(world, who, |wounds| wounds.heal_highest(boxes.into()))),
        Effect::Unmake => {
            let last = world.component_mut::<Fighter>(who).last_wound.take();
            world.record_all(last.and_then(|at| healing(world, who, |wounds| wounds.clear(at))));
        }
        Effect::Cure => lift_conditions(world, who, |_, own| own.is_ailment()),
        Effect::Dispel => lift_conditions(world, who, |_, own| own.worth > 0),
        Effect::Sap(points) => {
            let lost = foes_awesome_for(world, who).min(Awesome(points.into()));
            battle_mut(world).foes_awesome -= lost;
            world.record(FoesSapped { lost });
        }
        Effect::Shove(_) | Effect::Pull | Effect::Scatter(_) | Effect::Summon(..) => {
            work_the_field(world, origin, who, effect)
        }
        Effect::PutOut => put_out(world, who, 0),
        Effect::DrainSp => {
            if let Some(lost) = world.by_uid(who).get_mut::<Caster>().map(|mut caster| std::mem::take(&mut caster.sp)) {
                world.record(SpDrained { who, lost });
            }
        }
        _ => world.then(RoadEffect { user: origin.user(), who, effect }),
    }
}

fn inflict(world: &mut World, source: Uid, who: Uid, condition: ConditionId, span: Span) {
    let content = world.tables();
    let (own, round) = (&content.conditions[condition], battle(world).round);

    if has(world, who, Trait::Immune(condition)) {
        return world.record(ProvedImmune { who, condition });
    }
    let roll = if let Span::Rounds(dice) = span { Some(world.dice().roll(Stream::Battle, dice)) } else { None };
    let until = match span {
        Span::Round | Span::Rounds(_) => {
            Until::EndOf(Round(round.0.saturating_add(roll.as_ref().map_or(0, Roll::total) as u16)))
        }
        Span::Battle | Span::Level => Until::BattleEnds,
        Span::Days(days) => Until::Dawn(today(world).after(Days(days.into()))),
        Span::UntilRested => Until::Rested,
    };
    let roll = roll.filter(|roll| !roll.dice.is_empty());
    // What a condition wards off, it also ends: a soaking puts out a fire.
    lift_conditions(world, who, |each, _| own.traits.contains(&Trait::Immune(each.condition)));
    world.component_mut::<Conditions>(who).add(Affliction { condition, source, since: round, until });
    world.record_roll(Afflicted { who, condition, span, until }, roll);
    if own.traits.contains(&Trait::Helpless) {
        put_out(world, who, 0);
    }
}

fn burns(world: &World, origin: &Origin, who: Uid, before: Wounds) -> Option<Sear> {
    origin.essence.is_some_and(|essence| world.content().runes[essence].sears).then_some(Sear(who, before))
}

fn suffer_on_failure(In(Judged(verdict, Resisted(origin, who, effects))): In<Judged<Resisted>>, mut agenda: Agenda) {
    if !verdict.passed() {
        agenda.then_all(origin.applying(Target::Figure(who), &effects));
    }
}
