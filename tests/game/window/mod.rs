//! The real window under a real window manager, driven by real clicks and keys.

mod display;
mod input;
mod leaving;
mod monkey;
mod screen;

use std::fs;

use serde_json::Value;

use self::screen::{Screen, Window, until};
use crate::program::{Sandbox, fixture};

/// A save with the whole day still to spend.
const MORNING: &str = "home/saves/save-1";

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

/// Saves by hand, which also shows that all earlier input has been dealt with.
fn save(window: &Window, sandbox: &Sandbox) -> Value {
    let by_hand = || saves(sandbox).iter().filter(|name| !name.contains("latest") && !name.contains("auto")).count();
    let before = by_hand();
    until("the game is saved", || {
        window.key("F5");
        newest_save(sandbox).filter(|_| by_hand() > before)
    })
}

/// A window on one of the released saves, once it takes input, and what `check` says of that save.
fn open_fixture<'a>(screen: &'a Screen, sandbox: &Sandbox, name: &str) -> (Window<'a>, Value) {
    sandbox.write("start.save.ron", fixture(&format!("format-1/{name}.save.ron")));
    let window = screen.launch(sandbox, "--load start.save.ron");
    let start = save(&window, sandbox);
    (window, start)
}

#[test]
fn a_quest_is_begun_played_quit_and_continued_at_the_same_place() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let mut window = screen.launch(&sandbox, "--seed 1");
    // A key may be repeated after it has worked, so each must do nothing on the next screen.
    let start = until("a new quest is kept", || {
        window.key("n");
        window.key("Return");
        newest_save(&sandbox)
    });
    assert_eq!((&start["day"], &start["phase"]), (&1.into(), &"travel".into()));
    window.key("c");
    let left = until("the camp is kept", || newest_save(&sandbox).filter(|save| *save != start));
    assert!(window.quit().success());

    let (window, count) = (screen.launch(&sandbox, ""), saves(&sandbox).len());
    let continued = until("the continued quest is saved", || {
        window.point_at((110, 356));
        window.xdotool("click 1 sleep 0.3 key F5 sleep 0.3");
        newest_save(&sandbox).filter(|_| saves(&sandbox).len() > count)
    });
    assert_eq!(continued, left);
}

#[test]
fn a_demo_can_be_taken_over_and_is_kept_from_then_on() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let window = screen.launch(&sandbox, "--demo --seed 1");
    let save = until("the game that was taken over is kept", || {
        window.key("t");
        newest_save(&sandbox)
    });
    assert!(save["day"].as_u64().is_some_and(|day| day <= 28));
}

#[test]
fn every_shader_compiles_on_high_even_in_a_thin_window_and_night_is_darker_than_noon() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let brightness = |flags: &str| {
        let mut shot = screen.on_screen(sandbox.command(&format!("shot atlas out.png --bare {flags}")));
        let output = shot.output().unwrap();
        let complaints = String::from_utf8_lossy(&output.stderr).into_owned();
        assert!(output.status.success() && !complaints.contains("ERROR"), "{complaints}");
        let picture = image::open(sandbox.path("out.png")).unwrap().to_luma8();
        picture.iter().map(|level| usize::from(*level)).sum::<usize>() / picture.len()
    };
    assert!(brightness("--quality high --size 3000x320 --place inn --tilt 80 --weather thunderstorm") > 30);
    let [noon, night] = ["noon", "night"].map(|hour| brightness(&format!("--size 320x320 --place inn --hour {hour}")));
    assert!(night > 10 && 3 * night < 2 * noon, "{night} and {noon}");
}

#[test]
fn shot_draws_a_picture_of_the_size_asked_for_over_any_other() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    for scene in ["battle", "atlas", "codex", "spoils", "story", "delve"] {
        sandbox.write("out.png", "an earlier picture");
        let mut shot = screen.on_screen(sandbox.command(&format!("shot {scene} out.png --size 1024x600")));
        assert!(shot.output().unwrap().status.success());
        let png = fs::read(sandbox.path("out.png")).unwrap();
        assert_eq!(png[16..24], [1024u32.to_be_bytes(), 600u32.to_be_bytes()].concat());
        // A blank window compresses to a few kilobytes.
        assert!(png.len() > 80_000, "{scene}");
    }
}
