use serde_json::json;

use crate::support::Sandbox;

#[test]
fn all_eight_are_timed_and_agree() {
    let report =
        Sandbox::with_list().run("compare cas ero mit --dict small.txt --runs 3 --json").json();
    let results = report["results"].as_array().unwrap();
    assert_eq!((&report["agree"], results.len()), (&json!(true), 8));
    for result in results {
        assert_eq!((&result["word_count"], &result["runs"]), (&json!(5), &json!(3)));
        assert!(
            ["min", "median", "max"]
                .map(|key| result["seconds"][key].as_f64().unwrap())
                .is_sorted()
        );
    }
    assert_eq!(results[0]["paths_visited"], 10_305);
}

#[test]
fn an_algorithm_with_no_result_is_skipped() {
    let sandbox = Sandbox::with_list();
    let five_by_five = "compare casab/eroce/fghil/mnopq/rstuv --dict small.txt --algorithm iterative-deepening,fast,dfs-trie --runs 1";
    let report = sandbox.run(&format!("{five_by_five} --json")).json();
    assert_eq!(report["results"][0], json!({"algorithm": "iddfs", "skipped": "too-large"}));
    assert_eq!(report["results"][1]["word_count"], 6);
    assert_eq!(
        sandbox.run(&format!("{five_by_five} --max-length 4 --json")).json()["results"][0]["word_count"],
        6
    );
    assert!(sandbox.run(five_by_five).text().contains("Skipped iddfs: without pruning"));
    let all_three =
        sandbox.run(&five_by_five.replace("iterative-deepening", "bfs,dfs,iddfs")).text();
    assert!(
        all_three.matches("Skipped").count() == 1 && all_three.contains("is per-word here"),
        "{all_three}"
    );
    let csv =
        sandbox.run("compare --algorithm dfs --timeout 0.001 --format csv").ends_with(3).stdout;
    assert!(csv.lines().nth(1).unwrap().starts_with("dfs,timeout,,,,,,,,,,"), "{csv}");
}

#[test]
fn with_no_result_nothing_agrees() {
    let five_by_five = "?????/?????/?????/?????/????? --timeout 0.001";
    for (algorithms, status) in [("dfs-trie", 3), ("bfs,dfs-trie", 3), ("bfs,dfs", 3), ("bfs", 2)] {
        let command = format!("compare {five_by_five} --algorithm {algorithms} --json");
        assert_eq!(Sandbox::new().run(&command).ends_with(status).json_lines()[0]["agree"], false);
    }
}

#[test]
fn one_search_that_finished_agrees_with_nothing() {
    for command in ["compare", "experiment --sizes 4x4 --grids 1"] {
        let command = format!("{command} --algorithm bfs,fast --timeout 0.005");
        let sandbox = Sandbox::with_list();
        let run = |format: &str| {
            sandbox.run(&format!("{command} --dict small.txt --format {format}")).ends_with(3)
        };
        assert_eq!(run("json").json_lines()[0]["agree"], false);
        assert!(!run("text").stdout.contains("paths agree"));
    }
}

#[test]
fn speed_is_against_the_first_search_and_a_single_run_is_named() {
    let text = Sandbox::with_list()
        .run("compare cas/ero --dict small.txt --algorithm dfs-trie,bfs --runs 1")
        .text();
    let chart = text.split("Speed").nth(1).unwrap();
    assert!(chart.lines().nth(1).unwrap().contains(" 1.0×"), "{text}");
    assert!(text.contains("Only one run of dfs-trie, bfs was timed."), "{text}");
}

#[test]
fn csv_has_a_column_for_each_depth() {
    let csv = Sandbox::with_list()
        .run("compare re/ar --dict small.txt --algorithm bfs --runs 1 --by-depth --format csv")
        .text();
    assert!(
        csv.contains("seconds_max,paths_at_depth_1,")
            && csv.contains("depth_4,peak_bytes,")
            && csv.contains(",4,12,24,24,"),
        "{csv}"
    );
}

#[test]
fn for_the_best_word_greedy_may_miss_it_and_still_agree() {
    let sandbox = Sandbox::new();
    let command = "compare z3lte2we2l/inri/i3wa2wmu/ac3laz --goal best --runs 1";
    let report = sandbox.run(&format!("{command} --json")).json();
    assert_eq!((&report["goal"], &report["agree"]), (&json!("best"), &json!(true)));
    let results = report["results"].as_array().unwrap().iter();
    assert_eq!(
        Vec::from_iter(results.map(|it| json!([
            it["algorithm"],
            it["best_score"] == 265,
            it["optimal"]
        ]))),
        [
            json!(["dfs-trie", true, true]),
            json!(["greedy", false, false]),
            json!(["astar", true, true])
        ]
    );
    assert!(sandbox.run(command).text().contains("greedy missed it"));
    assert!(
        sandbox.run(&format!("{command} --format csv")).text().ends_with(",MACINEREI,265,true\n")
    );

    let none = sandbox.run("compare xx/xx --goal best --algorithm astar --json").json();
    let [word, score, optimal] =
        ["best_word", "best_score", "optimal"].map(|key| &none["results"][0][key]);
    assert_eq!(json!([word, score, optimal]), json!([null, 0, true]));
}

#[test]
fn what_lists_every_word_refuses_a_search_for_one() {
    let sandbox = Sandbox::new();
    for command in ["solve re/", "batch", "compare re/", "experiment", "trace re/"] {
        for algorithm in ["astar", "greedy"] {
            let ran = sandbox.feed(&format!("{command} --algorithm {algorithm}"), "re/");
            ran.fails(2, &["`compare`, `experiment` and `trace`", "--goal best"]);
        }
    }
    let request = r#"{"grid": "re/", "options": {"algorithm": "astar"}}"#;
    assert!(sandbox.feed("batch", request).ends_with(2).stdout.contains("--goal best"));
}
