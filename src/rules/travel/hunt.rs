//! Hunting for food.

use bevy::prelude::{App, In, Res, World};

use super::pace::check_leagues;
use crate::{
    content::{Attribute, Leagues, Num, Rations, Stat, Terrain},
    rules::{
        engine::{AddRule, Agenda, Journal, Lookup, Tables},
        model::{
            common::{AttributeTest, Judged, Refusal, Stream},
            party::FoodFound,
            travel::{Effort, Foraged, Hunt, LeaguesSpent},
        },
        realm::terrain_here,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(hunt).on(bag_the_game);
}

pub fn hunt_test(world: &World) -> Result<AttributeTest, Refusal> {
    let ground = match terrain_here(world) {
        Terrain::Cavern => return Err(Refusal::NoGame),
        Terrain::Mountain => world.num(Num::MountainHuntDifficulty),
        Terrain::Valley | Terrain::Woods => 0,
    };
    check_leagues(world, Leagues(world.num(Num::HuntLeagues)))?;
    let test = AttributeTest::by_best(world, Attribute::Awareness, Stat::Hunt, "hunt for food", Stream::Search);
    Ok(test.ok_or(Refusal::NobodyAble)?.against("bare mountain", ground).routine())
}

fn hunt(_: In<Hunt>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let Ok(test) = hunt_test(world) else { return };
    agenda.test(test, Foraged);
    journal.record(LeaguesSpent { leagues: Leagues(world.num(Num::HuntLeagues)), effort: Effort::Walking });
}

fn bag_the_game(In(Judged(verdict, Foraged)): In<Judged<Foraged>>, content: Res<Tables>, mut journal: Journal) {
    if verdict.passed() {
        journal.record(FoodFound { food: Rations(content.num(Num::HuntRations)) });
    }
}
