//! The driver: it runs steps until one waits for a choice, and publishes the facts that they record.

use bevy::{
    ecs::system::RunSystemOnce,
    prelude::{IntoSystem, SystemInput, World},
};

use super::{
    agenda::StepStack,
    handlers::Handlers,
    journal::{EventLog, RecordedFact},
    lookup::Lookup,
    parties::{ActingParty, AsParty, Parties, is_a_rival, playing},
};
use crate::rules::model::{
    common::{Audience, Event, MOST_STEPS, Message, PartyId, RandomStreams, Runaway, Tone, Words},
    realm::Calendar,
};

const USUAL_EVENTS: usize = 32;

/// Runs steps until one waits for a player or none is left, and gives their events. After a runaway the world is half
/// changed, and must be restored or dropped.
pub fn drive(world: &mut World) -> Result<Vec<Event>, Runaway> {
    let (asker, mut steps) = (world.acting(), 0);
    world.resource_mut::<EventLog>().events.reserve(USUAL_EVENTS);
    let rivals =
        Vec::from_iter(playing(world).map(|(party, _)| party).filter(|party| is_a_rival(&AsParty::of(world, *party))));
    while let Some((party, step, waiting)) = world.resource_mut::<StepStack>().pop(&rivals) {
        steps += 1;
        if steps + waiting > MOST_STEPS {
            act_for(world, asker);
            return Err(Runaway::of(&std::mem::take(&mut world.resource_mut::<EventLog>().events)));
        }
        if party != world.acting() {
            act_for(world, party);
        }
        dispatch(world, &step);
    }
    act_for(world, asker);
    Ok(std::mem::take(&mut world.resource_mut::<EventLog>().events))
}

pub fn act_for(world: &mut World, party: PartyId) {
    let entity = world.resource::<Parties>().0[usize::from(party.0)];
    *world.resource_mut::<ActingParty>() = ActingParty { id: party, entity };
}

/// Runs a system that answers no step, as setting up a game does.
pub fn run_now<I: SystemInput, O, M>(world: &mut World, system: impl IntoSystem<I, O, M>, input: I::Inner<'_>) -> O {
    let output = world.run_system_once_with(system, input).expect("a rule asks only for resources that exist");
    publish_recorded(world);
    output
}

/// Each system sees all that came of those before it.
fn dispatch<M: Message>(world: &mut World, message: &M) {
    let kind = message.kind();
    for nth in 0..world.resource::<Handlers<M>>().count(kind) {
        let taken = world.resource_mut::<Handlers<M>>().place(kind, nth).take();
        let mut handler = taken.expect("no interpreter records the kind of fact that it reacts to");
        handler.handle(message, world);
        *world.resource_mut::<Handlers<M>>().place(kind, nth) = Some(handler);
        publish_recorded(world);
    }
}

fn publish_recorded(world: &mut World) {
    for report in std::mem::take(&mut world.resource_mut::<EventLog>().unpublished) {
        publish(world, report);
    }
}

/// The words are chosen before any reaction has changed what they describe.
pub(super) fn publish(world: &mut World, RecordedFact { party, fact, roll }: RecordedFact) {
    let acting = world.acting();
    let actor = party.unwrap_or(acting);
    if actor != acting {
        act_for(world, actor);
    }
    let is_heard = fact.audience() == Audience::Everyone || !is_a_rival(world);
    let words = world.resource::<EventLog>().narrator.filter(|_| is_heard).and_then(|narrate| narrate(world, &fact));
    let Words { tone, text, memorable, blow_by_blow } = words.unwrap_or(Words::new(Tone::Detail, ""));
    let (day, next_die) = (world.resource::<Calendar>().today, world.own::<RandomStreams>().next);
    let events = &mut world.resource_mut::<EventLog>().into_inner().events;
    let at = events.len();
    events.push(Event {
        day,
        tone,
        text,
        roll,
        memorable,
        blow_by_blow,
        fact: None,
        actor,
        audience: fact.audience(),
        next_die,
    });
    dispatch(world, &fact);
    world.resource_mut::<EventLog>().events[at].fact = Some(fact);
    if actor != acting {
        act_for(world, acting);
    }
}
