//! What the careful bot wears, buys, sells and drops.

use super::{
    conditions, days_of_food, is_asked,
    magic::{banes, roots_lacking},
    shortfall,
};
use crate::{
    content::{
        Armor, Bane, Content, Effect, Gold, Grade, Item, ItemId, ItemKind, Leagues, Load, Measure, Outlook, Range,
        RuneId, Slot, Trait,
    },
    rules::{
        figure::worn_armor,
        game::{Action, Game},
        model::{campaign::Mode, common::Uid, figure::Thing, party::Handle, realm::Day},
        social::fair_price,
        view::{FigureView, View},
    },
};

const DAYS_OF_FOOD: i32 = 9;
const ROOM_FOR_FOOD: Load = Load(2);
/// With this much, there is gold to spare for new runes.
const RICH: Gold = Gold(60);
/// Until this day gold is for spending; after it, for the goal.
pub const SPENDING_DAYS: Day = Day(10);
/// The guild sells only at the Inn, so in a quest for spells its runes have first call on the purse.
const RUNE_DAYS: Day = Day(3);

pub fn is_spending(view: &View) -> bool {
    let saving_for_runes = view.day <= RUNE_DAYS && shortfall(view, Measure::Spells) > 0;
    !saving_for_runes && (view.day <= SPENDING_DAYS || !is_asked(view, Measure::Gold))
}

/// With so little room, food must be hunted day by day.
fn is_laden(view: &View) -> bool {
    view.load + ROOM_FOR_FOOD > view.capacity.clone().into() && days_of_food(view) < DAYS_OF_FOOD
}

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
        Effect::Cure => hero.conditions.iter().any(|id| content.conditions[*id].is_ailment()),
        Effect::Uncurse => conditions(content, view).any(|own| own.curse),
        Effect::Inflict(..) => view.leagues.is_none(),
        Effect::Hasten(_) => view.leagues.is_some() && view.leagues_left() == Leagues(0),
        Effect::Reveal(_) | Effect::Dowse(_) | Effect::Locate(_) => true,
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
    let slot = content.items[id].kind.slot();
    let held = |hero: &FigureView| {
        hero.gear
            .iter()
            .map(|thing| &content.items[thing.id])
            .find(|item| item.kind.slot() == slot)
            .map(|item| merit(content, item))
    };
    let is_ordinary = content.items[id].treasure.is_none() && content.items[id].abilities.is_empty();
    let no_caster = |hero: &FigureView| hero.caster.as_ref().is_none_or(|caster| caster.training.spells.is_empty());
    let gains = |hero: &&FigureView| match content.items[id].kind {
        ItemKind::Armor(armor) => {
            // A condition can lower the armour that shows, so what is worn counts too.
            let worn = worn_armor(hero.armor, hero.gear.iter().map(|thing| &content.items[thing.id]));
            armor > worn && (armor > Armor::Light || !graceful(hero)) && (armor < Armor::Heavy || no_caster(hero))
        }
        ItemKind::Weapon(_, Range::Shot(_)) if content.items[id].treasure.is_none() => false,
        ItemKind::Weapon(..) if is_ordinary && view.mode == Mode::Quest => held(hero).is_none(),
        ItemKind::Weapon(..) | ItemKind::Shield(_) | ItemKind::Worn(_) => {
            held(hero) < Some(merit(content, &content.items[id]))
        }
        _ => false,
    };
    view.heroes
        .iter()
        .filter(gains)
        .min_by_key(|hero| (!no_caster(hero) && slot != Some(Slot::Body), hero.armor))
        .map(|hero| hero.uid)
}

fn merit(content: &Content, item: &Item) -> i32 {
    let own = match item.kind {
        ItemKind::Weapon(heft, _) => content.num(heft.die()),
        ItemKind::Shield(blows) => blows.into(),
        _ => 0,
    };
    own + 2 * item.abilities.len() as i32
}

