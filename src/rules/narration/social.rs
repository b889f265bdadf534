//! The words of natives and travellers.

use super::{Narrator, say};
use crate::{
    content::{Gold, GroupId, Reaction, capitalised},
    rules::{
        engine::{EventLog, Lookup},
        figure::{fighter, maybe_battle},
        model::{
            battle::FighterState,
            common::{Tone, Uid, Words},
            figure::Template,
            social::{Memory, SocialFact, Ware, inventory},
        },
        realm::date_of,
    },
};

pub(super) fn words(names: &Narrator, fact: &SocialFact) -> Option<Words> {
    Some(match fact {
        SocialFact::Remembered { group, memory } => remembered(names, group, *memory)?,
        SocialFact::Swayed { group, .. } => say!(Good, "The party rises in the eyes of {}.", names.group(group)),
        SocialFact::DrivenOut { group } => {
            say!(Plain, "{} horse for another roof.", names.group_does(group, "takes", "take"))
        }
        SocialFact::ParleyOpened { talk } => say!(
            Heading,
            "{} speaks to {}. First impression: {}.",
            names.name(&talk.face),
            names.group(&talk.group),
            talk.column
        ),
        SocialFact::MoodShifted { talk, warmer } => {
            Words::new(if *warmer { Tone::Good } else { Tone::Bad }, format!("The mood is now {}.", talk.column))
        }
        SocialFact::TableRolled { result, .. } => match result {
            Reaction::Offer(asks, pays) => say!(
                Plain,
                "They ask {:.0}% of a fair price, and pay {:.0}%.",
                100.0 * asks.multiple(),
                100.0 * pays.multiple()
            ),
            Reaction::Boon => say!(Plain, "They offer fair prices, and a favour."),
            Reaction::Opportunity => say!(Plain, "They are warming to the party."),
            Reaction::Trouble => say!(Plain, "It is going badly."),
            Reaction::Insult => say!(Plain, "They are insulted."),
            Reaction::Battle => say!(Plain, "They want a fight."),
        },
        SocialFact::PartedInPeace { group } => say!(Plain, "The party and {} part in peace.", names.group(group)),
        SocialFact::BackedDown => {
            say!(Bad, "The party backs down. Until the full moon, its first attempt in each parley will fail.")
        }
        SocialFact::WaresSold { group, lines } => {
            say!(Plain, "Sold to {} for {}.", names.group(group), receipt(names, lines))
        }
        SocialFact::WaresBought { group, lines } => {
            say!(Plain, "Bought from {} for {}.", names.group(group), receipt(names, lines))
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
            say!(Good, "{} to the party's wounds, and will take nothing.", names.group_does(group, "sees", "see"))
        }
        SocialFact::GiftRepaid { group, gold } => {
            say!(Good, "The party's gift to {} is repaid, with {gold}.", names.group(group))
        }
        SocialFact::Demanded { group, name, due } => {
            say!(Bad, "{} {name}: {due}.", names.group_does(group, "wants", "want"))
        }
        SocialFact::HandedOver { due } => say!(Plain, "The party hands over {due}."),
        SocialFact::Serenaded => say!(Bad, "They stay, and sing until dawn. Nobody sleeps or heals."),
        SocialFact::LetOff => say!(Good, "They let it go, for this week."),
        SocialFact::PurseLightened { group, gold } => {
            say!(
                Bad,
                "The purse is {gold} lighter, and {} {} nothing about it.",
                names.group(group),
                names.content.groups[*group].agreeing("knows", "know")
            )
        }
        SocialFact::InsultsTraded { one, other } => {
            say!(Detail, "{} and {} only trade insults.", capitalised(&names.group(one)), names.group(other))
        }
        SocialFact::FeudBrokeOut { one, other, .. } => {
            say!(Bad, "{} and {} draw steel on each other.", capitalised(&names.group(one)), names.group(other))
        }
        SocialFact::FeudFought { group } => say!(Detail, "{}.", names.group_does(group, "fights", "fight")),
        SocialFact::FeudLost { group } => {
            say!(Plain, "{} have the worst of it, and carry one of their own away.", capitalised(&names.group(group)))
        }
        SocialFact::EscortAsked { group, request, .. } => say!(
            Plain,
            "{} would pay {} for an escort to {}.",
            capitalised(&names.group(group)),
            request.as_ref()?.reward,
            request.as_ref()?.destination.name()
        ),
        SocialFact::EscortAgreed { escort } => say!(
            Good,
            "{} the party, hoping to reach {} by {}.",
            names.group_does(&escort.group, "joins", "join"),
            escort.destination.name(),
            date_of(names.world, escort.last_day)
        ),
        SocialFact::EscortFinished { group, destination, reward } => say!(
            Good,
            "{} reached {}, and {} {reward}.",
            names.group_does(group, "has", "have"),
            destination.name(),
            names.content.groups[*group].agreeing("pays", "pay")
        )
        .memorable(),
        SocialFact::EscortFailed { group, why } => say!(Bad, "{} {why}.", capitalised(&names.group(group))),
        SocialFact::EscortCalledOff { group, destination } => say!(
            Plain,
            "{} hears that {} is no more, and leaves with no ill will.",
            capitalised(&names.group(group)),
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

/// `None` if it has just been said, as one fight can give a group several grudges.
fn remembered(names: &Narrator, group: &GroupId, memory: Memory) -> Option<Words> {
    let (tone, way) =
        if names.content.num(memory.points()) < 0 { (Tone::Bad, "against") } else { (Tone::Good, "in favour of") };
    let who = if is_slain(names, group) {
        format!("The friends of {}", names.group(group))
    } else {
        capitalised(&names.group(group))
    };
    let text = format!("{who} will count this {way} the party.");
    (!names.world.resource::<EventLog>().has_told(names.world.acting(), &text)).then(|| Words::new(tone, text))
}

/// Whether a lone traveller lies on the field, and so is in no state to bear a grudge.
fn is_slain(names: &Narrator, group: &GroupId) -> bool {
    let own = &names.content.groups[*group];
    let is_theirs =
        |who: &Uid| matches!(names.world.component(*who), Template::Creature(id) if own.roster.contains(id));
    let is_out = |who: &Uid| matches!(fighter(names.world, *who).state, FighterState::Out(_));
    own.traveller
        && maybe_battle(names.world)
            .is_some_and(|battle| battle.figures.iter().any(|who| is_theirs(who) && is_out(who)))
}

fn receipt(names: &Narrator, lines: &[(Ware, Gold)]) -> String {
    let (wares, prices): (Vec<_>, Vec<_>) = lines.iter().copied().unzip();
    format!("{}: {}", prices.into_iter().sum::<Gold>(), inventory(names.content, &wares))
}
