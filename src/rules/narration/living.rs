//! The words of bands, news, contracts and rivals.

use bevy::prelude::World;

use super::{Narrator, does, say};
use crate::{
    content::{BandId, Gold, RivalLines, capitalised, counted, listed},
    rules::{
        engine::{Lookup, party_name},
        model::{
            common::{PartyId, Tone, Uid, Words},
            contracts::{Contract, ContractFact, Duty, Mootness},
            figure::Thing,
            news::{Happening, NewsFact, Spoor, Tiding},
            realm::Location,
            rivals::{PactEnd, RivalFact},
            roaming::{Remains, RoamingFact},
        },
        realm::{date_of, region_name, today},
        rivals::rival_of,
    },
};

impl Narrator<'_> {
    fn band(&self, id: &BandId) -> &str {
        &self.content.bands[*id].name
    }

    /// "The Patrol are", or "The toll troll is".
    fn band_does(&self, id: &BandId, one: &str, several: &str) -> String {
        match self.content.bands[*id].group {
            Some(group) => self.group_does(&group, one, several),
            None => does(self.band(id), one, several),
        }
    }

    fn party(&self, party: &PartyId) -> String {
        party_name(self.world, *party)
    }

    /// "The Larks have", or "The party has".
    fn party_does(&self, party: &PartyId, one: &str, several: &str) -> String {
        format!(
            "{} {}",
            capitalised(&self.party(party)),
            if rival_of(self.world, *party).is_some() { several } else { one }
        )
    }

    fn site(&self, site: &Uid) -> String {
        self.place(&self.world.component::<Location>(*site).place)
    }

    fn says(&self, party: &PartyId, line: impl Fn(&RivalLines, i8) -> &String) -> String {
        rival_of(self.world, *party)
            .map(|own| format!("“{}”", line(&self.content.rivals[own.kind].says, own.dealings.goodwill)))
            .unwrap_or_default()
    }

    fn things(&self, things: &[Thing], gold: Gold) -> String {
        listed(things.iter().map(|thing| self.item(&thing.id)).chain((gold > Gold(0)).then(|| gold.to_string())))
    }

    fn contract(&self, contract: &Contract) -> String {
        format!("{} for {}", self.content.contracts[contract.kind].name, self.creature(&contract.giver))
    }
}

pub(super) fn of_roaming(names: &Narrator, fact: &RoamingFact) -> Option<Words> {
    Some(match fact {
        RoamingFact::BarricadeCleared { .. } => say!(Plain, "The party pulls down the barricade."),
        RoamingFact::RemainsFound { remains: Remains { of, gold, things, .. } } => {
            let found = names.things(
                &Vec::from_iter(
                    things.iter().copied().filter(|thing| names.content.items[thing.id].treasure.is_some()),
                ),
                *gold,
            );
            say!(
                Good,
                "Here lies what {} left behind{}{found}.",
                names.party(of),
                if found.is_empty() { "" } else { ": " }
            )
            .memorable()
        }
        _ => return None,
    })
}

