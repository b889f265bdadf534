//! Of a traveller's wishes, the one that a party has time for.

use bevy::prelude::{App, In, World};

use crate::rules::{
    engine::{AddRule, Journal, Lookup},
    model::social::{Escort, EscortAsked, EscortWished, Escorting},
    realm::last_day,
    travel::arrival,
};

pub(super) fn plugin(app: &mut App) {
    app.on(ask_for_what_can_be_done);
}

fn ask_for_what_can_be_done(In(EscortWished { group, wishes }): In<EscortWished>, world: &World, mut journal: Journal) {
    let in_time = |wish: &Escort| {
        arrival(world, &[wish.hex], wish.last_day).is_some_and(|day| last_day(world).is_none_or(|last| day < last))
    };
    let (request, free) = (wishes.into_iter().find(in_time), world.own::<Escorting>().0.is_none());
    journal.record(EscortAsked { group, request, free });
}
