//! What an order is worth, in parts of a knockout.

use std::cell::OnceCell;

use xxhash_rust::xxh3::xxh3_64;

use super::purpose::can_be_spoiled;
use crate::{
    content::{AbilityId, Aim, Attack, Chance, Effect, Kind, Num, Pace, Trait},
    rules::{
        battle::{
            blow::{blows_of, damage_die, favours, intangibility, intended_blows},
            damage::cost_to_touch,
            footing::{grapple_test, is_hazardous, room_to_summon, tumble},
            legality::{Tense, check_order},
            odds::{KNOCKOUT, odds, resist_test, worth_of_points},
            orders::destination,
        },
        engine::{Lookup, noted},
        figure::{
            TraitCache, arena, awesome_of, battle, combatants, enemies_of, fighter, find_trait, gap, has, holds,
            is_fighting, kind_of, plans_of, power_of, stat_block, weapons_of,
        },
        magic::{
            Card, bane_of_spell, caught_by, count_of, effects_for, multiplier, resist_chance, spell_origin,
            time_to_cast,
        },
        model::{
            battle::{ArenaIx, Battle, BattleRole, Blow, Odds, Order, Plan, Rank, Side, Stance},
            common::{Uid, WoundBox, Wounds},
            figure::{Affliction, Conditions, Origin, Target},
            magic::{Caster, Casting},
        },
    },
};

/// SP are slow to come back, so they are spared in an easy fight, and not in a lair.
const PER_SP: i32 = 9;
const PER_SP_AT_NEED: i32 = 2;
/// Harm to a friend counts for this much more than the same to a foe, in percent.
const FRIENDLY_FIRE: i32 = 250;

const PER_SPELLCRAFT: i32 = 5;

const PER_AWESOME: i32 = 90;

/// What a lair's hazard and its change add to the stake in its guardian, in percent.
const GUARDIAN: i32 = 500;
const ESCAPE: i32 = 400;

const SUMMONED: i32 = 350;

/// Costing a foe a move, or a little of its luck.
const SETBACK: i32 = 40;

const SHIELD_BLOW: i32 = 150;

pub struct Judge<'a, 'w> {
    pub(super) world: &'a TraitCache<'w>,
    actors: &'a [Uid],
    running: bool,
    /// The blows that the other side is known to intend.
    threats: Vec<Blow>,
    /// The worth of each as it stands, once that has been asked.
    unguarded: Vec<OnceCell<i32>>,
    /// Likewise, the stake in each figure of the battle.
    stakes: Vec<OnceCell<i32>>,
}

impl<'a, 'w> Judge<'a, 'w> {
    pub fn new(world: &'a TraitCache<'w>, actors: &'a [Uid], running: bool) -> Self {
        let threats = intended_blows(world, fighter(world, actors[0]).side.other());
        let stakes = vec![OnceCell::new(); battle(world).figures.len()];
        Self { world, actors, running, stakes, unguarded: vec![OnceCell::new(); threats.len()], threats }
    }

    /// Safety is worth less the longer nobody has been hurt, or both sides would wait for ever.
    pub(super) fn impatient(&self, safety: i32) -> i32 {
        let Battle { round, last_blood, .. } = *battle(self.world);
        safety / i32::from(round.0.saturating_sub(last_blood.0)).max(1)
    }

    pub(super) fn who(&self) -> Uid {
        self.actors[0]
    }

    /// Spares the work of judging orders that could be worth nothing.
    pub fn would_consider(&self, order: &Order) -> bool {
        let world = self.world;
        match *order {
            Order::Move(_) | Order::Flee | Order::Snatch => false,
            Order::Defend | Order::Stand | Order::Use(..) => true,
            _ if self.running => false,
            Order::Protect(ally) => {
                plans_of(world, ally)
                    .all(|own| destination(world, own).is_none() && !matches!(own.order, Order::Protect(_)))
                    && self.threats.iter().any(|blow| blow.target == ally && blow.meant_for.is_none())
            }
            Order::Impede(foe) => {
                gap(world, self.who(), foe) == 0
                    && plans_of(world, foe)
                        .any(|plan| destination(world, plan).is_some() || can_be_spoiled(world, plan, true))
            }
            Order::Push(foe, to) | Order::Throw(foe, to) => {
                gap(world, self.who(), foe) == 0 && self.is_worth_moving(foe, to)
            }
            // One of a mob stands for them all.
            Order::Attack(foe, _) | Order::Shoot(foe, _) | Order::Cast(Casting { target: foe, .. }) => {
                plans_of(world, foe).all(|plan| plan.lead() == foe) || self.holds_someone(foe)
            }
        }
    }

