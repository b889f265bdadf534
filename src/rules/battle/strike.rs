//! Striking a blow: the attack roll, the counter-attack, the damage die, and offers to change where it lands.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(strike).on(roll_damage);
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Strike(pub Blow);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Damage {
    by: Uid,
    target: Uid,
    heft: Heft,
    bonus: Modifiers,
    /// Whether a further die may be bought after this one.
    first: bool,
}

fn strike(In(Strike(blow)): In<Strike>, world: &mut World) {
    let (by, target) = (blow.by(), blow.target);
    if !is_fighting(world, by) || !is_fighting(world, target) {
        return;
    }
    let roll = (!blow.sure && !has(world, target, Trait::Untouchable)).then(|| {
        let pool = Pool { count: blow.dice(world), sides: D10, keep: 2 };
        world.fate().pool(Stream::Battle, pool).plus(blow.bonuses(world)).against(blow.armor_class(world))
    });
    let hit = roll.as_ref().map_or(!has(world, target, Trait::Untouchable), |roll| roll.margin() >= 0);
    let face_ten = roll.as_ref().is_some_and(|roll| roll.dice[0].face == D10);
    tell_of(world, &blow, hit, roll);
    let round = battle(world).round;
    for &actor in &blow.origin.actors {
        let mut fighter = world.part_mut::<Fighter>(actor);
        fighter.grip = hit.then_some(target);
        // A blow with no roll is the follow-up to a hit, and does not earn another.
        fighter.hits.extend((hit && !blow.sure).then_some((target, round)));
    }
    if face_ten {
        reward(world, by, Deed::FaceTen);
    }
    if hit { land(world, blow, face_ten) } else { counter(world, &blow) }
}

fn tell_of(world: &mut World, blow: &Blow, hit: bool, roll: Option<Roll>) {
    let verb = match (blow.counter, blow.shot) {
        (true, _) => "counters",
        (_, true) => "shoots at",
        _ => "attacks",
    };
    let result = match (hit, &roll) {
        (true, _) => "hits",
        (false, Some(_)) => "misses",
        (false, None) => "is evaded",
    };
    let instead = blow.meant_for.map(|ally| format!(" in {}'s place", world.name(ally))).unwrap_or_default();
    let (by, at, weapon) = (mob_name(world, &blow.origin.actors), world.name(blow.target), blow.weapon.to_lowercase());
    let event = Event { roll, ..say!(Plain, "{by} {verb} {at}{instead} with {weapon}, and {result}.") };
    world.tell(event.about(Fact::Struck { by: blow.by(), at: blow.target, shot: blow.shot, hit }));
}

/// One counter a round, and so only one against a whole mob.
fn counter(world: &mut World, blow: &Blow) {
    let (defender, order) = (blow.target, Order::Attack(blow.by(), 0));
    if blow.invites_counter()
        && !fighter(world, defender).countered
        && check_order(world, &[defender], &order, Tense::Now).is_ok()
    {
        world.part_mut::<Fighter>(defender).countered = true;
        let counter = Blow::new(world, Origin::of(defender), blow.by(), &Attack::default(), false);
        world.then(Strike(Blow { counter: true, ..counter }));
    }
}

fn land(world: &mut World, blow: Blow, face_ten: bool) {
    let (by, target) = (blow.by(), blow.target);
    if blow.meant_for.is_some() {
        reward(world, target, Deed::Shielding);
    }
    if blow.is_shielded(world) {
        world.part_mut::<Fighter>(target).shield -= 1;
        battle_mut(world).last_blood = battle(world).round;
        return world.tell(say!(Plain, "{}'s shield stops the blow.", world.name(target)));
    }
    if blow.extra_die {
        let cost = extra_die_cost(world, by);
        battle_mut(world).reserved -= cost;
        pass_to_heroes(world, cost);
    }
    for (at, &heft) in blow.damage.iter().enumerate() {
        let bonus = if at == 0 { blow.damage_bonus(world, face_ten) } else { default() };
        world.then(Damage { by, target, heft, bonus, first: at == 0 });
    }
    let cost = Awesome(world.num(Num::DamageDieCost));
    for further in bystanders(world, target).take(blow.plough.into()).collect::<Vec<_>>() {
        if awesome_of(world, by) >= cost {
            spend_awesome(world, by, cost);
            world.then(Damage { by, target: further, heft: blow.heft, bonus: default(), first: false });
        }
    }
    apply_all(world, &blow.origin, Target::Figure(target), &blow.on_hit);
    if !blow.shot && gap(world, by, target) == 0 {
        fire(world, Moment::Struck, target, by);
    }
}

pub fn extra_die_cost(world: &impl Lookup, by: Uid) -> Awesome {
    Awesome(world.num(if kind_of(world, by) == Kind::Minion { Num::MobDieCost } else { Num::DamageDieCost }))
}

/// The sides of the die that `heft` rolls against `target`, and whether bonuses are added to it.
pub fn damage_die(world: &impl Lookup, target: Uid, heft: Heft) -> (u8, bool) {
    let swarm = kind_of(world, target) == Kind::Swarm;
    (world.num(if swarm { Num::SwarmDie } else { heft.die() }) as u8, !swarm)
}

