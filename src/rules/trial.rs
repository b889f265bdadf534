//! Tests: a d12 and bonuses against 7 and a difficulty. The step after a test reads its `Verdict`.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>().on(roll_test).on(settle_test);
}

const D12: u8 = 12;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Test {
    pub who: Uid,
    /// Follows "tries to".
    pub aim: String,
    pub bonuses: Modifiers,
    pub needs: Modifiers,
    pub stream: Stream,
    /// A mob of this many rolls its best two d10 in place of the d12.
    pub mob: Option<u8>,
    /// Whether a failure is worth an offer of Awesome points.
    pub weighty: bool,
}

impl Test {
    pub fn new(world: &impl Lookup, who: Uid, attribute: Attribute, aim: impl Into<String>, stream: Stream) -> Self {
        let own = Modifiers::default().with(attribute.to_string(), world.part::<Attributes>(who)[attribute].into());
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
        let by = |hero| Self::new(world, hero, attribute, aim, stream).plus(bonuses(world, hero, stat));
        able_heroes(world).into_iter().rev().map(by).max_by_key(|test| test.bonuses.total())
    }

    pub fn plus(self, more: Modifiers) -> Self {
        Self { bonuses: self.bonuses.and(more), ..self }
    }

    pub fn at(self, label: &'static str, bonus: i32) -> Self {
        Self { bonuses: self.bonuses.with(label, bonus), ..self }
    }

    pub fn against(self, label: impl Into<String>, difficulty: i32) -> Self {
        Self { needs: self.needs.with(label.into(), difficulty), ..self }
    }

    pub fn routine(self) -> Self {
        Self { weighty: false, ..self }
    }

    pub fn chance(&self) -> Chance {
        self.chance_of_margin(0)
    }

    /// The margin of the highest d12.
    pub fn best_margin(&self) -> i32 {
        i32::from(D12) + self.bonuses.total() - self.needs.total()
    }

    /// The chance of a margin of at least `margin`.
    pub fn chance_of_margin(&self, margin: i32) -> Chance {
        let needed = self.needs.total() - self.bonuses.total() + margin;
        self.mob.map_or_else(|| Chance::to_reach(needed, D12), |mob| best_two_reach(mob, needed).0)
    }
}

/// The margin of the latest test.
#[derive(Resource, Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Verdict(pub i32);

impl Verdict {
    pub const MARGINAL: std::ops::RangeInclusive<i32> = -2..=1;

    pub fn passed(self) -> bool {
        self.0 >= 0
    }

    pub fn is_marginal(self) -> bool {
        Self::MARGINAL.contains(&self.0)
    }

    pub fn failed_badly(self) -> bool {
        !self.passed() && !self.is_marginal()
    }
}

pub fn verdict(world: &World) -> Verdict {
    *world.resource()
}

/// A test whose roll is final.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Settle {
    who: Uid,
    aim: String,
    roll: Roll,
}

fn roll_test(In(test): In<Test>, world: &mut World) {
    let pool = test.mob.map_or(Pool { count: 1, sides: D12, keep: 1 }, |count| Pool { count, sides: D10, keep: 2 });
    let roll = world.fate().pool(test.stream, pool).plus(test.bonuses).against(test.needs);
    let (short, per_point) = (-roll.margin(), world.num(Num::AwesomeTestBonus));
    let as_rolled = Settle { who: test.who, aim: test.aim, roll };
    if short <= 0 || !test.weighty {
        return world.then(as_rolled);
    }
    let cost = Awesome((short + per_point - 1) / per_point);
    let mut saved = as_rolled.clone();
    saved.roll.modifiers.add("Awesome", cost.0 * per_point);
    if cost == Awesome(1) && spend_foes_awesome(world, test.who, cost) {
        return world.then(saved);
    }
    let question = format!("{} is about to fail to {}, by {short}.", world.name(test.who), as_rolled.aim);
    let offer = Offer::new(test.who, question, as_rolled.roll.clone(), as_rolled);
    offer.bid(cost, "Succeed after all", Advice::Take, vec![saved.into()]).make(world);
}

fn settle_test(In(Settle { who, aim, roll }): In<Settle>, world: &mut World) {
    let verdict = Verdict(roll.margin());
    let result = match (verdict.passed(), verdict.is_marginal()) {
        (true, false) => "succeeds",
        (true, true) => "just succeeds",
        (false, true) => "just fails",
        (false, false) => "fails",
    };
    world.insert_resource(verdict);
    world.tell(say!(Plain, "{} tries to {aim}, and {result}.", world.name(who)).rolled(roll));
}