    fn is_worth_moving(&self, foe: Uid, to: ArenaIx) -> bool {
        let world = self.world;
        tumble(world, foe, to).next().is_some()
            || is_hazardous(world, to)
            || self.holds_someone(foe)
            || find_trait!(world, foe, Trait::Dwells(_) => ()).is_some()
            || plans_of(world, foe).any(|plan| can_be_spoiled(world, plan, false))
    }

    fn holds_someone(&self, foe: Uid) -> bool {
        let world = self.world;
        let holder = if let BattleRole::Limb(body) = fighter(world, foe).role { body } else { foe };
        let held = |each: &Affliction| {
            each.source == holder && world.content().conditions[each.condition].traits.contains(&Trait::Held)
        };
        let holds = || enemies_of(world, foe).any(|ally| world.component::<Conditions>(ally).0.iter().any(held));
        *noted(world, foe, |notes| &notes.holds_someone, holds)
    }

    /// Of any order but a spell.
    pub fn worth(&self, plan: &Plan) -> i32 {
        let world = self.world;
        let worth = match plan.order {
            Order::Defend => 1 + self.guarding(self.who(), Stance::Defending),
            Order::Protect(ally) => self.guarding(ally, Stance::Protecting),
            Order::Stand => {
                if self.running {
                    ESCAPE
                } else {
                    10
                }
            }
            Order::Attack(..) | Order::Shoot(..) => blows_of(world, plan).iter().map(|blow| self.blow(blow)).sum(),
            Order::Impede(foe) => {
                let friends = combatants(world, fighter(world, self.who()).side)
                    .filter(|ally| gap(world, *ally, foe) == 0)
                    .count() as i32;
                let stopped = |own: &Plan| match own.order {
                    _ if can_be_spoiled(world, own, true) => -self.harm_of(own),
                    Order::Move(_) => {
                        SETBACK * friends
                            + if find_trait!(world, foe, Trait::Seeks(_) => ()).is_some() { KNOCKOUT } else { 0 }
                    }
                    _ if plans_of(world, foe).any(|first| destination(world, first).is_some()) => {
                        -self.harm_of(own) * 2 / 3
                    }
                    _ => 0,
                };
                grapple_test(world, plan).map_or(0, |test| test.chance().weigh(plans_of(world, foe).map(stopped).sum()))
                    / self.sharing(&plan.order)
            }
            Order::Push(foe, to) | Order::Throw(foe, to) => {
                let following =
                    if matches!(plan.order, Order::Push(..)) { self.standing_in(self.who(), to).min(0) } else { 0 };
                grapple_test(world, plan).map_or(0, |test| test.chance().weigh(self.moving(foe, to) + following))
                    / self.sharing(&plan.order)
            }
            Order::Use(ability, target) => self.power(ability, target),
            Order::Move(_) | Order::Flee | Order::Snatch | Order::Cast(_) => 0,
        };
        self.with_temper(&plan.order, worth)
            + destination(world, plan).filter(|_| worth > 0).map_or(0, |to| self.relocating(to).max(-2 * worth))
    }

    /// How many would be grappling the same foe, of whom only one need succeed.
    fn sharing(&self, order: &Order) -> i32 {
        let grapples = |other: &&Plan| {
            matches!(other.order, Order::Impede(_) | Order::Push(..) | Order::Throw(..))
                && other.order.target() == order.target()
        };
        1 + self.world.plans().iter().filter(grapples).count() as i32
    }

    /// Foes do not all pick the best victim: a pack piles on, and others spread out and follow their whims.
    fn with_temper(&self, order: &Order, worth: i32) -> i32 {
        let (world, who) = (self.world, self.who());
        let Some(Target::Figure(victim)) = order.target().filter(|_| stat_block(world, who).is_some() && worth > 0)
        else {
            return worth;
        };
        let side = fighter(world, who).side;
        let on_victim = |other: &&Plan| {
            fighter(world, other.lead()).side == side && other.order.target() == Some(Target::Figure(victim))
        };
        let company = world.plans().iter().filter(on_victim).count() as i32;
        if has(world, who, Trait::GangsUp) && company > 0 {
            return worth * 3;
        }
        let mood = [
            who.0 as u8,
            victim.0 as u8,
            battle(world).round.0 as u8,
            fighter(world, who).initiative,
            fighter(world, victim).initiative,
        ];
        let whim = 40 + (xxh3_64(&mood) % 120) as i32;
        (worth * whim / 100 / (1 + company)).max(2)
    }

