//! The round: intents are shown, orders are given, and the countdown runs.

use std::cmp::Reverse;

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(During::OpenRound, (clear_the_slate, declare_intents, wait_for_orders).chain());
    app.add_systems(During::CloseRound, (tick_conditions, tick_hazards, test_morale, call_for_a_reckoning).chain());
    app.on(take_command).on(play_round).on(next_turn).on(reckon);
}

/// A place on the countdown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Count(pub i32);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub count: Count,
    pub plan: Plan,
    pub phase: Phase,
}

/// A spell or a Focused action has a turn to begin and one to take effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Phase {
    Begin,
    Whole,
    Finish,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct OpenRound;

/// A change to the party's orders, before the round is played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    Order(Uid, Order),
    /// Spends an Awesome point to use an Arena ability again.
    Refresh(Uid, AbilityId),
    /// Whether the default orders are to run for an exit.
    Retreat(bool),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PlayRound(pub Auto);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct NextTurn;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct CloseRound;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Reckon;

pub fn count_of(world: &impl Lookup, who: Uid, pace: Pace) -> Count {
    Count(world.num(pace.base()) + i32::from(fighter(world, who).initiative) + bonus_of(world, who, Stat::Initiative))
}

pub fn turns_of(world: &impl Lookup, plan: &Plan) -> Vec<Turn> {
    let (who, pace) = (plan.lead(), plan.order.pace(world.content()));
    // What a caster does after beginning a spell slips by as long as the spell takes.
    let casting = plans_of(world, who)
        .find_map(|other| if let Order::Cast(casting) = &other.order { Some(casting) } else { None });
    let casting = casting.filter(|_| plans_of(world, who).skip(1).any(|later| later == plan));
    let slip = |count: Count| {
        casting
            .filter(|_| count <= count_of(world, who, Pace::Focus))
            .map_or(0, |casting| casting_time(world, who, casting))
    };
    let turn = |count: Count, phase| Turn { count: Count(count.0 - slip(count)), plan: plan.clone(), phase };
    let begin = || turn(count_of(world, who, Pace::Focus), Phase::Begin);
    match &plan.order {
        Order::Cast(casting) => vec![begin(), turn(landing_count(world, who, casting), Phase::Finish)],
        _ if pace == Pace::Focused => vec![begin(), turn(count_of(world, who, pace), Phase::Finish)],
        _ => vec![turn(count_of(world, who, pace), Phase::Whole)],
    }
}

fn sort_turns(world: &impl Lookup, turns: &mut [Turn]) {
    turns.sort_by_key(|turn| (Reverse(turn.count), fighter(world, turn.plan.lead()).side, turn.phase));
}

/// This round's turns, first to last.
pub fn timeline(world: &impl Lookup) -> Vec<Turn> {
    let mut turns: Vec<_> = world.plans().iter().flat_map(|plan| turns_of(world, plan)).collect();
    sort_turns(world, &mut turns);
    turns
}

/// Adds a turn to the round that is being played.
pub fn slip_in(world: &mut World, turn: Turn) {
    let mut turns: Vec<_> = battle(world).countdown.iter().rev().cloned().chain([turn]).collect();
    sort_turns(world, &mut turns);
    turns.reverse();
    battle_mut(world).countdown = turns;
}

fn clear_the_slate(mut battle: ResMut<Battle>, mut fighters: Query<&mut Fighter>, mut log: ResMut<Log>) {
    let ended = battle.round;
    battle.round = ended.next();
    battle.plans.clear();
    let unspent = std::mem::take(&mut battle.reserved);
    battle.foes_awesome += unspent;
    battle.surprised.take_if(|_| ended != Round(0));
    for mut fighter in &mut fighters {
        (fighter.impeded, fighter.countered) = (false, false);
        fighter.hits.retain(|(_, round)| *round == ended);
    }
    log.tell(say!(Heading, "Round {}", battle.round.0).about(Fact::Round(battle.round)));
}

fn wait_for_orders(world: &mut World) {
    let auto = battle(world).auto;
    let endangered = (auto == Auto::UntilDanger).then(|| hero_in_danger(world)).flatten();
    if outcome(world).is_some() || (auto != Auto::Off && endangered.is_none()) {
        return world.then(PlayRound(auto));
    }
    if let Some(hero) = endangered {
        world.tell(say!(Bad, "Auto-resolve stops: {} is in danger.", world.name(hero)));
    }
    battle_mut(world).auto = Auto::Off;
    world.then(Prompt::Orders);
}

fn hero_in_danger(world: &World) -> Option<Uid> {
    let limit = Chance::of(world.num(Num::DangerPercent) as u64, 100);
    let blows = intended_blows(world, Side::Foes);
    // A fresh hero facing a heavy blow is not news; a hurt one is.
    let hurt = |hero: &Uid| is_fighting(world, *hero) && world.part::<Wounds>(*hero).count() > 0;
    let spared = |hero| {
        blows.iter().filter(|blow| blow.target == hero).fold(Chance::ALWAYS, |safe, blow| safe * !odds(world, blow).out)
    };
    heroes(world).iter().copied().filter(hurt).find(|hero| !spared(*hero) >= limit)
}

