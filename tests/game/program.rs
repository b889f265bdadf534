//! Runs the program in a scratch folder, as a player or a script would.

use std::{fs, path::PathBuf, process::Command};

use serde_json::Value;
use tempfile::TempDir;

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    /// As the folder `mod`.
    pub fn copy_the_example_mod(&self) {
        for file in fs::read_dir("examples/house-rules").unwrap().flatten() {
            self.write(&format!("mod/{}", file.file_name().display()), fs::read(file.path()).unwrap());
        }
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_thirteen-moons"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("THIRTEEN_MOONS_HOME", self.path("home"));
        command
    }

    #[track_caller]
    pub fn text(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{arguments} --json"))).unwrap()
    }

    /// Asserts a failure that is no panic, and whose message has all of `words`.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, words: &[&str]) {
        let output = self.command(arguments).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(matches!(output.status.code(), Some(1 | 2)), "{arguments}: {}: {message}", output.status);
        assert!(output.stdout.is_empty() && words.iter().all(|word| message.contains(word)), "{arguments}: {message}");
    }
}

/// The text of a file in `tests/fixtures`.
pub fn fixture(name: &str) -> String {
    fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()
}
