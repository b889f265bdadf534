//! Carrying out effects, and firing the triggers that hold them.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(apply).on(suffer_on_failure);
}

/// On whose behalf an effect acts.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Origin {
    /// One figure, or a mob.
    pub actors: Vec<Uid>,
    pub ability: Option<AbilityId>,
    /// Falls on a crowd, so that nobody can protect against it or counter it.
    pub area: bool,
    /// Of the spell, if it is one.
    pub essence: Option<RuneId>,
}

impl Origin {
    pub fn of(user: Uid) -> Self {
        Self { actors: vec![user], ability: None, area: false, essence: None }
    }

    pub fn user(&self) -> Uid {
        self.actors[0]
    }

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

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Apply {
    origin: Origin,
    target: Target,
    effect: Effect,
}

/// Effects that fall if the test before them failed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Resisted(Origin, Uid, Vec<Effect>);

pub fn apply_all(world: &mut World, origin: &Origin, target: Target, effects: &[Effect]) {
    effects.iter().for_each(|effect| world.then(Apply { origin: origin.clone(), target, effect: effect.clone() }));
}

/// Fires each of the bearer's triggers for `moment`. A condition waits for the round after it began.
pub fn fire(world: &mut World, moment: Moment, bearer: Uid, target: Uid) {
    let (content, round) = (world.tables(), battle(world).round);
    let abilities = abilities_of(world, bearer)
        .into_owned()
        .into_iter()
        .map(|id| (Some(id), None, &content.abilities[id].name, &content.abilities[id].triggers));
    let conditions = world.part::<Conditions>(bearer).0.clone().into_iter().filter(|each| each.since != round);
    let conditions = conditions.map(|each| {
        let own = &content.conditions[each.condition];
        (None, Some(each.condition), &own.name, &own.triggers)
    });
    for (ability, condition, name, triggers) in abilities.chain(conditions) {
        let essence = condition.and_then(|id| content.conditions[id].essence);
        for trigger in triggers.iter().filter(|trigger| trigger.on == moment) {
            let survived = ability.zip(trigger.once);
            let immune = survived.is_some_and(|survived| world.part::<Abilities>(target).survived.contains(&survived));
            if immune
                || ability.is_some_and(|id| check_power(world, bearer, id).is_err())
                || !trigger.when.is_none_or(|when| holds(world, when, &[bearer], target))
            {
                continue;
            }
            world.part_mut::<Abilities>(target).survived.extend(survived);
            let at = Target::Figure(target);
            let fact =
                ability.map(|ability| Fact::Used { by: bearer, ability, at }).or(condition.map(Fact::ConditionActed));
            world.tell(Event { fact, ..say!(Plain, "{}: {name}.", world.name(bearer)) });
            apply_all(world, &Origin { ability, essence, ..Origin::of(bearer) }, at, &trigger.effects);
            ability.into_iter().for_each(|ability| show_power(world, bearer, ability, at));
        }
    }
}

fn apply(In(Apply { origin, target, effect }): In<Apply>, world: &mut World) {
    match (effect, target) {
        (Effect::If(when, then, other), Target::Figure(who)) => {
            let effects = if holds(world, when, &origin.actors, who) { then } else { other };
            apply_all(world, &origin, target, &effects);
        }
        (Effect::Unless(attribute, bonus, effects), Target::Figure(who)) if is_open_to(world, &origin, who) => {
            world.then(resist_test(world, who, attribute, bonus));
            world.then(Resisted(origin, who, effects));
        }
        (Effect::OneOf(outcomes), Target::Figure(who)) if is_open_to(world, &origin, who) => {
            let roll = world.fate().die(Stream::Battle, outcomes.len() as u8);
            let (name, effects) = &outcomes[usize::from(roll.dice[0].face) - 1];
            world.tell(say!(Plain, "{}!", capitalised(name)).rolled(roll));
            apply_all(world, &origin, target, effects);
        }
        (effect, Target::Figure(who)) if maybe_battle(world).is_none() && !matches!(effect, Effect::On(..)) => {
            members(world)
                .contains(&who)
                .then_some(effect)
                .into_iter()
                .for_each(|effect| affect_on_the_road(world, &origin, who, effect))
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
            caught.into_iter().for_each(|who| apply_all(world, &origin, Target::Figure(who), &effects));
        }
        (_, Target::Figure(who)) if origin.spares(world, who) => {
            world.tell(say!(Good, "It has no hold on {}.", world.name(who)))
        }
        (effect, Target::Figure(who)) if is_fighting(world, who) => affect(world, origin, who, effect),
        _ => {}
    }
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
            let roll = world.fate().roll(Stream::Battle, dice);
            let multiplier = multiplier(world, &origin, who, times);
            let (times, why) =
                (multiplier.total(), if multiplier.0.len() > 1 { format!(" ({multiplier})") } else { String::new() });
            let points = roll.total() * times;
            let named = box_of_points(world, points);
            world.tell(say!(Plain, "{dice} × {times}{why} is {points} points, which name {named}.").rolled(roll));
            let before = *world.part::<Wounds>(who);
            offer_to_lower(world, Wound { by: None, target: who, named, roll: None });
            note_burns(world, &origin, who, before);
        }
        Effect::Bleed => {
            let wounds = *world.part::<Wounds>(who);
            world.then(Wound {
                by: None,
                target: who,
                named: wounds.landing(wounds.lowest).unwrap_or(wounds.lowest),
                roll: None,
            });
            note_burns(world, &origin, who, wounds);
        }
        Effect::Regenerate(dice) => {
            let roll = world.fate().roll(Stream::Battle, dice);
            let limit = WoundBox::numbered(roll.total());
            world.tell(say!(Detail, "It reaches {limit}.").rolled(roll));
            let burns = fighter(world, who).burns.clone();
            mend(world, who, |wounds| {
                wounds
                    .marked()
                    .rfind(|at| *at <= limit && !burns.contains(at))
                    .into_iter()
                    .for_each(|at| wounds.clear(at))
            });
        }
        Effect::Inflict(condition, span) => inflict(world, origin.user(), who, condition, span),
        Effect::Vanish | Effect::Rout if fighter(world, who).role != Part::Combatant && origin.user() != who => {
            world.tell(say!(Plain, "{} will not leave its post.", world.name(who)));
        }
        Effect::Vanish => {
            world.tell(say!(Plain, "{} is gone.", world.name(who)));
            leave_field(world, who);
        }
        // Heroes answer to the player, however frightened.
        Effect::Rout => world.part_mut::<Fighter>(who).fleeing = stat_block(world, who).is_some(),
        Effect::Heal(boxes) => mend(world, who, |wounds| wounds.heal_highest(boxes.into())),
        Effect::Unmake => {
            let last = world.part_mut::<Fighter>(who).last_wound.take();
            mend(world, who, |wounds| last.into_iter().for_each(|at| wounds.clear(at)));
        }
        Effect::Cure => lift_conditions(world, who, |_, own| own.is_ailment()),
        Effect::Dispel => lift_conditions(world, who, |_, own| own.worth > 0),
        Effect::Sap(points) => {
            let lost = foes_awesome_for(world, who).min(Awesome(points.into()));
            battle_mut(world).foes_awesome -= lost;
            world.tell(say!(Plain, "The foes lose {lost}."));
        }
        Effect::Shove(_) | Effect::Pull | Effect::Scatter(_) | Effect::Summon(..) => {
            work_the_field(world, origin, who, effect)
        }
        Effect::PutOut => put_out(world, who, 0),
        Effect::DrainSp => {
            if let Some(lost) = world.by_uid(who).get_mut::<Caster>().map(|mut caster| std::mem::take(&mut caster.sp)) {
                world.tell(say!(Bad, "{} loses {lost}.", world.name(who)));
            }
        }
        _ => affect_on_the_road(world, &origin, who, effect),
    }
}

