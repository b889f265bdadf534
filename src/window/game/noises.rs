//! Which noise goes with which event.

use crate::{
    rules::{Event, Fact, Tone},
    scene::Noise,
};

pub fn noises_of(event: &Event) -> impl Iterator<Item = Noise> {
    let own = match event.fact {
        Some(Fact::Walked(..)) => Some(Noise::Step),
        Some(Fact::Struck { shot: true, .. }) => Some(Noise::Arrow),
        Some(Fact::Struck { hit, .. }) => Some(if hit { Noise::Blow } else { Noise::Miss }),
        Some(Fact::Fell(_)) => Some(Noise::Fall),
        Some(Fact::Cast { .. }) => Some(Noise::Spell),
        Some(Fact::Healed(..)) => Some(Noise::Heal),
        Some(Fact::Found(_) | Fact::Learned(_)) => Some(Noise::Find),
        Some(Fact::BattleBegan(_)) => Some(Noise::Alarm),
        _ => None,
    };
    // Bookkeeping rolls are too many to hear.
    own.into_iter().chain((event.roll.is_some() && event.tone != Tone::Detail).then_some(Noise::Dice))
}
