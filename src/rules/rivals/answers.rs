//! A rival's answer to each choice that the rules would put to a player.

use bevy::prelude::{App, In, World};

use crate::{
    content::Chance,
    rules::{
        battle::{is_losing, peril},
        encounter::{encounter_battle, response_test},
        engine::{AddRule, Agenda, Lookup},
        figure::battle,
        model::{
            battle::{Auto, Command, PlayRound},
            contracts::{Contract, Contracts, Duty},
            encounter::{BandSource, Encounter, EncounterResponse, Respond},
            figure::Answer,
            social::{Approach, Plead, Retort, Retorted, Stand, TakeSide},
            step::Prompt,
        },
        social::retort_test,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(answer);
}

/// Foes with up to this share of its might, in percent, are fought by choice, and with no way out twice that.
const WORTH_FIGHTING: i32 = 45;

fn answer(In(prompt): In<Prompt>, world: &World, mut agenda: Agenda) {
    match prompt {
        Prompt::Encounter(encounter) => {
            agenda.then(Respond { response: response_to(world, &encounter), encounter, auto: false })
        }
        Prompt::Orders => {
            agenda.then_all((is_losing(world) && !battle(world).retreating).then_some(Command::Retreat(true)));
            agenda.then(PlayRound(Auto::Off));
        }
        Prompt::Offer(offer) => agenda.then(Answer { bid: offer.advised(), offer }),
        Prompt::Plea(talk, reaction) => agenda.then(Plead(talk, reaction, Approach::Persuade)),
        Prompt::Standoff(talk) => agenda.then(Stand { talk, fight: false }),
        Prompt::Demand(demand) => {
            let retort = if retort_test(world, &demand, Retort::Pay).is_ok() { Retort::Pay } else { Retort::Refuse };
            agenda.then(Retorted(demand, retort));
        }
        Prompt::Feud(feud) => agenda.then(TakeSide(feud, None)),
        // Only the player is ever asked these.
        Prompt::Proposal(_) | Prompt::Story(_) => {}
    }
}

fn response_to(world: &World, encounter: &Encounter) -> EncounterResponse {
    let peril = peril(world, &encounter_battle(world, encounter));
    let odds = |response| {
        response_test(world, encounter, response)
            .map_or(Chance::NEVER, |test| test.map_or(Chance::ALWAYS, |test| test.chance()))
    };
    let is_likely = |response| odds(response) >= Chance::of(1, 2);
    let is_quarry = |own: &Contract| matches!(own.duty, Duty::Beat(band) | Duty::Free(band) if encounter.band.whence == BandSource::Abroad(band));
    if world.resource::<Contracts>().held_by(world.acting()).any(is_quarry)
        || (peril <= WORTH_FIGHTING && encounter.band.group.is_none())
    {
        return EncounterResponse::Fight;
    }
    let way_past =
        [EncounterResponse::Sneak, EncounterResponse::Parley].into_iter().find(|response| is_likely(*response));
    let can_leave = peril > 2 * WORTH_FIGHTING && odds(EncounterResponse::Withdraw) > Chance::NEVER;
    way_past.unwrap_or(if can_leave { EncounterResponse::Withdraw } else { EncounterResponse::Fight })
}
