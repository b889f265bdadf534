//! Serving the panels' requests: actions, the camera, saving and loading.

use bevy::prelude::*;

use super::{
    Shell,
    session::{Errand, Session},
    stagehand::Pilot,
};
use crate::{
    content::{Document, FileError},
    rules::{Action, Fact, Game, Life, Setup},
    scene::{CameraRig, Stage},
    storage::{self, Folder, Keepsake, Replay},
    ui::{Overlay, Request, Steer, random_seed},
};

pub fn serve(
    mut commands: Commands,
    shell: ResMut<Shell>,
    mut rig: ResMut<CameraRig>,
    stage: Res<Stage>,
    mut exit: MessageWriter<AppExit>,
) {
    let shell = shell.into_inner();
    if let Some((game, flow)) = shell.memo.staged.take() {
        shell.put_on_show(game, Pilot::Player, flow);
    }
    for request in std::mem::take(&mut shell.memo.requests) {
        let idle = shell.session.as_ref().is_some_and(|session| !session.is_busy());
        match (request, &mut shell.session) {
            (Request::Act(_), Some(session)) if session.is_piloted() => {
                shell.memo.notify("Take over to make the choices.")
            }
            (Request::Save, Some(session)) if session.stagehand.is_some() => {
                shell.memo.notify("A game on show is not saved.")
            }
            (Request::Flow(flow), _) => shell.set_flow(flow),
            (Request::TakeOver, _) => shell.take_over(),
            (Request::WatchBot, _) => shell.watch_the_bot(),
            (Request::WatchReplay(path), _) => {
                match Document::read(&path).and_then(|file| Replay::open(&file, &shell.content)) {
                    Ok(replay) => shell.watch(replay),
                    Err(fault) => shell.memo.complain(fault),
                }
            }
            (Request::ListReplays, _) => {
                shell.memo.replays = shell.folder.iter().flat_map(|folder| folder.replays(&shell.content)).collect();
                shell.memo.overlay = Some(Overlay::Replays);
            }
            // A hint that comes twice is no loss, so it is not worth a complaint.
            (Request::KeepHints, _) => {
                _ = shell.folder.as_ref().map(|folder| folder.keep(Keepsake::Hints, &shell.memo.hints))
            }
            (Request::Act(action), _) if idle => act(shell, action),
            (Request::Travel(to), Some(session)) if idle => session.errand = Some(Errand::Travel(to)),
            (Request::WaitOut, Some(session)) if idle => session.errand = Some(Errand::WaitOut),
            (Request::Skip, Some(session)) => {
                session.catch_up();
                rig.look_at(session.shown.party.hex);
            }
            (Request::Begin(setup), _) => match Game::new(shell.content.clone(), with_a_life_of_its_own(setup)) {
                Ok(game) => begin(shell, game),
                Err(refusal) => shell.memo.complain(refusal),
            },
            (Request::Continue, _) => resume_latest(shell),

            (Request::OpenHall, _) => match shell.folder.as_ref().map_or(Ok(default()), Folder::hall) {
                Ok(hall) => (shell.memo.hall, shell.memo.overlay) = (hall, Some(Overlay::Hall)),
                Err(fault) => shell.memo.complain(fault),
            },
            (Request::Load(path), _) => match storage::load(&path, &shell.content) {
                Ok(game) if autosave(shell) => begin(shell, game),
                Ok(_) => {}
                Err(fault) => shell.memo.complain(fault),
            },
            (Request::ListSaves, _) => {
                // One life's save is brought up to date first, or loading it would turn back time.
                if has_one_life(shell) && !autosave(shell) {
                    continue;
                }
                list_saves(shell);
                shell.memo.overlay = Some(Overlay::Saves);
            }
            (Request::Save, _) => save(shell),
            (Request::ToTitle, _) => leave_game(shell),
            // A game that could not be saved stays open, with the reason showing.
            (Request::Quit, _) => {
                exit.write_batch(autosave(shell).then_some(AppExit::Success));
            }
            (Request::Settle(settings), _) => {
                shell.settings = settings;
                let written = shell.folder.as_ref().map(|folder| folder.keep(Keepsake::Settings, &settings));
                report(shell, written);
            }
            (Request::KeepSpellbook, _) => {
                let written =
                    shell.folder.as_ref().map(|folder| folder.keep(Keepsake::Spellbook, &shell.memo.spellbook));
                if report(shell, written) {
                    shell.memo.notify("The spellbook is saved.");
                }
            }
            (Request::Picture, _) => super::picture::take(&mut commands, shell),
            (Request::Camera(steer), session) => steer_camera(&mut rig, steer, *stage, session.as_ref()),
            (Request::Act(_) | Request::Travel(_) | Request::WaitOut | Request::Skip, _) => {}
        }
    }
}

