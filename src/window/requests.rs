//! Serving the panels' requests: each goes to the game, the camera or the files.

use bevy::prelude::*;

use super::{
    capture::picture,
    game::{GameControl, session::Session, shows::Recording},
};
use crate::{
    content::{Content, Document},
    scene::{CameraRig, Stage},
    storage::home::Home,
    ui::{CameraMove, Dialog, Errand, Request, Settings, ToolState},
};

pub fn serve(
    mut commands: Commands,
    mut control: GameControl,
    mut settings: ResMut<Settings>,
    mut tools: ResMut<ToolState>,
    mut rig: ResMut<CameraRig>,
    stage: Res<Stage>,
    mut exit: MessageWriter<AppExit>,
) {
    for request in std::mem::take(&mut control.ui_state.requests) {
        let idle = control.session.0.as_ref().is_some_and(|session| !session.is_busy());
        match (request, &mut control.session.0) {
            (Request::Act(_) | Request::Errand(_), Some(session)) if session.is_piloted() => {
                control.ui_state.notify("Take over to make the choices.")
            }
            (Request::Flow(flow), _) => control.set_flow(flow),
            (Request::TakeOver, _) => control.take_over(),
            (Request::WatchBot(setup), _) => control.watch_the_bot(setup),
            (Request::SkipTo(highlight), _) => control.skip_to(highlight),
            (Request::Scenario(request), _) => control.serve_scenario(request),
            (Request::Sheets(setup), _) => control.save_the_sheets(setup),
            (Request::Leave, _) => control.leave_the_game(),
            (Request::WatchReplay(path), _) => {
                let home = control.settled_home();
                match Document::read(&path).and_then(|file| Recording::open(&file, &control.content, home)) {
                    Ok(recording) => control.watch(recording),
                    Err(fault) => control.ui_state.report_fault(fault),
                }
            }
            (Request::ListReplays, _) => {
                control.ui_state.replays = control.settled_home().map(Home::replays).unwrap_or_default();
                control.ui_state.open_list(Dialog::Replays);
            }
            (Request::Act(action), _) if idle => control.act(action),
            (Request::Travel(to), Some(session)) if idle => session.errand = Some(Errand::Travel(to)),
            (Request::Errand(errand), Some(session)) if idle => session.errand = Some(errand),
            (Request::TakeBack, Some(session)) if idle => {
                if session.take_back() {
                    control.note_outcome();
                    control.ui_state.notify("Taken back.");
                }
            }
            (Request::Resume, Some(session)) => session.errand = session.interrupted.take(),
            (Request::SaveTale, _) => control.save_the_tale(),
            (Request::Sound(noise), _) => _ = commands.write_message(noise),
            (Request::Skip, Some(session)) => {
                let party = session.game.view().party.hex;
                session.hurries = session.errand.is_some() && session.game.prompt().is_none();
                control.skip_to_the_result();
                rig.look_at(party);
            }
            (Request::Begin(setup), _) => control.begin_game(setup),
            (Request::BeginDaily(setup), _) => control.begin_game_under(Content::built_in(), setup),
            (Request::Mods(choice), _) => {
                control.choose_mods(choice);
                // What is set up there may name what the new tables lack.
                tools.lab.take_if(|_| control.content.is_changed());
            }
            (Request::Continue, _) => control.resume_latest(),
            (Request::OpenHall, _) => {
                if let Some(hall) = control.report(control.settled_home().map(Home::hall)) {
                    control.ui_state.hall = hall;
                    control.ui_state.open_list(Dialog::Hall);
                }
            }
            (Request::Load(path), _) => control.load(&path),
            (Request::Delete(game), _) => control.delete(game),
            (Request::ListSaves, _) => {
                control.list_games();
                control.ui_state.open_list(Dialog::Saves);
            }
            (Request::Save, _) => control.save(),
            (Request::ToTitle, _) => control.go_to_title(),
            (Request::Quit, _) => {
                exit.write_batch(control.close_game().then_some(AppExit::Success));
            }
            (Request::ChangeSettings(changed), _) => *settings = changed,
            (Request::Picture(size), _) => picture::order(&mut commands, &mut control.ui_state, size),
            (Request::Camera(steer), session) => steer_camera(&mut rig, steer, *stage, session.as_ref()),
            (
                Request::Act(_)
                | Request::Travel(_)
                | Request::Errand(_)
                | Request::TakeBack
                | Request::Skip
                | Request::Resume,
                _,
            ) => {}
        }
    }
    // The scene must not show the Atlas once a game has begun.
    tools.drop_unused(&control.ui_state);
}

fn steer_camera(rig: &mut CameraRig, steer: CameraMove, stage: Stage, session: Option<&Session>) {
    match (steer, session) {
        (CameraMove::Pan(by), _) => rig.pan(Vec2::new(by.x, by.y)),
        (CameraMove::Zoom(factor), _) => rig.zoom(factor),
        (CameraMove::ZoomAt(factor, point), _) => rig.zoom_toward(factor, Vec2::new(point.x, point.y)),
        (CameraMove::Tilt(share), _) => rig.tilt(share),
        (CameraMove::Turn(radians), _) => rig.turn(radians),
        (CameraMove::LookAt(hex), _) => rig.look_at(hex),
        (CameraMove::Visit(vantage), _) => rig.visit(vantage),
        (CameraMove::Fly(vantage), _) => rig.fly_to(vantage),
        (CameraMove::Hover, _) => rig.hover(),
        (CameraMove::Home, _) if stage == Stage::Battle => rig.follow_battle(),
        (CameraMove::Home, Some(session)) => rig.look_at(session.shown.party.hex),
        (CameraMove::Home, None) => rig.frame_realm(),
    }
}
