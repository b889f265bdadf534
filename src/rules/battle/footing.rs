//! Where a figure can go, and what holds it: the ground, walls, hazards and grapples.

use bevy::prelude::{App, In, Res, ResMut, World};

use crate::{
    content::{Attribute, Attributes, Effect, Feature, FeatureRule, Kind, Num, Pace, Trait},
    rules::{
        engine::{AddRule, ByUid, Journal, Lookup, Tables},
        figure::{
            arena, battle, distance, feels, fighter, find_trait, gap, has, is_fighting, kind_of, side_of, size_of,
        },
        model::{
            battle::{
                ArenaIx, Battle, BattleRole, BrokeFree, Escaped, Fighter, Impeded, Lingering, LostTurn, Order, Plan,
                Side, TurnLost,
            },
            common::{AttributeTest, Judged, Refusal, Stream, Uid},
            figure::{Affliction, Conditions, Origin, Target},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(hold_in_place).on(break_free).on(escape_the_hazard);
}

/// Whether `who` may stand in an arena at all.
pub fn check_ground(world: &impl Lookup, who: Uid, at: ArenaIx) -> Result<(), Refusal> {
    let features = &arena(world, at).features;
    let swarm = (kind_of(world, who) == Kind::Swarm).then(|| world.num(Num::SwarmRoams) as u8);
    let roams = find_trait!(world, who, Trait::Roams(arenas) => arenas).or(swarm);
    let dwells = find_trait!(world, who, Trait::Dwells(feature) => feature);
    if features.contains(&Feature::Cliff) && !has(world, who, Trait::Flies) {
        return Err(Refusal::Cliff);
    }
    let strays = roams.is_some_and(|roams| distance(world, fighter(world, who).home, at) > roams)
        || dwells.is_some_and(|feature| !features.contains(&feature));
    if strays { Err(Refusal::KeepsToItsGround) } else { Ok(()) }
}

pub fn check_move(world: &impl Lookup, who: Uid, to: ArenaIx) -> Result<(), Refusal> {
    match distance(world, fighter(world, who).arena, to) {
        1 if has(world, who, Trait::Floored) => Err(Refusal::Prone),
        1 if is_walled(world, fighter(world, who).arena, to) => Err(Refusal::Walled),
        1 => check_ground(world, who, to),
        _ => Err(Refusal::NotAdjacent),
    }
}

/// Whether a pending turn is a melee attack that strikes `mover` before it can leave.
pub fn strikes_first(world: &impl Lookup, plan: &Plan, mover: Uid) -> bool {
    let alert = |maker: &Uid| {
        is_fighting(world, *maker)
            && gap(world, *maker, mover) == 0
            && !fighter(world, *maker).impeded
            && !has(world, *maker, Trait::Clumsy)
    };
    plan.order.pace(world.content()) == Pace::Attack
        && plan.order.target() == Some(Target::Figure(mover))
        && plan.actors.iter().any(alert)
}

pub fn escape_test(world: &impl Lookup, who: Uid) -> Option<AttributeTest> {
    let holds = |each: &&Affliction| world.content().conditions[each.condition].traits.contains(&Trait::Held);
    let holder = world.component::<Conditions>(who).0.iter().find(holds)?.source;
    let test = AttributeTest::new(world, who, Attribute::Brawn, "break free", Stream::Battle);
    Some(test.against("the holder's Brawn", world.component::<Attributes>(holder)[Attribute::Brawn].into()))
}

/// The test of an Impede, Push or Throw.
pub fn grapple_test(world: &impl Lookup, plan: &Plan) -> Option<AttributeTest> {
    let (target, verb, own, theirs) = match plan.order {
        Order::Impede(target) => (target, "impede", Attribute::Daring, Attribute::Cunning),
        Order::Push(target, _) => (target, "push", Attribute::Cunning, Attribute::Commitment),
        Order::Throw(target, _) => (target, "throw", Attribute::Brawn, Attribute::Awareness),
        _ => return None,
    };
    let who = plan.lead();
    let mut test = AttributeTest::new(world, who, own, format!("{verb} {}", world.name(target)), Stream::Battle);
    test.mob = (kind_of(world, who) == Kind::Minion && plan.actors.len() > 1).then_some(plan.actors.len() as u8);
    let test = test.against(format!("their {theirs}"), world.component::<Attributes>(target)[theirs].into());
    Some(match plan.order {
        Order::Impede(_) => {
            test.against("mounted", world.num(Num::ChasePenalty) * i32::from(has(world, target, Trait::Mounted)))
        }
        _ => test.against(
            "size",
            world.num(Num::SizePenalty) * (size_of(world, target) as i32 - size_of(world, who) as i32).max(0),
        ),
    })
}

pub fn is_walled(world: &impl Lookup, one: ArenaIx, other: ArenaIx) -> bool {
    battle(world).field.walls.iter().any(|wall| wall.between == [one, other] || wall.between == [other, one])
}

/// What the features of an arena do to `who`, by the list of effects that `of` picks.
pub fn ground_effects(
    world: &impl Lookup,
    who: Uid,
    at: ArenaIx,
    of: fn(&FeatureRule) -> &[Effect],
) -> impl Iterator<Item = (Feature, Origin, &[Effect])> {
    arena(world, at).features.iter().filter_map(move |&feature| {
        let rule = &world.content().features[feature];
        (!of(rule).is_empty() && feels(world, who, feature))
            .then(|| (feature, Origin { essence: rule.essence, ..Origin::of(who) }, of(rule)))
    })
}

/// What befalls one who is forced from its arena into another.
pub fn tumble(world: &impl Lookup, who: Uid, to: ArenaIx) -> impl Iterator<Item = (Feature, Origin, &[Effect])> {
    let is_drop =
        !arena(world, to).features.iter().any(|feature| !world.content().features[*feature].forced_out.is_empty());
    let out = ground_effects(world, who, fighter(world, who).arena, |rule| &rule.forced_out).filter(move |_| is_drop);
    out.chain(ground_effects(world, who, to, |rule| &rule.forced_in))
}

pub fn is_hazardous(world: &impl Lookup, at: ArenaIx) -> bool {
    battle(world).field.hazards.iter().any(|each| each.at == at)
}

pub fn is_caught(world: &impl Lookup, hazard: &Lingering, who: Uid) -> bool {
    let is_spared = hazard.spares.is_some_and(|own| own == who || fighter(world, who).role == BattleRole::Limb(own));
    let has_resisted = hazard.origin.force.as_ref().and_then(|force| force.result_of(who)) == Some(true);
    is_fighting(world, who) && fighter(world, who).arena == hazard.at && !is_spared && !has_resisted
}

pub fn hazard_test(world: &World, who: Uid) -> Option<AttributeTest> {
    let here = battle(world).field.hazards.iter().filter(|each| is_caught(world, each, who));
    let (grip, name) = here.filter_map(|each| Some((each.hazard.grip?, &each.hazard.name))).max()?;
    Some(
        AttributeTest::new(world, who, Attribute::Brawn, "get out of it", Stream::Battle)
            .against(name.clone(), grip.into()),
    )
}

pub fn room_to_summon(world: &impl Lookup, side: Side) -> bool {
    let summoned = side_of(world, side).filter(|who| fighter(world, *who).summoned);
    (summoned.count() as i32) < world.num(Num::MostSummoned)
}

/// It also spoils whatever the foe was preparing.
fn hold_in_place(
    In(Judged(verdict, Impeded(target))): In<Judged<Impeded>>,
    mut fighters: ByUid<&mut Fighter>,
    mut battle: ResMut<Battle>,
    mut journal: Journal,
) {
    if verdict.passed() {
        fighters.get_mut(target).impeded = true;
        let turns = battle.countdown.len();
        battle.abandon_focus(target);
        journal
            .record_all((battle.countdown.len() < turns).then_some(TurnLost { who: target, why: LostTurn::Spoiled }));
    }
}

fn break_free(
    In(Judged(verdict, BrokeFree(who))): In<Judged<BrokeFree>>,
    mut figures: ByUid<&mut Conditions>,
    content: Res<Tables>,
) {
    if verdict.passed() {
        figures.get_mut(who).lift(&content, |_, own| own.traits.contains(&Trait::Held));
    }
}

fn escape_the_hazard(In(Judged(verdict, Escaped(who))): In<Judged<Escaped>>, mut fighters: ByUid<&mut Fighter>) {
    fighters.get_mut(who).impeded |= !verdict.passed();
}
