//! Chaos in a saga: at each full moon it takes more land, razes the dwelling under siege, and besieges another.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chaos>().on(spread_chaos).on(lift_the_siege);
}

/// Empty in any other mode.
#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Chaos {
    /// In the order taken, from Thore on.
    pub regions: Vec<RegionId>,
    pub siege: Option<Siege>,
    moons: usize,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Siege {
    pub place: PlaceId,
    pub hex: Hex,
    pub garrison: GroupId,
    pub host: Vec<CreatureId>,
    pub falls: Day,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SpreadChaos;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LiftSiege;

fn source(world: &World) -> Option<(Hex, &Place)> {
    places(world).find(|(.., place)| !place.hosts.is_empty()).map(|(_, spot, place)| (spot.hex, place))
}

fn region_id(world: &World, hex: Hex) -> Option<RegionId> {
    world.resource::<Realm>().map.tile(hex)?.region
}

pub fn loose_chaos(world: &mut World) {
    source(world).and_then(|(hex, _)| region_id(world, hex)).into_iter().for_each(|region| take(world, region));
}

/// Who takes the last row of the tables in a region that Chaos holds.
pub fn chaos_in(world: &World, region: Uid) -> Option<&[MeetingId]> {
    let is_it = |id: &RegionId| world.resource::<Realm>().regions.get(usize::from(id.0)) == Some(&region);
    world.resource::<Chaos>().regions.iter().find(|id| is_it(id))?;
    source(world).map(|(_, place)| &place.haunt[..]).filter(|haunt| !haunt.is_empty())
}

/// Everyone hears of it, so the land is charted.
fn take(world: &mut World, region: RegionId) {
    world.resource_mut::<Chaos>().regions.push(region);
    let tiles = world.resource::<Realm>().map.tiles().filter(|(_, tile)| tile.region == Some(region));
    let hexes: Vec<_> = tiles.map(|(hex, _)| hex).collect();
    if let Some(uid) = hexes.first().and_then(|hex| region_at(world, *hex)) {
        learn_signs(world, uid);
        world.tell(say!(Bad, "Chaos holds {}.", world.name(uid)).about(Fact::Alarm));
    }
    reveal(world, hexes);
}

/// The free region whose middle is nearest to that of one that is held.
fn next_to_fall(world: &World) -> Option<RegionId> {
    let held = &world.resource::<Chaos>().regions;
    let hearts = || {
        (0..)
            .map(RegionId)
            .zip(&world.resource::<Realm>().regions)
            .map(|(id, uid)| (id, world.part::<Region>(*uid).heart))
    };
    let gap =
        |heart: Hex| hearts().filter(|(id, _)| held.contains(id)).map(|(_, other)| other.distance_to(heart)).min();
    hearts().filter(|(id, _)| !held.contains(id)).min_by_key(|(_, heart)| gap(*heart)).map(|(id, _)| id)
}

fn spread_chaos(In(SpreadChaos): In<SpreadChaos>, world: &mut World) {
    if world.resource::<Chaos>().regions.is_empty() {
        return;
    }
    for _ in 0..world.num(Num::ChaosRegions) {
        next_to_fall(world).into_iter().for_each(|region| take(world, region));
    }
    if let Some(siege) = world.resource_mut::<Chaos>().siege.take() {
        raze(world, &siege);
    }
    besiege(world);
    world.resource_mut::<Chaos>().moons += 1;
}

fn raze(world: &mut World, siege: &Siege) {
    let content = world.tables();
    let ruin = content.places.iter().find(|(_, place)| matches!(place.role, Role::Razed)).map(|(id, _)| id);
    let dwelling = dwellings(world).find(|(_, spot, _)| spot.hex == siege.hex).map(|(uid, ..)| uid);
    if let Some((dwelling, ruin)) = dwelling.zip(ruin) {
        world.part_mut::<Spot>(dwelling).place = ruin;
        world.tell(say!(Bad, "{} has fallen to Chaos.", content.places[siege.place].name).memorable());
    }
}

/// The dwelling nearest to Thore is always the next.
fn besiege(world: &mut World) {
    let Some((thore, Place { hosts, .. })) = source(world) else { return };
    let Some((_, &Spot { place, hex, .. }, garrison)) =
        dwellings(world).min_by_key(|(_, spot, _)| spot.hex.distance_to(thore))
    else {
        return world.then(Finish::Overrun);
    };
    let meeting = hosts[(world.resource::<Chaos>().moons + world.num(Num::SiegeHead) as usize).min(hosts.len() - 1)];
    let (content, host, falls) = (world.tables(), roll_members(world, meeting), today(world).next_full_moon());
    reveal(world, hex.range(1));
    let (name, by) = (&content.places[place].name, &content.meetings[meeting].name);
    world.tell(say!(Bad, "{name} is besieged by {by}, and will fall at the next full moon.").about(Fact::Alarm));
    world.resource_mut::<Chaos>().siege = Some(Siege { place, hex, garrison, host, falls });
}

pub fn siege_battle(world: &World) -> Option<BeginBattle> {
    let siege = world.resource::<Chaos>().siege.as_ref()?;
    let defenders = present(world, siege.garrison, false).into_iter().take(world.num(Num::SiegeAllies) as usize);
    Some(BeginBattle {
        cause: Cause::Siege,
        allies: defenders.map(Template::Creature).collect(),
        ..BeginBattle::here(world, &siege.host)
    })
}

fn lift_the_siege(In(LiftSiege): In<LiftSiege>, world: &mut World) {
    let Some(siege) = world.resource_mut::<Chaos>().siege.take() else { return };
    world.tell(say!(Good, "{} is saved.", world.content().places[siege.place].name).memorable());
    earn_fame(world, Fame(world.num(Num::DefenceFame)));
    heroes(world).to_vec().into_iter().for_each(|hero| reward(world, hero, Deed::Relief));
    remember(world, siege.garrison, Memory::Aided);
}
