//! Answering an encounter: fighting, sneaking past, withdrawing or talking.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(respond).on(get_away);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[non_exhaustive]
pub enum Response {
    Fight,
    Sneak,
    Withdraw,
    /// With natives; the hero with the best prospects speaks.
    Parley,
}

/// The test that a response needs, if it needs one.
pub fn response_test(world: &World, encounter: &Encounter, response: Response) -> Result<Option<Test>, Refusal> {
    let (content, band) = (world.content(), &encounter.band);
    let stream = Stream::Encounters;
    match (response, encounter.notice) {
        (Response::Fight, _) | (Response::Withdraw, Notice::Unseen) => Ok(None),
        (Response::Parley, _) => {
            match natives(world, band.group.ok_or(Refusal::Speechless)?).and_then(|natives| natives.terms) {
                Some((day, _)) if day == today(world) => Err(Refusal::AlreadySpoken),
                _ => able_heroes(world).first().map(|_| None).ok_or(Refusal::NobodyAble),
            }
        }
        (Response::Sneak, Notice::Seen | Notice::Ambushed) => Err(Refusal::AlreadySeen),
        (Response::Sneak, Notice::Unseen) if has_quirk(world, Quirk::Tracks) => Err(Refusal::TracksShow),
        (Response::Sneak, Notice::Unseen) => {
            check_bar(world, Bar::Sneaking)?;
            let clanking = heroes(world).iter().filter(|hero| armor_of(world, **hero) >= Armor::Heavy).count() as i32;
            let test = Test::by_best(world, Attribute::Cunning, Stat::Sneak, "lead the party past unseen", stream);
            let test = test.ok_or(Refusal::NobodyAble)?.at("unseen", world.num(Num::SneakBonus));
            let test = test.at("heavy armour", -clanking * world.num(Num::ClankPenalty));
            Ok(Some(test.against("their Awareness", band.attribute(content, Attribute::Awareness))))
        }
        (Response::Withdraw, Notice::Seen | Notice::Ambushed) => {
            let swift =
                |own: &Creature| innate_traits(content, own).any(|own| matches!(own, Trait::Flies | Trait::Mounted));
            let chase = world.num(Num::ChasePenalty);
            let test = |hero| Test::new(world, hero, Attribute::Daring, "get the party away", stream);
            let test = able_heroes(world).into_iter().map(test).max_by_key(Test::chance).ok_or(Refusal::NobodyAble)?;
            let test = test.at("mounted", chase * i32::from(is_mounted(world) && !is_underground(world)));
            let test = test.against("belligerent", chase * i32::from(band.disposition == Disposition::Belligerent));
            Ok(Some(test.against("swift pursuers", chase * i32::from(band.creatures(content).any(swift)))))
        }
    }
}

/// The battle that fighting would begin.
pub fn encounter_battle(world: &World, encounter: &Encounter) -> BeginBattle {
    let surprised = match encounter.notice {
        Notice::Unseen => Some(Side::Foes),
        Notice::Seen => None,
        Notice::Ambushed => Some(Side::Party),
    };
    let band = &encounter.band;
    let ward = escorted(world).or(world.content().meetings[band.meeting].ward);
    BeginBattle {
        surprised,
        ward,
        cause: Cause::Met(band.whence, band.group),
        ..BeginBattle::here(world, &band.members)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Respond {
    pub encounter: Encounter,
    pub response: Response,
    /// Whether a battle plays itself.
    pub auto: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Evaded(Encounter, Response);

fn respond(In(Respond { encounter, response, auto }): In<Respond>, world: &mut World) {
    if response == Response::Fight {
        let auto = if auto { Auto::UntilDanger } else { Auto::Off };
        return join_battle(world, BeginBattle { auto, ..encounter_battle(world, &encounter) });
    }
    if let (Response::Parley, Some(group)) = (response, encounter.band.group) {
        let line = format!("The party hails {}.", encounter.band.name);
        let_pass(world, encounter.band, line);
        return best_opening(world, group).into_iter().for_each(|parley| world.then(parley));
    }
    match response_test(world, &encounter, response) {
        Ok(Some(test)) => world.then(test),
        _ => world.insert_resource(Verdict(0)),
    }
    world.then(Evaded(encounter, response));
}

fn get_away(In(Evaded(encounter, response)): In<Evaded>, world: &mut World) {
    let band = &encounter.band;
    if !verdict(world).passed() {
        let battle = encounter_battle(world, &encounter);
        let surprised = battle.surprised.filter(|side| *side == Side::Party);
        return join_battle(world, BeginBattle { surprised, cut_off: response == Response::Sneak, ..battle });
    }
    be_rid_of(world, band.whence, false);
    if response == Response::Sneak {
        world.tell(say!(Good, "The party slips past {}.", band.name));
    } else {
        world.tell(say!(Plain, "The party gets away from {}.", band.name));
        fall_back(world);
    }
}

/// Goes back to the hex before, if the weather allows. A night spent running heals nobody.
pub fn fall_back(world: &mut World) {
    world.resource_mut::<Agenda>().cancel(|step| matches!(step, Step::RollEncounter(_)));
    world.tell(Fact::Alarm);
    if world.resource::<Calendar>().night {
        world.resource_mut::<Party>().day.sleepless = members(world);
        world.tell(say!(Bad, "Nobody sleeps tonight."));
    }
    let open = |back: &Hex| {
        let (leg, weather) = (Leg::between(world, here(world), *back), weather_on(world, today(world)));
        leg.ok().zip(weather).is_some_and(|(leg, weather)| leg.is_underground() || !weather.severe)
    };
    if let Some(back) = world.resource::<Party>().came_from.filter(open) {
        move_party(world, back, Leagues(0));
        // Falling back twice must not carry the party forward again.
        world.resource_mut::<Party>().came_from = None;
    }
}
