//! The party: who is in it, where it stands, and what it owns.

mod advancement;
mod baggage;
mod death;
mod hirelings;

pub use advancement::*;
pub use baggage::*;
pub use death::*;
pub use hirelings::*;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Party>().add_plugins((advancement::plugin, baggage::plugin, death::plugin, hirelings::plugin));
}

#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Party {
    pub heroes: Vec<Uid>,
    pub hirelings: Vec<Uid>,
    pub escort: Option<Escort>,
    /// How many heroes set out; recruits make up that number and no more.
    pub berths: usize,
    pub fallen: Vec<Fallen>,
    pub hex: Hex,
    pub came_from: Option<Hex>,
    /// Whether it has crossed a river by magic, and so may be cut off when the spell ends.
    pub forded: bool,
    pub day: Daybook,
    pub gold: Gold,
    pub rations: Rations,
    pub pack: Vec<Thing>,
    /// Earned by deeds; treasures add theirs while they are held.
    pub fame: Fame,
    pub notoriety: Notoriety,
    /// How many of each kind have been killed.
    pub slain: std::collections::BTreeMap<CreatureId, u8>,
    pub standing_order: StandingOrder,
    /// Until this day, the first try at each social task fails.
    pub shamed_until: Option<Day>,
}

/// What has happened since dawn.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Daybook {
    pub spent: Leagues,
    pub rests: u8,
    /// Added to the day by magic.
    pub granted: Leagues,
    /// The day has been given to study or a burial.
    pub given_up: bool,
    /// Those who will not heal tonight.
    pub sleepless: Vec<Uid>,
}

pub fn spawn_hero(world: &mut World, id: HeroId) -> Uid {
    let spirit = Spirit { points: Awesome(world.num(Num::StartingAwesome)), spent: Awesome(0), advances: 0 };
    let hero = spawn_figure(world, Template::Hero(id));
    world.by_uid(hero).insert(spirit);
    hero
}

pub fn gather_party(world: &mut World, templates: &[HeroId], hex: Hex) {
    let heroes: Vec<_> = templates.iter().map(|id| spawn_hero(world, *id)).collect();
    number_namesakes(world, &heroes);
    let count = heroes.len() as i32;
    let (gold, rations) =
        (Gold(world.num(Num::StartingGold)) * count, Rations(world.num(Num::StartingRations)) * count);
    world.insert_resource(Party { berths: heroes.len(), heroes, hex, gold, rations, ..default() });
}

/// Tells apart figures that share a name.
pub fn number_namesakes(world: &mut World, figures: &[Uid]) {
    let names: Vec<_> = figures.iter().map(|who| world.name(*who).to_owned()).collect();
    for (at, (who, name)) in figures.iter().zip(&names).enumerate() {
        let namesakes = |among: &[String]| among.iter().filter(|other| *other == name).count();
        if namesakes(&names) > 1 {
            world.part_mut::<Called>(*who).0 = format!("{name} {}", namesakes(&names[..=at]));
        }
    }
}

pub fn heroes(world: &impl Lookup) -> &[Uid] {
    &world.party().heroes
}

pub fn able_heroes(world: &World) -> Vec<Uid> {
    heroes(world).iter().copied().filter(|hero| !has(world, *hero, Trait::Helpless)).collect()
}

pub fn here(world: &World) -> Hex {
    world.resource::<Party>().hex
}

/// Fame and notoriety, with those of the treasures held.
pub fn renown(world: &World) -> (Fame, Notoriety) {
    let party = world.resource::<Party>();
    let items = possessions(world).map(|thing| &world.content().items[thing.id]);
    items.fold((party.fame, party.notoriety), |sum, item| (sum.0 + item.fame, sum.1 + item.notoriety))
}
