//! The panels, driven by their buttons and keys against a real game.

use std::sync::Arc;

use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};

use super::prelude::*;
use crate::{
    bot::{Bot, BotKind},
    rules::Layout,
};

/// A scene that has one hex beside the party everywhere, and nothing else.
struct FlatLens(Hex);

impl Lens for FlatLens {
    fn hex_at(&self, _: Pos2) -> Option<Hex> {
        Some(self.0)
    }

    fn screen_of(&self, _: Hex) -> Option<Pos2> {
        None
    }

    fn figure_at(&self, _: Pos2) -> Option<Uid> {
        None
    }

    fn arena_at(&self, _: Pos2) -> Option<ArenaIx> {
        None
    }

    fn figure(&self, _: Uid) -> Option<(Pos2, Pos2)> {
        None
    }

    fn arena(&self, _: ArenaIx) -> Option<(Pos2, Pos2)> {
        None
    }
}

pub struct Sitting {
    pub game: Game,
    pub memo: Memo,
    pub busy: bool,
    /// Whether the game is left out, as it is at the title.
    pub at_title: bool,
    /// Every request but actions, which are applied at once.
    pub asked: Vec<Request>,
    themed: bool,
}

pub type Window = Harness<'static, Sitting>;

pub fn window(game: Game) -> Window {
    let draw = |ui: &mut Ui, Sitting { game, memo, busy, at_title, asked, themed }: &mut Sitting| {
        if !std::mem::replace(themed, true) {
            return install_theme(ui.ctx());
        }
        let (content, view): (Arc<Content>, _) = (game.content().clone(), game.view());
        let lens = FlatLens(view.chart.exits(view.party.hex).next().map_or(Hex::ZERO, |(hex, _)| hex));
        let play = Play {
            game,
            view: &view,
            journal: &game.chronicle().journal,
            busy: *busy,
            playing: None,
            destination: None,
            show: None,
        };
        super::draw(
            ui,
            &mut Desk { content: &content, lens: &lens, settings: Settings::default(), memo },
            Some(&play).filter(|_| !*at_title),
        );
        for request in memo.requests.drain(..) {
            match request {
                Request::Act(action) => _ = game.apply(action).unwrap(),
                Request::KeepHints => {}
                other => asked.push(other),
            }
        }
    };
    let sitting =
        Sitting { game, memo: Memo::default(), busy: false, at_title: false, asked: Vec::new(), themed: false };
    let mut window =
        Harness::builder().with_size(vec2(1280.0, 720.0)).with_max_steps(10_000).build_ui_state(draw, sitting);
    window.run_steps(3);
    window
}

pub fn new_game() -> Game {
    Game::new(Content::built_in(), Setup::new(1)).unwrap()
}

pub fn at_the_title() -> Window {
    let mut window = window(new_game());
    window.state_mut().at_title = true;
    window.state_mut().memo.draft.seed = "7".into();
    window.run_steps(2);
    window
}

pub fn click(window: &mut Window, label: &str) {
    window.get_by_label(label).click_accesskit();
    window.run_steps(4);
}

pub fn press(window: &mut Window, key: Key) {
    window.key_press(key);
    window.run_steps(4);
}

fn click_at(window: &mut Window, point: Pos2) {
    window.event(egui::Event::PointerMoved(point));
    for pressed in [true, false] {
        window.event(egui::Event::PointerButton {
            pos: point,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: Default::default(),
        });
    }
    window.run_steps(4);
}

fn against(foe: &str) -> Game {
    let mut game = new_game();
    let layout = Some(Layout::row(&[(ArenaKind::Neutral, &[]), (ArenaKind::Dense, &[])], 0));
    game.stage_battle(BeginBattle {
        layout,
        ..BeginBattle::new(vec![Template::Creature(foe.parse().unwrap())], Terrain::Valley)
    });
    game
}

#[test]
fn a_click_on_the_map_travels_but_one_on_a_panel_does_not() {
    let mut window = window(new_game());
    for on_a_panel in [pos2(100.0, 700.0), pos2(1200.0, 500.0), pos2(900.0, 30.0)] {
        click_at(&mut window, on_a_panel);
    }
    assert_eq!(window.state().asked, []);
    click_at(&mut window, pos2(700.0, 300.0));
    assert!(matches!(window.state().asked[..], [Request::Travel(_)]));
}

#[test]
fn a_click_during_an_animation_only_skips_it() {
    let mut window = window(new_game());
    window.state_mut().busy = true;
    click_at(&mut window, pos2(700.0, 300.0));
    assert_eq!(window.state().asked, [Request::Skip]);
}

