//! Snapshots: every saved resource and component of the rules, as plain data.

use std::sync::Arc;

use bevy::prelude::{Bundle, Entity, EntityRef, World, default};
use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::{Game, chronicle::Chronicle, rules_world};
use crate::{
    content::{Attributes, Content, Fingerprint, ron_options},
    rules::{
        engine::{Lookup, Parties, StepStack, UidIndex, act_for, run_now},
        figure::members,
        model::{
            battle::{Arena, Battle, Fighter},
            campaign::{Chaos, Dormant, Hoard, Missions, Quest, Saga},
            common::{PartyId, RandomStreams, Uid, Wounds},
            contracts::{ContractOffers, Contracts},
            encounter::{ClearedRegions, Passing, StandingOrder},
            figure::{Abilities, AwesomePoints, Conditions, FigureName, Gear, History, Template},
            magic::{BlueMagic, Caster},
            news::{Movements, Tidings},
            party::{Graves, Hired, Members, Pack, PartyDay, Position, Purse, Renown},
            realm::{Calendar, Chart, FlavourTold, Knowledge, Location, Realm, Region, WeatherRecord},
            rivals::Rivalry,
            roaming::{Leavings, Roamers, Troubles},
            social::{Escorting, Natives, Rumours, Society, Stall, Standing},
            story::{Delves, Delving, StoryLog, TurningPoints},
            travel::Sojourn,
        },
        social::found_society,
    },
};

const MOST_UIDS: usize = 10_000_000;

