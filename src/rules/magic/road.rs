//! Casting outside battle, and paying for any spell.

use bevy::prelude::{App, In, World};

use super::{
    card::{Card, card_of, check_casting, check_training},
    reach::spell_origin,
};
use crate::{
    content::{Effect, Lore, Sp, Toward},
    rules::{
        engine::{Acting, AddRule, Agenda, ByUid, Journal, Lookup},
        figure::{able_heroes, heroes},
        model::{
            common::{Refusal, Uid},
            figure::{RoadEffect, Target},
            magic::{Backfire, CastOnTheRoad, Caster, Casting, RoadCast, SpLent, SpellPaidFor, Witness},
            party::Members,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(cast_on_the_road).on(pay_for_the_spell).on(lend_sp);
}

pub fn check_road_cast(world: &World, RoadCast(hero, casting): &RoadCast) -> Result<Card, Refusal> {
    if !able_heroes(world).contains(hero) || !heroes(world).contains(&casting.target) {
        return Err(Refusal::NoSuchHero);
    }
    let card = check_casting(world, *hero, casting)?;
    let backfires = check_training(world, *hero, casting.spell).is_err();
    if backfires && world.prompt().is_some() {
        Err(Refusal::ChoicePending)
    } else if card.works.road.is_empty() && !backfires {
        Err(Refusal::OnlyInBattle)
    } else {
        Ok(card)
    }
}

fn cast_on_the_road(In(RoadCast(by, casting)): In<RoadCast>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let Ok(card) = card_of(world, by, &casting) else { return };
    let Casting { spell, target: at, spellcraft, .. } = casting;
    journal.record(SpellPaidFor { who: by, spell, sp: card.sp, spellcraft });
    journal.record(CastOnTheRoad { by, at, spell, essence: spell.essence(world.content()), sp: card.sp });
    if check_training(world, by, spell).is_err() {
        return agenda.then(Backfire { who: by, spell, level: card.level.total() });
    }
    agenda.then_all(spell_origin(world, by, spell).applying(Target::Figure(at), &card.works.road));
    // A spell for its caster alone is not used on a Sage, whoever is named.
    let on = if card.toward == Toward::Caster { by } else { at };
    agenda.then(Witness { lore: Lore::Spell(spell), by, on: vec![on] });
}

fn pay_for_the_spell(In(SpellPaidFor { who, sp, spellcraft, .. }): In<SpellPaidFor>, mut casters: ByUid<&mut Caster>) {
    let mut caster = casters.get_mut(who);
    caster.sp -= sp;
    caster.spellcraft -= spellcraft;
}

fn lend_sp(
    In(RoadEffect { user, effect, .. }): In<RoadEffect>,
    members: Acting<&Members>,
    mut casters: ByUid<&mut Caster>,
    mut journal: Journal,
) {
    let Effect::LendSp(most) = effect else { return };
    let lack = |hero: &Uid| (*hero, casters.get(*hero).training.sp - casters.get(*hero).sp);
    let neediest = members.get().heroes.iter().filter(|hero| **hero != user).map(lack).max_by_key(|(_, lack)| *lack);
    if let Some((to, sp @ Sp(1..))) = neediest.map(|(hero, lack)| (hero, lack.min(Sp(most.into())))) {
        casters.get_mut(to).sp += sp;
        journal.record(SpLent { to, sp });
    }
}
