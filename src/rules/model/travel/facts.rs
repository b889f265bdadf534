//! The facts of the road and the camp.

use hexx::{EdgeDirection, Hex};

use super::{pastime::Pastime, steps::Effort};
use crate::{
    content::{Leagues, PlaceId},
    rules::model::{common::Uid, fact::facts, realm::Day},
};

facts! {
    Fact::Travel(TravelFact) {
        Walked { to: Hex, cost: Leagues },
        LeaguesSpent { leagues: Leagues, effort: Effort },
        HexLeft { hex: Hex },
        FordingEnded,
        FellBack,
        /// After a rout.
        RanForShelter,
        ReachedShelter { place: PlaceId },
        NightSpentRunning,
        Scattered { hexes: Leagues },
        CarriedBack,
        DayLengthened { by: Leagues },
        Delayed { leagues: Leagues },
        NightFell,
        WentHungry { who: Vec<Uid> },
        Rested,
        SojournBegan { pastime: Pastime, until: Day },
        DayPassedOver,
        WeekSpent { pastime: Pastime },
        SojournEnded,
        SearchFailed { region: Uid },
        RegionSearched { region: Uid, exhausted: bool },
        PassagesOpened { ways: Vec<(Hex, EdgeDirection)> },
        PlaceShown { place: PlaceId },
        RegionScried { region: Uid },
        NothingScried,
        NothingDowsed { radius: u8 },
    }
}