fn roll_damage(In(damage): In<Damage>, world: &mut World) {
    let Damage { by, target, heft, .. } = damage;
    if !is_fighting(world, target) {
        return;
    }
    let (sides, takes_bonus) = damage_die(world, target, heft);
    let roll = world.fate().die(Stream::Battle, sides).plus(if takes_bonus { damage.bonus.clone() } else { default() });
    let wound = Wound { by: Some(by), target, named: WoundBox::numbered(roll.total().max(1)), roll: Some(roll) };
    let intangible = intangibility(world, by, target);
    match intangible {
        Some(boost) => offer_to_touch(world, by, wound, boost.into()),
        None if awesome_of(world, by) > Awesome(0) && fighter(world, target).side == Side::Foes => {
            offer_to_raise(world, &damage, wound)
        }
        None => offer_to_lower(world, wound),
    }
}

fn moved(wound: &Wound, to: WoundBox) -> Wound {
    let shift = Modifiers::default().with("Awesome", i32::from(to.0) - i32::from(wound.named.0));
    Wound { named: to, roll: wound.roll.clone().map(|roll| roll.plus(shift)), ..wound.clone() }
}

/// The fewest Awesome points that let a blow on `named` mark a box of an intangible figure.
pub fn cost_to_touch(wounds: Wounds, named: WoundBox, boost: i32) -> Option<Awesome> {
    (1..=i32::from(wounds.lowest.0))
        .find(|points| i32::from(named.0) + points * boost >= wounds.lowest.0.into())
        .map(Awesome)
}

fn offer_to_touch(world: &mut World, by: Uid, wound: Wound, boost: i32) {
    let question = format!("{}'s blow will pass through {}.", world.name(by), world.name(wound.target));
    let mut offer =
        Offer::new(by, question, wound.roll.clone().unwrap_or_default(), Wound { named: WoundBox(0), ..wound.clone() });
    if let Some(cost) = cost_to_touch(*world.part(wound.target), wound.named, boost) {
        let to = WoundBox::numbered(i32::from(wound.named.0) + cost.0 * boost);
        offer = offer.bid(cost, "Make it tell", Advice::Take, vec![moved(&wound, to).into()]);
    }
    offer.make(world);
}

fn offer_to_raise(world: &mut World, damage: &Damage, wound: Wound) {
    let (wounds, kind) = (*world.part::<Wounds>(wound.target), kind_of(world, wound.target));
    let Some(landing) = wounds.landing(wound.named).filter(|at| *at < wounds.top) else { return world.then(wound) };
    let ceiling =
        if kind == Kind::Swarm { WoundBox::numbered(world.num(damage.heft.die())) } else { WoundBox(u8::MAX) };
    let question = format!(
        "{}'s blow will mark {}'s {landing}, of {}.",
        world.name(damage.by),
        world.name(wound.target),
        wounds.top.0
    );
    let mut offer = Offer::new(damage.by, question, wound.roll.clone().unwrap_or_default(), wound.clone());
    let dangerous = kind == Kind::Monster || fighter(world, wound.target).role == Part::Guardian;
    let reserve = Awesome(if dangerous { 0 } else { world.num(Num::WoundShiftCost) });
    let advice =
        |cost: Awesome| if cost + reserve <= awesome_of(world, damage.by) { Advice::Take } else { Advice::Leave };
    let above = WoundBox(wounds.top.0 + 1);
    for to in [above, wounds.top].into_iter().filter(|to| *to <= ceiling && !wounds.is_marked(*to)) {
        let cost = Awesome(world.num(Num::WoundShiftCost) * i32::from(to.0 - landing.0));
        let text = if to == above {
            "Put it out of the fight".to_owned()
        } else {
            format!("Raise it to {to}, a critical wound")
        };
        offer = offer.bid(cost, text, advice(cost), vec![moved(&wound, to).into()]);
    }
    if dangerous && damage.first {
        let (cost, again) =
            (Awesome(world.num(Num::DamageDieCost)), Damage { bonus: default(), first: false, ..damage.clone() });
        offer = offer.bid(cost, "Roll a second damage die", advice(cost), vec![wound.into(), again.into()]);
    }
    offer.make(world);
}

pub fn offer_to_lower(world: &mut World, wound: Wound) {
    let wounds = *world.part::<Wounds>(wound.target);
    let Some(landing) = wounds.landing(wound.named).filter(|at| *at >= wounds.top) else { return world.then(wound) };
    let name = world.name(wound.target);
    let question = match landing == wounds.top {
        true => format!("{name} is about to take a critical wound, on {landing}."),
        false => format!("{name} is about to be put out of the fight, by a wound on {landing}."),
    };
    let mut offer = Offer::new(wound.target, question, wound.roll.clone().unwrap_or_default(), wound.clone());
    let safe = wounds.boxes().rev().find(|at| *at < wounds.top && !wounds.is_marked(*at));
    let critical = Some(wounds.top).filter(|top| *top < landing && !wounds.is_marked(*top));
    for to in safe.into_iter().chain(critical) {
        let cost = Awesome(world.num(Num::WoundShiftCost) * i32::from(landing.0 - to.0));
        let text =
            if to == wounds.top { format!("Take it on {to}, a critical wound") } else { format!("Take it on {to}") };
        offer = offer.bid(cost, text, Advice::Take, vec![moved(&wound, to).into()]);
    }
    offer.make(world);
}
