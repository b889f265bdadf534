//! The words of the road and the camp.

use super::{Narrator, say};
use crate::{
    content::{Days, Num, Sp, counted, listed},
    rules::{
        model::{
            common::{Tone, Words},
            travel::{Pastime, TravelFact},
        },
        realm::date_of,
    },
};

pub(super) fn words(names: &Narrator, fact: &TravelFact) -> Option<Words> {
    Some(match fact {
        TravelFact::RanForShelter => return None,
        TravelFact::ReachedShelter { place } => {
            say!(
                Bad,
                "Those who can walk do not stop until {}. It is {} more before they can set out again.",
                names.place(place),
                Days(names.content.num(Num::RoutDays))
            )
        }
        TravelFact::NightSpentRunning => say!(Bad, "Nobody sleeps tonight."),
        TravelFact::Scattered { hexes } => say!(Bad, "The party is somewhere else, {hexes} from where it stood."),
        TravelFact::CarriedBack => say!(Plain, "The last of the spell carries the party back over the water."),
        TravelFact::Delayed { leagues } => say!(Plain, "The party loses {leagues} of the day."),
        TravelFact::DayLengthened { by } => say!(Good, "The day is {by} longer."),
        TravelFact::WentHungry { who } => say!(
            Bad,
            "{} {} hungry, and will not heal.",
            listed(who.iter().map(|each| names.name(each))),
            if who.len() == 1 { "goes" } else { "go" }
        ),
        TravelFact::SojournBegan { pastime: Pastime::WaitOut, .. } => say!(Plain, "The party waits out the weather."),
        TravelFact::SojournBegan { until, .. } => {
            say!(Plain, "The party settles in until {}.", date_of(names.world, *until))
        }
        TravelFact::WeekSpent { pastime } => match pastime {
            Pastime::Work => say!(Good, "A week of mending fences, and of not being asked about dragons."),
            Pastime::Train => say!(Good, "A week of drill in the yard. The straw man is replaced twice."),
            _ => say!(
                Good,
                "A week among books leaves each caster {} the stronger.",
                Sp(names.content.num(Num::StudyWeekSp))
            ),
        },
        TravelFact::DayPassedOver | TravelFact::SojournEnded => return None,
        TravelFact::Rested => say!(Plain, "The party rests."),
        TravelFact::RegionSearched { region, exhausted } => {
            if *exhausted {
                say!(Plain, "Nothing more is hidden in {}.", names.region(region))
            } else {
                say!(Plain, "There is more to find in {}.", names.region(region))
            }
        }
        TravelFact::PassagesOpened { .. } => say!(Good, "A draught gives away a hidden way through the rock."),
        TravelFact::PlaceShown { place } => {
            say!(Plain, "It shows {}, and no site there that is still hidden.", names.place(place))
        }
        TravelFact::RegionScried { region } => {
            say!(Good, "The water shows {}: {}.", names.region(region), names.signs(region))
        }
        TravelFact::NothingScried => say!(Plain, "The water shows nothing new."),
        TravelFact::NothingDowsed { radius } => {
            let words = say!(Plain, "No site is hidden within {}.", counted(radius, "hex"));
            // So short a reach is tried unasked at every dawn.
            if *radius <= 2 { Words { tone: Tone::Detail, ..words } } else { words }
        }
        TravelFact::Walked { .. }
        | TravelFact::LeaguesSpent { .. }
        | TravelFact::HexLeft { .. }
        | TravelFact::FordingEnded
        | TravelFact::FellBack
        | TravelFact::NightFell
        | TravelFact::SearchFailed { .. } => return None,
    })
}
