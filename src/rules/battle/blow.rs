//! Blows: who strikes whom with what, and every modifier of the roll. Previews and real rolls both use these.

use smallvec::SmallVec;

use crate::{
    content::{ArenaKind, Attack, Awesome, Chance, Effect, Heft, Kind, Num, Range, Stat, Trait},
    rules::{
        engine::{Lookup, noted},
        figure::{
            arena, armor_of, bonus_of, bonuses, fighter, find_trait, gap, has, is_charge, is_fighting, kind_of,
            plans_of, power_of, weapons_of,
        },
        model::{
            battle::{Blow, Order, Plan, Side, Stance},
            common::{Modifiers, Uid, best_two_reach},
            figure::{Origin, Target, Weapon},
        },
    },
};

/// Defend and Protect come before every attack, so an order is as good as done.
pub fn stance_of(world: &impl Lookup, who: Uid) -> Stance {
    let stance = |plan: &Plan| match plan.order {
        Order::Defend => Some(Stance::Defending),
        Order::Protect(_) => Some(Stance::Protecting),
        _ => None,
    };
    plans_of(world, who).find_map(stance).unwrap_or(Stance::Open)
}

fn protector_of(world: &impl Lookup, ward: Uid) -> Option<Uid> {
    let guards = world.plans().iter().filter(|plan| plan.order == Order::Protect(ward)).map(Plan::lead);
    guards.into_iter().find(|guard| is_fighting(world, *guard) && gap(world, *guard, ward) == 0)
}

impl Blow {
    pub fn new(world: &impl Lookup, origin: Origin, aimed_at: Uid, attack: &Attack, shot: bool) -> Self {
        let by = origin.user();
        let protector = protector_of(world, aimed_at).filter(|_| !origin.area && !attack.sure);
        let target = protector.unwrap_or(aimed_at);
        let weapons: SmallVec<[_; 3]> =
            weapons_of(world, by).iter().copied().filter(|weapon| weapon.range.is_shot() == shot).collect();
        // A close weapon can only be waiting for its target to come.
        let waits = !origin.area
            && !origin.ability.is_some_and(|ability| is_charge(world, ability))
            && weapons.iter().all(|weapon| weapon.range == Range::Close);
        let bare = Self {
            ground: arena(world, fighter(world, if waits { by } else { target }).arena).kind,
            origin,
            target,
            meant_for: protector.map(|_| aimed_at),
            stance: stance_of(world, target),
            weapon: String::new(),
            heft: Heft::Bare,
            shot,
            damage: Vec::new(),
            sure: attack.sure,
            plough: 0,
            extra_die: false,
            counter: false,
            on_hit: attack.on_hit.clone(),
        };
        let promise = |weapon: &&Weapon| {
            Self { heft: weapon.heft, ..bare.clone() }.hit_chances(world).0.weigh(100 * world.num(weapon.heft.die()))
        };
        let weapon = if weapons.len() > 1 { weapons.iter().max_by_key(promise) } else { weapons.first() };
        let own = weapon.map_or(Heft::Bare, |weapon| weapon.heft);
        let ordinary = || {
            let gripped = fighter(world, by).grip == Some(target);
            let follow_up = gripped.then(|| find_trait!(world, by, Trait::FollowsUp(heft) => heft)).flatten();
            let also = (!shot).then(|| find_trait!(world, by, Trait::AlsoDeals(heft) => heft)).flatten();
            [follow_up.unwrap_or(own)].into_iter().chain(also).collect()
        };
        let power =
            bare.origin.ability.map(|id| &*world.content().abilities[id].name).filter(|_| attack.damage.is_some());
        Self {
            weapon: power.or(weapon.map(|weapon| weapon.name)).unwrap_or_default().to_owned(),
            heft: attack.roll_as.unwrap_or(own),
            damage: attack.damage.clone().unwrap_or_else(ordinary),
            ..bare
        }
    }

    pub fn by(&self) -> Uid {
        self.origin.user()
    }

    /// How many d10 are rolled; the best two are kept.
    pub fn dice(&self, world: &impl Lookup) -> u8 {
        match kind_of(world, self.by()) {
            Kind::Minion => self.origin.actors.len() as u8,
            _ if self.heft == Heft::Light && !self.shot => 3,
            _ => 2,
        }
    }

    /// What the ground adds to the roll, and what ploughing does.
    fn circumstances(&self, world: &impl Lookup) -> (i32, i32) {
        let favoured = favours(self.ground, self.heft, self.shot) && kind_of(world, self.by()) != Kind::Minion;
        let ground = if favoured { world.num(Num::ArenaBonus) } else { 0 };
        (ground, if self.plough > 0 { -world.num(Num::PloughPenalty) * i32::from(self.plough) } else { 0 })
    }

    pub fn bonuses(&self, world: &impl Lookup) -> Modifiers {
        let (ground, ploughing) = self.circumstances(world);
        bonuses(world, self.by(), Stat::Hit).with(format!("{} arena", self.ground), ground).with("ploughing", ploughing)
    }

    /// What the dice themselves must reach.
    fn needed(&self, world: &impl Lookup) -> i32 {
        let (ground, ploughing) = self.circumstances(world);
        let class = || self.armor_class(world).total();
        let class = noted(world, self.target, |notes| &notes.armor_class[self.stance as usize], class);
        *class - bonus_of(world, self.by(), Stat::Hit) - ground - ploughing
    }

