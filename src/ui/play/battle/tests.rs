use bevy_egui::egui::{Painter, Stroke, pos2};

use super::{intent::arrow, timeline::paint_count};
use crate::{
    rules::{
        game::Action,
        model::{
            battle::{ArenaIx, Command, Order, Side},
            figure::Template,
        },
    },
    ui::{harness::*, widgets::GOLD},
};

const MAGE: usize = 2;

fn order_of(window: &Window, nth: usize) -> Order {
    let view = window.state().game.view();
    view.battle.unwrap().prospect_of(view.heroes[nth].uid).unwrap().plan.order.clone()
}

#[test]
fn orders_can_be_changed_until_enter_plays_the_round() {
    let mut window = window(against(&["tremendous-troll"]));
    click(&mut window, "Move");
    assert_eq!(order_of(&window, 0), Order::Move(ArenaIx(1)));
    click(&mut window, "Defend");
    assert_eq!(order_of(&window, 0), Order::Defend);
    press(&mut window, Key::Enter);
    assert_eq!(actions(&window).last(), Some(&Action::PlayRound));
}

#[test]
fn a_harmful_spell_is_first_aimed_at_the_foe_least_likely_to_resist_from_the_bar_and_from_the_forge() {
    for (key, labels) in [(Key::Num3, &["Dust Devil"][..]), (Key::M, &["Aura", "Creo", "Cast"])] {
        // A minion resists at −8, and a monster at 0.
        let mut game = against(&["ogre", "goblin", "troll"]);
        let (view, goblin) = (game.view(), Template::Creature("goblin".parse().unwrap()));
        let goblin = view.battle.as_ref().unwrap().figures.iter().find(|foe| foe.template == goblin).unwrap().uid;
        game.apply(Action::Command(Command::Order(view.heroes[MAGE].uid, Order::Defend))).unwrap();
        let mut window = window(game);
        press(&mut window, key);
        labels.iter().for_each(|label| click(&mut window, label));
        let order = order_of(&window, MAGE);
        assert!(matches!(&order, Order::Cast(casting) if casting.target == goblin), "by {labels:?}: {order:?}");
    }
}

#[test]
fn a_spell_that_cannot_work_says_why() {
    let mut window = window(against(&["tremendous-dragon"]));
    press(&mut window, Key::Num3);
    click(&mut window, "Fire Bolt");
    shows(&window, "sure to be resisted");
    shows(&window, "against Ignis");
}

#[test]
fn the_two_sides_arrows_and_counts_differ_in_shape() {
    let pairs: [(_, fn(&Painter, Side)); 2] = [
        ("arrows", |painter, side| {
            arrow(painter, pos2(50.0, 90.0), pos2(200.0, 90.0), Stroke::new(2.0, GOLD), side, false)
        }),
        ("counts", |painter, side| paint_count(painter, pos2(50.0, 90.0), side, 7)),
    ];
    for (what, paint) in pairs {
        let [ours, theirs] = [Side::Party, Side::Foes].map(|side| outline_of(|ui| paint(ui.painter(), side)));
        assert!(ours != theirs, "the sides' {what} differ only in colour");
    }
}
