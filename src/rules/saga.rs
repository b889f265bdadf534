//! The saga's trail: each chapter's clue leads to the next, and the last to Thore.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saga>().on(close_chapter);
}

/// Empty in any other mode.
#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Saga {
    pub trail: Vec<Stop>,
    pub done: usize,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Stop {
    pub chapter: ChapterId,
    pub place: PlaceId,
    pub hex: Hex,
    pub guards: Vec<CreatureId>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct CloseChapter;

impl Stop {
    pub fn lead(&self, content: &Content) -> String {
        let name = &content.places[self.place].name;
        let name = name.strip_prefix("The ").map_or(name.clone(), |rest| format!("the {rest}"));
        content.saga[self.chapter].lead.replace("{place}", &name)
    }
}

pub fn next_stop(world: &World) -> Option<&Stop> {
    let saga = world.resource::<Saga>();
    saga.trail.get(saga.done)
}

/// A chapter none of whose places is in the realm is left out.
pub fn begin_saga(world: &mut World) {
    let content = world.tables();
    for (id, chapter) in content.saga.iter() {
        let nearest = |place: &PlaceId| {
            let hexes = places(world).filter(|(_, spot, _)| spot.place == *place).map(|(_, spot, _)| spot.hex);
            Some((*place, hexes.min_by_key(|hex| hex.distance_to(here(world)))?))
        };
        let choices: Vec<_> = chapter.at.iter().filter_map(nearest).collect();
        if let Some(&(place, hex)) = world.fate().pick(Stream::Realm, &choices) {
            let guards = chapter.guard.map(|guard| roll_members(world, guard)).unwrap_or_default();
            world.resource_mut::<Saga>().trail.push(Stop { chapter: id, place, hex, guards });
        }
    }
    loose_chaos(world);
    open_chapter(world);
}

fn open_chapter(world: &mut World) {
    let content = world.tables();
    let Some(stop) = next_stop(world).cloned() else { return world.then(Finish::Claimed) };
    world.tell(Event::new(Tone::Heading, content.saga[stop.chapter].title.clone()));
    world.tell(Event::new(Tone::Good, stop.lead(&content)).about(Fact::Alarm));
    let hidden = places(world)
        .find(|(uid, spot, _)| spot.hex == stop.hex && !spot.known && world.maybe::<Hoard>(*uid).is_some());
    match hidden.map(|(site, ..)| site) {
        Some(site) => discover_site(world, site, "Marked on the map"),
        None => reveal(world, stop.hex.range(1)),
    }
}

pub fn check_chapter(world: &World) -> Result<(), Refusal> {
    next_stop(world).filter(|stop| stop.hex == here(world)).ok_or(Refusal::NotHere)?;
    let guardian = site_at(world, here(world)).and_then(|site| world.part::<Hoard>(site).guardian);
    guardian.map_or(Ok(()), |guardian| Err(Refusal::Guarded(world.content().creatures[guardian].name.clone())))
}

pub fn chapter_battle(world: &World) -> Option<BeginBattle> {
    let stop = next_stop(world).filter(|stop| !stop.guards.is_empty())?;
    Some(BeginBattle { cause: Cause::Chapter, ..BeginBattle::here(world, &stop.guards) })
}

fn close_chapter(In(CloseChapter): In<CloseChapter>, world: &mut World) {
    let content = world.tables();
    let Some(chapter) = next_stop(world).map(|stop| &content.saga[stop.chapter]) else { return };
    world.tell(Event::new(Tone::Good, chapter.found.clone()).memorable());
    chapter.gives.into_iter().for_each(|item| win_item(world, item));
    heroes(world).to_vec().into_iter().for_each(|hero| reward(world, hero, Deed::Chapter));
    world.resource_mut::<Saga>().done += 1;
    open_chapter(world);
}
