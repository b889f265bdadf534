//! Every goal that a game can set is there to be reached. That all land can be walked to is the generator's test.

use crate::{
    content::{Content, Destination, Grade, Measure, Moon, Num, Points},
    rules::{
        engine::{Alter, Lookup},
        game::{Game, Setup},
        model::{
            campaign::{Hoard, Mode, Prize, Saga},
            common::Refusal,
            party::Position,
        },
        realm::places,
        travel::search_test,
    },
};

const SEEDS: u64 = 12;

fn realms(mode: Mode) -> impl Iterator<Item = Game> {
    (1..=SEEDS).map(move |seed| Game::new(Content::built_in(), Setup { mode, ..Setup::new(seed) }).unwrap())
}

#[test]
fn the_piles_hold_all_the_great_treasures_that_any_quest_can_ask_for() {
    let content = Content::built_in();
    let greedy = Points([(Measure::GreatTreasures, content.num(Num::MostPoints) as u8)].into());
    let asked = |content: std::sync::Arc<Content>| {
        content.seasons.ids().map(|season| greedy.needed(&content, season, 4, Measure::GreatTreasures)).max()
    };
    let most =
        content.difficulties.ids().filter_map(|difficulty| asked(content.at(Some(difficulty), Moon(0)))).max().unwrap();
    for Game { world, .. } in realms(Mode::Quest) {
        let prizes = places(&world).filter_map(|(site, ..)| world.maybe::<Hoard>(site)).flat_map(|hoard| &hoard.pile);
        let is_great =
            |prize: &&Prize| matches!(prize, Prize::Treasure(id) if content.items[*id].treasure == Some(Grade::Great));
        assert!(prizes.filter(is_great).count() as i32 >= most);
    }
}

#[test]
fn every_site_can_be_searched_for_and_every_escort_and_chapter_has_its_place() {
    let content = Content::built_in();
    for Game { mut world, .. } in realms(Mode::Saga) {
        assert_eq!(world.own::<Saga>().trail.len(), content.saga.ids().filter(|id| !content.is_a_branch(*id)).count());
        for destination in content.groups.iter().flat_map(|(_, group)| &group.escorts) {
            let Destination::AnyOf(name, wanted) = destination else { continue };
            assert!(places(&world).any(|(_, spot, _)| wanted.contains(&spot.place)), "{name}");
        }
        let sites = places(&world).filter(|(site, ..)| world.maybe::<Hoard>(*site).is_some());
        for hex in Vec::from_iter(sites.map(|(_, spot, _)| spot.hex)) {
            world.own_mut::<Position>().hex = hex;
            assert!(matches!(search_test(&world), Ok(_) | Err(Refusal::SevereWeather)));
        }
    }
}
