use super::*;

/// At the Chapel, with the Order on the terms of one cell of the table.
fn market(column: Attitude, d5: u8) -> Scene {
    let mut scene = Scene::new(Terrain::Valley).place("chapel", Hex::ZERO);
    let reaction = Content::built_in().trade[column].cell(d5);
    let (asks, pays) = if let Reaction::Offer(asks, pays) = reaction { (asks, pays) } else { (Rate::FAIR, Rate::FAIR) };
    let terms = Terms { asks, pays, boon: reaction == Reaction::Boon, column, reaction };
    let order = order(&scene);
    scene.world().part_mut::<Natives>(order).terms = Some((Day::FIRST, Some(terms)));
    scene
}

fn order(scene: &Scene) -> Uid {
    group_entity(&scene.game.world, id("order")).unwrap()
}

fn stall(scene: &Scene) -> &Stall {
    scene.game.world.part(order(scene))
}

fn deal(buy: &[&str], sell: &[&str]) -> Action {
    let things = |names: &[&str]| names.iter().map(|name| thing(name)).collect();
    Action::Deal(Deal(id("order"), Basket { buy: things(buy), sell: things(sell) }))
}

#[test]
fn a_basket_moves_gold_and_items_and_makes_none() {
    // They ask half as much again as 8, and pay three quarters of 14, rounded down.
    let mut scene = market(Attitude::Unfriendly, 1).carrying(&["medium-armor"]);
    let stock = stall(&scene).stock.len();
    scene.act(deal(&["heavy-sword"], &["medium-armor"]), &[]);
    assert_eq!((scene.party().gold, stall(&scene).purse), (Gold(40 - 12 + 10), Gold(90 + 12 - 10)));
    assert_eq!((scene.party().pack.clone(), stall(&scene).stock.len()), (vec![thing("heavy-sword")], stock));
    assert_eq!(scene.refusal(deal(&["heavy-sword"], &["medium-armor"])), Some(Refusal::NotOwned));
}

#[test]
fn a_basket_that_cannot_be_settled_is_refused_whole() {
    let scene = market(Attitude::Neutral, 3).carrying(&["dark-book", "book-of-lore", "enchanters-skull"]);
    assert_eq!(scene.refusal(deal(&[], &[])), Some(Refusal::EmptyBasket));
    assert_eq!(scene.refusal(deal(&["great-sword"; 2], &[])), Some(Refusal::NotInStock));
    assert_eq!(scene.refusal(deal(&["heavy-armor"; 2], &[])), Some(Refusal::TooDear(Gold(4))));
    let too_much = deal(&[], &["dark-book", "book-of-lore", "enchanters-skull"]);
    assert_eq!(scene.refusal(too_much), Some(Refusal::PurseTooSmall(Gold(90))));
    assert_eq!(scene.carrying(&["tent"; 3]).refusal(deal(&["great-sword"], &[])), Some(Refusal::TooHeavy(Load(2))));
}

#[test]
fn no_round_trip_makes_money_even_among_allies() {
    for item in ["heavy-armor", "dark-book"] {
        let (buy, sell) = (deal(&[item], &[]), deal(&[], &[item]));
        let trips = [vec![sell.clone(), buy.clone()], vec![buy, sell], vec![deal(&[item], &[item])]];
        for trip in trips {
            let mut scene = market(Attitude::Allied, 1).carrying(&[item]);
            let made_whole = trip.iter().all(|deal| scene.game.apply(deal.clone()).is_ok());
            assert!(!made_whole || scene.party().gold <= Gold(40), "{trip:?}");
        }
    }
    let mut scene = market(Attitude::Allied, 1).carrying(&["dark-book"]);
    assert_eq!(scene.act(deal(&[], &["dark-book"]), &[]).party().gold, Gold(40 + 50));
}

#[test]
fn a_boon_is_one_free_item_that_is_owed_for_and_cannot_be_sold_back() {
    let mut scene = market(Attitude::Allied, 5);
    assert_eq!(scene.act(deal(&["warhorse", "heavy-sword"], &[]), &[]).party().gold, Gold(32));
    assert_eq!(stall(&scene).debt, Gold(20));
    assert_eq!(scene.act(deal(&["heavy-sword"], &["warhorse"]), &[]).party().gold, Gold(24));
}

#[test]
fn a_debt_is_called_in_at_a_later_trade() {
    let mut scene = market(Attitude::Neutral, 3);
    let order = order(&scene);
    scene.world().part_mut::<Stall>(order).debt = Gold(20);
    let party = scene.act(deal(&["rations"], &[]), &[]).party().clone();
    assert_eq!((party.gold, party.rations, stall(&scene).debt), (Gold(19), Rations(47), Gold(0)));
}

#[test]
fn gear_stripped_from_a_foe_is_worth_a_quarter() {
    assert_eq!(fair_price(&Content::built_in(), Thing { battered: true, ..thing("heavy-axe") }), Gold(2));
}
