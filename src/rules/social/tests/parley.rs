use Attitude::*;
use hexx::Hex;
use strum::VariantArray;

use super::*;
use crate::{
    content::{Attitude, Chance, Content, Reaction, Terrain},
    rules::{
        engine::Lookup,
        game::Action,
        model::{
            common::{Event, Refusal, stacked},
            encounter::EncounterResponse,
            fact::Fact,
            social::{Approach, Memory, OpenParley, SocialFact, Standing},
            step::Prompt,
        },
        social::whereabouts::groups_at_hand,
    },
};

/// The Sage persuades at +1 and ingratiates at +0. These faces give a persuasion each kind of result.
const CLEAR_SUCCESS: u8 = 8;
const BARE_SUCCESS: u8 = 7;
const BARE_FAILURE: u8 = 4;
const CLEAR_FAILURE: u8 = 3;
const PLEAD: Action = Action::Plead(Approach::Persuade);

/// The Sage at the Inn, where the Rogues think this much less than Neutral of her.
fn inn(grudge: i32) -> Scene {
    let mut scene = Scene::of(Terrain::Valley, &["sage"]).place("inn", Hex::ZERO);
    scene.own::<Standing>().with(id("rogues")).memories.insert(Memory::Fought, -2 * grudge);
    scene
}

fn parley(scene: &Scene, ingratiate: bool) -> Action {
    let group = groups_at_hand(&scene.game.world)[0];
    Action::Parley(OpenParley { group, face: scene.hero(), ingratiate, approach: Approach::Persuade, hiring: true })
}

fn talk(mut scene: Scene, dice: &[u8]) -> Scene {
    scene.act(parley(&scene, false), dice);
    scene
}

fn terms(scene: &Scene) -> Option<(Attitude, String)> {
    scene.game.view().groups[0]
        .market
        .as_ref()
        .map(|market| (market.terms.column, cell(market.terms.landing.unwrap().reaction)))
}

fn cell(reaction: Reaction) -> String {
    match reaction {
        Reaction::Offer(asks, pays) => format!("{asks}/{pays}"),
        other => other.to_string(),
    }
}

#[test]
fn the_trade_table_has_its_twenty_eight_cells() {
    let rows = [
        (1..=2, "Insult Trouble +½/−¼ +½/fair fair/fair −¼/fair −¼/+¼"),
        (3..=3, "Insult Insult ×2/−⅓ fair/fair +½/−⅓ fair/fair −¼/fair"),
        (4..=4, "Battle ×2/−⅓ ×3/−½ ×2/−¼ +¼/−¼ fair/fair fair/fair"),
        (5..=5, "Battle ×3/−½ Trouble Opportunity Opportunity +¼/fair Boon"),
    ];
    for (faces, row) in rows {
        for face in faces {
            let cells = Attitude::VARIANTS.iter().map(|column| cell(Content::built_in().trade[*column].cell(face)));
            assert_eq!(cells.collect::<Vec<_>>().join(" "), row);
        }
    }
}

#[test]
fn a_clear_result_shifts_the_column_and_a_marginal_one_the_result() {
    let after = |d12| terms(&talk(inn(0), &[d12, 1])).unwrap();
    assert_eq!(after(CLEAR_SUCCESS), (Friendly, "fair/fair".into()));
    assert_eq!(after(CLEAR_FAILURE), (Unfriendly, "+½/−¼".into()));
    assert_eq!(after(BARE_FAILURE), (Neutral, "×2/−¼".into()));
    assert!(matches!(
        talk(inn(0), &[BARE_SUCCESS, 1]).game.world.prompt(),
        Some(Prompt::Plea(_, Reaction::Opportunity))
    ));
    assert_eq!(terms(&talk(inn(0), &[BARE_SUCCESS, 3])), Some((Neutral, "fair/fair".into())));
}

#[test]
fn a_shift_off_the_edge_counts_as_marginal_and_can_bring_a_boon() {
    let mut scene = Scene::of(Terrain::Valley, &["pilgrim"]).place("chapel", Hex::ZERO);
    scene.act(parley(&scene, false), &[12, 1]);
    assert_eq!(terms(&scene), Some((Allied, "Boon".into())));
}

#[test]
fn ingratiation_moves_the_impression_unless_it_barely_fails() {
    let column = |d12| {
        let mut scene = inn(0);
        terms(scene.act(parley(&scene, true), &[d12, CLEAR_SUCCESS, 1])).unwrap().0
    };
    assert_eq!([7, 5, 4].map(column), [Helpful, Friendly, Neutral]);
}

