//! Escorts: a traveller walks with the party to a place of their own choosing, and pays on arrival.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(agree_to_escort);
}

/// Nobody needs company for less than this many hexes.
const SHORTEST: i32 = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Escort {
    pub group: GroupId,
    pub destination: Destination,
    /// The nearest hex that would do.
    pub hex: Hex,
    pub reward: Gold,
    pub last_day: Day,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct AgreeToEscort(pub GroupId);

fn hexes_of(world: &World, destination: &Destination) -> Vec<Hex> {
    match destination {
        Destination::AnyOf(_, ids) => {
            places(world).filter(|(_, spot, _)| ids.contains(&spot.place)).map(|(_, spot, _)| spot.hex).collect()
        }
        Destination::Into(_, terrain) => {
            let map = &world.resource::<Realm>().map;
            let is_way_in = |hex| map.exits(hex).any(|(next, _)| map.terrain(next) != Some(*terrain));
            map.tiles()
                .filter(|(hex, tile)| tile.terrain() == Some(*terrain) && is_way_in(*hex))
                .map(|(hex, _)| hex)
                .collect()
        }
    }
}

/// A traveller who has just been met thinks of somewhere to go.
pub fn ask_for_an_escort(world: &mut World, group: GroupId) {
    let (content, from) = (world.tables(), here(world));
    let purse = group_entity(world, group).map_or(Gold(0), |uid| world.part::<Stall>(uid).purse);
    let plan = |destination: &Destination| {
        let hex = hexes_of(world, destination).into_iter().min_by_key(|hex| hex.distance_to(from))?;
        let reward = Gold(content.num(Num::EscortGold) + content.num(Num::EscortHexGold) * hex.distance_to(from));
        let last_day = today(world).after(Days(content.num(Num::EscortDays)));
        let escort = Escort { group, destination: destination.clone(), hex, reward: reward.min(purse), last_day };
        (hex.distance_to(from) >= SHORTEST).then_some(escort)
    };
    let plans: Vec<_> = content.groups[group].escorts.iter().filter_map(plan).collect();
    let request = world.fate().pick(Stream::Social, &plans).cloned();
    if let Some(Escort { destination, reward, .. }) = &request {
        let event = say!(
            Plain,
            "The {} would pay {reward} for an escort to {}.",
            content.groups[group].name,
            destination.name()
        );
        let free = world.resource::<Party>().escort.is_none();
        world.tell(if free { event.about(Fact::Alarm) } else { event });
    }
    natives_mut(world, group).into_iter().for_each(|natives| natives.request = request.clone());
}

pub fn check_escort(world: &World, group: GroupId) -> Result<&Escort, Refusal> {
    let request = world.part::<Natives>(natives_at_hand(world, group)?).request.as_ref().ok_or(Refusal::NoRequest)?;
    if world.resource::<Party>().escort.is_some() { Err(Refusal::AlreadyEscorting) } else { Ok(request) }
}

fn agree_to_escort(In(AgreeToEscort(group)): In<AgreeToEscort>, world: &mut World) {
    let Some(escort) = natives_mut(world, group).and_then(|natives| natives.request.take()) else { return };
    let name = world.content().groups[group].name.clone();
    world.tell(say!(
        Good,
        "The {name} joins the party, and hopes to reach {} by day {}.",
        escort.destination.name(),
        escort.last_day.of_season()
    ));
    world.insert_resource(Passing(None));
    let site = places(world)
        .find(|(_, spot, place)| spot.hex == escort.hex && !spot.known && matches!(place.role, Role::Site { .. }));
    if let (Some((site, ..)), Destination::AnyOf(..)) = (site, &escort.destination) {
        discover_site(world, site, &format!("The {name} knows the way"));
    }
    reveal(world, escort.hex.range(1));
    world.resource_mut::<Party>().escort = Some(escort);
}

/// The traveller who would stand with the party in a battle.
pub fn escorted(world: &World) -> Option<CreatureId> {
    world.content().groups[world.resource::<Party>().escort.as_ref()?.group].roster.first().copied()
}

pub fn see_the_traveller_off(world: &mut World) {
    let Some(Escort { group, destination, reward, last_day, .. }) = world.resource::<Party>().escort.clone() else {
        return;
    };
    let arrived = match destination {
        Destination::Into(_, terrain) => terrain_here(world) == terrain,
        Destination::AnyOf(..) => hexes_of(world, &destination).contains(&here(world)),
    };
    if today(world) > last_day {
        return fail_escort(world, "tires of waiting, and goes on alone");
    } else if !arrived {
        return;
    }
    let (content, fame) = (world.tables(), Fame(world.num(Num::EscortFame)));
    let reward = reward.min(stall_mut(world, group).map_or(Gold(0), |stall| stall.purse));
    world.resource_mut::<Party>().escort = None;
    world.tell(
        say!(Good, "The {} has reached {}, and pays {reward}.", content.groups[group].name, destination.name())
            .about(Fact::Escorted)
            .memorable(),
    );
    pay(world, group, reward * -1);
    share_gold(world, reward);
    earn_fame(world, fame);
    heroes(world).to_vec().into_iter().for_each(|hero| crate::rules::reward(world, hero, Deed::Escort));
    remember(world, group, Memory::Escorted);
}

pub fn fail_escort(world: &mut World, how: &str) {
    let Some(Escort { group, .. }) = world.resource_mut::<Party>().escort.take() else { return };
    world.tell(say!(Bad, "The {} {how}.", world.content().groups[group].name));
    remember(world, group, Memory::Forsook);
}
