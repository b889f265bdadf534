//! Contracts: what is offered, what it pays, and how it ends.

use std::collections::BTreeSet;

use hexx::Hex;

use super::{RIVAL, act, as_party, decide_the_battle, game_of, gold_of, hoards, open_ground, put, run};
use crate::{
    bot::decide,
    content::{Attitude, Content, Gold, ItemId, Notoriety},
    rules::{
        engine::{Alter, Lookup},
        figure::heroes,
        game::{Action, Game, Setup},
        model::{
            battle::{BeginBattle, Cause, Side},
            campaign::{Hoard, Prize},
            common::PartyId,
            contracts::{Contract, ContractFact, ContractNo, Contracts, Duty, Keeper, ReviewContracts, Undertake},
            encounter::EncounterResponse,
            fact::Fact,
            party::{Pack, Renown},
            realm::{Calendar, Day, Realm, Survey},
            roaming::{BandAim, BandBeaten, BandSent, Roamer, Roamers},
            social::{React, Talk},
        },
        realm::{here, knows_place},
        roaming::stock_of,
        social::{impression_of, regard},
        tests::scene::{id, thing},
    },
};

const US: PartyId = PartyId::PLAYER;
const NUMBER: ContractNo = ContractNo(900);
const TAKE: Action = Action::Contract(Undertake::Take(NUMBER));

/// The only contract in the realm, posted at the Inn at a fair pay of 20.
fn posted(kind: &str, last_day: u16, need: impl FnOnce(&mut Game) -> (Duty, Hex)) -> Game {
    let mut game = game_of(1, 1);
    game.world.resource_mut::<Roamers>().abroad.clear();
    let (home, (duty, hex)) = (here(&game.world), need(&mut game));
    let about = ("the thing".to_owned(), "the place".to_owned());
    let contract = Contract {
        number: NUMBER,
        kind: id(kind),
        group: id("rogues"),
        giver: id("rogue-1"),
        home,
        duty,
        hex,
        about,
        posted: Day(1),
        last_day: Day(last_day),
        fair_pay: Gold(20),
        prize: None,
        twist: None,
        holder: None,
        doer: None,
    };
    game.world.resource_mut::<Contracts>().open = vec![contract];
    run(&mut game, ReviewContracts);
    game
}

/// Its stake is 3 gold, and its fame 3.
fn bounty() -> Game {
    posted("bounty", 9, |game| {
        let (hex, mission) = (open_ground(game), BandAim::Prowl { dwelling: here(&game.world), until: Day(9) });
        game.world.record(BandSent {
            band: id("toll-troll"),
            roamer: Roamer { monsters: vec![id("troll"); 3], ..Roamer::at(hex, mission) },
        });
        (Duty::Beat(id("toll-troll")), hex)
    })
}

fn slay_the_quarry(game: &mut Game) -> String {
    let hex = open_ground(game);
    put(game, US, hex);
    run(game, Survey);
    act(game, Action::Respond(EncounterResponse::Fight));
    decide_the_battle(game, Side::Foes)
}

#[test]
fn the_stake_is_put_down_and_comes_back_with_the_pay() {
    let mut game = bounty();
    act(&mut game, TAKE);
    assert_eq!(gold_of(&game, US), 37);
    assert!(slay_the_quarry(&mut game).contains("A bounty for Marl the Axe is done, and pays 14 gold."));
    assert!(gold_of(&game, US) == 54 && game.view().contracts.is_empty());
}

#[test]
fn a_promised_treasure_leaves_the_givers_stock_or_its_price_is_made_up() {
    let done_for = |prize: fn(&Game) -> ItemId| {
        let mut game = bounty();
        let prize = prize(&game);
        game.world.resource_mut::<Contracts>().open[0].prize = Some(prize);
        act(&mut game, TAKE);
        slay_the_quarry(&mut game);
        assert!(stock_of(&game.world, id("rogues")).all(|own| own != prize));
        (game.view().party.pack.iter().any(|thing| thing.id == prize), gold_of(&game, US))
    };
    let in_stock = |game: &Game| {
        stock_of(&game.world, id("rogues")).find(|own| game.content().items[*own].treasure.is_some()).unwrap()
    };

    assert_eq!(done_for(in_stock), (true, 54));
    // The Book of Wings is great, so no group has it. Its price is 30.
    assert_eq!(done_for(|_| id("book-of-wings")), (false, 84));
}

#[test]
fn the_trade_table_sets_the_pay() {
    // Allied pays a quarter over on a 1, and Unfriendly a half on a 4.
    for (attitude, face, pay) in [(Attitude::Allied, 1, 25), (Attitude::Unfriendly, 4, 10)] {
        let mut game = bounty();
        let talk = Talk {
            group: id("rogues"),
            face: heroes(&game.world)[0],
            column: attitude,
            hiring: false,
            landing: None,
            pleaded: false,
        };
        game.world.dice().loaded = [face].into();
        run(&mut game, React { talk, nudge: 0 });
        assert_eq!(game.view().contracts[0].pay, Gold(pay));
    }
}

