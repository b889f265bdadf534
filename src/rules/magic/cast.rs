//! Casting in battle: a spell begins in the Focus step and lands as many counts later as its level.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(land_spell).on(touch_with_spell).on(sear);
}

const D20: u8 = 20;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LandSpell(pub Uid, pub Casting);

/// A landed spell reaches one of those whom it catches.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Touch {
    by: Uid,
    casting: Casting,
    rank: Rank,
}

/// Where someone comes among those whom a spell catches.
/// It acts on its caster and on the foes' luck only once, and on the ground once in each arena.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rank {
    First,
    FirstInArena,
    Later,
}

impl Rank {
    /// Of `caught[nth]`.
    pub fn of(world: &impl Lookup, caught: &[Uid], nth: usize) -> Self {
        match nth {
            0 => Self::First,
            _ if caught[..nth].iter().all(|earlier| gap(world, *earlier, caught[nth]) > 0) => Self::FirstInArena,
            _ => Self::Later,
        }
    }
}

/// Whatever a figure has marked since it had these wounds is a burn.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Sear(pub Uid, pub Wounds);

/// How many counts a casting takes.
pub fn casting_time(world: &impl Lookup, who: Uid, casting: &Casting) -> i32 {
    time_to_cast(world, who, card_of(world, who, casting).map_or(0, |card| card.level.total()))
}

pub fn time_to_cast(world: &impl Lookup, who: Uid, level: i32) -> i32 {
    if world.maybe::<Caster>(who).is_some_and(|caster| caster.manner == Manner::OnceEach) {
        return world.num(Num::FocusCount) - world.num(Num::FocusedCount);
    }
    level + if armor_of(world, who) >= Armor::Heavy { world.num(Num::ArmoredCastDelay) } else { 0 }
}

pub fn landing_count(world: &impl Lookup, who: Uid, casting: &Casting) -> Count {
    Count(count_of(world, who, Pace::Focus).0 - casting_time(world, who, casting))
}

/// What a target resists with by its kind, and by its bent for or against the essence.
fn natural_resistance(
    world: &impl Lookup,
    card: &Card,
    essence: RuneId,
    target: Uid,
) -> Option<(&'static str, i32, i32)> {
    let own = fighter(world, target);
    if battle(world).surprised == Some(own.side) || card.toward != Toward::Foe {
        return None;
    }
    let (label, base) = match kind_of(world, target) {
        _ if own.role == Part::Guardian => ("guardian", Num::GuardianResistance),
        Kind::Swarm => ("swarm", Num::MinionResistance),
        Kind::Minion => ("minion", Num::MinionResistance),
        Kind::Tough => ("tough", Num::ToughResistance),
        Kind::Monster => ("monster", Num::MonsterResistance),
    };
    let bents = stat_block(world, target).into_iter().flat_map(|creature| &creature.bent);
    let bent = bents.filter(|(rune, _)| *rune == essence).map(|(_, bent)| i32::from(*bent)).sum();
    Some((label, world.num(base), bent))
}

/// What the target adds to its d20; `None` if it is willing or taken unawares, and does not roll.
pub fn resistance(world: &impl Lookup, card: &Card, spell: Formula, target: Uid) -> Option<Modifiers> {
    let essence = spell.essence(world.content());
    let (label, base, bent) = natural_resistance(world, card, essence, target)?;
    let modifiers =
        Modifiers::default().with(label, base).with(format!("against {}", world.content().runes[essence].name), bent);
    Some(modifiers.with("pierced", -i32::from(card.works.pierce)).and(bonuses(world, target, Stat::Resist)))
}

pub fn resist_chance(world: &impl Lookup, card: &Card, spell: Formula, target: Uid) -> Chance {
    natural_resistance(world, card, spell.essence(world.content()), target).map_or(Chance::NEVER, |(_, base, bent)| {
        let adds = base + bent - i32::from(card.works.pierce) + bonus_of(world, target, Stat::Resist);
        chance_to_resist(card.level.total(), adds)
    })
}

pub fn chance_to_resist(level: i32, resistance: i32) -> Chance {
    Chance::to_reach(level - resistance, D20)
}

/// Whether `target` is someone at whom the spell can be cast, range apart.
pub fn is_fit_target(world: &impl Lookup, who: Uid, toward: Toward, target: Uid) -> bool {
    is_fighting(world, target)
        && match toward {
            Toward::Foe => fighter(world, target).side != fighter(world, who).side,
            Toward::Ally => fighter(world, target).side == fighter(world, who).side,
            Toward::Caster => target == who,
        }
}

/// Everyone whom a spell at `target` would reach, the target first. It leaps to the nearest of the target's side,
/// and if it only works the ground, to the nearest on fresh ground.
pub fn caught_by(world: &impl Lookup, who: Uid, card: &Card, target: Uid) -> Vec<Uid> {
    if card.works.leaps == 0 && !card.works.fills {
        return vec![target];
    }
    let (side, on_the_ground) = (fighter(world, target).side, card.works.is_on_the_ground());
    let mut caught = Vec::new();
    let mut next = Some(target);
    for _ in 0..=card.works.leaps {
        let Some(centre) = next else { break };
        caught.push(centre);
        let exposed =
            |other: &Uid| if card.toward == Toward::Foe { *other != who } else { fighter(world, *other).side == side };
        let beside = battle(world)
            .figures
            .iter()
            .copied()
            .filter(|other| card.works.fills && is_fighting(world, *other) && gap(world, *other, centre) == 0);
        caught.extend(beside.filter(exposed).filter(|other| !caught.contains(other)).collect::<Vec<_>>());
        let covers = |one: Uid, other: Uid| one == other || (on_the_ground && gap(world, one, other) == 0);
        let in_reach = |other: &Uid| {
            caught.iter().any(|one| gap(world, *one, *other) <= 1) && !caught.iter().any(|one| covers(*one, *other))
        };
        next = fighting(world, side).filter(in_reach).min_by_key(|other| gap(world, *other, centre));
    }
    caught
}

