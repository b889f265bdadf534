//! Meeting something dangerous: whether it stops the party, and who notices first.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(size_each_other_up);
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
