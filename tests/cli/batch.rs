//! `batch`, and the commands that make grids for it.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{GRID, PROGRAM, Sandbox};

#[test]
fn results_come_in_order_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    let generate = |threads| {
        sandbox.run(&format!("generate --count 700 --seed 5 --round 2 --threads {threads}")).text()
    };
    let grids = generate(1);
    assert_eq!(generate(5), grids);
    let results = sandbox.feed("batch --format tsv --threads 5", &grids).text();
    assert_eq!(
        sandbox.feed("batch --format tsv --threads 1 --algorithm dfs-trie", &grids).text(),
        results
    );
    let starts = grids.lines().zip(1..).map(|(grid, line)| format!("{line}\t{grid}\t"));
    assert_eq!(
        results.lines().zip(starts).filter(|(result, start)| result.starts_with(start)).count(),
        700
    );
}

#[test]
fn words_are_those_of_solve() {
    let sandbox = Sandbox::new();
    let flags = "--top 9 --sort word --all-paths --tw 1,1";
    let solved = sandbox.run(&format!("solve {GRID} --json {flags}")).json();
    let batched = sandbox.feed(&format!("batch --words {flags}"), GRID).json();
    for key in ["grid", "dictionary", "word_count", "total_score", "words"] {
        assert_eq!(batched[key], solved[key]);
    }
}

#[test]
fn a_bad_line_gets_a_record_and_the_run_goes_on() {
    let sandbox = Sandbox::with_list();
    let input = format!("# grids\n\nre/ # one\nab9d\n{}\ncas/ero", "a".repeat(3 << 20));
    let tsv = sandbox.feed("batch --dict small.txt --format tsv", &input).ends_with(2);
    assert_eq!(tsv.stdout, "3\tR E/\t1\t3\n4\t\t\t\n5\t\t\t\n6\tC A S/E R O\t5\t23\n");
    assert!(
        tsv.stderr.contains("line 4: `9`")
            && tsv.stderr.contains("line 5: the line is over the limit of 1 MiB")
    );
    let records = sandbox.feed("batch --dict small.txt", &input).ends_with(2).json_lines();
    assert_eq!(
        records.iter().map(|record| record["error"].is_string()).collect::<Vec<_>>(),
        [false, true, true, false]
    );
}

#[test]
fn a_grid_that_times_out_gets_a_record_and_status_3() {
    let ran = Sandbox::new().feed("batch --timeout 0.001", "????????????????\nre/").ends_with(3);
    let records = ran.json_lines();
    assert!(
        records[0]["error"].as_str().unwrap().contains("--timeout")
            && records[1]["word_count"].is_number()
    );
    assert_eq!(records[0]["kind"], "timeout");
    Sandbox::new().feed("batch --timeout 0.001", "????????????????\n9").ends_with(2);
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    let sandbox = Sandbox::new();
    let clean = "città/sresa\nre/\n".repeat(40);
    let expected = sandbox.feed("batch", &clean).text();
    let forms = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        encoding_rs::WINDOWS_1252.encode(&clean.replace('\n', "\r")).0.into_owned(),
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for form in forms {
        assert_eq!(sandbox.feed("batch", form).text(), expected);
    }
}

