//! The words of a party's members and belongings.

use super::{Narrator, say};
use crate::{
    content::{Attributes, Condition, Fame, Gold, Grade, Item, Notoriety, Num, Rations, Sp, the},
    rules::{
        engine::Lookup,
        model::{
            common::{Tone, Uid, Words},
            magic::Caster,
            party::{Gain, Parting, PartyFact},
        },
        party::name_on,
        realm::{here, region_at},
    },
};

pub(super) fn words(names: &Narrator, fact: &PartyFact) -> Option<Words> {
    Some(match fact {
        PartyFact::PrizeWon { item } => prize(&names.content.items[*item]),
        PartyFact::NeedsEquipping => say!(Plain, "It does nothing until a hero equips it from the pack."),
        PartyFact::Equipped { who, item } => say!(Detail, "{} takes {}.", names.name(who), names.item(item)),
        PartyFact::Consumed { who, item } => say!(Plain, "{} uses {}.", names.name(who), names.item(item)),
        PartyFact::Dropped { item } => say!(Plain, "The party leaves {} behind.", names.item(item)),
        PartyFact::FoodKept { found, kept } => {
            if kept < found {
                say!(Good, "There is meat for {found}, and the party can carry {kept} of it.")
            } else {
                say!(Good, "The party gains {found}.")
            }
        }
        PartyFact::HirelingsPaid { share } => say!(Plain, "The hirelings' share is {share}."),
        PartyFact::FameKept { kept, share } => {
            if *share == Fame(0) {
                say!(Good, "The party gains {kept}.")
            } else {
                say!(Good, "The party gains {kept}, and its hirelings {}.", share.0)
            }
        }
        PartyFact::Advanced { who, level, gain, tougher } => say!(
            Good,
            "At level {level}, {} gains {}{}.",
            names.name(who),
            gain_words(names, *who, *gain),
            if *tougher { ", and a wound box" } else { "" }
        )
        .memorable(),
        PartyFact::Died { who, cause } => say!(
            Bad,
            "{} {cause}{}.",
            names.name(who),
            region_at(names.world, here(names.world))
                .map(|region| format!(" in {}", names.region(&region)))
                .unwrap_or_default()
        )
        .memorable(),
        PartyFact::CairnRaised => say!(Plain, "The party spends the day raising a cairn."),
        PartyFact::LaidToRest { grave } => say!(Good, "{} is at rest.", name_on(names.world, *grave)).memorable(),
        PartyFact::GhostRose { grave } => {
            say!(Bad, "{} was never buried, and rises as a ghost.", name_on(names.world, *grave)).memorable()
        }
        PartyFact::HeroJoined { who, kind } => {
            say!(Good, "{}, {}, joins the party.", names.name(who), the(&names.content.heroes[*kind].title)).memorable()
        }
        PartyFact::HirelingJoined { who, term } => say!(Good, "{} joins the party for {term}.", names.name(who)),
        PartyFact::HirelingLeft { who, why } => say!(Plain, "{} {}.", names.name(who), parting(*why)?),
        PartyFact::PartyAfflicted { condition } => affliction(&names.content.conditions[*condition]),
        PartyFact::GiftReceived { .. } => return None,
        PartyFact::FortunesChanged { gold, fame, notoriety, food } => fortunes(*gold, *fame, *notoriety, *food)?,
        PartyFact::Tired { who, sp } => say!(Plain, "{} spends {sp}.", names.name(who)),
        PartyFact::ItemGained { .. }
        | PartyFact::FoodFound { .. }
        | PartyFact::GoldWon { .. }
        | PartyFact::FameWon { .. }
        | PartyFact::TalentGained { .. }
        | PartyFact::HirelingEngaged { .. }
        | PartyFact::KeptAwake
        | PartyFact::DayGivenUp => return None,
    })
}

fn prize(Item { name, text, treasure, .. }: &Item) -> Words {
    let name = the(name);
    match treasure {
        Some(Grade::Small | Grade::Large) => say!(Good, "Treasure: {name}. {text}"),
        Some(Grade::Great) => say!(Good, "A great treasure: {name}. {text}").memorable(),
        None => say!(Good, "The party wins {name}. {text}").memorable(),
    }
}

fn gain_words(names: &Narrator, who: Uid, gain: Gain) -> String {
    match gain {
        Gain::Talent(ability) => names.ability(&ability).to_owned(),
        Gain::Attribute(which) => format!("{which} {:+}", names.world.component::<Attributes>(who)[which]),
        Gain::Style(style) => format!(
            "{style} {} and {} more",
            names.world.component::<Caster>(who).training.skill(style),
            Sp(names.content.num(Num::SchoolingSp))
        ),
    }
}

fn parting(why: Parting) -> Option<&'static str> {
    match why {
        Parting::TermServed => Some("has served the term, and goes home"),
        Parting::OldComrades => Some("will not fight old comrades, and leaves the party"),
        Parting::SentHome => Some("is sent home"),
        Parting::Dead => None,
    }
}

fn affliction(own: &Condition) -> Words {
    Words::new(if own.worth < 0 { Tone::Bad } else { Tone::Good }, format!("{}: {}", own.name, own.text))
}

fn fortunes(gold: Gold, fame: Fame, notoriety: Notoriety, food: Rations) -> Option<Words> {
    let changes = [
        (gold.0, Gold(gold.0.abs()).to_string()),
        (fame.0, Fame(fame.0.abs()).to_string()),
        (notoriety.0, Notoriety(notoriety.0.abs()).to_string()),
        (food.0, Rations(food.0.abs()).to_string()),
    ];
    let (by, words) = changes.into_iter().find(|(by, _)| *by != 0)?;
    Some(say!(Plain, "The party {} {words}.", if by > 0 { "gains" } else { "loses" }))
}
