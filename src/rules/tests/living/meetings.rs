//! Face to face with a rival.

use hexx::Hex;

use super::{RIVAL, act, as_party, carries, decide_the_battle, game_of, gold_of, hoards, open_ground, put, run};
use crate::{
    content::{Gold, Notoriety},
    rules::{
        engine::{Alter, Lookup},
        figure::{members_of, side_of},
        game::{Action, Game},
        model::{
            battle::Side,
            campaign::{Hoard, Prize},
            common::{PartyId, Refusal, Uid, Wounds},
            news::{Happened, Happening, LookAbout},
            party::{Pack, Purse, Renown},
            realm::{Calendar, Clue, Day, Location, SiteLocated, Survey},
            rivals::{CourseSet, Overture, Proposal, Proposed, Replied, Reply, Rival, Rivalry, Treat},
            roaming::Roamers,
            step::Prompt,
        },
        realm::{here, knows_place},
        rivals::choose_a_site,
        tests::scene::{id, thing},
    },
};

const US: PartyId = PartyId::PLAYER;

/// The two stand together in the open, and the rival is of this kind.
fn facing(kind: &str) -> Game {
    let mut game = game_of(1, 1);
    let hex = open_ground(&game);
    game.world.resource_mut::<Roamers>().abroad.clear();
    for party in [US, RIVAL] {
        put(&mut game, party, hex);
    }
    as_party(&mut game, RIVAL, |world| world.own_mut::<Rivalry>().0 = Some(Rival::new(id(kind))));
    game
}

fn treat(overture: Overture) -> Action {
    Action::Treat(Treat(RIVAL, overture))
}

fn give(game: &mut Game, party: PartyId, item: &str) {
    as_party(game, party, |world| world.own_mut::<Pack>().things.push(thing(item)));
}

fn find(game: &mut Game, party: PartyId, site: Uid) {
    as_party(game, party, |world| world.record(SiteLocated { site, clue: Clue::Map }));
}

#[test]
fn swapped_news_teaches_each_a_site_of_the_others_once_a_week() {
    let mut game = facing("larks");
    let sites = hoards(&game);
    find(&mut game, US, sites[0].0);
    find(&mut game, RIVAL, sites[1].0);
    act(&mut game, treat(Overture::SwapNews));
    assert!(knows_place(&game.world, sites[1].0) && as_party(&mut game, RIVAL, |world| knows_place(world, sites[0].0)));
    assert_eq!(game.check(&treat(Overture::SwapNews)), Err(Refusal::NewsIsStale));
}

#[test]
fn a_rivals_treasure_can_be_bought_and_sold_back_only_at_a_loss() {
    let mut game = facing("ledger-men");
    give(&mut game, RIVAL, "thorn");
    // Thorn is worth 40, and the Receivers ask double, double again for a great treasure, and pay 70%.
    assert_eq!(game.check(&treat(Overture::Buy(thing("thorn")))), Err(Refusal::TooDear(Gold(120))));
    as_party(&mut game, US, |world| world.own_mut::<Purse>().gold = Gold(160));
    act(&mut game, treat(Overture::Buy(thing("thorn"))));
    assert_eq!(
        (carries(&game, US, "thorn"), carries(&game, RIVAL, "thorn"), gold_of(&game, US), gold_of(&game, RIVAL)),
        (true, false, 0, 200)
    );
    assert!(game.view().rivals[0].seen.exploits.as_ref().unwrap().1.greats.is_empty());
    act(&mut game, treat(Overture::Sell(thing("thorn"))));
    assert_eq!((carries(&game, RIVAL, "thorn"), gold_of(&game, US)), (true, 28));
}

#[test]
fn a_robbery_is_a_battle_with_their_real_heroes_and_the_winner_takes_the_treasure() {
    for (losers, winner, loser) in [(Side::Foes, US, RIVAL), (Side::Party, RIVAL, US)] {
        let mut game = facing("larks");
        give(&mut game, loser, "thorn");
        act(&mut game, treat(Overture::Rob));
        assert_eq!(Vec::from_iter(side_of(&game.world, Side::Foes)), members_of(&game.world, Some(RIVAL)));
        decide_the_battle(&mut game, losers);
        assert_eq!(
            (
                carries(&game, winner, "thorn"),
                carries(&game, loser, "thorn"),
                gold_of(&game, winner),
                gold_of(&game, loser)
            ),
            (true, false, 60, 20)
        );
        assert_eq!([US, RIVAL].map(|party| members_of(&game.world, Some(party)).len()), [4, 4]);
        assert_eq!(game.world.own::<Renown>().notoriety, Notoriety(10));
        assert!(game.world.pack().things.iter().all(|thing| !thing.battered));
        assert_eq!(game.check(&treat(Overture::SwapNews)), Err(Refusal::NoGoodwill));
        assert_eq!(game.check(&treat(Overture::Rob)), Err(Refusal::OnTheirGuard));
        game.audit().unwrap();
    }
}

