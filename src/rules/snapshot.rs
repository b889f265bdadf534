//! Snapshots: every saved resource and component of the rules, as plain data.

use std::sync::Arc;

use super::{game::rules_world, prelude::*};

const MOST_UIDS: usize = 10_000_000;

macro_rules! saved {
    (resources { $($resource:ident: $Resource:ty),* $(,)? } components { $($component:ident: $Component:ty),* $(,)? }) => {
        #[derive(Debug, Clone, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Snapshot {
            $($resource: $Resource,)*
            battle: Option<Battle>,
            uids: usize,
            entities: Vec<Record>,
        }

        /// One entity.
        #[derive(Debug, Clone, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Record {
            uid: Uid,
            $(#[serde(default, skip_serializing_if = "Option::is_none")] $component: Option<$Component>,)*
        }

        impl Snapshot {
            /// With only those entities that `kept` picks.
            fn of_some(world: &World, kept: impl Fn(&Uid) -> bool) -> Self {
                let uids = world.resource::<Roster>().0.len();
                Self {
                    $($resource: world.resource::<$Resource>().clone(),)*
                    battle: maybe_battle(world).cloned(),
                    uids,
                    entities: (0..uids as u32).map(Uid).filter(kept).filter_map(|uid| Record::of(world, uid)).collect(),
                }
            }

            /// Replaces all that `world` holds.
            pub(super) fn restore(self, world: &mut World) {
                let old = std::mem::replace(&mut world.resource_mut::<Roster>().0, vec![None; self.uids]);
                old.into_iter().flatten().for_each(|entity| _ = world.despawn(entity));
                // Bevy logs each removal until this is called, and a stage is restored for every fight.
                world.clear_trackers();
                $(world.insert_resource(self.$resource);)*
                world.remove_resource::<Battle>();
                self.battle.into_iter().for_each(|battle| world.insert_resource(battle));
                for record in self.entities {
                    let mut entity = world.spawn(record.uid);
                    $(record.$component.map(|part| entity.insert(part));)*
                    let entity = entity.id();
                    world.resource_mut::<Roster>().0[record.uid.0 as usize] = Some(entity);
                }
            }

            #[cfg(test)]
            pub(super) fn saved_types() -> Vec<std::any::TypeId> {
                use std::any::TypeId;
                vec![TypeId::of::<Uid>(), TypeId::of::<Battle>(), $(TypeId::of::<$Resource>(),)* $(TypeId::of::<$Component>()),*]
            }
        }

        impl Record {
            fn of(world: &World, uid: Uid) -> Option<Self> {
                let whole = world.whole(uid)?;
                Some(Self { uid, $($component: whole.get::<$Component>().cloned()),* })
            }
        }
    };
}

saved! {
    resources {
        calendar: Calendar, skies: Skies, party: Party, quest: Quest, agenda: Agenda, verdict: Verdict,
        passing: Passing, society: Society,
        rumours: Rumours,
        saga: Saga,
        chaos: Chaos,
        told: Told, fate: Fate, realm: Realm, chart: Chart,
    }
    components {
        name: Called, template: Template, attributes: Attributes, wounds: Wounds, gear: Gear, abilities: Abilities,
        conditions: Conditions, spirit: Spirit,
        hired: Hired, caster: Caster, watcher: Watcher, fighter: Fighter, arena: Arena,
        region: Region, prowlers: Prowlers, spot: Spot, hoard: Hoard,
        spent: Dormant, natives: Natives, stall: Stall,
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
}

impl Snapshot {
    pub(super) fn of(world: &World) -> Self {
        Self::of_some(world, |_| true)
    }

    pub fn check(&self) -> Result<(), Contradiction> {
        if self.uids > MOST_UIDS {
            return Err(Contradiction::TooMany);
        }
        self.realm.map.terrain(self.party.hex).ok_or(Contradiction::OffTheMap(self.party.hex))?;
        let present = |uids: &[Uid], fits: fn(&Record) -> bool| {
            let found = |uid: &Uid| {
                self.entities.binary_search_by_key(uid, |record| record.uid).is_ok_and(|at| fits(&self.entities[at]))
            };
            uids.iter().find(|uid| !found(uid)).map_or(Ok(()), |uid| Err(Contradiction::Missing(*uid)))
        };
        present(&self.party.heroes, |record| record.template.is_some() && record.wounds.is_some())?;
        present(&self.party.hirelings, |record| record.hired.is_some() && record.wounds.is_some())?;
        present(&Vec::from_iter(self.society.0.values().copied()), |record| {
            record.natives.is_some() && record.stall.is_some()
        })?;
        present(&self.realm.regions, |record| record.region.is_some())?;
        present(&self.realm.places, |record| record.spot.is_some())?;
        self.battle.iter().try_for_each(|battle| present(&battle.figures, |record| record.fighter.is_some()))?;
        let stray = self.entities.iter().find(|record| record.uid.0 as usize >= self.uids);
        stray.map_or(Ok(()), |record| Err(Contradiction::Missing(record.uid)))
    }

    pub fn hash(&self) -> Fingerprint {
        Fingerprint::of([&*ron_options().to_string(self).unwrap_or_default()])
    }

    /// With no entities, and no ids given out.
    pub(super) fn emptied(self) -> Self {
        Self { battle: None, uids: 0, entities: Vec::new(), ..self }
    }

    /// The party alone, outside any realm.
    pub(super) fn of_party(world: &World) -> Self {
        let members = members(world);
        let mut snapshot = Self::of_some(world, |uid| members.contains(uid));
        (snapshot.realm, snapshot.chart, snapshot.society, snapshot.rumours, snapshot.agenda) = default();
        snapshot
    }
}

impl Game {
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.world)
    }

    /// `snapshot` must have passed its check.
    pub(crate) fn resume(content: Arc<Content>, snapshot: Snapshot, chronicle: Chronicle) -> Self {
        let mut world = rules_world(content.at(chronicle.setup.difficulty), chronicle.setup.seed);
        snapshot.restore(&mut world);
        // A staged fight has no realm for natives to live in.
        if !world.resource::<Realm>().regions.is_empty() {
            found_society(&mut world);
        }
        prepare_schedules(&mut world);
        Self { world, chronicle }
    }

    /// A hash of the whole state of the rules.
    pub(crate) fn hash(&self) -> Fingerprint {
        self.snapshot().hash()
    }
}
