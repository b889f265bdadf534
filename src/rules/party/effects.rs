//! What effects do to a party's members when they need no battlefield.

use bevy::prelude::{App, In, Res, World};

use super::death::lay_to_rest;
use crate::{
    content::{Days, Effect, Rations, Span},
    rules::{
        engine::{Acting, AddRule, ByUid, Journal, Lookup, PartyDice},
        figure::{box_of_points, cleansing, healing, members, wounding},
        model::{
            battle::Round,
            common::{Roll, Stream, Uid, WoundBox, Wounds},
            figure::{Affliction, Cleansed, Cleansing, Conditions, Cursed, RoadEffect, Until, WoundCause},
            party::{Death, Died, FoodFound, Members, PartyAfflicted},
            realm::Calendar,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(affect_a_member).on(afflict_the_party);
}

fn affect_a_member(
    In(RoadEffect { who, effect, .. }): In<RoadEffect>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
) {
    match effect {
        Effect::Points(points, times) => hurt(world, &mut journal, who, dice.roll(Stream::Battle, points), times),
        Effect::Heal(boxes) => journal.record_all(healing(world, who, |wounds| wounds.heal_highest(boxes.into()))),
        Effect::Cure => journal.record(Cleansed { who, of: Cleansing::Ailments }),
        Effect::Food(rations) => journal.record(FoodFound { food: Rations(rations.into()) }),
        Effect::Curse => {
            let curses =
                Vec::from_iter(world.content().conditions.iter().filter(|(_, own)| own.curse).map(|(id, _)| id));
            let roll = dice.die(Stream::Search, curses.len().min(u8::MAX.into()) as u8);
            if let Some(&condition) = curses.get(usize::from(roll.dice[0].face) - 1) {
                journal.record_roll(Cursed { who, condition }, roll);
            }
        }
        Effect::Uncurse => {
            journal.record_all(members(world).into_iter().filter_map(|who| cleansing(world, who, Cleansing::Curses)))
        }
        Effect::LayToRest(reach) => lay_to_rest(world, &mut journal, reach.into()),
        _ => {}
    }
}

/// With no fight to be put out of, a wound takes the highest box that is left.
pub(super) fn box_outside_battle(wounds: Wounds, named: WoundBox) -> Option<WoundBox> {
    wounds.landing(named).filter(|at| *at <= wounds.top).or_else(|| wounds.boxes().rfind(|at| !wounds.is_marked(*at)))
}

fn hurt(world: &World, journal: &mut Journal, who: Uid, roll: Roll, times: u8) {
    match box_outside_battle(*world.component(who), box_of_points(world, roll.total() * i32::from(times))) {
        Some(landing) => journal.record_roll(wounding(world, who, landing, WoundCause::Magic), roll),
        None => journal.record(Died { who, cause: Death::Magic }),
    }
}

/// A condition falls on the whole party.
fn afflict_the_party(
    In(RoadEffect { user, effect, .. }): In<RoadEffect>,
    members: Acting<&Members>,
    mut figures: ByUid<&mut Conditions>,
    calendar: Res<Calendar>,
    mut journal: Journal,
) {
    let Effect::Inflict(condition, span) = effect else { return };
    let until =
        if let Span::Days(days) = span { Until::Dawn(calendar.today.after(Days(days.into()))) } else { Until::Rested };
    for who in members.get().all() {
        figures.get_mut(who).add(Affliction { condition, source: user, since: Round(0), until });
    }
    journal.record(PartyAfflicted { condition });
}
