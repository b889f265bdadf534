//! Contracts and rivals, by clicks and keys.

use crate::{
    rules::{
        game::Action,
        model::{
            contracts::Undertake,
            rivals::{Overture, Reply, Treat},
            step::Prompt,
        },
        view::View,
    },
    ui::harness::{Key, actions, click, game_when, press, shows, window},
};

#[test]
fn a_contract_is_read_taken_and_then_kept_in_view() {
    let game = game_when(|game, view| {
        view.contracts.len() == 1 && game.check(&Action::Contract(Undertake::Take(view.contracts[0].number))).is_ok()
    });
    let offer = game.view().contracts.remove(0);
    let (name, pitch) = (game.content().contracts[offer.terms.kind].name.clone(), offer.terms.pitch(game.content()));
    let mut window = window(game);
    click(&mut window, "1 contract");
    shows(&window, &pitch);
    click(&mut window, "Take it");
    assert_eq!(actions(&window).last(), Some(&Action::Contract(Undertake::Take(offer.number))));
    press(&mut window, Key::Escape);
    shows(&window, &format!("{name}: "));
}

#[test]
fn the_race_shows_only_what_has_been_heard() {
    let mut window = window(game_when(|_, view| view.rivals.iter().all(|rival| rival.seen.exploits.is_none())));
    press(&mut window, Key::F8);
    for words in ["no word yet", "Great treasures heard of", "Kept by"] {
        shows(&window, words);
    }
}

#[test]
fn a_rival_at_hand_can_be_talked_to() {
    let swap = |view: &View| Action::Treat(Treat(view.rivals[0].party, Overture::SwapNews));
    let game = game_when(|game, view| game.check(&swap(view)).is_ok());
    let (name, swap) = (game.content().rivals[game.view().rivals[0].kind].name.clone(), swap(&game.view()));
    let mut window = window(game);
    click(&mut window, &name);
    press(&mut window, Key::Num1);
    assert_eq!(actions(&window).last(), Some(&swap));
    shows(&window, "They have told all their news");
}

#[test]
fn a_rivals_proposal_is_answered_by_its_key() {
    let mut window = window(game_when(|_, view| matches!(view.prompt(), Some(Prompt::Proposal(_)))));
    press(&mut window, Key::Num2);
    assert_eq!(actions(&window).last(), Some(&Action::Reply(Reply::Refuse)));
}
