//! All that threatens each of the party's side in this round, and what it comes to.

use bevy::prelude::World;

use super::{
    round::{Foreseen, foresee},
    toll::Toll,
};
use crate::{
    content::{Chance, Effect, Moment},
    rules::{
        battle::{
            blow::blows_of,
            footing::{grapple_test, ground_effects, is_caught, tumble},
        },
        engine::Lookup,
        figure::{TraitCache, battle, fighter, fighting, is_fighting, power_of, triggers_at},
        magic::{card_of, caught_by, effects_for, force_of, resist_chance, spell_origin},
        model::{
            battle::{Order, Plan, Rank, Side},
            common::Uid,
            figure::{Origin, Target, TriggerFired, TriggerSource},
            magic::Casting,
        },
    },
};

/// Before any Awesome point is spent, and if no foe is stopped.
#[derive(Debug, Clone)]
pub struct Danger {
    pub who: Uid,
    pub threats: Vec<Threat>,
    /// The chance of any wound.
    pub hurt: Chance,
    pub out: Chance,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Threat {
    /// By its place among the round's plans.
    Plan(usize),
    /// A condition, a hazard or the ground, by name.
    RoundEnd(String),
}

/// Adds up each figure's danger, from what is foreseen.
pub struct Reckoning(Vec<(Uid, Toll, Vec<Threat>)>);

pub fn dangers(world: &World, plans: Vec<Plan>) -> Vec<Danger> {
    let mut reckoning = Reckoning::new(world);
    foresee(world, plans, |field, foreseen| reckoning.note(field, &foreseen));
    reckoning.finish(world)
}

impl Reckoning {
    pub fn new(world: &World) -> Self {
        Self(fighting(world, Side::Party).map(|who| (who, Toll::new(world, who), Vec::new())).collect())
    }

    pub fn note(&mut self, field: &TraitCache, foreseen: &Foreseen) {
        let fallen = Vec::from_iter(self.0.iter().map(|(who, toll, _)| (*who, toll.out)));
        for (who, toll, threats) in self.0.iter_mut().filter(|(who, ..)| is_fighting(field, *who)) {
            match *foreseen {
                Foreseen::Acts(nth, plan) => {
                    toll.fallen.clone_from(&fallen);
                    let before = (toll.hurt(field), toll.out);
                    let reaches = suffer_plan(field, plan, *who, toll);
                    let is_hostile =
                        fighter(field, plan.lead()).side == Side::Foes || (toll.hurt(field), toll.out) > before;
                    threats.extend((reaches && is_hostile).then_some(Threat::Plan(nth)));
                }
                Foreseen::Fails(..) => {}
                Foreseen::RoundEnds => {
                    threats.extend(suffer_round_end(field, *who, toll).into_iter().map(Threat::RoundEnd))
                }
            }
        }
    }

    pub fn finish(self, world: &World) -> Vec<Danger> {
        self.0
            .into_iter()
            .map(|(who, toll, threats)| Danger { who, threats, hurt: toll.hurt(world), out: toll.out })
            .collect()
    }
}

/// Says whether it reaches `who`.
fn suffer_plan(field: &TraitCache, plan: &Plan, who: Uid, toll: &mut Toll) -> bool {
    match &plan.order {
        Order::Attack(..) | Order::Shoot(..) => {
            let blows = blows_of(field, plan);
            blows.iter().find(|blow| blow.target == who).or(blows.first()).is_some_and(|blow| toll.meet(field, blow))
        }
        Order::Use(ability, target) => {
            let effects = power_of(field, *ability).map_or(&[][..], |power| &power.effects);
            toll.effects(field, &Origin::of_power(&plan.actors, *ability), *target, effects)
        }
        Order::Cast(casting) => suffer_spell(field, plan.lead(), casting, toll),
        Order::Push(target, to) | Order::Throw(target, to) if *target == who => {
            let lands = grapple_test(field, plan).map(|test| (test.chance(), ()));
            toll.branch(lands, |thrown, ()| {
                for (_, origin, effects) in tumble(field, who, *to) {
                    thrown.effects(field, &origin, Target::Figure(who), effects);
                }
            });
            true
        }
        Order::Impede(target) => *target == who,
        _ => false,
    }
}

fn suffer_spell(field: &TraitCache, by: Uid, casting: &Casting, toll: &mut Toll) -> bool {
    let Ok(card) = card_of(field, by, casting) else { return false };
    let origin =
        Origin { force: force_of(&card, casting.spell).map(Box::new), ..spell_origin(field, by, casting.spell) };
    let (caught, mut reaches) = (caught_by(field, by, &card, casting.target), false);
    for (nth, &at) in caught.iter().enumerate() {
        let (ground, own): (Vec<_>, Vec<_>) =
            effects_for(&card, Rank::of(field, &caught, nth)).cloned().partition(Effect::is_on_the_ground);
        reaches |= toll.maybe(
            field,
            &origin,
            Target::Figure(at),
            [(!resist_chance(field, &card, casting.spell, at), &own[..])],
        );
        reaches |= toll.effects(field, &origin, Target::Figure(at), &ground);
    }
    reaches
}

/// Gives the name of each thing that harms `who` then.
fn suffer_round_end(field: &TraitCache, who: Uid, toll: &mut Toll) -> Vec<String> {
    let (content, target, mut names) = (field.content(), Target::Figure(who), Vec::new());
    for TriggerFired { source, trigger, .. } in triggers_at(field, Moment::EachRound, who, who) {
        let (name, essence) = match source {
            TriggerSource::Ability(id) => (&content.abilities[id].name, None),
            TriggerSource::Condition(id) => (&content.conditions[id].name, content.conditions[id].essence),
        };
        names.extend(
            toll.effects(field, &Origin { essence, ..Origin::of(who) }, target, &trigger.effects).then(|| name.clone()),
        );
    }
    for each in battle(field).field.hazards.iter().filter(|each| is_caught(field, each, who)) {
        names.extend(toll.unless_resisted(field, &each.origin, &each.hazard.effects).then(|| each.hazard.name.clone()));
    }
    for (feature, origin, effects) in ground_effects(field, who, fighter(field, who).arena, |rule| &rule.each_round) {
        names.extend(toll.effects(field, &origin, target, effects).then(|| content.features[feature].name.clone()));
    }
    names
}
