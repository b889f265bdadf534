//! Making camp: the night's encounter, the weather, supper, and healing.

use bevy::prelude::{App, In, IntoSystem, Res, World};
use hexx::Hex;

use super::sojourn::is_boarded;
use crate::{
    content::{Attribute, Num, Quirk, Rations, Sp, Stat, Subject, Trait},
    rules::{
        engine::{Acting, AddRule, Agenda, ByUid, Journal, Lookup, PartyDice, Tables},
        figure::{healing, members, party_bonuses, party_has, wounding},
        model::{
            battle::Round,
            campaign::Finish,
            common::{AttributeTest, Judged, Stream, Uid, Verdict, Wounds},
            encounter::{Haunt, PassersLeft, RollEncounter},
            figure::{Abilities, Affliction, Conditions, Until, WoundCause},
            magic::Caster,
            party::{Death, Died, KeptAwake, Members, Pack, PartyDay, TimeOfDay},
            realm::{Calendar, Day},
            social::Pilfer,
            travel::{Dusk, Expose, NightFell, Sleep, Weathered, WentHungry},
        },
        realm::{
            chart, dawn_if_all_sleep, dwelling_at, has_quirk, here, is_last_day, is_underground, night_watch,
            tell_flavour, terrain_here, today, weather_on,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(fall_dark).on(make_camp).on(keep_awake).on(expose_the_unsheltered).on(weather_the_night.pipe(lie_awake));
    app.on(is_supper_needed.pipe(eat_supper))
        .on(mend_overnight)
        .on(is_indoors.pipe(sleep_it_off))
        .on(weaken_the_hungry)
        .on(end_the_day);
}

/// Whether the weather of `day` wounds those who spend it on `hex`.
pub fn is_harmful(world: &World, day: Day, hex: Hex) -> bool {
    let weather = weather_on(world, day).filter(|day| day.severe).map(|day| &world.content().weathers[day.weather]);
    let harms = |terrain| weather.is_some_and(|weather| weather.harms.contains(&terrain));
    let warded = || day == today(world) && party_has(world, Trait::Sheltered);
    chart(world).terrain(hex).is_some_and(harms) && dwelling_at(world, hex).is_none() && !warded()
}

fn fall_dark(_: In<Dusk>, mut day: Acting<&mut PartyDay>, mut journal: Journal) {
    day.get_mut().time = TimeOfDay::Night;
    journal.record(PassersLeft);
    journal.record(NightFell);
}

fn make_camp(_: In<Dusk>, world: &World, mut dice: PartyDice, mut journal: Journal, mut agenda: Agenda) {
    if dwelling_at(world, here(world)).is_none() {
        tell_flavour(world, &mut dice, &mut journal, Subject::Night(terrain_here(world)));
    }
    agenda.then(RollEncounter(night_watch(world, here(world))));
    agenda.then(Haunt);
    agenda.then(Pilfer);
    agenda.then(Expose);
    agenda.then(Sleep);
}

fn keep_awake(_: In<KeptAwake>, mut party: Acting<(&mut PartyDay, &Members)>) {
    let (mut day, members) = party.get_mut();
    day.sleepless = members.all().collect();
}

fn expose_the_unsheltered(_: In<Expose>, world: &World, mut agenda: Agenda) {
    if !is_harmful(world, today(world), here(world)) {
        return;
    }
    for hero in members(world) {
        if party_has(world, Trait::Tent) {
            agenda.test(
                AttributeTest::new(world, hero, Attribute::Commitment, "weather it in the tent", Stream::Weather)
                    .routine(),
                Weathered { hero },
            );
        } else {
            agenda.then(Judged(Verdict::HOPELESS, Weathered { hero }));
        }
    }
}

/// Gives the one whom it has reached.
fn weather_the_night(
    In(Judged(verdict, Weathered { hero })): In<Judged<Weathered>>,
    world: &World,
    mut journal: Journal,
) -> Option<Uid> {
    if verdict.passed() {
        return None;
    }
    let wounds = *world.component::<Wounds>(hero);
    match wounds.boxes().find(|at| !wounds.is_marked(*at)) {
        Some(lowest) => journal.record(wounding(world, hero, lowest, WoundCause::Weather)),
        None => journal.record(Died { who: hero, cause: Death::Exposure }),
    }
    Some(hero)
}

fn lie_awake(In(hero): In<Option<Uid>>, mut day: Acting<&mut PartyDay>) {
    day.get_mut().sleepless.extend(hero);
}

fn is_supper_needed(_: In<Sleep>, world: &World) -> bool {
    !has_quirk(world, Quirk::Plenty) && !is_boarded(world)
}

fn eat_supper(In(is_needed): In<bool>, mut party: Acting<(&Members, &mut Pack, &mut PartyDay)>, mut journal: Journal) {
    let (members, mut pack, mut day) = party.get_mut();
    let mut eaters = Vec::from_iter(members.all().filter(|_| is_needed));
    let hungry = eaters.split_off(eaters.len().min(pack.rations.0.max(0) as usize));
    pack.rations -= Rations(eaters.len() as i32);
    day.sleepless.extend(&hungry);
    if !hungry.is_empty() {
        journal.record(WentHungry { who: hungry });
    }
}

fn mend_overnight(_: In<Sleep>, world: &World, mut journal: Journal) {
    let indoors = dwelling_at(world, here(world)).is_some();
    let usual = if is_underground(world) { Num::CavernNightBoxes } else { Num::NightBoxes };
    let boxes = (world.num(usual) + party_bonuses(world, Stat::Mending).total()).max(0) as usize;
    for who in members(world).into_iter().filter(|who| !world.own::<PartyDay>().sleepless.contains(who)) {
        journal.record_all(healing(world, who, |wounds| if indoors { wounds.heal() } else { wounds.rest(boxes) }));
    }
}

fn weaken_the_hungry(
    In(WentHungry { who }): In<WentHungry>,
    mut figures: ByUid<&mut Conditions>,
    calendar: Res<Calendar>,
    content: Res<Tables>,
) {
    let until = Until::Dawn(calendar.today.next().next());
    for (condition, _) in content.conditions.iter().filter(|(_, own)| own.of_hunger) {
        for &source in &who {
            figures.get_mut(source).add(Affliction { condition, source, since: Round(0), until });
        }
    }
}

fn is_indoors(_: In<Sleep>, world: &World) -> bool {
    dwelling_at(world, here(world)).is_some()
}

fn sleep_it_off(
    In(indoors): In<bool>,
    content: Res<Tables>,
    mut party: Acting<(&mut PartyDay, &Members)>,
    mut figures: ByUid<(&mut Abilities, &mut Conditions, Option<&mut Caster>)>,
    calendar: Res<Calendar>,
) {
    let (mut day, members) = party.get_mut();
    day.time = TimeOfDay::Asleep;
    for who in members.all() {
        let (mut abilities, mut conditions, caster) = figures.get_mut(who);
        abilities.spent.clear();
        conditions.0.retain(|each| each.until > Until::Dawn(calendar.today.next()));
        if let Some(mut caster) = caster.filter(|_| !day.sleepless.contains(&who)) {
            caster.sp = if indoors {
                caster.training.sp
            } else {
                (caster.sp + Sp(content.num(Num::NightSp))).min(caster.training.sp)
            };
        }
    }
}

fn end_the_day(_: In<Sleep>, world: &World, mut agenda: Agenda) {
    if is_last_day(world) { agenda.then(Finish::TimeUp) } else { dawn_if_all_sleep(world, &mut agenda) }
}
