//! The state in a save of format 1, in which there was one party and what it knew lay on the world. Only the types
//! that have changed shape are here.

mod agenda;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bevy::prelude::default;
use hexx::Hex;
use serde::Deserialize;

use self::agenda::AgendaV1;
use super::snapshot::{PartyRecord, Record, Snapshot};
use crate::{
    content::{
        Attributes, CreatureId, Fame, Gold, GroupId, ItemId, Notoriety, Outlook, PlaceId, Rations, SeasonId, SpellId,
        Terrain,
    },
    rules::model::{
        battle::{Arena, Battle, Fighter},
        campaign::{Chaos, Dormant, Hoard, Quest, Saga},
        common::{PartyId, RandomStreams, Uid, Verdict, Wounds},
        contracts::Contracts,
        encounter::{ClearedRows, Passing, StandingOrder},
        figure::{Abilities, AwesomePoints, Conditions, FigureName, Gear, Template, Thing},
        magic::{BlueMagic, Caster},
        party::{Fallen, Graves, Hired, Members, Pack, PartyDay, Position, Purse, Renown, TimeOfDay},
        realm::{
            Border, Calendar, Chart, Day, FlavourTold, Location, Map, Realm, Region, RegionKnowledge, Signs, Tile,
        },
        roaming::Roamers,
        social::{Debt, Escort, Escorting, Memory, Natives, Relations, Rumours, Society, Stall, Standing, Terms, Ware},
        story::StoryLog,
    },
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SnapshotV1 {
    calendar: CalendarV1,
    skies: SkiesV1,
    party: PartyV1,
    quest: Quest,
    agenda: AgendaV1,
    verdict: Verdict,
    passing: Passing,
    society: Society,
    rumours: Rumours,
    saga: Saga,
    chaos: Chaos,
    told: FlavourTold,
    fate: RandomStreams,
    realm: RealmV1,
    chart: Chart,
    battle: Option<Battle>,
    uids: usize,
    entities: Vec<RecordV1>,
}

#[derive(Deserialize)]
struct CalendarV1 {
    first_season: SeasonId,
    today: Day,
    night: bool,
}

#[derive(Deserialize)]
struct SkiesV1(Vec<Outlook>);

#[derive(Deserialize)]
struct RealmV1 {
    map: Map,
    regions: Vec<Uid>,
    places: Vec<Uid>,
}

#[derive(Deserialize)]
struct PartyV1 {
    heroes: Vec<Uid>,
    hirelings: Vec<Uid>,
    escort: Option<Escort>,
    berths: usize,
    fallen: Vec<Fallen>,
    hex: Hex,
    came_from: Option<Hex>,
    forded: bool,
    day: PartyDay,
    gold: Gold,
    rations: Rations,
    pack: Vec<Thing>,
    fame: Fame,
    notoriety: Notoriety,
    slain: BTreeMap<CreatureId, u8>,
    standing_order: StandingOrder,
    shamed_until: Option<Day>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordV1 {
    uid: Uid,
    name: Option<FigureName>,
    template: Option<Template>,
    attributes: Option<Attributes>,
    wounds: Option<Wounds>,
    gear: Option<Gear>,
    abilities: Option<Abilities>,
    conditions: Option<Conditions>,
    spirit: Option<AwesomePoints>,
    hired: Option<Hired>,
    caster: Option<Caster>,
    watcher: Option<BlueMagic>,
    fighter: Option<Fighter>,
    arena: Option<Arena>,
    region: Option<RegionV1>,
    prowlers: Option<ClearedRows>,
    spot: Option<SpotV1>,
    hoard: Option<Hoard>,
    spent: Option<Dormant>,
    natives: Option<NativesV1>,
    stall: Option<StallV1>,
}

#[derive(Deserialize)]
struct RegionV1 {
    terrain: Terrain,
    heart: Hex,
    signs: Signs,
    known: bool,
    failed_searches: u8,
    combed: bool,
}

#[derive(Deserialize)]
struct SpotV1 {
    place: PlaceId,
    hex: Hex,
    known: bool,
}

#[derive(Deserialize)]
struct NativesV1 {
    group: GroupId,
    memories: BTreeMap<Memory, i32>,
    swayed: Option<(Day, u8)>,
    terms: Option<(Day, Option<Terms>)>,
    lodging: Option<Hex>,
    absent: Vec<(CreatureId, Day)>,
    followed: BTreeMap<usize, Day>,
    request: Option<Escort>,
}

#[derive(Deserialize)]
struct StallV1 {
    purse: Gold,
    stock: Vec<Ware>,
    sold_for: BTreeMap<ItemId, Gold>,
    bought_for: BTreeMap<Thing, Gold>,
    spells_known: BTreeSet<SpellId>,
    debt: Option<Debt>,
}

impl From<SnapshotV1> for Snapshot {
    fn from(old: SnapshotV1) -> Self {
        let (own, time) = (old.party, if old.calendar.night { TimeOfDay::Night } else { TimeOfDay::Daylight });
        let mut party = PartyRecord {
            id: PartyId::PLAYER,
            dice: old.fate,
            missions: default(),
            sojourn: default(),
            members: Members { heroes: own.heroes, hirelings: own.hirelings, berths: own.berths },
            position: Position {
                hex: own.hex,
                came_from: own.came_from,
                forded: own.forded,
                laid_up: None,
                owed: default(),
            },
            day: PartyDay { time, ..own.day },
            purse: Purse { gold: own.gold },
            pack: Pack { things: own.pack, rations: own.rations },
            renown: Renown { fame: own.fame, notoriety: own.notoriety, slain: own.slain },
            graves: Graves(own.fallen),
            standing: Standing { shamed_until: own.shamed_until, ..default() },
            escorting: Escorting(own.escort),
            standing_order: own.standing_order,
            passing: old.passing,
            quest: old.quest,
            saga: old.saga,
            rumours: old.rumours,
            knowledge: default(),
            cleared: default(),
            told: old.told,
            chart: old.chart,
            movements: default(),
            offers: default(),
            rivalry: default(),
            stories: StoryLog { listening: true, ..default() },
            delving: default(),
            tale: default(),
        };
        let entities = Vec::from_iter(old.entities.into_iter().map(|record| record.upgrade(&mut party)));
        let hex_of = |uid| {
            entities
                .binary_search_by_key(&uid, |record| record.uid)
                .ok()
                .and_then(|at| entities[at].spot)
                .map(|spot| spot.hex)
        };
        let places = old.realm.places.into_iter().map(|uid| (uid, hex_of(uid).unwrap_or_default())).collect();
        Self {
            roamers: Roamers { astir: true, ..default() },
            contracts: Contracts { posting: true, ..default() },
            troubles: default(),
            leavings: default(),
            tidings: default(),
            delves: default(),
            calendar: Calendar { first_season: old.calendar.first_season, today: old.calendar.today },
            weather: old.skies.0.into(),
            realm: Realm { map: Arc::new(with_passages_hidden(old.realm.map)), regions: old.realm.regions, places },
            society: old.society,
            chaos: old.chaos,
            agenda: old.agenda.upgrade(old.verdict),
            battle: old.battle,
            parties: vec![party],
            uids: old.uids,
            entities,
        }
    }
}

/// The party's chart has those that it has found.
fn with_passages_hidden(mut map: Map) -> Map {
    for (hex, tile) in map.clone().tiles() {
        map.set(
            hex,
            Tile {
                borders: tile.borders.map(|border| if border == Border::Passage { Border::Hidden } else { border }),
                ..*tile
            },
        );
    }
    map
}

impl RecordV1 {
    /// Moves what was the party's to `party`.
    fn upgrade(mut self, party: &mut PartyRecord) -> Record {
        let uid = self.uid;
        let region = self.region.map(|RegionV1 { terrain, heart, signs, known, failed_searches, combed }| {
            party
                .knowledge
                .regions
                .extend(known.then_some((uid, RegionKnowledge { signs: known, failed_searches, combed })));
            Region { name: self.name.take().map_or_else(default, |name| name.0), terrain, heart, signs }
        });
        party.cleared.0.extend(self.prowlers.filter(|rows| !rows.gone.is_empty()).map(|rows| (uid, rows)));
        if let Some(spot) = self.spot.as_ref().filter(|spot| spot.known) {
            party.knowledge.places.insert(uid);
            let left = self.hoard.as_ref().filter(|hoard| hoard.is_disturbed() && spot.hex != party.position.hex);
            party.knowledge.sites.extend(left.map(|hoard| (uid, hoard.view())));
        }
        party.quest.looted.extend(self.hoard.as_ref().filter(|hoard| hoard.looted).map(|_| uid));
        let debt = self.stall.as_ref().and_then(|stall| stall.debt);
        let natives =
            self.natives.map(|NativesV1 { group, memories, swayed, terms, lodging, absent, followed, request }| {
                party.standing.groups.insert(group, Relations { memories, swayed, terms, followed, request, debt });
                Natives { lodging, absent }
            });
        let stall = self.stall.map(|StallV1 { purse, stock, sold_for, bought_for, spells_known, .. }| Stall {
            purse,
            stock,
            sold_for,
            bought_for,
            spells_known,
        });
        Record {
            uid,
            name: self.name,
            template: self.template,
            attributes: self.attributes,
            wounds: self.wounds,
            gear: self.gear,
            abilities: self.abilities,
            conditions: self.conditions,
            awesome: self.spirit,
            history: None,
            hired: self.hired,
            caster: self.caster,
            blue_magic: self.watcher,
            fighter: self.fighter,
            arena: self.arena,
            region,
            spot: self.spot.map(|SpotV1 { place, hex, .. }| Location { place, hex }),
            hoard: self.hoard,
            dormant: self.spent,
            natives,
            stall,
        }
    }
}
