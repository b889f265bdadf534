//! Moving between arenas, willingly or not: parting blows, holds, Impede, Push and Throw.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(shift).on(hold_in_place).on(shove).on(break_free);
}

/// Figures enter an arena, or with none leave the field.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Shift {
    who: Vec<Uid>,
    to: Option<ArenaIx>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Impeded(Uid);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Shoved(Plan);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct BrokeFree(Uid);

/// Whether `who` may stand in an arena at all.
pub fn check_ground(world: &impl Lookup, who: Uid, at: ArenaIx) -> Result<(), Refusal> {
    let features = &arena(world, at).features;
    let swarm = (kind_of(world, who) == Kind::Swarm).then(|| world.num(Num::SwarmRoams) as u8);
    let roams = find_trait!(world, who, Trait::Roams(arenas) => arenas).or(swarm);
    let dwells = find_trait!(world, who, Trait::Dwells(feature) => feature);
    match () {
        () if features.contains(&Feature::Cliff) && !has(world, who, Trait::Flies) => Err(Refusal::Cliff),
        () if roams.is_some_and(|roams| distance(world, fighter(world, who).home, at) > roams) => {
            Err(Refusal::KeepsToItsGround)
        }
        () if dwells.is_some_and(|feature| !features.contains(&feature)) => Err(Refusal::KeepsToItsGround),
        () => Ok(()),
    }
}

pub fn check_move(world: &impl Lookup, who: Uid, to: ArenaIx) -> Result<(), Refusal> {
    match distance(world, fighter(world, who).arena, to) {
        1 if has(world, who, Trait::Floored) => Err(Refusal::Prone),
        1 if is_walled(world, fighter(world, who).arena, to) => Err(Refusal::Walled),
        1 => check_ground(world, who, to),
        _ => Err(Refusal::NotAdjacent),
    }
}

/// Whether a pending turn is a melee attack that strikes `mover` before it can leave.
pub fn strikes_first(world: &impl Lookup, plan: &Plan, mover: Uid) -> bool {
    let alert = |maker: &Uid| {
        is_fighting(world, *maker)
            && gap(world, *maker, mover) == 0
            && !fighter(world, *maker).impeded
            && !has(world, *maker, Trait::Clumsy)
    };
    plan.order.pace(world.content()) == Pace::Attack
        && plan.order.target() == Some(Target::Figure(mover))
        && plan.actors.iter().any(alert)
}

/// A willing move. Melee attacks that were declared on the movers strike first.
pub fn depart(world: &mut World, mut movers: Vec<Uid>, to: Option<ArenaIx>) {
    for stopped in movers.extract_if(.., |who| fighter(world, *who).impeded).collect::<Vec<_>>() {
        world.tell(say!(Plain, "{} is impeded, and cannot leave.", world.name(stopped)));
    }
    let countdown = std::mem::take(&mut battle_mut(world).countdown);
    let (parting, later): (Vec<_>, _) =
        countdown.into_iter().partition(|turn| movers.iter().any(|who| strikes_first(world, &turn.plan, *who)));
    battle_mut(world).countdown = later;
    parting.into_iter().rev().for_each(|turn| world.then(TakeTurn(turn)));
    for &who in &movers {
        if let Some(test) = escape_test(world, who) {
            world.then(test);
            world.then(BrokeFree(who));
        }
        if let Some(test) = hazard_test(world, who) {
            world.then(test);
            world.then(Escaped(who));
        }
    }
    world.then(Shift { who: movers, to });
}

pub fn escape_test(world: &impl Lookup, who: Uid) -> Option<Test> {
    let holds = |each: &&Affliction| world.content().conditions[each.condition].traits.contains(&Trait::Held);
    let holder = world.part::<Conditions>(who).0.iter().find(holds)?.source;
    let test = Test::new(world, who, Attribute::Brawn, "break free", Stream::Battle);
    Some(test.against("the holder's Brawn", world.part::<Attributes>(holder)[Attribute::Brawn].into()))
}

fn break_free(In(BrokeFree(who)): In<BrokeFree>, world: &mut World) {
    if verdict(world).passed() {
        lift_conditions(world, who, |_, own| own.traits.contains(&Trait::Held));
    }
}

/// Frees everyone whom `holder` holds.
pub fn release_holds(world: &mut World, holder: Uid) {
    for victim in battle(world).figures.clone() {
        let before = world.part::<Conditions>(victim).0.len();
        if before == 0 {
            continue;
        }
        lift_conditions(world, victim, |each, own| each.source == holder && own.traits.contains(&Trait::Held));
        if world.part::<Conditions>(victim).0.len() < before && is_fighting(world, victim) {
            world.tell(say!(Plain, "{} is freed.", world.name(victim)));
        }
    }
}