fn steer_camera(rig: &mut CameraRig, steer: Steer, stage: Stage, session: Option<&Session>) {
    match (steer, session) {
        (Steer::Pan(by), _) => rig.pan(Vec2::new(by.x, by.y)),
        (Steer::Zoom(factor), _) => rig.zoom(factor),
        (Steer::Turn(radians), _) => rig.turn(radians),
        (Steer::LookAt(hex), _) => rig.look_at(hex),
        (Steer::Visit(hex, distance), _) => rig.visit(hex, distance),
        (Steer::Home, _) if stage == Stage::Battle => rig.follow_battle(),
        (Steer::Home, Some(session)) => rig.look_at(session.shown.party.hex),
        (Steer::Home, None) => rig.frame_realm(),
    }
}

/// Applies an action. Each dawn and the start of each battle is autosaved, and a finished game leaves a replay.
pub fn act(shell: &mut Shell, action: Action) {
    let Some(session) = &mut shell.session else { return };
    if let Err(refusal) = session.apply(action) {
        session.errand = None;
        return shell.memo.notify(refusal);
    }
    if session.stagehand.is_some() {
        return;
    }
    let milestone = session.queue.iter().any(|event| matches!(event.fact, Some(Fact::Dawn(_) | Fact::BattleBegan(_))));
    let over = session.game.view().is_over();
    let replay = shell.folder.as_ref().filter(|_| over).map(|folder| folder.keep_replay(&session.game));
    let plaque = shell.folder.as_ref().filter(|_| over).map(|folder| folder.honour(&session.game));
    let in_battle =
        session.queue.iter().any(|event| matches!(event.fact, Some(Fact::Round(_) | Fact::BattleEnded(..))));
    report(shell, replay);
    report(shell, plaque);
    if milestone || over || (in_battle && has_one_life(shell)) {
        autosave(shell);
    }
}

fn with_a_life_of_its_own(setup: Setup) -> Setup {
    Setup { one_life: setup.one_life.map(|_| Life(rand::random::<u32>().into())), ..setup }
}

fn has_one_life(shell: &Shell) -> bool {
    shell.session.as_ref().is_some_and(|session| session.game.chronicle().setup.one_life.is_some())
}

fn begin(shell: &mut Shell, game: Game) {
    let unsaved = game.chronicle().actions.is_empty();
    shell.session = Some(Session { unsaved, ..Session::new(game) });
    shell.memo.clear_table();
}

fn resume_latest(shell: &mut Shell) {
    let Some((game, faults)) = shell.folder.as_ref().map(|folder| folder.latest(&shell.content)) else { return };
    if !faults.is_empty() {
        let faults: Vec<_> = faults.iter().map(FileError::to_string).collect();
        let outcome = if game.is_some() { "An older save was opened instead." } else { "No save could be opened." };
        shell.memo.complain(format!("{}\n{outcome}", faults.join("\n")));
    }
    game.into_iter().for_each(|game| begin(shell, game));
}

fn leave_game(shell: &mut Shell) {
    if autosave(shell) {
        shell.session = None;
        shell.memo.clear_table();
        shell.memo.draft.seed = random_seed().to_string();
        list_saves(shell);
    }
}

fn list_saves(shell: &mut Shell) {
    shell.memo.saves = shell.folder.iter().flat_map(|folder| folder.list(&shell.content)).collect();
}

/// Shows any fault, and says whether there was none.
fn report<T>(shell: &mut Shell, written: Option<Result<T, FileError>>) -> bool {
    written.and_then(Result::err).map(|fault| shell.memo.complain(fault)).is_none()
}

fn save(shell: &mut Shell) {
    let Some((folder, session)) = shell.folder.as_ref().zip(shell.session.as_mut()) else { return };
    match folder.save(&session.game) {
        Ok(path) => {
            session.unsaved = false;
            shell.memo.notify(format!("Saved as {}", path.file_name().unwrap_or_default().display()));
        }
        Err(fault) => shell.memo.complain(fault),
    }
}

/// Says whether the game is now safe to leave.
fn autosave(shell: &mut Shell) -> bool {
    let Some((folder, session)) = shell.folder.as_ref().zip(shell.session.as_mut().filter(|session| session.unsaved))
    else {
        return true;
    };
    let written = folder.autosave(&session.game);
    session.unsaved = written.is_err();
    report(shell, Some(written))
}

pub fn save_on_exit(mut exits: MessageReader<AppExit>, mut shell: ResMut<Shell>) {
    if exits.read().next().is_some() && !autosave(&mut shell) {
        error!("the game could not be saved as the window closed");
    }
}
