//! Heroes who set out with more than a calling: what they were in an earlier game, or what a start gives them.

use bevy::prelude::{In, Res, World};

use super::advancement::calling_of;
use crate::{
    content::{AbilityId, Attributes, DeedId, Lore, MAX_WOUND_BOXES, Num},
    rules::{
        engine::{Acting, ByUid, Lookup, Spawn, Spawner, Tables},
        model::{
            common::{Uid, WoundBox, Wounds},
            figure::{Abilities, AwesomePoints, Earned, History, Thing},
            magic::Caster,
            party::{Career, Pack, Purse},
            realm::Day,
        },
    },
};

pub fn career_of(world: &World, hero: Uid) -> Career {
    let (content, inborn) = (world.content(), calling_of(world, hero).map_or(&[][..], |own| &own.abilities));
    let is_chosen =
        |id: &&AbilityId| !inborn.contains(id) && !world.component::<Caster>(hero).blue.contains(&Lore::Power(**id));
    let earned = world.maybe::<History>(hero).into_iter().flat_map(|own| &own.0).map(|own| own.id);

    Career {
        advances: world.component::<AwesomePoints>(hero).advances,
        attributes: *world.component(hero),
        talents: world.component::<Abilities>(hero).innate.iter().filter(is_chosen).copied().collect(),
        training: world.component::<Caster>(hero).training.clone(),
        history: earned.filter(|id| !content.histories[*id].kind.is_a_bond()).collect(),
    }
}

pub fn resume_careers(
    In(careers): In<Vec<(Uid, Career)>>,
    mut heroes: ByUid<(&mut AwesomePoints, &mut Abilities, &mut Attributes, &mut Caster, &mut Wounds)>,
    content: Res<Tables>,
) -> Vec<(Uid, History)> {
    let mut histories = Vec::new();
    for (who, career) in careers {
        let (mut points, mut abilities, mut attributes, mut caster, mut wounds) = heroes.get_mut(who);
        let level = i32::from(career.advances) + 1;
        points.advances = career.advances;
        points.feats = AwesomePoints::needed_for(&content, level);
        abilities.innate.retain(|id| !career.talents.contains(id));
        abilities.innate.extend(career.talents);
        *attributes = career.attributes;
        *caster = Caster::new(career.training);
        let boxes = (2..=level).filter(|each| each % content.num(Num::LevelsPerBox) == 0).count() as i32;
        wounds.top = WoundBox::numbered((i32::from(wounds.top.0) + boxes).min(MAX_WOUND_BOXES));
        let earned = career.history.into_iter().map(|id| Earned { id, day: Day::FIRST, with: None });
        histories.push((who, History(earned.collect())));
    }

    histories
}

pub fn recall_histories(In(histories): In<Vec<(Uid, History)>>, mut spawner: Spawner) {
    for (who, history) in histories {
        spawner.attach(who, history);
    }
}

pub fn take_the_start(In(deed): In<DeedId>, mut party: Acting<(&mut Pack, &mut Purse)>, content: Res<Tables>) {
    let (mut pack, mut purse) = party.get_mut();
    if let Some(start) = &content.deeds[deed].start {
        pack.things.extend(start.gear.iter().copied().map(Thing::from));
        purse.gold = purse.gold.percent(start.purse_percent);
    }
}
