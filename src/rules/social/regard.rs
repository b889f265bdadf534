//! Regard: the deeds that each group remembers of a party, and how far they move its attitude.

use bevy::prelude::{App, In, Res, World};

use super::whereabouts::{drive_out, groups_at_hand};
use crate::{
    content::{ContractTask, Custom, Days, Effect, GroupId, Num},
    rules::{
        engine::{Acting, AddRule, Journal, Lookup, PartyDice, Tables},
        figure::{fighter, members, side_of},
        model::{
            battle::{BattleSettled, Cause, FighterState, FirstOfKindSlain, Side},
            common::{Modifiers, Uid},
            contracts::Contracts,
            figure::{RoadEffect, Template},
            realm::Calendar,
            social::{MemberAway, Memory, Relations, Remembered, Standing, Swayed, TermsSet},
        },
        party::renown,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(remember)
        .on(honour_the_slayers)
        .on(settle_with_natives)
        .on(charm_those_at_hand)
        .on(change_minds)
        .on(note_the_charm);
}

/// `None` in a scratch game, and for a group that the data has just gained.
pub fn relations(world: &World, group: GroupId) -> Option<&Relations> {
    world.own::<Standing>().groups.get(&group)
}

/// Points of regard, by cause.
pub fn regard(world: &World, group: GroupId) -> Modifiers {
    let memories = relations(world, group).into_iter().flat_map(|own| &own.memories);
    let mut points = memories.fold(Modifiers::default(), |sum, (memory, points)| sum.with(memory.to_string(), *points));
    for custom in &world.content().groups[group].customs {
        if let Custom::Shuns(each) = custom {
            points.add("notoriety", -(renown(world).1.0.max(0) / each.0) * world.num(Num::PointsPerStep));
        }
    }
    for contract in world.resource::<Contracts>().held_by(world.acting()) {
        let kind = &world.content().contracts[contract.kind];
        if let ContractTask::Campaign { foes, .. } = &kind.task {
            let side = i32::from(kind.givers.contains(&group)) - i32::from(foes.contains(&group));
            points.add("the party's campaign", side * world.num(Num::CampaignPoints));
        }
    }
    points
}

pub fn steps_for_deeds(world: &World, group: GroupId) -> i32 {
    (regard(world, group).total() / world.num(Num::PointsPerStep)).min(world.num(Num::MostGoodwill))
}

fn remember(
    In(Remembered { group, memory }): In<Remembered>,
    mut standing: Acting<&mut Standing>,
    content: Res<Tables>,
) {
    let kept = standing.get_mut().into_inner().with(group).memories.entry(memory).or_default();
    *kept = kept.saturating_add(content.num(memory.points()));
}

/// The first of a hated kind that the party slays pleases those who hate it.
pub fn honour_the_slayers(
    In(FirstOfKindSlain { kind }): In<FirstOfKindSlain>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let hates = |custom: &Custom| matches!(custom, Custom::Hates(kinds) if kinds.contains(&kind));
    for (group, _) in content.groups.iter().filter(|(_, group)| group.customs.iter().any(hates)) {
        journal.record(Remembered { group, memory: Memory::SlewHated });
    }
}

/// A group that has been fought thinks less of the party and trades no more that day, and its enemies are pleased.
fn settle_with_natives(
    In(BattleSettled { cause, won }): In<BattleSettled>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
) {
    let (Cause::Met(_, Some(foe)) | Cause::Quarrel(foe) | Cause::Feud { foe, .. }) = cause else { return };
    if let Cause::Feud { friend, .. } = cause {
        count_losses(world, &mut journal, friend, Side::Party);
        journal.record(Remembered { group: friend, memory: Memory::Aided });
    }
    count_losses(world, &mut journal, foe, Side::Foes);
    journal.record(TermsSet { group: foe, terms: None });
    journal.record(Remembered { group: foe, memory: Memory::Fought });
    for group in world.content().groups.ids().filter(|other| world.content().are_enemies(foe, *other)) {
        journal.record(Remembered { group, memory: Memory::FoughtEnemy });
    }
    if won {
        drive_out(world, &mut dice, &mut journal, foe);
    }
}

/// The fallen are replaced in time, and so are the disarmed, whose gear cannot be taken twice.
fn count_losses(world: &World, journal: &mut Journal, group: GroupId, side: Side) {
    let is_lost = |who: &Uid| {
        !members(world).contains(who)
            && matches!(fighter(world, *who).state, FighterState::Out(_) | FighterState::Yielded)
    };
    for lost in side_of(world, side).filter(is_lost) {
        if let Template::Creature(who) = *world.component(lost) {
            journal.record(MemberAway { group, who, days: Days(world.num(Num::ReplacementDays)) });
        }
    }
}

fn change_minds(In(RoadEffect { effect, .. }): In<RoadEffect>, mut journal: Journal) {
    if let Effect::Regard(group, steps) = effect {
        let memory = if steps > 0 { Memory::Obliged } else { Memory::Affronted };
        journal.record_all((0..steps.unsigned_abs()).map(|_| Remembered { group, memory }));
    }
}

fn charm_those_at_hand(In(RoadEffect { effect, .. }): In<RoadEffect>, world: &World, mut journal: Journal) {
    if let Effect::Sway(steps) = effect {
        journal.record_all(groups_at_hand(world).into_iter().map(|group| Swayed { group, steps }));
    }
}

/// Charms do not add up: the strongest of the day holds.
fn note_the_charm(
    In(Swayed { group, steps }): In<Swayed>,
    mut standing: Acting<&mut Standing>,
    calendar: Res<Calendar>,
) {
    let swayed = &mut standing.get_mut().into_inner().with(group).swayed;
    *swayed = (*swayed).max(Some((calendar.today, steps)));
}
