//! Lines of flavour, none of which a party is told twice in a season.

use bevy::prelude::{App, In, Res, World};

use crate::{
    content::{Content, Subject},
    rules::{
        engine::{Acting, AddRule, Journal, Lookup},
        model::{
            common::{RandomStreams, Stream},
            realm::{Calendar, FlavourTold, FlavourUsed},
            travel::Wake,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(forget_old_lines).on(note_the_line);
}

pub fn lines_on(content: &Content, subject: Subject) -> impl Iterator<Item = &String> {
    let own = if let Subject::Weather(id) = subject { Some(&content.weathers[id].text) } else { None };
    own.into_iter().chain(content.prose.get(subject).into_iter().flatten())
}

/// `None` once every line on the subject has been told.
fn pick_line<'a>(world: &'a World, dice: &mut RandomStreams, subject: Subject) -> Option<(usize, &'a String)> {
    let told = &world.own::<FlavourTold>().0;
    let untold = Vec::from_iter(
        lines_on(world.content(), subject).enumerate().filter(|(nth, _)| !told.contains(&(subject, *nth))),
    );
    dice.pick(Stream::Prose, &untold).copied()
}

/// For use within another line; empty once all have been told.
pub fn fresh_line(world: &World, dice: &mut RandomStreams, journal: &mut Journal, subject: Subject) -> String {
    let Some((nth, line)) = pick_line(world, dice, subject) else { return String::new() };
    journal.record(FlavourUsed { subject, nth, alone: false });
    line.clone()
}

pub fn tell_flavour(world: &World, dice: &mut RandomStreams, journal: &mut Journal, subject: Subject) {
    if let Some((nth, _)) = pick_line(world, dice, subject) {
        journal.record(FlavourUsed { subject, nth, alone: true });
    }
}

fn note_the_line(In(FlavourUsed { subject, nth, .. }): In<FlavourUsed>, mut told: Acting<&mut FlavourTold>) {
    told.get_mut().0.insert((subject, nth));
}

fn forget_old_lines(_: In<Wake>, calendar: Res<Calendar>, mut told: Acting<&mut FlavourTold>) {
    if calendar.today.of_season() == 1 {
        told.get_mut().0.clear();
    }
}
