//! Striking a blow: the attack roll, and the counter-attack or the damage that follows.

use bevy::prelude::{App, In, World, default};

use super::battle_mut;
use crate::{
    content::{Attack, Awesome, Moment, Num, Pool, Trait},
    rules::{
        battle::{
            blow::extra_die_cost,
            legality::{Tense, bystanders, check_order},
        },
        engine::{AddRule, Alter, Lookup},
        figure::{awesome_of, battle, fighter, gap, has, is_fighting, triggers_at},
        model::{
            battle::{Blow, BlowShielded, Damage, Fighter, Order, Strike, Struck},
            common::{D10, Stream},
            figure::{Deed, DeedDone, FoesSpentPoints, Origin, PointsSpent, Target},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(strike);
}

fn strike(In(Strike(blow)): In<Strike>, world: &mut World) {
    let (by, target) = (blow.by(), blow.target);
    if !is_fighting(world, by) || !is_fighting(world, target) {
        return;
    }
    let roll = (!blow.sure && !has(world, target, Trait::Untouchable)).then(|| {
        let pool = Pool { count: blow.dice(world), sides: D10, keep: 2 };
        world.dice().pool(Stream::Battle, pool).plus(blow.bonuses(world)).against(blow.armor_class(world))
    });
    let hit = roll.as_ref().map_or(!has(world, target, Trait::Untouchable), |roll| roll.margin() >= 0);
    let face_ten = roll.as_ref().is_some_and(|roll| roll.dice[0].face == D10);
    world.record_roll(Struck { by, at: target, shot: blow.shot, hit, blow: Box::new(blow.clone()) }, roll);
    let round = battle(world).round;
    for &actor in &blow.origin.actors {
        let mut fighter = world.component_mut::<Fighter>(actor);
        fighter.grip = hit.then_some(target);
        // A blow with no roll is the follow-up to a hit, and does not earn another.
        fighter.hits.extend((hit && !blow.sure).then_some((target, round)));
    }
    if face_ten {
        world.record(DeedDone { who: by, deed: Deed::FaceTen });
    }
    if hit { land(world, blow, face_ten) } else { counter(world, &blow) }
}

/// One counter a round, and so only one against a whole mob.
fn counter(world: &mut World, blow: &Blow) {
    let (defender, order) = (blow.target, Order::Attack(blow.by(), 0));
    if blow.invites_counter()
        && !fighter(world, defender).countered
        && check_order(world, &[defender], &order, Tense::Now).is_ok()
    {
        world.component_mut::<Fighter>(defender).countered = true;
        let counter = Blow::new(world, Origin::of(defender), blow.by(), &Attack::default(), false);
        world.then(Strike(Blow { counter: true, ..counter }));
    }
}

fn land(world: &mut World, blow: Blow, face_ten: bool) {
    let (by, target) = (blow.by(), blow.target);
    if blow.meant_for.is_some() {
        world.record(DeedDone { who: target, deed: Deed::Shielding });
    }
    if blow.is_shielded(world) {
        world.component_mut::<Fighter>(target).shield -= 1;
        battle_mut(world).last_blood = battle(world).round;
        return world.record(BlowShielded { who: target });
    }
    if blow.extra_die {
        world.record(FoesSpentPoints { cost: extra_die_cost(world, by), reserved: true });
    }
    for (at, &heft) in blow.damage.iter().enumerate() {
        let bonus = if at == 0 { blow.damage_bonus(world, face_ten) } else { default() };
        world.then(Damage { by, target, heft, bonus, first: at == 0 });
    }
    let cost = Awesome(world.num(Num::PloughCost));
    for further in bystanders(world, target).take(blow.plough.into()).collect::<Vec<_>>() {
        if awesome_of(world, by) >= cost {
            world.record(PointsSpent { who: by, cost });
            world.then(Damage { by, target: further, heft: blow.heft, bonus: default(), first: false });
        }
    }
    world.then_all(blow.origin.applying(Target::Figure(target), &blow.on_hit));
    if !blow.shot && gap(world, by, target) == 0 {
        world.record_all(triggers_at(world, Moment::Struck, target, by));
    }
}
