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
        },
        view::{FigureView, View},
    },
};

pub fn choose(game: &Game, view: &View) -> Option<Action> {
    let content = game.content();
    let due =
        view.heroes.iter().filter(|hero| hero.awesome_points.is_some_and(|spirit| spirit.levels_due(content) > 0));
    let advances =
        due.flat_map(|hero| gains(content, hero).into_iter().map(|gain| Action::Advance(Advance(hero.uid, gain))));
    // Only a long game is worth a day to lay a ghost.
    let burial = (view.mode != Mode::Quest || view.leagues.is_none()).then_some(Action::Bury);
    let recruit = view.party.fallen.last().map(|dead| Action::Recruit(dead.hero));
    advances.chain(burial).chain(recruit).chain(waylay(game, view)).find(|action| game.check(action).is_ok())
}

/// Best first: new abilities, then a caster's best style, then staying on one's feet.
fn gains(content: &Content, hero: &FigureView) -> Vec<Gain> {
    let Template::Hero(id) = hero.template else { return Vec::new() };
    let mut gains: Vec<_> = Gain::all_for(&content.heroes[id]).collect();
    let skill = |style| hero.caster.as_ref().map_or(0, |caster| i32::from(caster.training.skill(style)));
    gains.sort_by_key(|gain| match *gain {
        Gain::Talent(_) => -100,
        Gain::Style(style) if skill(style) > 0 => -10 - skill(style),
        Gain::Attribute(Attribute::Commitment) => -1,
        Gain::Attribute(_) => 0,
        Gain::Style(_) => 1,
    });
    gains
}

fn waylay(game: &Game, view: &View) -> Option<Action> {
    let group = view.passing.as_ref()?.group.filter(|_| shortfall(view, Measure::Notoriety) > 0)?;
    let members = &view.groups.iter().find(|own| own.id == group)?.members;
    (game.peril_of(members) <= WORTH_FIGHTING).then_some(Action::Engage(Engage::Attack))
}
