//! A lair in battle: its retinue, its hazard, and its change in mid-fight.

use bevy::prelude::{App, In, World};

use super::{battle_mut, muster::recruit};
use crate::{
    content::{CreatureId, Feature, Hazard, LairHazard, Num, Span, Twist},
    rules::{
        battle::might::heroes_on_the_field,
        engine::{AddRule, Alter, Lookup},
        figure::{adjacent, arena, arenas, battle, distance, drawn_lair, fighter, fighting, is_bloodied, side_of},
        model::{
            battle::{
                Arena, ArenaIx, Battle, BattleRole, FeatureSpread, HazardLoomed, LairFight, LairTwisted, Lingering,
                Reinforced, RoundBegan, Side,
            },
            common::Uid,
            figure::{FigureName, Origin, Target, Template},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(stir_the_lair);
}

/// They stand beside the heart, on ground that does them no harm and from which they can reach the entrance.
pub fn post_the_retinue(world: &mut World, kinds: &[CreatureId], heart: ArenaIx) -> Vec<Uid> {
    let is_safe = |at: &ArenaIx| {
        arena(world, *at)
            .features
            .iter()
            .all(|own| *own != Feature::Cliff && world.content().features[*own].each_round.is_empty())
    };
    let posts =
        Vec::from_iter(adjacent(world, heart).filter(|at| distance(world, ArenaIx(0), *at) == 1).filter(is_safe));
    let mut retinue = Vec::new();
    for (alike, post) in kinds.chunk_by(PartialEq::eq).zip(posts.into_iter().chain(std::iter::repeat(heart))) {
        for kind in alike {
            retinue.extend(recruit(world, Template::Creature(*kind), Side::Foes, post, BattleRole::Combatant));
        }
    }
    retinue
}

/// Before anyone plans, so that the intents count on it.
fn stir_the_lair(_: In<RoundBegan>, world: &mut World) {
    let (content, &Battle { place, lair: fight, round, .. }) = (world.tables(), battle(world));
    let guardian = fighting(world, Side::Foes).find(|who| fighter(world, *who).role == BattleRole::Guardian);
    let (Some(lair), Some(fight), Some(guardian)) = (drawn_lair(&content, place, fight), fight, guardian) else {
        return;
    };
    let crowd = |at: &ArenaIx| fighting(world, Side::Party).filter(|who| fighter(world, *who).arena == *at).count();
    let Some(at) = arenas(world).max_by_key(crowd) else { return };

    if !fight.twisted && (i32::from(round.0) >= content.num(Num::TwistRound) || is_bloodied(world, guardian)) {
        battle_mut(world).lair = Some(LairFight { twisted: true, ..fight });
        twist(world, lair.twist, guardian, at);
    } else if i32::from(round.0) % content.num(Num::HazardRounds) == 0 {
        let LairHazard { name, text, effects } = lair.hazard.clone();
        world.record(HazardLoomed { hazard: name.clone(), text, at });
        let hazard = Hazard { name, span: Span::Round, grip: None, effects };
        battle_mut(world).field.hazards.push(Lingering {
            hazard,
            at,
            until: round,
            origin: Origin::of(guardian),
            spares: Some(guardian),
        });
    }
}

fn twist(world: &mut World, twist: &Twist, guardian: Uid, at: ArenaIx) {
    world.record(LairTwisted { text: twist.text.clone() });
    if let Some(feature) = twist.spreads.filter(|feature| !arena(world, at).features.contains(feature)) {
        world.component_mut::<Arena>(battle(world).field.arenas[at.index()]).features.push(feature);
        world.record(FeatureSpread { feature, at });
    }
    let (entrance, mut arrivals) = (ArenaIx(0), Vec::new());
    for kind in twist.reinforcements.against(heroes_on_the_field(world)) {
        let who = recruit(world, Template::Creature(kind), Side::Foes, entrance, BattleRole::Combatant)[0];
        let alike = side_of(world, Side::Foes)
            .filter(|other| *world.component::<Template>(*other) == Template::Creature(kind))
            .count();
        world.component_mut::<FigureName>(who).0 += &format!(" {alike}");
        arrivals.push(who);
    }
    if !arrivals.is_empty() {
        world.record(Reinforced { who: arrivals, at: entrance });
    }
    world.then_all(Origin::of(guardian).applying(Target::Figure(guardian), &twist.effects));
}
