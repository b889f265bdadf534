//! What the careful bot wears, buys, sells and drops.

use strum::VariantArray;

use super::{chance, days_of_food, shortfall};
use crate::{content::*, rules::*};

const DAYS_OF_FOOD: i32 = 9;
/// Until this day gold is for spending; after it, for the goal.
const SPENDING_DAYS: Day = Day(10);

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
    equip.or_else(drop).map(Action::Handle).or_else(|| view.groups.iter().find_map(|group| trade(game, view, group)))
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
fn saleable(game: &Game, view: &View) -> Vec<Thing> {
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

fn wants(game: &Game, view: &View, id: ItemId) -> bool {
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

fn trade(game: &Game, view: &View, group: &GroupView) -> Option<Action> {
    let content = game.content();
    let Some(Market { terms, stall }) = &group.market else {
        let affordable = |id: ItemId| content.items[id].price <= view.party.gold;
        let has_business = !saleable(game, view).is_empty()
            || content.groups[group.id].stock.iter().any(|(id, _)| wants(game, view, *id) && affordable(*id));
        return (has_business && !group.spoken).then(|| parley(game, view, group.id)).flatten();
    };
    let good_price = |thing: &Thing| {
        terms.paying(content, stall, *thing) * 4 >= fair_price(content, *thing) * 3
            && fair_price(content, *thing) > Gold(0)
    };
    let bearable = |thing: &&Thing| terms.asking(content, **thing) * 2 <= fair_price(content, **thing) * 3 + Gold(3);
    let sales =
        saleable(game, view).into_iter().filter(good_price).map(|thing| Basket { sell: vec![thing], buy: Vec::new() });
    let buys = stall
        .stock
        .iter()
        .filter(|thing| wants(game, view, thing.id))
        .filter(bearable)
        .map(|thing| Basket { buy: vec![*thing], sell: Vec::new() });
    sales.chain(buys).map(|basket| Action::Deal(Deal(group.id, basket))).find(|deal| game.check(deal).is_ok())
}

fn parley(game: &Game, view: &View, group: GroupId) -> Option<Action> {
    let ways = view.heroes.iter().flat_map(|hero| Approach::VARIANTS.iter().map(|approach| (hero.uid, *approach)));
    let judged = ways.filter_map(|(face, approach)| {
        let (impression, charm) =
            game.opening(group, face).filter(|(impression, _)| impression.attitude >= Attitude::Unfriendly)?;
        let action =
            Action::Parley(OpenParley { group, face, approach, ingratiate: charm.chance() >= Chance::of(1, 2) });
        Some((
            impression.attitude.warmth() * 100 + chance(game, &action).weigh(200) + charm.chance().weigh(150),
            action,
        ))
    });
    judged.max_by_key(|(worth, _)| *worth).map(|(_, action)| action)
}
