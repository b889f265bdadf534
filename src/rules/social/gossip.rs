//! What natives and travellers tell in conversation. All of it is true, and is kept in the ledger.

use crate::rules::prelude::*;

#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rumours(pub Vec<Rumour>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rumour {
    pub day: Day,
    pub teller: String,
    pub text: String,
    /// Marked on the map until the party has been there.
    pub hex: Option<Hex>,
}

pub fn note_rumour(world: &mut World, teller: &str, text: String, hex: Option<Hex>) {
    world.tell(say!(Good, "{teller}: “{text}”"));
    let rumour = Rumour { day: today(world), teller: teller.to_owned(), text, hex };
    world.resource_mut::<Rumours>().0.push(rumour);
}

pub fn unmark_what_is_reached(mut rumours: ResMut<Rumours>, party: Res<Party>) {
    rumours.0.iter_mut().for_each(|rumour| _ = rumour.hex.take_if(|hex| *hex == party.hex));
}

fn is_news(world: &World, text: &str) -> bool {
    world.resource::<Rumours>().0.iter().all(|rumour| rumour.text != text)
}

fn region_name(world: &World, hex: Hex) -> &str {
    region_at(world, hex).map_or("the wilds", |region| world.name(region))
}

/// Says whether they had any news.
pub fn tell_rumour(world: &mut World, group: GroupId, topic: Topic) -> bool {
    let teller = format!("The {}", world.content().groups[group].name);
    let before = world.resource::<Rumours>().0.len();
    match topic {
        Topic::Warnings if nearest_unknown_region(world).is_some() => tell_of_a_region(world, &teller),
        Topic::Warnings => {}
        Topic::Sites => tell_of_a_site(world, &teller),
        Topic::GreatTreasure => tell_of_a_great_treasure(world, &teller),
        Topic::Dwellings => tell_of_dwellings(world, &teller, group),
        Topic::Goods => tell_who_carries_what(world, &teller, group),
        Topic::Monsters => tell_of_dwellers(world, &teller, |own| own.nature == Nature::Horror),
        Topic::Creatures => tell_of_dwellers(world, &teller, |own| own.nature == Nature::Beast),
    }
    world.resource::<Rumours>().0.len() > before
}

/// Every site, nearest first.
fn sites(world: &World) -> Vec<(Uid, &Spot, &Place, &Hoard)> {
    let mut sites: Vec<_> =
        places(world).filter_map(|(uid, spot, place)| Some((uid, spot, place, world.maybe(uid)?))).collect();
    sites.sort_by_key(|(_, spot, ..)| spot.hex.distance_to(here(world)));
    sites
}

fn point_out(world: &mut World, teller: &str, site: Uid, text: String) {
    let Spot { hex, known, .. } = *world.part(site);
    note_rumour(world, teller, text, Some(hex));
    if !known {
        discover_site(world, site, "Marked on the map");
    }
}

fn tell_of_a_site(world: &mut World, teller: &str) {
    if let Some((site, spot, place, _)) = sites(world).into_iter().find(|(_, spot, ..)| !spot.known) {
        point_out(world, teller, site, format!("{} is in {}.", place.name, region_name(world, spot.hex)));
    }
}

fn tell_of_a_great_treasure(world: &mut World, teller: &str) {
    let mut tales = Vec::new();
    for (site, spot, place, hoard) in sites(world) {
        let items = hoard
            .pile
            .iter()
            .filter_map(|prize| if let Prize::Treasure(id) = prize { Some(&world.content().items[*id]) } else { None });
        for item in items.filter(|item| item.treasure == Some(Grade::Great)) {
            tales
                .push((site, format!("{}, in {}, holds the {}.", place.name, region_name(world, spot.hex), item.name)));
        }
    }
    if let Some((site, text)) = tales.into_iter().find(|(_, text)| is_news(world, text)) {
        point_out(world, teller, site, text);
    }
}

/// The nearest dwelling that the party does not know; failing that, where some wanderers are lodging.
fn tell_of_dwellings(world: &mut World, teller: &str, speaker: GroupId) {
    let content = world.tables();
    let dwellings = || dwellings(world).map(|(_, spot, garrison)| (spot, &content.places[spot.place].name, garrison));
    let unknown =
        dwellings().filter(|(spot, ..)| !spot.known).min_by_key(|(spot, ..)| spot.hex.distance_to(here(world)));
    let unknown = unknown.map(|(spot, name, garrison)| {
        (
            spot.hex,
            format!("{name}, home of the {}, is in {}.", content.groups[garrison].name, region_name(world, spot.hex)),
        )
    });
    let until = Day((today(world).period() + 1) * PERIOD_DAYS).of_season();
    let lodgers = content.groups.iter().filter(|(id, _)| *id != speaker).filter_map(|(id, group)| {
        let (spot, name, _) =
            dwellings().find(|(spot, ..)| natives(world, id).is_some_and(|own| own.lodging == Some(spot.hex)))?;
        Some((spot.hex, format!("{name} has the {} as guests until day {until}.", group.name)))
    });
    let tale = unknown.into_iter().chain(lodgers).find(|(_, text)| is_news(world, text));
    if let Some((hex, text)) = tale {
        note_rumour(world, teller, text, Some(hex));
        reveal(world, hex.range(1));
    }
}

fn tell_who_carries_what(world: &mut World, teller: &str, speaker: GroupId) {
    let content = world.tables();
    let tale = |(id, group): (GroupId, &Group)| {
        let things = world.part::<Stall>(group_entity(world, id)?).stock.iter().filter_map(|ware| ware.thing());
        let dealt = things.filter(|thing| {
            content.items[thing.id].treasure.is_some() && group.stock.iter().all(|(own, _)| *own != thing.id)
        });
        let treasures = listed(dealt.map(|thing| format!("the {}", content.items[thing.id].name)));
        (!treasures.is_empty())
            .then(|| format!("The {} {} {treasures}.", group.name, group.agreeing("carries", "carry")))
    };
    let tales = content.groups.iter().filter(|(id, _)| *id != speaker).filter_map(tale);
    let tales: Vec<_> = tales.filter(|text| is_news(world, text)).collect();
    if let Some(text) = world.fate().pick(Stream::Social, &tales) {
        note_rumour(world, teller, text.clone(), None);
    }
}

/// What of a kind can be met by night in the nearest regions that hold any.
fn tell_of_dwellers(world: &mut World, teller: &str, wanted: fn(&Creature) -> bool) {
    let content = world.tables();
    let mut regions = world.resource::<Realm>().regions.clone();
    regions.sort_by_key(|region| world.part::<Region>(*region).heart.distance_to(here(world)));
    let tale = |region: Uid| {
        let fits = |meeting: &&Meeting| matches!(&meeting.who, Who::Creatures(kinds) if kinds.iter().any(|(id, _)| wanted(&content.creatures[*id])));
        let names: Vec<_> = dwellers(world, region)
            .iter()
            .map(|id| &content.meetings[*id])
            .filter(fits)
            .map(|meeting| &meeting.name)
            .collect();
        let names = listed(stacked(&names).into_iter().map(|(name, _)| name));
        (!names.is_empty()).then(|| (region, format!("In {}, beware of {names}.", world.name(region))))
    };
    let tales = regions.into_iter().filter_map(tale).filter(|(_, text)| is_news(world, text));
    for (region, text) in tales.take(content.num(Num::RumouredRegions) as usize).collect::<Vec<_>>() {
        let heart = world.part::<Region>(region).heart;
        learn_signs(world, region);
        note_rumour(world, teller, text, Some(heart));
        reveal(world, heart.range(1));
    }
}
