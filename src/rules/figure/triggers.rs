//! Triggers, and whom their effects reach.

use bevy::prelude::{App, In, Res, World};

use super::{
    body::{heroes, size_of},
    on_the_field::{arena_of, battle, fighter, is_fighting, maybe_battle},
    traits::{abilities_of, check_power, has, holds},
};
use crate::{
    content::{Crowd, Moment, Trait, Trigger},
    rules::{
        engine::{AddRule, Agenda, ByUid, Journal, Lookup, Tables},
        model::{
            battle::{Fell, Round, RoundBegan},
            common::Uid,
            figure::{Abilities, Conditions, Origin, Target, TriggerFired, TriggerSource},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(carry_out_the_trigger).on(fire_at_the_opening).on(fire_on_falling);
}

impl Origin {
    pub fn spares(&self, world: &impl Lookup, target: Uid) -> bool {
        self.ability.is_some_and(|ability| has(world, target, Trait::Shrugs(ability)))
    }

    /// The origin of effects that fall on a crowd, and who is in it.
    pub fn over(&self, world: &impl Lookup, crowd: Crowd, target: Target) -> (Self, Vec<Uid>) {
        let user = self.user();
        if crowd == Crowd::User {
            return (self.clone(), vec![user]);
        }
        if maybe_battle(world).is_none() {
            let caught = |hero: &Uid| crowd == Crowd::Friends || (crowd != Crowd::Enemies && *hero != user);
            return (self.clone(), heroes(world).iter().copied().filter(caught).collect());
        }
        let (own, theirs) = (fighter(world, user).arena, arena_of(world, target));
        let caught = |who: &Uid| {
            let at = fighter(world, *who).arena;
            match crowd {
                Crowd::BothArenas => at == own || at == theirs,
                Crowd::Smaller => at == own && size_of(world, *who) < size_of(world, user),
                Crowd::Arena | Crowd::User => at == theirs,
                Crowd::Friends => at == own && fighter(world, *who).side == fighter(world, user).side,
                Crowd::Enemies => at == theirs && fighter(world, *who).side != fighter(world, user).side,
            }
        };
        let others = battle(world)
            .figures
            .iter()
            .copied()
            .filter(|who| is_fighting(world, *who) && (crowd == Crowd::Friends || !self.actors.contains(who)));
        (Self { area: true, ..self.clone() }, others.filter(caught).collect())
    }
}

/// Each of the bearer's triggers that fires at `moment`. What a condition does each round waits for the round after it began.
pub fn triggers_at(world: &impl Lookup, moment: Moment, bearer: Uid, target: Uid) -> Vec<TriggerFired> {
    let (content, round) = (world.content(), maybe_battle(world).map(|battle| battle.round));
    let abilities = abilities_of(world, bearer);
    let abilities = abilities.iter().map(|id| (TriggerSource::Ability(*id), &content.abilities[*id].triggers));
    let conditions = world
        .component::<Conditions>(bearer)
        .0
        .iter()
        .filter(|each| round.is_some_and(|round| moment != Moment::EachRound || each.since != round));
    let conditions =
        conditions.map(|each| (TriggerSource::Condition(each.condition), &content.conditions[each.condition].triggers));
    let is_able = |source, trigger: &Trigger| match source {
        TriggerSource::Ability(id) if moment != Moment::Dawn => {
            let is_immune =
                trigger.once.is_some_and(|once| world.component::<Abilities>(target).survived.contains(&(id, once)));
            !is_immune && check_power(world, bearer, id).is_ok()
        }
        _ => true,
    };
    let triggers = abilities
        .chain(conditions)
        .flat_map(|(source, triggers)| triggers.iter().map(move |trigger| (source, trigger)));
    triggers
        .filter(|(source, trigger)| trigger.on == moment && is_able(*source, trigger))
        .filter(|(_, trigger)| trigger.when.is_none_or(|when| holds(world, when, &[bearer], target)))
        .map(|(source, trigger)| TriggerFired { bearer, target, source, trigger: trigger.clone() })
        .collect()
}

fn fire_at_the_opening(In(RoundBegan { round }): In<RoundBegan>, world: &World, mut journal: Journal) {
    for &who in battle(world).figures.iter().filter(|who| round == Round(1) && is_fighting(world, **who)) {
        journal.record_all(triggers_at(world, Moment::Opening, who, who));
    }
}

fn fire_on_falling(In(Fell { who }): In<Fell>, world: &World, mut journal: Journal) {
    journal.record_all(triggers_at(world, Moment::Falling, who, who));
}

fn carry_out_the_trigger(
    In(TriggerFired { bearer, target, source, trigger }): In<TriggerFired>,
    mut figures: ByUid<&mut Abilities>,
    content: Res<Tables>,
    mut agenda: Agenda,
) {
    let origin = match source {
        TriggerSource::Ability(ability) => {
            let once = trigger.once.filter(|_| trigger.on != Moment::Dawn);
            figures.get_mut(target).survived.extend(once.map(|once| (ability, once)));
            Origin { ability: Some(ability).filter(|_| trigger.on != Moment::Dawn), ..Origin::of(bearer) }
        }
        TriggerSource::Condition(id) => Origin { essence: content.conditions[id].essence, ..Origin::of(bearer) },
    };
    agenda.then_all(origin.applying(Target::Figure(target), &trigger.effects));
}
