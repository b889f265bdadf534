//! Captions for a watched game: what is about to be done, why, and the rule at work.

use crate::{bot::Reason, ui::prelude::*};

#[derive(Debug, Clone, PartialEq)]
pub struct Caption {
    pub doing: String,
    /// A replay does not record its player's reasons.
    pub why: Option<Reason>,
    pub topic: Topic,
}

impl Caption {
    /// `action` must be allowed in `game`.
    pub fn of(game: &Game, view: &View, action: &Action, why: Option<Reason>) -> Self {
        let (doing, topic) = describe(game.content(), view, action);
        let odds = game.test_for(action).map(|test| format!(" ({})", test.chance())).unwrap_or_default();
        Self { doing: format!("{doing}{odds}."), why, topic }
    }
}

fn describe(content: &Content, view: &View, action: &Action) -> (String, Topic) {
    let name = |uid: &Uid| view.members().find(|who| who.uid == *uid).map_or("A hero", |who| &who.name);
    let (group, item) = (|id: &GroupId| &content.groups[*id].name, |thing: &Thing| &content.items[thing.id].name);
    let party = |does: &str, topic| (format!("The party {does}"), topic);
    match action {
        Action::Step(_) => party("walks on", Topic::Travel),
        Action::Camp if view.leagues.is_none() => party("waits out the day", Topic::Weather),
        Action::Camp => party("camps", Topic::Encounters),
        Action::Rest => party("rests", Topic::Rest),
        Action::Search => party("searches the region", Topic::Tests),
        Action::Hunt | Action::Engage(Engage::Hunt) => party("hunts", Topic::Supplies),
        Action::Engage(Engage::Befriend) => party("tries to make a friend", Topic::Tests),
        Action::Engage(_) | Action::Respond(Reply::Fight) | Action::Stand { fight: true } => {
            party("fights", Topic::Foes)
        }
        Action::Respond(Reply::Sneak) => party("sneaks past", Topic::Tests),
        Action::Respond(Reply::Withdraw) => party("withdraws", Topic::Encounters),
        Action::Respond(_) => party("parleys", Topic::Parley),
        Action::Challenge => party("faces the guardian", Topic::Treasure),
        Action::Loot => party("loots", Topic::Treasure),
        Action::Handle(Handle::Equip(who, thing)) => {
            (format!("{} takes up the {}", name(who), item(thing)), Topic::Blows)
        }
        Action::Handle(Handle::Consume(who, thing)) => {
            (format!("{} uses the {}", name(who), item(thing)), Topic::Supplies)
        }
        Action::Handle(_) => party("sorts its pack", Topic::Supplies),
        Action::Parley(parley) => {
            (format!("{} speaks to the {}", name(&parley.face), group(&parley.group)), Topic::Parley)
        }
        Action::Deal(Deal(with, _)) => party(&format!("trades with the {}", group(with)), Topic::Trade),
        Action::Escort(whom) => party(&format!("escorts the {}", group(whom)), Topic::Trade),
        Action::Dismiss(who) => (format!("{} is sent home", name(who)), Topic::Trade),
        Action::Standing(_) => party("settles how to meet danger", Topic::Encounters),
        Action::Cast(RoadCast(who, casting)) => {
            (format!("{} casts {}", name(who), casting.spell.name(content)), Topic::Spells)
        }
        Action::Study(Study(who, lore)) => {
            (format!("{} studies {}", name(who), lore_name(content, *lore)), Topic::Study)
        }
        Action::Declare(Declare(who, lore)) => {
            (format!("{} watches for {}", name(who), lore_name(content, *lore)), Topic::BlueMagic)
        }
        Action::ClaimVictory | Action::Retire => party("ends its journey", Topic::Goals),
        Action::Venture(Venture::Wonder) => party("tries the wonder", Topic::Tests),
        Action::Venture(_) => party("takes up the saga's task", Topic::Goals),
        Action::Advance(Advance(who, _)) => (format!("{} gains a level", name(who)), Topic::Heroes),
        Action::Bury => party("buries its dead", Topic::Heroes),
        Action::Recruit(hero) => party(&format!("takes on the {}", content.heroes[*hero].title), Topic::Heroes),
        Action::Plead(_) | Action::Retort(Retort::Talk(_)) => party("tries to talk them round", Topic::Tests),
        Action::Retort(Retort::Pay) => party("pays", Topic::Trade),
        Action::Retort(_) => party("refuses", Topic::Parley),
        Action::Stand { .. } => party("backs down", Topic::Parley),
        Action::Side(Some(friend)) => party(&format!("sides with the {}", group(friend)), Topic::Parley),
        Action::Side(None) => party("keeps out of it", Topic::Parley),
        Action::Answer(Some(_)) => party("spends Awesome points", Topic::Awesome),
        Action::Answer(None) => party("lets the roll stand", Topic::Awesome),
        Action::Command(Command::Retreat(true)) => party("retreats", Topic::Countdown),
        Action::Command(_) => party("changes its orders", Topic::Countdown),
        Action::PlayRound | Action::AutoResolve => {
            // The rules of battle take turns, so that a fight tells of them all.
            let topics = [Topic::Countdown, Topic::Blows, Topic::Wounds, Topic::Arenas];
            let round = view.battle.as_ref().map_or(1, |battle| battle.round.0.max(1));
            party(&format!("plays round {round}"), topics[usize::from(round - 1) % topics.len()])
        }
    }
}
