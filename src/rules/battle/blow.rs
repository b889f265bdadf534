//! Blows: who strikes whom with what, and every modifier of the roll. Previews and real rolls both use these.

use smallvec::SmallVec;

use crate::{
    content::{ArenaKind, Attack, Awesome, Bane, Chance, Effect, Heft, Kind, Num, Range, Stat, Trait},
    rules::{
        engine::{Lookup, noted},
        figure::{
            arena, armor_of, bonus_of, bonuses, fighter, find_trait, gap, has, is_charge, is_fighting, kind_of,
            known_weakness, plans_of, power_of, weapons_of,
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

/// The first takes each blow, for as long as it stands.
pub fn protectors_of(world: &impl Lookup, ward: Uid) -> impl Iterator<Item = Uid> {
    let guards = world.plans().iter().filter(move |plan| plan.order == Order::Protect(ward)).map(Plan::lead);
    guards.filter(move |guard| is_fighting(world, *guard) && gap(world, *guard, ward) == 0)
}

/// The others of a side whose orders are to attack `target` in melee. A mob is one, on either side of the blow.
fn helpers(world: &impl Lookup, by: Uid, target: Uid) -> u8 {
    let mob = world.plans().iter().find(|plan| plan.actors.contains(&target));
    let is_the_target = |other: Uid| other == target || mob.is_some_and(|mob| mob.actors.contains(&other));
    let attacks = |plan: &&Plan| match plan.order {
        Order::Attack(other, _) => is_the_target(other),
        Order::Use(ability, Target::Figure(other)) => is_the_target(other) && is_charge(world, ability),
        _ => false,
    };
    let others = world.plans().iter().filter(attacks).filter(|plan| !plan.actors.contains(&by));
    let mut leads: SmallVec<[_; 8]> =
        others.filter(|plan| plan.actors.iter().any(|who| is_fighting(world, *who))).map(Plan::lead).collect();
    leads.dedup();
    leads.len().min(world.num(Num::MostHelpers) as usize) as u8
}

impl Blow {
    pub fn new(world: &impl Lookup, origin: Origin, aimed_at: Uid, attack: &Attack, shot: bool) -> Self {
        let by = origin.user();
        let protector = protectors_of(world, aimed_at).next().filter(|_| !origin.area && !attack.sure);
        let target = protector.unwrap_or(aimed_at);
        let weapons: SmallVec<[_; 3]> =
            weapons_of(world, by).iter().copied().filter(|weapon| weapon.range.is_shot() == shot).collect();
        // A close weapon can only be waiting for its target to come.
        let helpers = if shot || origin.area || attack.sure { 0 } else { helpers(world, by, aimed_at) };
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
            rushed: false,
            helpers,
            on_hit: Vec::new(),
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
        let heft = attack.roll_as.unwrap_or(own);
        let bane = if shot { Bane::Shots } else { Bane::Blows(heft) };
        let banes = known_weakness(world, target)
            .filter(|weakness| weakness.to == bane)
            .into_iter()
            .flat_map(|weakness| &weakness.effects);
        Self {
            on_hit: attack.on_hit.iter().chain(banes).cloned().collect(),
            weapon: power.or(weapon.map(|weapon| weapon.name)).unwrap_or_default().to_owned(),
            heft,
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

    /// What the ground adds to the roll, and then each of the others by name.
    fn circumstances(&self, world: &impl Lookup) -> (i32, [(&'static str, i32); 3]) {
        let favoured = favours(self.ground, self.heft, self.shot) && kind_of(world, self.by()) != Kind::Minion;
        let others = [
            ("ploughing", -world.num(Num::PloughPenalty) * i32::from(self.plough)),
            ("rushing in", -world.num(Num::RushPenalty) * i32::from(self.rushed)),
            ("others attacking it", self.helpers.into()),
        ];
        (if favoured { world.num(Num::ArenaBonus) } else { 0 }, others)
    }

    pub fn bonuses(&self, world: &impl Lookup) -> Modifiers {
        let (ground, others) = self.circumstances(world);
        let parts = bonuses(world, self.by(), Stat::Hit).with(format!("{} arena", self.ground), ground);
        others.into_iter().fold(parts, |parts, (label, value)| parts.with(label, value))
    }

    fn comes_from_afar(&self) -> bool {
        self.shot || self.origin.area
    }

    /// What the dice themselves must reach.
    fn needed(&self, world: &impl Lookup) -> i32 {
        let (ground, others) = self.circumstances(world);
        let class = || armor_class(world, self.target, self.stance).total();
        let class = noted(world, self.target, |notes| &notes.armor_class[self.stance as usize], class);
        let cover = if self.comes_from_afar() { bonus_of(world, self.target, Stat::Cover) } else { 0 };
        *class + cover
            - bonus_of(world, self.by(), Stat::Hit)
            - ground
            - others.iter().map(|(_, value)| value).sum::<i32>()
    }

    pub fn armor_class(&self, world: &impl Lookup) -> Modifiers {
        let class = armor_class(world, self.target, self.stance);
        if self.comes_from_afar() { class.and(bonuses(world, self.target, Stat::Cover)) } else { class }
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
            .with("magic", magic_boost(world, self.by(), self.target))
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

/// Against the intangible, a magic blow is as good as one that a point is spent on.
pub fn magic_boost(world: &impl Lookup, by: Uid, target: Uid) -> i32 {
    find_trait!(world, target, Trait::Intangible(boost) => boost.into())
        .filter(|_| has(world, by, Trait::MagicBlows))
        .unwrap_or_default()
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
    let origin = Origin { actors: plan.actors.clone(), ..Origin::of(plan.lead()) };
    match plan.order {
        Order::Attack(target, plough) | Order::Shoot(target, plough) => {
            let mut blow = Blow::new(world, origin, target, &Attack::default(), matches!(plan.order, Order::Shoot(..)));
            blow.damage.extend(blow.damage.first().copied().filter(|_| plan.extra_die));
            // One who has yet to rush in will strike on the target's ground.
            let ground =
                if plan.rush.is_some() { arena(world, fighter(world, blow.target).arena).kind } else { blow.ground };
            vec![Blow { plough, ground, extra_die: plan.extra_die, rushed: plan.rush.is_some(), ..blow }]
        }
        Order::Use(ability, target) => {
            let effects = power_of(world, ability).map(|power| &power.effects[..]).unwrap_or_default();
            blows_in(world, &Origin { ability: Some(ability), ..origin }, target, effects)
        }
        _ => Vec::new(),
    }
}

fn blows_in(world: &impl Lookup, origin: &Origin, target: Target, effects: &[Effect]) -> Vec<Blow> {
    let of = |effect: &Effect| match (effect, target) {
        (Effect::Attack(attack), Target::Figure(target)) if !origin.spares(world, target) => {
            vec![Blow::new(world, origin.clone(), target, attack, false)]
        }
        (Effect::On(crowd, inner), _) => {
            let (origin, caught) = origin.over(world, *crowd, target);
            caught.into_iter().flat_map(|each| blows_in(world, &origin, Target::Figure(each), inner)).collect()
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
