use bevy::prelude::default;
use hexx::Hex;

use super::*;
use crate::{
    content::{Attitude, Content, Gold, Load, Slot, Terrain},
    rules::{
        figure::abilities_of,
        game::Action,
        model::{
            common::Refusal,
            figure::Thing,
            party::{Pack, Purse},
            social::{Basket, Boon, Deal, Due, Retort},
        },
        party::in_slot,
        social::wares::fair_price,
    },
};

/// At the Chapel, with the Order on the terms of one cell of the table.
fn market(column: Attitude, d5: u8) -> Scene {
    Scene::new(Terrain::Valley).place("chapel", Hex::ZERO).on_terms("order", column, d5)
}

fn basket(buy: &[&str], sell: &[&str], boon: Option<Boon>) -> Action {
    let wares = |names: &[&str]| names.iter().map(|name| item(name)).collect();
    Action::Deal(Deal(id("order"), Basket { buy: wares(buy), sell: wares(sell), hero: None, boon }))
}

fn deal(buy: &[&str], sell: &[&str]) -> Action {
    basket(buy, sell, None)
}

/// Sleeps at the Chapel into the morning of `day`.
fn morning(scene: Scene, day: u16) -> Scene {
    let mut scene = scene.day(day - 1);
    scene.act(Action::Camp, &[CALM]);
    scene
}

#[test]
fn a_basket_moves_gold_and_items_and_makes_none() {
    // They ask half as much again as 8, and pay three quarters of 14, rounded down.
    let mut scene = market(Attitude::Unfriendly, 1).carrying(&["medium-armor"]);
    let stock = scene.stall("order").stock.len();
    scene.act(deal(&["heavy-sword"], &["medium-armor"]), &[]);
    assert_eq!((scene.own::<Purse>().gold, scene.stall("order").purse), (Gold(40 - 12 + 10), Gold(90 + 12 - 10)));
    assert_eq!(
        (scene.own::<Pack>().things.clone(), scene.stall("order").stock.len()),
        (vec![thing("heavy-sword")], stock)
    );
    assert_eq!(scene.refusal(deal(&["heavy-sword"], &["medium-armor"])), Some(Refusal::NotWanted));
}

#[test]
fn a_sale_that_is_confirmed_twice_is_paid_once() {
    let mut scene = market(Attitude::Neutral, 3).carrying(&["medium-armor"]);
    scene.act(deal(&[], &["medium-armor"]), &[]);
    assert_eq!(scene.game.apply(deal(&[], &["medium-armor"])), Err(Refusal::NotWanted));
    assert_eq!(scene.own::<Purse>().gold, Gold(40 + 14));
}

#[test]
fn a_basket_that_cannot_be_settled_is_refused_whole() {
    let scene = market(Attitude::Neutral, 3).carrying(&["dark-book", "book-of-lore", "enchanters-skull"]);
    assert_eq!(scene.refusal(deal(&[], &[])), Some(Refusal::EmptyBasket));
    assert_eq!(scene.refusal(deal(&["great-sword"; 2], &[])), Some(Refusal::NotInStock));
    assert_eq!(scene.refusal(deal(&["heavy-armor"; 2], &[])), Some(Refusal::TooDear(Gold(4))));
    assert_eq!(scene.refusal(basket(&["rations"], &[], Some(Boon::Take))), Some(Refusal::NoBoon));
    let too_much = deal(&[], &["dark-book", "book-of-lore", "enchanters-skull"]);
    assert_eq!(scene.refusal(too_much), Some(Refusal::PurseTooSmall(Gold(90))));
    assert_eq!(scene.carrying(&["tent"; 3]).refusal(deal(&["great-sword"], &[])), Some(Refusal::TooHeavy(Load(2))));
}

#[test]
fn allies_pay_a_quarter_over() {
    let mut scene = market(Attitude::Allied, 1).carrying(&["dark-book"]);
    assert_eq!(scene.act(deal(&[], &["dark-book"]), &[]).own::<Purse>().gold, Gold(40 + 50));
}

#[test]
fn a_boon_is_one_free_item_that_is_owed_for_and_cannot_be_sold_back() {
    let mut scene = market(Attitude::Allied, 5);
    assert_eq!(
        scene.act(basket(&["warhorse", "heavy-sword"], &[], Some(Boon::Take)), &[]).own::<Purse>().gold,
        Gold(32)
    );
    assert_eq!(scene.owed_to("order"), Gold(20));
    assert_eq!(scene.refusal(basket(&["rations"], &[], Some(Boon::Take))), Some(Refusal::NoBoon));
    assert_eq!(scene.act(deal(&[], &["warhorse"]), &[]).own::<Purse>().gold, Gold(32));
    assert_eq!(scene.relations("order").debt, None);
}

#[test]
fn a_debt_is_called_in_after_a_week_and_refusing_it_costs_a_step() {
    let indebted = |day| {
        let mut scene = market(Attitude::Allied, 5);
        scene.act(basket(&["warhorse"], &[], Some(Boon::Take)), &[]);
        morning(scene, day)
    };
    assert_eq!([7, 8].map(|day| indebted(day).due()), [None, Some(Due::Gold(Gold(20)))]);
    let mut paid = indebted(8);
    assert_eq!(paid.act(Action::Retort(Retort::Pay), &[]).own::<Purse>().gold, Gold(20));
    assert_eq!(paid.relations("order").debt, None);
    let mut refused = indebted(8);
    refused.act(Action::Retort(Retort::Refuse), &[]);
    assert_eq!((refused.attitude("order"), refused.owed_to("order")), (Attitude::Unfriendly, Gold(20)));
}

#[test]
fn a_gift_is_repaid_with_half_as_much_again() {
    let mut scene = market(Attitude::Allied, 5).carrying(&["medium-armor"]);
    assert_eq!(scene.act(basket(&[], &["medium-armor"], Some(Boon::Give)), &[]).own::<Purse>().gold, Gold(40));
    let mut scene = morning(scene, 8);
    assert_eq!((scene.own::<Purse>().gold, scene.relations("order").debt), (Gold(40 + 21), None));
}

#[test]
fn gear_stripped_from_a_foe_is_worth_a_quarter() {
    assert_eq!(fair_price(&Content::built_in(), Thing { battered: true, ..thing("heavy-axe") }), Gold(2));
}

#[test]
fn a_warhorse_that_is_bought_for_a_hero_is_ridden_and_charges() {
    let mut scene = market(Attitude::Neutral, 3);
    let hero = scene.hero();
    scene.act(
        Action::Deal(Deal(id("order"), Basket { buy: vec![item("warhorse")], hero: Some(hero), ..default() })),
        &[],
    );
    assert!(abilities_of(scene.world(), hero).contains(&id("charger")));
    assert_eq!(in_slot(scene.world(), hero, Slot::Mount), Some(thing("warhorse")));
}
