//! Every input counts, once. No click here follows straight on a move of the pointer.

use super::*;

const CAMP: (u32, u32) = (1160, 690);
const RESUME: (u32, u32) = (640, 278);
const A_HEX: (u32, u32) = (640, 380);

fn changed(sandbox: &Sandbox, from: &Value, key: &str) {
    until(&format!("the {key} has changed"), || newest_save(sandbox).filter(|save| save[key] != from[key]));
}

#[test]
fn a_click_counts_after_a_rest() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    // With no motion the window falls asleep at once, and not after 20 seconds.
    sandbox.write("home/settings.ron", "(reduced_motion: true)");
    let (window, start) = open_fixture(&screen, &sandbox, "travel");
    window.point_at(CAMP);
    window.xdotool("sleep 8 mousedown 1 sleep 0.2 mouseup 1");
    changed(&sandbox, &start, "hash");
}

#[test]
fn a_tap_within_one_frame_counts_after_an_animation() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let (window, start) = open_fixture(&screen, &sandbox, MORNING);
    window.point_at(A_HEX);
    window.key("h");
    changed(&sandbox, &start, "hash");
    // Each save takes frames, in which a skip is sure to have been forgotten.
    window.key("space");
    (0..4).for_each(|_| _ = save(&window, &sandbox));
    window.xdotool("click 1");
    changed(&sandbox, &start, "hex");
}

#[test]
fn a_double_click_on_resume_does_not_reach_the_map() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let (window, start) = open_fixture(&screen, &sandbox, "travel");
    window.point_at(RESUME);
    window.key("Escape");
    save(&window, &sandbox);
    window.xdotool("click --repeat 2 --delay 200 1");
    assert_eq!(save(&window, &sandbox), start);
    // The menu has closed, and one click there is an order.
    (0..3).for_each(|_| _ = save(&window, &sandbox));
    window.xdotool("click 1");
    changed(&sandbox, &start, "hex");
}

#[test]
fn enter_pressed_too_often_plays_one_round() {
    let screen = Screen::new();
    let [once, four_times] = ["key Return", "key --delay 150 Return Return Return Return"].map(|keys| {
        let sandbox = Sandbox::new();
        sandbox.write("home/settings.ron", "(speed: Slow)");
        let (window, start) = open_fixture(&screen, &sandbox, "waiting/AskOrders");
        window.xdotool(keys);
        Some(save(&window, &sandbox)).filter(|save| *save != start && save["phase"] == "battle").unwrap()
    });
    assert_eq!(four_times, once);
}

#[test]
fn digits_go_by_position_on_a_french_keyboard() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let (window, start) = open_fixture(&screen, &sandbox, "waiting/AskEncounter");
    screen.run("setxkbmap fr").unwrap();
    // The key marked 3, which types a quotation mark there.
    window.key("12");
    changed(&sandbox, &start, "hash");
}

#[test]
fn a_chord_within_one_frame_keeps_its_ctrl() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let (window, _) = open_fixture(&screen, &sandbox, "travel");
    window.xdotool("key --delay 0 ctrl+minus");
    let settings = || fs::read_to_string(sandbox.path("home/settings.ron")).ok();
    until("the text is smaller", || settings().filter(|text| text.contains("text_size: 90")));
}

#[test]
fn a_key_that_was_rebound_gives_its_command_at_the_next_launch() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    sandbox.write("home/keys.ron", "\u{feff}(bindings: [\r\n(command: Hunt, key: \"f7\"),\r\n])\r\n");
    let (window, start) = open_fixture(&screen, &sandbox, MORNING);
    window.key("h");
    assert_eq!(save(&window, &sandbox), start);
    window.key("F7");
    changed(&sandbox, &start, "hash");
}
