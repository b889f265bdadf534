//! The careful bot among natives and travellers: trading, hiring, escorting, and answering demands.

use strum::VariantArray;

use super::{
    WORTH_FIGHTING, chance,
    outfit::{self, SPENDING_DAYS},
    shortfall,
};
use crate::{
    content::{Attitude, Content, Days, Gold, ItemKind, Kind, MAX_HEROES, Measure, Service, SpellId, Topic},
    rules::{
        game::{Action, Game},
        model::{
            common::Uid,
            social::{Approach, Basket, Boon, Deal, Demand, Feud, OpenParley, Retort, Ware},
        },
        social::{Lot, worth_to},
        view::{FigureView, GroupView, View},
    },
};

/// Gold that is kept back for food and tolls.
const RESERVE: Gold = Gold(6);
/// An escort is taken on if the way is no longer than this.
const LONGEST_ESCORT: i32 = 9;
/// Fighting strength, heroes and hirelings together, below which the bot hires.
const FULL_STRENGTH: usize = 7;

pub fn choose(game: &Game, view: &View) -> Option<Action> {
    let escort = |group: &GroupView| {
        let request = group.request.as_ref()?;
        (request.hex.distance_to(view.party.hex) <= LONGEST_ESCORT && view.day <= SPENDING_DAYS.after(Days(8)))
            .then_some(Action::Escort(group.id))
    };
    let mut wishes = view.groups.iter().flat_map(|group| [trade(game, view, group), escort(group)]).flatten();
    wishes.find(|action| game.check(action).is_ok())
}

/// The hero who could cast a spell with the runes at hand, and does not know it.
fn pupil(content: &Content, view: &View, root: SpellId) -> Option<Uid> {
    let able = |hero: &&FigureView| {
        content.spells[root].runes.iter().all(|part| hero.runes.contains(&part.rune))
            && hero.caster.as_ref().is_some_and(|caster| !caster.knows(root.into()))
    };
    view.heroes.iter().find(able).map(|hero| hero.uid)
}

fn wants(game: &Game, view: &View, ware: Ware, price: Gold) -> bool {
    let content = game.content();
    let is_short_handed = matches!(ware, Ware::Hire(_))
        && view.members().count() < MAX_HEROES
        && shortfall(view, Measure::GreatTreasures).max(shortfall(view, Measure::Sites)) > 0;
    let spare = (outfit::is_spending(view) || is_short_handed) && price + RESERVE <= view.party.gold;
    match ware {
        Ware::Item(thing) => price <= view.party.gold && outfit::wants(game, view, thing.id),
        Ware::Hire(who) => {
            spare
                && view.members().count() < FULL_STRENGTH
                && view.hirelings.len() < view.most_hirelings
                && content.creatures[who].kind != Kind::Minion
        }
        Ware::Spell(root) => spare && pupil(content, view, root).is_some(),
        Ware::Service(Service::Heal) => view.heroes.iter().any(|hero| hero.wounds.is_marked(hero.wounds.top)),
        Ware::Service(Service::RemoveCurse) => {
            view.heroes.iter().flat_map(|hero| &hero.conditions).any(|id| content.conditions[*id].worth < 0)
        }
        Ware::Rumour(Topic::Sites | Topic::GreatTreasure) => {
            spare && view.places.iter().all(|place| place.site.is_none())
        }
        Ware::Rumour(Topic::Weaknesses) => spare && view.heroes.iter().any(|hero| !hero.runes.is_empty()),
        Ware::Rumour(_) => false,
    }
}

fn trade(game: &Game, view: &View, group: &GroupView) -> Option<Action> {
    let (content, own) = (game.content(), &game.content().groups[group.id]);
    if group.spoken && group.market.is_none() {
        return None;
    }
    let saleable = outfit::saleable(game, view);
    let Some(market) = &group.market else {
        let things = own.stock.iter().map(|(id, _)| (Ware::Item((*id).into()), content.items[*id].price));
        let hirelings = group.members.iter().filter_map(|who| Some((Ware::Hire(*who), own.wage(*who)?)));
        let services = own.services.iter().map(|(service, price)| (Ware::Service(*service), *price));
        let rumours = own.knows.iter().map(|(topic, price)| (Ware::Rumour(*topic), *price));
        let has_business =
            things.chain(hirelings).chain(services).chain(rumours).any(|(ware, price)| wants(game, view, ware, price))
                || saleable.iter().any(|thing| worth_to(content, own, Ware::Item(*thing)).is_some())
                || (own.traveller && (!own.teaches.is_empty()));
        let parley = has_business.then(|| game.best_opening(group.id)).flatten()?;
        // Nobody is hired by threats.
        let must_hire = view.members().count() < MAX_HEROES && !own.for_hire.is_empty() && !parley.hiring;
        let parley =
            if must_hire { OpenParley { hiring: true, approach: Approach::Persuade, ..parley } } else { parley };
        return (game.opening(group.id, parley.face)?.0.attitude >= Attitude::Unfriendly)
            .then_some(Action::Parley(parley));
    };
    let sells = |lot: &&Lot| {
        lot.ware.thing().is_none_or(|thing| saleable.contains(&thing))
            && lot.price * 4 >= lot.fair * 3
            && lot.price > Gold(0)
    };
    let buys = |lot: &&Lot| {
        (lot.price * 2 <= lot.fair * 3 + Gold(3)
            || (matches!(lot.ware, Ware::Hire(_)) && view.members().count() < MAX_HEROES))
            && wants(game, view, lot.ware, lot.price)
    };
    let sales = market.ours.iter().filter(sells).map(|lot| Basket { sell: vec![lot.ware], ..Basket::default() });
    // Those who are short-handed hire before they shop.
    let mut wanted = Vec::from_iter(market.theirs.iter().filter(buys));
    wanted.sort_by_key(|lot| match lot.ware {
        Ware::Item(thing) if matches!(content.items[thing.id].kind, ItemKind::Food(_)) => 0,
        Ware::Hire(_) if view.members().count() < MAX_HEROES => 1,
        _ => 2,
    });
    let purchases = wanted.into_iter().map(|lot| Basket {
        buy: vec![lot.ware],
        hero: if let Ware::Spell(root) = lot.ware { pupil(content, view, root) } else { None },
        boon: market.terms.boon.then_some(Boon::Take),
        ..Basket::default()
    });
    sales.chain(purchases).map(|basket| Action::Deal(Deal(group.id, basket))).find(|deal| game.check(deal).is_ok())
}

/// In order of preference: talk costs nothing, and a grudge more than a coin.
pub fn retorts(game: &Game, demand: &Demand) -> Vec<Action> {
    let talks = Approach::VARIANTS.iter().map(|approach| Action::Retort(Retort::Talk(*approach)));
    let talk = talks.max_by_key(|talk| chance(game, talk)).filter(|_| !demand.talked);
    talk.into_iter().chain([Retort::Pay, Retort::Refuse].map(Action::Retort)).collect()
}

/// It joins an easy fight, on the side of those who like it better, when it has nothing to lose by the other's anger.
pub fn side(game: &Game, view: &View, Feud([(one, _), (other, _)]): &Feud) -> Action {
    let warmth = |group| game.standing(group).impression.attitude;
    let (friend, foe) = if warmth(*one) >= warmth(*other) { (*one, *other) } else { (*other, *one) };
    let worthwhile = warmth(foe) < Attitude::Neutral && shortfall(view, Measure::Gold) > 0;
    Action::Side(
        Some(friend).filter(|_| worthwhile && game.feud_peril(friend).is_some_and(|peril| peril <= WORTH_FIGHTING / 2)),
    )
}
