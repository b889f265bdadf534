//! Random clicks, drags and keys, from each screen of the real window. `MONKEY_SEEDS=N` makes the run N times as long.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;

const INPUTS: usize = 60;
const KEYS: &str = "Return Return Return Escape Tab Tab space Up Down Left Right Home BackSpace 1 2 3 4 5 \
                    a b c d e f g h i j k l m n o p q r s t u v w x z F1 F5 ctrl+plus ctrl+minus quotedbl slash";

/// A save to open, or none for the title, and the key that leads on from there.
const STARTS: [(Option<&str>, &str); 14] = [
    (None, "n"),
    (None, "l"),
    (None, "m"),
    (None, "F1"),
    (None, "b"),
    (None, "v"),
    (None, "o"),
    (None, "h"),
    (Some("travel"), "Home"),
    (Some("travel"), "i"),
    (Some("travel"), "m"),
    (Some("travel"), "j"),
    (Some("battle"), "1"),
    (Some("parley"), "1"),
];

/// As a script for xdotool.
fn random_input(dice: &mut Xoshiro256PlusPlus) -> String {
    let mut point =
        || format!("mousemove --window ID {} {} sleep 0.06", dice.random_range(0..1280), dice.random_range(0..720));
    let (here, there) = (point(), point());
    match dice.random_range(0..12) {
        0..5 => format!("{here} click 1"),
        5 => format!("{here} click {}", dice.random_range(3..=5)),
        6 => format!("{here} mousedown 1 {there} mouseup 1"),
        _ => format!("key {}", Vec::from_iter(KEYS.split_whitespace()).choose(dice).unwrap()),
    }
}

#[test]
fn random_clicks_and_keys_never_crash_the_window_or_lock_it() {
    let seeds = std::env::var("MONKEY_SEEDS").map_or(1, |count| count.parse().unwrap());
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    for seed in 0..seeds {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        for (save, key) in STARTS {
            // An earlier storm may have changed them.
            sandbox.write("home/settings.ron", "(speed: Fast)");
            let opening = save.map_or("--seed 1", |name| {
                sandbox.write("start.save.ron", fixture(&format!("format-1/{name}.save.ron")));
                "--load start.save.ron"
            });
            let mut window = screen.launch(&sandbox, opening);
            window.xdotool(&format!("sleep 2.5 key {key} sleep 0.5"));
            for _ in 0..INPUTS {
                window.xdotool(&format!("{} sleep 0.06", random_input(&mut dice)));
            }
            // The storm may have rebound the very keys that lead out.
            if fs::remove_file(sandbox.path("home/keys.ron")).is_ok() {
                window.press_close_button();
            }
            // A window that is locked never gets as far as this.
            let status = window.quit();
            assert!(status.success(), "seed {seed}, from {save:?} and {key}: {status}");
        }
    }
}
