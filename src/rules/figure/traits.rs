//! What a figure's abilities, gear and conditions add up to.

use std::borrow::Cow;

use bevy::prelude::{EntityRef, World};

use super::{
    body::{armor_of, ferocity, gear_of, heroes, is_at_hand, is_below_ground, kind_of, size_of, stat_block},
    on_the_field::{arena, battle, fighting, maybe_battle},
};
use crate::{
    content::{
        AbilityId, Armor, Bar, Blue, Condition, ConditionId, Content, Feature, FeatureRule, ItemId, ItemKind, Lore,
        Nature, Size, Sp, Stat, Trait, When,
    },
    rules::{
        engine::{Lookup, noted_list},
        model::{
            battle::{BattleRole, Side},
            common::{Modifiers, Refusal, Uid, Wounds},
            figure::{Abilities, Affliction, Conditions, Earned, Gear, History},
            magic::Caster,
            party::Renown,
            realm::FULL_MOON,
        },
        realm::{has_quirk, terrain_here, today, weather_on},
    },
};

/// Enough for the abilities or traits of most figures.
const ROOM: usize = 12;
const HURT_BOXES: u32 = 2;
/// Days either side of the full moon that count as it.
const MOONLIT_DAYS: u16 = 3;

/// Where a figure's traits come from.
struct Sources<'a, L> {
    world: &'a L,
    content: &'a Content,
    whole: Option<EntityRef<'a>>,
    conditions: &'a [Affliction],
    who: Uid,
}

impl<'a, L: Lookup> Sources<'a, L> {
    fn of(world: &'a L, who: Uid) -> Self {
        let whole = world.whole(who);
        let conditions = whole.and_then(|whole| whole.get::<Conditions>()).map_or(&[][..], |own| &own.0);
        Self { world, content: world.content(), whole, conditions, who }
    }

    fn conditions(&self) -> impl Iterator<Item = &'a Condition> {
        let held = self.conditions.iter().map(|each| each.condition);
        let is_new = |id: &ConditionId| self.conditions.iter().all(|each| each.condition != *id);
        held.chain(self.world.foreseen_conditions(self.who).iter().copied().filter(is_new))
            .map(|id| &self.content.conditions[id])
    }

    fn abilities(&self) -> Cow<'a, [AbilityId]> {
        noted_list(self.world, self.who, |notes| &notes.abilities, || self.gather_abilities())
    }

    fn gather_abilities(&self) -> Vec<AbilityId> {
        let (Some(whole), content) = (self.whole, self.content) else { return Vec::new() };
        let mut abilities = Vec::with_capacity(ROOM);
        abilities.extend(whole.get::<Abilities>().map_or(&[][..], |own| &own.innate));
        let mut add = |ability: &AbilityId| {
            if !abilities.contains(ability) {
                abilities.push(*ability);
            }
        };
        for item in whole.get::<Gear>().map_or(&[][..], |own| &own.0).iter().map(|thing| &content.items[thing.id]) {
            item.abilities.iter().filter(|_| is_at_hand(self.world, item)).for_each(&mut add);
        }
        let pack = if heroes(self.world).contains(&self.who) { &self.world.pack().things[..] } else { &[] };
        for item in pack.iter().map(|thing| &content.items[thing.id]).filter(|item| item.kind == ItemKind::Kit) {
            item.abilities.iter().for_each(&mut add);
        }
        for each in self.conditions().flat_map(|own| &own.traits) {
            if let Trait::Grants(ability) = each {
                add(ability);
            }
        }
        abilities
    }

    /// Visits each trait, with the name of the ability, condition or ground that gives it.
    fn each_trait(&self, mut visit: impl FnMut(&'a str, Trait)) {
        self.each_own_trait(&mut visit);
        let Some((fighter, battle)) = self.world.fighter(self.who).zip(self.world.battle()) else { return };
        let is_at_home = fighter.side == Side::Foes && fighter.role != BattleRole::Guardian;
        let bonus = self
            .world
            .stat_block(self.who)
            .filter(|_| is_at_home)
            .map_or(0, |own| ferocity(self.world, own, battle.terrain));
        if bonus > 0 {
            for stat in [Stat::Hit, Stat::Initiative] {
                visit("home ground", Trait::Bonus(stat, bonus));
            }
        }
        for rule in self.world.arena(fighter.arena).features.iter().map(|feature| &self.content.features[*feature]) {
            if !rule.traits.is_empty() && self.feels(rule) {
                rule.traits.iter().for_each(|each| visit(&rule.name, *each));
            }
        }
    }

    fn feels(&self, rule: &FeatureRule) -> bool {
        let mut is_spared = self.world.stat_block(self.who).is_some_and(|own| rule.at_home.contains(&own.nature));
        if !rule.spares.is_empty() {
            self.each_own_trait(|_, each| is_spared |= rule.spares.contains(&each));
        }
        !is_spared
    }

    fn each_own_trait(&self, mut visit: impl FnMut(&'a str, Trait)) {
        for own in self.abilities().iter().map(|id| &self.content.abilities[*id]) {
            own.traits.iter().for_each(|each| visit(&own.name, *each));
        }
        self.conditions().for_each(|own| own.traits.iter().for_each(|each| visit(&own.name, *each)));
        let history = self.whole.and_then(|whole| whole.get::<History>()).map_or(&[][..], |own| &own.0);
        let holds = |own: &&Earned| own.with.as_ref().is_none_or(|(other, _)| heroes(self.world).contains(other));
        for own in history.iter().filter(holds).map(|own| &self.content.histories[own.id]) {
            own.traits.iter().for_each(|each| visit(&own.name, *each));
        }
    }
}

/// Its own abilities, those of its gear, and for a hero those of the party's kit.
pub fn abilities_of(world: &impl Lookup, who: Uid) -> Cow<'_, [AbilityId]> {
    let known = world.notes(who).and_then(|notes| notes.abilities.get());
    known.map_or_else(|| Sources::of(world, who).abilities(), Cow::from)
}

