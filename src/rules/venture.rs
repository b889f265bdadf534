//! Ventures: what can be done only at one place. A saga's chapter, a siege, or a landmark's wonder.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(venture);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[non_exhaustive]
pub enum Venture {
    Chapter,
    Siege,
    Wonder,
}

/// A wonder that has been tried, and the day on which it can be tried again.
#[derive(Component, Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dormant(Day);

fn wonder_here(world: &World) -> Option<(Uid, &Wonder)> {
    place_at(world, here(world)).and_then(|(uid, place)| Some((uid, place.wonder.as_ref()?)))
}

/// The battle that it would begin, wherever the party stands.
pub fn venture_battle(world: &World, venture: Venture) -> Option<BeginBattle> {
    match venture {
        Venture::Chapter => chapter_battle(world),
        Venture::Siege => siege_battle(world),
        Venture::Wonder => None,
    }
}

pub fn check_venture(world: &World, venture: Venture) -> Result<(), Refusal> {
    match venture {
        Venture::Chapter => check_chapter(world)?,
        Venture::Siege => {
            _ = world
                .resource::<Chaos>()
                .siege
                .as_ref()
                .filter(|siege| siege.hex == here(world))
                .ok_or(Refusal::NotHere)?
        }
        Venture::Wonder => match world.maybe(wonder_here(world).ok_or(Refusal::NotHere)?.0) {
            Some(&Dormant(until)) if today(world) < until => return Err(Refusal::Dormant(until.of_season())),
            _ => {}
        },
    }
    able_heroes(world).first().map(drop).ok_or(Refusal::NobodyAble)
}

fn venture(In(venture): In<Venture>, world: &mut World) {
    match (venture, venture_battle(world, venture)) {
        (_, Some(battle)) => {
            world.tell(Fact::Stopped);
            join_battle(world, battle);
        }
        (Venture::Wonder, None) => try_the_wonder(world),
        (_, None) => world.then(CloseChapter),
    }
}

fn try_the_wonder(world: &mut World) {
    let (Some((place, wonder)), Some(&hero)) = (wonder_here(world), able_heroes(world).first()) else { return };
    let (Wonder { task, effects }, until) = (wonder.clone(), today(world).after(Days(world.num(Num::WonderDays))));
    world.by_uid(place).insert(Dormant(until));
    world.tell(say!(Plain, "{} dares to {}.", world.name(hero), task.to_lowercase()));
    apply_all(world, &Origin::of(hero), Target::Figure(hero), &effects);
}