fn note_burns(world: &mut World, origin: &Origin, who: Uid, before: Wounds) {
    if origin.essence.is_some_and(|essence| world.content().runes[essence].sears) {
        world.then(Sear(who, before));
    }
}

pub fn box_of_points(world: &impl Lookup, points: i32) -> WoundBox {
    let per_box = world.num(Num::PointsPerBox);
    WoundBox::numbered((points + per_box - 1) / per_box)
}

pub fn resist_test(world: &impl Lookup, who: Uid, attribute: Attribute, bonus: i8) -> Test {
    Test::new(world, who, attribute, "withstand it", Stream::Battle).at("its mildness", bonus.into())
}

fn suffer_on_failure(In(Resisted(origin, who, effects)): In<Resisted>, world: &mut World) {
    if !verdict(world).passed() {
        apply_all(world, &origin, Target::Figure(who), &effects);
    }
}

fn inflict(world: &mut World, source: Uid, who: Uid, condition: ConditionId, span: Span) {
    let content = world.tables();
    let (own, round) = (&content.conditions[condition], battle(world).round);
    let name = own.name.to_lowercase();
    if has(world, who, Trait::Immune(condition)) {
        return world.tell(say!(Plain, "{} cannot be {name}.", world.name(who)));
    }
    let (until, lasts, roll) = match span {
        Span::Round => (Until::EndOf(round), " this round".to_owned(), None),
        Span::Battle | Span::Level => (Until::BattleEnds, String::new(), None),
        Span::Days(days) => {
            (Until::Dawn(today(world).after(Days(days.into()))), format!(" for {}", Days(days.into())), None)
        }
        Span::UntilRested => (Until::Rested, " until rested".to_owned(), None),
        Span::Rounds(dice) => {
            let roll = world.fate().roll(Stream::Battle, dice);
            let last = Round(round.0.saturating_add(roll.total() as u16));
            (Until::EndOf(last), format!(" through round {}", last.0), Some(roll).filter(|roll| !roll.dice.is_empty()))
        }
    };
    // What a condition wards off, it also ends: a soaking puts out a fire.
    lift_conditions(world, who, |each, _| own.traits.contains(&Trait::Immune(each.condition)));
    afflict(world, who, Affliction { condition, source, since: round, until });
    let tone = if (own.worth < 0) == (fighter(world, who).side == Side::Party) { Tone::Bad } else { Tone::Good };
    let event = Event::new(tone, format!("{} is {name}{lasts}.", world.name(who)));
    world.tell(Event { roll, ..event }.about(Fact::Afflicted(who, condition)));
    if own.traits.contains(&Trait::Helpless) {
        put_out(world, who, 0);
    }
}
