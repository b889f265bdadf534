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
            Self::Use(ability, _) => content
                .abilities
                .get(*ability)
                .and_then(|own| own.power.as_ref())
                .map_or(Pace::Attack, |power| power.step),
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

    pub fn describe(&self, world: &impl Lookup) -> String {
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
pub fn destination(world: &impl Lookup, plan: &Plan) -> Option<ArenaIx> {
    match plan.order {
        Order::Move(to) => Some(to),
        Order::Use(ability, target) if is_charge(world, ability) => Some(arena_of(world, target)),
        _ => None,
    }
}

pub fn arena_of(world: &impl Lookup, target: Target) -> ArenaIx {
    match target {
        Target::Figure(who) => fighter(world, who).arena,
        Target::Arena(at) => at,
    }
}

pub fn power_of(world: &impl Lookup, ability: AbilityId) -> Option<&Power> {
    world.content().abilities.get(ability)?.power.as_ref()
}

/// Whether a power takes its user into the target's arena.
pub fn is_charge(world: &impl Lookup, ability: AbilityId) -> bool {
    power_of(world, ability).is_some_and(|power| power.effects.contains(&Effect::Approach))
}

pub fn plans_of(world: &impl Lookup, who: Uid) -> impl Iterator<Item = &Plan> {
    world.plans().iter().filter(move |plan| plan.actors.contains(&who))
}

/// One of each kind of order for each target, whether or not it is allowed. Spells come without growths.
pub fn conceivable_orders(world: &impl Lookup, who: Uid) -> Vec<Order> {
    let own = fighter(world, who);
    let (foes, near): (Vec<_>, Vec<_>) = (enemies_of(world, who).collect(), adjacent(world, own.arena).collect());
    let mut orders = Vec::with_capacity(16 * (1 + foes.len()));
    orders.extend([Order::Defend, Order::Stand, Order::Flee, Order::Snatch]);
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
    for ability in abilities_of(world, who).iter().copied() {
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
