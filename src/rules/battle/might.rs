//! Might: a rough measure of a side, for judging who is outmatched.

use bevy::prelude::World;

use crate::{
    content::{
        Armor, Content, Creature, CreatureId, Heft, ItemKind, Kind, MAX_HEROES, Num, PlaceId, Size, Sp, Terrain, Trait,
    },
    rules::{
        engine::Lookup,
        figure::{
            TraitCache, armor_of, drawn_lair, ferocity, fighter, fighting, has, innate_traits, kind_of, members_of,
            side_of, stat_block, weapons_of, worn_armor,
        },
        model::{
            battle::{BeginBattle, LairFight, Odds, Side},
            common::{Uid, Wounds, best_two_reach},
            figure::Template,
            magic::Caster,
        },
    },
};

#[derive(Debug, Clone, Copy, Default)]
struct Might {
    /// Attacks needed to put it out, in tenths.
    stamina: i64,
    /// Damage die sides each round, in tenths.
    force: i64,
}

impl Might {
    fn new(content: &Content, kind: Kind, boxes: i32, armor: Armor, heft: Heft) -> Self {
        let hits = match kind {
            Kind::Minion => 10,
            Kind::Swarm => 8 * boxes,
            Kind::Tough | Kind::Monster => (10 * boxes - 15).max(5 * boxes + 2),
        };
        let hit_percent = best_two_reach(2, content.num(armor.class())).0.weigh(100).max(5);
        let force = content.num(heft.die()) * if kind == Kind::Minion { 4 } else { 10 };
        Self { stamina: (hits * 100 / hit_percent).into(), force: force.into() }
    }

    fn of_creature(content: &Content, creature: &Creature) -> Self {
        let gear = || creature.gear.iter().map(|id| &content.items[*id]);
        let hefts = gear().filter_map(|item| if let ItemKind::Weapon(heft, _) = item.kind { Some(heft) } else { None });
        let heft = hefts.chain(creature.weapon.as_ref().map(|own| own.heft)).max().unwrap_or(Heft::Bare);
        let boxes = (creature.wounds.least() + creature.wounds.most() + 1) / 2;
        let mut might = Self::new(content, creature.kind, boxes, worn_armor(creature.hide, gear()), heft);
        // Each power or venom makes it about a quarter more dangerous.
        let abilities = creature.abilities.iter().map(|id| &content.abilities[*id]);
        let tricks = abilities.filter(|own| own.power.is_some() || !own.triggers.is_empty()).count() as i64;
        might.force += might.force * tricks / 4;
        if innate_traits(content, creature).any(|own| matches!(own, Trait::Intangible(_))) {
            might.stamina = might.stamina.max(40);
        }
        might
    }

    fn of_hero(world: &impl Lookup, hero: Uid) -> Self {
        let wounds = *world.component::<Wounds>(hero);
        let heft = weapons_of(world, hero).iter().map(|weapon| weapon.heft).max().unwrap_or(Heft::Bare);
        let spellbound =
            world.maybe::<Caster>(hero).is_some_and(|caster| caster.sp >= Sp(30) && !caster.training.spells.is_empty());
        let boxes = i32::from(wounds.top.0) - wounds.count() as i32;
        Self::new(
            world.content(),
            kind_of(world, hero),
            boxes,
            armor_of(world, hero),
            if spellbound { Heft::Heavy } else { heft },
        )
    }
}

fn total(side: impl Iterator<Item = Might>) -> i64 {
    let sum = side.fold(Might::default(), |sum, each| Might {
        stamina: sum.stamina + each.stamina,
        force: sum.force + each.force,
    });
    sum.stamina * sum.force
}

