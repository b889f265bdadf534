//! The careful bot among rivals: what it puts to them, and how it answers.

use super::{chance, outfit, shortfall};
use crate::{
    bot::reason::{Because, Decision, Reason},
    content::{Chance, Content, Grade, Measure},
    rules::{
        game::{Action, Game},
        model::{
            figure::Thing,
            rivals::{Overture, Proposal, Proposed, Reply, Treat},
        },
        view::{LeadView, RivalView, View},
    },
};

/// A rival with up to this share of the party's might, in percent, is fought for a great treasure.
const WORTH_ROBBING: i32 = 100;
/// It asks for help against a guardian that is no further off than this.
const NEAR: i32 = 4;
/// Against less than this, help is not worth a share.
const WORTH_SHARING: i32 = 150;

fn is_great(content: &Content, thing: Thing) -> bool {
    content.items[thing.id].treasure == Some(Grade::Great)
}

pub fn choose(game: &Game, view: &View) -> Option<Decision> {
    view.rivals.iter().find_map(|rival| with(game, view, rival))
}

fn with(game: &Game, view: &View, rival: &RivalView) -> Option<Decision> {
    let ([theirs, ours], content) = (rival.wares.as_ref()?, game.content());
    let treat = |overture| Action::Treat(Treat(rival.party, overture));
    let is_short = shortfall(view, Measure::GreatTreasures) > 0;
    let greats = || theirs.iter().filter(|(thing, _)| is_short && is_great(content, *thing));
    let is_fresh = view.heroes.iter().map(|hero| hero.wounds.count()).sum::<u32>() <= 3;
    let rob = (greats().next().is_some() && is_fresh && game.peril_of_rival(rival.party) <= WORTH_ROBBING)
        .then_some(Overture::Rob);
    let is_hard =
        |lead: &&LeadView| lead.guardian.is_some_and(|own| game.peril_of_guardian(lead.place, own) >= WORTH_SHARING);
    let join = view
        .leads
        .iter()
        .filter(|lead| is_short && lead.is_found && lead.hex.distance_to(view.party.hex) <= NEAR)
        .find(is_hard);
    let is_in_the_way = is_short && view.leads.iter().any(|lead| Some(lead.place) == rival.bound_for);
    let warn =
        (is_in_the_way && chance(game, &treat(Overture::WarnOff)) >= Chance::of(1, 2)).then_some(Overture::WarnOff);
    let saleable =
        if shortfall(view, Measure::Gold) > 0 && !is_short { outfit::saleable(game, view) } else { Vec::new() };
    let sales = ours.iter().filter(|(thing, _)| saleable.contains(thing)).map(|(thing, _)| Overture::Sell(*thing));
    let mut wishes = (greats().map(|(thing, _)| Overture::Buy(*thing)))
        .chain(is_short.then_some(Overture::SwapNews))
        .chain(join.map(|lead| Overture::Join(lead.hex)))
        .chain(rob)
        .chain(warn)
        .chain(sales)
        .map(treat);
    wishes.find(|action| game.check(action).is_ok()).because(Reason::Rival)
}

pub fn reply(game: &Game, view: &View, Proposal { from, terms }: Proposal) -> Reply {
    let (lacking, outfaces) =
        (shortfall(view, Measure::GreatTreasures), chance(game, &Action::Reply(Reply::Outface)) >= Chance::of(3, 5));
    let agrees = |agrees| if agrees { Reply::Agree } else { Reply::Refuse };
    match terms {
        Proposed::News => Reply::Agree,
        Proposed::Purchase(..) => agrees(lacking < 0),
        Proposed::Alliance(_) => agrees(lacking > 0),
        Proposed::KeepOff(_) if lacking <= 0 => Reply::Agree,
        Proposed::KeepOff(_) | Proposed::Tribute(..) if outfaces => Reply::Outface,
        Proposed::KeepOff(_) => Reply::Refuse,
        Proposed::Tribute(..) => agrees(game.peril_of_rival(from) > 2 * WORTH_ROBBING),
    }
}
