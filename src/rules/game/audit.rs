//! What must hold of a game between any two actions.

use bevy::prelude::World;

use super::Game;
use crate::{
    content::{Num, Sp},
    rules::{
        engine::{AsParty, Lookup, is_a_rival, playing},
        figure::{awesome_of, heroes, maybe_battle, members},
        model::{
            battle::{Battle, Fighter},
            campaign::Quest,
            common::{Uid, Wounds, stacked},
            figure::Gear,
            magic::Caster,
            party::{Members, Pack, Purse},
            realm::Realm,
            social::{Society, Stall},
            step::Prompt,
        },
        realm::{chart, here, last_day, today, weather_on},
    },
};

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
        rivals(world)?;
        match maybe_battle(world).filter(|_| world.own::<Quest>().ending.is_none()) {
            Some(battle) => field(world, battle),
            None => expect(!matches!(world.prompt(), Some(Prompt::Orders)), "orders are given only in a battle"),
        }
    }
}

fn party(world: &World) -> Result<(), Breach> {
    let (party, hex, map) = (world.own::<Members>(), here(world), &world.resource::<Realm>().map);
    expect(
        map.terrain(hex).is_some() && chart(world).terrain(hex) == map.terrain(hex),
        "the party stands on land that it has seen",
    )?;
    expect(world.own::<Purse>().gold.0 >= 0 && world.own::<Pack>().rations.0 >= 0, "gold and food are never negative")?;
    expect(party.heroes.len() <= party.berths, "the party has no more heroes than set out")?;
    expect(
        !party.heroes.is_empty() || world.own::<Quest>().ending.is_some() || maybe_battle(world).is_some(),
        "a game with no heroes is over",
    )?;
    expect(party.hirelings.len() as i32 <= world.num(Num::MostHirelings), "hirelings are within their limit")?;
    let mut stalls = world.resource::<Society>().0.values().map(|group| world.component::<Stall>(*group));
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
    let gear = world.component::<Gear>(who).0.iter().filter(|_| heroes(world).contains(&who));
    let slots = Vec::from_iter(gear.filter_map(|thing| world.content().items[thing.id].kind.slot()));
    expect(stacked(&slots).len() == slots.len(), "a hero has one thing in each slot")?;
    expect(maybe_battle(world).is_some() || world.maybe::<Fighter>(who).is_none(), "nobody fights outside a battle")
}

fn rivals(world: &World) -> Result<(), Breach> {
    playing(world).map(|(party, _)| AsParty::of(world, party)).filter(is_a_rival).try_for_each(|rival| {
        expect(
            rival.own::<Purse>().gold.0 >= 0 && rival.pack().rations.0 >= 0,
            "a rival's gold and food are never negative",
        )?;
        expect(
            !rival.members().heroes.is_empty() || world.battle().is_some(),
            "a rival with no heroes is out of the game",
        )
    })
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
    use bevy::prelude::World;
    use hexx::Hex;

    use crate::{
        content::{Content, Gold},
        rules::{
            engine::Alter,
            game::{Game, setup::Setup},
            model::{
                common::Uid,
                party::{Members, Position, Purse},
            },
        },
    };

    #[test]
    fn a_new_game_is_sound_and_a_broken_one_is_caught() {
        let broken = |damage: fn(&mut World)| {
            let mut game = Game::new(Content::built_in(), Setup::new(1)).unwrap();
            damage(&mut game.world);
            game.audit().is_err()
        };
        assert!(!broken(|_| {}));
        assert!(broken(|world| world.own_mut::<Purse>().gold = Gold(-1)));
        assert!(broken(|world| world.own_mut::<Position>().hex = Hex::new(99, 0)));
        assert!(broken(|world| world.own_mut::<Members>().heroes.clear()));
        assert!(broken(|world| world.own_mut::<Members>().hirelings.push(Uid(9999))));
    }
}
