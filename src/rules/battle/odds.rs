//! The exact odds of a blow, before any hero spends Awesome points on it.

use std::{cmp::Ordering, collections::BTreeSet};

use smallvec::SmallVec;

use super::{
    blow::{damage_die, intangibility, magic_boost},
    damage::turned_aside,
};
use crate::{
    content::{Attribute, Awesome, Chance, Dice, Effect, Heft, Kind, Moment, Num, Stat, Trait},
    rules::{
        engine::{Lookup, noted},
        figure::{abilities_of, bonus_of, box_of_points, fighter, foes_awesome_for, has, kind_of},
        model::{
            battle::Blow,
            common::{AttributeTest, Stream, Uid, WoundBox, Wounds, totals_of},
            figure::Abilities,
        },
    },
};

/// What putting a figure out is worth to tactics; lesser wounds are worth a part of it.
pub const KNOCKOUT: i32 = 1000;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Harm {
    /// The boxes that it could mark.
    pub boxes: BTreeSet<WoundBox>,
    /// The chance that wounds, or the venom in them, put the target out.
    pub out: Chance,
    /// Its average worth, out of `KNOCKOUT`.
    pub worth: i32,
}

/// A `Harm` as it is added up, with a bit for each box.
#[derive(Default)]
pub struct HarmSum {
    boxes: u128,
    pub out: Chance,
    pub worth: i32,
}

impl From<HarmSum> for Harm {
    fn from(HarmSum { boxes, out, worth }: HarmSum) -> Self {
        Self { boxes: (0..u128::BITS as u8).filter(|at| boxes >> at & 1 == 1).map(WoundBox).collect(), out, worth }
    }
}

/// The box that each face of a die names.
pub(super) type Faces = SmallVec<[WoundBox; 32]>;

pub fn odds(world: &impl Lookup, blow: &Blow) -> HarmSum {
    let mut harm = HarmSum::default();
    let intangible = intangibility(world, blow.by(), blow.target).is_some();
    if intangible || blow.is_shielded(world) {
        return harm;
    }
    let victim = Victim::of_blow(world, blow);
    for (chance, dice) in ways_to_hit(world, blow) {
        victim.suffer(world, victim.body, &dice, chance, &mut harm);
    }
    harm
}

/// A plain hit and one with a 10 on the face die, each with its chance and its damage dice.
pub(super) fn ways_to_hit(world: &impl Lookup, blow: &Blow) -> impl Iterator<Item = (Chance, SmallVec<[Faces; 4]>)> {
    let (hit, ten) = blow.hit_chances(world);
    let added = bonus_of(world, blow.by(), Stat::Damage)
        + bonus_of(world, blow.target, Stat::Frailty)
        + magic_boost(world, blow.by(), blow.target);
    let ways = [(!(!hit + ten), added), (ten, added + world.num(Num::FaceTenDamage))];
    ways.into_iter().filter(|(chance, _)| *chance > Chance::NEVER).map(move |(chance, bonus)| {
        let die = |(at, heft): (usize, &Heft)| {
            let (sides, takes_bonus) = damage_die(world, blow.target, *heft);
            let bonus = if at == 0 && takes_bonus { bonus } else { 0 };
            (1..=i32::from(sides)).map(|face| WoundBox::numbered((face + bonus).max(1))).collect()
        };
        (chance, blow.damage.iter().enumerate().map(die).collect())
    })
}

/// The odds of one wound from points of damage, which come with this `chance`.
pub fn odds_of_points(world: &impl Lookup, target: Uid, dice: Dice, times: i32, chance: Chance) -> HarmSum {
    let (victim, mut harm) = (Victim::new(world, target), HarmSum::default());
    for (total, share) in totals_of(dice) {
        let named = Faces::from_elem(box_of_points(world, total * times), 1);
        victim.suffer(world, victim.body, &[named], chance * share, &mut harm);
    }
    harm
}

/// Quick enough for tactics, as it takes every total to be equally likely.
pub fn worth_of_points(world: &impl Lookup, target: Uid, dice: Dice, times: i32) -> i32 {
    let (victim, mut harm) = (Victim::new(world, target), HarmSum::default());
    let boxes = (dice.least()..=dice.most()).map(|total| box_of_points(world, total * times)).collect();
    victim.suffer(world, victim.body, &[boxes], Chance::ALWAYS, &mut harm);
    harm.worth
}

/// What blows wear down.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Combatant {
    pub wounds: Wounds,
    pub shield: u8,
    /// With which a guardian turns wounds aside.
    points: Awesome,
}

pub(super) struct Victim {
    who: Uid,
    pub body: Combatant,
    /// The chance to stay up when the top box is marked.
    endures: Chance,
    venom: Option<Venom>,
}

/// A test that follows a wound, and puts out whoever fails it.
#[derive(Clone, Copy)]
struct Venom {
    withstood: Chance,
    first_wound_only: bool,
}

