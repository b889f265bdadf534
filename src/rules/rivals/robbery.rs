//! A fight between two parties. Nobody is finished off, and the winner takes every treasure and half of the purse.

use bevy::prelude::{App, In, Res, World};

use super::overtures::{is_recent, rival_of, treasures_of};
use crate::{
    content::{Notoriety, Num},
    rules::{
        engine::{Acting, AddRule, Agenda, AsParty, Journal, Lookup, Tables},
        figure::{able_heroes, battle},
        model::{
            battle::{BattleSettled, BeginBattle, Cause, NotorietyGained, Outcome},
            common::{PartyId, Refusal},
            party::{Position, Purse, Renown},
            rivals::{ChangedHands, RivalFought, RobberyBegan},
        },
        realm::{dwelling_at, here},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(earn_an_ill_name).on(strip_the_loser);
}

pub fn robbery_battle(world: &World, rival: PartyId) -> Result<BeginBattle, Refusal> {
    let them = AsParty::of(world, rival);
    if [here(world), them.own::<Position>().hex].into_iter().any(|hex| dwelling_at(world, hex).is_some()) {
        return Err(Refusal::UnderARoof);
    } else if rival_of(world, rival).is_some_and(|own| is_recent(world, own.dealings.fought)) {
        return Err(Refusal::OnTheirGuard);
    }
    able_heroes(world).first().ok_or(Refusal::NobodyAble)?;
    Ok(BeginBattle { cause: Cause::Rivals(rival), ward: None, ..BeginBattle::here(world, &[]) })
}

pub fn fight_the_rival(world: &World, journal: &mut Journal, agenda: &mut Agenda, rival: PartyId) {
    if let Ok(battle) = robbery_battle(world, rival) {
        journal.record(RivalFought { rival });
        agenda.then_all(battle.with_aftermath());
    }
}

fn earn_an_ill_name(_: In<RobberyBegan>, mut renown: Acting<&mut Renown>, content: Res<Tables>, mut journal: Journal) {
    let notoriety = Notoriety(content.num(Num::RobberyNotoriety));
    renown.get_mut().notoriety += notoriety;
    journal.record(NotorietyGained { notoriety });
}

fn strip_the_loser(In(BattleSettled { cause, .. }): In<BattleSettled>, world: &World, mut journal: Journal) {
    let Cause::Rivals(rival) = cause else { return };
    let (from, to) = match battle(world).outcome {
        Some(Outcome::Victory) => (rival, world.acting()),
        Some(Outcome::Beaten) => (world.acting(), rival),
        _ => return,
    };
    let loser = AsParty::of(world, from);
    journal.record(ChangedHands {
        from,
        to,
        things: treasures_of(&loser),
        gold: loser.own::<Purse>().gold.percent(50),
    });
}
