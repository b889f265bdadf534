//! Going into a place, room by room, and what can be done at its heart.

use bevy::prelude::*;

use super::{casting::cast, layout::lay_out, occasions::begin_the_story};
use crate::{
    content::{Attribute, Bar, Delve, Leagues, Num, Stat, the},
    rules::{
        campaign::guardian_battle,
        engine::{Acting, AddRule, Agenda, Journal, Lookup, PartyDice},
        figure::{able_heroes, check_bar},
        model::{
            battle::{BeginBattle, Side},
            campaign::{Challenge, Hoard, Scouted},
            common::{AttributeTest, Judged, Refusal, Stream, Uid},
            realm::Location,
            story::{
                ChamberEntered, ChamberIx, DelveAction, DelveEntered, DelveLeft, DelvePlan, Delves, Delving, Descent,
                GuardianSpied, GuardianWoken, PrizesStolen, Script, Sneaked, Telling,
            },
            travel::{Effort, FellBack, HexLeft, LeaguesSpent, RanForShelter},
        },
        party::possessions,
        realm::{here, keeps_a_secret, place_at},
        travel::{check_leagues, leagues_today},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(act).on(go_in).on(go_on).on(note_the_spying).on(steal_or_wake_it);
    app.on(come_out::<HexLeft>).on(come_out::<FellBack>).on(come_out::<RanForShelter>).on(come_out::<Challenge>);
    app.on(come_out::<DelveLeft>).on(come_out::<GuardianWoken>);
}

/// The layer at which the rest of a delve's leagues are spent.
const HALFWAY: i32 = 2;

pub fn delve_here(world: &World) -> Option<(Uid, &Delve)> {
    let (site, _) = place_at(world, here(world))?;
    Some((site, world.content().delves.get(world.component::<Location>(site).place)?))
}

/// Where the party is in a delve, with its plan.
pub fn descent(world: &World) -> Option<(Descent, &DelvePlan)> {
    let descent = world.own::<Delving>().0?;
    Some((descent, world.resource::<Delves>().plans.get(&descent.site)?))
}

/// With the test that it calls for.
pub fn check_delve(world: &World, action: DelveAction) -> Result<Option<AttributeTest>, Refusal> {
    let Some((Descent { site, at }, plan)) = descent(world) else {
        return if action == DelveAction::Enter { check_entry(world).map(|()| None) } else { Err(Refusal::NotDelving) };
    };
    let at_the_heart = || {
        let hoard = world.maybe::<Hoard>(site).ok_or(Refusal::NoSiteHere)?;
        let guardian = hoard.guardian.ok_or(Refusal::NoGuardian)?;
        (at == plan.heart()).then_some((hoard, guardian)).ok_or(Refusal::NotAtTheHeart)
    };
    let test = |attribute, stat, aim| {
        AttributeTest::by_best(world, attribute, stat, aim, Stream::Search).ok_or(Refusal::NobodyAble)
    };
    match action {
        DelveAction::Enter => Err(Refusal::InADelve),
        DelveAction::Leave => Ok(None),
        DelveAction::Go(to) if plan.onward(at).all(|own| own != to) => Err(Refusal::NotAdjacent),
        DelveAction::Go(_) => able_heroes(world).first().map(|_| None).ok_or(Refusal::NobodyAble),
        DelveAction::Spy => {
            at_the_heart()?;
            keeps_a_secret(world, site).then_some(()).ok_or(Refusal::NothingToScout)?;
            (!plan.spied).then_some(()).ok_or(Refusal::OnlyOnce)?;
            let test = test(Attribute::Awareness, Stat::Search, "find the guardian's weakness")?;
            let test = test.at("close at hand", world.num(Num::CloseWatchBonus));
            Ok(Some(test.against("from hiding", world.num(Num::ScoutDifficulty)).routine()))
        }
        DelveAction::Steal => {
            let (hoard, guardian) = at_the_heart()?;
            check_bar(world, Bar::Sneaking)?;
            (!hoard.snatched && !hoard.pile.is_empty()).then_some(()).ok_or(Refusal::OnlyOnce)?;
            if let Some(key) = hoard.lock.filter(|key| possessions(world).all(|own| own.id != *key)) {
                return Err(Refusal::NeedsKey(the(&world.content().items[key].name)));
            }
            let awareness = world.content().creatures[guardian].attributes[Attribute::Awareness];
            let test = test(Attribute::Cunning, Stat::Sneak, "steal past the guardian")?;
            Ok(Some(
                test.against("its own lair", world.num(Num::StealDifficulty))
                    .against("its Awareness", awareness.into())
                    .routine(),
            ))
        }
    }
}

fn check_entry(world: &World) -> Result<(), Refusal> {
    let (site, _) = delve_here(world).ok_or(Refusal::NotHere)?;
    let is_spent = |plan: &DelvePlan| plan.chambers.iter().all(|own| own.visited);
    if world.resource::<Delves>().plans.get(&site).is_some_and(is_spent) {
        return Err(Refusal::Explored);
    }
    able_heroes(world).first().ok_or(Refusal::NobodyAble)?;
    // A day that is shorter than a delve still has time for one.
    let whole = leagues_today(world).unwrap_or_default().max(Leagues(1));
    check_leagues(world, Leagues(world.num(Num::DelveLeagues)).min(whole))
}

fn act(In(action): In<DelveAction>, world: &World, mut dice: PartyDice, mut journal: Journal, mut agenda: Agenda) {
    let (Ok(test), Some((site, delve))) = (check_delve(world, action), delve_here(world)) else { return };
    let (all, known) = (world.num(Num::DelveLeagues), world.resource::<Delves>().plans.get(&site));
    let spending = |leagues| LeaguesSpent { leagues: Leagues(leagues), effort: Effort::Still };
    match (action, test) {
        (DelveAction::Enter, _) => {
            journal.record(DelveEntered { site, plan: known.cloned().unwrap_or_else(|| lay_out(world, site, delve)) });
            journal.record(spending(all - all / 2));
        }
        (DelveAction::Go(at), _) => {
            let Some(chamber) = known.map(|plan| plan.chambers[at.0]) else { return };
            journal.record(ChamberEntered { site, at });
            if let Some(id) = chamber.room.filter(|_| !chamber.visited)
                && let Some(&cast) = dice.pick(Stream::Prose, &cast(world, &world.content().rooms[id], None))
            {
                begin_the_story(
                    world,
                    &mut journal,
                    &mut agenda,
                    Telling { script: Script::Room(id), cast, dying: None },
                );
            }
            journal.record_all((chamber.cell.x == HALFWAY).then(|| spending(all / 2)));
        }
        (DelveAction::Spy, Some(test)) => {
            journal.record(GuardianSpied { site });
            agenda.test(test, Scouted(site));
        }
        (DelveAction::Steal, Some(test)) => {
            let thief = test.who;
            agenda.test(test, Sneaked(site, thief));
        }
        _ => journal.record(DelveLeft { site }),
    }
}

fn go_in(
    In(DelveEntered { site, plan }): In<DelveEntered>,
    mut delves: ResMut<Delves>,
    mut party: Acting<&mut Delving>,
) {
    delves.plans.insert(site, plan);
    party.get_mut().0 = Some(Descent { site, at: ChamberIx(0) });
}

fn go_on(
    In(ChamberEntered { site, at }): In<ChamberEntered>,
    mut delves: ResMut<Delves>,
    mut party: Acting<&mut Delving>,
) {
    if let Some(plan) = delves.plans.get_mut(&site) {
        plan.chambers[at.0].visited = true;
    }
    party.get_mut().0 = Some(Descent { site, at });
}

/// By choice, or by whatever takes the party away, or begins the fight with the guardian.
fn come_out<M>(_: In<M>, mut party: Acting<&mut Delving>) {
    party.get_mut().0 = None;
}

fn note_the_spying(In(GuardianSpied { site }): In<GuardianSpied>, mut delves: ResMut<Delves>) {
    if let Some(plan) = delves.plans.get_mut(&site) {
        plan.spied = true;
    }
}

fn steal_or_wake_it(
    In(Judged(verdict, Sneaked(site, thief))): In<Judged<Sneaked>>,
    world: &World,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    if verdict.passed() {
        journal.record(PrizesStolen { site, thief });
    } else if let Ok(battle) = guardian_battle(world) {
        journal.record(GuardianWoken { site });
        agenda.then_all(BeginBattle { surprised: Some(Side::Party), ..battle }.with_aftermath());
    }
}
