use Terrain::*;
use hexx::Hex;

use super::*;
use crate::{
    content::{Chance, Content, Gold, Grade, Group, GroupId, ItemId, Leagues, Num, Terrain, Watch},
    rules::{
        engine::{Alter, Lookup},
        game::{Action, Game, Setup},
        model::{
            campaign::{Hoard, Prize},
            common::{Refusal, Uid, stacked},
            party::{Handle, Pack, PartyDay, Purse},
            realm::{Border, Realm},
            social::{Stall, Ware},
        },
        realm::places,
        social::{group_entity, worth_to},
    },
};

fn site(scene: &Scene) -> Uid {
    scene.game.world.resource::<Realm>().places[0].0
}

fn unguarded(place: &str) -> Scene {
    let mut scene = Scene::new(Mountain).place(place, Hex::ZERO);
    let site = site(&scene);
    scene.world().component_mut::<Hoard>(site).guardian = None;
    scene
}

fn pile(scene: &Scene) -> usize {
    scene.game.world.component::<Hoard>(site(scene)).pile.len()
}

#[test]
fn a_search_covers_the_region_and_gets_easier_with_each_failure() {
    // The Sage's Awareness is 3, against 7 and a difficulty of 4.
    let mut scene = Scene::new(Mountain).hidden("lair", east(9));
    assert_eq!(scene.chance(Action::Search), Chance::of(5, 12));
    assert!(scene.act(Action::Search, &[7, CLEAR_ROAD]).game.view().places.is_empty());
    assert_eq!(scene.chance(Action::Search), Chance::of(7, 12));
    let found = scene.act(Action::Search, &[6, CLEAR_ROAD]).game.view().places[0].clone();
    assert_eq!((found.hex, found.site.unwrap().guardian), (east(9), Some(id("tremendous-dragon"))));
    assert_eq!(scene.refusal(Action::Search), Some(Refusal::Combed));
    assert_eq!(Scene::new(Woods).refusal(Action::Search), Some(Refusal::NothingHidden));
}

#[test]
fn a_search_opens_hidden_passages() {
    let mut scene = Scene::new(Cavern).border(Hex::ZERO, Border::Hidden);
    assert_eq!(scene.refusal(Action::Step(east(1))), Some(Refusal::Rock));
    assert_eq!(scene.act(Action::Search, &[12, CALM]).refusal(Action::Step(east(1))), None);
}

#[test]
fn a_site_must_be_found_and_its_guardian_beaten_before_it_is_looted() {
    assert_eq!(Scene::new(Mountain).hidden("statue", Hex::ZERO).refusal(Action::Loot), Some(Refusal::NoSiteHere));
    let mut scene = Scene::new(Mountain).place("statue", Hex::ZERO);
    assert!(matches!(scene.refusal(Action::Loot), Some(Refusal::Guarded(_))));
    assert!(scene.act(Action::Challenge, &[]).in_battle());
}

#[test]
fn each_looting_takes_a_league_and_a_roll_and_yields_half_the_pile() {
    let mut scene = unguarded("hoard");
    let (site, purse) = (site(&scene), scene.own::<Purse>().gold);
    scene.world().component_mut::<Hoard>(site).pile = vec![Prize::Treasure(id("dark-book")); 9];
    assert_eq!(scene.act(Action::Loot, &[3, 4, CALM]).rolls(), [(Watch::Sunrise(Mountain), false)]);
    assert_eq!((pile(&scene), scene.own::<PartyDay>().spent), (4, Leagues(1)));
    assert_eq!(scene.own::<Purse>().gold, purse + Gold(7));
    assert_eq!(scene.act(Action::Loot, &[1, 1, CALM]).refusal(Action::Loot), Some(Refusal::Looted));
    assert!(scene.own::<Pack>().things.contains(&thing("dark-book")));
}

#[test]
fn the_vault_opens_to_brawn_or_the_lost_keys_and_then_stays_open() {
    // The Fighter's Brawn is 2, against 7 and a difficulty of 3.
    let mut scene = unguarded("vault");
    assert_eq!(pile(scene.act(Action::Loot, &[7, CALM])), 5);
    assert_eq!(pile(scene.act(Action::Loot, &[8, 1, 1, CALM])), 2);
    assert_eq!(pile(scene.act(Action::Loot, &[1, 1, CALM])), 0);
    assert_eq!(pile(unguarded("vault").carrying(&["lost-keys"]).act(Action::Loot, &[1, 1, CALM])), 2);
}