    /// How much a knockout of `figure` is worth, in percent; less than zero for one's own side.
    pub(super) fn stake(&self, figure: Uid) -> i32 {
        let at = battle(self.world).figures.iter().position(|other| *other == figure);
        at.map_or(0, |at| *self.stakes[at].get_or_init(|| self.reckon_stake(figure)))
    }

    fn reckon_stake(&self, figure: Uid) -> i32 {
        let world = self.world;
        let weight = match (stat_block(world, figure), fighter(world, figure).role) {
            (None, _) => 120,
            (_, BattleRole::Ward) => 60,
            (_, BattleRole::Limb(_)) => 8,
            (Some(own), _) if own.kind == Kind::Minion => {
                if fighter(world, figure).fleeing {
                    15
                } else {
                    if fighter(world, figure).side == Side::Foes { 25 } else { 40 }
                }
            }
            (Some(_), _) => {
                let die = weapons_of(world, figure)
                    .iter()
                    .map(|weapon| world.num(weapon.heft.die()))
                    .max()
                    .unwrap_or_default();
                30 * die * plans_of(world, figure).count().max(1) as i32
            }
        };
        let weight = weight
            + if fighter(world, figure).role == BattleRole::Guardian { GUARDIAN } else { 0 }
            + if self.holds_someone(figure) { 50 } else { 0 };
        if fighter(world, figure).side == fighter(world, self.who()).side { -weight } else { weight }
    }

    pub(super) fn blow(&self, blow: &Blow) -> i32 {
        let world = self.world;
        let hit = || blow.hit_chances(world).0;
        let harm = match intangibility(world, blow.by(), blow.target) {
            Some(boost) => {
                let (wounds, sides) =
                    (*world.component::<Wounds>(blow.target), damage_die(world, blow.target, blow.heft).0);
                let tells = |face: &u8| {
                    cost_to_touch(wounds, WoundBox(*face), boost.into())
                        .is_some_and(|cost| cost <= awesome_of(world, blow.by()))
                };
                (hit() * Chance::of((1..=sides).filter(tells).count() as u64, sides.into())).weigh(KNOCKOUT)
            }
            None if blow.is_shielded(world) => hit().weigh(SHIELD_BLOW),
            None => odds(world, blow).worth,
        };
        let mut worth = harm * self.stake(blow.target) / 100;
        if blow.plough > 0 {
            let spare = awesome_of(world, blow.by()).0 - world.num(Num::PloughCost) * i32::from(blow.plough);
            let price = world.num(Num::PloughCost) * PER_AWESOME * if spare >= 2 { 1 } else { 2 };
            worth += i32::from(blow.plough) * (worth - hit().weigh(price));
        }
        if blow.on_hit.is_empty() {
            worth
        } else {
            worth + hit().weigh(self.effects(&blow.origin, blow.target, &blow.on_hit))
        }
    }

    /// What standing guard for oneself or an ally saves, with the counter-attack that it may earn.
    fn guarding(&self, ward: Uid, stance: Stance) -> i32 {
        let (world, who) = (self.world, self.who());
        let (mut saved, mut no_miss, mut counter) = (0, Chance::ALWAYS, 0);
        for (blow, unguarded) in self
            .threats
            .iter()
            .zip(&self.unguarded)
            .filter(|(blow, _)| blow.target == who || (blow.target == ward && !blow.origin.area && !blow.sure))
        {
            let guarded = Blow { target: who, stance, ..blow.clone() };
            saved += self.blow(&guarded) - unguarded.get_or_init(|| self.blow(blow));
            if guarded.invites_counter()
                && check_order(world, &[who], &Order::Attack(blow.by(), 0), Tense::Ahead).is_ok()
            {
                no_miss = no_miss * guarded.hit_chances(world).0;
                counter =
                    counter.max(self.blow(&Blow::new(world, Origin::of(who), blow.by(), &Attack::default(), false)));
            }
        }
        // A blow avoided now comes again next round, so it is worth less than one prevented for good.
        self.impatient(saved * 2 / 3) + (!no_miss).weigh(counter)
    }

