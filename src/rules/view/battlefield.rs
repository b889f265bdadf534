//! A battle as the player sees it, with the exact odds of every plan.

use bevy::prelude::World;

use super::figures::FigureView;
use crate::{
    content::{Awesome, Chance, Crowd, Effect, Pace, PlaceId, Terrain, Toward, Weakness},
    rules::{
        battle::{
            Danger, Foreseen, Harm, Reckoning, blows_of, damage_die, destination, escape_test, foresee, grapple_test,
            ground_struck, intangibility, odds, odds_of_points, strikes_first, turns_of,
        },
        engine::Lookup,
        figure::{TraitCache, arena, arenas, fighter, fighting, gap, holds, is_fighting, known_weakness},
        magic::{Card, card_of, caught_by, multiplier, resist_chance, resistance, spell_origin},
        model::{
            battle::{
                Arena, ArenaIx, Battle, BattleFact, Blow, Count, Lingering, Objective, Order, Plan, Round, Side, Wall,
            },
            common::{AttributeTest, Modifiers, Refusal, Uid},
            fact::Fact,
            step::Prompt,
        },
    },
};

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct BattleView {
    pub round: Round,
    /// How far the countdown has run; `None` while orders are being given.
    pub count: Option<Count>,
    pub terrain: Terrain,
    pub place: Option<PlaceId>,
    pub arenas: Vec<Arena>,
    pub figures: Vec<FigureView>,
    pub walls: Vec<Wall>,
    pub hazards: Vec<Lingering>,
    pub objective: Objective,
    pub surprised: Option<Side>,
    pub foes_awesome: Awesome,
    pub retreating: bool,
    pub prospects: Vec<Prospect>,
    /// To each of the party's side. A threat names a plan by its place among the prospects.
    pub dangers: Vec<Danger>,
    /// The guardian's, if it is known.
    pub weakness: Option<Weakness>,
}

/// What a plan would come to.
#[derive(Debug, Clone)]
pub struct Prospect {
    pub plan: Plan,
    pub side: Side,
    pub label: String,
    pub pace: Pace,
    /// When it begins, and when it takes effect.
    pub counts: (Count, Count),
    pub blows: Vec<BlowView>,
    pub test: Option<AttributeTest>,
    pub spell: Option<SpellView>,
    /// Those whose declared attacks would strike first, if this is a move.
    pub struck_first_by: Vec<Uid>,
    /// Why it will come to nothing, with the other orders as they stand.
    pub thwarted: Option<Refusal>,
    /// What it will be instead, if its target will be out of reach.
    pub instead: Option<String>,
    /// The arenas that it falls on, if it is aimed at the ground.
    pub ground: Vec<ArenaIx>,
}

#[derive(Debug, Clone)]
pub struct BlowView {
    pub target: Uid,
    pub weapon: String,
    pub hit: Chance,
    /// How many d10 are rolled; `None` for a blow that needs no roll.
    pub dice: Option<u8>,
    pub bonuses: Modifiers,
    pub armor_class: Modifiers,
    /// The sides of each damage die.
    pub damage: Vec<u8>,
    pub harm: Harm,
    pub shielded: bool,
    pub intangible: bool,
}

#[derive(Debug, Clone)]
pub struct SpellView {
    pub card: Card,
    pub resistance: Option<Modifiers>,
    pub resisted: Chance,
    /// Everyone whom it would reach, each with their chance to resist.
    pub caught: Vec<(Uid, Chance)>,
    /// The caster's friends whom it would harm.
    pub friends: Vec<Uid>,
    pub harm: Harm,
}

impl BattleView {
    pub(super) fn of(world: &impl Lookup, battle: &Battle) -> Self {
        let standing = |plan: &&Plan| plan.actors.iter().any(|who| is_fighting(world, *who));
        let mut reckoning = Reckoning::new(world.world());
        let prospects =
            prospects(world.world(), battle.plans.iter().filter(standing).cloned().collect(), |field, foreseen| {
                reckoning.note(field, foreseen)
            });
        let playing = !matches!(world.world().prompt(), Some(Prompt::Orders));
        Self {
            round: battle.round,
            count: playing.then(|| battle.countdown.last().map_or(Count(0), |turn| turn.count)),
            terrain: battle.terrain,
            place: battle.place,
            arenas: arenas(world).map(|at| arena(world, at).clone()).collect(),
            figures: battle.figures.iter().map(|who| FigureView::of(world, *who)).collect(),
            walls: battle.field.walls.clone(),
            hazards: battle.field.hazards.clone(),
            objective: battle.objective,
            surprised: battle.surprised,
            foes_awesome: battle.foes_awesome + battle.reserved,
            retreating: battle.retreating,
            prospects,
            dangers: reckoning.finish(world.world()),
            weakness: battle.figures.iter().find_map(|who| known_weakness(world, *who)).cloned(),
        }
    }

    pub fn figure(&self, uid: Uid) -> Option<&FigureView> {
        self.figures.iter().find(|figure| figure.uid == uid)
    }

    pub fn prospect_of(&self, who: Uid) -> Option<&Prospect> {
        self.prospects.iter().find(|prospect| prospect.plan.actors.contains(&who))
    }

    pub fn danger_to(&self, who: Uid) -> Option<&Danger> {
        self.dangers.iter().find(|danger| danger.who == who)
    }