    pub fn armor_class(&self, world: &impl Lookup) -> Modifiers {
        armor_class(world, self.target, self.stance)
    }

    /// The chance to hit: in all, and with a 10 on the face die.
    pub fn hit_chances(&self, world: &impl Lookup) -> (Chance, Chance) {
        if has(world, self.target, Trait::Untouchable) {
            (Chance::NEVER, Chance::NEVER)
        } else if self.sure {
            (Chance::ALWAYS, Chance::NEVER)
        } else {
            best_two_reach(self.dice(world), self.needed(world))
        }
    }

    /// What a hit adds to its first damage die.
    pub fn damage_bonus(&self, world: &impl Lookup, face_ten: bool) -> Modifiers {
        bonuses(world, self.by(), Stat::Damage)
            .and(bonuses(world, self.target, Stat::Frailty))
            .with("face die", world.num(Num::FaceTenDamage) * i32::from(face_ten))
    }

    pub fn is_shielded(&self, world: &impl Lookup) -> bool {
        !self.sure && !self.damage.is_empty() && fighter(world, self.target).shield > 0
    }

    /// Whether a miss lets a defender strike back, if the two are in one arena by then.
    pub fn invites_counter(&self) -> bool {
        !self.shot && !self.origin.area && !self.counter && !self.sure && self.stance != Stance::Open
    }
}

/// What each Awesome point adds to the damage die, if only magic or Awesome points let `by` touch `target`.
pub fn intangibility(world: &impl Lookup, by: Uid, target: Uid) -> Option<u8> {
    find_trait!(world, target, Trait::Intangible(boost) => boost).filter(|_| !has(world, by, Trait::MagicBlows))
}

pub fn favours(ground: ArenaKind, heft: Heft, shot: bool) -> bool {
    match ground {
        ArenaKind::Open => shot,
        ArenaKind::Tight => !shot && heft == Heft::Light,
        ArenaKind::Hazardous => !shot && heft == Heft::Reach,
        ArenaKind::Dense => !shot && heft >= Heft::Heavy,
        ArenaKind::Neutral => false,
    }
}

pub fn armor_class(world: &impl Lookup, who: Uid, stance: Stance) -> Modifiers {
    let armor = armor_of(world, who);
    let reach =
        kind_of(world, who) != Kind::Minion && weapons_of(world, who).iter().any(|weapon| weapon.heft == Heft::Reach);
    let class = Modifiers::default()
        .with(format!("{armor} armour"), world.num(armor.class()))
        .with("reach weapon", world.num(Num::ReachArmor) * i32::from(reach))
        .with("defending", world.num(Num::DefendArmor) * i32::from(stance != Stance::Open))
        .and(bonuses(world, who, Stat::Armor));
    if stance == Stance::Protecting { class.and(bonuses(world, who, Stat::Protect)) } else { class }
}

/// The blows that a plan would strike, as things stand.
pub fn blows_of(world: &impl Lookup, plan: &Plan) -> Vec<Blow> {
    let origin = Origin { actors: plan.actors.clone(), ability: None, area: false, essence: None };
    match plan.order {
        Order::Attack(target, plough) | Order::Shoot(target, plough) => {
            let mut blow = Blow::new(world, origin, target, &Attack::default(), matches!(plan.order, Order::Shoot(..)));
            blow.damage.extend(blow.damage.first().copied().filter(|_| plan.extra_die));
            vec![Blow { plough, extra_die: plan.extra_die, ..blow }]
        }
        Order::Use(ability, Target::Figure(target)) => {
            let effects = power_of(world, ability).map(|power| &power.effects[..]).unwrap_or_default();
            blows_in(world, &Origin { ability: Some(ability), ..origin }, target, effects)
        }
        _ => Vec::new(),
    }
}

fn blows_in(world: &impl Lookup, origin: &Origin, target: Uid, effects: &[Effect]) -> Vec<Blow> {
    let of = |effect: &Effect| match effect {
        Effect::Attack(attack) if !origin.spares(world, target) => {
            vec![Blow::new(world, origin.clone(), target, attack, false)]
        }
        Effect::On(crowd, inner) => {
            let (origin, caught) = origin.over(world, *crowd, Target::Figure(target));
            caught.into_iter().flat_map(|each| blows_in(world, &origin, each, inner)).collect()
        }
        _ => Vec::new(),
    };
    effects.iter().flat_map(of).collect()
}

pub fn intended_blows(world: &impl Lookup, side: Side) -> Vec<Blow> {
    let plans = world.plans().iter().filter(|plan| fighter(world, plan.lead()).side == side);
    plans.flat_map(|plan| blows_of(world, plan)).collect()
}

/// The sides of the die that `heft` rolls against `target`, and whether bonuses are added to it.
pub fn damage_die(world: &impl Lookup, target: Uid, heft: Heft) -> (u8, bool) {
    let swarm = kind_of(world, target) == Kind::Swarm;
    (world.num(if swarm { Num::SwarmDie } else { heft.die() }) as u8, !swarm)
}

pub fn extra_die_cost(world: &impl Lookup, by: Uid) -> Awesome {
    Awesome(world.num(if kind_of(world, by) == Kind::Minion { Num::MobDieCost } else { Num::DamageDieCost }))
}
