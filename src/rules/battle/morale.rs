//! Morale: natives may yield or run when their leader or half their number falls, and a last minion always runs.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(hold_run_or_yield);
}

/// Each calls for one test in a battle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shock {
    LeaderFell,
    HalfFell,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Rallied(Side);

pub fn test_morale(world: &mut World) {
    // The party's heroes have no morale to test, but creatures rehearsing on its side do.
    for side in [Side::Foes, Side::Party]
        .into_iter()
        .filter(|side| *side == Side::Foes || heroes(world).is_empty())
        .collect::<Vec<_>>()
    {
        let (all, left): (Vec<_>, Vec<_>) = (side_of(world, side).collect(), combatants(world, side).collect());
        if let [last] = left[..]
            && all.len() > 1
            && kind_of(world, last) == Kind::Minion
            && !fighter(world, last).fleeing
        {
            world.part_mut::<Fighter>(last).fleeing = true;
            world.tell(say!(Plain, "{} is the last, and runs.", world.name(last)));
        }
        let is_folk = |who: &&Uid| {
            stat_block(world, **who).is_some_and(|own| own.nature == Nature::Folk)
                && !fighter(world, **who).fleeing
                && !has(world, **who, Trait::Steadfast)
        };
        let steadiest =
            left.iter().filter(is_folk).max_by_key(|who| world.part::<Attributes>(**who)[Attribute::Commitment]);
        let leader_fell =
            all.iter().any(|who| stat_block(world, *who).is_some_and(|own| own.leader) && !is_fighting(world, *who));
        let shocks = [(Shock::LeaderFell, leader_fell), (Shock::HalfFell, left.len() * 2 <= all.len())];
        let fresh: Vec<_> = shocks
            .into_iter()
            .filter(|(shock, felt)| *felt && !battle(world).shaken.contains(&(side, *shock)))
            .collect();
        if let Some(&steadiest) = steadiest.filter(|_| !fresh.is_empty()) {
            battle_mut(world).shaken.extend(fresh.iter().map(|(shock, _)| (side, *shock)));
            world.then(
                Test::new(world, steadiest, Attribute::Commitment, "keep the others in the fight", Stream::Battle)
                    .routine(),
            );
            world.then(Rallied(side));
        }
    }
}

fn hold_run_or_yield(In(Rallied(side)): In<Rallied>, world: &mut World) {
    let verdict = verdict(world);
    if verdict.passed() {
        return;
    }
    world.tell(if verdict.is_marginal() {
        say!(Good, "They break and run.")
    } else {
        say!(Good, "They throw down their arms.")
    });
    for who in combatants(world, side).collect::<Vec<_>>() {
        let mut fighter = world.part_mut::<Fighter>(who);
        if verdict.is_marginal() { fighter.fleeing = true } else { fighter.state = State::Yielded }
    }
}
