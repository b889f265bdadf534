//! A battle as the player sees it, with the exact odds of every plan.

use super::figures::FigureView;
use crate::{
    content::{Awesome, Chance, Crowd, Effect, Pace, PlaceId, Terrain, Toward},
    rules::{
        battle::{
            Harm, blows_of, damage_die, destination, escape_test, grapple_test, intangibility, odds, odds_of_points,
            strikes_first, turns_of,
        },
        engine::Lookup,
        figure::{arena, arenas, battle, fighter, fighting, gap, holds, is_fighting},
        magic::{Card, card_of, caught_by, multiplier, resist_chance, resistance, spell_origin},
        model::{
            battle::{Arena, Battle, BattleFact, Blow, Count, Lingering, Objective, Order, Plan, Round, Side, Wall},
            common::{AttributeTest, Modifiers, Uid},
            fact::Fact,
            magic::Casting,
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
            prospects: battle.plans.iter().filter(standing).map(|plan| Prospect::of(world, plan.clone())).collect(),
        }
    }

    pub fn figure(&self, uid: Uid) -> Option<&FigureView> {
        self.figures.iter().find(|figure| figure.uid == uid)
    }

    pub fn prospect_of(&self, who: Uid) -> Option<&Prospect> {
        self.prospects.iter().find(|prospect| prospect.plan.actors.contains(&who))
    }

    /// The blows that are meant for `who`, each with its plan.
    pub fn threats_to(&self, who: Uid) -> impl Iterator<Item = (&Prospect, &BlowView)> {
        self.prospects
            .iter()
            .flat_map(|plan| plan.blows.iter().map(move |blow| (plan, blow)))
            .filter(move |(_, blow)| blow.target == who)
    }

    pub(super) fn absorb(&mut self, fact: &Fact) {
        match *fact {
            Fact::Battle(BattleFact::CountReached { count }) => self.count = Some(count),
            Fact::Battle(BattleFact::RoundBegan { round }) => {
                self.round = round;
                self.prospects.clear();
            }
            _ => {}
        }
    }
}

impl Prospect {
    pub(crate) fn of(world: &impl Lookup, plan: Plan) -> Self {
        let turns = turns_of(world, &plan);
        let moves = destination(world, &plan).is_some() || plan.order == Order::Flee;
        let parting = battle(world).plans.iter().filter(|other| moves && strikes_first(world, other, plan.lead()));
        Self {
            side: fighter(world, plan.lead()).side,
            label: plan.order.describe(world),
            pace: plan.order.pace(world.content()),
            counts: (turns[0].count, turns[turns.len() - 1].count),
            blows: blows_of(world, &plan).iter().map(|blow| BlowView::of(world, blow)).collect(),
            test: grapple_test(world, &plan).or_else(|| escape_test(world, plan.lead()).filter(|_| moves)),
            spell: if let Order::Cast(casting) = &plan.order {
                SpellView::of(world, plan.lead(), casting)
            } else {
                None
            },
            struck_first_by: parting.map(Plan::lead).collect(),
            plan,
        }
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
    fn of(world: &impl Lookup, who: Uid, casting: &Casting) -> Option<Self> {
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
