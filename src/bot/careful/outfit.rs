//! What the careful bot wears, buys, sells and drops.

use super::{days_of_food, shortfall};
use crate::{content::*, rules::*};

const DAYS_OF_FOOD: i32 = 9;
/// Until this day gold is for spending; after it, for the goal.
pub const SPENDING_DAYS: Day = Day(10);

pub fn choose(game: &Game, view: &View) -> Option<Action> {
    let content = game.content();
    let equip =
        view.party.pack.iter().find_map(|thing| Some(Handle::Equip(wanted_by(content, view, thing.id)?, *thing)));
    let spare = view
        .party
        .pack
        .iter()
        .filter(|thing| content.items[thing.id].load > Load(0) && content.items[thing.id].treasure.is_none());
    let drop = || {
        spare
            .min_by_key(|thing| fair_price(content, **thing))
            .filter(|_| view.load > view.capacity.clone().into())
            .copied()
            .map(Handle::Drop)
    };
    equip.or_else(drop).or_else(|| potion(content, view)).map(Action::Handle)
}

fn potion(content: &Content, view: &View) -> Option<Handle> {
    let helps = |hero: &FigureView, effect: &Effect| match effect {
        Effect::Heal(_) => hero.wounds.is_marked(hero.wounds.top),
        Effect::Cure => hero.conditions.iter().any(|id| content.conditions[*id].worth < 0),
        Effect::Hasten(_) => view.leagues.is_some() && view.leagues_left() == Leagues(0),
        Effect::Reveal(_) | Effect::Dowse(_) => true,
        _ => false,
    };
    view.party.pack.iter().find_map(|thing| {
        let needy = view
            .heroes
            .iter()
            .find(|hero| content.items[thing.id].consumed.iter().any(|effect| helps(hero, effect)))?;
        Some(Handle::Consume(needy.uid, *thing))
    })
}

/// The hero whom an item would serve better than what they have.
fn wanted_by(content: &Content, view: &View, id: ItemId) -> Option<Uid> {
    let graceful =
        |hero: &FigureView| hero.armor == Armor::None && hero.armor_class.total() >= content.num(Armor::Light.class());
    let holds =
        |hero: &FigureView, slot| hero.gear.iter().any(|thing| content.items[thing.id].kind.slot() == Some(slot));
    let gains = |hero: &&FigureView| match content.items[id].kind {
        ItemKind::Armor(armor) => {
            armor > hero.armor
                && (armor > Armor::Light || !graceful(hero))
                && (armor < Armor::Heavy || hero.caster.is_none())
        }
        ItemKind::Weapon(_, Range::Close) => hero.weapons.iter().all(|(_, heft, _)| *heft == Heft::Bare),
        ItemKind::Shield(_) => !holds(hero, Slot::Shield),
        _ => false,
    };
    view.heroes.iter().filter(gains).min_by_key(|hero| hero.armor).map(|hero| hero.uid)
}

/// Treasures are kept for their use and their fame until selling them would win the quest.
pub fn saleable(game: &Game, view: &View) -> Vec<Thing> {
    let content = game.content();
    let mut spare_fame = -shortfall(view, Measure::Fame);
    let sells = |thing: &Thing| {
        let item = &content.items[thing.id];
        let cashing_in = item.fame.0 <= spare_fame && shortfall(view, Measure::Gold) > 0;
        spare_fame -= if cashing_in { item.fame.0 } else { 0 };
        if item.treasure.is_some() { cashing_in } else { item.kind.slot().is_some() }
    };
    view.party.pack.iter().copied().filter(sells).collect()
}

pub fn saleable_worth(game: &Game, view: &View) -> i32 {
    saleable(game, view).into_iter().map(|thing| fair_price(game.content(), thing).0).sum()
}

fn is_tent(content: &Content, id: ItemId) -> bool {
    content.items[id].abilities.iter().any(|own| content.abilities[*own].traits.contains(&Trait::Tent))
}

pub fn wants(game: &Game, view: &View, id: ItemId) -> bool {
    match game.content().items[id].kind {
        ItemKind::Food(_) => {
            days_of_food(view) < DAYS_OF_FOOD.min(i32::from(SEASON_DAYS - view.day.0.min(SEASON_DAYS)))
        }
        _ if is_tent(game.content(), id) => {
            let content = game.content();
            let wounds = |outlook: &Outlook| !content.weathers[outlook.0].harms.is_empty();
            content.seasons[view.season].weather.iter().any(wounds)
                && !view.party.pack.iter().any(|thing| is_tent(content, thing.id))
        }
        _ => view.day <= SPENDING_DAYS && wanted_by(game.content(), view, id).is_some(),
    }
}
