//! The party: who is in it, where it stands, and what it owns.

mod baggage;
mod hirelings;

pub use baggage::*;
pub use hirelings::*;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Party>().add_plugins((baggage::plugin, hirelings::plugin));
}

#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Party {
    pub heroes: Vec<Uid>,
    pub hirelings: Vec<Uid>,
    pub escort: Option<Escort>,
    pub fallen: Vec<(HeroId, Day)>,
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
    /// The day has been given to study.
    pub studying: bool,
    /// Those who will not heal tonight.
    pub sleepless: Vec<Uid>,
}

pub fn gather_party(world: &mut World, templates: &[HeroId], hex: Hex) {
    let spirit = Spirit { points: Awesome(world.num(Num::StartingAwesome)), spent: Awesome(0) };
    let heroes: Vec<_> = templates.iter().map(|id| spawn_figure(world, Template::Hero(*id))).collect();
    for hero in &heroes {
        world.by_uid(*hero).insert(spirit);
    }
    number_namesakes(world, &heroes);
    let count = heroes.len() as i32;
    let (gold, rations) =
        (Gold(world.num(Num::StartingGold)) * count, Rations(world.num(Num::StartingRations)) * count);
    world.insert_resource(Party { heroes, hex, gold, rations, ..default() });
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

pub fn heroes(world: &World) -> &[Uid] {
    &world.resource::<Party>().heroes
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

/// Takes a dead hero or hireling out of the party. The entity stays, since a battle may still refer to it.
pub fn bury(world: &mut World, hero: Uid, how: &str) {
    world.tell(say!(Bad, "{} {how}.", world.name(hero)).about(Fact::Alarm));
    if let Some(&Hired { group, .. }) = world.maybe(hero) {
        part_with(world, hero, Days(world.num(Num::ReplacementDays)));
        return remember(world, group, Memory::LostHireling);
    }
    let (template, today) = (*world.part::<Template>(hero), today(world));
    let gear = std::mem::take(&mut world.part_mut::<Gear>(hero).0);
    let mut party = world.resource_mut::<Party>();
    party.heroes.retain(|other| *other != hero);
    party.pack.extend(gear);
    if let Template::Hero(id) = template {
        party.fallen.push((id, today));
    }
    if party.heroes.is_empty() {
        world.then(Finish::Wiped);
    }
}
