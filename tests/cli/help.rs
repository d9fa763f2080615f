//! The help texts, and the examples in them.

use crate::support::{BOARD, Sandbox, on_a_terminal};

/// `parent` and every command under it, each as it is typed.
fn commands(sandbox: &Sandbox, parent: &str) -> Vec<String> {
    let help = sandbox.shell(&format!("{parent} --help")).text();
    let mut all = vec![parent.to_owned()];
    for line in help.lines().skip_while(|&line| line != "Commands:").skip(1) {
        let Some(entry) = line.strip_prefix("  ") else { break };
        let name = entry.split(' ').next().unwrap();
        if !name.is_empty() && name != "help" {
            all.extend(commands(sandbox, &format!("{parent} {name}")));
        }
    }
    all
}

#[test]
fn each_short_help_fits_one_screen() {
    let mut sandbox = Sandbox::new();
    sandbox.set("COLUMNS", "80");
    let commands = commands(&sandbox, "ruzzle");
    assert!(commands.contains(&"ruzzle dict compile".to_owned()));
    for command in commands {
        let help = sandbox.shell(&format!("{command} -h")).text();
        let rows: usize = help.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
        assert!(rows <= 23 && help.contains(&format!("`{command} --help`")), "{help}");
    }
    assert!(sandbox.run("solve -h").text().contains("--top"));
    assert!(!sandbox.run("batch --help").text().contains("screen"));
}

#[test]
#[ignore = "needs script, bash and man"]
fn every_example_works() {
    let sandbox = Sandbox::new();
    for name in ["words.txt", "mine.txt", "rejected.txt", "anna.txt", "ugo.txt"] {
        sandbox.write(name, "caro\nmito\n");
    }
    sandbox.write("shot.png", BOARD);
    std::fs::create_dir_all(sandbox.path("Pictures/Screenshots")).unwrap();
    // In place of a phone.
    sandbox.write("adb", "#!/bin/sh\ncat shot.png");
    sandbox.shell("chmod +x adb").text();

    for command in commands(&sandbox, "ruzzle") {
        let help = sandbox.shell(&format!("{command} --help")).text();
        let (_, examples) = help.split_once("\nExample").expect(&command);
        for example in examples.lines().skip(1).filter(|line| !line.contains("dict fetch")) {
            sandbox.write("example.sh", format!("set -o pipefail; PATH=$PATH:$PWD\n{example}"));
            let is_full_screen = command == "ruzzle live"
                || (command == "ruzzle play" && !example.contains("--history"));
            if is_full_screen {
                let screen = on_a_terminal(
                    &sandbox,
                    &format!("timeout --foreground 3 {example}; echo status $?"),
                    "",
                );
                assert!(
                    screen.contains("\x1b[?1049h") && screen.contains("status 124"),
                    "{example}: {screen}"
                );
            } else {
                let ran = sandbox.shell("bash example.sh");
                assert_eq!(ran.status, Some(0), "{example}: {ran:?}");
            }
        }
    }
}
