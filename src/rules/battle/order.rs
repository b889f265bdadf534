//! Orders: what a figure can be told to do, and when each happens on the countdown.

use crate::rules::prelude::*;

const MOST_PLOUGHED: u8 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Figure(Uid),
    Arena(ArenaIx),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Order {
    Defend,
    Protect(Uid),
    /// With how many further minions to plough through.
    Shoot(Uid, u8),
    Impede(Uid),
    Cast(Casting),
    Move(ArenaIx),
    Stand,
    Flee,
    /// With how many further minions to plough through.
    Attack(Uid, u8),
    Push(Uid, ArenaIx),
    Throw(Uid, ArenaIx),
    Use(AbilityId, Target),
    Snatch,
}

/// An order, and the figure or mob that carries it out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub actors: Vec<Uid>,
    pub order: Order,
    /// The foes have set Awesome points aside for a second damage die.
    pub extra_die: bool,
    /// A move whose only purpose is to reach the enemy, wherever they have gone.
    pub closing: bool,
}

impl Plan {
    pub fn new(actors: &[Uid], order: Order) -> Self {
        Self { actors: actors.to_vec(), order, extra_die: false, closing: false }
    }

    pub fn lead(&self) -> Uid {
        self.actors[0]
    }
}

impl Order {
    pub fn pace(&self, content: &Content) -> Pace {
        match self {
            Self::Defend | Self::Protect(_) => Pace::Defend,
            Self::Shoot(..) => Pace::Shoot,
            Self::Impede(_) | Self::Cast(_) => Pace::Focus,
            Self::Move(_) | Self::Stand | Self::Flee => Pace::Move,
            Self::Attack(..) => Pace::Attack,
            Self::Push(..) | Self::Throw(..) => Pace::Push,
            Self::Use(ability, _) => {
                content.abilities[*ability].power.as_ref().map_or(Pace::Attack, |power| power.step)
            }
            Self::Snatch => Pace::Focused,
        }
    }

    pub fn target(&self) -> Option<Target> {
        match *self {
            Self::Protect(who) | Self::Shoot(who, _) | Self::Impede(who) | Self::Attack(who, _) => {
                Some(Target::Figure(who))
            }
            Self::Push(who, _) | Self::Throw(who, _) | Self::Cast(Casting { target: who, .. }) => {
                Some(Target::Figure(who))
            }
            Self::Move(to) => Some(Target::Arena(to)),
            Self::Use(_, target) => Some(target),
            Self::Defend | Self::Stand | Self::Flee | Self::Snatch => None,
        }
    }

    /// The same order against another figure.
    pub fn turned_on(&self, other: Uid) -> Self {
        match self.clone() {
            Self::Shoot(..) => Self::Shoot(other, 0),
            Self::Attack(..) => Self::Attack(other, 0),
            Self::Impede(_) => Self::Impede(other),
            Self::Push(_, to) => Self::Push(other, to),
            Self::Throw(_, to) => Self::Throw(other, to),
            Self::Cast(casting) => Self::Cast(Casting { target: other, ..casting }),
            Self::Use(ability, Target::Figure(_)) => Self::Use(ability, Target::Figure(other)),
            order => order,
        }
    }

    pub fn describe(&self, world: &World) -> String {
        let (name, place) = (|who: &Uid| world.name(*who), |at: &ArenaIx| &arena(world, *at).name);
        let more = |plough: &u8| if *plough > 0 { format!(" and {plough} more") } else { String::new() };
        match self {
            Self::Defend => "Defend".into(),
            Self::Protect(who) => format!("Protect {}", name(who)),
            Self::Shoot(who, plough) => format!("Shoot {}{}", name(who), more(plough)),
            Self::Impede(who) => format!("Impede {}", name(who)),
            Self::Cast(casting) => {
                let toward = world.content().spells[casting.spell.root].toward;
                format!(
                    "{} {} {}",
                    casting.spell.name(world.content()),
                    if toward == Toward::Foe { "at" } else { "on" },
                    name(&casting.target)
                )
            }
            Self::Move(to) => format!("Move to {}", place(to)),
            Self::Stand => "Stand up".into(),
            Self::Flee => "Flee".into(),
            Self::Attack(who, plough) => format!("Attack {}{}", name(who), more(plough)),
            Self::Push(who, to) => format!("Push {} to {}", name(who), place(to)),
            Self::Throw(who, to) => format!("Throw {} to {}", name(who), place(to)),
            Self::Snatch => "Snatch a prize".into(),
            Self::Use(ability, target) => {
                let ability = &world.content().abilities[*ability];
                match target {
                    _ if ability.power.as_ref().is_some_and(|power| power.aim == Aim::User) => ability.name.clone(),
                    Target::Figure(who) => format!("{}: {}", ability.name, name(who)),
                    Target::Arena(to) => format!("{}: {}", ability.name, place(to)),
                }
            }
        }
    }
}

/// Where a plan will take its actors.
pub fn destination(world: &World, plan: &Plan) -> Option<ArenaIx> {
    match plan.order {
        Order::Move(to) => Some(to),
        Order::Use(ability, target) if is_charge(world, ability) => Some(arena_of(world, target)),
        _ => None,
    }
}