pub fn traits_of(world: &impl Lookup, who: Uid) -> impl Iterator<Item = Trait> {
    let gather = || {
        let mut traits = Vec::with_capacity(ROOM);
        Sources::of(world, who).each_trait(|_, each| traits.push(each));
        traits
    };
    let traits = noted_list(world, who, |notes| &notes.traits, gather);
    (0..traits.len()).map(move |at| traits[at])
}

/// Whether a feature of the ground does anything to `who`.
pub fn feels(world: &impl Lookup, who: Uid, feature: Feature) -> bool {
    Sources::of(world, who).feels(&world.content().features[feature])
}

pub fn has(world: &impl Lookup, who: Uid, wanted: Trait) -> bool {
    traits_of(world, who).any(|each| each == wanted)
}

/// The first trait of a figure that fits a pattern, as the value after the arrow.
macro_rules! find_trait {
    ($world:expr, $who:expr, $pattern:pat => $value:expr) => {
        $crate::rules::figure::traits_of($world, $who)
            .find_map(|each| if let $pattern = each { Some($value) } else { None })
    };
}

pub(crate) use find_trait;

pub fn party_has(world: &impl Lookup, wanted: Trait) -> bool {
    heroes(world).iter().any(|hero| has(world, *hero, wanted))
}

/// Its gear, and for a hero the party's pack.
fn carried_by(world: &impl Lookup, who: Uid) -> impl Iterator<Item = ItemId> {
    let pack = if heroes(world).contains(&who) { &world.pack().things[..] } else { &[] };

    world.component::<Gear>(who).0.iter().chain(pack).map(|thing| thing.id)
}

/// What one of a figure's traits adds to `stat`.
fn bonus_from(world: &impl Lookup, who: Uid, stat: Stat, own: Trait) -> i32 {
    match own {
        Trait::Bonus(to, bonus) if to == stat => bonus.into(),
        Trait::BonusIf(when, to, bonus) if to == stat && holds(world, when, &[who], who) => bonus.into(),
        Trait::BonusPer(sort, to, most) if to == stat => {
            carried_by(world, who).filter(|id| world.content().items[*id].sort == Some(sort)).take(most.into()).count()
                as i32
        }
        _ => 0,
    }
}

pub fn bonuses(world: &impl Lookup, who: Uid, stat: Stat) -> Modifiers {
    let mut modifiers = Modifiers::default();
    let kept = world.notes(who).and_then(|notes| notes.traits.get());
    if kept.is_some_and(|traits| traits.iter().all(|own| bonus_from(world, who, stat, *own) == 0)) {
        return modifiers;
    }
    Sources::of(world, who).each_trait(|name, own| match bonus_from(world, who, stat, own) {
        0 => {}
        bonus => modifiers.add(name.to_owned(), bonus),
    });
    modifiers
}

/// The sum of those, without their names.
pub fn bonus_of(world: &impl Lookup, who: Uid, stat: Stat) -> i32 {
    traits_of(world, who).map(|own| bonus_from(world, who, stat, own)).sum()
}

