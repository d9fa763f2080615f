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
