//! Rumours, signs and traces. Everything that they tell is true.

use crate::rules::prelude::*;

const D6: u8 = 6;

pub fn hear_rumour(world: &mut World, tellers: &[CreatureId]) {
    if let Some(teller) = tellers.first().map(|id| world.content().creatures[*id].name.to_lowercase()) {
        tell_of_a_region(world, &format!("A passing {teller}"));
    }
}

/// The valleys hold no news.
pub fn nearest_unknown_region(world: &World) -> Option<Uid> {
    let regions = world.resource::<Realm>().regions.iter().map(|uid| (*uid, world.part::<Region>(*uid)));
    let unknown = regions.filter(|(_, region)| !region.known && region.terrain != Terrain::Valley);
    unknown.min_by_key(|(_, region)| region.heart.distance_to(here(world))).map(|(uid, _)| uid)
}

pub fn tell_of_a_region(world: &mut World, teller: &str) {
    let Some(uid) = nearest_unknown_region(world) else { return world.tell(say!(Plain, "{teller} has no news.")) };
    let heart = world.part::<Region>(uid).heart;
    let signs = learn_signs(world, uid);
    let treasure = if unfound_sites(world, uid).is_empty() { "" } else { " Treasure is hidden there." };
    note_rumour(world, teller, format!("As for {}, {signs}.{treasure}", world.name(uid)), Some(heart));
    reveal(world, heart.range(1));
}

pub fn read_signs(world: &mut World, region: Uid) {
    match unfound_sites(world, region).first() {
        Some(&site) => discover_site(world, site, "Tracks lead to a site"),
        None => world.tell(say!(Plain, "Old tracks cross {}, and lead to nothing new.", world.name(region))),
    }
}

pub fn find_traces(world: &mut World, meeting: MeetingId, region: Uid) {
    let roll = world.fate().die(Stream::Encounters, D6);
    let hints = roll.total() <= world.num(Num::TraceHintFaces);
    world.tell(say!(Detail, "Only traces of {}.", world.content().meetings[meeting].name).rolled(roll));
    if let Some(&site) = unfound_sites(world, region).first().filter(|_| hints) {
        discover_site(world, site, "The traces lead to a site");
    }
}
