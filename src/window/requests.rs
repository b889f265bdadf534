//! Serving the panels' requests: each goes to the game, the camera or the files.

use bevy::prelude::*;

use super::{
    Shell,
    session::{Errand, Session},
    stagehand::Pilot,
};
use crate::{
    content::Document,
    rules::Action,
    scene::{CameraRig, Stage},
    storage::{Folder, Keepsake, Replay},
    ui::{Overlay, Request, Steer},
};

pub fn serve(
    mut commands: Commands,
    shell: ResMut<Shell>,
    mut rig: ResMut<CameraRig>,
    stage: Res<Stage>,
    mut exit: MessageWriter<AppExit>,
) {
    let shell = shell.into_inner();
    shell.report_failed_autosaves();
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
            (Request::Begin(setup), _) => shell.begin_anew(setup),
            (Request::Continue, _) => shell.resume_latest(),
            (Request::OpenHall, _) => match shell.folder.as_ref().map_or(Ok(default()), Folder::hall) {
                Ok(hall) => (shell.memo.hall, shell.memo.overlay) = (hall, Some(Overlay::Hall)),
                Err(fault) => shell.memo.complain(fault),
            },
            (Request::Load(path), _) => shell.load(&path),
            (Request::ListSaves, _) => shell.offer_saves(),
            (Request::Save, _) => shell.save(),
            (Request::ToTitle, _) => shell.go_to_title(),
            // A game that could not be saved stays open, with the reason showing.
            (Request::Quit, _) => {
                exit.write_batch(shell.put_game_away().then_some(AppExit::Success));
            }
            (Request::Settle(settings), _) => {
                shell.settings = settings;
                let written = shell.folder.as_ref().map(|folder| folder.keep(Keepsake::Settings, &settings));
                shell.report(written);
            }
            (Request::KeepSpellbook, _) => {
                let written =
                    shell.folder.as_ref().map(|folder| folder.keep(Keepsake::Spellbook, &shell.memo.spellbook));
                if shell.report(written) {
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

pub fn act(shell: &mut Shell, action: Action) {
    shell.note_attempt(&action);
    let Some(session) = &mut shell.session else { return };
    if let Err(refusal) = session.apply(action) {
        session.errand = None;
        shell.memo.notify(refusal);
    }
    shell.note_outcome();
}
