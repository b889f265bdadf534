//! The words of treasure sites, the saga and the ending.

use super::{Narrator, does, say};
use crate::{
    content::mid_sentence,
    rules::{
        engine::Lookup,
        model::{
            campaign::{CampaignFact, Ending, Finish, Missions, Mode},
            common::{Tone, Words},
        },
        realm::date_of,
    },
};

pub(super) fn words(names: &Narrator, fact: &CampaignFact) -> Option<Words> {
    Some(match fact {
        CampaignFact::GuardianBeaten { place, guardian } => {
            say!(Good, "The party wins {} from {}.", names.place(place), names.creature(guardian)).memorable()
        }
        CampaignFact::CoinsGathered { gold, loose } => {
            if *loose {
                say!(Good, "Loose coins come to {gold}.")
            } else {
                say!(Good, "The party gathers {gold}.")
            }
        }
        CampaignFact::SiteEmptied { place } => say!(Plain, "{} picked clean.", does(&names.place(place), "is", "are")),
        CampaignFact::WonderDared { who, task, .. } => {
            say!(Plain, "{} dares to {}.", names.name(who), task.to_lowercase())
        }
        CampaignFact::ChapterBegan { chapter } => Words::new(Tone::Heading, &names.content.saga[*chapter].title),
        CampaignFact::LeadGiven { stop } => Words::new(Tone::Good, stop.lead(names.content)),
        CampaignFact::ChapterClosed { chapter } => {
            Words::new(Tone::Good, &names.content.saga[*chapter].found).memorable()
        }
        CampaignFact::ChapterAwaited { opens } => {
            say!(Plain, "The trail is cold. No more will be heard of it before {}.", date_of(names.world, *opens))
        }
        CampaignFact::GuardsStoodAside { place } => {
            say!(Good, "Word of this gets ahead of the party. Nobody will bar its way at {}.", names.place(place))
        }
        CampaignFact::StageWon { chapter, stage } => {
            let (name, _) = names.content.saga[*chapter].stages.get(*stage)?;
            say!(Good, "{name} is won, until morning. There is just time to bind wounds.").memorable()
        }
        CampaignFact::MissionGiven { mission } => {
            say!(Plain, "{}. {}", mission.title(names.content), mission.lead(names.content))
        }
        CampaignFact::MissionDone { mission } => {
            Words::new(Tone::Good, mission.words(names.content, &names.content.missions[mission.id].done)).memorable()
        }
        CampaignFact::MissionLapsed { mission } => match &*names.content.missions[mission.id].failed {
            "" => say!(Bad, "It is too late for {}.", mid_sentence(&mission.title(names.content))),
            failed => Words::new(Tone::Bad, mission.words(names.content, failed)),
        },
        CampaignFact::TerrorCameDown { mission } => Words::new(Tone::Bad, mission.lead(names.content)).memorable(),
        CampaignFact::LastWeekBegan => {
            let is_at_large =
                names.world.own::<Missions>().open.iter().any(|own| names.content.missions[own.id].is_a_climax());
            let terror = if is_at_large { ", and the terror is gathering followers" } else { "" };
            say!(Bad, "One week is left. No rival is content any more{terror}.")
        }
        CampaignFact::AllyWon { group } if names.world.own::<Missions>().allies.contains(group) => return None,
        CampaignFact::AllyWon { group } => {
            say!(Good, "{} come to the last battle.", names.group_does(group, "will", "will")).memorable()
        }
        CampaignFact::ChaosSchemed => return None,
        CampaignFact::PlotFoiled => say!(Good, "Chaos will take no land at the next full moon."),
        CampaignFact::RegionFell { region, .. } => say!(Bad, "Chaos holds {}.", names.region(region)),
        CampaignFact::DwellingRazed { place } => {
            say!(Bad, "{} fallen to Chaos.", does(&names.place(place), "has", "have")).memorable()
        }
        CampaignFact::SiegeLaid { siege, by } => say!(
            Bad,
            "{} besieged by {}, and will fall at the next full moon.",
            does(&names.place(&siege.place), "is", "are"),
            names.content.meetings[*by].name
        ),
        CampaignFact::SiegeLifted { place } => {
            say!(Good, "{} saved.", does(&names.place(place), "is", "are")).memorable()
        }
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
