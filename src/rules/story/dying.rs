//! A hero who would die of a fight may be offered a maiming, or a last stand.

use bevy::prelude::*;

use super::occasions::{begin_the_story, candidates, pick};
use crate::{
    content::{Battling, Fate, StoryOccasion},
    rules::{
        engine::{Acting, ActingParty, AddRule, Agenda, Journal, Lookup, PartyDice, StepStack},
        figure::heroes,
        model::{
            battle::{Battle, Outcome},
            common::RollTest,
            party::{Death, Died},
            step::{Sequel, Step},
            story::{DeathCheated, MeetFate, RearHeld, Script, StoryLog, Succumb, Telling},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(offer_a_way_out).on(meet_the_fate).on(cover_the_retreat).on(note_the_escape);
}

fn offer_a_way_out(
    In(Succumb(who, cause)): In<Succumb>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let log = world.own::<StoryLog>();
    let occasion = StoryOccasion::Dying(if cause == Death::Wound { Battling::Won } else { Battling::Lost });
    let may_be = log.listening && heroes(world).contains(&who) && !log.spared.contains(&who);
    match may_be.then(|| pick(world, &mut dice, &candidates(world, occasion, Some(who)))).flatten() {
        Some((id, cast)) => {
            let telling = Telling { script: Script::Story(id), cast, dying: Some(cause) };
            begin_the_story(world, &mut journal, &mut agenda, telling);
        }
        None => journal.record(Died { who, cause }),
    }
}

fn meet_the_fate(In(MeetFate { who, cause, fate }): In<MeetFate>, mut journal: Journal) {
    match fate {
        None => journal.record(DeathCheated { who }),
        Some(Fate::Dies) => journal.record(Died { who, cause }),
        Some(Fate::HoldsTheRear) => {
            journal.record(RearHeld { who });
            journal.record(Died { who, cause: Death::LastStand });
        }
    }
}

/// Nobody else has to crawl away, and a rout becomes a retreat.
fn cover_the_retreat(
    _: In<RearHeld>,
    party: Res<ActingParty>,
    mut battle: ResMut<Battle>,
    mut steps: ResMut<StepStack>,
) {
    steps.cancel(party.id, |step| matches!(step, Step::RollTest(RollTest { sequel: Sequel::Crawled(_), .. })));
    if battle.outcome == Some(Outcome::Routed) {
        battle.outcome = Some(Outcome::Fled);
    }
}

fn note_the_escape(In(DeathCheated { who }): In<DeathCheated>, mut log: Acting<&mut StoryLog>) {
    log.get_mut().spared.push(who);
}
