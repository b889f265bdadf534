//! Which noise goes with which event.

use crate::{
    rules::model::{
        battle::BattleFact,
        common::{Event, Tone},
        fact::Fact,
        figure::FigureFact,
        magic::MagicFact,
        party::PartyFact,
        travel::TravelFact,
    },
    scene::Noise,
};

pub fn noises_of(event: &Event) -> impl Iterator<Item = Noise> {
    let own = match event.fact {
        Some(Fact::Travel(TravelFact::Walked { .. })) => Some(Noise::Step),
        Some(Fact::Battle(BattleFact::Struck { shot: true, .. })) => Some(Noise::Arrow),
        Some(Fact::Battle(BattleFact::Struck { hit, .. })) => Some(if hit { Noise::Blow } else { Noise::Miss }),
        Some(Fact::Battle(BattleFact::Fell { .. })) => Some(Noise::Fall),
        Some(Fact::Battle(BattleFact::SpellLanded { .. }) | Fact::Magic(MagicFact::CastOnTheRoad { .. })) => {
            Some(Noise::Spell)
        }
        Some(Fact::Figure(FigureFact::Healed { .. })) => Some(Noise::Heal),
        Some(
            Fact::Party(PartyFact::ItemGained { .. })
            | Fact::Magic(MagicFact::SpellLearned { .. } | MagicFact::LoreLearned { .. }),
        ) => Some(Noise::Find),
        Some(Fact::Battle(BattleFact::BattleBegan { .. })) => Some(Noise::Alarm),
        _ => None,
    };
    // Bookkeeping rolls are too many to hear.
    own.into_iter().chain((event.roll.is_some() && event.tone != Tone::Detail).then_some(Noise::Dice))
}
