//! Hunting for food.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(hunt).on(bag_the_game);
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Hunt;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Foraged;

pub fn hunt_test(world: &World) -> Result<Test, Refusal> {
    let ground = match terrain_here(world) {
        Terrain::Cavern => return Err(Refusal::NoGame),
        Terrain::Mountain => world.num(Num::MountainHuntDifficulty),
        Terrain::Valley | Terrain::Woods => 0,
    };
    check_leagues(world, Leagues(world.num(Num::HuntLeagues)))?;
    let test = Test::by_best(world, Attribute::Awareness, Stat::Hunt, "hunt for food", Stream::Search);
    Ok(test.ok_or(Refusal::NobodyAble)?.against("bare mountain", ground).routine())
}

fn hunt(In(Hunt): In<Hunt>, world: &mut World) {
    let Ok(test) = hunt_test(world) else { return };
    world.then(test);
    world.then(Foraged);
    spend_leagues(world, Leagues(world.num(Num::HuntLeagues)), Effort::Walking);
}

fn bag_the_game(In(Foraged): In<Foraged>, world: &mut World) {
    if verdict(world).passed() {
        gain_food(world, Rations(world.num(Num::HuntRations)));
    }
}
