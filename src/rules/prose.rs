//! Lines of colour, none of which is told twice in a season.

use std::collections::BTreeSet;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Told>();
}

/// Each line by its subject and its place in the list.
#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Told(BTreeSet<(Subject, usize)>);

pub fn forget_old_lines(calendar: Res<Calendar>, mut told: ResMut<Told>) {
    if calendar.today.of_season() == 1 {
        told.0.clear();
    }
}

/// `None` once every line on the subject has been told.
pub fn fresh_line(world: &mut World, subject: Subject) -> Option<String> {
    let content = world.tables();
    let own = if let Subject::Weather(id) = subject { Some(&content.weathers[id].text) } else { None };
    let lines = own.into_iter().chain(content.prose.get(subject).into_iter().flatten()).enumerate();
    let untold: Vec<_> = lines.filter(|(nth, _)| !world.resource::<Told>().0.contains(&(subject, *nth))).collect();
    let &(nth, line) = world.fate().pick(Stream::Prose, &untold)?;
    world.resource_mut::<Told>().0.insert((subject, nth));
    Some(line.clone())
}

pub fn muse(world: &mut World, subject: Subject) {
    fresh_line(world, subject).into_iter().for_each(|line| world.tell(Event::new(Tone::Colour, line)));
}