#[test]
fn an_opportunity_rolls_to_the_right_on_a_success_and_is_rolled_again_if_repeated() {
    let column = |dice: &[u8]| terms(talk(inn(0), &[CLEAR_SUCCESS, 5]).act(PLEAD, dice)).unwrap().0;
    assert_eq!([column(&[6, 1]), column(&[5, 1]), column(&[5, 5, 5, 1])], [Helpful, Friendly, Friendly]);
}

#[test]
fn trouble_rolls_to_the_left_on_a_failure() {
    let column = |d12| terms(talk(inn(0), &[CLEAR_FAILURE, 5]).act(PLEAD, &[d12, 4])).unwrap().0;
    assert_eq!([6, 5].map(column), [Unfriendly, Hostile]);
}

#[test]
fn an_insult_ends_in_peace_or_in_a_standoff() {
    let insulted = || talk(inn(2), &[CLEAR_FAILURE, 1]);
    let mut peace = insulted();
    assert_eq!(peace.act(PLEAD, &[6]).refusal(parley(&insulted(), false)), Some(Refusal::AlreadySpoken));
    assert_eq!(terms(&peace), None);
    assert!(insulted().act(PLEAD, &[5]).act(Action::Stand { fight: true }, &[]).in_battle());
}

#[test]
fn backing_down_fails_each_first_attempt_until_the_full_moon_and_the_odds_say_so() {
    let shamed_on = |day| {
        let mut scene = talk(inn(2), &[CLEAR_FAILURE, 4]);
        scene.act(Action::Stand { fight: false }, &[]);
        scene.day(day)
    };
    let scene = shamed_on(13);
    assert_eq!(scene.chance(parley(&scene, false)), Chance::NEVER);
    assert_eq!(scene.game.opening(id("rogues"), scene.hero()).unwrap().1.chance(), Chance::NEVER);
    assert!(talk(scene, &[12, 1]).said("is now Belligerent"));
    let scene = shamed_on(14);
    assert_eq!(scene.chance(parley(&scene, false)), Chance::of(7, 12));
}

#[test]
fn terms_hold_for_the_day() {
    let mut scene = talk(inn(0), &[CLEAR_SUCCESS, 1]);
    assert_eq!(scene.refusal(parley(&scene, false)), Some(Refusal::AlreadySpoken));
    assert_eq!(terms(scene.act(Action::Camp, &[CALM, 12])), None);
    assert_eq!(scene.refusal(parley(&scene, false)), None);
}

#[test]
fn threats_are_four_worse_when_hiring() {
    let scene = Scene::of(Terrain::Valley, &["berserker"]).place("inn", Hex::ZERO);
    let threat = |hiring| OpenParley {
        group: id("rogues"),
        face: scene.hero(),
        ingratiate: false,
        approach: Approach::Intimidate,
        hiring,
    };
    assert_eq!(
        [false, true].map(|hiring| scene.chance(Action::Parley(threat(hiring)))),
        [9, 5].map(|ways| Chance::of(ways, 12))
    );
}

#[test]
fn the_odds_that_are_shown_match_playing_every_roll() {
    let scene = inn(1);
    let Action::Parley(opening) = parley(&scene, true) else { unreachable!() };
    let (mut stage, start) = (inn(1), scene.game.snapshot());
    let mut results = Vec::new();
    for dice in (1..=12).flat_map(|charm| (1..=12).flat_map(move |test| (1..=5).map(move |d5| [charm, test, d5]))) {
        start.clone().restore(stage.world());
        let landed = |event: &Event| {
            if let Some(Fact::Social(SocialFact::TableRolled { talk, .. })) = event.fact { talk.landing } else { None }
        };
        results.push(stage.act(Action::Parley(opening), &dice).events.iter().find_map(landed).unwrap().reaction);
    }
    let mut counted: Vec<_> =
        stacked(&results).into_iter().map(|(result, ways)| (result, Chance::of(ways as u64, 720))).collect();
    counted.sort_by_key(|(result, _)| std::cmp::Reverse(result.rank()));
    let rounded = |odds: Vec<(Reaction, Chance)>| {
        Vec::from_iter(
            odds.into_iter().map(|(result, chance)| (result, (chance.fraction() * 720_000.0).round() as u32)),
        )
    };
    assert_eq!(rounded(scene.game.parley_odds(opening)), rounded(counted));
}

#[test]
fn a_hostile_band_can_be_hailed_instead_of_fought() {
    let mut scene = Scene::of(Terrain::Valley, &["elf"]).meeting("lancers");
    assert!(scene.encounter().is_some());
    assert!(
        scene
            .act(Action::Respond(EncounterResponse::Parley), &[])
            .said("speaks to the Lancers. First impression: Hostile")
    );
}
