//! Keeping a game, from the window down to the files.

use std::{fs, path::Path};

use bevy::{
    ecs::system::{RunSystemOnce, SystemState},
    prelude::World,
};

use super::{
    GameControl,
    persistence::{open_home, sync_profile},
    session::{Beat, Session},
};
use crate::{
    content::{Content, Fingerprint},
    rules::{
        game::{Action, Game, Life, Setup},
        model::{encounter::StandingOrder, fact::Fact, figure::FigureFact, party::Handle},
    },
    storage::home::{Home, Occasion},
    ui::{Dialog, Settings, Speed, UiState},
    window::resources::insert_resources,
};

/// The window's resources, with no window.
pub struct Launched {
    world: World,
    access: SystemState<GameControl<'static>>,
}

impl Launched {
    pub fn control(&mut self) -> GameControl<'_> {
        self.access.get_mut(&mut self.world).unwrap()
    }

    fn profile(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        let ui_state = self.world.resource::<UiState>();
        (*self.world.resource::<Settings>(), ui_state.spellbook.clone(), ui_state.hints.clone())
    }
}

pub fn launch(home: &Path) -> Launched {
    let mut world = World::new();
    insert_resources(&mut world, Content::built_in(), 1, None);
    open_home(&mut world, Home::at(home));
    Launched { access: SystemState::new(&mut world), world }
}

fn hash(control: &GameControl) -> Fingerprint {
    control.session.0.as_ref().unwrap().game.hash()
}

fn hash_on_disk(home: &Path) -> Fingerprint {
    Game::load(&Home::at(home).library().games[0].newest().path, &Content::built_in()).unwrap().hash()
}

#[test]
fn a_game_that_cannot_be_saved_says_so_once_and_can_then_be_left() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("saves"), "in the way").unwrap();
    let mut program = launch(home.path());
    let mut control = program.control();
    control.begin_game(Setup::new(1));
    control.act(Action::Camp);
    control.go_to_title();
    assert!(
        control.session.0.is_some() && control.ui_state.trouble.game.is_some() && control.ui_state.faults.is_empty()
    );
    assert_eq!(control.ui_state.dialogs.current(), Some(Dialog::Menu));
    control.go_to_title();
    assert!(control.session.0.is_none() && control.ui_state.trouble.game.is_none());
}

#[test]
fn a_game_is_whole_on_the_disk_after_a_new_game_a_show_or_the_end_of_the_world() {
    let home = tempfile::tempdir().unwrap();
    // Quit on macOS and a GPU error only drop the world.
    let ways: [fn(Launched); 3] = [
        |mut program| program.control().begin_game(Setup::new(9)),
        |mut program| program.control().watch_the_bot(Setup::new(1)),
        drop,
    ];
    for leave in ways {
        let mut program = launch(home.path());
        let mut control = program.control();
        assert_eq!(control.ui_state.faults, [""; 0]);
        control.begin_game(Setup::new(1));
        control.act(Action::Standing(StandingOrder::Ask));
        let (played, id) = (hash(&control), control.ui_state.game_in_play.unwrap());
        leave(program);
        let path = Home::at(home.path()).library().game(id).unwrap().newest().path.clone();
        let kept = Game::load(&path, &Content::built_in()).unwrap();
        assert_eq!((kept.hash(), kept.chronicle().actions.len()), (played, 1));
    }
}

#[test]
fn in_a_game_of_one_life_a_result_is_on_the_disk_before_it_is_shown_or_skipped_to() {
    let home = tempfile::tempdir().unwrap();
    let mut program = launch(home.path());
    let mut control = program.control();
    control.begin_game(Setup { one_life: Some(Life(0)), ..Setup::new(1) });
    for nth in 0..20 {
        let action = crate::bot::decide(&control.session.0.as_ref().unwrap().game).unwrap().action;
        control.act(action);
        let has_result = !control.session.0.as_ref().unwrap().queue.is_empty();
        while nth % 2 == 0 && control.holds_back_result() {
            std::thread::yield_now();
        }
        control.skip_to_the_result();
        assert!(!has_result || hash_on_disk(home.path()) == hash(&control), "action {nth}");
    }
    control.save();
    assert_eq!(Home::at(home.path()).library().games[0].saves.len(), 1);
}

