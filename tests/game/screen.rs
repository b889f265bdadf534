//! A display of its own under Xvfb, with real clicks and keys.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
    thread::sleep,
    time::Duration,
};

use crate::program::Sandbox;

/// The test waits on what the game does, never on the clock; this only bounds a wait that would never end.
const MOST_TRIES: u32 = 400;
const BETWEEN_TRIES: Duration = Duration::from_millis(300);

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Screen {
    display: String,
    _server: Process,
}

impl Screen {
    pub fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Process(xvfb.spawn().expect("Xvfb is needed; scripts/test installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), _server: server }
    }

    pub fn on_screen(&self, mut command: Command) -> Command {
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    pub fn xdotool(&self, script: &str) -> bool {
        let output = self.on_screen(Command::new("xdotool")).args(script.split(' ')).output();
        output.expect("xdotool is needed; scripts/test installs it").status.success()
    }

    pub fn launch(&self, sandbox: &Sandbox, arguments: &str) -> Process {
        let game = Process(self.on_screen(sandbox.command(arguments)).spawn().unwrap());
        until("the window opens", || self.xdotool("search --onlyvisible --name Thirteen windowfocus").then_some(()));
        game
    }

    /// Leaves by the menu, from whatever is on the screen.
    pub fn quit(&self, game: &mut Process) -> ExitStatus {
        until("the game quits", || {
            self.key("Escape");
            self.key("F10");
            (0..3).find_map(|_| (sleep(BETWEEN_TRIES), game.0.try_wait().unwrap()).1)
        })
    }

    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove {x} {y} sleep 0.3 click 1 sleep 0.3"));
    }

    pub fn key(&self, key: &str) {
        self.xdotool(&format!("key {key} sleep 0.3"));
    }
}

pub fn until<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    (0..MOST_TRIES)
        .find_map(|_| attempt().or_else(|| (sleep(BETWEEN_TRIES), None).1))
        .unwrap_or_else(|| panic!("gave up waiting until {what}"))
}
