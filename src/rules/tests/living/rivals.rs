//! Rivals play by the player's rules, on what they know, and nothing is made or lost between parties.

use std::{collections::BTreeSet, sync::Arc};

use bevy::prelude::{World, default};
use hexx::Hex;

use super::{RIVAL, act, as_party, carries, game_of, gold_of, hoards, open_ground, put, run};
use crate::{
    bot::{Bot, BotKind, decide},
    content::{Content, ContractTwist, ItemId, Measure, Num},
    rules::{
        engine::{Alter, AsParty, Lookup, act_for, drive, playing},
        figure::heroes,
        game::{Action, Game, Setup},
        model::{
            battle::BattleFact,
            campaign::{CampaignFact, Hoard, Mode},
            common::{Audience, Event, PartyId, RandomStreams, Refusal, take_from},
            contracts::{Contract, ContractFact},
            fact::Fact,
            figure::{FigureFact, Thing},
            news::{Exploits, LastSeen, Movements, Spoor, Tidings},
            party::{Death, Died, Pack, PartyFact, Position, RaiseTheDead},
            realm::{Chart, Day, Ground, Knowledge, Realm, Survey, Tile},
            rivals::{Overture, RivalFact, Rivalry, Treat},
            roaming::{Leavings, Roamers},
            social::{SocialFact, Society, Stall},
            story::StoryFact,
            travel::TravelFact,
        },
        party::possessions,
        realm::here,
        rivals::{choose_a_site, rival_step},
        tests::scene::{id, thing},
    },
};

#[test]
fn a_game_has_two_rivals_of_different_tempers_unless_it_asks_for_none_to_three() {
    let game = Game::new(Content::built_in(), Setup::new(1)).unwrap();
    let tempers = Vec::from_iter(game.view().rivals.iter().map(|rival| game.content().rivals[rival.kind].temper));
    assert!(tempers.len() == 2 && tempers[0] != tempers[1]);
    assert_eq!([0, 3].map(|count| game_of(1, count).view().rivals.len()), [0, 3]);
    assert_eq!(
        Game::new(Content::built_in(), Setup { rivals: 4, ..Setup::new(1) }).err(),
        Some(Refusal::TooManyRivals)
    );
    assert_eq!(
        Game::new(Content::built_in(), Setup { mode: Mode::Saga, ..Setup::new(1) }).unwrap().view().rivals.len(),
        2
    );
}

#[test]
fn rivals_travel_search_fight_loot_trade_heal_and_take_contracts_unseen() {
    let mut deeds = BTreeSet::new();
    for seed in 1..=3 {
        let mut game = game_of(seed, 3);
        while let Some(decision) = decide(&game) {
            game.checkpoint = None;
            game.begin(decision.action);
            for event in drive(&mut game.world).unwrap().into_iter().filter(|event| event.actor != PartyId::PLAYER) {
                assert!(event.text.is_empty() || event.audience == Audience::Everyone);
                deeds.insert(match event.fact {
                    Some(Fact::Travel(TravelFact::Walked { .. })) => "travel",
                    Some(Fact::Travel(TravelFact::RegionSearched { .. })) => "search",
                    Some(Fact::Battle(BattleFact::Struck { .. })) => "fight",
                    Some(Fact::Campaign(CampaignFact::SiteEmptied { .. })) => "loot",
                    Some(Fact::Social(SocialFact::DealStruck { .. })) => "trade",
                    Some(Fact::Figure(FigureFact::Healed { .. })) => "heal",
                    Some(Fact::Contract(ContractFact::ContractDone { .. })) => "work",
                    _ => continue,
                });
            }
        }
    }
    assert_eq!(deeds, BTreeSet::from(["travel", "search", "fight", "loot", "trade", "heal", "work"]));
}

/// What the rival would do on a fresh morning.
fn its_mind(world: &mut World) -> String {
    let rival = world.own::<Rivalry>().0.clone().unwrap();
    let site = choose_a_site(world, &rival);
    format!("{site:?} {:?}", rival_step(world, &rival, site))
}

/// All that the acting party has not seen is made otherwise.
fn change_what_is_hidden(world: &mut World) {
    let (chart, hex) = (world.own::<Chart>().0.clone(), here(world));
    for (site, at) in world.resource::<Realm>().places.clone() {
        if at != hex && world.maybe::<Hoard>(site).is_some() {
            let mut hoard = world.component_mut::<Hoard>(site);
            hoard.guardian = None;
            hoard.pile.clear();
        }
    }
    let mut realm = world.resource_mut::<Realm>();
    for (at, tile) in
        Vec::from_iter(realm.map.tiles().filter(|(at, _)| chart.tile(*at).is_none()).map(|(at, tile)| (at, *tile)))
    {
        Arc::make_mut(&mut realm.map).set(at, Tile { ground: Ground::Crag, ..tile });
    }
    world.resource_mut::<Roamers>().abroad.clear();
    world.resource_mut::<Tidings>().fresh.clear();
    *world.dice() = RandomStreams::new(999);
    act_for(world, PartyId::PLAYER);
    world.own_mut::<Position>().hex = Hex::ZERO;
    world.own_mut::<Pack>().things.push(thing("thorn"));
    act_for(world, RIVAL);
}

