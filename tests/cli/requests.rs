//! JSON requests in `batch`.

use serde_json::{Value, json};

use crate::support::Sandbox;

#[test]
fn a_requests_options_act_as_the_flags_of_solve() {
    let sandbox = Sandbox::new();
    for (options, flags) in [
        (json!({}), ""),
        (json!({"top": 3, "through": null}), " --top 3"),
        (json!({"min_length": 4, "max_length": 5}), " --min-length 4 --max-length 5"),
        (json!({"through": [0, 2]}), " --through 0,2"),
        (json!({"rules": "boggle"}), " --rules boggle"),
    ] {
        let solved = sandbox.run(&format!("solve qas/ero/mit --json{flags}")).json();
        let request = json!({"grid": "qas ero mit", "options": options});
        let answer = sandbox.feed("batch --words", request.to_string()).json();
        for key in ["grid", "word_count", "total_score", "words"] {
            assert_eq!(answer[key], solved[key], "{options}");
        }
    }
}

#[test]
fn options_last_for_one_line_and_flags_are_their_defaults() {
    let lines = r#"cas/ero
{"grid": "cas/ero", "options": {"min_length": 2, "words": true}}
{"grid": ["cas", ["e", "r", "o"]]}
cas/ero"#;
    let ran =
        Sandbox::with_list().feed("batch --dict small.txt --min-length 4", lines).ends_with(0);
    let summary =
        |record: &Value| json!([record["line"], record["word_count"], record["words"].is_array()]);
    let summaries: Value = ran.json_lines().iter().map(summary).collect();
    assert_eq!(summaries, json!([[1, 2, false], [2, 5, true], [3, 2, false], [4, 2, false]]));
}

