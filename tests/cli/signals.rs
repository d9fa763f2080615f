//! Ctrl-C, and requests to end.
// Windows has no signals to send, and macOS lacks `/proc` and `env --default-signal`.
#![cfg(target_os = "linux")]

use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use crate::support::{PROGRAM, Sandbox};

/// A command that heeds every signal, even if the tests were started with `nohup` or `&`.
fn heeding(sandbox: &Sandbox, program: &str) -> Command {
    let mut command = sandbox.command("env");
    command.args(["--default-signal", program]);
    command
}

fn send(sandbox: &Sandbox, signal: &str, child: &Child) {
    sandbox.shell(&format!("kill -{signal} {}", child.id())).text();
}

#[test]
fn ctrl_c_while_compiling_keeps_the_old_dictionary() {
    let sandbox = Sandbox::with_list();
    sandbox.run("dict compile small.txt --install mine").text();
    let arguments = ["dict", "compile", "-", "--install", "mine"];
    let mut child =
        heeding(&sandbox, &PROGRAM).args(arguments).stdin(Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so the program is reading by the time that this returns.
    let mut input = child.stdin.take().unwrap();
    input.write_all("mare\n".repeat(100_000).as_bytes()).unwrap();
    send(&sandbox, "INT", &child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(sandbox.run("dict info mine --json").json()["word_count"], 7);
}

#[test]
fn ctrl_c_makes_optimize_print_its_best_grid() {
    let sandbox = Sandbox::new();
    let arguments = ["optimize", "--seconds", "600", "--threads", "2"];
    let child = heeding(&sandbox, &PROGRAM).args(arguments).stdout(Stdio::piped()).spawn().unwrap();
    // A second thread shows that the search has begun.
    while std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count() < 2 {
        std::thread::yield_now();
    }
    send(&sandbox, "INT", &child);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&output.stdout).contains("best found"));
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let sandbox = Sandbox::new();
    let script = "trap '' INT; exec ruzzle dict compile - --install mine > /dev/null";
    let mut child =
        sandbox.command("sh").args(["-c", script]).stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all("mare\n".repeat(100_000).as_bytes()).unwrap();
    send(&sandbox, "INT", &child);
    assert!(child.wait().unwrap().success());
}

#[test]
#[ignore = "needs strace"]
fn a_signal_during_a_write_leaves_no_temporary_file() {
    for (signal, ending) in
        [("TERM", (None, Some(15))), ("HUP", (None, Some(1))), ("INT", (Some(130), None))]
    {
        let sandbox = Sandbox::with_list();
        // The temporary file is whole at its fsync, and not yet renamed.
        let inject = format!("--inject=fsync:signal={signal}");
        let traced = [
            "--output=log",
            &inject,
            &PROGRAM,
            "dict",
            "compile",
            "small.txt",
            "--install",
            "mine",
        ];
        let status = heeding(&sandbox, "strace").args(traced).output().unwrap().status;
        assert_eq!((status.code(), status.signal()), ending, "{signal}");
        let files: Vec<_> = sandbox
            .path("data")
            .read_dir()
            .unwrap()
            .map(|file| file.unwrap().file_name())
            .collect();
        assert_eq!(files, ["mine.dict"], "{signal}");
    }
}

#[test]
#[ignore = "needs Python"]
fn on_a_terminal_ctrl_c_ends_the_program_by_the_signal_so_that_a_loop_stops() {
    // The output shows that the program has begun. A negative status is Python's name for a signal.
    let script = "import os, signal, subprocess as s
child = s.Popen(['ruzzle', 'generate', '--count', '999999999'], stdout=s.PIPE, stderr=os.openpty()[1])
child.stdout.readline()
child.send_signal(signal.SIGINT)
print(child.wait())";
    let output = heeding(&Sandbox::new(), "python3").args(["-c", script]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "-2\n", "{output:?}");
}

#[test]
#[ignore = "needs strace"]
fn the_next_write_clears_away_the_file_of_a_killed_one() {
    for next in ["dict compile small.txt --install other", "dict reject casa", "dict remove old"] {
        let sandbox = Sandbox::with_list();
        sandbox.run("dict compile small.txt --install old").text();
        sandbox.shell("strace --inject=fsync:signal=KILL ruzzle dict compile en --install mine");
        let temporary_files = || sandbox.shell("ls -A data").text().matches(".ruzzle-").count();
        assert_eq!(temporary_files(), 1);
        sandbox.run(next).text();
        assert_eq!(temporary_files(), 0, "{next}");
    }
}

#[test]
fn a_write_spares_the_temporary_file_of_one_that_is_running() {
    let sandbox = Sandbox::with_list();
    let _held = sandbox.lock(".ruzzle-Ab12Cd");
    sandbox.run("dict compile small.txt --install mine").text();
    assert!(sandbox.path("data/.ruzzle-Ab12Cd").exists());
}
