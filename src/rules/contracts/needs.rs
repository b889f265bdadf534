//! What the realm holds that each task could be about.

use bevy::prelude::World;
use hexx::Hex;

use crate::{
    content::{ContractTask, Days, Grade, GroupId, ItemId, Role, Siting, SpellId, listed, mid_sentence, the},
    rules::{
        engine::Lookup,
        figure::heroes,
        magic::{check_learnable, days_to_learn},
        model::{
            campaign::Hoard,
            contracts::{Duty, Keeper},
            magic::Caster,
            realm::{Calendar, Day, PERIOD_DAYS, Region},
            roaming::{BandAim, Roamers, TroubleKind, Troubles},
        },
        realm::{dwellings, places, region_at, region_name, today},
    },
};

/// A giver asks for nothing further off than this many hexes.
const FURTHEST: i32 = 13;

/// The heart of a contract.
pub struct Need {
    pub duty: Duty,
    pub hex: Hex,
    pub what: String,
    pub place: String,
    /// The day after which it is too late, whatever the term.
    pub by: Option<Day>,
}

impl ContractTask {
    /// Whether it comes of some trouble, and so is posted on a full board too.
    pub fn is_urgent(&self) -> bool {
        matches!(self, Self::Bounty | Self::Stolen | Self::Defence | Self::Relief(_) | Self::Clearing)
    }
}

