//! Endless input, huge output, full disks and closed pipes.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{GRID, PROGRAM, Sandbox};

const COMMANDS: [&str; 16] = [
    "solve re/ma",
    "solve re/ma --json",
    "solve re/ma --format csv",
    "solve re/ma --format html",
    "explain re re/ma",
    "compare re/ma --runs 1 --format csv",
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
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/zero and GNU tr")]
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
    sandbox
        .shell("tr '\\0' a < /dev/zero | ruzzle dict compile - -o new.dict")
        .fails(2, &["32 MiB"]);
    assert!(endless_line.stdout.contains("1 MiB") && endless_line.stderr.contains("never end"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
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
            sandbox.command(&PROGRAM).args(command.split(' ')).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{command}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs ulimit -f")]
fn a_write_that_fails_leaves_the_old_dictionary_and_no_litter() {
    let sandbox = Sandbox::with_list();
    sandbox.run("dict compile small.txt --install mine").text();
    sandbox
        .shell("trap '' XFSZ; ulimit -f 8; ruzzle dict compile en --install mine --force")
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
#[cfg_attr(windows, ignore = "Windows lets only an administrator make links")]
fn a_data_folder_that_cannot_be_read_is_no_reason_to_use_other_words() {
    let mut sandbox = Sandbox::with_list();
    sandbox.shell("ln -s loop loop; ln -s unmounted dangling").text();
    for folder in ["small.txt", "loop", "dangling"] {
        sandbox.set("RUZZLE_DATA_DIR", folder);
        sandbox.run(&format!("solve {GRID}")).fails(2, &["cannot read the data folder", folder]);
        sandbox.run("dict list").fails(2, &["cannot read the data folder"]);
        sandbox.run(&format!("solve {GRID} --dict it")).text();
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn batch_holds_little_of_its_output_while_its_reader_waits() {
    let sandbox = Sandbox::new();
    sandbox.write("grids", "?aio/r?nc/eiae/pstr\n".repeat(40));
    let arguments =
        ["batch", "grids", "--words", "--all-paths", "--threads", "2", "--timeout", "0"];
    let mut child =
        sandbox.command(&PROGRAM).args(arguments).stdout(Stdio::piped()).spawn().unwrap();
    // Three quarters of the output is over 100 MB, and the program cannot end before the rest is read.
    let mut output = BufReader::new(child.stdout.take().unwrap());
    let bytes: usize = (0..30).map(|_| output.skip_until(b'\n').unwrap()).sum();
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
    let peak_bytes = 1024 * peak.unwrap().parse::<usize>().unwrap();
    drop(output);
    assert!(child.wait().unwrap().success());
    assert!(bytes > 100 << 20 && peak_bytes < 64 << 20, "{bytes} bytes out, {peak_bytes} held");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "elsewhere that folder is in another place")]
fn dictionaries_go_to_the_platforms_folder_by_default() {
    let sandbox = Sandbox::with_list();
    sandbox.shell("unset RUZZLE_DATA_DIR; ruzzle dict compile small.txt --install mine").text();
    assert!(sandbox.path(".local/share/ruzzle/mine.dict").exists());
}

#[test]
fn a_search_that_runs_out_of_time_shows_no_partial_list() {
    Sandbox::new()
        .run(&format!("solve {} --timeout 0.05", "?".repeat(25)))
        .fails(3, &["--timeout"]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs ulimit -v")]
fn too_little_memory_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "large",
        sandbox.run("generate --size 128x128 --seed 1 --max-words 0 --min-length 60").text(),
    );
    for (kilobytes, command) in [
        (100_000, "solve '????/????/????/????' --top 1"),
        (100_000, "solve --file large --format html"),
        (100_000, "review '???/???/???' --player anna=re"),
        (100_000, "trace '????/????/????/????' --steps 0 --format dot"),
        (60_000, "solve '????/????/????/????' --algorithm bfs-trie"),
    ] {
        let script = format!("ulimit -v {kilobytes}; ruzzle {command} --timeout 100");
        sandbox.shell(&script).fails(2, &["not enough memory"]);
    }
}