fn shift(In(Shift { mut who, to }): In<Shift>, world: &mut World) {
    who.retain(|who| is_fighting(world, *who) && !has(world, *who, Trait::Held) && !fighter(world, *who).impeded);
    if who.is_empty() {
        return;
    }
    let name = mob_name(world, &who);
    match to {
        Some(to) => world.tell(say!(Plain, "{name} moves to {}.", arena(world, to).name)),
        None => world.tell(say!(Plain, "{name} flees.")),
    }
    for who in who {
        match to {
            Some(to) => place(world, who, to),
            None => {
                carry_off_a_friend(world, who);
                leave_field(world, who);
            }
        }
    }
}

pub fn place(world: &mut World, who: Uid, to: ArenaIx) {
    for part in limbs_of(world, who).chain([who]).collect::<Vec<_>>() {
        world.part_mut::<Fighter>(part).arena = to;
        world.tell(Fact::Shifted(part, to));
    }
    release_holds(world, who);
    let content = world.tables();
    // A charge does not renew itself by its own move.
    let charging = plans_of(world, who).find_map(|plan| match plan.order {
        Order::Use(ability, _) if is_charge(world, ability) => Some(ability),
        _ => None,
    });
    let per_arena = |id: &AbilityId| {
        Some(*id) != charging && content.abilities[*id].power.as_ref().is_some_and(|power| power.limit == Limit::Arena)
    };
    world.part_mut::<Abilities>(who).spent.retain(|id| !per_arena(id));
    fire(world, Moment::Entering, who, who);
}

pub fn leave_field(world: &mut World, who: Uid) {
    for part in limbs_of(world, who).chain([who]).collect::<Vec<_>>() {
        world.part_mut::<Fighter>(part).state = State::Fled;
        world.tell(Fact::Left(part));
    }
    release_holds(world, who);
}

fn carry_off_a_friend(world: &mut World, bearer: Uid) {
    let fallen = |hero: &&Uid| matches!(fighter(world, **hero).state, State::Out(_)) && gap(world, **hero, bearer) <= 1;
    if let Some(&friend) = members(world).iter().find(fallen).filter(|_| members(world).contains(&bearer)) {
        world.tell(say!(Good, "{} drags {} clear.", world.name(bearer), world.name(friend)));
        leave_field(world, friend);
    }
}

/// The test of an Impede, Push or Throw.
pub fn grapple_test(world: &impl Lookup, plan: &Plan) -> Option<Test> {
    let (target, verb, own, theirs) = match plan.order {
        Order::Impede(target) => (target, "impede", Attribute::Daring, Attribute::Cunning),
        Order::Push(target, _) => (target, "push", Attribute::Cunning, Attribute::Commitment),
        Order::Throw(target, _) => (target, "throw", Attribute::Brawn, Attribute::Awareness),
        _ => return None,
    };
    let who = plan.lead();
    let mut test = Test::new(world, who, own, format!("{verb} {}", world.name(target)), Stream::Battle);
    test.mob = (kind_of(world, who) == Kind::Minion && plan.actors.len() > 1).then_some(plan.actors.len() as u8);
    let test = test.against(format!("their {theirs}"), world.part::<Attributes>(target)[theirs].into());
    Some(match plan.order {
        Order::Impede(_) => {
            test.against("mounted", world.num(Num::ChasePenalty) * i32::from(has(world, target, Trait::Mounted)))
        }
        _ => test.against(
            "size",
            world.num(Num::SizePenalty) * (size_of(world, target) as i32 - size_of(world, who) as i32).max(0),
        ),
    })
}

pub fn grapple(world: &mut World, plan: Plan) {
    let Some(test) = grapple_test(world, &plan) else { return };
    world.then(test);
    match plan.order {
        Order::Impede(target) => world.then(Impeded(target)),
        _ => world.then(Shoved(plan)),
    }
}

fn hold_in_place(In(Impeded(target)): In<Impeded>, world: &mut World) {
    world.part_mut::<Fighter>(target).impeded |= verdict(world).passed();
}

fn shove(In(Shoved(plan)): In<Shoved>, world: &mut World) {
    let (Order::Push(target, to) | Order::Throw(target, to)) = plan.order else { return };
    if !verdict(world).passed() {
        return;
    }
    lift_conditions(world, target, |_, own| own.traits.contains(&Trait::Held));
    world.tell(say!(Plain, "{} lands in {}.", world.name(target), arena(world, to).name));
    place(world, target, to);
    match plan.order {
        Order::Push(..) => {
            for who in plan.actors {
                if !has(world, who, Trait::Held) {
                    place(world, who, to);
                }
            }
        }
        _ => reward(world, plan.lead(), Deed::Throw),
    }
}
