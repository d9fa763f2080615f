use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

/// `RUZZLE_PROGRAM` puts another build under test, such as a release build.
pub static PROGRAM: LazyLock<String> = LazyLock::new(|| {
    std::env::var("RUZZLE_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_ruzzle").into())
});
pub const GRID: &str = "abcdefghilmnopqr";
/// A language for which nothing is built in.
pub const LATIN: &str = "code = 'la'\nname = 'Latin'\nalphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'\n\
    [values]\nAEIOU = 1\nBCDFGHJKLMNPQRSTVWXYZ = 3\n";
/// A picture of [`ROUND_3`].
pub const BOARD: &[u8] = include_bytes!("../../docs/board.png");
pub const ROUND_3: &str = "Z:TL T E:DW E:DL/I N R I/I:TW A:DW M U/A C:TL A Z";

/// An empty folder that is also the home folder, with none of the user's environment.
///
/// It lies inside a folder of its own, so that not even `..` leads to anyone else's files.
pub struct Sandbox {
    parent: TempDir,
    variables: Vec<(String, String)>,
}

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self { parent: TempDir::new().unwrap(), variables: Vec::new() };
        std::fs::create_dir(sandbox.home()).unwrap();
        sandbox
    }

    /// With `small.txt`, a word list.
    pub fn with_list() -> Self {
        let sandbox = Self::new();
        sandbox.write("small.txt", "casa\ncaso\ncero\nera\nora\nre\nzero\n");
        sandbox
    }

    pub fn set(&mut self, variable: &str, value: &str) {
        self.variables.push((variable.into(), value.into()));
    }

    fn home(&self) -> PathBuf {
        self.parent.path().join("home")
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// Locks a file in the data folder, as another program might.
    pub fn lock(&self, name: &str) -> std::fs::File {
        std::fs::create_dir_all(self.path("data")).unwrap();
        let file = std::fs::File::create(self.path("data").join(name)).unwrap();
        file.lock().unwrap();
        file
    }

    pub fn command(&self, program: &str) -> Command {
        let search_path = std::env::var_os("PATH").unwrap_or_default();
        let folders = Path::new(&*PROGRAM)
            .parent()
            .map(PathBuf::from)
            .into_iter()
            .chain(std::env::split_paths(&search_path));
        let mut command = Command::new(program);
        command
            .current_dir(self.home())
            .env_clear()
            .env("PATH", std::env::join_paths(folders).unwrap());
        command
            .env("HOME", self.home())
            .env("TMPDIR", self.parent.path())
            .env("SSL_CERT_FILE", "/dev/null")
            .env("RUZZLE_DATA_DIR", self.path("data"))
            .envs(self.variables.clone());
        // Windows needs the first two. Without the others, Wine would start another Windows.
        for variable in ["SystemRoot", "PATHEXT", "WINEPREFIX", "WINEDEBUG", "LC_ALL"] {
            if cfg!(windows)
                && let Some(value) = std::env::var_os(variable)
            {
                command.env(variable, value);
            }
        }
        command
    }

    /// Runs the program with arguments separated by spaces.
    pub fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        Ran::of(self.command(&PROGRAM).args(arguments.split(' ')), input.as_ref())
    }

    /// Runs the program with arguments that may have spaces in them.
    pub fn run_with(&self, arguments: &[&str]) -> Ran {
        Ran::of(self.command(&PROGRAM).args(arguments), b"")
    }

    #[cfg(not(windows))]
    pub fn shell(&self, script: &str) -> Ran {
        Ran::of(self.command("sh").args(["-c", script]), b"")
    }

    #[cfg(windows)]
    pub fn shell(&self, script: &str) -> Ran {
        use std::os::windows::process::CommandExt;
        Ran::of(self.command("cmd").arg("/c").raw_arg(script), b"")
    }
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let command = std::mem::replace(command, Command::new(""));
        let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn ends_with(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{self:?}");
        self
    }

    /// The output of a run that succeeded.
    #[track_caller]
    pub fn text(self) -> String {
        self.ends_with(0).stdout
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The lines of `--error-format json`.
    pub fn messages(&self) -> Vec<Value> {
        self.stderr.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// Checks for no results, and a message with each of `parts` in any letter case.
    #[track_caller]
    pub fn fails(self, status: i32, parts: &[&str]) {
        let ran = self.ends_with(status);
        let has = |part: &&str| ran.stderr.to_lowercase().contains(&part.to_lowercase());
        assert!(ran.stdout.is_empty() && parts.iter().all(has), "wanted {parts:?} in {ran:?}");
    }
}

/// What a command prints on a terminal of 80x24, which util-linux's `script` provides.
pub fn on_a_terminal(sandbox: &Sandbox, command: &str, typed: &str) -> String {
    let line = format!("stty rows 24 cols 80; TERM=xterm {command}");
    Ran::of(sandbox.command("script").args(["-qec", &line, "/dev/null"]), typed.as_bytes())
        .text()
        .replace("\r\n", "\n")
}
