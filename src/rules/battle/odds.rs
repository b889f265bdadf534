//! The exact odds of a blow, before any hero spends Awesome points on it.

use std::collections::BTreeSet;

use crate::rules::prelude::*;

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

pub fn odds(world: &World, blow: &Blow) -> Harm {
    let mut harm = Harm::default();
    let intangible = intangibility(world, blow.by(), blow.target).is_some();
    if intangible || blow.is_shielded(world) {
        return harm;
    }
    let (hit, ten) = blow.hit_chances(world);
    let victim = Victim { venom: venom_of(world, blow), ..Victim::new(world, blow.target) };
    let added = blow.damage_bonus(world, false).total();
    for (chance, face_ten) in
        [(!(!hit + ten), false), (ten, true)].into_iter().filter(|(chance, _)| *chance > Chance::NEVER)
    {
        let bonus = added + if face_ten { world.num(Num::FaceTenDamage) } else { 0 };
        let die = |(at, heft): (usize, &Heft)| {
            let (sides, takes_bonus) = damage_die(world, blow.target, *heft);
            let bonus = if at == 0 && takes_bonus { bonus } else { 0 };
            (1..=i32::from(sides)).map(|face| WoundBox::numbered((face + bonus).max(1))).collect()
        };
        victim.suffer(victim.wounds, &blow.damage.iter().enumerate().map(die).collect::<Vec<_>>(), chance, &mut harm);
    }
    harm
}

/// The odds of one wound that is as likely to name each of `boxes`.
pub fn odds_of_boxes(world: &World, target: Uid, boxes: Vec<WoundBox>, chance: Chance) -> Harm {
    let (victim, mut harm) = (Victim::new(world, target), Harm::default());
    victim.suffer(victim.wounds, &[boxes], chance, &mut harm);
    harm
}

struct Victim {
    wounds: Wounds,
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

fn venom_of(world: &World, blow: &Blow) -> Option<Venom> {
    let (content, victim) = (world.content(), blow.target);
    let disables = |effect: &Effect| match *effect {
        Effect::Inflict(condition, _) => {
            content.conditions[condition].traits.contains(&Trait::Helpless)
                && !has(world, victim, Trait::Immune(condition))
        }
        _ => *effect == Effect::PutOut,
    };
    abilities_of(world, blow.by()).into_iter().find_map(|ability| {
        let trigger = content.abilities[ability].triggers.iter().find(|trigger| trigger.on == Moment::Wounding)?;
        let immune =
            trigger.once.is_some_and(|once| world.part::<Abilities>(victim).survived.contains(&(ability, once)));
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
fn chance_to_pass(world: &World, test: &Test) -> Chance {
    let rescue = if foes_awesome_for(world, test.who) > Awesome(0) { world.num(Num::AwesomeTestBonus) } else { 0 };
    test.chance_of_margin(-rescue)
}

impl Victim {
    fn new(world: &World, who: Uid) -> Self {
        let endures = critical_test(world, who).map_or(Chance::NEVER, |test| chance_to_pass(world, &test));
        Self { wounds: *world.part(who), endures, venom: None }
    }

    fn suffer(&self, wounds: Wounds, dice: &[Vec<WoundBox>], chance: Chance, harm: &mut Harm) {
        let Some((faces, rest)) = dice.split_first() else { return };
        let each = chance * Chance::of(1, faces.len() as u64);
        for named in faces {
            let (mut after, mut up) = (wounds, each);
            if let Some(landing) = wounds.landing(*named) {
                after.mark(landing);
                harm.boxes.insert(landing);
                let survives = match landing.cmp(&wounds.top) {
                    std::cmp::Ordering::Less => Chance::ALWAYS,
                    std::cmp::Ordering::Equal => self.endures,
                    std::cmp::Ordering::Greater => Chance::NEVER,
                };
                let venom = self.venom.filter(|venom| !venom.first_wound_only || wounds == self.wounds);
                let survives = survives * venom.map_or(Chance::ALWAYS, |venom| venom.withstood);
                up = each * survives;
                let spare = after.boxes().filter(|at| *at > landing && !after.is_marked(*at)).count() as i32;
                harm.out = harm.out + each * !survives;
                harm.worth += (each * !survives).weigh(KNOCKOUT) + up.weigh(KNOCKOUT * 3 / 5 / (spare + 1));
            }
            if up > Chance::NEVER {
                self.suffer(after, rest, up, harm);
            }
        }
    }
}
