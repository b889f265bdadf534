//! Nothing that gold can buy is sold on for more, even between allies.

use bevy::prelude::default;
use hexx::Hex;

use super::{item, selling};
use crate::{
    content::{Attitude, Content, Gold, GroupId, Terrain},
    rules::{
        engine::Alter,
        figure::heroes,
        game::Action,
        model::{
            encounter::{Band, BandPassed, BandSource, RowKey},
            figure::Gear,
            party::{Death, Died, Handle, Purse},
            realm::WeekBegan,
            social::{Basket, Boon, Deal, Ware},
        },
        social::whereabouts::present,
        tests::scene::{Scene, id},
    },
};

/// The d5 on which allies ask least and pay most, and that of their Boon.
const BEST: u8 = 1;
const BOON: u8 = 5;

/// The group stands by as an ally, and levies nothing.
fn beside(mut scene: Scene, group: GroupId, d5: u8) -> Scene {
    let meeting = id("traveller");
    let band = Band {
        meeting,
        name: String::new(),
        line: String::new(),
        members: present(scene.world(), group, true),
        group: Some(group),
        disposition: Content::built_in().meetings[meeting].disposition,
        whence: BandSource::Row(RowKey::first_of(scene.region)),
    };
    scene.world().record(BandPassed { band });
    scene.on_terms(group.as_ref(), Attitude::Allied, d5)
}

/// What a group would give for a ware, or repay for the gift of it.
fn offer(scene: &Scene, group: GroupId, ware: Ware, boon: Option<Boon>) -> Gold {
    let bill = scene.game.bill(&Deal(group, Basket { sell: vec![ware], boon, ..default() }));
    bill.map_or(Gold(0), |bill| bill.sold[0].1)
}

#[test]
fn no_ware_of_any_group_fetches_more_from_another_than_it_cost() {
    let content = Content::built_in();
    let mut tried = 0;
    for seller in content.groups.ids() {
        // A site is placed so that the natives are dealt their treasures.
        let mut scene = Scene::of(Terrain::Valley, &["fighter"]).hidden("statue", Hex::new(9, 0)).with_gold(9000);
        scene.world().record(WeekBegan);
        let mut scene = beside(scene.carrying(&["horse"; 12]), seller, BEST);
        let mut bought = scene.market(seller.as_ref()).theirs;
        bought.retain(|lot| matches!(lot.ware, Ware::Item(_) | Ware::Spell(_)));
        let basket = Basket { buy: bought.iter().map(|lot| lot.ware).collect(), hero: Some(scene.hero()), ..default() };
        if bought.is_empty() {
            continue;
        }
        scene.act(Action::Deal(Deal(seller, basket)), &[]);
        stow_everything(&mut scene);
        for (buyer, (d5, boon)) in
            content.groups.ids().flat_map(|id| [(id, (BEST, None)), (id, (BOON, Some(Boon::Give)))])
        {
            scene = beside(scene, buyer, d5);
            for lot in &bought {
                let offer = offer(&scene, buyer, lot.ware, boon);
                assert!(offer <= lot.price, "{:?} goes from {seller} at {} to {buyer} at {offer}", lot.ware, lot.price);
                tried += usize::from(offer > Gold(0));
            }
        }
    }
    assert!(tried > 1000, "{tried}");
}

/// Of the last hero.
fn stow_everything(scene: &mut Scene) {
    let hero = *heroes(scene.world()).last().unwrap();
    for thing in scene.world().component_mut::<Gear>(hero).0.clone() {
        scene.act(Action::Handle(Handle::Stow(hero, thing)), &[]);
    }
}

#[test]
fn a_book_that_was_found_still_fetches_the_collectors_price() {
    let scene = Scene::new(Terrain::Valley).carrying(&["greasy-book"]).meeting("fortune-teller");
    assert_eq!(scene.on_fair_terms("fortune-teller").market("fortune-teller").ours[0].price, Gold(50));
}

/// The recruit's gear is all that the party has.
fn with_a_recruit(calling: &str) -> Scene {
    let mut scene = Scene::of(Terrain::Valley, &["fighter", "sage"]).place("inn", Hex::ZERO);
    let founders = heroes(scene.world()).to_vec();
    founders.iter().for_each(|hero| scene.world().component_mut::<Gear>(*hero).0.clear());
    scene.world().record(Died { who: founders[1], cause: Death::Slain });
    scene.act(Action::Recruit(id(calling)), &[]);
    scene
}

#[test]
fn nobody_buys_what_a_recruit_of_any_calling_came_with() {
    let content = Content::built_in();
    for calling in content.heroes.ids() {
        let mut scene = with_a_recruit(calling.as_ref());
        stow_everything(&mut scene);
        for buyer in content.groups.ids() {
            scene = beside(scene, buyer, BEST);
            assert_eq!(scene.market(buyer.as_ref()).ours, [], "{calling} to {buyer}");
        }
    }
}

#[test]
fn the_partys_own_rune_can_be_sold_beside_a_recruits() {
    let mut scene = with_a_recruit("mage").carrying(&["ignis-rune"]).on_fair_terms("rogues");
    let sale = selling("rogues", &[item("ignis-rune")]);
    assert_eq!(scene.act(sale.clone(), &[]).own::<Purse>().gold, Gold(20 - 10 + 20));
    stow_everything(&mut scene);
    assert!(scene.refusal(sale).is_some());
}
