//! Leads: true word of which site holds which great treasure, and in what region it lies.

use bevy::prelude::{App, In, World};
use hexx::Hex;

use super::gossip::{tell_of_a_weakness, tell_of_regions};
use crate::{
    content::{Effect, Num, agreeing, capitalised, the},
    rules::{
        engine::{Acting, AddRule, Journal, Lookup},
        model::{
            campaign::Hoard,
            common::Uid,
            figure::RoadEffect,
            realm::{Knowledge, Lead, LeadHeard, Location, Realm, Region, SignsLearned},
            social::RumourHeard,
        },
        realm::{here, places, region_at, region_name, reveal, walks_from},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(note_the_lead).on(mark_the_region).on(pass_the_word);
}

/// Those that the party has not heard of, nearest first.
fn fresh_leads(world: &World) -> Vec<(Uid, Hex)> {
    let holds_one =
        |site: Uid| world.maybe::<Hoard>(site).is_some_and(|hoard| hoard.great_treasure(world.content()).is_some());
    let fresh =
        places(world).filter(|(site, ..)| holds_one(*site) && !world.own::<Knowledge>().leads.contains_key(site));
    let mut leads = Vec::from_iter(fresh.map(|(site, spot, _)| (site, spot.hex)));
    leads.sort_by_key(|(_, hex)| hex.distance_to(here(world)));
    leads
}

pub fn has_a_lead_to_give(world: &World) -> bool {
    !fresh_leads(world).is_empty()
}

pub fn tell_of_leads(world: &World, journal: &mut Journal, teller: &str, count: usize) {
    for (site, _) in fresh_leads(world).into_iter().take(count) {
        tell_of_a_lead(world, journal, teller, site);
    }
}

pub fn tell_of_a_lead(world: &World, journal: &mut Journal, teller: &str, site: Uid) {
    let item = world.component::<Hoard>(site).great_treasure(world.content());
    let near =
        region_at(world, world.component::<Location>(site).hex).map(|region| world.component::<Region>(region).heart);
    journal.record_all(item.zip(near).map(|(item, near)| LeadHeard {
        site,
        lead: Lead { item, near },
        teller: teller.to_owned(),
    }));
}

/// What has sent a party out: the nearest by the way that it would walk.
pub fn hear_the_first_leads(world: &World, mut journal: Journal) {
    let (mut leads, walks) = (fresh_leads(world), walks_from(&world.resource::<Realm>().map, here(world)));
    leads.sort_by_key(|(_, hex)| walks.get(&hex.to_array()).copied().unwrap_or(i32::MAX));
    for (site, _) in leads.into_iter().take(world.num(Num::StartingLeads) as usize) {
        tell_of_a_lead(world, &mut journal, "Talk over the ale", site);
    }
}

fn note_the_lead(In(LeadHeard { site, lead, .. }): In<LeadHeard>, mut knowledge: Acting<&mut Knowledge>) {
    knowledge.get_mut().leads.insert(site, lead);
}

fn mark_the_region(
    In(LeadHeard { site, lead: Lead { item, near }, teller }): In<LeadHeard>,
    world: &World,
    mut journal: Journal,
) {
    let (content, &Location { place, hex }) = (world.content(), world.component(site));
    let name = &content.places[place].name;
    let text = format!(
        "{name}, in {}, {} {}.",
        region_name(world, hex),
        agreeing(name, "holds", "hold"),
        the(&content.items[item].name)
    );
    journal.record(RumourHeard { teller: capitalised(&teller), text, hex: None });
    if let Some(region) = region_at(world, hex) {
        journal.record(SignsLearned { region });
        reveal(&mut journal, near.range(1));
    }
}

/// With no lead left to give, it tells of a region.
fn pass_the_word(In(RoadEffect { effect, .. }): In<RoadEffect>, world: &World, mut journal: Journal) {
    const TELLER: &str = "Learned on the way";
    match effect {
        Effect::Lead if has_a_lead_to_give(world) => tell_of_leads(world, &mut journal, TELLER, 1),
        Effect::Lead => tell_of_regions(world, &mut journal, TELLER, 1),
        Effect::Weakness => tell_of_a_weakness(world, &mut journal, TELLER),
        _ => {}
    }
}
