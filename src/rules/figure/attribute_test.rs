//! Making and rolling a test. Its result goes to the step that it names.

use bevy::prelude::{App, In, World};

use super::{
    awesome::{foes_awesome_for, make_offer},
    body::able_heroes,
    trait_cache::TraitCache,
    traits::{bonus_of, bonuses},
};
use crate::{
    content::{Attribute, Attributes, Awesome, Num, Pool, Stat},
    rules::{
        engine::{AddRule, Agenda, Journal, Lookup, PartyDice},
        model::{
            common::{AttributeTest, D10, D12, Modifiers, RollTest, SettleTest, Stream, Uid, Verdict},
            figure::{Advice, FoesSpentPoints, Offer, Tested},
            step::Sequel,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(roll_test).on(settle_test);
}

impl AttributeTest {
    pub fn new(world: &impl Lookup, who: Uid, attribute: Attribute, aim: impl Into<String>, stream: Stream) -> Self {
        let own =
            Modifiers::default().with(attribute.to_string(), world.component::<Attributes>(who)[attribute].into());
        Self {
            who,
            aim: aim.into(),
            bonuses: own.and(bonuses(world, who, Stat::Test(attribute))),
            needs: Modifiers::default().with("base", world.num(Num::TestTarget)),
            stream,
            mob: None,
            weighty: true,
        }
    }

    /// The test as made by whichever hero is best at it.
    pub fn by_best(world: &World, attribute: Attribute, stat: Stat, aim: &str, stream: Stream) -> Option<Self> {
        let world = &TraitCache::of(world);
        let total = |hero: &Uid| {
            i32::from(world.component::<Attributes>(*hero)[attribute])
                + bonus_of(world, *hero, Stat::Test(attribute))
                + bonus_of(world, *hero, stat)
        };
        let best = able_heroes(world).into_iter().rev().max_by_key(total)?;
        Some(Self::new(world, best, attribute, aim, stream).plus(bonuses(world, best, stat)))
    }
}

fn roll_test(
    In(RollTest { test, sequel }): In<RollTest>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let pool = test.mob.map_or(Pool { count: 1, sides: D12, keep: 1 }, |count| Pool { count, sides: D10, keep: 2 });
    let roll = dice.pool(test.stream, pool).plus(test.bonuses).against(test.needs);
    let (short, per_point) = (-roll.margin(), world.num(Num::AwesomeTestBonus));
    let life_is_at_stake = matches!(sequel, Sequel::CameRound(_) | Sequel::Crawled(_));
    let keeps_one_up = matches!(sequel, Sequel::Endured(_));
    let as_rolled = SettleTest { who: test.who, aim: test.aim, roll, sequel };
    if short <= 0 || !test.weighty {
        return agenda.then(as_rolled);
    }
    let cost = Awesome((short + per_point - 1) / per_point);
    let mut saved = as_rolled.clone();
    saved.roll.modifiers.add("Awesome", cost.0 * per_point);
    if cost == Awesome(1) && foes_awesome_for(world, test.who) >= cost {
        journal.record(FoesSpentPoints { cost, reserved: false });
        return agenda.then(saved);
    }
    let question = format!("{} tries to {}, and falls {short} short.", world.name(test.who), as_rolled.aim);
    let advice = if life_is_at_stake || (keeps_one_up && cost == Awesome(1)) { Advice::Obvious } else { Advice::Take };
    let offer = Offer::new(test.who, question, as_rolled.roll.clone(), as_rolled);
    agenda.then(make_offer(world, offer.bid(cost, "Succeed after all", advice, vec![saved.into()])));
}

fn settle_test(In(SettleTest { who, aim, roll, sequel }): In<SettleTest>, mut journal: Journal, mut agenda: Agenda) {
    let verdict = Verdict(roll.margin());
    journal.record_roll(Tested { who, aim, verdict }, roll);
    agenda.then(sequel.given(verdict));
}
