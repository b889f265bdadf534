//! What the player can do with a rival who is at hand.

use bevy::prelude::{App, In, Query, Res, World};

use super::{
    pledges::pledge_on,
    robbery::{fight_the_rival, robbery_battle},
};
use crate::{
    content::{Bar, Days, Gold, Grade, Item, ItemKind, Num, Temper},
    rules::{
        engine::{AddRule, Agenda, AsParty, ByUid, Journal, Lookup, Parties, is_a_rival, party_name, playing},
        figure::{able_heroes, check_bar},
        model::{
            common::{AttributeTest, Judged, PartyId, Refusal, Uid},
            figure::{Gear, Thing},
            news::{Happened, Happening, LookAbout},
            party::{Members, Pack, Position, Purse},
            realm::{Clue, Day, Knowledge, LeadHeard, Location, SiteLocated, WeaknessLearned},
            rivals::{
                ChangedHands, NewsSwapped, Overture, PactEnded, PactMade, Rival, RivalCowed, RivalDefied, Rivalry,
                RobberyBegan, Threatened, Treat, WarnedOff,
            },
            social::Approach,
        },
        news::{hear_everything, is_within},
        party::{possessions, take_from_the_party},
        realm::{here, site_as_known, site_at, today},
        social::{approach_test, fair_price},
        travel::arrival,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(treat)
        .on(swap_news)
        .on(heed_the_warning)
        .on(change_hands)
        .on(look_again::<ChangedHands>)
        .on(look_again::<PactEnded>);
}

/// `None` for a party that is played, or does not exist.
pub fn rival_of(world: &World, party: PartyId) -> Option<&Rival> {
    world.get::<Rivalry>(*world.resource::<Parties>().0.get(usize::from(party.0))?)?.0.as_ref()
}

pub fn rivals_at_hand(world: &World) -> impl Iterator<Item = (PartyId, &Rival)> {
    let is_near = move |party: &PartyId| {
        is_within(world, AsParty::of(world, *party).own::<Position>().hex, world.num(Num::RivalReach))
    };
    let near = playing(world).map(|(party, _)| party).filter(move |_| !is_a_rival(world)).filter(is_near);
    near.filter_map(|party| Some((party, rival_of(world, party)?)))
}

pub fn is_recent(world: &World, day: Option<Day>) -> bool {
    day.is_some_and(|day| today(world) < day.after(Days(world.num(Num::PledgeDays))))
}

/// Runes are left out, as a caster is nothing without them.
pub fn treasures_of(party: &impl Lookup) -> Vec<Thing> {
    let is_free = |item: &Item| item.treasure.is_some() && !item.bound && !matches!(item.kind, ItemKind::Rune(_));
    possessions(party).filter(|thing| is_free(&party.content().items[thing.id])).collect()
}

/// Each step of goodwill is a tenth, but it is never less than anyone would pay. A great treasure costs double.
pub fn asking_price(world: &World, rival: &Rival, thing: Thing) -> Gold {
    let percent = i32::from(world.content().rivals[rival.kind].asks) - 10 * i32::from(rival.dealings.goodwill);
    let price = fair_price(world.content(), thing).percent(percent.max(EAGER_PERCENT));
    if world.content().items[thing.id].treasure == Some(Grade::Great) { price * 2 } else { price }
}

/// What a rival bids for a great treasure.
pub const EAGER_PERCENT: i32 = 150;

pub fn bidding_price(world: &World, thing: Thing) -> Gold {
    fair_price(world.content(), thing).percent(world.num(Num::RivalPaysPercent))
}

pub fn frightening_test(world: &World, rival: &Rival) -> Result<AttributeTest, Refusal> {
    let tests =
        able_heroes(world).into_iter().rev().map(|face| approach_test(world, face, Approach::Intimidate, false));
    let test = tests.max_by_key(AttributeTest::chance).ok_or(Refusal::NobodyAble)?;
    Ok(test.against("their nerve", world.content().rivals[rival.kind].nerve.into()).routine())
}

/// The test that it needs, if it needs one.
pub fn check_overture(world: &World, Treat(party, overture): Treat) -> Result<Option<AttributeTest>, Refusal> {
    let (_, rival) = rivals_at_hand(world).find(|(other, _)| *other == party).ok_or(Refusal::NoRivalHere)?;
    let (them, dealings) = (AsParty::of(world, party), rival.dealings);
    let unless = |refused: bool, why| if refused { Err(why) } else { Ok(None) };
    match overture {
        Overture::SwapNews | Overture::Join(_) if dealings.goodwill < 0 || dealings.threat.is_some() => {
            Err(Refusal::NoGoodwill)
        }
        Overture::SwapNews => unless(is_recent(world, dealings.swapped), Refusal::NewsIsStale),
        Overture::Join(hex) => {
            let site = site_at(world, hex).ok_or(Refusal::NoSiteHere)?;
            site_as_known(world, site).and_then(|view| view.guardian).ok_or(Refusal::NoGuardian)?;
            let days_off = arrival(world, &[hex], pledge_on(world, site).until)
                .filter(|day| day.next() < pledge_on(world, site).until);
            unless(days_off.is_none(), Refusal::TooFarForAPact)?;
            let is_pledged =
                playing(world).any(|(other, _)| rival_of(world, other).is_some_and(|own| own.dealings.pact.is_some()));
            unless(is_pledged, Refusal::AlreadyPledged)?;
            // The genial help anyone, and others only a friend or where they were going anyway.
            let is_willing = world.content().rivals[rival.kind].temper == Temper::Genial
                || dealings.goodwill > 0
                || rival.bound_for == Some(site);
            unless(!is_willing, Refusal::NoGoodwill)
        }

        Overture::Buy(thing) => {
            unless(!treasures_of(&them).contains(&thing), Refusal::NotInStock)?;
            check_bar(world, Bar::Gold)?;
            let short = asking_price(world, rival, thing) - world.own::<Purse>().gold;
            unless(short > Gold(0), Refusal::TooDear(short))
        }
        Overture::Sell(thing) => {
            unless(!treasures_of(world).contains(&thing) || !world.pack().things.contains(&thing), Refusal::NotWanted)?;
            unless(
                bidding_price(world, thing) > them.own::<Purse>().gold,
                Refusal::PurseTooSmall(them.own::<Purse>().gold),
            )
        }
        Overture::WarnOff if rival.bound_for.is_none() || dealings.pact.is_some() => Err(Refusal::NothingToWarnOff),
        Overture::WarnOff if is_recent(world, dealings.warned) => Err(Refusal::AlreadyWarned),
        Overture::WarnOff => frightening_test(world, rival).map(Some),
        Overture::Rob => robbery_battle(world, party).map(|_| None),
    }
}

fn treat(In(treat @ Treat(party, overture)): In<Treat>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let (Ok(test), Some(rival), us) = (check_overture(world, treat), rival_of(world, party), world.acting()) else {
        return;
    };
    match overture {
        Overture::SwapNews => journal.record(NewsSwapped { rival: party }),
        Overture::Buy(thing) => journal.record(ChangedHands {
            from: party,
            to: us,
            things: vec![thing],
            gold: asking_price(world, rival, thing) * -1,
        }),
        Overture::Sell(thing) => journal.record(ChangedHands {
            from: us,
            to: party,
            things: vec![thing],
            gold: bidding_price(world, thing) * -1,
        }),
        Overture::Join(hex) => journal
            .record_all(site_at(world, hex).map(|site| PactMade { rival: party, pledge: pledge_on(world, site) })),
        Overture::WarnOff => {
            if let Some(test) = test {
                agenda.test(test, WarnedOff(party));
            }
        }
        Overture::Rob => {
            journal.record(Happened { hex: here(world), what: Happening::Robbery { of: party }, ours: true });
            journal.record(RobberyBegan);
            fight_the_rival(world, &mut journal, &mut agenda, party);
        }
    }
}

/// Each tells the other where the nearest site is that the other does not know.
fn swap_news(In(NewsSwapped { rival }): In<NewsSwapped>, world: &World, mut journal: Journal) {
    hear_everything(world, &mut journal);
    for (teller, hearer) in [(rival, world.acting()), (world.acting(), rival)] {
        let (told, known) = (AsParty::of(world, teller), AsParty::of(world, hearer));
        let is_unspoiled =
            |site: &Uid| site_as_known(&AsParty::of(world, teller), *site).is_some_and(|view| view.guardian.is_some());
        let (told, known) = (told.own::<Knowledge>(), known.own::<Knowledge>());
        let distance = |site: &&Uid| world.component::<Location>(**site).hex.distance_to(here(world));
        let sites = told.places.iter().filter(|site| is_unspoiled(site) && !known.places.contains(site));
        if let Some(&site) = sites.min_by_key(distance) {
            journal.record_for(hearer, SiteLocated { site, clue: Clue::Map }, None);
        }
        if let Some((&site, &lead)) =
            told.leads.iter().find(|(site, _)| is_unspoiled(site) && !known.leads.contains_key(site))
        {
            journal.record_for(hearer, LeadHeard { site, lead, teller: party_name(world, teller) }, None);
        }
        if let Some(&site) = told.weaknesses.difference(&known.weaknesses).find(|site| is_unspoiled(site)) {
            journal.record_for(hearer, WeaknessLearned { site }, None);
        }
    }
}

fn heed_the_warning(In(Judged(verdict, WarnedOff(rival))): In<Judged<WarnedOff>>, world: &World, mut journal: Journal) {
    match rival_of(world, rival) {
        Some(own) if verdict.passed() => journal.record(RivalCowed { rival, site: own.bound_for }),
        _ => defy(world, &mut journal, rival),
    }
}

/// The ruthless do not take it lying down.
pub fn defy(world: &World, journal: &mut Journal, rival: PartyId) {
    journal.record(RivalDefied { rival });
    let threatens =
        |own: &Rival| world.content().rivals[own.kind].temper == Temper::Ruthless && own.dealings.threat.is_none();
    journal.record_all(rival_of(world, rival).is_some_and(threatens).then_some(Threatened { rival }));
}

/// So that the standings show what has just passed between the two.
fn look_again<F>(_: In<F>, mut agenda: Agenda) {
    agenda.then(LookAbout);
}

fn change_hands(
    In(ChangedHands { from, to, things, gold }): In<ChangedHands>,
    parties: Res<Parties>,
    mut owners: Query<(&Members, &mut Pack, &mut Purse)>,
    mut gear: ByUid<&mut Gear>,
) {
    let Ok([(members, mut pack, mut purse), (_, mut their_pack, mut their_purse)]) =
        owners.get_many_mut([from, to].map(|party| parties.0[usize::from(party.0)]))
    else {
        return;
    };
    for thing in things {
        their_pack.things.extend(take_from_the_party(members, &mut pack, &mut gear, |own| own == thing));
    }
    purse.gold -= gold;
    their_purse.gold += gold;
}