/// The effects that fall on each who is caught.
pub fn effects_for(card: &Card, rank: Rank) -> impl Iterator<Item = &Effect> {
    let falls = move |effect: &&Effect| match effect {
        _ if effect.is_on_the_ground() => rank != Rank::Later,
        Effect::On(..) | Effect::Sap(_) => rank == Rank::First,
        _ => true,
    };
    card.works.battle.iter().filter(falls)
}

pub fn spell_origin(world: &impl Lookup, who: Uid, spell: Formula) -> Origin {
    Origin { essence: Some(spell.essence(world.content())), ..Origin::of(who) }
}

/// A damage multiplier, with what the weather and the target's state do to the spell's essence.
pub fn multiplier(world: &impl Lookup, origin: &Origin, target: Uid, times: u8) -> Modifiers {
    let content = world.content();
    let affinities = origin.essence.iter().flat_map(|essence| &content.runes[*essence].affinities);
    let holding = affinities.filter(|(when, _)| holds(world, *when, &origin.actors, target));
    let parts = holding.fold(Modifiers::default().with("multiplier", times.into()), |parts, (when, more)| {
        parts.with(when.words(content), (*more).into())
    });
    let shortfall = (1 - parts.total()).max(0);
    parts.with("at least 1", shortfall)
}

pub fn begin_casting(world: &mut World, who: Uid, casting: &Casting) {
    let checked = if has(world, who, Trait::Cowed) { Err(Refusal::Cowed) } else { check_casting(world, who, casting) };
    let card = match checked {
        Ok(card) => card,
        Err(refusal) => {
            abandon_focus(world, who);
            return world.tell(say!(Plain, "{} cannot cast. {refusal}", world.name(who)));
        }
    };
    pay_for(world, who, casting, &card);
    let (spell, cost) = (
        casting.spell.name(world.content()),
        if card.sp > Sp(0) { format!(", for {}", card.sp) } else { String::new() },
    );
    world.tell(say!(Plain, "{} begins {spell}, at level {}{cost}.", world.name(who), card.level.total()));
    if check_training(world, who, casting.spell).is_err() {
        abandon_focus(world, who);
        return world.then(Backfire { who, spell: casting.spell, level: card.level.total() });
    }
    let mut caster = world.part_mut::<Caster>(who);
    if caster.manner == Manner::OnceEach {
        caster.training.spells.retain(|spell| *spell != casting.spell);
    }
    if landing_count(world, who, casting) < Count(0) {
        abandon_focus(world, who);
        world.tell(say!(Bad, "The round ends before it can land, and the spell is lost."));
    }
}

fn land_spell(In(LandSpell(by, casting)): In<LandSpell>, world: &mut World) {
    let Ok(card) = card_of(world, by, &casting) else { return };
    let in_range =
        |target: &Uid| is_fit_target(world, by, card.toward, *target) && gap(world, by, *target) <= card.arenas;
    let Some(target) = [casting.target].into_iter().chain(battle(world).figures.iter().copied()).find(in_range) else {
        return world.tell(say!(Plain, "{} finds nobody in range.", casting.spell.name(world.content())));
    };
    let caught = caught_by(world, by, &card, target);
    for (nth, &target) in caught.iter().enumerate() {
        let rank = Rank::of(world, &caught, nth);
        world.then(Touch { by, casting: Casting { target, ..casting.clone() }, rank });
    }
    world.then(Witness { lore: Lore::Spell(casting.spell), by, on: caught });
    if battle(world).odds < Odds::Trifling && heroes(world).contains(&by) {
        world.then(Practise(by, casting.spell));
    }
}

fn touch_with_spell(In(Touch { by, casting, rank }): In<Touch>, world: &mut World) {
    let (content, target) = (world.tables(), casting.target);
    let Some(card) = card_of(world, by, &casting).ok().filter(|_| is_fighting(world, target)) else { return };
    let fact = Fact::Cast { by, at: target, spell: casting.spell.root, essence: casting.spell.essence(&content) };
    let roll = resistance(world, &card, casting.spell, target)
        .map(|adds| world.fate().die(Stream::Battle, D20).plus(adds).against(card.level.clone()));
    let resisted = roll.as_ref().is_some_and(|roll| roll.margin() >= 0);
    let result = match roll {
        None if card.toward == Toward::Foe => ", who is taken unawares",
        None => "",
        Some(_) if resisted => ", who resists it",
        Some(_) => ", who fails to resist",
    };
    let event = say!(Plain, "{} falls on {}{result}.", casting.spell.name(&content), world.name(target));
    world.tell(Event { roll, ..event }.about(fact));
    if !resisted {
        let effects = Vec::from_iter(effects_for(&card, rank).cloned());
        apply_all(world, &spell_origin(world, by, casting.spell), Target::Figure(target), &effects);
    }
}

fn sear(In(Sear(who, before)): In<Sear>, world: &mut World) {
    let burns: Vec<_> = world.part::<Wounds>(who).marked().filter(|at| !before.is_marked(*at)).collect();
    world.part_mut::<Fighter>(who).burns.extend(burns);
}
