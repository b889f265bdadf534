//! Hirelings: they travel, eat and fight with the party, take their share, and leave at term.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(pay_off);
}

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hired {
    pub group: GroupId,
    pub last_day: Day,
}

/// A hireling is sent home before the term is up. No wage comes back.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PayOff(pub Uid);

pub fn hirelings(world: &World) -> &[Uid] {
    &world.resource::<Party>().hirelings
}

/// The heroes, and then the hirelings.
pub fn members(world: &World) -> Vec<Uid> {
    [heroes(world), hirelings(world)].concat()
}

pub fn most_hirelings(world: &World) -> usize {
    let led = heroes(world).iter().map(|hero| world.num(Num::Followers) + bonus_of(world, *hero, Stat::Followers));
    led.sum::<i32>().clamp(0, world.num(Num::MostHirelings)) as usize
}

pub fn check_room(world: &World, more: usize) -> Result<(), Refusal> {
    let most = most_hirelings(world);
    if hirelings(world).len() + more > most { Err(Refusal::TooManyHirelings(most)) } else { Ok(()) }
}

pub fn hire(world: &mut World, group: GroupId, who: CreatureId) {
    let term = Days(world.num(Num::TermDays));
    let (uid, last_day) = (spawn_figure(world, Template::Creature(who)), today(world).after(term - Days(1)));
    world.by_uid(uid).insert(Hired { group, last_day });
    world.resource_mut::<Party>().hirelings.push(uid);
    mark_absent(world, group, who, term);
    world.tell(say!(Good, "{} joins the party for {term}.", world.name(uid)).about(Fact::Hired));
}

/// The hireling's place in the group stays empty for so many days more. One who is in a battle goes when it ends.
pub fn part_with(world: &mut World, who: Uid, days: Days) {
    let (Hired { group, .. }, template) = (*world.part(who), *world.part(who));
    if let Template::Creature(id) = template {
        mark_absent(world, group, id, days);
    }
    world.resource_mut::<Party>().hirelings.retain(|other| *other != who);
    if world.maybe::<Fighter>(who).is_none() {
        world.dismiss(who);
    }
}

fn send_home(world: &mut World, leaves: impl Fn(&World, Hired) -> bool, why: &str) {
    for who in hirelings(world).to_vec() {
        if leaves(world, *world.part(who)) {
            world.tell(say!(Plain, "{} {why}.", world.name(who)));
            part_with(world, who, Days(0));
        }
    }
}

pub fn end_terms_of_service(world: &mut World) {
    send_home(world, |world, hired| hired.last_day < today(world), "has served the term, and goes home");
}

/// Nobody is hired to fight their own.
pub fn stand_aside(world: &mut World, foes: &[Template]) {
    let kin = |world: &World, hired: Hired| {
        world.content().groups[hired.group].roster.iter().any(|id| foes.contains(&Template::Creature(*id)))
    };
    send_home(world, kin, "will not fight old comrades, and leaves the party");
}

fn pay_off(In(PayOff(who)): In<PayOff>, world: &mut World) {
    world.tell(say!(Plain, "{} is sent home.", world.name(who)));
    part_with(world, who, Days(0));
}

/// What the hirelings take of `amount`, all together, to the nearest whole.
fn their_share(world: &World, amount: i32) -> i32 {
    let percent = (hirelings(world).len() as i32 * world.num(Num::SharePercent)).min(100);
    (amount.saturating_mul(percent) + 50) / 100
}

/// The hirelings take their share of gold that the party has just come by, and send it home.
pub fn share_gold(world: &mut World, gained: Gold) {
    let (share, takers) = (their_share(world, gained.0), hirelings(world).to_vec());
    for (nth, who) in takers.iter().enumerate() {
        let upto = |count: usize| share * count as i32 / takers.len() as i32;
        pay(world, world.part::<Hired>(*who).group, Gold(upto(nth + 1) - upto(nth)));
    }
    if share > 0 {
        world.tell(say!(Plain, "The hirelings' share is {}.", Gold(share)));
    }
}

pub fn earn_fame(world: &mut World, fame: Fame) {
    let share = Fame(their_share(world, fame.0));
    world.resource_mut::<Party>().fame += fame - share;
    match (fame, share) {
        (Fame(0), _) => {}
        (_, Fame(0)) => world.tell(say!(Good, "The party gains {fame}.")),
        _ => world.tell(say!(Good, "The party gains {}, and its hirelings {}.", fame - share, share.0)),
    }
}
