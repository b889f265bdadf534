//! Casting in battle: a spell begins in the Focus step and lands as many counts later as its level.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(land_spell);
}

const D20: u8 = 20;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LandSpell(pub Uid, pub Casting);

pub fn landing_count(world: &World, who: Uid, casting: &Casting) -> Count {
    let level = card_of(world, who, casting).map_or(0, |card| card.level.total());
    let hampered = if armor_of(world, who) >= Armor::Heavy { world.num(Num::ArmoredCastDelay) } else { 0 };
    Count(count_of(world, who, Pace::Focus).0 - level - hampered)
}

/// What the target adds to its d20; `None` if it is taken unawares, and does not roll.
pub fn resistance(world: &World, casting: &Casting) -> Option<Modifiers> {
    let (target, essence) = (casting.target, world.content().spells[casting.spell].runes[0].rune);
    let own = fighter(world, target);
    if battle(world).surprised == Some(own.side) {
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
    let modifiers = Modifiers::default()
        .with(label, world.num(base))
        .with(format!("against {}", world.content().runes[essence].name), bent);
    Some(modifiers.and(bonuses(world, target, Stat::Resist)))
}

pub fn resist_chance(world: &World, casting: &Casting, level: i32) -> Chance {
    resistance(world, casting).map_or(Chance::NEVER, |modifiers| Chance::to_reach(level - modifiers.total(), D20))
}

pub fn begin_casting(world: &mut World, who: Uid, casting: &Casting) {
    let card = match check_casting(world, who, casting)
        .and_then(|card| if has(world, who, Trait::Cowed) { Err(Refusal::Cowed) } else { Ok(card) })
    {
        Ok(card) => card,
        Err(refusal) => {
            abandon_focus(world, who);
            return world.tell(say!(Plain, "{} cannot cast. {refusal}", world.name(who)));
        }
    };
    let mut caster = world.part_mut::<Caster>(who);
    caster.sp -= card.sp;
    caster.spellcraft -= casting.spellcraft;
    let spell = &world.content().spells[casting.spell].name;
    world.tell(say!(Plain, "{} begins {spell}, at level {}, for {}.", world.name(who), card.level.total(), card.sp));
    if landing_count(world, who, casting) < Count(0) {
        abandon_focus(world, who);
        world.tell(say!(Bad, "The round ends before it can land, and the spell is lost."));
    }
}

fn land_spell(In(LandSpell(who, casting)): In<LandSpell>, world: &mut World) {
    let (content, Ok(card)) = (world.tables(), card_of(world, who, &casting)) else { return };
    let spell = &content.spells[casting.spell];
    let in_range = |foe: &Uid| is_fighting(world, *foe) && gap(world, who, *foe) <= card.arenas;
    let Some(target) = [casting.target].into_iter().chain(enemies_of(world, who)).find(in_range) else {
        return world.tell(say!(Plain, "{} finds nobody in range.", spell.name));
    };
    let fact = Fact::Cast { by: who, at: target, spell: casting.spell, essence: spell.runes[0].rune };
    let roll = resistance(world, &Casting { target, ..casting })
        .map(|modifiers| world.fate().die(Stream::Battle, D20).plus(modifiers).against(card.level));
    let resisted = roll.as_ref().is_some_and(|roll| roll.margin() >= 0);
    let result = match roll {
        None => "is taken unawares",
        Some(_) if resisted => "resists it",
        Some(_) => "fails to resist",
    };
    world.tell(Event { roll, ..say!(Plain, "{} lands, and {} {result}.", spell.name, world.name(target)) }.about(fact));
    if !resisted {
        apply_all(world, &Origin::of(who), Target::Figure(target), &card.effects);
    }
}
