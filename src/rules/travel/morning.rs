//! A party's morning.

use bevy::prelude::{App, In, Res, World, default};

use super::delay::is_laid_up;
use crate::{
    content::{Moment, Subject},
    rules::{
        engine::{Acting, AddRule, Agenda, ByUid, Journal, PartyDice},
        figure::{heroes, triggers_at},
        model::{
            magic::Caster,
            party::{Members, PartyDay, RaiseTheDead},
            realm::{Calendar, FULL_MOON},
            travel::{Daybreak, Dusk, Rise, Wake},
        },
        realm::{tell_flavour, today},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(freshen_the_party).on(break_the_day).on(stir_the_graves).on(stay_in_bed);
}

fn freshen_the_party(_: In<Wake>, mut party: Acting<(&mut PartyDay, &Members)>, mut casters: ByUid<&mut Caster>) {
    let (mut day, members) = party.get_mut();
    *day = default();
    for who in members.all() {
        if let Some(mut caster) = casters.maybe_mut(who) {
            caster.regain_spellcraft();
        }
    }
}

/// An ability that several heroes have works only once.
fn break_the_day(_: In<Daybreak>, world: &World, mut dice: PartyDice, mut journal: Journal) {
    let mut fired = Vec::new();
    for &hero in heroes(world) {
        let mut triggers = triggers_at(world, Moment::Dawn, hero, hero);
        triggers.retain(|each| !fired.contains(&each.source));
        fired.extend(triggers.iter().map(|each| each.source));
        journal.record_all(triggers);
    }
    if today(world).of_season() == FULL_MOON {
        tell_flavour(world, &mut dice, &mut journal, Subject::FullMoon);
    }
}

fn stir_the_graves(_: In<Daybreak>, calendar: Res<Calendar>, mut agenda: Agenda) {
    if calendar.today.of_season() == FULL_MOON {
        agenda.then(RaiseTheDead);
    }
}

fn stay_in_bed(_: In<Rise>, world: &World, mut agenda: Agenda) {
    if is_laid_up(world) {
        agenda.then(Dusk);
    }
}
