//! The real window under Xvfb, driven by real clicks and keys.

use std::fs;

use serde_json::Value;

use crate::{
    program::Sandbox,
    screen::{Screen, until},
};

/// The saves' names, oldest first.
fn saves(sandbox: &Sandbox) -> Vec<String> {
    let mut files: Vec<_> = fs::read_dir(sandbox.path("home/saves")).into_iter().flatten().flatten().collect();
    files.retain(|file| !file.file_name().to_string_lossy().starts_with('.'));
    files.sort_by_key(|file| file.metadata().and_then(|about| about.modified()).ok());
    files.iter().map(|file| file.file_name().to_string_lossy().into_owned()).collect()
}

fn newest_save(sandbox: &Sandbox) -> Option<Value> {
    saves(sandbox).last().map(|name| sandbox.json(&format!("check home/saves/{name}")))
}

#[test]
fn a_quest_is_begun_travelled_saved_quit_and_continued_at_the_same_place() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let mut game = screen.launch(&sandbox, "--seed 1");
    // A click or key may be repeated after it has worked, so each must do nothing on the next screen.
    let start = until("a new quest is saved", || {
        screen.key("n");
        screen.key("Return");
        screen.key("F5");
        newest_save(&sandbox)
    });
    assert_eq!((&start["day"], &start["phase"]), (&1.into(), &"travel".into()));

    until("the party has travelled", || {
        screen.click(470, 380);
        screen.key("F5");
        newest_save(&sandbox).filter(|save| save["hex"] != start["hex"])
    });
    assert!(screen.quit(&mut game).success());
    assert!(!sandbox.path("home/running.replay.ron").exists());
    let (left, count) = (newest_save(&sandbox).unwrap(), saves(&sandbox).len());

    let _game = screen.launch(&sandbox, "");
    let continued = until("the continued quest is saved", || {
        screen.click(110, 378);
        screen.key("F5");
        newest_save(&sandbox).filter(|_| saves(&sandbox).len() > count)
    });
    assert_ne!(left["hex"], start["hex"]);
    assert_eq!(continued, left);
}

#[test]
fn shot_draws_a_picture_of_the_size_asked_for() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    assert!(
        screen.on_screen(sandbox.command("shot battle out.png --size 1024x640")).output().unwrap().status.success()
    );
    let png = fs::read(sandbox.path("out.png")).unwrap();
    assert_eq!(png[16..24], [1024u32.to_be_bytes(), 640u32.to_be_bytes()].concat());
    // A blank window compresses to a few kilobytes.
    assert!(png.len() > 100_000);
}

#[test]
fn with_no_display_it_says_so_and_points_to_the_subcommands() {
    let output = Sandbox::new().command("").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(
        message.contains("no display") && message.contains("simulate") && !message.contains("panicked"),
        "{message}"
    );
}

#[test]
fn shot_draws_the_atlas_and_the_codex() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    for scene in ["atlas", "codex"] {
        assert!(
            screen.on_screen(sandbox.command(&format!("shot {scene} {scene}.png"))).output().unwrap().status.success()
        );
        assert!(fs::read(sandbox.path(&format!("{scene}.png"))).unwrap().len() > 100_000, "{scene}");
    }
}

#[test]
fn a_demo_can_be_taken_over_and_saved() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let _game = screen.launch(&sandbox, "--demo --seed 1");
    let save = until("the game that was taken over is saved", || {
        screen.key("t");
        screen.key("F5");
        newest_save(&sandbox)
    });
    assert!(save["day"].as_u64().is_some_and(|day| day <= 28));
}

#[test]
fn a_killed_game_leaves_a_replay_and_an_autosave_of_the_same_moment() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let game = screen.launch(&sandbox, "--seed 1");
    until("a night has passed", || {
        ["n", "Return", "c", "1"].into_iter().for_each(|key| screen.key(key));
        sandbox.path("home/running.replay.ron").exists().then_some(())
    });
    drop(game);
    let _game = screen.launch(&sandbox, "");
    let replayed = sandbox.json("replay home/replays/crash-1.replay.ron");
    let mut autosaves = saves(&sandbox).into_iter().map(|name| sandbox.json(&format!("check home/saves/{name}")));
    assert!(autosaves.any(|save| save["hash"] == replayed["hash"]));
}