macro_rules! saved {
    (
        resources { $($(#[$late:meta])? $resource:ident: $Resource:ty),* $(,)? }
        party { $($(#[$own_late:meta])? $own:ident: $Own:ty),* $(,)? }
        components { $($component:ident: $Component:ty),* $(,)? }
    ) => {
        #[derive(Debug, Clone, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Snapshot {
            $($(#[$late])? pub(super) $resource: $Resource,)*
            pub(super) battle: Option<Battle>,
            pub(super) parties: Vec<PartyRecord>,
            pub(super) uids: usize,
            pub(super) entities: Vec<Record>,
        }

        /// Every component of one party.
        #[derive(Bundle, Debug, Clone, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct PartyRecord {
            pub(super) id: PartyId,
            pub(super) dice: RandomStreams,
            $($(#[$own_late])? pub(super) $own: $Own,)*
        }

        /// One entity.
        #[derive(Debug, Clone, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Record {
            pub(super) uid: Uid,
            $(#[serde(default, skip_serializing_if = "Option::is_none")] pub(super) $component: Option<$Component>,)*
        }

        impl Snapshot {
            fn of_some(world: &World, parties: &[Entity], uids: impl Iterator<Item = Uid>) -> Self {
                Self {
                    $($resource: world.resource::<$Resource>().clone(),)*
                    battle: world.get_resource().cloned(),
                    parties: parties.iter().filter_map(|party| PartyRecord::of(world.entity(*party))).collect(),
                    uids: world.resource::<UidIndex>().0.len(),
                    entities: uids.filter_map(|uid| Some(Record::of(uid, world.whole(uid)?))).collect(),
                }
            }

            /// Replaces all that `world` holds, and acts for the player.
            pub(in crate::rules) fn restore(self, world: &mut World) {
                let old = std::mem::replace(&mut world.resource_mut::<UidIndex>().0, vec![None; self.uids]);
                for entity in old.into_iter().flatten().chain(std::mem::take(&mut world.resource_mut::<Parties>().0)) {
                    world.despawn(entity);
                }
                // Bevy logs each removal until this is called, and a stage is restored for every fight.
                world.clear_trackers();
                $(world.insert_resource(self.$resource);)*
                world.remove_resource::<Battle>();
                if let Some(battle) = self.battle {
                    world.insert_resource(battle);
                }
                let parties = self.parties.into_iter().map(|party| world.spawn(party).id()).collect();
                world.insert_resource(Parties(parties));
                act_for(world, PartyId::PLAYER);
                for record in self.entities {
                    let mut entity = world.spawn(record.uid);
                    $(if let Some(component) = record.$component {
                        entity.insert(component);
                    })*
                    let entity = entity.id();
                    world.resource_mut::<UidIndex>().0[record.uid.0 as usize] = Some(entity);
                }
            }

            #[cfg(test)]
            pub(in crate::rules) fn saved_types() -> Vec<std::any::TypeId> {
                use std::any::TypeId;
                let fixed = [TypeId::of::<Uid>(), TypeId::of::<Battle>(), TypeId::of::<PartyId>(), TypeId::of::<RandomStreams>()];
                let listed = [$(TypeId::of::<$Resource>(),)* $(TypeId::of::<$Own>(),)* $(TypeId::of::<$Component>()),*];
                [&fixed[..], &listed].concat()
            }
        }

        impl PartyRecord {
            /// With nobody in it yet.
            pub(in crate::rules) fn new(id: PartyId, seed: u64) -> Self {
                Self { id, dice: RandomStreams::new(seed), $($own: default()),* }
            }

            fn of(party: EntityRef) -> Option<Self> {
                Some(Self { id: *party.get()?, dice: party.get().cloned()?, $($own: party.get().cloned()?),* })
            }
        }

        impl Record {
            fn of(uid: Uid, entity: EntityRef) -> Self {
                Self { uid, $($component: entity.get().cloned()),* }
            }
        }
    };
}

saved! {
    resources {
        calendar: Calendar, weather: WeatherRecord, realm: Realm, society: Society, chaos: Chaos, agenda: StepStack,
        #[serde(default)] roamers: Roamers,
        #[serde(default)] troubles: Troubles,
        #[serde(default)] leavings: Leavings,
        #[serde(default)] tidings: Tidings,
        #[serde(default)] contracts: Contracts,
        #[serde(default)]
        delves: Delves,
    }
    party {
        members: Members, position: Position, day: PartyDay, purse: Purse, pack: Pack, renown: Renown, graves: Graves,
        standing: Standing, escorting: Escorting, standing_order: StandingOrder, passing: Passing, quest: Quest,
        saga: Saga, rumours: Rumours, knowledge: Knowledge, cleared: ClearedRegions, told: FlavourTold, chart: Chart,
        #[serde(default)] movements: Movements,
        #[serde(default)] offers: ContractOffers,
        #[serde(default)] rivalry: Rivalry,
        #[serde(default)]
        stories: StoryLog,
        #[serde(default)]
        delving: Delving,
        #[serde(default)]
        tale: TurningPoints,
        #[serde(default)]
        missions: Missions,
        #[serde(default)]
        sojourn: Sojourn,
    }
    components {
        name: FigureName, template: Template, attributes: Attributes, wounds: Wounds, gear: Gear, abilities: Abilities,
        conditions: Conditions, awesome: AwesomePoints,
        history: History, hired: Hired, caster: Caster, blue_magic: BlueMagic, fighter: Fighter,
        arena: Arena, region: Region, spot: Location, hoard: Hoard, dormant: Dormant, natives: Natives, stall: Stall,
    }
}

/// A way in which a snapshot contradicts itself.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Contradiction {
    #[error("the party stands at ({}, {}), which is not land on the map", .0.x, .0.y)]
    OffTheMap(Hex),
    #[error("entity {} is referred to, but is missing or of the wrong kind", .0.0)]
    Missing(Uid),
    #[error("it has more than {MOST_UIDS} entities")]
    TooMany,
    #[error("its parties are not numbered in order from the player's")]
    Parties,
}

impl Snapshot {
    pub(super) fn of(world: &World) -> Self {
        Self::of_some(world, &world.resource::<Parties>().0, (0..world.resource::<UidIndex>().0.len() as u32).map(Uid))
    }

    pub fn check(&self) -> Result<(), Contradiction> {
        if self.uids > MOST_UIDS {
            return Err(Contradiction::TooMany);
        }
        if self.parties.is_empty() || self.parties.iter().enumerate().any(|(at, party)| usize::from(party.id.0) != at) {
            return Err(Contradiction::Parties);
        }
        let present = |uids: &[Uid], fits: fn(&Record) -> bool| {
            let found = |uid: &Uid| {
                self.entities.binary_search_by_key(uid, |record| record.uid).is_ok_and(|at| fits(&self.entities[at]))
            };
            uids.iter().find(|uid| !found(uid)).map_or(Ok(()), |uid| Err(Contradiction::Missing(*uid)))
        };
        for PartyRecord { position: Position { hex, .. }, members, .. } in &self.parties {
            self.realm.map.terrain(*hex).ok_or(Contradiction::OffTheMap(*hex))?;
            present(&members.heroes, |record| record.template.is_some() && record.wounds.is_some())?;
            present(&members.hirelings, |record| record.hired.is_some() && record.wounds.is_some())?;
        }
        present(&Vec::from_iter(self.society.0.values().copied()), |record| {
            record.natives.is_some() && record.stall.is_some()
        })?;
        present(&self.realm.regions, |record| record.region.is_some())?;
        present(&Vec::from_iter(self.realm.places.iter().map(|(uid, _)| *uid)), |record| record.spot.is_some())?;
        self.battle.iter().try_for_each(|battle| present(&battle.figures, |record| record.fighter.is_some()))?;
        let stray = self.entities.iter().find(|record| record.uid.0 as usize >= self.uids);
        stray.map_or(Ok(()), |record| Err(Contradiction::Missing(record.uid)))
    }

    pub fn hash(&self) -> Fingerprint {
        Fingerprint::of([&*ron_options().to_string(self).unwrap_or_default()])
    }

    /// With an empty party, no entities, and no ids given out.
    pub(in crate::rules) fn emptied(self) -> Self {
        Self {
            battle: None,
            parties: vec![PartyRecord::new(PartyId::PLAYER, 0)],
            uids: 0,
            entities: Vec::new(),
            ..self
        }
    }

    /// The acting party alone and outside any realm, in the player's place.
    pub(in crate::rules) fn of_party(world: &World) -> Self {
        let mut members = members(world);
        members.sort();
        let whole = Self::of_some(world, &[world.party().id()], members.into_iter());
        let alone = |party| PartyRecord {
            id: PartyId::PLAYER,
            chart: default(),
            knowledge: default(),
            rumours: default(),
            standing: default(),
            told: default(),
            movements: default(),
            stories: default(),
            delving: default(),
            tale: default(),
            missions: default(),
            sojourn: default(),
            ..party
        };
        let parties = whole.parties.into_iter().map(alone).collect();
        Self {
            realm: default(),
            society: default(),
            agenda: default(),
            roamers: default(),
            tidings: default(),
            contracts: default(),
            delves: default(),
            parties,
            ..whole
        }
    }
}

impl Game {
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.world)
    }

    /// `snapshot` must have passed its check.
    pub(crate) fn resume(content: Arc<Content>, snapshot: Snapshot, chronicle: Chronicle) -> Self {
        let mut world = rules_world(content.at(chronicle.setup.difficulty, chronicle.setup.moon), chronicle.setup.seed);
        snapshot.restore(&mut world);
        // A staged fight has no realm for natives to live in.
        if !world.resource::<Realm>().regions.is_empty() {
            run_now(&mut world, found_society, ());
        }

        Self { world, chronicle, checkpoint: None }
    }

    /// A hash of the whole state of the rules.
    pub(crate) fn hash(&self) -> Fingerprint {
        self.snapshot().hash()
    }
}
