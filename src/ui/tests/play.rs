//! Setting up a game, and playing it through.

use egui_kittest::kittest::Queryable;

use crate::{
    bot::{Bot, BotKind},
    content::{Attribute, Content, Measure, Style},
    rules::{
        game::{Action, Game, Setup},
        model::{
            campaign::Mode,
            party::{Advance, Gain},
        },
    },
    ui::{
        harness::*,
        state::{Dialog, Request},
    },
};

#[test]
fn every_screen_of_a_whole_quest_draws() {
    for kind in [BotKind::Careful, BotKind::Random] {
        let (mut window, mut bot) = (window(new_game()), Bot::new(kind, 1));
        while let Some(action) = bot.choose(&window.state().game) {
            let harness = window.state_mut();
            harness.game.apply(action).unwrap();
            let view = harness.game.view();
            let sheet =
                view.heroes.first().map(|hero| Dialog::Sheet(hero.uid)).filter(|_| view.day.0.is_multiple_of(2));
            harness
                .ui_state
                .dialogs
                .switch_to(view.groups.last().map(|group| Dialog::Trade(group.id)).or(sheet).unwrap_or(Dialog::Ledger));
            window.step();
        }
        window.run_steps(3);
        assert!(window.query_by_label("To the title").is_some());
    }
}

#[test]
fn the_builder_asks_for_the_game_that_was_put_together() {
    let mut window = at_the_title();
    for label in ["New game", "The Iron Band", "Elf", "Less Cunning", "Set out"] {
        click(&mut window, label);
    }
    assert_eq!(window.state().asked, [], "an attribute point is still to be placed");
    for label in
        ["More Brawn", "Far Sight", "The journey", "Less Gold", "More Spells", "Grim", "One life", "Snow", "Set out"]
    {
        click(&mut window, label);
    }
    let [Request::Begin(setup)] = &window.state().asked[..] else { panic!("{:?}", window.state().asked) };
    let elf = &setup.builds[3];
    assert_eq!((setup.seed, elf.attributes[Attribute::Brawn], elf.talent), (7, 0, "far-sight".parse().ok()));
    assert_eq!((setup.difficulty, setup.season), ("grim".parse().ok(), "snow".parse().ok()));
    assert!(setup.one_life.is_some() && setup.points.as_ref().unwrap().on(Measure::Spells) == 1);
}

#[test]
fn a_level_offers_three_cards_and_anything_else_on_request() {
    let (mut game, mut bot) = (
        Game::new(Content::built_in(), Setup { mode: Mode::Saga, ..Setup::new(1) }).unwrap(),
        Bot::new(BotKind::Careful, 1),
    );
    let hero = loop {
        match bot.choose(&game).unwrap() {
            Action::Advance(Advance(hero, _)) => break hero,
            action => _ = game.apply(action).unwrap(),
        }
    };
    let mut window = window(game);
    click(&mut window, "Choose a level");
    assert_eq!(window.state().ui_state.dialogs.current(), Some(Dialog::Level(hero)));
    assert!(window.query_by_label("+1 Glamour").is_none());
    click(&mut window, "Something else");
    click(&mut window, "+1 Glamour");
    let chosen = Action::Advance(Advance(hero, Gain::Style(Style::Glamour)));
    assert_eq!(window.state().game.chronicle().actions.last(), Some(&chosen));
}
