//! Every way out keeps the game.

use std::time::Duration;

use super::*;

/// Hunts, which brings no dawn, and gives the save that follows with no key pressed for it.
fn play_a_little(window: &Window, sandbox: &Sandbox, start: &Value) -> Value {
    window.key("h");
    until("the hunt is kept", || newest_save(sandbox).filter(|save| save != start))
}

#[test]
fn the_menu_the_close_button_and_each_signal_keep_the_game_and_leave_no_crash() {
    let ways: [(_, fn(&mut Window)); 6] = [
        ("the menu", |window| _ = window.quit()),
        ("the close button", |window| window.press_close_button()),
        ("Alt+F4", |window| window.key("alt+F4")),
        ("TERM", |window| window.signal("TERM")),
        ("HUP", |window| window.signal("HUP")),
        ("INT", |window| window.signal("INT")),
    ];
    let screen = Screen::new();
    for (way, leave) in ways {
        let sandbox = Sandbox::new();
        let (mut window, start) = open_fixture(&screen, &sandbox, MORNING);
        let played = play_a_little(&window, &sandbox, &start);
        leave(&mut window);
        assert!(window.ending().success(), "{way}");
        assert_eq!(newest_save(&sandbox), Some(played), "{way}");
        assert!(!sandbox.path("home/running.replay.ron").exists(), "{way}");
    }
}

#[test]
fn a_window_that_is_asleep_is_ended_by_a_signal() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    sandbox.write("home/settings.ron", "(reduced_motion: true)");
    let mut window = screen.launch(&sandbox, "");
    std::thread::sleep(Duration::from_secs(4));
    window.signal("TERM");
    assert!(window.ending().success());
}

#[test]
fn a_killed_game_is_kept_and_leaves_a_replay() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let (mut window, start) = open_fixture(&screen, &sandbox, MORNING);
    let played = play_a_little(&window, &sandbox, &start);
    window.signal("KILL");
    window.ending();
    let _window = screen.launch(&sandbox, "");
    assert_eq!(newest_save(&sandbox), Some(played));
    assert!(sandbox.json("replay home/replays/crash-1.replay.ron --story")["actions"].as_u64() > Some(0));
}

#[test]
fn a_game_in_a_home_that_cannot_be_written_can_be_left_by_the_menu() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    sandbox.write("home", "in the way").write("start.save.ron", fixture("format-1/travel.save.ron"));
    let mut window = screen.launch(&sandbox, "--load start.save.ron");
    window.xdotool("sleep 2 key c sleep 1");
    assert!(window.quit().success());
    assert_eq!(sandbox.read("home"), "in the way");
}

#[test]
fn a_second_copy_says_why_it_will_not_open_the_game_of_the_first() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let _first = open_fixture(&screen, &sandbox, "travel");
    sandbox.refuses("--load start.save.ron", &["open in another window"]);
}
