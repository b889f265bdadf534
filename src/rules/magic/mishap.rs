//! Mishaps: what the runes do in untrained hands, and the scars that they leave.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(backfire);
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Backfire {
    pub who: Uid,
    pub spell: Formula,
    pub level: i32,
}

fn backfire(In(Backfire { who, spell, level }): In<Backfire>, world: &mut World) {
    let content = world.tables();
    let mishaps: Vec<_> =
        spell.parts(&content).iter().filter_map(|part| content.runes[part.rune].mishap.as_ref()).collect();
    let scale = (level / content.num(Num::MishapLevelsPerStep)).clamp(0, 20) as u8;
    let frozen = mishaps.iter().any(|mishap| matches!(mishap, Mishap::Freeze));
    world.tell(say!(Bad, "The runes get away from {}.", world.name(who)).about(Fact::Alarm));
    if frozen || level >= content.num(Num::ScarLevel) {
        scar(world, frozen);
    }
    if frozen {
        return freeze(world, scale);
    }
    for mishap in mishaps {
        let Mishap::Harm(words, effects) = mishap else { continue };
        let mut effects = effects.clone();
        effects.iter_mut().for_each(|effect| effect.grow(Growth::Stronger(scale)));
        world.tell(Event::new(Tone::Bad, words.clone()));
        apply_all(world, &Origin::of(who), Target::Figure(who), &effects);
    }
}

fn scar(world: &mut World, frozen: bool) {
    let (content, hex) = (world.tables(), here(world));
    let scar =
        content.places.iter().find(|(_, place)| matches!(place.role, Role::Scar { frozen: own } if own == frozen));
    let unscarred = places(world).all(|(_, spot, place)| spot.hex != hex || !matches!(place.role, Role::Scar { .. }));
    if let Some((place, scar)) = scar.filter(|_| unscarred && chart(world).tile(hex).is_some()) {
        let spot = world.enrol(Spot { place, hex, known: true });
        world.resource_mut::<Realm>().places.push(spot);
        world.tell(say!(Bad, "The land is marked for good. {}", scar.text).memorable());
    }
    locals(world, hex).into_iter().for_each(|group| remember(world, group, Memory::Scarred));
}

/// The blast hangs in the air. The party is outside time too, while days or rounds go by.
fn freeze(world: &mut World, scale: u8) {
    world.tell(say!(Bad, "The blast opens, and stops. Nothing in it will ever fall."));
    if maybe_battle(world).is_none() {
        world.tell(say!(Bad, "When the party can move again, the day is gone."));
        return world.then(Dusk);
    }
    let stilled =
        world.content().conditions.iter().find(|(_, own)| own.traits.contains(&Trait::Idle)).map(|(id, _)| id);
    for hero in fighting(world, Side::Party).collect::<Vec<_>>() {
        let effects = Vec::from_iter(stilled.map(|id| Effect::Inflict(id, Span::Rounds(Dice::flat(scale.max(1))))));
        apply_all(world, &Origin::of(hero), Target::Figure(hero), &effects);
    }
}