/// A piece of news in a sentence.
pub fn tiding_words(world: &World, tiding: &Tiding) -> String {
    let names = &Narrator { world, content: world.content() };
    let (doer, greats) =
        tiding.by.as_ref().map_or((PartyId::PLAYER, &[][..]), |(party, exploits)| (*party, &exploits.greats));
    let (has, region) = (names.party_does(&doer, "has", "have"), region_name(world, tiding.hex));
    match &tiding.what {
        Happening::BoundFor { site } => format!("{has} set out for {}.", names.site(site)),
        Happening::Plundered { site } if greats.is_empty() => format!("{has} plundered {}.", names.site(site)),
        Happening::Plundered { site } => format!(
            "{has} plundered {}, and been seen with {}.",
            names.site(site),
            listed(greats.iter().map(|id| names.item(id)))
        ),
        Happening::PutToFlight => format!("{has} been seen leaving {region} at a run."),
        Happening::Perished => format!("{has} died in {region}. Nobody has been for their things."),
        Happening::Robbery { of } => format!("{has} set on {} in {region}.", names.party(of)),
        Happening::Vanquished { band } => format!("{has} seen off {}.", names.band(band)),
        Happening::Roused { band, near } => {
            format!("{} come down to the road by {}.", names.band_does(band, "has", "have"), names.place(near))
        }
        Happening::OnTheRoad { band, to } => {
            format!("{} on the way to {}.", names.band_does(band, "is", "are"), names.place(to))
        }
        Happening::RaidLooms { band, place, on } => format!(
            "{} to raid {} on {}.",
            names.band_does(band, "means", "mean"),
            names.place(place),
            date_of(world, *on)
        ),
        Happening::RaidFell { band, place, repulsed: true } => {
            format!("{} been beaten off from {}.", names.band_does(band, "has", "have"), names.place(place))
        }
        Happening::RaidFell { band, place, .. } => {
            format!("{} raided {}, where all is now dearer.", names.band_does(band, "has", "have"), names.place(place))
        }
        Happening::Clash { winner, loser } => format!(
            "{} beaten {} in {region}, and blocked the road.",
            names.band_does(winner, "has", "have"),
            names.band(loser)
        ),
        Happening::Vengeance { band, on } => format!(
            "{} out looking for {}, and not to thank them.",
            names.band_does(band, "is", "are"),
            names.party(on)
        ),
    }
}

pub(super) fn of_news(names: &Narrator, fact: &NewsFact) -> Option<Words> {
    Some(match fact {
        NewsFact::Happened { .. } => return None,
        NewsFact::TidingHeard { tiding }
            if tiding.by.as_ref().is_some_and(|(party, _)| *party == names.world.acting()) =>
        {
            return None;
        }
        NewsFact::TidingHeard { tiding } => say!(Plain, "News: {}", tiding_words(names.world, tiding)),
        NewsFact::DeedCameBack { group, what } => match what {
            Happening::Plundered { site } => say!(
                Good,
                "{} heard about {}, and would like to hear it again.",
                names.group_does(group, "has", "have"),
                names.site(site)
            ),
            Happening::Vanquished { band } => say!(
                Good,
                "{} heard who saw off {}, and made room by the fire.",
                names.group_does(group, "has", "have"),
                names.band(band)
            ),
            _ => say!(Bad, "{} heard of the robbery, and moved the spoons.", names.group_does(group, "has", "have")),
        },
        NewsFact::SpoorFound { spoor: Spoor { of, day, toward, .. } } => {
            let age = match today(names.world).0 - day.0 {
                0 | 1 => "fresh".to_owned(),
                days => format!("{} old", counted(days, "day")),
            };
            say!(Plain, "{} of {}, {age}.", if toward.is_some() { "Tracks" } else { "A cold camp" }, names.party(of))
        }
        NewsFact::BandSighted { band } => say!(Bad, "{} in sight.", names.band_does(band, "is", "are")),
        NewsFact::RivalSighted { rival } => say!(Plain, "The banner of {} is in sight.", names.party(rival)),
    })
}

pub(super) fn of_contracts(names: &Narrator, fact: &ContractFact) -> Option<Words> {
    Some(match fact {
        ContractFact::ContractPosted { .. } => return None,
        ContractFact::ContractTaken { contract, pay } => say!(
            Plain,
            "Taken on: {}, at {pay}, by {}.",
            names.contract(contract),
            date_of(names.world, contract.last_day)
        ),
        ContractFact::ContractAdvanced { contract } => match contract.duty {
            Duty::Defeat(0) => return None,
            Duty::Defeat(left) => say!(Good, "{}: {} to go.", names.contract(contract), counted(left, "victory")),
            _ => say!(Good, "{}: now for the way back.", names.contract(contract)),
        },
        ContractFact::ContractDone { contract, pay } => say!(
            Good,
            "{} is done, and pays {pay}. “{}”",
            names.contract(contract),
            names.content.contracts[contract.kind].thanks
        )
        .memorable(),
        ContractFact::TwistSprung { words } => Words::new(Tone::Plain, words),
        ContractFact::ContractFailed { contract } => say!(
            Bad,
            "{} is left undone, and the stake of {} is lost.",
            names.contract(contract),
            names.content.contracts[contract.kind].stake
        ),
        ContractFact::ContractCalledOff { contract, why } => {
            let why = match why {
                Mootness::DoneBy(party) => format!("{} got there first", names.party(party)),
                Mootness::QuarryGone => format!("there is no more sign of {}", contract.about.0),
                Mootness::PlaceRazed => "the dwelling is no more".to_owned(),
                Mootness::ThingGone => format!("someone else has made off with {}", contract.about.0),
            };
            say!(Plain, "{} is called off, as {why}. The stake is given back.", names.contract(contract))
        }
    })
}

