//! Endless input, full disks, closed pipes and signals.
#![cfg(target_os = "linux")]

use std::io::Write;
use std::process::{Child, Stdio};

use crate::support::{GRID, PROGRAM, Sandbox};

const COMMANDS: [&str; 16] = [
    "solve re/",
    "solve re/ --json",
    "solve re/ --format csv",
    "solve re/ --format html",
    "explain re re/",
    "compare re/ --runs 1 --format csv",
    "batch small.txt",
    "generate --count 100000000 --seed 1",
    "generate --count 100000000 --seed 1 --json",
    "optimize --iterations 9",
    "dict words",
    "dict list",
    "schema solve",
    "completions zsh",
    "man",
    "--help",
];

#[test]
fn an_endless_file_is_refused_wherever_a_file_goes() {
    let sandbox = Sandbox::with_list();
    for (command, cause) in [
        ("solve --file", "1 MiB"),
        ("solve re/ --rules", "1 MiB"),
        ("solve re/ --lang", "1 MiB"),
        ("solve re/ --dict", "binary"),
        ("generate --dice", "1 MiB"),
        ("batch", "binary"),
        ("dict compile -o new.dict", "binary"),
        ("dict compile small.txt -o new.dict --exclude", "binary"),
        ("dict fetch it-661k --from", "limit"),
    ] {
        sandbox.run(&format!("{command} /dev/zero")).fails(2, &[cause]);
    }
    let endless_line = sandbox.shell("tr '\\0' a < /dev/zero | ruzzle batch").ends_with(2);
    assert!(endless_line.stdout.contains("1 MiB") && endless_line.stderr.contains("never end"));
}

#[test]
fn a_full_disk_is_an_error() {
    let sandbox = Sandbox::with_list();
    for command in COMMANDS {
        sandbox
            .shell(&format!("ruzzle {command} > /dev/full"))
            .fails(2, &["standard output", "space"]);
    }
    sandbox.run("dict compile small.txt -o /dev/full").fails(2, &["/dev/full", "space"]);
    sandbox.shell("ruzzle solve 9 2> /dev/full").ends_with(2);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::with_list();
    for command in COMMANDS {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            sandbox.command(PROGRAM).args(command.split(' ')).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{command}");
    }
}

#[test]
fn a_write_that_fails_leaves_the_old_dictionary_and_no_litter() {
    let sandbox = Sandbox::with_list();
    sandbox.run("dict compile small.txt --install mine").text();
    sandbox
        .shell("trap '' XFSZ; ulimit -f 8; ruzzle dict compile en --install mine")
        .fails(2, &["cannot install"]);
    assert_eq!(sandbox.run("dict info mine --json").json()["word_count"], 7);
    assert_eq!(sandbox.path("data").read_dir().unwrap().count(), 1);
}

#[test]
fn a_data_folder_that_cannot_be_made_stops_only_installing() {
    let mut sandbox = Sandbox::with_list();
    sandbox.set("RUZZLE_DATA_DIR", "small.txt/data");
    sandbox.run("dict compile small.txt --install mine").fails(2, &["RUZZLE_DATA_DIR"]);
    sandbox.run(&format!("solve {GRID}")).text();
}

#[test]
fn dictionaries_go_to_the_platforms_folder_by_default() {
    let sandbox = Sandbox::with_list();
    sandbox.shell("unset RUZZLE_DATA_DIR; ruzzle dict compile small.txt --install mine").text();
    assert!(sandbox.path(".local/share/ruzzle/mine.dict").exists());
}

#[test]
fn a_search_that_runs_out_of_time_shows_no_partial_list() {
    Sandbox::new().run("solve ???????????????? --timeout 0.05").fails(3, &["--timeout"]);
}

fn interrupt(sandbox: &Sandbox, child: &Child) {
    sandbox.shell(&format!("kill -INT {}", child.id())).text();
}

#[test]
fn ctrl_c_while_compiling_keeps_the_old_dictionary() {
    let sandbox = Sandbox::with_list();
    sandbox.run("dict compile small.txt --install mine").text();
    let arguments = ["dict", "compile", "-", "--install", "mine"];
    let mut child = sandbox.command(PROGRAM).args(arguments).stdin(Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so the program is reading by the time that this returns.
    let mut input = child.stdin.take().unwrap();
    input.write_all("mare\n".repeat(100_000).as_bytes()).unwrap();
    interrupt(&sandbox, &child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(sandbox.run("dict info mine --json").json()["word_count"], 7);
}

#[test]
fn ctrl_c_makes_optimize_print_its_best_grid() {
    let sandbox = Sandbox::new();
    let arguments = ["optimize", "--seconds", "600", "--threads", "2"];
    let child = sandbox.command(PROGRAM).args(arguments).stdout(Stdio::piped()).spawn().unwrap();
    // A second thread shows that the search has begun.
    while std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count() < 2 {
        std::thread::yield_now();
    }
    interrupt(&sandbox, &child);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&output.stdout).contains("best found"));
}
