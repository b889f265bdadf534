//! Which siege, chapter or mission the careful bot makes for, and whether it is ready.

use hexx::Hex;

use super::shortfall;
use crate::{
    content::{Content, Days, Measure, MissionRole},
    rules::{
        game::{Action, Game},
        model::{
            campaign::{Mission, Mode, Progress, SiteAction},
            realm::{Day, FULL_MOON, SEASON_DAYS},
        },
        view::View,
    },
};

/// In hexes as the crow flies, allowing for roads that wind and for weather.
const DAYS_WALK: i32 = 2;
/// An opening is worth this many hexes of a quest.
const NEAR: i32 = 7;
/// With this many days to spare beyond the walk, it goes for the terror whatever else is lacking.
const MARGIN: i32 = 3;
/// A chapter has no last day, but is taken up as if it were due this long after its lead came.
const CHAPTER_DAYS: Days = Days(10);
/// Foes with up to this share of the party's might, in percent, are taken on.
const WORTH_A_MISSION: i32 = 400;
/// In a saga that limit rises by this much each day, as waiting gets dearer.
const SAGA_HASTE: i32 = 2;

pub struct BotCall {
    pub action: Action,
    pub hex: Hex,
    pub peril: i32,
}

/// The one that is due first, of those that it can hope to reach and to win.
pub fn most_pressing(game: &Game, view: &View) -> Option<BotCall> {
    let (content, here) = (game.content(), view.party.hex);
    let days_to = |hex: Hex| Days(hex.distance_to(here) / DAYS_WALK);
    let siege =
        view.chaos.siege.iter().map(|siege| (Day(siege.falls.0 - 1), Action::Venture(SiteAction::Siege), siege.hex));
    let missions = view.missions.open.iter().filter(|own| is_wanted(content, view, own));
    let missions = missions.map(|own| (own.due.unwrap_or(Day(u16::MAX)), Action::Mission(own.id), own.hex));
    let in_time = siege.chain(missions).filter(|(due, _, hex)| view.day.after(days_to(*hex)) <= *due);
    let chapter = view.stop.iter().map(|stop| {
        (stop.opens.unwrap_or(Day::FIRST).after(CHAPTER_DAYS), Action::Venture(SiteAction::Chapter), stop.hex)
    });
    let mut all = Vec::from_iter(in_time.chain(chapter));
    all.sort_by_key(|(due, _, hex)| (*hex != here, *due));
    let limit = WORTH_A_MISSION + if view.mode == Mode::Saga { SAGA_HASTE * i32::from(view.day.0) } else { 0 };

    all.into_iter().find_map(|(due, action, hex)| {
        let guardian = view.place_at(hex).and_then(|place| Some((place.id, place.site?.guardian?)));
        let (action, peril) = match guardian {
            Some((place, guardian)) => (Action::Challenge, game.peril_of_guardian(place, guardian)),
            None => (action.clone(), game.peril_of_action(&action).unwrap_or_default()),
        };
        let is_the_climax = view.mode == Mode::Quest && due > Day(SEASON_DAYS) && view.day.0 >= FULL_MOON;

        (peril <= limit || is_the_climax).then_some(BotCall { action, hex, peril })
    })
}

fn is_wanted(content: &Content, view: &View, mission: &Mission) -> bool {
    let hexes = mission.hex.distance_to(view.party.hex);
    let is_short = |goal: &&Progress| goal.gained < goal.needed && goal.measure != Measure::Climax;
    let mut short = view.goals.iter().filter(is_short).map(|goal| goal.measure);
    match content.missions[mission.id].kind {
        _ if view.mode == Mode::Saga => true,
        // Its fame may be all that is lacking, and there is a market where it stands.
        MissionRole::Climax { .. } => {
            let is_late = view.days_left().is_some_and(|left| left.0 <= MARGIN + hexes / DAYS_WALK);
            let lacks_treasure = shortfall(view, Measure::GreatTreasures) > 0;
            short.all(|goal| matches!(goal, Measure::Fame | Measure::Gold)) || (is_late && !lacks_treasure)
        }
        MissionRole::Opening(goal) => hexes <= NEAR && shortfall(view, goal) > 0,
        _ => hexes <= DAYS_WALK,
    }
}
