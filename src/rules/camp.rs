//! Making camp and resting: the night's encounter, supper, and healing.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(make_camp).on(rest_a_while);
    app.add_systems(During::Sleep, (eat_supper, mend_overnight, wake_refreshed, end_the_day).chain());
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Dusk;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Sleep;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ShortRest;

fn make_camp(In(Dusk): In<Dusk>, world: &mut World) {
    world.resource_mut::<Calendar>().night = true;
    world.insert_resource(Passing(None));
    world.tell(Fact::Dusk);
    if dwelling_at(world, here(world)).is_none() {
        muse(world, Subject::Night(terrain_here(world)));
    }
    world.then(RollEncounter(night_watch(world, here(world))));
    world.then(Haunt);
    world.then(Pilfer);
    world.then(Expose);
    world.then(Sleep);
}

fn eat_supper(world: &mut World) {
    if has_quirk(world, Quirk::Plenty) {
        return;
    }
    let mut eaters = members(world);
    let party = world.resource_mut::<Party>().into_inner();
    let hungry = eaters.split_off(eaters.len().min(party.rations.0.max(0) as usize));
    party.rations -= Rations(eaters.len() as i32);
    party.day.sleepless.extend(&hungry);
    if !hungry.is_empty() {
        let (names, go) =
            (listed(hungry.iter().map(|who| world.name(*who))), if hungry.len() == 1 { "goes" } else { "go" });
        world.tell(say!(Bad, "{names} {go} hungry, and will not heal."));
    }
}

fn mend_overnight(world: &mut World) {
    let indoors = dwelling_at(world, here(world)).is_some();
    let boxes = (world.num(Num::NightBoxes) + party_bonuses(world, Stat::Mending).total()).max(0) as usize;
    for hero in members(world) {
        if !world.resource::<Party>().day.sleepless.contains(&hero) {
            mend(world, hero, |wounds| if indoors { wounds.heal() } else { wounds.rest(boxes) });
        }
    }
}

fn wake_refreshed(calendar: Res<Calendar>, mut figures: Query<(&mut Abilities, &mut Conditions, Option<&mut Caster>)>) {
    for (mut abilities, mut conditions, caster) in &mut figures {
        abilities.spent.clear();
        conditions.0.retain(|each| each.until > Until::Dawn(calendar.today.next()));
        if let Some(mut caster) = caster {
            caster.sp = caster.training.sp;
        }
    }
}

fn end_the_day(world: &mut World) {
    if is_last_day(world) { world.then(Finish::TimeUp) } else { world.then(Dawn) }
}

pub fn check_rest(world: &World) -> Result<(), Refusal> {
    check_bar(world, Bar::Resting)?;
    let rests = world.num(Num::RestsPerDay);
    if i32::from(world.resource::<Party>().day.rests) >= rests {
        return Err(Refusal::RestedEnough(rests));
    }
    check_leagues(world, Leagues(world.num(Num::RestLeagues)))?;
    let gains = |hero: &Uid| {
        let wounds = *world.part::<Wounds>(*hero);
        let mends = wounds.marked().any(|at| at < wounds.top) && !is_starving(world);
        let drained = world.maybe::<Caster>(*hero).is_some_and(|caster| caster.sp < caster.training.sp);
        mends || drained || world.part::<Conditions>(*hero).0.iter().any(|each| each.until <= Until::Rested)
    };
    members(world).iter().any(gains).then_some(()).ok_or(Refusal::NoNeedToRest)
}

fn is_starving(world: &World) -> bool {
    world.resource::<Party>().rations == Rations(0) && !has_quirk(world, Quirk::Plenty)
}

fn rest_a_while(In(ShortRest): In<ShortRest>, world: &mut World) {
    world.resource_mut::<Party>().day.rests += 1;
    world.tell(say!(Plain, "The party rests."));
    let (boxes, regained) = (world.num(Num::RestBoxes) as usize, Sp(world.num(Num::RestSp)));
    for hero in members(world) {
        if !is_starving(world) {
            mend(world, hero, |wounds| wounds.rest(boxes));
        }
        lift_conditions(world, hero, |each, _| each.until <= Until::Rested);
        let regained = regained + Sp(bonus_of(world, hero, Stat::Recovery).max(0));
        if let Some(mut caster) = world.by_uid(hero).get_mut::<Caster>() {
            caster.sp = (caster.sp + regained).min(caster.training.sp);
        }
    }
    spend_leagues(world, Leagues(world.num(Num::RestLeagues)), Effort::Still);
}

/// Applies `cure` to a figure's wounds, and tells which boxes it cleared.
pub fn mend(world: &mut World, who: Uid, cure: impl FnOnce(&mut Wounds)) {
    let before = *world.part::<Wounds>(who);
    cure(&mut world.part_mut::<Wounds>(who));
    let after = *world.part::<Wounds>(who);
    if after != before {
        let cleared = listed(before.marked().filter(|at| !after.is_marked(*at)));
        world.tell(say!(Good, "{} clears {cleared}.", world.name(who)).about(Fact::Healed(who, after)));
    }
}
