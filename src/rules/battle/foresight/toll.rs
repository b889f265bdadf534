//! What a round may cost one figure: every state that it could end in, each with its chance.

use crate::{
    content::{Chance, Effect, Trait},
    rules::{
        battle::{
            blow::{protectors_of, stance_of},
            odds::{Combatant, Victim, resist_test, ways_to_hit},
        },
        engine::Lookup,
        figure::{box_of_points, gap, has, holds},
        magic::multiplier,
        model::{
            battle::Blow,
            common::{Uid, WoundBox, Wounds, totals_of},
            figure::{Origin, Target},
        },
    },
};

#[derive(Clone)]
pub struct Toll {
    who: Uid,
    standing: Vec<(Combatant, Chance)>,
    pub out: Chance,
    /// The chance that each of its side is out by now.
    pub fallen: Vec<(Uid, Chance)>,
}

impl Toll {
    pub fn new(world: &impl Lookup, who: Uid) -> Self {
        Self {
            who,
            standing: vec![(Victim::new(world, who).body, Chance::ALWAYS)],
            out: Chance::NEVER,
            fallen: Vec::new(),
        }
    }

    /// The chance of any wound, or of being put out.
    pub fn hurt(&self, world: &impl Lookup) -> Chance {
        let before = *world.component::<Wounds>(self.who);
        self.out
            + self
                .standing
                .iter()
                .filter(|(body, _)| body.wounds.marked().any(|at| !before.is_marked(at)))
                .map(|(_, chance)| *chance)
                .sum()
    }

    fn add(&mut self, body: Combatant, chance: Chance) {
        match self.standing.iter_mut().find(|(other, _)| *other == body) {
            Some((_, sum)) => *sum = *sum + chance,
            None if chance > Chance::NEVER => self.standing.push((body, chance)),
            None => {}
        }
    }

    /// One of several things happens, or none. `happen` is given each, with its share of what stands.
    pub fn branch<T>(&mut self, cases: impl IntoIterator<Item = (Chance, T)>, mut happen: impl FnMut(&mut Self, T)) {
        let (before, mut taken) = (std::mem::take(&mut self.standing), Chance::NEVER);
        for (share, case) in cases {
            let standing = before.iter().map(|(body, chance)| (*body, *chance * share)).collect();
            let mut part = Self { who: self.who, standing, out: Chance::NEVER, fallen: self.fallen.clone() };
            happen(&mut part, case);
            self.out = self.out + part.out;
            part.standing.into_iter().for_each(|(body, chance)| self.add(body, chance));
            taken = taken + share;
        }
        before.into_iter().for_each(|(body, chance)| self.add(body, chance * !taken));
    }

    fn wound(&mut self, world: &impl Lookup, victim: &Victim, named: impl Fn(Wounds) -> WoundBox) {
        for (mut body, chance) in std::mem::take(&mut self.standing) {
            let named = named(body.wounds);
            let survives = victim.wound(world, &mut body, named).map_or(Chance::ALWAYS, |(_, survives)| survives);
            self.out = self.out + chance * !survives;
            self.add(body, chance * survives);
        }
    }

    /// Says whether the blow could land on the figure, as it does if every protector before it has fallen.
    pub fn meet(&mut self, world: &impl Lookup, blow: &Blow) -> bool {
        if blow.target == self.who {
            self.blow(world, blow);
            return true;
        }
        let Some(ward) = blow.meant_for else { return false };
        let line = Vec::from_iter(protectors_of(world, ward).chain([ward]));
        let Some(place) = line.iter().position(|each| *each == self.who) else { return false };
        let before = self.fallen.iter().filter(|(other, _)| line[..place].contains(other));
        let is_exposed = before.map(|(_, out)| *out).reduce(|one, other| one * other).unwrap_or(Chance::NEVER);
        let through = Blow { target: self.who, stance: stance_of(world, self.who), ..blow.clone() };
        self.branch([(is_exposed, ())], |part, ()| part.blow(world, &through));
        is_exposed > Chance::NEVER
    }