#[test]
fn an_id_comes_back_as_it_was_written() {
    let ids = [
        "7",
        "null",
        r#""a # \"b\"""#,
        "123456789012345678901234567890",
        "1.10",
        r#"{"z":[],"a":1}"#,
    ];
    for rest in [r#""grid":"re/""#, r#""grid":"9""#] {
        let lines = ids.map(|id| format!(r#"{{"id":{id},{rest}}}"#)).join("\n");
        let output = Sandbox::new().feed("batch", lines).stdout;
        assert_eq!(output.lines().count(), ids.len());
        for (record, id) in output.lines().zip(ids) {
            assert!(record.contains(&format!(r#","id":{id},"#)), "{record}");
        }
    }
}

#[test]
fn a_wrong_request_is_an_error_for_its_line_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("own.toml", "name = 'own'\nmin_length = 2\nletter_values = true");
    let with = |options| json!({"id": 1, "grid": "re/", "options": options});
    for (request, cause) in [
        (with(json!({"wrods": true})), "`wrods` is not an option"),
        (with(json!({"wrods": null})), "`wrods` is not an option"),
        (with(json!({"words": 1})), "true or false"),
        (with(json!({"top": 3})), "needs \"words\""),
        (with(json!({"top": -1, "words": true})), "0 or more"),
        (with(json!({"max_length": 0})), "1 or more"),
        (with(json!({"min_length": 5, "max_length": 4})), "is above"),
        (with(json!({"through": "0,0"})), "such as [1, 2]"),
        (with(json!({"through": [4, 0]})), "outside"),
        (with(json!({"rules": "own.toml"})), "not a built-in"),
        (with(json!([])), "an object"),
        (json!({"id": 1, "grid": "re/", "words": true}), "`words` is not a key"),
        (json!({"id": 1, "grid": 5}), "needs a `grid`"),
        (json!({"id": 1}), "needs a `grid`"),
    ] {
        let records = sandbox.feed("batch", format!("{request}\nre/")).ends_with(2).json_lines();
        assert!(records[0]["error"].as_str().unwrap().contains(cause), "{records:?}");
        assert_eq!((&records[0]["id"], &records[0]["kind"]), (&json!(1), &json!("input")));
        assert!(records[1]["word_count"].is_number());
    }
    assert!(sandbox.feed("batch", r#"{"id": 1,"#).ends_with(2).stdout.contains("not valid JSON"));
}

#[test]
fn tsv_takes_the_requests_that_it_has_columns_for() {
    let lines = r#"{"grid": "era/", "options": {"max_length": 2}}
{"id": 2, "grid": "era/"}"#;
    let ran = Sandbox::with_list().feed("batch --dict small.txt --format tsv", lines).ends_with(2);
    assert_eq!(ran.stdout, "1\tE R A/\t1\t3\n2\t\t\t\n");
    assert!(ran.stderr.contains("line 2: tsv has no column"));
}

fn answers(sandbox: &Sandbox, call: &str, requests: &[Value]) -> Vec<Value> {
    let lines: Vec<String> = requests.iter().map(Value::to_string).collect();
    sandbox.feed(call, lines.join("\n")).json_lines()
}

#[test]
fn a_command_answers_with_its_own_json_and_defaults() {
    let sandbox = Sandbox::new();
    sandbox.write("ugo", "caro orme");
    sandbox.write("anna", "caro");
    for (request, call) in [
        (r#""command": "solve", "grid": "cas ero mit""#, "solve cas/ero/mit"),
        (
            r#""command": "explain", "grid": "cas ero mit", "word": "certosa""#,
            "explain certosa cas/ero/mit",
        ),
        (
            r#""command": "review", "grid": "cas ero mit", "players": {"ugo": ["caro", "orme"], "anna": ["caro"]}"#,
            "review cas/ero/mit --found ugo --found anna",
        ),
        (
            r#""command": "generate", "options": {"seed": 1, "count": 2}"#,
            "generate --seed 1 --count 2",
        ),
        (r#""command": "lookup", "words": ["casa"]"#, "dict lookup casa"),
    ] {
        let mut expected = sandbox.run(&format!("{call} --json")).json();
        expected["line"] = json!(1);
        expected["id"] = json!("x");
        let line = format!(r#"{{"id": "x", {request}}}"#);
        assert_eq!(
            sandbox.feed("batch --words --top 1 --details", line).json(),
            expected,
            "{call}"
        );
    }
}

#[test]
fn a_request_chooses_its_dictionary_by_name_alone() {
    let sandbox = Sandbox::with_list();
    sandbox.run("dict compile small.txt --install mine").ends_with(0);
    sandbox.run("dict reject cat --lang en").ends_with(0);
    let options = [
        json!({"lang": "en"}),
        json!({"dict": "en"}),
        json!({"dict": "mine"}),
        json!({}),
        json!({"dict": "small.txt"}),
        json!({"dict": "../data/mine"}),
    ];
    let requests = options.map(|options| json!({"grid": "cat/ero", "options": options}));
    let records = answers(&sandbox, "batch --dict it", &requests);
    let names: Value = records.iter().map(|record| record["dictionary"]["name"].clone()).collect();
    assert_eq!(names, json!(["en", "en", "mine", "it", null, null]));
    assert_eq!(records[0]["dictionary"]["corrections"], 1);
    assert_eq!(records[1]["dictionary"]["corrections"], Value::Null);
    assert!(records[4..].iter().all(|record| record["kind"] == "dictionary"));
}

#[test]
fn a_request_stays_within_its_limits() {
    let sandbox = Sandbox::new();
    let solve = |timeout| json!({"grid": "?".repeat(25), "options": {"timeout": timeout}});
    let generate = |options| json!({"command": "generate", "options": options});
    let requests = [
        solve(0.001),
        solve(6.0),
        solve(0.0),
        generate(json!({"count": 10_001})),
        generate(json!({"count": 10_000, "size": "100x100"})),
        generate(json!({"dice": "dice.txt"})),
    ];
    let records = answers(&sandbox, "batch --timeout 5", &requests);
    assert_eq!(records[0]["kind"], "timeout");
    let blamed: Value =
        records[1..].iter().map(|record| record["place"]["option"].clone()).collect();
    assert_eq!(blamed, json!(["timeout", "timeout", "count", "count", "dice"]));
}

#[test]
fn a_wrong_command_is_an_error_for_its_line_alone() {
    let sandbox = Sandbox::new();
    for (request, cause) in [
        (json!({"command": "play"}), "choose from solve, explain"),
        (json!({"command": 1}), "a name in quotes"),
        (json!({"command": "explain", "grid": "re/"}), "needs `word`"),
        (json!({"command": "review", "grid": "re/", "players": ["re"]}), "`players` must be"),
        (json!({"command": "lookup", "words": "casa"}), "`words` must be"),
        (json!({"command": "lookup", "words": [], "grid": "re/"}), "`grid` is not a key"),
        (
            json!({"command": "solve", "grid": "re/", "options": {"seed": 1}}),
            "`seed` is not an option",
        ),
    ] {
        let records = answers(&sandbox, "batch", &[request, json!({"grid": "re/"})]);
        assert!(records[0]["error"].as_str().unwrap().contains(cause), "{records:?}");
        assert!(records[1]["word_count"].is_number());
    }
}

#[test]
fn csv_has_the_best_word_and_each_error() {
    let lines = r#"cas/ero
xxx/xxx
{"grid": "cas/ero", "options": {"max_length": 3, "no_scores": true}}
{"command": "lookup", "words": ["casa"]}
re/"#;
    let ran = Sandbox::with_list()
        .feed("batch --dict small.txt --format csv --tw 1,2", lines)
        .ends_with(2);
    let expected = "line,grid,word_count,total_score,best_word,best_score,error
1,C A S/E R O:TW,5,55,CASO,18,
2,X X X/X X X:TW,0,0,,,
3,C A S/E R O:TW,3,,ORA,,
4,,,,,,csv has no column for the answer to a `command`; use --format jsonl
5,,,,,,\"'--tw: (1,2) is outside the 1x2 grid, whose cells run from (0,0) to (0,1)\"
";
    assert_eq!(ran.stdout, expected);
}

#[test]
fn one_timeout_bounds_all_the_grids_of_a_request() {
    let sandbox = Sandbox::new();
    // Each of these grids is made well within the timeout, but not all of them.
    let many_grids = json!({"count": 10_000, "min_words": 600, "timeout": 0.5});
    let many_words = json!({"size": "128x128", "contains": vec!["re"; 100_000], "timeout": 0.1});
    for options in [many_grids, many_words] {
        let request = json!({"command": "generate", "options": options}).to_string();
        assert_eq!(sandbox.feed("batch", request).ends_with(3).json_lines()[0]["kind"], "timeout");
    }
}

#[test]
fn the_timeout_bounds_the_work_after_a_reviews_search() {
    let players =
        serde_json::Map::from_iter((0..40_000).map(|name| (name.to_string(), json!(["are"]))));
    let options = json!({"timeout": 1e-9});
    let request =
        json!({"command": "review", "grid": "ar/e?", "players": players, "options": options});
    let answer = Sandbox::new().feed("batch", request.to_string()).ends_with(3);
    assert_eq!(answer.json_lines()[0]["kind"], "timeout");
}