#[test]
fn a_rival_acts_on_no_hidden_fact() {
    let mut minds = BTreeSet::new();
    for seed in 1..=3 {
        let (mut game, mut day) = (game_of(seed, 2), Day(0));
        while let Some(decision) = decide(&game) {
            if game.today() > day && game.prompt().is_none() && playing(&game.world).any(|(party, _)| party == RIVAL) {
                day = game.today();
                let mut other = Game::resume(game.content().clone(), game.snapshot(), game.chronicle.clone());
                let before = as_party(&mut other, RIVAL, its_mind);
                as_party(&mut other, RIVAL, change_what_is_hidden);
                assert_eq!(as_party(&mut other, RIVAL, its_mind), before, "seed {seed}, {day:?}");
                minds.insert(before);
            }
            game.apply(decision.action).unwrap();
        }
    }
    assert!(minds.len() > 20);
}

/// Wherever they are: in piles, in stalls, with a party, or lying about.
fn every_treasure(game: &Game) -> Vec<ItemId> {
    let world = &game.world;
    let piles = hoards(game).into_iter().flat_map(|(site, _)| world.component::<Hoard>(site).treasures());
    let stalls = world
        .resource::<Society>()
        .0
        .values()
        .flat_map(|uid| &world.component::<Stall>(*uid).stock)
        .filter_map(|ware| ware.thing());
    let held = (0..4).flat_map(|party| Vec::from_iter(possessions(&AsParty::of(world, PartyId(party)))));
    let lying = world.resource::<Leavings>().0.iter().flat_map(|remains| remains.things.iter().copied());
    let mut all = Vec::from_iter(
        piles.chain(stalls.chain(held).chain(lying).filter(|thing| !thing.battered).map(|thing| thing.id)),
    );
    all.retain(|id| game.content().items[*id].treasure.is_some());
    all.sort();
    all
}

/// The gold that a fact brings to the parties from outside them.
fn income(content: &Content, event: &Event) -> i32 {
    let stake = |contract: &Contract| {
        if contract.is_held_by(event.actor) { content.contracts[contract.kind].stake.gold.0 } else { 0 }
    };
    match &event.fact {
        Some(Fact::Campaign(CampaignFact::CoinsGathered { gold, .. })) => gold.0,
        Some(Fact::Party(PartyFact::FortunesChanged { gold, .. })) => gold.0,
        Some(Fact::Social(SocialFact::Paid { gold, .. })) => -gold.0,
        Some(Fact::Battle(BattleFact::Robbed { gold, .. } | BattleFact::Routed { gold, .. })) => -gold.0,
        Some(Fact::Party(PartyFact::HeroJoined { .. })) => -content.num(Num::RecruitGold),
        Some(Fact::Contract(ContractFact::ContractTaken { contract, .. })) => {
            -content.contracts[contract.kind].stake.gold.0
        }
        Some(Fact::Contract(ContractFact::ContractCalledOff { contract, .. })) => stake(contract),
        Some(Fact::Contract(ContractFact::ContractDone { contract, pay })) => {
            let twist = contract.twist.map(|nth| content.contracts[contract.kind].twists[nth].1);
            stake(contract)
                + pay.0
                + if let Some(ContractTwist::Bonus(percent)) = twist { pay.0 * i32::from(percent) / 100 } else { 0 }
        }
        _ => 0,
    }
}

/// Natives who have parted with a contract's prize pay its price instead.
fn prize_paid_in_gold(content: &Content, event: &Event, all: &[Event]) -> i32 {
    let Some(Fact::Contract(ContractFact::ContractDone { contract, .. })) = &event.fact else { return 0 };
    let is_handed_over = |prize| {
        all.iter().any(|own| matches!(own.fact, Some(Fact::Party(PartyFact::PrizeWon { item })) if item == prize))
    };
    let owed = contract.prize.filter(|prize| contract.is_held_by(event.actor) && !is_handed_over(*prize));
    owed.map_or(0, |prize| content.items[prize].price.0)
}

