//! What a party loses stays in the world: with those who robbed it, or where it was dropped.

use bevy::prelude::{App, In, IntoSystem, Res, ResMut, World};

use super::marching::dwellings_around;
use crate::{
    content::{Gold, GroupId},
    rules::{
        engine::{Acting, AddRule, Journal},
        figure::battle,
        model::{
            battle::{Battle, Cause, Robbed, Routed},
            campaign::{Ending, GameEnded},
            figure::Thing,
            news::{Happened, Happening},
            party::{Pack, Position, Purse},
            realm::Survey,
            rivals::Rivalry,
            roaming::{Leavings, Remains, RemainsFound},
            social::{Stall, Ware},
        },
        realm::here,
        social::ByGroup,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(who_has_it.pipe(fence_the_loot)).on(leave_it_lying).on(strip_the_dead).on(come_on_remains);
}

/// Robbers of no group sell at the nearest dwelling.
fn who_has_it(In(Robbed { gold, things }): In<Robbed>, world: &World) -> Option<(GroupId, Gold, Vec<Thing>)> {
    let group = match battle(world).cause {
        Cause::Met(_, Some(group)) | Cause::Quarrel(group) | Cause::Feud { foe: group, .. } => group,
        _ => dwellings_around(world, here(world)).first()?.1,
    };
    Some((group, gold, things))
}

fn fence_the_loot(In(loot): In<Option<(GroupId, Gold, Vec<Thing>)>>, mut stalls: ByGroup<&mut Stall>) {
    if let Some((group, gold, things)) = loot
        && let Some(mut stall) = stalls.get_mut(group)
    {
        stall.purse += gold;
        stall.stock.extend(things.into_iter().map(Ware::Item));
    }
}

/// In a lair it joins the pile instead.
fn leave_it_lying(
    In(Routed { dropped, .. }): In<Routed>,
    battle: Res<Battle>,
    position: Acting<&Position>,
    mut leavings: ResMut<Leavings>,
) {
    if let Some(thing) = dropped.filter(|_| !matches!(battle.cause, Cause::Guardian(_))) {
        leavings.0.push(Remains { hex: position.get().hex, of: position.id(), gold: Gold(0), things: vec![thing] });
    }
}

fn strip_the_dead(
    In(GameEnded { ending, .. }): In<GameEnded>,
    mut party: Acting<(&Rivalry, &Position, &mut Purse, &mut Pack)>,
    mut leavings: ResMut<Leavings>,
    mut journal: Journal,
) {
    let of = party.id();
    let (rivalry, &Position { hex, .. }, mut purse, mut pack) = party.get_mut();
    if ending == Ending::Died && rivalry.0.is_some() {
        leavings.0.push(Remains {
            hex,
            of,
            gold: std::mem::take(&mut purse.gold),
            things: std::mem::take(&mut pack.things),
        });
        journal.record(Happened { hex, what: Happening::Perished, ours: true });
    }
}

fn come_on_remains(
    _: In<Survey>,
    mut party: Acting<(&Position, &mut Purse, &mut Pack)>,
    mut leavings: ResMut<Leavings>,
    mut journal: Journal,
) {
    let (position, mut purse, mut pack) = party.get_mut();
    for remains in leavings.0.extract_if(.., |remains| remains.hex == position.hex) {
        purse.gold += remains.gold;
        pack.things.extend(&remains.things);
        journal.record(RemainsFound { remains });
    }
}
