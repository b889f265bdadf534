//! The facts of the calendar, the weather and what a party learns of the land.

use hexx::Hex;

use super::{
    calendar::Day,
    knowledge::{Clue, Lead},
};
use crate::{
    content::{CreatureId, Outlook, PlaceId, Subject, WeatherId},
    rules::model::{common::Uid, fact::facts},
};

facts! {
    Fact::Realm(RealmFact) {
        DayBegan { weather: WeatherId },
        WeekBegan,
        WeatherForetold { from: Day, outlook: Outlook, wounds: bool },
        WeatherTurned { outlook: Outlook },
        /// With `alone`, it is a line of the journal, and not part of another.
        FlavourUsed { subject: Subject, nth: usize, alone: bool },
        /// What is `common` was known before setting out.
        HexesSeen { hexes: Vec<Hex>, common: bool },
        PlaceSighted { place: PlaceId },
        SignsLearned { region: Uid },
        RegionEntered { region: Uid },
        WeaknessLearned { site: Uid },
        LeadHeard { site: Uid, lead: Lead, teller: String },
        /// Another party has been there.
        SiteFoundRifled { place: PlaceId },
        SiteLocated { site: Uid, clue: Clue },
        SiteFound { place: PlaceId, guardian: CreatureId, clue: Clue },
    }
}
