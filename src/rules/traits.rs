//! What a figure's abilities, gear and conditions add up to.

use smallvec::SmallVec;

use super::prelude::*;

/// Where a figure's traits come from.
struct Sources<'a> {
    world: &'a World,
    content: &'a Content,
    innate: &'a [AbilityId],
    gear: &'a [Thing],
    /// Empty for all but heroes.
    pack: &'a [Thing],
    conditions: &'a [Affliction],
}

impl<'a> Sources<'a> {
    fn of(world: &'a World, who: Uid) -> Self {
        let (whole, party) = (world.whole(who), world.resource::<Party>());
        Self {
            world,
            content: world.content(),
            innate: whole.get::<Abilities>().map_or(&[], |own| &own.innate),
            gear: whole.get::<Gear>().map_or(&[], |own| &own.0),
            pack: if party.heroes.contains(&who) { &party.pack } else { &[] },
            conditions: whole.get::<Conditions>().map_or(&[], |own| &own.0),
        }
    }

    fn abilities(&self) -> SmallVec<[AbilityId; 16]> {
        let (content, mut abilities) = (self.content, SmallVec::from_slice(self.innate));
        let mut add = |ability: &AbilityId| {
            if !abilities.contains(ability) {
                abilities.push(*ability);
            }
        };
        let item = |thing: &Thing| Some(&content.items[thing.id]).filter(|item| !item.abilities.is_empty());
        let gear = self.gear.iter().filter_map(item).filter(|item| is_at_hand(self.world, item));
        let kit = self.pack.iter().filter_map(item).filter(|item| item.kind == ItemKind::Kit);
        gear.chain(kit).for_each(|item| item.abilities.iter().for_each(&mut add));
        for each in self.conditions.iter().flat_map(|each| &content.conditions[each.condition].traits) {
            if let Trait::Grants(ability) = each {
                add(ability);
            }
        }
        abilities
    }

    fn traits(&self) -> Traits<'a> {
        let (content, mut traits) = (self.content, Traits::new());
        let abilities =
            self.abilities().into_iter().map(|id| &content.abilities[id]).map(|own| (&own.name, &own.traits));
        let conditions =
            self.conditions.iter().map(|each| &content.conditions[each.condition]).map(|own| (&own.name, &own.traits));
        abilities.chain(conditions).for_each(|(name, own)| own.iter().for_each(|each| traits.push((name, each))));
        traits
    }
}

/// Each trait, with the name of the ability or condition that gives it.
type Traits<'a> = SmallVec<[(&'a String, &'a Trait); 16]>;

/// Its own abilities, those of its gear, and for a hero those of the party's kit.
pub fn abilities_of(world: &World, who: Uid) -> Vec<AbilityId> {
    Sources::of(world, who).abilities().into_vec()
}

pub fn traits_of(world: &World, who: Uid) -> impl Iterator<Item = Trait> {
    Sources::of(world, who).traits().into_iter().map(|(_, each)| *each)
}

pub fn has(world: &World, who: Uid, wanted: Trait) -> bool {
    traits_of(world, who).any(|each| each == wanted)
}

/// The first trait of a figure that fits a pattern, as the value after the arrow.
macro_rules! find_trait {
    ($world:expr, $who:expr, $pattern:pat => $value:expr) => {
        traits_of($world, $who).find_map(|each| if let $pattern = each { Some($value) } else { None })
    };
}
pub(crate) use find_trait;

pub fn party_has(world: &World, wanted: Trait) -> bool {
    heroes(world).iter().any(|hero| has(world, *hero, wanted))
}

pub fn bonuses(world: &World, who: Uid, stat: Stat) -> Modifiers {
    let mut modifiers = Modifiers::default();
    for (name, each) in Sources::of(world, who).traits() {
        match *each {
            Trait::Bonus(to, bonus) if to == stat => modifiers.add(name.to_owned(), bonus.into()),
            Trait::BonusIf(when, to, bonus) if to == stat && holds(world, when, &[who], who) => {
                modifiers.add(name.to_owned(), bonus.into());
            }
            _ => {}
        }
    }
    modifiers
}

/// The bonuses of whichever hero has the most.
pub fn party_bonuses(world: &World, stat: Stat) -> Modifiers {
    heroes(world).iter().map(|hero| bonuses(world, *hero, stat)).max_by_key(Modifiers::total).unwrap_or_default()
}

/// Whether `when` is true of any of `users`, who are one figure or a mob.
pub fn holds(world: &World, when: When, users: &[Uid], target: Uid) -> bool {
    let ground = || world.maybe::<Fighter>(target).map(|own| arena(world, own.arena));
    users.iter().any(|&user| {
        let fighter = world.maybe::<Fighter>(user);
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
            When::Weather(quirk) => {
                maybe_battle(world).map_or_else(|| has_quirk(world, quirk), |battle| battle.quirks.contains(&quirk))
            }
            When::Severe => weather_on(world, today(world)).is_some_and(|day| day.severe),
            When::HasSlain => !world.resource::<Party>().slain.is_empty(),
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