pub fn arena_of(world: &World, target: Target) -> ArenaIx {
    match target {
        Target::Figure(who) => fighter(world, who).arena,
        Target::Arena(at) => at,
    }
}

pub fn power_of(world: &World, ability: AbilityId) -> Option<&Power> {
    world.content().abilities.get(ability)?.power.as_ref()
}

/// Whether a power takes its user into the target's arena.
pub fn is_charge(world: &World, ability: AbilityId) -> bool {
    power_of(world, ability).is_some_and(|power| power.effects.contains(&Effect::Approach))
}

pub fn plans_of(world: &World, who: Uid) -> impl Iterator<Item = &Plan> {
    battle(world).plans.iter().filter(move |plan| plan.actors.contains(&who))
}

/// Whether an order is being given, and may count on a foe's shown move, or being carried out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tense {
    Ahead,
    Now,
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

pub fn check_order(world: &World, actors: &[Uid], order: &Order, tense: Tense) -> Result<(), Refusal> {
    let who = *actors.first().filter(|who| is_fighting(world, **who)).ok_or(Refusal::OutOfTheFight)?;
    let own = fighter(world, who);
    let on_field = |at: ArenaIx| require(at.index() < battle(world).field.arenas.len(), Refusal::NoSuchArena);
    // Shots and Impede come before any move, so they cannot count on one.
    let foresees =
        tense == Tense::Ahead && order.pace(world.content()) != Pace::Shoot && !matches!(order, Order::Impede(_));
    let foe_within = |target: Uid, least: u8, most: u8| {
        require(is_fighting(world, target) && fighter(world, target).side != own.side, Refusal::NotAFoe)?;
        let walled = is_walled(world, own.arena, fighter(world, target).arena);
        require(!walled || matches!(order, Order::Cast(_)), Refusal::Walled)?;
        let coming = plans_of(world, target).filter(|_| foresees).filter_map(|plan| destination(world, plan));
        let mut spots = coming.chain([fighter(world, target).arena]);
        require(spots.any(|at| (least..=most).contains(&distance(world, own.arena, at))), Refusal::OutOfRange)
    };
    let able_to_harm =
        || require(!traits_of(world, who).any(|own| matches!(own, Trait::Harmless | Trait::Cowed)), Refusal::Cowed);
    let reach = |shot| {
        weapons_of(world, who).iter().filter(|own| own.range.is_shot() == shot).map(|own| own.range.arenas()).max()
    };
    match *order {
        Order::Defend => Ok(()),
        Order::Protect(ally) => {
            require(
                ally != who && is_fighting(world, ally) && fighter(world, ally).side == own.side,
                Refusal::NotAnAlly,
            )?;
            require(gap(world, who, ally) == 0, Refusal::OutOfRange)
        }
        Order::Attack(target, plough) => {
            able_to_harm().and_then(|()| foe_within(target, 0, reach(false).unwrap_or_default()))?;
            check_plough(world, who, target, plough)
        }
        Order::Shoot(target, plough) => {
            able_to_harm()?;
            foe_within(target, 0, reach(true).ok_or(Refusal::NoBow)?)?;
            let ground = arena(world, fighter(world, target).arena);
            require(
                !ground.features.iter().any(|feature| has(world, target, Trait::HidesIn(*feature))),
                Refusal::Concealed,
            )?;
            require(plough == 0 || ground.kind == ArenaKind::Tight, Refusal::NotLinedUp)?;
            check_plough(world, who, target, plough)
        }
        Order::Cast(ref casting) => {
            let card = able_to_harm().and_then(|()| check_casting(world, who, casting))?;
            let backfires = || check_training(world, who, casting.spell).is_err();
            require(!card.works.battle.is_empty() || backfires(), Refusal::NotInBattle)?;
            require(is_fit_target(world, who, card.toward, casting.target), Refusal::WrongTarget)?;
            match card.toward {
                Toward::Foe => foe_within(casting.target, 0, card.arenas),
                Toward::Ally | Toward::Caster => {
                    require(gap(world, who, casting.target) <= card.arenas, Refusal::OutOfRange)
                }
            }
        }
        Order::Impede(target) => foe_within(target, 0, 0).and_then(|()| check_grapple(world, target)),
        Order::Push(target, to) | Order::Throw(target, to) => {
            able_to_harm().and(on_field(to)).and_then(|()| foe_within(target, 0, 0))?;
            check_grapple(world, target)?;
            require(distance(world, own.arena, to) == 1, Refusal::NotAdjacent)?;
            require(!arena(world, to).features.contains(&Feature::Cliff), Refusal::Cliff)?;
            if matches!(order, Order::Push(..)) { check_move(world, who, to) } else { Ok(()) }
        }
        Order::Stand => require(has(world, who, Trait::Floored), Refusal::NotProne),
        Order::Move(to) => on_field(to).and_then(|()| check_move(world, who, to)),
        Order::Flee => require(arena(world, own.arena).exit, Refusal::NoExit)
            .and(require(!has(world, who, Trait::Floored), Refusal::Prone)),
        Order::Snatch => require(
            own.side == Side::Party && battle(world).objective == Objective::Snatch(own.arena),
            Refusal::NoPileHere,
        ),
        Order::Use(ability, target) => {
            let power = power_of(world, ability)
                .filter(|_| abilities_of(world, who).contains(&ability))
                .ok_or(Refusal::NoSuchPower)?;
            require(!world.part::<Abilities>(who).spent.contains(&ability), Refusal::Spent(power.limit))?;
            check_power(world, who, ability)?;
            match (power.aim, target) {
                (Aim::User, Target::Figure(user)) if actors.contains(&user) => Ok(()),
                (Aim::Foe(least, most), Target::Figure(foe)) => {
                    // A charge that was ordered in good faith still strikes a foe who has come to meet it.
                    able_to_harm().and_then(|()| foe_within(foe, if tense == Tense::Now { 0 } else { least }, most))?;
                    require(tense == Tense::Now || gap(world, who, foe) >= least, Refusal::TooClose)?;
                    require(power.when.is_none_or(|when| holds(world, when, actors, foe)), Refusal::NotYet)?;
                    let approaches = power.effects.contains(&Effect::Approach) && gap(world, who, foe) > 0;
                    if approaches { check_move(world, who, fighter(world, foe).arena) } else { Ok(()) }
                }
                (Aim::Arena(feature), Target::Arena(to)) => {
                    on_field(to)?;
                    require(
                        distance(world, own.arena, to) == 1 && arena(world, to).features.contains(&feature),
                        Refusal::OutOfRange,
                    )
                }
                _ => Err(Refusal::OutOfRange),
            }
        }
    }
}

