//! Natives and travellers: what they think of a party, what they ask of it, and what they deal in.

mod demand;
mod escort;
mod feud;
mod gossip;
mod impression;
mod leads;
mod odds;
mod parley;
mod regard;
#[cfg(test)]
mod tests;
mod theft;
mod trade;
mod wares;
mod whereabouts;

#[cfg(test)]
pub use self::wares::serve;
pub use self::{
    demand::retort_test,
    escort::{ask_for_an_escort, check_escort},
    feud::try_feud,
    gossip::{tell_of_a_weakness, tell_of_regions},
    impression::{Impression, first_impression, impression_of, relationship},
    leads::{has_a_lead_to_give, hear_the_first_leads, tell_of_a_lead, tell_of_leads},
    odds::{best_opening, parley_odds},
    parley::{approach_test, check_parley, first_attempt, opening_tests, standoff_battle, todays_terms},
    regard::{regard, relations},
    trade::{bill_for, check_deal},
    wares::{Lot, Market, PastTrade, fair_price, worth_to},
    whereabouts::{
        ByGroup, found_society, group_entity, groups_at_hand, members_at_hand, natives, passing, present, resides,
    },
};
use bevy::prelude::App;

use crate::rules::model::social::Society;

pub fn plugin(app: &mut App) {
    app.init_resource::<Society>().add_plugins((
        regard::plugin,
        wares::plugin,
        whereabouts::plugin,
        gossip::plugin,
        leads::plugin,
    ));
    app.add_plugins((parley::plugin, trade::plugin, escort::plugin, demand::plugin, theft::plugin, feud::plugin));
}
