//! The facts of news and sightings.

use hexx::Hex;

use super::tidings::{Happening, Spoor, Tiding};
use crate::{
    content::{BandId, GroupId},
    rules::model::{common::PartyId, fact::facts},
};

facts! {
    Fact::News(NewsFact) {
        /// With `ours`, it is the acting party's doing.
        Happened { hex: Hex, what: Happening, ours: bool },
        TidingHeard { tiding: Tiding },
        /// The party hears of its own deed, from a group that has made up its mind about it.
        DeedCameBack { group: GroupId, what: Happening },
        SpoorFound { spoor: Spoor },
        BandSighted { band: BandId },
        RivalSighted { rival: PartyId },
    }
}
