//! Screens, sizes, drivers and sound devices.

use super::*;

#[test]
fn the_window_fits_a_small_screen_and_a_scaled_one_even_in_full_screen() {
    for (width, height, scale) in [(1024, 600, 1), (1920, 1080, 2)] {
        let (screen, sandbox) = (Screen::bare(width, height, scale).managed(), Sandbox::new());
        let (window, _) = open_fixture(&screen, &sandbox, "travel");
        until("the window leaves room for its title", || {
            Some(window.size()).filter(|size| size.0 == width && size.1 < height)
        });
        window.key("F11");
        until("the window fills the screen", || (window.size() == (width, height)).then_some(()));
    }
}

#[test]
fn the_window_remembers_its_size() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let (mut window, _) = open_fixture(&screen, &sandbox, "travel");
    assert_eq!(window.size(), (1280, 720));
    window.xdotool("windowsize ID 1100 650");
    let settings = || fs::read_to_string(sandbox.path("home/settings.ron")).ok();
    until("the size is kept", || settings().filter(|text| text.contains("1100")));
    window.quit();
    assert_eq!(open_fixture(&screen, &sandbox, "travel").0.size(), (1100, 650));
}

#[test]
fn the_game_goes_on_in_a_window_of_any_size_that_is_forced_on_it() {
    let (screen, sandbox) = (Screen::bare(1280, 720, 1), Sandbox::new());
    let (window, start) = open_fixture(&screen, &sandbox, "travel");
    for size in ["17000 700", "1 1", "1280 720"] {
        window.xdotool(&format!("windowsize ID {size} sleep 1"));
        assert_eq!(save(&window, &sandbox), start, "{size}");
    }
}

#[test]
fn with_no_sound_device_nothing_is_printed() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    sandbox.write("alsa.conf", "").write("start.save.ron", fixture("format-1/travel.save.ron"));
    let mut command = sandbox.command("--load start.save.ron");
    command
        .env("ALSA_CONFIG_PATH", sandbox.path("alsa.conf"))
        .stderr(fs::File::create(sandbox.path("errors")).unwrap());
    let mut window = screen.open(command);
    save(&window, &sandbox);
    window.quit();
    let errors = sandbox.read("errors").to_lowercase();
    assert!(!["alsa", "audio", "sound"].iter().any(|word| errors.contains(word)), "{errors}");
}

fn refusal(mut command: std::process::Command) -> String {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(
        output.status.code() == Some(1) && message.contains("simulate") && !message.contains("panicked"),
        "{message}"
    );
    message
}

#[test]
fn with_no_display_it_says_so_and_points_to_the_subcommands() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    assert!(refusal(command).contains("no display"));
}

#[test]
fn with_no_driver_it_names_the_package() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let mut command = screen.on_screen(sandbox.command(""));
    command.env("VK_ICD_FILENAMES", sandbox.path("none.json")).env("VK_DRIVER_FILES", sandbox.path("none.json"));
    assert!(refusal(command).contains("mesa-vulkan-drivers"));
}
