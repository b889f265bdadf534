//! Marking a wound, and what follows from it: critical tests, lost focus, and falling.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(mark_wound).on(stay_up_or_fall).on(keep_or_lose_focus);
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Wound {
    /// Whose weapon it is, for the abilities that wounding triggers.
    pub by: Option<Uid>,
    pub target: Uid,
    pub named: WoundBox,
    pub roll: Option<Roll>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Endured(Uid);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct KeptFocus(Uid);

/// `None` for a figure that is out as soon as its top box is marked.
pub fn critical_test(world: &impl Lookup, who: Uid) -> Option<Test> {
    let tested = kind_of(world, who) != Kind::Minion && !has(world, who, Trait::OnlyTopBox);
    tested.then(|| Test::new(world, who, Attribute::Commitment, "fight on through a critical wound", Stream::Battle))
}

fn mark_wound(In(Wound { by, target, named, roll }): In<Wound>, world: &mut World) {
    if !is_fighting(world, target) {
        return;
    }
    let (mut wounds, name) = (*world.part::<Wounds>(target), world.name(target).to_owned());
    let Some(landing) = wounds.landing(named) else {
        return world.tell(Event { roll, ..say!(Plain, "It passes through {name}, and does nothing.") });
    };
    wounds.mark(landing);
    world.by_uid(target).insert(wounds);
    world.part_mut::<Fighter>(target).last_wound = Some(landing).filter(|at| *at <= wounds.top);
    battle_mut(world).last_blood = battle(world).round;
    let tone = if fighter(world, target).side == Side::Party { Tone::Bad } else { Tone::Good };
    let climbs = if landing > named { format!(", climbing from {}", named.0) } else { String::new() };
    let minion = kind_of(world, target) == Kind::Minion;
    let text = match landing > wounds.top {
        _ if minion => format!("{name} is wounded."),
        true => format!("The wound lands above {name}'s top box{climbs}."),
        false => format!("{name} marks {landing}{climbs}."),
    };
    world.tell(Event { roll, ..Event::new(tone, text) }.about(Fact::Wounded(target, wounds)));
    match critical_test(world, target) {
        _ if minion || landing > wounds.top => return put_out(world, target, landing.0.saturating_sub(wounds.top.0)),
        None if landing == wounds.top => return put_out(world, target, 0),
        Some(test) if landing == wounds.top => {
            world.then(test);
            world.then(Endured(target));
        }
        _ => {}
    }
    if let Some(by) = by {
        fire(world, Moment::Wounding, by, target);
    }
    if is_focusing(world, target) {
        world.then(Test::new(world, target, Attribute::Commitment, "keep focus", Stream::Battle));
        world.then(KeptFocus(target));
    }
}

fn is_focusing(world: &World, who: Uid) -> bool {
    let pending =
        |phase| battle(world).countdown.iter().any(|turn| turn.phase == phase && turn.plan.actors.contains(&who));
    pending(Phase::Finish) && !pending(Phase::Begin)
}

fn stay_up_or_fall(In(Endured(who)): In<Endured>, world: &mut World) {
    if !verdict(world).passed() {
        put_out(world, who, 0);
    }
}

fn keep_or_lose_focus(In(KeptFocus(who)): In<KeptFocus>, world: &mut World) {
    if !verdict(world).passed() && is_fighting(world, who) {
        abandon_focus(world, who);
        world.tell(say!(Plain, "{} loses the action.", world.name(who)));
    }
}

pub fn abandon_focus(world: &mut World, who: Uid) {
    battle_mut(world).countdown.retain(|turn| turn.phase != Phase::Finish || !turn.plan.actors.contains(&who));
}

/// `over` is how far above the top box the blow landed.
pub fn put_out(world: &mut World, who: Uid, over: u8) {
    if !is_fighting(world, who) {
        return;
    }
    world.part_mut::<Fighter>(who).state = State::Out(over);
    // Tests that the same wound had queued no longer matter. A morale test stays: it decides for the others.
    world.resource_mut::<Agenda>().cancel(|step| match step {
        Step::Test(Test { who: tested, weighty: true, .. }) | Step::KeptFocus(KeptFocus(tested)) => *tested == who,
        _ => false,
    });
    let Fighter { side, role, .. } = *fighter(world, who);
    let tone = if side == Side::Party { Tone::Bad } else { Tone::Good };
    world.tell(Event::new(tone, format!("{} is out of the fight.", world.name(who))).about(Fact::Fell(who)));
    release_holds(world, who);
    limbs_of(world, who).collect::<Vec<_>>().into_iter().for_each(|limb| leave_field(world, limb));
    if let Part::Limb(body) = role {
        release_holds(world, body);
        if limbs_of(world, body).next().is_none() {
            put_out(world, body, 0);
        }
    }
}
