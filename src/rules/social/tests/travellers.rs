//! What the six travellers sell, buy, know and ask for; and that rumours are true.

use bevy::prelude::default;

use super::*;
use crate::{
    bot::{Bot, BotKind},
    content::{
        Attitude, Awesome, Content, Fame, Gold, Grade, Num, Service, Spell, SpellId, Style, Terrain, Topic, Toward,
        listed, the,
    },
    rules::{
        engine::{Alter, Lookup},
        figure::awesome_of,
        game::{Action, Game, Setup},
        model::{
            battle::BeginBattle,
            campaign::{Hoard, Prize},
            common::Refusal,
            fact::Fact,
            magic::Caster,
            party::{PartyFact, Position, Purse, Renown},
            realm::{Realm, WeekBegan},
            social::{Basket, Deal, Escorting, Rumours, SocialFact, Stall, Ware},
        },
        realm::{dwelling_at, site_at},
        social::{
            escort::ask_for_an_escort, gossip::tell_rumour, regard::relations, wares::Lot, whereabouts::group_entity,
        },
    },
};

const GOODS: [&str; 10] = [
    "dark-book",
    "beast-pipes",
    "scroll-of-nature",
    "glittering-ring",
    "scroll-of-alchemy",
    "book-of-lore",
    "enchanters-skull",
    "healing-draught",
    "jet-brooch",
    "spear",
];

fn with(traveller: &str) -> Scene {
    let mut scene = Scene::new(Terrain::Valley).carrying(&GOODS);
    scene.world().record(WeekBegan);
    scene.meeting(traveller).on_fair_terms(traveller)
}

fn spells(lots: &[Lot]) -> Vec<SpellId> {
    lots.iter().filter_map(|lot| if let Ware::Spell(root) = lot.ware { Some(root) } else { None }).collect()
}

#[test]
fn each_buys_what_the_source_lists() {
    let bought = |traveller| {
        let lots = with(traveller).market(traveller).ours;
        listed(lots.iter().filter_map(|lot| Some(format!("{} {}", lot.ware.thing()?.id, lot.price.0))))
    };
    assert_eq!(bought("crone"), "dark-book 50 and beast-pipes 20");
    assert_eq!(bought("shaman"), "scroll-of-nature 50 and glittering-ring 20");
    assert_eq!(bought("warlock"), "scroll-of-alchemy 50, book-of-lore 50 and enchanters-skull 20");
    assert_eq!(
        bought("fortune-teller"),
        "dark-book 50, scroll-of-nature 50, scroll-of-alchemy 50, book-of-lore 50 and healing-draught 8"
    );
    assert_eq!(with("scholar").market("scholar").ours.len(), GOODS.len());
    let cleric = bought("cleric");
    assert!(cleric.starts_with("dark-book 50, beast-pipes 25") && cleric.ends_with("healing-draught 10"), "{cleric}");
}

#[test]
fn each_sells_one_spell_of_each_of_its_schools() {
    let content = Content::built_in();
    let sold = |traveller| {
        spells(&with(traveller).market(traveller).theirs)
            .into_iter()
            .map(|root| &content.spells[root])
            .collect::<Vec<_>>()
    };
    let is_of = |spell: &Spell, essences: &[&str]| essences.contains(&spell.runes[0].rune.as_ref());
    let is_trick = |spell: &Spell| spell.level <= 5 && spell.toward == Toward::Foe;
    assert!(matches!(sold("crone")[..], [dark, trick] if is_of(dark, &["mortis", "virus"]) && is_trick(trick)));
    assert!(
        matches!(sold("shaman")[..], [grey, gold] if is_of(grey, &["aqua", "terra", "tempus"]) && is_of(gold, &["vita", "vis"]))
    );
    assert!(
        matches!(sold("warlock")[..], [purple, other] if is_of(purple, &["ignis", "aura", "fulgur"]) && other.styles == [Style::Conjuration])
    );
    assert!(matches!(sold("fortune-teller")[..], [knack, trick] if knack.level <= 5 && is_trick(trick)));
    assert_eq!([sold("cleric").len(), sold("scholar").len()], [0, 0]);
}

#[test]
fn each_knows_and_does_what_the_source_lists() {
    let offered = |traveller| {
        let lots = with(traveller).market(traveller).theirs.into_iter().map(|lot| lot.ware);
        lots.filter(|ware| matches!(ware, Ware::Rumour(_) | Ware::Service(_))).collect::<Vec<_>>()
    };
    let cures = [Service::Heal, Service::RemoveCurse].map(Ware::Service);
    assert_eq!(offered("cleric"), [Ware::Rumour(Topic::Monsters), cures[0], cures[1]]);
    assert_eq!(
        ["crone", "shaman", "scholar"].map(offered),
        [Topic::Dwellings, Topic::Creatures, Topic::GreatTreasure].map(|topic| vec![Ware::Rumour(topic)])
    );
    assert_eq!(["warlock", "fortune-teller"].map(offered), [[], []]);
    assert_eq!(with("cleric").wounded(&[2, 5]).act(buying("cleric", &cures[..1]), &[]).wounds(), [0u8; 0]);
}

#[test]
fn a_bought_spell_is_known_at_once_and_the_crone_buys_each_spell_once() {
    let mut scene = with("crone");
    let (hero, lesson) = (scene.hero(), spells(&scene.market("crone").theirs)[0]);
    assert_eq!(scene.refusal(buying("crone", &[Ware::Spell(lesson)])), Some(Refusal::NoPupil));
    scene.act(
        Action::Deal(Deal(id("crone"), Basket { buy: vec![Ware::Spell(lesson)], hero: Some(hero), ..default() })),
        &[],
    );
    assert!(scene.world().component::<Caster>(hero).knows(lesson.into()));
    let sale = |root| selling("crone", &[Ware::Spell(root)]);
    assert_eq!(scene.act(sale(id("levitate-self")), &[]).own::<Purse>().gold, Gold(40 - 10 + 10));
    assert_eq!(
        [lesson, id("levitate-self")].map(|root| scene.refusal(sale(root))),
        [const { Some(Refusal::NotWanted) }; 2]
    );
}

