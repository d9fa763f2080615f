use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{PROGRAM, Sandbox};

const QUESTION: &str = "prove --size 2x2 --dict it --at-least 140";

fn grids(answer: &Value) -> &Value {
    assert_eq!(answer["complete"], true);
    &answer["grids"]
}

#[test]
fn with_no_score_it_proves_the_grid_that_optimize_finds() {
    let sandbox = Sandbox::new();
    let best = sandbox.run("optimize --size 2x2 --iterations 50000 --seed 1 --json").json();
    let proof = sandbox.run("prove --size 2x2 --json").json();
    assert_eq!(proof["at_least"], best["total_score"]);
    assert_eq!(
        grids(&proof)[0],
        json!({"grid": best["grid"], "word_count": best["word_count"], "total_score": best["total_score"]})
    );
}

#[test]
fn the_journals_of_shards_merge_into_the_whole_proof() {
    let sandbox = Sandbox::new();
    let whole = sandbox.run(&format!("{QUESTION} --json")).json();
    for shard in 1..=2 {
        let part = sandbox
            .run(&format!("{QUESTION} --shard {shard}/2 --journal {shard}.jsonl --json"))
            .json();
        assert_eq!(part["complete"], false);
    }
    for command in ["prove", QUESTION] {
        assert_eq!(
            grids(&sandbox.run(&format!("{command} --json --merge 1.jsonl 2.jsonl")).json()),
            grids(&whole)
        );
    }
    sandbox.run("prove --merge 1.jsonl").fails(2, &["only 3 of the 6 pieces"]);
    sandbox.run("prove --rules boggle --merge 1.jsonl 2.jsonl").fails(2, &["other rules"]);
    sandbox.run("prove --size 2x3 --merge 1.jsonl 2.jsonl").fails(2, &["the size 2x2, not 2x3"]);
}

#[test]
fn a_run_that_is_killed_again_and_again_gives_the_same_answer() {
    let sandbox = Sandbox::new();
    let question = "prove --size 2x3 --dict it --at-least 600 --json";
    let resumed = format!("{question} --journal killed.jsonl");
    for milliseconds in [1, 40, 90, 150, 220, 300, 400] {
        let mut command = sandbox.command(&PROGRAM);
        let mut child = command.args(resumed.split(' ')).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(Duration::from_millis(milliseconds));
        child.kill().unwrap();
        child.wait().unwrap();
    }
    assert_eq!(grids(&sandbox.run(&resumed).json()), grids(&sandbox.run(question).json()));
}

#[test]
fn a_journal_of_the_first_version_is_read_and_resumed() {
    let sandbox = Sandbox::with_list();
    sandbox.write("old.jsonl", include_bytes!("../fixtures/journal-1.jsonl"));
    let merged = sandbox.run("prove --merge old.jsonl --json").json();
    assert_eq!(
        sandbox.run("prove --size 2x2 --dict small.txt --journal old.jsonl --json").json(),
        merged
    );
    assert_eq!(
        grids(&merged),
        grids(&sandbox.run("prove --size 2x2 --dict small.txt --json").json())
    );
}

#[test]
fn what_cannot_be_proved_is_refused_and_no_file_is_spoiled() {
    let sandbox = Sandbox::with_list();
    sandbox.run("prove --size 4x5").fails(2, &["up to 16 cells"]);
    sandbox.run("prove --shard 1/2").fails(2, &["--at-least"]);
    sandbox.run("prove --at-least 9 --shard 3/2").fails(2, &["from 1 to the second"]);
    let list = || std::fs::read(sandbox.path("small.txt")).unwrap();
    let before = list();
    sandbox.run("prove --size 2x2 --journal small.txt").fails(2, &["small.txt", "not the journal"]);
    assert_eq!(list(), before);
}

#[test]
fn the_text_of_a_journal_from_elsewhere_cannot_steer_the_terminal() {
    let question = r#"{"ruzzle_proof":1,"size":"1x1","objective":"score","at_least":1,"checksum":0,"pieces":1}"#;
    let keys = r#""piece":0,"cpu_microseconds":1,"grids":[{"grid":"\u001b[2J","word_count":1,"total_score":1}]"#;
    let checksum = crc32fast::hash(format!("[{question},{{{keys}}}]\n").as_bytes());
    let sandbox = Sandbox::new();
    sandbox.write("sent.jsonl", format!("{question}\n{{{keys},\"checksum\":{checksum}}}\n"));
    assert!(sandbox.run("prove --merge sent.jsonl").text().starts_with(r"\u{1b}[2J"));
}
