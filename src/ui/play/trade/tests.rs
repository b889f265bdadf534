//! The parley and trade panels, driven by their buttons and keys.

use egui_kittest::kittest::Queryable;

use crate::{
    content::{Armor, Content, Rations},
    rules::{
        game::{Action, Game, Setup},
        model::{
            social::{Approach, Basket, Retort},
            step::Prompt,
        },
        view::View,
    },
    ui::harness::*,
};

fn view(window: &Window) -> View {
    window.state().game.view()
}

/// At the Inn, on the first seed whose parley comes straight to terms.
fn market() -> Window {
    let after_a_parley = |seed| {
        let mut window = window(Game::new(Content::built_in(), Setup::new(seed)).unwrap());
        click(&mut window, "Trade: Rogues");
        if window.query_by_label("Talk terms").is_some() {
            click(&mut window, "Talk terms");
        }
        window
    };
    let is_open = |window: &Window| view(window).groups[0].market.as_ref().is_some_and(|market| market.terms.hiring);
    (1..20).map(after_a_parley).find(is_open).unwrap()
}

#[test]
fn the_chosen_face_moves_the_impression_and_is_the_one_who_speaks() {
    let mut window = as_referee(window(new_game()));
    press(&mut window, Key::T);
    click(&mut window, "Emiel (Friendly)");
    window.get_by_label_contains("First impression: Friendly. The party's centre is Neutral");
    click(&mut window, "Corvin (Unfriendly)");
    window.get_by_label_contains("First impression: Unfriendly. The party's centre is Neutral");
    window.get_by_label_contains("Intimidate to hire").click();
    window.run_steps(3);
    press(&mut window, Key::Enter);
    let Some(&Action::Parley(parley)) = window.state().game.chronicle().actions.last() else { panic!("no parley") };
    assert_eq!(
        (parley.face, parley.approach, parley.hiring),
        (view(&window).heroes[1].uid, Approach::Intimidate, true)
    );
}

#[test]
fn rations_are_paid_for_once() {
    let mut window = market();
    let before = view(&window).party;
    click(&mut window, "A Week's Rations");
    assert_eq!(view(&window).party.gold, before.gold);
    press(&mut window, Key::Enter);
    press(&mut window, Key::Enter);
    assert_eq!(view(&window).party.rations, before.rations + Rations(7));
}

#[test]
fn a_held_enter_takes_one_ware_and_pays_once() {
    let (mut window, hold) = (market(), |window: &mut Window| {
        (0..4).for_each(|_| window.key_down(Key::Enter));
        window.key_up(Key::Enter);
        window.run_steps(3);
    });
    let before = view(&window).party.rations;
    window.get_by_label("A Week's Rations").focus();
    window.run_steps(2);
    hold(&mut window);
    assert_eq!(window.state().ui_state.play.basket.buy.len(), 1, "the focused ware was not taken just once");
    window.ctx.memory_mut(|memory| memory.stop_text_input());
    hold(&mut window);
    assert_eq!(view(&window).party.rations, before + Rations(7));
}

#[test]
fn a_basket_that_was_left_is_not_brought_to_the_next_market() {
    let mut window = market();
    click(&mut window, "A Week's Rations");
    press(&mut window, Key::Escape);
    press(&mut window, Key::T);
    assert_eq!(window.state().ui_state.play.basket, Basket::default());
}

#[test]
fn gear_is_compared_with_what_a_hero_has_and_goes_straight_to_them() {
    let mut window = market();
    press(&mut window, Key::Num1);
    window.get_by_label("armour 10, down from 12");
    press(&mut window, Key::Num4);
    window.get_by_label("armour 10, in an empty slot");
    click(&mut window, "Light Armour");
    press(&mut window, Key::Enter);
    assert_eq!(view(&window).heroes[3].armor, Armor::Light);
}

#[test]
fn a_hireling_is_taken_on_in_the_market_and_dismissed_in_the_ledger() {
    let mut window = market();
    click(&mut window, "For hire");
    click(&mut window, "Slick Denny");
    press(&mut window, Key::Enter);
    assert_eq!(view(&window).hirelings.len(), 1);
    press(&mut window, Key::Escape);
    press(&mut window, Key::J);
    click(&mut window, "Dismiss");
    assert_eq!(view(&window).hirelings.len(), 0);
}

#[test]
fn a_levy_is_paid_by_its_key() {
    let mut window = window(prompted(|prompt| matches!(prompt, Prompt::Demand(_))).unwrap());
    press(&mut window, Key::Num1);
    assert_eq!(window.state().game.chronicle().actions.last(), Some(&Action::Retort(Retort::Pay)));
}

#[test]
fn taking_a_side_in_a_feud_begins_a_battle() {
    let mut window = window(prompted(|prompt| matches!(prompt, Prompt::Feud(_))).unwrap());
    press(&mut window, Key::Num2);
    assert!(view(&window).battle.is_some());
}

#[test]
fn trade_opens_at_once_when_no_quarrel_can_come_of_it_and_someone_speaks() {
    let mut window = window(new_game());
    press(&mut window, Key::T);
    assert!(matches!(window.state().game.chronicle().actions[0], Action::Parley(_)));
    window.get_by_label("Gentleman Jago");
    assert!(window.query_by_label_contains("First impression").is_none());
}
