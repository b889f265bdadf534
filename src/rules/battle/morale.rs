//! Morale: natives may yield or run when their leader or half their number falls, and a last minion always runs.

use bevy::prelude::{App, In, IntoSystem, Query, ResMut, World};

use super::footing::check_ground;
use crate::{
    content::{Attribute, Attributes, Kind, Nature, Trait},
    rules::{
        engine::{AddRule, Agenda, ByUid, Journal, Lookup},
        figure::{
            battle, combatants, enemies_of, fighter, has, heroes, is_fighting, kind_of, plans_of, side_of, stat_block,
        },
        model::{
            battle::{
                Battle, BattleRole, CloseRound, Fighter, FighterState, LastMinionRan, LeftField, MoraleBroke, Order,
                Rallied, Reckon, Shock, Side, SwarmDrifted,
            },
            common::{AttributeTest, Judged, Stream, Uid},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(weigh_the_losses.pipe(test_morale)).on(hold_run_or_yield);
}

/// What a side's losses have come to.
enum Strain {
    LastMinion(Uid),
    /// Only swarms are left, and they have had nobody within reach for a round.
    Becalmed(Vec<Uid>),
    Shaken(Side, Vec<Shock>, AttributeTest),
}

/// The party's heroes have no morale to test, but creatures that fight on its side in a forecast do.
fn weigh_the_losses(_: In<CloseRound>, world: &World) -> Vec<Strain> {
    let sides = [Side::Foes, Side::Party].into_iter().filter(|side| *side == Side::Foes || heroes(world).is_empty());
    sides.filter_map(|side| strain_on(world, side)).collect()
}

fn strain_on(world: &World, side: Side) -> Option<Strain> {
    let (all, left) = (Vec::from_iter(side_of(world, side)), Vec::from_iter(combatants(world, side)));
    if let [last] = left[..]
        && all.len() > 1
        && kind_of(world, last) == Kind::Minion
        && !fighter(world, last).fleeing
    {
        return Some(Strain::LastMinion(last));
    }
    let is_becalmed = |who: &Uid| {
        kind_of(world, *who) == Kind::Swarm
            && plans_of(world, *who).any(|plan| plan.order == Order::Defend)
            && enemies_of(world, *who).all(|enemy| check_ground(world, *who, fighter(world, enemy).arena).is_err())
    };
    if !left.is_empty() && left.iter().all(is_becalmed) {
        return Some(Strain::Becalmed(left));
    }
    let leader_fell =
        all.iter().any(|who| stat_block(world, *who).is_some_and(|own| own.leader) && !is_fighting(world, *who));
    let shocks = [(Shock::LeaderFell, leader_fell), (Shock::HalfFell, left.len() * 2 <= all.len())];
    let is_fresh = |(shock, felt)| (felt && !battle(world).shaken.contains(&(side, shock))).then_some(shock);
    let fresh = Vec::from_iter(shocks.into_iter().filter_map(is_fresh));
    let can_waver = |who: &Uid| {
        !fresh.is_empty()
            && stat_block(world, *who).is_some_and(|own| own.nature == Nature::Folk)
            && !fighter(world, *who).fleeing
            && !has(world, *who, Trait::Steadfast)
    };
    let steadiest = left
        .into_iter()
        .filter(can_waver)
        .max_by_key(|who| world.component::<Attributes>(*who)[Attribute::Commitment])?;
    let test =
        AttributeTest::new(world, steadiest, Attribute::Commitment, "keep the others in the fight", Stream::Battle);
    Some(Strain::Shaken(side, fresh, test.routine()))
}

/// The last thing in a round.
fn test_morale(
    In(strains): In<Vec<Strain>>,
    mut battle: ResMut<Battle>,
    mut fighters: ByUid<&mut Fighter>,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    for strain in strains {
        match strain {
            Strain::LastMinion(who) => {
                fighters.get_mut(who).fleeing = true;
                journal.record(LastMinionRan { who });
            }
            Strain::Becalmed(swarms) => {
                journal.record(SwarmDrifted);
                for who in swarms {
                    fighters.get_mut(who).state = FighterState::Fled;
                    journal.record(LeftField { who });
                }
            }
            Strain::Shaken(side, shocks, test) => {
                battle.shaken.extend(shocks.into_iter().map(|shock| (side, shock)));
                agenda.test(test, Rallied(side));
            }
        }
    }
    agenda.then(Reckon);
}

fn hold_run_or_yield(
    In(Judged(verdict, Rallied(side))): In<Judged<Rallied>>,
    mut fighters: Query<&mut Fighter>,
    mut journal: Journal,
) {
    if verdict.passed() {
        return;
    }
    journal.record(MoraleBroke { yielded: !verdict.is_marginal() });
    for mut own in fighters.iter_mut().filter(|own| {
        own.side == side
            && own.state == FighterState::Fighting
            && matches!(own.role, BattleRole::Combatant | BattleRole::Guardian)
    }) {
        if verdict.is_marginal() { own.fleeing = true } else { own.state = FighterState::Yielded }
    }
}
