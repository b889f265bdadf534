//! A short rest.

use bevy::prelude::{App, In, IntoSystem, World};

use super::pace::check_leagues;
use crate::{
    content::{Bar, Leagues, Num, Quirk, Rations, Sp, Stat},
    rules::{
        engine::{Acting, AddRule, ByUid, Journal, Lookup},
        figure::{bonus_of, check_bar, healing, members},
        model::{
            common::{Refusal, Uid, Wounds},
            figure::{Conditions, Until},
            magic::Caster,
            party::{Members, Pack, PartyDay},
            travel::{Effort, LeaguesSpent, Rested, ShortRest},
        },
        realm::has_quirk,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(rest_a_while).on(shake_off_conditions).on(reckon_recovery.pipe(recover_sp));
}

pub fn check_rest(world: &World) -> Result<(), Refusal> {
    check_bar(world, Bar::Resting)?;
    let rests = world.num(Num::RestsPerDay);
    if i32::from(world.own::<PartyDay>().rests) >= rests {
        return Err(Refusal::RestedEnough(rests));
    }
    check_leagues(world, Leagues(world.num(Num::RestLeagues)))?;
    let gains = |hero: &Uid| {
        let wounds = *world.component::<Wounds>(*hero);
        let mends = wounds.marked().any(|at| at < wounds.top) && !is_starving(world);
        let drained = world.maybe::<Caster>(*hero).is_some_and(|caster| caster.sp < caster.training.sp);
        mends || drained || world.component::<Conditions>(*hero).0.iter().any(|each| each.until <= Until::Rested)
    };
    members(world).iter().any(gains).then_some(()).ok_or(Refusal::NoNeedToRest)
}

fn is_starving(world: &World) -> bool {
    world.own::<Pack>().rations == Rations(0) && !has_quirk(world, Quirk::Plenty)
}

fn rest_a_while(_: In<ShortRest>, world: &World, mut journal: Journal) {
    journal.record(Rested);
    for who in members(world).into_iter().filter(|_| !is_starving(world)) {
        journal.record_all(healing(world, who, |wounds| wounds.rest(world.num(Num::RestBoxes) as usize)));
    }
    journal.record(LeaguesSpent { leagues: Leagues(world.num(Num::RestLeagues)), effort: Effort::Still });
}

fn shake_off_conditions(
    _: In<ShortRest>,
    mut party: Acting<(&mut PartyDay, &Members)>,
    mut figures: ByUid<&mut Conditions>,
) {
    let (mut day, members) = party.get_mut();
    day.rests += 1;
    for who in members.all() {
        figures.get_mut(who).0.retain(|each| each.until > Until::Rested);
    }
}

fn reckon_recovery(_: In<ShortRest>, world: &World) -> Vec<(Uid, Sp)> {
    members(world)
        .into_iter()
        .map(|who| (who, Sp(world.num(Num::RestSp) + bonus_of(world, who, Stat::Recovery).max(0))))
        .collect()
}

fn recover_sp(In(regained): In<Vec<(Uid, Sp)>>, mut casters: ByUid<&mut Caster>) {
    for (who, sp) in regained {
        if let Some(mut caster) = casters.maybe_mut(who) {
            caster.sp = (caster.sp + sp).min(caster.training.sp);
        }
    }
}
