//! Theft from a party as it sleeps.

use bevy::prelude::{App, In, World};

use super::{
    demand::follow,
    impression::impression_of,
    whereabouts::{groups_at_hand, members_at_hand},
};
use crate::{
    content::{Attitude, Attribute, Custom, Gold, Stat},
    rules::{
        engine::{Acting, AddRule, Agenda, Journal, Lookup},
        model::{
            common::{AttributeTest, Judged, Stream},
            party::Purse,
            social::{Paid, Pilfer, Pilfered, PurseLightened},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(pilfer).on(lighten_the_purse);
}

fn pilfer(_: In<Pilfer>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let content = world.content();
    for group in groups_at_hand(world) {
        for (nth, custom) in content.groups[group].customs.iter().enumerate() {
            let &Custom::Steals(percent) = custom else { continue };
            let tempted = world.own::<Purse>().gold.percent(percent) > Gold(0)
                && impression_of(world, group, None).attitude < Attitude::Friendly;
            let watch = AttributeTest::by_best(
                world,
                Attribute::Awareness,
                Stat::Notice,
                "catch a hand in the purse",
                Stream::Social,
            );
            if let Some(watch) = watch.filter(|_| tempted && follow(world, &mut journal, group, nth)) {
                let cunning = members_at_hand(world, group)
                    .iter()
                    .map(|id| content.creatures[*id].attributes[Attribute::Cunning])
                    .max();
                agenda.test(
                    watch.against("their Cunning", cunning.unwrap_or_default().into()).routine(),
                    Pilfered(group, percent),
                );
            }
        }
    }
}

fn lighten_the_purse(
    In(Judged(verdict, Pilfered(group, percent))): In<Judged<Pilfered>>,
    purse: Acting<&Purse>,
    mut journal: Journal,
) {
    if !verdict.passed() {
        let gold = purse.get().gold.percent(percent);
        journal.record(Paid { group, gold });
        journal.record(PurseLightened { group, gold });
    }
}
