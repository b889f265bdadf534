//! Where an order is aimed when the player has chosen only what to do.

use super::prospect;
use crate::rules::{
    game::Game,
    model::{battle::Order, common::Uid},
    view::BattleView,
};

/// Of a hero's allowed `orders`: one that catches no friend, then one at the present target, then the surest.
pub fn likeliest(game: &Game, field: &BattleView, hero: Uid, orders: impl Iterator<Item = Order>) -> Option<Order> {
    let aimed_at = field.prospect_of(hero).and_then(|present| present.plan.order.target());
    let promise = |order: &Order| {
        let plan = game.prospect(hero, order.clone())?;
        let spares_friends = plan.spell.as_ref().is_none_or(|spell| spell.friends.is_empty());
        Some((spares_friends, order.target() == aimed_at, prospect::chance(&plan)))
    };
    orders.min_by_key(|order| std::cmp::Reverse(promise(order)))
}
