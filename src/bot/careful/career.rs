//! The careful bot's heroes: their levels, their dead and their recruits, and the ill name that a quest may ask for.

use super::{WORTH_FIGHTING, shortfall};
use crate::{
    content::{Attribute, Content, Measure},
    rules::{
        game::{Action, Game},
        model::{
            campaign::Mode,
            encounter::Engage,
            figure::Template,
            party::{Advance, Gain},
            realm::Day,
        },
        view::{FigureView, View},
    },
};

pub fn choose(game: &Game, view: &View) -> Option<Action> {
    let content = game.content();
    let due =
        view.heroes.iter().filter(|hero| hero.awesome_points.is_some_and(|spirit| spirit.levels_due(content) > 0));
    let advances = due.flat_map(|hero| {
        gains(content, hero, view.day).into_iter().map(|gain| Action::Advance(Advance(hero.uid, gain)))
    });
    // Only a long game is worth a day to lay a ghost.
    let burial = (view.mode != Mode::Quest || view.leagues.is_none()).then_some(Action::Bury);
    let recruit = view.party.fallen.last().map(|dead| Action::Recruit(dead.hero));
    advances.chain(burial).chain(recruit).chain(waylay(game, view)).find(|action| game.check(action).is_ok())
}

/// Best first: the calling's abilities, then a caster's best style, then knacks. Every third level goes on a knack.
fn gains(content: &Content, hero: &FigureView, day: Day) -> Vec<Gain> {
    let Template::Hero(id) = hero.template else { return Vec::new() };
    let mut gains: Vec<_> = Gain::all_for(content, &content.heroes[id]).collect();
    let skill = |style| hero.caster.as_ref().map_or(0, |caster| i32::from(caster.training.skill(style)));
    let is_for_a_knack = hero.awesome_points.is_some_and(|own| own.advances % 3 == 2);
    // Knacks are alike in worth, so they go by turns.
    let turn = (usize::from(day.0) + hero.uid.0 as usize) % gains.len();
    let knacks =
        Vec::from_iter(gains.extract_if(.., |gain| matches!(gain, Gain::Talent(own) if content.abilities[*own].knack)));
    gains.extend(knacks.iter().cycle().skip(turn).take(knacks.len()));
    gains.sort_by_key(|gain| match *gain {
        Gain::Talent(own) if content.abilities[own].knack => {
            if is_for_a_knack {
                -200
            } else {
                -2
            }
        }
        Gain::Talent(_) => -100,
        Gain::Style(style) if skill(style) > 0 => -10 - skill(style),
        Gain::Attribute(Attribute::Commitment) => -1,
        Gain::Attribute(_) => 0,
        Gain::Style(_) => 1,
    });
    gains
}

fn waylay(game: &Game, view: &View) -> Option<Action> {
    let group = view
        .passing
        .as_ref()?
        .group
        .filter(|group| shortfall(view, Measure::Notoriety) > 0 || super::work::is_a_foe(game, view, *group))?;
    let members = &view.groups.iter().find(|own| own.id == group)?.members;
    (game.peril_of(members) <= WORTH_FIGHTING).then_some(Action::Engage(Engage::Attack))
}
