//! A hero's history: quirks, scars, bynames, friendships and grudges.

use bevy::prelude::*;

use crate::{
    content::{Blank, Content, Effect, HistoryId, StoryText, mid_sentence},
    rules::{
        engine::{AddRule, ByUid, Journal, Lookup, UidIndex},
        figure::heroes,
        model::{
            figure::{Earned, FigureName, History, RoadEffect},
            realm::Calendar,
            story::{HistoryEarned, HistoryShed},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(change_the_history).on(write_it_down).on(strike_it_out);
}

/// A bond is written on both heroes, in place of any other that was between them.
fn change_the_history(In(RoadEffect { user, who, effect }): In<RoadEffect>, world: &World, mut journal: Journal) {
    let earned = |who| world.maybe::<History>(who).into_iter().flat_map(|own| &own.0);
    let is_a_hero = |who| heroes(world).contains(&who);
    match effect {
        Effect::Earn(id) if world.content().histories[id].kind.is_a_bond() => {
            let is_held = earned(who).any(|own| own.id == id && own.other() == Some(user));
            let pairs = [(who, user), (user, who)].map(|(who, with)| HistoryEarned { who, id, with: Some(with) });
            journal
                .record_all(pairs.into_iter().filter(|_| user != who && is_a_hero(user) && is_a_hero(who) && !is_held));
        }
        Effect::Earn(id) if is_a_hero(who) && earned(who).all(|own| own.id != id) => {
            journal.record(HistoryEarned { who, id, with: None })
        }
        Effect::Shed(id) => {
            for with in earned(who).filter(|own| own.id == id).map(Earned::other) {
                journal.record(HistoryShed { who, id, with });
                journal.record_all(with.filter(|with| is_a_hero(*with)).map(|with| HistoryShed {
                    who: with,
                    id,
                    with: Some(who),
                }));
            }
        }
        _ => {}
    }
}

fn write_it_down(
    In(HistoryEarned { who, id, with }): In<HistoryEarned>,
    figures: ByUid<(&FigureName, Option<&History>)>,
    calendar: Res<Calendar>,
    mut commands: Commands,
    index: Res<UidIndex>,
) {
    let History(mut history) = figures.get(who).1.cloned().unwrap_or_default();
    history.retain(|own| with.is_none() || own.other() != with);
    history.push(Earned { id, day: calendar.today, with: with.map(|with| (with, figures.get(with).0.0.clone())) });
    if let Some(hero) = index.entity(who) {
        commands.entity(hero).insert(History(history));
    }
}

fn strike_it_out(In(HistoryShed { who, id, with }): In<HistoryShed>, mut heroes: ByUid<&mut History>) {
    if let Some(mut history) = heroes.maybe_mut(who) {
        history.0.retain(|own| (own.id, own.other()) != (id, with));
    }
}

/// "Borrim the Twice-Drowned".
pub fn full_name(content: &Content, name: &str, byname: Option<HistoryId>) -> String {
    byname.map_or(name.to_owned(), |id| format!("{name} {}", mid_sentence(&content.histories[id].name)))
}

/// One of the texts of an entry in the history of the hero of this name.
pub fn history_words(text: &StoryText, name: &str, earned: &Earned) -> String {
    text.filled(|blank| {
        earned.with.as_ref().filter(|_| blank == Blank::Other).map_or(name, |(_, other)| other).to_owned()
    })
}
