//! Awesome points: earned by daring, and offered for spending when they would change an outcome.

use bevy::prelude::{App, In, Res, ResMut, World};

use super::{body::heroes, on_the_field::maybe_battle};
use crate::{
    content::{Awesome, Num},
    rules::{
        engine::{AddRule, Agenda, ByUid, Journal, Lookup, Tables},
        model::{
            battle::{Auto, Battle, Fighter, Odds, Side},
            common::Uid,
            figure::{
                Advice, Answer, AwesomePoints, Bid, Deed, DeedDone, ExperienceGained, FoesSpentPoints, LevelReached,
                Offer, PointEarned, PointPassed, PointsSpent,
            },
            step::{Prompt, Step},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(answer_offer).on(spend_points).on(gain_experience).on(reward_the_deed).on(pass_to_heroes);
}

/// A rival's heroes, as foes, have only the foes' pool, so that their intents stay true.
pub fn awesome_of(world: &impl Lookup, who: Uid) -> Awesome {
    let points =
        world.maybe::<AwesomePoints>(who).filter(|_| world.fighter(who).is_none_or(|own| own.side == Side::Party));
    points.map_or(Awesome(0), |spirit| spirit.points)
}

/// What the foes' pool holds for `who`, beyond what their shown intents have set aside.
pub fn foes_awesome_for(world: &impl Lookup, who: Uid) -> Awesome {
    match (world.maybe::<Fighter>(who), maybe_battle(world)) {
        (Some(fighter), Some(battle)) if fighter.side == Side::Foes => battle.foes_awesome,
        _ => Awesome(0),
    }
}

/// Asks the player only if there is a real choice, and the battle is not playing itself.
pub fn make_offer(world: &World, mut offer: Offer) -> Step {
    let points = awesome_of(world, offer.hero);
    offer.bids.retain(|bid| bid.cost <= points);
    if matches!(offer.bids[..], [] | [Bid { advice: Advice::Obvious, .. }])
        || !heroes(world).contains(&offer.hero)
        || maybe_battle(world).is_some_and(|battle| battle.auto != Auto::Off)
    {
        Answer { bid: offer.advised(), offer }.into()
    } else {
        Prompt::Offer(offer).into()
    }
}

fn answer_offer(In(Answer { offer, bid }): In<Answer>, mut journal: Journal, mut agenda: Agenda) {
    let Some(bid) = bid.and_then(|bid| offer.bids.into_iter().nth(bid)) else { return agenda.then(*offer.declined) };
    journal.record(PointsSpent { who: offer.hero, cost: bid.cost });
    agenda.then_all(bid.then);
}

fn spend_points(
    In(PointsSpent { who, cost }): In<PointsSpent>,
    mut heroes: ByUid<&mut AwesomePoints>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let mut own = heroes.get_mut(who);
    let before = own.level(&content);
    own.points -= cost;
    own.spent += cost;
    if own.level(&content) > before {
        journal.record(LevelReached { who, level: own.level(&content) });
    }
}

fn gain_experience(
    In(ExperienceGained { who, amount }): In<ExperienceGained>,
    mut heroes: ByUid<&mut AwesomePoints>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let mut own = heroes.get_mut(who);
    let before = own.level(&content);
    own.feats = own.feats.saturating_add(amount);
    journal
        .record_all(Some(own.level(&content)).filter(|level| *level > before).map(|level| LevelReached { who, level }));
}

/// In a battle each deed pays a hero once, and not at all against foes who are no danger.
fn reward_the_deed(
    In(DeedDone { who, deed }): In<DeedDone>,
    mut heroes: ByUid<(&mut AwesomePoints, Option<&mut Fighter>)>,
    battle: Option<Res<Battle>>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let Some((mut own, fighter)) =
        heroes.maybe_mut(who).filter(|(own, _)| own.points.0 < content.num(Num::MostAwesome))
    else {
        return;
    };
    if let Some((mut fighter, battle)) = fighter.zip(battle).filter(|_| deed != Deed::Story) {
        if fighter.deeds.contains(&deed) || battle.odds == Odds::Trifling {
            return;
        }
        fighter.deeds.push(deed);
    }
    own.points += Awesome(1);
    journal.record(PointEarned { who, deed });
}

/// Each point that the foes spend goes to the hero who has fewest.
fn pass_to_heroes(
    In(FoesSpentPoints { cost, reserved }): In<FoesSpentPoints>,
    mut battle: ResMut<Battle>,
    mut heroes: ByUid<(&mut AwesomePoints, &Fighter)>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    if reserved {
        battle.reserved -= cost
    } else {
        battle.foes_awesome -= cost
    }
    for _ in 0..cost.0 {
        let held = |who: &Uid| {
            heroes.maybe_mut(*who).filter(|(_, own)| own.side == Side::Party).map(|(own, _)| (*who, own.points))
        };
        let neediest = battle.figures.iter().filter_map(held).min_by_key(|(_, points)| *points);
        if let Some((to, _)) = neediest.filter(|(_, points)| points.0 < content.num(Num::MostAwesome)) {
            heroes.get_mut(to).0.points += Awesome(1);
            journal.record(PointPassed { to });
        }
    }
}
