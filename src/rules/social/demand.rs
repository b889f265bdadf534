//! What a group does on meeting the party: it settles debts, and follows its customs.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(greet).on(answer_demand).on(relent_or_insist);
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Greet {
    pub group: GroupId,
    pub roaming: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Demand {
    pub group: GroupId,
    pub name: String,
    pub line: String,
    pub due: Due,
    /// `None` for a debt.
    pub reprisal: Option<Reprisal>,
    /// Whether the party has had its one try at talking them round.
    pub talked: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
pub enum Due {
    #[strum(to_string = "{0}")]
    Gold(Gold),
    #[strum(to_string = "{0}")]
    Food(Rations),
}

/// An answer to a demand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Retort {
    Pay,
    Talk(Approach),
    Refuse,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Retorted(pub Demand, pub Retort);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Argued(Demand);

pub fn greet_the_residents(world: &mut World) {
    residents(world).into_iter().for_each(|group| world.then(Greet { group, roaming: false }));
}

/// Whether a custom's time has come round again; if so, it is now spent.
pub(super) fn follow(world: &mut World, group: GroupId, nth: usize) -> bool {
    let (today, wait) = (today(world), Days(world.num(Num::CustomDays)));
    let Some(natives) = natives_mut(world, group) else { return false };
    let ready = natives.followed.get(&nth).is_none_or(|last| last.after(wait) <= today);
    natives.followed.extend(ready.then_some((nth, today)));
    ready
}

fn levied(world: &World, levy: &Levy, roaming: bool) -> Option<Due> {
    let (party, calendar) = (world.resource::<Party>(), world.resource::<Calendar>());
    let holds = |occasion: &Occasion| match *occasion {
        Occasion::Roaming => roaming,
        Occasion::Night => calendar.night,
        Occasion::LeanSeason => world.content().seasons[calendar.season_on(calendar.today, world.content())].lean,
        Occasion::Rich(gold) => party.gold >= gold,
    };
    let due = match levy.takes {
        Take::GoldAHead(gold) => Due::Gold((gold * members(world).len() as i32).min(party.gold)),
        Take::GoldPercent(percent) => Due::Gold(party.gold.percent(percent)),
        Take::FoodPercent(percent) => Due::Food(Rations((party.rations * percent.into()).0 / 100)),
    };
    (levy.when.iter().all(holds) && !matches!(due, Due::Gold(Gold(0)) | Due::Food(Rations(0)))).then_some(due)
}

fn greet(In(Greet { group, roaming }): In<Greet>, world: &mut World) {
    let (content, Ok(uid)) = (world.tables(), natives_at_hand(world, group)) else { return };
    let (own, attitude) = (&content.groups[group], impression_of(world, group, None).attitude);
    // Friends are let off, and so are those whom they owe.
    let exempt = attitude >= Attitude::Friendly || world.part::<Stall>(uid).owed() < Gold(0);
    if let Some(debt) = world.part::<Stall>(uid).debt.filter(|debt| debt.due <= today(world)) {
        return call_in(world, group, uid, debt.gold);
    }
    for (nth, custom) in own.customs.iter().enumerate() {
        match custom {
            Custom::Levies(levy) if !exempt => {
                let Some(due) = levied(world, levy, roaming).filter(|_| follow(world, group, nth)) else { continue };
                let (name, line) = (levy.name.clone(), levy.line.clone());
                return make_demand(
                    world,
                    Demand { group, name, line, due, reprisal: Some(levy.refused), talked: false },
                );
            }
            Custom::Tends if attitude >= Attitude::Neutral => {
                let hurt = members(world).into_iter().any(|who| needs_service(world, who, Service::Heal));
                if hurt && follow(world, group, nth) {
                    world.tell(say!(Good, "The {} see to the party's wounds, and will take nothing.", own.name));
                    serve(world, Service::Heal);
                }
            }
            _ => {}
        }
    }
}

fn call_in(world: &mut World, group: GroupId, uid: Uid, owed: Gold) {
    // Whatever is left unpaid comes up again.
    let due = today(world).after(Days(world.num(Num::DebtDays)));
    world.part_mut::<Stall>(uid).debt = Some(Debt { gold: owed, due });
    if owed > Gold(0) {
        let (name, line) = ("what they are owed".to_owned(), "You will remember our kindness. We do.".to_owned());
        return make_demand(world, Demand { group, name, line, due: Due::Gold(owed), reprisal: None, talked: false });
    }
    let repaid = (owed * -1).min(world.part::<Stall>(uid).purse);
    pay(world, group, repaid * -1);
    world.part_mut::<Stall>(uid).add_debt(repaid, due);
    world.tell(say!(Good, "The party's gift to the {} is repaid, with {repaid}.", world.content().groups[group].name));
}

fn make_demand(world: &mut World, demand: Demand) {
    let group = &world.content().groups[demand.group];
    world.tell(say!(Bad, "The {} {} {}: {}.", group.name, group.agreeing("wants", "want"), demand.name, demand.due));
    if world.resource::<Party>().standing_order == StandingOrder::Avoid
        && retort_test(world, &demand, Retort::Pay).is_ok()
    {
        return world.then(Retorted(demand, Retort::Pay));
    }
    world.tell(Fact::Stopped);
    world.then(Prompt::Demand(demand));
}

/// The test that an answer needs, if it needs one.
pub fn retort_test(world: &World, demand: &Demand, retort: Retort) -> Result<Option<Test>, Refusal> {
    let gold = world.resource::<Party>().gold;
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
                .max_by_key(Test::chance)
                .map(Some)
                .ok_or(Refusal::NobodyAble)
        }
    }
}

fn answer_demand(In(Retorted(demand, retort)): In<Retorted>, world: &mut World) {
    let (group, today) = (demand.group, today(world));
    match (retort, demand.reprisal) {
        (Retort::Talk(_), _) => {
            retort_test(world, &demand, retort).into_iter().flatten().for_each(|test| world.then(test));
            world.then(Argued(demand));
        }
        (Retort::Pay, reprisal) => {
            match demand.due {
                Due::Food(rations) => world.resource_mut::<Party>().rations -= rations,
                Due::Gold(gold) => {
                    pay(world, group, gold);
                    stall_mut(world, group)
                        .filter(|_| reprisal.is_none())
                        .into_iter()
                        .for_each(|stall| stall.add_debt(gold * -1, today));
                }
            }
            world.tell(say!(Plain, "The party hands over {}.", demand.due));
        }
        (Retort::Refuse, None) => remember(world, group, Memory::Defaulted),
        (Retort::Refuse, Some(Reprisal::Grudge)) => remember(world, group, Memory::Refused),
        (Retort::Refuse, Some(Reprisal::Linger)) => {
            world.resource_mut::<Party>().day.sleepless = members(world);
            world.tell(say!(Bad, "They stay, and sing until dawn. Nobody sleeps or heals."));
        }
        (Retort::Refuse, Some(Reprisal::Fight)) => {
            let battle = standoff_battle(world, group);
            world.insert_resource(Passing(None));
            join_battle(world, battle);
        }
    }
}

fn relent_or_insist(In(Argued(demand)): In<Argued>, world: &mut World) {
    match verdict(world).passed() {
        true => world.tell(say!(Good, "They let it go, for this week.")),
        false => world.then(Prompt::Demand(Demand { talked: true, ..demand })),
    }
}