#[test]
fn the_ruthless_warn_a_day_before_they_rob_and_never_rob_at_a_dwelling() {
    let mut game = facing("carrion");
    let (open, inn) = (here(&game.world), game.chronicle().route[0]);
    give(&mut game, US, "thorn");
    assert!(run(&mut game, Survey).contains("mean to rob the party"));
    run(&mut game, Survey);
    assert!(game.prompt().is_none());
    game.world.resource_mut::<Calendar>().today = Day(2);
    put(&mut game, US, inn);
    run(&mut game, Survey);
    assert!(game.prompt().is_none());
    put(&mut game, US, open);
    run(&mut game, Survey);
    assert!(matches!(game.prompt(), Some(Prompt::Proposal(Proposal { terms: Proposed::Tribute(Some(_), _), .. }))));
    act(&mut game, Action::Reply(Reply::Agree));
    assert!(
        carries(&game, RIVAL, "thorn")
            && !carries(&game, US, "thorn")
            && game.view().rivals[0].dealings.threat.is_none()
    );
}

#[test]
fn a_rival_that_is_warned_off_goes_elsewhere_and_one_that_is_not_bears_a_grudge() {
    for (face, is_cowed, goodwill) in [(12, true, -1), (1, false, -2)] {
        let mut game = facing("larks");
        game.world.resource_mut::<Calendar>().today = Day(5);
        let course = |game: &mut Game| {
            as_party(game, RIVAL, |world| choose_a_site(world, &world.own::<Rivalry>().0.clone().unwrap()))
        };
        let site = course(&mut game);
        as_party(&mut game, RIVAL, |world| world.record(CourseSet { site }));
        game.world.dice().loaded = [face].into();
        act(&mut game, treat(Overture::WarnOff));
        assert_eq!((course(&mut game) != site, game.view().rivals[0].dealings.goodwill), (is_cowed, goodwill));
    }
}

#[test]
fn partners_fight_a_guardian_together_and_the_player_picks_first() {
    let mut game = facing("larks");
    let (site, hex) = hoards(&game).into_iter().min_by_key(|(_, hex)| hex.distance_to(here(&game.world))).unwrap();
    find(&mut game, US, site);
    act(&mut game, treat(Overture::Join(hex)));
    game.world.component_mut::<Hoard>(site).pile = vec![
        Prize::Coins(Gold(3)),
        Prize::Treasure(id("heron-bow")),
        Prize::Treasure(id("thorn")),
        Prize::Coins(Gold(9)),
    ];
    for party in [US, RIVAL] {
        put(&mut game, party, hex);
    }
    act(&mut game, Action::Challenge);
    assert_eq!(side_of(&game.world, Side::Party).count(), 8);
    decide_the_battle(&mut game, Side::Foes);
    assert_eq!(game.world.component::<Hoard>(site).pile, [Prize::Treasure(id("thorn")), Prize::Coins(Gold(9))]);
    assert!(carries(&game, RIVAL, "heron-bow") && gold_of(&game, RIVAL) == 43);
    let dealings = game.view().rivals[0].dealings;
    assert_eq!((dealings.pact, dealings.goodwill), (None, 2));
}

#[test]
fn word_of_a_robbery_sours_other_rivals() {
    let mut game = facing("larks");
    let (hex, inn) = (here(&game.world), game.chronicle().route[0]);
    game.world.record(Happened { hex, what: Happening::Robbery { of: PartyId(2) }, ours: true });
    put(&mut game, RIVAL, inn);
    as_party(&mut game, RIVAL, |world| world.then(Survey));
    run(&mut game, LookAbout);
    assert_eq!(game.view().rivals[0].dealings.goodwill, -2);
}

#[test]
fn a_broken_promise_is_remembered() {
    let mut game = facing("ledger-men");
    let (site, hex) = hoards(&game)[0];
    run(&mut game, Replied(Proposal { from: RIVAL, terms: Proposed::KeepOff(site) }, Reply::Agree));
    assert_eq!(game.view().rivals[0].dealings.goodwill, 2);
    find(&mut game, US, site);
    put(&mut game, US, hex);
    assert!(act(&mut game, Action::Challenge).contains("This was promised to the Receivers"));
    assert_eq!(game.view().rivals[0].dealings.goodwill, -3);
}

#[test]
fn guardians_gain_a_box_for_each_that_has_been_slain() {
    let boxes = [0, 2].map(|slain| {
        let mut game = game_of(1, 0);
        let sites = hoards(&game);
        let is_the_vault = |(site, _): &&(Uid, Hex)| game.world.component::<Location>(*site).place == id("vault");
        let &(vault, hex) = sites.iter().find(is_the_vault).unwrap();
        for (site, _) in sites.iter().filter(|(site, _)| *site != vault).take(slain) {
            game.world.component_mut::<Hoard>(*site).guardian = None;
        }
        find(&mut game, US, vault);
        put(&mut game, US, hex);
        act(&mut game, Action::Challenge);
        game.world.component::<Wounds>(side_of(&game.world, Side::Foes).next().unwrap()).top.0
    });
    assert_eq!(boxes[1], boxes[0] + 2);
}
