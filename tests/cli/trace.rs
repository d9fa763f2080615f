//! `trace`. `browser.rs` has its page.

use serde_json::json;

use crate::support::{GRID, Sandbox};

#[test]
fn json_lines_have_the_events_in_order() {
    let lines = Sandbox::with_list()
        .run("trace rec/ --dict small.txt --format jsonl")
        .ends_with(0)
        .json_lines();
    assert_eq!((&lines[0]["grid"], &lines[0]["algorithm"]), (&json!("R E C/"), &json!("dfs-trie")));
    assert_eq!(
        lines[2..5],
        [
            json!({"schema": 1, "event": "visit", "path": [[0, 0], [0, 1]], "text": "RE", "frontier": 0}),
            json!({"schema": 1, "event": "word", "path": [[0, 0], [0, 1]], "text": "RE", "score": 3}),
            json!({"schema": 1, "event": "prune", "path": [[0, 0], [0, 1], [0, 2]], "text": "REC"}),
        ]
    );
    assert_eq!(
        lines.last().unwrap(),
        &json!({"schema": 1, "event": "end", "complete": true, "paths_visited": 7, "word_count": 1})
    );
}

#[test]
fn mistakes_print_nothing_and_name_their_fix() {
    let sandbox = Sandbox::with_list();
    let trace =
        |options: &str| sandbox.run(&format!("trace {GRID}abcdefghi --dict small.txt {options}"));
    trace("--algorithm fast").fails(2, &["dfs-trie"]);
    trace("--algorithm bfs,dfs").fails(2, &["--format html"]);
    trace("--algorithm bfs --steps 0 --json").fails(2, &["billion"]);
    trace("--algorithm dfs --steps 900000 --format dot").fails(2, &["too long to draw", "--steps"]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs ulimit -v")]
fn a_long_trace_streams_and_ends_with_its_reader() {
    let script = format!(
        "ulimit -v 200000; ruzzle trace {GRID} --dict small.txt --algorithm dfs --steps 0 --json | head -n 200000 | wc -l"
    );
    let ran = Sandbox::with_list().shell(&script).ends_with(0);
    assert_eq!((ran.stdout.trim(), ran.stderr.as_str()), ("200000", ""));
}

#[test]
fn the_tree_numbers_its_paths_in_the_order_of_their_visits() {
    let sandbox = Sandbox::with_list();
    for (algorithm, third) in [("bfs-trie", "3. CE "), ("dfs-trie", "3. CAS ")] {
        let dot = sandbox
            .run(&format!("trace cas/ero --dict small.txt --algorithm {algorithm} --format dot"))
            .text();
        assert!(dot.contains(&format!("label=\"{third}")), "{dot}");
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_draws_the_tree() {
    let picture = Sandbox::with_list()
        .shell("ruzzle trace 'c2le?' --size 1x3 --dict small.txt --format dot | dot -Tsvg")
        .ends_with(0);
    assert!(
        picture.stdout.contains("RE: 1 point")
            && picture.stdout.contains("stroke-dasharray")
            && picture.stderr.is_empty(),
        "{picture:?}"
    );
}

#[test]
fn the_timeout_bounds_the_check_of_the_best_word() {
    let command = format!("trace {} --goal best --steps 1 --timeout 0.2", "?".repeat(36));
    let ran = Sandbox::new().run(&command).ends_with(3);
    assert!(ran.stderr.contains("did not finish in 0.2 s"), "{}", ran.stderr);
}
