//! What a group does on meeting a party: it settles debts, and follows its customs.

use bevy::prelude::{App, In, Res, World};

use super::{
    impression::impression_of,
    parley::{approach_test, first_attempt, standoff_battle},
    regard::relations,
    trade::owed_to,
    wares::{needs_service, serve},
    whereabouts::{natives_at_hand, residents},
};
use crate::{
    content::{Attitude, Custom, Days, Gold, GroupId, Levy, LevyOccasion, Num, Rations, Reprisal, Service, Take},
    rules::{
        engine::{Acting, AddRule, Agenda, Journal, Lookup, Tables},
        figure::{able_heroes, members},
        model::{
            campaign::Missions,
            common::{AttributeTest, Judged, Refusal},
            contracts::Contracts,
            encounter::{PassersLeft, StandingOrder, Stopped},
            party::{KeptAwake, Pack, Purse},
            realm::{Calendar, Survey},
            social::{
                Argued, CustomFollowed, DebtChanged, DebtFellDue, Demand, Demanded, Due, GiftRepaid, Greet, HandedOver,
                LetOff, Memory, Paid, Relations, Remembered, Retort, Retorted, Serenaded, Stall, Standing, Tended,
            },
            step::Prompt,
            travel::Sojourn,
        },
        realm::{is_night, today},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(greet_the_residents).on(greet).on(note_the_custom).on(extend_the_debt).on(answer_demand);
    app.on(hand_over_food).on(relent_or_insist);
}

fn greet_the_residents(_: In<Survey>, world: &World, mut agenda: Agenda) {
    agenda.then_all(residents(world).into_iter().map(|group| Greet { group, roaming: false }));
}

/// Whether a custom's time has come round again; if so, it is now spent.
pub(super) fn follow(world: &World, journal: &mut Journal, group: GroupId, nth: usize) -> bool {
    let last = relations(world, group).and_then(|own| own.followed.get(&nth));
    let is_ready = last.is_none_or(|last| last.after(Days(world.num(Num::CustomDays))) <= today(world));
    journal.record_all(is_ready.then_some(CustomFollowed { group, nth }));
    is_ready
}

fn note_the_custom(
    In(CustomFollowed { group, nth }): In<CustomFollowed>,
    mut standing: Acting<&mut Standing>,
    calendar: Res<Calendar>,
) {
    standing.get_mut().with(group).followed.insert(nth, calendar.today);
}

fn levied(world: &World, levy: &Levy, roaming: bool) -> Option<Due> {
    let (party, calendar) = (world.own::<Purse>(), world.resource::<Calendar>());
    let holds = |occasion: &LevyOccasion| match *occasion {
        LevyOccasion::Roaming => roaming,
        LevyOccasion::Night => is_night(world),
        LevyOccasion::LeanSeason => world.content().seasons[calendar.season_on(calendar.today, world.content())].lean,
        LevyOccasion::Rich(gold) => party.gold >= gold,
    };
    let due = match levy.takes {
        Take::GoldAHead(gold) => Due::Gold((gold * members(world).len() as i32).min(party.gold)),
        Take::GoldPercent(percent) => Due::Gold(party.gold.percent(percent)),
        Take::FoodPercent(percent) => Due::Food(Rations((world.own::<Pack>().rations * percent.into()).0 / 100)),
    };
    (levy.when.iter().all(holds) && !matches!(due, Due::Gold(Gold(0)) | Due::Food(Rations(0)))).then_some(due)
}

/// The test that an answer needs, if it needs one.
pub fn retort_test(world: &World, demand: &Demand, retort: Retort) -> Result<Option<AttributeTest>, Refusal> {
    let gold = world.own::<Purse>().gold;
    match (retort, demand.due) {
        (Retort::Pay, Due::Gold(due)) if due > gold => Err(Refusal::TooDear(due - gold)),
        (Retort::Pay | Retort::Refuse, _) => Ok(None),
        (Retort::Talk(_), _) if demand.talked => Err(Refusal::AlreadySpoken),
        (Retort::Talk(approach), _) => {
            let attempt = |face| {
                let attitude = impression_of(world, demand.group, Some(face)).attitude;
                let test = approach_test(world, face, approach, false)
                    .against("they came to collect", world.num(Num::DemandDifficulty));
                first_attempt(world, test.at("their attitude", attitude.warmth()))
            };
            able_heroes(world)
                .into_iter()
                .rev()
                .map(attempt)
                .max_by_key(AttributeTest::chance)
                .map(Some)
                .ok_or(Refusal::NobodyAble)
        }
    }
}

fn greet(In(Greet { group, roaming }): In<Greet>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let Ok(uid) = natives_at_hand(world, group) else { return };
    if let Some(debt) = relations(world, group).and_then(|own| own.debt).filter(|debt| debt.due <= today(world)) {
        return call_in(world, &mut journal, &mut agenda, group, debt.gold, world.component::<Stall>(uid).purse);
    }
    let attitude = impression_of(world, group, None).attitude;
    // Friends are let off, and so are those who work for them or whom they owe.
    let is_employed = world.resource::<Contracts>().held_by(world.acting()).any(|own| own.group == group);
    let is_a_friend = attitude >= Attitude::Friendly || world.own::<Missions>().allies.contains(&group);
    let exempt = is_employed || is_a_friend || owed_to(world, group) < Gold(0) || is_left_in_peace(world);
    for (nth, custom) in world.content().groups[group].customs.iter().enumerate() {
        match custom {
            Custom::Levies(levy) if !exempt => {
                let Some(due) = levied(world, levy, roaming).filter(|_| follow(world, &mut journal, group, nth)) else {
                    continue;
                };
                let (name, line) = (levy.name.clone(), levy.line.clone());
                return make_demand(
                    world,
                    &mut journal,
                    &mut agenda,
                    Demand { group, name, line, due, reprisal: Some(levy.refused), talked: false },
                );
            }
            Custom::Tends if attitude >= Attitude::Neutral => {
                let hurt = members(world).into_iter().any(|who| needs_service(world, who, Service::Heal));
                if hurt && follow(world, &mut journal, group, nth) {
                    journal.record(Tended { group });
                    serve(world, &mut journal, Service::Heal);
                }
            }
            _ => {}
        }
    }
}

/// One levy is enough for a day, and none breaks in on time that is being passed.
fn is_left_in_peace(world: &World) -> bool {
    let has_levied = |(group, own): (&GroupId, &Relations)| {
        let is_a_levy = |nth: usize| matches!(world.content().groups[*group].customs.get(nth), Some(Custom::Levies(_)));
        own.followed.iter().any(|(nth, day)| *day == today(world) && is_a_levy(*nth))
    };

    world.own::<Sojourn>().now.is_some() || world.own::<Standing>().groups.iter().any(has_levied)
}

fn call_in(world: &World, journal: &mut Journal, agenda: &mut Agenda, group: GroupId, owed: Gold, their_purse: Gold) {
    journal.record(DebtFellDue { group });
    if owed > Gold(0) {
        let (name, line) = ("what they are owed".to_owned(), "You will remember our kindness. We do.".to_owned());
        return make_demand(
            world,
            journal,
            agenda,
            Demand { group, name, line, due: Due::Gold(owed), reprisal: None, talked: false },
        );
    }
    let gold = (owed * -1).min(their_purse);
    journal.record(Paid { group, gold: gold * -1 });
    journal.record(DebtChanged { group, by: gold, due: today(world) });
    journal.record(GiftRepaid { group, gold });
}

/// Whatever is left unpaid comes up again.
fn extend_the_debt(
    In(DebtFellDue { group }): In<DebtFellDue>,
    mut standing: Acting<&mut Standing>,
    calendar: Res<Calendar>,
    content: Res<Tables>,
) {
    if let Some(debt) = &mut standing.get_mut().with(group).debt {
        debt.due = calendar.today.after(Days(content.num(Num::DebtDays)));
    }
}

fn make_demand(world: &World, journal: &mut Journal, agenda: &mut Agenda, demand: Demand) {
    journal.record(Demanded { group: demand.group, name: demand.name.clone(), due: demand.due });
    if *world.own::<StandingOrder>() == StandingOrder::Avoid && retort_test(world, &demand, Retort::Pay).is_ok() {
        return agenda.then(Retorted(demand, Retort::Pay));
    }
    journal.record(Stopped);
    agenda.then(Prompt::Demand(demand));
}

fn answer_demand(In(Retorted(demand, retort)): In<Retorted>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let group = demand.group;
    match (retort, demand.reprisal) {
        (Retort::Talk(_), _) => {
            if let Ok(Some(test)) = retort_test(world, &demand, retort) {
                agenda.test(test, Argued(demand));
            }
        }
        (Retort::Pay, reprisal) => {
            if let Due::Gold(gold) = demand.due {
                journal.record(Paid { group, gold });
                journal.record_all(reprisal.is_none().then_some(DebtChanged {
                    group,
                    by: gold * -1,
                    due: today(world),
                }));
            }
            journal.record(HandedOver { due: demand.due });
        }
        (Retort::Refuse, None) => journal.record(Remembered { group, memory: Memory::Defaulted }),
        (Retort::Refuse, Some(Reprisal::Grudge)) => journal.record(Remembered { group, memory: Memory::Refused }),
        (Retort::Refuse, Some(Reprisal::Linger)) => {
            journal.record(KeptAwake);
            journal.record(Serenaded);
        }
        (Retort::Refuse, Some(Reprisal::Fight)) => {
            journal.record(PassersLeft);
            agenda.then_all(standoff_battle(world, group).with_aftermath());
        }
    }
}

fn hand_over_food(In(HandedOver { due }): In<HandedOver>, mut pack: Acting<&mut Pack>) {
    if let Due::Food(rations) = due {
        pack.get_mut().rations -= rations;
    }
}

fn relent_or_insist(In(Judged(verdict, Argued(demand))): In<Judged<Argued>>, mut journal: Journal, mut agenda: Agenda) {
    if verdict.passed() {
        journal.record(LetOff)
    } else {
        agenda.then(Prompt::Demand(Demand { talked: true, ..demand }))
    }
}
