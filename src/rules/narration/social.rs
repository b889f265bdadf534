//! The words of natives and travellers.

use super::{Narrator, say};
use crate::{
    content::{Gold, GroupId},
    rules::{
        model::{
            common::{Tone, Words},
            social::{Memory, SocialFact, Ware, inventory},
        },
        realm::date_of,
    },
};

pub(super) fn words(names: &Narrator, fact: &SocialFact) -> Option<Words> {
    Some(match fact {
        SocialFact::Remembered { group, memory } => remembered(names, group, *memory),
        SocialFact::Swayed { group, .. } => say!(Good, "The party rises in the eyes of the {}.", names.group(group)),
        SocialFact::DrivenOut { group } => say!(Plain, "The {} take horse for another roof.", names.group(group)),
        SocialFact::ParleyOpened { talk } => say!(
            Heading,
            "{} speaks to the {}. First impression: {}.",
            names.name(&talk.face),
            names.group(&talk.group),
            talk.column
        ),
        SocialFact::MoodShifted { talk, warmer } => {
            Words::new(if *warmer { Tone::Good } else { Tone::Bad }, format!("The mood is now {}.", talk.column))
        }
        SocialFact::TableRolled { talk, rolled, result } => say!(
            Plain,
            "The {} column gives {rolled}{}.",
            talk.column,
            if result == rolled { String::new() } else { format!(", which the marginal result moves to {result}") }
        ),
        SocialFact::PartedInPeace { group } => say!(Plain, "The party and the {} part in peace.", names.group(group)),
        SocialFact::BackedDown => {
            say!(Bad, "The party backs down. Until the full moon, its first attempt in each parley will fail.")
        }
        SocialFact::WaresSold { group, lines } => {
            say!(Plain, "Sold to the {} for {}.", names.group(group), receipt(names, lines))
        }
        SocialFact::WaresBought { group, lines } => {
            say!(Plain, "Bought from the {} for {}.", names.group(group), receipt(names, lines))
        }
        SocialFact::BoonTaken { unpaid } => {
            say!(Good, "A boon: {unpaid} of that goes unpaid, and the party is in their debt.")
        }
        SocialFact::GiftMade { repaid } => say!(Good, "A gift: they will repay {repaid} of that at a later meeting."),
        SocialFact::DebtWithheld { gold } => say!(Plain, "They keep back {gold} toward the party's debt."),
        SocialFact::NewsRefunded { topic } => {
            say!(Plain, "They know nothing of {topic} that the party does not, and give back the price.")
        }
        SocialFact::RumourHeard { teller, text, .. } => say!(Good, "{teller}: “{text}”"),
        SocialFact::NoNewsHeard { teller } => say!(Plain, "{teller} has no news."),
        SocialFact::Tended { group } => {
            say!(Good, "The {} see to the party's wounds, and will take nothing.", names.group(group))
        }
        SocialFact::GiftRepaid { group, gold } => {
            say!(Good, "The party's gift to the {} is repaid, with {gold}.", names.group(group))
        }
        SocialFact::Demanded { group, name, due } => say!(
            Bad,
            "The {} {} {name}: {due}.",
            names.group(group),
            names.content.groups[*group].agreeing("wants", "want")
        ),
        SocialFact::HandedOver { due } => say!(Plain, "The party hands over {due}."),
        SocialFact::Serenaded => say!(Bad, "They stay, and sing until dawn. Nobody sleeps or heals."),
        SocialFact::LetOff => say!(Good, "They let it go, for this week."),
        SocialFact::PurseLightened { group, gold } => {
            say!(Bad, "The purse is {gold} lighter, and the {} know nothing about it.", names.group(group))
        }
        SocialFact::InsultsTraded { one, other } => {
            say!(Detail, "The {} and the {} only trade insults.", names.group(one), names.group(other))
        }
        SocialFact::FeudBrokeOut { one, other, .. } => {
            say!(Bad, "The {} and the {} draw steel on each other.", names.group(one), names.group(other))
        }
        SocialFact::FeudFought { group } => say!(Detail, "The {} fight.", names.group(group)),
        SocialFact::FeudLost { group } => {
            say!(Plain, "The {} have the worst of it, and carry one of their own away.", names.group(group))
        }
        SocialFact::EscortAsked { group, request, .. } => say!(
            Plain,
            "The {} would pay {} for an escort to {}.",
            names.group(group),
            request.as_ref()?.reward,
            request.as_ref()?.destination.name()
        ),
        SocialFact::EscortAgreed { escort } => say!(
            Good,
            "The {} joins the party, and hopes to reach {} by {}.",
            names.group(&escort.group),
            escort.destination.name(),
            date_of(names.world, escort.last_day)
        ),
        SocialFact::EscortFinished { group, destination, reward } => {
            say!(Good, "The {} has reached {}, and pays {reward}.", names.group(group), destination.name()).memorable()
        }
        SocialFact::EscortFailed { group, why } => say!(Bad, "The {} {why}.", names.group(group)),
        SocialFact::EscortCalledOff { group, destination } => say!(
            Plain,
            "The {} hears that {} is no more, and leaves with no ill will.",
            names.group(group),
            destination.name()
        ),
        SocialFact::Paid { .. }
        | SocialFact::EscortWished { .. }
        | SocialFact::DebtChanged { .. }
        | SocialFact::MemberAway { .. }
        | SocialFact::Lodged { .. }
        | SocialFact::TermsSet { .. }
        | SocialFact::DealStruck { .. }
        | SocialFact::WareDelivered { .. }
        | SocialFact::CustomFollowed { .. }
        | SocialFact::DebtFellDue { .. } => return None,
    })
}

fn remembered(names: &Narrator, group: &GroupId, memory: Memory) -> Words {
    let (tone, way) =
        if names.content.num(memory.points()) < 0 { (Tone::Bad, "against") } else { (Tone::Good, "in favour of") };
    Words::new(tone, format!("The {} will count this {way} the party.", names.group(group)))
}

fn receipt(names: &Narrator, lines: &[(Ware, Gold)]) -> String {
    let (wares, prices): (Vec<_>, Vec<_>) = lines.iter().copied().unzip();
    format!("{}: {}", prices.into_iter().sum::<Gold>(), inventory(names.content, &wares))
}
