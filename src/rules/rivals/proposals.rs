//! Coming on a rival, and what it puts to the player, by its temper and by what it can see.

use bevy::prelude::{App, In, World};

use super::{
    overtures::{
        EAGER_PERCENT, check_overture, defy, frightening_test, is_recent, rival_of, rivals_at_hand, treasures_of,
    },
    pledges::pledge_on,
    robbery::{fight_the_rival, robbery_battle},
};
use crate::{
    content::{Days, Gold, Grade, Num, Temper},
    rules::{
        battle::peril,
        engine::{AddRule, Agenda, AsParty, Journal, Lookup, playing},
        model::{
            battle::{BeginBattle, Side},
            common::{AttributeTest, Judged, PartyId, Refusal, Uid},
            encounter::Stopped,
            figure::Thing,
            party::Purse,
            realm::{Knowledge, Location, Survey},
            rivals::{
                ChangedHands, ClaimGranted, Dealings, NewsSwapped, Outfaced, Overture, PactMade, Proposal, Proposed,
                Replied, Reply, Rival, RivalCowed, RivalDeclined, RivalDefied, RivalFought, RivalMet, Threatened,
                Treat, TributePaid,
            },
            step::Prompt,
        },
        realm::{here, site_as_known, today},
        social::fair_price,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(hail_a_rival).on(reply).on(back_down_or_insist);
}

/// A purse worth robbing.
const FAT_PURSE: Gold = Gold(80);
/// A rival robs only if it has this share of the player's might, in percent.
const STRONG_ENOUGH: i32 = 60;
/// A rival stakes its claim on meeting the player this near to its goal.
const CLAIM_HEXES: i32 = 7;

fn greats_of(party: &impl Lookup) -> Vec<Thing> {
    let mut greats = treasures_of(party);
    greats.retain(|thing| party.content().items[thing.id].treasure == Some(Grade::Great));
    greats
}

fn hail_a_rival(_: In<Survey>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let day = today(world);
    for (from, rival) in rivals_at_hand(world) {
        let tribute = tribute_to(world, from, rival);
        if tribute.is_none()
            && rival.dealings.met.is_some_and(|met| day < met.after(Days(world.num(Num::RivalMeetDays))))
        {
            continue;
        }
        journal.record(RivalMet { rival: from });
        if tribute.is_none() && covets(world, rival) {
            journal.record(Threatened { rival: from });
        } else if let Some(terms) = tribute.or_else(|| proposal_of(world, from, rival)) {
            journal.record(Stopped);
            return agenda.then(Prompt::Proposal(Proposal { from, terms }));
        }
    }
}

fn covets(world: &World, rival: &Rival) -> bool {
    let Dealings { goodwill, threat, fought, warned, pact, .. } = rival.dealings;
    let is_minded = goodwill <= -2 || (world.content().rivals[rival.kind].temper == Temper::Ruthless && goodwill < 2);
    let is_free = threat.is_none() && pact.is_none() && !is_recent(world, fought.max(warned));
    is_minded && is_free && (!greats_of(world).is_empty() || world.own::<Purse>().gold >= FAT_PURSE)
}

/// Never on the day of the warning, and never in a dwelling.
fn tribute_to(world: &World, party: PartyId, rival: &Rival) -> Option<Proposed> {
    rival.dealings.threat.filter(|warned| *warned < today(world))?;
    robbery_battle(world, party).ok().filter(|battle| peril(world, battle) >= STRONG_ENOUGH)?;
    let thing = greats_of(world).into_iter().max_by_key(|thing| world.content().items[thing.id].price);
    let gold = if thing.is_some() { Gold(0) } else { world.own::<Purse>().gold.percent(50) };
    (thing.is_some() || gold > Gold(0)).then_some(Proposed::Tribute(thing, gold))
}

fn proposal_of(world: &World, party: PartyId, rival: &Rival) -> Option<Proposed> {
    let (them, dealings) = (AsParty::of(world, party), rival.dealings);
    let is_idle = dealings.pact.is_none()
        && dealings.claim.is_none()
        && dealings.threat.is_none()
        && !is_recent(world, dealings.warned);
    let is_guarded = |site: &Uid| site_as_known(&them, *site).is_some_and(|view| view.guardian.is_some());
    let is_near = |site: &Uid| {
        them.own::<Knowledge>().places.contains(site)
            && world.component::<Location>(*site).hex.distance_to(here(world)) <= CLAIM_HEXES
    };
    let site = rival.bound_for.filter(|site| is_idle && is_guarded(site) && is_near(site));
    let is_unpledged =
        playing(world).all(|(other, _)| rival_of(world, other).is_none_or(|own| own.dealings.pact.is_none()));
    let price = |thing: Thing| fair_price(world.content(), thing).percent(EAGER_PERCENT);
    let purchase = || {
        greats_of(world)
            .into_iter()
            .find(|thing| price(*thing) <= them.own::<Purse>().gold)
            .map(|thing| Proposed::Purchase(thing, price(thing)))
    };
    match world.content().rivals[rival.kind].temper {
        Temper::Genial if dealings.goodwill < 0 => None,
        Temper::Genial => site
            .filter(|_| is_unpledged)
            .map(Proposed::Alliance)
            .or_else(|| check_overture(world, Treat(party, Overture::SwapNews)).ok().map(|_| Proposed::News)),
        Temper::Grasping => site.map(Proposed::KeepOff).or_else(purchase),
        Temper::Ruthless => site.map(Proposed::KeepOff),
    }
}

/// The test that a reply needs, if it needs one.
pub fn reply_test(world: &World, proposal: Proposal, reply: Reply) -> Result<Option<AttributeTest>, Refusal> {
    match (reply, proposal.terms) {
        (Reply::Agree | Reply::Refuse, _) => Ok(None),
        (Reply::Outface, Proposed::KeepOff(_) | Proposed::Tribute(..)) => {
            frightening_test(world, rival_of(world, proposal.from).ok_or(Refusal::NoRivalHere)?).map(Some)
        }
        (Reply::Outface, _) => Err(Refusal::NotAsked),
    }
}

fn reply(In(Replied(proposal, reply)): In<Replied>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let (rival, us) = (proposal.from, world.acting());
    if let Ok(Some(test)) = reply_test(world, proposal, reply) {
        return agenda.test(test, Outfaced(proposal));
    } else if reply != Reply::Agree {
        return refuse(world, &mut journal, &mut agenda, proposal);
    }
    match proposal.terms {
        Proposed::News => journal.record(NewsSwapped { rival }),
        Proposed::Purchase(thing, gold) => {
            journal.record(ChangedHands { from: us, to: rival, things: vec![thing], gold: gold * -1 })
        }
        Proposed::Alliance(site) => journal.record(PactMade { rival, pledge: pledge_on(world, site) }),
        Proposed::KeepOff(site) => journal.record(ClaimGranted { rival, pledge: pledge_on(world, site) }),
        Proposed::Tribute(thing, gold) => {
            journal.record(ChangedHands { from: us, to: rival, things: Vec::from_iter(thing), gold });
            journal.record(TributePaid { rival });
        }
    }
}

fn refuse(world: &World, journal: &mut Journal, agenda: &mut Agenda, Proposal { from: rival, terms }: Proposal) {
    match terms {
        Proposed::Tribute(..) => fight_the_rival(world, journal, agenda, rival),
        Proposed::KeepOff(_) => defy(world, journal, rival),
        Proposed::News | Proposed::Purchase(..) | Proposed::Alliance(_) => journal.record(RivalDeclined { rival }),
    }
}

fn back_down_or_insist(
    In(Judged(verdict, Outfaced(proposal))): In<Judged<Outfaced>>,
    world: &World,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    if !verdict.passed() {
        // Bluster that fails is worse than a plain no.
        return match proposal.terms {
            Proposed::Tribute(..) => {
                journal.record(RivalFought { rival: proposal.from });
                agenda.then_all(
                    robbery_battle(world, proposal.from)
                        .into_iter()
                        .flat_map(|battle| BeginBattle { surprised: Some(Side::Party), ..battle }.with_aftermath()),
                );
            }
            _ => {
                journal.record(RivalDefied { rival: proposal.from });
                journal.record(Threatened { rival: proposal.from });
            }
        };
    }
    let site = if let Proposed::KeepOff(site) = proposal.terms { Some(site) } else { None };
    journal.record(RivalCowed { rival: proposal.from, site });
}
