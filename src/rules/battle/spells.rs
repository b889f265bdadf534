//! Casting in battle: a spell begins in the Focus step and lands as many counts later as its level.

use bevy::prelude::{App, In, World};

use crate::{
    content::{Lore, Toward},
    rules::{
        engine::{AddRule, Agenda, ByUid, Journal, Lookup, PartyDice},
        figure::{battle, gap, heroes, is_fighting},
        magic::{D20, card_of, caught_by, effects_for, is_fit_target, resistance, spell_origin},
        model::{
            battle::{Fighter, LandSpell, Odds, Rank, Reception, Sear, SpellFoundNobody, SpellLanded, Touch},
            common::{Stream, Uid, Wounds},
            figure::Target,
            magic::{Casting, Practise, Witness},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(land_spell).on(touch_with_spell).on(sear);
}

fn land_spell(In(LandSpell(by, casting)): In<LandSpell>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let Ok(card) = card_of(world, by, &casting) else { return };
    let in_range =
        |target: &Uid| is_fit_target(world, by, card.toward, *target) && gap(world, by, *target) <= card.arenas;
    let Some(target) = [casting.target].into_iter().chain(battle(world).figures.iter().copied()).find(in_range) else {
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
    if reception != Reception::Resisted {
        let effects = Vec::from_iter(effects_for(&card, rank).cloned());
        agenda.then_all(spell_origin(world, by, spell).applying(Target::Figure(at), &effects));
    }
}

fn sear(In(Sear(who, before)): In<Sear>, mut figures: ByUid<(&Wounds, &mut Fighter)>) {
    let (wounds, mut fighter) = figures.get_mut(who);
    fighter.burns.extend(wounds.marked().filter(|at| !before.is_marked(*at)));
}
