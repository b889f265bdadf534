//! Effects on what a party has, and on a hero's strength and spirit.

use bevy::prelude::{App, In, World};

use super::effects::box_outside_battle;
use crate::{
    content::{Effect, Fame, Gold, Notoriety, Rations, Sp},
    rules::{
        engine::{Acting, AddRule, ByUid, Journal, Lookup},
        figure::{heroes, wounding},
        model::{
            common::WoundBox,
            figure::{Deed, DeedDone, ExperienceGained, RoadEffect, WoundCause},
            magic::Caster,
            party::{FameWon, FortunesChanged, GiftReceived, GoldWon, KeptAwake, Pack, PrizeWon, Purse, Renown, Tired},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(turn_the_fortunes).on(settle_the_change).on(touch_a_hero).on(spend_strength);
}

/// Nothing is lost that the party does not have.
fn turn_the_fortunes(In(RoadEffect { effect, .. }): In<RoadEffect>, world: &World, mut journal: Journal) {
    let none = FortunesChanged { gold: Gold(0), fame: Fame(0), notoriety: Notoriety(0), food: Rations(0) };
    let within = |change: i32, held: i32| change.max(-held.max(0));
    match effect {
        Effect::Gold(change) => {
            let gold = Gold(within(change.into(), world.own::<Purse>().gold.0));
            journal.record(FortunesChanged { gold, ..none });
            journal.record_all((gold > Gold(0)).then_some(GoldWon { gold }));
        }
        Effect::Fame(more @ 1..) => journal.record(FameWon { fame: Fame(more.into()) }),
        Effect::Fame(less) => {
            journal.record(FortunesChanged { fame: Fame(within(less.into(), world.own::<Renown>().fame.0)), ..none })
        }
        Effect::Notoriety(change) => {
            let notoriety = Notoriety(within(change.into(), world.own::<Renown>().notoriety.0));
            journal.record(FortunesChanged { notoriety, ..none });
        }
        Effect::Spoil(lost) => {
            journal.record(FortunesChanged { food: Rations(within(-i32::from(lost), world.pack().rations.0)), ..none })
        }
        Effect::Gift(item) => {
            journal.record(GiftReceived { item });
            journal.record(PrizeWon { item });
        }
        Effect::Sleepless => journal.record(KeptAwake),
        _ => {}
    }
}

fn settle_the_change(
    In(FortunesChanged { gold, fame, notoriety, food }): In<FortunesChanged>,
    mut party: Acting<(&mut Purse, &mut Renown, &mut Pack)>,
) {
    let (mut purse, mut renown, mut pack) = party.get_mut();
    purse.gold += gold;
    renown.fame += fame;
    renown.notoriety += notoriety;
    pack.rations += food;
}

fn touch_a_hero(In(RoadEffect { who, effect, .. }): In<RoadEffect>, world: &World, mut journal: Journal) {
    match effect {
        // It never kills, as nothing would have warned of that.
        Effect::Wound(named) => {
            let landing = box_outside_battle(*world.component(who), WoundBox(named));
            journal.record_all(landing.map(|landing| wounding(world, who, landing, WoundCause::Mischance)));
        }
        Effect::Tire(most) => {
            let sp = world.maybe::<Caster>(who).map_or(Sp(0), |own| own.sp.min(Sp(most.into())));
            journal.record_all((sp > Sp(0)).then_some(Tired { who, sp }));
        }
        Effect::Inspire(points) if heroes(world).contains(&who) => {
            journal.record_all((0..points).map(|_| DeedDone { who, deed: Deed::Story }));
        }
        Effect::Experience(amount) if heroes(world).contains(&who) => {
            journal.record(ExperienceGained { who, amount: amount.into() })
        }
        _ => {}
    }
}

fn spend_strength(In(Tired { who, sp }): In<Tired>, mut casters: ByUid<&mut Caster>) {
    casters.get_mut(who).sp -= sp;
}
