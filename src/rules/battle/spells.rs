//! Casting in battle: a spell begins in the Focus step and lands as many counts later as its level.

use bevy::prelude::{App, In, ResMut, World};

use super::orders::spell_target;
use crate::{
    content::{Lore, Toward},
    rules::{
        engine::{AddRule, Agenda, ByUid, Journal, Lookup, PartyDice},
        figure::{battle, heroes, is_fighting},
        magic::{D20, bane_of_spell, card_of, caught_by, effects_for, force_of, resistance, spell_origin},
        model::{
            battle::{
                Battle, Fighter, LandSpell, Odds, Rank, Reception, Sear, SpellFoundNobody, SpellLanded, SpellWithstood,
                Touch, Withstand,
            },
            common::{Modifiers, Stream, Wounds},
            figure::{Origin, SpellForce, Target},
            magic::{Casting, Practise, Witness},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(land_spell).on(touch_with_spell).on(withstand).on(remember_who_rolled).on(sear);
}

fn land_spell(In(LandSpell(by, casting)): In<LandSpell>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let Ok(card) = card_of(world, by, &casting) else { return };
    let Some(target) = spell_target(world, by, &card, casting.target) else {
        return journal.record(SpellFoundNobody { spell: casting.spell });
    };
    let caught = caught_by(world, by, &card, target);
    for (nth, &target) in caught.iter().enumerate() {
        agenda.then(Touch { by, casting: Casting { target, ..casting.clone() }, rank: Rank::of(world, &caught, nth) });
    }
    agenda.then(Witness { lore: Lore::Spell(casting.spell), by, on: caught });
    if battle(world).odds < Odds::Trifling && heroes(world).contains(&by) {
        agenda.then(Practise(by, casting.spell));
    }
}

fn touch_with_spell(
    In(Touch { by, casting, rank }): In<Touch>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let Casting { spell, target: at, .. } = casting;
    let Some(card) = card_of(world, by, &casting).ok().filter(|_| is_fighting(world, at)) else { return };
    let roll = resistance(world, &card, spell, at)
        .map(|adds| dice.die(Stream::Battle, D20).plus(adds).against(card.level.clone()));
    let reception = match &roll {
        None if card.toward == Toward::Foe => Reception::Unawares,
        None => Reception::Willing,
        Some(roll) if roll.margin() >= 0 => Reception::Resisted,
        Some(_) => Reception::Unresisted,
    };
    journal.record_roll(SpellLanded { by, at, spell, essence: spell.essence(world.content()), reception }, roll);
    let resisted = reception == Reception::Resisted;
    let force = force_of(&card, spell).map(|force| Box::new(SpellForce { rolled: vec![(at, resisted)], ..force }));
    // Resisting spares the target, and not the ground that it stands on.
    let effects = effects_for(&card, rank).filter(|effect| !resisted || effect.is_on_the_ground());
    let effects = Vec::from_iter(effects.chain(bane_of_spell(world, spell, at).iter().filter(|_| !resisted)).cloned());
    agenda.then_all(Origin { force, ..spell_origin(world, by, spell) }.applying(Target::Figure(at), &effects));
}

/// Whoever a spell reaches may resist it, once.
fn withstand(
    In(Withstand(origin, who, effects)): In<Withstand>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let mut roll = |force: &SpellForce| {
        let needs = Modifiers::default().with("the spell's level", force.level);
        let roll = dice.die(Stream::Battle, D20).plus(force.resistance(world, who)?).against(needs);
        let resisted = roll.margin() >= 0;
        journal.record_roll(SpellWithstood { who, by: origin.user(), spell: force.spell, resisted }, roll);
        Some(resisted)
    };
    let force = origin.force.as_deref().filter(|_| is_fighting(world, who));
    if force.and_then(|force| force.result_of(who).or_else(|| force.resistance(world, who).and_then(|_| roll(force))))
        != Some(true)
    {
        agenda.then_all(origin.applying(Target::Figure(who), &effects));
    }
}

fn remember_who_rolled(
    In(SpellWithstood { who, by, spell, resisted }): In<SpellWithstood>,
    mut battle: ResMut<Battle>,
) {
    let origins = battle.field.hazards.iter_mut().map(|each| &mut each.origin).filter(|origin| origin.user() == by);
    for force in origins.filter_map(|origin| origin.force.as_mut()).filter(|force| force.spell == spell) {
        force.rolled.push((who, resisted));
    }
}

fn sear(In(Sear(who, before)): In<Sear>, mut figures: ByUid<(&Wounds, &mut Fighter)>) {
    let (wounds, mut fighter) = figures.get_mut(who);
    fighter.burns.extend(wounds.marked().filter(|at| !before.is_marked(*at)));
}