    fn blow(&mut self, world: &impl Lookup, blow: &Blow) {
        let (victim, can_be_stopped) = (Victim::of_blow(world, blow), !blow.sure && !blow.damage.is_empty());
        self.branch(ways_to_hit(world, blow), |hit, dice| {
            let stopped = Vec::from_iter(hit.standing.extract_if(.., |(body, _)| can_be_stopped && body.shield > 0));
            for faces in dice {
                let each = Chance::of(1, faces.len() as u64);
                hit.branch(faces.into_iter().map(|named| (each, named)), |part, named| {
                    part.wound(world, &victim, |_| named)
                });
            }
            hit.effects(world, &blow.origin, Target::Figure(blow.target), &blow.on_hit);
            for (mut body, chance) in stopped {
                body.shield -= 1;
                hit.add(body, chance);
            }
        });
    }

    /// Says whether any of them could reach the figure.
    pub fn effects(&mut self, world: &impl Lookup, origin: &Origin, target: Target, effects: &[Effect]) -> bool {
        effects.iter().filter(|effect| self.effect(world, origin, target, effect)).count() > 0
    }

    /// The same, of effects that it may first resist.
    pub fn unless_resisted(&mut self, world: &impl Lookup, origin: &Origin, effects: &[Effect]) -> bool {
        let resisted = origin.force.as_ref().map_or(Chance::NEVER, |force| force.chance_resisted(world, self.who));
        self.maybe(world, origin, Target::Figure(self.who), [(!resisted, effects)])
    }

    pub fn maybe<'a>(
        &mut self,
        world: &impl Lookup,
        origin: &Origin,
        target: Target,
        cases: impl IntoIterator<Item = (Chance, &'a [Effect])>,
    ) -> bool {
        let mut reached = false;
        self.branch(cases, |part, effects| reached |= part.effects(world, origin, target, effects));
        reached
    }

    fn effect(&mut self, world: &impl Lookup, origin: &Origin, target: Target, effect: &Effect) -> bool {
        if let Effect::On(crowd, inner) = effect {
            let (origin, caught) = origin.over(world, *crowd, target);
            return caught.contains(&self.who) && self.unless_resisted(world, &origin, inner);
        }
        let Target::Figure(aimed_at) = target else { return false };
        match effect {
            _ if origin.spares(world, aimed_at) => return false,
            Effect::OneOf(outcomes) => {
                let each = Chance::of(1, outcomes.len() as u64);
                return self.maybe(world, origin, target, outcomes.iter().map(|(_, inner)| (each, &inner[..])));
            }
            Effect::Unless(attribute, bonus, inner) => {
                return self.maybe(
                    world,
                    origin,
                    target,
                    [(!resist_test(world, aimed_at, *attribute, *bonus).chance(), &inner[..])],
                );
            }
            Effect::If(when, then, other) => {
                return self.effects(
                    world,
                    origin,
                    target,
                    if holds(world, *when, &origin.actors, aimed_at) { then } else { other },
                );
            }
            Effect::Attack(attack) => {
                return self.meet(world, &Blow::new(world, origin.clone(), aimed_at, attack, false));
            }
            Effect::Linger(hazard) => {
                return gap(world, aimed_at, self.who) == 0 && self.unless_resisted(world, origin, &hazard.effects);
            }
            Effect::Approach | Effect::Reshape(_) | Effect::Wall(_) | Effect::Summon(..) => return false,
            _ if aimed_at != self.who => return false,
            Effect::Points(dice, times) => {
                let (victim, times) =
                    (Victim::new(world, self.who), multiplier(world, origin, self.who, *times).total());
                let cases = totals_of(*dice).map(|(total, share)| (share, box_of_points(world, total * times)));
                self.branch(cases, |part, named| part.wound(world, &victim, |_| named));
            }
            Effect::Bleed => self.wound(world, &Victim::new(world, self.who), |wounds| wounds.lowest),
            Effect::PutOut => self.out = self.out + self.standing.drain(..).map(|(_, chance)| chance).sum(),
            Effect::Inflict(condition, _)
                if world.content().conditions[*condition].traits.contains(&Trait::Helpless) =>
            {
                return !has(world, self.who, Trait::Immune(*condition))
                    && self.effect(world, origin, target, &Effect::PutOut);
            }
            Effect::Heal(boxes) => {
                for (mut body, chance) in std::mem::take(&mut self.standing) {
                    body.wounds.heal_highest((*boxes).into());
                    self.add(body, chance);
                }
                return false;
            }
            _ => {}
        }
        true
    }
}