    /// What it is worth to have `foe` in another arena.
    fn moving(&self, foe: Uid, to: ArenaIx) -> i32 {
        let world = self.world;
        let fall: i32 = tumble(world, foe, to).map(|(_, origin, effects)| self.effects(&origin, foe, effects)).sum();
        let spoiled: i32 = plans_of(world, foe)
            .filter(|plan| can_be_spoiled(world, plan, false))
            .map(|plan| -self.harm_of(plan))
            .sum();
        let ground = fall + spoiled + self.standing_in(foe, to) - self.standing_in(foe, fighter(world, foe).arena);
        let (from, to) = (arena(world, fighter(world, foe).arena), arena(world, to));
        let stranded = find_trait!(world, foe, Trait::Dwells(feature) => from.features.contains(&feature) && !to.features.contains(&feature));
        let helped =
            |kind| weapons_of(world, foe).iter().any(|weapon| favours(kind, weapon.heft, weapon.range.is_shot()));
        let robbed = helped(from.kind) && !helped(to.kind) && kind_of(world, foe) != Kind::Minion;
        ground
            + 900 * i32::from(stranded == Some(true))
            + 400 * i32::from(self.holds_someone(foe))
            + 90 * i32::from(robbed)
    }

    /// Of an order to cast the spell that has this card.
    pub fn casting(&self, order: &Order, card: &Card) -> i32 {
        let (world, who) = (self.world, self.who());
        let Order::Cast(casting) = order else { return 0 };
        if count_of(world, who, Pace::Focus).0 < time_to_cast(world, who, card.level.total()) {
            return 0;
        }
        let at_need =
            battle(world).odds == Odds::Daunting || battle(world).lair.is_some() || stat_block(world, who).is_some();
        let price =
            card.sp.0 * if at_need { PER_SP_AT_NEED } else { PER_SP } + i32::from(casting.spellcraft) * PER_SPELLCRAFT;
        self.with_temper(order, self.spell(who, casting, card) - price)
    }

    /// What anyone's spell is worth to this side.
    pub fn spell(&self, by: Uid, &Casting { spell, target, .. }: &Casting, card: &Card) -> i32 {
        let world = self.world;
        let (origin, caught) = (spell_origin(world, by, spell), caught_by(world, by, card, target));
        let on = |(nth, &target): (usize, &Uid)| {
            let effects = effects_for(card, Rank::of(world, &caught, nth)).chain(bane_of_spell(world, spell, target));
            self.sparing_friends(
                by,
                target,
                (!resist_chance(world, card, spell, target)).weigh(self.effects(&origin, target, effects)),
            )
        };
        caught.iter().enumerate().map(on).sum()
    }

    fn sparing_friends(&self, by: Uid, victim: Uid, worth: i32) -> i32 {
        let side = fighter(self.world, self.who()).side;
        let is_own_doing = side == Side::Party && [by, victim].iter().all(|who| fighter(self.world, *who).side == side);
        if is_own_doing && worth < 0 { worth * FRIENDLY_FIRE / 100 } else { worth }
    }

    /// Of effects that may be aimed at an arena.
    pub(super) fn effects_at(&self, origin: &Origin, target: Target, effects: &[Effect]) -> i32 {
        let of = |effect: &Effect| match (effect, target) {
            (Effect::On(crowd, inner), _) => {
                let (origin, caught) = origin.over(self.world, *crowd, target);
                caught
                    .into_iter()
                    .map(|each| self.sparing_friends(origin.user(), each, self.effects(&origin, each, inner)))
                    .sum()
            }
            (_, Target::Figure(who)) => self.effects(origin, who, [effect]),
            (_, Target::Arena(_)) => 0,
        };
        effects.iter().map(of).sum()
    }

    fn has_just_used(&self, ability: AbilityId) -> bool {
        battle(self.world)
            .last_plans
            .iter()
            .any(|plan| plan.lead() == self.who() && matches!(plan.order, Order::Use(used, _) if used == ability))
    }

    fn power(&self, ability: AbilityId, target: Target) -> i32 {
        let Some(power) = power_of(self.world, ability) else { return 0 };
        let origin = Origin::of_power(self.actors, ability);
        match (target, power.aim) {
            (_, Aim::Arena(_)) => {
                if self.running {
                    2 * ESCAPE
                } else {
                    0
                }
            }
            (_, Aim::Foe(..)) if self.running => 0,
            // It would only be dodged again.
            (Target::Arena(_), _) if self.has_just_used(ability) => 0,
            // The victims of a Focused blow on the ground have time to leave it.
            (Target::Arena(_), _) if power.step == Pace::Focused => {
                self.effects_at(&origin, target, &power.effects) * 2 / 3
            }
            _ if power.step == Pace::Focused => self.effects_at(&origin, target, &power.effects) * 9 / 10,
            _ => self.effects_at(&origin, target, &power.effects),
        }
    }

