//! The exact odds of a parley's first result, and the way of opening it that promises most.

use bevy::prelude::World;

use super::{
    impression::impression_of,
    parley::{nudged, opening_tests, swing, warming},
};
use crate::{
    content::{Chance, Column, Gold, GroupId, Reaction},
    rules::{
        engine::Lookup,
        figure::{TraitCache, able_heroes},
        model::{
            common::{AttributeTest, Verdict},
            social::{Approach, OpenParley},
        },
    },
};

/// One verdict of each kind, with the chance of that kind.
fn verdicts(test: &AttributeTest) -> [(Verdict, Chance); 4] {
    let (least, most) = (*Verdict::MARGINAL.start(), *Verdict::MARGINAL.end());
    let between = |from, below| !(!test.chance_of_margin(from) + test.chance_of_margin(below));
    [
        (Verdict(most + 1), test.chance_of_margin(most + 1)),
        (Verdict(0), between(0, most + 1)),
        (Verdict(least), between(least, 0)),
        (Verdict(least - 1), !test.chance_of_margin(least)),
    ]
}

/// Each result that the first d5 can come to, best first.
pub fn parley_odds(world: &impl Lookup, parley: OpenParley) -> Vec<(Reaction, Chance)> {
    let (charm, test) = opening_tests(world, parley);
    let impression = impression_of(world.world(), parley.group, Some(parley.face)).attitude;
    let warmed = |(verdict, chance)| (impression.shifted_within_table(warming(verdict)), chance);
    let moods = charm.map_or(vec![(impression, Chance::ALWAYS)], |charm| verdicts(&charm).map(warmed).into());
    let mut odds: Vec<(Reaction, Chance)> = Vec::new();
    for (mood, so_far) in moods {
        for (verdict, chance) in verdicts(&test) {
            let (steps, nudge) = swing(mood, verdict);
            let column = &world.content().trade[mood.shifted_within_table(steps)];
            for reaction in (1..=Column::DIE).map(|face| nudged(column, column.cell(face), nudge)) {
                let share = so_far * chance * Chance::of(1, Column::DIE.into());
                match odds.iter_mut().find(|(known, _)| *known == reaction) {
                    Some((_, sum)) => *sum = *sum + share,
                    None => odds.push((reaction, share)),
                }
            }
        }
    }
    odds.retain(|(_, chance)| *chance > Chance::NEVER);
    odds.sort_by_key(|(reaction, _)| std::cmp::Reverse(reaction.rank()));
    odds
}

/// About a hundred for fair terms.
fn worth(reaction: Reaction) -> i32 {
    match reaction {
        Reaction::Battle => -200,
        Reaction::Insult => -100,
        Reaction::Trouble => 0,
        Reaction::Offer(asks, pays) => 50 + (pays.rounded_down(Gold(100)) - asks.rounded_up(Gold(50))).0,
        Reaction::Opportunity => 95,
        Reaction::Boon => 130,
    }
}

/// The opening with the best prospects. It covers hiring wherever that costs nothing.
pub fn best_opening(world: &World, group: GroupId) -> Option<OpenParley> {
    let world = &TraitCache::of(world);
    let ways = able_heroes(world).into_iter().flat_map(|face| {
        Approach::OPENINGS.into_iter().flat_map(move |approach| {
            [false, true].map(|ingratiate| OpenParley {
                group,
                face,
                ingratiate,
                approach,
                hiring: approach == Approach::Persuade,
            })
        })
    });
    let promise = |parley: &OpenParley| {
        parley_odds(world, *parley).iter().map(|(result, chance)| chance.weigh(100 * worth(*result))).sum::<i32>()
    };
    ways.rev().max_by_key(promise)
}
