//! A desktop of its own, under Xvfb and openbox, with real clicks and keys.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
    thread::sleep,
    time::Duration,
};

use crate::program::Sandbox;

/// The test waits on what the game does, never on the clock; this only bounds a wait that would never end.
const MOST_TRIES: u32 = 300;
const BETWEEN_TRIES: Duration = Duration::from_millis(200);
const INSTALLED_BY: &str = "scripts/test installs the tools that the window's tests need";

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Screen {
    display: String,
    scale: u32,
    manager: Option<Process>,
    _server: Process,
}

impl Screen {
    /// With room for a window of the usual size.
    pub fn new() -> Self {
        Self::bare(1400, 900, 1).managed()
    }

    /// With no window manager.
    pub fn bare(width: u32, height: u32, scale: u32) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{width}x{height}x24")]);
        let mut server = Process(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect(INSTALLED_BY));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), scale, manager: None, _server: server }
    }

    pub fn managed(mut self) -> Self {
        let mut openbox = self.on_screen(Command::new("openbox"));
        // The system's own settings, and not those of whoever runs the tests.
        openbox.args(["--sm-disable", "--config-file", "/etc/xdg/openbox/rc.xml"]);
        self.manager = Some(Process(openbox.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect(INSTALLED_BY)));
        until("the window manager has started", || self.run("wmctrl -d"));
        self
    }

    pub fn on_screen(&self, mut command: Command) -> Command {
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        // The Vulkan driver complains if it is not set.
        command.env("XDG_RUNTIME_DIR", std::env::temp_dir());
        command.env("WINIT_X11_SCALE_FACTOR", self.scale.to_string());
        command
    }

    /// What the command printed, if it succeeded. `line` is split at spaces.
    pub fn run(&self, line: &str) -> Option<String> {
        let mut words = line.split(' ');
        let output = self.on_screen(Command::new(words.next()?)).args(words).output().expect(INSTALLED_BY);
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn launch(&self, sandbox: &Sandbox, arguments: &str) -> Window<'_> {
        self.open(sandbox.command(arguments))
    }

    pub fn open(&self, command: Command) -> Window<'_> {
        let game = Process(self.on_screen(command).spawn().unwrap());
        let search = format!("xdotool search --all --onlyvisible --pid {} --name Thirteen", game.0.id());
        let window = Window { screen: self, id: until("the window opens", || self.run(&search)), game };
        until("the window has the focus", || {
            window.xdotool("windowfocus ID getwindowfocus").filter(|id| *id == window.id)
        });
        window
    }
}

pub struct Window<'a> {
    screen: &'a Screen,
    id: String,
    pub game: Process,
}

impl Window<'_> {
    /// `ID` in the script stands for this window.
    pub fn xdotool(&self, script: &str) -> Option<String> {
        self.screen.run(&format!("xdotool {}", script.replace("ID", &self.id)))
    }

    pub fn point_at(&self, (x, y): (u32, u32)) {
        self.xdotool(&format!("mousemove --window ID {x} {y} sleep 0.3"));
    }

    pub fn key(&self, key: &str) {
        self.xdotool(&format!("key {key} sleep 0.3"));
    }

    pub fn size(&self) -> (u32, u32) {
        let geometry = self.xdotool("getwindowgeometry ID").unwrap();
        let (width, height) = geometry.rsplit(' ').next().unwrap().split_once('x').unwrap();
        (width.parse().unwrap(), height.parse().unwrap())
    }

    pub fn press_close_button(&self) {
        self.screen.run(&format!("wmctrl -i -c {}", self.id));
    }

    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -s {name} {}", self.game.0.id())])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn ending(&mut self) -> ExitStatus {
        until("the game ends", || self.game.0.try_wait().unwrap())
    }

    /// Leaves by the menu, from whatever is on the screen.
    pub fn quit(&mut self) -> ExitStatus {
        until("the game quits", || {
            self.key("Escape");
            self.key("F10");
            (0..3).find_map(|_| (sleep(BETWEEN_TRIES), self.game.0.try_wait().unwrap()).1)
        })
    }
}

#[track_caller]
pub fn until<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let outcome = (0..MOST_TRIES).find_map(|_| attempt().or_else(|| (sleep(BETWEEN_TRIES), None).1));
    let Some(outcome) = outcome else { panic!("gave up waiting until {what}") };
    outcome
}