/// Treasures are kept for their use and their fame until selling them would win the quest.
pub fn saleable(game: &Game, view: &View) -> Vec<Thing> {
    let content = game.content();
    let measures = [Measure::Fame, Measure::Notoriety, Measure::GreatTreasures];
    let mut spare = measures.map(|measure| if is_asked(view, measure) { -shortfall(view, measure) } else { i32::MAX });
    let sells = |thing: &Thing| {
        if view.contracts.iter().any(|own| {
            own.is_held
                && matches!(own.terms.duty, crate::rules::model::contracts::Duty::Fetch(id, _) if id == thing.id)
        }) {
            return false;
        }
        let item = &content.items[thing.id];
        let is_needed = |rune| {
            shortfall(view, Measure::Spells) > 0 || (is_spending(view) && banes(game, view).any(|bane| bane == rune))
        };
        if matches!(item.kind, ItemKind::Rune(rune) if is_needed(rune))
            || (is_spending(view) && has_trait(content, thing.id, Trait::SeesInDark))
            || (is_spending(view) && matches!(item.kind, ItemKind::Mount(_)))
        {
            return false;
        } else if item.treasure.is_none() {
            return item.kind.slot().is_some() && !matches!(item.kind, ItemKind::Rune(_));
        }
        let lost = [item.fame.0, item.notoriety.0, (item.treasure == Some(Grade::Great)).into()];
        // Gear that is still in the pack is gear that nobody wants to wear.
        let is_dead_weight = item.kind.slot().is_some() && item.load > Load(0) && is_laden(view);
        let useful = !is_dead_weight && (!item.abilities.is_empty() || !item.consumed.is_empty() || item.is_magical());
        let sold = (!useful || shortfall(view, Measure::Gold) > 0)
            && lost.iter().zip(spare).all(|(lost, spare)| *lost <= spare.max(0));
        spare.iter_mut().zip(lost).filter(|_| sold).for_each(|(spare, lost)| *spare -= lost);
        sold
    };
    view.party.pack.iter().copied().filter(sells).collect()
}

pub fn saleable_worth(game: &Game, view: &View) -> i32 {
    saleable(game, view).into_iter().map(|thing| fair_price(game.content(), thing).0).sum()
}

fn has_trait(content: &Content, id: ItemId, wanted: Trait) -> bool {
    content.items[id].abilities.iter().any(|own| content.abilities[*own].traits.contains(&wanted))
}

pub fn wants(game: &Game, view: &View, id: ItemId) -> bool {
    match game.content().items[id].kind {
        ItemKind::Food(_) => {
            days_of_food(view) < view.days_left().map_or(DAYS_OF_FOOD, |left| DAYS_OF_FOOD.min(left.0 - 1))
        }
        _ if has_trait(game.content(), id, Trait::Tent) => {
            let content = game.content();
            let wounds = |outlook: &Outlook| !content.weathers[outlook.0].harms.is_empty();
            content.seasons[view.season].weather.iter().any(wounds)
                && !view.party.pack.iter().any(|thing| has_trait(content, thing.id, Trait::Tent))
        }
        ItemKind::Kit if has_trait(game.content(), id, Trait::SeesInDark) => {
            is_spending(view)
                && !view.party.pack.iter().any(|thing| has_trait(game.content(), thing.id, Trait::SeesInDark))
        }
        ItemKind::Mount(_) => is_spending(view) && is_laden(view),
        ItemKind::Rune(rune) => {
            let rich = view.mode != Mode::Quest && view.party.gold >= RICH;
            let lacking = |bought| roots_lacking(game.content(), view, bought);
            let has_a_caster = view
                .heroes
                .iter()
                .any(|hero| hero.caster.as_ref().is_some_and(|caster| !caster.training.spells.is_empty()));
            let is_a_bane = has_a_caster && is_spending(view) && is_bane_of_a_known_site(game, view, rune);
            ((rich || is_a_bane) && view.heroes.iter().all(|hero| !hero.runes.contains(&rune)))
                || (shortfall(view, Measure::Spells) > 0 && lacking(Some(rune)) < lacking(None))
        }
        _ => is_spending(view) && wanted_by(game.content(), view, id).is_some(),
    }
}

/// A rune is dear, so it is not bought for a site that may never be found.
fn is_bane_of_a_known_site(game: &Game, view: &View, rune: RuneId) -> bool {
    let is_guarded = |hex| view.place_at(hex).and_then(|place| place.site).is_some_and(|site| site.guardian.is_some());
    game.weaknesses().any(|(site, weakness)| weakness.to == Bane::Rune(rune) && is_guarded(site.hex))
}
