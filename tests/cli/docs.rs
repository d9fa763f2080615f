//! Runs the examples in the README and the docs.
//!
//! In a `console` block, each `$` line is run and its output compared: `...` stands for any lines
//! and `[..]` for any text. A `toml` or `python` block that starts with `# NAME` is saved under that
//! name. A block marked `console reference` needs the 661,563-word list, and one marked `console
//! python` needs Python. One marked `console terminal` runs on a terminal of 80x24. A command must
//! end with status 0, so one that fails shows its status with `; echo $?`.

use std::path::Path;

use crate::support::{BOARD, Sandbox, on_a_terminal};

/// Runs the blocks of one kind, page by page, and returns how many commands there were.
pub fn run_examples(kind: &str, new_sandbox: impl Fn() -> Sandbox) -> usize {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut commands = 0;
    for page in
        docs.filter(|path| path.extension() == Some("md".as_ref())).chain([root.join("README.md")])
    {
        let sandbox = new_sandbox();
        sandbox.write("board.png", BOARD);
        sandbox.write("tray.jpg", include_bytes!("../../docs/tray.jpg"));
        for block in std::fs::read_to_string(&page).unwrap().split("```").skip(1).step_by(2) {
            let (info, body) = block.split_once('\n').unwrap();
            if let ("toml" | "python", Some(named)) = (info, body.strip_prefix("# ")) {
                sandbox.write(named.lines().next().unwrap(), body);
            }
            for example in format!("\n{body}").split("\n$ ").skip(1).filter(|_| info == kind) {
                let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
                let command = command.replace("cargo run --release --", "ruzzle");
                println!("{}: {command}", page.display());
                let output = match kind {
                    "console terminal" => {
                        on_a_terminal(&sandbox, &format!("NO_COLOR=1 {command}"), "")
                    }
                    _ => sandbox.shell(&format!("exec 2>&1; {command}")).text(),
                };
                snapbox::assert_data_eq!(
                    format!("{}\n", output.trim_end()),
                    format!("{}\n", expected.trim_end())
                );
                commands += 1;
            }
        }
    }
    commands
}

#[test]
#[cfg_attr(windows, ignore = "the examples are for sh")]
fn the_examples_print_what_the_docs_show() {
    assert!(run_examples("console", Sandbox::new) > 20);
}

#[test]
#[ignore = "needs Python"]
fn the_python_script_gets_an_answer_to_each_request() {
    assert_eq!(run_examples("console python", Sandbox::new), 1);
}

#[test]
#[ignore = "needs script"]
fn the_examples_on_a_terminal_print_what_the_docs_show() {
    assert!(run_examples("console terminal", Sandbox::new) >= 2);
}
