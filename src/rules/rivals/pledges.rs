//! Pacts against a guardian, and claims on a site: keeping them, and breaking them.

use std::cmp::Reverse;

use bevy::prelude::{App, In, IntoSystem, Res, World};

use super::overtures::rival_of;
use crate::{
    content::{Days, Grade, Num},
    rules::{
        engine::{AddRule, AsParty, ByUid, Journal, Lookup, Parties, Tables, is_a_rival, playing},
        figure::battle,
        model::{
            battle::{BattleSettled, Cause},
            campaign::{Challenge, CoinsGathered, Hoard, Prize},
            common::{PartyId, Uid},
            party::{Position, PrizeWon},
            realm::{Clue, Knowledge, Location, SiteLocated, SiteView, Survey},
            rivals::{ClaimJumped, PactEnd, PactEnded, PactMade, Pledge, ShareTaken},
        },
        realm::{here, site_as_known, site_at, today},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(show_both_the_site).on(end_idle_pacts).on(what_is_theirs.pipe(share_the_pile)).on(jump_the_claim);
}

pub fn pledge_on(world: &World, site: Uid) -> Pledge {
    Pledge { site, until: today(world).after(Days(world.num(Num::PledgeDays))) }
}

fn show_both_the_site(
    In(PactMade { rival, pledge: Pledge { site, .. } }): In<PactMade>,
    world: &World,
    mut journal: Journal,
) {
    for party in [world.acting(), rival] {
        if !AsParty::of(world, party).own::<Knowledge>().places.contains(&site) {
            journal.record_for(party, SiteLocated { site, clue: Clue::Map }, None);
        }
    }
}

/// Either side would send word.
fn end_idle_pacts(_: In<Survey>, world: &World, mut journal: Journal) {
    for rival in (0..world.resource::<Parties>().0.len() as u8).map(PartyId).filter(|_| !is_a_rival(world)) {
        let Some(pact) = rival_of(world, rival).and_then(|own| own.dealings.pact) else { continue };
        let them = AsParty::of(world, rival);
        let is_slain = |view: Option<SiteView>| view.is_some_and(|view| view.guardian.is_none());
        let came = them.own::<Position>().hex == world.component::<Location>(pact.site).hex;
        if them.members().heroes.is_empty()
            || is_slain(site_as_known(world, pact.site))
            || is_slain(site_as_known(&them, pact.site))
        {
            journal.record(PactEnded { rival, why: PactEnd::Needless });
        } else if pact.until < today(world) {
            journal.record(PactEnded { rival, why: if came { PactEnd::Lapsed } else { PactEnd::Needless } });
        }
    }
}

fn what_is_theirs(
    In(BattleSettled { cause, won }): In<BattleSettled>,
    world: &World,
    mut journal: Journal,
) -> Option<(PartyId, Uid)> {
    let (Cause::Guardian(site), Some(rival)) = (cause, battle(world).owners.guests) else { return None };
    journal.record(PactEnded { rival, why: PactEnd::Kept });
    won.then_some((rival, site))
}

/// The player picks first, the best first, and then they take turns.
fn share_the_pile(
    In(share): In<Option<(PartyId, Uid)>>,
    mut hoards: ByUid<&mut Hoard>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let Some((rival, site)) = share else { return };
    let pile = &mut hoards.get_mut(site).into_inner().pile;
    pile.sort_by_key(|prize| {
        Reverse(match *prize {
            Prize::Treasure(id) => (content.items[id].treasure == Some(Grade::Great), content.items[id].price),
            Prize::Coins(gold) => (false, gold),
        })
    });
    let mut turns = [false, true].into_iter().cycle();
    let theirs = Vec::from_iter(pile.extract_if(.., |_| turns.next().unwrap_or_default()));
    journal.record(ShareTaken { rival, prizes: theirs.len() });
    for prize in theirs {
        match prize {
            Prize::Treasure(item) => journal.record_for(rival, PrizeWon { item }, None),
            Prize::Coins(gold) => journal.record_for(rival, CoinsGathered { gold, loose: false }, None),
        }
    }
}

fn jump_the_claim(_: In<Challenge>, world: &World, mut journal: Journal) {
    let site = site_at(world, here(world)).filter(|_| !is_a_rival(world));
    let has_the_claim = |party: &PartyId| {
        rival_of(world, *party).and_then(|own| own.dealings.claim).is_some_and(|claim| Some(claim.site) == site)
    };
    journal.record_all(playing(world).map(|(party, _)| party).filter(has_the_claim).map(|rival| ClaimJumped { rival }));
}