    pub fn effects<'e>(&self, origin: &Origin, target: Uid, effects: impl IntoIterator<Item = &'e Effect>) -> i32 {
        let world = self.world;
        let staked = |harm: i32| harm * self.stake(target) / 100;
        let of = |effect: &Effect| match effect {
            Effect::On(..) => self.effects_at(origin, Target::Figure(target), std::slice::from_ref(effect)),
            _ if origin.spares(world, target) => 0,
            Effect::Attack(attack) => self.blow(&Blow::new(world, origin.clone(), target, attack, false)),
            Effect::Points(dice, times) => {
                let times = multiplier(world, origin, target, *times).total();
                staked(worth_of_points(world, target, *dice, times))
            }
            Effect::Inflict(condition, _) => {
                let already = world.component::<Conditions>(target).0.iter().any(|each| each.condition == *condition);
                let takes = !already
                    && !has(world, target, Trait::Immune(*condition))
                    && (kind_of(world, target) != Kind::Minion || target == self.who());
                let worth = i32::from(world.content().conditions[*condition].worth) * KNOCKOUT / 100;
                if !takes {
                    0
                } else if target == self.who() && self.running {
                    3 * worth
                } else {
                    staked(-worth)
                }
            }
            Effect::Unless(attribute, bonus, inner) => {
                (!resist_test(world, target, *attribute, *bonus).chance()).weigh(self.effects(origin, target, inner))
            }
            Effect::OneOf(outcomes) => {
                outcomes.iter().map(|(_, inner)| self.effects(origin, target, inner)).sum::<i32>()
                    / outcomes.len() as i32
            }
            Effect::PutOut => staked(KNOCKOUT),
            Effect::Bleed => staked(KNOCKOUT / 8),
            Effect::Regenerate(_) => staked(-KNOCKOUT / 8),
            Effect::DrainSp => staked(world.maybe::<Caster>(target).map_or(0, |caster| caster.sp.0.min(60) * 5)),
            Effect::If(when, then, other) => {
                self.effects(origin, target, if holds(world, *when, &origin.actors, target) { then } else { other })
            }
            Effect::Vanish | Effect::Rout if target != self.who() => {
                let leaves = fighter(world, target).role == BattleRole::Combatant
                    && !fighter(world, target).fleeing
                    && stat_block(world, target).is_some();
                staked(i32::from(leaves) * KNOCKOUT * 2 / 3)
            }
            Effect::Heal(_) | Effect::Unmake => {
                let wounds = *world.component::<Wounds>(target);
                let cleared =
                    if *effect == Effect::Unmake { fighter(world, target).last_wound } else { wounds.marked().last() };
                cleared.map_or(0, |at| staked(-KNOCKOUT / 2 / (1 + i32::from(wounds.top.0 - at.0))))
            }
            Effect::Cure | Effect::Dispel => {
                let worths = world
                    .component::<Conditions>(target)
                    .0
                    .iter()
                    .map(|each| &world.content().conditions[each.condition])
                    .filter(|own| !own.curse)
                    .map(|own| i32::from(own.worth));
                staked(worths.filter(|worth| (*worth < 0) == (*effect == Effect::Cure)).sum::<i32>() * KNOCKOUT / 100)
            }
            Effect::Linger(hazard) if !is_hazardous(world, fighter(world, target).arena) => {
                let inside = battle(world)
                    .figures
                    .iter()
                    .filter(|who| is_fighting(world, **who) && gap(world, **who, target) == 0);
                inside.map(|who| self.effects(origin, *who, &hazard.effects)).sum()
            }
            Effect::Summon(_, count) if room_to_summon(world, fighter(world, self.who()).side) => {
                SUMMONED * i32::from(*count)
            }
            Effect::Shove(_) | Effect::Wall(_) | Effect::Sap(_) => staked(SETBACK),
            Effect::Vanish if self.running => 2 * ESCAPE,
            _ => 0,
        };
        effects.into_iter().map(of).sum()
    }
}