/// The foes' might as a percentage of the party's.
pub fn peril(world: &World, muster: &BeginBattle) -> i32 {
    let (content, world) = (world.content(), &TraitCache::of(world));
    let of_template = |template: &Template| match *template {
        Template::Creature(id) => Might::of_creature(content, &content.creatures[id]),
        Template::Hero(_) => Might::new(content, Kind::Tough, content.num(Num::HeroBoxes), Armor::Light, Heft::Medium),
    };
    let able: Vec<_> = world
        .members()
        .all()
        .chain(members_of(world.world(), muster.guests))
        .filter(|who| !has(world, *who, Trait::Helpless))
        .collect();
    let party =
        total(able.iter().map(|hero| Might::of_hero(world, *hero)).chain(muster.allies.iter().map(of_template)));
    let heroes = heroes_facing(world.members().heroes.len(), muster.allies.len());
    let retinue =
        drawn_lair(content, muster.place, muster.lair).map(|lair| lair.retinue.against(heroes)).unwrap_or_default();
    let of_foe = |template: Template, is_guardian| {
        let (own, Some(creature)) = (of_template(&template), template.stat_block(content)) else {
            return of_template(&template);
        };
        // Each point to hit is about a seventh more blows landed.
        let sevenths = 7 + if is_guardian { 0 } else { i64::from(ferocity(world, creature, muster.terrain)) };
        Might {
            force: own.force * actions_against(content, creature, is_guardian, heroes) as i64 * sevenths / 7,
            ..own
        }
    };
    let foes = muster.foes.iter().map(|foe| of_foe(*foe, muster.guarded));
    let foes = foes.chain(members_of(world.world(), muster.rival()).into_iter().map(|who| Might::of_hero(world, who)));
    let foes = total(foes.chain(retinue.into_iter().map(|id| of_foe(Template::Creature(id), false))));
    (foes * 100 / party.max(1)).min(10_000) as i32
}

/// How many the foes measure themselves against. Help never counts, so that it always helps, unless there are no heroes.
pub fn heroes_facing(heroes: usize, others: usize) -> usize {
    if heroes > 0 { heroes } else { others.min(MAX_HEROES) }
}

pub fn heroes_on_the_field(world: &impl Lookup) -> usize {
    let own = || side_of(world, Side::Party).filter(|who| !fighter(world, *who).summoned);
    let (heroes, members) = (own().filter(|who| stat_block(world, *who).is_none()).count(), world.members());
    heroes_facing(if members.heroes.is_empty() { heroes } else { heroes.min(members.berths) }, own().count())
}

/// How often a foe acts in a round, unless it has a number of its own.
pub fn actions_against(content: &Content, creature: &Creature, is_guardian: bool, heroes: usize) -> usize {
    let is_great = creature.size > Size::Person && creature.wounds.most() >= content.num(Num::GreatFoeBoxes);
    let share = if is_guardian || innate_traits(content, creature).any(|own| own == Trait::Formidable) {
        content.num(Num::GuardianActionsPercent)
    } else if is_great {
        content.num(Num::GreatFoeActionsPercent)
    } else {
        0
    };
    let own = innate_traits(content, creature)
        .find_map(|own| if let Trait::Attacks(count) = own { Some(count.into()) } else { None });
    own.unwrap_or((heroes * share as usize / 100).max(1))
}

pub fn odds_of(world: &World, muster: &BeginBattle) -> Odds {
    let lone_minion =
        matches!(muster.foes[..], [Template::Creature(id)] if world.content().creatures[id].kind == Kind::Minion);
    match peril(world, muster) {
        _ if muster.evasive || (lone_minion && !muster.guarded) => Odds::Trifling,
        peril if peril < world.num(Num::OutmatchedPercent) && !muster.guarded => Odds::Favourable,
        peril if peril > world.num(Num::DauntingPercent) => Odds::Daunting,
        _ => Odds::Even,
    }
}

/// From afar, a retinue is taken to be the first that its lair can have.
pub fn peril_of_guardian(world: &World, place: PlaceId, guardian: CreatureId) -> i32 {
    let lair = Some(LairFight { seed: 0, weakness_known: false, twisted: false, wariness: 0 });
    peril(
        world,
        &BeginBattle {
            guarded: true,
            place: Some(place),
            lair,
            ..BeginBattle::new(vec![Template::Creature(guardian)], Terrain::Cavern)
        },
    )
}

/// Whether the party has lost most of its boxes, and the foes have not.
pub fn is_losing(world: &World) -> bool {
    const LEFT_PERCENT: usize = 35;
    const OUTLASTED_BY: usize = 25;
    let [ours, theirs] = [Side::Party, Side::Foes].map(|side| {
        let boxes = |who| world.component::<Wounds>(who).boxes().count();
        let left = fighting(world, side).map(|who| boxes(who) - world.component::<Wounds>(who).count() as usize);
        100 * left.sum::<usize>() / side_of(world, side).map(boxes).sum::<usize>().max(1)
    });
    ours <= LEFT_PERCENT && theirs >= ours + OUTLASTED_BY
}
