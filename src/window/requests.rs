//! Serving the panels' requests: each goes to the game, the camera or the files.

use bevy::prelude::*;

use super::{
    Shell,
    session::{Errand, Session},
    shows::Recording,
    stagehand::Pilot,
};
use crate::{
    content::Document,
    rules::{Action, Refusal},
    scene::{CameraRig, Stage},
    storage::home::Home,
    ui::{Flow, Overlay, Request, Steer},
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
            (Request::Flow(flow), _) => shell.set_flow(flow),
            (Request::TakeOver, _) => shell.take_over(),
            (Request::WatchBot, _) => shell.watch_the_bot(),
            (Request::WatchReplay(path), _) => {
                match Document::read(&path).and_then(|file| Recording::open(&file, &shell.content)) {
                    Ok(recording) => shell.watch(recording),
                    Err(fault) => shell.memo.complain(fault),
                }
            }
            (Request::ListReplays, _) => {
                shell.memo.replays = shell.settled_home().map(Home::replays).unwrap_or_default();
                shell.memo.open_list(Overlay::Replays);
            }
            (Request::Act(action), _) if idle => act(shell, action),
            (Request::Travel(to), Some(session)) if idle => session.errand = Some(Errand::Travel(to)),
            (Request::WaitOut, Some(session)) if idle => session.errand = Some(Errand::WaitOut),
            (Request::Skip, Some(session)) => {
                let party = session.game.view().party.hex;
                shell.skip_to_the_result();
                rig.look_at(party);
            }
            (Request::Begin(setup), _) => shell.begin_anew(setup),
            (Request::Continue, _) => shell.resume_latest(),
            (Request::OpenHall, _) => {
                if let Some(hall) = shell.report(shell.settled_home().map(Home::hall)) {
                    shell.memo.hall = hall;
                    shell.memo.open_list(Overlay::Hall);
                }
            }
            (Request::Load(path), _) => shell.load(&path),
            (Request::Delete(game), _) => shell.delete(game),
            (Request::ListSaves, _) => {
                shell.list_games();
                shell.memo.open_list(Overlay::Saves);
            }
            (Request::Save, _) => shell.save(),
            (Request::ToTitle, _) => shell.go_to_title(),
            (Request::Quit, _) => {
                exit.write_batch(shell.put_game_away().then_some(AppExit::Success));
            }
            (Request::Settle(settings), _) => shell.settings = settings,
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

pub fn act(shell: &mut Shell, action: Action) {
    // An action that is refused changes nothing, and must not end the replay of a later crash.
    if shell.session.as_ref().is_some_and(|session| session.game.check(&action).is_ok()) {
        shell.note_attempt(&action);
    }
    let Some(session) = &mut shell.session else { return };
    match session.apply(action) {
        Ok(()) => shell.note_outcome(),
        Err(refusal) => {
            session.errand = None;
            // A pilot would only try it again.
            if session.is_piloted() {
                session.set_flow(Flow::Held);
            }
            if matches!(refusal, Refusal::Runaway(_)) {
                shell.memo.complain(refusal)
            } else {
                shell.memo.notify(refusal)
            }
        }
    }
}