#[test]
fn opening_the_menu_leaves_a_choice_pending() {
    let (mut game, mut bot) = (new_game(), Bot::new(BotKind::Careful, 1));
    while !matches!(game.view().prompt(), Some(Prompt::Encounter(_))) {
        game.apply(bot.choose(&game).unwrap()).unwrap();
    }
    let (before, mut window) = (game.hash(), window(game));
    for key in [Key::Escape, Key::Num1, Key::C, Key::Escape, Key::C] {
        press(&mut window, key);
    }
    assert_eq!(window.state().game.hash(), before);
    click(&mut window, "Fight");
    assert!(window.state().game.view().battle.is_some());
}

#[test]
fn orders_can_be_changed_until_enter_plays_the_round() {
    let mut window = window(against("tremendous-troll"));
    let first_order = |window: &Window| {
        let view = window.state().game.view();
        view.battle.unwrap().prospect_of(view.heroes[0].uid).unwrap().plan.order.clone()
    };
    click(&mut window, "Move");
    assert_eq!(first_order(&window), Order::Move(ArenaIx(1)));
    click(&mut window, "Defend");
    assert_eq!(first_order(&window), Order::Defend);
    press(&mut window, Key::Enter);
    assert_eq!(window.state().game.chronicle().actions.last(), Some(&Action::PlayRound));
}

#[test]
fn every_screen_of_a_whole_quest_draws() {
    for kind in [BotKind::Careful, BotKind::Random] {
        let (mut window, mut bot) = (window(new_game()), Bot::new(kind, 1));
        while let Some(action) = bot.choose(&window.state().game) {
            let sitting = window.state_mut();
            sitting.game.apply(action).unwrap();
            let view = sitting.game.view();
            let sheet =
                view.heroes.first().map(|hero| Overlay::Sheet(hero.uid)).filter(|_| view.day.0.is_multiple_of(2));
            sitting.memo.overlay =
                view.groups.last().map(|group| Overlay::Trade(group.id)).or(sheet).or(Some(Overlay::Ledger));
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
fn a_level_is_chosen_on_the_sheet() {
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
    window.state_mut().memo.overlay = Some(Overlay::Sheet(hero));
    window.run_steps(3);
    click(&mut window, "+1 Charm");
    let chosen = Action::Advance(Advance(hero, Gain::Attribute(Attribute::Charm)));
    assert_eq!(window.state().game.chronicle().actions.last(), Some(&chosen));
}

/// What lies too low can be scrolled to, but nothing scrolls sideways.
#[track_caller]
fn assert_fits(window: &mut Window, screen: &str) {
    window.run_steps(5);
    let width = window.ctx.viewport_rect().width();
    for node in window.query_all_by(|node| {
        matches!(
            node.role(),
            egui::accesskit::Role::Button | egui::accesskit::Role::Label | egui::accesskit::Role::ComboBox
        )
    }) {
        let (rect, about) = (node.rect(), node.accesskit_node());
        assert!(
            rect.left() >= -1.0 && rect.right() <= width + 1.0,
            "{screen}: {:?} {:?} at {rect:?}",
            about.label(),
            about.value()
        );
    }
}

#[test]
fn every_screen_fits_the_smallest_window_and_the_largest_text() {
    for size in [super::settings::SMALLEST_SCREEN, vec2(1024.0, 640.0)] {
        let mut title = at_the_title();
        title.set_size(size);
        title.run_steps(2);
        let tours = [
            &["New game", "The journey", "Back"][..],
            &["Settings", "Back", "Codex", "Close"],
            &["Atlas", "Natives", "Tour", "End", "Title"],
            &["Lab", "Forge", "Parley", "Weather and road", "Blue Magic", "Back"],
        ];
        for label in tours.concat() {
            title.get_all_by_label(label).last().unwrap().click_accesskit();
            assert_fits(&mut title, label);
        }
        let (mut window, mut bot) = (window(new_game()), Bot::new(BotKind::Careful, 1));
        window.set_size(size);
        let mut seen = Vec::new();
        while let Some(action) = bot.choose(&window.state().game) {
            let view = window.state().game.view();
            let market = view.groups.first().map(|group| group.market.is_some());
            let moment = (view.prompt().map(std::mem::discriminant), market, view.passing.is_some());
            if !seen.contains(&moment) {
                seen.push(moment);
                let trade = view.groups.first().map(|group| Overlay::Trade(group.id));
                let others =
                    [Overlay::Sheet(view.heroes[0].uid), Overlay::Ledger, Overlay::Forge, Overlay::Menu].map(Some);
                for overlay in others.into_iter().chain([trade, None]) {
                    window.state_mut().memo.overlay = overlay;
                    assert_fits(&mut window, &format!("{overlay:?} before {action:?}"));
                }
            }
            window.state_mut().game.apply(action).unwrap();
        }
        assert_fits(&mut window, "the ending");
    }
}
