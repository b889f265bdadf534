//! For tests: the panels with no window, driven by their buttons and keys against a real game.

use std::sync::Arc;

use bevy_egui::egui::{self, Pos2, Ui, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use hexx::Hex;

use crate::{
    bot::{Bot, BotKind, decide},
    content::{ArenaKind, Content, Terrain},
    rules::{
        game::{Action, Game, Setup},
        model::{
            battle::{ArenaIx, BeginBattle, FieldLayout},
            common::Uid,
            figure::Template,
            step::Prompt,
        },
        view::View,
    },
    scenario::ScenarioRun,
    ui::{
        ToolState, draw,
        shared::chart::flat,
        state::{
            Caption, Dialog, Flow, Play, Request, ScenarioRequest, ScenarioShow, SceneProjection, Screen, Settings,
            Show, UiContext, UiState,
        },
        widgets::install_theme,
    },
};

pub use bevy_egui::egui::Key;

pub const IN_VIEW: Pos2 = egui::pos2(700.0, 560.0);

/// A scene that has one hex beside the party everywhere, and no figures.
struct FlatProjection {
    everywhere: Hex,
    in_view: Option<Hex>,
}

impl SceneProjection for FlatProjection {
    fn hex_at(&self, _: Pos2) -> Option<Hex> {
        Some(self.everywhere)
    }

    fn screen_of(&self, hex: Hex) -> Option<Pos2> {
        let offset = hex - self.in_view?;
        (offset.length() <= 1).then(|| IN_VIEW + 40.0 * flat(offset))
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

pub struct HarnessState {
    pub game: Game,
    pub ui_state: UiState,
    pub tools: ToolState,
    pub busy: bool,
    pub settings: Settings,
    /// Whether the game is left out, as it is at the title.
    pub at_title: bool,
    /// Given for a game that is being watched.
    pub caption: Option<Caption>,
    pub run: Option<ScenarioRun>,
    /// Every request but actions, which are applied at once.
    pub asked: Vec<Request>,
    /// The hex that is drawn at `IN_VIEW`, with its neighbours round it.
    pub in_view: Option<Hex>,
    themed: bool,
}

pub type Window = Harness<'static, HarnessState>;

pub fn window(game: Game) -> Window {
    let draw = |ui: &mut Ui, harness: &mut HarnessState| {
        let HarnessState { game, ui_state, tools, busy, settings, at_title, caption, run, asked, in_view, themed } =
            harness;
        if !std::mem::replace(themed, true) {
            return install_theme(ui.ctx());
        }
        match (*at_title, ui_state.screen()) {
            (true, Screen::Play) => ui_state.go_back(),
            (false, Screen::Title) => ui_state.go_to(Screen::Play),
            _ => {}
        }
        let (content, view): (Arc<Content>, _) = (game.content().clone(), game.view());
        let everywhere = view.chart.exits(view.party.hex).next().map_or(Hex::ZERO, |(hex, _)| hex);
        let projection = FlatProjection { everywhere, in_view: *in_view };
        let play = Play {
            game,
            view: &view,
            journal: &game.chronicle().journal,
            busy: *busy,
            playing: None,
            destination: None,
            can_resume: false,
            can_take_back: false,
            show: caption
                .as_ref()
                .map(|caption| Show {
                    flow: Flow::Held,
                    caption: Some(caption),
                    beat: &[],
                    count: None,
                    scenario: None,
                })
                .or(run.as_ref().map(|run| Show {
                    flow: Flow::Held,
                    caption: None,
                    beat: &[],
                    count: None,
                    scenario: Some(ScenarioShow {
                        run,
                        has_a_step_back: false,
                        is_performing: false,
                        fixed_dice: Vec::new(),
                    }),
                })),
        };
        draw(
            ui,
            &mut UiContext { content: &content, projection: &projection, settings: *settings, state: ui_state },
            tools,
            Some(&play).filter(|_| !*at_title),
        );
        for request in ui_state.requests.drain(..) {
            match request {
                Request::Act(action) => _ = game.apply(action).unwrap(),
                Request::Errand(errand) => {
                    while let Some(action) =
                        errand.next(game, &game.view()).unwrap().filter(|_| errand.is_due(&game.view()))
                    {
                        let events = game.apply(action).unwrap();
                        if events.iter().flat_map(|event| &event.fact).any(|fact| errand.is_ended_by(fact)) {
                            break;
                        }
                    }
                }
                Request::Sound(_) => {}
                other => asked.push(other),
            }
        }
    };
    let harness = HarnessState {
        game,
        ui_state: UiState::default(),
        tools: ToolState::default(),
        busy: false,
        settings: Settings::default(),
        at_title: false,
        caption: None,
        run: None,
        asked: Vec::new(),
        in_view: None,
        themed: false,
    };
    let mut window =
        Harness::builder().with_size(vec2(1280.0, 720.0)).with_max_steps(10_000).build_ui_state(draw, harness);
    window.run_steps(3);
    window
}

/// The scenario that the panels last asked to have opened.
pub fn staged_by(asker: &Window) -> Window {
    let opened = asker.state().asked.iter().rev().find_map(|request| match request {
        Request::Scenario(ScenarioRequest::Open(own, _)) => Some(ScenarioRun::open(&Content::built_in(), own.clone())),
        Request::Scenario(ScenarioRequest::OffTheShelf(own)) => Some(ScenarioRun::off_the_shelf(own)),
        _ => None,
    });
    let (run, game) = opened.unwrap().unwrap();
    let mut window = window(game);
    window.state_mut().run = Some(run);
    window.run_steps(3);
    window
}

/// Leaves only this dialog open, or none.
pub fn set_dialog(window: &mut Window, dialog: Option<Dialog>) {
    let dialogs = &mut window.state_mut().ui_state.dialogs;
    match dialog {
        Some(dialog) => dialogs.switch_to(dialog),
        None => dialogs.close_all(),
    }
}

pub fn as_referee(mut window: Window) -> Window {
    window.state_mut().settings.referee = true;
    window.run_steps(2);
    window
}

pub fn new_game() -> Game {
    Game::new(Content::built_in(), Setup::new(1)).unwrap()
}

pub fn at_the_title() -> Window {
    let mut window = window(new_game());
    window.state_mut().at_title = true;
    window.state_mut().ui_state.draft.seed = "7".into();
    window.run_steps(2);
    window
}

pub fn in_the_lab() -> Window {
    let mut window = at_the_title();
    click(&mut window, "Lab");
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

pub fn click_at(window: &mut Window, point: Pos2) {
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

#[track_caller]
pub fn shows(window: &Window, words: &str) {
    assert!(window.query_all_by_label_contains(words).next().is_some(), "nothing says {words:?}");
}

pub fn actions(window: &Window) -> &[Action] {
    &window.state().game.chronicle().actions
}

/// The default party, with the foes in its own arena.
pub fn against(foes: &[&str]) -> Game {
    let mut game = new_game();
    let layout = Some(FieldLayout::row(&[(ArenaKind::Neutral, &[]), (ArenaKind::Dense, &[])], 0));
    let foes = foes.iter().map(|foe| Template::Creature(foe.parse().unwrap())).collect();
    game.stage_battle(BeginBattle { layout, ..BeginBattle::new(foes, Terrain::Valley) }).unwrap();
    game
}

/// The first game in which the careful bot is asked something that `wanted` accepts.
pub fn prompted(wanted: fn(&Prompt) -> bool) -> Option<Game> {
    (1..40).find_map(|seed| {
        let (mut game, mut bot) =
            (Game::new(Content::built_in(), Setup::new(seed)).unwrap(), Bot::new(BotKind::Careful, seed));
        while !game.view().prompt().is_some_and(wanted) {
            game.apply(bot.choose(&game)?).unwrap();
        }
        Some(game)
    })
}

/// A game for each kind of choice that the careful bot comes to, with the kind's name.
pub fn at_each_prompt() -> Vec<(&'static str, Game)> {
    let kinds: [(_, fn(&Prompt) -> bool); 9] = [
        ("an encounter", |prompt| matches!(prompt, Prompt::Encounter(_))),
        ("orders", |prompt| matches!(prompt, Prompt::Orders)),
        ("an offer", |prompt| matches!(prompt, Prompt::Offer(_))),
        ("a plea", |prompt| matches!(prompt, Prompt::Plea(..))),
        ("a standoff", |prompt| matches!(prompt, Prompt::Standoff(_))),
        ("a demand", |prompt| matches!(prompt, Prompt::Demand(_))),
        ("a feud", |prompt| matches!(prompt, Prompt::Feud(_))),
        ("a story", |prompt| matches!(prompt, Prompt::Story(_))),
        ("a proposal", |prompt| matches!(prompt, Prompt::Proposal(_))),
    ];
    let games = Vec::from_iter(kinds.into_iter().filter_map(|(kind, wanted)| Some((kind, prompted(wanted)?))));
    assert!(games.len() >= 5, "the bot came to only {} kinds of choice", games.len());
    games
}

/// Where the careful bot first comes to that.
pub fn game_when(is_there: impl Fn(&Game, &View) -> bool) -> Game {
    let played = |seed| {
        let mut game = Game::new(Content::built_in(), Setup::new(seed)).unwrap();
        while !is_there(&game, &game.view()) {
            game.apply(decide(&game)?.action).unwrap();
        }
        Some(game)
    };
    (1..20).find_map(played).unwrap()
}

/// The corners of all that `paint` draws, which is the picture with its colours taken away.
pub fn outline_of(paint: impl Fn(&mut Ui)) -> Vec<Pos2> {
    let draw = |ui: &mut Ui, themed: &mut bool| match std::mem::replace(themed, true) {
        true => paint(ui),
        false => install_theme(ui.ctx()),
    };
    let mut harness = Harness::new_ui_state(draw, false);
    harness.run_steps(2);
    let corners = |drawn: egui::ClippedPrimitive| match drawn.primitive {
        egui::epaint::Primitive::Mesh(mesh) => mesh.vertices.iter().map(|vertex| vertex.pos).collect(),
        egui::epaint::Primitive::Callback(_) => Vec::new(),
    };
    harness.ctx.tessellate(harness.output().shapes.clone(), 1.0).into_iter().flat_map(corners).collect()
}
