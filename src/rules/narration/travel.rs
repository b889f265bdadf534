//! The words of the road and the camp.

use super::{Narrator, say};
use crate::{
    content::{Days, Num},
    rules::model::{
        common::{Words, listed},
        travel::TravelFact,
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
        TravelFact::DayLengthened { by } => say!(Good, "The day is {by} longer."),
        TravelFact::WentHungry { who } => say!(
            Bad,
            "{} {} hungry, and will not heal.",
            listed(who.iter().map(|each| names.name(each))),
            if who.len() == 1 { "goes" } else { "go" }
        ),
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
        TravelFact::NothingDowsed { radius } => say!(Plain, "No site is hidden within {radius} hexes."),
        TravelFact::Walked { .. }
        | TravelFact::LeaguesSpent { .. }
        | TravelFact::HexLeft { .. }
        | TravelFact::FordingEnded
        | TravelFact::FellBack
        | TravelFact::NightFell
        | TravelFact::SearchFailed { .. } => return None,
    })
}
