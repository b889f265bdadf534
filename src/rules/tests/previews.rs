//! What is shown before a choice, held against what the choice then does, all through whole games.

use std::collections::HashSet;

use super::*;
use crate::{
    content::{Chance, Gold, Sp},
    rules::{
        engine::Lookup,
        game::{Action, Game},
        model::{
            common::Roll,
            magic::{Caster, RoadCast},
            social::Ware,
            step::Prompt,
        },
    },
};

#[test]
fn every_test_that_is_shown_is_the_one_that_is_rolled() {
    let mut kinds = HashSet::new();
    in_play(3, 2, |game| {
        let mut tried = HashSet::new();
        for action in game.legal_actions() {
            let kind = std::mem::discriminant(&action);
            let Some(shown) = game.test_for(&action).filter(|_| tried.insert(kind)) else { continue };
            kinds.insert(kind);
            let passing = (1..=12).filter(|face| face + shown.bonuses.total() >= shown.needs.total()).count();
            assert_eq!(shown.chance(), Chance::of(passing as u64, 12));
            supposing(game, action, |game, events| {
                let offered =
                    if let Some(Prompt::Offer(offer)) = game.world.prompt() { Some(&offer.roll) } else { None };
                let mut rolls = events.iter().filter_map(|event| event.roll.as_ref()).chain(offered);
                let is_it = |roll: &Roll| roll.modifiers == shown.bonuses && roll.needs.as_ref() == Some(&shown.needs);
                assert!(rolls.any(|roll| is_it(roll) && roll.dice[0].sides == 12), "{shown:?} in {events:#?}");
            });
        }
    });
    assert!(kinds.len() >= 6, "only {} kinds of action were tried", kinds.len());
}

#[test]
fn a_bill_and_a_spell_card_add_up_to_what_is_paid() {
    let (mut bills, mut cards) = (0, 0);
    in_play(3, 9, |game| {
        let gold = game.view().party.gold;
        for action in game.legal_actions() {
            match action.clone() {
                // News is paid back if they have none.
                Action::Deal(deal) if !matches!(deal.1.buy[..], [Ware::Rumour(_)]) => {
                    let shown = Gold(game.bill(&deal).unwrap().balance().total());
                    supposing(game, action, |game, _| assert_eq!(gold - game.view().party.gold, shown));
                    bills += 1;
                }
                Action::Cast(RoadCast(hero, casting)) => {
                    let sp = |game: &Game| game.world.component::<Caster>(hero).sp;
                    let left = sp(game) - Sp(game.card(hero, &casting).unwrap().costs.total());
                    supposing(game, action, |game, _| assert_eq!(sp(game), left));
                    cards += 1;
                }
                _ => {}
            }
        }
    });
    assert!(bills > 10 && cards > 10, "{bills} bills and {cards} cards");
}
