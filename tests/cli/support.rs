//! Runs the binary as a user would.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A folder that the binary runs in.
pub(crate) struct Scratch(TempDir);

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Scratch {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    /// The binary, in English unless the arguments say otherwise.
    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_evenmatch"));
        command.current_dir(self.0.path()).args(arguments);
        // This is no address, so a test without a mock of its own posts nowhere.
        command.env("EVENMATCH_DISCORD_URL", "nowhere:").env_remove("DISCORD_TOKEN");
        if !arguments.contains(&"--lang") {
            command.args(["--lang", "en"]);
        }
        command
    }

    /// The same, with its resources limited by a shell's commands, such as `ulimit -f 0`.
    #[cfg(target_os = "linux")]
    pub(crate) fn limited(&self, limits: &str, arguments: &[&str]) -> Command {
        let binary = self.command(arguments);
        let mut command = Command::new("sh");
        command.current_dir(self.0.path()).args(["-c", &format!(r#"{limits} && exec "$@""#), "sh"]);
        command.envs(binary.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command.arg(binary.get_program()).args(binary.get_args());
        command
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Run {
        self.pipe("", arguments)
    }

    /// Runs with `input` on standard input.
    pub(crate) fn pipe(&self, input: &str, arguments: &[&str]) -> Run {
        let mut command = self.command(arguments);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A command that refuses its arguments exits without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap().into()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Run {
    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that either stream has `text`.
    #[track_caller]
    pub(crate) fn says(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("{error} in:\n{}{}", self.stdout, self.stderr))
    }
}

/// A file of the repository.
pub(crate) fn project_file(path: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path).to_str().unwrap().to_owned()
}

/// A third-party file, or `None` with a notice where those are not at hand.
pub(crate) fn reference_file(path: &str) -> Option<String> {
    const FOLDER: &str = "EVENMATCH_REFERENCE_DATA";
    let file = std::env::var(FOLDER).ok().map(|folder| format!("{folder}/{path}"));
    if file.is_none() {
        crate::database::say_skipped(path, FOLDER);
    }
    file
}

/// The items of a JSON list.
#[track_caller]
pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is no list"))
}

/// One text field of each item of a JSON list.
#[track_caller]
pub(crate) fn texts(value: &Value, key: &str) -> Vec<String> {
    list(value).iter().map(|item| item[key].as_str().unwrap().to_owned()).collect()
}
