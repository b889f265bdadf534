//! The words of treasure sites, the saga and the ending.

use super::{Narrator, say};
use crate::rules::model::{
    campaign::{CampaignFact, Ending, Finish, Mode},
    common::{Tone, Words},
};

pub(super) fn words(names: &Narrator, fact: &CampaignFact) -> Option<Words> {
    Some(match fact {
        CampaignFact::GuardianBeaten { place, guardian } => {
            say!(Good, "{} is won from the {}.", names.place(place), names.creature(guardian)).memorable()
        }
        CampaignFact::CoinsGathered { gold, loose } => {
            if *loose {
                say!(Good, "Loose coins come to {gold}.")
            } else {
                say!(Good, "The party gathers {gold}.")
            }
        }
        CampaignFact::SiteEmptied { place } => say!(Plain, "{} is picked clean.", names.place(place)),
        CampaignFact::WonderDared { who, task, .. } => {
            say!(Plain, "{} dares to {}.", names.name(who), task.to_lowercase())
        }
        CampaignFact::ChapterBegan { chapter } => Words::new(Tone::Heading, &names.content.saga[*chapter].title),
        CampaignFact::LeadGiven { stop } => Words::new(Tone::Good, stop.lead(names.content)),
        CampaignFact::ChapterClosed { chapter } => {
            Words::new(Tone::Good, &names.content.saga[*chapter].found).memorable()
        }
        CampaignFact::RegionFell { region, .. } => say!(Bad, "Chaos holds {}.", names.region(region)),
        CampaignFact::DwellingRazed { place } => say!(Bad, "{} has fallen to Chaos.", names.place(place)).memorable(),
        CampaignFact::SiegeLaid { siege, by } => say!(
            Bad,
            "{} is besieged by {}, and will fall at the next full moon.",
            names.place(&siege.place),
            names.content.meetings[*by].name
        ),
        CampaignFact::SiegeLifted { place } => say!(Good, "{} is saved.", names.place(place)).memorable(),
        CampaignFact::GameEnded { ending, cause, mode } => {
            Words::new(Tone::Heading, last_words(*ending, *cause, *mode)).memorable()
        }
    })
}

fn last_words(ending: Ending, cause: Finish, mode: Mode) -> &'static str {
    match (ending, cause, mode) {
        (Ending::Died, ..) => "None of the party is left.",
        (Ending::Retired, ..) => "The party hangs up its boots.",
        (Ending::Won, _, Mode::Saga) => "Thore is sealed.",
        (Ending::Won, ..) => "The quest is won.",
        (Ending::Lost, Finish::Overrun, _) => "The last dwelling has fallen, and the realm belongs to Chaos.",
        (Ending::Lost, _, Mode::Saga) => "The last moon has set, and Thore stands open.",
        (Ending::Lost, ..) => "The season is over, and the quest unfinished.",
    }
}