#[test]
fn a_script_gets_each_answer_without_closing_the_pipe() {
    let sandbox = Sandbox::with_list();
    let arguments = ["batch", "--dict", "small.txt", "--format", "tsv", "--threads", "3"];
    let mut child = sandbox
        .command(&PROGRAM)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (grid, answer) in
        [("a\n", "1\tA/\t0\t0"), ("re/\r\n", "2\tR E/\t1\t3"), ("\nera/\n", "4\tE R A/\t2\t7")]
    {
        child.stdin.as_mut().unwrap().write_all(grid.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_seed_that_the_program_picks_is_reported_and_works() {
    let sandbox = Sandbox::new();
    let first = sandbox.run("generate --count 2 --json").json();
    let seed = first["seed"].as_u64().unwrap();
    assert!(seed < 1 << 53);
    assert_eq!(sandbox.run(&format!("generate --count 2 --json --seed {seed}")).json(), first);
    assert!(sandbox.run("generate").stderr.contains("--seed "));
}

#[test]
fn a_recipe_that_cannot_be_met_prints_nothing() {
    Sandbox::new()
        .run("generate --min-words 9000 --timeout 0.05 --json")
        .fails(3, &["9000 words", "--timeout"]);
}

/// Half the rolls of these dice spell RE.
#[test]
fn a_timeout_partway_leaves_the_json_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "re\nmare");
    sandbox.write("dice.txt", "RR EX");
    // There is time for one roll of each grid, so the first bad roll ends the run.
    let recipe = "generate --count 100 --seed 4 --dict words.txt --dice dice.txt --size 1x2 --min-words 1 --timeout 0.000000001";
    let lines = sandbox.run(recipe).ends_with(3).stdout;
    let answer = sandbox.run(&format!("{recipe} --json")).ends_with(3).json_lines();
    assert!(!lines.is_empty());
    assert_eq!(answer[0]["grids"], lines.lines().collect::<serde_json::Value>());
}

#[test]
fn tsv_without_scores_keeps_an_empty_column() {
    let tsv = Sandbox::with_list().feed("batch --dict small.txt --format tsv --no-scores", "re/");
    assert_eq!(tsv.text(), "1\tR E/\t1\t\n");
}

#[test]
fn the_best_grid_found_can_be_piped_on() {
    let sandbox = Sandbox::new();
    let best = sandbox.run("optimize --size 2x3 --iterations 500 --seed 1").text();
    let score = &sandbox.feed("batch", &best).json()["total_score"];
    assert!(best.contains("best found") && best.contains(&format!(" {score} points")), "{best}");
}

#[test]
fn the_top_grids_of_some_dice_can_be_piped_on() {
    let sandbox = Sandbox::new();
    let command = "optimize --dice paroliere --top 3 --iterations 500 --seed 1";
    let solved = sandbox.feed("batch", sandbox.run(command).text()).json_lines();
    let found = sandbox.run(&format!("{command} --json")).json();
    let grids = [&found, &found["runners_up"][0], &found["runners_up"][1]];
    assert_eq!(solved.len(), grids.len());
    for (solved, found) in solved.iter().zip(grids) {
        assert_eq!(
            [&solved["grid"], &solved["total_score"]],
            [&found["grid"], &found["total_score"]]
        );
    }
}

#[test]
fn a_running_batch_keeps_its_answers_whatever_becomes_of_the_dictionary() {
    let sandbox = Sandbox::with_list();
    sandbox.run("dict compile small.txt --install mine").text();
    let mut child = sandbox
        .command(&PROGRAM)
        .args(["batch", "--dict", "data/mine.dict", "--format", "tsv"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut word_counts = || {
        ["cas/ero", r#"{"grid": "cas/ero", "options": {"dict": "mine"}}"#].map(|line| {
            writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
            answers.next().unwrap().unwrap().split('\t').nth(2).unwrap().to_owned()
        })
    };
    assert_eq!(word_counts(), ["5", "5"]);
    // This writes in place, as `cp` does.
    for contents in [vec![0; 100_000], Vec::new()] {
        sandbox.write("data/mine.dict", contents);
        assert_eq!(word_counts(), ["5", "5"]);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn csv_of_words_has_a_row_for_each_and_its_errors_apart() {
    let lines = "era/\n9\nzz/\n{\"grid\": \"ere/\", \"options\": {\"all_paths\": true}}";
    let ran = Sandbox::with_list()
        .feed("batch --dict small.txt --words --format csv", lines)
        .ends_with(2);
    let expected = r#"line,word,score,length,path
1,ERA,4,3,"(0,0) (0,1) (0,2)"
1,RE,3,2,"(0,1) (0,0)"
4,RE,3,2,"(0,1) (0,0)"
4,RE,3,2,"(0,1) (0,2)"
"#;
    assert_eq!(ran.stdout, expected);
    assert!(ran.stderr.contains("line 2: `9`"));
}
