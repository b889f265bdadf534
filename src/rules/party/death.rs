//! Death: burial, the ghosts of the unburied, and recruits to take their place.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(hold_a_burial).on(raise_the_dead).on(haunt).on(recruit_at_the_inn);
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fallen {
    pub hero: HeroId,
    pub name: String,
    pub day: Day,
    pub hex: Hex,
    pub repose: Repose,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Repose {
    Unburied,
    Risen,
    AtRest,
}

/// A place in the party's list of the fallen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Grave(usize);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Burial;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RaiseTheDead;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Haunt;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Recruit(pub HeroId);

/// Takes a dead hero or hireling out of the party. The entity stays, since a battle may still refer to it.
pub fn perish(world: &mut World, hero: Uid, how: &str) {
    let (name, template) = (world.name(hero).to_owned(), *world.part::<Template>(hero));
    let place = region_at(world, here(world)).map(|region| format!(" in {}", world.name(region))).unwrap_or_default();
    world.tell(say!(Bad, "{name} {how}{place}.").about(Fact::Alarm).memorable());
    if let Some(&Hired { group, .. }) = world.maybe(hero) {
        part_with(world, hero, Days(world.num(Num::ReplacementDays)));
        return remember(world, group, Memory::LostHireling);
    }
    let (gear, day) = (std::mem::take(&mut world.part_mut::<Gear>(hero).0), today(world));
    let party = world.resource_mut::<Party>().into_inner();
    party.heroes.retain(|other| *other != hero);
    party.pack.extend(gear);
    if let Template::Hero(hero) = template {
        party.fallen.push(Fallen { hero, name, day, hex: party.hex, repose: Repose::Unburied });
    }
    if party.heroes.is_empty() { world.then(Finish::Wiped) } else { give_last_rites(world) }
}

fn graves(world: &World, reach: i32, wanted: impl Fn(Repose) -> bool) -> Vec<Grave> {
    let near = |dead: &Fallen| wanted(dead.repose) && dead.hex.distance_to(here(world)) <= reach;
    world
        .resource::<Party>()
        .fallen
        .iter()
        .enumerate()
        .filter(|(_, dead)| near(dead))
        .map(|(at, _)| Grave(at))
        .collect()
}

pub fn name_on(world: &World, Grave(at): Grave) -> &str {
    world.resource::<Party>().fallen.get(at).map_or("", |dead| &dead.name)
}

pub fn put_to_rest(world: &mut World, grave: Grave) {
    world.resource_mut::<Party>().fallen.get_mut(grave.0).into_iter().for_each(|dead| dead.repose = Repose::AtRest);
    world.tell(say!(Good, "{} is at rest.", name_on(world, grave)).memorable());
}

/// Reaches those who have risen too, as a burial does not.
pub fn lay_to_rest(world: &mut World, reach: i32) {
    graves(world, reach, |repose| repose != Repose::AtRest).into_iter().for_each(|grave| put_to_rest(world, grave));
}

pub fn give_last_rites(world: &mut World) {
    if !world.resource::<Party>().fallen.is_empty() && party_has(world, Trait::LaysToRest) {
        lay_to_rest(world, world.num(Num::HauntReach));
    }
}

fn unburied(world: &World) -> Vec<Grave> {
    graves(world, world.num(Num::HauntReach), |repose| repose == Repose::Unburied)
}

pub fn check_burial(world: &World) -> Result<(), Refusal> {
    if unburied(world).is_empty() { Err(Refusal::NobodyToBury) } else { check_whole_day(world) }
}

fn hold_a_burial(In(Burial): In<Burial>, world: &mut World) {
    give_up_the_day(world);
    world.tell(say!(Plain, "The party spends the day raising a cairn."));
    unburied(world).into_iter().for_each(|grave| put_to_rest(world, grave));
}

fn raise_the_dead(In(RaiseTheDead): In<RaiseTheDead>, world: &mut World) {
    for grave in graves(world, i32::MAX, |repose| repose == Repose::Unburied) {
        world.resource_mut::<Party>().fallen[grave.0].repose = Repose::Risen;
        world.tell(
            say!(Bad, "{} was never buried, and rises as a ghost.", name_on(world, grave))
                .about(Fact::Alarm)
                .memorable(),
        );
    }
}

/// By day a ghost keeps to the hex where it fell; by night it walks.
fn haunt(In(Haunt): In<Haunt>, world: &mut World) {
    let reach = if world.resource::<Calendar>().night { world.num(Num::HauntReach) } else { 0 };
    let Some(&grave) = graves(world, reach, |repose| repose == Repose::Risen).first() else { return };
    let content = world.tables();
    let Some((meeting, own)) = content.meetings.iter().find(|(_, own)| own.revenant) else { return };
    let (members, name) = (roll_members(world, meeting), format!("the ghost of {}", name_on(world, grave)));
    if !members.is_empty() {
        let line = fresh_line(world, Subject::Meeting(meeting)).unwrap_or_default();
        let whence = Whence::Grave(grave);
        confront(world, Band { meeting, name, line, members, group: None, disposition: own.disposition, whence });
    }
}

pub fn check_recruit(world: &World, id: HeroId) -> Result<(), Refusal> {
    world.content().heroes.find(id.as_ref())?;
    let (party, price) = (world.resource::<Party>(), Gold(world.num(Num::RecruitGold)));
    let at_the_inn =
        place_at(world, party.hex).is_some_and(|(_, place)| matches!(place.role, Role::Dwelling { start: true, .. }));
    match () {
        () if !at_the_inn || party.heroes.len() >= party.berths => Err(Refusal::NoRecruits),
        () if party.gold < price => Err(Refusal::TooDear(price - party.gold)),
        () => check_bar(world, Bar::Gold),
    }
}

fn recruit_at_the_inn(In(Recruit(id)): In<Recruit>, world: &mut World) {
    let (content, hero) = (world.tables(), spawn_hero(world, id));
    let mut build = Build::usual(&content.heroes[id]);
    let living = heroes(world).iter().map(|other| world.name(*other));
    let names: Vec<_> = living.chain(world.resource::<Party>().fallen.iter().map(|dead| &*dead.name)).collect();
    let numbered = (2..).map(|nth| format!("{} {nth}", build.name));
    build.name =
        [build.name.clone()].into_iter().chain(numbered).find(|name| !names.contains(&&**name)).unwrap_or_default();
    build.shape(world, hero);
    let party = world.resource_mut::<Party>().into_inner();
    party.gold -= Gold(content.num(Num::RecruitGold));
    party.heroes.push(hero);
    world.tell(say!(Good, "{}, the {}, joins the party.", build.name, content.heroes[id].title).memorable());
}
