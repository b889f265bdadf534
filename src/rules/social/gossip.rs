//! What natives and travellers tell in conversation. All of it is true, and is kept in the ledger.

use bevy::prelude::{App, In, Res, World};
use hexx::Hex;

use super::whereabouts::{group_entity, natives};
use crate::{
    content::{
        Effect, Grade, Group, GroupId, Meeting, Nature, Num, Place, Topic, Who, agreeing, capitalised, listed,
        mid_sentence, the,
    },
    rules::{
        engine::{Acting, AddRule, Journal, Lookup},
        model::{
            campaign::{Hoard, Prize},
            common::{RandomStreams, Stream, Uid, stacked},
            figure::RoadEffect,
            party::Position,
            realm::{
                Calendar, Clue, Day, Location, PERIOD_DAYS, Realm, Region, SignsLearned, SiteLocated, Survey,
                WeaknessLearned,
            },
            social::{NoNewsHeard, Rumour, RumourHeard, Rumours, Stall},
        },
        realm::{
            date_of, dwellers, dwellings, here, knows_place, nearest_secret, places, region_name, reveal, today,
            unfound_sites, unknown_regions,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(note_the_rumour).on(unmark_what_is_reached).on(hear_voices);
}

/// A piece of news, and what the party learns by it.
struct Tale {
    text: String,
    hex: Option<Hex>,
    shows: Shows,
}

enum Shows {
    Nothing,
    Surroundings,
    Region(Uid),
    Site(Uid),
    Weakness(Uid),
}

fn tell(journal: &mut Journal, teller: &str, Tale { text, hex, shows }: Tale) {
    journal.record(RumourHeard { teller: teller.to_owned(), text, hex });
    match (shows, hex) {
        (Shows::Site(site), _) => journal.record(SiteLocated { site, clue: Clue::Map }),
        (Shows::Weakness(site), _) => journal.record(WeaknessLearned { site }),
        (Shows::Region(region), Some(hex)) => {
            journal.record(SignsLearned { region });
            reveal(journal, hex.range(1));
        }
        (Shows::Surroundings, Some(hex)) => reveal(journal, hex.range(1)),
        _ => {}
    }
}

fn note_the_rumour(
    In(RumourHeard { teller, text, hex }): In<RumourHeard>,
    mut rumours: Acting<&mut Rumours>,
    calendar: Res<Calendar>,
) {
    rumours.get_mut().0.push(Rumour { day: calendar.today, teller, text, hex });
}

fn unmark_what_is_reached(_: In<Survey>, mut party: Acting<(&mut Rumours, &Position)>) {
    let (mut rumours, position) = party.get_mut();
    for rumour in &mut rumours.0 {
        rumour.hex.take_if(|hex| *hex == position.hex);
    }
}

fn is_news(world: &World, tale: &Tale) -> bool {
    world.own::<Rumours>().0.iter().all(|rumour| rumour.text != tale.text)
}

/// Says whether they had any news.
pub fn tell_rumour(
    world: &World,
    dice: &mut RandomStreams,
    journal: &mut Journal,
    group: GroupId,
    topic: Topic,
) -> bool {
    let tales = match topic {
        Topic::Warnings => {
            Vec::from_iter(unknown_regions(world).first().map(|region| tale_of_a_region(world, *region)))
        }
        Topic::Sites => Vec::from_iter(tale_of_a_site(world)),
        Topic::GreatTreasure => Vec::from_iter(tale_of_a_great_treasure(world)),
        Topic::Weaknesses => Vec::from_iter(nearest_secret(world).and_then(|site| tale_of_a_weakness(world, site))),
        Topic::Dwellings => Vec::from_iter(tale_of_dwellings(world, group)),
        Topic::Goods => Vec::from_iter(tale_of_goods(world, dice, group)),
        Topic::Monsters => tales_of_dwellers(world, Nature::Horror),
        Topic::Creatures => tales_of_dwellers(world, Nature::Beast),
    };
    let (teller, had_news) = (capitalised(&the(&world.content().groups[group].name)), !tales.is_empty());
    for tale in tales {
        tell(journal, &teller, tale);
    }
    had_news
}

/// Of the nearest regions that the party does not know.
pub fn tell_of_regions(world: &World, journal: &mut Journal, teller: &str, count: usize) {
    let unknown = unknown_regions(world);
    for nth in 0..count {
        match unknown.get(nth) {
            Some(&region) => tell(journal, teller, tale_of_a_region(world, region)),
            None => journal.record(NoNewsHeard { teller: teller.to_owned() }),
        }
    }
}

fn hear_voices(In(RoadEffect { effect, .. }): In<RoadEffect>, world: &World, mut journal: Journal) {
    if let Effect::Rumours(count) = effect {
        tell_of_regions(world, &mut journal, "A voice on the wind", count.into());
    }
}

fn tale_of_a_region(world: &World, region: Uid) -> Tale {
    let Region { name, heart, signs, .. } = world.component(region);
    let treasure = if unfound_sites(world, region).is_empty() { "" } else { " Treasure is hidden there." };
    Tale {
        text: format!("As for {}, {signs}.{treasure}", mid_sentence(name)),
        hex: Some(*heart),
        shows: Shows::Region(region),
    }
}

/// Every site, nearest first.
fn sites(world: &World) -> Vec<(Uid, &Location, &Place, &Hoard)> {
    let mut sites: Vec<_> =
        places(world).filter_map(|(uid, spot, place)| Some((uid, spot, place, world.maybe(uid)?))).collect();
    sites.sort_by_key(|(_, spot, ..)| spot.hex.distance_to(here(world)));
    sites
}

fn pointing_out(world: &World, site: Uid, text: String) -> Tale {
    Tale {
        text,
        hex: Some(world.component::<Location>(site).hex),
        shows: if knows_place(world, site) { Shows::Nothing } else { Shows::Site(site) },
    }
}

fn tale_of_a_weakness(world: &World, site: Uid) -> Option<Tale> {
    let (content, Location { place, hex }) = (world.content(), *world.component(site));
    let guardian = content.the_creature(world.component::<Hoard>(site).guardian?);
    let name = &content.places[place].name;
    let text = format!(
        "{name}, in {}, {} kept by {guardian}, which has a weakness.",
        region_name(world, hex),
        agreeing(name, "is", "are")
    );
    Some(Tale { text, hex: None, shows: Shows::Weakness(site) })
}

/// Of the nearest guardian whose weakness the party does not know.
pub fn tell_of_a_weakness(world: &World, journal: &mut Journal, teller: &str) {
    if let Some(tale) = nearest_secret(world).and_then(|site| tale_of_a_weakness(world, site)) {
        tell(journal, teller, tale);
    }
}

fn tale_of_a_site(world: &World) -> Option<Tale> {
    let (site, spot, place, _) = sites(world).into_iter().find(|(site, ..)| !knows_place(world, *site))?;
    let is = agreeing(&place.name, "is", "are");
    Some(pointing_out(world, site, format!("{} {is} in {}.", place.name, region_name(world, spot.hex))))
}

fn tale_of_a_great_treasure(world: &World) -> Option<Tale> {
    let mut tales = sites(world).into_iter().flat_map(|(site, spot, place, hoard)| {
        let items = hoard
            .pile
            .iter()
            .filter_map(|prize| if let Prize::Treasure(id) = prize { Some(&world.content().items[*id]) } else { None });
        items.filter(|item| item.treasure == Some(Grade::Great)).map(move |item| {
            let (region, holds) = (region_name(world, spot.hex), agreeing(&place.name, "holds", "hold"));
            pointing_out(
                world,
                site,
                format!(
                    "Here is the way to {}, in {region}, which {holds} {}.",
                    mid_sentence(&place.name),
                    the(&item.name)
                ),
            )
        })
    });
    tales.find(|tale| is_news(world, tale))
}

/// The nearest dwelling that the party does not know; failing that, where some wanderers are lodging.
fn tale_of_dwellings(world: &World, speaker: GroupId) -> Option<Tale> {
    let (content, about) =
        (world.content(), |spot: &Location, text| Tale { text, hex: Some(spot.hex), shows: Shows::Surroundings });
    let unknown = dwellings(world)
        .filter(|(uid, ..)| !knows_place(world, *uid))
        .min_by_key(|(_, spot, _)| spot.hex.distance_to(here(world)));
    let unknown = unknown.map(|(_, spot, garrison)| {
        let (name, garrison) = (&content.places[spot.place].name, the(&content.groups[garrison].name));
        let is = agreeing(name, "is", "are");
        about(spot, format!("{name}, home of {garrison}, {is} in {}.", region_name(world, spot.hex)))
    });
    let until = date_of(world, Day((today(world).period() + 1) * PERIOD_DAYS));
    let lodgers = content.groups.iter().filter(|(id, _)| *id != speaker).filter_map(|(id, group)| {
        let (_, spot, _) = dwellings(world)
            .find(|(_, spot, _)| natives(world, id).is_some_and(|own| own.lodging == Some(spot.hex)))?;
        let name = &content.places[spot.place].name;
        let has = agreeing(name, "has", "have");
        Some(about(spot, format!("{name} {has} {} as guests until {until}.", the(&group.name))))
    });
    unknown.into_iter().chain(lodgers).find(|tale| is_news(world, tale))
}

fn tale_of_goods(world: &World, dice: &mut RandomStreams, speaker: GroupId) -> Option<Tale> {
    let content = world.content();
    let tale = |text| Tale { text, hex: None, shows: Shows::Nothing };
    let about = |(id, group): (GroupId, &Group)| {
        let things = world.component::<Stall>(group_entity(world, id)?).stock.iter().filter_map(|ware| ware.thing());
        let dealt = things.filter(|thing| {
            content.items[thing.id].treasure.is_some() && group.stock.iter().all(|(own, _)| *own != thing.id)
        });
        let treasures = listed(dealt.map(|thing| the(&content.items[thing.id].name)));
        (!treasures.is_empty()).then(|| {
            tale(format!("{} {} {treasures}.", capitalised(&the(&group.name)), group.agreeing("carries", "carry")))
        })
    };
    let tales = content.groups.iter().filter(|(id, _)| *id != speaker).filter_map(about);
    dice.pick(Stream::Social, &Vec::from_iter(tales.filter(|tale| is_news(world, tale))))
        .map(|picked| tale(picked.text.clone()))
}

/// What of a nature can be met by night in the nearest regions that hold any.
fn tales_of_dwellers(world: &World, nature: Nature) -> Vec<Tale> {
    let (content, mut regions) = (world.content(), world.resource::<Realm>().regions.clone());
    regions.sort_by_key(|region| world.component::<Region>(*region).heart.distance_to(here(world)));
    let fits = |meeting: &&Meeting| matches!(&meeting.who, Who::Creatures(kinds) if kinds.iter().any(|(id, _)| content.creatures[*id].nature == nature));
    let tale = |region: Uid| {
        let names = Vec::from_iter(
            dwellers(world, region).iter().map(|id| &content.meetings[*id]).filter(fits).map(|meeting| &meeting.name),
        );
        let (names, own) =
            (listed(stacked(&names).into_iter().map(|(name, _)| name)), world.component::<Region>(region));
        (!names.is_empty()).then(|| Tale {
            text: format!("In {}, beware of {names}.", mid_sentence(&own.name)),
            hex: Some(own.heart),
            shows: Shows::Region(region),
        })
    };
    regions
        .into_iter()
        .filter_map(tale)
        .filter(|tale| is_news(world, tale))
        .take(content.num(Num::RumouredRegions) as usize)
        .collect()
}