#[test]
fn a_realm_has_its_eight_guarded_piles_with_some_great_treasures_and_no_other_twice() {
    let game = Game::new(Content::built_in(), Setup::new(3)).unwrap();
    let hoards: Vec<_> =
        places(&game.world).filter_map(|(uid, spot, _)| Some((spot.place, game.world.maybe::<Hoard>(uid)?))).collect();
    let mut sites: Vec<_> =
        hoards.iter().map(|(site, hoard)| format!("{site} {} {}", hoard.guardian.unwrap(), hoard.pile.len())).collect();
    sites.sort();
    assert_eq!(
        sites.join(", "),
        "altar demon 4, cairns tremendous-spider 7, hoard tremendous-dragon 9, lair tremendous-dragon 7, \
         pool lurker 9, shrine demon 4, statue imp 3, vault tremendous-troll 5"
    );
    let is_great = |id: ItemId| game.content().items[id].treasure == Some(Grade::Great);
    let piles = hoards.iter().flat_map(|(_, hoard)| hoard.pile.clone());
    let greats: Vec<_> = piles.filter(|prize| matches!(prize, Prize::Treasure(id) if is_great(*id))).collect();
    assert_eq!(stacked(&greats).len() as i32, game.content().num(Num::GreatsDealt));
    for (id, item) in game.content().items.iter().filter(|(id, _)| !is_great(*id)) {
        let copies = hoards.iter().flat_map(|(_, hoard)| &hoard.pile).filter(|prize| **prize == Prize::Treasure(id));
        let holds = |group: &(GroupId, &Group)| {
            let stall = game.world.component::<Stall>(group_entity(&game.world, group.0).unwrap());
            group.1.treasures > 0 && item.treasure.is_some() && stall.stock.contains(&Ware::Item(id.into()))
        };
        let dealt = game.content().groups.iter().filter(holds);
        assert!(copies.count() + dealt.count() <= usize::from(item.treasure.is_some() && !item.hidden), "{id}");
    }
}

#[test]
fn there_are_twice_the_great_treasures_that_a_realm_holds_and_each_treasure_has_a_price() {
    let content = Content::built_in();
    let treasures: Vec<_> =
        content.items.iter().map(|(_, item)| item).filter(|item| item.treasure.is_some() && !item.hidden).collect();
    assert!(treasures.len() >= 50 && treasures.iter().all(|item| (2..=100).contains(&item.price.0)));
    assert!(treasures.iter().filter(|item| item.treasure == Some(Grade::Great)).count() >= 2 * 8);
}

#[test]
fn a_map_shows_where_the_site_truly_is() {
    let mut scene = Scene::new(Mountain).hidden("hoard", east(9)).carrying(&["scorched-map"]);
    let read = Action::Handle(Handle::Consume(scene.hero(), thing("scorched-map")));
    assert_eq!(scene.act(read, &[]).game.view().place_at(east(9)).unwrap().id, id("hoard"));
}

#[test]
fn boots_work_only_when_they_are_worn() {
    let mut scene = Scene::new(Valley).carrying(&["league-boots"]);
    let wear = Action::Handle(Handle::Equip(scene.hero(), thing("league-boots")));
    assert_eq!(
        (scene.game.view().leagues, scene.act(wear, &[]).game.view().leagues),
        (Some(Leagues(5)), Some(Leagues(7)))
    );
}

#[test]
fn regalia_are_worth_double_to_the_group_that_prizes_them() {
    let content = Content::built_in();
    let worth = |group| worth_to(&content, &content.groups[id(group)], Ware::Item(thing("first-bridle"))).unwrap().0;
    assert_eq!((worth("bashkars"), worth("rogues")), (Gold(24), Gold(12)));
}

#[test]
fn the_altar_curses_its_first_looter_on_a_failed_commitment_test() {
    let cursed = |dice: &[u8]| {
        let mut scene = unguarded("altar");
        let site = site(&scene);
        scene.world().component_mut::<Hoard>(site).pile = vec![Prize::Coins(Gold(1)); 4];
        scene.act(Action::Loot, dice).said("is cursed")
    };
    // The Amazon's Commitment is 1.
    assert_eq!((cursed(&[1, 1, 5, 1, CALM]), cursed(&[1, 1, 6, CALM])), (true, false));
}