pub(super) fn of_rivals(names: &Narrator, fact: &RivalFact) -> Option<Words> {
    let they = |rival| capitalised(&names.party(rival));
    Some(match fact {
        RivalFact::CourseSet { .. }
        | RivalFact::RobberyBegan
        | RivalFact::TributePaid { .. }
        | RivalFact::RivalFought { .. } => return None,
        RivalFact::RivalMet { rival } => {
            say!(Plain, "The party meets {}. {}", names.party(rival), names.says(rival, RivalLines::greeting))
        }
        RivalFact::Threatened { rival } => say!(
            Bad,
            "{} mean to rob the party, when next they find it in the open. {}",
            they(rival),
            names.says(rival, |lines, _| &lines.threat)
        ),
        RivalFact::NewsSwapped { rival } => say!(Plain, "The party swaps news with {}.", names.party(rival)),
        RivalFact::ChangedHands { from, to, things, gold } if *gold < Gold(0) => {
            say!(
                Plain,
                "{} {} from {} for {}.",
                names.party_does(to, "buys", "buy"),
                names.things(things, Gold(0)),
                names.party(from),
                *gold * -1
            )
        }
        RivalFact::ChangedHands { from, to, things, gold } => {
            let taken = Some(names.things(things, *gold))
                .filter(|taken| !taken.is_empty())
                .unwrap_or("nothing worth having".into());
            let tone = if *to == names.world.acting() { Tone::Good } else { Tone::Bad };
            Words::new(tone, format!("{} {taken} from {}.", names.party_does(to, "takes", "take"), names.party(from)))
                .memorable()
        }
        RivalFact::PactMade { rival, pledge } => say!(
            Good,
            "{} will come to {}, and wait there until {}.",
            they(rival),
            names.site(&pledge.site),
            date_of(names.world, pledge.until)
        ),
        RivalFact::PactEnded { why: PactEnd::Kept, .. } => return None,
        RivalFact::PactEnded { rival, why: PactEnd::Lapsed } => {
            say!(Bad, "{} have waited long enough, and the pact is off.", they(rival))
        }
        RivalFact::PactEnded { rival, why: PactEnd::Needless } => {
            say!(Plain, "Nothing can come of the pact with {}, and nobody is blamed.", names.party(rival))
        }
        RivalFact::ShareTaken { rival, prizes } => {
            say!(Plain, "{} take their share of the pile: {}.", they(rival), counted(prizes, "prize")).memorable()
        }
        RivalFact::ClaimGranted { rival, pledge } => say!(
            Plain,
            "The party will leave {} to {} until {}.",
            names.site(&pledge.site),
            names.party(rival),
            date_of(names.world, pledge.until)
        ),
        RivalFact::ClaimJumped { rival } => {
            say!(Bad, "This was promised to {}, who will not forget it.", names.party(rival))
        }
        RivalFact::RivalCowed { rival, site } => {
            let what = site
                .map_or("back down".to_owned(), |site| format!("will keep away from {} for now", names.site(&site)));
            say!(Good, "{} {what}. {}", they(rival), names.says(rival, |lines, _| &lines.cowed))
        }
        RivalFact::RivalDefied { rival } => say!(Bad, "{} take it badly.", they(rival)),
        RivalFact::RivalDeclined { rival } => say!(Plain, "{} shrug.", they(rival)),
    })
}
