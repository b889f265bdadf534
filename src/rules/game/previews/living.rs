//! Previews of dealings with rivals and contracts, and the news.

use std::cmp::Reverse;

use hexx::Hex;

use crate::{
    content::{BandId, MeetingId, Who, mid_sentence},
    rules::{
        battle::peril,
        campaign::guardian_battle,
        engine::{AsParty, Lookup, Parties, is_a_rival},
        game::Game,
        model::{
            battle::{BeginBattle, Cause},
            campaign::{Hoard, Quest},
            common::{PartyId, Uid},
            news::{Exploits, Movements, Tiding},
            realm::{Day, Location, Realm},
        },
        narration::tiding_words,
        news::exploits_of,
        realm::{here, places, walks_from},
    },
};

impl Game {
    /// The rival's might as a percentage of the party's.
    pub(crate) fn peril_of_rival(&self, rival: PartyId) -> i32 {
        peril(&self.world, &BeginBattle { cause: Cause::Rivals(rival), ..BeginBattle::here(&self.world, &[]) })
    }

    /// Of a band of its usual numbers, as a percentage of the party's might.
    pub(crate) fn peril_of_band(&self, band: BandId) -> i32 {
        let kind = &self.content().bands[band];
        kind.group.map_or_else(
            || self.peril_of_meeting(kind.meeting),
            |group| self.peril_of(self.content().groups[group].bands()[0]),
        )
    }

    pub(crate) fn peril_of_meeting(&self, meeting: MeetingId) -> i32 {
        let Who::Creatures(kinds) = &self.content().meetings[meeting].who else { return 0 };
        self.peril_of(&Vec::from_iter(
            kinds.iter().flat_map(|(kind, dice)| vec![*kind; (dice.least() + dice.most()) as usize / 2]),
        ))
    }

    /// Of the guardian here: the boxes that it has gained, and who would fight it beside the party.
    pub(crate) fn wariness_and_partners(&self) -> (u8, Option<PartyId>) {
        guardian_battle(&self.world)
            .map(|battle| (battle.lair.map_or(0, |lair| lair.wariness), battle.guests))
            .unwrap_or_default()
    }

    pub(crate) fn exploits(&self) -> Exploits {
        exploits_of(&self.world)
    }

    /// What the party has heard of others lately, the latest first.
    pub(crate) fn news(&self) -> Vec<(Day, Hex, String)> {
        let is_news = |tiding: &&Tiding| tiding.by.as_ref().is_none_or(|(party, _)| *party != self.world.acting());
        let heard = self.world.own::<Movements>().heard.iter().filter(is_news);
        let mut news = Vec::from_iter(heard.map(|tiding| (tiding.day, tiding.hex, tiding_words(&self.world, tiding))));
        news.sort_by_key(|(day, ..)| Reverse(*day));
        news
    }

    pub(crate) fn name_of_site(&self, site: Uid) -> String {
        mid_sentence(&self.content().places[self.world.component::<Location>(site).place].name)
    }

    /// For statistics: the player does not know it.
    pub(crate) fn sites_looted_by_rivals(&self) -> usize {
        let parties =
            (0..self.world.resource::<Parties>().0.len() as u8).map(|id| AsParty::of(&self.world, PartyId(id)));
        parties.filter(is_a_rival).map(|rival| rival.own::<Quest>().looted.len()).sum()
    }

    /// For statistics: the mean walk from the party to the great treasures.
    pub(crate) fn leagues_to_the_greats(&self) -> i32 {
        let (world, walks) = (&self.world, walks_from(&self.world.resource::<Realm>().map, here(&self.world)));
        let holds =
            |site: Uid| world.maybe::<Hoard>(site).is_some_and(|hoard| hoard.great_treasure(world.content()).is_some());
        let all = Vec::from_iter(
            places(world).filter(|(site, ..)| holds(*site)).filter_map(|(_, spot, _)| walks.get(&spot.hex.to_array())),
        );
        all.iter().copied().sum::<i32>() / all.len().max(1) as i32
    }
}