#[test]
fn whoever_does_the_deed_is_paid_and_the_holder_is_told_why_it_is_off() {
    let mut game = bounty();
    act(&mut game, TAKE);
    as_party(&mut game, RIVAL, |world| {
        world.record(BandBeaten { band: id("toll-troll") });
        world.then(ReviewContracts);
    });
    let told = run(&mut game, ReviewContracts);
    assert!(told.contains("is called off, as the") && told.contains("got there first"), "{told}");
    assert_eq!([US, RIVAL].map(|party| gold_of(&game, party)), [40, 54]);

    let mut unasked = bounty();
    slay_the_quarry(&mut unasked);
    assert_eq!(gold_of(&unasked, US), 54);
}

#[test]
fn the_stake_is_lost_when_the_term_runs_out_or_the_party_gives_up() {
    for gives_up in [false, true] {
        let mut game = bounty();
        act(&mut game, TAKE);
        game.world.resource_mut::<Calendar>().today = Day(if gives_up { 1 } else { 10 });
        let told = if gives_up {
            act(&mut game, Action::Contract(Undertake::GiveUp(NUMBER)))
        } else {
            run(&mut game, ReviewContracts)
        };
        assert!(told.contains("the stake of 3 gold is lost"), "{told}");
        assert!(gold_of(&game, US) == 37 && regard(&game.world, id("rogues")).total() < 0);
    }
}

#[test]
fn only_what_can_be_walked_in_its_term_is_offered() {
    let farthest = |game: &mut Game| {
        (
            Duty::Reach,
            hoards(game).into_iter().map(|(_, hex)| hex).max_by_key(|hex| hex.distance_to(here(&game.world))).unwrap(),
        )
    };
    assert_eq!([1, 27].map(|last_day| posted("survey", last_day, farthest).check(&TAKE).is_ok()), [false, true]);
}

#[test]
fn an_heirloom_is_brought_home_unless_another_has_made_off_with_it() {
    for finder in [US, RIVAL] {
        let mut game = posted("heirloom", 27, |game| {
            let (site, hex) = hoards(game)[0];
            game.world.component_mut::<Hoard>(site).pile = vec![Prize::Treasure(id("telescope"))];
            (Duty::Fetch(id("telescope"), Keeper::Site(site)), hex)
        });
        act(&mut game, TAKE);
        let site = hoards(&game)[0].0;
        assert!(knows_place(&game.world, site));
        game.world.component_mut::<Hoard>(site).pile.clear();
        as_party(&mut game, finder, |world| world.own_mut::<Pack>().things.push(thing("telescope")));
        let told = run(&mut game, ReviewContracts);
        assert!(told.contains(if finder == US { "is done" } else { "someone else has made off with" }), "{told}");
        assert_eq!((gold_of(&game, US), game.world.pack().things.len()), (if finder == US { 54 } else { 40 }, 0));
    }
}

#[test]
fn a_campaign_makes_friends_and_enemies_while_it_lasts_and_is_won_by_beating_them() {
    let mut game = posted("revolt", 27, |game| (Duty::Defeat(1), open_ground(game)));
    let steps =
        |game: &Game| ["bashkars", "guard", "order"].map(|group| impression_of(&game.world, id(group), None).deeds);
    act(&mut game, TAKE);
    assert_eq!((steps(&game), game.world.own::<Renown>().notoriety), ([2, -2, 0], Notoriety(-18)));
    game.stage_battle(BeginBattle {
        cause: Cause::Quarrel(id("company")),
        ..BeginBattle::here(&game.world, &[id("troll")])
    })
    .unwrap();
    assert!(decide_the_battle(&mut game, Side::Foes).contains("Revolt for Marl the Axe is done"));
    assert_eq!(steps(&game), [0, 0, 0]);
}

#[test]
fn a_twist_is_hidden_until_the_end() {
    let mut game = bounty();
    game.world.resource_mut::<Contracts>().open[0].twist = Some(1);
    act(&mut game, TAKE);
    let leads = game.view().leads.len();
    assert_eq!(game.view().contracts[0].terms.twist, None);
    assert!(slay_the_quarry(&mut game).contains("a map of where it came from"));
    assert_eq!(game.view().leads.len(), leads + 1);
}

#[test]
fn what_is_posted_is_about_this_map_and_is_worded_whole() {
    let mut kinds = BTreeSet::new();
    for seed in 1..=6 {
        let mut game = game_of(seed, 0);
        while let Some(decision) = decide(&game) {
            for event in game.apply(decision.action).unwrap() {
                let Some(Fact::Contract(ContractFact::ContractPosted { contract })) = event.fact else { continue };
                let pitch = contract.pitch(game.content());
                assert!(
                    !pitch.contains(['{', '}'])
                        && !pitch.contains("  ")
                        && !pitch.contains(". the ")
                        && !pitch.contains("the the"),
                    "{pitch}"
                );
                assert!(
                    game.world.resource::<Realm>().map.terrain(contract.hex).is_some() && contract.last_day <= Day(28)
                );
                kinds.insert(contract.kind);
            }
        }
    }
    assert!(kinds.len() >= 12);
    let none = Game::new(Content::built_in(), Setup { no_contracts: true, ..Setup::new(1) }).unwrap();
    assert!(none.world.resource::<Contracts>().open.is_empty());
}
