//! Curses: conditions that last until they are lifted, and what they forbid.

use super::prelude::*;

/// Refuses with the curse that forbids it.
pub fn check_bar(world: &World, bar: Bar) -> Result<(), Refusal> {
    let afflictions = heroes(world).iter().flat_map(|hero| &world.part::<Conditions>(*hero).0);
    let mut conditions = afflictions.map(|each| &world.content().conditions[each.condition]);
    let curse = conditions.find(|own| own.traits.contains(&Trait::Barred(bar)));
    curse.map_or(Ok(()), |curse| Err(Refusal::Cursed(curse.name.clone(), curse.text.clone())))
}

pub fn curse(world: &mut World, who: Uid, condition: ConditionId, roll: Option<Roll>) {
    afflict(world, who, Affliction { condition, source: who, since: Round(0), until: Until::Lifted });
    let own = &world.content().conditions[condition];
    let event = say!(Bad, "{} is cursed: {}. {}", world.name(who), own.name, own.text);
    world.tell(Event { roll, ..event }.about(Fact::Alarm).memorable());
    world.tell(say!(Plain, "The Chapel, the Cleric or the spell Dispel can lift it."));
}

pub fn curse_at_random(world: &mut World, who: Uid) {
    let curses: Vec<_> = world.content().conditions.iter().filter(|(_, own)| own.curse).map(|(id, _)| id).collect();
    let roll = world.fate().die(Stream::Search, curses.len().min(u8::MAX.into()) as u8);
    if let Some(&condition) = curses.get(usize::from(roll.dice[0].face) - 1) {
        curse(world, who, condition, Some(roll));
    }
}

pub fn lift_curses(world: &mut World) {
    for who in members(world) {
        let before = world.part::<Conditions>(who).0.len();
        lift_conditions(world, who, |_, own| own.curse);
        if world.part::<Conditions>(who).0.len() < before {
            world.tell(say!(Good, "The curse is lifted from {}.", world.name(who)));
        }
    }
}