/// Every need of this kind that `group`, at the dwelling on `home`, could have. A rescue is made up when it is posted.
pub fn needs_for(world: &World, task: &ContractTask, group: GroupId, home: Hex) -> Vec<Need> {
    let (content, day) = (world.content(), today(world));
    let need = |duty, hex, what: &str, place: String| Need { duty, hex, what: what.to_owned(), place, by: None };
    let at_place = |duty, hex, what: &str| need(duty, hex, what, name_of_place(world, hex));
    let abroad =
        || world.resource::<Roamers>().abroad.iter().map(|(band, roamer)| (*band, &*content.bands[*band].name, roamer));
    let sites = || places(world).filter_map(|(site, spot, _)| Some((site, spot.hex, world.maybe::<Hoard>(site)?)));
    let friends = || {
        dwellings(world)
            .filter(|(_, spot, other)| spot.hex != home && !content.are_enemies(group, *other))
            .map(|(_, spot, _)| spot.hex)
    };
    let troubles = || world.resource::<Troubles>().0.iter();
    let mut needs: Vec<Need> = match task {
        ContractTask::Bounty => abroad()
            .filter_map(|(band, name, roamer)| {
                let BandAim::Prowl { dwelling, until } = roamer.mission else { return None };
                Some(Need {
                    by: Some(until),
                    ..need(Duty::Beat(band), roamer.destination(), name, name_of_place(world, dwelling))
                })
                .filter(|_| dwelling == home)
            })
            .collect(),
        ContractTask::Defence => abroad()
            .filter_map(|(band, name, roamer)| {
                let BandAim::Raid { dwelling, on } = roamer.mission else { return None };
                let is_threatened =
                    dwelling == home && content.bands[band].group.is_some_and(|foe| content.are_enemies(group, foe));
                is_threatened.then(|| Need {
                    by: Some(Day(on.0 - 1)),
                    ..need(Duty::Beat(band), roamer.destination(), name, name_of_place(world, home))
                })
            })
            .collect(),
        ContractTask::Stolen => abroad()
            .filter_map(|(band, _, roamer)| {
                let ((item, _), thieves) =
                    roamer.booty.filter(|(_, from)| *from == group).zip(content.bands[band].group)?;
                let (_, spot, _) = dwellings(world)
                    .filter(|(.., garrison)| *garrison == thieves)
                    .min_by_key(|(_, spot, _)| spot.hex.distance_to(home))?;
                Some(at_place(Duty::Fetch(item, Keeper::Group(thieves)), spot.hex, &the(&content.items[item].name)))
            })
            .collect(),
        ContractTask::Guardian(kinds) => sites()
            .filter_map(|(site, hex, hoard)| {
                Some(at_place(
                    Duty::Slay(site),
                    hex,
                    &content.the_creature(hoard.guardian.filter(|own| kinds.contains(own))?),
                ))
            })
            .collect(),
        ContractTask::Heirloom => sites()
            .filter(|(.., hoard)| hoard.guardian.is_some())
            .filter_map(|(site, hex, hoard)| {
                let is_plain = |id: &ItemId| {
                    content.items[*id].treasure == Some(Grade::Small) && content.items[*id].consumed.is_empty()
                };
                let item = hoard.treasures().find(is_plain)?;
                Some(at_place(Duty::Fetch(item, Keeper::Site(site)), hex, &the(&content.items[item].name)))
            })
            .collect(),
        ContractTask::Prospecting => sites()
            .filter(|(.., hoard)| hoard.great_treasure(content).is_some())
            .filter_map(|(site, hex, _)| {
                let heart = world.component::<Region>(region_at(world, hex)?).heart;
                Some(need(Duty::Find(site), heart, &name_of_place(world, hex), region_name(world, hex)))
            })
            .collect(),
        ContractTask::Delivery => friends().map(|hex| at_place(Duty::Deliver, hex, "")).collect(),
        ContractTask::BeforeTheStorm => {
            let by = Day((day.period() + 1) * PERIOD_DAYS);
            let season = &content.seasons[world.resource::<Calendar>().season_on(by.next(), content)];
            let may_storm = season.weather.iter().any(|outlook| outlook.1 < Days(PERIOD_DAYS.into()));
            friends()
                .filter(|_| may_storm)
                .map(|hex| Need { by: Some(by), ..at_place(Duty::Deliver, hex, "") })
                .collect()
        }
        ContractTask::Relief(food) => friends()
            .filter(|hex| world.resource::<Troubles>().makes_dear(*hex).is_some())
            .map(|hex| at_place(Duty::Feed(*food), hex, &food.to_string()))
            .collect(),
        ContractTask::Clearing => troubles()
            .filter(|own| own.kind == TroubleKind::Barricade && content.bands[own.by].group != Some(group))
            .map(|own| Need {
                by: Some(own.until),
                ..need(Duty::Clear, own.hex, &content.bands[own.by].name, region_name(world, own.hex))
            })
            .collect(),
        ContractTask::Survey(ids) => places(world)
            .filter(|(_, spot, _)| ids.contains(&spot.place))
            .map(|(_, spot, _)| at_place(Duty::Reach, spot.hex, ""))
            .collect(),
        ContractTask::Commission => {
            let is_open = |root: &SpellId| days_to_forge(world, *root).is_some();
            content
                .spells
                .ids()
                .filter(is_open)
                .map(|root| at_place(Duty::Show(root), home, &content.spells[root].name))
                .collect()
        }
        ContractTask::Campaign { foes, victories } => {
            let names = listed(foes.iter().map(|foe| the(&content.groups[*foe].name)));
            let nearest = dwellings(world)
                .filter(|(.., garrison)| foes.contains(garrison))
                .map(|(_, spot, _)| spot.hex)
                .min_by_key(|hex| hex.distance_to(home));
            nearest
                .filter(|hex| *hex != home)
                .map(|hex| at_place(Duty::Defeat(*victories), hex, &names))
                .into_iter()
                .collect()
        }
        ContractTask::Rescue => Vec::new(),
    };
    needs.retain(|need| need.hex.distance_to(home) <= FURTHEST);
    needs
}

/// The fewest days in which one of the party's casters could learn it. `None` if one knows it already.
pub fn days_to_forge(world: &World, root: SpellId) -> Option<Days> {
    let casters = heroes(world).iter().filter(|hero| !world.component::<Caster>(**hero).training.spells.is_empty());
    let able = casters.filter(|hero| check_learnable(world, **hero, root.into()).is_ok());
    able.map(|hero| Days(days_to_learn(world, *hero, root.into()).total()))
        .min()
        .filter(|_| !knows_the_root(world, root))
}

pub fn knows_the_root(world: &World, root: SpellId) -> bool {
    heroes(world)
        .iter()
        .flat_map(|hero| &world.component::<Caster>(*hero).training.spells)
        .any(|spell| spell.root == root)
}

/// One of several alike goes by its region too.
fn name_of_place(world: &World, hex: Hex) -> String {
    match places(world).find(|(_, spot, _)| spot.hex == hex) {
        Some((.., place)) if matches!(place.role, Role::Landmark(Siting::Summit)) => {
            format!("{} in {}", mid_sentence(&place.name), region_name(world, hex))
        }
        Some((.., place)) => mid_sentence(&place.name),
        None => region_name(world, hex),
    }
}
