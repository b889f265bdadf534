//! Meeting something dangerous: who notices first, and whether to fight, sneak past or withdraw.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(size_each_other_up).on(respond).on(get_away);
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Encounter {
    pub band: Band,
    pub notice: Notice,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    /// The party saw them first.
    Unseen,
    Seen,
    /// They sprang on the party.
    Ambushed,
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

/// Answers encounters for the player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[non_exhaustive]
pub enum StandingOrder {
    #[default]
    Ask,
    Avoid,
    AutoResolve,
}

/// What keeps creatures away from the party.
#[derive(Debug, Clone, Copy)]
pub struct Wards {
    swarms: bool,
    beasts: bool,
}

impl Wards {
    pub fn at(world: &World, hex: Hex, day: Day, hour: Hour) -> Self {
        let wet = weather_on(world, day)
            .is_some_and(|day| world.content().weathers[day.weather].quirks.contains(&Quirk::Wet));
        let campfire = hour == Hour::Night && !wet && chart(world).terrain(hex) != Some(Terrain::Cavern);
        Self {
            swarms: campfire || party_has(world, Trait::WardsOffSwarms),
            beasts: party_has(world, Trait::CalmsBeasts),
        }
    }

    fn keep_off(self, creature: &Creature) -> bool {
        (self.swarms && creature.kind == Kind::Swarm) || (self.beasts && creature.nature == Nature::Beast)
    }
}

pub fn disposition_of(world: &World, group: GroupId) -> Disposition {
    match heroes(world).iter().map(|face| impression_of(world, group, Some(*face)).attitude).max() {
        _ if world.content().groups[group].traveller => Disposition::Evasive,
        Some(Attitude::Belligerent) => Disposition::Belligerent,
        Some(Attitude::Hostile) => Disposition::Hostile,
        _ => Disposition::Evasive,
    }
}

fn notice_test(world: &World, their_awareness: i32) -> Option<Test> {
    let test = Test::by_best(world, Attribute::Awareness, Stat::Notice, "notice them first", Stream::Encounters)?;
    Some(test.against("their Awareness", their_awareness).routine())
}

/// The chance that a meeting, once rolled, stops the party.
pub fn threat_of(world: &World, meeting: MeetingId, hex: Hex, wards: Wards) -> Chance {
    let content = world.content();
    let meeting = &content.meetings[meeting];
    let share_hostile = |groups: &[GroupId]| {
        let hostile = groups.iter().filter(|group| disposition_of(world, **group) != Disposition::Evasive);
        Chance::of(hostile.count() as u64, groups.len() as u64)
    };
    match &meeting.who {
        Who::Natives(groups) => share_hostile(groups),
        Who::Locals => share_hostile(locals(world, hex).as_slice()),
        Who::Tellers(_) | Who::Signs => Chance::NEVER,
        Who::Creatures(kinds) => {
            let creatures = || kinds.iter().map(|(id, _)| &content.creatures[*id]);
            match meeting.disposition {
                _ if creatures().all(|creature| wards.keep_off(creature)) => Chance::NEVER,
                Disposition::Evasive => Chance::NEVER,
                Disposition::Belligerent | Disposition::Hostile => Chance::ALWAYS,
                Disposition::IfDisturbed => {
                    let awareness =
                        creatures().map(|own| own.attributes[Attribute::Awareness]).max().unwrap_or_default();
                    notice_test(world, awareness.into()).map_or(Chance::ALWAYS, |test| !test.chance())
                }
            }
        }
    }
}

pub fn confront(world: &mut World, band: Band) {
    let content = world.tables();
    let hour = if world.resource::<Calendar>().night { Hour::Night } else { Hour::Day };
    let wards = Wards::at(world, here(world), today(world), hour);
    world.tell(Fact::Met(band.members.clone()));
    if band.disposition == Disposition::Evasive {
        let line = if band.line.is_empty() { format!("The party meets {}.", band.name) } else { band.line.clone() };
        if let Some(group) = band.group {
            world.then(Greet { group, roaming: true });
        }
        let traveller = band.group.filter(|group| !content.groups[*group].escorts.is_empty());
        let_pass(world, band, line);
        return traveller.into_iter().for_each(|group| ask_for_an_escort(world, group));
    }
    if band.creatures(&content).all(|creature| wards.keep_off(creature)) {
        let swarm = wards.swarms && band.creatures(&content).all(|creature| creature.kind == Kind::Swarm);
        let reason = if swarm { "The firelight keeps" } else { "A friend of beasts turns" };
        let line = format!("{reason} {} away.", band.name);
        return let_pass(world, band, line);
    }
    world.tell(Event::new(Tone::Plain, format!("{} {}!", band.line, capitalised(&band.name)).trim_start()));
    match notice_test(world, band.attribute(&content, Attribute::Awareness)) {
        Some(test) => world.then(test),
        None => world.insert_resource(Verdict(i32::MIN)),
    }
    world.then(Noticed(band));
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Noticed(Band);

fn size_each_other_up(In(Noticed(band)): In<Noticed>, world: &mut World) {
    let verdict = verdict(world);
    let notice = match band.disposition {
        Disposition::IfDisturbed if verdict.passed() => {
            let line = format!("The party steps carefully around {}.", band.name);
            return let_pass(world, band, line);
        }
        _ if verdict.passed() => Notice::Unseen,
        Disposition::Belligerent if verdict.failed_badly() && !party_has(world, Trait::Vigilant) => Notice::Ambushed,
        _ => Notice::Seen,
    };
    let encounter = Encounter { band, notice };
    match world.resource::<Party>().standing_order {
        StandingOrder::Ask => {
            world.tell(Fact::Stopped);
            world.then(Prompt::Encounter(encounter));
        }
        StandingOrder::AutoResolve => world.then(Respond { encounter, response: Response::Fight, auto: true }),
        StandingOrder::Avoid => {
            let odds = |response| {
                Some(response_test(world, &encounter, response).ok()?.map_or(Chance::ALWAYS, |test| test.chance()))
            };
            // Sneaking keeps the journey going, so it is tried whenever it is likelier than not.
            let sneaks = odds(Response::Sneak).is_some_and(|chance| chance > Chance::of(1, 2));
            let fallback = if odds(Response::Withdraw).is_some() { Response::Withdraw } else { Response::Fight };
            world.then(Respond { response: if sneaks { Response::Sneak } else { fallback }, encounter, auto: false });
        }
    }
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
