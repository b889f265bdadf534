//! First impressions: the centre of the heroes' relationships, moved one step toward the face's.

use bevy::prelude::World;
use serde::Serialize;

use super::regard::{relations, steps_for_deeds};
use crate::{
    content::{Attitude, Content, GroupId, HeroId},
    rules::{
        engine::Lookup,
        figure::heroes,
        model::{common::Uid, figure::Template},
        realm::today,
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Impression {
    pub centre: Attitude,
    pub face: Attitude,
    /// Steps for what the party has done.
    pub deeds: i32,
    pub swayed: u8,
    pub attitude: Attitude,
}

pub fn relationship(content: &Content, hero: HeroId, group: GroupId) -> Attitude {
    content.heroes[hero].relationships.get(&group).copied().unwrap_or(Attitude::Neutral)
}

pub fn first_impression(party: impl Iterator<Item = Attitude>, face: Attitude) -> Impression {
    let mut warmths: Vec<_> = party.map(Attitude::warmth).collect();
    warmths.sort();
    let middle = |at: usize| warmths.get(at).copied().unwrap_or_default();
    // Integer division rounds toward zero, which is Neutral.
    let centre = (middle(warmths.len().saturating_sub(1) / 2) + middle(warmths.len() / 2)) / 2;
    let attitude = Attitude::Neutral.shifted_within_table(centre + (face.warmth() - centre).signum());
    Impression { centre: Attitude::Neutral.shifted_within_table(centre), face, deeds: 0, swayed: 0, attitude }
}

/// With no face, the centre stands as it is.
pub fn impression_of(world: &World, group: GroupId, face: Option<Uid>) -> Impression {
    let own = |hero: Uid| match *world.component(hero) {
        Template::Hero(id) => relationship(world.content(), id, group),
        Template::Creature(_) => Attitude::Neutral,
    };
    let toward = |face| first_impression(heroes(world).iter().map(|hero| own(*hero)), face);
    let first = toward(face.map_or_else(|| toward(Attitude::Neutral).centre, own));
    let swayed = relations(world, group).and_then(|own| own.swayed);
    let swayed = swayed.filter(|(day, _)| *day == today(world)).map_or(0, |(_, steps)| steps);
    let deeds = steps_for_deeds(world, group);
    Impression { deeds, swayed, attitude: first.attitude.shifted_within_table(deeds + i32::from(swayed)), ..first }
}

#[cfg(test)]
mod tests {
    use Attitude::*;

    use super::*;
    use crate::content::{Attitude, Content};

    #[test]
    fn lancers_warm_to_a_druid_pilgrim_and_captain_only_if_the_druid_speaks() {
        let content = Content::built_in();
        let toward_lancers = |hero: &str| relationship(&content, hero.parse().unwrap(), "lancers".parse().unwrap());
        let party = ["druid", "pilgrim", "captain"];
        let by_face =
            party.map(|face| first_impression(party.into_iter().map(toward_lancers), toward_lancers(face)).attitude);
        assert_eq!(by_face, [Friendly, Neutral, Neutral]);
    }

    #[test]
    fn between_two_middles_the_centre_rounds_toward_neutral() {
        assert_eq!(first_impression([Allied, Neutral].into_iter(), Neutral).centre, Friendly);
        assert_eq!(first_impression([Hostile, Unfriendly].into_iter(), Hostile).centre, Unfriendly);
    }
}