#[test]
fn a_dawn_and_a_save_by_hand_can_each_be_gone_back_to() {
    let home = tempfile::tempdir().unwrap();
    let mut program = launch(home.path());
    let mut control = program.control();
    control.begin_game(Setup::new(1));
    control.save();
    let first_morning = hash(&control);
    control.act(Action::Camp);
    control.list_games();
    let saves = control.ui_state.library.games[0].saves.clone();
    let occasions = Vec::from_iter(saves.iter().filter_map(|save| save.occasion()));
    assert_eq!(occasions, [Occasion::Latest, Occasion::Dawn, Occasion::ByHand]);
    control.load(&saves[2].path);
    assert_eq!(hash(&control), first_morning);
}

#[test]
fn each_damaged_file_of_the_profile_is_named() {
    let (home, names) = (tempfile::tempdir().unwrap(), ["settings.ron", "keys.ron", "spellbook.ron", "hints.ron"]);
    names.iter().for_each(|name| fs::write(home.path().join(name), "(((").unwrap());
    let faults = launch(home.path()).control().ui_state.faults.join("\n");
    assert!(names.iter().all(|name| faults.contains(name)), "{faults}");
}

#[test]
fn the_settings_spellbook_and_hints_of_format_1_open_whole_and_outlast_a_change() {
    let home = tempfile::tempdir().unwrap();
    for name in ["settings.ron", "spellbook.ron", "hints.ron"] {
        fs::copy(Path::new("tests/fixtures/format-1").join(name), home.path().join(name)).unwrap();
    }
    let mut program = launch(home.path());
    let text = ron::to_string(program.world.resource::<Settings>()).unwrap();
    let mut control = program.control();
    let released = "(quality:Some(High),full_screen:true,text_size:120,speed:Fast,reduced_motion:true,\
                    ambience_volume:10,effects_volume:20,minimap:false,hints:false,referee:false,";
    assert!(text.starts_with(released), "{text}");
    assert_eq!((control.ui_state.spellbook.spells.len(), control.ui_state.hints.seen.len()), (1, 2));
    control.ui_state.hints.seen.remove(0);
    program.world.resource_mut::<Settings>().speed = Speed::Slow;
    program.world.run_system_once(sync_profile).unwrap();
    let kept = program.profile();
    drop(program);
    assert_eq!(launch(home.path()).profile(), kept);
}

#[test]
fn a_wound_shows_only_after_its_die_has_fallen() {
    let mut session = Session::new(crate::ui::harness::against(&["giant", "giant"]));
    session.apply(Action::PlayRound).unwrap();
    let mut beats = Vec::new();
    session.play_for(1.0, |beat, event, shown| {
        if let Some(Fact::Figure(FigureFact::Wounded { who, wounds, .. })) = event.fact {
            beats.push((beat == Beat::Throw, shown.battle.as_ref().unwrap().figure(who).unwrap().wounds == wounds));
        }
        0.0
    });
    assert_eq!(beats[..2], [(true, false), (false, false)]);
}

#[test]
fn a_choice_that_is_taken_back_is_gone_from_the_save() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = launch(folder.path());
    let mut control = program.control();
    control.begin_game(Setup::new(1));
    let game = &control.session.0.as_ref().unwrap().game;
    let (hero, before) = (game.view().heroes.remove(0), game.hash());
    control.act(Action::Handle(Handle::Stow(hero.uid, hero.gear[0])));
    assert!(control.session.0.as_mut().unwrap().take_back());
    control.note_outcome();
    control.go_to_title();
    control.resume_latest();
    let game = &control.session.0.as_ref().unwrap().game;
    assert_eq!((game.hash(), game.chronicle().actions.len()), (before, 0));
}
