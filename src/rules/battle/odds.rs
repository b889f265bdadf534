//! The exact odds of a blow, before anyone spends Awesome points on it.

use std::collections::BTreeSet;

use crate::rules::prelude::*;

/// What putting a figure out is worth to tactics; lesser wounds are worth a part of it.
pub const KNOCKOUT: i32 = 1000;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Harm {
    /// The boxes that it could mark.
    pub boxes: BTreeSet<WoundBox>,
    /// The chance that wounds put the target out.
    pub out: Chance,
    /// Its average worth, out of `KNOCKOUT`.
    pub worth: i32,
}

pub fn odds(world: &World, blow: &Blow) -> Harm {
    let mut harm = Harm::default();
    let intangible = find_trait!(world, blow.target, Trait::Intangible(_) => ()).is_some();
    if intangible || blow.is_shielded(world) {
        return harm;
    }
    let (hit, ten) = blow.hit_chances(world);
    let victim = Victim::new(world, blow.target);
    for (chance, face_ten) in
        [(!(!hit + ten), false), (ten, true)].into_iter().filter(|(chance, _)| *chance > Chance::NEVER)
    {
        let bonus = blow.damage_bonus(world, face_ten).total();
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
}

impl Victim {
    fn new(world: &World, who: Uid) -> Self {
        let rescue = if foes_awesome_for(world, who) > Awesome(0) { world.num(Num::AwesomeTestBonus) } else { 0 };
        let endures = critical_test(world, who).map_or(Chance::NEVER, |test| test.chance_of_margin(-rescue));
        Self { wounds: *world.part(who), endures }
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