/// The bonuses of whichever hero has the most.
pub fn party_bonuses(world: &impl Lookup, stat: Stat) -> Modifiers {
    heroes(world).iter().map(|hero| bonuses(world, *hero, stat)).max_by_key(Modifiers::total).unwrap_or_default()
}

/// Whether `when` is true of any of `users`, who are one figure or a mob.
pub fn holds(world: &impl Lookup, when: When, users: &[Uid], target: Uid) -> bool {
    let ground = || world.fighter(target).map(|own| arena(world, own.arena));
    users.iter().any(|&user| {
        let fighter = world.fighter(user);
        let is_in = |feature| fighter.is_some_and(|fighter| arena(world, fighter.arena).features.contains(&feature));
        match when {
            When::Unarmored => armor_of(world, user) == Armor::None,
            When::Underground => is_below_ground(world),
            When::TargetHas(condition) => {
                world.component::<Conditions>(target).0.iter().any(|each| each.condition == condition)
            }
            When::TargetNature(nature) => stat_block(world, target).map_or(Nature::Folk, |own| own.nature) == nature,
            When::TargetUndead => has(world, target, Trait::Undead),
            When::TargetArmed => gear_of(world, target).any(|item| matches!(item.kind, ItemKind::Weapon(..))),
            When::TargetIn(feature) => ground().is_some_and(|ground| ground.features.contains(&feature)),
            When::TargetOn(kind) => ground().is_some_and(|ground| ground.kind == kind),
            When::Weather(quirk) => maybe_battle(world)
                .map_or_else(|| has_quirk(world.world(), quirk), |battle| battle.quirks.contains(&quirk)),
            When::Severe => weather_on(world.world(), today(world.world())).is_some_and(|day| day.severe),
            When::TargetBulky => size_of(world, target) > Size::Person,
            When::TargetKind(kind) => kind_of(world, target) == kind,
            When::Terrain(terrain) => {
                maybe_battle(world).map_or_else(|| terrain_here(world.world()), |battle| battle.terrain) == terrain
            }
            When::Carries(item) => carried_by(world, user).any(|id| id == item),
            When::Hurt => world.component::<Wounds>(user).count() >= HURT_BOXES,
            When::TargetHurt => world.component::<Wounds>(target).count() >= HURT_BOXES,
            When::Alone => fighter.is_some_and(|own| {
                let is_beside = |other| other != user && world.fighter(other).is_some_and(|it| it.arena == own.arena);
                !fighting(world, own.side).any(is_beside)
            }),
            When::FullMoon => today(world.world()).of_season().abs_diff(FULL_MOON) <= MOONLIT_DAYS,
            When::HasSlain => !world.own::<Renown>().slain.is_empty(),
            When::In(feature) => is_in(feature),
            When::Outside(feature) => !is_in(feature),
            When::HitLastRound => fighter.is_some_and(|own| {
                own.hits.iter().any(|(at, round)| (*at, round.next()) == (target, battle(world).round))
            }),
            When::TargetIs(condition) => world
                .component::<Conditions>(target)
                .0
                .iter()
                .any(|each| each.condition == condition && each.source == user),
        }
    })
}

/// Refuses with the curse that forbids it.
pub fn check_bar(world: &World, bar: Bar) -> Result<(), Refusal> {
    let afflictions = heroes(world).iter().flat_map(|hero| &world.component::<Conditions>(*hero).0);
    let mut conditions = afflictions.map(|each| &world.content().conditions[each.condition]);
    let curse = conditions.find(|own| own.traits.contains(&Trait::Barred(bar)));
    curse.map_or(Ok(()), |curse| Err(Refusal::Cursed(curse.name.clone(), curse.text.clone())))
}

/// What a power costs one who learned it by watching, or why it cannot be used.
pub fn check_power(world: &impl Lookup, who: Uid, ability: AbilityId) -> Result<Sp, Refusal> {
    let Some(Blue(cost, ..)) = world.content().abilities[ability].blue else { return Ok(Sp(0)) };
    match world.maybe::<Caster>(who).filter(|caster| caster.blue.contains(&Lore::Power(ability))) {
        _ if has(world, who, Trait::Silenced) => Err(Refusal::Silenced),
        Some(caster) if caster.sp < cost => Err(Refusal::NeedsSp(cost, caster.sp)),
        learner => Ok(learner.map_or(Sp(0), |_| cost)),
    }
}
