//! What an order would achieve, in a few words: the reason for advice, and the sign of an opening.

use super::peril::would_reach;
use crate::{
    content::{Aim, Chance, Feature, Pace, Trait},
    rules::{
        battle::{
            blow::{armor_class, blows_of},
            footing::{ground_effects, tumble},
            odds::odds,
            orders::destination,
        },
        engine::Lookup,
        figure::{arena, battle, enemies_of, fighter, find_trait, known_weakness, plans_of, power_of},
        magic::bane_of_spell,
        model::{
            battle::{ArenaIx, Order, Plan, Stance},
            common::Uid,
            figure::{Affliction, Conditions},
        },
    },
};

#[derive(Debug, Clone, PartialEq, strum::Display)]
pub enum Purpose {
    #[strum(to_string = "It gets clear of {0}.")]
    Dodges(String),
    #[strum(to_string = "It would spoil {0}.")]
    Spoils(String),
    #[strum(to_string = "It would keep {0} from getting at anyone else.")]
    Holds(String),
    #[strum(to_string = "It would let the ground do the work: {0}.")]
    Hurls(String),
    #[strum(to_string = "It would break a hold.")]
    Frees,
    #[strum(to_string = "It takes the blows that are meant for {0}.")]
    Shields(String),
    #[strum(to_string = "Several blows are coming, and any miss earns a counter-attack.")]
    Braces,
    #[strum(to_string = "It strikes at the guardian's weakness.")]
    Bane,
    #[strum(to_string = "It has the best chance of taking a foe out of the fight.")]
    Fells,
    #[strum(to_string = "It does more good than a blow would.")]
    Outdoes,
    #[strum(to_string = "It is the most harm that can be done from here.")]
    Wears,
    #[strum(to_string = "Nothing worth doing is in reach.")]
    Waits,
}

impl Purpose {
    /// Whether it comes of this round's intents or of the ground, and so is worth pointing out unasked.
    pub fn is_an_opening(&self) -> bool {
        !matches!(self, Self::Fells | Self::Outdoes | Self::Wears | Self::Waits)
    }

    /// `world` has the other plans of the round.
    pub fn of(world: &impl Lookup, plan: &Plan) -> Self {
        let who = plan.lead();
        let intents =
            || world.plans().iter().filter(|other| fighter(world, other.lead()).side != fighter(world, who).side);
        let aimed_at = |victim| {
            intents().filter(move |other| matches!(other.order, Order::Attack(target, _) | Order::Shoot(target, _) if target == victim))
        };
        let opening = match plan.order {
            Order::Impede(foe) => spoiled(world, foe, true).or_else(|| {
                plans_of(world, foe)
                    .any(|own| destination(world, own).is_some())
                    .then(|| Self::Holds(world.name(foe).to_owned()))
            }),
            Order::Push(foe, to) | Order::Throw(foe, to) => {
                hurled(world, foe, to).or_else(|| spoiled(world, foe, false))
            }
            Order::Protect(ally) => {
                let is_sturdier = armor_class(world, who, Stance::Protecting).total()
                    > armor_class(world, ally, Stance::Defending).total();
                aimed_at(ally).next().filter(|_| is_sturdier).map(|_| Self::Shields(world.name(ally).to_owned()))
            }
            Order::Defend => aimed_at(who).nth(1).map(|_| Self::Braces),
            Order::Cast(ref casting) => {
                (!bane_of_spell(world, casting.spell, casting.target).is_empty()).then_some(Self::Bane)
            }
            _ => destination(world, plan).and_then(|to| dodged(world, who, to)),
        };
        opening.unwrap_or_else(|| match (&plan.order, blows_of(world, plan).first()) {
            (_, Some(blow))
                if known_weakness(world, blow.target)
                    .is_some_and(|weakness| blow.on_hit.ends_with(&weakness.effects)) =>
            {
                Self::Bane
            }
            (_, Some(blow)) if odds(world, blow).out >= Chance::of(1, 4) => Self::Fells,
            (_, Some(_)) => Self::Wears,
            (Order::Cast(_) | Order::Use(..) | Order::Protect(_) | Order::Push(..) | Order::Throw(..), _) => {
                Self::Outdoes
            }
            _ => Self::Waits,
        })
    }
}

pub fn name_of_plan(world: &impl Lookup, plan: &Plan) -> String {
    match plan.order {
        Order::Use(ability, _) => world.content().abilities[ability].name.clone(),
        Order::Cast(ref casting) => casting.spell.name(world.content()),
        _ => format!("{}'s attack", world.name(plan.lead())),
    }
}

fn dodged(world: &impl Lookup, who: Uid, to: ArenaIx) -> Option<Purpose> {
    let from = fighter(world, who).arena;
    let harm_in = |at| {
        let hazard = battle(world).field.hazards.iter().find(|each| each.at == at).map(|each| &each.hazard.name);
        let ground = ground_effects(world, who, at, |rule| &rule.each_round)
            .map(|(feature, ..)| &world.content().features[feature].name)
            .next();
        hazard.or(ground).map(|name| format!("the {}", name.to_lowercase()))
    };
    let intents = world.plans().iter().filter(|plan| fighter(world, plan.lead()).side != fighter(world, who).side);
    let mut missed = intents.filter(|plan| {
        (would_reach(world, plan, who, from), would_reach(world, plan, who, to)) == (Some(true), Some(false))
    });
    let name = missed.next().map(|plan| name_of_plan(world, plan)).or_else(|| harm_in(from));
    name.filter(|_| harm_in(to).is_none()).map(Purpose::Dodges)
}

/// What `foe` is preparing. Unless it is `impeded`, only what needs it to stay where it is.
fn spoiled(world: &impl Lookup, foe: Uid, impeded: bool) -> Option<Purpose> {
    plans_of(world, foe)
        .find(|plan| can_be_spoiled(world, plan, impeded))
        .map(|plan| Purpose::Spoils(name_of_plan(world, plan)))
}

pub fn can_be_spoiled(world: &impl Lookup, plan: &Plan, impeded: bool) -> bool {
    match plan.order {
        Order::Use(ability, _) => power_of(world, ability).is_some_and(|power| {
            power.step == Pace::Focused && (impeded || power.from.is_some() || matches!(power.aim, Aim::Foe(_, 0)))
        }),
        Order::Cast(_) => impeded,
        _ => false,
    }
}

fn hurled(world: &impl Lookup, foe: Uid, to: ArenaIx) -> Option<Purpose> {
    let lacks = |feature| !arena(world, to).features.contains(&feature);
    let stranded = find_trait!(world, foe, Trait::Dwells(feature) => feature).filter(|feature| lacks(*feature));
    let name = |feature: Feature| world.content().features[feature].name.to_lowercase();
    let ground = tumble(world, foe, to)
        .map(|(feature, ..)| name(feature))
        .next()
        .or(stranded.map(|feature| format!("no {}", name(feature))));
    let holds = |each: &Affliction| {
        each.source == foe && world.content().conditions[each.condition].traits.contains(&Trait::Held)
    };
    ground.map(Purpose::Hurls).or_else(|| {
        enemies_of(world, foe)
            .any(|ally| world.component::<Conditions>(ally).0.iter().any(holds))
            .then_some(Purpose::Frees)
    })
}