pub fn check_command(world: &World, command: &Command) -> Result<(), Refusal> {
    let commanded = |hero: &Uid| members(world).contains(hero).then_some(()).ok_or(Refusal::NoSuchHero);
    match command {
        Command::Order(..) if battle(world).surprised == Some(Side::Party) => Err(Refusal::Surprised),
        Command::Order(hero, order) => commanded(hero).and_then(|()| check_order(world, &[*hero], order, Tense::Ahead)),
        Command::Retreat(_) => Ok(()),
        Command::Refresh(hero, ability) => {
            commanded(hero)?;
            is_fighting(world, *hero).then_some(()).ok_or(Refusal::OutOfTheFight)?;
            let per_arena = power_of(world, *ability).is_some_and(|power| power.limit == Limit::Arena);
            let cost = Awesome(world.num(Num::RefreshCost));
            match per_arena && world.part::<Abilities>(*hero).spent.contains(ability) {
                false => Err(Refusal::NothingToRefresh),
                true if awesome_of(world, *hero) < cost => Err(Refusal::NeedsAwesome(cost)),
                true => Ok(()),
            }
        }
    }
}

fn take_command(In(command): In<Command>, world: &mut World) {
    match command {
        Command::Order(hero, order) => {
            let plans = battle_mut(world).plans.iter_mut().filter(|plan| plan.actors.contains(&hero));
            // A second action is always a blow, and follows the first if that is one too.
            let blows = matches!(order, Order::Attack(..) | Order::Shoot(..));
            plans
                .take(if blows { usize::MAX } else { 1 })
                .for_each(|plan| *plan = Plan::new(&plan.actors, order.clone()));
        }
        Command::Refresh(hero, ability) => {
            spend_awesome(world, hero, Awesome(world.num(Num::RefreshCost)));
            world.part_mut::<Abilities>(hero).spent.retain(|spent| *spent != ability);
        }
        Command::Retreat(retreating) => {
            battle_mut(world).retreating = retreating;
            plan_side(world, Side::Party);
        }
    }
}

fn play_round(In(PlayRound(auto)): In<PlayRound>, world: &mut World) {
    let countdown = timeline(&Tableau::of(world)).into_iter().rev().collect();
    let battle = battle_mut(world);
    (battle.countdown, battle.auto) = (countdown, auto);
    world.then(NextTurn);
}

fn next_turn(In(NextTurn): In<NextTurn>, world: &mut World) {
    if outcome(world).is_some() {
        return world.then(Reckon);
    }
    let Some(turn) = battle_mut(world).countdown.pop() else { return world.then(CloseRound) };
    world.then(TakeTurn(turn));
    world.then(NextTurn);
}

fn tick_conditions(world: &mut World) {
    let round = battle(world).round;
    for who in battle(world).figures.clone() {
        if is_fighting(world, who) {
            fire(world, Moment::EachRound, who, who);
        }
        lift_conditions(world, who, |each, _| each.until <= Until::EndOf(round));
    }
}

fn call_for_a_reckoning(mut agenda: ResMut<Agenda>) {
    agenda.then(Reckon);
}

fn outcome(world: &World) -> Option<Outcome> {
    let escaped = |who| fighter(world, who).state == State::Fled && fighter(world, who).role == Part::Combatant;
    if combatants(world, Side::Party).next().is_none() {
        return Some(if side_of(world, Side::Party).any(escaped) { Outcome::Fled } else { Outcome::Beaten });
    }
    combatants(world, Side::Foes).next().is_none().then_some(Outcome::Victory)
}

fn reckon(In(Reckon): In<Reckon>, world: &mut World) {
    let Battle { round, last_blood, .. } = *battle(world);
    let stalled = i32::from(round.0 - last_blood.0) >= world.num(Num::StalledRounds)
        || i32::from(round.0) >= world.num(Num::MostRounds);
    let Some(outcome) = outcome(world).or(stalled.then_some(Outcome::Parted)) else { return world.then(OpenRound) };
    let event = match outcome {
        Outcome::Victory => say!(Good, "The party holds the field."),
        Outcome::Fled => say!(Plain, "The party is away."),
        Outcome::Beaten => say!(Bad, "The party is beaten."),
        Outcome::Parted => say!(Plain, "Nobody can land a blow, and the two sides break off."),
    };
    let battle = battle_mut(world);
    (battle.outcome, battle.auto) =
        (Some(outcome), if battle.auto == Auto::ToTheEnd { Auto::ToTheEnd } else { Auto::Off });
    battle.countdown.clear();
    world.tell(event.about(Fact::BattleEnded(outcome, round)));
}