#[test]
fn five_ask_for_escorts_to_their_own_destinations() {
    let asked = |traveller| {
        let mut game = Game::new(Content::built_in(), Setup::new(1)).unwrap();
        let (world, mut names) = (&mut game.world, std::collections::BTreeSet::new());
        for hex in world.resource::<Realm>().map.tiles().map(|(hex, _)| hex).step_by(20).collect::<Vec<_>>() {
            world.own_mut::<Position>().hex = hex;
            perform(world, |world, dice, journal, _| journal.record(ask_for_an_escort(world, dice, id(traveller))));
            names.extend(
                relations(world, id(traveller))
                    .unwrap()
                    .request
                    .iter()
                    .map(|escort| escort.destination.name().to_owned()),
            );
        }
        listed(names)
    };
    assert_eq!(asked("crone"), "the Shrine, the Toadstool Circle and the nearest cavern");
    assert_eq!(asked("shaman"), "the Altar, the Deep Woods and the nearest peak");
    assert_eq!(asked("warlock"), "a Camp and the Inn");
    assert_eq!(asked("fortune-teller"), "the Bashkars' camp and the Inn");
    assert_eq!([asked("scholar"), asked("cleric")], ["the Ruins", ""]);
}

fn escorting() -> Scene {
    let mut scene = Scene::new(Terrain::Valley).place("ruins", east(3)).meeting("scholar");
    scene.act(Action::Escort(id("scholar")), &[]);
    scene
}

#[test]
fn an_escort_pays_on_arrival_and_is_remembered() {
    let mut scene = escorting();
    (1..=3).for_each(|hex| _ = scene.act(Action::Step(east(hex)), &[CLEAR_ROAD]));
    let (party, hero) = (scene.game.view().party, scene.hero());
    assert_eq!((party.escort, party.gold, scene.own::<Renown>().fame), (None, Gold(40 + 6 + 3), Fame(2)));
    assert_eq!((scene.attitude("scholar"), awesome_of(scene.world(), hero)), (Attitude::Friendly, Awesome(1)));
}

#[test]
fn a_traveller_is_guarded_in_battle_and_waits_only_ten_days() {
    let mut scene = escorting().day(10);
    assert_eq!(BeginBattle::here(scene.world(), &[id("wolf")]).ward, Some(id("scholar")));
    assert!(scene.act(Action::Camp, &[CALM]).own::<Escorting>().0.is_some());
    assert!(scene.act(Action::Camp, &[CALM]).own::<Escorting>().0.is_none());
}

#[test]
fn rumours_of_treasures_dwellings_and_goods_are_true_and_never_repeated() {
    let mut game = Game::new(Content::built_in(), Setup::new(2)).unwrap();
    let (content, world) = (game.content().clone(), &mut game.world);
    world.own_mut::<Rumours>().0.clear();
    let mut hear = |topic| {
        let before = world.own::<Rumours>().0.len();
        while perform(world, |world, dice, journal, _| tell_rumour(world, dice, journal, id("scholar"), topic)) {}
        world.own::<Rumours>().0[before..].to_vec()
    };
    let [treasures, dwellings, goods] = [Topic::GreatTreasure, Topic::Dwellings, Topic::Goods].map(&mut hear);
    let greats = content.items.iter().filter(|(_, item)| item.treasure == Some(Grade::Great));
    assert_eq!(treasures.len() as i32, content.num(Num::GreatsDealt));
    for rumour in &treasures {
        let (id, _) = greats.clone().find(|(_, item)| rumour.text.ends_with(&format!("{}.", the(&item.name)))).unwrap();
        assert!(
            world.component::<Hoard>(site_at(world, rumour.hex.unwrap()).unwrap()).pile.contains(&Prize::Treasure(id))
        );
    }
    assert!(!dwellings.is_empty() && dwellings.iter().all(|rumour| dwelling_at(world, rumour.hex.unwrap()).is_some()));
    assert_eq!(goods.len(), 9);
    for (id, group) in content.groups.iter().filter(|(_, group)| !group.traveller) {
        let told = &goods.iter().find(|rumour| rumour.text.starts_with(&format!("The {} ", group.name))).unwrap().text;
        let things =
            world.component::<Stall>(group_entity(world, id).unwrap()).stock.iter().filter_map(|ware| ware.thing());
        assert_eq!(things.filter(|thing| told.contains(&the(&content.items[thing.id].name))).count(), 2, "{told}");
    }
}

#[test]
fn the_careful_bot_trades_hires_and_finishes_escorts() {
    let (mut traded, mut hired, mut escorted) = (false, false, false);
    for seed in 1..=12 {
        let (mut game, mut bot) =
            (Game::new(Content::built_in(), Setup::new(seed)).unwrap(), Bot::new(BotKind::Careful, seed));
        while let Some(action) = bot.choose(&game).filter(|_| !(traded && hired && escorted)) {
            traded |= matches!(&action, Action::Deal(Deal(_, basket)) if !basket.sell.is_empty());
            for event in game.apply(action).unwrap() {
                hired |= matches!(event.fact, Some(Fact::Party(PartyFact::HirelingJoined { .. })));
                escorted |= matches!(event.fact, Some(Fact::Social(SocialFact::EscortFinished { .. })));
            }
        }
    }
    assert_eq!([traded, hired, escorted], [true; 3]);
}
