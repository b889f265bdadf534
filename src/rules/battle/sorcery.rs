//! What spells do to the field itself: walls, lingering hazards, reshaped ground, summons, and forced moves.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(escape_the_hazard);
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Wall {
    pub between: [ArenaIx; 2],
    pub until: Round,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Lingering {
    pub hazard: Hazard,
    pub at: ArenaIx,
    pub until: Round,
    origin: Origin,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Escaped(pub Uid);

pub fn is_walled(world: &impl Lookup, one: ArenaIx, other: ArenaIx) -> bool {
    battle(world).field.walls.iter().any(|wall| wall.between == [one, other] || wall.between == [other, one])
}

pub fn is_hazardous(world: &impl Lookup, at: ArenaIx) -> bool {
    battle(world).field.hazards.iter().any(|each| each.at == at)
}

pub fn hazard_test(world: &World, who: Uid) -> Option<Test> {
    let here = battle(world).field.hazards.iter().filter(|each| each.at == fighter(world, who).arena);
    let (grip, name) = here.filter_map(|each| Some((each.hazard.grip?, &each.hazard.name))).max()?;
    Some(Test::new(world, who, Attribute::Brawn, "get out of it", Stream::Battle).against(name.clone(), grip.into()))
}

fn escape_the_hazard(In(Escaped(who)): In<Escaped>, world: &mut World) {
    world.part_mut::<Fighter>(who).impeded |= !verdict(world).passed();
}

/// Hazards act on all who stand in them; then those that are spent go, and so do walls.
pub fn tick_hazards(world: &mut World) {
    let round = battle(world).round;
    for Lingering { hazard, at, origin, .. } in battle(world).field.hazards.clone() {
        let inside = battle(world)
            .figures
            .iter()
            .copied()
            .filter(|who| is_fighting(world, *who) && fighter(world, *who).arena == at);
        for who in inside.collect::<Vec<_>>() {
            world.tell(say!(Plain, "{} is caught in the {}.", world.name(who), hazard.name.to_lowercase()));
            apply_all(world, &origin, Target::Figure(who), &hazard.effects);
        }
    }
    let field = &mut battle_mut(world).field;
    field.hazards.retain(|each| each.until > round);
    field.walls.retain(|wall| wall.until > round);
}

/// The last round of a span that counts this round as its first.
fn last_round(world: &mut World, span: Span) -> Round {
    let roll = if let Span::Rounds(dice) = span { Some(world.fate().roll(Stream::Battle, dice)) } else { None };
    let rounds = roll.as_ref().map_or(1, Roll::total);
    if let Some(roll) = roll.filter(|roll| !roll.dice.is_empty()) {
        world.tell(say!(Detail, "Rounds that it lasts.").rolled(roll));
    }
    Round(battle(world).round.0.saturating_add(rounds.max(1) as u16) - 1)
}

fn can_be_moved(world: &World, who: Uid) -> bool {
    !matches!(fighter(world, who).role, Part::Limb(_)) && !has(world, who, Trait::Roams(0))
}

fn open_from(world: &World, from: ArenaIx) -> Vec<ArenaIx> {
    adjacent(world, from)
        .filter(|to| !is_walled(world, from, *to) && !arena(world, *to).features.contains(&Feature::Cliff))
        .collect()
}

fn force_to(world: &mut World, who: Uid, to: Option<ArenaIx>) {
    if let Some(to) = to.filter(|_| can_be_moved(world, who)) {
        lift_conditions(world, who, |_, own| own.traits.contains(&Trait::Held));
        world.tell(say!(Plain, "{} is swept to {}.", world.name(who), arena(world, to).name));
        place(world, who, to);
    }
}

/// Carries out an effect on the ground where `who` stands, or one that moves `who` over it.
pub fn work_the_field(world: &mut World, origin: Origin, who: Uid, effect: Effect) {
    let (from, home) = (fighter(world, who).arena, fighter(world, origin.user()).arena);
    let place_name = arena(world, from).name.clone();
    match effect {
        Effect::Reshape(kind) if arena(world, from).kind != kind => {
            let uid = battle(world).field.arenas[from.index()];
            world.part_mut::<Arena>(uid).kind = kind;
            world.tell(say!(Plain, "{place_name} is now {kind}."));
        }
        Effect::Wall(span) => {
            let Some(toward) = adjacent(world, from).min_by_key(|to| distance(world, *to, home)) else { return };
            let until = last_round(world, span).next();
            battle_mut(world).field.walls.push(Wall { between: [from, toward], until });
            world.tell(say!(
                Plain,
                "A wall stands between {place_name} and {} through round {}.",
                arena(world, toward).name,
                until.0
            ));
        }
        Effect::Linger(hazard) => {
            let until = last_round(world, hazard.span);
            world.tell(say!(Plain, "{} fills {place_name} through round {}.", hazard.name, until.0));
            let hazards = &mut battle_mut(world).field.hazards;
            hazards.retain(|each| each.at != from || each.hazard.name != hazard.name);
            hazards.push(Lingering { hazard, at: from, until, origin });
        }
        Effect::Shove(arenas) => {
            for _ in 0..arenas {
                let at = fighter(world, who).arena;
                let away = open_from(world, at)
                    .into_iter()
                    .filter(|to| distance(world, *to, home) > distance(world, at, home));
                let to = away.max_by_key(|to| is_hazardous(world, *to));
                force_to(world, who, to);
            }
        }
        Effect::Pull => {
            let to =
                open_from(world, from).into_iter().find(|to| distance(world, *to, home) < distance(world, from, home));
            force_to(world, who, to);
        }
        Effect::Scatter(_) => {
            let anywhere: Vec<_> =
                arenas(world).filter(|to| *to != from && check_ground(world, who, *to).is_ok()).collect();
            let to = world.fate().pick(Stream::Battle, &anywhere).copied();
            force_to(world, who, to);
        }
        Effect::Summon(creature, count) => (0..count).for_each(|_| summon(world, origin.user(), creature)),
        _ => {}
    }
}

pub fn room_to_summon(world: &impl Lookup, side: Side) -> bool {
    let summoned = side_of(world, side).filter(|who| fighter(world, *who).summoned);
    (summoned.count() as i32) < world.num(Num::MostSummoned)
}

fn summon(world: &mut World, by: Uid, creature: CreatureId) {
    let Fighter { side, arena, .. } = *fighter(world, by);
    if !room_to_summon(world, side) {
        return world.tell(say!(Plain, "Nothing more answers the call."));
    }
    let called = recruit(world, Template::Creature(creature), side, arena, Part::Combatant);
    called.iter().for_each(|who| world.part_mut::<Fighter>(*who).summoned = true);
    let name = format!("{}'s {}", world.name(by), world.name(called[0]));
    world.tell(say!(Plain, "{name} takes the field.").about(Fact::Met(vec![creature])));
    world.part_mut::<Called>(called[0]).0 = name;
}
