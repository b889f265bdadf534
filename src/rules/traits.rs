//! What a figure's abilities, gear and conditions add up to.

use std::borrow::Cow;

use bevy::ecs::world::EntityRef;

use super::prelude::*;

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
        self.conditions.iter().map(|each| &self.content.conditions[each.condition])
    }

    fn abilities(&self) -> Cow<'a, [AbilityId]> {
        noted_list(self.world, self.who, |notes| &notes.abilities, || self.gather_abilities())
    }

    fn gather_abilities(&self) -> Vec<AbilityId> {
        let (Some(whole), content) = (self.whole, self.content) else { return Vec::new() };
        let mut abilities = whole.get::<Abilities>().map(|own| own.innate.clone()).unwrap_or_default();
        let mut add = |ability: &AbilityId| {
            if !abilities.contains(ability) {
                abilities.push(*ability);
            }
        };
        for item in whole.get::<Gear>().map_or(&[][..], |own| &own.0).iter().map(|thing| &content.items[thing.id]) {
            item.abilities.iter().filter(|_| is_at_hand(self.world, item)).for_each(&mut add);
        }
        let party = self.world.party();
        let pack = if party.heroes.contains(&self.who) { &party.pack[..] } else { &[] };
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

    /// Visits each trait, with the name of the ability or condition that gives it.
    fn each_trait(&self, mut visit: impl FnMut(&'a str, Trait)) {
        for own in self.abilities().iter().map(|id| &self.content.abilities[*id]) {
            own.traits.iter().for_each(|each| visit(&own.name, *each));
        }
        self.conditions().for_each(|own| own.traits.iter().for_each(|each| visit(&own.name, *each)));
    }
}

/// Its own abilities, those of its gear, and for a hero those of the party's kit.
pub fn abilities_of(world: &impl Lookup, who: Uid) -> Cow<'_, [AbilityId]> {
    let known = world.notes(who).and_then(|notes| notes.abilities.get());
    known.map_or_else(|| Sources::of(world, who).abilities(), Cow::from)
}

pub fn traits_of(world: &impl Lookup, who: Uid) -> impl Iterator<Item = Trait> {
    let gather = || {
        let mut traits = Vec::new();
        Sources::of(world, who).each_trait(|_, each| traits.push(each));
        traits
    };
    let traits = noted_list(world, who, |notes| &notes.traits, gather);
    (0..traits.len()).map(move |at| traits[at])
}

pub fn has(world: &impl Lookup, who: Uid, wanted: Trait) -> bool {
    traits_of(world, who).any(|each| each == wanted)
}

/// The first trait of a figure that fits a pattern, as the value after the arrow.
macro_rules! find_trait {
    ($world:expr, $who:expr, $pattern:pat => $value:expr) => {
        traits_of($world, $who).find_map(|each| if let $pattern = each { Some($value) } else { None })
    };
}
pub(crate) use find_trait;

pub fn party_has(world: &impl Lookup, wanted: Trait) -> bool {
    heroes(world).iter().any(|hero| has(world, *hero, wanted))
}

/// What one of a figure's traits adds to `stat`.
fn bonus_from(world: &impl Lookup, who: Uid, stat: Stat, own: Trait) -> i32 {
    match own {
        Trait::Bonus(to, bonus) if to == stat => bonus.into(),
        Trait::BonusIf(when, to, bonus) if to == stat && holds(world, when, &[who], who) => bonus.into(),
        _ => 0,
    }
}

pub fn bonuses(world: &impl Lookup, who: Uid, stat: Stat) -> Modifiers {
    let mut modifiers = Modifiers::default();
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
                world.part::<Conditions>(target).0.iter().any(|each| each.condition == condition)
            }
            When::TargetNature(nature) => stat_block(world, target).map_or(Nature::Folk, |own| own.nature) == nature,
            When::TargetUndead => has(world, target, Trait::Undead),
            When::TargetArmed => gear_of(world, target).any(|item| matches!(item.kind, ItemKind::Weapon(..))),
            When::TargetIn(feature) => ground().is_some_and(|ground| ground.features.contains(&feature)),
            When::TargetOn(kind) => ground().is_some_and(|ground| ground.kind == kind),
            When::Weather(quirk) => maybe_battle(world)
                .map_or_else(|| has_quirk(world.world(), quirk), |battle| battle.quirks.contains(&quirk)),
            When::Severe => weather_on(world.world(), today(world.world())).is_some_and(|day| day.severe),
            When::HasSlain => !world.party().slain.is_empty(),
            When::In(feature) => is_in(feature),
            When::Outside(feature) => !is_in(feature),
            When::HitLastRound => fighter.is_some_and(|own| {
                own.hits.iter().any(|(at, round)| (*at, round.next()) == (target, battle(world).round))
            }),
            When::TargetIs(condition) => {
                world.part::<Conditions>(target).0.iter().any(|each| each.condition == condition && each.source == user)
            }
        }
    })
}

/// Ends those of a figure's conditions that `ended` picks.
pub fn lift_conditions(world: &mut World, who: Uid, ended: impl Fn(&Affliction, &Condition) -> bool) {
    if world.part::<Conditions>(who).0.is_empty() {
        return;
    }
    let content = world.tables();
    world.part_mut::<Conditions>(who).0.retain(|each| !ended(each, &content.conditions[each.condition]));
}

/// A condition that is already there keeps the later of the two ends.
pub fn afflict(world: &mut World, who: Uid, new: Affliction) {
    let conditions = &mut world.part_mut::<Conditions>(who).into_inner().0;
    match conditions.iter_mut().find(|each| each.condition == new.condition) {
        Some(each) => (each.until, each.source) = (each.until.max(new.until), new.source),
        None => conditions.push(new),
    }
}