fn check_grapple(world: &World, target: Uid) -> Result<(), Refusal> {
    let slips =
        traits_of(world, target).any(|own| matches!(own, Trait::Flies | Trait::Intangible(_) | Trait::Untouchable));
    let is_limb = matches!(fighter(world, target).role, Part::Limb(_));
    require(!slips && !is_limb && kind_of(world, target) != Kind::Swarm, Refusal::NoGrip)
}

/// The other minions that a blow at `target` could go on through.
pub fn bystanders(world: &World, target: Uid) -> impl Iterator<Item = Uid> {
    let beside = move |other: &Uid| *other != target && gap(world, *other, target) == 0;
    fighting(world, fighter(world, target).side).filter(beside).filter(|other| kind_of(world, *other) == Kind::Minion)
}

fn check_plough(world: &World, who: Uid, target: Uid, plough: u8) -> Result<(), Refusal> {
    if plough == 0 {
        return Ok(());
    }
    let minions = if kind_of(world, target) == Kind::Minion { bystanders(world, target).count() } else { 0 };
    require(usize::from(plough) <= minions, Refusal::TooFewMinions)?;
    let cost = Awesome(world.num(Num::DamageDieCost)) * plough.into();
    require(awesome_of(world, who) >= cost, Refusal::NeedsAwesome(cost))
}

/// One of each kind of order for each target, whether or not it is allowed. Spells come without growths.
pub fn conceivable_orders(world: &World, who: Uid) -> Vec<Order> {
    let own = fighter(world, who);
    let (foes, near): (Vec<_>, Vec<_>) = (enemies_of(world, who).collect(), adjacent(world, own.arena).collect());
    let mut orders = vec![Order::Defend, Order::Stand, Order::Flee, Order::Snatch];
    orders.extend(near.iter().copied().map(Order::Move));
    orders.extend(fighting(world, own.side).filter(|ally| *ally != who).map(Order::Protect));
    let spells = world.maybe::<Caster>(who).map(|caster| &caster.training.spells[..]).unwrap_or_default();
    for spell in spells {
        let root = &world.content().spells[spell.root];
        let targets = battle(world)
            .figures
            .iter()
            .filter(|target| !root.battle.is_empty() && is_fit_target(world, who, root.toward, **target));
        orders.extend(targets.map(|target| Order::Cast(Casting::plain(*spell, *target))));
    }
    let shoots = weapons_of(world, who).iter().any(|weapon| weapon.range.is_shot());
    for &foe in &foes {
        let ploughs =
            if kind_of(world, foe) == Kind::Minion && world.maybe::<Spirit>(who).is_some() { MOST_PLOUGHED } else { 0 };
        orders.extend((0..=ploughs).map(|plough| Order::Attack(foe, plough)));
        orders.extend((0..=ploughs).filter(|_| shoots).map(|plough| Order::Shoot(foe, plough)));

        orders.push(Order::Impede(foe));
        orders.extend(near.iter().flat_map(|to| [Order::Push(foe, *to), Order::Throw(foe, *to)]));
    }
    for ability in abilities_of(world, who) {
        let targets: Vec<_> = match power_of(world, ability).map(|power| power.aim) {
            Some(Aim::User) => vec![Target::Figure(who)],
            Some(Aim::Foe(..)) => foes.iter().copied().map(Target::Figure).collect(),
            Some(Aim::Arena(_)) => near.iter().copied().map(Target::Arena).collect(),
            None => Vec::new(),
        };
        orders.extend(targets.into_iter().map(|target| Order::Use(ability, target)));
    }
    orders
}