#[test]
fn gold_and_treasures_are_conserved_among_all_parties() {
    let wealth = |game: &Game| {
        (0..4).map(|party| gold_of(game, PartyId(party))).sum::<i32>()
            + game.world.resource::<Leavings>().0.iter().map(|own| own.gold.0).sum::<i32>()
    };
    let mut transfers = 0;
    for (seed, kind) in (1..=8).zip([BotKind::Careful, BotKind::Random].into_iter().cycle()) {
        let (mut game, mut bot) = (game_of(seed, 3), Bot::new(kind, seed));
        let (mut treasures, mut gold) = (every_treasure(&game), wealth(&game));
        while let Some(action) = bot.choose(&game) {
            game.begin(action);
            let events = drive(&mut game.world).unwrap();
            gold += events.iter().map(|event| prize_paid_in_gold(game.content(), event, &events)).sum::<i32>();
            for event in events {
                gold += income(game.content(), &event);
                match event.fact {
                    Some(
                        Fact::Party(PartyFact::Consumed { item, .. } | PartyFact::Dropped { item })
                        | Fact::Story(StoryFact::ChoiceMade { given: Some(item), .. }),
                    ) => _ = take_from(&mut treasures, item),
                    Some(
                        Fact::Party(PartyFact::GiftReceived { item })
                        | Fact::Story(StoryFact::TreasureUnearthed { item }),
                    ) => {
                        treasures.extend(game.content().items[item].treasure.map(|_| item));
                        treasures.sort();
                    }
                    Some(Fact::Rival(RivalFact::ChangedHands { .. } | RivalFact::ShareTaken { .. })) => transfers += 1,
                    _ => {}
                }
            }
            assert_eq!(
                (every_treasure(&game), wealth(&game)),
                (treasures.clone(), gold),
                "seed {seed}, {:?}",
                game.today()
            );
        }
    }
    assert!(transfers > 0);
}

#[test]
fn what_a_rival_dies_with_lies_where_it_fell_and_is_news() {
    let mut game = game_of(1, 1);
    let (hex, before) = (open_ground(&game), gold_of(&game, PartyId::PLAYER) + gold_of(&game, RIVAL));
    put(&mut game, RIVAL, hex);
    as_party(&mut game, RIVAL, |world| {
        world.own_mut::<Pack>().things.push(thing("thorn"));
        world.record_all(heroes(world).to_vec().into_iter().map(|who| Died { who, cause: Death::Exposure }));
    });
    run(&mut game, RaiseTheDead);
    assert!(run(&mut game, Survey).contains("have died in"));
    assert!(game.view().rivals[0].seen.perished);
    put(&mut game, PartyId::PLAYER, hex);
    assert!(run(&mut game, Survey).contains("the Thorn"));
    assert!(carries(&game, PartyId::PLAYER, "thorn") && gold_of(&game, PartyId::PLAYER) == before);
    game.world.resource_mut::<Roamers>().abroad.clear();
    game.world.dice().loaded = [9].into();
    act(&mut game, Action::Camp);
    assert_eq!(game.today(), Day(2));
}

#[test]
fn a_rival_out_of_sight_is_known_only_by_its_tracks() {
    let mut game = game_of(1, 1);
    let (inn, far) = (
        here(&game.world),
        hoards(&game).into_iter().map(|(_, hex)| hex).max_by_key(|hex| hex.distance_to(here(&game.world))).unwrap(),
    );
    put(&mut game, RIVAL, far);
    as_party(&mut game, PartyId::PLAYER, |world| *world.own_mut::<Movements>() = default());
    as_party(&mut game, RIVAL, |world| {
        world.own_mut::<Rivalry>().0.as_mut().unwrap().trail.push(Spoor {
            of: RIVAL,
            day: Day(1),
            hex: inn,
            toward: None,
        })
    });
    assert!(run(&mut game, Survey).contains("A cold camp of"));
    assert_eq!(game.view().rivals[0].seen.last, Some(LastSeen { hex: inn, day: Day(1), in_sight: false }));
    assert_eq!(game.check(&Action::Treat(Treat(RIVAL, Overture::SwapNews))), Err(Refusal::NoRivalHere));
    assert_eq!(
        game.check(&Action::Treat(Treat(PartyId(9), Overture::Buy(Thing::from(id::<ItemId>("thorn")))))),
        Err(Refusal::NoRivalHere)
    );
}

#[test]
fn a_lead_is_dropped_once_a_rival_is_known_to_hold_its_treasure() {
    let mut game = game_of(1, 1);
    let leads = |game: &Game| Vec::from_iter(game.view().leads.iter().map(|lead| lead.item));
    let before = leads(&game);
    let exploits = Exploits { greats: vec![before[0]], ..default() };
    game.world.own_mut::<Movements>().parties.entry(RIVAL).or_default().exploits = Some((Day(1), exploits));
    assert_eq!(leads(&game), before[1..]);
}

#[test]
fn the_party_sets_out_with_true_leads_to_more_great_treasures_than_it_needs() {
    for seed in 1..=12 {
        let game = game_of(seed, 0);
        let (view, leads) = (game.view(), &game.world.own::<Knowledge>().leads);
        let needed = view.goals.iter().find(|goal| goal.measure == Measure::GreatTreasures).unwrap().needed;
        assert!(view.leads.len() as i32 > needed);
        assert!(
            leads.iter().all(|(site, lead)| game
                .world
                .component::<Hoard>(*site)
                .treasures()
                .any(|own| own == lead.item))
        );
        assert!(view.leads.iter().all(|lead| !lead.is_found && game.route(|hex| hex == lead.hex).is_ok()), "{seed}");
    }
}
