//! The options that choose and describe words.

use serde_json::json;

use crate::support::{GRID, Sandbox};

#[test]
fn details_come_last_and_only_on_request() {
    let sandbox = Sandbox::new();
    sandbox.write("two.txt", "citta\nattic");
    let csv = |flags: &str| {
        sandbox.run(&format!("solve citta/ --dict two.txt --format csv {flags}")).text()
    };
    assert!(csv("--all").is_ascii());
    assert_eq!(
        csv("--details --no-scores"),
        "word,length,path,spelling,commonness,lemma\n\
         ATTIC,5,\"(0,4) (0,3) (0,2) (0,1) (0,0)\",ATTIC,rare,\n\
         CITTA,5,\"(0,0) (0,1) (0,2) (0,3) (0,4)\",CITTÀ,common,CITTÀ\n"
    );
    sandbox.run("solve citta/ --details --format words").fails(2, &["--details", "CSV"]);
}

#[test]
fn a_language_with_no_frequencies_has_null_and_refuses_common() {
    let sandbox = Sandbox::with_list();
    sandbox.write("la.toml", crate::support::LATIN);
    let options = "--dict small.txt --lang la.toml";
    let word = &sandbox.run(&format!("solve re/ {options} --details --json")).json()["words"][0];
    assert_eq!(
        [&word["spelling"], &word["commonness"], &word["lemma"]],
        [&json!("RE"), &json!(null), &json!(null)]
    );
    assert!(word.get("commonness").is_some());
    for command in [
        "solve re/ --common",
        "batch --common",
        "review re/ --found - --common",
        "generate --min-common-words 1",
    ] {
        sandbox.feed(&format!("{command} {options}"), "re/").fails(2, &["frequencies", "Latin"]);
    }
}

#[test]
fn totals_follow_a_pattern() {
    let sandbox = Sandbox::with_list();
    let solve = |pattern: &str| {
        sandbox.run(&format!("solve cas/ero/z.. --dict small.txt --json --matching {pattern}"))
    };
    let fitting = solve("?È*o").json();
    assert_eq!((&fitting["word_count"], &fitting["total_score"]), (&json!(2), &json!(18)));
    solve("c.s+").fails(2, &["--matching", "`?` for any one"]);
    solve("").fails(2, &["empty"]);
}

#[test]
fn hints_give_no_word_away() {
    let sandbox = Sandbox::new();
    let hints = sandbox.run(&format!("solve {GRID} --format hints")).text();
    let words = sandbox.run(&format!("solve {GRID} --format words")).text();
    assert!(
        hints.contains("58 words") && !words.lines().any(|word| hints.contains(word)),
        "{hints}"
    );
}
