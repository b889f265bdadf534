//! Feuds: enemies who meet may come to blows, and the party is free to take a side.

use bevy::prelude::{App, In, World};

use super::whereabouts::{drive_out, groups_at_hand, members_at_hand, present};
use crate::{
    content::{Days, GroupId, Num},
    rules::{
        engine::{AddRule, Agenda, Journal, Lookup, PartyDice},
        model::{
            battle::{BeginBattle, Cause},
            common::{Modifiers, RandomStreams, Stream},
            encounter::{PassersLeft, StandingOrder, Stopped},
            figure::Template,
            realm::Location,
            social::{Feud, FeudBrokeOut, FeudFought, FeudLost, InsultsTraded, MemberAway, TakeSide},
            step::Prompt,
            travel::Sojourn,
        },
        realm::{dwellings, here, region_at},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(take_a_side);
}

const D6: u8 = 6;

impl Feud {
    /// The battle that siding with `friend` would begin.
    pub fn battle(&self, world: &World, friend: GroupId) -> BeginBattle {
        let [one, other] = &self.0;
        let ((_, allies), (foe, foes)) = if one.0 == friend { (one, other) } else { (other, one) };
        let allies = allies.iter().copied().map(Template::Creature).collect();
        BeginBattle { cause: Cause::Feud { friend, foe: *foe }, allies, ..BeginBattle::here(world, foes) }
    }
}

/// Newcomers clash with an enemy who is at hand, or with the squads of the garrison whose region this is.
/// Says whether they did.
pub fn try_feud(
    world: &World,
    dice: &mut RandomStreams,
    journal: &mut Journal,
    agenda: &mut Agenda,
    one: GroupId,
) -> bool {
    let in_this_region = |spot: &Location| region_at(world, spot.hex) == region_at(world, here(world));
    let holders = dwellings(world).filter(|(_, spot, _)| in_this_region(spot)).map(|(.., garrison)| garrison);
    let stands_up =
        |other: &GroupId| world.content().are_enemies(one, *other) && !members_at_hand(world, *other).is_empty();
    let Some(other) = groups_at_hand(world).into_iter().chain(holders).find(stands_up) else { return false };
    let roll = dice.die(Stream::Social, D6);
    if roll.total() > world.num(Num::FeudFaces) {
        journal.record_roll(InsultsTraded { one, other }, roll);
        return false;
    }
    let feud = Feud([(one, present(world, one, true)), (other, members_at_hand(world, other))]);
    journal.record_roll(FeudBrokeOut { one, other, members: [&feud.0[0].1[..], &feud.0[1].1].concat() }, roll);
    journal.record(PassersLeft);
    // A party that is passing the time has chosen to keep out of things.
    if *world.own::<StandingOrder>() == StandingOrder::Ask && world.own::<Sojourn>().now.is_none() {
        journal.record(Stopped);
        agenda.then(Prompt::Feud(feud));
    } else {
        agenda.then(TakeSide(feud, None));
    }
    true
}

fn take_a_side(
    In(TakeSide(feud, friend)): In<TakeSide>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    if let Some(friend) = friend {
        return agenda.then_all(feud.battle(world, friend).with_aftermath());
    }
    // Left to themselves, each side rolls a die and adds its wound boxes.
    let totals = feud.0.each_ref().map(|(group, members)| {
        let boxes = members.iter().map(|id| world.content().creatures[*id].wounds.most()).sum();
        let roll = dice.die(Stream::Social, D6).plus(Modifiers::default().with("wound boxes", boxes));
        let total = roll.total();
        journal.record_roll(FeudFought { group: *group }, roll);
        total
    });
    let (group, ref members) = feud.0[usize::from(totals[0] > totals[1])];
    journal.record(FeudLost { group });
    journal.record_all(members.last().map(|&who| MemberAway {
        group,
        who,
        days: Days(world.num(Num::ReplacementDays)),
    }));
    drive_out(world, &mut dice, &mut journal, group);
}