fn venom_of(world: &impl Lookup, blow: &Blow) -> Option<Venom> {
    let (content, victim) = (world.content(), blow.target);
    let disables = |effect: &Effect| match *effect {
        Effect::Inflict(condition, _) => {
            content.conditions[condition].traits.contains(&Trait::Helpless)
                && !has(world, victim, Trait::Immune(condition))
        }
        _ => *effect == Effect::PutOut,
    };
    abilities_of(world, blow.by()).iter().copied().find_map(|ability| {
        let trigger = content.abilities[ability].triggers.iter().find(|trigger| trigger.on == Moment::Wounding)?;
        let immune =
            trigger.once.is_some_and(|once| world.component::<Abilities>(victim).survived.contains(&(ability, once)));
        match &trigger.effects[..] {
            [Effect::Unless(attribute, bonus, effects)] if !immune && effects.iter().any(disables) => Some(Venom {
                withstood: chance_to_pass(world, &resist_test(world, victim, *attribute, *bonus)),
                first_wound_only: trigger.once.is_some(),
            }),
            _ => None,
        }
    })
}

/// The foes always spend a point where one is enough.
fn chance_to_pass(world: &impl Lookup, test: &AttributeTest) -> Chance {
    let rescue = if foes_awesome_for(world, test.who) > Awesome(0) { world.num(Num::AwesomeTestBonus) } else { 0 };
    test.chance_of_margin(-rescue)
}

impl Victim {
    pub fn new(world: &impl Lookup, who: Uid) -> Self {
        let endures = || critical_test(world, who).map_or(Chance::NEVER, |test| chance_to_pass(world, &test));
        let endures = *noted(world, who, |notes| &notes.endurance, endures);
        let body = Combatant {
            wounds: *world.component(who),
            shield: fighter(world, who).shield,
            points: foes_awesome_for(world, who),
        };
        Self { who, body, endures, venom: None }
    }

    pub fn of_blow(world: &impl Lookup, blow: &Blow) -> Self {
        Self { venom: venom_of(world, blow), ..Self::new(world, blow.target) }
    }

    /// Marks a wound on `named`. Gives where it lands, and the chance to stay in the fight.
    pub fn wound(&self, world: &impl Lookup, body: &mut Combatant, named: WoundBox) -> Option<(WoundBox, Chance)> {
        let mut landing = body.wounds.landing(named)?;
        if let Some((to, cost)) = turned_aside(world, self.who, body.wounds, landing, body.points) {
            landing = to;
            body.points -= cost;
        }
        let venom = self.venom.filter(|venom| !venom.first_wound_only || body.wounds == self.body.wounds);
        body.wounds.mark(landing);
        let survives = match landing.cmp(&body.wounds.top) {
            Ordering::Less => Chance::ALWAYS,
            Ordering::Equal => self.endures,
            Ordering::Greater => Chance::NEVER,
        };
        Some((landing, survives * venom.map_or(Chance::ALWAYS, |venom| venom.withstood)))
    }

    fn suffer(&self, world: &impl Lookup, body: Combatant, dice: &[Faces], chance: Chance, harm: &mut HarmSum) {
        let Some((faces, rest)) = dice.split_first() else { return };
        let each = chance * Chance::of(1, faces.len() as u64);
        for named in faces {
            let (mut after, mut up) = (body, each);
            if let Some((landing, survives)) = self.wound(world, &mut after, *named) {
                harm.boxes |= 1u128.checked_shl(landing.0.into()).unwrap_or_default();
                up = each * survives;
                let spare = after.wounds.spare_above(landing) as i32;
                harm.out = harm.out + each * !survives;
                harm.worth += (each * !survives).weigh(KNOCKOUT) + up.weigh(KNOCKOUT * 3 / 5 / (spare + 1));
            }
            if up > Chance::NEVER && !rest.is_empty() {
                self.suffer(world, after, rest, up, harm);
            }
        }
    }
}

/// `None` for a figure that is out as soon as its top box is marked.
pub fn critical_test(world: &impl Lookup, who: Uid) -> Option<AttributeTest> {
    let tested = kind_of(world, who) != Kind::Minion && !has(world, who, Trait::OnlyTopBox);
    tested.then(|| {
        AttributeTest::new(world, who, Attribute::Commitment, "fight on through a critical wound", Stream::Battle)
    })
}

pub fn resist_test(world: &impl Lookup, who: Uid, attribute: Attribute, bonus: i8) -> AttributeTest {
    let aim = match attribute {
        Attribute::Brawn => "bear up",
        Attribute::Cunning => "see through the trick",
        Attribute::Daring => "leap clear",
        Attribute::Commitment => "hold firm",
        Attribute::Charm => "talk a way out",
        Attribute::Awareness => "notice in time",
    };
    AttributeTest::new(world, who, attribute, aim, Stream::Battle).at("its mildness", bonus.into())
}
