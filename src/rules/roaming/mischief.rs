//! What bands do to the realm: monsters beset dwellings, raiders fall on them, and feuds block the roads.

use bevy::prelude::{App, In, Res, ResMut, World};
use hexx::Hex;
use rand::RngExt;

use super::marching::{dwellings_around, members_of_band, overland};
use crate::{
    content::{BandId, BandWays, CreatureId, Days, Grade, GroupId, ItemId, Num, Terrain},
    rules::{
        encounter::roll_members,
        engine::{AddRule, AsParty, Journal, Lookup, PartyDice, playing},
        model::{
            common::{RandomStreams, Stream, take_from},
            news::{Happened, Happening},
            party::Position,
            realm::{Calendar, Day, Location, Realm},
            roaming::{
                BandAim, BandSent, BarricadeCleared, MoveBands, Roamer, Roamers, StallRaided, TroubleBegan,
                TroubleKind, TroubleSpot, Troubles,
            },
            social::{MemberAway, Stall, Ware},
            travel::Walked,
        },
        realm::{dwellings, here, today},
        social::{ByGroup, group_entity},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(let_troubles_pass).on(rouse_a_monster).on(beset_the_dwellings).on(plan_a_raid).on(carry_out_raids).on(clash);
    app.on(begin_the_trouble).on(empty_the_stall).on(pull_down_the_barricade);
}

/// The days of each week on which a monster is roused, and a raid planned.
const ROUSING_DAY: u16 = 1;
const RAIDING_DAY: u16 = 3;

fn let_troubles_pass(_: In<MoveBands>, mut troubles: ResMut<Troubles>, calendar: Res<Calendar>) {
    troubles.0.retain(|trouble| calendar.today <= trouble.until);
}

fn begin_the_trouble(In(TroubleBegan { trouble }): In<TroubleBegan>, mut troubles: ResMut<Troubles>) {
    troubles.0.push(trouble);
}

/// One of those with these ways that is not abroad, with its numbers rolled.
pub fn muster_monsters(world: &World, dice: &mut RandomStreams, ways: BandWays) -> Option<(BandId, Vec<CreatureId>)> {
    let (content, abroad) = (world.content(), &world.resource::<Roamers>().abroad);
    let idle = Vec::from_iter(content.bands.iter().filter(|(id, kind)| kind.ways == ways && !abroad.contains_key(id)));
    let &(band, kind) = dice.pick(Stream::Realm, &idle)?;
    let monsters = roll_members(content, &mut RandomStreams::new(dice.stream(Stream::Realm).random()), kind.meeting);
    (!monsters.is_empty()).then_some((band, monsters))
}

/// Woods and mountains from `near` to `far` hexes away, with no place on them.
pub fn wilds_around(world: &World, hex: Hex, near: u32, far: u32) -> Vec<Hex> {
    let realm = world.resource::<Realm>();
    let is_wild = |hex: &Hex| {
        matches!(realm.map.terrain(*hex), Some(Terrain::Woods | Terrain::Mountain))
            && realm.places.iter().all(|(_, at)| at != hex)
    };
    hex.spiral_range(near..=far).filter(is_wild).collect()
}

fn rouse_a_monster(_: In<MoveBands>, world: &World, mut dice: PartyDice, mut journal: Journal) {
    if !world.resource::<Roamers>().astir || today(world).of_period() != ROUSING_DAY {
        return;
    }
    let mut rouse = || {
        let &(Location { place, hex: dwelling }, _) =
            dice.pick(Stream::Realm, &dwellings_around(world, here(world)))?;
        let map = &world.resource::<Realm>().map;
        let roads = Vec::from_iter(dwelling.ring(2).filter(|hex| map.exits(*hex).any(|(_, border)| border.is_road())));
        let (road, den) =
            (*dice.pick(Stream::Realm, &roads)?, *dice.pick(Stream::Realm, &wilds_around(world, dwelling, 4, 6))?);
        let (band, monsters) = muster_monsters(world, &mut dice, BandWays::Prowls)?;
        let mission = BandAim::Prowl { dwelling, until: today(world).after(Days(world.num(Num::ProwlDays))) };
        Some((band, place, road, Roamer { path: overland(world, den, road)?, monsters, ..Roamer::at(den, mission) }))
    };
    if let Some((band, near, hex, roamer)) = rouse() {
        journal.record(BandSent { band, roamer });
        journal.record(Happened { hex, what: Happening::Roused { band, near }, ours: false });
    }
}

fn beset_the_dwellings(_: In<MoveBands>, roamers: Res<Roamers>, troubles: Res<Troubles>, mut journal: Journal) {
    for (&by, roamer) in roamers.abroad.iter().filter(|(_, roamer)| roamer.path.is_empty()) {
        if let BandAim::Prowl { dwelling, until } = roamer.mission
            && troubles.0.iter().all(|trouble| trouble.by != by)
        {
            journal
                .record(TroubleBegan { trouble: TroubleSpot { hex: dwelling, kind: TroubleKind::Beset, by, until } });
        }
    }
}

fn plan_a_raid(_: In<MoveBands>, world: &World, mut dice: PartyDice, mut journal: Journal) {
    if today(world).of_period() != RAIDING_DAY {
        return;
    }
    let content = world.content();
    let is_free = |(band, roamer): &(&BandId, &Roamer)| {
        content.bands[**band].ways == BandWays::Raids
            && roamer.mission == BandAim::Rounds
            && !members_of_band(world, **band).is_empty()
    };
    let targets = |(&band, roamer): (&BandId, &Roamer)| {
        let is_enemy = move |(_, garrison): &(Location, GroupId)| {
            content.bands[band].group.is_some_and(|own| content.are_enemies(own, *garrison))
        };
        dwellings_around(world, roamer.hex).into_iter().filter(is_enemy).map(move |(spot, _)| (band, spot))
    };
    let abroad = &world.resource::<Roamers>().abroad;
    let choices = Vec::from_iter(abroad.iter().filter(is_free).flat_map(targets));
    let Some(&(band, Location { place, hex })) = dice.pick(Stream::Realm, &choices) else { return };
    let Some(path) = overland(world, abroad[&band].hex, hex).filter(|path| !path.is_empty()) else { return };
    let walk = path.len().div_ceil(content.bands[band].pace.max(1).into()) as i32;
    let on = today(world).after(Days(world.num(Num::RaidDays).max(walk)));
    let roamer =
        Roamer { path: path[1..].to_vec(), mission: BandAim::Raid { dwelling: hex, on }, ..abroad[&band].clone() };
    journal.record(BandSent { band, roamer });
    journal.record(Happened { hex, what: Happening::RaidLooms { band, place, on }, ours: false });
}

fn carry_out_raids(_: In<MoveBands>, world: &World, mut dice: PartyDice, mut journal: Journal) {
    let content = world.content();
    for (&band, roamer) in &world.resource::<Roamers>().abroad {
        let BandAim::Raid { dwelling: hex, on } = roamer.mission else { continue };
        if today(world) < on || !roamer.path.is_empty() {
            continue;
        }
        let mut roamer = Roamer { mission: BandAim::Rounds, ..roamer.clone() };
        if let Some(((_, spot, from), by)) =
            dwellings(world).find(|(_, spot, _)| spot.hex == hex).zip(content.bands[band].group)
        {
            let repulsed = dice.stream(Stream::Realm).random_range(0..100) >= world.num(Num::RaidPercent);
            if !repulsed {
                let is_small = |id: &ItemId| content.items[*id].treasure == Some(Grade::Small);
                let item = stock_of(world, from).filter(is_small).max_by_key(|id| content.items[*id].price);
                roamer.booty = item.map(|item| (item, from));
                journal.record(StallRaided { from, by, item });
                let until = today(world).after(Days(world.num(Num::TroubleDays)));
                journal
                    .record(TroubleBegan { trouble: TroubleSpot { hex, kind: TroubleKind::Raided, by: band, until } });
            }
            journal.record(Happened {
                hex,
                what: Happening::RaidFell { band, place: spot.place, repulsed },
                ours: false,
            });
        }
        journal.record(BandSent { band, roamer });
    }
}

/// The whole items that a group has for sale.
pub fn stock_of(world: &World, group: GroupId) -> impl Iterator<Item = ItemId> {
    let stock = group_entity(world, group).into_iter().flat_map(|uid| &world.component::<Stall>(uid).stock);
    stock.filter_map(|ware| ware.thing()).filter(|thing| !thing.battered).map(|thing| thing.id)
}

/// The raiders take half of the purse, and the best of the lesser treasures.
fn empty_the_stall(In(StallRaided { from, by, item }): In<StallRaided>, mut stalls: ByGroup<&mut Stall>) {
    let Some(mut victim) = stalls.get_mut(from) else { return };
    let (gold, ware) = (victim.purse.percent(50), item.map(|id| Ware::Item(id.into())));
    victim.purse -= gold;
    let taken = ware.filter(|ware| take_from(&mut victim.stock, *ware));
    if let Some(mut raiders) = stalls.get_mut(by) {
        raiders.purse += gold;
        raiders.stock.extend(taken);
    }
}

/// Enemies who meet on the road fight, and the winners block it. One feud at a time is enough.
fn clash(_: In<MoveBands>, world: &World, mut dice: PartyDice, mut journal: Journal) {
    let (content, realm) = (world.content(), world.resource::<Realm>());
    if world.resource::<Troubles>().0.iter().any(|trouble| trouble.kind == TroubleKind::Barricade)
        || today(world) == Day::FIRST
    {
        return;
    }
    let abroad = world.resource::<Roamers>().abroad.iter().filter(|(_, roamer)| roamer.mission == BandAim::Rounds);
    let people =
        Vec::from_iter(abroad.filter_map(|(&band, roamer)| Some((band, content.bands[band].group?, roamer.hex))));
    let pairs = people.iter().flat_map(|one| people.iter().map(move |other| (*one, *other)));
    let is_open_road = |hex| {
        realm.places.iter().all(|(_, at)| *at != hex)
            && playing(world).all(|(id, _)| AsParty::of(world, id).own::<Position>().hex != hex)
    };
    let feuds = Vec::from_iter(pairs.filter(|(one, other)| {
        one.2.distance_to(other.2) <= 1
            && content.are_enemies(one.1, other.1)
            && is_open_road(one.2)
            && [one.0, other.0].iter().all(|band| !members_of_band(world, *band).is_empty())
    }));
    let Some(&((winner, _, hex), (loser, group, _))) = dice.pick(Stream::Realm, &feuds) else { return };
    let (days, until) = (Days(world.num(Num::ReplacementDays)), today(world).after(Days(world.num(Num::TroubleDays))));
    journal.record_all(members_of_band(world, loser).last().map(|&who| MemberAway { group, who, days }));
    journal.record(TroubleBegan { trouble: TroubleSpot { hex, kind: TroubleKind::Barricade, by: winner, until } });
    journal.record(Happened { hex, what: Happening::Clash { winner, loser }, ours: false });
}

fn pull_down_the_barricade(In(Walked { to, .. }): In<Walked>, mut troubles: ResMut<Troubles>, mut journal: Journal) {
    let cleared = troubles.0.extract_if(.., |trouble| trouble.hex == to && trouble.kind == TroubleKind::Barricade);
    journal.record_all(cleared.map(|_| BarricadeCleared { hex: to }));
}
