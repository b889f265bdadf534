//! Captions for a watched game: what is about to be done, why, and the rule at work.

use crate::{
    bot::Reason,
    content::{Content, GroupId, the},
    rules::{
        game::{Action, Game},
        model::{
            battle::Command,
            campaign::SiteAction,
            common::Uid,
            contracts::Undertake,
            encounter::{EncounterResponse, Engage},
            figure::Thing,
            magic::{Declare, RoadCast, Study, lore_name},
            party::{Advance, Handle},
            rivals::{Overture, Reply, Treat},
            social::{Deal, Retort},
            story::DelveAction,
            travel::Pastime,
        },
        view::View,
    },
    ui::state::CodexTopic,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Caption {
    pub doing: String,
    /// A replay does not record its player's reasons.
    pub why: Option<Reason>,
    pub topic: CodexTopic,
}

impl Caption {
    /// `action` must be allowed in `game`.
    pub fn of(game: &Game, view: &View, action: &Action, why: Option<Reason>) -> Self {
        let (doing, topic) = describe(game.content(), view, action);
        let odds = game.test_for(action).map(|test| format!(" ({})", test.chance())).unwrap_or_default();
        Self { doing: format!("{doing}{odds}."), why, topic }
    }
}

fn describe(content: &Content, view: &View, action: &Action) -> (String, CodexTopic) {
    let name = |uid: &Uid| view.members().find(|who| who.uid == *uid).map_or("A hero", |who| &who.name);
    let (group, item) = (|id: &GroupId| &content.groups[*id].name, |thing: &Thing| &content.items[thing.id].name);
    let party = |does: &str, topic| (format!("The party {does}"), topic);
    match action {
        Action::Step(_) => party("walks on", CodexTopic::Travel),
        Action::Camp if view.leagues.is_none() => party("waits out the day", CodexTopic::Weather),
        Action::Camp => party("camps", CodexTopic::Encounters),
        Action::Rest => party("rests", CodexTopic::Rest),
        Action::Search => party("searches the region", CodexTopic::Tests),
        Action::Hunt | Action::Engage(Engage::Hunt) => party("hunts", CodexTopic::Supplies),
        Action::Engage(Engage::Befriend) => party("tries to make a friend", CodexTopic::Tests),
        Action::Engage(_) | Action::Respond(EncounterResponse::Fight) | Action::Stand { fight: true } => {
            party("fights", CodexTopic::Foes)
        }
        Action::Respond(EncounterResponse::Sneak) => party("sneaks past", CodexTopic::Tests),
        Action::Respond(EncounterResponse::Withdraw) => party("withdraws", CodexTopic::Encounters),
        Action::Respond(EncounterResponse::Ambush) => party("lays an ambush", CodexTopic::Encounters),
        Action::Scout => party("watches the guardian", CodexTopic::Treasure),
        Action::Respond(_) => party("parleys", CodexTopic::Parley),
        Action::Challenge => party("faces the guardian", CodexTopic::Treasure),
        Action::Loot => party("loots", CodexTopic::Treasure),
        Action::Handle(Handle::Equip(who, thing)) => {
            (format!("{} takes up {}", name(who), the(item(thing))), CodexTopic::Blows)
        }
        Action::Handle(Handle::Consume(who, thing)) => {
            (format!("{} uses {}", name(who), the(item(thing))), CodexTopic::Supplies)
        }
        Action::Handle(_) => party("sorts its pack", CodexTopic::Supplies),
        Action::Parley(parley) => {
            (format!("{} speaks to the {}", name(&parley.face), group(&parley.group)), CodexTopic::Parley)
        }
        Action::Deal(Deal(with, _)) => party(&format!("trades with the {}", group(with)), CodexTopic::Trade),
        Action::Escort(whom) => party(&format!("escorts the {}", group(whom)), CodexTopic::Trade),
        Action::Dismiss(who) => (format!("{} is sent home", name(who)), CodexTopic::Trade),
        Action::Standing(_) => party("settles how to meet danger", CodexTopic::Encounters),
        Action::Cast(RoadCast(who, casting)) => {
            (format!("{} casts {}", name(who), casting.spell.name(content)), CodexTopic::Spells)
        }
        Action::Study(Study(who, lore)) => {
            (format!("{} studies {}", name(who), lore_name(content, *lore)), CodexTopic::Study)
        }
        Action::Declare(Declare(who, lore)) => {
            (format!("{} watches for {}", name(who), lore_name(content, *lore)), CodexTopic::BlueMagic)
        }
        Action::ClaimVictory | Action::Retire => party("ends its journey", CodexTopic::Goals),
        Action::Venture(SiteAction::Wonder) => party("tries the wonder", CodexTopic::Tests),
        Action::Mission(_) => party("takes up a mission", CodexTopic::Goals),
        Action::Pass(Pastime::WaitOut) => party("waits out the weather", CodexTopic::Weather),
        Action::Pass(_) => party("settles in for a while", CodexTopic::Saga),
        Action::Venture(_) => party("takes up the saga's task", CodexTopic::Goals),
        Action::Advance(Advance(who, _)) => (format!("{} gains a level", name(who)), CodexTopic::Heroes),
        Action::Contract(Undertake::GiveUp(_)) => party("gives up a contract", CodexTopic::Contracts),
        Action::Contract(_) => party("takes a contract", CodexTopic::Contracts),
        Action::Treat(Treat(_, overture)) => party(
            match overture {
                Overture::SwapNews => "swaps news with a rival",
                Overture::Buy(_) | Overture::Sell(_) => "trades with a rival",
                Overture::Join(_) => "asks a rival to join it",
                Overture::WarnOff => "warns a rival off",
                Overture::Rob => "sets on a rival",
            },
            CodexTopic::Rivals,
        ),
        Action::Reply(Reply::Agree) => party("agrees", CodexTopic::Rivals),
        Action::Reply(Reply::Refuse) => party("refuses", CodexTopic::Rivals),
        Action::Reply(Reply::Outface) => party("tries to outface them", CodexTopic::Rivals),
        Action::Choose(_) => party("makes its choice", CodexTopic::Stories),
        Action::Delve(action) => party(
            match action {
                DelveAction::Enter => "goes in",
                DelveAction::Go(_) => "goes deeper",
                DelveAction::Leave => "comes back out",
                DelveAction::Spy => "spies on the guardian",
                DelveAction::Steal => "tries to steal past the guardian",
            },
            CodexTopic::Delves,
        ),
        Action::Bury => party("buries its dead", CodexTopic::Heroes),
        Action::Recruit(hero) => party(&format!("takes on the {}", content.heroes[*hero].title), CodexTopic::Heroes),
        Action::Plead(_) | Action::Retort(Retort::Talk(_)) => party("tries to talk them round", CodexTopic::Tests),
        Action::Retort(Retort::Pay) => party("pays", CodexTopic::Trade),
        Action::Retort(_) => party("refuses", CodexTopic::Parley),
        Action::Stand { .. } => party("backs down", CodexTopic::Parley),
        Action::Side(Some(friend)) => party(&format!("sides with the {}", group(friend)), CodexTopic::Parley),
        Action::Side(None) => party("keeps out of it", CodexTopic::Parley),
        Action::Answer(Some(_)) => party("spends Awesome points", CodexTopic::Awesome),
        Action::Answer(None) => party("lets the roll stand", CodexTopic::Awesome),
        Action::Command(Command::Retreat(true)) => party("retreats", CodexTopic::Countdown),
        Action::Command(Command::Deploy(who, _)) => (format!("{} takes up a position", name(who)), CodexTopic::Arenas),
        Action::Command(_) => party("gives its orders", CodexTopic::Countdown),
        Action::PlayRound | Action::AutoResolve => {
            // The rules of battle take turns, so that a fight tells of them all.
            let topics = [CodexTopic::Countdown, CodexTopic::Blows, CodexTopic::Wounds, CodexTopic::Arenas];
            let round = view.battle.as_ref().map_or(1, |battle| battle.round.0.max(1));
            party(&format!("plays round {round}"), topics[usize::from(round - 1) % topics.len()])
        }
    }
}