    /// The arenas on which a foe's power or a hazard will fall in this round.
    pub fn threatened_ground(&self) -> Vec<ArenaIx> {
        let is_to_come = |plan: &&Prospect| {
            plan.side == Side::Foes && plan.thwarted.is_none() && self.count.is_none_or(|now| now >= plan.counts.1)
        };
        let struck = self.prospects.iter().filter(is_to_come).flat_map(|plan| plan.ground.iter().copied());
        let mut ground = Vec::from_iter(struck.chain(self.hazards.iter().map(|each| each.at)));
        ground.sort();
        ground.dedup();
        ground
    }

    pub(super) fn absorb(&mut self, fact: &Fact) {
        match *fact {
            Fact::Battle(BattleFact::CountReached { count }) => self.count = Some(count),
            Fact::Battle(BattleFact::RoundBegan { round }) => {
                self.round = round;
                self.prospects.clear();
                self.dangers.clear();
            }
            _ => {}
        }
    }
}

/// What each of a round's plans would come to. `also` is shown the same foresight.
pub fn prospects(world: &World, plans: Vec<Plan>, mut also: impl FnMut(&TraitCache, &Foreseen)) -> Vec<Prospect> {
    let mut start = TraitCache::of(world);
    start.plans = plans.clone().into();
    let mut all = Vec::from_iter(plans.iter().map(|plan| Prospect::at_the_start(&start, plan.clone())));
    foresee(world, plans, |field, foreseen| {
        also(field, &foreseen);
        match foreseen {
            Foreseen::Acts(nth, plan) => all[nth].take_effect(field, plan),
            Foreseen::Fails(nth, refusal) => all[nth].thwarted = Some(refusal),
            Foreseen::RoundEnds => {}
        }
    });
    all
}

impl Prospect {
    fn at_the_start(world: &impl Lookup, plan: Plan) -> Self {
        let turns = turns_of(world, &plan);
        let moves = destination(world, &plan).is_some() || plan.order == Order::Flee;
        let parting = world.plans().iter().filter(|other| moves && strikes_first(world, other, plan.lead()));
        Self {
            side: fighter(world, plan.lead()).side,
            label: plan.describe(world),
            pace: plan.order.pace(world.content()),
            counts: (turns[0].count, turns[turns.len() - 1].count),
            blows: Vec::new(),
            test: grapple_test(world, &plan).or_else(|| escape_test(world, plan.lead()).filter(|_| moves)),
            spell: SpellView::of_plan(world, &plan),
            struck_first_by: parting.map(Plan::lead).collect(),
            thwarted: None,
            instead: None,
            ground: ground_struck(world, &plan),
            plan,
        }
    }

    /// `field` is as it will be then, and `plan` what the order will have come to.
    fn take_effect(&mut self, field: &impl Lookup, plan: &Plan) {
        self.blows = blows_of(field, plan).iter().map(|blow| BlowView::of(field, blow)).collect();
        self.test = grapple_test(field, plan).or(self.test.take());
        self.spell = SpellView::of_plan(field, plan);
        self.ground = ground_struck(field, plan);
        self.instead = (plan.order != self.plan.order).then(|| plan.order.describe(field));
    }
}

impl BlowView {
    fn of(world: &impl Lookup, blow: &Blow) -> Self {
        Self {
            target: blow.target,
            weapon: blow.weapon.clone(),
            hit: blow.hit_chances(world).0,
            dice: (!blow.sure).then(|| blow.dice(world)),
            bonuses: blow.bonuses(world),
            armor_class: blow.armor_class(world),
            damage: blow.damage.iter().map(|heft| damage_die(world, blow.target, *heft).0).collect(),
            harm: odds(world, blow).into(),
            shielded: blow.is_shielded(world),
            intangible: intangibility(world, blow.by(), blow.target).is_some(),
        }
    }
}

impl SpellView {
    fn of_plan(world: &impl Lookup, plan: &Plan) -> Option<Self> {
        let (who, Order::Cast(casting)) = (plan.lead(), &plan.order) else { return None };
        let card = card_of(world, who, casting).ok()?;
        let resisted = resist_chance(world, &card, casting.spell, casting.target);
        let (origin, target) = (spell_origin(world, who, casting.spell), casting.target);
        let chosen = |effect: &Effect| match effect {
            Effect::If(when, then, other) => if holds(world, *when, &[who], target) { then } else { other }.clone(),
            effect => vec![effect.clone()],
        };
        let wounding = |effect: Effect| {
            let Effect::Points(dice, times) = effect else { return None };
            let times = multiplier(world, &origin, target, times).total();
            Some(odds_of_points(world, target, dice, times, !resisted).into())
        };
        let harm = card.works.battle.iter().flat_map(chosen).find_map(wounding).unwrap_or_default();
        let chance = |target| (target, resist_chance(world, &card, casting.spell, target));
        let caught: Vec<_> = caught_by(world, who, &card, target).into_iter().map(chance).collect();
        let spreads = card.works.fills
            || card.works.battle.iter().any(|effect| matches!(effect, Effect::Linger(_) | Effect::On(Crowd::Arena, _)));
        let exposed = |friend: &Uid| {
            card.toward == Toward::Foe
                && spreads
                && *friend != who
                && caught.iter().any(|(other, _)| gap(world, *other, *friend) == 0)
        };
        let friends = fighting(world, fighter(world, who).side).filter(exposed).collect();
        Some(Self {
            resistance: resistance(world, &card, casting.spell, target),
            resisted,
            caught,
            friends,
            harm,
            card,
        })
    }
}
