//! What must hold of a game between any two actions.

use super::prelude::*;

/// An invariant that does not hold.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("it should hold that {0}")]
pub struct Breach(&'static str);

fn expect(holds: bool, what: &'static str) -> Result<(), Breach> {
    if holds { Ok(()) } else { Err(Breach(what)) }
}

impl Game {
    pub(crate) fn audit(&self) -> Result<(), Breach> {
        let world = &self.world;
        party(world)?;
        members(world).into_iter().try_for_each(|who| figure(world, who))?;
        calendar(world)?;
        match maybe_battle(world).filter(|_| world.resource::<Quest>().ending.is_none()) {
            Some(battle) => field(world, battle),
            None => expect(!matches!(world.prompt(), Some(Prompt::Orders)), "orders are given only in a battle"),
        }
    }
}

fn party(world: &World) -> Result<(), Breach> {
    let (party, map) = (world.resource::<Party>(), &world.resource::<Realm>().map);
    expect(
        map.terrain(party.hex).is_some() && chart(world).terrain(party.hex) == map.terrain(party.hex),
        "the party stands on land that it has seen",
    )?;
    expect(party.gold.0 >= 0 && party.rations.0 >= 0, "gold and food are never negative")?;
    expect(party.heroes.len() <= party.berths, "the party has no more heroes than set out")?;
    expect(
        !party.heroes.is_empty() || world.resource::<Quest>().ending.is_some() || maybe_battle(world).is_some(),
        "a game with no heroes is over",
    )?;
    expect(party.hirelings.len() as i32 <= world.num(Num::MostHirelings), "hirelings are within their limit")?;
    let mut stalls = world.resource::<Society>().0.values().map(|group| world.part::<Stall>(*group));
    expect(stalls.all(|stall| stall.purse.0 >= 0), "no group's purse is negative")
}

fn figure(world: &World, who: Uid) -> Result<(), Breach> {
    let wounds = world.maybe::<Wounds>(who).ok_or(Breach("every figure that is named exists"))?;
    expect(wounds.marked().count() as u32 == wounds.count(), "only boxes that exist are marked")?;
    expect(awesome_of(world, who).0 >= 0, "Awesome points are never negative")?;
    expect(
        world.maybe::<Caster>(who).is_none_or(|own| (Sp(0)..=own.training.sp).contains(&own.sp)),
        "SP lie between none and the caster's most",
    )?;
    let gear = world.part::<Gear>(who).0.iter().filter(|_| heroes(world).contains(&who));
    let slots = Vec::from_iter(gear.filter_map(|thing| world.content().items[thing.id].kind.slot()));
    expect(stacked(&slots).len() == slots.len(), "a hero has one thing in each slot")?;
    expect(maybe_battle(world).is_some() || world.maybe::<Fighter>(who).is_none(), "nobody fights outside a battle")
}

fn calendar(world: &World) -> Result<(), Breach> {
    expect(weather_on(world, today(world)).is_some(), "today's weather is rolled")?;
    expect(last_day(world).is_none_or(|last| today(world) <= last), "no game outlasts its last day")
}

fn field(world: &World, battle: &Battle) -> Result<(), Breach> {
    expect(world.prompt().is_some(), "a battle waits on a choice")?;
    expect(battle.foes_awesome.0 >= 0 && battle.reserved.0 >= 0, "the foes' Awesome points are never negative")?;
    expect(
        battle.plans.iter().flat_map(|plan| &plan.actors).all(|who| battle.figures.contains(who)),
        "only those on the field have plans",
    )?;
    battle.figures.iter().try_for_each(|who| {
        let placed = world.maybe::<Fighter>(*who).is_some_and(|own| own.arena.index() < battle.field.arenas.len());
        expect(placed, "every figure stands in an arena").and_then(|()| figure(world, *who))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_game_is_sound_and_a_broken_one_is_caught() {
        let broken = |damage: fn(&mut Party)| {
            let mut game = Game::new(Content::built_in(), Setup::new(1)).unwrap();
            damage(&mut game.world.resource_mut::<Party>());
            game.audit().is_err()
        };
        assert!(!broken(|_| {}));
        assert!(broken(|party| party.gold = Gold(-1)) && broken(|party| party.hex = Hex::new(99, 0)));
        assert!(broken(|party| party.heroes.clear()) && broken(|party| party.hirelings.push(Uid(9999))));
    }
}
