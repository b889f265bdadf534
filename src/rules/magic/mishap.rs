//! Mishaps: what the runes do in untrained hands, and the scars that they leave.

use bevy::prelude::{App, In, ResMut, World};

use crate::{
    content::{Dice, Effect, Growth, Mishap, Num, Role, Span, Trait},
    rules::{
        engine::{Acting, AddRule, Agenda, Journal, Lookup, Spawn, Spawner},
        figure::{fighting, maybe_battle},
        model::{
            battle::Side,
            figure::{Origin, Target},
            magic::{Backfire, Backfired, BlastFroze, DayLost, LandScarred, MishapStruck},
            realm::{Knowledge, Location, Realm},
            social::{Memory, Remembered},
            travel::Dusk,
        },
        realm::{chart, here, locals, places},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(backfire).on(leave_the_scar);
}

fn backfire(In(Backfire { who, spell, level }): In<Backfire>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let content = world.content();
    let mishaps =
        Vec::from_iter(spell.parts(content).iter().filter_map(|part| content.runes[part.rune].mishap.as_ref()));
    let scale = (level / content.num(Num::MishapLevelsPerStep)).clamp(0, 20) as u8;
    let frozen = mishaps.iter().any(|mishap| matches!(mishap, Mishap::Freeze));
    journal.record(Backfired { who });
    if frozen || level >= content.num(Num::ScarLevel) {
        scar(world, &mut journal, frozen);
    }
    if frozen {
        return freeze(world, &mut journal, &mut agenda, scale);
    }
    for mishap in mishaps {
        let Mishap::Harm(words, effects) = mishap else { continue };
        let mut effects = effects.clone();
        effects.iter_mut().for_each(|effect| effect.grow(Growth::Stronger(scale)));
        journal.record(MishapStruck { words: words.clone() });
        agenda.then_all(Origin::of(who).applying(Target::Figure(who), &effects));
    }
}

fn scar(world: &World, journal: &mut Journal, frozen: bool) {
    let hex = here(world);
    let scar = world
        .content()
        .places
        .iter()
        .find(|(_, place)| matches!(place.role, Role::Scar { frozen: own } if own == frozen));
    let unscarred = places(world).all(|(_, spot, place)| spot.hex != hex || !matches!(place.role, Role::Scar { .. }));
    if let Some((place, _)) = scar.filter(|_| unscarred && chart(world).tile(hex).is_some()) {
        journal.record(LandScarred { place, hex });
    }
    journal.record_all(locals(world, hex).map(|group| Remembered { group, memory: Memory::Scarred }));
}

fn leave_the_scar(
    In(LandScarred { place, hex }): In<LandScarred>,
    mut realm: ResMut<Realm>,
    mut knowledge: Acting<&mut Knowledge>,
    mut spawner: Spawner,
) {
    let scar = spawner.spawn_with_uid(Location { place, hex });
    realm.places.push((scar, hex));
    knowledge.get_mut().places.insert(scar);
}

/// The blast hangs in the air. The party is outside time too, while days or rounds go by.
fn freeze(world: &World, journal: &mut Journal, agenda: &mut Agenda, scale: u8) {
    journal.record(BlastFroze);
    if maybe_battle(world).is_none() {
        journal.record(DayLost);
        return agenda.then(Dusk);
    }
    let stilled = world.content().conditions.iter().find(|(_, own)| own.traits.contains(&Trait::Idle));
    let effects = Vec::from_iter(stilled.map(|(id, _)| Effect::Inflict(id, Span::Rounds(Dice::flat(scale.max(1))))));
    for hero in fighting(world, Side::Party) {
        agenda.then_all(Origin::of(hero).applying(Target::Figure(hero), &effects));
    }
}
