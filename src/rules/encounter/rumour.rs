//! Rumours, signs and traces. Everything that they tell is true.

use crate::rules::prelude::*;

const D6: u8 = 6;

/// Tells of the nearest region that the party has not yet learned about.
pub fn hear_rumour(world: &mut World, tellers: &[CreatureId]) {
    let Some(teller) = tellers.first().map(|id| world.content().creatures[*id].name.to_lowercase()) else { return };
    let regions = world.resource::<Realm>().regions.iter().map(|uid| (*uid, world.part::<Region>(*uid)));
    let unknown = regions.filter(|(_, region)| !region.known && region.terrain != Terrain::Valley);
    let Some((uid, region)) = unknown.min_by_key(|(_, region)| region.heart.distance_to(here(world))) else {
        return world.tell(say!(Plain, "A passing {teller} has no news."));
    };
    let heart = region.heart;
    let signs = learn_signs(world, uid);
    world.tell(say!(Plain, "A passing {teller} speaks of {}: {signs}.", world.name(uid)));
    reveal(world, heart.range(1));
    if !unfound_sites(world, uid).is_empty() {
        world.tell(say!(Good, "They say that treasure is hidden there."));
    }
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
